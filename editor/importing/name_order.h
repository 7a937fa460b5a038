#pragma once

#include <QStringList>

namespace garden {

/// The indices of `names` in the order that people expect: case does not count, and "pupil 2" comes before
/// "pupil 10". It is the same in every language and on every system.
QList<qsizetype> indicesInOrder(const QStringList& names);
QStringList sortedNames(const QStringList& names);

} // namespace garden
