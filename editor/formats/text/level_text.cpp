#include "editor/formats/text/level_text.h"

#include "editor/formats/text/rows.h"

namespace garden {

QByteArray levelText(const Grid& grid) {
    return gridRows(grid).join("\r\n").toLatin1();
}

} // namespace garden
