// Starting, stepping and stopping scripts.
#include "editor/interpreter/machine.h"

#include <algorithm>
#include <tuple>

namespace garden::interpreter {
namespace {

/// A script without screen refresh has to give way after half a second. These steps stand for that time.
constexpr std::int64_t stepsOfAStall = 400'000;
constexpr double stallMs = 501;

/// Tells when a script without screen refresh has used up its time. Nothing else runs meanwhile, and the
/// timer stands still, so one that comes round to the same block with nothing changed is bound to.
class WarpWatch {
public:
    explicit WarpWatch(std::int64_t stepsLeft) : m_lastStep(stepsLeft - stepsOfAStall) {}

    bool isUp() const { return m_isUp; }
    void comeRound(int block, std::size_t depth, std::int64_t changes, std::int64_t stepsLeft) {
        const std::tuple now(block, depth, changes);
        m_isUp = m_isUp || now == m_last || stepsLeft < m_lastStep;
        m_last = now;
    }

private:
    std::int64_t m_lastStep;
    std::tuple<int, std::size_t, std::int64_t> m_last{none, 0, 0};
    bool m_isUp = false;
};

} // namespace

std::vector<int> Machine::startHats(Op op, const std::optional<Letters>& choice, int onlyActor) {
    const Value wanted = choice ? Value(lowerCased(*choice)) : Value();
    std::vector<int> started;
    const auto startFor = [&](int actor) {
        const std::vector<int>& hats = m_project->sprites[m_actors[actor].sprite].hats;
        spend(hats.size() / 8);
        for (const int hat : hats) {
            if (m_blocks[hat].op != op || (choice && lowerCased(m_blocks[hat].field) != wanted.letters()))
                continue;
            if (const std::optional<int> thread = startHat(hat, actor))
                started.push_back(*thread);
        }
    };
    if (onlyActor != none)
        startFor(onlyActor);
    else
        std::for_each(m_layers.rbegin(), m_layers.rend(), startFor);
    for (int& index : started) {
        Thread& thread = m_threads[index];
        if (op != Op::WhenGreater || hasRisen(m_blocks[thread.hat], thread)) {
            m_lastRuns[thread.hat] = m_frame + 1;
            goOn(thread);
        } else {
            thread.stack.clear();
        }
        index = thread.serial;
    }
    return started;
}

std::optional<int> Machine::startHat(int hat, int actor) {
    const Op op = m_blocks[hat].op;
    const bool restarts = op != Op::WhenKey && op != Op::WhenGreater && op != Op::WhenCloned;
    store(1 + m_queue.size() / 8);
    const auto running = std::ranges::find_if(m_queue, [&](int index) {
        const Thread& thread = m_threads[index];
        return thread.hat == hat && thread.actor == actor &&
               (restarts || thread.state != Thread::State::Done);
    });
    if (running != m_queue.end() && !restarts)
        return std::nullopt;
    if (m_freeThreads.empty()) {
        store(8);
        m_freeThreads.push_back(static_cast<int>(m_threads.size()));
        m_threads.emplace_back();
    }
    const int index = m_freeThreads.back();
    m_freeThreads.pop_back();
    m_threads[index] = {.serial = ++m_lastSerial, .actor = actor, .hat = hat, .stack = {{hat}}};
    (running != m_queue.end() ? *running : m_queue.emplace_back()) = index;
    m_needsTidying = true;
    ++m_changes;
    return index;
}

/// "when timer >" starts its script only as its condition turns true.
bool Machine::hasRisen(const Block& hat, Thread& thread) {
    const double limit = number(hat, 0, thread);
    const bool isTimer = lowerCased(hat.field) == u"timer";
    if (!isTimer)
        guess(hat);
    std::vector<int>& raised = m_actors[thread.actor].raisedHats;
    const bool wasRaised = std::erase(raised, thread.hat) > 0;
    const bool isRaised = isTimer && (m_frameTime - m_timerStart) / 1000 > limit;
    if (isRaised)
        raised.push_back(thread.hat);
    if (!isRaised || wasRaised)
        thread.state = Thread::State::Done;
    return isRaised && !wasRaised;
}

void Machine::runThread(Thread& thread) {
    using State = Thread::State;
    std::vector<Level>& stack = thread.stack;
    WarpWatch watch(m_stepsLeft);
    const auto mayGoRound = [&](bool isWarp) {
        if (!isWarp)
            return false;
        watch.comeRound(stack.back().block, stack.size(), m_changes, m_stepsLeft);
        if (watch.isUp()) {
            m_now += stallMs;
            m_hasStalled = true;
        }
        return !watch.isUp();
    };
    if (stack.back().block == none)
        leave(thread);
    while (!stack.empty()) {
        const int current = stack.back().block;
        const bool isWarp = stack.back().isWarp;
        execute(m_blocks[current], thread);
        if (thread.state == State::Yielding) {
            thread.state = State::Running;
            if (mayGoRound(isWarp))
                continue;
            return;
        }
        if (thread.state != State::Running)
            return;
        if (stack.back().block == current)
            goOn(thread);
        while (stack.back().block == none) {
            leave(thread);
            if (stack.empty() || (stack.back().isLoop && !mayGoRound(stack.back().isWarp)))
                return;
            if (!stack.back().isLoop)
                goOn(thread);
        }
    }
}

void Machine::enter(Thread& thread, int block) {
    if (thread.stack.size() == thread.stack.capacity())
        store(thread.stack.size());
    thread.stack.push_back({block, !thread.stack.empty() && thread.stack.back().isWarp});
}

void Machine::leave(Thread& thread) {
    if (const int first = thread.stack.back().firstArgument; first != none)
        thread.arguments.resize(first);
    thread.stack.pop_back();
    if (thread.stack.empty())
        thread.state = Thread::State::Done;
}

void Machine::goOn(Thread& thread) {
    Level& level = thread.stack.back();
    if (level.firstArgument != none)
        thread.arguments.resize(level.firstArgument);
    level = {m_blocks[level.block].next, level.isWarp};
}

void Machine::sleep(Thread& thread, std::optional<double> milliseconds) {
    thread.state = Thread::State::Asleep;
    thread.wakesAt = milliseconds ? std::optional(m_now + std::max(0.0, *milliseconds)) : std::nullopt;
    ++m_changes;
}

/// As in Scratch, the rest of a custom block then runs with screen refresh, and a loop that the block ends
/// goes round without giving way.
void Machine::wake(Thread& thread) {
    int next = none;
    while (!thread.stack.empty()) {
        next = m_blocks[thread.stack.back().block].next;
        leave(thread);
        if (next != none || (!thread.stack.empty() && thread.stack.back().isLoop))
            break;
    }
    enter(thread, next);
    thread.state = Thread::State::Running;
    ++m_changes;
}

void Machine::awaitThreads(Thread& thread) {
    using State = Thread::State;
    spend(m_queue.size() / 4);
    for (const int index : m_queue) {
        const Thread& other = m_threads[index];
        if (!std::ranges::binary_search(thread.awaited, other.serial))
            continue;
        const bool isBusy =
            !other.isOver() && other.state != State::Asleep && other.state != State::RestingForFrame;
        thread.state = isBusy ? State::Yielding : State::RestingForFrame;
        if (isBusy)
            return;
    }
}

void Machine::kill(Thread& thread) {
    thread.stack.clear();
    thread.state = Thread::State::Done;
    thread.isKilled = m_needsTidying = true;
    ++m_changes;
}

void Machine::stopScriptsOf(int actor, const Thread* spared) {
    spend((m_queue.size() + m_questions.size()) / 4);
    const bool isAsked = isAsking() && m_questions.front().actor == actor;
    std::erase_if(m_questions, [&](const Question& question) { return question.actor == actor; });
    if (isAsked) {
        say(m_actors[actor], {});
        showQuestion();
    }
    for (const int index : m_queue) {
        if (m_threads[index].actor == actor && &m_threads[index] != spared)
            kill(m_threads[index]);
    }
}

void Machine::stopAll() {
    m_questions.clear();
    for (const int index : std::vector(m_layers)) {
        Actor& actor = m_actors[index];
        actor.speech.clear();
        actor.hasBubble = false;
        actor.effects = {};
        if (actor.isClone)
            removeClone(index);
    }
    if (m_activeThread != none)
        kill(m_threads[m_activeThread]);
    if (!m_stoppedQueue)
        m_stoppedQueue = m_queue;
    m_queue.clear();
    m_needsRedraw = m_needsTidying = true;
    ++m_changes;
}

} // namespace garden::interpreter
