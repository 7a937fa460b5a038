#pragma once

#include "editor/paper/booklet.h"

namespace garden {

/// The same pages always give the same bytes: the file has no date.
Output writePdf(const Booklet& booklet, const Progress& progress);
/// The same for many, on every core.
std::vector<Output> writePdfs(const QList<Booklet>& booklets, const Progress& progress);
/// It has our name as its creator, and no date, which any program that saved it again would have added.
bool isOurPdf(const QByteArray& bytes);

} // namespace garden
