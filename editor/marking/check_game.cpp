#include "editor/marking/check_game.h"

#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/picture.h"
#include "editor/marking/explanation.h"
#include "editor/marking/stop.h"

namespace garden::marking {
namespace {

/// Whether the code shows that a check's step is begun, for when the check cannot be run.
bool seemsBegun(Check check, const Runner& run) {
    switch (check) {
    case Check::Moves:
    case Check::Steers:
    case Check::Grows:
    case Check::OwnTail: return true;
    case Check::Walls:
    case Check::Apples: return run.has(Sign::WallLetter);
    case Check::Drawing: return run.has(Sign::WallLetter) || run.has(Sign::Clock);
    case Check::Beat: return run.has(Sign::Clock);
    case Check::SpeedsUp: return run.has(Sign::SpeedSum);
    case Check::Wraps: return run.has(Sign::Wrap);
    case Check::NextLevel: return run.gardens().size() > 1;
    case Check::Portals: return run.has(Sign::PortalLetter) || run.has(Sign::FixedPortals);
    case Check::Pause: return run.has(Sign::PauseKey) && !run.has(Sign::StartKeyP);
    case Check::Paints: return run.has(Sign::Painting);
    case Check::TwoSnakes: return !run.snake(Player::Second).empty() && run.has(Sign::SecondKeys);
    }
    return false;
}

Finding blocked(Check check, const Runner& run, Doubt doubt) {
    return seemsBegun(check, run) ? Finding::unsure(doubt) : Finding();
}

/// Whether a snake's first move may be to a cell that passes the test. A snake of one cell has no known
/// heading.
bool startsAt(const Runner& run, const std::function<bool(Cell, Player)>& test) {
    return std::ranges::any_of(bothPlayers, [&](Player player) {
        const std::vector<Cell>& snake = run.snake(player);
        return !snake.empty() && isOnBoard(snake[0]) && std::ranges::any_of(allHeadings, [&](Heading way) {
            return (snake.size() == 1 || moved(snake[1], way) == snake[0]) &&
                   test(moved(snake[0], way), player);
        });
    });
}

/// Some levels need a key before the first move.
bool startsAtObstacle(const Runner& run) {
    const Rows rows = run.rows();
    return rows.size() == rowCount && startsAt(run, [&](Cell next, Player player) {
               const auto isNear = [&](Cell part) { return stepsBetween(part, next) <= 1; };
               return !isGrassOrGravel(letterAt(rows, next)) ||
                      std::ranges::any_of(run.snake(otherThan(player)), isNear);
           });
}

/// The first move may crash, eat an apple that is the whole goal, or turn out to be the next level's start.
bool mayEndAtOnce(const Runner& before, const Runner& after) {
    const auto hasThing = [&](Cell next, Player) {
        return std::ranges::count(before.figures(), wrapped(next), &Figure::cell) > 0 ||
               includes(drawnThingsOf(before, before.rows()), wrapped(next));
    };
    return startsAtObstacle(before) || startsAt(before, hasThing) ||
           (!before.rows().empty() && after.rows() != before.rows());
}

Marks marksOfStillGame(const Runner& run, Fault fault) {
    Marks marks;
    for (const Check check : allChecks)
        marks[check] = blocked(check, run, Doubt::EarlierFault);
    marks[Check::Moves] = fault != Fault::Freezes && fault != Fault::Flickers && startsAtObstacle(run)
                              ? Finding::unsure(Doubt::OverAtOnce)
                              : Finding::fails(fault, run);
    if (fault == Fault::NeverMoves && run.isWatchingClock())
        marks[Check::Beat] = marks[Check::Moves];
    marks.sample = run.copy();
    return marks;
}

class Examiner {
public:
    explicit Examiner(const Runner& run)
        : m_exam{Trial(run)}, m_mayEndAtOnce(mayEndAtOnce(run, m_exam.start.run())) {}

    Marks examine() && {
        ask(Check::Moves, checkMoves, true);
        // A round that is over at once only looks like a snake that stops, jumps or falls apart.
        if (m_mayEndAtOnce && m_exam.marks[Check::Moves].result == Result::Fails && m_crashes.empty())
            return marksInDoubt(m_exam.start.run(), Doubt::OverAtOnce);
        const bool moves = m_exam.works(Check::Moves) || m_exam.races;
        if (moves)
            ask(Check::TwoSnakes, checkSecondKeys, true);
        else if (seemsBegun(Check::TwoSnakes, m_exam.start.run()) &&
                 (isFault(Check::Moves, Fault::Jumps) || isFault(Check::Moves, Fault::FallsApart)))
            m_exam.marks[Check::TwoSnakes] = m_exam.start.fails(Fault::SnakesMix, {m_exam.start.head()});
        else
            ask(Check::TwoSnakes, nullptr, false);
        ask(Check::Steers, checkSteers, moves);
        // An arrow that only turns the snake back is in nobody's way.
        const bool steers = m_exam.works(Check::Steers) || isFault(Check::Steers, Fault::Reverses);
        m_exam.canSteer = steers;
        ask(Check::Grows, checkGrows, steers);
        ask(Check::OwnTail, checkOwnTail, steers && (m_exam.marks.sample || m_exam.start.length() > 4));
        ask(Check::Walls, checkWalls, steers);
        ask(Check::Apples, checkApples, steers);
        ask(Check::Drawing, checkDrawing, moves);
        ask(Check::Beat, checkBeat, steers || m_exam.races);
        ask(Check::SpeedsUp, checkSpeedsUp, steers);
        ask(Check::Wraps, checkWraps, steers);
        ask(Check::NextLevel, checkNextLevel, steers);
        ask(Check::Portals, checkPortals, steers);
        ask(Check::Pause, checkPause, steers);
        ask(Check::Paints, checkPaints, true);
        if (m_exam.works(Check::TwoSnakes))
            ask(Check::TwoSnakes, checkHeadOn, steers);
        // The letters have stood in for the arrows. The teacher says whether that will do.
        if (!m_exam.has(Sign::Arrows) && m_exam.marks[Check::Steers].result != Result::NotYet)
            m_exam.marks[Check::Steers] = Finding::unsure(Doubt::OtherKeys);
        // One fault gives one message.
        if (isFault(Check::Walls, Fault::WallsMissing) &&
            m_exam.marks[Check::Drawing].result == Result::Fails)
            m_exam.marks[Check::Drawing] = Finding::unsure(Doubt::EarlierFault);
        if (!m_exam.marks.sample)
            m_exam.marks.sample = m_exam.start.run().copy();
        blameErrors();
        return std::move(m_exam.marks);
    }

private:
    bool isFault(Check check, Fault fault) const {
        return m_exam.marks[check].result == Result::Fails && m_exam.marks[check].fault == fault;
    }

    void ask(Check check, Finding (*tryIt)(Examination&), bool isPossible) {
        // A check may put another run in place of the start.
        const std::unique_ptr<const Runner> start = m_exam.start.run().copy();
        const Runner& run = *start;
        Finding finding = blocked(check, run, Doubt::EarlierFault);
        try {
            run.renewBudget();
            if (isPossible)
                finding = tryIt(m_exam);
        } catch (const Doubt doubt) {
            finding = blocked(check, run, doubt);
        } catch (const OverBudget&) {
            finding = blocked(check, run, Doubt::TooMuchWork);
        } catch (const Unrunnable& unrunnable) {
            finding = blocked(check, run, Doubt::Unrunnable);
            finding.run = unrunnable.run;
        }
        if (std::shared_ptr<const Runner> crash = run.takeCrash())
            m_crashes[crash->stop()->line].emplace_back(check, crash);
        const auto isEarlierFault = [&](Check other) {
            return other < check && m_exam.marks[other].result == Result::Fails;
        };
        if (finding.result == Result::Unsure && finding.doubt != Doubt::TooMuchWork &&
            std::ranges::any_of(allChecks, isEarlierFault))
            finding = blocked(check, run, Doubt::EarlierFault);
        m_exam.marks[check] = std::move(finding);
    }

    /// An error is a fault even where the game was meant to end. Each is blamed once, on the check that it
    /// spoils.
    void blameErrors() {
        for (const auto& [line, crashes] : m_crashes) {
            const auto& [check, run] = std::ranges::max(crashes, {}, [this](const auto& crash) {
                const Result result = m_exam.marks[crash.first].result;
                return std::pair(result == Result::Fails || result == Result::Unsure,
                                 crash.first == Check::OwnTail || crash.first == Check::Walls);
            });
            if (const Finding& finding = m_exam.marks[check]; finding.result != Result::Fails)
                m_exam.marks[check] = Finding::fails(Fault::Error, *run);
            for (const auto& crash : crashes) {
                if (crash.first > check && m_exam.works(crash.first))
                    m_exam.marks[crash.first] = Finding::unsure(Doubt::EarlierFault);
            }
        }
        std::set<int> lines;
        for (Finding& finding : m_exam.marks.findings) {
            const Stop* error = finding.result == Result::Fails ? finding.run->stop() : nullptr;
            if (error != nullptr)
                finding = lines.insert(error->line).second ? Finding::fails(Fault::Error, *finding.run)
                                                           : Finding::unsure(Doubt::EarlierFault);
        }
    }

    Examination m_exam;
    bool m_mayEndAtOnce;
    /// By the line of the error, the checks that met it.
    std::map<int, std::vector<std::pair<Check, std::shared_ptr<const Runner>>>> m_crashes;
};

/// Whether a step may have been begun in a way that we cannot run.
bool mayBeBegunUnseen(Check check, const Runner& run) {
    switch (check) {
    case Check::Walls:
    case Check::Grows: return run.has(Sign::ColourTouch);
    case Check::Steers:
    case Check::Pause: return run.has(Sign::Device);
    case Check::SpeedsUp: return run.has(Sign::Clock);
    case Check::TwoSnakes: return run.has(Sign::Device) && !run.snake(Player::Second).empty();
    default: return false;
    }
}

/// What needs pixels gives no true answer, so nothing that may hang on it is a fault.
void doubtGuesses(Marks& marks) {
    for (const Check check : allChecks) {
        Finding& finding = marks[check];
        const bool isUnexplained = finding.result == Result::NotYet ? mayBeBegunUnseen(check, *marks.sample)
                                                                    : finding.result == Result::Unsure &&
                                                                          finding.doubt != Doubt::TooMuchWork;
        if (finding.result == Result::Fails ? finding.run->hangsOnGuess()
                                            : isUnexplained && marks.sample->hangsOnGuess())
            finding = Finding::unsure(Doubt::NeedsPixels);
        else if (finding.result == Result::Fails && finding.run->hasUnknownBoard())
            finding = Finding::unsure(Doubt::Surprise);
    }
}

/// A step whose blocks have broken an earlier check has been begun.
void doubtBlamedSteps(Marks& marks) {
    for (const Check broken : allChecks) {
        const int card = marks[broken].card;
        if (marks[broken].result != Result::Fails || card <= stepOf(broken))
            continue;
        const Check first = *std::ranges::find(allChecks, card, stepOf);
        if (marks[first].result == Result::NotYet)
            marks[first] = Finding::unsure(Doubt::EarlierFault);
    }
}

} // namespace

Marks checkGame(const Runner& run, std::optional<Fault> startFault) {
    try {
        run.renewBudget();
        Marks marks = startFault ? marksOfStillGame(run, *startFault) : Examiner(run).examine();
        doubtGuesses(marks);
        for (const Check check : allChecks) {
            if (marks[check].result == Result::Fails)
                marks[check].card = marks[check].run->explain(check, true).card;
        }
        doubtBlamedSteps(marks);
        // The clock is why it stands still.
        if (startFault && marks[Check::Beat].result == Result::Fails)
            marks[Check::Moves].card = marks[Check::Beat].card;
        return marks;
    } catch (const OverBudget&) {
        return marksInDoubt(run, Doubt::TooMuchWork);
    } catch (const Unrunnable& unrunnable) {
        return marksInDoubt(*unrunnable.run, Doubt::Unrunnable);
    }
}

Marks marksInDoubt(const Runner& run, Doubt doubt) {
    Marks marks{.sample = run.copy()};
    for (const Check check : allChecks) {
        marks[check] = blocked(check, run, doubt);
        marks[check].run = marks.sample;
    }
    return marks;
}

} // namespace garden::marking
