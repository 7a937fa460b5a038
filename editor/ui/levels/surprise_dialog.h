#pragma once

#include "core/model/level.h"
#include "editor/base/job.h"
#include "editor/ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace garden {

/// Grows fair gardens, or puzzles that need planning, until the teacher likes one.
class SurpriseDialog : public FormDialog {
    Q_OBJECT
public:
    /// `own` is the level that it can place apples in.
    SurpriseDialog(QWidget* parent, Level own, OwnPictures pictures);

    /// There is one whenever the dialog can be accepted.
    const std::optional<Level>& garden() const { return m_garden; }
    /// The garden is the teacher's own with new apples, and no new level.
    bool changesOwn() const { return kind() == Kind::OwnPuzzle; }

private:
    enum class Kind { Garden, Puzzle, OwnPuzzle };
    struct Grown {
        std::optional<Level> garden;
        QString status;
    };

    Kind kind() const;
    void grow();
    void showGarden(Grown grown);

    Level m_own;
    QComboBox* m_kind;
    QComboBox* m_difficulty;
    QCheckBox* m_portals;
    QCheckBox* m_forTwo;
    QLabel* m_status;
    Job m_growing;
    std::optional<Level> m_garden;
};

} // namespace garden
