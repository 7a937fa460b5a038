#pragma once

#include "editor/interpreter/project.h"

#include <deque>
#include <optional>
#include <span>

namespace garden::interpreter {

inline constexpr double frameMs = 1000.0 / 30;

/// The stage, a sprite or a clone.
struct Actor {
    int sprite = 0;
    bool isClone = false;
    bool isGone = false;
    Pose pose;
    /// Colour, fisheye, whirl, pixelate, mosaic, brightness and ghost.
    std::array<double, 7> effects{};
    double volume = 100;
    bool isPenDown = false;
    Letters speech;
    bool hasBubble = false;
    /// Tells a speech from any later one.
    int speechSerial = 0;
    std::vector<Value> variables;
    std::vector<std::vector<Value>> lists;
    /// The hats "when timer >" whose condition held when it was last asked.
    std::vector<int> raisedHats;

    bool canBeSeen() const { return pose.isVisible && !isGone && effects.back() < 100; }
};

struct Stamp {
    int sprite = 0;
    Pose pose;
    decltype(Actor::effects) effects{};
};

/// What was drawn in one frame.
struct Drawing {
    bool isErased = false;
    /// Since the last erasing.
    std::vector<Stamp> stamps;
    int lineCount = 0;
    int cloneCount = 0;
};

/// The budget that a project has gone past. Its machine then stands still.
enum class Overrun { None, Steps, Memory };

/// One run of a project, on a clock and with dice that its owner controls. It follows the real VM frame by
/// frame. It is a value: a copy plays on independently.
///
///     Machine machine(project);
///     machine.greenFlag();
///     machine.setKey(u"up arrow", true);
///     machine.frame();
class Machine {
public:
    /// Scratch runs its scripts again and again within a frame, until one changes the picture or the time is
    /// up. This stands for that time.
    static constexpr int usualPasses = 300;
    static constexpr std::int64_t usualSteps = 20'000'000;

    explicit Machine(std::shared_ptr<const Project> project, int passesPerFrame = usualPasses);

    void greenFlag();
    /// A key as Scratch's menu has it, in lower case.
    void setKey(const Letters& key, bool isDown);
    /// A press clicks the front sprite that is within half a cell of the pointer, or else the stage.
    void setMouse(double x, double y, bool isDown);
    /// Does nothing unless isAsking().
    void answer(const Letters& text);
    /// Lets that much time pass, and runs one frame.
    void frame(double milliseconds = frameMs);

    void seedDice(std::uint32_t seed);
    /// The next roll in that command comes up at this share of its range, from 0 to below 1.
    void loadDice(int command, double share) { m_loadedDice.emplace_back(command, share); }
    /// Time jumps when an item first goes into the list in a frame, as if the work before had been slow.
    void slowDown(int list, double milliseconds);
    void setStepsLeft(std::int64_t steps) { m_stepsLeft = steps; }
    // These belong to the stage or to a sprite itself, never to a clone.
    void setVariable(int variable, Value value);
    void setList(int list, std::vector<Value> items);
    void place(int sprite, double x, double y);
    const Value& variable(int variable) const;
    const std::vector<Value>& list(int list) const;

    const Project& project() const { return *m_project; }
    const Actor& actor(int index) const { return m_actors[index]; }
    /// The actors, from the stage to the front.
    const std::vector<int>& layers() const { return m_layers; }
    const Drawing& drawing() const { return m_drawing; }
    int passesPerFrame() const { return m_passesPerFrame; }
    double milliseconds() const { return m_now; }
    bool isAsking() const { return !m_questions.empty(); }
    bool hasScriptsRunning() const { return !m_queue.empty(); }
    /// It rises whenever anything changes but the time.
    std::int64_t changeCount() const { return m_changes; }
    Overrun overrun() const { return m_overrun; }
    std::int64_t stepsLeft() const { return m_stepsLeft; }

    int frameCount() const { return m_frame; }
    /// The last frame in which a command ran, from 1. It is 0 if it never did.
    int lastRunOf(int command) const { return m_lastRuns[command]; }
    /// The blocks that could give no true answer.
    const std::vector<int>& guesses() const { return m_guesses; }

    struct Reading {
        /// Later readings have higher ones, and a list that was never read has 0.
        std::int64_t serial = 0;
        std::size_t item = 0;
    };
    /// The last use of "item of" on a list.
    Reading lastReadingOf(int list) const { return m_readings[list]; }

private:
    /// A block that is running, or that holds one which is.
    struct Level {
        int block = none;
        bool isWarp = false;
        bool isLoop = false;
        bool hasBegun = false;
        /// For a call that has begun: where its inputs start among the thread's arguments.
        int firstArgument = none;
        /// The turns left of a loop, or the start of a wait.
        double mark = 0;
        double duration = 0;
    };

    struct Thread {
        enum class State { Running, Yielding, RestingForFrame, Asleep, Done };

        int serial = 0;
        int actor = 0;
        int hat = none;
        State state = State::Running;
        bool isKilled = false;
        std::vector<Level> stack;
        std::vector<Value> arguments;
        /// The serials of the threads that it has started and waits for.
        std::vector<int> awaited;
        /// From x and y, to x and y.
        std::array<double, 4> glide{};
        /// While it is asleep. One that waits for an answer has none.
        std::optional<double> wakesAt;

        bool isOver() const { return stack.empty() || state == State::Done; }
    };

    struct SpeechEnd {
        double time;
        int actor;
        int serial;
    };

    struct Question {
        Letters text;
        int thread;
        int actor;
        bool isInBubble;
    };

    struct OutOfBudget {
        Overrun which;
    };

    // machine.cpp: frames, the budgets, and what comes from outside.
    template <typename Work>
    void withinBudget(const Work& work);
    void spend(std::size_t steps) {
        m_stepsLeft -= static_cast<std::int64_t>(steps);
        if (m_stepsLeft < 0)
            throw OutOfBudget{Overrun::Steps};
    }
    void store(std::size_t items);
    void tidyUp();
    void wakeSleepers();
    bool runPass(bool isFirst);
    double roll();
    void guess(const Block& block);
    int indexOf(const Block& block) const { return static_cast<int>(&block - m_blocks.data()); }

    // threads.cpp: starting, stepping and stopping scripts.
    std::vector<int> startHats(Op op, const std::optional<Letters>& choice = {}, int onlyActor = none);
    std::optional<int> startHat(int hat, int actor);
    bool hasRisen(const Block& hat, Thread& thread);
    void runThread(Thread& thread);
    void enter(Thread& thread, int block);
    void leave(Thread& thread);
    void goOn(Thread& thread);
    void sleep(Thread& thread, std::optional<double> milliseconds);
    void wake(Thread& thread);
    void awaitThreads(Thread& thread);
    void kill(Thread& thread);
    void stopScriptsOf(int actor, const Thread* spared);
    void stopAll();

    // control_blocks.cpp
    void execute(const Block& block, Thread& thread);
    void runControl(const Block& block, Thread& thread);
    void wait(Thread& thread, double milliseconds);
    void call(const Block& block, Thread& thread);
    void stop(const Block& block, Thread& thread);
    void makeClone(int original);
    void removeClone(int clone);
    void showQuestion();

    // data_blocks.cpp
    Value& variableOf(const Block& block, const Thread& thread);
    std::vector<Value>& listOf(const Block& block, const Thread& thread);
    std::optional<std::size_t> placeInList(const Value& index, std::size_t size);
    void runData(const Block& block, Thread& thread);
    Value reportList(const Block& block, const Thread& thread);

    // reporters.cpp
    Value input(const Block& block, std::size_t place, const Thread& thread);
    double number(const Block& block, std::size_t place, const Thread& thread);
    bool condition(const Block& block, std::size_t place, const Thread& thread);
    Value report(const Block& block, const Thread& thread);
    Value reportText(const Block& block, const Thread& thread);
    Value newText(Letters text);
    double pickRandom(const Value& from, const Value& to);

    // sensing_blocks.cpp
    Value sense(const Block& block, const Thread& thread);
    Value propertyOf(const Block& block, const Letters& object);
    bool isTouching(const Actor& actor, const Letters& object);
    std::optional<int> spriteCalled(const Letters& name);

    // sprite_blocks.cpp
    void runMotion(const Block& block, Thread& thread);
    void runLooks(const Block& block, Thread& thread);
    void runPen(const Block& block, Actor& actor);
    void runSound(const Block& block, Thread& thread);
    void glide(const Block& block, Thread& thread);
    std::optional<std::pair<double, double>> placeOf(const Letters& target);
    void setPose(Actor& actor, const Pose& pose);
    void moveTo(Actor& actor, double x, double y);
    void point(Actor& actor, double direction);
    void wear(Actor& actor, double costume);
    void switchCostume(Actor& actor, const Value& wanted);
    void changeEffect(const Block& block, Actor& actor, double amount);
    void say(Actor& actor, const Value& words);
    void showBubble(Actor& actor);
    void moveToLayer(int actor, double layer);

    std::shared_ptr<const Project> m_project;
    std::span<const Block> m_blocks;
    int m_passesPerFrame;
    int m_cloneCount = 0;

    /// The stage and the sprites have their own indices. A deque leaves each in place as clones are added.
    std::deque<Actor> m_actors;
    std::vector<int> m_layers;
    std::vector<int> m_freeActors;

    std::deque<Thread> m_threads;
    std::vector<int> m_freeThreads;
    /// Indices of threads, in the order in which they take turns.
    std::vector<int> m_queue;
    /// The queue that "stop all" has emptied. The rest of it still has its turn in that pass.
    std::optional<std::vector<int>> m_stoppedQueue;
    int m_activeThread = none;
    int m_lastSerial = 0;

    double m_now = 0;
    /// Blocks see the time at which the frame began.
    double m_frameTime = 0;
    double m_timerStart = 0;
    int m_frame = 0;
    bool m_needsTidying = false;
    bool m_needsRedraw = false;
    bool m_hasStalled = false;
    int m_slowList = none;
    int m_lastSlowFrame = 0;
    double m_slowMs = 0;

    std::vector<Letters> m_keysDown;
    double m_mouseX = 0;
    double m_mouseY = -0.0;
    bool m_isMouseDown = false;
    Value m_answer;
    std::vector<Question> m_questions;
    std::vector<SpeechEnd> m_speechEnds;
    std::uint64_t m_dice = 1;
    std::vector<std::pair<int, double>> m_loadedDice;

    Drawing m_drawing;
    std::int64_t m_changes = 0;
    std::int64_t m_stepsLeft = usualSteps;
    /// At least as many items as it holds in lists, variables and stacks.
    std::size_t m_stored = 0;
    Overrun m_overrun = Overrun::None;
    std::vector<int> m_lastRuns;
    std::vector<int> m_guesses;
    std::vector<Reading> m_readings;
    std::int64_t m_readingCount = 0;
};

} // namespace garden::interpreter
