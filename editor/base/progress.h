#pragma once

#include <QString>

#include <functional>

namespace garden {

/// Thrown by Progress, to end work that is no longer wanted.
struct WorkStopped {};

/// How long work tells how far it has come, and learns that it should stop. By default nobody is watching.
///
///     const Progress reading = progress.stage(0, 2).saying(tr("Reading file %1 of %2…"));
///     for (int index = 0; index < count; ++index)
///         reading.step(index, count);
class Progress {
public:
    struct Step {
        /// Of the whole work, from 0 to 1.
        double share = 0;
        /// Of this stage.
        int done = 0;
        int total = 0;
        QString sentence;
    };
    using Listener = std::function<void(const Step&)>;

    Progress() = default;
    /// Both are called on the working threads, `isCancelled` on several at once.
    explicit Progress(Listener listener, std::function<bool()> isCancelled = nullptr)
        : m_listener(std::move(listener)), m_isCancelled(std::move(isCancelled)) {}

    bool isCancelled() const { return m_isCancelled && m_isCancelled(); }
    /// These two throw WorkStopped once the work is cancelled.
    void stopIfCancelled() const;
    void step(int done, int total) const;

    /// One of `count` equal parts of this work.
    Progress stage(int index, int count) const;
    /// `sentence` has %1 for the step and %2 for the total.
    Progress saying(const QString& sentence) const;
    /// For one of several things done at once: it can be cancelled, but tells nobody.
    Progress silent() const { return Progress(nullptr, m_isCancelled); }

private:
    Listener m_listener;
    std::function<bool()> m_isCancelled;
    double m_from = 0;
    double m_width = 1;
    QString m_sentence;
};

} // namespace garden
