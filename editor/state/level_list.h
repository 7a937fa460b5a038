#pragma once

#include "editor/state/pack_document.h"

/// Edits to the list of levels. Each is one undo step, and acts on the selected level.
namespace garden {

bool hasRoomForLevels(const PackDocument& document, int count = 1);

/// Goes after the selected level. Does nothing without room.
void insertLevels(PackDocument& document, const QString& stepName, const std::vector<SharedLevel>& levels);
/// Takes a name that no other level has.
void addLevel(PackDocument& document, Level level);
void addWalledGarden(PackDocument& document);
void duplicateLevel(PackDocument& document);
/// The last level of a pack stays.
void deleteLevel(PackDocument& document);
void moveLevel(PackDocument& document, int toIndex);
/// A fixed first apple is a cell of one board, so it is neither copied nor replaced.
void useRulesForAllLevels(PackDocument& document);

} // namespace garden
