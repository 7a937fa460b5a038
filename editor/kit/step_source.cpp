#include "editor/kit/step_source.h"

#include "editor/base/keywords.h"
#include "editor/base/resources.h"
#include "editor/kit/step_values.h"

#include <QRegularExpression>

namespace garden::kit {
namespace {

/// "0-4, 5 same" is steps 0 to 4, and from 5 on if `tags` has "same".
unsigned stepsInMargin(const QString& margin, const QStringList& tags) {
    unsigned steps = 0;
    for (const QString& choice : margin.split(',')) {
        const QStringList words = choice.split(' ', Qt::SkipEmptyParts);
        const QStringList ends = words.first().split('-');
        const int last = ends.size() == 2 ? ends[1].toInt() : allSteps.back();
        for (int step = ends[0].toInt(); step <= last && (words.size() == 1 || tags.contains(words[1]));
             ++step)
            steps |= 1U << step;
    }
    return steps;
}

/// In one pass, so that a $ in a level's name stays as it is.
QString withValues(const QString& text, const QHash<QString, QString>& values) {
    static const QRegularExpression placeholder(R"(\$(\w+))");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        if (!values.contains(match.captured(1)))
            throw std::logic_error("a step has no value for " + match.captured().toStdString());
        filled += text.mid(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

QList<std::pair<QString, QString>> linesWithMargins(KitCode code) {
    QList<std::pair<QString, QString>> lines;
    for (const QString& line :
         translatedResource(code == KitCode::Scratch ? ":/kit/scratch.txt" : ":/kit/python.txt")
             .split('\n')) {
        if (const qsizetype bar = line.indexOf('|'); bar >= 0)
            lines << std::pair(line.left(bar), line.mid(bar + 2));
    }
    return lines;
}

} // namespace

QString declarationKey(const QString& line) {
    static const QRegularExpression declaration("^(sprite|costumes|variables|lists): ");
    return declaration.match(line).captured(1);
}

QList<CardLine> cardLinesOf(KitCode code) {
    const QHash<QString, QString> values = stepValues(code, KitLevels({.levels = {walledGarden()}}));
    const QString library = keywords::spell(kitCodeWords, code);
    QList<CardLine> lines;
    for (const auto& [margin, text] : linesWithMargins(code)) {
        lines << CardLine{withValues(text, values),
                          stepsInMargin(margin, {library, "starts", "same", "stays", "moves", "gravel"}),
                          std::ranges::any_of(QString(margin).remove(library),
                                              [](QChar letter) { return letter.isLetter(); }),
                          text.contains('$')};
    }
    return lines;
}

StepSource::StepSource(KitCode code, const KitLevels& levels) : m_code(code) {
    QStringList tags{keywords::spell(kitCodeWords, code), levels.hasOwnStarts() ? "starts" : "same",
                     levels.keepsFirstStart() ? "stays" : "moves"};
    if (levels.hasGravel())
        tags << "gravel";
    const QHash<QString, QString> values = stepValues(code, levels);
    for (const auto& [margin, text] : linesWithMargins(code))
        m_lines << Line{withValues(text, values), stepsInMargin(margin, tags)};
}

QList<ShownLine> StepSource::changeAt(Step step) const {
    using Look = ShownLine::Look;
    QList<ShownLine> lines;
    for (const Line& line : m_lines) {
        const bool isThere = (line.steps >> step & 1U) != 0;
        const bool wasThere = (line.steps << 1U >> step & 1U) != 0;
        if (isThere || wasThere)
            lines << ShownLine{line.text, !isThere ? Look::Removed : wasThere ? Look::Kept : Look::Added};
    }
    return lines;
}

} // namespace garden::kit
