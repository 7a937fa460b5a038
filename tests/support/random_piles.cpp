#include "tests/support/random_piles.h"

#include "editor/base/archive.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/level_text.h"

namespace garden {
namespace {

constexpr int numberBits = 12;

QList<NamedFile> inFolder(const QString& folder, QList<NamedFile> files) {
    for (NamedFile& file : files)
        file.name.prepend(folder + '/');
    return files;
}

} // namespace

Level numberedLevel(int number) {
    Level level = walledGarden();
    level.name = "n" + std::to_string(number);
    for (int bit = 0; bit < numberBits; ++bit)
        level.grid.set({2 + bit, 2}, (number >> bit) % 2 == 1 ? Tile::Gravel : Tile::Grass);
    return level;
}

int numberOf(const Grid& grid) {
    int number = 0;
    for (int bit = 0; bit < numberBits; ++bit)
        number += grid.at({2 + bit, 2}) == Tile::Gravel ? 1 << bit : 0;
    return number;
}

RandomPile::RandomPile(unsigned seed) : m_dice(seed), m_files(someFiles(0, 2)) {}

Level RandomPile::nextLevel() {
    m_levelNumbers << static_cast<int>(m_levelNumbers.size()) + 1;
    return numberedLevel(m_levelNumbers.last());
}

QList<NamedFile> RandomPile::someFiles(int folderDepth, int zipsLeft) {
    QList<NamedFile> files;
    for (int count = m_dice.between(2, 5); count > 0; --count)
        files << oneHandIn(QString(m_dice.percent(50) ? "Pupil %1" : "Юля %1").arg(count * 4), folderDepth,
                           zipsLeft);
    const QStringList litter{".DS_Store", "~$level.docx", "Thumbs.db", "__MACOSX/._a.txt", ".git/level.txt"};
    if (m_dice.percent(40))
        files << NamedFile{litter[m_dice.between(0, 4)], levelText(Grid())};
    return files;
}

QList<NamedFile> RandomPile::oneHandIn(const QString& name, int folderDepth, int zipsLeft) {
    const int roll = m_dice.between(1, 100);
    if (roll <= 18 && folderDepth < 3)
        return inFolder(name, someFiles(folderDepth + 1, zipsLeft));
    if (roll <= 36 && zipsLeft > 0)
        return {{name + ".zip", zipFiles(someFiles(folderDepth + 1, zipsLeft - 1))}};
    if (roll <= 42 && zipsLeft > 1 && m_dice.percent(50))
        return {{name + ".zip", zipFiles(returnedBundle(zipsLeft - 1))}};
    if (roll <= 42 && zipsLeft > 0)
        return inFolder(name, returnedBundle(zipsLeft));
    if (roll > 85) {
        const QByteArrayList bad{"", "Dear teacher", "PK\x03\x04", "\x89PNG", levelText(Grid()).chopped(3)};
        ++m_badFileCount;
        return {{name + ".txt", bad[m_dice.between(0, 4)]}};
    }
    const QStringList kinds{"text", "text", "csv", "list", "pack", "pack", "tiled", "turtle", "scratch"};
    const Format& format = *formatNamed(kinds[m_dice.between(0, zipsLeft > 0 ? 8 : 7)]);
    Pack pack{.levels = {nextLevel()}};
    if (format.holds == Format::Holds::WholePack)
        pack.levels.emplace_back(nextLevel());
    const Output output = format.write(pack, {});
    const QList<NamedFile> files =
        QList<NamedFile>{{name + '.' + format.extension, output.bytes}} + output.companions;
    return output.companions.isEmpty() ? files : inFolder(name, files);
}

QList<NamedFile> RandomPile::returnedBundle(int zipsLeft) {
    QList<NamedFile> files =
        filesInZip(bundleFormat().write({.levels = {nextLevel(), nextLevel()}}, {}).bytes);
    // The last two are the second level's text and picture.
    if (m_dice.percent(50))
        files[files.size() - 2].bytes = levelText(nextLevel().grid);
    if (m_dice.percent(50))
        files << oneHandIn("mine", 3, zipsLeft);
    return files;
}

} // namespace garden
