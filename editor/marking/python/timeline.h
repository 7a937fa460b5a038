#pragma once

#include "editor/marking/python/python_process.h"

#include <memory>

namespace garden::marking {

/// One frame of a run. Runs that were copied from each other share their earlier frames.
struct Frame {
    /// Null for the time before the first frame.
    std::shared_ptr<const Frame> before;
    /// The keys and the changes of scene that came just before it.
    QJsonArray cues;
    double milliseconds = 0;
    /// What was different after it.
    QJsonObject changes;

    /// The number that Python can go back to this frame's end by, or -1.
    mutable int savedAs = -1;
    /// More than one run may go on from here.
    mutable bool isShared = false;

    /// A run is thousands of frames long, which must not be freed by recursion.
    ~Frame();
};

using SharedFrame = std::shared_ptr<const Frame>;

/// Plays any run of one game on, in one Python. That has only one game going at a time, so to change runs it
/// goes back to a frame that it has saved, and plays the rest again.
class Timeline {
public:
    explicit Timeline(std::unique_ptr<PythonProcess> process);

    const SharedFrame& beginning() const { return m_beginning; }
    /// The frames after `from`, up to the next move or `most`. Empty if the Python has ended.
    std::vector<SharedFrame> play(const SharedFrame& from, const QJsonArray& cues, double milliseconds,
                                  int most);
    /// Frames played so far, where one with much drawing counts as several.
    std::int64_t work() const { return m_work; }
    void close() { m_process.reset(); }

private:
    /// The orders that take Python from where it is to that frame.
    QJsonArray wayTo(const Frame& frame);

    std::unique_ptr<PythonProcess> m_process;
    SharedFrame m_beginning;
    /// Where Python is.
    SharedFrame m_now;
    int m_framesSinceSave = 0;
    std::int64_t m_work = 0;
};

} // namespace garden::marking
