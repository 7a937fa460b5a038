#include "editor/scratch/cards.h"

#include "core/game/par.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"
#include "editor/render/art.h"
#include "editor/render/svg_picture.h"
#include "editor/scratch/card_text.h"
#include "editor/scratch/story_cards.h"

#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace garden::scratch {
namespace {

/// Later levels share one banner, which keeps a huge pack small.
constexpr int numberedBanners = 99;

constexpr std::array<std::pair<const char*, CrashCause>, 3> crashesAlone{
    {{"wall", CrashCause::Wall}, {"edge", CrashCause::Edge}, {"self", CrashCause::Self}}};

struct Card {
    QString headline;
    QString detail;
    bool isButton = false;
    /// A button to the right of the detail. The Card's script for a click knows its place.
    QString secondButton;
    /// None shows both.
    std::optional<Player> face = Player::First;
    /// Tabs that say who has which keys.
    bool showsKeys = false;
    /// Beside the headline: whether each star is earned.
    QList<bool> stars;
};

/// What all of a pack's cards share.
struct CardStyle {
    explicit CardStyle(const Pack& pack) : frame(cardFrameColor(pack)) {
        for (const Player player : bothPlayers)
            faces[player] = QString::fromLatin1(faceCostume(player, pack).bytes.toBase64());
    }

    QColor frame;
    PerPlayer<QString> faces;
};

using NamedCards = QList<std::pair<QString, Card>>;

QString shortenedToEms(QString text, double ems) {
    text = withoutControlCharacters(text.simplified());
    if (widthInEms(text) <= ems)
        return text;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    letters.toEnd();
    while (widthInEms(text.left(letters.position())) > ems - 1)
        letters.toPreviousBoundary();
    return text.left(letters.position()) + "…";
}

/// Words on the card's lowest line, with or without a button behind them.
QString cardDetail(const QString& words, bool isButton, int middle, int width) {
    const Theme& theme = costumeTheme();
    if (!isButton)
        return cardText(words, {middle, 98}, sizeToFit(words, 14, width), theme.mutedText);
    return cardButton(words, {middle, 93}, width, theme.accent, theme.onAccent);
}

/// Lower than the badge, so that speech bubbles still come from the face.
QString keysTab(Player player) {
    const Theme& theme = costumeTheme();
    const bool isFirst = player == Player::First;
    const int middle = isFirst ? 74 : 246;
    const QString keys = isFirst ? Text::tr("Blue: arrows") : Text::tr("Orange: W A S D");
    return QString(
               R"(<rect x="%1" y="13" width="124" height="26" rx="13" fill="%2" stroke="%3" stroke-width="4"/>)")
               .arg(QString::number(middle - 62), theme.panel.name(), theme.skins[player].body.name()) +
           cardText(keys, {middle, 31}, sizeToFit(keys, 13, 126), theme.text);
}

/// A face at the top, from which the card's speech bubbles come.
QString faceBadge(Player player, int middle, const CardStyle& style) {
    const Theme& theme = costumeTheme();
    return QString(R"(<circle cx="%1" cy="21" r="19" fill="%2" stroke="%3" stroke-width="3"/>)"
                   R"(<image x="%4" y="7" width="30" height="30" xlink:href="data:image/png;base64,%5"/>)")
        .arg(QString::number(middle), theme.panel.name(), style.frame.name(), QString::number(middle - 15),
             style.faces[player]);
}

/// The headline on the left, and the stars on the right.
QString headlineWithStars(const Card& card) {
    constexpr int starSize = 36;
    const QString stars = svgPaths({320, 120}, [&](QPainter& painter) {
        painter.translate(235, 56);
        painter.scale(starSize, starSize);
        painter.translate(static_cast<double>(1 - card.stars.size()) / 2, 0);
        for (const bool isEarned : card.stars) {
            art::drawStar(painter, isEarned);
            painter.translate(1, 0);
        }
    });
    return cardText(card.headline, {88, 67}, sizeToFit(card.headline, 26, 156), costumeTheme().text) + stars;
}

/// card-place.txt knows the sizes.
Costume cardCostume(const QString& name, const Card& card, const CardStyle& style) {
    constexpr double textWidth = 292;
    constexpr double smallestHeadline = 15;
    const Theme& theme = costumeTheme();
    const int height = card.detail.isEmpty() ? 90 : 120;
    const QString title = shortenedToEms(card.headline, textWidth / smallestHeadline);
    QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
            R"(width="320" height="%1" viewBox="0 0 320 %1">)"
            R"(<rect x="2" y="22" width="316" height="%2" rx="14" fill="%3" stroke="%4" stroke-width="3"/>)")
            .arg(QString::number(height), QString::number(height - 24), theme.panel.name(),
                 style.frame.name());
    svg += card.face ? faceBadge(*card.face, 160, style)
                     : faceBadge(Player::First, 138, style) + faceBadge(Player::Second, 182, style);
    svg += card.stars.isEmpty() ? cardText(title, {160, 67}, sizeToFit(title, 26, textWidth), theme.text)
                                : headlineWithStars(card);
    if (!card.secondButton.isEmpty())
        svg +=
            cardDetail(card.detail, card.isButton, 85, 144) + cardDetail(card.secondButton, true, 235, 144);
    else if (!card.detail.isEmpty())
        svg += cardDetail(card.detail, card.isButton, 160, card.isButton ? 200 : 304);
    if (card.showsKeys)
        svg += keysTab(Player::First) + keysTab(Player::Second);
    return {name, "svg", (svg + "</svg>").toUtf8(), {160, 60}};
}

NamedCards roundOverCards(std::optional<Player> winner, bool hasEnding) {
    const QString number = QString::number(numberOf(winner));
    const std::pair<QString, Card> screens[] = {
        {"round over ", {describeWinner(winner), Text::tr("Go Again (Space)"), true}},
        {"frozen ", {describeWinner(winner), Text::tr("Starting again…")}}};
    NamedCards cards;
    for (auto [screen, card] : screens) {
        card.face = winner;
        cards.emplaceBack(screen + number, card);
        card.secondButton = Text::tr("Next Level (Enter)");
        cards.emplaceBack(screen + number + " or next", card);
        card.secondButton = Text::tr("Finish (Enter)");
        if (hasEnding)
            cards.emplaceBack(screen + number + " or finish", card);
    }
    return cards;
}

NamedCards cardsForTwo(const Pack& pack) {
    const bool hasEnding = storyPageCount(pack.ending) > 0;
    NamedCards cards;
    const auto addWithKeys = [&](const QString& name, Card card) {
        card.showsKeys = true;
        cards.emplaceBack(name, card);
    };
    addWithKeys("title for two", {packTitle(pack), Text::tr("Start (Space)"), true});
    addWithKeys("ready for two", {Text::tr("Ready?"), Text::tr("Each of you presses a key to set off.")});
    for (const Player player : bothPlayers) {
        addWithKeys("waiting for " + QString::number(numberOf(player)),
                    {.headline = Text::tr("Ready, %1?").arg(snakeName(player)),
                     .detail = Text::tr("Press one of your keys to set off."),
                     .face = player});
        cards << roundOverCards(player, hasEnding);
    }
    cards << roundOverCards(std::nullopt, hasEnding);
    addWithKeys("banner for two", {Text::tr("Next level!")});
    for (int number = 2; number <= std::min(pack.levelCount(), numberedBanners); ++number) {
        if (pack.levels[number - 1]->isForTwo())
            addWithKeys(QString("level %1 for two").arg(number), {Text::tr("Level %1!").arg(number)});
    }
    return cards;
}

NamedCards solvedCards(const QString& name, const QList<bool>& stars) {
    Card card{.headline = Text::tr("Solved!"),
              .detail = Text::tr("Try Again (Space)"),
              .isButton = true,
              .stars = stars};
    NamedCards cards{{name, card}};
    card.secondButton = Text::tr("Next Level (Enter)");
    cards.emplaceBack(name + " or next", card);
    card.secondButton = Text::tr("Finish (Enter)");
    cards.emplaceBack(name + " or finish", card);
    return cards;
}

/// For a solved puzzle, and for a crash that can be taken back.
NamedCards cardsForPuzzles() {
    NamedCards cards = solvedCards("solved no par", {true});
    for (int earned = 1; earned <= mostStars; ++earned)
        cards << solvedCards("solved " + QString::number(earned),
                             QList<bool>(earned, true) + QList<bool>(mostStars - earned, false));
    for (const auto& [word, cause] : crashesAlone) {
        cards.emplaceBack(
            QString("crashed %1 or back").arg(word),
            Card{describeCrash(cause), Text::tr("Try Again (Space)"), true, Text::tr("Take Back (U)")});
    }
    return cards;
}

NamedCards cardsOfEveryGame(const Pack& pack) {
    NamedCards cards{
        {"green flag", {packTitle(pack), Text::tr("Click the green flag.")}},
        {"title", {packTitle(pack), Text::tr("Start (Space)"), true}},
        {"ready", {Text::tr("Ready?"), Text::tr("Press an arrow key to set off.")}},
        {"paused", {Text::tr("Paused"), Text::tr("P or Space plays on.")}},
        {"finished",
         {pack.levelCount() == 1 ? Text::tr("You won!") : Text::tr("You won every level!"),
          Text::tr("Play Again (Space)"), true}},
    };
    for (const auto& [word, cause] : crashesAlone) {
        cards.emplaceBack(QString("crashed ") + word,
                          Card{describeCrash(cause), Text::tr("Try Again (Space)"), true});
        cards.emplaceBack(QString("frozen ") + word, Card{describeCrash(cause), Text::tr("Starting again…")});
    }
    cards.emplaceBack("banner", Card{Text::tr("Next level!")});
    for (int number = 2; number <= std::min(pack.levelCount(), numberedBanners); ++number)
        cards.emplaceBack("level " + QString::number(number), Card{Text::tr("Level %1!").arg(number)});
    return cards;
}

/// `picture` is the data of a path about the button's middle, which is turned by `degrees`.
QString barButton(int left, int width, const QString& picture, int degrees = 0) {
    const Theme& theme = costumeTheme();
    return QString(R"(<rect x="%1" y="4" width="%2" height="29" rx="8" fill="%3"/>)"
                   R"svg(<path d="%4" transform="translate(%5 18.5) rotate(%6)" fill="none" stroke="%7" )svg"
                   R"(stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>)")
        .arg(QString::number(left), QString::number(width), theme.accent.name(), picture,
             QString::number(left + 15), QString::number(degrees), theme.onAccent.name());
}

} // namespace

QList<Costume> cardCostumes(const Pack& pack) {
    NamedCards cards = cardsOfEveryGame(pack);
    if (pack.hasLevelForTwo())
        cards << cardsForTwo(pack);
    if (pack.hasPuzzleOrSteering())
        cards << cardsForPuzzles();
    const CardStyle style(pack);
    QList<Costume> costumes;
    for (const auto& [name, card] : cards)
        costumes << cardCostume(name, card, style);
    return costumes + storyCostumes(pack);
}

Costume barCostume() {
    const Theme& theme = costumeTheme();
    const QString waits = Text::tr("The snake moves only when you steer.");
    const QString takesBack = Text::tr("The U key takes a move back.");
    const int size = std::min(sizeToFit(waits, 13, 300), sizeToFit(takesBack, 13, 300));
    QString svg =
        QString(R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="36" viewBox="0 0 480 36">)"
                R"(<rect width="480" height="36" fill="%1"/>)")
            .arg(theme.panel.name());
    svg +=
        cardText(waits, {145, 15}, size, theme.text) + cardText(takesBack, {145, 30}, size, theme.mutedText);
    svg += barButton(291, 49, "M-3 -8L-7 -4L-3 0M-7 -4H2A5 5 0 0 1 2 6H-3") +
           cardText("U", {326, 24}, 15, theme.onAccent);
    int left = 346;
    for (const int degrees : {-90, 0, 180, 90}) {
        svg += barButton(left, 30, "M0 7V-7M-6 -1L0 -7L6 -1", degrees);
        left += 34;
    }
    return {"bar", "svg", (svg + "</svg>").toUtf8(), {240, 18}};
}

QStringList roundSayings() {
    QStringList items;
    const auto addReason = [&](const QString& name, const QString& sentence) {
        items << name << sentence + '\n';
    };
    for (const Player player : bothPlayers) {
        const QString number = ' ' + QString::number(numberOf(player));
        for (const CrashCause cause :
             {CrashCause::Wall, CrashCause::Edge, CrashCause::Self, CrashCause::Other})
            addReason(keywords::spell(keywords::crashCauses, cause) + number, describeCrash(player, cause));
        addReason("goal" + number, Text::tr("%1 reached the goal first.").arg(snakeName(player)));
    }
    // Both have this cause or neither has, and it is said once.
    addReason("head-on 1", describeCrash(Player::First, CrashCause::HeadOn));
    addReason("longer", Text::tr("The longer snake wins."));
    addReason("full", Text::tr("The garden is full."));
    return items << "rounds" << describeRoundsWon({{1, 2}});
}

} // namespace garden::scratch
