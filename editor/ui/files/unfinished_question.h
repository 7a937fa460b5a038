#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace garden {

/// What is about to happen without the text.
enum class LevelUse { Save, Play, Export, Print, Copy, Leave };

/// Whether to go on, although one of the chosen levels has unfinished text.
/// If the user would rather finish it, this takes her there. The text is never changed.
bool confirmUnfinishedText(QWidget& window, Workspace& workspace, LevelUse use,
                           const LevelChoice& chosen = {});

/// From now on Play asks too, but only once about the same text.
void askAboutTextBeforePlay(QWidget& window, Workspace& workspace);

} // namespace garden
