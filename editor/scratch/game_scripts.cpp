#include "editor/scratch/game_scripts.h"

namespace garden::scratch {
namespace {

class MarkedText {
public:
    /// `names` are the variables and lists that the scripts can use.
    MarkedText(const QString& text, bool isForTwo, QStringList names)
        : m_lines(text.split('\n')), m_isForTwo(isForTwo), m_names(std::move(names)) {}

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
            return m_isForTwo == (mark == "#for two") ? lines : QStringList();
        if (mark != "#every snake" && mark != "#own")
            rejectScript("unknown mark", mark);
        if (!m_isForTwo)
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
    bool m_isForTwo;
    QStringList m_names;
};

} // namespace

SpriteSource parseGameSprite(const QString& text, bool isForTwo, const SpriteSource& stage) {
    const SpriteSource declared = parseSprite(text);
    const QStringList names = stage.variables + stage.lists + declared.variables + declared.lists;
    return parseSprite(MarkedText(text, isForTwo, names).expanded());
}

} // namespace garden::scratch
