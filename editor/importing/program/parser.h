#pragma once

#include "editor/importing/program/value.h"

#include <functional>
#include <optional>

namespace garden::program {

/// Reads a program one statement at a time, so that a long one needs little memory. It knows brackets,
/// bindings and strings, and no more of any language. Text that is not code comes out as Computed.
class Parser {
public:
    explicit Parser(const QString& source, Tokeniser::Comments comments = Tokeniser::Comments::Closed);

    /// None at the end. Throws FileError past the limit of values in one statement.
    std::optional<Value> nextStatement();

    std::function<void(const Token&)> onComment = [](const Token&) {};

private:
    using Terms = std::vector<Value>;

    void advance();
    bool endsItem(const Terms& terms, int depth) const;
    std::optional<Value> readItem(int depth);
    Value readTerm(int depth);
    void readListItems(Value& list, int depth);
    void addTerm(Terms& terms, Value term);
    bool repeat(Value& text, const Value& count);

    Tokeniser m_tokens;
    /// None before the first.
    std::optional<Token> m_token;
    qsizetype m_valueCount = 0;
    qsizetype m_repeatedLetters = 0;
};

} // namespace garden::program
