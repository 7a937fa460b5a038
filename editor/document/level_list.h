#pragma once

#include "editor/document/pack_document.h"

/// Edits to the list of levels. Each is one undo step, and acts on the selected levels.
namespace garden {

bool hasRoomForLevels(const PackDocument& document, int count = 1);
/// This one is no edit.
void selectAllLevels(PackDocument& document);

/// They go after the selected levels, and are selected in their place. Does nothing without room.
void insertLevels(PackDocument& document, const QString& stepName, const std::vector<SharedLevel>& levels);
/// Takes a name that no other level has.
void addLevel(PackDocument& document, Level level);
/// For a level that is made here: it takes the scenery of the one on the board.
void addInSameScenery(PackDocument& document, Level level);
void addWalledGarden(PackDocument& document);
void duplicateLevels(PackDocument& document);
/// Does nothing if no level would be left.
void deleteLevels(PackDocument& document);
/// Gathers them before the level that is now at `place`, or with the number of levels at the end.
void moveLevelsBefore(PackDocument& document, int place);
/// Moves each by one place: -1 is up, and 1 down. Does nothing if one would leave the pack.
void nudgeLevels(PackDocument& document, int direction);
bool canNudgeLevels(const PackDocument& document, int direction);
/// A fixed first apple is a cell of one board, so it is neither copied nor replaced.
void useRulesForAllLevels(PackDocument& document);
void setScenery(PackDocument& document, const LevelChoice& levels, const std::string& scenery);

} // namespace garden
