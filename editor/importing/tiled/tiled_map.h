#pragma once

#include "core/model/tile.h"

#include <QJsonObject>
#include <QList>
#include <QString>

namespace garden {

/// A map whose tileset has this name is ours.
inline constexpr const char* tilesetName = "snake-garden";

/// Our tileset, in order. Any other tileset is taken to begin with the same three.
inline constexpr std::array tilesetTiles{Tile::Grass,   Tile::Wall,    Tile::PortalO, Tile::PortalP,
                                         Tile::PortalQ, Tile::PortalR, Tile::Gravel};
static_assert(tilesetTiles.size() == allTiles.size(),
              "Add a new tile at the end, so that saved maps keep their meaning.");

/// The name of the picture that goes beside our maps begins like this.
inline constexpr const char* tiledPictureStem = "snake-garden-tiles";
/// A pack's own picture is the map's property "food_picture", and so on.
inline constexpr const char* tiledPictureSuffix = "_picture";

/// What we use of a Tiled map, from either of its file formats.
struct TiledMap {
    struct Layer {
        QString encoding;
        QString compression;
        /// Base64, or numbers between commas.
        QByteArray data;
    };
    struct Tileset {
        qint64 firstTile = 1;
        QString name;
    };

    int width = 0;
    int height = 0;
    QString orientation;
    bool isInfinite = false;
    /// The visible layers of tiles, lowest first.
    QList<Layer> layers;
    /// Hidden layers, and those of objects or pictures.
    int layersLeftOut = 0;
    QList<Tileset> tilesets;
    QJsonObject properties;
};

/// These throw FileError.
TiledMap parseTmx(const QByteArray& xml);
TiledMap parseTmj(const QJsonObject& root);

/// The number of the topmost tile in each cell, without flip flags; 0 where there is none.
QList<int> topTiles(const TiledMap& map);

} // namespace garden
