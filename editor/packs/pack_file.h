#pragma once

#include "editor/packs/reading.h"

class QJsonObject;
class QJsonValue;

/// The editor's own document, .snakepack: JSON with one row of the grid to a line.
namespace garden {

/// The newest. It is written only for a pack that needs it, so that older copies open the others.
inline constexpr int packFileVersion = 3;
inline constexpr const char* packFileTag = "snake-garden-pack";

/// One of a pack's own pictures, as every file format spells it.
struct PictureKey {
    const char* key;
    OwnPicture OwnPictures::*member;
};

inline constexpr std::array<PictureKey, 3> pictureKeys{
    {{"food", &OwnPictures::food}, {"wall", &OwnPictures::wall}, {"head", &OwnPictures::head}}};

/// A pack with no levels, from the keys "opening", "ending" and "pictures" of another format. A picture's
/// base64 may be one text, or a list of its lines. Throws as readPackFile() does.
Pack readPicturesAndStory(const QJsonObject& keys, QList<Note>& notes);

/// One entry of "levels". `index` counts from 0. Throws as readPackFile() does.
Level readPackLevel(const QJsonValue& value, int index, QList<Note>& notes);

/// Throws FileError, naming the level and the key.
ReadResult readPackFile(const QByteArray& bytes, const Progress& progress = {});

/// Throws FileError rather than write a pack that readPackFile() would refuse.
QByteArray packFileBytes(const Pack& pack, const Progress& progress = {});

} // namespace garden
