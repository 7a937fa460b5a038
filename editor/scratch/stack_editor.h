#pragma once

#include "editor/scratch/project_editor.h"
#include "editor/scratch/project_rows.h"

namespace garden::scratch {

/// The edits that make `stack` add `rows`, by retyping its blocks and adding or removing some at its end.
QList<ProjectEdit> refillStack(const QJsonObject& sprite, const AddStack& stack, const QStringList& rows);

} // namespace garden::scratch
