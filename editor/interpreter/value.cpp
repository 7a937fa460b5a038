#include "editor/interpreter/value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <locale>
#include <sstream>

namespace garden::interpreter {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

char16_t lowerLetter(char16_t letter) {
    const auto isIn = [letter](int first, int last) { return letter >= first && letter <= last; };
    if (letter < 0x80)
        return isIn('A', 'Z') ? letter + 32 : letter;
    if ((isIn(0xC0, 0xDE) && letter != 0xD7) || isIn(0x391, 0x3AB) || isIn(0x410, 0x42F))
        return letter + 32;
    if (isIn(0x400, 0x40F))
        return letter + 80;
    if (isIn(0x100, 0x12F) || isIn(0x132, 0x137) || isIn(0x14A, 0x177))
        return letter | 1;
    return (isIn(0x139, 0x148) || isIn(0x179, 0x17E)) && letter % 2 == 1 ? letter + 1 : letter;
}

bool isDigit(char16_t letter) {
    return letter >= '0' && letter <= '9';
}

std::u16string_view withoutSpaces(std::u16string_view text) {
    const auto isSpace = [](char16_t letter) {
        constexpr std::u16string_view others = u"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
        return letter < 0x80 ? letter == ' ' || (letter >= '\t' && letter <= '\r')
                             : (letter >= 0x2000 && letter <= 0x200A) || others.find(letter) < others.size();
    };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

double wholeNumberIn(std::u16string_view digits, std::size_t base) {
    double number = digits.empty() ? NAN : 0;
    for (const char16_t digit : digits) {
        const std::size_t worth = std::u16string_view(u"0123456789abcdef").find(lowerLetter(digit));
        if (worth >= base)
            return NAN;
        number = number * static_cast<double>(base) + static_cast<double>(worth);
    }
    return number;
}

/// Digits with a point and an exponent, each if wanted.
double decimalIn(std::u16string_view text) {
    constexpr std::size_t exactDigits = 15;
    std::size_t place = 0;
    const auto takeDigits = [&] {
        const std::size_t first = place;
        while (place < text.size() && isDigit(text[place]))
            ++place;
        return place - first;
    };
    const auto take = [&](std::u16string_view any) {
        const bool isThere = place < text.size() && any.find(text[place]) < any.size();
        place += isThere ? 1 : 0;
        return isThere;
    };
    std::size_t digits = takeDigits();
    if (digits == text.size() && digits <= exactDigits)
        return wholeNumberIn(text, 10);
    digits += take(u".") ? takeDigits() : 0;
    if (take(u"eE") && (take(u"+-"), takeDigits() == 0))
        return NAN;
    if (digits == 0 || place < text.size())
        return NAN;
    std::istringstream stream(std::string(text.begin(), text.end()));
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> number;
    return stream.fail() && number > 1 ? endless : number;
}

/// Not a number for blank text too, which Scratch compares as text.
double numberIn(std::u16string_view text) {
    text = withoutSpaces(text);
    if (text.size() > 2 && text[0] == '0') {
        if (const std::size_t mark = std::u16string_view(u"box").find(lowerLetter(text[1])); mark < 3)
            return wholeNumberIn(text.substr(2), std::array<std::size_t, 3>{2, 8, 16}[mark]);
    }
    const double sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    return sign * (text == u"Infinity" ? endless : decimalIn(text));
}

template <typename... Format>
std::string digitsOf(double number, Format... format) {
    std::array<char, 40> buffer{};
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...).ptr};
}

/// The fewest digits that give the number back, with an exponent only when it is very large or very small.
std::string spelled(double number) {
    if (std::isnan(number))
        return "NaN";
    if (number < 0)
        return '-' + spelled(-number);
    if (std::isinf(number))
        return "Infinity";
    if (number < 1e15 && number == std::floor(number))
        return std::to_string(static_cast<std::int64_t>(number));
    const std::string scientific = digitsOf(number, std::chars_format::scientific);
    const std::size_t mark = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(mark + 1));
    std::string digits = scientific.substr(0, mark);
    if (exponent < -6 || exponent > 20)
        return digits + (exponent < 0 ? "e-" : "e+") + std::to_string(std::abs(exponent));
    std::erase(digits, '.');
    if (exponent < 0)
        return "0." + std::string(-exponent - 1, '0') + digits;
    const std::size_t whole = exponent + 1;
    return digits.size() > whole ? digits.insert(whole, ".") : digits.append(whole - digits.size(), '0');
}

} // namespace

Letters lettersOf(std::string_view utf8) {
    Letters letters;
    for (std::size_t place = 0; place < utf8.size();) {
        const auto first = static_cast<unsigned char>(utf8[place++]);
        int following = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC0 ? 1 : 0;
        char32_t code = following == 0 ? first : first & (0x3F >> following);
        for (; following > 0 && place < utf8.size(); --following)
            code = code << 6 | (utf8[place++] & 0x3F);
        if (code > 0xFFFF)
            letters += static_cast<char16_t>(0xD7C0 + (code >> 10));
        letters += static_cast<char16_t>(code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code);
    }
    return letters;
}

Letters lowerCased(Letters letters) {
    std::ranges::transform(letters, letters.begin(), lowerLetter);
    return letters;
}

Value::Value(Letters text)
    : m_number(numberIn(text)), m_text(std::make_shared<const Letters>(std::move(text))) {}

Value Value::ofLetter(char16_t letter) {
    // A game reads hundreds of letters for each picture of its level.
    static const std::array<Value, 128> common = [] {
        std::array<Value, 128> values;
        for (std::size_t code = 0; code < values.size(); ++code)
            values[code] = Value(Letters(1, static_cast<char16_t>(code)));
        return values;
    }();
    return letter < common.size() ? common[letter].borrowed() : Value(Letters(1, letter));
}

Value Value::borrowed() const {
    Value copy;
    copy.m_number = m_number;
    copy.m_kind = m_kind;
    copy.m_text = std::shared_ptr<const Letters>(std::shared_ptr<const Letters>(), m_text.get());
    return copy;
}

bool Value::looksWhole() const {
    if (isText())
        return letters().find('.') == std::u16string_view::npos;
    return !readsAsNumber() || (m_number == std::trunc(m_number) && std::abs(m_number) < 1e21);
}

Letters Value::text() const {
    if (isText())
        return Letters(letters());
    if (m_kind == Kind::Truth)
        return m_number == 0 ? u"false" : u"true";
    return lettersOf(spelled(m_number));
}

bool Value::isTrueText() const {
    return !letters().empty() && letters() != u"0" &&
           (letters().size() != 5 || lowerCased(text()) != u"false");
}

int Value::compareAsText(const Value& other) const {
    const Letters spelledOut = isText() ? Letters() : text();
    const Letters otherSpelledOut = other.isText() ? Letters() : other.text();
    const std::u16string_view one = isText() ? letters() : spelledOut;
    const std::u16string_view two = other.isText() ? other.letters() : otherSpelledOut;
    for (std::size_t place = 0; place < one.size() && place < two.size(); ++place) {
        if (const int difference = lowerLetter(one[place]) - lowerLetter(two[place]); difference != 0)
            return difference;
    }
    return one.size() < two.size() ? -1 : one.size() > two.size() ? 1 : 0;
}

bool Value::operator==(const Value& other) const {
    if (m_kind != other.m_kind)
        return false;
    if (isText())
        return m_text == other.m_text || letters() == other.letters();
    return m_number == other.m_number && std::signbit(m_number) == std::signbit(other.m_number);
}

double roundedAsInScratch(double number) {
    const double below = std::floor(number);
    return std::copysign(number - below >= 0.5 ? below + 1 : below, number);
}

Letters speechOf(const Value& value) {
    constexpr std::size_t longestSpeech = 330;
    const double number = value.number();
    if (!value.isNumber() || std::abs(number) < 0.01 || number == std::floor(number))
        return value.isText() ? Letters(value.letters().substr(0, longestSpeech)) : value.text();
    // Only eighths lie exactly between two hundredths, and they go away from 0.
    const bool isEighth = number * 8 == std::floor(number * 8);
    return lettersOf(
        digitsOf(isEighth ? std::nextafter(number, number * 2) : number, std::chars_format::fixed, 2));
}

} // namespace garden::interpreter
