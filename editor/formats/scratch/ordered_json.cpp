#include "editor/formats/scratch/ordered_json.h"

#include "editor/io/json_text.h"
#include "editor/io/note.h"
#include "editor/messages/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden::scratch {
namespace {

/// The texts between the outermost brackets, commas and colons.
QByteArrayList outerJsonParts(const QByteArray& text) {
    QByteArrayList parts;
    qsizetype start = 0;
    int depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (inString) {
            at += letter == '\\' ? 1 : 0;
            inString = letter != '"';
        } else if (letter == '"') {
            inString = true;
        } else if (letter == '{' || letter == '[') {
            start = ++depth == 1 ? at + 1 : start;
        } else if (((letter == '}' || letter == ']') && --depth == 0) ||
                   ((letter == ',' || letter == ':') && depth == 1)) {
            parts << text.mid(start, at - start).trimmed();
            start = at + 1;
        }
    }
    parts.removeAll(QByteArray());
    return parts;
}

} // namespace

OrderedJson::OrderedJson(const QByteArray& text) : m_isObject(!text.startsWith('[')) {
    const QByteArrayList parts = outerJsonParts(text);
    for (qsizetype part = 0; part < parts.size(); ++part) {
        const QByteArray keyText = m_isObject ? parts[part++] : QByteArray();
        const QString key =
            m_isObject ? QJsonDocument::fromJson('[' + keyText + ']')[0].toString() : QString::number(part);
        m_places[key] = m_members.size();
        m_members << Member{keyText, parts.value(part)};
    }
}

OrderedJson OrderedJson::child(const QString& key) const {
    const QByteArray text = m_members.value(m_places.value(key, -1)).valueText;
    if (!text.startsWith('{') && !text.startsWith('['))
        throw FileError(Text::tr("The Scratch project is damaged. Save it from Scratch again."));
    return OrderedJson(text);
}

void OrderedJson::set(const QString& key, const QByteArray& valueText) {
    if (!m_places.contains(key)) {
        m_places[key] = m_members.size();
        m_members << Member{jsonText(key), {}};
    }
    m_members[m_places[key]].valueText = valueText;
}

QByteArray OrderedJson::text() const {
    QByteArrayList members;
    for (const Member& member : m_members) {
        if (!member.valueText.isEmpty())
            members << (m_isObject ? member.keyText + ':' + member.valueText : member.valueText);
    }
    return m_isObject ? '{' + members.join(',') + '}' : '[' + members.join(',') + ']';
}

} // namespace garden::scratch
