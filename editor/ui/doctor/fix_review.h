#pragma once

#include "editor/doctor/fix_plan.h"

class QWidget;

namespace garden {

enum class FixPurpose { FixAll, Collect, Export };

/// Finds the fixes for a plan that is not empty, and shows what they would change, level by level. Returns
/// the plan with just the fixes that the user agrees to, which for Export Anyway is none. No plan means go
/// back.
std::optional<FixPlan> reviewFixes(QWidget& window, FixPlan plan, FixPurpose purpose);

} // namespace garden
