#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace garden {

/// Under the board in projector mode: how Scratch finds the lit letter, and a switch for where the letters
/// stand.
class FormulaRow : public QWidget {
    Q_OBJECT
public:
    explicit FormulaRow(Workspace& workspace);
};

} // namespace garden
