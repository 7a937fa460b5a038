#pragma once

#include <QByteArray>
#include <QHash>
#include <QJsonValue>
#include <QList>

namespace garden::scratch {

/// One JSON object or array whose members keep their order and their text. QJsonObject sorts its keys,
/// and Scratch starts a sprite's scripts in the order of the file.
class OrderedJson {
public:
    /// `text` must be a valid object or array. An array's keys are "0", "1" and so on.
    explicit OrderedJson(const QByteArray& text);

    /// Throws FileError unless the member is an object or an array.
    OrderedJson child(const QString& key) const;
    /// A new key goes last.
    void set(const QString& key, const QByteArray& valueText);
    void remove(const QString& key) { set(key, {}); }
    QByteArray text() const;

private:
    struct Member {
        QByteArray keyText;
        /// Empty once removed.
        QByteArray valueText;
    };

    bool m_isObject;
    QList<Member> m_members;
    QHash<QString, qsizetype> m_places;
};

} // namespace garden::scratch
