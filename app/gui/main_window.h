#pragma once

#include "app/gui/dock_layout.h"
#include "app/gui/menus/menus.h"
#include "app/gui/projector_mode.h"
#include "editor/ui/common/workspace_host.h"
#include "editor/ui/exporting/export_controller.h"
#include "editor/ui/files/file_controller.h"

#include <QMainWindow>

namespace garden {

class BoardArea;

/// Arranges the board, the docks, the menus and the bars around one Workspace.
class MainWindow : public WorkspaceHost<QMainWindow> {
    Q_OBJECT
public:
    /// Opens an untitled copy of the starter pack.
    MainWindow();

    SharedActions& sharedActions() { return m_sharedActions; }
    FileController& files() { return m_files; }
    ExportController& exports() { return m_exports; }
    BoardArea& boardArea() { return *m_boardArea; }
    DockLayout& docks() { return *m_docks; }

    /// Makes all that it shows afresh, in the editor's language. The pack, its file and its undo steps stay.
    void rebuild();

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void showTitle();

    FileController m_files{*this, workspace()};
    ExportController m_exports{*this, workspace(), m_files};
    SharedActions m_sharedActions{};
    BoardArea* m_boardArea = nullptr;
    std::optional<DockLayout> m_docks;
    std::optional<ProjectorMode> m_projector;
};

} // namespace garden
