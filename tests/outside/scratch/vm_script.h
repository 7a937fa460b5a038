#pragma once

#include "core/model/pack.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace garden {

/// What the stage's variables held at each tick, and at each look(). See play.js for the keys.
struct VmRecord {
    QList<QJsonObject> ticks;
    QList<QJsonObject> looks;
};

/// What a player does after clicking the green flag. Time passes in frames of 33 ms.
class VmScript {
public:
    explicit VmScript(QByteArray project) : m_project(std::move(project)) {}
    /// Exports the levels.
    VmScript(const std::vector<SharedLevel>& levels, std::optional<int> seed);

    /// All within one frame. U, D, L and R are the arrows.
    VmScript& press(const QString& keys) { return add("press", keys); }
    VmScript& click(const QString& sprite) { return add("click", sprite); }
    /// Presses each key, or none for a dot, and waits for the next tick.
    VmScript& play(const std::string& moves) { return add("play", QString::fromStdString(moves)); }
    VmScript& run(int milliseconds) { return add("run", milliseconds); }
    /// One frame, this long after the last.
    VmScript& sleep(int milliseconds) { return add("sleep", milliseconds); }
    VmScript& look() { return add("look", {}); }
    VmScript& recordPictures() { return add("recordPictures", {}); }

    /// Plays them all in one Node process. Throws std::runtime_error with what Node said.
    static QList<VmRecord> playAll(const QList<VmScript>& scripts);

private:
    VmScript& add(const QString& action, const QJsonValue& argument) {
        m_actions.append(QJsonArray{action, argument});
        return *this;
    }

    QByteArray m_project;
    QJsonArray m_actions;
};

} // namespace garden
