#include "editor/widgets/importing/letter_choices.h"

#include "editor/messages/level_messages.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/look/icons.h"

#include <QComboBox>
#include <QGridLayout>

#include <utility>

namespace garden {

LetterChoices::LetterChoices(bool areTiles) : m_areTiles(areTiles) {
    setObjectName("letterChoices");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void LetterChoices::showLetters(const QList<ForeignLetter>& letters,
                                const std::map<char32_t, Tile>& meanings) {
    constexpr int columns = 3;
    constexpr int rowsInView = 3;
    // Prose mistaken for a grid can hold any number of letters; correcting the text brings up the rest.
    const QList<ForeignLetter> listed = letters.mid(0, 120);
    std::u32string all;
    for (const ForeignLetter& foreign : listed)
        all += foreign.letter;
    if (std::exchange(m_shown, all) == all)
        return;

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    int count = 0;
    int rowHeight = 0;
    for (const ForeignLetter& foreign : listed) {
        const auto meaning = meanings.find(foreign.letter);
        QWidget* choice = makeChoice(foreign, meaning == meanings.end() ? foreign.usual : meaning->second);
        const int row = count / columns;
        const int column = count++ % columns * 3;
        const QString words = m_areTiles
                                  ? tr("%1 (%2) is").arg(foreign.label, QString::fromUcs4(&foreign.letter, 1))
                                  : tr("Read %1 as").arg(foreign.label);
        grid->addWidget(plainLabel(words), row, column);
        grid->addWidget(choice, row, column + 1);
        choice->ensurePolished();
        rowHeight = choice->sizeHint().height() + grid->verticalSpacing();
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column * 3 + 2, 1);
    // One of the old boxes may be in the middle of sending its signal.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
    setFixedHeight(rowHeight * std::min((count + columns - 1) / columns, rowsInView));
    setVisible(count > 0);
}

QWidget* LetterChoices::makeChoice(const ForeignLetter& foreign, std::optional<Tile> meaning) {
    auto* box = new QComboBox;
    box->setObjectName("meaning-" + QString::fromUcs4(&foreign.letter, 1));
    box->setAccessibleName(tr("The meaning of %1").arg(foreign.label));
    box->setPlaceholderText(tr("Choose…"));
    box->setMinimumWidth(125);
    for (const Tile tile : allTiles)
        box->addItem(cellIcon({.ground = {tile}}), describeTile(tile), static_cast<int>(tile));
    box->setCurrentIndex(meaning ? box->findData(static_cast<int>(*meaning)) : -1);
    connect(box, &QComboBox::activated, this,
            [this, letter = foreign.letter](int index) { emit chosen(letter, allTiles.at(index)); });
    return box;
}

} // namespace garden
