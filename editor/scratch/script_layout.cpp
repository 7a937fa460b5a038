#include "editor/scratch/script_layout.h"

#include <algorithm>

namespace garden::scratch {
namespace {

constexpr int scriptMargin = 48;
constexpr int commentWidth = 520;

/// Each reporter is a little taller than what is inside it.
QSize phraseSize(const Phrase& phrase) {
    QSize size(static_cast<int>(phrase.words.size()) * 9 + 32, 32);
    for (const Phrase& argument : phrase.arguments) {
        const QSize inner = phraseSize(argument);
        size = {size.width() + inner.width(), std::max(size.height(), inner.height() + 8)};
    }
    return size;
}

QSize scriptSize(const Script& script) {
    constexpr int hatHeight = 40;
    QSize size(commentWidth, hatHeight);
    for (const QString& line : script.lines) {
        const QSize block = phraseSize(parsePhrase(line));
        const int height = line == "end" || line == "else" ? 32 : std::max(block.height() + 8, 56);
        size = {std::max(size.width(), block.width()), size.height() + height};
    }
    return size;
}

int commentHeight(const QString& comment) {
    constexpr int lettersInLine = 58;
    int lines = 0;
    for (const QString& paragraph : comment.split('\n')) {
        const auto wide =
            std::ranges::count_if(paragraph, [](QChar letter) { return letter.unicode() >= 0x2E80; });
        lines += static_cast<int>(paragraph.size() + wide) / lettersInLine + 1;
    }
    return 72 + lines * 24;
}

} // namespace

QList<ScriptPlace> layOutScripts(const QList<Script>& scripts) {
    QList<ScriptPlace> places;
    QPoint corner(scriptMargin, scriptMargin);
    int column = 0;
    int columnWidth = 0;
    for (const Script& script : scripts) {
        if (std::exchange(column, script.column) != script.column)
            corner = {corner.x() + std::exchange(columnWidth, 0) + scriptMargin, scriptMargin};
        QRect comment;
        if (!script.comment.isEmpty()) {
            comment = {corner, QSize(commentWidth, commentHeight(script.comment))};
            corner.ry() += comment.height() + scriptMargin;
        }
        // On loading, the Scratch editor nudges a definition that has inputs up by some 60 units.
        if (script.lines.first().startsWith("define ") && script.lines.first().contains('('))
            corner.ry() += scriptMargin;
        places << ScriptPlace{corner, comment};
        const QSize size = scriptSize(script);
        corner.ry() += size.height() + scriptMargin;
        columnWidth = std::max(columnWidth, size.width());
    }
    return places;
}

} // namespace garden::scratch
