#include "editor/ui/common/page_switch.h"

#include "editor/ui/common/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace garden {

PageSwitch::PageSwitch() : m_buttons(new QButtonGroup(this)), m_row(new QHBoxLayout) {
    tightLayout<QVBoxLayout>(this, 4)->addLayout(m_row);
}

void PageSwitch::addPage(const QString& title, const QString& name, QWidget* page) {
    QPushButton* button = quietButton(title, name, "page");
    button->setCheckable(true);
    button->setChecked(m_buttons->buttons().isEmpty());
    m_buttons->addButton(button);
    m_row->addWidget(button);
    static_cast<QVBoxLayout*>(layout())->addWidget(page, 1);
    page->setVisible(button->isChecked());
    connect(button, &QPushButton::toggled, page, &QWidget::setVisible);
}

} // namespace garden
