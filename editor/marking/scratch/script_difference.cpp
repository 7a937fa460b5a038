// Finds the script in which a pupil's game differs from the cards, whatever they have renamed.
#include "editor/marking/explanation.h"

#include "editor/base/language.h"
#include "editor/kit/step_change.h"
#include "editor/marking/scratch/scratch_runner.h"
#include "editor/marking/scratch/script_lines.h"

#include <QRegularExpression>
#include <QSet>

#include <bit>
#include <mutex>

namespace garden::marking {
namespace {

using scratch::ShownLine;
using Alike = std::function<bool(const ScriptLine& theirs, const ScriptLine& cards)>;

/// The card's script that says most about each check.
constexpr std::array<const char*, allChecks.size()> mainScripts{
    "define step",        "define steer",          "define step",         "define look for the snake",
    "define build walls", "define new apple",      "define draw changes", "when flag",
    "define work out",    "define wrap",           "define next level",   "define jump",
    "when [p v]",         "when I receive [click", "define judge"};

bool haveOneShape(const ScriptLine& theirs, const ScriptLine& cards) {
    return cards.source.hasValues ? theirs.phrase.words == cards.phrase.words : theirs.shape == cards.shape;
}

/// One script of each, with the longest run of lines that they have in common.
struct Pairing {
    const LinedScript* theirs;
    const LinedScript* cards;
    /// For each line, its partner or -1.
    std::vector<int> partnersOfTheirs;
    std::vector<int> partnersOfCards;

    Pairing(const LinedScript& pupils, const LinedScript& card, const Alike& areAlike)
        : theirs(&pupils), cards(&card), partnersOfTheirs(pupils.lines.size(), -1),
          partnersOfCards(card.lines.size(), -1) {
        const int rows = static_cast<int>(pupils.lines.size());
        const int width = static_cast<int>(card.lines.size()) + 1;
        std::vector<int> runs((rows + 1) * static_cast<std::size_t>(width));
        const auto worth = [&](int own, int other) {
            return !areAlike(pupils.lines[own], card.lines[other]) ? 0
                   : card.lines[other].isOptional()                ? 1
                                                                   : 2;
        };
        for (int own = rows - 1; own >= 0; --own) {
            for (int other = width - 2; other >= 0; --other) {
                runs[own * width + other] =
                    std::max({runs[(own + 1) * width + other], runs[own * width + other + 1],
                              runs[(own + 1) * width + other + 1] + worth(own, other)});
            }
        }
        for (int own = 0, other = 0; own < rows && other + 1 < width;) {
            if (const int both = worth(own, other);
                both > 0 && runs[own * width + other] == runs[(own + 1) * width + other + 1] + both) {
                partnersOfTheirs[own] = other;
                partnersOfCards[other++] = own++;
            } else {
                ++(runs[own * width + other] == runs[(own + 1) * width + other] ? own : other);
            }
        }
    }

    /// A line that has slipped into or out of an "if" differs too.
    void partMovedLines() {
        for (int own = 0; own < std::ssize(partnersOfTheirs); ++own) {
            const int other = partnersOfTheirs[own];
            if (other < 0)
                continue;
            const int parent = theirs->lines[own].parent;
            const int cardsParent = cards->lines[other].parent;
            const bool areBothKnown = (parent < 0 || partnersOfTheirs[parent] >= 0) &&
                                      (cardsParent < 0 || partnersOfCards[cardsParent] >= 0);
            if (areBothKnown && (parent < 0 ? -1 : partnersOfTheirs[parent]) != cardsParent)
                partnersOfTheirs[own] = partnersOfCards[other] = -1;
        }
    }

    bool isExtra(int own) const { return partnersOfTheirs[own] < 0 && !theirs->lines[own].isDecoration; }
    bool isMissing(int other) const {
        return partnersOfCards[other] < 0 && !cards->lines[other].isOptional();
    }

    int differenceCount() const {
        int count = theirs->isSlow ? 1 : 0;
        for (int own = 0; own < std::ssize(partnersOfTheirs); ++own)
            count += isExtra(own) ? 1 : 0;
        for (int other = 0; other < std::ssize(partnersOfCards); ++other)
            count += isMissing(other) ? 1 : 0;
        return count;
    }

    /// From 0 to 1.
    double likeness() const {
        const auto shared =
            2.0 *
            static_cast<double>(std::ranges::count_if(partnersOfCards, [](int own) { return own >= 0; }));
        return shared / std::max(1.0, shared + differenceCount());
    }
};

int firstStepOf(const ScriptLine& line) {
    return std::countr_zero(line.source.steps);
}

using KitSteps = std::array<QList<LinedScript>, stepCount>;

/// What the sprites say is in the current language.
const KitSteps& kitSteps() {
    static std::mutex mutex;
    static std::map<Language, KitSteps> byLanguage;
    const std::lock_guard lock(mutex);
    const auto [steps, isNew] = byLanguage.try_emplace(currentLanguage());
    const QList<kit::CardLine> lines = isNew ? kit::cardLinesOf(KitCode::Scratch) : QList<kit::CardLine>();
    for (int step = 0; isNew && step < stepCount; ++step)
        steps->second[step] = scriptsOfStep(lines, step);
    return steps->second;
}

/// The step, from `least` on, whose scripts have most lines in common with these.
int nearestStep(const QList<LinedScript>& theirs, const KitSteps& steps, int least) {
    QHash<QString, int> shapes;
    for (const LinedScript& script : theirs) {
        for (const ScriptLine& line : script.lines)
            ++shapes[line.shape];
    }
    std::array<int, stepCount> scores{};
    for (int step = least; step < stepCount; ++step) {
        QHash<QString, int> left = shapes;
        for (const LinedScript& script : steps[step]) {
            for (const ScriptLine& line : script.lines)
                scores[step] += line.isOptional() || line.source.hasValues ? 0
                                : left[line.shape]-- > 0                   ? 1
                                                                           : -1;
        }
    }
    return static_cast<int>(std::max_element(scores.begin() + least, scores.end()) - scores.begin());
}

class Comparison {
public:
    Comparison(const CodeIndex& code, Check check) : m_check(check), m_theirs(pupilsScripts(code)) {
        m_step = nearestStep(m_theirs, m_steps, stepOf(check));
        pairScripts(haveOneShape);
        learnNames();
        pairScripts([this](const ScriptLine& own, const ScriptLine& cards) {
            return haveOneShape(own, cards) &&
                   (cards.source.hasValues
                        ? m_names.value(own.names.value(0)) == cards.names.value(0)
                        : std::ranges::equal(own.names, cards.names, {},
                                             [this](const QString& name) { return m_names.value(name); }));
        });
        for (Pairing& pairing : m_pairings)
            pairing.partMovedLines();
    }

    int step() const { return m_step; }
    QString cardsNameFor(const QString& name) const { return m_names.value(name).mid(2); }

    Explanation explanation(bool hidesWords) const {
        constexpr int mostDifferencesOfAKitGame = 14;
        constexpr double leastLikeness = 0.6;
        int total = 0;
        for (const Pairing& pairing : m_pairings)
            total += pairing.differenceCount();
        const Pairing* best = nullptr;
        const auto rankOf = [this](const Pairing& one) {
            return std::tuple(stepsOf(one).contains(stepOf(m_check)), isMain(*one.cards),
                              !one.theirs->lines.isEmpty(), -one.differenceCount());
        };
        const bool isKitGame = total <= mostDifferencesOfAKitGame;
        for (const Pairing& pairing : m_pairings) {
            const bool isTelling =
                isKitGame ||
                (pairing.likeness() >= leastLikeness &&
                 (isMain(*pairing.cards) || (total <= 4 * mostDifferencesOfAKitGame &&
                                             m_check != Check::Moves && std::get<0>(rankOf(pairing)))));
            if (pairing.differenceCount() > 0 && isTelling &&
                (best == nullptr || rankOf(pairing) > rankOf(*best)))
                best = &pairing;
        }
        Explanation found{stepOf(m_check)};
        if (best == nullptr)
            return found;
        if (const std::set<int> steps = stepsOf(*best);
            isKitGame && !steps.empty() && !steps.contains(found.card))
            found.card = *steps.rbegin();
        found.theirs = shownLines(*best, true, hidesWords);
        found.cards = shownLines(*best, false, false);
        if (best->theirs->isSlow) {
            const QString name = best->theirs->lines.first().names.value(0);
            found.slowBlock = (hidesWords ? best->cards->lines.first().names.value(0) : name)
                                  .mid(2)
                                  .remove('_')
                                  .simplified();
        }
        return found;
    }

private:
    bool isMain(const LinedScript& cards) const {
        return cards.lines.first().source.text.startsWith(mainScripts[static_cast<std::size_t>(m_check)]);
    }

    /// The likest two go together first. A card's script that is left over is paired with nothing.
    void pairScripts(const Alike& areAlike) {
        static const LinedScript nothing;
        std::vector<std::pair<double, Pairing>> all;
        for (const LinedScript& cards : m_steps[m_step]) {
            for (const LinedScript& own : m_theirs) {
                const Pairing pairing(own, cards, areAlike);
                if (const double likeness = pairing.likeness() + (pairing.partnersOfCards[0] == 0 ? 0.1 : 0);
                    likeness >= 0.35)
                    all.emplace_back(likeness, pairing);
            }
        }
        std::ranges::stable_sort(all, std::greater(), &std::pair<double, Pairing>::first);
        m_pairings.clear();
        std::set<const LinedScript*> taken;
        for (const auto& [likeness, pairing] : all) {
            if (!taken.contains(pairing.theirs) && taken.insert(pairing.cards).second) {
                taken.insert(pairing.theirs);
                m_pairings.push_back(pairing);
            }
        }
        for (const LinedScript& cards : m_steps[m_step]) {
            if (!taken.contains(&cards))
                m_pairings.emplace_back(nothing, cards, areAlike);
        }
    }

    /// Each of their names stands for the card's that is in its place most often.
    void learnNames() {
        NameVotes votes;
        for (const Pairing& pairing : m_pairings) {
            for (int own = 0; own < std::ssize(pairing.partnersOfTheirs); ++own) {
                const int other = pairing.partnersOfTheirs[own];
                const QStringList& names = pairing.theirs->lines[own].names;
                for (qsizetype place = 0;
                     other >= 0 && place < std::min(names.size(), pairing.cards->lines[other].names.size());
                     ++place) {
                    const QString& cards = pairing.cards->lines[other].names[place];
                    votes[{names[place], cards}] += (names[place] == cards ? 3 : 2) + (own == 0 ? 3 : 0);
                }
            }
        }
        m_names = likeliestNames(votes);
    }

    /// The steps that brought in the lines that are missing, or took out those that are extra.
    std::set<int> stepsOf(const Pairing& pairing) const {
        std::set<int> steps;
        for (int other = 0; other < std::ssize(pairing.partnersOfCards); ++other) {
            if (pairing.isMissing(other) || (other == 0 && pairing.theirs->isSlow))
                steps.insert(firstStepOf(pairing.cards->lines[other]));
        }
        for (int own = 0; own < std::ssize(pairing.partnersOfTheirs) && steps.empty(); ++own) {
            for (int step = 0; pairing.isExtra(own) && step < m_step; ++step) {
                for (const LinedScript& script : m_steps[step]) {
                    for (const ScriptLine& line : script.lines) {
                        if (line.shape == pairing.theirs->lines[own].shape &&
                            (line.source.steps >> step & 3U) == 1)
                            steps.insert(step + 1);
                    }
                }
            }
        }
        return steps;
    }

    /// Without their words, a name is the card's, and only numbers, tiles and keys stay as they were typed.
    QString worded(const Pairing& pairing, const QString& name, bool hidesWords) const {
        QString words = name.section(' ', 1);
        // A long name would make all the blocks small.
        if ((name[0] == 'v' || name[0] == 'l') && words.size() > 16)
            words = words.first(8) + scratch::skippedLines + words.last(7);
        if (!hidesWords)
            return words;
        if (name[0] == 'a') {
            const std::vector<scratch::Phrase>& inputs = pairing.cards->lines.first().phrase.arguments;
            const int place = name.section(' ', 0, 0).mid(1).toInt();
            return place < std::ssize(inputs) ? inputs[place].words : QString::number(place + 1);
        }
        static const QRegularExpression harmless(R"(^([-0-9.#:O]*|.)$)");
        if (name[0] == 't')
            return words.contains(harmless) ? words : scratch::skippedLines;
        if (name[0] == 'k')
            return words;
        const QString cards = cardsNameFor(name);
        return !cards.isEmpty()
                   ? cards
                   : scratch::skippedLines + QString(" _").repeated(name[0] == 'p' ? words.count('_') : 0);
    }

    QList<ShownLine> shownLines(const Pairing& pairing, bool isTheirs, bool hidesWords) const {
        using Look = ShownLine::Look;
        const LinedScript& script = isTheirs ? *pairing.theirs : *pairing.cards;
        const std::vector<int>& partners = isTheirs ? pairing.partnersOfTheirs : pairing.partnersOfCards;
        const auto differs = [&](bool ofTheirs, int line) {
            return ofTheirs ? pairing.isExtra(line) : pairing.isMissing(line);
        };
        const int otherCount = static_cast<int>((isTheirs ? pairing.cards : pairing.theirs)->lines.size());
        QList<ShownLine> lines;
        std::vector<int> open;
        const auto add = [&](const QString& text, Look look) {
            lines << ShownLine{QString(4 * std::ssize(open), ' ') + text, look};
        };
        const auto closeUpTo = [&](int parent, bool isElse) {
            while (!open.empty() && open.back() != parent) {
                open.pop_back();
                if (!isElse || (!open.empty() && open.back() != parent))
                    add("end", Look::Kept);
            }
        };
        std::vector<bool> isDropped(script.lines.size());
        for (int index = 0; index < script.lines.size(); ++index) {
            const ScriptLine& line = script.lines[index];
            isDropped[index] = (line.parent >= 0 && isDropped[line.parent]) ||
                               (line.source.isOptional && partners[index] < 0);
            if (isDropped[index])
                continue;
            const bool isElse = line.phrase.words == "else";
            // The card's numbers are the usual ones, and the class's kit may have had others.
            const bool borrows = !isTheirs && line.source.hasValues && partners[index] >= 0;
            const QString text =
                borrows ? textOf(*pairing.theirs, pairing.theirs->lines[partners[index]],
                                 [&](const QString& name) { return worded(pairing, name, true); })
                        : textOf(script, line,
                                 [&](const QString& name) { return worded(pairing, name, hidesWords); });
            closeUpTo(line.parent, isElse);
            add(text, differs(isTheirs, index) || (index == 0 && pairing.theirs->isSlow) ? Look::Added
                                                                                         : Look::Kept);
            if (isElse || scratch::opensBranch(text))
                open.push_back(index);
            // Where only the other side has lines next, this side shows their place.
            const int after = partners[index] + 1;
            if (after > 0 && after < otherCount && differs(!isTheirs, after) &&
                (index + 1 == script.lines.size() || !differs(isTheirs, index + 1))) {
                const int parent = (isTheirs ? pairing.cards : pairing.theirs)->lines[after].parent;
                const int own =
                    parent < 0 ? -1 : (isTheirs ? pairing.partnersOfCards : pairing.partnersOfTheirs)[parent];
                const int nextParent = index + 1 < script.lines.size() ? script.lines[index + 1].parent : -1;
                if (own >= nextParent && (own < 0 || std::ranges::count(open, own) > 0) &&
                    (index + 1 == script.lines.size() || script.lines[index + 1].phrase.words != "else"))
                    closeUpTo(own, false);
                add(scratch::missingLine, Look::Added);
            }
        }
        closeUpTo(-1, false);
        if (lines.isEmpty())
            return {{scratch::missingLine}};
        lines = kit::withoutDistantLines(lines, true);
        lines.removeIf(
            [&](const ShownLine& line) { return !isTheirs && line.text.trimmed() == scratch::missingLine; });
        return lines;
    }

    Check m_check;
    QList<LinedScript> m_theirs;
    const KitSteps& m_steps = kitSteps();
    int m_step = 0;
    std::vector<Pairing> m_pairings;
    /// From theirs to the cards', as in ScriptLine::names.
    QHash<QString, QString> m_names;
};

} // namespace

Explanation ScratchRunner::explain(Check check, bool hidesWords) const {
    const CodeIndex& code = m_game->code;
    const auto isLooseLoop = [&](const Block& block) {
        return block.op == Op::Forever && code[block.hat].family != interpreter::Family::Hat &&
               code[block.hat].op != Op::Unknown;
    };
    if (check == Check::Moves && code.hasLive(isLooseLoop))
        return {.lacksFlag = true};
    const Comparison comparison(code, check);
    for (int list = 0; list < std::ssize(code.project().lists) && check == Check::Moves; ++list) {
        const QString name = QString::fromStdU16String(code.project().lists[list].name);
        const QString cards = comparison.cardsNameFor("l " + name.simplified());
        const bool isImported =
            cards == "levels" || cards == "starts" ||
            (cards == "level" && (comparison.step() < kit::Levels || comparison.step() == kit::TwoSnakes));
        if (isImported && m_machine.list(list).empty())
            return {.card = cards != "level"                      ? kit::Levels
                            : comparison.step() == kit::TwoSnakes ? kit::TwoSnakes
                                                                  : kit::Walls,
                    .emptyList = hidesWords ? cards : name};
    }
    return comparison.explanation(hidesWords);
}

} // namespace garden::marking
