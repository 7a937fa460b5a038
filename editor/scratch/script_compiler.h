#pragma once

#include "editor/scratch/script_text.h"

#include <QJsonObject>

namespace garden::scratch {

/// The id of a variable or list that the stage declares.
QString stageDataId(const QString& name);

/// The parts of a target in project.json that come from its scripts: its name, variables, lists, blocks
/// and comments, and under "broadcasts" the messages that it uses.
/// The name "Stage" makes the stage, for which `source` is `stage` itself.
QJsonObject compileSprite(const QString& name, const SpriteSource& source, const SpriteSource& stage);

} // namespace garden::scratch
