#pragma once

#include "app/gui/actions.h"
#include "editor/document/workspace.h"
#include "editor/ui/exporting/export_controller.h"
#include "editor/ui/files/file_controller.h"

#include <QMainWindow>

namespace garden {

class BoardArea;
class DockLayout;
class ProjectorMode;

/// Arranges the board, the docks, the menus and the bars around one Workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Opens an untitled copy of the starter pack.
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Actions& commands() { return *m_actions; }
    FileController& files() { return m_files; }
    ExportController& exports() { return m_exports; }
    BoardArea& board() { return *m_board; }
    DockLayout& docks() { return *m_docks; }

    /// Makes all that it shows afresh, in the editor's language. The pack, its file and its undo steps stay.
    void rebuild();

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void tearDown();
    void showTitle();

    Workspace m_workspace;
    FileController m_files{*this, m_workspace};
    ExportController m_exports{*this, m_workspace, m_files};
    Actions* m_actions = nullptr;
    BoardArea* m_board = nullptr;
    DockLayout* m_docks = nullptr;
    ProjectorMode* m_projector = nullptr;
};

} // namespace garden
