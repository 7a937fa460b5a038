#include "editor/ui/doctor/fix_chooser.h"

#include "editor/doctor/fix_messages.h"
#include "editor/document/treatments.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>

namespace garden {

FixChooser::FixChooser(Workspace& workspace, const QString& name, const std::vector<Fix>& fixes,
                       const std::vector<Dismissal>& dismissals)
    : m_workspace(workspace), m_fixes(fixes) {
    const bool hasMenu = fixes.size() > 1 || !dismissals.empty();
    QPushButton* button = quietButton(fixLabel(fixes.front()), name, hasMenu ? "splitFix" : "fix");
    button->setAccessibleDescription(fixCost(fixes.front()));
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this] { apply(0); });
    auto* row = tightLayout<QHBoxLayout>(this, 0);
    row->addWidget(button);

    if (hasMenu) {
        m_menu = new QMenu(tr("Other fixes"), this);
        m_menu->setObjectName(name + "Menu");
        m_menu->setProperty("role", "withReasons");
        fillMenu(dismissals);
        QToolButton* arrow = menuButton(m_menu, themedIcon("unfolded", &Theme::accent));
        arrow->setProperty("role", "fixArrow");
        arrow->ensurePolished();
        button->ensurePolished();
        arrow->setFixedHeight(button->sizeHint().height());
        row->addWidget(arrow);
    }
    QLabel* cost = wrappingLabel(fixCost(fixes.front()), "muted");
    cost->setObjectName(name + "Cost");
    row->addSpacing(8);
    row->addWidget(cost, 1);
    disableWhileLocked(this, workspace.document);
}

void FixChooser::fillMenu(const std::vector<Dismissal>& dismissals) {
    for (std::size_t index = 1; index < m_fixes.size(); ++index) {
        const Fix& fix = m_fixes[index];
        QAction* action = m_menu->addAction(tr("%1: %2").arg(fixLabel(fix), fixCost(fix)));
        action->setData(static_cast<int>(index));
        connect(action, &QAction::triggered, this, [this, index] { apply(index); });
    }
    for (const Dismissal& dismissal : dismissals)
        m_menu->addAction(dismissalLabel(m_workspace.document.level(), dismissal))->setEnabled(false);
    m_menu->installEventFilter(this);
    connect(m_menu, &QMenu::hovered, this, [this](const QAction* action) {
        preview(action->isEnabled() ? std::optional<std::size_t>(action->data().toInt()) : std::nullopt);
    });
}

bool FixChooser::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched != m_menu && isEnabled() && (type == QEvent::Enter || type == QEvent::FocusIn))
        preview(0);
    else if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide)
        preview(std::nullopt);
    return false;
}

void FixChooser::hideEvent(QHideEvent* /*event*/) {
    // The level may have changed under an open menu.
    if (m_menu != nullptr)
        m_menu->close();
    preview(std::nullopt);
}

void FixChooser::preview(std::optional<std::size_t> index) {
    if (!index && !m_isPreviewing)
        return;
    m_isPreviewing = index.has_value();
    m_workspace.view.set(&ViewOptions::previewedFix, index ? std::optional(m_fixes[*index]) : std::nullopt);
}

void FixChooser::apply(std::size_t index) {
    preview(std::nullopt);
    emit m_workspace.view.boardWanted();
    fixLevel(m_workspace, m_fixes[index]);
}

} // namespace garden
