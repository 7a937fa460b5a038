#pragma once

#include "editor/packs/writing.h"

namespace garden {

/// The class bundle: a guide, the pack file, the games, the hand-outs, and each level's text and picture.
Output writeBundle(const Pack& pack, const WriteOptions& options);

/// Throws FileError if the bundle would pass an archive's limit. Making it would take most of a minute.
void refuseOversizedBundle(const Pack& pack, const WriteOptions& options);

/// The bundle's "Start here.txt", as it will be if nothing stops its hand-outs.
QString bundleGuide(const Pack& pack, Language language);

} // namespace garden
