#pragma once

#include "editor/paper/booklet.h"

namespace garden {

/// The same pages give the same file, apart from its date.
Output writePdf(const Booklet& booklet, const Progress& progress);
/// The same for many, on every core.
std::vector<Output> writePdfs(const QList<Booklet>& booklets, const Progress& progress);

} // namespace garden
