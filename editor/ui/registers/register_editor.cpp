#include "editor/ui/registers/register_editor.h"

#include "core/model/limits.h"
#include "editor/base/disk.h"
#include "editor/classroom/pupils/register_reader.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/file_dialogs.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace garden {

RegisterEditor::RegisterEditor(QWidget* parent, QString folder, KeptRegister kept)
    : QDialog(parent), m_folder(std::move(folder)), m_kept(std::move(kept)),
      m_title(new QLineEdit(m_kept.list.title)), m_text(new QPlainTextEdit(m_kept.list.names.join('\n'))),
      m_names(new QListWidget), m_state(wrappingLabel({}, "muted")) {
    setObjectName("registerEditor");
    setWindowTitle(tr("Register"));
    m_title->setObjectName("className");
    m_title->setAccessibleName(tr("Name of the class"));
    m_title->setPlaceholderText(tr("Such as Year 5"));
    m_title->setMaxLength(limits::nameLength);
    m_text->setObjectName("registerText");
    m_text->setAccessibleName(tr("Paste or type the names"));
    m_text->setPlaceholderText(tr("One pupil to a line. Two columns from a spreadsheet will do too."));
    m_text->setTabChangesFocus(true);
    m_names->setObjectName("registerNames");
    m_names->setAccessibleName(tr("As Collect will show them, first name first"));
    m_names->setSelectionMode(QAbstractItemView::NoSelection);
    m_names->setFocusPolicy(Qt::NoFocus);
    m_state->setObjectName("registerState");
    QPushButton* file = quietButton(tr("From a File…"), "registerFromFile");
    QPushButton* swap = quietButton(tr("Swap First Names and Surnames"), "swapNames");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(plainLabel(m_title->accessibleName(), "dockTitle"), 0, 0);
    layout->addWidget(m_title, 1, 0);
    layout->addWidget(wrappingLabel(m_text->accessibleName(), "dockTitle"), 2, 0);
    layout->addWidget(wrappingLabel(m_names->accessibleName(), "dockTitle"), 2, 1);
    layout->addWidget(m_text, 3, 0);
    layout->addWidget(m_names, 3, 1);
    layout->addWidget(file, 4, 0, Qt::AlignLeft);
    layout->addWidget(swap, 4, 1, Qt::AlignLeft);
    layout->addWidget(m_state, 5, 0, 1, 2);
    layout->addLayout(makeButtons(), 6, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resizeWithinScreen(*this, {720, 600});
    for (QPushButton* button : {file, swap})
        button->setAutoDefault(false);

    connect(file, &QPushButton::clicked, this, &RegisterEditor::takeFile);
    connect(swap, &QPushButton::clicked, this, [this] {
        QStringList names = typed().names;
        std::ranges::transform(names, names.begin(), withLastWordFirst);
        if (!names.isEmpty())
            replaceNames(names);
    });
    connect(m_title, &QLineEdit::textChanged, this, &RegisterEditor::refresh);
    runNowAndOn(m_text, &QPlainTextEdit::textChanged, this, [this] { refresh(); });
}

QLayout* RegisterEditor::makeButtons() {
    m_save = quietButton(tr("Save"), "accept", "primary");
    m_save->setDefault(true);
    QPushButton* cancel = quietButton(tr("Cancel"), "cancel");
    connect(m_save, &QPushButton::clicked, this, &RegisterEditor::accept);
    connect(cancel, &QPushButton::clicked, this, &RegisterEditor::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(wrappingLabel(tr("The names are kept on this computer, and go nowhere else."), "muted"),
                   1);
    row->addWidget(m_save);
    row->addWidget(cancel);
    return row;
}

ClassRegister RegisterEditor::typed() const {
    ClassRegister list{m_title->text().simplified()};
    for (int row = 0; row < m_names->count(); ++row)
        list.names << m_names->item(row)->text();
    return list;
}

void RegisterEditor::refresh() {
    m_names->clear();
    QStringList sentences;
    QString obstacle;
    try {
        const RegisterNames read = m_text->toPlainText().trimmed().isEmpty()
                                       ? RegisterNames()
                                       : readRegisterText(m_text->toPlainText());
        m_names->addItems(read.names);
        if (!read.names.isEmpty())
            sentences << tr("Names: %1.").arg(read.names.size());
        for (const Note& note : read.notes)
            sentences << note.message();
    } catch (const FileError& error) {
        obstacle = error.message();
    }
    const QString title = typed().title;
    const auto hasThatTitle = [&](const KeptRegister& other) {
        return other.file != m_kept.file && other.list.title.compare(title, Qt::CaseInsensitive) == 0;
    };
    if (m_names->count() > 0 && title.isEmpty())
        obstacle = tr("Give the class a name.");
    else if (!title.isEmpty() && std::ranges::any_of(keptRegistersIn(m_folder), hasThatTitle))
        obstacle = tr("Another register has that name.");
    m_state->setText(obstacle.isEmpty() ? sentences.join(' ') : obstacle);
    setRole(m_state, obstacle.isEmpty() ? "muted" : "caution");
    m_save->setEnabled(obstacle.isEmpty() && m_names->count() > 0);
}

void RegisterEditor::takeFile() {
    const QString path = askRegisterFile(*this);
    if (path.isEmpty())
        return;
    try {
        const RegisterNames read = readRegisterFile(readFile(path));
        if (m_title->text().trimmed().isEmpty())
            m_title->setText(QFileInfo(path).completeBaseName());
        replaceNames(read.names);
        for (const Note& note : read.notes)
            m_state->setText(m_state->text() + ' ' + note.message());
    } catch (const FileError& error) {
        tell(this, MessageBox::Tone::Trouble, tr("\"%1\" could not be read").arg(QFileInfo(path).fileName()),
             {error.message()});
    }
}

void RegisterEditor::replaceNames(const QStringList& names) {
    m_text->selectAll();
    m_text->insertPlainText(names.join('\n'));
    m_text->moveCursor(QTextCursor::Start);
}

void RegisterEditor::accept() {
    KeptRegister changed{m_kept.file, typed()};
    try {
        changed.write(m_folder);
        m_kept = changed;
        QDialog::accept();
    } catch (const FileError& error) {
        tell(this, MessageBox::Tone::Trouble, tr("The register was not saved"), {error.message()});
    }
}

void RegisterEditor::reject() {
    if (m_text->toPlainText().trimmed() == m_kept.list.names.join('\n') ||
        confirmDiscarding(this, tr("Discard these names?"),
                          tr("What you have changed here is not kept anywhere else.")))
        QDialog::reject();
}

} // namespace garden
