#pragma once

#include "editor/document/workspace.h"
#include "editor/render/scene.h"
#include "editor/render/way_line.h"
#include "editor/ui/board/board_geometry.h"

class QPainter;

namespace garden {

/// What the editor draws across cells. It changes seldom, and then the whole board is repainted.
struct BoardOverlay {
    struct Link {
        Tile portal;
        Cell from;
        Cell to;

        bool operator==(const Link&) const = default;
    };
    struct CrashSpot {
        Cell cell;
        /// Of the worst cell's crashes.
        double share;

        bool operator==(const CrashSpot&) const = default;
    };

    std::vector<Link> links;
    /// Links pass under these: the snake, the food and a crash.
    std::vector<Cell> aboveLinks;
    std::vector<CrashSpot> crashSpots;
    std::vector<WayStep> way;
    std::vector<Cell> litCells;
    std::optional<Area> selection;
    Mirror mirror = Mirror::None;
    bool letters = false;

    static BoardOverlay of(const Workspace& workspace, const Scene& scene);
    void paint(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
               const QRegion& exposed) const;
    bool operator==(const BoardOverlay&) const = default;
};

/// The tiles, the snake and the marks that the board shows now.
Scene boardScene(const Workspace& workspace);

/// A frame inside the pointed cell, with a ghost of what a click would paint there.
void paintPointer(QPainter& painter, const QRectF& square, const Workspace& workspace, Cell cell);

} // namespace garden
