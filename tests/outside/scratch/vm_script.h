#pragma once

#include "core/model/pack.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <optional>

namespace garden {

/// What the stage's variables held at each tick, and at each look(). See play.js for the keys.
struct VmRecord {
    QList<QJsonObject> ticks;
    QList<QJsonObject> looks;
};

/// The text that `key` has in each look.
QStringList wordsOfLooks(const VmRecord& record, const char* key);
/// "5,6". `snake` is "snake" or "snake2".
QString headIn(const QJsonObject& state, const char* snake = "snake");
/// A tick comes in the first frame after its deadline.
bool isAFrameAfter(const QJsonObject& later, const QJsonObject& earlier, int milliseconds);

/// What a player does after clicking the green flag. Time passes in frames of 33 ms.
class VmScript {
public:
    explicit VmScript(QByteArray project) : m_project(std::move(project)) {}
    /// Exports the levels.
    VmScript(const std::vector<SharedLevel>& levels, std::optional<int> seed);
    static VmScript exported(const Pack& pack, const WriteOptions& options = {});
    /// Types the levels into the list `pack` of the last script's project, which saves loading another.
    static VmScript inLastProject(const std::vector<SharedLevel>& levels, int seed);
    /// Loading a project takes far longer than playing it, so only every twentieth game is exported anew.
    static VmScript after(const QList<VmScript>& earlier, const std::vector<SharedLevel>& levels, int seed) {
        return earlier.size() % 20 == 0 ? VmScript(levels, seed) : inLastProject(levels, seed);
    }

    /// All within one frame. U, D, L and R are the arrows, \n is Enter and \b is Backspace.
    VmScript& press(const QString& keys) { return add("press", keys); }
    VmScript& click(const QString& sprite) { return add("click", sprite); }
    /// So far right of and below the middle of the sprite.
    VmScript& clickCard(int right, int down) { return add("clickAt", QJsonArray{"Card", right, down}); }
    VmScript& clickBar(int right) { return add("clickAt", QJsonArray{"Bar", right, 0}); }
    /// No time passes in these two.
    VmScript& keyDown(const QString& key) { return add("keyDown", key); }
    VmScript& keyUp(const QString& key) { return add("keyUp", key); }
    /// Presses each key, or none for a dot, and waits for the next tick.
    VmScript& play(const std::string& moves) { return add("play", QString::fromStdString(moves)); }
    /// The same for two, whose keys of a tick come in one frame. Both are spelt U, D, L and R.
    VmScript& play(const std::string& firstMoves, const std::string& secondMoves);
    VmScript& run(int milliseconds) { return add("run", milliseconds); }
    /// One frame, this long after the last.
    VmScript& sleep(int milliseconds) { return add("sleep", milliseconds); }
    VmScript& look() { return add("look", {}); }
    VmScript& recordPictures() { return add("recordPictures", {}); }

    /// Plays them all in one Node process. Throws std::runtime_error with what Node said.
    static QList<VmRecord> playAll(const QList<VmScript>& scripts);
    static QMap<QString, VmRecord> playAll(const QMap<QString, VmScript>& scripts);

private:
    VmScript& add(const QString& action, const QJsonValue& argument) {
        m_actions.append(QJsonArray{action, argument});
        return *this;
    }

    QByteArray m_project;
    QJsonObject m_job;
    QJsonArray m_actions;
};

} // namespace garden
