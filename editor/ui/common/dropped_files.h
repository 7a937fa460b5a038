#pragma once

#include <QStringList>

class QMimeData;

namespace garden {

/// The files that were dragged or copied, in order of name.
QStringList localPathsIn(const QMimeData& data);

} // namespace garden
