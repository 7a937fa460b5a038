#include "editor/importing/program/parser.h"

#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/importing/program/texts.h"

#include <algorithm>

namespace garden::program {
namespace {

/// More than twice what the largest exported game holds.
constexpr qsizetype mostValuesInStatement = 2'000'000;
/// Deeper brackets are mere signs.
constexpr int deepestList = 60;
/// More than the largest board has cells. Later numbers in a list, as in a sound's samples, are dropped.
constexpr std::size_t mostNumbersKept = 10'000;
/// A short program must not be able to ask for gigabytes.
constexpr qsizetype mostLettersInRepeat = 10'000;
constexpr qsizetype mostLettersInAllRepeats = 4'000'000;

bool isSign(const Value& term, QStringView spelled) {
    return term.is(Value::Kind::Sign, spelled);
}

Value spanning(Value::Kind kind, std::vector<Value> parts) {
    Value whole{.kind = kind,
                .place = parts.front().place,
                .indent = parts.front().indent,
                .spelling = spellingFrom(parts.front().spelling, parts.back().spelling)};
    whole.parts = std::move(parts);
    return whole;
}

/// `"##" + ".." "##"`
bool isSumOfTexts(const std::vector<Value>& terms) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const bool isPlus = index > 0 && index + 1 < terms.size() && isSign(terms[index], u"+");
        if (terms[index].kind != Value::Kind::Text && !isPlus)
            return false;
    }
    return true;
}

Value expressionOf(std::vector<Value> terms) {
    if (terms.size() == 1)
        return std::move(terms.front());
    const QStringView spelling = spellingFrom(terms.front().spelling, terms.back().spelling);
    if (terms.size() == 2 && isSign(terms[0], u"-") && terms[1].kind == Value::Kind::Number)
        return {.kind = Value::Kind::Number, .place = terms[0].place, .spelling = spelling};
    if (!isSumOfTexts(terms))
        return spanning(Value::Kind::Computed, std::move(terms));
    Value sum = std::move(terms.front());
    for (std::size_t index = 1; index < terms.size(); ++index) {
        if (terms[index].kind != Value::Kind::Text)
            continue;
        if (!isSign(terms[index - 1], u"+"))
            sum.noteFlaw(Value::Flaw::CommaMissing, terms[index].place);
        appendText(sum, terms[index]);
    }
    sum.spelling = spelling;
    return sum;
}

/// Parts the terms at their last `=`, or else at their last `:`. So `level: list = […]` is an Assignment.
Value itemOf(std::vector<Value> terms) {
    const auto lastSign = [&](const auto& test) {
        return std::find_if(terms.rbegin() + 1, terms.rend(), test).base();
    };
    auto right = lastSign([](const Value& term) { return isSign(term, u"=") || isSign(term, u"+="); });
    if (right == terms.begin())
        right = lastSign([](const Value& term) { return isSign(term, u":"); });
    if (right - terms.begin() < 2)
        return expressionOf(std::move(terms));

    const auto sign = right - 1;
    const Value::Kind kind = isSign(*sign, u":")   ? Value::Kind::Member
                             : isSign(*sign, u"=") ? Value::Kind::Assignment
                                                   : Value::Kind::Addition;
    *sign = expressionOf({std::make_move_iterator(right), std::make_move_iterator(terms.end())});
    terms.erase(right, terms.end());
    return spanning(kind, std::move(terms));
}

/// `("#" + ".")` is its text. `("#",)` is a list, and so is the bracket in `print("#")`.
bool isOnlyGrouping(const Value& term, const std::vector<Value>& before) {
    if (!term.opensWith(u'(') || term.parts.size() != 1 || term.parts[0].hasComma ||
        term.flaw != Value::Flaw::None)
        return false;
    const Value::Kind inner = term.parts[0].kind;
    return (inner == Value::Kind::Text || inner == Value::Kind::Number) &&
           (before.empty() || before.back().kind == Value::Kind::Sign);
}

} // namespace

Parser::Parser(const QString& source, Tokeniser::Comments comments) : m_tokens(source, comments) {}

std::optional<Value> Parser::nextStatement() {
    if (!m_token)
        advance();
    m_valueCount = 0;
    for (; m_token->kind != Token::Kind::End; advance()) {
        if (std::optional<Value> statement = readItem(0))
            return statement;
    }
    return std::nullopt;
}

void Parser::advance() {
    for (m_token = m_tokens.next(); m_token->kind == Token::Kind::Comment; m_token = m_tokens.next())
        onComment(*m_token);
}

/// A line's end parts two items, unless one of the lines shows that it goes on.
bool Parser::endsItem(const Terms& terms, int depth) const {
    const Token& next = *m_token;
    if (next.kind == Token::Kind::End || next.kind == Token::Kind::Closer ||
        next.kind == Token::Kind::Separator)
        return true;
    if (terms.empty())
        return false;
    const Value& last = terms.back();
    // `for (…) { … } level = […]`
    if (last.opensWith(u'{') && next.kind == Token::Kind::Word)
        return true;
    if (!next.startsLine)
        return false;
    const auto joins = [](QStringView sign) {
        return sign == u"+=" || (sign.size() == 1 && QStringView(u"=+*%").contains(sign));
    };
    if (joins(last.spelling) || joins(next.spelling) || next.spelling == u".")
        return false;
    // `"pond":` has its value on the next line. `else:` and `Here it is:` have not.
    if (isSign(last, u":"))
        return terms.size() != 2 || depth == 0 || (next.kind == Token::Kind::Word);
    // Strings side by side are joined, but `"#"` above `"#"` are cells that lack their comma, and two strings
    // of many lines are two levels.
    return last.text.size() <= 1 || next.kind != Token::Kind::Text || next.content.contains(u'\n');
}

/// None if a separator or a closing bracket comes first. It takes neither.
std::optional<Value> Parser::readItem(int depth) {
    Terms terms;
    while (!endsItem(terms, depth))
        addTerm(terms, readTerm(depth));
    if (terms.empty())
        return std::nullopt;
    Value item = itemOf(std::move(terms));
    item.hasComma = m_token->spelling == u",";
    return item;
}

Value Parser::readTerm(int depth) {
    const Token token = *m_token;
    if (++m_valueCount > mostValuesInStatement) {
        throw FileError(
            Text::later("A statement in the program has more than the limit of 2,000,000 values."),
            token.place.line, token.place.column);
    }
    advance();
    Value term{
        .kind = Value::Kind::Sign, .place = token.place, .indent = token.indent, .spelling = token.spelling};
    if (token.kind == Token::Kind::Text)
        readText(token, term);
    else if (token.kind == Token::Kind::Word)
        term.kind = Value::Kind::Word;
    else if (token.kind == Token::Kind::Number)
        term.kind = Value::Kind::Number;
    else if (token.kind == Token::Kind::Opener && depth < deepestList)
        readListItems(term, depth + 1);
    return term;
}

void Parser::readListItems(Value& list, int depth) {
    list.kind = Value::Kind::List;
    while (m_token->kind != Token::Kind::End && m_token->kind != Token::Kind::Closer) {
        std::optional<Value> item = readItem(depth);
        if (!item)
            advance();
        else if (item->kind == Value::Kind::Number && list.parts.size() > mostNumbersKept)
            --m_valueCount;
        else
            list.parts.push_back(std::move(*item));
    }
    const QChar closer = QStringView(u"])}")[QStringView(u"[({").indexOf(list.spelling.front())];
    if (!m_token->spelling.startsWith(closer))
        list.noteFlaw(Value::Flaw::Unclosed, list.place);
    list.spelling = spellingFrom(list.spelling, m_token->spelling);
    advance();
}

/// Works out `"#" * 16`, `16 * "#"` and `"#".repeat(16)` as soon as their last term comes.
void Parser::addTerm(Terms& terms, Value term) {
    if (isOnlyGrouping(term, terms)) {
        Value inner = std::move(term.parts.front());
        inner.spelling = inner.kind == Value::Kind::Text ? term.spelling : inner.spelling;
        term = std::move(inner);
    }
    const std::size_t size = terms.size();
    const bool isProduct = size >= 2 && isSign(terms.back(), u"*");
    const bool isRepeatCall = size >= 3 && isSign(terms[size - 2], u".") &&
                              terms.back().is(Value::Kind::Word, u"repeat") && term.opensWith(u'(') &&
                              term.parts.size() == 1;
    if (isProduct || isRepeatCall) {
        const std::size_t first = size - (isProduct ? 2 : 3);
        const QStringView spelling = spellingFrom(terms[first].spelling, term.spelling);
        const bool isCountFirst = isProduct && repeat(term, terms[first]);
        if (isCountFirst || repeat(terms[first], isProduct ? term : term.parts.front())) {
            if (isCountFirst)
                terms[first] = std::move(term);
            terms[first].spelling = spelling;
            terms.resize(first + 1);
            return;
        }
    }
    terms.push_back(std::move(term));
}

/// False, with `text` unchanged, unless these are a Text and a modest whole Number.
bool Parser::repeat(Value& text, const Value& count) {
    bool isWhole = false;
    const int times = count.kind == Value::Kind::Number ? count.spelling.toInt(&isWhole) : 0;
    const qsizetype letters = std::max<qsizetype>(text.text.size(), std::ssize(text.origins)) * times;
    if (text.kind != Value::Kind::Text || !isWhole || times < 0 || letters > mostLettersInRepeat ||
        m_repeatedLetters + letters > mostLettersInAllRepeats)
        return false;
    m_repeatedLetters += letters;
    repeatText(text, times);
    return true;
}

} // namespace garden::program
