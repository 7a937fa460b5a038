#include "editor/formats/scratch/scratch_writer.h"

#include "editor/formats/scratch/costumes.h"
#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/scratch/script_compiler.h"
#include "editor/formats/text/rows.h"
#include "editor/io/archive.h"
#include "editor/io/json_text.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QMap>
#include <QRect>

#include <climits>

namespace garden {
namespace {

constexpr qsizetype scratchListItems = 200'000;
constexpr qsizetype scratchWebsiteJsonBytes = 5'000'000;
constexpr qsizetype scratchBubbleLetters = 330;

/// Each file starts a column of the code area.
scratch::SpriteSource spriteFromFiles(const QStringList& names) {
    QStringList texts;
    for (const QString& name : names)
        texts << scratch::scriptResource(name);
    return scratch::parseSprite(texts.join("\n---\n"));
}

QJsonObject scratchMonitor(const QString& name, const QRect& box, bool isList) {
    return {{"id", scratch::stageDataId(name)},
            {"mode", isList ? "list" : "default"},
            {"opcode", isList ? "data_listcontents" : "data_variable"},
            {"params", QJsonObject{{isList ? "LIST" : "VARIABLE", name}}},
            {"spriteName", QJsonValue()},
            {"value", isList ? QJsonValue(QJsonArray()) : QJsonValue(0)},
            {"x", box.x()},
            {"y", box.y()},
            {"width", box.width()},
            {"height", box.height()},
            {"visible", !isList}};
}

QJsonArray scratchMonitors() {
    return {
        scratchMonitor("level no", {4, 2, 0, 0}, false), scratchMonitor("score", {134, 2, 0, 0}, false),
        scratchMonitor("goal", {250, 2, 0, 0}, false),   scratchMonitor("apples", {358, 2, 0, 0}, false),
        scratchMonitor("pack", {4, 32, 240, 320}, true), scratchMonitor("level", {270, 32, 200, 320}, true)};
}

class ScratchProjectBuilder {
public:
    ScratchProjectBuilder() : m_stageSource(spriteFromFiles({"stage"})) {}

    /// Later sprites are in front.
    void addSprite(const QString& name, const QStringList& files, const QList<scratch::Costume>& costumes,
                   bool visible = false) {
        QJsonObject sprite = target(name, spriteFromFiles(files), costumes);
        sprite["broadcasts"] = QJsonObject();
        sprite["layerOrder"] = m_sprites.size() + 1;
        sprite["visible"] = visible;
        sprite["x"] = 0;
        sprite["y"] = 0;
        sprite["size"] = 100;
        sprite["direction"] = 90;
        sprite["draggable"] = false;
        sprite["rotationStyle"] = "all around";
        m_sprites << sprite;
    }

    /// `data` gives the first values of some of the stage's variables and lists.
    QByteArray projectJson(const QJsonObject& data) {
        QJsonObject stage = target("Stage", m_stageSource, scratch::backdrops());
        stage["isStage"] = true;
        stage["layerOrder"] = 0;
        stage["broadcasts"] = QJsonObject::fromVariantMap(m_messages);
        for (auto entry = data.begin(); entry != data.end(); ++entry) {
            const QString group = entry.value().isArray() ? "lists" : "variables";
            QJsonObject members = stage.value(group).toObject();
            members[scratch::stageDataId(entry.key())] = QJsonArray{entry.key(), entry.value()};
            stage[group] = members;
        }
        QJsonArray targets = m_sprites;
        targets.prepend(stage);
        return jsonText(QJsonObject{
            {"targets", targets},
            {"monitors", scratchMonitors()},
            {"extensions", QJsonArray{"pen"}},
            {"meta", QJsonObject{{"semver", "3.0.0"}, {"vm", "0.2.0"}, {"agent", "Snake Garden"}}}});
    }

    QList<NamedFile> assets() const { return m_assets.values(); }

private:
    QJsonObject target(const QString& name, const scratch::SpriteSource& source,
                       const QList<scratch::Costume>& costumes) {
        QJsonObject object = scratch::compileSprite(name, source, m_stageSource);
        m_messages.insert(object.value("broadcasts").toObject().toVariantMap());
        QJsonArray entries;
        for (const scratch::Costume& costume : costumes)
            entries << addAsset(costume);
        object["isStage"] = false;
        object["costumes"] = entries;
        object["currentCostume"] = 0;
        object["sounds"] = QJsonArray();
        object["volume"] = 100;
        return object;
    }

    QJsonObject addAsset(const scratch::Costume& costume) {
        const QString id = QCryptographicHash::hash(costume.bytes, QCryptographicHash::Md5).toHex();
        const QString fileName = id + '.' + costume.format;
        m_assets[fileName] = {fileName, costume.bytes};
        return {{"name", costume.name},
                {"assetId", id},
                {"md5ext", fileName},
                {"dataFormat", costume.format},
                {"bitmapResolution", costume.format == "png" ? 2 : 1},
                {"rotationCenterX", costume.centre.x()},
                {"rotationCenterY", costume.centre.y()}};
    }

    scratch::SpriteSource m_stageSource;
    QJsonArray m_sprites;
    QVariantMap m_messages;
    QMap<QString, NamedFile> m_assets;
};

/// Refuses a broken level, and says what Scratch cannot do for the others.
QList<Note> checkLevelsForScratch(const Pack& pack, const WriteOptions& options) {
    constexpr int frameMs = 33;
    refuseBrokenLevels(pack);
    QList<Note> notes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        options.progress.step(index, pack.levelCount());
        const Level& level = *pack.levels[index];
        if (toQString(level.name + ": " + level.hint).size() > scratchBubbleLetters) {
            notes << Note{Text::tr("%1: Scratch shows only the first 330 letters of a name and its hint.")
                              .arg(levelReference(level, index))};
        }
        const int lastScore =
            std::min(level.rules.goal > 0 ? level.rules.goal - 1 : INT_MAX, level.grid.cellCount());
        if (level.rules.gapMsAt(lastScore) < frameMs) {
            notes << Note{
                Text::tr("%1: Scratch makes at most 30 moves a second, so the snake will be slower there.")
                    .arg(levelReference(level, index))};
        }
    }
    return notes;
}

} // namespace

Output writeScratchProject(const Pack& pack, const WriteOptions& options) {
    Output output{.notes = checkLevelsForScratch(pack, options)};
    const QStringList items = scratch::packListItems(pack);
    if (items.size() > scratchListItems)
        throw FileError(Text::tr(
            "These levels need more than the 200,000 lines that a Scratch list holds. Split the pack."));

    ScratchProjectBuilder project;
    project.addSprite(
        "Snake",
        {"snake-clock", "snake-step", "snake-keys", "snake-drawing", "snake-loading", "snake-settings"},
        scratch::snakeCostumes());
    project.addSprite("Wall", {"wall"}, scratch::wallCostumes());
    project.addSprite("Food", {"food"}, scratch::foodCostumes());
    project.addSprite("Card", {"card"}, scratch::cardCostumes(pack), true);
    const Level& first = *pack.levels.front();
    const QByteArray json = project.projectJson({{"pack", QJsonArray::fromStringList(items)},
                                                 {"level", QJsonArray::fromStringList(gridRows(first.grid))},
                                                 {"level no", 1},
                                                 {"goal", first.rules.goal},
                                                 {"fixed seed", options.seed.value_or(0)}});
    if (json.size() > scratchWebsiteJsonBytes) {
        output.notes << Note{
            Text::tr("This project is past the 5 MB that the Scratch website can save. It still opens "
                     "and plays; to share it there, split the pack.")};
    }
    output.bytes = zipFiles(QList<NamedFile>{{"project.json", json}} + project.assets());
    return output;
}

} // namespace garden
