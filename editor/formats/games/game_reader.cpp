#include "editor/formats/games/game_reader.h"

#include "editor/formats/games/literal_parser.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/messages/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace garden {
namespace {

/// `NAME =` at the start of a line. Our strings never span lines, so a level's name cannot pose as one.
QRegularExpression gameConstantPattern(const QString& name) {
    return QRegularExpression(R"(^[ \t]{0,40}(?:(?:const|let|var) +)?)" + name +
                                  R"((?: ?:[^=\n]{1,80})? *=(?!=))",
                              QRegularExpression::MultilineOption);
}

QJsonValue gameConstantValue(const QString& text, const QRegularExpressionMatch& assignment) {
    LiteralParser parser(text, assignment.capturedEnd());
    QJsonValue value = parser.readValue();
    parser.expectEnd();
    return value;
}

/// The levels matter more than their title, so one that cannot be read is only a note.
QString gameCaption(const QString& text, const QString& name, QList<Note>& notes) {
    const QRegularExpressionMatch assignment = gameConstantPattern(name).match(text);
    try {
        if (!assignment.hasMatch())
            return {};
        if (const QJsonValue value = gameConstantValue(text, assignment); value.isString())
            return value.toString();
    } catch (const FileError&) {
        // The note below covers it.
    }
    notes << noteAtOffset(Text::tr("%1 is not plain text in quotes, so it is left out.").arg(name), text,
                          assignment.capturedStart())
                 .asLoss();
    return {};
}

void noteCodeThatChangesLevels(const QString& text, QList<Note>& notes) {
    static const QRegularExpression change(
        R"(^[ \t]{0,40}(?:del +LEVELS|LEVELS(?:\[[^\]\n]{1,40}\]|\.\w{1,40}){0,8})"
        R"((?: *[-+*]?=(?!=)|(?<=append|extend|insert|pop|push|remove|reverse|sort|splice|shift)\()))",
        QRegularExpression::MultilineOption);
    const qsizetype listStart = gameConstantPattern("LEVELS").match(text).capturedEnd();
    if (const QRegularExpressionMatch match = change.match(text, listStart); match.hasMatch()) {
        notes << noteAtOffset(
                     Text::tr(
                         "This code changes the levels while the game runs. Only the list itself was read."),
                     text, match.capturedStart())
                     .asLoss();
    }
}

} // namespace

std::optional<ReadResult> readExportedGame(const QString& text) {
    // Pupils' own games have a LEVELS too, but not our rules.
    if (!text.contains("speedup_ms"))
        return std::nullopt;
    QRegularExpressionMatchIterator assignments = gameConstantPattern("LEVELS").globalMatch(text);
    if (!assignments.hasNext())
        return std::nullopt;
    const QJsonValue levels = gameConstantValue(text, assignments.next());
    if (assignments.hasNext()) {
        const Note second = noteAtOffset(Text::tr("LEVELS is set a second time here. Keep just one."), text,
                                         assignments.next().capturedStart());
        throw FileError(second.message, second.row, second.column);
    }

    QList<Note> notes;
    noteCodeThatChangesLevels(text, notes);
    const QJsonObject pack{{"format", packFileTag},
                           {"version", packFileVersion},
                           {"title", gameCaption(text, "TITLE", notes)},
                           {"author", gameCaption(text, "AUTHOR", notes)},
                           {"levels", levels}};
    ReadResult result = readPackFile(QJsonDocument(pack).toJson(QJsonDocument::Compact));
    result.notes << notes;
    result.isPackFile = false;
    return result;
}

} // namespace garden
