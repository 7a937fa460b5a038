#include "editor/importing/office/spelled_document.h"

#include "editor/base/xml_walk.h"

#include <QSet>

namespace garden {
namespace {

int repeatCount(const QXmlStreamAttributes& attributes, QStringView name) {
    return std::max(attributeOf(attributes, name).toInt(), 1);
}

bool isTableCell(QStringView name) {
    return name == u"table-cell" || name == u"covered-table-cell";
}

bool isTextBox(QStringView name) {
    return name == u"text-box" || name == u"custom-shape";
}

/// The names of the styles that matter to a level. They come before the content.
struct OpenDocumentStyles {
    QString open;
    QSet<QString> hidden;
    QSet<QString> coloured;
    /// AutoCorrect makes a double line of ###.
    QSet<QString> withRowBorder;

    void notice(QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"style")
            open = attributeOf(attributes, u"name");
        else if (name == u"table-properties" && attributeOf(attributes, u"display") == "false")
            hidden << open;
        else if (name == u"paragraph-properties" &&
                 attributeOf(attributes, u"border-bottom").contains("double"))
            withRowBorder << open;
        else if (name == u"table-cell-properties" && !QStringList{"", "transparent", "#ffffff"}.contains(
                                                         attributeOf(attributes, u"background-color")))
            coloured << open;
    }
};

class OpenDocumentSpeller {
public:
    explicit OpenDocumentSpeller(SpelledDocument& document) : m_document(document) {}

    bool start(QStringView name, const QXmlStreamAttributes& attributes) {
        m_styles.notice(name, attributes);
        const auto hasStyle = [&](const QSet<QString>& styles) {
            return styles.contains(attributeOf(attributes, u"style-name"));
        };
        if (name == u"p" || name == u"h") {
            m_paragraphBorders.push_back(hasStyle(m_styles.withRowBorder));
        } else if (name == u"s") {
            m_document.addText(QString(std::min(repeatCount(attributes, u"c"), 1000), ' '));
        } else if (name == u"tab" || name == u"line-break") {
            m_document.addText(name == u"tab" ? u"\t" : u"\n");
        } else if (isTextBox(name)) {
            m_document.openTextBox();
        } else if (name == u"spreadsheet") {
            m_isSheet = true;
        } else if (name == u"table") {
            return openTable(attributeOf(attributes, u"name"), hasStyle(m_styles.hidden));
        } else if (name == u"table-row") {
            m_repeats.push_back(repeatCount(attributes, u"number-rows-repeated"));
        } else if (isTableCell(name)) {
            m_repeats.push_back(repeatCount(attributes, u"number-columns-repeated"));
            if (name == u"covered-table-cell")
                m_document.noteMergedCells();
            if (hasStyle(m_styles.coloured))
                m_document.colourCell();
        }
        // A picture's title and description stand inside the paragraph that it is anchored in.
        static const QStringList passedOver{"annotation", "tracked-changes", "note",
                                            "notes",      "title",           "desc"};
        return !passedOver.contains(name);
    }

    void end(QStringView name) {
        if (name == u"p" || name == u"h") {
            m_document.closeParagraph(m_paragraphBorders.back());
            m_paragraphBorders.pop_back();
        } else if (isTextBox(name)) {
            m_document.closeTextBox();
        } else if (name == u"table") {
            m_document.closeTable();
        } else if (name == u"table-row" || isTableCell(name)) {
            if (isTableCell(name))
                m_document.closeCell(m_repeats.back());
            else
                m_document.closeRow(m_repeats.back());
            m_repeats.pop_back();
        }
    }

    void addText(QStringView text) {
        if (!m_paragraphBorders.empty())
            m_document.addText(text);
    }

private:
    bool openTable(const QString& title, bool isHidden) {
        if (isHidden) {
            m_document.noteHiddenSheet(title);
            return false;
        }
        if (m_isSheet)
            m_document.addTitle(title);
        m_document.openTable(m_isSheet);
        return true;
    }

    SpelledDocument& m_document;
    OpenDocumentStyles m_styles;
    bool m_isSheet = false;
    /// Of the open paragraphs, and of the open rows and cells. Innermost last.
    std::vector<bool> m_paragraphBorders;
    std::vector<int> m_repeats;
};

} // namespace

void spellOpenDocument(const QByteArray& xml, SpelledDocument& document) {
    OpenDocumentSpeller speller(document);
    walkXml(xml, speller);
}

} // namespace garden
