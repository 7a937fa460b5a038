#pragma once

#include "editor/kit/step_source.h"

/// The code that a card shows, worked out from the steps' source.
namespace garden::kit {

/// A script or a paragraph of Python that a step adds or changes. It has every line that is added or removed,
/// and just enough of the kept ones to find their place.
struct Passage {
    /// Scratch alone has these two. Python's comments stay among its lines.
    QString sprite;
    QString caption;
    QList<ShownLine> lines;

    /// A whole Scratch script that goes. A card names it, and does not draw it.
    bool isDeletedScript() const;
};

/// The first line, each changed one with the line before it, and whatever those lie inside.
QList<ShownLine> withoutDistantLines(const QList<ShownLine>& lines, bool isScratch);

QList<Passage> changedPassages(const StepSource& source, Step step);

} // namespace garden::kit
