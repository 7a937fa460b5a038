#pragma once

#include "core/model/cell.h"
#include "core/model/limits.h"
#include "editor/base/note.h"

#include <QJsonObject>
#include <QJsonValue>

#include <optional>
#include <span>

namespace garden {

struct ParsedJson {
    QJsonObject object;
    /// About the first key that is given twice. Only its last value is in `object`.
    std::optional<Note> repeatedKey;
};

/// Throws FileError with the line and column of a syntax error, or past the limit of values.
ParsedJson parseJson(const QByteArray& bytes);

/// Takes typed values out of a JSON object. A missing key leaves its target alone; a wrong value
/// throws FileError that names the place and the key. What is never taken is reported as unknown.
class JsonFields {
public:
    /// `place` opens each message, as in: Level 2 "Pillars".
    JsonFields(QJsonObject object, LaterText place)
        : m_object(std::move(object)), m_place(std::move(place)) {}

    bool has(const QString& key) const { return m_object.contains(key); }
    QJsonValue peek(const QString& key) const { return m_object.value(key); }
    QJsonValue take(const QString& key) { return m_object.take(key); }
    void setPlace(const LaterText& place) { m_place = place; }

    void require(const QString& key) const;
    void readText(const QString& key, int longest, std::string& target);
    void readNumber(const QString& key, limits::Range range, int& target);
    void readFlag(const QString& key, bool& target);
    void readCell(const QString& key, Cell& target);
    void readCells(const QString& key, int most, std::vector<Cell>& target);
    JsonFields readObject(const QString& key);

    template <typename Choice>
    void readChoice(const QString& key, std::span<const char* const> words, Choice& target) {
        if (has(key))
            target = static_cast<Choice>(takeWord(key, words));
    }

    void noteUnknownKeys(QList<Note>& notes) const;
    /// `sentence` has %1 for the place, %2 for the key and %3 for the value. `more` is for %4 and %5.
    FileError wrongValue(const QString& key, const QJsonValue& value, const LaterText& sentence,
                         const QList<LaterText>& more = {}) const;

private:
    int takeWord(const QString& key, std::span<const char* const> words);

    QJsonObject m_object;
    LaterText m_place;
};

} // namespace garden
