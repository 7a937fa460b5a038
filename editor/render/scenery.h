#pragma once

#include "core/model/pack.h"
#include "editor/base/text.h"
#include "editor/render/theme.h"

#include <span>

class QPainter;
class QPainterPath;

namespace garden {

/// A scenery's colours in one look. Each trim is for the small things that lie on the colour before it.
struct SceneryColors {
    QColor groundLight;
    QColor groundDark;
    QColor groundTrim;
    QColor wall;
    QColor wallTrim;
    /// The wall's outline and front.
    QColor wallShade;
    QColor gravel;
    QColor gravelTrim;

    bool hasDarkGround() const { return groundLight.lightness() < 128; }
};

/// All that the one painter needs to know of a scenery. Files, codes, games and the editor's choice take
/// theirs from allSceneries(), so another one is a record in scenery_table.cpp and nothing else.
///
/// The functions draw paths in plain colours and round pens, which an SVG costume can hold. They stay within
/// the square from (0, 0) to (1, 1). `isLight` tells the squares of the checkerboard apart.
struct Scenery {
    /// In files, and never translated.
    const char* word;
    LaterText name;
    SceneryColors light;
    SceneryColors dark;
    SceneryColors highContrast;
    /// Paper leaves the ground white, and so needs colours of its own where the walls are pale.
    std::optional<SceneryColors> onPaper;
    /// For a game that draws the food as a dot.
    QColor foodColor;
    /// The radius of a wall's outer corners. At most 0.33, or a corner would reach into the next quarter of
    /// its cell.
    double wallRounding;

    /// These three add the trim to the plain colour. The ground may have none.
    void (*trimGround)(QPainter& painter, bool isLight, const SceneryColors& colors);
    /// `top` is the wall's upper side, which runs past the square where it joins another wall.
    void (*trimWall)(QPainter& painter, bool isLight, const SceneryColors& colors, const QPainterPath& top);
    void (*trimGravel)(QPainter& painter, const SceneryColors& colors);
    /// It leaves a dark middle, for the portal's white letter.
    void (*drawPortal)(QPainter& painter, const QColor& color);
    /// About (0, 0).
    void (*drawFood)(QPainter& painter);

    const SceneryColors& colorsIn(const Theme& theme) const;
};

/// The garden is first.
std::span<const Scenery> allSceneries();
std::vector<const char*> sceneryWords();
/// Null for a word that is not known.
const Scenery* sceneryCalled(std::string_view word);
/// In the order in which the levels first use them.
std::vector<const Scenery*> sceneriesOf(const Pack& pack);

/// What a board is drawn with.
struct Artwork {
    const Scenery* scenery = &allSceneries().front();
    OwnPictures pictures;

    static Artwork of(const Level& level, const OwnPictures& pictures = {});
    /// For pieces that a game shows in all of the pack's sceneries. An own picture gets the rim that the
    /// darkest of them needs.
    static Artwork ofPieces(const Pack& pack);

    bool hasOwnHead(Player player) const { return player == Player::First && !pictures.head.empty(); }
    bool operator==(const Artwork&) const = default;
};

} // namespace garden
