#pragma once

#include "editor/importing/program/value.h"

#include <optional>

/// The few kinds of statement that can build or change a level, in any of the languages.
namespace garden::program {

/// What a statement gives a value to, or calls a method on.
struct Target {
    /// `self.levels["pond"]`
    QString spelling;
    /// `self.levels`, if an index follows it. Otherwise the same as `spelling`.
    QString variable;
    /// `pond`. Without a key in quotes it is the last word, with any number in its index: `boards 0`.
    QString name;
};

/// Of a binding. Types and keywords are left out: `const level: string[] = …` has the target `level`.
Target targetOf(const Value& binding);

/// `level.append(row)`, `level += rows`, `level = level + rows`, `level.reverse()` or `del level[3]`.
struct ListChange {
    enum class Kind { AddsOne, AddsEach, Empties, Other };

    Kind kind;
    Target target;
    /// What is added. They are parts of the statement, or the statement's right side.
    std::span<const Value> added;
};

std::optional<ListChange> listChangeIn(const Value& statement);

/// Tells which statements always run together, by the indentation below `if`, `for` and the like.
class BlockStack {
public:
    /// A `for`, or a `while` that compares, is Counted. A game's main loop is Other, and so is a function.
    enum class Kind { Counted, Branch, Other };

    struct Block {
        /// Statements that are indented further belong to it.
        int indent = -1;
        int id = 0;
        bool isLoop = false;
        Kind kind = Kind::Other;
    };

    /// Call for each statement in turn.
    void enter(const Value& statement);
    /// Around the statements inside a pair of brackets.
    void openBrackets(const Value& list);
    void closeBrackets();

    const Block& current() const { return m_open.back(); }
    bool isAtStartOfLoop() const { return m_isJustOpened && current().kind == Kind::Counted; }
    /// Whether this is a counted loop that runs straight on from the block `id`, and so before the game does.
    bool isLoopStraightIn(int id) const;

private:
    std::vector<Block> m_open{Block{}};
    int m_count = 0;
    /// The statement in hand has opened the current block.
    bool m_isJustOpened = false;
    bool m_endedInComma = false;
};

} // namespace garden::program
