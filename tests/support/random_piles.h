#pragma once

#include "editor/base/disk.h"
#include "tests/support/random_levels.h"

#include <QList>

namespace garden {

/// A walled garden called "n7", whose second row spells 7 in gravel.
Level numberedLevel(int number);
int numberOf(const Grid& grid);

/// What a class might hand in: folders, zips in zips, bundles, litter and bad files. It can be zipped once
/// more within the limits.
class RandomPile {
public:
    explicit RandomPile(unsigned seed);

    const QList<NamedFile>& files() const { return m_files; }
    /// Each level is a numberedLevel(), from 1 up.
    const QList<int>& levelNumbers() const { return m_levelNumbers; }
    int badFileCount() const { return m_badFileCount; }

private:
    Level nextLevel();
    QList<NamedFile> someFiles(int folderDepth, int zipsLeft);
    QList<NamedFile> oneHandIn(const QString& name, int folderDepth, int zipsLeft);
    QList<NamedFile> returnedBundle(int zipsLeft);

    Dice m_dice;
    QList<int> m_levelNumbers;
    int m_badFileCount = 0;
    QList<NamedFile> m_files;
};

} // namespace garden
