#include "editor/classroom/pupils/register_reader.h"

#include "core/model/limits.h"
#include "editor/base/archive.h"
#include "editor/base/language.h"
#include "editor/classroom/pupils/class_register.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/office/office_reader.h"
#include "editor/importing/text/decoding.h"

#include <QRegularExpression>

namespace garden {
namespace {

using RegisterRows = QList<QStringList>;

FileError tooManyNames() {
    return FileError(Text::later("A register has at most 5,000 names."));
}

RegisterRows rowsOfText(const QString& text, QChar separator) {
    RegisterRows rows{{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        QString& cell = rows.last().last();
        if (text[at] == '"' && isQuoted && QStringView(text).mid(at + 1).startsWith('"'))
            cell += text[++at];
        else if (text[at] == '"' &&
                 (isQuoted || (QStringView(cell).trimmed().isEmpty() && text.indexOf('"', at + 1) > 0)))
            isQuoted = !isQuoted;
        else if (text[at] == separator && !isQuoted)
            rows.last().emplaceBack();
        else if (text[at] == '\n' && !isQuoted)
            rows << QStringList{QString()};
        else
            cell += text[at];
    }
    return rows;
}

/// The columns that hold the first name and the surname. A whole name is a first name with no surname.
struct NameColumns {
    qsizetype first = -1;
    qsizetype last = -1;
};

/// By the headings of any of our languages. No `first` if the row has none.
NameColumns columnsUnder(const QStringList& headings) {
    static const std::array<QSet<QString>, 3> known = [] {
        std::array<QSet<QString>, 3> keys;
        for (const Language language : allLanguages) {
            const InLanguage asInTheFile(language);
            //: These three are never shown. Each lists what a school's spreadsheet may call that column.
            const std::array lists{Text::tr("first name|given name|forename"),
                                   Text::tr("surname|last name|family name"),
                                   Text::tr("name|full name|pupil|student|pupil name|student name")};
            for (std::size_t kind = 0; kind < keys.size(); ++kind) {
                for (const QString& heading : lists[kind].split('|'))
                    keys[kind] << wordsOfName(heading).join("") << wordsOfName(heading).join("") + 's';
            }
        }
        return keys;
    }();
    const auto columnOf = [&](std::size_t kind, qsizetype taken) -> qsizetype {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            if (column != taken && known[kind].contains(wordsOfName(headings[column]).join("")))
                return column;
        }
        return -1;
    };
    // Beside a first name, "Name" is the surname, and beside a surname it is the first name.
    NameColumns columns{columnOf(0, -1)};
    columns.last = columnOf(1, columns.first);
    if (columns.first < 0)
        columns.first = columnOf(2, columns.last);
    else if (columns.last < 0)
        columns.last = columnOf(2, columns.first);
    return columns.first < 0 ? NameColumns{columns.last} : columns;
}

/// The one that is on most lines. In "Quill, Ada" a person has typed the comma, and it parts no columns
/// unless their headings stand above them.
QChar separatorOf(const QString& text) {
    static const QRegularExpression packedComma(R"(,\S|,$|,[^\n]*,)", QRegularExpression::MultilineOption);
    const QStringList lines = text.split('\n');
    const QChar commonest =
        std::ranges::max(QStringView(u"\t;,"), {}, [&](QChar mark) { return lines.filter(mark).size(); });
    const bool isTyped =
        commonest == ',' && !text.contains(packedComma) && columnsUnder(lines[0].split(',')).first < 0;
    return isTyped ? '\t' : commonest;
}

/// Those in which most cells have letters, and no digits and no @.
NameColumns columnsByContent(const RegisterRows& rows) {
    static const QRegularExpression name(R"(^(\d+[.)] *)?[^\d@]*\p{L}[^\d@]*$)");
    QList<qsizetype> balances;
    QList<qsizetype> withLetters;
    for (const QStringList& row : rows) {
        balances.resize(std::max(balances.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (!row[column].isEmpty())
                balances[column] += row[column].contains(name) ? 1 : -1;
            if (std::ranges::any_of(row[column], [](QChar letter) { return letter.isLetter(); }) &&
                !withLetters.contains(column))
                withLetters << column;
        }
    }
    QList<qsizetype> columns = withLetters;
    // A column with only one or two values in a whole class is a form or a group.
    const auto isGroup = [&](qsizetype column) {
        constexpr qsizetype smallClass = 6;
        QSet<QString> values;
        for (const QStringList& row : rows)
            values << row.value(column);
        values.remove({});
        return balances[column] >= smallClass && values.size() <= 2;
    };
    if (columns.size() > 1)
        columns.removeIf([&](qsizetype column) { return balances[column] <= 0 || isGroup(column); });
    std::ranges::sort(columns);
    if (columns.size() > 2) {
        throw FileError(
            Text::later("There are %n columns of words, and no heading says which hold the names.", nullptr,
                        static_cast<int>(columns.size()))
                .then(Text::later("Keep one column of names, or two with the first name first.")));
    }
    return {columns.value(0, -1), columns.value(1, -1)};
}

QString nameInRow(const QStringList& row, NameColumns columns) {
    static const QRegularExpression numbering(R"(^(\d+[.)]|[-*•]) *)");
    static const QRegularExpression chinese(R"(^\p{Han}+$)");
    QString first = row.value(columns.first).remove(numbering);
    QString last = row.value(columns.last);
    if (last.isEmpty() && first.count(',') == 1) {
        last = first.section(',', 0, 0).trimmed();
        first = first.section(',', 1).trimmed();
    }
    return QString(first + last).contains(chinese) ? QString(last + first)
                                                   : QString(first + ' ' + last).trimmed();
}

RegisterNames namesInRows(RegisterRows rows) {
    constexpr qsizetype mostRowsAboveHeadings = 5;
    constexpr qsizetype mostNotes = 5;
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = cell.simplified();
    }
    RegisterNames result;
    NameColumns columns;
    qsizetype start = 0;
    while (columns.first < 0 && start < std::min(rows.size(), mostRowsAboveHeadings + 1))
        columns = columnsUnder(rows[start++]);
    if (columns.first < 0) {
        start = 0;
        columns = columnsByContent(rows);
        if (columns.last >= 0)
            result.notes << Note{
                Text::later("There are no headings, so the first column was read as the first names.")};
    }
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const int line = static_cast<int>(index) + 1;
        const QString name = index < start ? QString() : nameInRow(rows[index], columns);
        if (characterCount(name) > limits::nameLength)
            throw FileError(
                Text::later("The name on line %1 is longer than the limit of 200 characters.").arg(line));
        if (std::ranges::any_of(name, [](QChar letter) { return letter.isLetter(); }))
            result.names << name;
        else if (index + 1 != start && !rows[index].join("").isEmpty())
            addNoteUpTo(mostNotes, result.notes,
                        {Text::later("Line %1 has no name, and was left out.").arg(line)});
    }
    if (result.names.size() > mostLinesInRegister)
        throw tooManyNames();
    if (result.names.isEmpty())
        throw FileError(
            Text::later("There are no names in it.").then(Text::later("Put one name on each line.")));
    return result;
}

} // namespace

RegisterNames readRegisterText(const QString& text) {
    const QString plain = withPlainLineEnds(text);
    if (plain.count('\n') > 4 * mostLinesInRegister || plain.size() > 4 * limits::mebibyte)
        throw tooManyNames();
    RegisterRows rows = rowsOfText(plain, separatorOf(plain));
    if (plain.startsWith("sep="))
        rows.first().clear();
    return namesInRows(std::move(rows));
}

RegisterNames readRegisterFile(const QByteArray& bytes) {
    if (looksLikeZip(bytes)) {
        Archive archive(bytes);
        const QList<RegisterRows> tables = tablesOfOfficeFile(archive);
        if (tables.value(0).size() > 4 * mostLinesInRegister)
            throw tooManyNames();
        RegisterNames result = namesInRows(tables.value(0));
        if (tables.size() > 1)
            result.notes << Note{Text::later("Only the first sheet was read.")};
        return result;
    }
    DecodedText decoded;
    try {
        decoded = decodeText(bytes);
    } catch (const FileError&) {
        // That message speaks of levels.
        throw FileError(
            Text::later("This kind of file cannot be read as a register.")
                .then(Text::later("Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.")));
    }
    if (!decoded.isUnicode) {
        const QString before = withPlainLineEnds(decoded.text.section(QChar::ReplacementCharacter, 0, 0));
        throw FileError(
            Text::later("Line %1 has a letter that cannot be read, since the file is not in UTF-8.")
                .arg(before.count('\n') + 1)
                .then(Text::later("Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.")));
    }
    return readRegisterText(decoded.text);
}

QString withLastWordFirst(const QString& name) {
    const QString plain = name.simplified();
    return QString(plain.section(' ', -1) + ' ' + plain.left(plain.lastIndexOf(' ') + 1)).trimmed();
}

} // namespace garden
