#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace garden::interpreter {

/// Scratch counts letters in UTF-16 units, as JavaScript does.
using Letters = std::u16string;

Letters lettersOf(std::string_view utf8);
/// For the Latin, Greek and Cyrillic alphabets.
Letters lowerCased(Letters letters);

/// What a variable or an item of a list holds: a number, true or false, or text. Each turns into the others
/// as in Scratch.
class Value {
public:
    /// Empty text.
    Value() = default;
    explicit Value(double number) : m_number(number), m_kind(Kind::Number) {}
    explicit Value(bool isTrue) : m_number(isTrue ? 1 : 0), m_kind(Kind::Truth) {}
    explicit Value(Letters text);
    explicit Value(const char16_t* text) : Value(Letters(text)) {}
    static Value ofLetter(char16_t letter);

    /// A copy that is quick to copy again, and must not outlive this one.
    Value borrowed() const;

    bool isNumber() const { return m_kind == Kind::Number; }
    bool isText() const { return m_kind == Kind::Text; }
    /// Unlike "" and "apple", which only count as 0.
    bool readsAsNumber() const { return !std::isnan(m_number); }
    /// Whether `pick random` takes it for a whole number. "1.0" is none.
    bool looksWhole() const;

    double number() const { return readsAsNumber() ? m_number : 0; }
    bool isTrue() const { return isText() ? isTrueText() : number() != 0; }
    Letters text() const;
    /// Empty unless it is text.
    std::u16string_view letters() const { return m_text ? *m_text : std::u16string_view(); }

    /// Below, at or above 0. Two that read as numbers are compared as such, and all else as text of one case.
    int compare(const Value& other) const {
        if (readsAsNumber() && other.readsAsNumber())
            return m_number < other.m_number ? -1 : m_number > other.m_number ? 1 : 0;
        return compareAsText(other);
    }

    /// Whether no block could tell them apart.
    bool operator==(const Value& other) const;

private:
    enum class Kind : std::uint8_t { Text, Number, Truth };

    bool isTrueText() const;
    int compareAsText(const Value& other) const;

    double m_number = NAN;
    std::shared_ptr<const Letters> m_text;
    Kind m_kind = Kind::Text;
};

/// Halves go up, also below 0.
double roundedAsInScratch(double number);
/// As a speech bubble shows it: a fraction has two decimals, and long text is cut.
Letters speechOf(const Value& value);

} // namespace garden::interpreter
