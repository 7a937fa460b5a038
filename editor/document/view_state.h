#pragma once

#include "core/fixes/fix.h"

#include <QObject>

#include <vector>

namespace garden {

/// How the level is shown. None of it is in the document.
struct ViewOptions {
    bool hatchTraps = true;
    bool showCrashes = false;
    /// A puzzle's solution, as a line on the board.
    bool showWay = false;
    bool showLessonNotes = true;
    bool smoothPlay = true;
    bool projector = false;
    /// In projector mode; otherwise they can stand beside the board.
    bool lettersOnTiles = false;
    /// The cells of the finding that the user has chosen.
    std::vector<Cell> litCells;
    /// The fix that the user is pointing at. The board shows the level as it would be.
    std::optional<Fix> previewedFix;

    bool operator==(const ViewOptions&) const = default;
};

/// The doctor's two switches and smooth play are kept in the user's settings.
class ViewState : public QObject {
    Q_OBJECT
public:
    ViewState();

    const ViewOptions& operator*() const { return m_options; }
    const ViewOptions* operator->() const { return &m_options; }

    template <typename Value>
    void set(Value ViewOptions::*option, std::type_identity_t<Value> value) {
        ViewOptions options = m_options;
        options.*option = std::move(value);
        apply(std::move(options));
    }
    void toggle(bool ViewOptions::*option) { set(option, !(m_options.*option)); }

signals:
    void changed();
    /// The user is done with a control, and the board should have the keys again.
    void boardWanted();
    /// The user wants to go on typing the level's text.
    void levelTextWanted();

private:
    void apply(ViewOptions options);

    ViewOptions m_options;
};

} // namespace garden
