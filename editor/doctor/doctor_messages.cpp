#include "editor/doctor/doctor_messages.h"

#include "core/doctor/advice.h"
#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"

namespace garden {
namespace {

QString describeLessonPortals(const std::vector<Cell>& portals) {
    const auto numbers = [](Cell cell) { return QString("(%1, %2)").arg(cell.column).arg(cell.row); };
    // A portal that is already at one of the lesson's cells keeps its numbers.
    const bool swapped = portals[0] == lessonPortals[1] || portals[1] == lessonPortals[0];
    QStringList cells;
    for (int end = 0; end < 2; ++end) {
        const Cell portal = portals[swapped ? 1 - end : end];
        if (portal != lessonPortals[end])
            cells << numbers(lessonPortals[end]) << numbers(portal);
    }
    const QString change =
        cells.size() > 2
            ? Text::tr("In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.")
                  .arg(cells[0], cells[1], cells[2], cells[3])
            : Text::tr("In its portal blocks, change the column and row from %1 to %2.")
                  .arg(cells.value(0), cells.value(1));
    return Text::tr("Your pupils' own game would send these portals to the wrong place, unless it comes from "
                    "the lesson kit.") +
           ' ' + change;
}

QString describeLessonApples(Tile tile, const QString& place) {
    if (isPortal(tile)) {
        return Text::
            tr("Your pupils' own game can drop an apple off the grass here, such as on the portal %1 at %2.")
                .arg(QChar(letterOf(tile)), place);
    }
    return (tile == Tile::Wall ? Text::tr("Your pupils' own game can drop an apple off the grass here, such "
                                          "as on the wall at %1.")
                               : Text::tr("Your pupils' own game can drop an apple off the grass here, such "
                                          "as on the gravel at %1."))
        .arg(place);
}

QString describeDoubt(const Level& level, const Finding& finding) {
    const QString place = describeCell(finding.cells.front());
    if (finding.code == Finding::Code::Unreachable && finding.player)
        return Text::tr("Food can land at %1, where %2 can never get to.")
            .arg(place, snakeName(*finding.player));
    if (finding.code == Finding::Code::Unreachable)
        return Text::tr("Food can land at %1, where the snake can never get to.").arg(place);
    if (finding.code == Finding::Code::DeadEnd)
        return Text::tr("Food can land in the dead end at %1.").arg(place);
    if (finding.code == Finding::Code::TooTight) {
        return Text::
            tr("Food can land in the pocket at %1, which is too small for the grown snake to turn round in.")
                .arg(place);
    }
    if (level.isPuzzle())
        return Text::tr("The search gave up near %1. A shorter snake or less food may settle it.").arg(place);
    if (finding.lack == Finding::Lack::Nothing)
        return Text::tr("No safe way past %1 was found, so food there may be a trap.").arg(place);
    const Level alone = aloneIn(level, finding.player.value_or(Player::First));
    if (longestSnake(alone) - alone.start.length < judgedGoal(level) - 1) {
        return Text::tr("The garden is full before a score of %1, and no safe way to fill it was found.")
            .arg(judgedGoal(level));
    }
    return Text::tr("No safe way round the garden was found for a snake that grows to %n cells.", nullptr,
                    longestSnake(alone));
}

QString describeUneatableApple(const Level& level, Cell apple) {
    const int number = appleNumberAt(level, apple);
    if (number == 1)
        return Text::tr("The snake can never get to number 1 at %1.").arg(describeCell(apple));
    return Text::tr("However it eats number %1, the snake cannot get to number %2 at %3.")
        .arg(QString::number(number - 1), QString::number(number), describeCell(apple));
}

QString describeSuddenStart(const Level& level, const Finding& finding) {
    if (!level.isForTwo())
        return Text::tr("With no key pressed, the snake at %1 crashes within a second.")
            .arg(describeCell(finding.cells.front()));
    return finding.player
               ? Text::tr("With no key pressed, %1 crashes within a second.").arg(snakeName(*finding.player))
               : Text::tr("With no key pressed, both snakes crash within a second.");
}

/// No proof covers an opponent, so the words for two claim no more than each snake can do alone.
QString verdictHeadline(Verdict verdict, bool isForTwo) {
    switch (verdict) {
    case Verdict::Broken: return Text::tr("Cannot be played yet");
    case Verdict::Fair:
        return isForTwo ? Text::tr("Alone, each snake can always win") : Text::tr("Can always be won");
    case Verdict::Unfair:
        return isForTwo ? Text::tr("Even alone, a snake cannot always win")
                        : Text::tr("Cannot always be won");
    case Verdict::Unknown:
        return isForTwo ? Text::tr("Not sure each snake alone can always win")
                        : Text::tr("Not sure it can always be won");
    }
    return {};
}

QString puzzleHeadline(const Diagnosis& diagnosis) {
    if (const std::optional<Par> par = diagnosis.par()) {
        return par->isProved ? Text::tr("Can be won in %n moves", nullptr, par->moves)
                             : Text::tr("Can be won in %n moves or fewer", nullptr, par->moves);
    }
    if (diagnosis.verdict == Verdict::Fair)
        return Text::tr("Can be won");
    return diagnosis.verdict == Verdict::Unfair ? Text::tr("Cannot be won")
                                                : Text::tr("Not sure it can be won");
}

} // namespace

QString describeVerdict(const Level& level, const Diagnosis& diagnosis) {
    if (level.isPuzzle() && diagnosis.verdict != Verdict::Broken)
        return puzzleHeadline(diagnosis);
    QString headline = verdictHeadline(diagnosis.verdict, level.isForTwo());
    if (level.rules.goal != 0 || diagnosis.verdict == Verdict::Broken)
        return headline;
    return Text::tr("%1 (judged up to a score of %2)").arg(headline).arg(endlessGoal);
}

QString verdictLabel(const Diagnosis& diagnosis) {
    switch (diagnosis.verdict) {
    case Verdict::Broken: return Text::tr("Broken");
    case Verdict::Fair:
        return diagnosis.has(Finding::Code::UnevenStarts) ? Text::tr("Uneven") : Text::tr("Fair");
    case Verdict::Unfair: return Text::tr("Unfair");
    case Verdict::Unknown: return Text::tr("Unsure");
    }
    return {};
}

QString describeFinding(const Level& level, const Finding& finding) {
    using Code = Finding::Code;
    const QString place = finding.cells.empty() ? QString() : describeCell(finding.cells.front());
    const QString heading = describeHeading(finding.heading);
    switch (finding.code) {
    case Code::Broken:
        return describeProblem(level,
                               {finding.problem, finding.cells, finding.player.value_or(Player::First)});
    case Code::UneatableApple: return describeUneatableApple(level, finding.cells.front());
    case Code::Unreachable:
    case Code::DeadEnd:
    case Code::TooTight:
    case Code::Undecided:
        if (finding.lack != Finding::Lack::AnyLoop)
            return describeDoubt(level, finding);
        return Text::tr("There is no loop, so the snake can never turn back. %1")
            .arg(describeDoubt(level, finding));
    case Code::PortalIntoWall:
        return (level.grid.at(finding.cells.back()) == Tile::Wall
                    ? Text::tr("Going %1 into the portal at %2 comes out on a wall.")
                    : Text::tr("Going %1 into the portal at %2 comes out over the edge."))
            .arg(heading, place);
    case Code::SuddenStart: return describeSuddenStart(level, finding);
    case Code::UnevenStarts:
        return Text::tr(
                   "The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.")
            .arg(snakeName(*finding.player), QString::number(finding.percent));
    case Code::OneWayEdge:
        return Text::tr("The edge at %1 looks open, but going %2 there hits a wall on the other side.")
            .arg(place, heading);
    case Code::LessonPortals: return describeLessonPortals(finding.cells);
    case Code::LessonApples: return describeLessonApples(level.grid.at(finding.cells.front()), place);
    case Code::LessonFormat:
        if (!finding.cells.empty()) {
            return Text::tr("Your pupils' own game knows only portal O, not the portal %1 at %2.")
                .arg(QChar(letterOf(level.grid.at(finding.cells.front()))), place);
        }
        return Text::tr("Your pupils' own game knows only boards of 16 × 12, and this one is %1 × %2.")
            .arg(level.grid.width())
            .arg(level.grid.height());
    }
    return {};
}

std::vector<std::vector<Finding>> groupedByCause(const std::vector<Finding>& findings) {
    std::vector<std::vector<Finding>> groups;
    for (const Finding& finding : findings) {
        if (groups.empty() || groups.back().front().code != finding.code ||
            finding.code == Finding::Code::Broken)
            groups.emplace_back();
        groups.back().push_back(finding);
    }
    return groups;
}

QString describeCause(const Level& level, const std::vector<Finding>& findings) {
    const QString first = describeFinding(level, findings.front());
    return findings.size() == 1
               ? first
               : first + ' ' +
                     Text::tr("(And %n more like it.)", nullptr, static_cast<int>(findings.size() - 1));
}

QString describeProvedGoal(int goal) {
    return Text::tr("Can always be won up to a score of %1.").arg(goal);
}

QString difficultyLabel(int difficulty) {
    return QStringList{Text::tr("Gentle"), Text::tr("Easy"), Text::tr("Tricky"), Text::tr("Hard"),
                       Text::tr("Fiendish")}
        .value(difficulty - 1);
}

QString describeDifficulty(const Diagnosis& diagnosis) {
    if (diagnosis.difficulty == 0)
        return {};
    return Text::tr("Difficulty %1 of 5 (%2), estimated from a simulated beginner.")
        .arg(QString::number(diagnosis.difficulty), difficultyLabel(diagnosis.difficulty));
}

QString describePlanning(const Diagnosis& diagnosis) {
    if (!diagnosis.needsPlanning())
        return {};
    return Text::tr("It needs planning: a player who just takes a quickest way each time can get stuck after "
                    "number %1.")
        .arg(diagnosis.stranding->eaten);
}

QString describeBalance(const Balance& balance) {
    switch (balance.proof.value_or(Mirror::None)) {
    case Mirror::Both: return Text::tr("The starts are proved even: a half turn of the garden swaps them.");
    case Mirror::LeftRight:
        return Text::tr("The starts are proved even: a flip from left to right swaps them.");
    case Mirror::TopBottom:
        return Text::tr("The starts are proved even: a flip from top to bottom swaps them.");
    case Mirror::None: break;
    }
    return Text::tr("The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.")
        .arg(balance.firstPercent());
}

QString describeApplesOffTheGrass() {
    return Text::tr(
        "In every level with walls, portals or gravel inside, your pupils' own game can drop an apple "
        "off the grass, unless it comes from the lesson kit.");
}

QString rollAgainAdvice() {
    return Text::tr("In Scratch, these blocks roll again until the apple is on grass:");
}

QString rollAgainBlocks(const Level& level) {
    // Short blocks, which stay legible in a narrow column.
    return QString("set [tile v] to []\n"
                   "repeat until <(tile) = [.]>\n"
                   "set [apple x v] to (pick random (1) to (%1))\n"
                   "set [apple y v] to (pick random (1) to (%2))\n"
                   "set [row v] to (item (apple y) of [level v])\n"
                   "set [tile v] to (letter (apple x) of (row))\n"
                   "end")
        .arg(level.grid.width())
        .arg(level.grid.height());
}

QString keywordOf(Verdict verdict) {
    constexpr std::array words{"broken", "fair", "unfair", "unknown"};
    return words[static_cast<int>(verdict)];
}

QString keywordOf(const Finding& finding) {
    constexpr std::array problems{"lone-portal",          "too-many-portals",   "start-off-board",
                                  "start-blocked",        "starts-overlap",     "no-free-grass",
                                  "first-apple-not-free", "apple-not-on-grass", "apples-share-cell",
                                  "apple-under-start",    "puzzle-for-two"};
    constexpr std::array words{"uneatable-apple", "unreachable",      "dead-end",      "too-tight",
                               "undecided",       "portal-into-wall", "sudden-start",  "uneven-starts",
                               "one-way-edge",    "lesson-portals",   "lesson-apples", "lesson-format"};
    if (finding.code == Finding::Code::Broken)
        return problems[static_cast<int>(finding.problem)];
    return words[static_cast<int>(finding.code) - 1];
}

QString keywordOf(Mirror flip) {
    constexpr std::array words{"none", "left-right", "top-bottom", "half-turn"};
    return words[static_cast<int>(flip)];
}

QString keywordOf(Severity severity) {
    constexpr std::array words{"error", "warning", "note"};
    return words[static_cast<int>(severity)];
}

} // namespace garden
