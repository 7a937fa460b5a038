#pragma once

#include "editor/files/class_collection.h"

/// What the gallery says about a class's hand-ins.
namespace garden {

/// "Fair · Gentle", or that it could not be read.
QString handInStatus(const ClassCollection& collection, const ClassCollection::Entry& entry);
/// "Same as anna.txt", "Fixed" and the like; often empty.
QString handInRemark(const ClassCollection& collection, const ClassCollection::Entry& entry);
/// Why an entry has no level.
QString handInReason(const ClassCollection& collection, const ClassCollection::Entry& entry);
/// All else that is worth knowing, a paragraph each.
QStringList handInDetails(const ClassCollection& collection, const ClassCollection::Entry& entry);
/// "28 levels · 20 fair · …"
QString collectionSummary(const ClassCollection& collection);

} // namespace garden
