#include "editor/doctor/fix_messages.h"

#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"

namespace garden {
namespace {

QString wallsTakenAway(const Fix& fix) {
    return Text::tr("Takes away %n walls.", nullptr, static_cast<int>(fix.cells.size()));
}

QString applesMoved(const Fix& fix) {
    QStringList numbers;
    for (const auto& apple : fix.apples)
        numbers << QString::number(apple.first + 1);
    if (numbers.size() > 1)
        return Text::tr("Puts numbers %1 in new places.").arg(numbers.join(", "));
    const auto& [index, cell] = *fix.apples.begin();
    //: %1 is the number on a puzzle's apple or mouse.
    return Text::tr("Puts number %1 at %2.").arg(QString::number(index + 1), describeCell(cell));
}

QString mainCost(const Fix& fix) {
    const int count = static_cast<int>(fix.cells.size());
    switch (fix.kind) {
    case Fix::Kind::Doors: return wallsTakenAway(fix);
    case Fix::Kind::Walls: return Text::tr("Adds %n walls.", nullptr, count);
    case Fix::Kind::Gravel: return Text::tr("Covers %n cells of grass.", nullptr, count);
    case Fix::Kind::MoveStart:
    case Fix::Kind::EvenStarts:
        if (fix.isForTwo)
            return describeNewStartsOfTwo(fix);
        return Text::tr("Starts at %1, heading %2.")
            .arg(describeCell(fix.start->head), describeHeading(fix.start->heading));
    case Fix::Kind::MoveApples: return applesMoved(fix);
    case Fix::Kind::LowerGoal: return count == 0 ? Text::tr("Changes no tiles.") : wallsTakenAway(fix);
    case Fix::Kind::ShortenSnake:
        return Text::tr("Makes it %n cells long.", nullptr,
                        (fix.start ? fix.start : fix.secondStart)->length);
    case Fix::Kind::PlacePartner: return Text::tr("Puts it at %1.").arg(describeCell(fix.cells.front()));
    case Fix::Kind::RemovePortals:
        return count == 1 ? Text::tr("Takes away the one at %1.").arg(describeCell(fix.cells.front()))
                          : Text::tr("Takes away %n portals.", nullptr, count);
    case Fix::Kind::MoveFirstApple:
        return Text::tr("Puts it at %1.").arg(describeCell(fix.rules->firstApple.cell));
    }
    return {};
}

bool alsoMovesStart(const Fix& fix) {
    return (fix.start || fix.secondStart) && (!fix.cells.empty() || !fix.apples.empty());
}

QString reasonFor(const Level& level, const Dismissal& dismissal) {
    switch (dismissal.reason) {
    case Dismissal::Reason::NotProved:
        return dismissal.kind == Fix::Kind::Doors ? Text::tr("No way was found for this goal.")
                                                  : Text::tr("It would not be enough.");
    case Dismissal::Reason::CoversTooMuch:
        return Text::tr("It would cover %1 of the %n cells of grass.", nullptr,
                        static_cast<int>(level.grid.cellsOf(Tile::Grass).size()))
            .arg(dismissal.cells);
    case Dismissal::Reason::LessGrassThanGoal:
        return Text::tr("It would leave room for a score of only %1 out of %2.")
            .arg(dismissal.freeGrass)
            .arg(judgedGoal(level));
    }
    return {};
}

QString adviceOnGoal(const Fix& lower) {
    if (lower.cells.empty())
        return Text::tr("You could lower the goal to %1: then it can always be won.").arg(lower.rules->goal);
    return Text::tr("You could open a way and lower the goal to %1: then it can always be won.")
        .arg(lower.rules->goal);
}

} // namespace

QString fixLabel(const Fix& fix) {
    switch (fix.kind) {
    case Fix::Kind::Doors: return fix.isMirrored ? Text::tr("Open a Way, Mirrored") : Text::tr("Open a Way");
    case Fix::Kind::Walls:
        return fix.isMirrored ? Text::tr("Fill with Wall, Mirrored") : Text::tr("Fill with Wall");
    case Fix::Kind::Gravel: return Text::tr("Lay Gravel");
    case Fix::Kind::MoveStart:
        if (!fix.isForTwo)
            return Text::tr("Move the Start");
        if (fix.start && fix.secondStart)
            return Text::tr("Move Both");
        return fix.start ? Text::tr("Move Blue") : Text::tr("Move Orange");
    case Fix::Kind::EvenStarts: return Text::tr("Make It Even");
    case Fix::Kind::MoveApples: return Text::tr("Move the Food");
    case Fix::Kind::LowerGoal:
        return (fix.cells.empty() ? Text::tr("Set Goal to %1") : Text::tr("Open a Way, Goal %1"))
            .arg(fix.rules->goal);
    case Fix::Kind::ShortenSnake: return Text::tr("Shorten the Snake");
    case Fix::Kind::PlacePartner: return Text::tr("Place Its Partner");
    case Fix::Kind::RemovePortals:
        return fix.cells.size() == 1 ? Text::tr("Remove the Portal") : Text::tr("Remove the Portals");
    case Fix::Kind::MoveFirstApple: return Text::tr("Move the Food");
    }
    return {};
}

QString fixCost(const Fix& fix) {
    // Both places would not fit beside the button, and its preview shows them.
    if (fix.kind == Fix::Kind::MoveStart && fix.start && fix.secondStart)
        return Text::tr("Gives both snakes room.");
    QStringList sentences{mainCost(fix)};
    if (alsoMovesStart(fix))
        sentences << Text::tr("Moves the start.");
    if (fix.kind == Fix::Kind::Gravel)
        sentences << Text::tr("Your pupils' own game ignores it.");
    return sentences.join(' ');
}

QString describeCure(const Fix& fix) {
    QStringList sentences{Text::tr("%1: %2").arg(fixLabel(fix), mainCost(fix))};
    if (alsoMovesStart(fix) && fix.isForTwo) {
        sentences << describeNewStartsOfTwo(fix);
    } else if (alsoMovesStart(fix)) {
        sentences << Text::tr("Moves the start to %1, heading %2.")
                         .arg(describeCell(fix.start->head), describeHeading(fix.start->heading));
    }
    if (fix.kind == Fix::Kind::Gravel)
        sentences << Text::tr("Your pupils' own game must roll again until an apple is on grass.");
    return sentences.join(' ');
}

QString describeNewStartsOfTwo(const Fix& fix) {
    QStringList sentences;
    for (const Player player : bothPlayers) {
        if (const std::optional<Start>& start = fix.startOf(player))
            sentences << Text::tr("%1 would start at %2, heading %3.")
                             .arg(snakeName(player), describeCell(start->head),
                                  describeHeading(start->heading));
    }
    if (fix.changesSecondLength)
        sentences << Text::tr("It would be as long as Blue.");
    return sentences.join(' ');
}

QString describeChangedCells(const Fix& fix) {
    QStringList places;
    for (const Cell cell : fix.cells)
        places << QString("(%1, %2)").arg(cell.column).arg(cell.row);
    return places.isEmpty() ? QString()
                            : Text::tr("The cells, as column and row: %1.").arg(places.join(", "));
}

QString dismissalLabel(const Level& level, const Dismissal& dismissal) {
    return Text::tr("%1: %2").arg(fixLabel({.kind = dismissal.kind}), reasonFor(level, dismissal));
}

QString describeLackOfCure(const Level& level, const Diagnosis& diagnosis, const Prescription& prescription,
                           std::optional<Fix::Kind> wanted) {
    if (diagnosis.verdict == Verdict::Broken)
        return describeProblems(level);
    if (diagnosis.verdict == Verdict::Fair && !diagnosis.has(Finding::Code::SuddenStart))
        return Text::tr(
            "The starts look uneven, and no even place was found for Orange. Try a mirrored garden.");
    if (diagnosis.verdict == Verdict::Fair)
        return Text::tr(
            "The snake crashes within a second, and no better start was found. Try a slower speed.");
    if (const Fix* other = prescription.best(); other != nullptr && level.isPuzzle())
        return Text::tr("%1 would make it fair.").arg(fixLabel(*other));
    if (level.isPuzzle())
        return Text::tr(
            "No nearby cell for the food was found that gives a win. Try less food, or more room.");
    const auto dismissal = std::ranges::find(prescription.dismissals, wanted, &Dismissal::kind);
    const QString why =
        dismissal != prescription.dismissals.end()
            ? dismissalLabel(level, *dismissal)
            : Text::tr("No doors, walls or gravel were found that make it fair and leave enough grass.");
    if (const Fix* other = prescription.best())
        return why + ' ' +
               //: %1 is the name of another fix's button.
               Text::tr("%1 would make it fair.").arg(fixLabel(*other));
    return why + ' ' +
           (prescription.lowerGoal ? adviceOnGoal(*prescription.lowerGoal)
                                   : Text::tr("You could give the snake a wide loop of grass to go round."));
}

} // namespace garden
