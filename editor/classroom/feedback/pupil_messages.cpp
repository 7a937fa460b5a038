#include "editor/classroom/feedback/pupil_messages.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/fix_messages.h"

namespace garden {
namespace {

std::vector<Cell> firstPortalPair(const Grid& grid) {
    for (const Tile portal : portalTiles) {
        if (std::vector<Cell> pair = grid.cellsOf(portal); !pair.empty())
            return pair;
    }
    return {};
}

/// Those round the edge came with the garden.
std::size_t innerWallCount(const Grid& grid) {
    return std::ranges::count_if(grid.cellsOf(Tile::Wall), [&](Cell cell) {
        return cell.column > 1 && cell.row > 1 && cell.column < grid.width() && cell.row < grid.height();
    });
}

QString praiseFairLevel(const Level& level, const Diagnosis& diagnosis) {
    if (const auto sudden = std::ranges::find(diagnosis.findings, Finding::Code::SuddenStart, &Finding::code);
        sudden != diagnosis.findings.end()) {
        return Text::tr("Your garden can always be won, but the snake at %1 has little room ahead, so "
                        "players must turn at once.")
            .arg(describeCell(sudden->cells.front()));
    }
    if (diagnosis.has(Finding::Code::UnevenStarts))
        return Text::tr(
            "Both snakes can get round your garden, but one of them seems to have the better start.");
    if (level.isForTwo())
        return Text::tr(
            "Well done: both snakes can get round your garden, and neither has a much better start.");
    if (const std::vector<Cell> pair = firstPortalPair(level.grid); !pair.empty()) {
        return Text::
            tr("Well done: your garden can always be won, and its portals make a short cut from %1 to %2.")
                .arg(describeCell(pair.front()), describeCell(pair.back()));
    }
    const std::size_t walls = innerWallCount(level.grid);
    return walls < 2 ? Text::tr("Well done: your open garden can always be won, wherever the food lands.")
                     : Text::tr("Well done: wherever the food lands among your %n walls, the snake can eat "
                                "it and get away.",
                                nullptr, static_cast<int>(walls));
}

QString praiseSolvedPuzzle(const Diagnosis& diagnosis) {
    const Par par = diagnosis.solution->par();
    if (const auto sudden = std::ranges::find(diagnosis.findings, Finding::Code::SuddenStart, &Finding::code);
        sudden != diagnosis.findings.end()) {
        return Text::tr(
                   "Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so "
                   "players must turn at once.",
                   nullptr, par.moves)
            .arg(describeCell(sudden->cells.front()));
    }
    QString praise =
        par.isProved
            ? Text::tr("Well done: your puzzle can be solved, and its par is %n moves.", nullptr, par.moves)
            : Text::tr(
                  "Well done: your puzzle can be solved, and the best that the computer found is %n moves.",
                  nullptr, par.moves);
    if (!diagnosis.needsPlanning())
        return praise;
    return praise + ' ' + Text::tr("It needs planning too: a player who just rushes ahead gets stuck.");
}

QString unsolvedPuzzleToPupil(const Level& level, const Finding& finding) {
    if (finding.code != Finding::Code::UneatableApple)
        return Text::tr(
            "You have made a real brain-teaser: even the computer could not tell whether it can be solved.");
    const Cell cell = finding.cells.front();
    const int number = appleNumberAt(level, cell);
    if (number == 1)
        return Text::tr("You have hidden number 1 so well that the snake can never get to it at %1.")
            .arg(describeCell(cell));
    return Text::
        tr("Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.")
            .arg(QString::number(number - 1), QString::number(number), describeCell(cell));
}

QString appleMovesToPupil(const Fix& fix) {
    constexpr std::size_t mostSpeltOut = 3;
    if (fix.apples.size() > mostSpeltOut)
        return Text::tr("Move the numbers to where the yellow frames show them.");
    QStringList sentences;
    for (const auto& [index, cell] : fix.apples)
        sentences << Text::tr("Move number %1 to %2.").arg(QString::number(index + 1), describeCell(cell));
    return sentences.join(' ');
}

/// For one that the Doctor has no fix for.
QString puzzleAdviceToPupil(const Level& level, const Diagnosis& diagnosis) {
    if (level.isForTwo())
        return Text::tr("Keep just one snake.");
    if (diagnosis.verdict == Verdict::Unknown)
        return Text::tr(
            "Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.");
    return Text::tr("Take away some walls, so that the snake has room to get from each number to the next.");
}

QString nextPuzzleStepToPupil(const Level& level, const Diagnosis& diagnosis) {
    if (diagnosis.needsPlanning())
        return Text::tr("Give it to a friend. Can they earn all three stars?");
    if (level.goal() < 3)
        return Text::tr("Add more numbers, so that the snake grows and gets in its own way.");
    return Text::tr("Move a number so that the quickest way to it leads into a trap. Can you still win?");
}

QString problemToPupil(Problem::Code code) {
    switch (code) {
    case Problem::Code::LonePortal:
        return Text::tr("Your garden is almost ready to play: the portal at %1 just needs a partner.");
    case Problem::Code::TooManyPortals:
        return Text::tr("Your garden is almost ready to play: the portal at %1 has too many partners, and "
                        "the snake would not know where to come out.");
    case Problem::Code::StartOffBoard:
    case Problem::Code::StartBlocked:
    case Problem::Code::StartsOverlap:
        return Text::tr("Your garden is almost ready to play: the snake just needs room to start at %1.");
    case Problem::Code::NoFreeGrass:
        return Text::tr("You have been busy building: now the snake at %1 needs some grass for its food.");
    case Problem::Code::AppleNotOnGrass:
    case Problem::Code::ApplesShareCell:
    case Problem::Code::AppleUnderStart:
        return Text::tr("Your puzzle is almost ready to play: the food at %1 just needs grass of its own.");
    case Problem::Code::PuzzleForTwo:
        return Text::tr(
            "Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.");
    case Problem::Code::FirstAppleNotFree:
        return Text::tr(
            "Your garden is almost ready to play: the first food at %1 just needs grass to lie on.");
    }
    return {};
}

QString tileChangeToPupil(const Fix& fix) {
    const int count = static_cast<int>(fix.cells.size());
    const auto oneOrMany = [&](const QString& one, const QString& many) {
        return count == 1 ? one.arg(describeCell(fix.cells.front())) : many;
    };
    if (isPortal(fix.tile))
        return Text::tr("Put a second portal on the grass, such as at %1.")
            .arg(describeCell(fix.cells.front()));
    if (fix.tile == Tile::Wall)
        return oneOrMany(Text::tr("Put a wall at %1."),
                         Text::tr("Put walls in the %n yellow frames.", nullptr, count));
    if (fix.tile == Tile::Gravel) {
        return oneOrMany(
            Text::tr("Type a colon at %1. That is gravel, where no food lands."),
            Text::tr("Type colons in the %n yellow frames. They are gravel, where no food lands.", nullptr,
                     count));
    }
    if (fix.kind == Fix::Kind::RemovePortals)
        return oneOrMany(Text::tr("Take away the portal at %1."),
                         Text::tr("Take away the %n portals in yellow frames.", nullptr, count));
    return oneOrMany(Text::tr("Take away the wall at %1."),
                     Text::tr("Take away the %n walls in yellow frames.", nullptr, count));
}

} // namespace

QString describeVerdictToPupil(const Level& level, const Diagnosis& diagnosis) {
    if (diagnosis.verdict == Verdict::Fair)
        return diagnosis.solution ? praiseSolvedPuzzle(diagnosis) : praiseFairLevel(level, diagnosis);
    const Finding finding =
        diagnosis.findings.empty() ? Finding{Finding::Code::Undecided} : diagnosis.findings.front();
    const QString place = finding.cells.empty() ? QString() : describeCell(finding.cells.front());
    if (finding.code == Finding::Code::Broken)
        return problemToPupil(finding.problem).arg(place);
    if (level.isPuzzle())
        return unsolvedPuzzleToPupil(level, finding);
    if (finding.code == Finding::Code::Unreachable)
        return Text::tr("You have built a hiding place so good that the snake cannot get in: food on the "
                        "stripes at %1 could never be eaten.")
            .arg(place);
    if (finding.code == Finding::Code::DeadEnd)
        return Text::tr("You have made a clever trap: if food lands on the stripes at %1, the snake can go "
                        "in but cannot get out.")
            .arg(place);
    if (finding.code == Finding::Code::TooTight)
        return Text::tr("You have made a snug corner at %1: once the snake has grown, it has no room to turn "
                        "round on the stripes.")
            .arg(place);
    if (finding.isDoubt() && finding.lack == Finding::Lack::Nothing && !place.isEmpty())
        return Text::tr("You have made a real puzzle: even the computer found no safe way past %1.")
            .arg(place);
    return Text::tr(
        "You have made a real puzzle: even the computer found no safe way round it for a long snake.");
}

QString suggestFixToPupil(const Level& level, const Diagnosis& diagnosis, const std::optional<Fix>& fix) {
    if (!fix && level.isPuzzle() && diagnosis.verdict != Verdict::Fair)
        return puzzleAdviceToPupil(level, diagnosis);
    if (!fix) {
        return diagnosis.verdict == Verdict::Fair
                   ? Text::tr("Give the snake more grass in front of its start.")
                   : Text::tr("Give the snake a wide loop of grass to go round.");
    }
    QStringList sentences;
    if (!fix->cells.empty())
        sentences << tileChangeToPupil(*fix);
    if (!fix->apples.empty())
        sentences << appleMovesToPupil(*fix);
    if (fix->kind == Fix::Kind::ShortenSnake)
        sentences << Text::tr("Start with a snake of length %1.")
                         .arg((fix->start ? fix->start : fix->secondStart)->length);
    else if (fix->isForTwo && (fix->start || fix->secondStart))
        sentences << describeNewStartsOfTwo(*fix);
    else if (fix->start)
        sentences << Text::tr("Start the snake at %1, heading %2.")
                         .arg(describeCell(fix->start->head), describeHeading(fix->start->heading));
    if (fix->kind == Fix::Kind::LowerGoal)
        sentences
            << Text::tr("Set the goal to %1, so that the snake stays short enough.").arg(fix->rules->goal);
    if (fix->kind == Fix::Kind::MoveFirstApple)
        sentences << Text::tr("Put the first food at %1.").arg(describeCell(fix->rules->firstApple.cell));
    return sentences.join(' ');
}

QString suggestNextStepToPupil(const Level& level, const Diagnosis& diagnosis) {
    constexpr std::size_t fewWalls = 6;
    if (level.isPuzzle())
        return nextPuzzleStepToPupil(level, diagnosis);
    if (!firstPortalPair(level.grid).empty())
        return Text::tr("Build a room that the snake can reach only through a portal. Can it get out again?");
    if (innerWallCount(level.grid) < fewWalls)
        return Text::tr("Draw the first letter of your name in walls. Can the snake still get everywhere?");
    return Text::tr("Add a pair of portals. Can a friend still win?");
}

QString describeLevelTextToPupil() {
    return Text::tr("Save your level again and hand in the new file. As plain text, it is 12 rows of 16 "
                    "letters: a dot for grass, # for a wall, and O for a portal.");
}

} // namespace garden
