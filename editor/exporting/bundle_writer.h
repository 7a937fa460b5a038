#pragma once

#include "editor/packs/writing.h"

namespace garden {

/// The class bundle: a guide, the pack file, the games, the hand-outs, and each level's text and picture.
Output writeBundle(const Pack& pack, const WriteOptions& options);

/// Throws FileError past the limit of cells, at once. Making such a bundle would take minutes.
void refuseOversizedBundle(const Pack& pack);

/// The bundle's "Start here.txt", as it will be if nothing stops its hand-outs.
QString bundleGuide(const Pack& pack, Language language);

} // namespace garden
