#include "editor/ui/board/board_commands.h"

#include "editor/base/text.h"
#include "editor/ui/board/board_keys.h"

#include <QKeyEvent>

namespace garden {
namespace {

constexpr int ticksToGoBack = 5;

/// The tile keys, and W A S D and P in a game, go by their place. Tools go by their letter, as B for brush.
int boardKeyOf(const QKeyEvent& event, const PlayController& play) {
    const int place = keyInPlace(event);
    const bool isTileKey = place >= Qt::Key_1 && place <= Qt::Key_6;
    const bool isGameKey =
        play.isActive() && (place == Qt::Key_P || (!play.isPaused() && steeringHeading(place)));
    return isTileKey || isGameKey ? place : latinKey(event);
}

bool runPlayKey(PlayController& play, int key, bool isRepeat) {
    if (!play.isActive()) {
        if (key == Qt::Key_Space)
            play.play(PlayController::Scope::Level);
        return key == Qt::Key_Space;
    }
    if (const std::optional<Heading> heading = steeringHeading(key); heading && !play.isPaused()) {
        // With no clock, a held key would run the snake into the next wall.
        if (!isRepeat || !play.session()->movesOnlyWhenSteered())
            play.steer(*heading, arrowHeading(key) ? Player::First : Player::Second);
        return true;
    }
    // In a pause Enter paints, but not where the round's end offers the next level.
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
        (!play.isPaused() || play.session()->canMoveOn())) {
        play.moveOn();
        return true;
    }
    switch (key) {
    case Qt::Key_Space: play.proceed(); return true;
    case Qt::Key_P: play.togglePause(); return true;
    case Qt::Key_Comma: play.stepBack(); return true;
    case Qt::Key_Period: play.stepForward(); return true;
    case Qt::Key_Backspace:
        if (play.session()->movesOnlyWhenSteered())
            play.takeBack();
        else
            play.stepBack(ticksToGoBack);
        return true;
    default: return false;
    }
}

/// Leaves the innermost thing: a stroke, a selection, play, or projector mode.
bool runEscape(Workspace& workspace) {
    if (!workspace.document.isLocked() && workspace.tools.cancel())
        return true;
    if (workspace.play.isActive())
        workspace.play.stop();
    else if (workspace.view->projector)
        workspace.view.set(&ViewOptions::projector, false);
    else
        return false;
    return true;
}

/// Enter is a click. For tools that need a drag, and to move an apple, one Enter begins it and the next ends
/// it.
void pressAtCursor(ToolController& tools, bool erasing) {
    if (tools.isStroking()) {
        tools.release();
    } else if (tools.pointedCell()) {
        const bool picksUpApple = tools.brush().isApple && tools.grabs(*tools.pointedCell());
        tools.press(*tools.pointedCell(), erasing);
        const bool needsDrag =
            picksUpApple || tools.tool() == Tool::Select ||
            (tools.tool() != Tool::Brush && tools.tool() != Tool::Fill && tools.brush().isTile());
        if (erasing || !needsDrag)
            tools.release();
    }
}

void moveCellCursor(Workspace& workspace, Heading heading, Cell cursor) {
    ToolController& tools = workspace.tools;
    // The first key only shows the cursor.
    const Cell cell = workspace.document.level().grid.clamped(
        tools.pointedCell() ? moved(*tools.pointedCell(), heading) : cursor);
    tools.pointAt(cell);
    tools.drag(cell);
}

bool runEditKey(Workspace& workspace, int key, Cell cursor) {
    ToolController& tools = workspace.tools;
    PackDocument& document = workspace.document;
    if (const std::optional<Heading> heading = arrowHeading(key)) {
        moveCellCursor(workspace, *heading, cursor);
        return true;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_6) {
        tools.setBrush(paletteBrushes[key - Qt::Key_1]);
        return true;
    }
    switch (key) {
    case Qt::Key_B: tools.setTool(Tool::Brush); break;
    case Qt::Key_L: tools.setTool(Tool::Line); break;
    case Qt::Key_R:
        tools.setTool(tools.tool() == Tool::Rectangle ? Tool::FilledRectangle : Tool::Rectangle);
        break;
    case Qt::Key_F: tools.setTool(Tool::Fill); break;
    case Qt::Key_M: tools.setTool(Tool::Select); break;
    case Qt::Key_T: tools.turnStart(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: pressAtCursor(tools, false); break;
    // A Mac's delete key is Backspace.
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        if (tools.selection())
            tools.eraseSelection(Text::tr("Erase"));
        else
            pressAtCursor(tools, true);
        break;
    case Qt::Key_PageUp: document.selectLevel(document.levelIndex() - 1); break;
    case Qt::Key_PageDown: document.selectLevel(document.levelIndex() + 1); break;
    default: return false;
    }
    return true;
}

} // namespace

bool runBoardKey(Workspace& workspace, const QKeyEvent& event, Cell cursor) {
    if (!isBareKey(event))
        return false;
    const int key = boardKeyOf(event, workspace.play);
    // A held Space or P would start and stop the game many times a second.
    if (event.isAutoRepeat() && (key == Qt::Key_Space || key == Qt::Key_P || key == Qt::Key_Escape))
        return true;
    if (key == Qt::Key_Escape)
        return runEscape(workspace);
    return runPlayKey(workspace.play, key, event.isAutoRepeat()) ||
           (!workspace.document.isLocked() && runEditKey(workspace, key, cursor));
}

} // namespace garden
