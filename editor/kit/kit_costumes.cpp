#include "editor/kit/kit_costumes.h"

#include "editor/base/text.h"
#include "editor/render/board_painter.h"
#include "editor/render/svg_picture.h"
#include "editor/render/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace garden::kit {
namespace {

using scratch::Costume;

constexpr int lessonCell = 30;
constexpr QSize stageSize(limits::standardWidth* lessonCell, limits::standardHeight* lessonCell);

const Theme& lessonTheme() {
    return Theme::of(Look::Light);
}

QRectF stageSquare(Cell cell) {
    return QRect(QPoint(cell.column - 1, cell.row - 1) * lessonCell, QSize(lessonCell, lessonCell));
}

Costume svgCostume(const QString& name, QSize size, const std::function<void(QPainter&)>& draw) {
    return {name, "svg", svgPicture(size, draw), {size.width() / 2, size.height() / 2}};
}

Costume tileSvg(const QString& name, const Ground& ground, const Artwork& artwork) {
    return svgCostume(name, {lessonCell, lessonCell}, [&](QPainter& painter) {
        paintCell(painter, stageSquare({1, 1}), {ground}, artwork, lessonTheme());
    });
}

Costume pieceSvg(const QString& name, const Piece& piece, const Artwork& artwork) {
    return svgCostume(name, {lessonCell, lessonCell}, [&](QPainter& painter) {
        paintPiece(painter, stageSquare({1, 1}), piece, artwork, lessonTheme());
    });
}

void drawLawn(QPainter& painter, const Artwork& artwork) {
    // One light square under all the dark ones, or seams would show between them at some sizes.
    painter.fillRect(QRect({}, stageSize), artwork.scenery->light.groundLight);
    const Grid grid;
    const Scene scene(grid);
    for (const Cell cell : grid.cellsOf(Tile::Grass)) {
        if (!scene.at(cell).ground.light || artwork.scenery->trimGround != nullptr)
            paintCell(painter, stageSquare(cell), scene.at(cell), artwork, lessonTheme());
    }
}

/// Words as large as fit in the middle of a rounded sign.
void drawSign(QPainter& painter, const QRectF& box, const QString& words, const QColor& fill,
              const QColor& ink, const Artwork& artwork) {
    painter.setPen(QPen(artwork.scenery->light.wallShade, 3));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 22, 22);
    QPainterPath letters;
    letters.addText({}, printFont(100, true), words);
    const QRectF bounds = letters.boundingRect();
    const double scale = std::min(0.8 * box.width() / bounds.width(), 0.5 * box.height() / bounds.height());
    QTransform fitting = QTransform::fromTranslate(box.center().x(), box.center().y());
    fitting.scale(scale, scale).translate(-bounds.center().x(), -bounds.center().y());
    painter.fillPath(fitting.map(letters), ink);
}

/// A snake under a sign, on its way to an apple or dazed by a wall.
Costume screenSvg(const QString& name, const QString& words, bool isCrash, const Artwork& artwork) {
    return svgCostume(name, stageSize, [&](QPainter& painter) {
        const Theme& theme = lessonTheme();
        drawLawn(painter, artwork);
        drawSign(painter, {60, 45, 360, 120}, words, theme.panel, isCrash ? theme.danger : theme.accent,
                 artwork);
        for (const Cell cell : {Cell{4, 8}, {5, 8}, {6, 8}, {6, 7}, {7, 7}, {8, 7}, {9, 7}, {9, 8}, {10, 8}})
            paintPiece(painter, stageSquare(cell), {Piece::Kind::SquareBody}, artwork, theme);
        paintPiece(painter, stageSquare({11, 8}), {.kind = Piece::Kind::SquareHead, .dazed = isCrash},
                   artwork, theme);
        if (isCrash)
            paintCell(painter, stageSquare({12, 8}), {{Tile::Wall}}, artwork, theme);
        else
            paintPiece(painter, stageSquare({13, 8}), {Piece::Kind::Apple}, artwork, theme);
    });
}

} // namespace

QList<Costume> kitCostumes(const Artwork& artwork) {
    constexpr QSize buttonSize(160, 50);
    return {tileSvg("wall", {Tile::Wall}, artwork),
            tileSvg("portal", {Tile::PortalO}, artwork),
            tileSvg("gravel", {Tile::Gravel}, artwork),
            tileSvg("grass-light", {Tile::Grass, true}, artwork),
            tileSvg("grass-dark", {Tile::Grass, false}, artwork),
            pieceSvg("head", {Piece::Kind::SquareHead}, artwork),
            pieceSvg("body", {Piece::Kind::SquareBody}, artwork),
            pieceSvg("head2", {.kind = Piece::Kind::SquareHead, .player = Player::Second}, artwork),
            pieceSvg("body2", {.kind = Piece::Kind::SquareBody, .player = Player::Second}, artwork),
            pieceSvg("apple", {Piece::Kind::Apple}, artwork),
            pieceSvg("mouse", {Piece::Kind::Mouse}, artwork),
            svgCostume("backdrop", stageSize, [&](QPainter& painter) { drawLawn(painter, artwork); }),
            screenSvg("title", Text::tr("Snake"), false, artwork),
            screenSvg("game-over", Text::tr("Game over"), true, artwork),
            svgCostume("start-button", buttonSize, [&](QPainter& painter) {
                drawSign(painter, QRect({}, buttonSize), Text::tr("Start", "the button that starts a game"),
                         lessonTheme().accent, lessonTheme().onAccent, artwork);
            })};
}

} // namespace garden::kit
