#include "editor/ui/levels/levels_panel.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/levels/level_list_view.h"

#include <QAction>
#include <QVBoxLayout>

namespace garden {

LevelsPanel::LevelsPanel(Workspace& workspace, const QList<QAction*>& levelActions,
                         const QList<QAction*>& menuActions) {
    QLineEdit* title =
        packTextField(workspace.document, &Pack::title, tr("Pack title"), tr("Change Pack Title"));
    title->setObjectName("packTitle");
    title->setPlaceholderText(tr("Name this pack"));

    auto* list = new LevelListView(workspace);
    list->addActions(levelActions);
    list->addAction(QString())->setSeparator(true);
    list->addActions(menuActions);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : levelActions)
        buttons->addWidget(actionButton(action));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(title);
    layout->addWidget(list);
    layout->addLayout(buttons);

    finishWithEnter(title, workspace);
}

} // namespace garden
