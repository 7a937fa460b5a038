// Frames, the budgets, and what comes from outside.
#include "editor/interpreter/machine.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace garden::interpreter {
namespace {

constexpr std::size_t mostStoredItems = 500'000;
constexpr std::uint64_t diceModulus = 2'147'483'647;

} // namespace

Machine::Machine(std::shared_ptr<const Project> project, int passesPerFrame)
    : m_project(std::move(project)), m_blocks(m_project->blocks), m_passesPerFrame(passesPerFrame),
      m_layers(m_project->sprites.size()), m_lastRuns(m_blocks.size()), m_readings(m_project->lists.size()) {
    for (const Sprite& sprite : m_project->sprites) {
        m_actors.push_back(
            {.sprite = static_cast<int>(m_actors.size()), .pose = sprite.pose, .volume = sprite.volume});
        point(m_actors.back(), sprite.pose.direction);
    }
    for (const Datum& variable : m_project->variables)
        m_actors[variable.sprite].variables.push_back(variable.items.front().borrowed());
    for (const Datum& list : m_project->lists) {
        std::vector<Value>& items = m_actors[list.sprite].lists.emplace_back();
        std::ranges::transform(list.items, std::back_inserter(items), &Value::borrowed);
    }
    std::iota(m_layers.begin(), m_layers.end(), 0);
    std::stable_sort(m_layers.begin() + 1, m_layers.end(), [this](int one, int other) {
        return m_project->sprites[one].layer < m_project->sprites[other].layer;
    });
    seedDice(1);
}

template <typename Work>
void Machine::withinBudget(const Work& work) {
    try {
        if (m_overrun == Overrun::None)
            work();
    } catch (const OutOfBudget& error) {
        m_overrun = error.which;
    }
}

void Machine::store(std::size_t items) {
    spend(items);
    m_stored += items;
    if (m_stored <= mostStoredItems)
        return;
    // Nothing is taken off the count when it is deleted, so only now is the true number needed.
    constexpr std::size_t itemsForEach = 8;
    m_stored = items + m_drawing.stamps.size() + itemsForEach * (m_threads.size() + m_actors.size());
    for (const Actor& actor : m_actors) {
        m_stored += actor.variables.size();
        for (const std::vector<Value>& list : actor.lists)
            m_stored += 1 + list.capacity();
    }
    for (const Thread& thread : m_threads)
        m_stored += thread.stack.capacity() + thread.arguments.capacity() + thread.awaited.size();
    if (m_stored > mostStoredItems * 9 / 10)
        throw OutOfBudget{Overrun::Memory};
}

void Machine::greenFlag() {
    withinBudget([this] {
        stopAll();
        m_answer = {};
        m_timerStart = m_frameTime;
        for (Actor& actor : m_actors)
            actor.raisedHats.clear();
        startHats(Op::WhenFlag);
    });
}

void Machine::setKey(const Letters& key, bool isDown) {
    ++m_changes;
    std::erase(m_keysDown, key);
    if (!isDown)
        return;
    m_keysDown.push_back(key);
    withinBudget([&] {
        startHats(Op::WhenKey, key);
        startHats(Op::WhenKey, u"any");
    });
}

void Machine::setMouse(double x, double y, bool isDown) {
    ++m_changes;
    m_mouseX = x;
    // Scratch gets it by multiplying with a negative number.
    m_mouseY = y == 0 ? -0.0 : y;
    if (std::exchange(m_isMouseDown, isDown) || !isDown)
        return;
    int clicked = 0;
    for (const int index : m_layers) {
        if (m_actors[index].canBeSeen() && isTouching(m_actors[index], u"_mouse_"))
            clicked = index;
    }
    withinBudget([&] { startHats(Op::WhenClicked, std::nullopt, clicked); });
}

void Machine::answer(const Letters& text) {
    if (m_questions.empty())
        return;
    const Question question = m_questions.front();
    m_questions.erase(m_questions.begin());
    m_answer = Value(text);
    if (question.isInBubble)
        say(m_actors[question.actor], {});
    for (Thread& thread : m_threads) {
        if (thread.serial == question.thread)
            thread.wakesAt = m_now;
    }
    showQuestion();
}

void Machine::frame(double milliseconds) {
    m_now += milliseconds;
    ++m_frame;
    m_drawing.isErased = false;
    m_drawing.stamps.clear();
    m_drawing.lineCount = m_drawing.cloneCount = 0;
    withinBudget([this] {
        spend(1 + m_queue.size());
        wakeSleepers();
        tidyUp();
        startHats(Op::WhenGreater);
        m_needsRedraw = m_hasStalled = false;
        m_frameTime = std::round(m_now);
        for (int pass = 0; pass < m_passesPerFrame && !m_needsRedraw && !m_hasStalled; ++pass) {
            if (!runPass(pass == 0))
                break;
        }
    });
}

void Machine::wakeSleepers() {
    std::erase_if(m_speechEnds, [this](const SpeechEnd& end) {
        if (end.time <= m_now && m_actors[end.actor].speechSerial == end.serial)
            say(m_actors[end.actor], {});
        return end.time <= m_now;
    });
    for (const int index : m_queue) {
        Thread& thread = m_threads[index];
        if (thread.state == Thread::State::Asleep && thread.wakesAt && *thread.wakesAt <= m_now)
            wake(thread);
    }
}

/// Between frames nothing holds on to a thread or a clone that has gone, so its place can be used again.
void Machine::tidyUp() {
    if (!std::exchange(m_needsTidying, false))
        return;
    spend(m_threads.size() + m_actors.size());
    std::erase_if(m_queue, [this](int index) { return m_threads[index].isKilled; });
    std::vector<bool> isQueued(m_threads.size());
    std::vector<bool> isInUse(m_actors.size());
    for (const int index : m_queue)
        isQueued[index] = isInUse[m_threads[index].actor] = true;
    for (const Question& question : m_questions)
        isInUse[question.actor] = true;
    m_freeThreads.clear();
    for (int index = 0; index < std::ssize(m_threads); ++index) {
        if (!isQueued[index])
            m_freeThreads.push_back(index);
    }
    m_freeActors.clear();
    for (int index = 0; index < std::ssize(m_actors); ++index) {
        if (m_actors[index].isGone && !isInUse[index])
            m_freeActors.push_back(index);
    }
}

/// Gives each script a turn, and returns whether another pass could do anything.
bool Machine::runPass(bool isFirst) {
    using State = Thread::State;
    const std::int64_t changesBefore = m_changes;
    bool isAnyRunning = false;
    bool isAnyOver = false;
    m_stoppedQueue.reset();
    const auto queue = [this]() -> const std::vector<int>& {
        return m_stoppedQueue ? *m_stoppedQueue : m_queue;
    };
    for (std::size_t place = 0; place < queue().size();) {
        spend(1);
        m_activeThread = queue()[place++];
        Thread& thread = m_threads[m_activeThread];
        if (thread.state == State::RestingForFrame && isFirst)
            thread.state = State::Running;
        if (!thread.isOver() && thread.state == State::Running) {
            const std::pair before(thread.stack.size(), thread.stack.back().block);
            runThread(thread);
            if (thread.isOver() || before != std::pair(thread.stack.size(), thread.stack.back().block))
                ++m_changes;
            // A script that restarted itself before it was stopped has left another in its place.
            place -= thread.isKilled ? 1 : 0;
            isAnyRunning = isAnyRunning || thread.state == State::Running;
        }
        isAnyOver = isAnyOver || thread.isOver();
    }
    m_activeThread = none;
    if (isAnyOver) {
        std::erase_if(m_queue, [this](int index) { return m_threads[index].isOver(); });
        m_needsTidying = true;
        ++m_changes;
    }
    return isAnyRunning && m_changes != changesBefore;
}

void Machine::seedDice(std::uint32_t seed) {
    // Seeds that are close would otherwise begin with rolls that are close.
    m_dice = (seed * 2'654'435'761ULL + 12'345) % (diceModulus - 1) + 1;
}

double Machine::roll() {
    ++m_changes;
    if (m_activeThread != none && !m_loadedDice.empty() && !m_threads[m_activeThread].isOver()) {
        const int command = m_threads[m_activeThread].stack.back().block;
        const auto loaded = std::ranges::find(m_loadedDice, command, &std::pair<int, double>::first);
        if (loaded != m_loadedDice.end()) {
            const double share = loaded->second;
            m_loadedDice.erase(loaded);
            return share;
        }
    }
    m_dice = m_dice * 48'271 % diceModulus;
    return static_cast<double>(m_dice) / diceModulus;
}

void Machine::guess(const Block& block) {
    const auto place = std::ranges::lower_bound(m_guesses, indexOf(block));
    if (place == m_guesses.end() || *place != indexOf(block))
        m_guesses.insert(place, indexOf(block));
}

void Machine::slowDown(int list, double milliseconds) {
    m_slowList = list;
    m_slowMs = milliseconds;
}

void Machine::setVariable(int variable, Value value) {
    const Datum& datum = m_project->variables[variable];
    m_actors[datum.sprite].variables[datum.slot] = std::move(value);
    ++m_changes;
}

void Machine::setList(int list, std::vector<Value> items) {
    const Datum& datum = m_project->lists[list];
    m_actors[datum.sprite].lists[datum.slot] = std::move(items);
    ++m_changes;
}

void Machine::place(int sprite, double x, double y) {
    moveTo(m_actors[sprite], x, y);
}

const Value& Machine::variable(int variable) const {
    const Datum& datum = m_project->variables[variable];
    return m_actors[datum.sprite].variables[datum.slot];
}

const std::vector<Value>& Machine::list(int list) const {
    const Datum& datum = m_project->lists[list];
    return m_actors[datum.sprite].lists[datum.slot];
}

} // namespace garden::interpreter
