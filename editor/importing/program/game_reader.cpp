#include "editor/importing/program/game_reader.h"

#include "editor/base/text.h"
#include "editor/importing/program/parser.h"
#include "editor/importing/program/plain_data.h"
#include "editor/importing/program/row_list.h"
#include "editor/importing/program/statements.h"
#include "editor/importing/text/decoding.h"
#include "editor/importing/text/grid_check.h"
#include "editor/packs/pack_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace garden {
namespace {

using program::Value;

bool isGameKey(const Value& value, QStringView key) {
    return value.kind == Value::Kind::Member && program::targetOf(value).name == key;
}

/// A puzzle's par is no part of its level: the Doctor finds it again.
QJsonValue withoutPars(const QJsonValue& levels) {
    QJsonArray list = levels.toArray();
    for (QJsonValueRef level : list) {
        if (QJsonObject keys = level.toObject(); keys.contains("par") || keys.contains("best_found")) {
            keys.remove("par");
            keys.remove("best_found");
            level = keys;
        }
    }
    return levels.isArray() ? list : levels;
}

/// Python joins the texts that follow one another in brackets, as the lines of a story do.
std::optional<QString> captionTextOf(const Value& value) {
    const bool isInLines =
        value.kind == Value::Kind::List && value.opensWith(u'(') && value.flaw == Value::Flaw::None;
    QString text;
    for (const Value& part : isInLines ? std::span(value.parts) : std::span(&value, 1)) {
        const bool isSound = part.flaw == Value::Flaw::None || part.flaw == Value::Flaw::CommaMissing;
        if (part.kind != Value::Kind::Text || !isSound || (isInLines && part.hasComma))
            return std::nullopt;
        text += part.text;
    }
    return text;
}

/// Takes LEVELS, and the title, story and pictures around them, from the statements of a game.
class GameConstants {
public:
    explicit GameConstants(const QString& text) : m_text(text) {}

    void take(const Value& statement) {
        if (const std::optional<program::ListChange> change = program::listChangeIn(statement))
            noteChange(change->target, statement);
        else if (statement.kind == Value::Kind::Assignment)
            takeAssignment(statement);
        else if (statement.kind == Value::Kind::List || statement.kind == Value::Kind::Computed)
            std::ranges::for_each(statement.parts, [this](const Value& part) { take(part); });
    }

    std::optional<ReadResult> read() {
        if (!m_pack.contains("levels"))
            return std::nullopt;
        if (m_faultyRows) {
            m_faultyRows->text = m_text;
            m_faultyRows->annotations = m_annotations;
            throw NeedsDecision(m_faultyRows->problem, *m_faultyRows);
        }
        ReadResult result = readPackFile(QJsonDocument(m_pack).toJson(QJsonDocument::Compact));
        result.notes << m_notes;
        result.isPackFile = false;
        return result;
    }

private:
    void takeAssignment(const Value& statement) {
        const program::Target target = program::targetOf(statement);
        const bool hasLevels = m_pack.contains("levels");
        if (QStringList{"TITLE", "AUTHOR", "OPENING", "ENDING"}.contains(target.spelling)) {
            takeCaption(target.spelling, statement);
        } else if (target.spelling == "PICTURES") {
            takePictures(statement);
        } else if (target.spelling != "LEVELS") {
            noteChange(target, statement);
        } else if (hasLevels) {
            throw FileError(
                Text::later("LEVELS is set a second time here.").then(Text::later("Keep just one.")),
                statement.place.line, statement.place.column);
        } else if (statement.holds([](const Value& part) {
                       return isGameKey(part, u"rules") || isGameKey(part, u"start");
                   })) {
            m_pack["levels"] = withoutPars(plainDataOf(statement.right()));
            checkRows(statement.right());
        }
    }

    /// The levels matter more than their title, so one that cannot be read is only a note.
    void takeCaption(const QString& name, const Value& statement) {
        if (m_pack.contains(name.toLower()))
            return;
        const std::optional<QString> text = captionTextOf(statement.right());
        m_pack[name.toLower()] = text.value_or(QString());
        if (!text)
            addLoss(Text::later("%1 is not plain text in quotes, so it is left out.").arg(verbatim(name)),
                    statement);
    }

    /// The same goes for the pictures.
    void takePictures(const Value& statement) {
        try {
            const QJsonValue pictures = plainDataOf(statement.right());
            QList<Note> repeatedLater;
            readPicturesAndStory({{"pictures", pictures}}, repeatedLater);
            m_pack["pictures"] = pictures;
        } catch (const FileError&) {
            addLoss(
                Text::later(
                    "PICTURES has been changed and cannot be read, so the pack's own pictures are left out."),
                statement);
        }
    }

    void noteChange(const program::Target& target, const Value& statement) {
        const bool isLevels = target.spelling.section('[', 0, 0).section('.', 0, 0) == "LEVELS";
        if (!isLevels || m_hasChange)
            return;
        m_hasChange = true;
        addLoss(
            Text::later("This code changes the levels while the game runs. Only the list itself was read."),
            statement);
    }

    void addLoss(const LaterText& message, const Value& statement) {
        m_notes << Note{message, statement.place.line, statement.place.column}.asLoss();
    }

    /// The pack's reader would refuse a row of the wrong length too, but without its line.
    void checkRows(const Value& levels) {
        int number = 0;
        for (const Value& level : levels.parts) {
            ++number;
            const auto rows =
                std::ranges::find_if(level.parts, [](const Value& part) { return isGameKey(part, u"rows"); });
            if (rows == level.parts.end() || isEven(rows->right()) || m_annotations.faults.size() > 1000)
                continue;
            program::RowList list;
            for (const Value& row : rows->right().parts)
                list.add(row);
            CheckedGrid checked = checkGrid(list.found(), {.anySize = true});
            m_annotations.add(
                {.rowNumbers = checked.annotations.rowNumbers, .faults = checked.annotations.faults});
            if (m_faultyRows || !checked.fault)
                continue;
            m_faultyRows = std::move(checked.fault);
            m_faultyRows->problem.message =
                Text::later("Level %1: %2").arg(number).arg(m_faultyRows->problem.message);
        }
    }

    static bool isEven(const Value& rows) {
        return std::ranges::all_of(
            rows.parts, [&](const Value& row) { return row.text.size() == rows.parts[0].text.size(); });
    }

    const QString& m_text;
    QJsonObject m_pack{{"format", packFileTag}, {"version", packFileVersion}};
    QList<Note> m_notes;
    bool m_hasChange = false;
    std::optional<Draft> m_faultyRows;
    TextAnnotations m_annotations;
};

} // namespace

std::optional<ReadResult> readExportedGame(const QString& text) {
    // Pupils' own games have a LEVELS too, but not our rules.
    if (!text.contains("speedup_ms") || !text.contains("LEVELS"))
        return std::nullopt;
    const QString lines = withPlainLineEnds(text);
    GameConstants constants(lines);
    program::Parser parser(lines);
    while (const std::optional<Value> statement = parser.nextStatement())
        constants.take(*statement);
    return constants.read();
}

} // namespace garden
