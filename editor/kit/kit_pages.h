#pragma once

#include "editor/kit/questions.h"
#include "editor/paper/page_flow.h"
#include "editor/render/scenery.h"

/// The kit's three booklets. They throw FileError if there is no font.
namespace garden::kit {

/// What all three are made from.
struct Kit {
    Kit(const Pack& pack, const WriteOptions& options);

    QString title;
    Paper paper;
    Language language;
    KitCode code;
    KitLevels levels;
    /// Of the costumes, and so of every picture of a pupil's game.
    Artwork artwork;
    /// Its number is on the questions and on their answers.
    int questionSet;
    QList<Question> questions;
    QList<Step> cardSteps{allSteps.begin(), allSteps.end()};
};

Booklet cardPages(const Kit& kit);
Booklet questionPages(const Kit& kit);
Booklet notePages(const Kit& kit);

/// "3. The gap (step 3)". `number` counts from 1.
QString questionHeading(const Question& question, qsizetype number);
/// "a)" for 0.
QString partLetter(qsizetype index);

/// Sizes of type. Pupils get the larger ones.
inline constexpr int titleSize = 60;
inline constexpr int headingSize = 38;
inline constexpr int pupilSize = 34;
inline constexpr int smallSize = 29;

inline constexpr QRgb greenTint = 0xEEF7E4;
inline constexpr QRgb yellowTint = 0xFFF6D9;

} // namespace garden::kit
