#include "editor/ui/levels/resize_dialog.h"

#include "core/edit/reshaping.h"
#include "editor/ui/common/controls.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace garden {

ResizeDialog::ResizeDialog(QWidget* parent, Level level, OwnPictures pictures)
    : FormDialog(parent, tr("Resize Board"), tr("Resize"), std::move(pictures)), m_level(std::move(level)),
      m_width(new QSpinBox), m_height(new QSpinBox), m_anchors(new QButtonGroup(this)),
      m_keepBorder(new QCheckBox(tr("Keep the hedge at the edge"))) {
    const auto refresh = [this] { showPreview(resizedLevel()); };
    const auto addSize = [&](QSpinBox* field, const char* name, const QString& label, limits::Range range,
                             int value) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setRange(range.lowest, range.highest);
        field->setValue(value);
        form().addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, refresh);
    };
    addSize(m_width, "columns", tr("Columns"), limits::width, m_level.grid.width());
    addSize(m_height, "rows", tr("Rows"), limits::height, m_level.grid.height());
    form().addRow(tr("Hold in place"), makeAnchors());
    m_keepBorder->setObjectName("keepBorder");
    m_keepBorder->setChecked(hasBorder(m_level.grid));
    form().addRow(m_keepBorder);
    form().setRowVisible(m_keepBorder, m_keepBorder->isChecked());
    form().addRow(wrappingLabel(tr("The usual Scratch lesson knows only 16 columns and 12 rows."), "muted"));

    connect(m_anchors, &QButtonGroup::idClicked, this, refresh);
    connect(m_keepBorder, &QCheckBox::toggled, this, refresh);
    refresh();
    m_width->setFocus();
    m_width->selectAll();
}

QWidget* ResizeDialog::makeAnchors() {
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    auto* box = new QFrame;
    box->setProperty("role", "card");
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(box);
    grid->setSpacing(10);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QRadioButton;
        button->setObjectName("anchor" + QString::number(index));
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setChecked(index == 4);
        m_anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return box;
}

Level ResizeDialog::resizedLevel() const {
    const Anchor anchor{m_anchors->checkedId() % 3, m_anchors->checkedId() / 3};
    if (!m_keepBorder->isChecked())
        return resized(m_level, m_width->value(), m_height->value(), anchor);
    return withBorder(resized(withoutBorder(m_level), m_width->value(), m_height->value(), anchor));
}

} // namespace garden
