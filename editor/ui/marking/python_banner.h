#pragma once

#include "editor/classroom/class_collector.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace garden {

/// Offers to run a pile's Python games, and says what that means. It shows only while some have not been run.
class PythonBanner : public QFrame {
    Q_OBJECT
public:
    explicit PythonBanner(ClassCollector& collector);

private:
    const std::optional<marking::Python>& python() const;
    void refresh();
    void pickPython();

    ClassCollector& m_collector;
    std::optional<marking::Python> m_picked;
    QLabel* m_sentence;
    QPushButton* m_pick;
    QPushButton* m_run;
};

} // namespace garden
