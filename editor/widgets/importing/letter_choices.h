#pragma once

#include "editor/formats/contracts/draft.h"

#include <QScrollArea>

namespace garden {

/// Asks what each foreign letter, or each tile of a Tiled map, stands for. Hidden when there are none.
class LetterChoices : public QScrollArea {
    Q_OBJECT
public:
    /// With `areTiles`, each label also gives the letter that stands for the tile in the text.
    explicit LetterChoices(bool areTiles);

    void showLetters(const QList<ForeignLetter>& letters, const std::map<char32_t, Tile>& meanings);

signals:
    void chosen(char32_t letter, Tile tile);

private:
    QWidget* makeChoice(const ForeignLetter& foreign, std::optional<Tile> meaning);

    bool m_areTiles;
    std::u32string m_shown;
};

} // namespace garden
