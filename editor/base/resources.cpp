#include "editor/base/resources.h"

#include "editor/base/disk.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <functional>

namespace garden {
namespace {

using Match = QRegularExpressionMatch;

QString replacedEach(const QString& text, const QRegularExpression& pattern,
                     const std::function<QString(const Match&)>& replacement) {
    QString replaced;
    qsizetype done = 0;
    for (const Match& match : pattern.globalMatch(text)) {
        replaced += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return replaced + text.mid(done);
}

/// A translated sentence, cut where its values go. "Niveau {number} !" is "Niveau ", "{number}", " !".
class Sentence {
public:
    Sentence(const char* context, const QString& source) {
        static const QRegularExpression value(R"(\$?\{[^}]*\}|\$\w+)");
        static const QRegularExpression place("%([1-9])");
        QStringList values;
        const QString numbered = replacedEach(source, value, [&](const Match& match) {
            values << match.captured();
            return '%' + QString::number(values.size());
        });
        const QString words = QCoreApplication::translate(context, numbered.toUtf8().constData());
        m_texts = words.split(place);
        for (const Match& match : place.globalMatch(words))
            m_values << values.value(match.captured(1).toInt() - 1);
    }

    bool hasValues() const { return !m_values.isEmpty(); }

    /// Texts and values in turn, with none that is empty.
    QStringList pieces(const std::function<QString(QString)>& asText,
                       const std::function<QString(QString)>& asValue = std::identity()) const {
        QStringList all;
        for (qsizetype index = 0; index < m_texts.size(); ++index) {
            if (!m_texts[index].isEmpty())
                all << asText(m_texts[index]);
            if (!m_values.value(index).isEmpty())
                all << asValue(m_values[index]);
        }
        return all;
    }

private:
    QStringList m_texts;
    QStringList m_values;
};

/// `alsoSpecial` are the letters that mean something between this string's kind of quotes.
QString escapedForProgram(const QString& text, QStringView alsoSpecial = {}) {
    QString escaped;
    for (const QChar letter : text) {
        const bool isUnseen = !letter.isPrint() && !letter.isSurrogate();
        const bool endsLine = letter == QChar::LineSeparator || letter == QChar::ParagraphSeparator;
        if (letter == '"' || letter == '\\')
            escaped += '\\' + QString(letter);
        else if (letter == '<' || isUnseen || endsLine || alsoSpecial.contains(letter))
            escaped += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        else
            escaped += letter;
    }
    return escaped;
}

QString withProgramStrings(const QString& text, const char* context) {
    static const QRegularExpression marked(R"(\btr\(f?(["'`])(.*?)\1\))");
    return replacedEach(text, marked, [&](const Match& match) -> QString {
        const Sentence sentence(context, match.captured(2));
        const QString inside =
            sentence.pieces([](const QString& words) { return escapedForProgram(words, u"{}`"); }).join("");
        if (!sentence.hasValues())
            return '"' + inside + '"';
        return match.captured(1) == "`" ? '`' + inside + '`' : "f\"" + inside + '"';
    });
}

QString withScratchStrings(const QString& text) {
    static const QRegularExpression marked(R"(\btr\[(.*?)\])");
    return replacedEach(text, marked, [](const Match& match) {
        QStringList inputs =
            Sentence("Scripts", match.captured(1))
                .pieces(
                    [](QString words) -> QString {
                        return '[' + words.replace('[', '(').replace(']', ')').replace('\n', ' ') + ']';
                    },
                    [](const QString& value) -> QString { return '(' + value.mid(1).chopped(1) + ')'; });
        QString joined = inputs.isEmpty() ? "[]" : inputs.takeLast();
        while (!inputs.isEmpty())
            joined = QString("(join %1 %2)").arg(inputs.takeLast(), joined);
        return joined;
    });
}

QString withComments(const QString& text, const QString& mark) {
    const QRegularExpression comment("(?:^| )" + mark + R"( \K.+)", QRegularExpression::MultilineOption);
    return replacedEach(text, comment, [](const Match& match) {
        return Sentence("Scripts", match.captured())
            .pieces([](QString words) { return words.replace('\n', ' ').remove('\r').remove('$'); })
            .join("");
    });
}

QString withPageWords(const QString& text) {
    static const QRegularExpression words(
        R"((?<=>)[^<>\n]*\p{L}{2}[^<>\n]*?(?= ?<)|(?:aria-label|data-key)="\K[^"]+)");
    return replacedEach(text, words, [](const Match& match) {
        return Sentence("Games", match.captured()).pieces(std::mem_fn(&QString::toHtmlEscaped)).join("");
    });
}

} // namespace

QString translatedResource(const QString& path) {
    const QString text = QString::fromUtf8(readFile(path));
    if (path.endsWith(".html"))
        return withPageWords(text);
    if (path.startsWith(":/games/"))
        return withProgramStrings(text, "Games");
    return path.endsWith("python.txt") ? withProgramStrings(withComments(text, "#"), "Scripts")
                                       : withScratchStrings(withComments(text, "//"));
}

QString quotedForProgram(const QString& text) {
    return '"' + escapedForProgram(text) + '"';
}

} // namespace garden
