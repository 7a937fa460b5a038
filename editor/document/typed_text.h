#pragma once

#include "core/model/pack.h"
#include "editor/base/note.h"

#include <map>

/// Level text as a person types it. Each good row goes to the board at once, provided that the text has the
/// board's number of rows. Text with a fault is unfinished: it is kept as typed, beside its level.
namespace garden {

/// By the index of their level.
using UnfinishedTexts = std::map<int, QString>;

/// Why `text` is not a whole board of this size. A row's fault has its place.
QList<Note> faultsOfText(const QString& text, const Grid& grid);
Grid withTypedRows(Grid grid, const QString& text);
/// The text after an edit of its board: rows that were as on the board follow it, and all else stays.
QString textAfterEdit(const QString& text, const Grid& before, const Grid& after);

/// The texts of `before`, at their levels' places in `after`. Where a board was resized to suit its text,
/// the text goes on to it.
UnfinishedTexts carryTexts(const UnfinishedTexts& texts, const Pack& before, Pack& after);

} // namespace garden
