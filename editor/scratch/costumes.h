#pragma once

#include "core/model/pack.h"
#include "editor/render/theme.h"

#include <QByteArray>
#include <QList>
#include <QPoint>
#include <QString>

/// The pictures of the exported game. The scripts in resources/scratch choose them by name.
///
/// Those of the pack's first scenery have plain names, and the others' names end in their scenery's word, as
/// "apple sea" does. Scratch keeps a costume when it is asked for one that is missing, so a script asks for
/// the plain name and then for the longer one.
namespace garden::scratch {

struct Costume {
    QString name;
    /// "png", drawn at twice its size, or "svg".
    QString format;
    QByteArray bytes;
    /// In its own pixels.
    QPoint centre;
};

const Theme& costumeTheme();

QList<Costume> snakeCostumes(const Pack& pack);
/// What the Snake sprite needs as well, on a level for two.
QList<Costume> secondSnakeCostumes();
/// A head that looks at the player.
Costume faceCostume(Player player, const Pack& pack);
QList<Costume> wallCostumes(const Pack& pack);
QList<Costume> foodCostumes(const Pack& pack);
/// What the Snake sprite stamps on the ground for each of a puzzle's apples.
QList<Costume> faintFoodCostumes(const Pack& pack);
/// Every number that an apple can have, as the next apple and as a later one.
QList<Costume> numberCostumes();
/// The button for the sound, "on" and "off". It wears the first.
QList<Costume> speakerCostumes(bool startsOn);
QList<Costume> backdrops();

} // namespace garden::scratch
