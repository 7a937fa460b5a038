#include "editor/ui/registers/registers_dialog.h"

#include "editor/base/note.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/registers/register_editor.h"

#include <QDir>
#include <QGridLayout>
#include <QListWidget>

namespace garden {

RegistersDialog::RegistersDialog(QWidget* parent, QString folder)
    : QDialog(parent), m_folder(std::move(folder)), m_list(new QListWidget),
      m_edit(quietButton(tr("Change…"), "editRegister")),
      m_delete(quietButton(tr("Delete…"), "deleteRegister")) {
    setObjectName("registersDialog");
    setWindowTitle(tr("Registers"));
    m_list->setObjectName("registers");
    m_list->setAccessibleName(windowTitle());
    m_list->setProperty("role", "roomy");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = quietButton(tr("New Register…"), "newRegister", "primary");
    add->setDefault(true);
    QPushButton* close = quietButton(tr("Close"), "closeRegisters");

    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, m_edit, m_delete})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(tr("Your classes"), "headline"), 0, 0, 1, 2);
    layout->addWidget(wrappingLabel(tr("With a class's register, Collect knows each pupil's name, and shows "
                                       "who has handed in nothing."),
                                    "muted"),
                      1, 0, 1, 2);
    layout->addWidget(m_list, 2, 0);
    layout->addLayout(buttons, 2, 1);
    resizeWithinScreen(*this, {560, 380});
    reload();

    connect(add, &QPushButton::clicked, this, [this] { edit({}); });
    connect(m_edit, &QPushButton::clicked, this, [this] { edit(m_registers.value(m_list->currentRow())); });
    connect(m_list, &QListWidget::doubleClicked, m_edit, &QPushButton::click);
    connect(m_delete, &QPushButton::clicked, this, &RegistersDialog::deleteChosen);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

void RegistersDialog::reload(const QString& chosenTitle) {
    m_registers = keptRegistersIn(m_folder);
    m_list->clear();
    for (const KeptRegister& kept : std::as_const(m_registers)) {
        const QString count = Text::tr("%n pupils", nullptr, static_cast<int>(kept.list.names.size()));
        m_list->addItem(kept.fault.isEmpty() ? tr("%1 · %2").arg(kept.list.title, count)
                                             : tr("A register that cannot be read"));
        if (m_list->count() == 1 || kept.list.title == chosenTitle)
            m_list->setCurrentRow(m_list->count() - 1);
    }
    m_edit->setEnabled(!m_registers.isEmpty());
    m_delete->setEnabled(!m_registers.isEmpty());
}

void RegistersDialog::edit(const KeptRegister& kept) {
    if (!kept.fault.isEmpty()) {
        tell(this, MessageBox::Tone::Trouble, tr("A register that cannot be read"),
             {kept.fault, QDir::toNativeSeparators(kept.file)});
        return;
    }
    RegisterEditor editor(this, m_folder, kept);
    if (editor.exec() != QDialog::Accepted)
        return;
    if (!kept.file.isEmpty())
        m_renamed.insert(m_renamed.key(kept.list.title, kept.list.title), editor.saved().title);
    reload(editor.saved().title);
}

void RegistersDialog::deleteChosen() {
    const KeptRegister kept = m_registers.value(m_list->currentRow());
    if (!confirmDiscarding(this,
                           tr("Delete the register \"%1\"?")
                               .arg(kept.fault.isEmpty() ? kept.list.title : QFileInfo(kept.file).fileName()),
                           tr("Your notes keep the names of the pupils that you have written to, until you "
                              "delete those too."),
                           tr("Delete")))
        return;
    try {
        kept.remove();
    } catch (const FileError& error) {
        tell(this, MessageBox::Tone::Trouble, tr("The register was not deleted"), {error.message()});
    }
    reload();
}

} // namespace garden
