#pragma once

#include "core/game/play_session.h"
#include "editor/state/pack_document.h"

#include <QTimer>

namespace garden {

/// Runs a PlaySession of the document's levels on a real timer. Playing never changes a level.
class PlayController : public QObject {
    Q_OBJECT
public:
    enum class Scope { Level, Pack };

    explicit PlayController(PackDocument& document);

    /// Starts, or emits refused() and selects the broken level.
    void play(Scope scope);
    void stop();

    /// Null while editing.
    const PlaySession* session() const { return m_session ? &*m_session : nullptr; }
    bool isActive() const { return m_session.has_value(); }
    bool isPaused() const { return m_session && m_session->isPaused(); }
    Scope scope() const { return m_scope; }

    // These do nothing while editing.
    void proceed();
    void steer(Heading key);
    void pause();
    void togglePause();

    /// None gives each attempt a random seed.
    void setFixedSeed(std::optional<int> seed) { m_fixedSeed = seed; }

    /// The steady clock, unless a test puts in its own and calls wake() itself.
    Time now() const { return m_clock(); }
    void setClock(std::function<Time()> clock) { m_clock = std::move(clock); }
    void wake();

signals:
    void changed();
    void refused(const QString& reason);

private:
    template <typename Action>
    void act(Action action);
    void followDocument();
    void armTimer();
    int nextSeed() const;

    PackDocument& m_document;
    std::optional<PlaySession> m_session;
    Scope m_scope = Scope::Level;
    /// The document's index of the session's first level.
    int m_firstLevel = 0;
    std::optional<int> m_fixedSeed;
    std::function<Time()> m_clock;
    QTimer m_timer;
};

} // namespace garden
