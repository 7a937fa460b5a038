#include "editor/scratch/project_builder.h"

#include "editor/base/archive.h"
#include "editor/base/json_text.h"
#include "editor/scratch/script_compiler.h"

#include <QCryptographicHash>

namespace garden::scratch {
namespace {

QJsonObject monitorObject(const Monitor& monitor, bool isList) {
    const char* variableMode = monitor.isLarge ? "large" : "default";
    return {{"id", stageDataId(monitor.name)},
            {"mode", isList ? "list" : variableMode},
            {"opcode", isList ? "data_listcontents" : "data_variable"},
            {"params", QJsonObject{{isList ? "LIST" : "VARIABLE", monitor.name}}},
            {"spriteName", QJsonValue()},
            {"value", isList ? QJsonValue(QJsonArray()) : QJsonValue(0)},
            {"x", monitor.box.x()},
            {"y", monitor.box.y()},
            {"width", monitor.box.width()},
            {"height", monitor.box.height()},
            {"visible", !isList && !monitor.isHidden}};
}

} // namespace

void ProjectBuilder::addSprite(const QString& name, const SpriteSource& source,
                               const QList<Costume>& costumes, bool visible, QPoint place, int direction) {
    QJsonObject sprite = target(name, source, costumes);
    sprite["broadcasts"] = QJsonObject();
    sprite["layerOrder"] = m_sprites.size() + 1;
    sprite["visible"] = visible;
    sprite["x"] = place.x();
    sprite["y"] = place.y();
    sprite["size"] = 100;
    sprite["direction"] = direction;
    sprite["draggable"] = false;
    sprite["rotationStyle"] = "all around";
    m_sprites << sprite;
}

void ProjectBuilder::giveSoundsToLastSprite(const QList<Sound>& sounds) {
    QJsonArray entries;
    for (const Sound& sound : sounds) {
        QJsonObject entry = addAsset(sound.name, "wav", sound.wav);
        entry["rate"] = soundSampleRate;
        entry["sampleCount"] = sound.sampleCount;
        entries << entry;
    }
    QJsonObject sprite = m_sprites.last().toObject();
    sprite["sounds"] = entries;
    m_sprites.replace(m_sprites.size() - 1, sprite);
}

QByteArray ProjectBuilder::projectJson(const QJsonObject& data, const QList<Monitor>& monitors) {
    QJsonObject stage = target("Stage", m_stage, m_backdrops);
    stage["isStage"] = true;
    stage["layerOrder"] = 0;
    stage["broadcasts"] = QJsonObject::fromVariantMap(m_messages);
    for (auto entry = data.begin(); entry != data.end(); ++entry) {
        const QString group = entry.value().isArray() ? "lists" : "variables";
        QJsonObject members = stage.value(group).toObject();
        members[stageDataId(entry.key())] = QJsonArray{entry.key(), entry.value()};
        stage[group] = members;
    }
    QJsonArray targets = m_sprites;
    targets.prepend(stage);
    QJsonArray shown;
    for (const Monitor& monitor : monitors)
        shown << monitorObject(monitor, m_stage.lists.contains(monitor.name));
    return jsonText(
        QJsonObject{{"targets", targets},
                    {"monitors", shown},
                    {"extensions", QJsonArray{"pen"}},
                    {"meta", QJsonObject{{"semver", "3.0.0"}, {"vm", "0.2.0"}, {"agent", "Snake Garden"}}}});
}

QByteArray ProjectBuilder::zipped(const QByteArray& projectJson) const {
    return zipFiles(QList<NamedFile>{{"project.json", projectJson}} + m_assets.values());
}

QJsonObject ProjectBuilder::target(const QString& name, const SpriteSource& source,
                                   const QList<Costume>& costumes) {
    QJsonObject object = compileSprite(name, source, m_stage);
    m_messages.insert(object.value("broadcasts").toObject().toVariantMap());
    QJsonArray entries;
    for (const Costume& costume : costumes)
        entries << addCostume(costume);
    object["isStage"] = false;
    object["costumes"] = entries;
    object["currentCostume"] = 0;
    object["sounds"] = QJsonArray();
    object["volume"] = 100;
    return object;
}

QJsonObject ProjectBuilder::addCostume(const Costume& costume) {
    QJsonObject entry = addAsset(costume.name, costume.format, costume.bytes);
    entry["bitmapResolution"] = costume.format == "png" ? 2 : 1;
    entry["rotationCenterX"] = costume.centre.x();
    entry["rotationCenterY"] = costume.centre.y();
    return entry;
}

QJsonObject ProjectBuilder::addAsset(const QString& name, const QString& format, const QByteArray& bytes) {
    const QString id = QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
    const QString fileName = id + '.' + format;
    m_assets[fileName] = {fileName, bytes};
    return {{"name", name}, {"assetId", id}, {"md5ext", fileName}, {"dataFormat", format}};
}

} // namespace garden::scratch
