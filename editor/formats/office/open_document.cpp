#include "editor/formats/office/office_parts.h"

#include "editor/io/xml_walk.h"

namespace garden {
namespace {

int repeatCount(const QXmlStreamAttributes& attributes, QStringView name) {
    return std::max(attributeOf(attributes, name).toInt(), 1);
}

} // namespace

void spellOpenDocument(const QByteArray& xml, SpelledDocument& document) {
    bool isSheet = false;
    int openParagraphs = 0;
    // Of the open rows and cells, innermost last.
    std::vector<int> repeats;
    const auto isCell = [](QStringView name) {
        return name == u"table-cell" || name == u"covered-table-cell";
    };

    const auto onStart = [&](QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"p" || name == u"h") {
            ++openParagraphs;
        } else if (name == u"s") {
            document.addText(QString(std::min(repeatCount(attributes, u"c"), 1000), ' '));
        } else if (name == u"tab" || name == u"line-break") {
            document.addText(name == u"tab" ? u"\t" : u"\n");
        } else if (name == u"spreadsheet") {
            isSheet = true;
        } else if (name == u"table") {
            if (isSheet)
                document.addText(QString(attributeOf(attributes, u"name") + '\n'));
            document.openTable(isSheet);
        } else if (name == u"table-row" || isCell(name)) {
            repeats.push_back(
                repeatCount(attributes, isCell(name) ? u"number-columns-repeated" : u"number-rows-repeated"));
            if (name == u"covered-table-cell")
                document.noteMergedCells();
        }
        return name != u"annotation" && name != u"tracked-changes" && name != u"note" &&
               name != u"automatic-styles";
    };
    const auto onEnd = [&](QStringView name) {
        if (name == u"p" || name == u"h") {
            --openParagraphs;
            document.addText(u"\n");
        } else if (name == u"table") {
            document.closeTable();
        } else if (name == u"table-row" || isCell(name)) {
            if (isCell(name))
                document.closeCell(repeats.back());
            else
                document.closeRow(repeats.back());
            repeats.pop_back();
        }
    };
    XmlWalk{onStart, onEnd,
            [&](QStringView text) {
                if (openParagraphs > 0)
                    document.addText(text);
            }}
        .run(xml);
}

} // namespace garden
