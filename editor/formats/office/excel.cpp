#include "editor/formats/office/office_parts.h"

#include "editor/io/xml_walk.h"
#include "editor/messages/text.h"

#include <QHash>

namespace garden {
namespace {

constexpr qsizetype mostSharedStrings = 2'000'000;
constexpr qint64 lastSheetColumn = 16'384;

FileError damagedSheet() {
    return FileError(Text::tr("The spreadsheet is damaged: a cell is out of place or its text is missing."));
}

QStringList sharedStringsIn(Archive& archive) {
    const QString part = "xl/sharedStrings.xml";
    QStringList strings;
    if (!archive.names().contains(part))
        return strings;
    bool isInText = false;
    const auto onStart = [&](QStringView name, const QXmlStreamAttributes&) {
        if (name == u"si")
            strings.emplaceBack();
        if (strings.size() > mostSharedStrings)
            throw FileError(Text::tr("The spreadsheet has more than the limit of 2,000,000 texts."));
        isInText = name == u"t" && !strings.isEmpty();
        // Reading aids for Japanese.
        return name != u"rPh";
    };
    XmlWalk{onStart, [&](QStringView) { isInText = false; },
            [&](QStringView text) {
                if (isInText)
                    strings.last() += text;
            }}
        .run(officePart(archive, part));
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

void spellSheet(const QByteArray& xml, const QStringList& strings, SpelledDocument& document) {
    qint64 row = 0;
    qint64 column = 0;
    bool isShared = false;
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
            isShared = attributeOf(attributes, u"t") == "s";
            content.clear();
        } else if (name == u"mergeCell") {
            document.noteMergedCells();
        }
        return name != u"rPh" && name != u"drawing" && name != u"extLst";
    };
    const auto onEnd = [&](QStringView name) {
        isInText = false;
        if (name == u"c") {
            if (isShared && !content.isEmpty()) {
                bool isNumber = false;
                const qsizetype index = content.toUInt(&isNumber);
                if (!isNumber || index >= strings.size())
                    throw damagedSheet();
                content = strings[index];
            }
            document.addText(std::exchange(content, {}));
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

void spellWorkbook(Archive& archive, const QByteArray& workbook, SpelledDocument& document) {
    QHash<QString, QString> parts;
    XmlWalk{[&](QStringView, const QXmlStreamAttributes& attributes) {
        const QString target = attributeOf(attributes, u"Target");
        parts.insert(attributeOf(attributes, u"Id"), target.startsWith('/') ? target.mid(1) : "xl/" + target);
        return true;
    }}.run(officePart(archive, "xl/_rels/workbook.xml.rels"));

    const QStringList strings = sharedStringsIn(archive);
    XmlWalk{[&](QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"sheet") {
            document.addText(QString(attributeOf(attributes, u"name") + '\n'));
            spellSheet(officePart(archive, parts.take(attributeOf(attributes, u"id"))), strings, document);
        }
        return true;
    }}.run(workbook);
}

} // namespace garden
