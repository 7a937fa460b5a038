#include "editor/ui/importing/import_choices.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QRadioButton>

namespace garden {

LetterChoices::LetterChoices(bool areTiles) : m_areTiles(areTiles) {
    setObjectName("letterChoices");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void LetterChoices::showLetters(const QList<ForeignLetter>& letters) {
    constexpr int columns = 3;
    constexpr int rowsInView = 3;
    std::vector<std::pair<char32_t, bool>> shown;
    for (const ForeignLetter& foreign : letters)
        shown.emplace_back(foreign.letter, foreign.count == 1);
    if (shown == m_shown)
        return;
    m_shown = shown;
    m_boxes.clear();

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    int count = 0;
    int rowHeight = 0;
    for (const ForeignLetter& foreign : letters) {
        QWidget* choice = makeChoice(foreign);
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

QWidget* LetterChoices::makeChoice(const ForeignLetter& foreign) {
    auto* box = new QComboBox;
    box->setObjectName("meaning-" + QString::fromUcs4(&foreign.letter, 1));
    box->setAccessibleName(tr("The meaning of %1").arg(foreign.label));
    box->setPlaceholderText(tr("Choose…"));
    box->setMinimumWidth(125);
    for (const Tile tile : allTiles)
        box->addItem(cellIcon({.ground = {tile}}), describeTile(tile), static_cast<int>(tile));
    if (foreign.count == 1)
        box->addItem(cellIcon({{Tile::Grass}, {Piece::Kind::LoneHead}}), tr("the snake's start"));
    const auto picked = m_meanings.find(foreign.letter);
    const std::optional<Tile> meaning = picked == m_meanings.end() ? foreign.usual : picked->second;
    const bool isStart = foreign.count == 1 && foreign.letter == m_startLetter;
    box->setCurrentIndex(isStart   ? box->count() - 1
                         : meaning ? box->findData(static_cast<int>(*meaning))
                                   : -1);
    connect(box, &QComboBox::activated, this,
            [this, letter = foreign.letter](int index) { choose(letter, index); });
    m_boxes[foreign.letter] = box;
    return box;
}

void LetterChoices::choose(char32_t letter, int index) {
    const bool isStart = index == std::ssize(allTiles);
    m_meanings[letter] = isStart ? Tile::Grass : allTiles.at(index);
    if (isStart || m_startLetter == letter) {
        // There is one start, so the letter that had it is now plain grass.
        if (const auto old = m_boxes.find(m_startLetter.value_or(letter));
            old != m_boxes.end() && old->first != letter)
            old->second->setCurrentIndex(old->second->findData(static_cast<int>(Tile::Grass)));
        m_startLetter = isStart ? std::optional(letter) : std::nullopt;
    }
    emit chosen();
}

SizeChoices::SizeChoices() {
    setObjectName("sizeChoices");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(22);
    const auto add = [&](SizeChoice choice, const char* name) {
        auto* radio = new QRadioButton;
        radio->setObjectName(name);
        m_buttons.addButton(radio, static_cast<int>(choice));
        layout->addWidget(radio);
    };
    add(SizeChoice::Keep, "keepSize");
    add(SizeChoice::Pad, "padSize");
    add(SizeChoice::Crop, "cropSize");
    layout->addStretch();
    connect(&m_buttons, &QButtonGroup::idClicked, this, &SizeChoices::chosen);
    hide();
}

void SizeChoices::showSize(std::optional<QSize> size) {
    setVisible(size.has_value());
    if (!size)
        return;
    const QSize standard(limits::standardWidth, limits::standardHeight);
    const QSize padded = size->expandedTo(standard);
    button(SizeChoice::Keep).setText(tr("Keep it %1×%2").arg(size->width()).arg(size->height()));
    button(SizeChoice::Pad)
        .setText(tr("Pad it with grass to %1×%2").arg(padded.width()).arg(padded.height()));
    button(SizeChoice::Crop).setText(tr("Crop it to 16×12, keeping the top left"));
    button(SizeChoice::Pad).setVisible(padded != *size || choice() == SizeChoice::Pad);
    button(SizeChoice::Crop).setVisible(padded != standard || choice() == SizeChoice::Crop);
}

std::optional<SizeChoice> SizeChoices::choice() const {
    const int id = m_buttons.checkedId();
    return id < 0 ? std::nullopt : std::optional(static_cast<SizeChoice>(id));
}

QAbstractButton& SizeChoices::button(SizeChoice choice) const {
    return *m_buttons.button(static_cast<int>(choice));
}

} // namespace garden
