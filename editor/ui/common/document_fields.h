#pragma once

#include "core/model/limits.h"
#include "editor/document/workspace.h"
#include "editor/packs/rule_table.h"

#include <QLineEdit>
#include <QSpinBox>

/// Fields that show a value of the document, and change it in undo steps as the user types.

namespace garden {

/// Lets the window's shortcuts through. A text field would keep Undo, Ctrl+E and others for itself, but
/// needs only those for the clipboard and Select All.
void shareWindowKeys(QWidget* field);
void disableWhileLocked(QWidget* control, const PackDocument& document);

/// Enter in a text or number field gives the keys back to the board. Other widgets are passed over.
void finishWithEnter(QWidget* field, Workspace& workspace);

/// A line edit that counts its limit in characters, as the pack file does, and shares the window's keys.
QLineEdit* limitedLineEdit(int longest);

/// `label` is the accessible name, and `stepName` names the undo step.
QLineEdit* levelTextField(PackDocument& document, std::string Level::*member, int longest,
                          const QString& label, const QString& stepName);
QLineEdit* packTextField(PackDocument& document, std::string Pack::*member, const QString& label,
                         const QString& stepName);
QSpinBox* levelNumberField(PackDocument& document, limits::Range range, const QString& label,
                           const QString& stepName, const std::function<int(const Level&)>& get,
                           const std::function<void(Level&, int)>& set);

/// A number field or a list of choices, as the rule's row says.
QWidget* ruleField(PackDocument& document, const Rule& rule);

} // namespace garden
