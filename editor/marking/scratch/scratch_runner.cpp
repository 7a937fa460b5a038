// Playing a Scratch game, and setting its scene.
#include "editor/marking/scratch/scratch_runner.h"

#include <algorithm>

namespace garden::marking {
namespace {

using interpreter::Cue;
using interpreter::Value;

constexpr std::int64_t stepsOfACheck = 10'000'000;
constexpr std::int64_t stepsOfAWatchedFrame = 3'000'000;

} // namespace

ScratchRunner::Game::Game(CodeIndex index, Opening found)
    : code(std::move(index)), opening(std::move(found)), signs(code, opening.layout) {
    if (std::ranges::any_of(opening.cues,
                            [](const auto& cue) {
                                return cue.second.kind == Cue::Kind::Key &&
                                       cue.second.values[0].letters() == u"p";
                            }) &&
        !opening.fault)
        signs.shown.insert(Sign::StartKeyP);
}

ScratchRunner::ScratchRunner(std::shared_ptr<const Game> game, std::shared_ptr<Budget> budget)
    : m_game(std::move(game)), m_budget(std::move(budget)),
      m_machine(m_game->code.sharedProject(), m_game->opening.passesPerFrame),
      m_nextOpeningCue(m_game->opening.cues.size()) {}

void ScratchRunner::open() {
    m_nextOpeningCue = 0;
    while (frameCount() < m_game->opening.frames)
        frame(usualFrameMs);
}

std::unique_ptr<Runner> ScratchRunner::copy() const {
    return std::make_unique<ScratchRunner>(*this);
}

std::unique_ptr<Runner> ScratchRunner::fresh() const {
    auto run = std::make_unique<ScratchRunner>(m_game, m_budget);
    run->m_arePlayersSwapped = m_arePlayersSwapped;
    return run;
}

std::unique_ptr<Runner> ScratchRunner::forPlay() const {
    auto run = std::make_unique<ScratchRunner>(m_game, nullptr);
    if (m_game->opening.fault) {
        run->m_nextOpeningCue = 0;
        run->frame(usualFrameMs);
    } else {
        run->open();
    }
    return run;
}

void ScratchRunner::renewBudget() const {
    if (m_budget)
        m_budget->forCheck = std::min(stepsOfACheck, m_budget->forGame);
}

void ScratchRunner::spend(std::int64_t steps) const {
    if (!m_budget)
        return;
    m_budget->forCheck -= steps;
    m_budget->forGame -= steps;
    if (m_budget->forCheck < 0 || m_machine.overrun() != interpreter::Overrun::None)
        throw OverBudget();
}

void ScratchRunner::give(const Cue& cue) {
    m_cues.push_back(cue);
    m_machine.setStepsLeft(stepsOfAWatchedFrame);
    perform(cue, m_machine);
    readSnakes();
}

void ScratchRunner::frame(double milliseconds) {
    const TimedCues& opening = m_game->opening.cues;
    while (m_nextOpeningCue < opening.size() && opening[m_nextOpeningCue].first <= frameCount())
        give(opening[m_nextOpeningCue++].second);
    if (m_machine.isAsking())
        give(usualAnswer());
    if (m_cues.empty() || m_cues.back().kind != Cue::Kind::Frames || m_cues.back().x != milliseconds)
        m_cues.push_back({Cue::Kind::Frames, 0, milliseconds});
    ++m_cues.back().subject;
    runFrame(milliseconds);
}

void ScratchRunner::runFrame(double milliseconds) {
    constexpr double stampTolerance = 0.2;
    // Looking at a frame costs the checks about as much as this many blocks.
    constexpr std::int64_t stepsOfLooking = 20;
    const std::int64_t allowed =
        m_budget ? std::max<std::int64_t>(0, m_budget->forCheck) : stepsOfAWatchedFrame;
    m_machine.setStepsLeft(allowed);
    m_machine.frame(milliseconds);
    const std::int64_t steps = allowed - m_machine.stepsLeft();
    m_busyFrames = steps > stepsOfABusyFrame ? m_busyFrames + 1 : 0;
    if (m_budget && (steps > stepsOfABusyFrame || frameCount() % 64 == 0))
        m_budget->progress.stopIfCancelled();
    readSnakes();
    spend(steps + stepsOfLooking);

    const interpreter::Drawing& drawing = m_machine.drawing();
    if (drawing.isErased) {
        m_canvas.prints = {};
        ++m_canvas.erasings;
    }
    m_canvas.lines += std::min(drawing.lineCount, 1);
    m_canvas.clones += std::min(drawing.cloneCount, cellCount);
    const Geometry geometry = drawing.stamps.empty() ? Geometry() : layout().geometryIn(m_machine);
    for (const interpreter::Stamp& stamp : drawing.stamps) {
        // Our own game's kerb is a line along one side of its cell.
        const bool isKerb = m_machine.project().sprites[stamp.sprite].costumes[stamp.pose.costume] == u"kerb";
        const std::optional<Cell> cell = geometry.cellAt(stamp.pose.x, stamp.pose.y, stampTolerance);
        m_hasStampedOffCells = m_hasStampedOffCells || !cell;
        if (cell && !isKerb)
            m_canvas.prints[indexOf(*cell)] = {lookOf(stamp), frameCount(), facingOf(stamp.pose)};
    }
}

void ScratchRunner::setKey(Key key, bool isDown) {
    constexpr std::array names{u"right arrow", u"down arrow", u"left arrow", u"up arrow", u"d",
                               u"s",           u"a",          u"w",          u"p",        u"space"};
    const auto index = static_cast<std::size_t>(key);
    const bool usesLetters = index < allHeadings.size() && !has(Sign::Arrows) &&
                             layout().snakes[Player::Second].xs == interpreter::none;
    setNamedKey(names[usesLetters ? index + allHeadings.size() : index], isDown);
}

void ScratchRunner::setNamedKey(const std::u16string& key, bool isDown) {
    give({Cue::Kind::Key, isDown ? 1 : 0, 0, 0, {Value(key)}});
}

void ScratchRunner::setMouse(double column, double row, bool isDown) {
    const Geometry geometry = layout().geometryIn(m_machine);
    give({Cue::Kind::Mouse, isDown ? 1 : 0, std::round(geometry.xOf(column)), std::round(geometry.yOf(row))});
}

bool ScratchRunner::nudge(int index) {
    const std::vector<Cue> nudges = nudgesFor(m_game->code, m_machine);
    if (index >= std::ssize(nudges))
        return false;
    Cue press = nudges[index];
    give(press);
    frame(usualFrameMs);
    press.subject = 0;
    give(press);
    return true;
}

void ScratchRunner::restart() {
    give({Cue::Kind::GreenFlag});
}

void ScratchRunner::rewrite(int list, std::size_t first, const Rows& rows) {
    std::vector<Value> items = m_machine.list(list);
    for (std::size_t row = 0; row < rows.size() && first + row < items.size(); ++row) {
        if (rowIn(items[first + row]) != rows[row])
            items[first + row] = Value(interpreter::lettersOf(rows[row]));
    }
    // The machine borrows its texts from the project, which a cue may outlive.
    for (Value& item : items)
        item = item.isText() ? Value(item.text()) : item;
    give({Cue::Kind::SetList, list, 0, 0, std::move(items)});
}

void ScratchRunner::setRows(const Rows& rows) {
    if (const auto garden = layout().gardenIn(m_machine))
        rewrite(garden->first, garden->second, rows);
}

std::unique_ptr<Runner> ScratchRunner::withFirstGarden(const Rows& rows) const {
    auto run = std::make_unique<ScratchRunner>(m_game, m_budget);
    run->m_arePlayersSwapped = m_arePlayersSwapped;
    for (const int list : layout().gardenLists) {
        if (const std::vector<std::size_t> places = gardenPlacesIn(run->m_machine.list(list));
            !places.empty())
            run->rewrite(list, places.front(), rows);
    }
    run->open();
    const std::unique_ptr<Runner> moved = run->copy();
    for (int frame = 0; frame < 3; ++frame)
        moved->frame(usualFrameMs);
    const bool hasMoved = moved->snake(Player::First) != run->snake(Player::First);
    return hasMoved && moved->rows() == rows ? std::move(run) : nullptr;
}

void ScratchRunner::setSnake(Player player, const std::vector<Cell>& cells) {
    const SnakeLists& lists = layout().snakes[ownerOf(player)];
    if (lists.xs == interpreter::none || cells == snake(player))
        return;
    Cue xs{Cue::Kind::SetList, lists.xs};
    Cue ys{Cue::Kind::SetList, lists.ys};
    for (std::size_t part = 0; part < cells.size(); ++part) {
        const Cell cell = cells[layout().isHeadLast ? cells.size() - 1 - part : part];
        xs.values.emplace_back(valueOfColumn(cell.column));
        ys.values.emplace_back(valueOfRow(cell.row));
    }
    give(xs);
    give(ys);
}

void ScratchRunner::swapPlayers() {
    m_arePlayersSwapped = !m_arePlayersSwapped;
}

void ScratchRunner::setCounter(int counter, double value) {
    give({Cue::Kind::SetVariable, counter, 0, 0, {Value(value)}});
}

void ScratchRunner::placeSprite(int sprite, Cell cell) {
    const Geometry geometry = layout().geometryIn(m_machine);
    give({Cue::Kind::Place, sprite, geometry.xOf(cell.column), geometry.yOf(cell.row)});
}

void ScratchRunner::seedDice(int seed) {
    give({Cue::Kind::SeedDice, seed});
}

void ScratchRunner::loadDice(int counter, double share) {
    for (const int command : m_game->code.writersOfVariable(counter)) {
        if (m_game->code.holds(command, [](const Block& block) { return block.op == Op::Random; }))
            give({Cue::Kind::LoadDice, command, share});
    }
}

void ScratchRunner::slowDown(double milliseconds) {
    give({Cue::Kind::SlowDown, layout().snakes[ownerOf(Player::First)].xs, milliseconds});
}

void ScratchRunner::replay(const std::function<void(const Runner&)>& watch) const {
    ScratchRunner run(m_game, nullptr);
    run.m_arePlayersSwapped = m_arePlayersSwapped;
    for (const Cue& cue : m_cues) {
        if (cue.kind != Cue::Kind::Frames)
            run.give(cue);
        for (int frame = 0; cue.kind == Cue::Kind::Frames && frame < cue.subject; ++frame) {
            run.runFrame(cue.x);
            watch(run);
        }
    }
}

} // namespace garden::marking
