#pragma once

#include "editor/classroom/pupils/kept_registers.h"

#include <QDialog>

class QListWidget;

namespace garden {

/// The registers on this computer, to add to, change or delete.
class RegistersDialog : public QDialog {
    Q_OBJECT
public:
    RegistersDialog(QWidget* parent, QString folder);

    /// What the register that had this title at the start is called now.
    QString titleNow(const QString& title) const { return m_renamed.value(title, title); }

private:
    void reload(const QString& chosenTitle = {});
    void edit(const KeptRegister& kept);
    void deleteChosen();

    QString m_folder;
    QList<KeptRegister> m_registers;
    QHash<QString, QString> m_renamed;
    QListWidget* m_list;
    QPushButton* m_edit;
    QPushButton* m_delete;
};

} // namespace garden
