#pragma once

#include "editor/state/pack_document.h"

#include <QWidget>

class QLineEdit;

namespace garden {

/// The level's name, goal and hint, edited above the board.
class LevelHeader : public QWidget {
    Q_OBJECT
public:
    explicit LevelHeader(PackDocument& document);

    void beginRename();

signals:
    /// Enter was pressed in a field.
    void finished();

private:
    QLineEdit* m_name;
};

} // namespace garden
