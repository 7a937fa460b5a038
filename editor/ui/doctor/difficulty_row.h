#pragma once

#include "core/doctor/doctor.h"

#include <QWidget>

namespace garden {

/// The rating, and the switch of the crash map. While the map shows, so does its key.
class DifficultyRow : public QWidget {
    Q_OBJECT
public:
    DifficultyRow(const Diagnosis& diagnosis, QAction* showCrashes);
};

} // namespace garden
