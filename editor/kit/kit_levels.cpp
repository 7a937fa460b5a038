#include "editor/kit/kit_levels.h"

#include "core/doctor/traps.h"
#include "core/edit/starts.h"
#include "core/game/start_finder.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rule_table.h"
#include "editor/packs/shipped_packs.h"
#include "editor/paper/sheet_text.h"

#include <functional>
#include <set>

namespace garden::kit {
namespace {

bool hasTile(const Level& level, Tile tile) {
    return !level.grid.cellsOf(tile).empty();
}

/// Some of a pack's levels, to sort and to name in notes.
class LevelFilter {
public:
    using Test = std::function<bool(const Level&)>;

    LevelFilter(const Pack& pack, QList<Note>& notes) : m_pack(pack), m_notes(notes) {
        for (int index = 0; index < pack.levelCount(); ++index)
            m_kept << index;
    }

    /// `sentence` has %1 for the levels that pass the test, and then placeholders for the `more` values.
    void note(const LaterText& sentence, const Test& test, const auto&... more) const {
        noteOn(sentence, matching(test), more...);
    }

    void leaveOut(const LaterText& sentence, const Test& test) {
        note(sentence, test);
        m_kept = matching(std::not_fn(test));
    }

    /// Leaves out all but the first of those that pass the test.
    void keepOnlyFirst(const LaterText& sentence, const Test& test) {
        const QList<int> others = matching(test).mid(1);
        noteOn(sentence, others);
        m_kept.removeIf([&](int index) { return others.contains(index); });
    }

    std::vector<SharedLevel> kept(const Test& test) const {
        std::vector<SharedLevel> levels;
        for (const int index : matching(test))
            levels.push_back(m_pack.levels[index]);
        return levels;
    }

private:
    void noteOn(const LaterText& sentence, const QList<int>& indices, const auto&... more) const {
        if (!indices.isEmpty())
            m_notes << Note{sentence.arg(listOfLevels(m_pack.levels, indices), more...)};
    }

    QList<int> matching(const Test& test) const {
        QList<int> found;
        std::ranges::copy_if(m_kept, std::back_inserter(found),
                             [&](int index) { return test(*m_pack.levels[index]); });
        return found;
    }

    const Pack& m_pack;
    QList<Note>& m_notes;
    QList<int> m_kept;
};

bool crashesAtOnce(Level level, Edges edges) {
    level.rules = {.edges = edges};
    return crashesWithin(level, Player::First, 2) ||
           (level.isForTwo() && crashesWithin(level, Player::Second, 2));
}

bool hasSameStartAndGoal(const Level& one, const Level& other) {
    return one.start == other.start && one.rules.goal == other.rules.goal;
}

Level withRandomApples(Level puzzle) {
    puzzle.rules.goal = puzzle.goal();
    puzzle.rules.firstApple = {};
    puzzle.apples.clear();
    return puzzle;
}

bool hasTrapInKit(Level level) {
    level.rules.edges = Edges::Wrap;
    return !trappedGrass(level).empty();
}

/// With the usual first start, which a class's game has already.
Level builtInLevelForTwo() {
    Level level = withSecondOpposite(walledGarden());
    level.name = Text::tr("Garden for two").toStdString();
    return level;
}

void noteRulesNotFollowed(const LevelFilter& filter, const Rules& followed) {
    filter.note(
        Text::later("The whole kit runs at the speed of its first level. These have another speed: %1."),
        [&](const Level& level) {
            return std::ranges::any_of(allRules(), [&](const Rule& rule) {
                return rule.isTime && rule.valueIn(level.rules) != rule.valueIn(followed);
            });
        });
    filter.note(Text::later("In Scratch, all levels have the first one's food. These have another: %1."),
                [&](const Level& level) { return level.rules.food != followed.food; });
    for (const Rule& rule : allRules()) {
        if (rule.type == Rule::Type::Number || rule.key == std::string_view("food"))
            continue;
        filter.note(
            Text::later(
                "The kit cannot follow the rule \"%2\" of these levels, and uses \"%3\" instead: %1."),
            [&](const Level& level) {
                return (level.isForTwo() || !rule.isForTwo) &&
                       rule.valueIn(level.rules) != rule.valueIn(followed);
            },
            rule.label, rule.choices.at(rule.member.get(followed)).label);
    }
    filter.note(
        Text::later("In the kit, a snake of one cell cannot turn right round before its first move: %1."),
        [](const Level& level) {
            return std::ranges::any_of(level.players(),
                                       [&](Player player) { return level.startOf(player).length == 1; });
        });
    filter.note(Text::later("With no goal, the next level comes only when all the grass is full: %1."),
                [](const Level& level) { return level.rules.goal == 0 && !level.isForTwo(); });
}

} // namespace

LaterText listOfLevels(const std::vector<SharedLevel>& levels, const QList<int>& indices) {
    constexpr qsizetype mostNamed = 5;
    QList<LaterText> names;
    for (const int index : indices) {
        const QString name = asOneParagraph(toQString(levels[index]->name));
        names << levelReference({.name = name.toStdString()}, index);
    }
    return firstFewOf(names, mostNamed);
}

KitLevels::KitLevels(const Pack& pack) {
    Pack plain = pack;
    std::set<const Level*> puzzles;
    for (SharedLevel& level : plain.levels) {
        if (level->isPuzzle() && !isBroken(*level)) {
            level.edit(withRandomApples(*level));
            puzzles.insert(&*level);
        }
    }
    const auto wasPuzzle = [&](const Level& level) { return puzzles.contains(&level); };
    LevelFilter filter(plain, m_notes);
    filter.leaveOut(Text::later("The kit leaves out levels that are not 16 × 12: %1."),
                    [](const Level& level) {
                        return level.grid.width() != limits::standardWidth ||
                               level.grid.height() != limits::standardHeight;
                    });
    filter.leaveOut(Text::later("The kit leaves out levels that cannot be played yet: %1."), isBroken);
    filter.leaveOut(Text::later("The kit leaves out levels with portals other than O: %1."),
                    [](const Level& level) {
                        return std::ranges::any_of(portalTiles, [&](Tile tile) {
                            return tile != Tile::PortalO && hasTile(level, tile);
                        });
                    });
    // The Doctor has passed a puzzle only for its own apples, so nobody has been asked about these traps.
    filter.leaveOut(
        Text::later("The kit leaves out puzzles in which a random apple could land in a trap: %1."),
        [&](const Level& level) { return wasPuzzle(level) && hasTrapInKit(level); });
    filter.note(Text::later("The kit leaves out the placed apples of these puzzles, and plays each with as "
                            "many random ones: %1."),
                wasPuzzle);
    filter.keepOnlyFirst(
        Text::later("Step 9 plays only the first level for two, and leaves out the others: %1."),
        &Level::isForTwo);
    filter.note(Text::later("Levels with portals join the game at step 6: %1."),
                [](const Level& level) { return hasTile(level, Tile::PortalO) && !level.isForTwo(); });
    m_all = filter.kept(std::not_fn(&Level::isForTwo));
    m_forTwo = filter.kept(&Level::isForTwo);
    m_takenCount = static_cast<int>(m_all.size() + m_forTwo.size());
    if (m_takenCount > 0) {
        const Level& leading = *(m_all.empty() ? m_forTwo : m_all).front();
        const Rules& own = leading.rules;
        m_scenery = leading.scenery;
        m_rules = {.goal = own.goal,
                   .gapMs = own.gapMs,
                   .speedupMs = own.speedupMs,
                   .minGapMs = own.minGapMs,
                   .food = own.food};
    }
    filter.note(
        Text::later("The kit's costumes have the scenery of its first level. These have another: %1."),
        [this](const Level& level) { return level.scenery != m_scenery; });
    m_own = m_all;
    addStandIns();
    noteRulesNotFollowed(filter, m_rules);
    filter.note(
        Text::later("The kit's snake sets off by itself, and here it crashes within two moves. Give its "
                    "start more room: %1."),
        [this](const Level& level) {
            return crashesAtOnce(level, &level == &first() ? Edges::Wall : Edges::Wrap);
        });
}

void KitLevels::addStandIns() {
    const std::vector<SharedLevel> builtIn = shippedPack("starter").levels;
    const auto standIn = [&](std::vector<SharedLevel>& levels, const SharedLevel& level,
                             const LaterText& why) {
        levels.push_back(level);
        m_notes << Note{why.arg(verbatim(toQString(level->name)))};
    };
    std::ranges::remove_copy_if(m_all, std::back_inserter(m_plain), hasPortal);
    if (m_plain.empty()) {
        standIn(m_plain, builtIn[0],
                Text::later(
                    "Steps 0 to 5 need a level for one without portals, so the built-in \"%1\" stands in."));
    }
    m_first = {m_plain.front()};
    if (m_all.empty())
        m_all = m_first;
    if (m_plain.size() == 1) {
        standIn(
            m_plain, builtIn[first().grid == builtIn[1]->grid ? 0 : 1],
            Text::later("Step 5 needs a second level without portals, so the built-in \"%1\" stands in."));
    }
    if (std::ranges::none_of(m_all, hasPortal)) {
        standIn(m_all, *std::ranges::find_if(builtIn, hasPortal),
                Text::later("Steps 6 to 8 need a level with portals, so the built-in \"%1\" comes last."));
    }
    if (m_forTwo.empty()) {
        standIn(m_forTwo, builtInLevelForTwo(),
                Text::later("Step 9 needs a level for two, so the built-in \"%1\" stands in."));
    }
}

const std::vector<SharedLevel>& KitLevels::at(Step step) const {
    return step < Levels ? m_first : step < Portals ? m_plain : step < TwoSnakes ? m_all : m_forTwo;
}

int KitLevels::portalIndex() const {
    return static_cast<int>(std::ranges::find_if(m_all, hasPortal) - m_all.begin());
}

bool KitLevels::hasGravel() const {
    return hasTile(forTwo(), Tile::Gravel) ||
           std::ranges::any_of(m_all, [](const SharedLevel& level) { return hasTile(*level, Tile::Gravel); });
}

bool KitLevels::hasOwnStarts() const {
    const auto differs = [this](const SharedLevel& level) { return !hasSameStartAndGoal(*level, first()); };
    return std::ranges::any_of(m_plain, differs) || std::ranges::any_of(m_all, differs);
}

bool KitLevels::keepsFirstStart() const {
    return !hasOwnStarts() && hasSameStartAndGoal(forTwo(), first());
}

bool hasPortal(const SharedLevel& level) {
    return hasTile(*level, Tile::PortalO);
}

int kitGoal(const Level& level) {
    return level.rules.goal == 0 ? level.grid.cellCount() : level.rules.goal;
}

} // namespace garden::kit
