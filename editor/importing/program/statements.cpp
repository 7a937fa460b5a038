#include "editor/importing/program/statements.h"

#include "editor/importing/program/wrapping.h"

#include <QStringList>

#include <algorithm>

namespace garden::program {
namespace {

using Terms = std::span<const Value>;

/// The word that opens a block, if the statement starts with one.
QStringView controlWordOf(const Value& statement) {
    static const QStringList words{"for",  "foreach", "while", "do",  "if",   "elif",
                                   "else", "case",    "try",   "def", "with", "class"};
    const Value& first =
        statement.isBinding() || statement.kind == Value::Kind::Computed ? statement.parts[0] : statement;
    return first.kind == Value::Kind::Word && words.contains(first.spelling) ? first.spelling : QStringView();
}

bool callsForEach(const Value& statement) {
    return statement.kind == Value::Kind::Computed &&
           std::ranges::count(statement.parts, QStringView(u"forEach"), &Value::spelling) > 0;
}

BlockStack::Kind kindOfBlock(QStringView word, const Value& statement) {
    const QStringView firstLine = statement.spelling.left(statement.spelling.left(200).indexOf(u'\n'));
    if (word.startsWith(u"for") || (word == u"while" && firstLine.contains(u'<')))
        return BlockStack::Kind::Counted;
    return word == u"if" || word.startsWith(u"el") ? BlockStack::Kind::Branch : BlockStack::Kind::Other;
}

bool isDot(const Value& term) {
    return term.is(Value::Kind::Sign, u".") || term.is(Value::Kind::Sign, u"->");
}

/// The variable, with its owners and indices, that the terms end in.
Target targetAtEndOf(Terms terms) {
    std::size_t end = terms.size();
    while (end > 1 && terms[end - 1].opensWith(u'['))
        --end;
    std::size_t first = end - 1;
    while (first >= 2 && isDot(terms[first - 1]) && terms[first - 2].kind == Value::Kind::Word)
        first -= 2;
    const auto spelled = [&](std::size_t last) {
        return spellingFrom(terms[first].spelling, terms[last].spelling).left(200).toString();
    };
    // In `char level[12][17]` the brackets belong to the type.
    const bool isDeclared =
        first > 0 && (terms[first - 1].kind == Value::Kind::Word || terms[first - 1].spelling == u"*") &&
        terms[first - 1].spelling != u"del" && terms[first - 1].spelling != u"else";
    const Value& last = terms.back();
    const Value& key = last.opensWith(u'[') && last.parts.size() == 1 ? last.parts[0] : last;
    QString name = terms[end - 1].spelling.left(200).toString();
    if (!isDeclared && end + 1 == terms.size() && key.kind == Value::Kind::Number)
        name += ' ' + key.spelling.left(20).toString();
    return {spelled(isDeclared ? end - 1 : terms.size() - 1), spelled(end - 1),
            key.kind == Value::Kind::Text ? key.text : name};
}

/// `level.append(…)` at the end of the terms.
std::optional<ListChange> methodCallIn(Terms terms) {
    static const QStringList addsOne{"append", "push", "push_back", "emplace_back", "add", "appendline"};
    static const QStringList addsEach{"extend", "addall", "addrange"};
    const std::size_t size = terms.size();
    if (size < 4 || !terms.back().opensWith(u'(') || !isDot(terms[size - 3]))
        return std::nullopt;
    const QStringView method = terms[size - 2].spelling;
    const auto change = [&](ListChange::Kind kind) {
        return ListChange{kind, targetAtEndOf(terms.first(size - 3)), terms.back().parts};
    };
    if (addsOne.contains(method, Qt::CaseInsensitive))
        return change(ListChange::Kind::AddsOne);
    if (addsEach.contains(method, Qt::CaseInsensitive))
        return change(ListChange::Kind::AddsEach);
    if (method.compare(u"clear", Qt::CaseInsensitive) == 0)
        return change(ListChange::Kind::Empties);
    return changesList(method) ? std::optional(change(ListChange::Kind::Other)) : std::nullopt;
}

} // namespace

Target targetOf(const Value& binding) {
    const Terms left = binding.left();
    const auto colon = std::ranges::find(left, QStringView(u":"), &Value::spelling);
    const bool hasType = colon != left.begin() && controlWordOf(binding).isEmpty();
    return targetAtEndOf(hasType ? Terms(left.begin(), colon) : left);
}

std::optional<ListChange> listChangeIn(const Value& statement) {
    if (statement.kind == Value::Kind::Addition)
        return ListChange{ListChange::Kind::AddsEach, targetOf(statement), Terms(&statement.right(), 1)};
    if (statement.kind == Value::Kind::Computed) {
        if (statement.parts[0].is(Value::Kind::Word, u"del"))
            return ListChange{ListChange::Kind::Other, targetAtEndOf(statement.parts)};
        return methodCallIn(statement.parts);
    }
    if (statement.kind != Value::Kind::Assignment || statement.right().kind != Value::Kind::Computed)
        return std::nullopt;
    const Terms sum = statement.right().parts;
    const Target target = targetOf(statement);
    if (sum.size() != 3 || !sum[1].is(Value::Kind::Sign, u"+") || sum[0].spelling != target.spelling)
        return std::nullopt;
    return ListChange{ListChange::Kind::AddsEach, target, sum.last(1)};
}

void BlockStack::enter(const Value& statement) {
    // The comma of `for x, y in cells` does not end its first line.
    const bool wasOpen = std::exchange(m_endedInComma, statement.hasComma);
    if (m_isJustOpened && wasOpen && statement.indent == current().indent)
        return;
    // A brace on a line of its own stands right below its `for`.
    const int indent = statement.indent + (statement.opensWith(u'{') ? 1 : 0);
    while (current().indent >= indent)
        m_open.pop_back();
    const QStringView word = callsForEach(statement) ? u"for" : controlWordOf(statement);
    m_isJustOpened = !word.isEmpty();
    if (word.isEmpty())
        return;
    const bool isLoop = word.startsWith(u"for") || word == u"while" || word == u"do";
    m_open.push_back({statement.indent, ++m_count, isLoop || current().isLoop, kindOfBlock(word, statement)});
}

void BlockStack::openBrackets(const Value& list) {
    // They are part of the `for` or `if` before them, or lie straight in a loop's. Any others may be a
    // function's.
    const bool isBody = m_isJustOpened || list.indent == current().indent ||
                        (current().indent < 0 && current().kind == Kind::Counted);
    m_open.push_back(
        {.id = ++m_count, .isLoop = current().isLoop, .kind = isBody ? current().kind : Kind::Other});
}

bool BlockStack::isLoopStraightIn(int id) const {
    const auto first = std::ranges::find(m_open, id, &Block::id);
    const auto has = [&](Kind kind) {
        return std::ranges::find(first + 1, m_open.end(), kind, &Block::kind) != m_open.end();
    };
    return first != m_open.end() && has(Kind::Counted) && !has(Kind::Other);
}

void BlockStack::closeBrackets() {
    while (current().indent >= 0)
        m_open.pop_back();
    m_open.pop_back();
}

} // namespace garden::program
