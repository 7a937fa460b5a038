#include "editor/classroom/notes/class_notes.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/packs/json_fields.h"
#include "editor/packs/pack_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {
namespace {

constexpr const char* classNotesTag = "snake-garden-class-notes";
constexpr int classNotesVersion = 2;

using NotesItem = ClassNotes::Item;
constexpr std::array<std::pair<const char*, bool NotesItem::*>, 8> notesFlags{
    {{"lasting", &NotesItem::isSenderLasting},
     {"placed", &NotesItem::isPlaced},
     {"handed_out", &NotesItem::isHandedOut},
     {"repeat", &NotesItem::isRepeat},
     {"own", &NotesItem::isOwn},
     {"changed", &NotesItem::isAgain},
     {"passed_over", &NotesItem::isPassedOver},
     {"gone", &NotesItem::isGone}}};

FileError damagedNotes() {
    return FileError(Text::later("The file of these notes is damaged."));
}

/// Levels are kept as whole packs, which have a version of their own.
QJsonObject levelsAsPack(const std::vector<SharedLevel>& levels) {
    return QJsonDocument::fromJson(packFileBytes({.levels = levels})).object();
}

std::vector<SharedLevel> levelsOfPack(const QJsonValue& pack) {
    return readPackFile(QJsonDocument(pack.toObject()).toJson(QJsonDocument::Compact)).pack.levels;
}

void putUnlessEmpty(QJsonObject& object, const char* key, const QString& text) {
    if (!text.isEmpty())
        object[key] = text;
}

QString impliedRegisterOf(const ClassNotes::Pupil& pupil, const ClassNotes& notes) {
    return pupil.line.isEmpty() ? QString() : notes.registerTitle.value_or(QString());
}

QJsonObject pupilAsJson(const ClassNotes::Pupil& pupil, const ClassNotes& notes) {
    QJsonObject object{{"name", pupil.name},
                       {"named", pupil.isNamed},
                       {"senders", QJsonArray::fromStringList(pupil.senders)}};
    if (pupil.number > 0)
        object["number"] = pupil.number;
    putUnlessEmpty(object, "line", pupil.line);
    if (pupil.registerTitle != impliedRegisterOf(pupil, notes))
        object["register"] = pupil.registerTitle;
    putUnlessEmpty(object, "comment", pupil.remarks.comment);
    putUnlessEmpty(object, "mark", pupil.remarks.mark);
    return object;
}

Remarks remarksOfJson(const QJsonObject& object) {
    return {object["comment"].toString(), object["mark"].toString()};
}

QJsonObject itemAsJson(const NotesItem& item) {
    QJsonObject object{{"file", item.file}, {"place", item.place}};
    putUnlessEmpty(object, "content", item.content);
    putUnlessEmpty(object, "level", item.levelContent);
    putUnlessEmpty(object, "sender", item.sender);
    if (item.oldFingerprint)
        object["fingerprint"] = QString(*item.oldFingerprint);
    if (item.pupil)
        object["pupil"] = *item.pupil;
    for (const auto& [key, flag] : notesFlags) {
        if (item.*flag)
            object[key] = true;
    }
    if (!item.nameBeforeJoin.isEmpty() || !item.remarksBeforeJoin.isEmpty()) {
        object["before_join"] = QJsonObject{{"name", item.nameBeforeJoin},
                                            {"comment", item.remarksBeforeJoin.comment},
                                            {"mark", item.remarksBeforeJoin.mark}};
    }
    putUnlessEmpty(object, "game", item.game);
    QJsonObject results;
    for (const auto& [check, result] : item.overrules)
        results[keywords::spell(marking::checkWords, check)] = keywords::spell(marking::resultWords, result);
    if (!results.isEmpty())
        object["results"] = results;
    if (item.seen)
        object["seen"] = levelsAsPack({*item.seen});
    if (item.tick)
        object["tick"] = *item.tick;
    if (item.fixed)
        object["fixed"] = levelsAsPack({*item.fixed});
    return object;
}

/// But for its pupil.
NotesItem itemOfJson(const QJsonObject& object) {
    NotesItem item{.content = object["content"].toString().toLatin1(),
                   .levelContent = object["level"].toString().toLatin1(),
                   .file = object["file"].toString(),
                   .place = object["place"].toInt(),
                   .sender = object["sender"].toString(),
                   .nameBeforeJoin = object["before_join"]["name"].toString(),
                   .remarksBeforeJoin = remarksOfJson(object["before_join"].toObject())};
    if (object.contains("fingerprint"))
        item.oldFingerprint = object["fingerprint"].toString().toLatin1();
    if (item.content.isEmpty() && !item.oldFingerprint)
        throw damagedNotes();
    for (const auto& [key, flag] : notesFlags)
        item.*flag = object[key].toBool();
    item.game = object["game"].toString().toLatin1();
    const QJsonObject results = object["results"].toObject();
    for (auto result = results.begin(); result != results.end(); ++result) {
        const auto* const check = std::ranges::find(marking::checkWords, result.key());
        const auto* const word = std::ranges::find(marking::resultWords, result->toString());
        if (check == marking::checkWords.end() || word == marking::resultWords.end())
            throw damagedNotes();
        item.overrules[marking::allChecks[check - marking::checkWords.begin()]] =
            static_cast<marking::Result>(word - marking::resultWords.begin());
    }
    if (object.contains("seen"))
        item.seen = levelsOfPack(object["seen"]).front();
    if (object.contains("tick"))
        item.tick = object["tick"].toBool();
    if (object.contains("fixed"))
        item.fixed = levelsOfPack(object["fixed"]).front();
    return item;
}

/// Version 1 knew a pupil only as a name on each hand-in, and one name may have been several children. So
/// each hand-in with a name or a comment of the teacher's becomes a pupil.
std::optional<int> pupilOfVersionOne(const QJsonObject& item, ClassNotes& notes) {
    const ClassNotes::Pupil pupil{
        .name = item["pupil"].toString(), .isNamed = item["named"].toBool(), .remarks = remarksOfJson(item)};
    if (!pupil.isNamed && pupil.remarks.isEmpty())
        return std::nullopt;
    notes.pupils << pupil;
    return notes.pupils.size() - 1;
}

std::optional<int> pupilOfItem(const QJsonObject& item, const ClassNotes& notes) {
    if (!item.contains("pupil"))
        return std::nullopt;
    const int index = item["pupil"].toInt(-1);
    if (index < 0 || index >= notes.pupils.size())
        throw damagedNotes();
    return index;
}

} // namespace

QByteArray classNotesBytes(const ClassNotes& notes) {
    QJsonArray pupils;
    for (const ClassNotes::Pupil& pupil : notes.pupils)
        pupils << pupilAsJson(pupil, notes);
    QJsonArray items;
    for (const NotesItem& item : notes.items)
        items << itemAsJson(item);
    QJsonArray readings;
    for (const ClassNotes::Reading& reading : notes.readings) {
        readings << QJsonObject{{"file", reading.file},
                                {"fingerprint", QString(reading.content)},
                                {"pack", levelsAsPack(reading.levels)}};
    }
    QJsonObject folders;
    for (auto folder = notes.folders.begin(); folder != notes.folders.end(); ++folder)
        folders[folder.key()] = *folder;
    QStringList written(notes.written.begin(), notes.written.end());
    written.sort();
    QJsonObject object{{"format", classNotesTag},
                       {"version", classNotesVersion},
                       {"paths", QJsonArray::fromStringList(notes.paths)},
                       {"title", notes.title},
                       {"folders", folders},
                       {"pupils", pupils},
                       {"hand_ins", items},
                       {"readings", readings},
                       {"written", QJsonArray::fromStringList(written)}};
    if (notes.registerTitle)
        object["register"] = *notes.registerTitle;
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

ClassNotes readClassNotes(const QByteArray& bytes) {
    const QJsonObject object = parseJson(bytes).object;
    const int version = object["version"].toInt();
    if (version > classNotesVersion)
        throw FileError(
            Text::later("These notes are from a newer Snake Garden. Upgrade Snake Garden to open them."));
    ClassNotes notes{.paths = object["paths"].toVariant().toStringList(),
                     .title = object["title"].toString()};
    if (object["format"] != classNotesTag || version < 1 || notes.paths.isEmpty() ||
        !object["hand_ins"].isArray() || (version > 1 && !object["pupils"].isArray()))
        throw damagedNotes();
    if (object.contains("register"))
        notes.registerTitle = object["register"].toString();
    const QJsonObject folders = object["folders"].toObject();
    for (auto folder = folders.begin(); folder != folders.end(); ++folder)
        notes.folders.insert(folder.key(), folder->toBool());
    for (const auto& entry : object["pupils"].toArray()) {
        const QJsonObject pupil = entry.toObject();
        notes.pupils << ClassNotes::Pupil{
            pupil["name"].toString(), pupil["named"].toBool(),
            pupil["line"].toString(), pupil["senders"].toVariant().toStringList(),
            remarksOfJson(pupil),     pupil["number"].toInt()};
        ClassNotes::Pupil& read = notes.pupils.last();
        read.registerTitle = pupil["register"].toString(impliedRegisterOf(read, notes));
    }
    for (const auto& entry : object["hand_ins"].toArray()) {
        NotesItem item = itemOfJson(entry.toObject());
        item.pupil =
            version == 1 ? pupilOfVersionOne(entry.toObject(), notes) : pupilOfItem(entry.toObject(), notes);
        notes.items << item;
    }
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

} // namespace garden
