#include "core/game/game.h"
#include "editor/base/keywords.h"
#include "editor/base/words/game_messages.h"
#include "editor/packs/pack_file.h"
#include "tests/outside/scratch/game_words.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/duels.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QSet>

namespace garden {
namespace {

/// Visits every cell of an open board with an even height, coming home through the top edge.
std::string mowingMoves(const Level& level, int seed) {
    std::string moves;
    for (Game game(level, seed); game.isPlaying(); game.play(moves.back())) {
        const Cell head = game.head();
        const bool rightwards = head.row % 2 == 1;
        moves += head.column == (rightwards ? level.grid.width() : 1) ? 'D' : rightwards ? 'R' : 'L';
    }
    return moves;
}

struct ComparedGame {
    Level level;
    int seed;
    std::string moves;
};

QList<ComparedGame> comparedGames() {
    QList<ComparedGame> games;
    Dice dice(5);
    while (games.size() < 56) {
        const Level level = games.size() % 4 == 0 ? randomLevel(dice, 5, 5) : randomLevel(dice);
        const int seed = dice.between(1, limits::seed.highest);
        games << ComparedGame{level, seed, randomMoves(dice, level, seed, 80)};
    }
    Level largest{.grid = Grid(96, 72), .start = {{95, 72}}};
    largest.grid.set({2, 72}, Tile::PortalR);
    largest.grid.set({96, 1}, Tile::PortalR);
    games << ComparedGame{largest, limits::seed.highest, ".....U.."};
    // The only grass is in line with the head, so "off-line" must give way.
    games << ComparedGame{levelOf({"::::", "....", "::::", "::::"}, {{1, 2}, Heading::Right, 1},
                                  {.goal = 0, .firstApple = {FirstApple::Kind::OffLine}}),
                          3, "L.."};
    const Level small = levelOf({"....", "....", "....", "...."}, {{3, 1}}, {.goal = 0, .gapMs = 80});
    games << ComparedGame{small, 9, mowingMoves(small, 9)};
    games << ComparedGame{levelOf({"......", "......", "......", "......"}, {{5, 1}, Heading::Right, 5}), 1,
                          "DLU"};
    return games;
}

QString winnerWord(const Game& duel) {
    return duel.isPlaying() ? QString() : QString::number(numberOf(duel.winner()));
}

QString engineDuelState(const Game& duel) {
    const Snake& first = duel.snake(Player::First);
    const Snake& second = duel.snake(Player::Second);
    const std::optional<Cell> apple = duel.apple();
    return QStringList{QString::number(duel.tick()),
                       snakeWords(first.cells()),
                       apple ? cellWords(*apple) : "",
                       QString::number(first.score()),
                       QString::number(duel.gapMs()),
                       crashWord(first),
                       snakeWords(second.cells()),
                       QString::number(second.score()),
                       crashWord(second),
                       winnerWord(duel)}
        .join('|');
}

QString scratchDuelState(const QJsonObject& state) {
    return QStringList{scratchState(state), state["snake2"].toString(),
                       QString::number(state["score2"].toInt()), state["crash2"].toString(),
                       state["winner"].toString()}
        .join('|');
}

QString expectedBubble(const Game& duel) {
    const std::optional<Player> winner = duel.winner();
    QStringList lines = reasonsOnCard(duel);
    lines << describeRoundsWon({{winner == Player::First ? 1 : 0, winner == Player::Second ? 1 : 0}});
    return lines.join('\n');
}

struct ComparedDuel {
    Level level;
    int seed;
    PerPlayer<std::string> moves;
};

/// Each also with its players swapped.
QList<ComparedDuel> handMadeDuels() {
    QList<ComparedDuel> duels;
    for (const QByteArray& line : fixture("two-snakes.jsonl").trimmed().split('\n')) {
        const QJsonObject game = QJsonDocument::fromJson(line).object();
        const auto movesIn = [&](const char* key) {
            const auto ticks = game["ticks"].toArray().size() - 1;
            return game[key].toString().leftJustified(ticks, '.', true).toStdString();
        };
        QList<Note> notes;
        const Level level = readPackLevel(game["level"], 0, notes);
        duels << ComparedDuel{level, game["seed"].toInt(), {{movesIn("moves"), movesIn("second_moves")}}}
              << ComparedDuel{asFirst(level, Player::Second),
                              game["seed"].toInt(),
                              {{movesIn("second_moves"), movesIn("moves")}}};
    }
    return duels;
}

QList<ComparedDuel> seededDuels() {
    QList<ComparedDuel> duels;
    Dice dice(7);
    while (duels.size() < 50) {
        const Level level = duels.size() % 3 == 0 ? randomLevelForTwo(dice, 6, 6) : randomLevelForTwo(dice);
        const int seed = dice.between(1, limits::seed.highest);
        duels << ComparedDuel{level, seed, randomMovesOfEach(dice, level, seed, 60)};
    }
    return duels;
}

QList<ComparedDuel> rareDuels() {
    const Level largest{
        .grid = Grid(96, 72), .start = {{95, 72}}, .secondStart = Start{{96, 2}, Heading::Up, 40}};
    const Level coiled{.start = {{6, 2}, Heading::Right, 5},
                       .secondStart = Start{{6, 8}, Heading::Right, 5},
                       .rules = {.firstApple = FirstApple::at({1, 1})}};
    // All the grass is in line with one head or the other, so "off-line" must give way.
    Level inLine = levelOf({"::::", "....", "::::", "...."}, {{1, 2}, Heading::Right, 1},
                           {.goal = 0, .firstApple = {FirstApple::Kind::OffLine}});
    inLine.secondStart = {{4, 4}, Heading::Left, 1};
    // Each has one apple when the grass runs out.
    Level twoApples = levelOf({"::::::", "::.:::", "::::::", ":::.::"}, {{2, 2}, Heading::Right, 1},
                              {.goal = 0, .firstApple = FirstApple::at({3, 2})});
    twoApples.secondStart = {{2, 4}, Heading::Right, 1};
    // Only a lone head that has not moved yet may turn right round.
    return {{largest, limits::seed.highest, {{"...", "..."}}},
            {coiled, 1, {{"DLU", "ULD"}}},
            {twoApples, 1, {{"..", ".."}}},
            {inLine, 3, {{"LR.", "RL."}}}};
}

} // namespace

class SameGameTest : public QObject {
    Q_OBJECT
private slots:
    void everyTickMatchesTheEngine_data() {
        QTest::addColumn<bool>("isMixed");
        QTest::newRow("a pack for one") << false;
        QTest::newRow("a mixed pack") << true;
    }

    void everyTickMatchesTheEngine() {
        QFETCH(bool, isMixed);
        const Level forTwo{.secondStart = Start{{9, 9}}};
        const QList<ComparedGame> games = comparedGames();
        QList<VmScript> scripts;
        for (const ComparedGame& game : games) {
            // A pack with a level for two plays its levels for one by other scripts.
            VmScript script = isMixed ? VmScript::after(scripts, {game.level, forTwo}, game.seed)
                                      : VmScript::after(scripts, {game.level}, game.seed);
            script.look().recordPictures().press(" ");
            if (game.level.rules.waitForKey)
                script.press(QString(letterOf(game.level.start.heading)));
            scripts << script.play(game.moves);
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);

        QSet<QString> endings;
        int ticks = 0;
        for (qsizetype index = 0; index < games.size(); ++index) {
            Game game(games[index].level, games[index].seed);
            const VmRecord& record = records[index];
            QCOMPARE(scratchState(record.looks[0]), engineState(game));
            QCOMPARE(record.looks[0]["food"].toString(),
                     cellWords(game.apple().value_or(Cell{})) + ' ' +
                         (game.level().rules.food == Food::Mouse ? "mouse" : "apple"));
            QCOMPARE(record.ticks.size(), std::ssize(games[index].moves));
            for (const char move : games[index].moves) {
                game.play(move);
                QCOMPARE(scratchState(record.ticks[game.tick() - 1]), engineState(game));
                QCOMPARE(scratchPieces(record.ticks[game.tick() - 1]), enginePieces(game));
            }
            endings << (game.state() == GameState::Won ? "won" : record.ticks.last()["crash"].toString());
            ticks += game.tick();
        }
        QCOMPARE(endings, (QSet<QString>{"", "won", "wall", "edge", "self"}));
        QVERIFY(ticks > 1000);
    }

    void everyTickOfADuelMatchesTheEngine() {
        QCOMPARE(handMadeDuels().size(), 2 * 15);
        const QList<ComparedDuel> duels = handMadeDuels() + seededDuels() + rareDuels();
        QList<VmScript> scripts;
        for (const ComparedDuel& duel : duels) {
            VmScript script = VmScript::after(scripts, {duel.level}, duel.seed);
            script.recordPictures().look().press(" ");
            if (duel.level.rules.waitForKey) {
                script.press(QString(letterOf(duel.level.start.heading)) +
                             keywords::spell(std::array{"d", "s", "a", "w"},
                                             duel.level.startOf(Player::Second).heading));
            }
            scripts << script.play(duel.moves[Player::First], duel.moves[Player::Second]).run(100).look();
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);

        QString bubbles;
        QSet<QString> winners;
        int ticks = 0;
        for (qsizetype index = 0; index < duels.size(); ++index) {
            Game duel(duels[index].level, duels[index].seed);
            const PerPlayer<std::string>& moves = duels[index].moves;
            const VmRecord& record = records[index];
            QCOMPARE(scratchDuelState(record.looks[0]), engineDuelState(duel));
            QCOMPARE(scratchPieces(record.looks[0]), enginePieces(duel));
            for (std::size_t tick = 0; tick < moves[Player::First].size(); ++tick) {
                duel.play(moves[Player::First][tick], moves[Player::Second][tick]);
                QCOMPARE(scratchDuelState(record.ticks.value(duel.tick() - 1)), engineDuelState(duel));
                QCOMPARE(scratchPieces(record.ticks[duel.tick() - 1]), enginePieces(duel));
            }
            ticks += duel.tick();
            if (duel.isPlaying())
                continue;
            const bool restarts = duel.crashCount() > 0 && duel.level().rules.onCrash == OnCrash::Restart;
            QCOMPARE(record.looks[1]["card"].toString(),
                     (restarts ? "frozen " : "round over ") + winnerWord(duel));
            QCOMPARE(record.looks[1]["bubble"].toString(), expectedBubble(duel));
            bubbles += record.looks[1]["bubble"].toString();
            winners << QString("%1 crashed: %2").arg(duel.crashCount()).arg(winnerWord(duel));
        }
        for (const Player player : bothPlayers) {
            for (const CrashCause cause : {CrashCause::Wall, CrashCause::Edge, CrashCause::Self,
                                           CrashCause::HeadOn, CrashCause::Other})
                VERIFY_CONTAINS(bubbles, describeCrash(player, cause));
            VERIFY_CONTAINS(bubbles, snakeName(player) + " reached the goal first.");
        }
        VERIFY_CONTAINS(bubbles, "The garden is full.");
        QCOMPARE(winners, (QSet<QString>{"0 crashed: 0", "0 crashed: 1", "0 crashed: 2", "1 crashed: 1",
                                         "1 crashed: 2", "2 crashed: 0", "2 crashed: 1", "2 crashed: 2"}));
        QVERIFY(ticks > 800);
    }
};

const bool sameGameTestKnown = registerTest<SameGameTest>(__FILE__);

} // namespace garden

#include "same_game_test.moc"
