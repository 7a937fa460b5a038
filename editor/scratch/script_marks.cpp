#include "editor/scratch/script_marks.h"

#include <QRegularExpression>

namespace garden::scratch {
namespace {

/// Scratch does not start a key's script again while it runs, so the repeats of a held key are lost on it.
QStringList waitingForRelease(const QStringList& lines) {
    static const QRegularExpression hat(R"(^when \[(.+) v\] key pressed$)");
    QStringList waiting;
    QString key;
    for (const QString& line : lines) {
        if (line.isEmpty() && !key.isEmpty())
            waiting << QString("wait until <not <key (%1 v) pressed?>>").arg(std::exchange(key, {}));
        else if (const QRegularExpressionMatch match = hat.match(line); match.hasMatch())
            key = match.captured(1);
        waiting << line;
    }
    if (!key.isEmpty())
        rejectScript("no blank line after the script of a key", key);
    return waiting;
}

class MarkedText {
public:
    /// `names` are the variables and lists that the scripts can use.
    MarkedText(const QString& text, GameParts parts, QStringList names)
        : m_lines(text.split('\n')), m_parts(parts), m_names(std::move(names)) {}

    QString expanded() {
        const QStringList lines = takeUpToEnd();
        if (!m_lines.isEmpty())
            rejectScript("nothing to close", m_lines.first());
        return lines.join('\n');
    }

private:
    QStringList takeUpToEnd() {
        QStringList lines;
        while (!m_lines.isEmpty() && m_lines.first() != "#end") {
            const QString line = m_lines.takeFirst();
            if (!line.startsWith('#')) {
                lines << line;
                continue;
            }
            lines << underMark(line, takeUpToEnd());
            if (m_lines.isEmpty())
                rejectScript("no #end", line);
            m_lines.removeFirst();
        }
        return lines;
    }

    QStringList underMark(const QString& mark, const QStringList& lines) const {
        if (mark == "#for one" || mark == "#for two")
            return m_parts.forTwo == (mark == "#for two") ? lines : QStringList();
        if (mark == "#for puzzles" || mark == "#without puzzles")
            return m_parts.forPuzzles == (mark == "#for puzzles") ? lines : QStringList();
        if (mark == "#for story" || mark == "#without story")
            return m_parts.forStory == (mark == "#for story") ? lines : QStringList();
        if (mark == "#once per press")
            return m_parts.forPuzzles ? waitingForRelease(lines) : lines;
        if (mark != "#every snake" && mark != "#own")
            rejectScript("unknown mark", mark);
        if (!m_parts.forTwo)
            return lines;
        // A script cannot choose a list by its name, so the lines that touch a snake's own need a branch.
        if (mark == "#own")
            return QStringList{"if <(player) = (1)> then"} << lines << "else" << forSecondSnake(lines)
                                                           << "end";
        return QStringList{"set [player v] to (0)", "repeat (players)", "change [player v] by (1)"} << lines
                                                                                                    << "end";
    }

    /// With xs2 for xs, and so on for each name that has such a twin.
    QStringList forSecondSnake(QStringList lines) const {
        for (const QString& twin : m_names) {
            if (twin.endsWith('2')) {
                lines.replaceInStrings('(' + twin.chopped(1) + ')', '(' + twin + ')');
                lines.replaceInStrings('[' + twin.chopped(1) + " v]", '[' + twin + " v]");
            }
        }
        return lines;
    }

    QStringList m_lines;
    GameParts m_parts;
    QStringList m_names;
};

} // namespace

SpriteSource parseGameSprite(const QString& text, GameParts parts, const SpriteSource& stage) {
    const SpriteSource declared = parseSprite(text);
    const QStringList names = stage.variables + stage.lists + declared.variables + declared.lists;
    return parseSprite(MarkedText(text, parts, names).expanded());
}

} // namespace garden::scratch
