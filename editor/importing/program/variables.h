#pragma once

#include "editor/importing/program/row_list.h"
#include "editor/importing/program/statements.h"

#include <QHash>

namespace garden::program {

/// Follows what statements do to the variables that hold rows: add to them, change them, or start them again.
class Variables {
public:
    Variables(Candidates& candidates, const BlockStack& blocks)
        : m_candidates(candidates), m_blocks(blocks) {}

    /// `candidate` is the grid that its right side is, if any.
    void assign(const Value& assignment, Candidate* candidate);
    void empty(const Target& target);
    /// False, with nothing added, if these are no rows: `snake.append(head)`, or a whole level for a list of
    /// them.
    bool add(const Target& target, RowList added, const Value& statement);

    /// `level[y][x] = "A"` puts a piece on the level, `level[3][4] = "."` makes it another, and
    /// `level[y][x] = "#"` builds a wall.
    enum class Change { OfRows, OfPieces, OfWalls };
    void change(const Target& target, Place place, Change kind = Change::OfRows);

private:
    struct Variable {
        /// Where it was last assigned.
        int block = 0;
        Candidate* candidate = nullptr;
        /// Where something that is no row was added, before any row was.
        std::optional<Place> computed;
    };

    Candidate& listToAddTo(Variable& variable, const Target& target, const Value& statement);
    void noteJoinedHalves(const Value& sum);

    Candidates& m_candidates;
    const BlockStack& m_blocks;
    QHash<QString, Variable> m_variables;
};

} // namespace garden::program
