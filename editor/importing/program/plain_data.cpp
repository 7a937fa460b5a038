#include "editor/importing/program/plain_data.h"

#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace garden {
namespace {

using program::Value;

FileError faultInData(const LaterText& message, program::Place place) {
    return FileError(message, place.line, place.column);
}

FileError notPlainData(const Value& value) {
    return faultInData(
        Text::later(
            "Only plain words in quotes, numbers and lists can be read here, since the game is never run.")
            .then(Text::later("Write the value out in full.")),
        value.place);
}

FileError missingComma(program::Place place) {
    return faultInData(Text::later("A comma is missing before this."), place);
}

QString plainTextOf(const Value& text) {
    switch (text.flaw) {
    case Value::Flaw::None: break;
    case Value::Flaw::Unclosed:
        throw faultInData(Text::later("The quote that opens here is never closed."), text.flawPlace);
    case Value::Flaw::BadEscape:
        throw faultInData(Text::later("This cannot follow a backslash.")
                              .then(Text::later("For a backslash itself, write two.")),
                          text.flawPlace);
    case Value::Flaw::CommaMissing: throw missingComma(text.flawPlace);
    }
    return text.text;
}

QJsonValue plainNumberOf(const Value& number) {
    const QStringView digits = number.spelling;
    // JavaScript reads 010 as eight.
    const bool isOctal = digits.size() > 1 && digits[0] == u'0' && digits[1].isDigit();
    bool isNumber = false;
    const double value = digits.toString().remove('_').toDouble(&isNumber);
    if (!isNumber || isOctal || !qIsFinite(value))
        throw notPlainData(number);
    return value;
}

QJsonValue plainWordOf(const Value& word) {
    if (word.spelling == u"True" || word.spelling == u"true")
        return true;
    if (word.spelling == u"False" || word.spelling == u"false")
        return false;
    if (word.spelling == u"None" || word.spelling == u"null")
        return QJsonValue::Null;
    throw notPlainData(word);
}

QString plainKeyOf(const Value& member) {
    if (member.kind != Value::Kind::Member)
        throw faultInData(Text::later("A colon is missing here."), member.place);
    const Value& key = member.parts.front();
    if (member.left().size() > 1)
        throw missingComma(member.left().back().place);
    if (key.kind != Value::Kind::Text && key.kind != Value::Kind::Word)
        throw notPlainData(key);
    return key.kind == Value::Kind::Text ? plainTextOf(key) : key.spelling.toString();
}

QJsonValue plainListOf(const Value& list) {
    QJsonArray items;
    // QJsonObject moves its members at each insertion, unless the keys come in order.
    std::map<QString, QJsonValue> sorted;
    for (std::size_t index = 0; index < list.parts.size(); ++index) {
        const Value& item = list.parts[index];
        if (index > 0 && !list.parts[index - 1].hasComma)
            throw missingComma(item.place);
        if (list.opensWith(u'{')) {
            const QString key = plainKeyOf(item);
            sorted[key] = plainDataOf(item.right());
        } else {
            items << plainDataOf(item);
        }
    }
    if (list.flaw != Value::Flaw::None)
        throw faultInData(Text::later("The bracket that opens here is never closed.")
                              .then(Text::later("The game may be cut off.")),
                          list.place);
    if (!list.opensWith(u'{'))
        return items;
    QJsonObject members;
    for (const auto& member : sorted)
        members.insert(member.first, member.second);
    return members;
}

} // namespace

QJsonValue plainDataOf(const Value& value) {
    if (value.kind == Value::Kind::Text)
        return plainTextOf(value);
    if (value.kind == Value::Kind::Number)
        return plainNumberOf(value);
    if (value.kind == Value::Kind::Word)
        return plainWordOf(value);
    if (value.kind == Value::Kind::List)
        return plainListOf(value);
    if (value.holds([](const Value& part) { return part.is(Value::Kind::Sign, u"["); }))
        throw faultInData(Text::later("The list is too deep to be a list of levels."), value.place);
    throw notPlainData(value);
}

} // namespace garden
