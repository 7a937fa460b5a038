#pragma once

#include "editor/importing/program/row_run.h"
#include "editor/importing/program/variables.h"

#include <QSet>

namespace garden::program {

/// Walks through a program's statements, and gathers whatever could be a level.
class GridSearch {
public:
    explicit GridSearch(const ReadOptions& options) : m_options(options) {}

    void takeStatement(const Value& statement);
    /// In the order of the source, but for runs, which come after what is inside them.
    Candidates finish();

private:
    struct Naming {
        QString name;
        bool isOneOfMany = false;
        /// It names a record of one level, as in `pond = {"rows": […], "speed": 3}`.
        bool isOfOneLevel = false;
    };
    /// The statements in one pair of brackets, or outside all.
    struct Scope {
        Naming naming;
        std::optional<Place> unclosed;
        std::optional<RowRun> run;
    };

    void visitStatement(const Value& statement, Scope& scope);
    Candidate* visit(const Value& value, const Naming& naming);
    void visitBinding(const Value& binding, const Naming& naming);
    Candidate* visitComputed(const Value& computed, const Naming& naming);
    Candidate* visitList(const Value& list, const Naming& naming);
    Candidate* visitText(const Value& text, const Naming& naming);
    void keepIfTooFewRows(const Value& text, const Naming& naming);
    RowList rowsInList(const Value& list);
    void visitAddition(const ListChange& change, const Value& statement);
    bool isNameOfRow(const Value& value) const;
    void endRun(Scope& scope);
    Candidate* keep(RowList rows, QStringView spelling, int line, const Naming& naming);

    const ReadOptions& m_options;
    Scope m_top;
    BlockStack m_blocks;
    Candidates m_candidates;
    Variables m_variables{m_candidates, m_blocks};
    /// The variables that hold one row, and those of the last run, in order.
    QSet<QString> m_rowNames;
    QStringList m_lastRunNames;
    Candidate* m_lastRun = nullptr;
    std::array<int, 2> m_countBySize{};
};

} // namespace garden::program
