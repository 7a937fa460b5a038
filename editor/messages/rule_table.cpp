#include "editor/messages/rule_table.h"

#include "editor/messages/text.h"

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

Rule bothCrashRule() {
    return {.key = "both_crash",
            .type = Rule::Type::Choice,
            .member = ruleMember<&Rules::bothCrash>,
            .choices = {{"draw", Text::tr("A draw")}, {"longer-wins", Text::tr("Longer snake wins")}},
            .topic = Rule::Topic::Goal,
            .isCommon = true,
            .isForTwo = true,
            .fieldName = "ruleBothCrash",
            .label = Text::tr("If both crash"),
            .stepName = Text::tr("Change Who Wins")};
}

} // namespace

std::span<const Rule> allRules() {
    using Type = Rule::Type;
    using Topic = Rule::Topic;
    static const QString speedTip =
        Text::tr("In seconds. A smaller time between moves makes a faster snake.");
    static const std::array table{
        Rule{.key = "goal",
             .type = Type::Number,
             .member = ruleMember<&Rules::goal>,
             .range = limits::goal,
             .topic = Topic::Goal,
             .isCommon = true,
             .fieldName = "ruleGoal",
             .label = Text::tr("Score to win"),
             .stepName = Text::tr("Change Goal"),
             .lowestLabel = Text::tr("None"),
             .tip = Text::tr(
                 "Apples or mice that win the level. With none, play goes on until the grass is full.")},
        Rule{.key = "edges",
             .type = Type::Choice,
             .member = ruleMember<&Rules::edges>,
             .choices = {{"wrap", Text::tr("Wrap round")}, {"wall", Text::tr("Crash")}},
             .topic = Topic::Goal,
             .isCommon = true,
             .fieldName = "ruleEdges",
             .label = Text::tr("At the edge"),
             .stepName = Text::tr("Change Edges")},
        Rule{.key = "gap_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::gapMs>,
             .range = limits::gapMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .fieldName = "ruleGap",
             .label = Text::tr("At the start"),
             .stepName = Text::tr("Change Speed"),
             .step = 10,
             .isTime = true,
             .suffix = Text::tr(" s a move"),
             .tip = speedTip},
        Rule{.key = "speedup_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::speedupMs>,
             .range = limits::speedupMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .fieldName = "ruleSpeedup",
             .label = Text::tr("Each apple"),
             .stepName = Text::tr("Change Speed"),
             .step = 5,
             .isTime = true,
             .suffix = Text::tr(" s faster"),
             .tip = speedTip},
        Rule{.key = "min_gap_ms",
             .type = Type::Number,
             .member = ruleMember<&Rules::minGapMs>,
             .range = limits::gapMs,
             .topic = Topic::Speed,
             .isCommon = true,
             .fieldName = "ruleMinGap",
             .label = Text::tr("Top speed"),
             .stepName = Text::tr("Change Speed"),
             .step = 10,
             .isTime = true,
             .suffix = Text::tr(" s a move"),
             .tip = speedTip},
        Rule{.key = "turn",
             .type = Type::Choice,
             .member = ruleMember<&Rules::turning>,
             .choices = {{"next-tick", Text::tr("At its next move")}, {"at-once", Text::tr("At once")}},
             .topic = Topic::Control,
             .isForOne = true,
             .fieldName = "ruleTurn",
             .label = Text::tr("Snake turns"),
             .stepName = Text::tr("Change Turning")},
        Rule{.key = "wait_for_key",
             .type = Type::Flag,
             .member = ruleMember<&Rules::waitForKey>,
             .choices = {{nullptr, Text::tr("By itself")}, {nullptr, Text::tr("At the first key")}},
             .topic = Topic::Control,
             .fieldName = "ruleWait",
             .label = Text::tr("Snake sets off"),
             .stepName = Text::tr("Change Setting Off")},
        Rule{.key = "first_apple",
             .type = Type::Choice,
             .member = firstAppleMember,
             .choices = {{"anywhere", Text::tr("Anywhere")},
                         {"off-line", Text::tr("Not in line with the snake")},
                         {nullptr, Text::tr("On a chosen cell")}},
             .cell = [](Rules& rules) -> Cell& { return rules.firstApple.cell; },
             .topic = Topic::Goal,
             .fieldName = "ruleFirstApple",
             .label = Text::tr("First apple"),
             .stepName = Text::tr("Change First Apple")},
        Rule{.key = "on_crash",
             .type = Type::Choice,
             .member = ruleMember<&Rules::onCrash>,
             .choices = {{"game-over", Text::tr("Game over")}, {"restart", Text::tr("Start again")}},
             .topic = Topic::Control,
             .fieldName = "ruleCrash",
             .label = Text::tr("After a crash"),
             .stepName = Text::tr("Change What a Crash Does")},
        Rule{.key = "food",
             .type = Type::Choice,
             .member = ruleMember<&Rules::food>,
             .choices = {{"apple", Text::tr("Apples")}, {"mouse", Text::tr("Mice")}},
             .topic = Topic::Goal,
             .fieldName = "ruleFood",
             .label = Text::tr("Food"),
             .stepName = Text::tr("Change Food")},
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
