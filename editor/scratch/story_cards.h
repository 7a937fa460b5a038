#pragma once

#include "editor/scratch/costumes.h"

/// A pack's opening and ending, as pages of text among the Card's costumes.
namespace garden::scratch {

/// 0 for a text with nothing to read.
int storyPageCount(const std::string& text);
/// "opening 1", "opening 2" and so on, and the same for "ending".
QList<Costume> storyCostumes(const Pack& pack);

} // namespace garden::scratch
