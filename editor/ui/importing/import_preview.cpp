#include "editor/ui/importing/import_preview.h"

#include "editor/base/words/level_messages.h"
#include "editor/importing/text/text_reader.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/importing/import_choices.h"
#include "editor/ui/importing/source_editor.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>

namespace garden {

std::shared_ptr<const Draft> ImportPreview::draftOf(const Input& input) {
    constexpr qsizetype mostToCorrectByHand = 200'000;
    const std::shared_ptr<const Draft>& draft = input.draft ? input.draft : input.result.draft;
    return draft && draft->text.size() <= mostToCorrectByHand ? draft : nullptr;
}

ImportPreview::ImportPreview(QWidget* parent, const Draft& draft, const QString& headline,
                             const QString& acceptText)
    : QDialog(parent), m_draft(draft), m_message(wrappingLabel({}, "caution")),
      m_source(new SourceEditor(draft.text)), m_picture(new BoardView),
      m_letters(new LetterChoices(draft.decision == Draft::Decision::ForeignTiles)), m_sizes(new SizeChoices),
      m_isOtherGame(new QCheckBox(tr("It is from another Snake game, whose walls are"))),
      m_walls(new QLineEdit("#")), m_accept(new QPushButton(acceptText)),
      m_skip(new QPushButton(tr("Skip This File"))) {
    setObjectName("importPreview");
    setWindowTitle(tr("Import Preview"));
    auto* title = new ElidedLabel("headline");
    title->setFullText(headline);
    m_message->setObjectName("importMessage");
    // Room for two lines, so that the text does not jump about under the cursor.
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing() + 16);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(9);
    layout->addWidget(title);
    layout->addWidget(m_message);
    layout->addLayout(makePanes(), 1);
    layout->addWidget(m_letters);
    layout->addWidget(m_sizes);
    layout->addLayout(makeOtherGameRow());
    layout->addLayout(makeButtons());
    resizeWithinScreen(*this, {960, 640});

    connect(m_source, &QPlainTextEdit::textChanged, this, &ImportPreview::refresh);
    connect(m_sizes, &SizeChoices::chosen, this, &ImportPreview::refresh);
    connect(m_letters, &LetterChoices::chosen, this, &ImportPreview::refresh);
    refresh();
    m_source->setFocus();
}

void ImportPreview::offerSkipping() {
    m_skip->show();
}

void ImportPreview::reject() {
    if (!m_source->document()->isModified() ||
        confirmDiscarding(this, tr("Discard your fixes?"),
                          tr("What you have typed here is not kept anywhere else.")))
        QDialog::reject();
}

void ImportPreview::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    m_source->goToMark();
}

QLayout* ImportPreview::makePanes() {
    m_picture->setObjectName("importPicture");
    m_picture->setAccessibleName(tr("The level as it is read"));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    policy.setRetainSizeWhenHidden(true);
    m_picture->setSizePolicy(policy);
    auto* panes = new QGridLayout;
    panes->setHorizontalSpacing(14);
    panes->setVerticalSpacing(4);
    panes->addWidget(plainLabel(tr("The text, which you can fix here"), "dockTitle"), 0, 0);
    panes->addWidget(plainLabel(tr("The level it makes"), "dockTitle"), 0, 1);
    panes->addWidget(m_source, 1, 0);
    panes->addWidget(m_picture, 1, 1);
    panes->setColumnStretch(0, 4);
    panes->setColumnStretch(1, 5);
    return panes;
}

QLayout* ImportPreview::makeOtherGameRow() {
    m_isOtherGame->setObjectName("otherGame");
    m_walls->setObjectName("wallLetters");
    m_walls->setAccessibleName(tr("The letters that are walls"));
    m_walls->setToolTip(tr("Every other letter becomes grass, and so does a space."));
    m_walls->setMaximumWidth(70);
    auto* row = new QHBoxLayout;
    row->addWidget(m_isOtherGame);
    row->addWidget(m_walls);
    row->addStretch();
    if (m_draft.decision == Draft::Decision::ForeignTiles) {
        m_isOtherGame->hide();
        m_walls->hide();
    }
    connect(m_isOtherGame, &QCheckBox::toggled, this, &ImportPreview::refresh);
    connect(m_walls, &QLineEdit::textChanged, this, &ImportPreview::refresh);
    return row;
}

QLayout* ImportPreview::makeButtons() {
    auto* buttons = new QDialogButtonBox;
    m_accept->setObjectName("accept");
    m_skip->setObjectName("skip");
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    QPushButton* cancel = buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    cancel->setObjectName("cancel");
    cancel->setAutoDefault(false);
    m_skip->setAutoDefault(false);
    m_skip->hide();
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_skip, &QPushButton::clicked, this, [this] { done(skipped); });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Nothing you do here changes the original."), "muted"), 1);
    row->addWidget(m_skip);
    row->addWidget(buttons);
    return row;
}

void ImportPreview::refresh() {
    m_walls->setEnabled(m_isOtherGame->isChecked());
    const QString walls = m_isOtherGame->isChecked() ? m_walls->text() : QString();
    m_attempt = attemptImport(m_draft, {m_source->toPlainText(), m_letters->meanings(),
                                        m_letters->startLetter(), walls, m_sizes->choice()});

    const bool reads = m_attempt.result.has_value();
    m_message->setText(reads ? successSentence() : problemSentence());
    setRole(m_message, reads ? "good" : "caution");
    m_source->mark(m_attempt.annotations.faults.isEmpty() ? QList{m_attempt.problem}
                                                          : m_attempt.annotations.faults);
    m_source->numberRows(m_attempt.annotations.rowNumbers);
    m_letters->showLetters(m_attempt.annotations.letters);
    m_sizes->showSize(m_attempt.oddSize);
    m_accept->setEnabled(reads);
    showPicture();
}

void ImportPreview::showPicture() {
    m_picture->setVisible(m_attempt.result || m_attempt.grid);
    if (m_attempt.result) {
        m_picture->setScene(Scene::ofLevel(*levels().pack.levels.front()));
    } else if (m_attempt.grid) {
        Scene scene(*m_attempt.grid);
        scene.mark(m_attempt.cells, Mark::Problem);
        m_picture->setScene(std::move(scene));
    }
}

QString ImportPreview::successSentence() const {
    const Pack& pack = levels().pack;
    const Grid& grid = pack.levels.front()->grid;
    const QString found = pack.levelCount() == 1
                              ? tr("This makes a level of %1×%2.").arg(grid.width()).arg(grid.height())
                              : tr("This makes %n levels; the first is shown.", nullptr, pack.levelCount());
    const bool mayHaveStart = !m_draft.settings && !m_letters->meanings().contains(U'P') && hasLoneP(pack);
    return found + ' ' +
           (mayHaveStart
                ? tr("Its P is a portal with no partner. If the P stands for the player, read it as the "
                     "snake's start.")
                : tr("Check that the picture looks right."));
}

QString ImportPreview::problemSentence() const {
    QSet<int> otherLines;
    for (const Note& fault : m_attempt.annotations.faults)
        otherLines << fault.row;
    otherLines.remove(m_attempt.problem.row);
    if (otherLines.isEmpty())
        return m_attempt.problem.message();
    return m_attempt.problem.message() + ' ' +
           tr("%n more rows are marked.", nullptr, static_cast<int>(otherLines.size()));
}

} // namespace garden
