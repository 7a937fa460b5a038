#pragma once

#include "editor/classroom/class_collector.h"

#include <QComboBox>

namespace garden {

/// Which register the pile is matched with, and the way to a new one.
class RegisterChoice : public QComboBox {
    Q_OBJECT
public:
    explicit RegisterChoice(ClassCollector& collector);

private:
    void reload();
    void choose(int row);
    void use(const QString& title);

    ClassCollector& m_collector;
    QList<ClassRegister> m_registers;
};

} // namespace garden
