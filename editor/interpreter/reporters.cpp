// Sums, conditions and text. As in Scratch, all of a block's inputs are worked out, from left to right.
#include "editor/interpreter/machine.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace garden::interpreter {
namespace {

double toTenDecimals(double number) {
    return number == 0 ? 0 : std::abs(number) < 1e5 ? std::round(number * 1e10) / 1e10 : number;
}

double tangent(double degrees) {
    const double angle = std::fmod(degrees, 360);
    if (std::abs(angle) == 90 || std::abs(angle) == 270)
        return (angle == 90 || angle == -270 ? 1 : -1) * std::numeric_limits<double>::infinity();
    return toTenDecimals(std::tan(std::numbers::pi * angle / 180));
}

/// `function` is a place in functionNames.
double applyFunction(int function, double number) {
    using std::numbers::pi;
    switch (function) {
    case 0: return std::abs(number);
    case 1: return std::floor(number);
    case 2: return std::ceil(number);
    case 3: return std::sqrt(number);
    case 4: return toTenDecimals(std::sin(pi * number / 180));
    case 5: return toTenDecimals(std::cos(pi * number / 180));
    case 6: return tangent(number);
    case 7: return std::asin(number) * 180 / pi;
    case 8: return std::acos(number) * 180 / pi;
    case 9: return std::atan(number) * 180 / pi;
    case 10: return std::log(number);
    case 11: return std::log(number) / std::numbers::ln10;
    case 12: return std::exp(number);
    case 13: return std::pow(10, number);
    default: return 0;
    }
}

double arithmetic(Op op, double left, double right) {
    switch (op) {
    case Op::Add: return left + right;
    case Op::Subtract: return left - right;
    case Op::Multiply: return left * right;
    case Op::Divide: return left / right;
    default: break;
    }
    const double rest = std::fmod(left, right);
    return rest / right < 0 ? rest + right : rest;
}

} // namespace

Value Machine::input(const Block& block, std::size_t place, const Thread& thread) {
    const Input& filling = block.inputs[place];
    return filling.block == none ? filling.value.borrowed() : report(m_blocks[filling.block], thread);
}

double Machine::number(const Block& block, std::size_t place, const Thread& thread) {
    const Input& filling = block.inputs[place];
    if (filling.block == none)
        return filling.value.number();
    const Block& reporter = m_blocks[filling.block];
    return reporter.op == Op::Variable ? variableOf(reporter, thread).number()
                                       : report(reporter, thread).number();
}

bool Machine::condition(const Block& block, std::size_t place, const Thread& thread) {
    return input(block, place, thread).isTrue();
}

Value Machine::report(const Block& block, const Thread& thread) {
    spend(1);
    switch (block.op) {
    case Op::Variable: return variableOf(block, thread);
    case Op::Parameter: {
        const auto isCall = [](const Level& level) { return level.firstArgument != none; };
        const auto call = std::find_if(thread.stack.rbegin(), thread.stack.rend(), isCall);
        return block.subject == none || call == thread.stack.rend()
                   ? Value(0.0)
                   : thread.arguments[call->firstArgument + block.subject];
    }
    case Op::WholeList:
    case Op::Item:
    case Op::PlaceInList:
    case Op::ListLength:
    case Op::ListContains: return reportList(block, thread);
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Modulo: {
        const double left = number(block, 0, thread);
        return Value(arithmetic(block.op, left, number(block, 1, thread)));
    }
    case Op::Round: return Value(roundedAsInScratch(number(block, 0, thread)));
    case Op::Function: return Value(applyFunction(block.subject, number(block, 0, thread)));
    case Op::Random: {
        const Value from = input(block, 0, thread);
        return Value(pickRandom(from, input(block, 1, thread)));
    }
    case Op::Equals:
    case Op::Less:
    case Op::Greater: {
        const Value left = input(block, 0, thread);
        spend(left.letters().size() / 8);
        const int order = left.compare(input(block, 1, thread));
        return Value(block.op == Op::Equals ? order == 0 : block.op == Op::Less ? order < 0 : order > 0);
    }
    case Op::And:
    case Op::Or: {
        const bool left = condition(block, 0, thread);
        const bool right = condition(block, 1, thread);
        return Value(block.op == Op::And ? left && right : left || right);
    }
    case Op::Not: return Value(!condition(block, 0, thread));
    case Op::Join:
    case Op::Letter:
    case Op::Length:
    case Op::Contains: return reportText(block, thread);
    default: return sense(block, thread);
    }
}

Value Machine::reportText(const Block& block, const Thread& thread) {
    const auto textAt = [&](std::size_t place) {
        Value value = input(block, place, thread);
        return value.isText() ? value : newText(value.text());
    };
    if (block.op == Op::Letter) {
        const double place = number(block, 0, thread) - 1;
        const Value text = textAt(1);
        return place >= 0 && place < static_cast<double>(text.letters().size())
                   ? Value::ofLetter(text.letters()[static_cast<std::size_t>(place)])
                   : Value();
    }
    const Value first = textAt(0);
    if (block.op == Op::Length)
        return Value(static_cast<double>(first.letters().size()));
    const Value second = textAt(1);
    if (block.op == Op::Join)
        return newText(first.text().append(second.letters()));
    // At worst, every letter of one is compared with every letter of the other.
    spend((first.letters().size() + 4) * (second.letters().size() + 4) / 16);
    return Value(lowerCased(first.text()).find(lowerCased(second.text())) != Letters::npos);
}

/// Text is paid for in steps, so that all the text of a run fits in memory.
Value Machine::newText(Letters text) {
    constexpr std::size_t longestText = 1'000'000;
    if (text.size() > longestText)
        throw OutOfBudget{Overrun::Memory};
    spend(4 + text.size() / 2);
    return Value(std::move(text));
}

double Machine::pickRandom(const Value& from, const Value& to) {
    const double low = std::min(from.number(), to.number());
    const double high = from.number() <= to.number() ? to.number() : from.number();
    if (low == high)
        return low;
    return from.looksWhole() && to.looksWhole() ? low + std::floor(roll() * (high + 1 - low))
                                                : roll() * (high - low) + low;
}

} // namespace garden::interpreter
