#include "editor/marking/scratch/list_pair.h"

#include <algorithm>
#include <map>

namespace garden::marking {
namespace {

using interpreter::Machine;
using interpreter::none;
using interpreter::Value;

/// Two or more cells, each next to the one before.
bool isChain(const std::vector<Place>& parts) {
    return parts.size() > 1 && std::ranges::adjacent_find(parts, [](Place one, Place next) {
                                   return distance(one, next) != 1;
                               }) == parts.end();
}

} // namespace

double distance(Place one, Place other) {
    return std::abs(one.first - other.first) + std::abs(one.second - other.second);
}

bool isNearBoard(Place part) {
    return std::abs(part.first - 8.5) < 12 && std::abs(part.second - 8.5) < 12;
}

bool isCalled(const interpreter::Datum& list, std::u16string_view name) {
    return interpreter::lowerCased(list.name) == name;
}

std::vector<ListPair> listPairsIn(const CodeIndex& code) {
    constexpr std::size_t mostPairs = 24;
    constexpr int blocksBetween = 3;
    std::map<std::pair<int, int>, int> counts;
    const auto count = [&](int first, int second, int weight) {
        counts[counts.contains({second, first}) ? std::pair(second, first) : std::pair(first, second)] +=
            weight;
    };
    for (const int index : code.liveBlocks(writesList)) {
        const Block& block = code[index];
        int next = block.next;
        for (int between = 0; between <= blocksBetween && next != none; ++between, next = code[next].next) {
            if (code[next].op == block.op && code[next].subject != block.subject && block.op != Op::DeleteAll)
                count(block.subject, code[next].subject, between == 0 ? 4 : 1);
        }
    }
    const std::vector<interpreter::Datum>& lists = code.project().lists;
    for (const auto& [x, y] : {std::pair(u"xs", u"ys"), std::pair(u"xs2", u"ys2")}) {
        const auto called = [&](std::u16string_view name) {
            return static_cast<int>(
                std::ranges::find_if(lists, [&](const auto& list) { return isCalled(list, name); }) -
                lists.begin());
        };
        if (std::max(called(x), called(y)) < std::ssize(lists) && !code.writersOfList(called(x)).empty())
            count(called(x), called(y), ListPair::closenessOfKit / (std::u16string_view(x) == u"xs" ? 1 : 2));
    }
    std::vector<ListPair> pairs;
    pairs.reserve(counts.size());
    for (const auto& [pair, closeness] : counts)
        pairs.push_back({{pair.first, pair.second}, closeness});
    std::ranges::stable_sort(pairs, std::greater(), &ListPair::closeness);
    pairs.resize(std::min(pairs.size(), mostPairs));
    return pairs;
}

void ListPair::watch(const CodeIndex& code, const Machine& machine, const Surroundings& before) {
    constexpr std::size_t longest = 400;
    // A script with screen refresh shows the lists half done for some frames.
    constexpr std::size_t statesKept = 4;
    const std::vector<Value>& xs = machine.list(lists.xs);
    const std::vector<Value>& ys = machine.list(lists.ys);
    std::vector<Place> parts;
    for (std::size_t part = 0; part < std::min({xs.size(), ys.size(), longest}) && xs[part].readsAsNumber() &&
                               ys[part].readsAsNumber();
         ++part)
        parts.emplace_back(xs[part].number(), ys[part].number());
    if (!states.empty() && states.back().parts == parts) {
        states.back().lastFrame = machine.frameCount();
        return;
    }
    const bool insertsFirst = std::ranges::any_of(code.writersOfList(lists.xs), [&](int block) {
        return (code[block].op == Op::Insert && hasNumber(code[block], 1)) || code[block].op == Op::Replace;
    });
    for (auto old = states.rbegin(); old != states.rend() && !parts.empty(); ++old) {
        const std::vector<Place>& was = old->parts;
        if (was.size() != parts.size() || was == parts)
            continue;
        const bool isHeadFirst =
            std::equal(parts.begin() + 1, parts.end(), was.begin()) && (parts.size() > 1 || insertsFirst);
        if (!isHeadFirst && !std::equal(was.begin() + 1, was.end(), parts.begin()))
            continue;
        moves.push_back({old->lastFrame, isHeadFirst ? was.front() : was.back(),
                         isHeadFirst ? parts.front() : parts.back(), !isHeadFirst, before});
        states.clear();
        break;
    }
    if (!states.empty() && !firstChange && isChain(states.back().parts) && !parts.empty() &&
        parts.front() != states.back().parts.front())
        firstChange = states.back().lastFrame;
    if (!wasChain() && isChain(parts) && isNearBoard(parts.front()))
        firstChain = parts;
    if (states.size() == statesKept)
        states.erase(states.begin());
    states.push_back({std::move(parts), machine.frameCount()});
}

} // namespace garden::marking
