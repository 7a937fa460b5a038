#pragma once

#include "editor/document/recovery_file.h"
#include "editor/importing/pile.h"

#include <QStringList>

/// Reads what a teacher brings, with the import preview for each file that needs a decision.
class QMimeData;
class QWidget;

namespace garden {

struct Imported {
    /// Has no levels if nothing could be read, or the user cancelled.
    Pack pack;
    /// Empty unless exactly one file was given.
    Origin origin;
    /// For the WriteGuard.
    QList<Input> inputs;
    /// Harmless guesses.
    QStringList notes;
    /// What could not be read, or will be lost at the next save.
    QStringList losses;
    bool wasCancelled = false;
    /// The levels hold decisions that are in no file.
    bool wasPreviewed = false;
};

/// `acceptText` is on the preview's main button.
Imported importFiles(QWidget& parent, const QStringList& paths, const QString& acceptText);
/// Copied levels, text or files.
Imported importClipboard(QWidget& parent);
/// `failure` is the headline. A cancelled import needs no message.
bool hasLevelsOrTellWhy(QWidget& parent, const Imported& imported, const QString& failure);

/// The files that were dragged or copied, in order of name.
QStringList localPathsIn(const QMimeData& data);

/// A sentence for each input that has pictures or a story which `taker` lacks.
QStringList notesOnStoriesLeftOut(const QList<Input>& inputs, const Pack& taker);

} // namespace garden
