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
    /// After `for row in level`, a wall that is put into `row` is put into the level.
    void enterLoop(const Value& loop);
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
    /// The variable with rows that one of these words is, or stands for.
    std::optional<QString> levelAmong(const QStringList& words) const;

    Candidates& m_candidates;
    const BlockStack& m_blocks;
    QHash<QString, Variable> m_variables;
    /// For each variable that holds a part or a copy of a level, the level's own.
    QHash<QString, QString> m_parts;
};

} // namespace garden::program
