#pragma once

class QToolBar;

namespace garden {

class MainWindow;

/// Needs the menus' actions.
QToolBar* makeToolBar(MainWindow& window);

} // namespace garden
