// Loops, waits, messages, custom blocks and clones.
#include "editor/interpreter/machine.h"

#include <algorithm>

namespace garden::interpreter {

void Machine::execute(const Block& block, Thread& thread) {
    spend(1);
    m_lastRuns[indexOf(block)] = m_frame;
    switch (block.family) {
    case Family::Hat: return;
    case Family::Control: return runControl(block, thread);
    case Family::Data: return runData(block, thread);
    case Family::Motion: return runMotion(block, thread);
    case Family::Looks: return runLooks(block, thread);
    case Family::Pen: return runPen(block, m_actors[thread.actor]);
    case Family::Sound: return runSound(block, thread);
    case Family::Reporter: return guess(block);
    }
}

void Machine::runControl(const Block& block, Thread& thread) {
    Level& level = thread.stack.back();
    const auto branchIf = [&](bool isWanted, int branch, bool isLoop) {
        if (isWanted) {
            level.isLoop = isLoop;
            enter(thread, branch);
        }
    };
    switch (block.op) {
    case Op::If: return branchIf(condition(block, 0, thread), block.branch, false);
    case Op::IfElse:
        return branchIf(true, condition(block, 0, thread) ? block.branch : block.elseBranch, false);
    case Op::Forever: return branchIf(true, block.branch, true);
    case Op::RepeatUntil: return branchIf(!condition(block, 0, thread), block.branch, true);
    case Op::While: return branchIf(condition(block, 0, thread), block.branch, true);
    case Op::Repeat: {
        // Scratch works the number out each time round, which may roll dice, and uses only the first.
        const double times = roundedAsInScratch(number(block, 0, thread));
        level.mark = (level.hasBegun ? level.mark : times) - 1;
        level.hasBegun = true;
        ++m_changes;
        return branchIf(level.mark >= 0, block.branch, true);
    }
    case Op::Wait: return wait(thread, 1000 * number(block, 0, thread));
    case Op::WaitUntil:
        if (!condition(block, 0, thread))
            thread.state = Thread::State::Yielding;
        return;
    case Op::Broadcast: startHats(Op::WhenReceived, input(block, 0, thread).text()); return;
    case Op::BroadcastAndWait: {
        const Value message = input(block, 0, thread);
        if (!level.hasBegun)
            thread.awaited = startHats(Op::WhenReceived, message.text());
        level.hasBegun = true;
        return awaitThreads(thread);
    }
    case Op::Call: return call(block, thread);
    case Op::Stop: return stop(block, thread);
    case Op::CreateClone: {
        const Letters name = input(block, 0, thread).text();
        return makeClone(name == u"_myself_" ? thread.actor : spriteCalled(name).value_or(0));
    }
    case Op::DeleteClone: return removeClone(thread.actor);
    case Op::Ask:
        store(8);
        m_questions.push_back({speechOf(Value(input(block, 0, thread).text())), thread.serial, thread.actor,
                               thread.actor != 0 && m_actors[thread.actor].pose.isVisible});
        if (m_questions.size() == 1)
            showQuestion();
        return sleep(thread, std::nullopt);
    case Op::ResetTimer:
        m_changes += m_timerStart == m_frameTime ? 0 : 1;
        m_timerStart = m_frameTime;
        return;
    default: return;
    }
}

void Machine::wait(Thread& thread, double milliseconds) {
    Level& level = thread.stack.back();
    if (!level.hasBegun) {
        level.mark = m_frameTime;
        level.duration = std::max(0.0, milliseconds);
        m_needsRedraw = true;
        ++m_changes;
    }
    if (!level.hasBegun || m_frameTime - level.mark < level.duration)
        thread.state = Thread::State::Yielding;
    level.hasBegun = true;
}

void Machine::call(const Block& block, Thread& thread) {
    // Scratch looks this far up for a call of the same block.
    constexpr std::ptrdiff_t levelsSearched = 6;
    const std::size_t first = thread.arguments.size();
    if (first + block.inputs.size() > thread.arguments.capacity())
        store(first + block.inputs.size());
    for (std::size_t place = 0; place < block.inputs.size(); ++place)
        thread.arguments.push_back(input(block, place, thread));
    std::vector<Level>& stack = thread.stack;
    // After "stop this script", the call is come to a second time.
    if (block.subject == none || stack.back().hasBegun) {
        thread.arguments.resize(first);
        return;
    }
    stack.back().hasBegun = true;
    stack.back().firstArgument = static_cast<int>(first);
    const Procedure& procedure = m_project->procedures[block.subject];
    const bool isRecursive =
        !procedure.isWarp &&
        std::any_of(stack.rbegin() + 1, stack.rbegin() + std::min(std::ssize(stack), levelsSearched + 1),
                    [&](const Level& outer) {
                        return m_blocks[outer.block].op == Op::Call &&
                               m_blocks[outer.block].subject == block.subject;
                    });
    enter(thread, procedure.definition);
    stack.back().isWarp = stack.back().isWarp || procedure.isWarp;
    if (isRecursive)
        thread.state = Thread::State::Yielding;
}

void Machine::stop(const Block& block, Thread& thread) {
    if (block.field == u"all") {
        stopAll();
    } else if (block.field.starts_with(u"other scripts")) {
        stopScriptsOf(thread.actor, &thread);
    } else if (block.field == u"this script") {
        while (!thread.stack.empty() && m_blocks[thread.stack.back().block].op != Op::Call)
            leave(thread);
    }
}

void Machine::makeClone(int original) {
    constexpr int mostClones = 300;
    if (original == 0 || m_cloneCount >= mostClones)
        return;
    std::size_t items = 8 + m_actors[original].variables.size();
    for (const std::vector<Value>& list : m_actors[original].lists)
        items += 1 + list.size();
    store(items);
    if (m_freeActors.empty()) {
        m_freeActors.push_back(static_cast<int>(m_actors.size()));
        m_actors.emplace_back();
    }
    const int index = m_freeActors.back();
    m_freeActors.pop_back();
    Actor& clone = m_actors[index] = m_actors[original];
    clone.isClone = true;
    clone.isGone = clone.hasBubble = false;
    clone.volume = 100;
    clone.speech.clear();
    clone.speechSerial = ++m_lastSerial;
    ++m_cloneCount;
    ++m_drawing.cloneCount;
    ++m_changes;
    m_needsRedraw = m_needsRedraw || clone.pose.isVisible;
    startHats(Op::WhenCloned, std::nullopt, index);
    const auto behind = std::ranges::find(m_layers, original);
    m_layers.insert(behind == m_layers.end() ? m_layers.begin() + 1 : behind, index);
}

void Machine::removeClone(int clone) {
    Actor& actor = m_actors[clone];
    if (!actor.isClone)
        return;
    stopScriptsOf(clone, nullptr);
    if (actor.isGone)
        return;
    actor.isGone = m_needsTidying = true;
    m_needsRedraw = m_needsRedraw || actor.pose.isVisible;
    --m_cloneCount;
    std::erase(m_layers, clone);
}

void Machine::showQuestion() {
    if (isAsking() && m_questions.front().isInBubble)
        say(m_actors[m_questions.front().actor], Value(m_questions.front().text));
}

} // namespace garden::interpreter
