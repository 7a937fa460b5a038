#include "editor/exporting/tiled_writer.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/importing/tiled/tiled_map.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rule_table.h"
#include "editor/render/board_painter.h"

#include <QRegularExpression>
#include <QVariant>
#include <QXmlStreamWriter>

namespace garden {
namespace {

constexpr int tiledCellSize = 30;
constexpr int tiledTileCount = tilesetTiles.size();

void openTiledElement(QXmlStreamWriter& xml, const QString& name,
                      const QList<std::pair<QString, QVariant>>& attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeTiledProperties(QXmlStreamWriter& xml, const Pack& pack, QList<Note>& notes) {
    const Level& level = *pack.levels[0];
    using keywords::spell;
    const auto add = [&](const QString& name, const QString& type, const QVariant& value) {
        openTiledElement(xml, "property", {{"name", name}, {"type", type}, {"value", value}});
        xml.writeEndElement();
    };
    const auto addText = [&](const QString& name, const std::string& utf8) {
        static const QRegularExpression notInXml(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        QString text = toQString(utf8);
        if (text.contains(notInXml))
            notes << Note{
                Text::later("A map cannot hold the control characters in \"%1\", so they are left out.")
                    .arg(verbatim(name))};
        add(name, "string", text.remove(notInXml));
    };
    const auto cellText = [](Cell cell) { return QString("%1, %2").arg(cell.column).arg(cell.row); };

    xml.writeStartElement("properties");
    addText("name", level.name);
    addText("author", level.author);
    addText("hint", level.hint);
    if (level.scenery != usualScenery)
        addText("scenery", level.scenery);
    for (const Player player : level.players()) {
        const QString prefix = player == Player::First ? "" : "second_";
        const Start& start = level.startOf(player);
        add(prefix + "head", "string", cellText(start.head));
        add(prefix + "heading", "string", spell(keywords::headings, start.heading));
        add(prefix + "length", "int", start.length);
    }
    if (level.isPuzzle()) {
        QStringList apples;
        std::ranges::transform(level.apples, std::back_inserter(apples), cellText);
        add("apples", "string", apples.join("; "));
    }
    for (const Rule& rule : allRules()) {
        if (!rule.belongsTo(level))
            continue;
        const QJsonValue value = rule.valueIn(level.rules);
        if (value.isArray())
            add(rule.key, "string", cellText({value[0].toInt(), value[1].toInt()}));
        else
            add(rule.key, value.isString() ? "string" : value.isBool() ? "bool" : "int", value.toVariant());
    }
    for (const auto& [key, text] : {std::pair("opening", pack.opening), {"ending", pack.ending}}) {
        if (!text.empty())
            addText(key, text);
    }
    for (const auto& [key, member] : pictureKeys) {
        if (!(pack.pictures.*member).empty())
            add(key + QString(tiledPictureSuffix), "string", base64Of(pack.pictures.*member));
    }
    xml.writeEndElement();
}

QString tiledLayerText(const Grid& grid) {
    QString text;
    for (int index = 0; index < grid.cellCount(); ++index) {
        text += index % grid.width() == 0 ? "\n" : "";
        text +=
            QString::number(std::ranges::find(tilesetTiles, grid.at(index)) - tilesetTiles.begin() + 1) + ',';
    }
    return text.chopped(1) + '\n';
}

/// Maps in one folder share the picture, so other tiles need another name.
QString tiledPictureName(const Artwork& artwork) {
    QString name = tiledPictureStem;
    if (artwork.scenery != Artwork().scenery)
        name += '-' + QString(artwork.scenery->word);
    if (!artwork.pictures.wall.empty())
        name += '-' + fingerprintOf(base64Of(artwork.pictures.wall)).toHex().left(8);
    return name + ".png";
}

QByteArray tilesetPicture(const Artwork& artwork) {
    BoardPainter painter(tiledCellSize, Theme::of(Look::Light));
    Grid strip(tiledTileCount, 1);
    for (int index = 0; index < tiledTileCount; ++index)
        strip.set(strip.cellAt(index), tilesetTiles[index]);
    return pngBytes(painter.image(Scene(strip, artwork)));
}

} // namespace

Output writeTiledMap(const Pack& pack, const WriteOptions& /*options*/) {
    const Level& level = *pack.levels[0];
    const int width = level.grid.width();
    const int height = level.grid.height();
    const Artwork artwork = Artwork::of(level, {.wall = pack.pictures.wall});
    const QString pictureName = tiledPictureName(artwork);
    Output output{.companions = {{pictureName, tilesetPicture(artwork)}}};
    QXmlStreamWriter xml(&output.bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    openTiledElement(xml, "map",
                     {{"version", "1.8"},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"width", width},
                      {"height", height},
                      {"tilewidth", tiledCellSize},
                      {"tileheight", tiledCellSize},
                      {"infinite", 0},
                      {"nextlayerid", 2},
                      {"nextobjectid", 1}});
    writeTiledProperties(xml, pack, output.notes);
    openTiledElement(xml, "tileset",
                     {{"firstgid", 1},
                      {"name", tilesetName},
                      {"tilewidth", tiledCellSize},
                      {"tileheight", tiledCellSize},
                      {"tilecount", tiledTileCount},
                      {"columns", tiledTileCount}});
    openTiledElement(
        xml, "image",
        {{"source", pictureName}, {"width", tiledCellSize * tiledTileCount}, {"height", tiledCellSize}});
    xml.writeEndElement();
    xml.writeEndElement();
    openTiledElement(xml, "layer", {{"id", 1}, {"name", "Garden"}, {"width", width}, {"height", height}});
    openTiledElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(tiledLayerText(level.grid));
    xml.writeEndDocument();
    return output;
}

} // namespace garden
