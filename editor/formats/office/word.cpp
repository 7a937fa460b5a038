#include "editor/formats/office/office_parts.h"

#include "editor/io/xml_walk.h"

namespace garden {

void spellWordBody(const QByteArray& xml, SpelledDocument& document) {
    bool isInText = false;
    int cellSpan = 1;
    const auto onStart = [&](QStringView name, const QXmlStreamAttributes& attributes) {
        isInText = name == u"t";
        if (name == u"tab")
            document.addText(u"\t");
        else if (name == u"br" || name == u"cr")
            document.addText(u"\n");
        else if (name == u"tbl")
            document.openTable(false);
        else if (name == u"gridSpan")
            cellSpan = std::clamp(attributeOf(attributes, u"val").toInt(), 1, 64);
        if (name == u"vMerge" || cellSpan > 1)
            document.noteMergedCells();
        // Tab stops, tracked deletions, and the second copy of a text box for older programs.
        return name != u"pPr" && name != u"del" && name != u"moveFrom" && name != u"Fallback";
    };
    const auto onEnd = [&](QStringView name) {
        isInText = false;
        if (name == u"p") {
            document.addText(u"\n");
        } else if (name == u"tc") {
            for (int count = std::exchange(cellSpan, 1); count > 0; --count)
                document.closeCell();
        } else if (name == u"tr") {
            document.closeRow();
        } else if (name == u"tbl") {
            document.closeTable();
        }
    };
    XmlWalk{onStart, onEnd,
            [&](QStringView text) {
                if (isInText)
                    document.addText(text);
            }}
        .run(xml);
}

} // namespace garden
