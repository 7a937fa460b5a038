#include "editor/importing/text/web_page.h"

#include "editor/base/disk.h"
#include "editor/base/note.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace garden {
namespace {

constexpr qsizetype mostTagsInPage = 50'000;

/// Leaves a page only its paragraphs and line breaks. Given other tags, Qt would open the files that they
/// name, take minutes over deep nesting, and crash on <pre> in a program with no window.
class FlatPage {
public:
    void addText(QStringView text) {
        if (!m_hiddenUntil.isEmpty())
            return;
        if (m_html.size() + text.size() > limits::mebibyte)
            throw tooLarge();
        QString escaped = text.toString().replace('<', "&lt;");
        m_html += m_keepsLines ? escaped.replace(' ', "&nbsp;").replace('\n', "<br>") : escaped;
    }

    void addTag(const QString& name, bool isEnd) {
        static const QRegularExpression block(R"(^(p|div|pre|script|h\d|li|tr|table|blockquote|hr)$)");
        if (++m_tagCount > mostTagsInPage)
            throw tooLarge();
        if (!m_hiddenUntil.isEmpty()) {
            if (isEnd && name == m_hiddenUntil)
                m_hiddenUntil.clear();
        } else if (name == "style" || name == "title") {
            m_hiddenUntil = isEnd ? QString() : name;
        } else if (name == "td" || name == "th") {
            if (!isEnd)
                openCell();
        } else if (name == "br") {
            addBreak("<br>");
        } else if (name.contains(block)) {
            m_keepsLines = name == "pre" || name == "script" ? !isEnd : m_keepsLines;
            if (name == "tr" || name == "table")
                m_cellStart = -1;
            addBreak("<p>");
        }
    }

    const QString& html() const { return m_html; }

private:
    static FileError tooLarge() {
        return FileError(Text::later("The page has more than the limit of 1 MiB of text, or 50,000 tags."));
    }

    void openCell() {
        if (m_cellStart >= 0)
            m_html += ',';
        m_cellStart = m_html.size();
    }

    /// A cell may hold a whole grid. But editors also put a paragraph into a cell of one letter, and that
    /// must not end the row.
    void addBreak(const char* tag) {
        const qsizetype longestLetter = QStringView(u"&nbsp;").size();
        if (m_cellStart < 0 || QStringView(m_html).mid(m_cellStart).trimmed().size() > longestLetter)
            m_html += tag;
    }

    QString m_html;
    QString m_hiddenUntil;
    bool m_keepsLines = false;
    qsizetype m_tagCount = 0;
    /// In m_html, or -1 outside a table's cells.
    qsizetype m_cellStart = -1;
};

} // namespace

bool isPageOfText(const QString& text) {
    static const QRegularExpression start(R"(\A\s*+<[!?a-zA-Z])");
    static const QRegularExpression ofPage(R"(<(html|body|p|br|div|pre|tr)[\s/>])",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rowsInTags(
        R"(<(p|pre|li|div|br|td|span|code)([\s/][^<>]{0,300}+)?>(\s*+[#.:O]{8,64}+(\s*+<[^<>]{1,300}+>){0,8}+){4})");
    return (text.left(1000).contains(start) && text.contains(ofPage) &&
            !text.contains("<script", Qt::CaseInsensitive)) ||
           text.contains(rowsInTags);
}

QString textOfPage(const QString& html) {
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][a-zA-Z0-9]*+))");
    FlatPage page;
    qsizetype done = 0;
    for (qsizetype open = html.indexOf('<'); open >= 0; open = html.indexOf('<', std::max(open + 1, done))) {
        const QChar next = open + 1 < html.size() ? html[open + 1] : QChar();
        if (!next.isLetter() && next != '/' && next != '!' && next != '?')
            continue;
        const QString closer = QStringView(html).mid(open).startsWith(u"<!--") ? "-->" : ">";
        const qsizetype close = html.indexOf(closer, open);
        if (close < 0)
            break;
        page.addText(QStringView(html).mid(done, open - done));
        const QRegularExpressionMatch match =
            tag.match(html.mid(open, std::min<qsizetype>(20, close - open)));
        page.addTag(match.capturedStart() == 0 ? match.captured(2).toLower() : QString(), next == '/');
        done = close + closer.size();
    }
    page.addText(QStringView(html).mid(done));
    return QTextDocumentFragment::fromHtml(page.html()).toPlainText();
}

} // namespace garden
