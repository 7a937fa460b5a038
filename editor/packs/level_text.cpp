#include "editor/packs/level_text.h"

#include "editor/packs/rows.h"

namespace garden {

QByteArray levelText(const Grid& grid) {
    return gridRows(grid).join("\r\n").toLatin1();
}

} // namespace garden
