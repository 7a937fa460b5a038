#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"

#include <QMenu>

namespace garden {

void addToolMenus(MainWindow& window, QMenu* editMenu) {
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    Workspace& workspace = window.workspace();
    ToolController& tools = workspace.tools;

    // Bare keys belong to the board, so the menu only names them.
    QMenu* toolMenu = editMenu->addMenu(Text::tr("T&ool"));
    const auto addTool = [&](const char* name, const QString& text, const QString& key, Tool tool) {
        const auto run = [&, tool] {
            tools.setTool(tool);
            emit workspace.view.boardWanted();
        };
        QAction* action = actions.add(toolMenu, {.name = name,
                                                 .text = text + '\t' + key,
                                                 .run = run,
                                                 .icon = name,
                                                 .edits = true,
                                                 .isChecked = [&, tool] { return tools.tool() == tool; }});
        action->setToolTip(Text::tr("%1 (%2)").arg(action->iconText(), key));
        return action;
    };
    shared.brush = addTool("brush", Text::tr("&Brush"), "B", Tool::Brush);
    shared.line = addTool("line", Text::tr("&Line"), "L", Tool::Line);
    shared.rectangle = addTool("rectangle", Text::tr("&Rectangle"), "R", Tool::Rectangle);
    shared.filledRectangle = addTool("block", Text::tr("Filled R&ectangle"), "R, R", Tool::FilledRectangle);
    // The two take turns on one button.
    shared.filledRectangle->setIconText(shared.rectangle->iconText());
    shared.fill = addTool("fill", Text::tr("&Fill"), "F", Tool::Fill);
    shared.select = addTool("select", Text::tr("&Select"), "M", Tool::Select);

    shared.mirrorMenu = editMenu->addMenu(Text::tr("&Mirror Painting"));
    shared.mirrorMenu->setObjectName("mirrorMenu");
    const auto addMirror = [&](const char* name, const QString& text, Mirror mirror) {
        const auto run = [&, mirror] {
            tools.setMirror(mirror);
            emit workspace.view.boardWanted();
        };
        actions.add(shared.mirrorMenu,
                    {.name = name, .text = text, .run = run, .edits = true, .isChecked = [&, mirror] {
                         return tools.mirror() == mirror;
                     }});
    };
    addMirror("mirrorOff", Text::tr("&Off"), Mirror::None);
    addMirror("mirrorLeftRight", Text::tr("&Left and Right"), Mirror::LeftRight);
    addMirror("mirrorTopBottom", Text::tr("&Top and Bottom"), Mirror::TopBottom);
    addMirror("mirrorBoth", Text::tr("&Both Ways"), Mirror::Both);
}

} // namespace garden
