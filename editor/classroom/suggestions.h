#pragma once

#include "editor/classroom/class_list.h"

namespace garden {

/// At most two pupils that this one may be. None is ever joined without the teacher.
std::vector<int> suggestionsFor(const ClassList& list, int pupil);

} // namespace garden
