#include "editor/importing/program/grid_search.h"

#include "editor/base/text.h"
#include "editor/importing/program/string_rows.h"
#include "editor/importing/program/value_rows.h"
#include "editor/importing/program/wrapping.h"
#include "editor/importing/text/exact_rows.h"

namespace garden::program {
namespace {

/// In `"pond": {"rows": […]}` the level is the pond.
bool namesOnlyTheRows(const QString& key) {
    static const QStringList keys{"rows",  "grid",  "map",  "layout", "level", "data",
                                  "tiles", "cells", "maze", "board",  "walls"};
    return keys.contains(key, Qt::CaseInsensitive);
}

/// From `{"name": "Pond", "rows": […]}`, `Level("Pond", […])` or `("Pond", […])`.
QString nameInList(const Value& list) {
    for (const Value& item : list.parts) {
        if (item.isBinding() && item.right().kind == Value::Kind::Text && item.parts.size() == 2 &&
            QStringList{"name", "title"}.contains(targetOf(item).name, Qt::CaseInsensitive) &&
            (item.hasComma || item.kind == Value::Kind::Member))
            return item.right().text;
    }
    const bool isPair = list.parts.size() > 1 && list.parts[0].kind == Value::Kind::Text &&
                        !list.parts[0].text.contains(u'\n') && list.opensWith(u'(');
    return isPair ? list.parts[0].text : QString();
}

bool hasQuotesOrBrackets(const TextRow& row) {
    return std::ranges::count_if(row.letters,
                                 [](Letter letter) { return isOneOf(letter.value, U"\"'[](){}"); }) > 1;
}

/// A grid whose cells are all there, but in one heap.
RowList heapOfCells(const Letters& cells, Place place) {
    RowList heap;
    if (cells.size() > limits::width.highest && looksLikeRow(cells) &&
        !std::ranges::all_of(cells, [&](Letter cell) { return cell.value == cells[0].value; })) {
        heap.addFault(faultOnLine(
            place,
            Text::later("The cells on line %1 are not laid out in rows. Start a new line after each row.")));
        heap.addComputed(place, true);
    }
    return heap;
}

/// `[1, 1, 1, 1,` above `1, 0, 0, 1,`
RowList flatGridIn(const Value& list) {
    constexpr std::size_t fewestCells = std::size_t{limits::width.lowest} * limits::height.lowest;
    CellLines lines = list.parts.size() >= fewestCells ? linesOfCells(list) : CellLines();
    if (lines.rows.empty())
        return {};
    const Letters all = lettersOf(lines.rows);
    RowList rows;
    rows.addRows(std::move(lines.rows));
    if (lines.other != nullptr)
        rows.addComputed(lines.other->place, false);
    return rows.isGrid() ? rows : heapOfCells(all, list.place);
}

/// `"####,#..#,#..#,####"`
RowList gridInOneLine(const Value& text) {
    constexpr qsizetype mostLetters = qsizetype{limits::width.highest + 2} * limits::height.highest;
    const bool mayBeGrid = text.text.size() >= qsizetype{leastSureLength} * limits::height.lowest &&
                           text.text.size() <= mostLetters;
    const TextRow line = mayBeGrid ? rowOf(text).value_or(TextRow()) : TextRow();
    RowList rows;
    rows.addRows(rowsInOneLine(line));
    if (rows.isGrid())
        return rows;
    return looksLikeTiles(line.letters) ? heapOfCells(line.letters, text.place) : RowList();
}

} // namespace

void GridSearch::takeStatement(const Value& statement) {
    visitStatement(statement, m_top);
}

Candidates GridSearch::finish() {
    endRun(m_top);
    return std::move(m_candidates);
}

void GridSearch::visitStatement(const Value& statement, Scope& scope) {
    m_blocks.enter(statement);
    if (m_blocks.isAtStartOfLoop())
        m_variables.enterLoop(statement);
    // `for y in range(10): level.append(…)`
    const Value& action = statement.kind == Value::Kind::Member ? statement.right() : statement;
    if (const std::optional<ListChange> change = listChangeIn(action)) {
        endRun(scope);
        if (change->kind == ListChange::Kind::Empties)
            m_variables.empty(change->target);
        else
            visitAddition(*change, action);
        return;
    }
    std::optional<RowRun> next = RowRun::startingAt(statement);
    if (!next)
        endRun(scope);
    const std::size_t before = m_candidates.size();
    Candidate* const whole = visit(statement, scope.naming);
    if (whole != nullptr)
        whole->unclosed = scope.unclosed;

    const auto isGrid = [](const Candidate& candidate) { return candidate.rows.isGrid(); };
    if (std::any_of(m_candidates.begin() + before, m_candidates.end(), isGrid))
        next.reset();
    if (next && statement.kind == Value::Kind::Assignment)
        m_rowNames << next->words.last();
    if (!next || !scope.run || !scope.run->join(*next)) {
        endRun(scope);
        scope.run = std::move(next);
    }
}

void GridSearch::endRun(Scope& scope) {
    std::optional<RowRun> run = std::exchange(scope.run, std::nullopt);
    if (!run || !run->rows.isGrid())
        return;
    m_lastRunNames = run->words;
    const int line = run->rows.found().rows[0].line;
    if (Candidate* const candidate = keep(std::move(run->rows), run->spelling, line, scope.naming)) {
        candidate->isLoose = true;
        m_lastRun = candidate;
        candidate->unclosed = scope.unclosed;
    }
}

/// Gives the candidate that the value itself is, if it is one.
Candidate* GridSearch::visit(const Value& value, const Naming& naming) {
    if (value.isBinding())
        visitBinding(value, naming);
    else if (value.kind == Value::Kind::Computed)
        return visitComputed(value, naming);
    else if (value.kind == Value::Kind::List)
        return visitList(value, naming);
    else if (value.kind == Value::Kind::Text)
        return visitText(value, naming);
    return nullptr;
}

void GridSearch::visitBinding(const Value& binding, const Naming& naming) {
    for (const Value& part : binding.left()) {
        if (part.kind == Value::Kind::List)
            visit(part, naming);
    }
    const Target target = targetOf(binding);
    const bool isMember = binding.kind == Value::Kind::Member;
    const bool isNumbered = target.name.isEmpty() || target.name.front().isDigit();
    const bool keepsName = isMember && !naming.name.isEmpty() &&
                           (isNumbered || (naming.isOfOneLevel && namesOnlyTheRows(target.name)));
    const Value& value = binding.right();
    Candidate* const candidate = visit(value, keepsName ? naming : Naming{target.name});
    if (candidate != nullptr && value.kind == Value::Kind::Computed) {
        if (const QStringView function = unknownFunctionIn(value); !function.isEmpty()) {
            candidate->rows.found().notes << Note{
                Text::later("The rows were read as they are written. On line %1, the program hands them "
                            "to \"%2\", which might change them.")
                    .arg(value.place.line, verbatim(function.left(40).toString()))};
        }
    }
    if (binding.kind == Value::Kind::Assignment)
        m_variables.assign(binding, candidate);
}

Candidate* GridSearch::visitComputed(const Value& computed, const Naming& naming) {
    Candidate* first = nullptr;
    std::optional<bool> isChanged;
    for (std::size_t index = 0; index < computed.parts.size(); ++index) {
        const Value& part = computed.parts[index];
        // C++ may leave out the sign: `std::vector<std::string> pond{…}`.
        const bool isDeclared = naming.name.isEmpty() && index > 1 && part.opensWith(u'{') &&
                                computed.parts[index - 1].kind == Value::Kind::Word;
        const std::size_t before = m_candidates.size();
        Candidate* const candidate =
            visit(part, isDeclared ? Naming{computed.parts[index - 1].spelling.toString()} : naming);
        if (candidate == nullptr)
            continue;
        first = first != nullptr ? first : candidate;
        if (!isChanged)
            isChanged = computed.parts.size() == 1 || changesRows(computed);
        for (std::size_t found = before; *isChanged && found < m_candidates.size(); ++found)
            m_candidates[found].rows.addComputed(computed.place, false);
    }
    return first;
}

RowList GridSearch::rowsInList(const Value& list) {
    RowList rows;
    QStringList names;
    for (const Value& item : list.parts) {
        if (isNameOfRow(item)) {
            names << item.spelling.toString();
            rows.addComputed(item.place, true);
        } else if (item.kind != Value::Kind::Number || list.parts.size() >= limits::height.lowest) {
            rows.add(item);
        }
    }
    if (m_lastRun == nullptr || names.size() < limits::height.lowest || !m_lastRunNames.contains(names[0]))
        return rows;
    // `[row1, row2, …]` only lists the run that has been found already. In another order, it is another
    // level.
    if (std::ssize(list.parts) != names.size() || names != m_lastRunNames)
        m_lastRun->rows.addComputed(list.place, false);
    return {};
}

Candidate* GridSearch::visitList(const Value& list, const Naming& naming) {
    // Most brackets hold an index, and nothing shorter than `["#"*9]` can show a row.
    if (list.spelling.size() < 7)
        return nullptr;
    const bool isClosed = list.flaw == Value::Flaw::None;
    if (RowList flat = isClosed ? flatGridIn(list) : RowList(); flat.isGrid() || flat.hasFault())
        return keep(std::move(flat), list.spelling, list.place.line, naming);
    // One long string is for visitText(), which knows that it may hold several levels.
    const bool isOneText = list.parts.size() == 1 && list.parts[0].kind == Value::Kind::Text &&
                           list.parts[0].origins.back().place.line > list.parts[0].place.line;
    RowList rows = isClosed && !isOneText ? rowsInList(list) : RowList();
    if (rows.isGrid())
        return keep(std::move(rows), list.spelling, list.place.line, naming);

    const QString name = nameInList(list);
    const bool holdsLevels = list.parts.size() > 1 && !list.opensWith(u'(') && isClosed;
    Scope scope{name.isEmpty() ? Naming{naming.name, naming.isOneOfMany || holdsLevels} : Naming{name}};
    // In `{"pond": […], "maze": […]}`, "maze" is a name like any other.
    const auto isLongEnoughForGrid = [](const Value& item) { return item.spelling.size() > 100; };
    scope.naming.isOfOneLevel = std::ranges::count_if(list.parts, isLongEnoughForGrid) <= 1;
    if (!isClosed)
        scope.unclosed = list.place;
    const std::size_t before = m_candidates.size();
    m_blocks.openBrackets(list);
    for (const Value& item : list.parts)
        visitStatement(item, scope);
    endRun(scope);
    m_blocks.closeBrackets();

    // Brackets that only call or group are no list of rows, and braces mostly hold code.
    const bool isList = list.opensWith(u'[') || (list.opensWith(u'{') && rows.rowCount() > 0);
    if (m_candidates.size() == before)
        return isList && rows.hasTraceOfGrid() ? keep(std::move(rows), list.spelling, list.place.line, naming)
                                               : nullptr;
    Candidate& inner = m_candidates[before];
    // `["####", *[…] * 10, "####"]`
    if (isList && rows.rowCount() > 0 && rows.hasTraceOfGrid() && rows.hasFault())
        inner.rows.addFault(rows.found().faults.first());
    const bool isWhole = m_candidates.size() == before + 1 &&
                         (list.opensWith(u'(') || list.parts.size() == 1) && !list.opensWith(u'{');
    return isWhole ? &inner : nullptr;
}

Candidate* GridSearch::visitText(const Value& text, const Naming& naming) {
    if (text.origins.size() < limits::height.lowest && !text.text.contains(u'\n')) {
        RowList rows = gridInOneLine(text);
        return rows.isGrid() || rows.hasFault()
                   ? keep(std::move(rows), text.spelling, text.place.line, naming)
                   : nullptr;
    }
    // A string that runs to the end of the file is more likely a stray quote.
    if (text.flaw == Value::Flaw::Unclosed && text.text.contains(u'\n'))
        return nullptr;
    Candidate* first = nullptr;
    std::vector<FoundGrid> grids = gridsInString(linesOfText(text), m_options);
    if (grids.empty())
        keepIfTooFewRows(text, naming);
    for (FoundGrid& grid : grids) {
        // JSON or code in a string is left to the reader of bare text, which unwraps each line.
        if (std::ranges::all_of(grid.rows, hasQuotesOrBrackets))
            continue;
        RowList rows;
        rows.addRows(std::move(grid.rows));
        rows.found().notes = grid.notes;
        if (!rows.isGrid())
            continue;
        Candidate* const candidate = keep(std::move(rows), text.spelling, text.place.line,
                                          {naming.name, naming.isOneOfMany || grids.size() > 1});
        if (candidate != nullptr)
            candidate->isLoose = !text.text.contains(u'\n');
        first = first != nullptr ? first : candidate;
    }
    return first;
}

/// So that a level of three rows is named when it is left out.
void GridSearch::keepIfTooFewRows(const Value& text, const Naming& naming) {
    FoundGrid grid{linesOfText(text)};
    std::erase_if(grid.rows, isBlankRow);
    if (!grid.hasTooFewRows())
        return;
    RowList rows;
    rows.addRows(std::move(grid.rows));
    keep(std::move(rows), text.spelling, text.place.line, naming);
}

/// `level.append(row)` or `level += rows`. What is added may also be whole levels, for a list of them.
void GridSearch::visitAddition(const ListChange& change, const Value& statement) {
    std::span<const Value> entries = change.added;
    const bool addsEach = change.kind == ListChange::Kind::AddsEach && entries.size() == 1;
    if (addsEach && entries[0].kind == Value::Kind::List &&
        !looksLikeRow(rowOf(entries[0]).value_or(TextRow()).letters))
        entries = entries[0].parts;
    RowList added;
    if (change.kind == ListChange::Kind::Other)
        added.addComputed(statement.place, false);
    for (const Value& entry : entries) {
        // `level += """…"""` adds each line of the string.
        const bool isLines =
            addsEach && &entry == change.added.data() && entry.text.count(u'\n') >= limits::height.lowest;
        std::vector<FoundGrid> grids =
            isLines ? gridsInString(linesOfText(entry), m_options) : std::vector<FoundGrid>();
        if (grids.size() == 1)
            added.addRows(std::move(grids[0].rows));
        else if (!added.add(entry) && entry.kind != Value::Kind::Number)
            added.addComputed(entry.place, isNameOfRow(entry));
    }
    // `level.insert(0, row)` adds a row out of order, and `level.pop()` adds none.
    if (change.kind == ListChange::Kind::Other && !added.hasTraceOfGrid())
        m_variables.change(change.target, statement.place);
    else if (m_variables.add(change.target, std::move(added), statement))
        return;
    for (const Value& entry : entries)
        visit(entry, {change.target.name, true});
}

bool GridSearch::isNameOfRow(const Value& value) const {
    return value.kind == Value::Kind::Word && m_rowNames.contains(value.spelling.toString());
}

Candidate* GridSearch::keep(RowList rows, QStringView spelling, int line, const Naming& naming) {
    // More than a pack holds are refused if they are levels, and left out if they are sprites.
    const bool isSmall = rows.rowCount() <= 8;
    if (++m_countBySize[isSmall ? 0 : 1] > limits::levelsInPack + 1)
        return nullptr;
    rows.found().title = naming.name;
    m_candidates.push_back({.rows = std::move(rows),
                            .spelling = spelling,
                            .line = line,
                            .isOneOfMany = naming.isOneOfMany,
                            .block = m_blocks.current().id});
    return &m_candidates.back();
}

} // namespace garden::program
