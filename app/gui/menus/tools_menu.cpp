#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"

#include <QMenu>

namespace garden {

void addToolMenus(MainWindow& window, QMenu* editMenu) {
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    ToolController& tools = workspace.tools;

    // Bare keys belong to the board, so the menu only names them.
    QMenu* toolMenu = editMenu->addMenu(Text::tr("T&ool"));
    const auto addTool = [&](const char* name, const QString& text, const QString& key, Tool tool) {
        QAction* action = actions.add(toolMenu, {.name = name,
                                                 .text = text + '\t' + key,
                                                 .run =
                                                     [&, tool] {
                                                         tools.setTool(tool);
                                                         emit workspace.view.boardWanted();
                                                     },
                                                 .icon = name,
                                                 .edits = true,
                                                 .isChecked = [&, tool] { return tools.tool() == tool; }});
        action->setToolTip(Text::tr("%1 (%2)").arg(action->iconText(), key));
        return action;
    };
    addTool("brush", Text::tr("&Brush"), "B", Tool::Brush);
    addTool("line", Text::tr("&Line"), "L", Tool::Line);
    const QAction* rectangle = addTool("rectangle", Text::tr("&Rectangle"), "R", Tool::Rectangle);
    // The two take turns on one button.
    addTool("block", Text::tr("Filled R&ectangle"), "R, R", Tool::FilledRectangle)
        ->setIconText(rectangle->iconText());
    addTool("fill", Text::tr("&Fill"), "F", Tool::Fill);
    addTool("select", Text::tr("&Select"), "M", Tool::Select);

    QMenu* mirrorMenu = editMenu->addMenu(Text::tr("&Mirror Painting"));
    mirrorMenu->setObjectName("mirrorMenu");
    const auto addMirror = [&](const char* name, const QString& text, Mirror mirror) {
        actions.add(mirrorMenu, {.name = name,
                                 .text = text,
                                 .run =
                                     [&, mirror] {
                                         tools.setMirror(mirror);
                                         emit workspace.view.boardWanted();
                                     },
                                 .edits = true,
                                 .isChecked = [&, mirror] { return tools.mirror() == mirror; }});
    };
    addMirror("mirrorOff", Text::tr("&Off"), Mirror::None);
    addMirror("mirrorLeftRight", Text::tr("&Left and Right"), Mirror::LeftRight);
    addMirror("mirrorTopBottom", Text::tr("&Top and Bottom"), Mirror::TopBottom);
    addMirror("mirrorBoth", Text::tr("&Both Ways"), Mirror::Both);
}

} // namespace garden
