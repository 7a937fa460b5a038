#pragma once

#include "editor/importing/program/value.h"

#include <QJsonValue>

namespace garden {

/// Python or JavaScript data as a pupil may write it: any quotes, trailing commas, tuples and bare keys.
/// Anything that would have to be run, or would not run, is a FileError with its line and column.
QJsonValue plainDataOf(const program::Value& value);

} // namespace garden
