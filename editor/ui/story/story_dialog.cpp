#include "editor/ui/story/story_dialog.h"

#include "editor/ui/common/action_set.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/story/picture_well.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace garden {
namespace {

/// The cursor stays as far from the end as it was.
void replaceText(QPlainTextEdit& field, const QString& text) {
    const qsizetype place = field.textCursor().position() + text.size() - field.toPlainText().size();
    field.setPlainText(text);
    QTextCursor cursor = field.textCursor();
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(place, 0, field.toPlainText().size())));
    field.setTextCursor(cursor);
}

} // namespace

StoryDialog::StoryDialog(QWidget* parent, PackDocument& document)
    : QDialog(parent), m_document(document), m_advice(wrappingLabel()) {
    setObjectName("storyDialog");
    setWindowTitle(tr("Pictures and Story"));
    m_advice->setObjectName("storyAdvice");
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing() + 14);
    showRefusal({});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    layout->addLayout(makeWells());
    layout->addWidget(m_advice);
    auto* story = new QHBoxLayout;
    layout->addLayout(story, 1);
    story->addLayout(makeStoryField(
        &Pack::opening, "opening", tr("Opening"),
        tr("Shown before the first level. Who is the snake, and what must it do?"), tr("Change Opening")));
    story->addLayout(makeStoryField(&Pack::ending, "ending", tr("Ending"),
                                    tr("Shown when the last level is won."), tr("Change Ending")));
    QDialogButtonBox* buttons = dialogButtons(*this);
    QPushButton* done = buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole);
    done->setObjectName("accept");
    layout->addWidget(buttons);
    done->setDefault(true);
    addHistoryKeys();
    connect(this, &QDialog::finished, &document, &PackDocument::endTyping);
    resizeWithinScreen(*this, {760, 470});
}

void StoryDialog::addHistoryKeys() {
    // Earlier steps changed levels, which this window may cover.
    const int firstStep = m_document.history().index();
    connect(addAction(QString(), QKeySequence::Undo), &QAction::triggered, this, [this, firstStep] {
        if (m_document.history().index() > firstStep)
            m_document.undo();
    });
    QAction* redo = addAction(QString());
    redo->setShortcuts(redoKeys());
    connect(redo, &QAction::triggered, &m_document, &PackDocument::redo);
}

QLayout* StoryDialog::makeWells() {
    auto* row = new QHBoxLayout;
    const auto add = [&](OwnPicture OwnPictures::*member, const char* name, const CellPicture& sample,
                         const QString& title) {
        auto* well = new PictureWell(m_document, member, sample, title);
        well->setObjectName(name);
        connect(well, &PictureWell::answered, this, &StoryDialog::showRefusal);
        row->addWidget(well, 1);
    };
    add(&OwnPictures::food, "foodWell", {.piece = foodPiece(m_document.level().rules)}, tr("Food"));
    add(&OwnPictures::wall, "wallWell", {{Tile::Wall}}, tr("Wall"));
    add(&OwnPictures::head, "headWell", {.piece = {Piece::Kind::Head}}, tr("Snake's head"));
    return row;
}

QLayout* StoryDialog::makeStoryField(std::string Pack::*member, const char* name, const QString& title,
                                     const QString& example, const QString& stepName) {
    auto* field = new QPlainTextEdit(toQString(m_document.pack().*member));
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(example);
    field->setTabChangesFocus(true);
    // A photo that misses its place must not type its path, which may have a child's name in it.
    field->setAcceptDrops(false);
    field->setUndoRedoEnabled(false);
    shareWindowKeys(field);
    connect(&m_document, &PackDocument::packChanged, field, [this, field, member] {
        const QSignalBlocker notTyped(field);
        if (const QString text = toQString(m_document.pack().*member); text != field->toPlainText())
            replaceText(*field, text);
    });
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, member, stepName] {
        const QString text = field->toPlainText();
        if (const qsizetype count = characterCount(text); count > limits::storyLength) {
            const QSignalBlocker notTyped(field);
            replaceText(*field, toQString(m_document.pack().*member));
            showRefusal(
                tr("That would make %1 characters, and the limit is 2,000. Make it shorter.").arg(count));
            return;
        }
        showRefusal({});
        m_document.editSelection(
            stepName, [&](Pack& pack, LevelSelection& /*selection*/) { pack.*member = text.toStdString(); },
            PackDocument::Step::Typing);
    });
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(plainLabel(title, "dockTitle"));
    column->addWidget(field);
    return column;
}

void StoryDialog::showRefusal(const QString& refusal) {
    const QString advice = tr("Drop a picture on a square, or a photo of a drawing on white paper. "
                              "Only a small cut-out is kept, with nothing about the camera or the place.");
    m_advice->setText(refusal.isEmpty() ? advice : refusal);
    setRole(m_advice, refusal.isEmpty() ? "good" : "danger");
}

} // namespace garden
