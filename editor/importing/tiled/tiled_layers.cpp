#include "editor/importing/tiled/tiled_map.h"

#include "core/model/limits.h"
#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/packs/rows.h"

#include <QtEndian>

#include <zlib.h>

namespace garden {
namespace {

/// The four highest bits say how a tile is flipped or turned.
constexpr quint32 tileNumberBits = 0x0FFFFFFF;

FileError damagedLayer() {
    return FileError(Text::later("A layer of the map is damaged: it does not have one tile for each cell."));
}

FileError unknownLayerFormat(const QString& name) {
    return FileError(
        Text::later("The map's layers are stored as %1, which cannot be read.")
            .arg(verbatim(name.left(40)))
            .then(
                Text::later("In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.")));
}

/// Unpacks zlib or gzip data that must come to exactly `size` bytes.
QByteArray inflatedLayer(const QByteArray& packed, int size) {
    constexpr int eitherHeader = 32;
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    if (!isWhole)
        throw damagedLayer();
    return bytes;
}

QList<quint32> tilesOfLayer(const TiledMap::Layer& layer, int count) {
    QList<quint32> tiles;
    if (layer.encoding == "csv") {
        if (layer.data.count(',') > count)
            throw damagedLayer();
        const QByteArray numbers = layer.data.trimmed();
        for (const QByteArray& number : numbers.chopped(numbers.endsWith(',') ? 1 : 0).split(',')) {
            bool isNumber = false;
            tiles << number.trimmed().toUInt(&isNumber);
            if (!isNumber)
                throw damagedLayer();
        }
    } else if (layer.encoding == "base64") {
        QByteArray bytes = QByteArray::fromBase64(layer.data);
        if (layer.compression == "zlib" || layer.compression == "gzip")
            bytes = inflatedLayer(bytes, 4 * count);
        else if (!layer.compression.isEmpty())
            throw unknownLayerFormat(layer.compression);
        if (bytes.size() != 4 * count)
            throw damagedLayer();
        for (int index = 0; index < count; ++index)
            tiles << qFromLittleEndian<quint32>(bytes.constData() + 4 * index);
    } else {
        throw unknownLayerFormat(layer.encoding.isEmpty() ? "XML" : layer.encoding);
    }
    if (tiles.size() != count)
        throw damagedLayer();
    return tiles;
}

} // namespace

QList<int> topTiles(const TiledMap& map) {
    if (map.isInfinite)
        throw FileError(
            Text::later("The map is infinite.")
                .then(Text::later("In Tiled, open Map Properties, untick Infinite, and save again.")));
    if (map.orientation != "orthogonal")
        throw FileError(Text::later("The map is \"%1\".")
                            .arg(verbatim(map.orientation.left(40)))
                            .then(Text::later("Only orthogonal maps, of plain squares, can be read.")));
    if (!limits::width.contains(map.width) || !limits::height.contains(map.height))
        throw FileError(describeBoardLimit(map.width, map.height));
    if (map.layers.isEmpty())
        throw FileError(Text::later("There is no level in this map: it has no visible layer of tiles."));

    QList<int> top(map.width * map.height, 0);
    for (const TiledMap::Layer& layer : map.layers) {
        const QList<quint32> tiles = tilesOfLayer(layer, map.width * map.height);
        for (qsizetype index = 0; index < top.size(); ++index) {
            if (const quint32 number = tiles[index] & tileNumberBits; number != 0)
                top[index] = static_cast<int>(number);
        }
    }
    return top;
}

} // namespace garden
