#include "editor/classroom/class_report.h"

#include "editor/base/json_text.h"
#include "editor/base/text.h"
#include "editor/classroom/report_parts.h"
#include "editor/doctor/doctor_messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace garden {
namespace {

QString sentencesOf(const Level& level, const Diagnosis& diagnosis, Severity severity) {
    QStringList sentences;
    for (const Finding& finding : diagnosis.findings) {
        if (finding.severity() == severity && finding.code != Finding::Code::LessonApples)
            sentences << describeFinding(level, finding);
    }
    return sentences.join(' ');
}

QString placedMessage(const Note& note, const QString& entry) {
    if (!entry.isEmpty())
        return note.located(entry);
    if (note.row == 0)
        return note.message();
    return Text::tr("Line %1, column %2: %3")
        .arg(QString::number(note.row), QString::number(note.column), note.message());
}

/// The columns from `name` to `notes`.
QStringList verdictCells(const Level& level, const Diagnosis& diagnosis) {
    return {toQString(level.name),
            toQString(level.author),
            keywordOf(diagnosis.verdict),
            diagnosis.difficulty == 0 ? QString() : QString::number(diagnosis.difficulty),
            describeVerdict(level, diagnosis),
            sentencesOf(level, diagnosis, Severity::Error),
            sentencesOf(level, diagnosis, Severity::Warning),
            sentencesOf(level, diagnosis, Severity::Note)};
}

/// The columns from `par` to `needs_planning`.
QStringList parCells(const Diagnosis* diagnosis) {
    if (diagnosis == nullptr || !diagnosis->solution)
        return {"", "", ""};
    const auto word = [](bool isSo) { return isSo ? "yes" : "no"; };
    const Par par = diagnosis->solution->par();
    return {QString::number(par.moves), word(par.isProved), word(diagnosis->needsPlanning())};
}

QJsonObject findingAsJson(const Level& level, const Finding& finding) {
    return {{"code", keywordOf(finding)},
            {"severity", keywordOf(finding.severity())},
            {"message", describeFinding(level, finding)},
            {"cells", cellsAsJson(finding.cells)}};
}

QJsonObject routeAsJson(const Route& route) {
    return {{"lead", toQString(route.lead)}, {"loop", toQString(route.loop)}};
}

QJsonValue balanceAsJson(const Balance& balance) {
    return QJsonObject{{"mirror", balance.proof ? keywordOf(*balance.proof) : QJsonValue()},
                       {"first_wins", balance.firstPercent() / 100.0}};
}

QJsonObject diagnosisAsJson(const Level& level, const Diagnosis& diagnosis,
                            const std::optional<ProvedGoal>& proved) {
    QJsonArray findings;
    for (const Finding& finding : diagnosis.findings)
        findings.append(findingAsJson(level, finding));
    QJsonObject entry{
        {"name", toQString(level.name)},
        {"verdict", keywordOf(diagnosis.verdict)},
        {"summary", describeVerdict(level, diagnosis)},
        {"difficulty", diagnosis.difficulty == 0 ? QJsonValue() : QJsonValue(diagnosis.difficulty)},
        {"findings", findings},
    };
    if (diagnosis.route)
        entry["route"] = routeAsJson(*diagnosis.route);
    if (diagnosis.secondRoute)
        entry["second_route"] = routeAsJson(*diagnosis.secondRoute);
    if (diagnosis.solution) {
        entry["solution"] = toQString(diagnosis.solution->moves);
        entry["par"] = diagnosis.par()->moves;
        entry["par_proved"] = diagnosis.par()->isProved;
        entry["needs_planning"] = diagnosis.needsPlanning();
    }
    if (level.isForTwo())
        entry["balance"] = diagnosis.balance ? balanceAsJson(*diagnosis.balance) : QJsonValue();
    if (proved) {
        entry["proved_goal"] = proved->goal;
        entry["proved_route"] = routeAsJson(proved->route);
    }
    return entry;
}

} // namespace

QByteArray classReportCsv(const ClassList& list, const std::vector<Diagnosis>& diagnoses,
                          std::optional<int> onlyLevel) {
    const bool withPar = std::ranges::any_of(
        list.handIns(), [](const HandIn& handIn) { return handIn.level && handIn.current()->isPuzzle(); });
    QStringList headings{"file",     "name",  "author", "verdict", "difficulty", "summary", "errors",
                         "warnings", "notes", "entry",  "pupil",   "copy_of",    "guesses", "comment"};
    if (withPar)
        headings << QStringList{"par", "par_proved", "needs_planning"};
    QString text = reportLine(headings);
    std::size_t next = 0;
    bool hasSaidApples = false;
    int levelIndex = 0;
    for (const HandIn& handIn : list.handIns()) {
        if (handIn.level && onlyLevel && levelIndex++ != onlyLevel)
            continue;
        const Input& input = list.inputOf(handIn);
        QStringList cells{input.path};
        if (handIn.level) {
            const Diagnosis& diagnosis = diagnoses.at(next++);
            cells << verdictCells(*handIn.current(), diagnosis);
            if (!hasSaidApples && diagnosis.has(Finding::Code::LessonApples)) {
                cells.last() += ' ' + describeApplesOffTheGrass();
                hasSaidApples = true;
            }
        } else {
            cells << QStringList{"",
                                 "",
                                 "unreadable",
                                 "",
                                 Text::tr("Could not be read"),
                                 placedMessage(input.error->labelled(list.fileOf(handIn).part), input.entry),
                                 "",
                                 ""};
        }
        if (handIn.isOutdated)
            cells.last().prepend(Text::tr("The pupil has handed in a newer one.") + ' ');
        QString original;
        if (handIn.notes.isRepeat) {
            const HandIn& twin = list.handIns()[*handIn.twin];
            original = list.titleOf(twin, list.inputOf(twin).place());
        }
        cells << QStringList{input.entry, list.pupilOf(handIn).shownName, original,
                             list.guessesOf(handIn).join(' '), list.pupilOf(handIn).notes.remarks.comment};
        if (withPar)
            cells << parCells(handIn.level ? &diagnoses.at(next - 1) : nullptr);
        text += reportLine(cells);
    }
    return reportBytes(text);
}

QByteArray classReportJson(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses,
                           const std::vector<std::optional<ProvedGoal>>& provedGoals) {
    QJsonArray levels;
    QJsonArray unreadable;
    for (const Input& input : inputs) {
        for (const Note& error : input.errors())
            unreadable.append(withSource({{"message", placedMessage(error, input.entry)}}, input));
        for (const SharedLevel& level : input.result.pack.levels) {
            const qsizetype index = levels.size();
            levels.append(
                withSource(diagnosisAsJson(*level, diagnoses.at(index), provedGoals.at(index)), input));
        }
    }
    const QJsonObject report{{"levels", levels}, {"unreadable", unreadable}};
    return QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace garden
