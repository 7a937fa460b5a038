#pragma once

#include "editor/marking/excerpt_picture.h"
#include "editor/marking/explanation.h"

#include <QWidget>

namespace garden {

/// A script or some lines of a pupil's beside the card's, at one size, with frames round what differs.
class BlocksBeside : public QWidget {
    Q_OBJECT
public:
    /// If there is a `standIn`, those words take the place of blocks that are too small to read.
    explicit BlocksBeside(QString standIn = {});

    /// It hides itself if the explanation has no blocks.
    void setBlocks(const marking::Explanation& explanation, const QString& theirTitle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Pictures = std::vector<marking::ExcerptPicture>;

    /// The scale, and whether one goes above the other.
    std::pair<double, bool> fitOf(const Pictures& pictures) const;

    Pictures m_pictures;
    /// For when those would be too small to read.
    Pictures m_briefPictures;
    QStringList m_titles;
    QString m_standIn;
};

} // namespace garden
