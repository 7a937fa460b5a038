#include "editor/base/words/duel_messages.h"

#include "editor/base/text.h"

namespace garden {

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

} // namespace garden
