#include "editor/importing/program/variables.h"

#include "editor/base/text.h"
#include "editor/importing/program/wrapping.h"

namespace garden::program {
namespace {

/// Of an assignment to an index. It changes the rows if it puts a tile or a whole row in a fixed place.
Variables::Change changeBy(const Value& assignment) {
    const auto isComputedIndex = [](const Value& term) {
        return term.opensWith(u'[') && (term.parts.size() != 1 || term.parts[0].kind != Value::Kind::Number);
    };
    const Value& value = assignment.right();
    const QStringView letters = value.kind == Value::Kind::Text ? value.text : value.spelling;
    const bool isPiece = value.kind == Value::Kind::Word ||
                         (letters.size() == 1 && !QStringView(u"#.:O01XW ").contains(letters));
    return isPiece || std::ranges::any_of(assignment.left(), isComputedIndex) ? Variables::Change::OfPieces
                                                                              : Variables::Change::OfRows;
}

} // namespace

void Variables::assign(const Value& assignment, Finding* finding) {
    const Target target = targetOf(assignment);
    const Value& value = assignment.right();
    if (finding == nullptr && target.spelling != target.variable)
        change(target, assignment.place, changeBy(assignment));
    if (value.kind == Value::Kind::Computed)
        noteJoinedHalves(value);
    // `level = [list(row) for row in level]` is still that level, unless it changes the rows.
    const auto isItself = [&](const Value& part) { return part.is(Value::Kind::Word, target.name); };
    const Value& inner = value.opensWith(u'[') && value.parts.size() == 1 ? value.parts[0] : value;
    if ((finding != nullptr && finding->rows.rowCount() > 0) || !value.holds(isItself))
        m_variables[target.spelling] = {m_blocks.current().id, finding};
    else if (inner.kind == Value::Kind::Computed && changesRows(inner))
        change(target, assignment.place);
}

/// After `level = top + bottom`, neither is a level.
void Variables::noteJoinedHalves(const Value& sum) {
    const auto findingOf = [&](const Value& term) {
        return term.kind == Value::Kind::Word ? m_variables.value(term.spelling.toString()).finding : nullptr;
    };
    for (std::size_t index = 1; index + 1 < sum.parts.size(); ++index) {
        if (!sum.parts[index].is(Value::Kind::Sign, u"+"))
            continue;
        for (const std::size_t side : {index - 1, index + 1}) {
            const Value& other = sum.parts[2 * index - side];
            Finding* const half = findingOf(sum.parts[side]);
            if (half != nullptr && (other.opensWith(u'[') || findingOf(other) != nullptr))
                half->rows.addComputed(sum.place, false);
        }
    }
}

void Variables::empty(const Target& target) {
    m_variables[target.spelling] = {m_blocks.current().id};
}

bool Variables::add(const Target& target, RowList added, const Value& statement) {
    Variable& variable = m_variables[target.spelling];
    Finding* const known = variable.finding;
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

Finding& Variables::listToAddTo(Variable& variable, const Target& target, const Value& statement) {
    const Blocks::Block& block = m_blocks.current();
    if (variable.finding == nullptr || variable.finding->block != block.id) {
        Finding& added = m_findings.emplace_back();
        added = {.spelling = statement.spelling,
                 .line = statement.place.line,
                 .block = block.id,
                 .alternative = variable.finding};
        added.rows.found().title = target.name;
        variable.finding = &added;
    }
    Finding& finding = *variable.finding;
    finding.spelling = spellingFrom(finding.spelling, statement.spelling);
    if (variable.computed && !finding.rows.hasFault())
        finding.rows.addComputed(*variable.computed, false);
    if (block.isLoop && block.id != variable.block)
        finding.rows.addComputed(statement.place, false);
    return finding;
}

/// A change that always follows the list makes it another level. One elsewhere is the game at play.
void Variables::change(const Target& target, Place place, Change kind) {
    Finding* const finding = m_variables.value(target.variable).finding;
    if (finding == nullptr)
        return;
    QList<Note>& notes = finding->rows.found().notes;
    if (kind == Change::OfRows && finding->block == m_blocks.current().id) {
        finding->rows.addFault(
            {Text::later("Line %1 changes the rows while the program runs, and Snake Garden "
                         "never runs a program. Make the change in the rows themselves.")
                 .arg(place.line),
             place.line, place.column});
    } else if (std::ranges::none_of(notes, &Note::isLoss)) {
        notes << Note{Text::later(
                          "Line %1 may change the rows while the program runs. They were read as they "
                          "are written.")
                          .arg(place.line)}
                     .asLoss();
    }
}

} // namespace garden::program
