#include "editor/scratch/cards.h"

#include "core/game/par.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"
#include "editor/render/art.h"
#include "editor/render/svg_picture.h"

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

/// Scratch sets the text in its own font, which we cannot measure. This errs on the wide side.
double widthInEms(const QString& text) {
    double ems = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= 0x1100 || QStringView(u"MWmw@%").contains(letter))
            ems += letter.isSurrogate() ? 0.65 : 1.0;
        else
            ems += letter.isUpper() || letter.unicode() > 0xFF ? 0.72 : 0.57;
    }
    return ems;
}

int sizeToFit(const QString& text, int largest, double width) {
    return std::min(largest, static_cast<int>(width / std::max(widthInEms(text), 1.0)));
}

QString shortenedToEms(QString text, double ems) {
    // XML cannot hold control characters.
    text = text.simplified().removeIf(
        [](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xFFFE; });
    if (widthInEms(text) <= ems)
        return text;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    letters.toEnd();
    while (widthInEms(text.left(letters.position())) > ems - 1)
        letters.toPreviousBoundary();
    return text.left(letters.position()) + "…";
}

QString cardText(const QString& text, QPoint middle, int size, const QColor& color) {
    return QString(
               R"(<text x="%1" y="%2" font-family="Sans Serif" font-size="%3" fill="%4" text-anchor="middle">%5</text>)")
        .arg(QString::number(middle.x()), QString::number(middle.y()), QString::number(size), color.name(),
             text.toHtmlEscaped());
}

/// Words on the card's lowest line, with or without a button behind them.
QString cardDetail(const QString& words, bool isButton, int middle, int width) {
    const Theme& theme = costumeTheme();
    if (!isButton)
        return cardText(words, {middle, 98}, sizeToFit(words, 14, width), theme.mutedText);
    return QString(R"(<rect x="%1" y="78" width="%2" height="30" rx="15" fill="%3"/>)")
               .arg(QString::number(middle - width / 2), QString::number(width), theme.accent.name()) +
           cardText(words, {middle, 98}, sizeToFit(words, 14, width), theme.onAccent);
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
QString faceBadge(Player player, int middle) {
    const auto base64 = [](Player whose) { return QString::fromLatin1(faceCostume(whose).bytes.toBase64()); };
    static const PerPlayer<QString> faces{{base64(Player::First), base64(Player::Second)}};
    const Theme& theme = costumeTheme();
    return QString(R"(<circle cx="%1" cy="21" r="19" fill="%2" stroke="%3" stroke-width="3"/>)"
                   R"(<image x="%4" y="7" width="30" height="30" xlink:href="data:image/png;base64,%5"/>)")
        .arg(QString::number(middle), theme.panel.name(), Artwork().scenery->light.wallShade.name(),
             QString::number(middle - 15), faces[player]);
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

Costume cardCostume(const QString& name, const Card& card) {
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
                 Artwork().scenery->light.wallShade.name());
    svg += card.face ? faceBadge(*card.face, 160)
                     : faceBadge(Player::First, 138) + faceBadge(Player::Second, 182);
    svg += card.stars.isEmpty() ? cardText(title, {160, 67}, sizeToFit(title, 26, textWidth), theme.text)
                                : headlineWithStars(card);
    if (!card.secondButton.isEmpty())
        svg +=
            cardDetail(card.detail, card.isButton, 85, 144) + cardDetail(card.secondButton, true, 235, 144);
    else if (!card.detail.isEmpty())
        svg += cardDetail(card.detail, card.isButton, 160, card.isButton ? 200 : 304);
    if (card.showsKeys)
        svg += keysTab(Player::First) + keysTab(Player::Second);
    return {name, "svg", (svg + "</svg>").toUtf8(), {160, height / 2}};
}

QList<Costume> roundOverCards(std::optional<Player> winner) {
    const QString number = QString::number(numberOf(winner));
    const std::pair<QString, Card> screens[] = {
        {"round over ", {describeWinner(winner), Text::tr("Go Again (Space)"), true}},
        {"frozen ", {describeWinner(winner), Text::tr("Starting again…")}}};
    QList<Costume> cards;
    for (auto [screen, card] : screens) {
        card.face = winner;
        cards << cardCostume(screen + number, card);
        card.secondButton = Text::tr("Next Level (Enter)");
        cards << cardCostume(screen + number + " or next", card);
    }
    return cards;
}

QList<Costume> cardsForTwo(const Pack& pack) {
    QList<Costume> cards;
    const auto addWithKeys = [&](const QString& name, Card card) {
        card.showsKeys = true;
        cards << cardCostume(name, card);
    };
    addWithKeys("title for two", {packTitle(pack), Text::tr("Start (Space)"), true});
    addWithKeys("ready for two", {Text::tr("Ready?"), Text::tr("Each of you presses a key to set off.")});
    for (const Player player : bothPlayers) {
        addWithKeys("waiting for " + QString::number(numberOf(player)),
                    {.headline = Text::tr("Ready, %1?").arg(snakeName(player)),
                     .detail = Text::tr("Press one of your keys to set off."),
                     .face = player});
        cards << roundOverCards(player);
    }
    cards << roundOverCards(std::nullopt);
    addWithKeys("banner for two", {Text::tr("Next level!")});
    for (int number = 2; number <= std::min(pack.levelCount(), numberedBanners); ++number) {
        if (pack.levels[number - 1]->isForTwo())
            addWithKeys(QString("level %1 for two").arg(number), {Text::tr("Level %1!").arg(number)});
    }
    return cards;
}

QList<Costume> solvedCards(const QString& name, const QList<bool>& stars) {
    Card card{.headline = Text::tr("Solved!"),
              .detail = Text::tr("Try Again (Space)"),
              .isButton = true,
              .stars = stars};
    QList<Costume> cards{cardCostume(name, card)};
    card.secondButton = Text::tr("Next Level (Enter)");
    cards << cardCostume(name + " or next", card);
    card.secondButton = Text::tr("Finish (Enter)");
    return cards << cardCostume(name + " or finish", card);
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
    QList<Costume> cards{
        cardCostume("green flag", {packTitle(pack), Text::tr("Click the green flag.")}),
        cardCostume("title", {packTitle(pack), Text::tr("Start (Space)"), true}),
        cardCostume("ready", {Text::tr("Ready?"), Text::tr("Press an arrow key to set off.")}),
        cardCostume("paused", {Text::tr("Paused"), Text::tr("P or Space plays on.")}),
        cardCostume("finished",
                    {pack.levelCount() == 1 ? Text::tr("You won!") : Text::tr("You won every level!"),
                     Text::tr("Play Again (Space)"), true}),
    };
    for (const auto& [word, cause] : crashesAlone) {
        cards << cardCostume(QString("crashed ") + word,
                             {describeCrash(cause), Text::tr("Try Again (Space)"), true})
              << cardCostume(QString("frozen ") + word, {describeCrash(cause), Text::tr("Starting again…")});
    }
    cards << cardCostume("banner", {Text::tr("Next level!")});
    for (int number = 2; number <= std::min(pack.levelCount(), numberedBanners); ++number)
        cards << cardCostume("level " + QString::number(number), {Text::tr("Level %1!").arg(number)});
    return pack.hasLevelForTwo() ? cards + cardsForTwo(pack) : cards;
}

QList<Costume> puzzleCardCostumes() {
    QList<Costume> cards = solvedCards("solved no par", {true});
    for (int earned = 1; earned <= mostStars; ++earned)
        cards << solvedCards("solved " + QString::number(earned),
                             QList<bool>(earned, true) + QList<bool>(mostStars - earned, false));
    for (const auto& [word, cause] : crashesAlone) {
        cards << cardCostume(
            QString("crashed %1 or back").arg(word),
            {describeCrash(cause), Text::tr("Try Again (Space)"), true, Text::tr("Take Back (U)")});
    }
    return cards;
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
