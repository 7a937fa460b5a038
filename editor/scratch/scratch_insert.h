#pragma once

#include "editor/packs/writing.h"

#include <QStringList>

/// Puts one level into a copy of someone's own Scratch project. `projectBytes` is the .sb3 file.
/// Each function throws FileError.
namespace garden {

/// A place in a project that a level can go to.
struct LevelPlace {
    /// For a person: In the sprite "Wall", under "when I receive build", inside "if level no = 2"
    QString description;
    /// What it holds now.
    QStringList rows;
    /// The name of its list.
    QString list;
};

inline constexpr const char* usualLevelList = "level";

/// The lists to choose from, those with rows first. None if one is called `level`.
QList<LevelPlace> otherLevelLists(const QByteArray& projectBytes);

/// The stacks of `add` blocks that fill the list. In a game of ours, the levels of its list `pack`.
QList<LevelPlace> levelStacks(const QByteArray& projectBytes, const QString& list = usualLevelList);

/// Changes the saved list and one stack, and nothing else. `stackIndex` counts from 0 in levelStacks(). If
/// there are several and none is chosen, the error lists them, numbered from 1.
Output putLevelIntoProject(const QByteArray& projectBytes, const Level& level,
                           std::optional<int> stackIndex = std::nullopt,
                           const QString& list = usualLevelList);

} // namespace garden
