#pragma once

#include "editor/base/language.h"

class QMenu;

namespace garden {

class MainWindow;

/// The one last chosen under View > Language, or else the system's if we have it, or else English.
Language chosenLanguage();
void addLanguageMenu(MainWindow& window, QMenu& view);

} // namespace garden
