#pragma once

#include "editor/batch/export_job.h"

class QWidget;

namespace garden {

/// Has the doctor look at the job's levels. If some are unfair, it says which, and asks whether to go on.
/// `agreed` holds the unfair levels that the user has let through, which are not asked about again.
bool confirmUnfairLevels(QWidget& window, const Pack& pack, const ExportJob& job,
                         std::vector<SharedLevel>& agreed);

} // namespace garden
