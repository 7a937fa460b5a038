#pragma once

#include "editor/document/doctor_runner.h"
#include "editor/document/pack_document.h"
#include "editor/document/play_controller.h"
#include "editor/document/tool_controller.h"
#include "editor/document/view_state.h"
#include "editor/render/scene.h"

namespace garden {

/// The state of one editor window. Widgets read and change these objects, and follow their signals.
struct Workspace {
    PackDocument document;
    DoctorRunner doctor{document};
    ToolController tools{document};
    PlayController play{document};
    ViewState view;

    /// The cell whose letter is lit in the level's text: the one pointed at, or the moving snake's head, or
    /// what one of two snakes has hit.
    std::optional<Cell> litLetter() const {
        std::optional<Cell> cell = tools.pointedCell();
        if (play.isActive() && (!cell || document.isLocked())) {
            const Game& game = play.session()->game();
            cell = game.head();
            for (const Snake& snake : game.snakes()) {
                if (game.isForTwo() && snake.crashCause())
                    cell = aimedCell(game.level(), snake);
            }
        }
        return cell && document.level().grid.contains(*cell) ? cell : std::nullopt;
    }
};

} // namespace garden
