#pragma once

#include "editor/doctor/fix_plan.h"

#include <QListWidget>

class QWidget;

namespace garden {

/// A row for each level of a plan: its picture now and after the fix, and what changes. Each fix has a tick.
class FixPlanList : public QListWidget {
    Q_OBJECT
public:
    /// The plan must outlive the list.
    FixPlanList(const FixPlan& plan, const OwnPictures& pictures);

    /// The plan without the fixes that have lost their tick.
    FixPlan agreed() const;
    QSize sizeHint() const override;

private:
    const FixPlan& m_plan;
};

enum class FixPurpose { FixAll, Collect, Export };

/// Finds the fixes for a plan that is not empty, and shows what they would change, level by level. Returns
/// the plan with just the fixes that the user agrees to, which for Export Anyway is none. No plan means go
/// back.
std::optional<FixPlan> reviewFixes(QWidget& window, FixPlan plan, FixPurpose purpose,
                                   const OwnPictures& pictures = {});

} // namespace garden
