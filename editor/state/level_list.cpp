#include "editor/state/level_list.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QRegularExpression>
#include <QSet>

namespace garden {
namespace {

/// "Pillars", or else "Pillars 2", "Pillars 3" and so on.
std::string unusedName(const Pack& pack, const std::string& wanted) {
    static const QRegularExpression trailingNumber(R"( \d+$)");
    QSet<QString> used;
    for (const SharedLevel& level : pack.levels)
        used << toQString(level->name);
    QString name = toQString(wanted);
    const QString stem = QString(name).remove(trailingNumber).left(limits::nameLength - 5);
    for (int number = 2; !name.isEmpty() && used.contains(name); ++number)
        name = stem + ' ' + QString::number(number);
    return name.toStdString();
}

void insertRenamed(PackDocument& document, const QString& stepName, Level level) {
    level.name = unusedName(document.pack(), level.name);
    insertLevels(document, stepName, {std::move(level)});
}

} // namespace

bool hasRoomForLevels(const PackDocument& document, int count) {
    return document.pack().levelCount() + count <= limits::levelsInPack;
}

void insertLevels(PackDocument& document, const QString& stepName, const std::vector<SharedLevel>& levels) {
    if (levels.empty() || !hasRoomForLevels(document, static_cast<int>(levels.size())))
        return;
    document.editPack(stepName, [&](Pack& pack, int& index) {
        ++index;
        pack.levels.insert(pack.levels.begin() + index, levels.begin(), levels.end());
    });
}

void addLevel(PackDocument& document, Level level) {
    insertRenamed(document, Text::tr("Add Level"), std::move(level));
}

void addWalledGarden(PackDocument& document) {
    Level level = walledGarden();
    level.name = Text::tr("Garden %1").arg(document.levelIndex() + 2).toStdString();
    addLevel(document, std::move(level));
}

void duplicateLevel(PackDocument& document) {
    insertRenamed(document, Text::tr("Duplicate Level"), document.level());
}

void deleteLevel(PackDocument& document) {
    if (document.pack().levelCount() == 1)
        return;
    document.editPack(Text::tr("Delete Level"), [](Pack& pack, int& index) {
        pack.levels.erase(pack.levels.begin() + index);
        index = std::min(index, pack.levelCount() - 1);
    });
}

void moveLevel(PackDocument& document, int toIndex) {
    if (toIndex < 0 || toIndex >= document.pack().levelCount())
        return;
    document.editPack(Text::tr("Move Level"), [&](Pack& pack, int& index) {
        const SharedLevel level = pack.levels[index];
        pack.levels.erase(pack.levels.begin() + index);
        pack.levels.insert(pack.levels.begin() + toIndex, level);
        index = toIndex;
    });
}

void useRulesForAllLevels(PackDocument& document) {
    document.editPack(Text::tr("Use Rules for All Levels"), [](Pack& pack, int& index) {
        const Rules rules = pack.levels[index]->rules;
        for (SharedLevel& shared : pack.levels) {
            Level level = *shared;
            level.rules = rules;
            if (rules.firstApple.isFixed() || shared->rules.firstApple.isFixed())
                level.rules.firstApple = shared->rules.firstApple;
            if (level != *shared)
                shared = std::move(level);
        }
    });
}

} // namespace garden
