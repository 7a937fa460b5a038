#pragma once

#include "editor/formats/program/row_run.h"
#include "editor/formats/program/statements.h"

#include <QHash>
#include <QSet>

#include <deque>

namespace garden::program {

/// A grid in a program, or the trace of one.
struct Finding {
    RowList rows;
    QStringView spelling;
    int line = 0;
    /// Its title is that of a whole list of levels, and needs a number.
    bool isOneOfMany = false;
    /// Its rows stand in no list, so a gap between them may part two levels.
    bool isLoose = false;
    /// The bracket that it stands in is never closed, so rows may be missing.
    std::optional<Place> unclosed;
    /// Where its last row was added, and the finding that a different block had added to before it.
    int block = 0;
    Finding* alternative = nullptr;
};

/// Walks through a program's statements, and gathers whatever could be a level.
class GridSearch {
public:
    explicit GridSearch(const ReadOptions& options) : m_options(options) {}

    void takeStatement(const Value& statement);
    /// In the order of the source, but for runs, which come after what is inside them.
    std::deque<Finding> finish();

private:
    struct Naming {
        QString name;
        bool isOneOfMany = false;
    };
    /// What is known of one variable.
    struct Variable {
        int block = 0;
        Finding* finding = nullptr;
        /// Where something that is no row was added, before any row was.
        std::optional<Place> computed;
    };
    /// The statements in one pair of brackets, or outside all.
    struct Scope {
        Naming naming;
        std::optional<Place> unclosed;
        std::optional<RowRun> run;
    };

    void visitStatement(const Value& statement, Scope& scope);
    Finding* visit(const Value& value, const Naming& naming);
    void visitBinding(const Value& binding, const Naming& naming);
    Finding* visitComputed(const Value& computed, const Naming& naming);
    Finding* visitList(const Value& list, const Naming& naming);
    Finding* visitText(const Value& text, const Naming& naming);
    RowList rowsInList(const Value& list) const;
    bool addToList(const ListChange& change, const Value& statement);
    Finding& listToAddTo(Variable& variable, const ListChange& change, const Value& statement);
    void noteChange(const Target& target, Place place);
    void endRun(Scope& scope);
    Finding* keep(RowList rows, const Value& value, const Naming& naming);

    const ReadOptions& m_options;
    Scope m_top;
    Blocks m_blocks;
    QHash<QString, Variable> m_variables;
    /// The variables that hold one row, and those of the last run, in order.
    QSet<QString> m_rowNames;
    QStringList m_lastRunNames;
    std::deque<Finding> m_findings;
    std::array<int, 2> m_countBySize{};
};

} // namespace garden::program
