#include "editor/importing/office/spelled_document.h"

#include "editor/base/xml_walk.h"

namespace garden {
namespace {

class ParagraphSpeller {
public:
    explicit ParagraphSpeller(SpelledDocument& document) : m_document(document) {}

    bool start(QStringView name, const QXmlStreamAttributes& attributes) {
        m_isInText = name == u"t";
        if (name == u"tab")
            m_document.addText(u"\t");
        else if (name == u"br" || name == u"cr")
            m_document.addText(u"\n");
        else if (name == u"noBreakHyphen")
            m_document.addText(u"-");
        else if (name == u"txbxContent")
            m_document.openTextBox();
        else if (name == u"off")
            m_document.placeShape(attributeOf(attributes, u"y").toLongLong());
        else if (name == u"bottom" && m_isInBorders)
            m_hasRowBorder = isBorderFromHashes(attributeOf(attributes, u"val"));
        else
            startInTable(name, attributes);
        m_isInBorders = m_isInBorders || name == u"pBdr";
        static const QStringList passedOver{
            "tabs",     "tabLst",                // Tab stops.
            "del",      "moveFrom", "pPrChange", // Tracked changes.
            "Fallback",                          // A second copy of a text box, for older programs.
            "fld",      "rt"};                   // A slide's number, and reading aids for Japanese.
        return !passedOver.contains(name);
    }

    void end(QStringView name) {
        m_isInText = false;
        if (name == u"p") {
            m_document.closeParagraph(m_hasRowBorder);
            m_hasRowBorder = false;
        } else if (name == u"pBdr") {
            m_isInBorders = false;
        } else if (name == u"txbxContent") {
            m_document.closeTextBox();
        } else if (name == u"tc") {
            for (int count = std::exchange(m_cellSpan, 1); count > 0; --count)
                m_document.closeCell();
        } else if (name == u"tr") {
            m_document.closeRow();
        } else if (name == u"tbl") {
            m_document.closeTable();
        }
    }

    void addText(QStringView text) {
        if (m_isInText)
            m_document.addText(text);
    }

private:
    /// AutoFormat makes a thick line between two thin ones of ###, and other lines of --- and ===.
    static bool isBorderFromHashes(const QString& style) { return style.startsWith("thinThickThin"); }

    void startInTable(QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"tbl")
            m_document.openTable(false);
        else if (name == u"gridSpan")
            m_cellSpan = std::clamp(attributeOf(attributes, u"val").toInt(), 1, 64);
        else if (name == u"shd" &&
                 !QStringList{"", "auto", "FFFFFF"}.contains(attributeOf(attributes, u"fill")))
            m_document.colourCell();
        const bool isMergedOnSlide =
            name == u"tc" && (attributes.hasAttribute("hMerge") || attributes.hasAttribute("vMerge"));
        if (name == u"vMerge" || m_cellSpan > 1 || isMergedOnSlide)
            m_document.noteMergedCells();
    }

    SpelledDocument& m_document;
    bool m_isInText = false;
    bool m_isInBorders = false;
    bool m_hasRowBorder = false;
    int m_cellSpan = 1;
};

} // namespace

void spellParagraphs(const QByteArray& xml, SpelledDocument& document) {
    ParagraphSpeller speller(document);
    walkXml(xml, speller);
}

} // namespace garden
