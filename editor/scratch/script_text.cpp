#include "editor/scratch/script_text.h"

#include "editor/base/resources.h"

#include <stdexcept>

namespace garden::scratch {
namespace {

class PhraseParser {
public:
    explicit PhraseParser(QString line) : m_line(std::move(line)) {}

    Phrase parse(Phrase::Shape shape, QChar closer) {
        Phrase phrase{shape};
        for (; m_at < m_line.size(); ++m_at) {
            const QChar letter = m_line[m_at];
            // With a space on each side, < and > compare; otherwise they are brackets.
            const bool compares =
                m_at > 0 && (m_line.mid(m_at - 1, 3) == " < " || m_line.mid(m_at - 1, 3) == " > ");
            if (letter == closer && !compares)
                return asMenuIfMarked(phrase);
            const qsizetype bracket =
                shape == Shape::Square || compares ? -1 : QString("([<").indexOf(letter);
            if (bracket < 0) {
                phrase.words += letter;
                continue;
            }
            ++m_at;
            phrase.arguments.push_back(parse(static_cast<Shape>(bracket + 1), QString(")]>").at(bracket)));
            phrase.words += phrase.arguments.back().shape == Shape::FixedMenu ? '@' : '_';
        }
        if (shape != Shape::Line)
            rejectScript("a bracket is not closed", m_line);
        return phrase;
    }

private:
    static Phrase asMenuIfMarked(const Phrase& phrase) {
        if (!phrase.words.endsWith(" v"))
            return phrase;
        return {phrase.shape == Shape::Square ? Shape::FixedMenu : Shape::RoundMenu, phrase.words.chopped(2)};
    }

    QString m_line;
    qsizetype m_at = 0;
};

QHash<QString, BlockKind> blockKindsIn(const QString& resource) {
    QHash<QString, BlockKind> kinds;
    for (const QString& line : scriptResource(resource).split('\n')) {
        if (line.isEmpty() || line.startsWith(';'))
            continue;
        const Phrase phrase = parsePhrase(line.section(" :: ", 0, 0));
        kinds[phrase.words] = {line.section(" :: ", 1), phrase.arguments};
    }
    return kinds;
}

} // namespace

void rejectScript(const QString& fault, const QString& text) {
    throw std::logic_error(QString("Scratch script: %1: %2").arg(fault, text).toStdString());
}

const QHash<QString, BlockKind>& blockKinds() {
    static const QHash<QString, BlockKind> kinds = blockKindsIn("blocks");
    return kinds;
}

const QHash<QString, BlockKind>& compiledBlockKinds() {
    static const QHash<QString, BlockKind> kinds = [] {
        QHash<QString, BlockKind> all = blockKinds();
        all.insert(blockKindsIn("undrawn-blocks"));
        return all;
    }();
    return kinds;
}

bool opensBranch(const QString& line) {
    return line == "forever" || line.startsWith("repeat ") || line.startsWith("if ");
}

bool isTypedIn(const Phrase& argument) {
    bool isNumber = false;
    argument.words.toDouble(&isNumber);
    return isNumber || argument.shape == Shape::Square || argument.shape == Shape::RoundMenu;
}

bool endsScript(const Phrase& line) {
    return line.words == "forever" ||
           (line.words == "stop @" && !line.arguments[0].words.startsWith("other"));
}

Phrase parsePhrase(const QString& line) {
    return PhraseParser(line).parse(Phrase::Shape::Line, {});
}

SpriteSource parseSprite(const QString& text) {
    SpriteSource sprite;
    Script script;
    for (const QString& untrimmed : (text + '\n').split('\n')) {
        const QString line = untrimmed.trimmed();
        if (line.startsWith("variables: ")) {
            sprite.variables << line.section(": ", 1).split(", ");
        } else if (line.startsWith("lists: ")) {
            sprite.lists << line.section(": ", 1).split(", ");
        } else if (line.startsWith("// ")) {
            script.comment += (script.comment.isEmpty() ? "" : "\n") + line.mid(3);
        } else if (line == "---") {
            ++script.column;
        } else if (!line.isEmpty()) {
            script.lines << line;
        } else if (!script.lines.isEmpty()) {
            sprite.scripts << script;
            script = {.column = script.column};
        }
    }
    return sprite;
}

QString scriptResource(const QString& name) {
    return translatedResource(":/scratch/" + name + ".txt");
}

} // namespace garden::scratch
