#include "editor/marking/scratch/opening.h"

#include "editor/marking/scratch/signs.h"
#include "editor/marking/scratch/snake_search.h"

#include <algorithm>
#include <utility>

namespace garden::marking {
namespace {

using interpreter::Cue;
using interpreter::Machine;
using interpreter::Value;

constexpr int framesPerSecond = 30;
constexpr int framesOfAPress = 8;
constexpr std::int64_t stepsOfAllAttempts = 12'000'000;

/// A game with a script that never rests, and never changes the picture, gets fewer passes. More would only
/// make it slow to mark.
int passesFor(const CodeIndex& code) {
    constexpr int fewPasses = 30;
    const auto stepsWith = [&](int passes) {
        constexpr std::int64_t plenty = 1'000'000;
        Machine machine(code.sharedProject(), passes);
        machine.greenFlag();
        machine.setStepsLeft(plenty);
        std::vector<std::int64_t> steps;
        for (int frame = 0; frame < 21; ++frame) {
            const std::int64_t before = machine.stepsLeft();
            machine.frame();
            steps.push_back(before - machine.stepsLeft());
        }
        std::ranges::sort(steps);
        return steps[steps.size() / 3];
    };
    const std::int64_t usual = stepsWith(Machine::usualPasses);
    return usual > 1000 && usual > 4 * stepsWith(fewPasses) ? fewPasses : Machine::usualPasses;
}

/// One way of starting the game, played on while it is watched. A copy tries a key from there.
class Attempt {
public:
    Attempt(const CodeIndex& code, int passes)
        : m_code(&code), m_machine(code.sharedProject(), passes), m_search(code) {
        give({Cue::Kind::GreenFlag});
    }

    /// Stops early once the snake has been seen for some moves, or nothing more can happen.
    void play(int frames, std::int64_t& stepsLeft) {
        constexpr int movesWatched = 4;
        constexpr int framesAfterLastMove = 3 * framesPerSecond;
        for (int left = frames; left > 0 && m_search.moveCount() < movesWatched && !isStuck(); --left) {
            if (m_release && m_release->first <= m_machine.frameCount())
                give(std::exchange(m_release, {})->second);
            if (m_machine.isAsking())
                give(usualAnswer());
            const int moves = m_search.moveCount();
            m_machine.setStepsLeft(stepsLeft);
            m_machine.frame();
            m_busyFrames = stepsLeft - m_machine.stepsLeft() > stepsOfABusyFrame ? m_busyFrames + 1 : 0;
            stepsLeft = m_machine.stepsLeft() - 20;
            m_search.watch(m_machine);
            noteSpeech();
            if (m_search.moveCount() > moves)
                left = std::max(left, framesAfterLastMove);
            if (!m_machine.hasScriptsRunning() && !m_release && left > 2 * framesPerSecond && !m_hasTimerHat)
                left = 2 * framesPerSecond;
        }
    }

    void nudge(Cue press) {
        if (m_release)
            give(std::exchange(m_release, {})->second);
        give(press);
        press.subject = 0;
        m_release = {m_machine.frameCount() + framesOfAPress, press};
    }

    const Machine& machine() const { return m_machine; }
    bool isStuck() const {
        return m_busyFrames >= busyFramesOfAFreeze || m_machine.overrun() != interpreter::Overrun::None;
    }
    int moveCount() const { return m_search.moveCount(); }

    bool hasEnded() const {
        return m_code->hasLive([&](const Block& block) {
            return block.op == Op::Stop && block.field == u"all" &&
                   m_machine.lastRunOf(m_code->indexOf(block)) > 0;
        });
    }

    int commandsRun() const {
        int count = 0;
        for (int block = 0; block < std::ssize(m_code->project().blocks); ++block)
            count += m_machine.lastRunOf(block) > 0 ? 1 : 0;
        return count;
    }

    std::optional<Opening> opening() const {
        const std::optional<SnakeSearch::Found> found = m_search.result(m_machine);
        if (!found)
            return std::nullopt;
        Opening opening{found->layout, m_machine.passesPerFrame(), m_cues};
        if (found->doubt) {
            opening.cues.resize(1);
            opening.doubt = found->doubt;
            return opening;
        }
        if (m_release)
            opening.cues.push_back(*m_release);
        if (found->lastStillFrame) {
            opening.frames = *found->lastStillFrame;
            std::erase_if(opening.cues, [&](const auto& cue) {
                return cue.first > opening.frames && cue.second.subject == 1;
            });
            return opening;
        }
        const int lastCue = m_cues.back().first;
        const bool hasEnded = this->hasEnded();
        if (m_machine.overrun() != interpreter::Overrun::None)
            opening.doubt = Doubt::TooMuchWork;
        opening.fault = m_busyFrames >= busyFramesOfAFreeze ? Fault::Freezes
                        : hasEnded                          ? Fault::EndsAtOnce
                                                            : Fault::NeverMoves;
        opening.frames = opening.doubt ? 0
                         : hasEnded && m_lastSpeech > 0
                             ? m_lastSpeech
                             : std::min(m_machine.frameCount(), lastCue + 3 * framesPerSecond);
        return opening;
    }

private:
    void give(const Cue& cue) {
        m_cues.emplace_back(m_machine.frameCount(), cue);
        perform(cue, m_machine);
    }

    void noteSpeech() {
        int serials = 0;
        for (const int actor : m_machine.layers())
            serials += m_machine.actor(actor).speech.empty() ? 0 : m_machine.actor(actor).speechSerial;
        if (std::exchange(m_speechSerials, serials) != serials && serials != 0)
            m_lastSpeech = m_machine.frameCount();
    }

    const CodeIndex* m_code;
    Machine m_machine;
    SnakeSearch m_search;
    TimedCues m_cues;
    std::optional<std::pair<int, Cue>> m_release;
    bool m_hasTimerHat = m_code->hasLive([](const Block& block) { return block.op == Op::WhenGreater; });
    int m_busyFrames = 0;
    int m_speechSerials = 0;
    int m_lastSpeech = 0;
};

bool steers(const std::pair<int, Cue>& cue) {
    const std::u16string_view key = cue.second.kind == Cue::Kind::Key ? cue.second.values[0].letters() : u"";
    return key.ends_with(u"arrow") || (key.size() == 1 && std::u16string_view(u"wasd").find(key[0]) < 4);
}

bool hearsClicks(const CodeIndex& code, const interpreter::Actor& actor) {
    return std::ranges::any_of(code.project().sprites[actor.sprite].hats,
                               [&](int hat) { return code[hat].op == Op::WhenClicked; });
}

/// Whether a sprite that waits for a click lies under another. Only its pixels could tell if it can get one.
bool hasCoveredButton(const CodeIndex& code, const Machine& machine) {
    const std::vector<int>& layers = machine.layers();
    return std::ranges::any_of(layers.begin() + 1, layers.end(), [&](int index) {
        const interpreter::Actor& actor = machine.actor(index);
        const auto covers = [&](int other) {
            const interpreter::Pose& pose = machine.actor(other).pose;
            return machine.actor(other).canBeSeen() &&
                   std::max(std::abs(pose.x - actor.pose.x), std::abs(pose.y - actor.pose.y)) <= 16;
        };
        return actor.canBeSeen() && hearsClicks(code, actor) &&
               std::any_of(std::ranges::find(layers, index) + 1, layers.end(), covers);
    });
}

class OpeningSearch {
public:
    OpeningSearch(const CodeIndex& code, const Progress& progress) : m_code(code), m_progress(progress) {}

    std::optional<Opening> run() {
        Attempt flag(m_code, passesFor(m_code));
        // A snake that starts at a wall must be steered at once, and an introduction must be waited for.
        std::vector<Attempt> moments;
        for (const int frames :
             {2, framesPerSecond / 2, 4 * framesPerSecond, 12 * framesPerSecond, 15 * framesPerSecond}) {
            flag.play(frames, m_stepsLeft);
            moments.push_back(flag);
        }
        if (isTheWay(flag) || flag.isStuck())
            return flag.opening();
        // A key that comes during a greeting would start the game, and the greeting's end would start it
        // again.
        const int calm = static_cast<int>(
            std::ranges::find(moments.begin() + 1, moments.end(), flag.commandsRun(), &Attempt::commandsRun) -
            moments.begin());
        if (const std::optional<Attempt> started =
                calm > 1 && !flag.hasEnded() ? nudged(moments[calm], 1) : std::nullopt)
            return started->opening();
        for (const auto& [moment, depth] : {std::pair(1, 3), {2, 1}, {3, 2}, {0, 1}, {2, 2}}) {
            if (const std::optional<Attempt> started = nudged(moments[moment], depth))
                return flag.hasEnded() && isOnlySaved(*started, moments.front()) ? flag.opening()
                                                                                 : started->opening();
        }
        std::optional<Opening> opening = m_furthest->opening();
        const bool couldMove = opening && m_code.hasLive([&](const Block& block) {
            return (block.op == Op::Delete || block.op == Op::Replace) &&
                   opening->layout.snakes[Player::First].has(block.subject);
        });
        if (couldMove && opening->fault && m_stepsLeft <= 0)
            opening->doubt = Doubt::TooMuchWork;
        if (opening && opening->fault == Fault::NeverMoves && hasCoveredButton(m_code, moments[1].machine()))
            opening->doubt = Doubt::NoStart;
        // Our own keys may have crashed it.
        if (opening && opening->fault == Fault::EndsAtOnce && std::ranges::any_of(opening->cues, steers))
            opening->doubt = opening->doubt.value_or(Doubt::Surprise);
        return opening;
    }

private:
    /// Left alone the game ends, and an arrow only gets in first. That is right only if the snake faces a
    /// wall.
    static bool isOnlySaved(const Attempt& started, const Attempt& atFlag) {
        const std::optional<Opening> opening = started.opening();
        if (!opening || std::ranges::none_of(opening->cues, steers))
            return false;
        std::vector<Cell> snake;
        opening->layout.readSnake(atFlag.machine(), Player::First, snake);
        if (snake.size() < 2)
            return false;
        const Cell ahead{2 * snake[0].column - snake[1].column, 2 * snake[0].row - snake[1].row};
        const auto garden = opening->layout.gardenIn(atFlag.machine());
        if (!isOnBoard(ahead) || !garden)
            return isOnBoard(ahead);
        const std::vector<Value>& rows = atFlag.machine().list(garden->first);
        const std::size_t row = garden->second + ahead.row - 1;
        return row < rows.size() && letterAt({rowIn(rows[row])}, {ahead.column, 1}) == '.';
    }

    /// Tries each key and click, and then more after those that set most blocks running.
    std::optional<Attempt> nudged(const Attempt& from, int depth) {
        std::multimap<int, Attempt, std::greater<>> hopeful;
        for (const Cue& press : nudgesFor(m_code, from.machine())) {
            m_progress.stopIfCancelled();
            if (m_stepsLeft <= 0 || m_furthest->isStuck())
                return std::nullopt;
            Attempt attempt = from;
            attempt.nudge(press);
            attempt.play(framesPerSecond / 2, m_stepsLeft);
            const int gain = attempt.commandsRun() - from.commandsRun();
            const Attempt early = attempt;
            attempt.play(10 * framesPerSecond, m_stepsLeft);
            if (isTheWay(attempt))
                return attempt;
            // A key may lead to another screen at once, or only after some words.
            if (depth > 1 && attempt.commandsRun() > from.commandsRun())
                hopeful.emplace(attempt.commandsRun(),
                                attempt.hasEnded() || attempt.commandsRun() == from.commandsRun() + gain
                                    ? early
                                    : attempt);
        }
        int tried = 0;
        for (auto next = hopeful.begin(); next != hopeful.end() && tried++ < (depth == 2 ? 4 : 2); ++next) {
            if (std::optional<Attempt> started = nudged(next->second, depth - 1))
                return started;
        }
        return std::nullopt;
    }

    bool isTheWay(const Attempt& attempt) {
        const auto rankOf = [](const Attempt& one) {
            return std::tuple(one.moveCount(), one.hasEnded(), one.hasEnded() ? 0 : one.commandsRun() / 16);
        };
        // An attempt that only used up what the others left of the budget shows nothing of the game.
        if (m_furthest && m_stepsLeft <= 0)
            return attempt.moveCount() > 1;
        if (!m_furthest || rankOf(attempt) > rankOf(*m_furthest) || attempt.isStuck())
            m_furthest.emplace(attempt);
        return attempt.moveCount() > 1;
    }

    const CodeIndex& m_code;
    const Progress& m_progress;
    std::int64_t m_stepsLeft = stepsOfAllAttempts;
    std::optional<Attempt> m_furthest;
};

} // namespace

std::vector<Cue> nudgesFor(const CodeIndex& code, const Machine& machine) {
    constexpr std::size_t mostOfAKind = 9;
    std::vector<interpreter::Letters> keys;
    for (const int block : code.liveBlocks([](const Block& one) { return !keyOf(one).empty(); })) {
        const interpreter::Letters key = keyOf(code[block]) == u"any" ? u"space" : keyOf(code[block]);
        if (std::ranges::count(keys, key) == 0)
            keys.push_back(key);
    }
    // Keys that steer go last, and of those, the one that most snakes are heading in goes first.
    std::ranges::stable_sort(keys, {}, [](const interpreter::Letters& key) {
        const bool isLetter = key.size() == 1 && std::u16string_view(u"wasdzqp").find(key[0]) < 7;
        return key == u"space"           ? 0
               : key == u"right arrow"   ? 2
               : key.ends_with(u"arrow") ? 3
               : isLetter                ? 4
                                         : 1;
    });
    keys.resize(std::min(keys.size(), mostOfAKind + 3));
    std::vector<Cue> clicks;
    const bool pollsMouse = code.hasLive([](const Block& block) { return block.op == Op::MouseDown; });
    for (auto index = machine.layers().rbegin();
         index != machine.layers().rend() && clicks.size() < mostOfAKind; ++index) {
        const interpreter::Actor& actor = machine.actor(*index);
        const bool listens = pollsMouse || hearsClicks(code, actor);
        // The stage is clicked in a corner, where no sprite is likely to be.
        if (listens && actor.canBeSeen() && std::abs(actor.pose.x) < 240 && std::abs(actor.pose.y) < 180)
            clicks.push_back({Cue::Kind::Mouse, 1, *index == 0 ? 239 : std::round(actor.pose.x),
                              *index == 0 ? -179 : std::round(actor.pose.y)});
    }
    std::vector<Cue> nudges;
    nudges.reserve(keys.size() + clicks.size());
    for (const interpreter::Letters& key : keys)
        nudges.push_back({Cue::Kind::Key, 1, 0, 0, {Value(key)}});
    const auto steering =
        std::ranges::find_if(keys, [](const interpreter::Letters& key) { return key.ends_with(u"arrow"); });
    nudges.insert(nudges.begin() + (steering - keys.begin()), clicks.begin(), clicks.end());
    return nudges;
}

Cue usualAnswer() {
    return {Cue::Kind::Answer, 0, 0, 0, {Value(u"1")}};
}

std::optional<Opening> findOpening(const CodeIndex& code, const Progress& progress) {
    return SnakeSearch(code).hasCandidates() ? OpeningSearch(code, progress).run() : std::nullopt;
}

} // namespace garden::marking
