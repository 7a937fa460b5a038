#pragma once

class QAction;
class QMenu;

namespace garden {

class MainWindow;

/// The actions and submenus that show in a second place too: the tool bar, a dock or another menu.
/// Each is set by the function below that makes it.
struct SharedActions {
    QAction* newPack;
    QAction* open;
    QAction* addLevels;
    QAction* pasteAsNewLevel;
    QAction* save;
    QAction* exportPack;
    QAction* otherExports;

    QAction* undo;
    QAction* redo;
    QAction* copyAsText;
    QAction* brush;
    QAction* line;
    QAction* rectangle;
    QAction* filledRectangle;
    QAction* fill;
    QAction* select;
    QMenu* mirrorMenu;

    QAction* addLevel;
    QMenu* newLevelMenu;
    QAction* renameLevel;
    QAction* duplicateLevel;
    QAction* moveLevelUp;
    QAction* moveLevelDown;
    QAction* deleteLevel;
    QAction* copyLevels;
    QAction* exportLevels;
    QAction* selectAllLevels;
    QAction* resize;
    QAction* rulesForAll;

    QAction* playLevel;
    QAction* pause;
    QAction* resume;
    QAction* stop;

    QAction* watch;
    QAction* fixAll;
    QAction* showCrashes;
};

/// Each adds one menu, and its actions, to the window. Call them in this order.
void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addLevelMenu(MainWindow& window);
void addPlayMenu(MainWindow& window);
void addDoctorMenu(MainWindow& window);
void addClassMenu(MainWindow& window);
/// Needs the docks.
void addViewMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

/// Parts of the Edit menu.
void addCopyAsMenu(MainWindow& window, QMenu* menu);
void addToolMenus(MainWindow& window, QMenu* editMenu);
/// What Copy does with no part of the board selected.
void copySelectedLevels(MainWindow& window);

} // namespace garden
