#include "editor/kit/step_change.h"

#include "editor/base/text.h"
#include "editor/scratch/script_text.h"

namespace garden::kit {
namespace {

using ChangeLook = ShownLine::Look;

bool isChanged(const ShownLine& line) {
    return line.look != ChangeLook::Kept;
}

bool closesBranch(const QString& line) {
    return line == "end" || line == "else";
}

/// For each line, the one that it lies inside or closes; -1 if there is none.
QList<qsizetype> enclosingLines(const QList<ShownLine>& lines, bool isScratch) {
    const auto indentOf = [&](qsizetype index) { return lines[index].indent().size(); };
    QList<qsizetype> parents;
    QList<qsizetype> open;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString code = lines[index].text.trimmed();
        while (!isScratch && !open.isEmpty() && indentOf(open.last()) >= indentOf(index))
            open.removeLast();
        parents << open.value(open.size() - 1, -1);
        if (isScratch ? scratch::opensBranch(code) : code.endsWith(':'))
            open << index;
        else if (code == "end")
            open.removeLast();
    }
    return parents;
}

/// A list of rows is for copying, so a card shows only its place.
ShownLine folded(const ShownLine& line) {
    if (!line.text.contains('\n'))
        return line;
    const QString words = line.look == ChangeLook::Added ? Text::tr("your pasted list: do not type this")
                                                         : Text::tr("the whole old list");
    return {QString("%1 … %2 … ]").arg(line.text.section('\n', 0, 0), words), line.look};
}

} // namespace

QList<ShownLine> withoutDistantLines(const QList<ShownLine>& lines, bool isScratch) {
    const QList<qsizetype> parents = enclosingLines(lines, isScratch);
    QList<bool> shown(lines.size(), false);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool isBeforeChange = index + 1 < lines.size() && isChanged(lines[index + 1]);
        // What a new loop, `if` or hat goes round or on top of, or what follows a branch's new first lines.
        const bool isFirstInBranch = parents[index] >= 0 && std::all_of(lines.begin() + parents[index] + 1,
                                                                        lines.begin() + index, isChanged);
        const bool isFirstInside =
            index > 0 && isChanged(lines[index - 1]) && (isFirstInBranch || isChanged(lines[0]));
        if (index > 0 && !isChanged(lines[index]) && !isBeforeChange && !isFirstInside)
            continue;
        for (qsizetype line = index; line >= 0; line = parents[line])
            shown[line] = true;
    }
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (closesBranch(lines[index].text.trimmed()))
            shown[index] = shown[parents[index]];
    }
    QList<ShownLine> shortened;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (shown[index] || (shown[index - 1] && shown.value(index + 1, true)))
            shortened << lines[index];
        else if (shown[index - 1])
            shortened << ShownLine{lines[index].indent() + scratch::skippedLines, ChangeLook::Kept};
    }
    return shortened;
}

bool Passage::isDeletedScript() const {
    return !sprite.isEmpty() &&
           std::ranges::all_of(lines, [](const ShownLine& line) { return line.look == ChangeLook::Removed; });
}

QList<Passage> changedPassages(const StepSource& source, Step step) {
    const bool isScratch = source.code() == KitCode::Scratch;
    QList<Passage> passages{Passage()};
    for (const ShownLine& line : source.changeAt(step)) {
        const QString code = line.text.trimmed();
        Passage& passage = passages.last();
        if (declarationKey(code) == "sprite") {
            passages << Passage{code.section(": ", 1)};
        } else if (code.isEmpty() || code == "---") {
            passages << Passage{passage.sprite};
        } else if (code.startsWith("// ")) {
            if (line.look == ChangeLook::Added)
                passage.caption = (passage.caption + code.mid(2)).trimmed();
        } else if (code.startsWith("# ") && !code.contains('\n')) {
            // An old comment is worth showing only as the heading of a paragraph that has no `def`.
            if (line.look == ChangeLook::Added || (line.look == ChangeLook::Kept && passage.lines.isEmpty()))
                passage.lines << line;
        } else if (declarationKey(code).isEmpty()) {
            passage.lines << folded(line);
        }
    }
    passages.removeIf([](const Passage& passage) { return std::ranges::none_of(passage.lines, isChanged); });
    for (Passage& passage : passages) {
        if (!isChanged(passage.lines.first()) && passage.lines.value(1).text.startsWith("def "))
            passage.lines.removeFirst();
        passage.lines = withoutDistantLines(passage.lines, isScratch);
    }
    return passages;
}

} // namespace garden::kit
