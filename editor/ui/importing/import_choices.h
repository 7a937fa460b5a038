#pragma once

#include "editor/importing/readers.h"
#include "editor/packs/reading.h"

#include <QButtonGroup>
#include <QScrollArea>
#include <QWidget>

class QComboBox;

namespace garden {

/// Asks what each foreign letter, or each tile of a Tiled map, stands for. Hidden when there are none.
class LetterChoices : public QScrollArea {
    Q_OBJECT
public:
    /// With `areTiles`, each label also gives the letter that stands for the tile in the text.
    explicit LetterChoices(bool areTiles);

    void showLetters(const QList<ForeignLetter>& letters);

    const std::map<char32_t, Tile>& meanings() const { return m_meanings; }
    /// The one that was chosen as the snake's start. Only a letter that stands once in a level can be.
    std::optional<char32_t> startLetter() const { return m_startLetter; }

signals:
    void chosen();

private:
    QWidget* makeChoice(const ForeignLetter& foreign);
    void choose(char32_t letter, int index);

    bool m_areTiles;
    /// Each letter, and whether it is lone.
    std::vector<std::pair<char32_t, bool>> m_shown;
    std::map<char32_t, QComboBox*> m_boxes;
    std::map<char32_t, Tile> m_meanings;
    std::optional<char32_t> m_startLetter;
};

/// Asks whether a grid that is not 16×12 is to be kept, padded or cropped.
class SizeChoices : public QWidget {
    Q_OBJECT
public:
    SizeChoices();

    /// Offers the choices that make sense for that size. None hides them all.
    void showSize(std::optional<QSize> size);
    std::optional<SizeChoice> choice() const;

signals:
    void chosen();

private:
    QAbstractButton& button(SizeChoice choice) const;

    QButtonGroup m_buttons;
};

} // namespace garden
