#include "editor/packs/json_parsing.h"

#include "editor/base/text.h"

#include <QJsonDocument>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace garden {
namespace {

/// Qt needs up to forty times a file's size in memory for one of tiny values. The fullest pack has a quarter
/// of this.
constexpr qsizetype mostJsonValues = 2'500'000;

/// `sentence` has %1 for the line, and may have %2 for the key.
Note noteInJson(const LaterText& sentence, const LaterText& advice, const QByteArray& before,
                const QString& key = {}) {
    const auto line = static_cast<int>(before.count('\n') + 1);
    const auto column = static_cast<int>(QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size());
    return {sentence.arg(line, verbatim(key)).then(advice), line, std::max(column, 1)};
}

FileError damagedJson(const QByteArray& before) {
    return FileError(noteInJson(
        Text::later("The file is damaged near line %1."),
        Text::later("A comma, a quote or a bracket may be missing or too many, or the file may be cut off."),
        before.trimmed()));
}

/// Packs with a typed tab, a stray backslash or half an emoji in a hint have always opened. Strict JSON has
/// none of them, so the check sees other letters in their place.
std::string asStrictJson(const QByteArray& bytes) {
    std::string text = bytes.toStdString();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] > 0 && text[at] < ' ')
            text[at] = ' ';
        if (text[at] != '\\' || at + 2 >= text.size())
            continue;
        const bool isSurrogate = text[at + 1] == 'u' && (text[at + 2] == 'd' || text[at + 2] == 'D');
        if (isSurrogate || std::string_view(R"("\/bfnrtu)").find(text[at + 1]) == std::string_view::npos)
            text[at] = '_';
        else
            ++at;
    }
    return text;
}

/// Counts the values and compares the keys, without keeping the document.
class JsonCheck : public nlohmann::json::json_sax_t {
public:
    explicit JsonCheck(const QByteArray& bytes) : m_bytes(bytes), m_stream(asStrictJson(bytes)) {}

    std::optional<Note> run() {
        nlohmann::json::sax_parse(m_stream, this);
        return m_repeatedKey;
    }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_array(std::size_t /*size*/) override { return count(); }
    bool end_array() override { return true; }

    bool start_object(std::size_t /*size*/) override {
        m_keysOfOpenObjects.emplace_back();
        return count();
    }

    bool end_object() override {
        m_keysOfOpenObjects.pop_back();
        return true;
    }

    bool key(string_t& name) override {
        if (!m_repeatedKey && !m_keysOfOpenObjects.back().insert(name).second) {
            const qsizetype opening = m_bytes.lastIndexOf('"', static_cast<qsizetype>(m_stream.tellg()) - 2);
            m_repeatedKey =
                noteInJson(Text::later("The key \"%2\" is given twice, the second time on line %1."),
                           Text::later("Keep just one."), m_bytes.left(opening + 1),
                           QString::fromStdString(name).left(40));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        throw damagedJson(m_bytes.left(static_cast<qsizetype>(position)));
    }

private:
    bool count() {
        if (++m_values > mostJsonValues)
            throw FileError(Text::later("The file has more than the limit of 2,500,000 values."));
        return true;
    }

    const QByteArray& m_bytes;
    std::istringstream m_stream;
    qsizetype m_values = 0;
    std::vector<std::set<std::string>> m_keysOfOpenObjects;
    std::optional<Note> m_repeatedKey;
};

} // namespace

ParsedJson parseJson(const QByteArray& bytes) {
    const std::optional<Note> repeatedKey = JsonCheck(bytes).run();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw damagedJson(bytes.left(error.offset));
    return {document.object(), repeatedKey};
}

} // namespace garden
