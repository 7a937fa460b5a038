#include "editor/document/level_list.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace garden {
namespace {

/// A name that is taken becomes "Pillars 2", "Pillars 3" and so on.
std::vector<SharedLevel> withUnusedNames(const Pack& pack, std::vector<SharedLevel> levels) {
    static const QRegularExpression trailingNumber(R"( \d+$)");
    QSet<QString> used;
    for (const SharedLevel& level : pack.levels)
        used << toQString(level->name);
    QHash<QString, int> lastNumbers;
    for (SharedLevel& shared : levels) {
        QString name = toQString(shared->name);
        const QString stem = QString(name).remove(trailingNumber).left(limits::nameLength - 5);
        int& number = lastNumbers[stem];
        while (!name.isEmpty() && used.contains(name)) {
            number = std::max(number + 1, 2);
            name = stem + ' ' + QString::number(number);
        }
        used << name;
        Level level = *shared;
        level.name = name.toStdString();
        shared = std::move(level);
    }
    return levels;
}

QString stepNameFor(const PackDocument& document, const QString& one, const QString& several) {
    return document.selection().count() == 1 ? one : several;
}

/// Takes the selected levels out of the pack.
std::vector<SharedLevel> takeLevels(Pack& pack, const LevelSelection& selection) {
    const LevelChoice chosen(selection.indices);
    std::vector<SharedLevel> taken;
    std::vector<SharedLevel> left;
    for (int index = 0; index < pack.levelCount(); ++index)
        (chosen.includes(index) ? taken : left).push_back(pack.levels[index]);
    pack.levels = std::move(left);
    return taken;
}

std::vector<int> indicesFrom(int first, std::size_t count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// Returns a selection of the levels in their new place.
LevelSelection putLevels(Pack& pack, int place, const std::vector<SharedLevel>& levels) {
    pack.levels.insert(pack.levels.begin() + place, levels.begin(), levels.end());
    return {place, indicesFrom(place, levels.size())};
}

} // namespace

bool hasRoomForLevels(const PackDocument& document, int count) {
    return document.pack().levelCount() + count <= limits::levelsInPack;
}

void selectAllLevels(PackDocument& document) {
    document.selectLevels({document.levelIndex(), indicesFrom(0, document.pack().levels.size())});
}

void insertLevels(PackDocument& document, const QString& stepName, const std::vector<SharedLevel>& levels) {
    if (levels.empty() || !hasRoomForLevels(document, static_cast<int>(levels.size())))
        return;
    document.editSelection(stepName, [&](Pack& pack, LevelSelection& selection) {
        selection = putLevels(pack, selection.indices.back() + 1, levels);
    });
}

void addLevel(PackDocument& document, Level level) {
    insertLevels(document, Text::tr("Add Level"), withUnusedNames(document.pack(), {std::move(level)}));
}

void addInSameScenery(PackDocument& document, Level level) {
    level.scenery = document.level().scenery;
    addLevel(document, std::move(level));
}

void addWalledGarden(PackDocument& document) {
    Level level = walledGarden();
    level.name = Text::tr("Garden %1").arg(document.levelIndex() + 2).toStdString();
    addInSameScenery(document, std::move(level));
}

void duplicateLevels(PackDocument& document) {
    const Pack pack = document.packWithPending();
    insertLevels(document, stepNameFor(document, Text::tr("Duplicate Level"), Text::tr("Duplicate Levels")),
                 withUnusedNames(pack, document.selectedLevels().from(pack).levels));
}

void deleteLevels(PackDocument& document) {
    if (document.selection().count() == document.pack().levelCount())
        return;
    const QString name = stepNameFor(document, Text::tr("Delete Level"), Text::tr("Delete Levels"));
    document.editSelection(name, [](Pack& pack, LevelSelection& selection) {
        takeLevels(pack, selection);
        selection = {std::min(selection.indices.front(), pack.levelCount() - 1)};
    });
}

void moveLevelsBefore(PackDocument& document, int place) {
    if (place < 0 || place > document.pack().levelCount())
        return;
    const QString name = stepNameFor(document, Text::tr("Move Level"), Text::tr("Move Levels"));
    document.editSelection(name, [&](Pack& pack, LevelSelection& selection) {
        const auto selectedBefore = [&](int index) {
            return static_cast<int>(std::ranges::lower_bound(selection.indices, index) -
                                    selection.indices.begin());
        };
        const int rank = selectedBefore(selection.current);
        const std::vector<SharedLevel> levels = takeLevels(pack, selection);
        selection = putLevels(pack, place - selectedBefore(place), levels);
        selection.current += rank;
    });
}

bool canNudgeLevels(const PackDocument& document, int direction) {
    const std::vector<int>& indices = document.selection().indices;
    return indices.front() + direction >= 0 && indices.back() + direction < document.pack().levelCount();
}

void nudgeLevels(PackDocument& document, int direction) {
    if (!canNudgeLevels(document, direction))
        return;
    const QString name = stepNameFor(document, Text::tr("Move Level"), Text::tr("Move Levels"));
    document.editSelection(name, [&](Pack& pack, LevelSelection& selection) {
        // The foremost goes first, so that neighbours do not swap with each other.
        for (int turn = 0; turn < selection.count(); ++turn) {
            int& index = selection.indices[direction < 0 ? turn : selection.count() - 1 - turn];
            std::swap(pack.levels[index], pack.levels[index + direction]);
            index += direction;
        }
        selection.current += direction;
    });
}

void setScenery(PackDocument& document, const LevelChoice& levels, const std::string& scenery) {
    document.editSelection(Text::tr("Change Scenery"), [&](Pack& pack, LevelSelection& /*selection*/) {
        for (int index = 0; index < pack.levelCount(); ++index) {
            if (levels.includes(index) && pack.levels[index]->scenery != scenery) {
                Level level = *pack.levels[index];
                level.scenery = scenery;
                pack.levels[index].edit(std::move(level));
            }
        }
    });
}

void useRulesForAllLevels(PackDocument& document) {
    document.editPack(Text::tr("Use Rules for All Levels"), [](Pack& pack, int& index) {
        const Rules rules = pack.levels[index]->rules;
        const std::string scenery = pack.levels[index]->scenery;
        const bool isForTwo = pack.levels[index]->isForTwo();
        const bool isPuzzle = pack.levels[index]->isPuzzle();
        for (SharedLevel& shared : pack.levels) {
            Level level = *shared;
            level.rules = rules;
            level.scenery = scenery;
            if (rules.firstApple.isFixed() || shared->rules.firstApple.isFixed())
                level.rules.firstApple = shared->rules.firstApple;
            // Only a level for two has a say in its rules, or a use for them.
            if (!isForTwo || !level.isForTwo())
                level.rules.bothCrash = shared->rules.bothCrash;
            // A puzzle has no use for these two, so it has no say in them.
            if (isPuzzle) {
                level.rules.goal = shared->rules.goal;
                level.rules.firstApple = shared->rules.firstApple;
            }
            // Puzzles usually have no clock, and other levels have one.
            if (isPuzzle != level.isPuzzle())
                level.rules.turning = shared->rules.turning;
            if (level != *shared)
                shared.edit(std::move(level));
        }
    });
}

} // namespace garden
