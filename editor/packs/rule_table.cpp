#include "editor/packs/rule_table.h"

#include "editor/base/text.h"

#include <QJsonArray>

#include <array>
#include <type_traits>

namespace garden {
namespace {

template <auto Field>
constexpr Rule::Member ruleMember{
    [](const Rules& rules) { return static_cast<int>(rules.*Field); },
    [](Rules& rules, int value) { rules.*Field = static_cast<std::decay_t<decltype(rules.*Field)>>(value); }};

constexpr Rule::Member firstAppleMember{
    [](const Rules& rules) { return static_cast<int>(rules.firstApple.kind); },
    [](Rules& rules, int value) { rules.firstApple = {static_cast<FirstApple::Kind>(value)}; }};

struct AnyRuleValue {
    template <typename Value>
    operator Value() const;
};

/// Rules has as many members as the most values that it can be made from.
template <typename... Values>
constexpr std::size_t memberCountOfRules() {
    if constexpr (requires { Rules{Values{}..., AnyRuleValue{}}; })
        return memberCountOfRules<Values..., AnyRuleValue>();
    else
        return sizeof...(Values);
}

bool isForOne(const Level& level) {
    return !level.isForTwo();
}

bool hasRandomApples(const Level& level) {
    return !level.isPuzzle();
}

bool hasClock(const Level& level) {
    return level.turning() != Turning::OnlyWhenSteered;
}

Rule turnRule() {
    return {.key = "turn",
            .type = Rule::Type::Choice,
            .member = ruleMember<&Rules::turning>,
            .choices = {{"next-tick", Text::later("At its next move")},
                        {"at-once", Text::later("At once")},
                        {"only-when-steered", Text::later("Only when steered")}},
            .topic = Rule::Topic::Control,
            .playsPartIn = isForOne,
            .fieldName = "ruleTurn",
            .label = Text::later("Snake turns"),
            .stepName = Text::later("Change Turning")};
}

Rule bothCrashRule() {
    return {.key = "both_crash",
            .type = Rule::Type::Choice,
            .member = ruleMember<&Rules::bothCrash>,
            .choices = {{"draw", Text::later("A draw")}, {"longer-wins", Text::later("Longer snake wins")}},
            .topic = Rule::Topic::Goal,
            .isCommon = true,
            .isForTwo = true,
            .fieldName = "ruleBothCrash",
            .label = Text::later("If both crash"),
            .stepName = Text::later("Change Who Wins")};
}

} // namespace

std::span<const Rule> allRules() {
    using Type = Rule::Type;
    using Topic = Rule::Topic;
    static const LaterText speedTip =
        Text::later("In seconds. A smaller time between moves makes a faster snake.");
    static const std::array table{
        Rule{.key = "goal",
             .type = Type::Number,
             .member = ruleMember<&Rules::goal>,
             .range = limits::goal,
             .topic = Topic::Goal,
             .isCommon = true,
             .playsPartIn = hasRandomApples,
             .fieldName = "ruleGoal",
             .label = Text::later("Score to win"),
             .stepName = Text::later("Change Goal"),
             .lowestLabel = Text::later("None"),
             .tip = Text::later(
                 "How often the snake must eat to win. With none, play goes on until the grass is full.")},
        Rule{.key = "edges",
             .type = Type::Choice,
             .member = ruleMember<&Rules::edges>,
             .choices = {{"wrap", Text::later("Wrap round")}, {"wall", Text::later("Crash")}},
             .topic = Topic::Goal,
             .isCommon = true,
             .fieldName = "ruleEdges",
             .label = Text::later("At the edge"),
             .stepName = Text::later("Change Edges")},
        Rule{.key = "gap_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::gapMs>,
             .range = limits::gapMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .playsPartIn = hasClock,
             .fieldName = "ruleGap",
             .label = Text::later("At the start"),
             .stepName = Text::later("Change Speed"),
             .step = 10,
             .isTime = true,
             .suffix = Text::later(" s a move"),
             .tip = speedTip},
        Rule{.key = "speedup_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::speedupMs>,
             .range = limits::speedupMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .playsPartIn = hasClock,
             .fieldName = "ruleSpeedup",
             .label = Text::later("Each bite"),
             .stepName = Text::later("Change Speed"),
             .step = 5,
             .isTime = true,
             .suffix = Text::later(" s faster"),
             .tip = speedTip},
        Rule{.key = "min_gap_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::minGapMs>,
             .range = limits::gapMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .playsPartIn = hasClock,
             .fieldName = "ruleMinGap",
             .label = Text::later("Top speed"),
             .stepName = Text::later("Change Speed"),
             .step = 10,
             .isTime = true,
             .suffix = Text::later(" s a move"),
             .tip = speedTip},
        turnRule(),
        Rule{.key = "wait_for_key",
             .type = Type::Flag,
             .member = ruleMember<&Rules::waitForKey>,
             .choices = {{nullptr, Text::later("By itself")}, {nullptr, Text::later("At the first key")}},
             .topic = Topic::Control,
             .playsPartIn = hasClock,
             .fieldName = "ruleWait",
             .label = Text::later("Snake sets off"),
             .stepName = Text::later("Change Setting Off")},
        Rule{.key = "first_apple",
             .type = Type::Choice,
             .member = firstAppleMember,
             .choices = {{"anywhere", Text::later("Anywhere")},
                         {"off-line", Text::later("Not in line with the snake")},
                         {nullptr, Text::later("On a chosen cell")}},
             .cell = [](Rules& rules) -> Cell& { return rules.firstApple.cell; },
             .topic = Topic::Goal,
             .playsPartIn = hasRandomApples,
             .fieldName = "ruleFirstApple",
             .label = Text::later("First food"),
             .stepName = Text::later("Change First Food")},
        Rule{.key = "on_crash",
             .type = Type::Choice,
             .member = ruleMember<&Rules::onCrash>,
             .choices = {{"game-over", Text::later("Game over")}, {"restart", Text::later("Start again")}},
             .topic = Topic::Control,
             .fieldName = "ruleCrash",
             .label = Text::later("After a crash"),
             .stepName = Text::later("Change What a Crash Does")},
        Rule{.key = "food",
             .type = Type::Choice,
             .member = ruleMember<&Rules::food>,
             .choices = {{"apple", Text::later("The scenery's own")}, {"mouse", Text::later("Mice")}},
             .topic = Topic::Goal,
             .fieldName = "ruleFood",
             .label = Text::later("Food"),
             .stepName = Text::later("Change Food")},
        bothCrashRule(),
    };
    static_assert(std::tuple_size_v<decltype(table)> == memberCountOfRules(),
                  "Each member of Rules needs a row.");
    return table;
}

const Rule& goalRule() {
    return allRules().front();
}

bool Rule::belongsTo(const Level& level) const {
    return !isForTwo || level.isForTwo() || member.get(level.rules) != member.get({});
}

bool Rule::isCellIn(const Rules& rules) const {
    return cell != nullptr && member.get(rules) + 1 == std::ssize(choices);
}

void Rule::chooseCell(Rules& rules, Cell chosen) const {
    member.set(rules, static_cast<int>(choices.size()) - 1);
    cell(rules) = chosen;
}

std::vector<const char*> Rule::words() const {
    std::vector<const char*> found;
    for (const Choice& choice : choices) {
        if (choice.word != nullptr)
            found.push_back(choice.word);
    }
    return found;
}

QJsonValue Rule::valueIn(const Rules& rules) const {
    if (isCellIn(rules)) {
        Rules copy = rules;
        return QJsonArray{cell(copy).column, cell(copy).row};
    }
    const int value = member.get(rules);
    switch (type) {
    case Type::Number: return value;
    case Type::Flag: return value != 0;
    case Type::Choice: return choices.at(value).word;
    }
    return {};
}

} // namespace garden
