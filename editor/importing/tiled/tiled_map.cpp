#include "editor/importing/tiled/tiled_map.h"

#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/base/xml_walk.h"

#include <QFileInfo>
#include <QJsonArray>

namespace garden {
namespace {

constexpr qsizetype mostMapParts = 1000;

void checkMapPartCount(const TiledMap& map) {
    if (map.layers.size() + map.tilesets.size() + map.properties.size() > mostMapParts)
        throw FileError(
            Text::later("The map has more than the limit of 1,000 layers, tilesets and properties."));
}

/// A tileset kept in a file of its own goes by that file's name.
QString tilesetNameOf(const QString& name, const QString& source) {
    return source.isEmpty() ? name : QFileInfo(source).completeBaseName();
}

QJsonValue typedProperty(const QString& type, const QString& text) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (type == "bool")
        return text == "true";
    return (type == "int" || type == "float") && isNumber ? QJsonValue(number) : QJsonValue(text);
}

void addTmjLayers(const QJsonArray& layers, TiledMap& map) {
    for (const auto& entry : layers) {
        const QJsonObject layer = entry.toObject();
        const QString type = layer["visible"].toBool(true) ? layer["type"].toString() : QString();
        if (type == "group") {
            addTmjLayers(layer["layers"].toArray(), map);
        } else if (type != "tilelayer") {
            ++map.layersLeftOut;
        } else {
            QByteArray data = layer["data"].toString().toLatin1();
            for (const auto& tile : layer["data"].toArray())
                data += QByteArray::number(tile.toInteger(-1)) + ',';
            map.layers << TiledMap::Layer{layer["encoding"].toString("csv"), layer["compression"].toString(),
                                          data};
        }
        checkMapPartCount(map);
    }
}

} // namespace

TiledMap parseTmx(const QByteArray& xml) {
    TiledMap map;
    bool isInData = false;
    // A value of several lines is the property's text.
    std::optional<std::pair<QString, QString>> longProperty;
    const auto onStart = [&](QStringView name, const QXmlStreamAttributes& attributes) {
        const auto text = [&](QStringView key) { return attributeOf(attributes, key); };
        checkMapPartCount(map);
        if (name == u"map") {
            map.width = text(u"width").toInt();
            map.height = text(u"height").toInt();
            map.orientation = text(u"orientation");
            map.isInfinite = text(u"infinite") == "1";
        } else if (name == u"tileset") {
            map.tilesets << TiledMap::Tileset{text(u"firstgid").toInt(),
                                              tilesetNameOf(text(u"name"), text(u"source"))};
            return false;
        } else if (name == u"objectgroup" || name == u"imagelayer" || text(u"visible") == "0") {
            ++map.layersLeftOut;
            return false;
        } else if (name == u"properties") {
            return map.tilesets.isEmpty() && map.layers.isEmpty();
        } else if (name == u"property" && attributes.hasAttribute("value")) {
            map.properties[text(u"name")] = typedProperty(text(u"type"), text(u"value"));
        } else if (name == u"property") {
            longProperty.emplace(text(u"name"), QString());
        } else if (name == u"data") {
            map.layers << TiledMap::Layer{text(u"encoding"), text(u"compression")};
            isInData = true;
        }
        return true;
    };
    const auto onEnd = [&](QStringView) {
        isInData = false;
        if (const auto property = std::exchange(longProperty, std::nullopt))
            map.properties[property->first] = property->second;
    };
    XmlWalk{onStart, onEnd,
            [&](QStringView text) {
                if (isInData)
                    map.layers.last().data += text.toLatin1();
                else if (longProperty)
                    longProperty->second += text;
            }}
        .run(xml);
    return map;
}

TiledMap parseTmj(const QJsonObject& root) {
    TiledMap map{root["width"].toInt(), root["height"].toInt(), root["orientation"].toString(),
                 root["infinite"].toBool()};
    addTmjLayers(root["layers"].toArray(), map);
    for (const auto& entry : root["tilesets"].toArray()) {
        const QJsonObject tileset = entry.toObject();
        map.tilesets << TiledMap::Tileset{
            tileset["firstgid"].toInt(),
            tilesetNameOf(tileset["name"].toString(), tileset["source"].toString())};
        checkMapPartCount(map);
    }
    for (const auto& entry : root["properties"].toArray()) {
        const QJsonObject property = entry.toObject();
        map.properties[property["name"].toString()] = property["value"];
        checkMapPartCount(map);
    }
    return map;
}

} // namespace garden
