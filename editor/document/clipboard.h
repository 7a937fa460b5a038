#pragma once

#include "editor/document/workspace.h"

/// Blocks of tiles and whole levels on the system's clipboard. Other programs get rows of plain letters.
namespace garden {

/// Its apples go beside the letters.
void copyBlock(const TileBlock& block);
/// The pack's file goes beside the letters, so that names, hints, starts and rules come along. Throws
/// FileError.
void copyLevels(const Pack& pack);
/// That file. Empty if the clipboard holds anything else.
QByteArray copiedPackFile();
bool hasCopiedLevels();
/// Even a damaged level code counts, since it is no block of letters.
bool hasCopiedCode();

/// Throws FileError if the clipboard holds no rows of letters, or they or their apples do not fit.
void pasteBlock(Workspace& workspace);

} // namespace garden
