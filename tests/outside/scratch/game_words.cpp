#include "tests/outside/scratch/game_words.h"

#include "editor/base/keywords.h"
#include "editor/render/scene.h"

#include <QVariant>

namespace garden {

QString cellWords(Cell cell) {
    return QString("%1,%2").arg(cell.column).arg(cell.row);
}

QString snakeWords(const std::vector<Cell>& cells) {
    QStringList words;
    for (const Cell cell : cells)
        words << cellWords(cell);
    return words.join(' ');
}

QString engineState(const Game& game) {
    const QString crash =
        game.state() == GameState::Crashed
            ? keywords::spell(std::array{"wall", "edge", "self"}, *game.snake().crashCause())
            : "";
    return QStringList{QString::number(game.tick()),
                       snakeWords(game.snake().cells()),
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

namespace {

QString costumeOfPiece(const Piece& piece) {
    if (piece.kind == Piece::Kind::Tail)
        return "tail";
    if (piece.kind == Piece::Kind::Body)
        return piece.in == piece.out ? "body 0" : piece.out == clockwise(piece.in) ? "body 90" : "body 270";
    return QString(piece.dazed ? "dazed " : "") + (piece.kind == Piece::Kind::Head ? "head" : "lone head");
}

QString stampWords(Cell cell, const Piece& piece) {
    return cellWords(cell) + (piece.player == Player::Second ? " orange " : " ") + costumeOfPiece(piece) +
           ' ' + keywords::spell(std::array{"90", "180", "-90", "0"}, piece.in);
}

} // namespace

QStringList enginePieces(const Game& game) {
    const Scene scene = Scene::ofGame(game);
    QStringList pieces;
    for (const Snake& snake : game.snakes()) {
        for (const Cell cell : snake.cells())
            pieces << stampWords(cell, scene.at(cell).piece);
    }
    pieces.sort();
    return pieces;
}

QStringList scratchPieces(const QJsonObject& state) {
    QStringList pieces = state["pieces"].toVariant().toStringList();
    pieces.sort();
    return pieces;
}

} // namespace garden
