#pragma once

#include "editor/classroom/class_list.h"

/// Reports on a pile's games, for the command line. Each file is in them once. They have our results, and
/// none of the teacher's own.
namespace garden {

QByteArray gameReportText(const ClassList& list);
QByteArray gameReportJson(const ClassList& list);
QByteArray gameReportCsv(const ClassList& list);

/// It is called a Scratch project, but could not be opened as one.
bool isDamagedProject(const ClassFile& file);

} // namespace garden
