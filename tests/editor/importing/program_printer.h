#pragma once

#include "tests/support/random_levels.h"

#include <QStringList>

namespace garden {

/// Prints levels as a pupil's program, in a style that the dice choose, among comments and decoys.
class ProgramPrinter {
public:
    /// Rows are given with . and #. They are printed with these letters, unless the style needs others.
    ProgramPrinter(Dice& dice, QChar wall, QChar grass);

    /// The letters that it prints.
    QChar wall() const { return m_wall; }
    QChar grass() const { return m_grass; }

    /// With `computedRow`, that row of the first level depends on a variable.
    QString program(const QList<QStringList>& levels, const QStringList& names, int computedRow = -1);

private:
    enum class Form { Strings, Lists, Flat, LongString, Appends, Sums };

    QString pick(const QStringList& choices);
    QString comment(const QString& text);
    QString quoted(const QString& letters);
    QString rowAsCode(const QString& row);
    QString statement(const QString& name, const QString& value);
    QString level(const QString& name, const QStringList& rows, int computedRow);
    QString decoy();

    Dice& m_dice;
    Form m_form;
    bool m_isPython;
    QChar m_wall;
    QChar m_grass;
    QString m_quote;
    QString m_indent;
};

} // namespace garden
