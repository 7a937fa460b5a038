#include "editor/marking/checks/trial.h"

#include "editor/marking/checks/picture.h"

#include <utility>

namespace garden::marking {
namespace {

constexpr int movesLookedAhead = 24;

std::optional<Heading> headingThroughPortal(const Rows& rows, Cell from, Cell to) {
    const auto hasPortal = [&](Cell cell, Heading way) {
        return isPortalLetter(letterAt(rows, wrapped(moved(cell, way))));
    };
    const auto* const found = std::ranges::find_if(
        allHeadings, [&](Heading way) { return hasPortal(from, way) && hasPortal(to, opposite(way)); });
    return found == allHeadings.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Trial::Trial(const Runner& run)
    : m_run(run), m_firstSnakes{{snake(), snake(Player::Second)}}, m_lastMoveMs(run.milliseconds()) {
    std::vector<Cell> drawn;
    for (int index = 0; index < cellCount; ++index) {
        if (!run.canvas().prints[index].look.isNothing() && !includes(snake(), cellAt(index)))
            drawn.push_back(cellAt(index));
    }
    if (drawn.size() < cellCount * 2 / 3)
        m_scenery = drawn;
    // The second snake may not have moved yet when the first has.
    for (const Player player : bothPlayers) {
        if (const std::vector<Cell>& cells = snake(player); cells.size() > 1)
            m_headings[player] = headingBetween(cells[1], cells[0]).value_or(m_headings[player]);
    }
    tick();
}

void Trial::setKeysLate(bool areLate) {
    m_areKeysLate = areLate;
}

void Trial::swapPlayers() {
    apply(&Runner::swapPlayers);
    std::swap(m_headings[Player::First], m_headings[Player::Second]);
    std::swap(m_firstSnakes[Player::First], m_firstSnakes[Player::Second]);
    m_lastSnake = snake();
}

Trial Trial::startedAgain(const Runner& run) const {
    Trial again(run);
    again.setKeysLate(m_areKeysLate);
    again.setSecond(m_second);
    again.setApple(m_apple);
    return again;
}

void Trial::setSecond(Second second) {
    m_second = isForTwo() ? second : Second::LeftAlone;
    m_parked = snake(Player::Second);
}

void Trial::apply(const std::function<void(Runner&)>& action) {
    if (m_past)
        m_sincePast.push_back(action);
    action(*m_run);
}

void Trial::clearWalls(bool withBorder) {
    m_ownRows = ownRows();
    m_clearedRows = m_run->rows();
    for (int index = 0; index < cellCount; ++index) {
        const Cell cell = cellAt(index);
        if (letterAt(m_clearedRows, cell) == '#' && (withBorder || !isOnBorder(cell)))
            m_clearedRows[cell.row - 1][cell.column - 1] = '.';
    }
    if (m_clearedRows != m_run->rows())
        apply([rows = m_clearedRows](Runner& run) { run.setRows(rows); });
}

Rows Trial::ownRows() const {
    Rows rows = m_run->rows();
    return rows == m_clearedRows ? m_ownRows : rows;
}

bool Trial::isSurelyOpen(Cell cell) const {
    const Rows rows = ownRows();
    return rows.empty() ? isOnBoard(cell) && !isOnBorder(cell) && !includes(m_scenery, cell)
                        : isGrassOrGravel(letterAt(rows, cell));
}

std::vector<Cell> Trial::apples() const {
    std::vector<Cell> cells;
    if (m_apple.sprite >= 0) {
        for (const Figure& figure : m_run->figures()) {
            if (figure.look.sprite == m_apple.sprite)
                cells.push_back(figure.cell);
        }
    } else if (m_apple.place) {
        const double column = m_run->valueOf(m_apple.place->first);
        const double row = m_run->valueOf(m_apple.place->second);
        for (int index = 0; index < cellCount; ++index) {
            if (m_run->valueOfColumn(cellAt(index).column) == column &&
                m_run->valueOfRow(cellAt(index).row) == row)
                cells.push_back(cellAt(index));
        }
    } else if (!m_apple.stamp.isNothing()) {
        for (int index = 0; index < cellCount; ++index) {
            if (m_run->canvas().prints[index].look == m_apple.stamp)
                cells.push_back(cellAt(index));
        }
    }
    return cells;
}

std::vector<Cell> Trial::things() const {
    std::vector<Cell> cells = m_apple.sprite >= 0 ? std::vector<Cell>() : apples();
    for (const Figure& figure : m_run->figures()) {
        if (!includes(snake(), figure.cell) && !includes(m_lastSnake, figure.cell) &&
            !includes(snake(Player::Second), figure.cell))
            cells.push_back(figure.cell);
    }
    std::ranges::copy(drawnThings(), std::back_inserter(cells));
    return cells;
}

std::vector<Cell> Trial::drawnThings() const {
    std::vector<Cell> cells = drawnThingsOf(*m_run, ownRows(), m_wakeLooks);
    std::erase_if(cells, [&, eatable = apples()](Cell cell) {
        return includes(m_lastSnake, cell) || includes(eatable, cell);
    });
    return cells;
}

bool Trial::hasOwnThings() const {
    return m_run->canvas().lines > 0 || !drawnThings().empty();
}

void Trial::noteWake() {
    if (m_lastSnake.empty() || !isOnBoard(m_lastSnake.back()))
        return;
    const Look look = m_run->canvas().prints[indexOf(m_lastSnake.back())].look.untinted();
    if (std::ranges::count(m_wakeLooks, look) > 0)
        return;
    // Once is not enough, since a bomb may have been under the snake from the start.
    (std::ranges::count(m_looksLeftOnce, look) > 0 ? m_wakeLooks : m_looksLeftOnce).push_back(look);
}

Room Trial::room(Player player, bool avoidsThings) const {
    Room free(snake(player), heading(player));
    const Rows rows = m_run->rows();
    for (int index = 0; index < cellCount; ++index) {
        const Cell cell = cellAt(index);
        // With no rows, the backdrop may have a wall round the edge.
        if (rows.empty() ? isOnBorder(cell) && avoidsThings : !isGrassOrGravel(letterAt(rows, cell)))
            free.block(cell);
    }
    std::vector<Cell> others = avoidsThings ? things() : std::vector<Cell>();
    const auto add = [&](const std::vector<Cell>& cells) {
        others.insert(others.end(), cells.begin(), cells.end());
    };
    if (rows.empty() && avoidsThings)
        add(m_scenery);
    if (m_run->has(Sign::FixedPortals))
        add({{2, 2}, {15, 11}});
    add(snake(otherThan(player)));
    if (m_second == Second::Parked)
        add(m_parked);
    if (player == Player::Second && avoidsThings)
        add(m_reserved);
    for (const Heading way : allHeadings) {
        if (isForTwo() && (avoidsThings || way == heading(otherThan(player))))
            add({moved(head(otherThan(player)), way)});
    }
    for (const Cell cell : others)
        free.block(cell);
    return free;
}

bool Trial::hasRoomAhead(int moves) const {
    std::vector<Cell> taken = moves > 1 ? things() : std::vector<Cell>();
    for (const Player player : bothPlayers) {
        if (player == Player::Second && (!isForTwo() || m_second == Second::Parked))
            continue;
        const Room free = room(player, false);
        int move = 0;
        for (const Cell cell : cellsAhead(head(player), heading(player), moves)) {
            if (!free.isFree(cell, ++move) || includes(taken, cell))
                return false;
            taken.push_back(cell);
        }
    }
    return true;
}

void Trial::frame() {
    m_lastFrameAction = m_sincePast.size();
    apply([milliseconds = m_frameMs](Runner& run) { run.frame(milliseconds); });
    if (m_watcher)
        m_watcher(*m_run);
}

void Trial::pressEarlier(const std::vector<Key>& keys) {
    if (!m_past)
        giveUp(Doubt::Surprise);
    const std::pair before(snake(), snake(Player::Second));
    m_run = OwnRun(*m_past);
    for (std::size_t index = 0; index < m_sincePast.size(); ++index) {
        for (const Key key : index == (m_areKeysLate ? 0 : m_lastFrameAction) ? keys : std::vector<Key>())
            m_run->setKey(key, true);
        m_sincePast[index](*m_run);
    }
    for (const Key key : keys)
        m_run->setKey(key, false);
    if (std::pair(snake(), snake(Player::Second)) != before)
        giveUp(Doubt::Surprise);
}

std::optional<double> Trial::waitForMove(double patience) {
    const PerPlayer<Cell> heads{{head(Player::First), head(Player::Second)}};
    std::vector<Cell> settled = snake();
    for (const double end = m_run->milliseconds() + patience;
         m_run->milliseconds() < end && !m_run->isFrozen();) {
        frame();
        if (!snake().empty() && head() != heads[Player::First]) {
            for (const Player player : bothPlayers) {
                std::optional<Heading> way = headingBetween(heads[player], head(player));
                if (!way && heads[player] != head(player))
                    way = headingThroughPortal(m_run->rows(), heads[player], head(player));
                m_headings[player] = way.value_or(m_headings[player]);
            }
            noteWake();
            m_lastSnake = std::move(settled);
            m_lastGapMs = m_run->milliseconds() - std::exchange(m_lastMoveMs, m_run->milliseconds());
            return m_lastGapMs;
        }
        // Some games move the body before the head, and some drop the tail a little after it.
        if (snake().size() != settled.size())
            settled = snake();
        if (m_run->isOver() && patience >= patienceMs)
            break;
    }
    return std::nullopt;
}

Trial::Move Trial::tick(const std::vector<Key>& keys, double patience) {
    if (m_areKeysLate && !keys.empty())
        pressEarlier(keys);
    if (m_second == Second::Parked)
        m_run->setSnake(Player::Second, m_parked);
    m_past = keepsPast() ? m_run->copy() : nullptr;
    m_sincePast.clear();
    --m_movesWithPast;
    const auto setKeys = [&](bool areDown) {
        for (const Key key : m_areKeysLate ? std::vector<Key>() : keys)
            apply([key, areDown](Runner& run) { run.setKey(key, areDown); });
    };
    setKeys(true);
    const std::optional<double> milliseconds = waitForMove(patience);
    setKeys(false);
    return {milliseconds.has_value(), false, milliseconds.value_or(0)};
}

Trial::Move Trial::go(Heading way, std::optional<Heading> secondWay, double patience, std::vector<Key> keys) {
    const Cell target = moved(head(), way);
    if (m_second == Second::Steered && !secondWay) {
        for (const bool isChoosy : {true, false}) {
            Room free = room(Player::Second, isChoosy);
            free.block(wrapped(target));
            secondWay = secondWay ? secondWay : free.safestMove(Room::Manner::Circling, movesLookedAhead);
        }
        if (!secondWay || includes(snake(Player::Second), wrapped(target)))
            giveUp(Doubt::NoRoom);
    }
    if (keys.empty() && way != heading())
        keys.push_back(keyFor(way));
    if (secondWay && *secondWay != heading(Player::Second))
        keys.push_back(keyFor(*secondWay, Player::Second));
    // After an apple, a sound may hold the game up. The overdue moves then come before their keys are heeded.
    if (includes(things(), target) || m_frameMs < usualFrameMs || mayMissKeys())
        m_movesWithPast = std::max(m_movesWithPast, 4);
    std::optional<Trial> again =
        m_past && !m_areKeysLate && !keys.empty() ? std::optional(*this) : std::nullopt;
    const int frameBefore = m_run->frameCount();
    Move move = tick(keys, patience);
    move.isAsAsked = move.hasMoved && head() == target;
    const bool hasSecondStrayed = secondWay && heading(Player::Second) != *secondWay;
    const auto isAtOnce = [&](const Trial& trial) { return trial.run().frameCount() == frameBefore + 1; };
    if (!again || (move.isAsAsked && !hasSecondStrayed) || (move.hasMoved && !isAtOnce(*this)))
        return move;
    try {
        again->pressEarlier(keys);
    } catch (const Doubt) {
        return move;
    }
    again->setWatcher(nullptr);
    Move early = again->tick({}, patience);
    again->setWatcher(m_watcher);
    early.isAsAsked = early.hasMoved && again->head() == target;
    if (!early.isAsAsked || !isAtOnce(*again))
        return move;
    *this = std::move(*again);
    return early;
}

Trial::Move Trial::step(Heading way) {
    const Move move = go(way);
    if (!move.isAsAsked)
        giveUp(Doubt::Surprise);
    return move;
}

Trial::Move Trial::wander() {
    m_reserved.clear();
    for (const bool avoidsThings : {true, false}) {
        if (const auto way =
                room(Player::First, avoidsThings).safestMove(Room::Manner::Straight, movesLookedAhead))
            return step(*way);
    }
    giveUp(Doubt::NoRoom);
}

Route Trial::routeTo(const Room::Goal& goal, bool needsWayOut) const {
    for (const bool avoidsThings : {true, false}) {
        Room free = room(Player::First, avoidsThings);
        for (const Cell cell : apples())
            free.block(cell);
        if (const std::optional<Route> route = free.routeTo(goal, needsWayOut))
            return *route;
    }
    giveUp(Doubt::NoRoom);
}

void Trial::follow(const Route& route) {
    const std::vector<Cell> cells = cellsAlong(head(), route);
    m_reserved.insert(m_reserved.end(), cells.begin(), cells.end());
    for (const Heading way : route) {
        step(way);
        if (const auto passed = std::ranges::find(m_reserved, head()); passed != m_reserved.end())
            m_reserved.erase(passed);
    }
}

bool Trial::endsGoing(Heading way, double patience) {
    // Many games put the head into the wall first, and some notice only at the next move.
    constexpr int movesOfGoingOn = 3;
    for (int move = 0; move < movesOfGoingOn; ++move) {
        const Cell from = head();
        const Cell straightOn = moved(from, heading());
        const Move made = go(way, std::nullopt, patience);
        if (made.hasMoved && !made.isAsAsked && head() == straightOn && move == 0)
            giveUp(Doubt::Surprise);
        // A new round may start on the very cell that the snake ran into.
        const std::vector<Cell>& now = snake();
        if (!made.isAsAsked || (now.size() > 1 && now[1] != from))
            return true;
        if (isAsItStarted())
            giveUp(Doubt::Surprise);
        const Rows rows = m_run->rows();
        const bool isInWall = letterAt(rows, head()) == '#';
        const std::array<Heading, 3> ways = waysOnFrom(heading());
        const auto* const next = std::ranges::find_if(ways, [&](Heading on) {
            const Cell cell = moved(head(), on);
            return isOnBoard(cell) && !includes(snake(), cell) && !includes(snake(Player::Second), cell) &&
                   (isInWall || letterAt(rows, cell) != '#');
        });
        if (next == ways.end())
            giveUp(Doubt::NoRoom);
        way = *next;
    }
    return false;
}

std::optional<double> Trial::livesLeftSince(const Trial& before) const {
    const std::vector<Counter> counters = before.run().counters();
    const double lastMoveFrame = before.run().frameCount() - before.m_lastGapMs / before.m_frameMs;
    for (int index = 0; index < std::ssize(counters); ++index) {
        // Lives that are not shown differ from a heading by their size, and from a loop's counter by lying
        // still.
        const Counter& counter = counters[index];
        const double now = m_run->valueOf(index);
        if (now < counter.value &&
            (counter.isShown || (counter.lastWrittenFrame <= lastMoveFrame && now >= 1)))
            return now;
    }
    return std::nullopt;
}

bool Trial::onlyStallsGoing(Heading way) const {
    constexpr double stallMs = 1500;
    Trial stalled = *this;
    if (stalled.go(way, std::nullopt, stallMs).hasMoved || stalled.run().isOver())
        return false;
    // "Game over" may be said for some seconds before all stops, and lives may run out one by one.
    if ((stalled.run().speech() != run().speech() || stalled.livesLeftSince(*this)) &&
        (stalled.rest(4 * stallMs) || stalled.run().isOver()))
        return false;
    // It may have asked whether to go on.
    if (stalled.run().hangsOnGuess() && !run().hangsOnGuess())
        return false;
    // The game has taken the turn, though the snake has not.
    stalled.m_headings[Player::First] = way;
    const bool goesOn =
        std::ranges::any_of(std::array{clockwise(way), opposite(clockwise(way))}, [&](Heading away) {
            // room() would also rule out the cells beside the second snake's head.
            const Cell cell = moved(head(), away);
            if (!isSurelyOpen(cell) || includes(snake(), cell) || includes(snake(Player::Second), cell))
                return false;
            Trial steered = stalled;
            return steered.go(away, std::nullopt, stallMs).isAsAsked && includes(steered.snake(), head());
        });
    if (goesOn && stalled.livesLeftSince(*this) > 0)
        giveUp(Doubt::Surprise);
    return goesOn;
}

Finding Trial::goesOnAfterCrash(const Trial& before, Fault fault, Cell cell) const {
    return livesLeftSince(before) > 0 ? Finding::unsure(Doubt::Surprise) : fails(fault, {cell});
}

std::optional<double> Trial::rest(double milliseconds) {
    if (m_second == Second::Parked)
        apply([cells = m_parked](Runner& run) { run.setSnake(Player::Second, cells); });
    return waitForMove(milliseconds);
}

std::vector<Cell> cellsAhead(Cell cell, Heading heading, int count) {
    return cellsAlong(cell, Route(count, heading));
}

} // namespace garden::marking
