#include "tests/editor/importing/program_printer.h"

namespace garden {

ProgramPrinter::ProgramPrinter(Dice& dice, QChar wall, QChar grass)
    : m_dice(dice), m_form(static_cast<Form>(dice.between(0, 5))), m_isPython(dice.percent(50)), m_wall(wall),
      m_grass(grass), m_quote(pick({"\"", "'"})), m_indent(pick({"", "  ", "    ", "\t"})) {
    if ((m_form == Form::Lists || m_form == Form::Flat) && dice.percent(60)) {
        m_wall = '1';
        m_grass = '0';
    }
}

QString ProgramPrinter::program(const QList<QStringList>& levels, const QStringList& names, int computedRow) {
    QString text = m_isPython
                       ? pick({"", "import turtle\n", "\"\"\"Ann's game: don't copy!\"\"\"\n"})
                       : pick({"", "'use strict';\n", "#include <stdio.h>\n", "/* Ann's game [v2 */\n"});
    for (qsizetype index = 0; index < levels.size(); ++index) {
        text += decoy() + decoy();
        if (m_dice.percent(25)) {
            QStringList old = levels[index];
            old[1][1] = old[1][1] == '#' ? '.' : '#';
            const QString code = level(names[index], old, -1);
            const bool isBlock = m_dice.percent(40) && m_form != Form::LongString && !code.contains("/*");
            const QString block = m_isPython ? "\"\"\"\n%1\"\"\"\n" : "/*\n%1*/\n";
            text += isBlock ? block.arg(code) : comment(code.trimmed()) + '\n';
        }
        text += level(names[index], levels[index], index == 0 ? computedRow : -1);
    }
    text += decoy() + decoy();
    return text.replace("\n", pick({"\n", "\r\n"}));
}

QString ProgramPrinter::pick(const QStringList& choices) {
    return choices[m_dice.between(0, static_cast<int>(choices.size()) - 1)];
}

QString ProgramPrinter::comment(const QString& text) {
    const QString mark = m_isPython ? pick({"# ", "## "}) : pick({"// ", "//"});
    return mark + QString(text).replace("\n", '\n' + mark);
}

QString ProgramPrinter::quoted(const QString& letters) {
    return m_quote + letters + m_quote;
}

QString ProgramPrinter::rowAsCode(const QString& row) {
    if (m_form == Form::LongString)
        return row;
    if (m_form == Form::Lists || m_form == Form::Flat) {
        QStringList cells;
        for (const QChar letter : row)
            cells << (m_wall == '1' ? QString(letter) : quoted(letter));
        return m_form == Form::Flat ? cells.join(", ") : '[' + cells.join(pick({",", ", "})) + ']';
    }
    const QString inside = row.mid(1, row.size() - 2);
    if (inside.count(inside[0]) == inside.size() && m_dice.percent(50)) {
        const QString repeat = m_isPython ? pick({"%1 * %2", "%2*%1", "(%1 * %2)"}) : "%1.repeat(%2)";
        return quoted(row.front()) + " + " + repeat.arg(quoted(inside[0]), QString::number(inside.size())) +
               " + " + quoted(row.back());
    }
    return m_dice.percent(10) ? quoted(row.left(3)) + " + " + quoted(row.mid(3)) : quoted(row);
}

QString ProgramPrinter::statement(const QString& name, const QString& value) {
    const QString pattern =
        m_isPython ? pick({"%1 = %2\n", "self.%1 = %2\n", "%1: list = %2\n", "maps[\"%1\"] = %2\n"})
                   : pick({"const %1 = %2;\n", "let %1: string[] = %2\n", "char %1[12][17] = %2;\n",
                           "settings({speed: 3, \"%1\": %2});\n"});
    return pattern.arg(name, value);
}

QString ProgramPrinter::level(const QString& name, const QStringList& rows, int computedRow) {
    const bool isStatements = m_form == Form::Appends || m_form == Form::Sums;
    const QString pattern = m_form == Form::Appends ? name + (m_isPython ? ".append(%1)" : ".push(%1);")
                            : m_form == Form::Sums  ? name + pick({" += %1 + '\\n'", " += [%1]", " += %1"})
                            : m_form == Form::LongString ? m_indent + "%1"
                                                         : m_indent + "%1,";
    QString lines;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const QString row = QString(rows[index]).replace('#', m_wall).replace('.', m_grass);
        const QString computed =
            m_form == Form::LongString ? "${edge}" : pick({"edge", "make_row(3)", "'#' * width"});
        QString line = pattern.arg(index == computedRow ? computed : rowAsCode(row));
        if (index + 1 == rows.size() && line.endsWith(',') && m_dice.percent(50))
            line.chop(1);
        if (m_form != Form::LongString && m_dice.percent(12))
            line += pick(
                {"  " + comment("Ann's row [3"), '\n' + comment(line), "\n", '\n' + comment("lower half")});
        lines += line + '\n';
    }
    if (isStatements)
        return name + " = []\n" + lines;
    if (m_form == Form::LongString) {
        const bool isTemplate = !m_isPython || computedRow >= 0;
        return statement(name, (isTemplate ? "`\n" + lines + '`' : "'''\n" + lines + m_indent + "'''") +
                                   pick({"", ".split('\\n')", ".strip()"}));
    }
    const QString brackets = m_isPython ? pick({"[]", "()"}) : pick({"[]", "{}"});
    return statement(name, brackets[0] + ('\n' + lines) + brackets[1]);
}

QString ProgramPrinter::decoy() {
    if (m_dice.percent(50)) {
        return pick({"\n", "snake = [(0, 0), (1, 0), (2, 0), (3, 0)]\n", "print(\"################\")\n",
                     "colours = ['#000000', '#ff0000', '#00ff00', '#0000ff']\n",
                     "words = ['north', 'south', 'east', 'west']\n",
                     "goto(0, 0)\ngoto(0, 0)\ngoto(0, 1)\ngoto(1, 0)\n",
                     "shape = [[0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 0], [0, 0, 0, 0]]\n",
                     "fruit = [\n'.##.',\n'####',\n'####',\n'.##.']\n", "say(\"It's over ]\")\n"});
    }
    return m_isPython ? pick({"################\n#  My  snake   #\n################\n",
                              "def middle(w):\n    return (w // 2,\n            0)\n",
                              "for y in range(12):\n    cells.append((0, y))\n"})
                      : pick({"////////////////\n", "function f(x) { if (x) { return [0, 0]; } }\n",
                              "for (let y = 0; y < 12; y++) cells.push([0, y]);\n"});
}

} // namespace garden
