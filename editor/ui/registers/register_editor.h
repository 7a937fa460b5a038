#pragma once

#include "editor/classroom/pupils/kept_registers.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace garden {

/// Makes or changes one register, and shows the names as they are understood. Accepting it saves them.
class RegisterEditor : public QDialog {
    Q_OBJECT
public:
    RegisterEditor(QWidget* parent, QString folder, KeptRegister kept = {});

    const ClassRegister& saved() const { return m_kept.list; }

    void accept() override;
    /// Asks first if anything was typed.
    void reject() override;

private:
    QLayout* makeButtons();
    ClassRegister typed() const;
    void refresh();
    void takeFile();
    /// As one step of the box's own undo.
    void replaceNames(const QStringList& names);

    QString m_folder;
    KeptRegister m_kept;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QListWidget* m_names;
    QLabel* m_state;
    QPushButton* m_save = nullptr;
};

} // namespace garden
