#include "editor/widgets/board/board_overlay.h"

#include "core/model/problems.h"
#include "editor/render/art.h"
#include "editor/render/board_painter.h"
#include "editor/widgets/look/look.h"

#include <QPainter>

namespace garden {

BoardOverlay BoardOverlay::of(const Workspace& workspace) {
    BoardOverlay overlay;
    if (!workspace.canEdit())
        return overlay;
    for (const Tile portal : portalTiles) {
        if (const std::vector<Cell> pair = workspace.document.level().grid.cellsOf(portal); pair.size() == 2)
            overlay.links.push_back({portal, pair[0], pair[1]});
    }
    return overlay;
}

void BoardOverlay::paint(QPainter& painter, const BoardGeometry& geometry) const {
    const double cell = geometry.cellSize();
    for (const Link& link : links) {
        const QLineF line(geometry.cellRect(link.from).center(), geometry.cellRect(link.to).center());
        const double radius = std::max(1.5, cell * 0.06);
        const int dots = static_cast<int>(line.length() / (radius * 5.5));
        painter.setPen(QPen(Qt::white, radius / 2));
        painter.setBrush(art::portalColor(link.portal, currentTheme()));
        for (int dot = 1; dot < dots; ++dot) {
            const QPointF centre = line.pointAt(1.0 * dot / dots);
            const double toPortal = line.length() * std::min(dot, dots - dot) / dots;
            if (toPortal > cell * 0.52)
                painter.drawEllipse(centre, radius, radius);
        }
    }
}

Scene boardScene(const Workspace& workspace) {
    if (const PlaySession* session = workspace.play.session())
        return Scene::ofGame(session->game());
    const Level& level = workspace.document.level();
    Scene scene = Scene::ofLevel(level);
    for (const Problem& problem : findProblems(level))
        scene.mark(problem.cells,
                   problem.code == Problem::Code::LonePortal ? Mark::Unfinished : Mark::Problem);
    return scene;
}

void paintPointer(QPainter& painter, const QRectF& square, const Workspace& workspace, Cell cell) {
    const ToolController& tools = workspace.tools;
    const Level& level = workspace.document.level();
    if (!tools.isStroking() && !tools.grabsStart(cell) &&
        (tools.brush().isStart || level.grid.at(cell) != tools.brush().tile)) {
        CellPicture ghost{{tools.brush().tile}};
        if (tools.brush().isStart)
            ghost.piece = {Piece::Kind::LoneHead, level.start.heading};
        const int side = qRound(square.width() * painter.device()->devicePixelRatio());
        painter.setOpacity(0.55);
        painter.drawImage(square, BoardPainter(side, currentTheme()).cellImage(ghost));
        painter.setOpacity(1);
    }
    const double width = std::clamp(square.width() / 22, 1.0, 3.0);
    const QRectF frame = square.adjusted(width, width, -width, -width);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), width * 2), QPen(Qt::white, width)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, width * 2, width * 2);
    }
}

} // namespace garden
