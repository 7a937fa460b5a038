#include "editor/classroom/markbook.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/spreadsheet.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/marking/mark_words.h"

#include <QRegularExpression>

namespace garden {
namespace {

/// "7" and "7,5" can be added up. "007", "7/10" and "B+" stay as they were typed.
Spreadsheet::Cell cellOfMark(const QString& mark) {
    static const QRegularExpression number(R"(^(0|[1-9][0-9]{0,5})([.,][0-9]{1,2})?$)");
    if (mark.trimmed().contains(number))
        return QString(mark).replace(',', '.').toDouble();
    return mark;
}

QList<Spreadsheet::Cell> rowOfPupil(const ClassCollection& collection, const Pupil& pupil) {
    const ClassList& list = collection.list();
    double levels = 0;
    double fair = 0;
    QStringList findings;
    QStringList files;
    for (const int index : pupil.handIns) {
        const HandIn& handIn = list.handIns()[index];
        if (handIn.canFold)
            continue;
        files << list.inputOf(handIn).name;
        if (handIn.game && (!handIn.level || handIn.notes.isHandedOut))
            continue;
        if (!handIn.level) {
            findings << Text::tr("Could not be read");
        } else if (handIn.notes.isHandedOut) {
            findings << Text::tr("As you handed it out");
        } else {
            // A mark is for what the pupil made, and not for the teacher's fix.
            const Diagnosis& diagnosis = collection.diagnosisOf(*handIn.level);
            ++levels;
            fair += diagnosis.verdict == Verdict::Fair ? 1 : 0;
            findings << describeVerdict(**handIn.level, diagnosis);
        }
    }
    files.removeDuplicates();
    if (pupil.handIns.empty())
        findings << describeNoWork(pupil);
    return {nameOrQuestion(pupil), cellOfMark(pupil.notes.remarks.mark), levels,          fair,
            findings.join('\n'),   pupil.notes.remarks.comment,          files.join('\n')};
}

bool isOwnPuzzle(const HandIn& handIn) {
    return handIn.level && (*handIn.level)->isPuzzle() && !handIn.canFold && !handIn.notes.isHandedOut;
}

/// The par and the need for planning, with a line for each of the pupil's puzzles that can be won.
QList<Spreadsheet::Cell> cellsOfPuzzles(const ClassCollection& collection, const Pupil& pupil) {
    std::optional<Par> par;
    QStringList pars;
    QStringList planning;
    for (const int index : pupil.handIns) {
        const HandIn& handIn = collection.list().handIns()[index];
        if (!isOwnPuzzle(handIn))
            continue;
        if (const Diagnosis& diagnosis = collection.diagnosisOf(*handIn.level); diagnosis.solution) {
            par = diagnosis.par();
            pars << describePar(*par);
            planning << (diagnosis.needsPlanning() ? Text::tr("Yes") : Text::tr("No"));
        }
    }
    // One par is a number, so that the class can be sorted by it.
    if (pars.size() == 1 && par->isProved)
        return {static_cast<double>(par->moves), planning.first()};
    return {pars.join('\n'), planning.join('\n')};
}

QList<Spreadsheet::Column> columnsOfGames() {
    QList<Spreadsheet::Column> columns{{Text::tr("Step reached"), 11, true},
                                       {Text::tr("What happens in the game"), 48}};
    for (const marking::Check check : marking::allChecks)
        columns << Spreadsheet::Column{QString::number(stepOf(check)) + ' ' + titleOf(check), 14, true};
    return columns;
}

QList<Spreadsheet::Cell> cellsOfGame(const ClassList& list, const Pupil& pupil) {
    QList<Spreadsheet::Cell> cells(columnsOfGames().size());
    const std::vector<int> games = countingGamesOf(list, pupil);
    if (games.size() > 1)
        cells[1] = Text::tr("Several games were handed in. Choose the one that counts.");
    if (games.size() != 1)
        return cells;
    const HandIn& handIn = list.handIns()[games.front()];
    cells[1] = hintFor(*handIn.game, handIn.notes.overrules);
    if (!handIn.isMarked())
        return cells;
    const marking::Results results = handIn.results();
    if (results.step())
        cells[0] = static_cast<double>(*results.step());
    for (const marking::Check check : marking::allChecks)
        cells[2 + static_cast<int>(check)] =
            results.isAsked(check) ? labelOf(results.of(check)) : Text::tr("Not needed");
    return cells;
}

} // namespace

QByteArray markbookOf(const ClassCollection& collection) {
    Spreadsheet sheet{.name = Text::tr("Markbook"),
                      .columns = {{Text::tr("Pupil"), 24},
                                  {Text::tr("Mark", "what a teacher gives for work"), 11, true},
                                  {Text::tr("Own levels"), 11, true},
                                  {Text::tr("Fair levels"), 11, true},
                                  {Text::tr("What the Doctor found"), 36},
                                  {Text::tr("Comment"), 48},
                                  {Text::tr("Files"), 48}}};
    std::vector<const Pupil*> pupils;
    for (const Pupil& pupil : collection.list().pupils())
        pupils.push_back(&pupil);
    // The register's lines come first, so that the marks can be pasted beside it.
    std::stable_partition(pupils.begin(), pupils.end(), [](const Pupil* pupil) { return pupil->line >= 0; });
    // The games' columns come after the name and the mark.
    constexpr int first = 2;
    const bool withGames = hasGames(collection.list());
    if (withGames)
        sheet.columns = sheet.columns.first(first) + columnsOfGames() + sheet.columns.mid(first);
    const bool withPuzzles = std::ranges::any_of(collection.list().handIns(), isOwnPuzzle);
    if (withPuzzles) {
        sheet.columns << Spreadsheet::Column{Text::tr("Par"), 16, true}
                      << Spreadsheet::Column{Text::tr("Needs planning"), 14, true};
    }
    for (const Pupil* pupil : pupils) {
        QList<Spreadsheet::Cell> row = rowOfPupil(collection, *pupil);
        if (withPuzzles)
            row << cellsOfPuzzles(collection, *pupil);
        sheet.rows << (withGames ? row.first(first) + cellsOfGame(collection.list(), *pupil) + row.mid(first)
                                 : row);
    }
    return xlsxBytes(sheet);
}

} // namespace garden
