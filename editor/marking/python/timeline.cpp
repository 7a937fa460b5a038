#include "editor/marking/python/timeline.h"

namespace garden::marking {

Frame::~Frame() {
    for (SharedFrame earlier = std::move(before); earlier.use_count() == 1;) {
        SharedFrame next = earlier->before;
        earlier = std::move(next);
    }
}

Timeline::Timeline(std::unique_ptr<PythonProcess> process)
    : m_process(std::move(process)), m_beginning(std::make_shared<const Frame>()) {
    m_beginning->savedAs = 0;
}

QJsonArray Timeline::wayTo(const Frame& frame) {
    std::vector<const Frame*> again;
    const Frame* start = &frame;
    for (; start != m_now.get() && start->savedAs < 0; start = start->before.get())
        again.push_back(start);
    QJsonArray orders;
    if (start != m_now.get())
        orders << QJsonArray{"back", start->savedAs};
    m_work += std::ssize(again);
    while (!again.empty()) {
        const Frame* first = again.back();
        for (const QJsonValue cue : first->cues)
            orders << cue;
        int count = 0;
        for (; !again.empty() && (count == 0 || (again.back()->cues.isEmpty() &&
                                                 again.back()->milliseconds == first->milliseconds));
             again.pop_back())
            ++count;
        orders << QJsonArray{"again", first->milliseconds, count};
    }
    return orders;
}

std::vector<SharedFrame> Timeline::play(const SharedFrame& from, const QJsonArray& cues, double milliseconds,
                                        int most) {
    constexpr int mostFramesUnsaved = 60;
    constexpr int printsOfAFrame = 20;
    if (!m_process)
        return {};
    QJsonArray orders = wayTo(*from);
    if (from->savedAs < 0 && (from->isShared || !orders.isEmpty() || m_framesSinceSave > mostFramesUnsaved)) {
        orders << QJsonArray{"save"};
        m_framesSinceSave = 0;
    }
    for (const QJsonValue cue : cues)
        orders << cue;
    orders << QJsonArray{"play", milliseconds, most};
    const QJsonObject answer = m_process->ask(orders);
    from->savedAs = answer["saved"].toInt(from->savedAs);
    std::vector<SharedFrame> frames;
    m_now = from;
    for (const QJsonValue changes : answer["frames"].toArray()) {
        const auto frame = std::make_shared<Frame>();
        frame->before = std::exchange(m_now, frame);
        frame->cues = frames.empty() ? cues : QJsonArray();
        frame->milliseconds = milliseconds;
        frame->changes = changes.toObject();
        frames.push_back(frame);
        m_work += 1 + changes["prints"].toArray().size() / 2 / printsOfAFrame;
        ++m_framesSinceSave;
    }
    return frames;
}

} // namespace garden::marking
