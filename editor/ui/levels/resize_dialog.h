#pragma once

#include "core/model/level.h"
#include "editor/ui/common/form_dialog.h"

class QButtonGroup;
class QCheckBox;
class QSpinBox;

namespace garden {

class ResizeDialog : public FormDialog {
    Q_OBJECT
public:
    ResizeDialog(QWidget* parent, Level level, OwnPictures pictures);

    Level resizedLevel() const;

private:
    QWidget* makeAnchors();

    Level m_level;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QCheckBox* m_keepBorder;
};

} // namespace garden
