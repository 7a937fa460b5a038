#pragma once

#include "editor/files/input.h"

#include <functional>

class QWidget;

namespace garden {

/// Runs Collect Class Levels. If `takePack` turns the class pack down, the gallery comes back as it was.
void runCollecting(QWidget& parent, const QString& notesFolder, const Pack& openPack,
                   const std::function<bool(const Pack&, const QList<Input>&)>& takePack);

} // namespace garden
