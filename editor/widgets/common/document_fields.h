#pragma once

#include "core/model/limits.h"
#include "editor/state/workspace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

/// Fields that show a value of the document, and change it in undo steps as the user types.
namespace garden {

/// Lets Undo and Redo reach the window's actions, which a text field would keep for itself.
void shareUndoKeys(QWidget* field);

/// Enter in a text or number field gives the keys back to the board. Other widgets are passed over.
void finishWithEnter(QWidget* field, Workspace& workspace);

/// A line edit that counts its limit in characters, as the pack file does.
QLineEdit* limitedLineEdit(int longest);

/// `label` is the accessible name, and `stepName` names the undo step.
QLineEdit* levelTextField(PackDocument& document, std::string Level::*member, int longest,
                          const QString& label, const QString& stepName);
QLineEdit* packTextField(PackDocument& document, std::string Pack::*member, const QString& label,
                         const QString& stepName);
QSpinBox* levelNumberField(PackDocument& document, int& (*value)(Level&), limits::Range range,
                           const QString& label, const QString& stepName);
QComboBox* levelChoiceField(PackDocument& document, const QStringList& words, const QString& label,
                            const QString& stepName, const std::function<int(const Level&)>& get,
                            const std::function<void(Level&, int)>& set);

/// The goal, in apples.
QSpinBox* goalField(PackDocument& document);

} // namespace garden
