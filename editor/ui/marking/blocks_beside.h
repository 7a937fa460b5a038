#pragma once

#include "editor/marking/explanation.h"

#include <QWidget>

namespace garden {

/// A script of a pupil's beside the card's, at one size, with frames round what differs.
class BlocksBeside : public QWidget {
    Q_OBJECT
public:
    BlocksBeside();

    /// It hides itself if the explanation has no blocks.
    void setBlocks(const marking::Explanation& explanation, const QString& theirTitle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<scratch::BlockPicture> m_pictures;
    QStringList m_titles;
};

} // namespace garden
