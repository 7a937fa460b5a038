#include "editor/messages/tick_messages.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

QString coordinates(Cell cell) {
    return Text::tr("(%1, %2)").arg(cell.column).arg(cell.row);
}

QString describeWay(const Game& before, Heading heading, const MoveTrace& move) {
    const Grid& grid = before.level().grid;
    QStringList letters;
    for (const Cell portal : move.portals)
        letters << QString(letterOf(grid.at(portal)));
    const QString target = coordinates(move.target);
    if (!letters.isEmpty())
        return Text::tr("%1 through portal %2").arg(target, letters.join(Text::tr(", then ")));
    return move.target == moved(before.head(), heading) ? target : Text::tr("%1 across the edge").arg(target);
}

} // namespace

QString explainLastTick(const Timeline& timeline) {
    const Game& game = timeline.game();
    if (game.tick() == 0)
        return Text::tr("The snake starts at %1, heading %2")
            .arg(coordinates(game.head()), describeHeading(game.heading()));
    const Game before = timeline.gameAt(game.tick() - 1);
    const MoveTrace move =
        traceMove(game.level().grid, game.level().rules.edges, before.head(), game.heading());
    const QString way = describeWay(before, game.heading(), move);
    if (game.state() == GameState::Crashed) {
        switch (game.crashCause()) {
        case CrashCause::Wall: return Text::tr("Head aimed at %1, which is a wall").arg(way);
        case CrashCause::Edge: return Text::tr("Head aimed at %1, which is off the board").arg(way);
        case CrashCause::Self: return Text::tr("Head aimed at %1, which is its own body").arg(way);
        }
    }
    if (game.score() > before.score())
        return Text::tr("Head to %1; it ate, so the tail stayed").arg(way);
    return Text::tr("Head to %1; the tail left %2").arg(way, coordinates(before.snake().back()));
}

} // namespace garden
