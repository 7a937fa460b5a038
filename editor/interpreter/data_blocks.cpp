// Variables and lists.
#include "editor/interpreter/machine.h"

#include <algorithm>

namespace garden::interpreter {
namespace {

constexpr std::size_t longestList = 200'000;

} // namespace

Value& Machine::variableOf(const Block& block, const Thread& thread) {
    const Datum& datum = m_project->variables[block.subject];
    return (datum.sprite == 0 ? m_actors.front() : m_actors[thread.actor]).variables[datum.slot];
}

std::vector<Value>& Machine::listOf(const Block& block, const Thread& thread) {
    const Datum& datum = m_project->lists[block.subject];
    return (datum.sprite == 0 ? m_actors.front() : m_actors[thread.actor]).lists[datum.slot];
}

/// From 0. None if the list has no such item.
std::optional<std::size_t> Machine::placeInList(const Value& index, std::size_t size) {
    if (size > 0 && !index.readsAsNumber()) {
        if (index.letters() == u"last")
            return size - 1;
        if (index.letters() == u"random" || index.letters() == u"any")
            return static_cast<std::size_t>(roll() * static_cast<double>(size));
    }
    const double place = index.number();
    return place >= 1 && place < static_cast<double>(size + 1)
               ? std::optional(static_cast<std::size_t>(place) - 1)
               : std::nullopt;
}

void Machine::runData(const Block& block, Thread& thread) {
    const auto assign = [this](Value& place, Value value) {
        spend(value.letters().size() / 32);
        m_changes += place == value ? 0 : 1;
        place = std::move(value);
    };
    if (block.op == Op::Set)
        return assign(variableOf(block, thread), input(block, 0, thread));
    if (block.op == Op::Change) {
        const double change = number(block, 0, thread);
        Value& variable = variableOf(block, thread);
        return assign(variable, Value(variable.number() + change));
    }

    Value first = block.inputs.empty() ? Value() : input(block, 0, thread);
    Value second = block.inputs.size() < 2 ? Value() : input(block, 1, thread);
    std::vector<Value>& list = listOf(block, thread);
    const std::size_t size = list.size();
    if (block.op == Op::Replace) {
        if (const std::optional<std::size_t> place = placeInList(first, size))
            assign(list[*place], std::move(second));
    } else if (block.op == Op::DeleteAll || (block.op == Op::Delete && first.letters() == u"all")) {
        list.clear();
    } else if (block.op == Op::Delete) {
        if (const std::optional<std::size_t> place = placeInList(first, size)) {
            spend((size - *place) / 8);
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(*place));
        }
    } else if (const std::size_t place =
                   block.op == Op::Append ? size : placeInList(second, size + 1).value_or(longestList);
               place < longestList) {
        spend((size - place) / 8);
        store(1);
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(place), std::move(first));
        list.resize(std::min(list.size(), longestList));
        ++m_changes;
        if (block.subject == m_slowList && m_lastSlowFrame != m_frame) {
            m_lastSlowFrame = m_frame;
            m_now += m_slowMs;
            m_frameTime = std::round(m_now);
        }
    }
    m_changes += list.size() == size ? 0 : 1;
}

Value Machine::reportList(const Block& block, const Thread& thread) {
    const std::vector<Value>& list = listOf(block, thread);
    if (block.op == Op::ListLength)
        return Value(static_cast<double>(list.size()));
    if (block.op == Op::WholeList) {
        const bool areLetters =
            std::ranges::all_of(list, [](const Value& item) { return item.letters().size() == 1; });
        Letters text;
        for (const Value& item : list) {
            spend(4 + item.letters().size());
            text += (areLetters || &item == list.data() ? u"" : u" ") + item.text();
        }
        return newText(std::move(text));
    }
    const Value wanted = input(block, 0, thread);
    if (block.op == Op::Item) {
        const std::optional<std::size_t> place = placeInList(wanted, list.size());
        if (!place)
            return {};
        m_readings[block.subject] = {++m_readingCount, *place};
        return list[*place];
    }
    const auto found =
        std::ranges::find_if(list, [&](const Value& item) { return item.compare(wanted) == 0; });
    spend((found - list.begin()) * (1 + wanted.letters().size() / 8) / 2);
    if (block.op == Op::ListContains)
        return Value(found != list.end());
    return Value(found == list.end() ? 0.0 : static_cast<double>(found - list.begin() + 1));
}

} // namespace garden::interpreter
