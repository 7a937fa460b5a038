// Step 2: only what changed is drawn, and the picture agrees with the lists.
#include "editor/marking/checks/examination.h"

namespace garden::marking {
namespace {

/// The picture in one frame.
struct Shot {
    std::array<Print, cellCount> prints;
    std::vector<Figure> figures;
    int frame = 0;

    explicit Shot(const Runner& run)
        : prints(run.canvas().prints), figures(run.figures()), frame(run.frameCount()) {}

    /// The one in front.
    Look figureAt(Cell cell) const {
        const auto found = std::ranges::find(figures.rbegin(), figures.rend(), cell, &Figure::cell);
        return found == figures.rend() ? Look() : found->look;
    }
};

/// The time from one move until just before the next.
struct Stay {
    std::vector<Cell> snake;
    /// The last is the picture that the move leaves.
    std::vector<Shot> shots;
    bool hasErased = false;
    int clones = 0;
    /// Cells that a second snake is on, or has been on.
    std::vector<Cell> others;
    std::shared_ptr<const Runner> run;
};

bool hasLook(const std::vector<Look>& looks, Look look) {
    return std::ranges::find(looks, look) != looks.end();
}

/// Snow and butterflies cross the snake now and then. Its own sprites are on it at nearly every move.
void dropPassersBy(std::vector<Stay>& stays) {
    std::map<int, std::size_t> movesOnSnake;
    for (std::size_t move = 1; move < stays.size(); ++move) {
        std::set<int> sprites;
        for (const Figure& figure : stays[move].shots.back().figures) {
            if (includes(stays[move].snake, figure.cell) || includes(stays[move - 1].snake, figure.cell))
                sprites.insert(figure.look.sprite);
        }
        for (const int sprite : sprites)
            ++movesOnSnake[sprite];
    }
    for (Stay& stay : stays) {
        for (Shot& shot : stay.shots)
            std::erase_if(shot.figures, [&](const Figure& figure) {
                return 4 * movesOnSnake[figure.look.sprite] < 3 * (stays.size() - 1);
            });
    }
}

/// Under a rainbow no two stamps are alike. A tint that tells the grass from the body comes again and again.
void dropPassingTints(std::vector<Stay>& stays) {
    std::map<std::uint32_t, std::set<int>> framesByTint;
    for (const Stay& stay : stays) {
        for (const Print& print : stay.shots.back().prints)
            framesByTint[print.look.tint].insert(print.frame);
    }
    const auto settle = [&](Look& look) {
        look.tint = look.tint == 0 || framesByTint[look.tint].size() > 3 ? look.tint : 1;
    };
    for (Stay& stay : stays) {
        for (Shot& shot : stay.shots) {
            for (Print& print : shot.prints)
                settle(print.look);
            for (Figure& figure : shot.figures)
                settle(figure.look);
        }
    }
}

/// At least so many moves are watched, so that the whole snake has been drawn and has left a trail.
int movesWatchedOf(std::size_t length) {
    return std::min(static_cast<int>(length), 8) + 12;
}

std::vector<Stay> watchMoves(Trial trial, bool canSteer) {
    const int length = std::min(trial.length(), 8);
    int wanted = movesWatchedOf(trial.length());
    bool hasTurned = false;
    std::vector<Stay> stays;
    std::vector<Shot> shots{Shot(trial.run())};
    std::vector<Cell> others = trial.snake(Player::Second);
    int erasings = trial.run().canvas().erasings;
    int clones = trial.run().canvas().clones;
    trial.setWatcher([&](const Runner& run) { shots.emplace_back(run); });
    try {
        while (std::ssize(stays) < wanted) {
            Trial before = trial;
            before.setWatcher(nullptr);
            if (canSteer)
                trial.wander();
            else
                trial.step(trial.heading());
            // Rows that are wrong show only once the tail has gone round a corner.
            if (!hasTurned && trial.heading() != before.heading()) {
                hasTurned = true;
                wanted = std::max(wanted, static_cast<int>(stays.size()) + length + 7);
            }
            const std::vector<Cell>& second = trial.snake(Player::Second);
            others.insert(others.end(), second.begin(), second.end());
            before.rest((static_cast<double>(shots.size()) - 2.5) * usualFrameMs);
            const Canvas& canvas = trial.run().canvas();
            stays.push_back({trial.lastSnake(),
                             {shots.begin(), shots.end() - 1},
                             canvas.erasings > erasings,
                             canvas.clones - clones,
                             others,
                             before.run().copy()});
            shots.erase(shots.begin(), shots.end() - 1);
            erasings = canvas.erasings;
            clones = canvas.clones;
        }
    } catch (const Doubt) {
        if (std::ssize(stays) < length + 4)
            throw;
    }
    dropPassersBy(stays);
    dropPassingTints(stays);
    return stays;
}

/// Compares the pictures with the snake, which they may show one move late.
class PictureJudge {
public:
    PictureJudge(const std::vector<Stay>& stays, int delay) : m_stays(stays), m_delay(delay) {
        m_arrivals.fill(-1);
        for (int move = m_delay + 1; move < std::ssize(stays); ++move) {
            const std::vector<Cell>& snake = snakeAt(move);
            if (const Shot& shot = stays[move].shots.back(); isOnBoard(snake.front())) {
                const Print& print = shot.prints[indexOf(snake.front())];
                const Look figure = shot.figureAt(snake.front());
                if (!figure.isNothing() || print.frame >= stays[move].shots.front().frame)
                    m_heads.push_back(figure.isNothing() ? print.look : figure);
            }
            // The head may be a sprite over any stamp, and the tail may be the very thing that is missing.
            for (int part = std::min<int>(1, snake.size() - 1);
                 part < std::max<int>(std::min<int>(2, snake.size()), snake.size() - 1); ++part) {
                if (!isOnBoard(snake[part]) || part >= move - m_delay)
                    continue;
                const Shot& shot = stays[move].shots.back();
                const Look figure = shot.figureAt(snake[part]);
                (figure.isNothing() ? m_bodyStamps : m_bodyFigures)
                    .push_back(figure.isNothing() ? shot.prints[indexOf(snake[part])].look : figure);
            }
        }
        for (int move = m_delay + 1; move < std::ssize(stays); ++move) {
            for (const Cell cell : leftAt(move)) {
                const Look look = stays[move].shots.back().prints[indexOf(cell)].look;
                if (!hasLook(m_bodyStamps, look))
                    m_ground.push_back(look);
            }
        }
    }

    std::optional<Finding> fault() {
        for (int move = m_delay + 1; move < std::ssize(m_stays); ++move) {
            const Stay& stay = m_stays[move];
            if (isOnBoard(snakeAt(move).front()))
                m_arrivals[indexOf(snakeAt(move).front())] = m_stays[move - 1].shots.back().frame;
            for (const Cell cell : leftAt(move))
                m_departures[indexOf(cell)] = move;
            // The first moves are let pass, so that a trail is long enough to see. But in one heading, a
            // picture that is a cell out only seems to be late.
            if (m_delay == 0 &&
                move + 2 < std::min<int>(m_stays.size(), movesWatchedOf(m_stays.front().snake.size())))
                continue;
            if (const std::vector<Cell> trail = trailIn(move); !trail.empty())
                return Finding::fails(m_isRestamped ? Fault::Gap : Fault::Trail, *stay.run,
                                      {m_isRestamped ? snakeAt(move).back() : trail.back()});
            if (const std::vector<Cell> gaps = gapsIn(stay.shots.back(), move); !gaps.empty())
                return Finding::fails(Fault::Gap, *stay.run, gaps);
        }
        return std::nullopt;
    }

    /// After fault(). The snake is wiped, and comes back a part at a time.
    bool isDrawnBitByBit() const {
        const int move = static_cast<int>(m_stays.size()) - 1;
        std::set<std::size_t> amounts;
        for (const Shot& shot : m_stays[move].shots)
            amounts.insert(gapsIn(shot, move).size());
        return amounts.size() > 2;
    }

    /// The tail is painted out, though everything is wiped a moment later.
    bool paintsInVain() const {
        const int move = static_cast<int>(m_stays.size()) - 1;
        return std::ranges::any_of(leftAt(move), [&](Cell cell) {
            const auto isPainted = [&](const Shot& shot) {
                const Print& print = shot.prints[indexOf(cell)];
                return print.frame == shot.frame && !print.look.isNothing() &&
                       print.look != m_stays[move - 1].shots.back().prints[indexOf(cell)].look &&
                       !hasLook(m_bodyStamps, print.look);
            };
            return std::ranges::any_of(m_stays[move].shots, isPainted) &&
                   m_stays[move].shots.back().prints[indexOf(cell)].look.isNothing();
        });
    }

private:
    const std::vector<Cell>& snakeAt(int move) const { return m_stays[move - m_delay].snake; }

    std::vector<Cell> leftAt(int move) const {
        std::vector<Cell> left = snakeAt(move - 1);
        std::erase_if(left, [&](Cell cell) {
            return !isOnBoard(cell) || includes(snakeAt(move), cell) || includes(m_stays[move].others, cell);
        });
        return left;
    }

    std::vector<Cell> gapsIn(const Shot& shot, int move) const {
        std::vector<Cell> gaps = snakeAt(move);
        std::erase_if(gaps, [&](Cell cell) {
            if (!isOnBoard(cell) || m_arrivals[indexOf(cell)] < 0 || !shot.figureAt(cell).isNothing())
                return true;
            const Print& print = shot.prints[indexOf(cell)];
            return !print.look.isNothing() && print.frame >= m_arrivals[indexOf(cell)] &&
                   !hasLook(m_ground, print.look);
        });
        return gaps;
    }

    std::vector<Cell> trailIn(int move) {
        // Clones may take a while to fade.
        constexpr int movesOfFading = 8;
        const Shot& shot = m_stays[move].shots.back();
        std::vector<Cell> trail;
        for (int index = 0; index < cellCount; ++index) {
            const int departure = m_departures[index];
            const Cell cell = cellAt(index);
            if (departure == 0 || includes(snakeAt(move), cell) || includes(m_stays[move].snake, cell) ||
                includes(m_stays[move].others, cell))
                continue;
            const Print& print = shot.prints[index];
            const bool isStamp = !print.look.isNothing() && hasLook(m_bodyStamps, print.look) &&
                                 m_arrivals[index] >= 0 && move - departure >= 2;
            const bool isHead =
                !print.look.isNothing() && hasLook(m_heads, print.look) && move - departure >= 2;
            if (isStamp || isHead ||
                (hasLook(m_bodyFigures, shot.figureAt(cell)) && move - departure >= movesOfFading))
                trail.push_back(cell);
            // It was painted over, so the body looks like the ground.
            m_isRestamped =
                m_isRestamped || (isStamp && print.frame > m_stays[departure - 1].shots.back().frame);
        }
        return trail;
    }

    const std::vector<Stay>& m_stays;
    int m_delay;
    std::vector<Look> m_heads;
    std::vector<Look> m_bodyStamps;
    std::vector<Look> m_bodyFigures;
    std::vector<Look> m_ground;
    /// For each cell, the frame before the head came, and the move at which the tail left.
    std::array<int, cellCount> m_arrivals{};
    std::array<int, cellCount> m_departures{};
    bool m_isRestamped = false;
};

bool drawsEverything(const Stay& stay) {
    constexpr int mostOtherStamps = 12;
    const Shot& shot = stay.shots.back();
    int others = 0;
    for (int index = 0; index < cellCount; ++index) {
        const bool isFresh =
            shot.prints[index].frame >= stay.shots.front().frame && !shot.prints[index].look.isNothing();
        others +=
            isFresh && !includes(stay.snake, cellAt(index)) && !includes(stay.others, cellAt(index)) ? 1 : 0;
    }
    // Snowflakes are new clones too.
    const bool isOfClones =
        std::ranges::count_if(stay.snake, [&](Cell part) { return !shot.figureAt(part).isNothing(); }) > 1;
    return stay.hasErased || others > mostOtherStamps ||
           (isOfClones && stay.clones > 1 && stay.clones + 1 >= std::ssize(stay.snake));
}

Finding tryDrawing(Examination& exam, const Trial& trial) {
    const std::vector<Stay> stays = watchMoves(trial, exam.canSteer);
    const bool redraws = std::count_if(stays.end() - 4, stays.end(), drawsEverything) >= 3;
    const Runner& last = *stays.back().run;
    PictureJudge judge(stays, 0);
    std::optional<Finding> fault = judge.fault();
    const bool isLate = fault && !PictureJudge(stays, 1).fault();
    if (fault && !isLate && last.canvas().lines > trial.run().canvas().lines)
        return redraws ? Finding() : Finding::unsure(Doubt::NeedsPixels);
    const bool isBlank =
        std::ranges::all_of(last.canvas().prints, [](const Print& print) { return print.look.isNothing(); });
    if (!redraws && !(fault && !isLate && isBlank && fault->fault == Fault::Gap))
        return fault && !isLate ? *fault : Finding::works();
    if (fault && !isLate) {
        fault->fault = Fault::DrawnWrong;
        exam.marks[Check::Moves] = *fault;
    } else if (!isLate && judge.isDrawnBitByBit()) {
        exam.marks[Check::Moves] = Finding::fails(Fault::Flickers, last);
    } else if (!isLate && judge.paintsInVain()) {
        return Finding::fails(Fault::RedrawsAll, last);
    }
    return {};
}

} // namespace

Finding checkDrawing(Examination& exam) {
    return exam.inAnyGarden([&](const Trial& trial) { return tryDrawing(exam, trial); });
}

} // namespace garden::marking
