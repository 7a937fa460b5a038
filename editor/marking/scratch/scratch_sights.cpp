// What can be seen of a Scratch game as it runs.
#include "editor/marking/scratch/scratch_runner.h"

#include <QString>

#include <algorithm>
#include <numeric>
#include <utility>

namespace garden::marking {
namespace {

using interpreter::none;
using interpreter::Value;

/// A sprite that bobs or glides is still on its cell.
constexpr double spriteTolerance = 0.4;

std::string utf8Of(const interpreter::Letters& letters) {
    return QString::fromStdU16String(letters).toStdString();
}

Rows rowsIn(const std::vector<Value>& items, std::size_t first, std::size_t count) {
    Rows rows;
    for (std::size_t index = first; index < std::min(items.size(), first + count); ++index)
        rows.push_back(rowIn(items[index]));
    return rows;
}

} // namespace

Look lookOf(const interpreter::Stamp& stamp) {
    Look look{stamp.sprite, stamp.pose.costume};
    for (const double effect : stamp.effects)
        look.tint =
            look.tint * 31 + (effect == 0 ? 0 : static_cast<std::uint32_t>(std::hash<double>()(effect)));
    return look;
}

Heading facingOf(const interpreter::Pose& pose) {
    return static_cast<Heading>(std::lround((pose.direction + 270) / 90) % 4);
}

void ScratchRunner::readSnakes() {
    if (std::exchange(m_snakesRead, m_machine.changeCount()) == m_machine.changeCount())
        return;
    for (const Player player : bothPlayers)
        layout().readSnake(m_machine, player, m_snakes[player]);
}

Rows ScratchRunner::rows() const {
    constexpr std::size_t mostRows = 60;
    const auto garden = layout().gardenIn(m_machine);
    if (!garden)
        return {};
    const std::vector<Value>& items = m_machine.list(garden->first);
    const bool isStandard = items.size() > garden->second && looksLikeRow(items[garden->second]) &&
                            (items.size() <= rowCount + 1 || items.size() >= 2 * std::size_t{rowCount});
    return rowsIn(items, garden->second, isStandard ? rowCount : mostRows);
}

std::vector<Rows> ScratchRunner::gardens() const {
    std::vector<Rows> all;
    const auto add = [&](const std::vector<Value>& items, bool isEach) {
        for (const std::size_t place : gardenPlacesIn(items)) {
            if (const Rows garden = rowsIn(items, place, rowCount);
                isEach || std::ranges::count(all, garden) == 0)
                all.push_back(garden);
        }
    };
    // The rows being played may have been cleared, so the saved ones stand for them.
    const interpreter::Project& project = m_machine.project();
    std::vector<int> lists = layout().gardenLists;
    // One that the game fills, and forgets to empty, only repeats a garden.
    std::ranges::stable_sort(lists, {}, [&](int list) { return !m_game->code.writersOfList(list).empty(); });
    for (const int list : lists) {
        if (gardenPlacesIn(m_machine.list(list)).size() > 1) {
            add(project.lists[list].items.empty() ? m_machine.list(list) : project.lists[list].items, true);
            return all;
        }
    }
    std::vector<Value> typed;
    for (const int block : m_game->code.liveBlocks(
             [](const Block& one) { return one.op == Op::Append && looksLikeRow(one.inputs[0].value); }))
        typed.push_back(m_game->code[block].inputs[0].value);
    add(typed, false);
    for (const int list : layout().gardenLists) {
        if (m_game->code.writersOfList(list).empty() || (typed.empty() && layout().gardenLists.size() == 1))
            add(project.lists[list].items, false);
    }
    return all;
}

std::vector<Figure> ScratchRunner::figures() const {
    std::vector<Figure> all;
    const Geometry geometry = layout().geometryIn(m_machine);
    for (const int index : m_machine.layers()) {
        const interpreter::Actor& actor = m_machine.actor(index);
        if (const std::optional<Cell> cell = geometry.cellAt(actor.pose.x, actor.pose.y, spriteTolerance);
            cell && index != 0 && actor.canBeSeen())
            all.push_back({*cell, lookOf({actor.sprite, actor.pose, actor.effects}), facingOf(actor.pose)});
    }
    return all;
}

std::string ScratchRunner::nameOf(Look look) const {
    return utf8Of(interpreter::lowerCased(m_machine.project().sprites[look.sprite].costumes[look.costume]));
}

std::vector<Counter> ScratchRunner::counters() const {
    constexpr std::size_t mostCounters = 500;
    std::vector<Counter> all;
    for (const interpreter::Datum& datum : m_machine.project().variables) {
        const int variable = static_cast<int>(all.size());
        const Value& value = m_machine.variable(variable);
        all.push_back({interpreter::lowerCased(datum.name), value.readsAsNumber() ? value.number() : NAN,
                       datum.isShown});
        Counter& counter = all.back();
        for (const int command : m_game->code.writersOfVariable(variable))
            counter.lastWrittenFrame = std::max(counter.lastWrittenFrame, m_machine.lastRunOf(command));
        if (all.size() == mostCounters)
            break;
    }
    return all;
}

std::string ScratchRunner::speech() const {
    interpreter::Letters words;
    for (const int index : m_machine.layers()) {
        if (const interpreter::Actor& actor = m_machine.actor(index);
            actor.hasBubble && words.find(actor.speech) == interpreter::Letters::npos && words.size() < 400)
            words += (words.empty() ? u"" : u"\n") + actor.speech;
    }
    return utf8Of(words);
}

std::string ScratchRunner::announcement() const {
    std::string all = speech();
    const Geometry geometry = layout().geometryIn(m_machine);
    for (const int index : m_machine.layers()) {
        const interpreter::Actor& actor = m_machine.actor(index);
        const Cell cell = geometry.cellAt(actor.pose.x, actor.pose.y, 0.01).value_or(Cell());
        if (actor.canBeSeen() && !actor.isClone &&
            std::ranges::count(snake(Player::First), cell) +
                    std::ranges::count(snake(Player::Second), cell) ==
                0)
            all += '\n' + std::to_string(actor.sprite) + ' ' + std::to_string(actor.pose.costume);
    }
    for (int variable = 0; variable < std::ssize(m_machine.project().variables); ++variable) {
        if (m_machine.project().variables[variable].isShown)
            all += '\n' + utf8Of(interpreter::speechOf(m_machine.variable(variable)));
    }
    return all;
}

bool ScratchRunner::isOver() const {
    return !m_machine.hasScriptsRunning() && !m_game->signs.hasTimerHat;
}

bool ScratchRunner::hasRunSince(const std::vector<int>& commands, int frame) const {
    return std::ranges::any_of(commands, [&](int command) { return m_machine.lastRunOf(command) > frame; });
}

bool ScratchRunner::isWatchingClock() const {
    return hasRunSince(m_game->signs.clockCommands, frameCount() - 2);
}

bool ScratchRunner::hasWorkedOutSpeedSince(int frame) const {
    return hasRunSince(m_game->signs.speedSums, frame);
}

bool ScratchRunner::hasUnknownBoard() const {
    // With the kit's sums the board is ours, and a stamp between two cells is a mistake.
    return m_hasStampedOffCells && !m_game->code.hasKitsSums();
}

bool ScratchRunner::hangsOnGuess() const {
    constexpr std::size_t mostFollowed = 50;
    const CodeIndex& code = m_game->code;
    return has(Sign::Device) || m_machine.guesses().size() > mostFollowed ||
           std::ranges::any_of(m_machine.guesses(), [&](int guess) {
               return code.sways(guess,
                                 [&](const Block& command) { return touchesGame(command, code, layout()); });
           });
}

std::vector<double> ScratchRunner::goalsOf(int score) const {
    const CodeIndex& code = m_game->code;
    std::vector<double> goals;
    for (const int index : code.liveBlocks([](const Block& block) {
             return block.op == Op::Equals || block.op == Op::Less || block.op == Op::Greater;
         })) {
        const Block& comparison = code[index];
        for (const std::size_t side : {0, 1}) {
            const interpreter::Input& own = comparison.inputs[side];
            const interpreter::Input& other = comparison.inputs[1 - side];
            if (own.block == none || code[own.block].op != Op::Variable || code[own.block].subject != score ||
                (other.block != none && code[other.block].op != Op::Variable))
                continue;
            // A best score is compared only to be set.
            const auto setsOther = [&](const Block& block) {
                return block.op == Op::Set && block.subject == code[other.block].subject;
            };
            const double goal =
                (other.block == none ? other.value : m_machine.variable(code[other.block].subject)).number();
            if (goal > 0 && (other.block == none || !code.holds(code.commandOf(index), setsOther)))
                goals.push_back(goal);
        }
    }
    return goals;
}

std::vector<std::pair<std::string, std::string>> ScratchRunner::data() const {
    constexpr std::size_t mostShown = 60;
    constexpr std::size_t longestText = 200;
    std::vector<std::pair<std::string, std::string>> all;
    const interpreter::Project& project = m_machine.project();
    const auto addList = [&](int list) {
        interpreter::Letters text;
        for (const Value& item : m_machine.list(list)) {
            if (text.size() > longestText)
                break;
            text += (text.empty() ? u"" : u" ") + interpreter::speechOf(item);
        }
        all.emplace_back(utf8Of(project.lists[list].name), utf8Of(text));
    };
    for (const Player player : bothPlayers) {
        for (const int list : {layout().snakes[player].xs, layout().snakes[player].ys}) {
            if (list != none)
                addList(list);
        }
    }
    std::vector<int> variables(std::min(project.variables.size(), mostShown));
    std::iota(variables.begin(), variables.end(), 0);
    std::stable_partition(variables.begin(), variables.end(),
                          [&](int variable) { return project.variables[variable].isShown; });
    for (const int variable : variables)
        all.emplace_back(utf8Of(project.variables[variable].name),
                         utf8Of(interpreter::speechOf(m_machine.variable(variable))));
    for (int list = 0; list < std::ssize(project.lists) && all.size() < mostShown + 20; ++list) {
        if (!layout().snakes[Player::First].has(list) && !layout().snakes[Player::Second].has(list))
            addList(list);
    }
    return all;
}

} // namespace garden::marking
