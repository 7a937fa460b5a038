#include "editor/base/words/game_messages.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"

namespace garden {
namespace {

QString coordinates(Cell cell) {
    return QString("(%1, %2)").arg(cell.column).arg(cell.row);
}

QString describeWay(const Level& level, Cell from, Heading heading) {
    const MoveTrace move = traceMove(level.grid, level.rules.edges, from, heading);
    QStringList letters;
    for (const Cell portal : move.portals)
        letters << QString(letterOf(level.grid.at(portal)));
    const QString target = coordinates(move.target);
    if (!letters.isEmpty())
        //: A place, as in "Head to (10, 3) through portal O". So is "%1 across the edge".
        return Text::tr("%1 through portal %2").arg(target, letters.join(" → "));
    return move.target == moved(from, heading) ? target : Text::tr("%1 across the edge").arg(target);
}

/// Of one of two snakes, where they did not meet head-on.
QString explainCrash(const Level& level, const Snake& snake) {
    const QString name = snakeName(snake.player());
    const QString way = describeWay(level, snake.head(), snake.heading());
    if (snake.crashCause() == CrashCause::Other)
        return (snake.player() == Player::First ? Text::tr("Blue crashed into Orange at %1")
                                                : Text::tr("Orange crashed into Blue at %1"))
            .arg(way);
    if (snake.crashCause() == CrashCause::Edge)
        return Text::tr("%1 crashed over the edge, aiming at %2").arg(name, way);
    return (snake.crashCause() == CrashCause::Wall ? Text::tr("%1 crashed into a wall at %2")
                                                   : Text::tr("%1 crashed into itself at %2"))
        .arg(name, way);
}

QString explainTickOfOne(const Game& before, const Game& game) {
    const QString way = describeWay(game.level(), before.head(), game.heading());
    const std::optional<CrashCause> crash = game.snake().crashCause();
    if (crash == CrashCause::Wall)
        return Text::tr("Head aimed at %1, which is a wall").arg(way);
    if (crash == CrashCause::Edge)
        return Text::tr("Head aimed at %1, which is off the board").arg(way);
    if (crash)
        return Text::tr("Head aimed at %1, which is its own body").arg(way);
    if (game.score() > before.score())
        return Text::tr("Head to %1; it ate, so the tail stayed").arg(way);
    return Text::tr("Head to %1; the tail left %2").arg(way, coordinates(before.snake().cells().back()));
}

QString explainTickOfTwo(const Game& before, const Game& game) {
    QStringList moves;
    for (const Player player : bothPlayers) {
        const Snake& was = before.snake(player);
        const Snake& snake = game.snake(player);
        moves << (snake.score() > was.score() ? Text::tr("%1 to %2, and ate") : Text::tr("%1 to %2"))
                     .arg(snakeName(player), describeWay(game.level(), was.head(), snake.heading()));
    }
    return Text::tr("%1; %2").arg(moves.first(), moves.last());
}

QString explainEnding(const Game& game) {
    const Snake& first = game.snake(Player::First);
    const Snake& second = game.snake(Player::Second);
    if (!game.hasCrashed()) {
        const bool isGoal = game.score() == game.level().rules.goal;
        return (isGoal ? Text::tr("The goal is reached, %1 to %2")
                       : Text::tr("The garden is full, at %1 to %2"))
            .arg(game.score())
            .arg(std::min(first.score(), second.score()));
    }
    if (first.crashCause() == CrashCause::HeadOn) {
        const int target = game.moves().next(first.headIndex(), first.heading());
        if (target == second.headIndex() && game.moves().next(target, second.heading()) == first.headIndex())
            return Text::tr("They crashed nose to nose at %1 and %2")
                .arg(coordinates(first.head()), coordinates(second.head()));
        return Text::tr("Both heads aimed at %1").arg(coordinates(game.level().grid.cellAt(target)));
    }
    QStringList crashes;
    for (const Snake& snake : game.snakes()) {
        if (snake.crashCause())
            crashes << explainCrash(game.level(), snake);
    }
    return crashes.size() == 1 ? crashes.first()
                               : Text::tr("%1; %2, in the same tick").arg(crashes.first(), crashes.last());
}

} // namespace

QString snakeName(Player player) {
    //: A snake's name. In other sentences it is always the subject.
    return player == Player::First ? Text::tr("Blue") : Text::tr("Orange");
}

QString describeWinner(std::optional<Player> winner) {
    return winner ? Text::tr("%1 wins!").arg(snakeName(*winner)) : Text::tr("A draw!");
}

QString describeCrash(Player player, CrashCause cause) {
    const QString name = snakeName(player);
    switch (cause) {
    case CrashCause::Wall: return Text::tr("%1 hit a wall.").arg(name);
    case CrashCause::Edge: return Text::tr("%1 hit the edge.").arg(name);
    case CrashCause::Self: return Text::tr("%1 hit its own tail.").arg(name);
    case CrashCause::HeadOn: return Text::tr("They crashed head-on.");
    case CrashCause::Other:
        return player == Player::First ? Text::tr("Blue ran into Orange.")
                                       : Text::tr("Orange ran into Blue.");
    }
    return {};
}

QStringList describeCrashes(const Game& game) {
    QStringList sentences;
    for (const Snake& snake : game.snakes()) {
        if (const std::optional<CrashCause> cause = snake.crashCause())
            sentences << describeCrash(snake.player(), *cause);
    }
    sentences.removeDuplicates();
    return sentences;
}

QString describeRoundsWon(const PerPlayer<int>& rounds) {
    return Text::tr("Rounds won: Blue %1, Orange %2.").arg(rounds[Player::First]).arg(rounds[Player::Second]);
}

QString explainResult(const Game& game) {
    const std::optional<Player> winner = game.winner();
    if (!winner)
        return Text::tr("%1: a draw").arg(explainEnding(game));
    return (game.crashCount() == 2 ? Text::tr("%1: %2 is longer, and wins") : Text::tr("%1: %2 wins"))
        .arg(explainEnding(game), snakeName(*winner));
}

QString explainLastTick(const Timeline& timeline) {
    const Game& game = timeline.game();
    const Snake& first = game.snake(Player::First);
    if (game.tick() == 0 && game.isForTwo()) {
        return Text::tr("Blue starts at %1,\nand Orange at %2")
            .arg(coordinates(first.head()), coordinates(game.snake(Player::Second).head()));
    }
    if (game.tick() == 0)
        return Text::tr("The snake starts at %1, heading %2")
            .arg(coordinates(first.head()), describeHeading(first.heading()));
    if (game.isForTwo() && !game.isPlaying())
        return explainResult(game);
    const Game before = timeline.gameAt(game.tick() - 1);
    return game.isForTwo() ? explainTickOfTwo(before, game) : explainTickOfOne(before, game);
}

} // namespace garden
