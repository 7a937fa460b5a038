#pragma once

#include "editor/classroom/class_collection.h"

/// What the gallery says about a class's hand-ins.
namespace garden {

/// A game that has no rows, good or bad.
bool isGameAlone(const ClassList& list, const HandIn& handIn);
/// "Fair · Gentle", "Fair · Par 21", or that it could not be read.
QString handInStatus(const ClassCollection& collection, const HandIn& handIn);
/// "Same as Anna's", "Fixed" and the like; often empty.
QString handInRemark(const ClassList& list, const HandIn& handIn);
/// That, and whether it is a puzzle that needs planning, for which the status has no room.
QString handInFootnote(const ClassCollection& collection, const HandIn& handIn);
/// Its title without what a platform has added to the file's name.
QString shortTitleOf(const ClassList& list, const HandIn& handIn);
/// Why a hand-in has no level.
QString handInReason(const ClassList& list, const HandIn& handIn);
/// All else that is worth knowing, a paragraph each.
QStringList handInDetails(const ClassCollection& collection, const HandIn& handIn);
/// The pupil's hand-ins that are not folded away, their game first, and then if wanted those that are.
std::vector<int> handInsInView(const ClassList& list, const Pupil& pupil, bool withFolded = false);
/// Of those, the ones that say something about the pupil's levels. Most of those inside games do not.
std::vector<int> levelsInView(const ClassList& list, const Pupil& pupil);
/// As the three for a hand-in, but about all of a pupil's.
QString pupilStatus(const ClassCollection& collection, const Pupil& pupil);
QString pupilRemark(const ClassList& list, const Pupil& pupil);
QString pupilFootnote(const ClassCollection& collection, const Pupil& pupil);
/// The name and a file, which tell one pupil from another in a list.
QString describePupil(const ClassList& list, const Pupil& pupil);
/// "25 pupils · 28 levels · 20 fair · …"
QString collectionSummary(const ClassCollection& collection);
/// "29 December 2026, 15:30"
QString whenKept(const KeptNotes& kept);

} // namespace garden
