#pragma once

#include <QStringList>

#include <vector>

namespace garden {

/// Builds the plain text of a document: a line for each paragraph, and a line of comma-separated cells for
/// each row of a table. Its functions throw FileError if the text grows past the limit.
class SpelledDocument {
public:
    /// With `joinsCells`, a row is its letters alone, and an empty cell a space.
    explicit SpelledDocument(bool joinsCells) : m_joinsCells(joinsCells) {}

    /// Goes to the open cell, if there is one.
    void addText(QStringView text);

    /// A sheet has no edge of its own, so it ends at its last letters.
    void openTable(bool isSheet);
    void closeCell(qint64 repeats = 1);
    void closeRow(qint64 repeats = 1);
    void closeTable();

    void noteMergedCells() { m_hasMergedCells = true; }
    bool hasMergedCells() const { return m_hasMergedCells; }
    QString takeText();

private:
    struct Table {
        bool isSheet = false;
        QList<QStringList> rows;
        QStringList row;
        QString cell;
        /// Not stored until a letter follows: a sheet ends in a million of them.
        qint64 emptyCells = 0;
        qint64 emptyRows = 0;
    };

    void spend(qint64 characters);
    QString lineOf(const QStringList& cells, qsizetype width) const;

    bool m_joinsCells;
    bool m_hasMergedCells = false;
    QString m_text;
    /// Innermost last.
    std::vector<Table> m_tables;
    qint64 m_spent = 0;
};

} // namespace garden
