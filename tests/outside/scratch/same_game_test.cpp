#include "editor/messages/keywords.h"
#include "editor/render/scene.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QSet>

namespace garden {
namespace {

QString cellWords(Cell cell) {
    return QString("%1,%2").arg(cell.column).arg(cell.row);
}

QString engineState(const Game& game) {
    QStringList snake;
    for (const Cell cell : game.snake())
        snake << cellWords(cell);
    const QString crash = game.state() == GameState::Crashed
                              ? keywords::spell(std::array{"wall", "edge", "self"}, game.crashCause())
                              : "";
    return QStringList{QString::number(game.tick()),
                       snake.join(' '),
                       game.apple() ? cellWords(*game.apple()) : "",
                       QString::number(game.score()),
                       QString::number(game.gapMs()),
                       crash}
        .join('|');
}

QString scratchState(const QJsonObject& state) {
    return QStringList{QString::number(state["tick"].toInt()),
                       state["snake"].toString(),
                       state["apple"].toString(),
                       QString::number(state["score"].toInt()),
                       QString::number(state["gap"].toDouble() * 1000),
                       state["crash"].toString()}
        .join('|');
}

QString costumeOfPiece(const Piece& piece) {
    if (piece.kind == Piece::Kind::Tail)
        return "tail";
    if (piece.kind == Piece::Kind::Body)
        return piece.in == piece.out ? "body 0" : piece.out == clockwise(piece.in) ? "body 90" : "body 270";
    return QString(piece.dazed ? "dazed " : "") + (piece.kind == Piece::Kind::Head ? "head" : "lone head");
}

/// The snake as the editor draws it.
QStringList enginePieces(const Game& game) {
    const Scene scene = Scene::ofGame(game);
    QStringList pieces;
    for (const Cell cell : game.snake()) {
        const Piece& piece = scene.at(cell).piece;
        pieces << cellWords(cell) + ' ' + costumeOfPiece(piece) + ' ' +
                      keywords::spell(std::array{"90", "180", "-90", "0"}, piece.in);
    }
    pieces.sort();
    return pieces;
}

QStringList scratchPieces(const QJsonObject& state) {
    QStringList pieces = state["pieces"].toVariant().toStringList();
    pieces.sort();
    return pieces;
}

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

} // namespace

class SameGameTest : public QObject {
    Q_OBJECT
private slots:
    void everyTickMatchesTheEngine() {
        const QList<ComparedGame> games = comparedGames();
        QList<VmScript> scripts;
        for (const ComparedGame& game : games) {
            VmScript script({game.level}, game.seed);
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
};

const bool sameGameTestKnown = registerTest<SameGameTest>(__FILE__);

} // namespace garden

#include "same_game_test.moc"
