#pragma once

#include "editor/marking/marks.h"

#include <QIcon>

class QPainter;

/// The four results differ in shape, and not only in colour.
namespace garden {

void paintResult(QPainter& painter, const QRectF& square, marking::Result result);
QIcon iconOf(marking::Result result);
/// For a label, as in resources/style.qss.
const char* roleOf(marking::Result result);

} // namespace garden
