#include "editor/formats/text/level_text.h"

#include "editor/formats/text/decoding.h"
#include "editor/formats/text/rows.h"

namespace garden {

QByteArray levelText(const Grid& grid) {
    return gridRows(grid).join("\r\n").toLatin1();
}

Grid readLevelText(const QByteArray& bytes, const ReadOptions& options) {
    return readRows({decodeText(bytes)}, {}, options).pack.levels[0]->grid;
}

} // namespace garden
