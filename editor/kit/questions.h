#pragma once

#include "core/edit/painting.h"
#include "editor/kit/kit_levels.h"
#include "editor/packs/writing.h"

namespace garden::kit {

struct Question {
    /// Positions is a picture for each part.
    enum class Figure { None, Letters, Garden, GardenAndSnake, Positions };
    /// Two snakes just before a move, as the starts of a level whose first apple is fixed.
    struct Position {
        static constexpr int columns = 7;
        static constexpr int rows = 5;

        Level level;
        Area pictured;
    };
    struct Part {
        QString ask;
        QString answer;
        std::optional<Position> position;
    };

    /// The card that teaches it.
    Step step;
    QString title;
    QString setting;
    QList<Part> parts;
    Figure figure = Figure::None;
    /// The level that it is about, if any.
    Level level;
};

/// In the order of the steps. The engine works out the answers, and each seed gives another set.
QList<Question> makeQuestions(const KitLevels& levels, KitCode code, int seed);

} // namespace garden::kit
