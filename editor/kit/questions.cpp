#include "editor/kit/questions.h"

#include "core/doctor/budget.h"
#include "core/game/game.h"
#include "core/game/tick_schedule.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/kit/crash_question.h"
#include "editor/kit/step_values.h"

namespace garden::kit {
namespace {

using Figure = Question::Figure;

class QuestionMaker {
public:
    QuestionMaker(const KitLevels& levels, KitCode code, int seed)
        : m_levels(levels), m_code(code), m_chance(static_cast<unsigned>(seed)) {
        // The teacher's own come first, and portals are not taught until late.
        std::ranges::remove_copy_if(levels.own(), std::back_inserter(m_early), hasPortal);
        if (m_early.empty())
            m_early = levels.own().empty() ? levels.at(Walls) : levels.own();
    }

    Question fourMoves() {
        constexpr int tries = 200;
        for (int tried = 0;; ++tried) {
            // A garden can be too cramped for four moves, and then open grass will do.
            Level level = tried < tries ? *m_chance.pick(m_early) : Level();
            // A long snake is only more to copy out.
            if (level.start.length > 5 && tried < tries / 2)
                continue;
            level.rules = {.edges = Edges::Wall};
            Game game(level, between(1, 1000));
            QStringList ways;
            bool hasTurned = false;
            // With no crash and no portal.
            bool isPlain = true;
            for (int tick = 0; tick < 4; ++tick) {
                hasTurned = game.turn(m_chance.pick(allHeadings)) || hasTurned;
                const Cell before = game.head();
                game.step();
                isPlain = isPlain && game.head() == moved(before, game.heading());
                ways << describeHeading(game.heading());
            }
            if (!isPlain || game.score() > 0 || !hasTurned)
                continue;
            const std::vector<Cell> start = startCells(level.grid, level.start);
            return {Start,
                    Text::tr("Four moves"),
                    Text::tr("At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It "
                             "eats nothing.")
                        .arg(numbersOf(start, &Cell::column), numbersOf(start, &Cell::row), ways.join(", ")),
                    {{Text::tr("What is xs now?"), numbersOf(game.snake().cells(), &Cell::column)},
                     {Text::tr("What is ys now?"), numbersOf(game.snake().cells(), &Cell::row)}},
                    Figure::GardenAndSnake,
                    level};
        }
    }

    Question letters() {
        const Level& level = *m_chance.pick(m_early);
        Question question{Walls,
                          Text::tr("Find the letter"),
                          Text::tr("These are the rows of a level."),
                          {},
                          Figure::Letters,
                          level};
        std::vector<Cell> cells;
        for (const Tile tile : allTiles) {
            if (const std::vector<Cell> ofTile = level.grid.cellsOf(tile); !ofTile.empty()) {
                const int place = between(0, static_cast<int>(cells.size()));
                cells.insert(cells.begin() + place, m_chance.pick(ofTile));
            }
        }
        while (cells.size() < 3) {
            const Cell cell = level.grid.cellAt(between(0, level.grid.cellCount() - 1));
            if (std::ranges::count(cells, cell) == 0)
                cells.push_back(cell);
        }
        for (const Cell cell : cells) {
            const Tile tile = level.grid.at(cell);
            question.parts << Question::Part{
                Text::tr("Which letter is at %1?").arg(describeCell(cell)),
                QString("%1 (%2)").arg(QChar(letterOf(tile)), describeTile(tile))};
        }
        return question;
    }

    Question gaps() {
        // A gap that never changes leaves nothing to work out.
        const bool speedsUp = m_levels.rules().gapMsAt(1) < m_levels.rules().gapMs;
        const Rules rules = speedsUp ? m_levels.rules() : Rules();
        const int start = m_levels.first().start.length;
        const int floor = std::min(rules.minGapMs, rules.gapMs);
        Question question{
            Timer, speedsUp ? Text::tr("The gap") : Text::tr("The gap in a game that speeds up"),
            Text::tr("At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is "
                     "never less than %4.")
                .arg(QString::number(start), inSeconds(rules.gapMs), inSeconds(rules.speedupMs),
                     inSeconds(floor))};
        const int toFloor = (rules.gapMs - floor) / std::max(rules.speedupMs, 1);
        for (const int score : {between(1, 3), between(4, 9), std::clamp(toFloor, 9, 100) + between(2, 6)}) {
            question.parts << Question::Part{Text::tr("What is the gap at length %1?").arg(start + score),
                                             inSeconds(rules.gapMsAt(score))};
        }
        return question;
    }

    Question wrapping() {
        const int width = limits::standardWidth;
        Question question{
            Wrap, Text::tr("Round the edge"),
            Text::tr("“mod” gives what is left over after dividing. The garden has 16 columns and 12 "
                     "rows, and no wall is in the way.")};
        const int leftOver = between(1, width - 1);
        for (const int number : {width * between(1, 2), width * between(1, 2) + leftOver}) {
            question.parts << Question::Part{Text::tr("What is %1 mod 16?").arg(number),
                                             QString::number(number % width)};
        }
        for (const Heading heading : {m_chance.pick(std::array{Heading::Left, Heading::Right}),
                                      m_chance.pick(std::array{Heading::Up, Heading::Down})}) {
            const Cell from = m_chance.pick(edgeCrossings(heading));
            question.parts << Question::Part{
                Text::tr("The head is at %1, going %2. Where does it come back in?")
                    .arg(describeCell(from), describeHeading(heading)),
                describeCell(traceMove(Grid(), Edges::Wrap, from, heading).target)};
        }
        return question;
    }

    Question portals() {
        std::vector<SharedLevel> choices;
        std::ranges::copy_if(m_levels.at(Portals), std::back_inserter(choices), hasPortal);
        const Level& level = *m_chance.pick(choices);
        const Grid& grid = level.grid;
        Question question{Portals,
                          Text::tr("Through the portal"),
                          Text::tr("The snake comes out one cell past the other portal. Past an edge, it "
                                   "comes back in on the other side."),
                          {},
                          Figure::Garden,
                          level};
        for (const Cell portal : grid.cellsOf(Tile::PortalO)) {
            // The ways in that a player can take and live, if there are any.
            std::vector<Question::Part> safe;
            std::vector<Question::Part> others;
            for (const Heading heading : allHeadings) {
                const Cell from = traceMove(Grid(), Edges::Wrap, portal, opposite(heading)).target;
                if (isPortal(grid.at(from)))
                    continue;
                const Cell exit = traceMove(grid, Edges::Wrap, from, heading).target;
                const bool isWall = grid.at(exit) == Tile::Wall;
                (isWall || grid.at(from) == Tile::Wall ? others : safe)
                    .push_back({Text::tr("It goes %1 into the portal at %2. Where does it come out?")
                                    .arg(describeHeading(heading), describeCell(portal)),
                                isWall ? QString("%1 (%2)").arg(describeCell(exit), describeTile(Tile::Wall))
                                       : describeCell(exit)});
            }
            question.parts << m_chance.pick(safe.empty() ? others : safe);
        }
        return question;
    }

    Question pause() {
        using std::chrono::milliseconds;
        const int gap = m_levels.rules().gapMs;
        const int pausedAt = 100 * between(50, 90);
        int next = 0;
        int length = 0;
        // A step that falls due just as the pause ends would have no one right answer.
        do {
            next = pausedAt + 10 * between(1, (gap - 1) / 10);
            length = 1000 * (between(1, 2) + 3 * gap / 1000);
        } while ((pausedAt + length - next) % gap == 0);
        const milliseconds end(pausedAt + length);

        TickSchedule corrected;
        corrected.restart({}, milliseconds(next));
        corrected.pause(milliseconds(pausedAt));
        corrected.resume(end);
        const auto movedOn = std::chrono::duration_cast<milliseconds>(corrected.deadline().value_or(Time()));
        return {
            Pause,
            Text::tr("After a pause"),
            Text::tr(
                "The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.")
                .arg(inSeconds(gap), inSeconds(next), inSeconds(pausedAt), inSeconds(pausedAt + length)),
            {{Text::tr("How many seconds long was the pause?"), QString::number(length / 1000)},
             {Text::tr("What is “next” after the pause?"), inSeconds(static_cast<int>(movedOn.count()))},
             {Text::tr("If “next” were not moved on, how many missed moves would race by?"),
              QString::number((pausedAt + length - next) / gap + 1)}}};
    }

    Question mouse() {
        const bool isFromCorner = m_code == KitCode::Pygame;
        Question question{DrawYourOwn, Text::tr("Under the mouse"),
                          isFromCorner
                              ? Text::tr("The top left corner is x: 0, y: 0, and y grows downwards. A cell "
                                         "is 30 pixels wide and high.")
                              : Text::tr("The top left corner is x: -240, y: 180, and y grows upwards. A "
                                         "cell is 30 pixels wide and high.")};
        for (const int fromColumn : {1, 9}) {
            const Cell cell{between(fromColumn, fromColumn + 7), between(1, limits::standardHeight)};
            const int across = 30 * (cell.column - 1) + 5 * between(1, 5);
            const int down = 30 * (cell.row - 1) + 5 * between(1, 5);
            question.parts << Question::Part{Text::tr("The mouse is at x: %1, y: %2. Which cell is under it?")
                                                 .arg(isFromCorner ? across : across - 240)
                                                 .arg(isFromCorner ? down : 180 - down),
                                             describeCell(cell)};
        }
        return question;
    }

    Question crashes() { return whoCrashed(m_levels.forTwo(), m_chance); }

private:
    int between(int lowest, int highest) { return lowest + m_chance.below(highest - lowest + 1); }

    /// Cells from which the snake can cross the edge in one of the teacher's levels, or else on open grass.
    std::vector<Cell> edgeCrossings(Heading heading) {
        std::vector<Cell> cells;
        for (const Grid& grid : {m_chance.pick(m_early)->grid, Grid()}) {
            for (const Cell cell : grid.cellsOf(Tile::Grass)) {
                if (!grid.contains(moved(cell, heading)) &&
                    isOpen(grid.at(traceMove(grid, Edges::Wrap, cell, heading).target)))
                    cells.push_back(cell);
            }
            if (!cells.empty())
                break;
        }
        return cells;
    }

    const KitLevels& m_levels;
    std::vector<SharedLevel> m_early;
    KitCode m_code;
    Chance m_chance;
};

} // namespace

QList<Question> makeQuestions(const KitLevels& levels, KitCode code, int seed) {
    QuestionMaker maker(levels, code, seed);
    return {maker.fourMoves(), maker.letters(), maker.gaps(),  maker.wrapping(),
            maker.portals(),   maker.pause(),   maker.mouse(), maker.crashes()};
}

} // namespace garden::kit
