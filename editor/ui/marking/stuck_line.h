#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

namespace garden {

/// Below the pupils: the step where most are stuck, and an example of it for the projector.
class StuckLine : public QWidget {
    Q_OBJECT
public:
    explicit StuckLine(ClassCollector& collector);
};

} // namespace garden
