#pragma once

class QMenu;

namespace garden {

class MainWindow;

/// Adds the submenu Copy As, for the selected level.
void addCopyAsMenu(MainWindow& window, QMenu* menu);

} // namespace garden
