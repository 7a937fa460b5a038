#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLineEdit;

namespace garden {

/// The level's name, goal and hint, edited above the board.
class LevelHeader : public QWidget {
    Q_OBJECT
public:
    explicit LevelHeader(Workspace& workspace);

    void beginRename();

private:
    QLineEdit* m_name;
};

} // namespace garden
