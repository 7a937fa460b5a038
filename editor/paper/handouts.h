#pragma once

#include "editor/paper/booklet.h"

namespace garden {

/// The pack's level cards, blank grids and exercises. Each part begins a new page. It solves the puzzles that
/// `options` has no solution for, which may take seconds.
Booklet handoutPages(const Pack& pack, const WriteOptions& options);
Output writeHandoutsPdf(const Pack& pack, const WriteOptions& options);

/// "Level cards"
QString handoutPartTitle(HandoutPart part);

} // namespace garden
