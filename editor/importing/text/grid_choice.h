#pragma once

#include "editor/importing/text/row_block.h"

#include <functional>

/// Tells the levels in a text from what only looks like one: a dotted line, a banner, a sprite.
namespace garden {

/// Hands over each grid that is meant as a level, in order, and notes what was left out. The text may be bare
/// rows, a program, or a letter with both. Throws FileError if it has no level, or past a limit.
void findLevelGrids(const QString& text, const ReadOptions& options, QList<Note>& notes,
                    const std::function<void(const FoundGrid&)>& take);

FileError noLevelInText(QStringView text);

} // namespace garden
