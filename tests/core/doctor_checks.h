#pragma once

#include "core/doctor/autopilot.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/packs/pack_file.h"
#include "tests/support/testing.h"

namespace garden {

inline QByteArray pictureOf(const Level& level) {
    return packFileBytes(Pack{.levels = {level}});
}

inline Level doctorCase(const QString& name) {
    return *readPackFile(fixture("doctor/" + name + ".snakepack")).pack.levels.at(0);
}

inline Level gardenWithWalls(const std::vector<Cell>& walls) {
    Level level = walledGarden();
    for (const Cell cell : walls)
        level.grid.set(cell, Tile::Wall);
    return level;
}

/// Of the findings that are not lesson notes.
inline QString codesIn(const Diagnosis& diagnosis) {
    QStringList codes;
    for (const Finding& finding : diagnosis.findings) {
        if (!finding.isLessonNote())
            codes << keywordOf(finding);
    }
    return codes.join(' ');
}

/// The ticks that the autopilot takes to win through the real engine, or -1.
inline int ticksToWin(const Level& level, const Diagnosis& diagnosis, int seed) {
    Autopilot autopilot(level, diagnosis);
    Game game(level, seed);
    while (game.isPlaying() && game.score() < judgedGoal(level) && game.tick() < 1'000'000) {
        game.turn(autopilot.nextKey(game));
        game.step();
    }
    return game.state() == GameState::Won || game.score() == judgedGoal(level) ? game.tick() : -1;
}

} // namespace garden
