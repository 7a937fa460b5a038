#pragma once

#include "editor/formats/contracts/kit_options.h"
#include "editor/formats/kit/kit_levels.h"

namespace garden::kit {

struct Question {
    enum class Figure { None, Letters, Garden, GardenAndSnake };
    struct Part {
        QString ask;
        QString answer;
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
