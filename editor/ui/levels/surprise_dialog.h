#pragma once

#include "core/model/level.h"
#include "editor/base/job.h"
#include "editor/ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace garden {

/// Grows fair gardens until the teacher likes one.
class SurpriseDialog : public FormDialog {
    Q_OBJECT
public:
    explicit SurpriseDialog(QWidget* parent);

    /// There is one whenever the dialog can be accepted.
    const std::optional<Level>& garden() const { return m_garden; }

private:
    void grow();
    void showGarden(std::optional<Level> garden);

    QComboBox* m_difficulty;
    QCheckBox* m_portals;
    QCheckBox* m_forTwo;
    QLabel* m_status;
    Job m_growing;
    std::optional<Level> m_garden;
};

} // namespace garden
