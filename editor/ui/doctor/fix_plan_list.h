#pragma once

#include "editor/doctor/fix_plan.h"

#include <QListWidget>

namespace garden {

/// A row for each level of a plan: its picture now and after the fix, and what changes. Each fix has a tick.
class FixPlanList : public QListWidget {
    Q_OBJECT
public:
    /// The plan must outlive the list.
    explicit FixPlanList(const FixPlan& plan);

    /// The plan without the fixes that have lost their tick.
    FixPlan agreed() const;
    QSize sizeHint() const override;

private:
    const FixPlan& m_plan;
};

} // namespace garden
