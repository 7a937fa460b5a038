#pragma once

#include "editor/formats/scratch/block_picture.h"

#include <QWidget>

namespace garden {

/// A Scratch script drawn as blocks, as large as its column allows.
class BlocksView : public QWidget {
public:
    explicit BlocksView(const QString& script);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double scaleFor(int width) const;

    scratch::BlockPicture m_picture;
};

} // namespace garden
