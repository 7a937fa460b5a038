#pragma once

class QMenu;

/// Each function adds one menu, and its actions, to the window.
namespace garden {

class MainWindow;

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
/// Parts of the Edit menu.
void addCopyAsMenu(MainWindow& window, QMenu* menu);
void addToolMenus(MainWindow& window, QMenu* editMenu);
/// What Copy does with no part of the board selected.
void copySelectedLevels(MainWindow& window);
void addLevelMenu(MainWindow& window);
void addPlayMenu(MainWindow& window);
void addDoctorMenu(MainWindow& window);
/// Needs the docks.
void addViewMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

} // namespace garden
