#include "editor/importing/office/spelled_document.h"

#include "editor/base/text.h"
#include "editor/base/xml_walk.h"
#include "editor/importing/office/office_package.h"
#include "editor/importing/text/decoding.h"

#include <QRegularExpression>

#include <cmath>

namespace garden {
namespace {

constexpr qsizetype mostSharedStrings = 2'000'000;
constexpr qint64 lastSheetColumn = 16'384;

FileError damagedSheet() {
    return FileError(
        Text::later("The spreadsheet is damaged: a cell is out of place or its text is missing."));
}

/// Excel writes a line end as _x000D_, and a typed _x000D_ as _x005F_x000D_.
QString withoutExcelEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return withPlainLineEnds(plain + text.sliced(done)).remove(QChar::Null);
}

/// Google Sheets writes 1 as 1.0.
QString numberAsShown(const QString& stored, SpelledDocument& document) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    constexpr double leastRounded = 1e15;
    if (!isNumber || std::trunc(number) != number || std::abs(number) > 1e18)
        return stored;
    if (number >= leastRounded) {
        document.addNote(
            {Text::later("A row was typed as one long number, and a spreadsheet keeps only 15 digits of a "
                         "number. Check the last column.")});
    }
    return stored.contains(u'.') || stored.contains(u'E') ? QString::number(number, 'f', 0) : stored;
}

/// What the cells of every sheet refer to by number.
struct WorkbookTables {
    QStringList strings;
    QList<bool> isStyleColoured;
};

QList<bool> colouredStylesIn(const QByteArray& xml) {
    QList<bool> isFillColoured;
    QList<bool> styles;
    XmlWalk{[&](QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"fill")
            isFillColoured << false;
        else if (name == u"patternFill" && !isFillColoured.isEmpty())
            isFillColoured.last() = attributeOf(attributes, u"patternType") == "solid";
        else if (name == u"xf")
            styles << isFillColoured.value(attributeOf(attributes, u"fillId").toInt());
        return name != u"cellStyleXfs";
    }}.run(xml);
    return styles;
}

QStringList sharedStringsIn(const QByteArray& xml) {
    QStringList strings;
    bool isInText = false;
    const auto onStart = [&](QStringView name, const QXmlStreamAttributes&) {
        if (name == u"si")
            strings.emplaceBack();
        if (strings.size() > mostSharedStrings)
            throw FileError(Text::later("The spreadsheet has more than the limit of 2,000,000 texts."));
        isInText = name == u"t" && !strings.isEmpty();
        // Reading aids for Japanese.
        return name != u"rPh";
    };
    XmlWalk{onStart, [&](QStringView) { isInText = false; },
            [&](QStringView text) {
                if (isInText)
                    strings.last() += text;
            }}
        .run(xml);
    return strings;
}

/// 28 for "AB7"; 0 if there are no letters.
qint64 sheetColumnOf(const QString& reference) {
    qint64 column = 0;
    for (const QChar letter : reference) {
        if (letter < u'A' || letter > u'Z' || column > lastSheetColumn)
            break;
        column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column;
}

QString textOfCell(const QString& content, const QString& type, const WorkbookTables& tables,
                   SpelledDocument& document) {
    if (type.isEmpty() || type == "n")
        return numberAsShown(content, document);
    if (type != "s")
        return withoutExcelEscapes(content);
    bool isNumber = false;
    const qsizetype index = content.toUInt(&isNumber);
    if (!isNumber || index >= tables.strings.size())
        throw damagedSheet();
    return withoutExcelEscapes(tables.strings[index]);
}

void spellSheet(const QByteArray& xml, const WorkbookTables& tables, SpelledDocument& document) {
    qint64 row = 0;
    qint64 column = 0;
    QString type;
    bool isInText = false;
    QString content;
    // Empty rows and cells are left out of the file, so each says where it is.
    const auto skippedBefore = [](qint64 stated, qint64& last) {
        if (stated != 0 && stated <= last)
            throw damagedSheet();
        const qint64 skipped = stated == 0 ? 0 : stated - last - 1;
        last += skipped + 1;
        return skipped;
    };
    const auto onStart = [&](QStringView name, const QXmlStreamAttributes& attributes) {
        isInText = name == u"v" || name == u"t";
        if (name == u"row") {
            document.closeRow(skippedBefore(attributeOf(attributes, u"r").toInt(), row));
            column = 0;
        } else if (name == u"c") {
            document.closeCell(skippedBefore(sheetColumnOf(attributeOf(attributes, u"r")), column));
            type = attributeOf(attributes, u"t");
            if (tables.isStyleColoured.value(attributeOf(attributes, u"s").toInt()))
                document.colourCell();
            content.clear();
        } else if (name == u"mergeCell") {
            document.noteMergedCells();
        }
        return name != u"rPh" && name != u"drawing" && name != u"extLst";
    };
    const auto onEnd = [&](QStringView name) {
        isInText = false;
        if (name == u"c") {
            if (!content.isEmpty())
                document.addText(textOfCell(std::exchange(content, {}), type, tables, document));
            document.closeCell();
        } else if (name == u"row") {
            document.closeRow();
        }
    };
    document.openTable(true);
    XmlWalk{onStart, onEnd,
            [&](QStringView text) {
                if (isInText)
                    content += text;
            }}
        .run(xml);
    document.closeTable();
}

} // namespace

void spellWorkbook(Archive& archive, const QString& part, SpelledDocument& document) {
    Relationships parts(archive, part);
    const auto partOfType = [&](const QString& type) {
        const QString usual = "xl/" + type + ".xml";
        const QString name = parts.ofType(type).isEmpty() ? usual : parts.ofType(type);
        return archive.names().contains(name, Qt::CaseInsensitive) ? officePart(archive, name) : "<none/>";
    };
    const WorkbookTables tables{sharedStringsIn(partOfType("sharedStrings")),
                                colouredStylesIn(partOfType("styles"))};
    XmlWalk{[&](QStringView name, const QXmlStreamAttributes& attributes) {
        if (name != u"sheet")
            return true;
        const QString title = attributeOf(attributes, u"name");
        if (attributeOf(attributes, u"state").endsWith("hidden", Qt::CaseInsensitive)) {
            document.noteHiddenSheet(title);
            return true;
        }
        const QString sheet = parts.take(attributes);
        document.addTitle(title);
        spellSheet(officePart(archive, sheet), tables, document);
        // Its text boxes.
        if (const QString drawing = Relationships(archive, sheet).ofType("drawing");
            archive.names().contains(drawing))
            spellParagraphs(officePart(archive, drawing), document);
        return true;
    }}.run(officePart(archive, part));
}

} // namespace garden
