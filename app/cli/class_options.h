#pragma once

#include "app/cli/command.h"
#include "editor/classroom/class_list.h"

/// --register and --by-folder, which decide whose each file is.
namespace garden {

std::optional<ClassRegister> registerOption(const Invocation& call);
/// It reports the work and the names that it cannot match.
ClassList classListOf(const Invocation& call, const ClassPile& pile,
                      const std::optional<ClassRegister>& given);

} // namespace garden
