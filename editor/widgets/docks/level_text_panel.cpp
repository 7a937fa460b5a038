#include "editor/widgets/docks/level_text_panel.h"

#include "editor/formats/text/rows.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/document_fields.h"
#include "editor/widgets/look/look.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QVBoxLayout>

namespace garden {
namespace {

/// A whole level pasted anywhere in the text replaces all of it.
class RowsEdit : public QPlainTextEdit {
public:
    explicit RowsEdit(const PackDocument& document) : m_document(document) {}

    QSize sizeHint() const override { return {280, 222}; }

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const QString text = source->text().replace("\r\n", "\n").replace('\r', '\n');
        const bool isWhole = text.trimmed().count('\n') + 1 >= m_document.level().grid.height();
        if (isWhole)
            selectAll();
        insertPlainText(isWhole ? text.trimmed() : text);
    }

private:
    const PackDocument& m_document;
};

} // namespace

LevelTextPanel::LevelTextPanel(Workspace& workspace)
    : m_workspace(workspace), m_text(new RowsEdit(workspace.document)), m_note(wrappingLabel()),
      m_shown(workspace.document.level()) {
    m_text->setObjectName("levelText");
    m_text->setAccessibleName(tr("Level text"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setAcceptDrops(false);
    shareUndoKeys(m_text);
    m_text->installEventFilter(this);
    m_note->setObjectName("levelTextNote");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 8, 2);
    layout->setSpacing(4);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_note);

    PackDocument& document = workspace.document;
    connect(m_text, &QPlainTextEdit::textChanged, this, &LevelTextPanel::applyTyping);
    connect(&document, &PackDocument::wasReset, this, [this] {
        m_drafts.clear();
        showText(gridRows(m_shown.grid).join('\n'));
    });
    connect(&document, &PackDocument::levelSwitched, this, &LevelTextPanel::switchLevel);
    connect(&document, &PackDocument::levelChanged, this, &LevelTextPanel::followLevel);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, &LevelTextPanel::showHighlights);
    connect(&workspace.play, &PlayController::changed, this, [this] {
        if (m_text->isReadOnly() == m_workspace.canEdit())
            m_text->setReadOnly(!m_workspace.canEdit());
        showHighlights();
    });
    showText(gridRows(m_shown.grid).join('\n'));
}

bool LevelTextPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitFont();
    if (event->type() == QEvent::FocusOut)
        m_workspace.document.endTyping();
    // A faulty row is not in the document's history, so Undo takes that back first.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo) || faults().isEmpty())
        return false;
    if (event->type() == QEvent::KeyPress)
        showText(gridRows(m_shown.grid).join('\n'));
    event->accept();
    return true;
}

void LevelTextPanel::changeEvent(QEvent* event) {
    if (event->type() != QEvent::StyleChange)
        return;
    showHighlights();
    // A new style sheet puts the text's first font back, after this event.
    QTimer::singleShot(0, this, &LevelTextPanel::fitFont);
}

QStringList LevelTextPanel::typedRows() const {
    QStringList rows = m_text->toPlainText().split('\n');
    while (rows.size() > m_shown.grid.height() && rows.last().trimmed().isEmpty())
        rows.removeLast();
    return rows;
}

QList<Note> LevelTextPanel::faults() const {
    const QStringList rows = typedRows();
    QList<Note> found;
    if (rows.size() != m_shown.grid.height())
        found << Note{
            tr("This level has %1 rows, but the text has %2.").arg(m_shown.grid.height()).arg(rows.size())};
    for (int row = 1; row <= std::min<qsizetype>(rows.size(), limits::height.highest); ++row) {
        if (const std::optional<Note> fault = rowFault(rows[row - 1], row, m_shown.grid.width()))
            found << *fault;
    }
    return found;
}

void LevelTextPanel::applyTyping() {
    if (m_updating)
        return;
    const QStringList typed = typedRows();
    if (typed.size() == m_shown.grid.height()) {
        QStringList rows = gridRows(m_shown.grid);
        for (int row = 0; row < rows.size(); ++row) {
            if (!rowFault(typed[row], row + 1, m_shown.grid.width()))
                rows[row] = typed[row];
        }
        m_shown.grid = gridFromRows(rows, m_shown.grid.width());
        const Grid grid = m_shown.grid;
        m_workspace.document.editLevel(
            tr("Type Level Text"), [&](Level& level) { level.grid = grid; }, PackDocument::Step::Typing);
    }
    showFaults();
}

void LevelTextPanel::followLevel() {
    const QStringList typed = typedRows();
    const QStringList before = gridRows(m_shown.grid);
    m_shown = m_workspace.document.level();
    QStringList rows = gridRows(m_shown.grid);
    if (rows == before)
        return;
    if (typed.size() == before.size() && rows.size() == before.size()) {
        for (int row = 0; row < rows.size(); ++row) {
            if (rows[row] == before[row])
                rows[row] = typed[row];
        }
    }
    showText(rows.join('\n'));
}

void LevelTextPanel::switchLevel() {
    if (!faults().isEmpty())
        m_drafts << Draft{m_shown, m_text->toPlainText()};
    m_shown = m_workspace.document.level();
    QString text = gridRows(m_shown.grid).join('\n');
    if (const auto draft = std::ranges::find(m_drafts, m_shown, &Draft::level); draft != m_drafts.end())
        text = m_drafts.takeAt(draft - m_drafts.begin()).text;
    showText(text);
}

void LevelTextPanel::showText(const QString& text) {
    const QScopedValueRollback updating(m_updating, true);
    const QStringList rows = text.split('\n');
    const int position = m_text->textCursor().position();
    if (rows.size() != m_text->blockCount())
        m_text->setPlainText(text);
    // Replacing only the rows that differ keeps the scroll position, and keeps a stroke quick.
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.text() == rows.value(block.blockNumber()))
            continue;
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(rows.value(block.blockNumber()));
    }
    if (m_text->hasFocus()) {
        QTextCursor cursor(m_text->document());
        cursor.setPosition(std::min(position, static_cast<int>(text.size())));
        m_text->setTextCursor(cursor);
    }
    fitFont();
    showFaults();
}

void LevelTextPanel::showFaults() {
    const QList<Note> found = faults();
    m_note->setText(
        found.isEmpty()
            ? tr("For Scratch: File > Export As > Level text, then right-click your list and import it.")
            : found.first().message);
    setRole(m_note, found.isEmpty() ? "small" : "caution");
    showHighlights();
}

void LevelTextPanel::showHighlights() {
    const Theme& theme = currentTheme();
    QList<QTextEdit::ExtraSelection> highlights;
    for (const Note& fault : faults()) {
        if (fault.row == 0)
            continue;
        QTextEdit::ExtraSelection row{QTextCursor(m_text->document()->findBlockByNumber(fault.row - 1)), {}};
        row.format.setBackground(theme.cautionWash);
        row.format.setProperty(QTextFormat::FullWidthSelection, true);
        highlights << row;
    }
    const std::optional<Cell> lit = m_workspace.litLetter();
    const QTextBlock block = lit ? m_text->document()->findBlockByNumber(lit->row - 1) : QTextBlock();
    if (block.isValid() && lit->column < block.length()) {
        QTextEdit::ExtraSelection letter{QTextCursor(block), {}};
        letter.cursor.setPosition(block.position() + lit->column - 1);
        letter.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        letter.format.setBackground(theme.accent);
        letter.format.setForeground(theme.onAccent);
        highlights << letter;
    }
    m_text->setExtraSelections(highlights);
}

void LevelTextPanel::fitFont() {
    QFont font = letterFont(100);
    const QSize room = m_text->contentsRect().size() - QSize(12, 10);
    const Grid& grid = m_shown.grid;
    const QFontMetricsF large(font);
    const double rowHeight = std::floor(1.0 * room.height() / grid.height());
    const double fitting = std::min((rowHeight - 1) / large.height(),
                                    room.width() / ((grid.width() + 1) * large.horizontalAdvance('#')));
    font.setPixelSize(std::clamp(static_cast<int>(100 * fitting), 11, 28));
    // Wider letters make the text the same shape as the board.
    const QFontMetricsF metrics(font);
    const double advance = std::min(metrics.height(), std::floor(1.0 * room.width() / (grid.width() + 1)));
    font.setLetterSpacing(QFont::AbsoluteSpacing, std::max(0.0, advance - metrics.horizontalAdvance('#')));
    if (font != m_text->font())
        m_text->setFont(font);
}

} // namespace garden
