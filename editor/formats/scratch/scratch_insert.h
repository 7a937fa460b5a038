#pragma once

#include "editor/formats/contracts/writing.h"

#include <QStringList>

/// Puts one level into a copy of someone's own Scratch project. `projectBytes` is the .sb3 file.
/// Each function throws FileError.
namespace garden {

/// A stack of `add` blocks that fills the list `level`. In a game of ours, a level of its list `pack`.
struct LevelStack {
    /// For a person: In the sprite "Wall", under "when I receive build", inside "if level no = 2"
    QString description;
    /// What it holds now.
    QStringList rows;
};

QList<LevelStack> levelStacks(const QByteArray& projectBytes);

/// Changes the saved list `level` and one stack, and nothing else. `stackIndex` counts from 0 in
/// levelStacks(). If there are several and none is chosen, the error lists them, numbered from 1.
Output putLevelIntoProject(const QByteArray& projectBytes, const Level& level,
                           std::optional<int> stackIndex = std::nullopt);

} // namespace garden
