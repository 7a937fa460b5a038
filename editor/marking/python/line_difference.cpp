// Finds the lines in which a pupil's Python differs from the cards, whatever they have renamed.
#include "editor/marking/explanation.h"

#include "editor/kit/kit_levels.h"
#include "editor/marking/python/program_lines.h"
#include "editor/marking/python/python_runner.h"

#include <QRegularExpression>

#include <bit>

namespace garden::marking {
namespace {

using scratch::ShownLine;

/// The card's function that says most about each check. With no name, it is the main loop.
constexpr std::array<const char*, allChecks.size()> mainFunctions{
    "step", "steer",      "step", "step",  "build_walls", "new_apple", "draw_changes", "", "work_out_the_gap",
    "wrap", "next_level", "jump", "pause", "click",       "step"};

/// Lines of each side that lie between two that they have in common.
struct Hunk {
    int theirFirst = 0;
    int theirEnd = 0;
    int cardFirst = 0;
    int cardEnd = 0;
};

/// For each of their lines its partner or -1, in the longest run that both have.
std::vector<int> partnersIn(const QStringList& theirs, const QStringList& cards) {
    const qsizetype width = cards.size() + 1;
    std::vector<std::uint16_t> runs((theirs.size() + 1) * width);
    for (qsizetype own = theirs.size() - 1; own >= 0; --own) {
        for (qsizetype other = cards.size() - 1; other >= 0; --other)
            runs[own * width + other] =
                theirs[own] == cards[other]
                    ? runs[(own + 1) * width + other + 1] + 1
                    : std::max(runs[(own + 1) * width + other], runs[own * width + other + 1]);
    }
    std::vector<int> partners(theirs.size(), -1);
    for (int own = 0, other = 0; own < theirs.size() && other < cards.size();) {
        if (theirs[own] == cards[other])
            partners[own++] = other++;
        else
            ++(runs[own * width + other] == runs[(own + 1) * width + other] ? own : other);
    }
    return partners;
}

QStringList shapesOf(const QList<ProgramLine>& lines,
                     const std::function<QString(const QString&)>& named = {}) {
    QStringList shapes;
    for (const ProgramLine& line : lines)
        shapes << line.shape(named);
    return shapes;
}

class LineComparison {
public:
    /// With the step from `least` on that is most like their program.
    LineComparison(const PythonGame& game, Check check, const Stop* stop, int least)
        : m_check(check), m_stop(stop), m_theirs(programLines(QString::fromUtf8(game.program))) {
        const QList<ProgramLine> all = cardLines(game.code);
        const QStringList shapes = shapesOf(m_theirs);
        qsizetype best = std::numeric_limits<qsizetype>::min();
        for (int step = least; step < stepCount; ++step) {
            QList<ProgramLine> lines = all;
            lines.removeIf([step](const ProgramLine& line) { return (line.steps >> step & 1U) == 0; });
            const std::vector<int> partners = partnersIn(shapes, shapesOf(lines));
            const qsizetype shared = std::ssize(partners) - std::ranges::count(partners, -1);
            if (2 * shared - lines.size() > best) {
                best = 2 * shared - lines.size();
                m_cards = lines;
                m_partners = partners;
                m_step = step;
            }
        }
        learnNames();
        m_partners = partnersIn(shapesOf(m_theirs, asOnCards()), shapesOf(m_cards, std::identity()));
        for (const ProgramLine& line : all) {
            m_cardWords += QSet(line.words.begin(), line.words.end());
            if (const int last = std::bit_width(line.steps) - 1; last < m_step)
                m_dropped.insert(line.function + line.shape(std::identity()), last + 1);
        }
        // A word of the card's with its letters mixed up or dropped is what the class is meant to spot.
        if (stop != nullptr && stop->cause == Stop::Cause::Misspelt && m_cardWords.contains(stop->meant) &&
            std::ranges::all_of(stop->name, [&](QChar letter) { return stop->meant.contains(letter); }))
            m_cardWords << stop->name;
    }

    Explanation explanation(bool hidesWords) const {
        Explanation found{.card = stepOf(m_check), .isPython = true};
        const std::optional<Hunk> hunk = tellingHunk();
        QSet<int> marked;
        if (m_stop != nullptr && lineAt(m_stop->line) >= 0) {
            marked = {lineAt(m_stop->line), lineAt(m_stop->causeLine)};
            found.card =
                isKitGame() ? cardOfLine(lineAt(m_stop->causeLine)).value_or(found.card) : found.card;
        }
        std::optional<int> gap;
        if (hunk) {
            const std::set<int> steps = stepsOf(*hunk);
            if (isKitGame() && !steps.empty() && (m_stop != nullptr || !steps.contains(found.card)))
                found.card = *steps.rbegin();
            QSet<int> missing;
            for (int line = hunk->cardFirst; line < hunk->cardEnd; ++line)
                missing << line;
            for (int line = hunk->theirFirst; line < hunk->theirEnd; ++line)
                marked << line;
            if (hunk->theirFirst == hunk->theirEnd)
                gap = hunk->theirFirst;
            found.cards = excerptOf(m_cards, missing,
                                    missing.isEmpty() ? std::optional(hunk->cardFirst) : std::nullopt);
            found.cards.removeAll(ShownLine{scratch::missingLine});
        }
        QList<ProgramLine> theirs = m_theirs;
        for (ProgramLine& line : theirs) {
            if (hidesWords)
                line.hideWords([this](const QString& word) {
                    return m_cardWords.contains(word) ? word : m_names.value(word, scratch::skippedLines);
                });
        }
        found.theirs = excerptOf(theirs, marked, gap);
        return found;
    }

private:
    std::function<QString(const QString&)> asOnCards() const {
        return [this](const QString& name) { return m_names.value(name, name); };
    }

    /// The last of their lines that begins no later, or -1.
    int lineAt(int number) const {
        return static_cast<int>(std::ranges::upper_bound(m_theirs, number, {}, &ProgramLine::number) -
                                m_theirs.begin()) -
               1;
    }

    std::optional<int> cardOfLine(int line) const {
        static const QRegularExpression level(R"("[.#:O]{9,}")");
        if (line >= 0 && m_partners[line] >= 0)
            return std::countr_zero(m_cards[m_partners[line]].steps);
        // The teacher's levels are on the card that brings them in.
        if (line >= 0 && m_theirs[line].text.contains(level))
            return m_step < kit::Levels       ? kit::Walls
                   : m_step == kit::TwoSnakes ? kit::TwoSnakes
                                              : kit::Levels;
        return std::nullopt;
    }

    /// Each of their names stands for the card's that is in its place most often.
    void learnNames() {
        NameVotes votes;
        for (qsizetype own = 0; own < m_theirs.size(); ++own) {
            const QStringList names = m_theirs[own].names();
            const QStringList cards = m_partners[own] < 0 ? QStringList() : m_cards[m_partners[own]].names();
            for (qsizetype place = 0; place < std::min(names.size(), cards.size()); ++place)
                votes[{names[place], cards[place]}] += names[place] == cards[place] ? 3 : 2;
        }
        m_names = likeliestNames(votes);
    }

    std::vector<Hunk> hunks() const {
        std::vector<Hunk> all;
        Hunk next;
        for (int own = 0; own <= m_theirs.size(); ++own) {
            const int partner = own < m_theirs.size() ? m_partners[own] : static_cast<int>(m_cards.size());
            if (partner < 0)
                continue;
            if (own > next.theirFirst || partner > next.cardFirst)
                all.push_back({next.theirFirst, own, next.cardFirst, partner});
            next = {own + 1, 0, partner + 1, 0};
        }
        return all;
    }

    bool isKitGame() const {
        constexpr qsizetype mostMissing = 14;
        return m_cards.size() - (std::ssize(m_partners) - std::ranges::count(m_partners, -1)) <= mostMissing;
    }

    /// The steps that brought in the lines that are missing, or took out those that are extra.
    std::set<int> stepsOf(const Hunk& hunk) const {
        std::set<int> steps;
        for (int line = hunk.cardFirst; line < hunk.cardEnd; ++line) {
            if (!m_cards[line].isOptional)
                steps.insert(std::countr_zero(m_cards[line].steps));
        }
        for (int line = hunk.theirFirst; line < hunk.theirEnd && steps.empty(); ++line) {
            const ProgramLine& own = m_theirs[line];
            if (const auto dropped = m_dropped.find(asOnCards()(own.function) + own.shape(asOnCards()));
                dropped != m_dropped.end())
                steps.insert(*dropped);
        }
        return steps;
    }

    /// What a pupil has only added is their own idea, and no difference.
    std::optional<Hunk> tellingHunk() const {
        constexpr int mostLines = 8;
        const auto isAtError = [&](const Hunk& hunk) {
            const int line = m_stop != nullptr ? lineAt(m_stop->causeLine) : -1;
            return line >= hunk.theirFirst && line < hunk.theirEnd;
        };
        const auto isMain = [&](const Hunk& hunk) {
            return hunk.cardFirst < m_cards.size() &&
                   m_cards[hunk.cardFirst].function == mainFunctions[static_cast<std::size_t>(m_check)];
        };
        std::vector<Hunk> all = hunks();
        const bool isErrorInOwnLine = std::ranges::any_of(all, isAtError);
        std::erase_if(all, [&](const Hunk& hunk) {
            return stepsOf(hunk).empty() || hunk.theirEnd - hunk.theirFirst > mostLines ||
                   hunk.cardEnd - hunk.cardFirst > mostLines || !isKitGame() ||
                   (isErrorInOwnLine && !isAtError(hunk));
        });
        if (all.empty())
            return std::nullopt;
        return std::ranges::max(all, {}, [&](const Hunk& hunk) {
            return std::tuple(isAtError(hunk), stepsOf(hunk).contains(stepOf(m_check)), isMain(hunk),
                              hunk.cardFirst - hunk.cardEnd);
        });
    }

    Check m_check;
    const Stop* m_stop;
    QList<ProgramLine> m_theirs;
    /// Of the step that is most like theirs.
    QList<ProgramLine> m_cards;
    int m_step = 0;
    std::vector<int> m_partners;
    /// From theirs to the cards'.
    QHash<QString, QString> m_names;
    QSet<QString> m_cardWords;
    /// The function and shape of each line that a step has taken out, with that step.
    QHash<QString, int> m_dropped;
};

} // namespace

Explanation PythonRunner::explain(Check check, bool hidesWords) const {
    if (m_stop && m_stop->cause == Stop::Cause::Encoding)
        return {.isPython = true};
    if (m_stop && m_stop->kind != Stop::Kind::Error)
        return {.isPython = true, .theirs = excerptOfLine(QString::fromUtf8(m_game->program), m_stop->line)};
    const Explanation found = LineComparison(*m_game, check, stop(), 0).explanation(hidesWords);
    // A step that is only begun looks more like the one before it.
    return found.theirs.isEmpty()
               ? LineComparison(*m_game, check, stop(), stepOf(check)).explanation(hidesWords)
               : found;
}

} // namespace garden::marking
