#pragma once

class QWidget;

namespace garden {

class DocumentFile;
struct Workspace;

/// Asks for a Scratch project and, where there is a choice, for its list and its stack of blocks. Then writes
/// a copy of the project with the selected level in it.
void putLevelIntoScratchProject(QWidget& window, Workspace& workspace, DocumentFile& file);

} // namespace garden
