#pragma once

#include "editor/classroom/class_collection.h"
#include "editor/classroom/slips.h"
#include "editor/exporting/write_guard.h"

namespace garden {

/// Each pupil's slips, one for each hand-in that is in view. They are about the levels as they were handed
/// in. It looks for fixes on every core.
QList<PupilSlips> feedbackFor(const ClassCollection& collection, Language language,
                              const Progress& progress = {});

enum class SlipFiles { OneForAll, OneEach };

/// `path` is the PDF, or the folder for a PDF each. Throws FileError.
Delivery deliveryOfSlips(const QString& title, const QList<PupilSlips>& pupils, Paper paper, SlipFiles files,
                         const QString& path, const Progress& progress = {});

} // namespace garden
