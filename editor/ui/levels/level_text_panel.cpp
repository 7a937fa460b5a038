#include "editor/ui/levels/level_text_panel.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/look.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTimer>
#include <QVBoxLayout>

#include <utility>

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
      m_discard(quietButton(tr("Discard"), "discardText", "link")) {
    m_text->setObjectName("levelText");
    m_text->setAccessibleName(tr("Level text"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setAcceptDrops(false);
    shareWindowKeys(m_text);
    m_text->installEventFilter(this);
    m_note->setObjectName("levelTextNote");
    m_discard->setToolTip(tr("Show the board's rows again. Undo brings your text back."));
    disableWhileLocked(m_discard, workspace.document);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 8, 2);
    layout->setSpacing(4);
    layout->addWidget(m_text, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_note, 1);
    footer->addWidget(m_discard);
    layout->addLayout(footer);

    PackDocument& document = workspace.document;
    connect(m_text, &QPlainTextEdit::textChanged, this, &LevelTextPanel::applyTyping);
    connect(m_text, &QPlainTextEdit::selectionChanged, this, &LevelTextPanel::noteSelection);
    connect(m_discard, &QPushButton::clicked, &document, &PackDocument::discardUnfinishedText);
    connect(&document, &PackDocument::levelChanged, this, &LevelTextPanel::showText);
    connect(&document, &PackDocument::lockChanged, this,
            [this] { m_text->setReadOnly(m_workspace.document.isLocked()); });
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, &LevelTextPanel::showHighlights);
    connect(&workspace.play, &PlayController::changed, this, &LevelTextPanel::showHighlights);
    showText();
}

bool LevelTextPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fitFont();
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason)
        m_stepOnEntering = m_workspace.document.history().index();
    if (event->type() == QEvent::FocusOut)
        m_workspace.document.endTyping();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const std::function<void()> meaning = isKey ? ownMeaningOf(*static_cast<QKeyEvent*>(event)) : nullptr;
    if (!meaning)
        return false;
    if (event->type() == QEvent::KeyPress)
        meaning();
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

QList<Note> LevelTextPanel::faults() const {
    const PackDocument& document = m_workspace.document;
    return document.hasUnfinishedText() ? faultsOfText(document.levelText(), document.level().grid)
                                        : QList<Note>();
}

// Someone who comes back to unfinished text and presses Undo means the text, not what was painted since.
std::function<void()> LevelTextPanel::ownMeaningOf(const QKeyEvent& key) const {
    PackDocument& document = m_workspace.document;
    const QString lastStep = document.history().undoText();
    if (document.history().canRedo() || lastStep == PackDocument::typingStepName())
        return nullptr;
    if (key.matches(QKeySequence::Undo) && document.hasUnfinishedText() &&
        document.history().index() == m_stepOnEntering)
        return [&document] { document.discardUnfinishedText(); };
    if (key.matches(QKeySequence::Redo) && lastStep == PackDocument::discardingStepName())
        return [&document] { document.undo(); };
    return nullptr;
}

bool LevelTextPanel::showsDocumentsText() const {
    // Blank lines at the end stay as typed, though a finished text has none.
    return m_text->toPlainText().trimmed() == m_workspace.document.levelText().trimmed();
}

void LevelTextPanel::noteSelection() {
    // Typing ends the selection before it reaches applyTyping(), which needs to know what it replaced.
    if (showsDocumentsText())
        m_isAllSelected = m_text->textCursor().selectedText().size() == m_text->toPlainText().size() &&
                          m_text->textCursor().hasSelection();
}

void LevelTextPanel::applyTyping() {
    if (m_updating)
        return;
    PackDocument& document = m_workspace.document;
    const QString text = m_text->toPlainText();
    // Each row is an undo step of its own.
    if (text.count('\n') > document.levelText().count('\n'))
        document.endTyping();
    {
        const QScopedValueRollback updating(m_updating, true);
        document.typeLevelText(text, m_text->textCursor().position(), std::exchange(m_isAllSelected, false));
    }
    // A finished row takes in the cells that were painted meanwhile.
    if (showsDocumentsText())
        showFaults();
    else
        showText();
}

void LevelTextPanel::showText() {
    if (m_updating)
        return;
    const QScopedValueRollback updating(m_updating, true);
    const QString text = m_workspace.document.levelText();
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
    const QString advice =
        m_workspace.document.level().isPuzzle()
            ? tr("The level text leaves the food out. Exported games keep it.")
            : tr("To get this into Scratch, choose File > Export, then \"Their own Scratch game\".");
    m_note->setText(found.isEmpty() ? advice : found.first().message);
    setRole(m_note, found.isEmpty() ? "small" : "caution");
    m_discard->setHidden(found.isEmpty());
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
    if (!m_text->isVisible())
        return;
    QFont font = letterFont(100);
    const QSize room = m_text->contentsRect().size() - QSize(12, 10);
    const Grid& grid = m_workspace.document.level().grid;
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
