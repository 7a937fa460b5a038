#pragma once

#include "editor/scratch/block_picture.h"

#include <QHash>
#include <QMap>

namespace garden::marking {

/// Where in the code a fault that was seen may come from. It never decides a result.
struct Explanation {
    /// The step whose card to look at again.
    int card = 0;
    /// The lines below are Python. The pupil's then have their numbers, and may come without the card's.
    bool isPython = false;
    /// One script of the pupil's and the card's, cut down to where they differ. The lines that differ are
    /// Added. The pupil's is empty if it is not like the card's, or does not differ.
    QList<scratch::ShownLine> theirs;
    QList<scratch::ShownLine> cards;
    /// A custom block that lacks "Run without screen refresh".
    QString slowBlock;
    /// A list that the game reads, and that nothing has been imported into.
    QString emptyList;
    /// The script with the main loop has no hat.
    bool lacksFlag = false;
};

/// How often a name of the pupil's stands in the place of one of the card's.
using NameVotes = QMap<std::pair<QString, QString>, int>;
/// From theirs to the card's, with each of those given once.
QHash<QString, QString> likeliestNames(const NameVotes& votes);

} // namespace garden::marking
