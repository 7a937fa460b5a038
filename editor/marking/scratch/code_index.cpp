#include "editor/marking/scratch/code_index.h"

#include <algorithm>
#include <utility>

namespace garden::marking {

using interpreter::Family;
using interpreter::none;

bool writesList(const Block& block) {
    return block.family == Family::Data && block.op != Op::Set && block.op != Op::Change;
}

bool hasTyped(const Block& block, const std::function<bool(const interpreter::Value&)>& test) {
    return std::ranges::any_of(block.inputs, [&](const interpreter::Input& input) {
        return input.block == none && test(input.value);
    });
}

bool hasNumber(const Block& block, double number) {
    return hasTyped(block, [number](const interpreter::Value& value) {
        return value.readsAsNumber() && value.number() == number;
    });
}

bool hasText(const Block& block, std::u16string_view text) {
    return hasTyped(block, [text](const interpreter::Value& value) { return value.letters() == text; });
}

CodeIndex::CodeIndex(std::shared_ptr<const interpreter::Project> project, bool isAllLive)
    : m_project(std::move(project)), m_ends(m_project->blocks.size()), m_isLive(m_ends.size()),
      m_variables(m_project->variables.size()), m_lists(m_project->lists.size()) {
    std::vector<int> toVisit;
    for (int index = static_cast<int>(m_ends.size()) - 1; index >= 0; --index) {
        const Block& block = (*this)[index];
        for (const int outer : {index, block.owner, block.hat}) {
            if (outer != none)
                m_ends[outer] = std::max({m_ends[outer], m_ends[index], index + 1});
        }
        if (block.hat == index && (block.op != Op::Define || isAllLive))
            toVisit.push_back(index);
        if (block.op == Op::WhenReceived || block.op == Op::WhenCloned || block.op == Op::WhenBackdrop)
            m_receivers.push_back(index);
    }
    while (!toVisit.empty()) {
        const int hat = toVisit.back();
        toVisit.pop_back();
        for (int index = m_isLive[hat] ? m_ends[hat] : hat; index < m_ends[hat]; ++index) {
            const Block& block = (*this)[index];
            if (block.op == Op::Call && block.subject != none)
                toVisit.push_back(m_project->procedures[block.subject].definition);
            if (block.family == Family::Data)
                (writesList(block) ? m_lists : m_variables)[block.subject].writers.push_back(index);
            else if (block.op == Op::Variable)
                m_variables[block.subject].readers.push_back(index);
            else if (block.op >= Op::WholeList && block.op <= Op::ListContains)
                m_lists[block.subject].readers.push_back(index);
        }
        m_isLive[hat] = true;
    }
}

std::vector<int> CodeIndex::liveBlocks(const Test& test) const {
    std::vector<int> found;
    for (const Block& block : m_project->blocks) {
        if (m_isLive[block.hat] && test(block))
            found.push_back(indexOf(block));
    }
    return found;
}

bool CodeIndex::hasLiveNumber(double number) const {
    return hasLive([number](const Block& block) { return hasNumber(block, number); });
}

bool CodeIndex::holds(int block, const Test& test) const {
    return std::any_of(m_project->blocks.begin() + block, m_project->blocks.begin() + m_ends[block], test);
}

bool CodeIndex::reads(int block, const Test& test) const {
    return std::ranges::any_of((*this)[block].inputs, [&](const interpreter::Input& input) {
        return input.block != none && holds(input.block, test);
    });
}

int CodeIndex::commandOf(int block) const {
    for (int owner = (*this)[block].owner; owner != none; owner = (*this)[block].owner) {
        if (std::ranges::count((*this)[owner].inputs, block, &interpreter::Input::block) == 0)
            break;
        block = owner;
    }
    return block;
}

std::vector<int> CodeIndex::startedBy(const Block& block) const {
    if (block.op == Op::Call && block.subject != none)
        return {m_project->procedures[block.subject].definition};
    const bool isMessage = block.op == Op::Broadcast || block.op == Op::BroadcastAndWait;
    const bool isBackdrop = block.op == Op::SwitchBackdrop || block.op == Op::SwitchBackdropAndWait ||
                            block.op == Op::NextBackdrop;
    std::vector<int> hats;
    for (const int hat :
         isMessage || isBackdrop || block.op == Op::CreateClone ? m_receivers : std::vector<int>()) {
        const Block& receiver = (*this)[hat];
        const bool isNamed =
            block.inputs.empty() || block.inputs[0].block != none ||
            interpreter::lowerCased(block.inputs[0].value.text()) == interpreter::lowerCased(receiver.field);
        const bool isOwnClone = receiver.op == Op::WhenCloned &&
                                (receiver.sprite == block.sprite || !hasText(block, u"_myself_"));
        if (isMessage    ? receiver.op == Op::WhenReceived && isNamed
            : isBackdrop ? receiver.op == Op::WhenBackdrop && isNamed
                         : isOwnClone)
            hats.push_back(hat);
    }
    return hats;
}

bool CodeIndex::leadsTo(int block, const Test& test) const {
    std::vector<bool> isSeen(m_ends.size());
    for (std::vector<int> toVisit{block}; !toVisit.empty();) {
        const int first = toVisit.back();
        toVisit.pop_back();
        for (int index = first; index < m_ends[first] && !isSeen[index]; ++index) {
            isSeen[index] = true;
            if (test((*this)[index]))
                return true;
            std::ranges::copy(startedBy((*this)[index]), std::back_inserter(toVisit));
        }
    }
    return false;
}

bool CodeIndex::sways(int block, const Test& test) const {
    // A command is swayed in whether it runs. It is "decided" if what it is given is swayed too.
    std::vector<bool> isSwayed(m_ends.size());
    std::vector<bool> isDecided(m_ends.size());
    std::vector<bool> isVariableSwayed(m_variables.size());
    std::vector<bool> isListSwayed(m_lists.size());
    for (std::vector<int> toVisit{block}; !toVisit.empty();) {
        const int first = commandOf(toVisit.back());
        toVisit.pop_back();
        const Block& command = (*this)[first];
        if (isDecided[first])
            continue;
        isDecided[first] = true;
        // A wait or a loop also decides when the blocks around it go on.
        const bool holdsUp = command.family == Family::Control && command.op >= Op::Repeat &&
                             command.op <= Op::WaitUntil && command.op != Op::If && command.op != Op::IfElse;
        const bool stopsScript = holds(first, [](const Block& inner) { return inner.op == Op::Stop; });
        const int from = holdsUp || stopsScript ? command.hat : first;
        for (int index = from; index < m_ends[from]; ++index) {
            const Block& swayed = (*this)[index];
            if (isSwayed[index])
                continue;
            isSwayed[index] = true;
            if (test(swayed))
                return true;
            std::ranges::copy(startedBy(swayed), std::back_inserter(toVisit));
            std::vector<bool>& isDataSwayed = writesList(swayed) ? isListSwayed : isVariableSwayed;
            if (swayed.family == Family::Data && !isDataSwayed[swayed.subject]) {
                isDataSwayed[swayed.subject] = true;
                std::ranges::copy((writesList(swayed) ? m_lists : m_variables)[swayed.subject].readers,
                                  std::back_inserter(toVisit));
            }
        }
    }
    return false;
}

} // namespace garden::marking
