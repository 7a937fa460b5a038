#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QMenu;

namespace garden {

/// The tiles to paint with, each with its picture, letter and key. More portal pairs and the second snake
/// wait behind "More".
class TilePalette : public QWidget {
    Q_OBJECT
public:
    explicit TilePalette(Workspace& workspace);

    /// For the title of the palette's dock.
    QWidget* makeMoreButton();

private:
    QWidget* brushButton(Brush brush, const QString& name, const QString& key, const QString& tip);
    void fillMoreMenu(QMenu& menu);

    const PackDocument& m_document;
    ToolController& m_tools;
    ViewState& m_view;
};

} // namespace garden
