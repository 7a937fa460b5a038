#pragma once

#include "core/model/pack.h"
#include "editor/base/note.h"

#include <map>

/// Level text as a person types it. Each good row goes to the board at once, provided that the text has the
/// board's number of rows. Text with a fault is unfinished: it is kept as typed, beside its level.
namespace garden {

struct UnfinishedText {
    QString text;
    /// Cells that were changed on the board while their row could not follow it. They keep their tiles when
    /// that row is finished.
    std::vector<Cell> painted;
    /// Those of them in whose place something other than grass was typed afterwards. There the text wins,
    /// unless it ends up with grass: a row is filled up with dots without a thought for each cell.
    std::vector<Cell> typedOver;

    bool operator==(const UnfinishedText&) const = default;
};

/// By the index of their level.
using UnfinishedTexts = std::map<int, UnfinishedText>;

/// Why `text` is not a whole board of this size. A row's fault has its place.
QList<Note> faultsOfText(const QString& text, const Grid& grid);
/// Takes `after`, which one keystroke or paste has made of `before`. What that put in ends at `cursor`.
void retype(UnfinishedText& typed, const QString& before, const QString& after, qsizetype cursor);
/// Puts each good row on the board. Its painted cells go the other way, into the text.
void takeTypedRows(UnfinishedText& typed, Grid& grid);
/// The same, once an edit has made `grid` of `before`.
void followEdit(UnfinishedText& typed, const Grid& before, Grid& grid);

/// The texts of `before`, at their levels' places in `after`. Where a board was resized to suit its text,
/// the text goes on to it.
UnfinishedTexts carryTexts(const UnfinishedTexts& texts, const Pack& before, Pack& after);

} // namespace garden
