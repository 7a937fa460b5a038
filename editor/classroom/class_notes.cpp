#include "editor/classroom/class_notes.h"

#include "editor/base/text.h"
#include "editor/importing/companions.h"
#include "editor/packs/json_fields.h"
#include "editor/packs/pack_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {
namespace {

constexpr const char* classNotesTag = "snake-garden-class-notes";
constexpr int classNotesVersion = 1;

using NotesItem = ClassNotes::Item;
constexpr std::array<std::pair<const char*, bool NotesItem::*>, 5> notesFlags{
    {{"named", &NotesItem::isNamed},
     {"handed_out", &NotesItem::isHandedOut},
     {"repeat", &NotesItem::isRepeat},
     {"own", &NotesItem::isOwn},
     {"changed", &NotesItem::hasChanged}}};

/// Levels are kept as whole packs, which have a version of their own.
QJsonObject levelsAsPack(const std::vector<SharedLevel>& levels) {
    return QJsonDocument::fromJson(packFileBytes({.levels = levels})).object();
}

std::vector<SharedLevel> levelsOfPack(const QJsonValue& pack) {
    return readPackFile(QJsonDocument(pack.toObject()).toJson(QJsonDocument::Compact)).pack.levels;
}

QJsonObject itemAsJson(const NotesItem& item) {
    QJsonObject object{{"file", item.file},
                       {"place", item.place},
                       {"fingerprint", QString(item.fingerprint)},
                       {"pupil", item.pupil}};
    for (const auto& [key, flag] : notesFlags) {
        if (item.*flag)
            object[key] = true;
    }
    if (!item.comment.isEmpty())
        object["comment"] = item.comment;
    if (item.tick)
        object["tick"] = *item.tick;
    if (item.fixed)
        object["fixed"] = levelsAsPack({*item.fixed});
    return object;
}

NotesItem itemOfJson(const QJsonObject& object) {
    NotesItem item{.file = object["file"].toString(),
                   .place = object["place"].toInt(),
                   .fingerprint = object["fingerprint"].toString().toLatin1(),
                   .pupil = object["pupil"].toString(),
                   .comment = object["comment"].toString()};
    for (const auto& [key, flag] : notesFlags)
        item.*flag = object[key].toBool();
    if (object.contains("tick"))
        item.tick = object["tick"].toBool();
    if (object.contains("fixed"))
        item.fixed = levelsOfPack(object["fixed"]).front();
    return item;
}

} // namespace

QByteArray classNotesBytes(const ClassNotes& notes) {
    QJsonArray items;
    for (const NotesItem& item : notes.items)
        items << itemAsJson(item);
    QJsonArray readings;
    for (const ClassNotes::Reading& reading : notes.readings) {
        readings << QJsonObject{{"file", reading.file},
                                {"fingerprint", QString(reading.fingerprint)},
                                {"pack", levelsAsPack(reading.levels)}};
    }
    QStringList written(notes.written.begin(), notes.written.end());
    written.sort();
    return QJsonDocument(QJsonObject{{"format", classNotesTag},
                                     {"version", classNotesVersion},
                                     {"paths", QJsonArray::fromStringList(notes.paths)},
                                     {"hand_ins", items},
                                     {"readings", readings},
                                     {"written", QJsonArray::fromStringList(written)}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

ClassNotes readClassNotes(const QByteArray& bytes) {
    const QJsonObject object = parseJson(bytes).object;
    if (object["version"].toInt() > classNotesVersion)
        throw FileError(
            Text::later("These notes are from a newer Snake Garden. Upgrade Snake Garden to open them."));
    ClassNotes notes{.paths = object["paths"].toVariant().toStringList()};
    if (object["format"] != classNotesTag || notes.paths.isEmpty() || !object["hand_ins"].isArray())
        throw FileError(Text::later("The file of these notes is damaged."));
    for (const auto& item : object["hand_ins"].toArray())
        notes.items << itemOfJson(item.toObject());
    for (const auto& entry : object["readings"].toArray()) {
        const QJsonObject reading = entry.toObject();
        notes.readings << ClassNotes::Reading{reading["file"].toString(),
                                              reading["fingerprint"].toString().toLatin1(),
                                              levelsOfPack(reading["pack"])};
    }
    for (const auto& fingerprint : object["written"].toArray())
        notes.written << fingerprint.toString().toLatin1();
    return notes;
}

bool isSameFileOfPile(const QString& one, const QString& other) {
    return one == other || one.endsWith('/' + other) || other.endsWith('/' + one);
}

std::vector<qsizetype> matchItems(const QList<NotesItem>& kept, const QList<NotesItem>& fresh) {
    // The surest first: nothing has changed; the level has moved in its file; the pupil has changed it; the
    // pile has another top folder.
    const std::array<QString (*)(const NotesItem&), 4> keys{
        [](const NotesItem& item) -> QString {
            return item.file + '/' + QString::number(item.place) + '/' + item.fingerprint;
        },
        [](const NotesItem& item) -> QString { return item.file + '/' + item.fingerprint; },
        [](const NotesItem& item) -> QString { return item.file + '/' + QString::number(item.place); },
        [](const NotesItem& item) -> QString { return fileNameOf(item.file) + '/' + item.fingerprint; }};
    std::vector<qsizetype> matches(fresh.size(), -1);
    std::vector<bool> isTaken(kept.size());
    for (const auto keyOf : keys) {
        QHash<QString, QList<qsizetype>> waiting;
        for (qsizetype index = 0; index < kept.size(); ++index) {
            if (!isTaken[index])
                waiting[keyOf(kept[index])] << index;
        }
        for (qsizetype index = 0; index < fresh.size(); ++index) {
            if (matches[index] >= 0)
                continue;
            QList<qsizetype>& alike = waiting[keyOf(fresh[index])];
            const auto found = std::ranges::find_if(
                alike, [&](qsizetype one) { return isSameFileOfPile(kept[one].file, fresh[index].file); });
            if (found == alike.end())
                continue;
            matches[index] = *found;
            isTaken[*found] = true;
            alike.erase(found);
        }
    }
    return matches;
}

} // namespace garden
