#include "editor/ui/collecting/register_choice.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/registers/register_editor.h"
#include "editor/ui/registers/registers_dialog.h"

namespace garden {

RegisterChoice::RegisterChoice(ClassCollector& collector) : m_collector(collector) {
    setObjectName("registerChoice");
    setAccessibleName(tr("Register"));
    setToolTip(
        tr("With a class's register, Collect knows each pupil's name, and shows who has handed in nothing."));
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(240);
    setFocusPolicy(Qt::TabFocus);
    ignoreWheelUnlessFocused(this);
    connect(&collector, &ClassCollector::collectionChanged, this, &RegisterChoice::reload);
    connect(this, &QComboBox::activated, this, &RegisterChoice::choose);
}

void RegisterChoice::reload() {
    m_registers = registersIn(m_collector.notesFolder());
    clear();
    addItem(tr("No register"));
    for (const ClassRegister& names : std::as_const(m_registers)) {
        addItem(tr("Register: %1").arg(names.title));
        if (names.title == m_collector.list().classRegister().title)
            setCurrentIndex(count() - 1);
    }
    addItem(tr("New Register…"));
    if (!m_registers.isEmpty())
        addItem(tr("Change a Register…"));
}

void RegisterChoice::choose(int row) {
    const QString title = m_collector.list().classRegister().title;
    if (row <= m_registers.size()) {
        use(row == 0 ? QString() : m_registers[row - 1].title);
    } else if (row == m_registers.size() + 1) {
        RegisterEditor editor(this, m_collector.notesFolder());
        use(editor.exec() == QDialog::Accepted ? editor.saved().title : title);
    } else {
        RegistersDialog dialog(this, m_collector.notesFolder());
        dialog.exec();
        use(dialog.titleNow(title));
    }
}

void RegisterChoice::use(const QString& title) {
    const QList<ClassRegister> all = registersIn(m_collector.notesFolder());
    const ClassRegister names = all.value(std::ranges::find(all, title, &ClassRegister::title) - all.begin());
    if (names == m_collector.list().classRegister())
        reload();
    else
        m_collector.rework([names](ClassList& list) { list.setRegister(names); });
}

} // namespace garden
