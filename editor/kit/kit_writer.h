#pragma once

#include "editor/paper/booklet.h"

namespace garden {

/// The lesson kit: a zip of cards, questions, notes, the pack, costumes, and the game after each step.
Output writeKit(const Pack& pack, const WriteOptions& options);

/// The parts that `options` asks to print, one after another.
Booklet kitPages(const Pack& pack, const WriteOptions& options);
/// "Cards"
QString kitPartTitle(KitPart part);

} // namespace garden
