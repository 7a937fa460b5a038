#include "editor/ui/common/dock.h"

#include "editor/ui/common/controls.h"

#include <QHBoxLayout>

namespace garden {

Dock::Dock(const QString& objectName, const QString& title, QWidget* content, QWidget* titleButton)
    : QDockWidget(title), m_title(new QWidget) {
    setObjectName(objectName);
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    setWidget(content);
    content->setAccessibleName(title);

    auto* row = new QHBoxLayout(m_title);
    row->setContentsMargins(10, 4, 8, 2);
    QLabel* label = plainLabel(title, "dockTitle");
    label->setMinimumHeight(24);
    row->addWidget(label, 1);
    if (titleButton != nullptr)
        row->addWidget(titleButton);

    auto* bar = new QWidget;
    auto* barLayout = new QHBoxLayout(bar);
    barLayout->setContentsMargins(0, 1, 0, 0);
    barLayout->addWidget(m_title);
    setTitleBarWidget(bar);
}

Dock::Dock(const QString& objectName, const QString& title, std::function<QWidget*()> makeContent)
    : Dock(objectName, title, new QWidget) {
    auto* layout = tightLayout<QHBoxLayout>(widget());
    connect(this, &Dock::visibilityChanged, layout, [layout, make = std::move(makeContent)](bool visible) {
        if (!visible || layout->count() > 0)
            return;
        QWidget* content = make();
        layout->addWidget(content);
        content->show();
    });
}

void Dock::setTabbed(bool tabbed) {
    // A title bar with a button stays, or the button would go with it.
    m_title->setVisible(!tabbed || m_title->layout()->count() > 1);
}

} // namespace garden
