#pragma once

#include <QJsonObject>
#include <QList>
#include <QString>

namespace garden {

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
