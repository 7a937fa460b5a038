#include "editor/marking/scratch/script_lines.h"

#include <QRegularExpression>

namespace garden::marking {
namespace {

using interpreter::none;
using scratch::Phrase;
using scratch::Shape;

/// It has no width. After a name, it keeps that from being taken for a block, a number or an input.
constexpr QChar nameEnd(0x200B);
const QString defineWords = QStringLiteral("define ");

/// Brackets would be read as the notation's own.
QString asWords(const interpreter::Letters& letters) {
    constexpr std::size_t longest = 30;
    static const QRegularExpression brackets(R"([][()<>])");
    const QString words =
        QString::fromStdU16String(letters.substr(0, longest)).replace(brackets, " ").simplified();
    return words.endsWith(" v") ? words + nameEnd : words;
}

QString asName(const interpreter::Letters& letters) {
    return nameEnd + asWords(letters) + nameEnd;
}

class ScriptWriter {
public:
    explicit ScriptWriter(const CodeIndex& code) : m_code(code) {
        for (auto kind = scratch::blockKinds().begin(); kind != scratch::blockKinds().end(); ++kind)
            m_wordsByOpcode[kind->opcode] = kind.key();
        m_wordsByOpcode["control_if_else"] = m_wordsByOpcode["control_if"];
    }

    LinedScript write(int hat) {
        m_script = {};
        addStack(hat, -1);
        if (m_code[hat].op == Op::Define)
            m_script.isSlow = !m_code.project().procedures[m_code[hat].subject].isWarp;
        return m_script;
    }

private:
    void addStack(int first, int parent) {
        for (int index = first; index != none; index = m_code[index].next) {
            const Block& block = m_code[index];
            const Phrase phrase = phraseOf(block, Shape::Line);
            const int line = static_cast<int>(m_script.lines.size());
            m_script.lines << ScriptLine{
                .phrase = phrase, .parent = parent, .isDecoration = phrase.words == scratch::skippedLines};
            if (phrase.words == scratch::skippedLines)
                continue;
            addStack(block.branch, line);
            if (block.op == Op::IfElse) {
                m_script.lines << ScriptLine{.phrase = {Shape::Line, "else"}, .parent = parent};
                addStack(block.elseBranch, static_cast<int>(m_script.lines.size()) - 1);
            }
        }
    }

    Phrase phraseOf(const Block& block, Shape shape) const {
        const interpreter::Project& project = m_code.project();
        if (block.op == Op::Variable)
            return {Shape::Round, asName(project.variables[block.subject].name)};
        if (block.op == Op::Parameter)
            return {Shape::Round, parameterName(block.field)};
        if (block.op == Op::Call || block.op == Op::Define)
            return customPhrase(block);
        const QString words = m_wordsByOpcode.value(QString::fromStdString(block.opcode));
        Phrase phrase{shape, words.isEmpty() ? scratch::skippedLines : words};
        const interpreter::Opcode* opcode = interpreter::opcodeCalled(block.opcode);
        for (const Phrase& socket : scratch::blockKinds().value(words).sockets) {
            const auto input =
                std::ranges::find_if(opcode->inputs, [&](const char* name) { return socket.words == name; });
            if (input != opcode->inputs.end()) {
                phrase.arguments.push_back(
                    argumentOf(block.inputs[input - opcode->inputs.begin()], socket.shape));
                continue;
            }
            const bool isData = socket.words == "VARIABLE" || socket.words == "LIST";
            const interpreter::Letters& choice =
                !isData ? block.field
                        : (socket.words == "LIST" ? project.lists : project.variables)[block.subject].name;
            phrase.arguments.push_back({Shape::FixedMenu, asWords(choice)});
        }
        return phrase;
    }

    static QString parameterName(const interpreter::Letters& name) { return 'a' + asName(name); }

    Phrase argumentOf(const interpreter::Input& input, Shape socket) const {
        if (input.block != none) {
            const Op op = m_code[input.block].op;
            const bool isCondition = (op >= Op::Equals && op <= Op::Not) || op == Op::ListContains ||
                                     op == Op::Contains || op == Op::KeyDown || op == Op::MouseDown ||
                                     socket == Shape::Pointed;
            return phraseOf(m_code[input.block], isCondition ? Shape::Pointed : Shape::Round);
        }
        if (socket == Shape::Pointed)
            return {Shape::Pointed, " "};
        return {socket == Shape::RoundMenu ? socket : Shape::Square, asWords(input.value.text())};
    }

    Phrase customPhrase(const Block& block) const {
        static const QRegularExpression input("%[sbn]");
        const QStringList pieces = QString::fromStdU16String(block.field).split(input);
        Phrase phrase{Shape::Line, block.op == Op::Define ? defineWords : QString()};
        phrase.words += nameEnd;
        for (qsizetype place = 0; place < pieces.size(); ++place) {
            phrase.words +=
                asWords(QString(pieces[place]).replace('_', ' ').remove('@').remove('%').toStdU16String());
            if (place + 1 == pieces.size())
                break;
            phrase.words += " _ ";
            const std::vector<interpreter::Letters> noNames;
            const auto& parameters =
                block.op == Op::Define ? m_code.project().procedures[block.subject].parameters : noNames;
            phrase.arguments.push_back(
                place < std::ssize(block.inputs) ? argumentOf(block.inputs[place], Shape::Square)
                : place < std::ssize(parameters) ? Phrase{Shape::Round, parameterName(parameters[place])}
                                                 : Phrase{Shape::Square});
        }
        phrase.words = phrase.words.simplified();
        return phrase;
    }

    const CodeIndex& m_code;
    QHash<QString, QString> m_wordsByOpcode;
    LinedScript m_script;
};

QString plain(QString words) {
    return words.remove(nameEnd).simplified();
}

bool isSpeech(const Phrase& line) {
    return line.words.startsWith("say _");
}

/// Walks a line, and puts each name and typed text through a function.
class PhraseWalk {
public:
    /// Gets a letter for the kind, or "a" for an input of the custom block, and the words.
    using Visit = std::function<QString(char kind, const QString& words)>;

    PhraseWalk(const LinedScript& script, Visit visit) : m_visit(std::move(visit)) {
        if (const Phrase& hat = script.lines.first().phrase; hat.words.startsWith(defineWords)) {
            for (const Phrase& parameter : hat.arguments)
                m_parameters << parameter.words;
        }
    }

    qsizetype placeOf(const QString& parameter) const { return m_parameters.indexOf(parameter); }

    QString text(const Phrase& phrase, const QString& socket = {}) const {
        const auto within = [](const char* brackets, const QString& words) -> QString {
            return brackets[0] + words + (brackets + 1);
        };
        const auto kind = scratch::blockKinds().constFind(phrase.words);
        const bool isKnown = kind != scratch::blockKinds().constEnd();
        if (phrase.shape == Shape::FixedMenu || phrase.shape == Shape::RoundMenu) {
            const char of = socket == "VARIABLE"             ? 'v'
                            : socket == "LIST"               ? 'l'
                            : socket == "COSTUME"            ? 'c'
                            : socket.startsWith("BROADCAST") ? 'm'
                                                             : 'k';
            return within(phrase.shape == Shape::FixedMenu ? "[ v]" : "( v)", m_visit(of, phrase.words));
        }
        if (phrase.shape != Shape::Line && scratch::isTypedIn(phrase))
            return within("[]", m_visit('t', phrase.words));
        const bool isBlank =
            phrase.words == " " || phrase.words == scratch::skippedLines || phrase.words == "else";
        if (phrase.shape != Shape::Line && !isKnown && !isBlank)
            return within("()", m_visit(m_parameters.contains(phrase.words) ? 'a' : 'v', phrase.words));
        const bool isDefinition = phrase.words.startsWith(defineWords);
        const QString words =
            isKnown || isBlank
                ? phrase.words
                : m_visit('p', isDefinition ? phrase.words.mid(defineWords.size()) : phrase.words);
        QString filled = isDefinition ? defineWords : QString();
        std::size_t next = 0;
        for (const QChar letter : words) {
            const bool isInput = (letter == '_' || letter == '@') && next < phrase.arguments.size();
            filled += isInput ? text(phrase.arguments[next], isKnown ? kind->sockets[next].words : QString())
                              : QString(letter);
            next += isInput ? 1 : 0;
        }
        return phrase.shape == Shape::Line ? filled
                                           : within(phrase.shape == Shape::Pointed ? "<>" : "()", filled);
    }

private:
    Visit m_visit;
    QStringList m_parameters;
};

void findShapes(LinedScript& script) {
    for (ScriptLine& line : script.lines) {
        const PhraseWalk walk(script, [&](char kind, const QString& words) -> QString {
            bool isNumber = false;
            const double number = words.toDouble(&isNumber);
            if (kind == 'a')
                return QString::number(PhraseWalk(script, nullptr).placeOf(words));
            if (kind == 't')
                return isNumber ? QString::number(number) : words.size() > 1 ? "words" : words.toLower();
            if (kind == 'k')
                return words;
            line.names << kind + (' ' + plain(words));
            return kind + QString(kind == 'p' ? words.count('_') : 0, '_');
        });
        line.shape = walk.text(line.phrase);
        line.isDecoration = line.isDecoration || isSpeech(line.phrase);
    }
}

} // namespace

QList<LinedScript> pupilsScripts(const CodeIndex& code) {
    constexpr qsizetype mostScripts = 80;
    constexpr qsizetype mostLines = 150;
    ScriptWriter writer(code);
    QList<LinedScript> scripts;
    for (const interpreter::Sprite& sprite : code.project().sprites) {
        for (const int hat : sprite.hats) {
            if (LinedScript script = scripts.size() < mostScripts ? writer.write(hat) : LinedScript();
                !script.lines.isEmpty() && script.lines.size() <= mostLines) {
                findShapes(script);
                scripts << script;
            }
        }
    }
    return scripts;
}

QList<LinedScript> scriptsOfStep(const QList<kit::CardLine>& lines, int step) {
    QList<LinedScript> scripts{{}};
    std::vector<int> open;
    for (const kit::CardLine& line : lines) {
        const QString text = line.text.trimmed();
        if ((line.steps >> step & 1U) == 0 || text.startsWith("//") || !kit::declarationKey(text).isEmpty())
            continue;
        QList<ScriptLine>& own = scripts.last().lines;
        if (text == "end" || text == "else")
            open.pop_back();
        if (text.isEmpty() || text == "---")
            scripts.emplaceBack();
        else if (text != "end")
            own << ScriptLine{.phrase = scratch::parsePhrase(text),
                              .parent = open.empty() ? -1 : open.back(),
                              .source = line};
        if (text == "else" || scratch::opensBranch(text))
            open.push_back(static_cast<int>(own.size()) - 1);
    }
    scripts.removeIf([](const LinedScript& script) { return script.lines.isEmpty(); });
    std::ranges::for_each(scripts, findShapes);
    return scripts;
}

QString textOf(const LinedScript& script, const ScriptLine& line, const Rewording& reword) {
    return PhraseWalk(script,
                      [&](char kind, const QString& words) -> QString {
                          if (kind == 'k')
                              return reword("k " + words);
                          if (kind == 'a') {
                              const QString name = words.contains(nameEnd) ? plain(words.mid(1)) : words;
                              return reword(QString("a%1 ").arg(PhraseWalk(script, nullptr).placeOf(words)) +
                                            name) +
                                     nameEnd + nameEnd;
                          }
                          const QString shown = reword(kind + (' ' + plain(words)));
                          return kind == 't' && !shown.endsWith(" v")
                                     ? shown
                                     : nameEnd + shown + (kind == 'p' ? QString() : QString(nameEnd));
                      })
        .text(line.phrase);
}

} // namespace garden::marking
