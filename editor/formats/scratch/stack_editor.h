#pragma once

#include "editor/formats/scratch/ordered_json.h"
#include "editor/formats/scratch/project_rows.h"

namespace garden::scratch {

/// Makes `stack` add `rows`, by retyping its blocks and adding or removing some at its end.
/// `sprite` is the text that `parsedSprite` came from; its other blocks stay as they are.
void refillStack(OrderedJson& sprite, const QJsonObject& parsedSprite, const AddStack& stack,
                 const QStringList& rows);

} // namespace garden::scratch
