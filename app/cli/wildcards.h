#pragma once

#include <QStringList>

namespace garden {

/// Expands * and ? in paths, which the shells of Windows leave to the program. Matches come in the order of
/// a folder's files. A path that exists, or that matches nothing, stays as it is.
QStringList expandWildcards(const QStringList& paths);

} // namespace garden
