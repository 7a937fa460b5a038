#pragma once

#include "editor/classroom/class_collection.h"

namespace garden {

/// An .xlsx with a row for each pupil, in the current language. Every cell is text or a number. Throws
/// FileError.
QByteArray markbookOf(const ClassCollection& collection);

} // namespace garden
