#pragma once

#include "core/model/limits.h"
#include "editor/state/pack_document.h"

#include <QLineEdit>
#include <QSpinBox>

/// Fields that show a value of the document, and change it in undo steps as the user types.
namespace garden {

/// Lets Undo and Redo reach the window's actions, which a text field would keep for itself.
void shareUndoKeys(QWidget* field);

/// A line edit that counts its limit in characters, as the pack file does.
QLineEdit* limitedLineEdit(int longest);

/// `label` is the accessible name, and `stepName` names the undo step.
QLineEdit* levelTextField(PackDocument& document, std::string Level::*member, int longest,
                          const QString& label, const QString& stepName);
QLineEdit* packTextField(PackDocument& document, std::string Pack::*member, const QString& label,
                         const QString& stepName);
QSpinBox* levelNumberField(PackDocument& document, int& (*value)(Level&), limits::Range range,
                           const QString& label, const QString& stepName);

/// The goal, in apples.
QSpinBox* goalField(PackDocument& document);

} // namespace garden
