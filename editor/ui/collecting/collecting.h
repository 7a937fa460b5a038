#pragma once

#include "editor/classroom/class_collection.h"

#include <functional>

class QWidget;

namespace garden {

/// Runs Collect Class Levels. If `takePack` turns the class pack down, the gallery comes back as it was.
void runCollecting(QWidget& parent, const QString& notesFolder, const OpenPack& openPack,
                   const std::function<bool(const Pack&, const QList<Input>&)>& takePack);

} // namespace garden
