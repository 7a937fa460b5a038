#pragma once

#include "editor/base/archive.h"
#include "editor/base/note.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

/// The places where anyone's Scratch project can keep rows: saved lists, and stacks of `add` blocks.

namespace garden {

// Scratch saves a project or a sprite as one JSON file, with its costumes and sounds beside it.

/// The index of `jsonName`, at the top or in the only folder. -1 if it is not there, or if the archive also
/// holds files that Scratch would not put in it: those may be other people's work.
qsizetype scratchEntry(const Archive& archive, const QString& jsonName);

/// Whether this is a name that Scratch gives to a costume or a sound.
bool isScratchAssetName(const QString& fileName);

} // namespace garden

namespace garden::scratch {

struct SavedList {
    /// The index of the stage or sprite.
    qsizetype target = 0;
    QString id;
    QString name;
    QStringList items;
};

/// The blocks of one script that add fixed text to one list, with no `delete all` between them.
/// Its items are those that the blocks add.
struct AddStack : SavedList {
    /// From the top down. Each is an `add`, or a `repeat` around nothing but such blocks.
    QStringList blockIds;
};

FileError damagedProject();

/// The stage and the sprites. Throws FileError unless this is a project.json or a sprite.json of Scratch 3.
QJsonArray projectTargets(const QByteArray& projectJson);

QList<SavedList> savedLists(const QJsonArray& targets);
/// Sprite by sprite, and in each as the scripts lie from the top down.
QList<AddStack> addStacks(const QJsonArray& targets);

/// Whether most items look like a level's rows, damaged or not.
bool looksLikeRows(const QStringList& items);

/// For a person: in the sprite "Wall", under "when I receive build", inside "if level no = 2"
LaterText describeStackPlace(const QJsonArray& targets, const AddStack& stack);

} // namespace garden::scratch
