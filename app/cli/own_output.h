#pragma once

#include "editor/exporting/export_job.h"

namespace garden {

/// A command that writes into a folder that it reads would, run again, read what it wrote. This takes that
/// out of the `inputs` that `paths` gave, and returns where it lay.
///
/// In a sub-folder that is the job's output, a file's name is enough. Among the pupils' files, it must be
/// exactly what this job would write for its levels, and the other inputs must still have each of them.
/// Any other file in the output's place is someone's work, and this throws FileError. A file that was given
/// by name, or that is the only input, is left to the WriteGuard.
QStringList takeOutOwnOutput(QList<Input>& inputs, const QStringList& paths, const ExportJob& job);

} // namespace garden
