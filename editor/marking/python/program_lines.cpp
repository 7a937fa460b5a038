#include "editor/marking/python/program_lines.h"

#include "editor/kit/step_source.h"

#include <QRegularExpression>

#include <set>

namespace garden::marking {
namespace {

using scratch::ShownLine;

const QRegularExpression& wordPattern() {
    static const QRegularExpression word(
        R"(f?"(?:\\.|[^"\\])*+"|f?'(?:\\.|[^'\\])*+'|#.*|\d[\d.]*|\w+|[-+=!<>/]=|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    return word;
}

bool isString(const QString& word) {
    return word.size() > 1 && (word.endsWith('"') || word.endsWith('\''));
}

bool isFreeName(const QStringList& words, qsizetype place) {
    static const QStringList fixed =
        QString("abs and break continue def elif else except False finally for global if import in lambda "
                "len list max not or print pygame raise random range return time True try turtle while zip")
            .split(' ');
    const QString& word = words[place];
    return (word[0].isLetter() || word[0] == '_') && !isString(word) && !fixed.contains(word) &&
           words.value(place - 1) != ".";
}

/// Tiles and keys matter, and colours and sentences do not.
QString plainString(const QString& word) {
    static const QRegularExpression telling("^(.?|up|down|left|right|space)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString inside = word.mid(1, word.size() - 2);
    return (word.startsWith('f') ? "f\"" : "\"") +
           (inside.contains(telling) ? inside : scratch::skippedLines) + '"';
}

/// Speeds, sizes, points and where the snake starts.
bool hasFreeNumbers(const ProgramLine& line) {
    static const QRegularExpression free(
        R"(sleep|Font|font|dot\(|circle|shapesize|gap\b.*\d|score.* \+= |^\w[\w, ]* = [-\[\d])");
    return line.text.contains(free);
}

/// A long line goes on below, so that the letters can stay large.
void addWrapped(QList<ShownLine>& shown, QString text, ShownLine::Look look, qsizetype hanging) {
    constexpr qsizetype widest = 58;
    constexpr int mostParts = 3;
    for (int part = 1; text.size() > widest; ++part) {
        const qsizetype space = text.lastIndexOf(' ', widest);
        const qsizetype cut = space > hanging + 8 ? space : widest;
        if (part == mostParts) {
            text = text.first(cut) + scratch::skippedLines;
            break;
        }
        shown << ShownLine{text.first(cut), look};
        text = QString(hanging, ' ') + text.mid(cut).trimmed();
    }
    shown << ShownLine{text, look};
}

} // namespace

QStringList ProgramLine::names() const {
    QStringList found;
    for (qsizetype place = 0; place < words.size(); ++place) {
        if (isFreeName(words, place))
            found << words[place];
    }
    return found;
}

QString ProgramLine::shape(const std::function<QString(const QString&)>& named) const {
    const bool areNumbersFree = hasFreeNumbers(*this);
    QString all = named ? QString::number(depth) : QString();
    for (qsizetype place = 0; place < words.size(); ++place) {
        const QString& word = words[place];
        if (isFreeName(words, place))
            all += ' ' + (named ? named(word) : "name");
        else if (!areNumbersFree || (!word[0].isDigit() && (depth > 0 || !QString("-,").contains(word))))
            all += ' ' + (isString(word) ? plainString(word) : word);
    }
    return all;
}

void ProgramLine::hideWords(const std::function<QString(const QString&)>& standIn) {
    static const QRegularExpression harmless(R"(^([\d.]{1,4}|\W=?)$)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    QString hidden;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : wordPattern().globalMatch(text)) {
        const QString word = match.captured();
        hidden += text.mid(done, match.capturedStart() - done) + (isString(word) ? plainString(word)
                                                                  : word.contains(harmless) ? word
                                                                                            : standIn(word));
        done = match.capturedEnd();
    }
    text = hidden;
}

QList<ProgramLine> programLines(const QString& program) {
    constexpr qsizetype mostLines = 3000;
    constexpr qsizetype longestLine = 400;
    QList<ProgramLine> lines;
    std::vector<qsizetype> indents{0};
    QString function;
    int number = 0;
    static const QRegularExpression lineEnd("\r\n?|\n");
    for (QString text : program.split(lineEnd)) {
        ProgramLine line{++number};
        text = text.left(longestLine).remove(QChar::ByteOrderMark).replace('\t', "    ");
        for (const QRegularExpressionMatch& match : wordPattern().globalMatch(text)) {
            if (match.captured().startsWith('#'))
                break;
            line.words << match.captured();
            line.text = text.first(match.capturedEnd());
        }
        if (line.words.isEmpty() || lines.size() == mostLines)
            continue;
        const qsizetype indent = text.indexOf(line.words.first());
        while (indent < indents.back())
            indents.pop_back();
        if (indent > indents.back())
            indents.push_back(indent);
        line.depth = static_cast<int>(indents.size()) - 1;
        if (indent == 0)
            function = line.words.first() == "def" ? line.words.value(1) : QString();
        line.function = function;
        lines << line;
    }
    return lines;
}

QList<ProgramLine> cardLines(KitCode code) {
    QList<ProgramLine> lines;
    for (const kit::CardLine& card : kit::cardLinesOf(code)) {
        QList<ProgramLine> own = card.text.contains('\n') ? QList<ProgramLine>() : programLines(card.text);
        if (own.isEmpty() || card.steps == 0)
            continue;
        ProgramLine& line = own.first();
        line.number = 0;
        line.depth = static_cast<int>(card.text.indexOf(line.words.first()) / 4);
        line.function = line.depth > 0 ? lines.last().function : line.function;
        line.steps = card.steps;
        // No check can tell whether an input method is switched off.
        line.isOptional = card.isOptional || line.words.contains("stop_text_input");
        lines << line;
    }
    return lines;
}

QList<ShownLine> excerptOf(const QList<ProgramLine>& lines, const QSet<int>& marked, std::optional<int> gap) {
    std::set<int> wanted(marked.begin(), marked.end());
    for (const int line : gap ? marked + QSet{*gap} : marked) {
        if (line > 0 && (line == lines.size() || lines[line].depth > 0 || lines[line - 1].depth == 0))
            wanted.insert(line - 1);
        // The function's first line says where this is.
        int start = std::min<int>(line, lines.size()) - 1;
        while (start > 0 && lines[start].depth > 0)
            --start;
        if (start >= 0 && !lines[start].function.isEmpty() && line < lines.size() && lines[line].depth > 0)
            wanted.insert(start);
    }
    if (gap)
        wanted.insert(*gap);
    std::erase_if(wanted, [&](int line) { return line < 0 || line >= lines.size(); });
    const int margin = wanted.empty() || lines[*wanted.rbegin()].number == 0
                           ? 0
                           : static_cast<int>(QString::number(lines[*wanted.rbegin()].number).size()) + 2;
    QList<ShownLine> shown;
    int last = -1;
    for (const int index : wanted) {
        const ProgramLine& line = lines[index];
        if (last >= 0 && index > last + 1)
            shown << ShownLine{QString(margin + 4, ' ') + scratch::skippedLines, ShownLine::Look::Kept};
        if (index == gap)
            shown << ShownLine{scratch::missingLine};
        const QString number = margin == 0 ? QString() : QString("%1  ").arg(line.number, margin - 2);
        addWrapped(shown, number + line.text,
                   marked.contains(index) ? ShownLine::Look::Added : ShownLine::Look::Kept,
                   std::min<qsizetype>(30, margin + ShownLine{line.text}.indent().size() + 6));
        last = index;
    }
    if (gap == lines.size())
        shown << ShownLine{scratch::missingLine};
    return shown;
}

QList<ShownLine> excerptOfLine(const QString& program, int number) {
    const QList<ProgramLine> lines = programLines(program);
    const auto found = std::ranges::find(lines, number, &ProgramLine::number);
    return found == lines.end() ? QList<ShownLine>()
                                : excerptOf(lines, {static_cast<int>(found - lines.begin())});
}

} // namespace garden::marking
