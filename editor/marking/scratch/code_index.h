#pragma once

#include "editor/interpreter/project.h"

#include <functional>

namespace garden::marking {

using interpreter::Block;
using interpreter::Op;

/// Ways round a project's blocks: what lies in what, what calls what, and who writes where.
class CodeIndex {
public:
    using Test = std::function<bool(const Block&)>;

    /// With `isAllLive`, custom blocks that nothing calls count as live too.
    explicit CodeIndex(std::shared_ptr<const interpreter::Project> project, bool isAllLive = false);

    const interpreter::Project& project() const { return *m_project; }
    const std::shared_ptr<const interpreter::Project>& sharedProject() const { return m_project; }
    const Block& operator[](int block) const { return m_project->blocks[block]; }
    int indexOf(const Block& block) const { return static_cast<int>(&block - m_project->blocks.data()); }

    /// Those that pass the test, but for custom blocks that nothing calls.
    std::vector<int> liveBlocks(const Test& test) const;
    bool hasLive(const Test& test) const { return !liveBlocks(test).empty(); }
    bool hasLiveNumber(double number) const;
    /// The two numbers with which the kit turns a cell into a place on the stage.
    bool hasKitsSums() const { return hasLiveNumber(255) && hasLiveNumber(195); }
    /// The block itself, or one that lies in it. In a hat lies its whole script.
    bool holds(int block, const Test& test) const;
    /// The same for its inputs alone.
    bool reads(int block, const Test& test) const;
    /// As holds(), and also through the custom blocks and messages that it starts.
    bool leadsTo(int block, const Test& test) const;
    /// The command that a reporter is in.
    int commandOf(int block) const;

    const std::vector<int>& writersOfVariable(int variable) const { return m_variables[variable].writers; }
    const std::vector<int>& writersOfList(int list) const { return m_lists[list].writers; }
    bool isRead(int list) const { return !m_lists[list].readers.empty(); }

    /// Whether what this block gives, or its being started, could change what a command does that passes the
    /// test. It errs towards yes.
    bool sways(int block, const Test& test) const;

private:
    struct Uses {
        std::vector<int> writers;
        std::vector<int> readers;
    };

    /// The hats that it starts.
    std::vector<int> startedBy(const Block& block) const;

    std::shared_ptr<const interpreter::Project> m_project;
    /// For each block, the one after the last that lies in it.
    std::vector<int> m_ends;
    /// By the index of its hat.
    std::vector<bool> m_isLive;
    std::vector<int> m_receivers;
    std::vector<Uses> m_variables;
    std::vector<Uses> m_lists;
};

bool writesList(const Block& block);
/// Whether something that passes the test is typed into one of its inputs.
bool hasTyped(const Block& block, const std::function<bool(const interpreter::Value&)>& test);
bool hasNumber(const Block& block, double number);
bool hasText(const Block& block, std::u16string_view text);

} // namespace garden::marking
