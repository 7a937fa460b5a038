#pragma once

#include <QStringList>

namespace garden {

enum class NameOrder {
    /// Letter by letter, ignoring case: "pupil 10" before "pupil 2". Scripts rely on it.
    ByLetter,
    /// Numbers by their value, as people expect: "pupil 2" before "pupil 10".
    Natural,
};

/// The indices of `names`, in that order. It is the same in every language and on every system.
QList<qsizetype> indicesInOrder(const QStringList& names, NameOrder order);
QStringList sortedNames(const QStringList& names, NameOrder order);

} // namespace garden
