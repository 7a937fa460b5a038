#pragma once

#include "core/model/level_choice.h"
#include "editor/base/language.h"
#include "editor/base/named_file.h"
#include "editor/base/note.h"
#include "editor/base/progress.h"
#include "editor/packs/handout_options.h"
#include "editor/packs/kit_options.h"

#include <optional>

/// What every writer takes and gives.
namespace garden {

struct WriteOptions {
    /// Fixes the apples of a playable export, and chooses the kit's questions.
    std::optional<int> seed;
    HandoutOptions handouts;
    KitOptions kit;
    /// Of all that pupils read. Notes and errors are in the editor's.
    Language language = Language::English;
    Progress progress;
};

/// What a format makes of a pack, before it touches the disk.
struct Output {
    QByteArray bytes;
    /// Files that belong in the same folder.
    QList<NamedFile> companions;
    QList<Note> notes;
};

/// Throws FileError with the cause and cell of the first broken level.
void refuseBrokenLevels(const Pack& pack, const LevelChoice& levels = {});

} // namespace garden
