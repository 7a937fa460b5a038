#include "editor/importing/program/variables.h"

#include "editor/base/text.h"
#include "editor/importing/program/wrapping.h"

#include <QRegularExpression>

namespace garden::program {
namespace {

/// Of an assignment to an index. A name may stand for a piece or for a wall, and only a loop that runs before
/// the game shows that it is part of the level.
Variables::Change changeBy(const Value& assignment, bool isBeforeGame) {
    const auto isComputedIndex = [](const Value& term) {
        return term.opensWith(u'[') && (term.parts.size() != 1 || term.parts[0].kind != Value::Kind::Number);
    };
    const Value& value = assignment.right();
    const QStringView letters = value.kind == Value::Kind::Text ? value.text : value.spelling;
    if (value.kind == Value::Kind::Word)
        return isBeforeGame ? Variables::Change::OfRows : Variables::Change::OfPieces;
    if (letters.size() == 1 && QStringView(u"#1XW").contains(letters))
        return Variables::Change::OfWalls;
    // `level[y] = list(level[y])` only stores a row in another way.
    const bool isPiece = letters.size() == 1 ? !QStringView(u".:O0 ").contains(letters)
                                             : value.kind == Value::Kind::Computed && !changesRows(value) &&
                                                   std::ranges::any_of(assignment.left(), isComputedIndex);
    return isPiece ? Variables::Change::OfPieces : Variables::Change::OfRows;
}

/// Those on its first line, with their owners: `self.level`.
QStringList wordsAtStartOf(const Value& value) {
    static const QRegularExpression between(R"(\.forEach|[^\w.]+)");
    return value.spelling.left(200).toString().section('\n', 0, 0).split(between, Qt::SkipEmptyParts);
}

} // namespace

std::optional<QString> Variables::levelAmong(const QStringList& words) const {
    for (const QString& word : words) {
        if (const QString variable = m_parts.value(word, word);
            m_variables.value(variable).candidate != nullptr)
            return variable;
    }
    return std::nullopt;
}

void Variables::enterLoop(const Value& loop) {
    const QStringList words = wordsAtStartOf(loop);
    const std::optional<QString> level = levelAmong(words);
    for (const QString& word : level ? words : QStringList()) {
        if (!m_variables.contains(word))
            m_parts.insert(word, *level);
    }
}

void Variables::assign(const Value& assignment, Candidate* candidate) {
    const Target target = targetOf(assignment);
    const Value& value = assignment.right();
    if (const Candidate* const known = m_variables.value(target.variable).candidate;
        known != nullptr && candidate == nullptr && target.spelling != target.variable)
        change(target, assignment.place, changeBy(assignment, m_blocks.isLoopStraightIn(known->block)));
    if (target.spelling == target.variable) {
        // `grid = [list(row) for row in level]` is a copy, and `[[0] * 16 for row in level]` the game's own
        // table.
        const std::optional<QString> level =
            candidate == nullptr && !value.spelling.left(200).contains(u'*') && !m_candidates.empty()
                ? levelAmong(wordsAtStartOf(value))
                : std::nullopt;
        if (level && level != target.variable)
            m_parts.insert(target.variable, *level);
        else
            m_parts.remove(target.variable);
    } else if (m_parts.contains(target.variable) && changeBy(assignment, false) == Change::OfWalls) {
        change({.variable = m_parts[target.variable]}, assignment.place, Change::OfWalls);
    }
    if (value.kind == Value::Kind::Computed)
        noteJoinedHalves(value);
    // `level = [list(row) for row in level]` is still that level, unless it changes the rows.
    const auto isItself = [&](const Value& part) { return part.is(Value::Kind::Word, target.name); };
    const Value& inner = value.opensWith(u'[') && value.parts.size() == 1 ? value.parts[0] : value;
    if ((candidate != nullptr && candidate->rows.rowCount() > 0) || !value.holds(isItself))
        m_variables[target.spelling] = {m_blocks.current().id, candidate};
    else if (inner.kind == Value::Kind::Computed && changesRows(inner))
        change(target, assignment.place);
}

/// After `level = top + bottom`, neither is a level.
void Variables::noteJoinedHalves(const Value& sum) {
    const auto candidateOf = [&](const Value& term) {
        return term.kind == Value::Kind::Word ? m_variables.value(term.spelling.toString()).candidate
                                              : nullptr;
    };
    for (std::size_t index = 1; index + 1 < sum.parts.size(); ++index) {
        if (!sum.parts[index].is(Value::Kind::Sign, u"+"))
            continue;
        for (const std::size_t side : {index - 1, index + 1}) {
            const Value& other = sum.parts[2 * index - side];
            Candidate* const half = candidateOf(sum.parts[side]);
            if (half != nullptr && (other.opensWith(u'[') || candidateOf(other) != nullptr))
                half->rows.addComputed(sum.place, false);
        }
    }
}

void Variables::empty(const Target& target) {
    m_variables[target.spelling] = {m_blocks.current().id};
}

bool Variables::add(const Target& target, RowList added, const Value& statement) {
    Variable& variable = m_variables[target.spelling];
    Candidate* const known = variable.candidate;
    const auto isRow = [](const TextRow& row) { return looksLikeRow(row.letters); };
    // Whatever follows rows, in the same block, stands where a row should.
    if (added.hasTraceOfGrid() || std::ranges::any_of(added.found().rows, isRow) ||
        (known != nullptr && known->block == m_blocks.current().id)) {
        listToAddTo(variable, target, statement).rows.addAll(std::move(added));
        return true;
    }
    if (added.hasFault() && !variable.computed)
        variable.computed = statement.place;
    if (known != nullptr && known->rows.rowCount() < limits::height.lowest)
        known->rows.addComputed(statement.place, false);
    change(target, statement.place);
    return false;
}

Candidate& Variables::listToAddTo(Variable& variable, const Target& target, const Value& statement) {
    const BlockStack::Block& block = m_blocks.current();
    if (variable.candidate == nullptr || variable.candidate->block != block.id) {
        Candidate& added = m_candidates.emplace_back();
        added = {.spelling = statement.spelling,
                 .line = statement.place.line,
                 .block = block.id,
                 .alternative = variable.candidate};
        added.rows.found().title = target.name;
        variable.candidate = &added;
    }
    Candidate& candidate = *variable.candidate;
    candidate.spelling = spellingFrom(candidate.spelling, statement.spelling);
    if (variable.computed && !candidate.rows.hasFault())
        candidate.rows.addComputed(*variable.computed, false);
    if (block.isLoop && block.id != variable.block)
        candidate.rows.addComputed(statement.place, false);
    return candidate;
}

/// A change that always follows the list makes it another level, and so does a loop that builds walls. Any
/// other is the game at play.
void Variables::change(const Target& target, Place place, Change kind) {
    Candidate* const candidate = m_variables.value(target.variable).candidate;
    if (candidate == nullptr)
        return;
    QList<Note>& notes = candidate->rows.found().notes;
    const bool follows =
        candidate->block == m_blocks.current().id || m_blocks.isLoopStraightIn(candidate->block);
    const bool buildsWalls = kind == Change::OfWalls && m_blocks.current().kind == BlockStack::Kind::Counted;
    if ((kind != Change::OfPieces && follows) || buildsWalls) {
        candidate->rows.addFault(faultOnLine(
            place, Text::later("Line %1 changes the rows while the program runs, and Snake Garden "
                               "never runs a program. Make the change in the rows themselves.")));
    } else if (std::ranges::none_of(notes, &Note::isLoss)) {
        notes << Note{Text::later(
                          "Line %1 may change the rows while the program runs. They were read as they "
                          "are written.")
                          .arg(place.line)}
                     .asLoss();
    }
}

} // namespace garden::program
