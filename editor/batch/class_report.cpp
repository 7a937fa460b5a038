#include "editor/batch/class_report.h"

#include "editor/messages/doctor_messages.h"
#include "editor/messages/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

QString reportCell(const QString& text) {
    // One line a level, whatever is in a name.
    QString cell = text.simplified();
    // Some spreadsheets split at semicolons, and then ignore quotes that began in an earlier cell.
    for (qsizetype place = cell.size() - 1; place >= 0; --place) {
        const QStringView before = QStringView(cell).left(place).trimmed();
        if (QStringView(u"=+-@").contains(cell[place]) &&
            (before.isEmpty() || before.endsWith(';') || before.endsWith('"')))
            cell.insert(place, '\'');
    }
    if (cell.contains(',') || cell.contains('"') || cell.contains(';'))
        return '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

QString reportLine(QStringList cells) {
    for (QString& cell : cells)
        cell = reportCell(cell);
    return cells.join(',') + "\r\n";
}

QString sentencesOf(const Level& level, const Diagnosis& diagnosis, Severity severity) {
    QStringList sentences;
    for (const Finding& finding : diagnosis.findings) {
        if (finding.severity() == severity)
            sentences << describeFinding(level, finding);
    }
    return sentences.join(' ');
}

QString placedMessage(const Note& note) {
    if (note.row == 0)
        return note.message;
    return Text::tr("Line %1, column %2: %3")
        .arg(QString::number(note.row), QString::number(note.column), note.message);
}

QJsonObject findingAsJson(const Level& level, const Finding& finding) {
    QJsonArray cells;
    for (const Cell cell : finding.cells)
        cells.append(QJsonArray{cell.column, cell.row});
    return {{"code", keywordOf(finding)},
            {"severity", keywordOf(finding.severity())},
            {"message", describeFinding(level, finding)},
            {"cells", cells}};
}

QJsonObject diagnosisAsJson(const QString& file, const Level& level, const Diagnosis& diagnosis) {
    QJsonArray findings;
    for (const Finding& finding : diagnosis.findings)
        findings.append(findingAsJson(level, finding));
    QJsonObject entry{
        {"file", file},
        {"name", toQString(level.name)},
        {"verdict", keywordOf(diagnosis.verdict)},
        {"summary", describeVerdict(level, diagnosis)},
        {"difficulty", diagnosis.difficulty == 0 ? QJsonValue() : QJsonValue(diagnosis.difficulty)},
        {"findings", findings},
    };
    if (const std::optional<Route>& route = diagnosis.route)
        entry["route"] = QJsonObject{{"lead", toQString(route->lead)}, {"loop", toQString(route->loop)}};
    return entry;
}

} // namespace

QByteArray classReportCsv(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses) {
    QString text = reportLine(
        {"file", "name", "author", "verdict", "difficulty", "summary", "errors", "warnings", "notes"});
    std::size_t next = 0;
    for (const Input& input : inputs) {
        if (input.error) {
            text += reportLine({input.path,
                                {},
                                {},
                                "unreadable",
                                {},
                                Text::tr("Could not be read"),
                                placedMessage(*input.error),
                                {},
                                {}});
        }
        for (const SharedLevel& level : input.result.pack.levels) {
            const Diagnosis& diagnosis = diagnoses.at(next++);
            text += reportLine(
                {input.path, toQString(level->name), toQString(level->author), keywordOf(diagnosis.verdict),
                 diagnosis.difficulty == 0 ? QString() : QString::number(diagnosis.difficulty),
                 describeVerdict(*level, diagnosis), sentencesOf(*level, diagnosis, Severity::Error),
                 sentencesOf(*level, diagnosis, Severity::Warning),
                 sentencesOf(*level, diagnosis, Severity::Note)});
        }
    }
    return "\xEF\xBB\xBF" + text.toUtf8();
}

QByteArray classReportJson(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses) {
    QJsonArray levels;
    QJsonArray unreadable;
    for (const Input& input : inputs) {
        if (input.error)
            unreadable.append(QJsonObject{{"file", input.path}, {"message", placedMessage(*input.error)}});
        for (const SharedLevel& level : input.result.pack.levels)
            levels.append(diagnosisAsJson(input.path, *level, diagnoses.at(levels.size())));
    }
    const QJsonObject report{{"levels", levels}, {"unreadable", unreadable}};
    return QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace garden
