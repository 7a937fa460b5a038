#include "editor/importing/program/wrapping.h"

#include <QRegularExpression>

#include <algorithm>

namespace garden::program {
namespace {

bool keepsRows(QStringView word) {
    static const QRegularExpression keeper(
        "^(list|tuple|str|bytes|bytearray|np|numpy|(as)?array|textwrap|dedent|inspect|cleandoc|join|split|"
        "[lr]?strip|splitlines|new|int|char|bool|boolean|byte|std|string|vec|vector|Arrays?|of|from|asList|"
        R"(\w*(array|list)Of|Object|freeze|trim\w*|to_?(CharArray|List|string)|map|return|as|const)$)",
        QRegularExpression::CaseInsensitiveOption);
    return keeper.match(word).hasMatch();
}

bool altersRows(const Value& word) {
    static const QRegularExpression alterer(
        "reverse|mirror|flip|rot(at|90)|transpos|sort|shuffle|replace|translate|concat|^(zip|slice|format|"
        R"(repeat|tile|[lr]just|center|pad\w*|[hv]stack|reshape)$)",
        QRegularExpression::CaseInsensitiveOption);
    return word.kind == Value::Kind::Word && word.spelling.size() > 1 &&
           alterer.match(word.spelling).hasMatch();
}

/// The `[]` of a type, or the brackets of `.strip()` and `.split("")`.
bool isEmptyBrackets(const Value& part) {
    return part.kind == Value::Kind::List && std::ranges::all_of(part.parts, [](const Value& item) {
               return item.kind == Value::Kind::Text && item.text.trimmed().isEmpty() && item.text.size() < 2;
           });
}

} // namespace

const Value& withoutWrapping(const Value& value) {
    // `[..."#..#"]` in JavaScript, and `[*"#..#"]` in Python.
    if (value.opensWith(u'[') && value.parts.size() == 1 && value.parts[0].kind == Value::Kind::Computed) {
        const std::vector<Value>& spread = value.parts[0].parts;
        if (spread.size() == 2 && spread[0].kind == Value::Kind::Sign && spread[1].kind == Value::Kind::Text)
            return spread[1];
    }
    if (value.kind != Value::Kind::Computed || value.parts.size() == 1)
        return value;
    const Value* inner = nullptr;
    for (const Value& part : value.parts) {
        const bool isWrapping = part.kind == Value::Kind::Sign
                                    ? QStringView(u". :: < > ! @ &").contains(part.spelling)
                                : part.kind == Value::Kind::Word ? keepsRows(part.spelling)
                                                                 : isEmptyBrackets(part);
        if (isWrapping)
            continue;
        if (inner != nullptr || (part.kind != Value::Kind::Text && part.kind != Value::Kind::List))
            return value;
        inner = &part;
    }
    if (inner == nullptr)
        return value;
    return withoutWrapping(inner->opensWith(u'(') && inner->parts.size() == 1 ? inner->parts[0] : *inner);
}

bool changesRows(const Value& computed) {
    for (std::size_t index = 0; index < computed.parts.size(); ++index) {
        const Value& part = computed.parts[index];
        if (part.kind == Value::Kind::Sign && QStringView(u"+*%").contains(part.spelling))
            return true;
        // NumPy's `.T` swaps rows and columns. Any other T may be a cell.
        if (index > 0 && part.is(Value::Kind::Word, u"T") && computed.parts[index - 1].spelling == u".")
            return true;
        // `"""…"""[1:]` and `.split("\n")[1:-1]` only drop empty lines.
        const bool followsRows = index > 0 && computed.parts[index - 1].kind != Value::Kind::Word &&
                                 computed.parts[index - 1].kind != Value::Kind::Sign;
        const bool dropsEmptyLines = computed.parts[0].kind == Value::Kind::Text &&
                                     (part.spelling == u"[1:]" || part.spelling == u"[1:-1]");
        if ((followsRows && part.opensWith(u'[') && !part.parts.empty() && !dropsEmptyLines) ||
            part.spelling == u"[::-1]")
            return true;
    }
    return computed.holds(altersRows);
}

QStringView unknownFunctionIn(const Value& computed) {
    for (std::size_t index = 1; index < computed.parts.size(); ++index) {
        const Value& name = computed.parts[index - 1];
        // A capital is a class, which holds what it is given.
        if (computed.parts[index].opensWith(u'(') && name.kind == Value::Kind::Word &&
            !name.spelling.front().isUpper() && !keepsRows(name.spelling))
            return name.spelling;
    }
    return {};
}

bool changesList(QStringView method) {
    static const QStringList methods{"insert",  "pop",   "remove", "reverse",  "sort", "splice",
                                     "unshift", "shift", "erase",  "pop_back", "fill"};
    return methods.contains(method);
}

} // namespace garden::program
