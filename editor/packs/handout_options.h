#pragma once

#include <QList>

namespace garden {

enum class Paper { A4, Letter };

enum class HandoutPart { Cards, BlankGrids, LettersToPicture, PictureToLetters, AnswerKey };

struct HandoutOptions {
    Paper paper = Paper::A4;
    /// In this order. Each begins a new page.
    QList<HandoutPart> parts{HandoutPart::Cards, HandoutPart::BlankGrids, HandoutPart::LettersToPicture,
                             HandoutPart::PictureToLetters, HandoutPart::AnswerKey};
};

} // namespace garden
