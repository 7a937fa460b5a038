#pragma once

#include "core/model/level.h"
#include "editor/packs/handout_options.h"

#include <QRectF>

namespace garden {

class SheetPainter;

/// How much of a page's height that part needs for this level: a third, a half or all.
double handoutPanelShare(HandoutPart part, const Level& level);

/// `index` counts from 0.
void drawHandoutPanel(SheetPainter& sheet, const QRectF& box, HandoutPart part, const Level& level,
                      int index);

} // namespace garden
