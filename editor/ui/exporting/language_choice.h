#pragma once

#include "editor/base/language.h"

class QComboBox;

namespace garden {

/// Of exports, print-outs and slips. It follows the editor's until another is chosen.
Language classLanguage();
/// A box that shows classLanguage(), and sets it.
QComboBox* makeClassLanguageChoice();

/// The language's own name, or words that say that no font has its letters.
QString labelOf(Language language);
bool hasFontFor(Language language);

} // namespace garden
