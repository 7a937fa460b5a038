#pragma once

#include "editor/scratch/block_picture.h"

#include <QWidget>

namespace garden {

/// Scratch scripts drawn as blocks, one below another, as large as there is room for.
class BlocksView : public QWidget {
public:
    /// It takes what height is left, down to that of very small blocks.
    BlocksView();
    /// It asks for the height that its width allows.
    explicit BlocksView(const QString& script);

    void setScripts(std::vector<scratch::BlockPicture> scripts);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSizeF fullSize() const;
    double scaleFor(int width) const;

    /// It is drawn when its size is first asked for. Often it is folded away, and its fonts slow the launch.
    QString m_scriptToDraw;
    mutable std::vector<scratch::BlockPicture> m_scripts;
};

} // namespace garden
