#include "editor/importing/program/texts.h"

namespace garden::program {
namespace {

/// Adds what the escape at the start of `rest` stands for, and gives its length. 0 if it is none.
qsizetype takeEscape(QStringView rest, QString& text) {
    if (rest.size() < 2)
        return 0;
    if (rest[1] == u'\n')
        return 2;
    if (const qsizetype simple = QStringView(u"\\\"'`/ntrbf").indexOf(rest[1]); simple >= 0) {
        text += QStringView(u"\\\"'`/\n\t\r\b\f")[simple];
        return 2;
    }
    const qsizetype numeric = QStringView(u"xuU").indexOf(rest[1]);
    if (numeric < 0)
        return 0;
    const int digits = 2 << numeric;
    const QStringView hex = rest.mid(2, digits);
    bool isNumber = false;
    const char32_t code = hex.toUInt(&isNumber, 16);
    if (!isNumber || hex.size() != digits || code > QChar::LastValidCodePoint)
        return 0;
    text += QStringView(QChar::fromUcs4(code));
    return 2 + digits;
}

bool isTemplate(const Token& token) {
    if (token.spelling.startsWith(u'`'))
        return token.content.contains(u"${");
    return (token.prefix.contains(u'f', Qt::CaseInsensitive) || token.prefix.contains(u'$')) &&
           token.content.contains(u'{');
}

/// In `"#..#,` the closing quote was forgotten, and in `"#..#',` it is the wrong one.
QStringView withoutListMarks(QStringView content) {
    while (!content.isEmpty() && QStringView(u" \t,;)]\"'’”").contains(content.back()))
        content.chop(1);
    return content;
}

} // namespace

void readText(const Token& token, Value& value) {
    const QStringView content = token.isClosed ? token.content : withoutListMarks(token.content);
    const bool hasEscapes = !token.prefix.contains(u'r', Qt::CaseInsensitive) && !token.prefix.contains(u'@');
    Place place{token.place.line,
                token.place.column + static_cast<int>(content.data() - token.spelling.data())};
    value.kind = Value::Kind::Text;
    value.text.reserve(content.size());
    value.origins.push_back({0, place});
    if (!token.isClosed)
        value.noteFlaw(Value::Flaw::Unclosed, token.place);

    for (qsizetype at = 0; at < content.size();) {
        const bool isEscape = hasEscapes && content[at] == u'\\';
        qsizetype length = isEscape ? takeEscape(content.sliced(at), value.text) : 0;
        if (length == 0) {
            if (isEscape)
                value.noteFlaw(Value::Flaw::BadEscape, place);
            value.text += content[at];
            length = 1;
        }
        at += length;
        const bool endsLine = content[at - 1] == u'\n';
        place =
            endsLine ? Place{place.line + 1, 1} : Place{place.line, place.column + static_cast<int>(length)};
        // Text of more lines than this is no level, and needs no places.
        constexpr std::size_t mostOrigins = 500'000;
        if ((endsLine || length > 1) && value.origins.size() < mostOrigins)
            value.origins.push_back({static_cast<int>(value.text.size()), place});
    }
    if (isTemplate(token))
        value = {.place = value.place, .indent = value.indent, .spelling = value.spelling, .parts = {value}};
}

void appendText(Value& text, const Value& more) {
    for (const Value::Origin& origin : more.origins)
        text.origins.push_back({origin.index + static_cast<int>(text.text.size()), origin.place});
    text.text += more.text;
    text.noteFlaw(more.flaw, more.flawPlace);
}

void repeatText(Value& text, int times) {
    const Value once = text;
    text.text.clear();
    text.origins.resize(times > 0 ? 0 : 1);
    for (int round = 0; round < times; ++round)
        appendText(text, once);
}

} // namespace garden::program
