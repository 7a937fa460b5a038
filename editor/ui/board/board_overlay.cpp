#include "editor/ui/board/board_overlay.h"

#include "core/doctor/traps.h"
#include "core/edit/apples.h"
#include "core/model/problems.h"
#include "editor/render/art.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QPainter>

namespace garden {
namespace {

/// Dark under light, so that the shape shows on any tile and in greyscale.
template <typename Draw>
void inTwoTones(QPainter& painter, const QPen& top, Draw draw) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), top.widthF() + 2), top}) {
        painter.setPen(pen);
        draw();
    }
}

bool liesAboveLinks(const CellPicture& picture) {
    return picture.piece.kind != Piece::Kind::None || picture.apple.number > 0 || picture.mark == Mark::Crash;
}

void paintLink(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
               const BoardOverlay::Link& link, const QRegion& exposed) {
    const QLineF line(geometry.cellRect(link.from).center(), geometry.cellRect(link.to).center());
    const double radius = std::max(1.5, geometry.cellSize() * 0.06);
    const int dots = static_cast<int>(line.length() / (radius * 5.5));
    painter.setPen(QPen(Qt::white, radius / 2));
    painter.setBrush(art::portalColor(link.portal, currentTheme()));
    for (int dot = 1; dot < dots; ++dot) {
        const QPointF centre = line.pointAt(1.0 * dot / dots);
        const QPointF reach(2 * radius, 2 * radius);
        const double toPortal = line.length() * std::min(dot, dots - dot) / dots;
        const Area touched{geometry.cellAt(centre - reach * 0.7), geometry.cellAt(centre + reach * 0.7)};
        const bool isHidden = std::ranges::any_of(areaCells(touched), [&](Cell cell) {
            return scene.contains(cell) && liesAboveLinks(scene.at(cell));
        });
        if (!isHidden && toPortal > geometry.cellSize() * 0.52 &&
            exposed.intersects(QRectF(centre - reach, centre + reach).toAlignedRect()))
            painter.drawEllipse(centre, radius, radius);
    }
}

void paintMirrorLines(QPainter& painter, const QRectF& board, Mirror mirror) {
    inTwoTones(painter, QPen(Qt::white, 1.5, Qt::DashLine), [&] {
        if (mirror == Mirror::LeftRight || mirror == Mirror::Both)
            painter.drawLine(QLineF(board.center().x(), board.top(), board.center().x(), board.bottom()));
        if (mirror == Mirror::TopBottom || mirror == Mirror::Both)
            painter.drawLine(QLineF(board.left(), board.center().y(), board.right(), board.center().y()));
    });
}

void paintTileLetters(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                      const QRegion& exposed) {
    painter.setFont(letterFont(qRound(geometry.cellSize() * 0.72), QFont::Bold));
    const SceneryColors& colors = scene.artwork().scenery->colorsIn(currentTheme());
    for (const Cell cell : areaCells({{1, 1}, {scene.width(), scene.height()}})) {
        const QRectF square = geometry.cellRect(cell);
        const Tile tile = scene.at(cell).ground.tile;
        // A portal's picture already is its letter, and a dot would be read as part of an apple's number.
        if (isPortal(tile) || scene.at(cell).apple.number > 0 || !exposed.intersects(square.toAlignedRect()))
            continue;
        const QColor& under = tile == Tile::Wall     ? colors.wall
                              : tile == Tile::Gravel ? colors.gravel
                                                     : colors.groundLight;
        const bool isOnDark = qGray(under.rgb()) < 128;
        // A pack's own wall may be of any colour, so there the letter has a patch of the usual one.
        if (tile == Tile::Wall && !scene.artwork().pictures.wall.empty())
            art::drawDot(painter, square.center(), square.width() * 0.36, under);
        painter.setPen(isOnDark ? Qt::white : Qt::black);
        painter.drawText(square, Qt::AlignCenter, QString(letterOf(tile)));
    }
}

std::vector<BoardOverlay::CrashSpot> crashSpotsOf(const Grid& grid, const std::vector<int>& crashes) {
    std::vector<BoardOverlay::CrashSpot> spots;
    const int worst = crashes.empty() ? 0 : std::ranges::max(crashes);
    for (int index = 0; index < std::ssize(crashes); ++index) {
        if (crashes[index] > 0)
            spots.push_back({grid.cellAt(index), 1.0 * crashes[index] / worst});
    }
    return spots;
}

/// What is left of a puzzle's solution, while that is wanted and gives no player the answer.
std::vector<WayStep> wayToShow(const Workspace& workspace) {
    const Diagnosis* diagnosis = workspace.doctor.current();
    if (!workspace.view->showWay || workspace.view->previewedFix || diagnosis == nullptr ||
        !diagnosis->solution)
        return {};
    const PlaySession* session = workspace.play.session();
    if (session != nullptr ? !session->hasPilot() || workspace.play.shownTrap() : workspace.view->projector)
        return {};
    const Level& level = workspace.document.level();
    // When another level is selected, the Doctor says so before the game has stopped.
    if (session != nullptr && !playsTheSame(session->game().level(), level))
        return {};
    const std::vector<WayStep> way = stepsOfWay(Game(level, 1), diagnosis->solution->moves);
    const std::ptrdiff_t taken = session != nullptr ? session->game().tick() : 0;
    return {way.begin() + std::min(taken, std::ssize(way)), way.end()};
}

} // namespace

BoardOverlay BoardOverlay::of(const Workspace& workspace, const Scene& scene) {
    BoardOverlay overlay{.way = wayToShow(workspace),
                         .letters = workspace.view->projector && workspace.view->lettersOnTiles};
    if (workspace.document.isLocked())
        return overlay;
    const std::optional<Fix>& fix = workspace.view->previewedFix;
    const Grid grid = fix ? withFix(workspace.document.level(), *fix).grid : workspace.document.level().grid;
    for (const Tile portal : portalTiles) {
        if (const std::vector<Cell> pair = grid.cellsOf(portal); pair.size() == 2)
            overlay.links.push_back({portal, pair[0], pair[1]});
    }
    for (int index = 0; !overlay.links.empty() && index < grid.cellCount(); ++index) {
        if (const Cell cell = grid.cellAt(index); scene.contains(cell) && liesAboveLinks(scene.at(cell)))
            overlay.aboveLinks.push_back(cell);
    }
    if (fix)
        return overlay;
    if (const Diagnosis* diagnosis = workspace.doctor.current();
        diagnosis != nullptr && workspace.view->showCrashes)
        overlay.crashSpots = crashSpotsOf(grid, diagnosis->crashes);
    overlay.litCells = workspace.view->litCells;
    overlay.selection = workspace.tools.selection();
    overlay.mirror = workspace.tools.mirror();
    return overlay;
}

void BoardOverlay::paint(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                         const QRegion& exposed) const {
    const double side = geometry.cellSize();
    for (const CrashSpot& spot : crashSpots)
        paintCrashSpot(painter, geometry.cellRect(spot.cell), spot.share);
    for (const Link& link : links)
        paintLink(painter, geometry, scene, link, exposed);
    paintWay(painter, geometry.boardRect(), scene, way);
    if (letters)
        paintTileLetters(painter, geometry, scene, exposed);
    paintMirrorLines(painter, geometry.boardRect(), mirror);
    const double rim = std::clamp(side / 12, 1.0, 5.0);
    inTwoTones(painter, QPen(QColor(0xFFD93B), rim), [&] {
        for (const Cell cell : litCells)
            painter.drawRoundedRect(geometry.cellRect(cell).adjusted(rim, rim, -rim, -rim), rim, rim);
    });
    if (selection) {
        const QRectF box = (geometry.cellRect(selection->topLeft) | geometry.cellRect(selection->bottomRight))
                               .adjusted(2, 2, -2, -2);
        painter.fillRect(box, QColor(255, 255, 255, 60));
        inTwoTones(painter, QPen(Qt::white, 2, Qt::DashLine), [&] { painter.drawRect(box); });
    }
}

Scene boardScene(const Workspace& workspace) {
    const Level& level = workspace.document.level();
    const OwnPictures& pictures = workspace.document.pack().pictures;
    const bool isLocked = workspace.document.isLocked();
    if (workspace.view->previewedFix && !isLocked)
        return Scene::ofFix(level, *workspace.view->previewedFix, pictures);
    const bool showsGame = workspace.play.isActive() && !workspace.play.isBlocked();
    Scene scene = showsGame ? Scene::ofGame(workspace.play.session()->game(), pictures)
                            : Scene::ofLevel(level, pictures);
    if (isLocked && !workspace.play.shownTrap())
        return scene;
    const std::vector<Problem> problems = findProblems(level);
    // Traps take microseconds to find, so the hatching keeps up with a stroke and needs no diagnosis.
    if (problems.empty() && workspace.view->hatchTraps) {
        for (const Cell cell : trappedGrass(level)) {
            CellPicture& picture = scene.at(cell);
            if (!showsGame || (picture.piece.kind == Piece::Kind::None && picture.mark == Mark::None))
                picture.mark = Mark::Trap;
        }
    }
    if (const Diagnosis* diagnosis = workspace.doctor.current();
        diagnosis != nullptr && diagnosis->has(Finding::Code::UneatableApple) && workspace.view->hatchTraps)
        scene.mark(diagnosis->findings.front().cells, Mark::Problem);
    for (const Problem& problem : problems)
        scene.mark(problem.cells,
                   problem.code == Problem::Code::LonePortal ? Mark::Unfinished : Mark::Problem);
    return scene;
}

void paintPointer(QPainter& painter, const QRectF& square, const Workspace& workspace, Cell cell) {
    const ToolController& tools = workspace.tools;
    const Level& level = workspace.document.level();
    const bool wouldPaint = tools.brush().isApple
                                ? !refusalOfApple(level, cell)
                                : tools.brush().isStart || level.grid.at(cell) != tools.brush().tile;
    // In front of a class, pointing shows what a cell is, not what it could be.
    if (wouldPaint && tools.tool() != Tool::Select && !tools.isStroking() && !tools.grabs(cell) &&
        !workspace.view->projector) {
        CellPicture ghost{{tools.brush().tile}};
        if (const Player player = tools.brush().player; tools.brush().isStart) {
            const Start& start = level.isForTwo() ? level.startOf(player) : level.start;
            ghost.piece = {.kind = Piece::Kind::LoneHead, .in = start.heading, .player = player};
        }
        if (tools.brush().isApple)
            ghost.apple = {static_cast<std::uint8_t>(level.apples.size() + 1), false, level.rules.food};
        const int side = qRound(square.width() * painter.device()->devicePixelRatio());
        painter.setOpacity(0.55);
        painter.drawImage(square,
                          BoardPainter(side, currentTheme())
                              .cellImage(ghost, Artwork::of(level, workspace.document.pack().pictures)));
        painter.setOpacity(1);
    }
    const double width = std::clamp(square.width() / 22, 1.0, 4.0);
    const double inset = width / 2 + 1;
    inTwoTones(painter, QPen(Qt::white, width), [&] {
        painter.drawRoundedRect(square.adjusted(inset, inset, -inset, -inset), width * 2, width * 2);
    });
}

} // namespace garden
