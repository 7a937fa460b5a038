#pragma once

#include "editor/marking/marks.h"
#include "editor/render/scene.h"

#include <QStringList>

/// A pupil's game on our board. It shows what they drew, and not what their lists say.
namespace garden::marking {

/// Their costumes are told apart by name, or else by where they are.
Scene sceneOf(const Runner& run, int appleSprite);
/// The game has stopped before anything was on the screen.
bool hasDrawnNothing(const Runner& run);
/// With a sign on the cells of the fault.
Scene sceneOfFault(const Finding& finding, int appleSprite);

/// A garden may spell its maker's name. This leaves only the border, and what lies round one cell.
Scene withoutOwnGarden(const Scene& scene, Cell kept);

struct Still {
    Scene scene;
    double milliseconds = 0;
    QString speech;
    /// For the Inspector.
    std::vector<std::pair<std::string, std::string>> data;
};

Still stillOf(const Runner& run, int appleSprite);
/// The frames of a run in which the picture, the snake or the speech changes. Of a long run, it has the last
/// few hundred.
std::vector<Still> filmOf(const Runner& run, int appleSprite);

} // namespace garden::marking
