#pragma once

#include "editor/kit/step_change.h"
#include "editor/paper/page_flow.h"

/// A step's change on paper. Each line that is added has + before it, and each that is removed has ×.
namespace garden::kit {

/// Sprite by sprite, with the scripts packed side by side.
void addScratchListing(PageFlow& flow, const QList<Passage>& changed, double scale);
void addPythonListing(PageFlow& flow, const QList<Passage>& passages, double scale);

} // namespace garden::kit
