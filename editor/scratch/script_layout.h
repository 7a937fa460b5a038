#pragma once

#include "editor/scratch/script_text.h"

#include <QRect>

namespace garden::scratch {

struct ScriptPlace {
    QPoint topBlock;
    /// Above the script. Empty if it has no comment.
    QRect comment;
};

/// Columns of scripts that do not overlap, by a generous estimate of how large Scratch draws them.
QList<ScriptPlace> layOutScripts(const QList<Script>& scripts);

} // namespace garden::scratch
