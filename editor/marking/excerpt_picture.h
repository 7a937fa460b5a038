#pragma once

#include "editor/scratch/block_picture.h"

#include <optional>

namespace garden::marking {

/// One side of an Explanation, as blocks or as Python, with a red frame round the lines that differ. It is in
/// the units of a BlockPicture, and dark on a light ground.
class ExcerptPicture {
public:
    ExcerptPicture(const QList<scratch::ShownLine>& lines, bool isPython);

    QSizeF size() const;
    void draw(QPainter& painter) const;

private:
    QList<scratch::ShownLine> m_lines;
    std::optional<scratch::BlockPicture> m_blocks;
};

} // namespace garden::marking
