#pragma once

#include "editor/state/recovery_file.h"

#include <QString>

class QWidget;

/// The questions that guard a teacher's work. Escape always gives the answer that loses nothing.
namespace garden {

enum class Answer { Yes, No, Cancel };

/// Yes saves, No discards.
Answer askToSave(QWidget& parent, const QString& name);
/// After a failed save.
bool askToSaveElsewhere(QWidget& parent, const QString& name, const QString& cause);
/// Yes replaces the changed file, No saves under another name.
Answer askToReplaceChangedFile(QWidget& parent, const QString& name);
bool askToReload(QWidget& parent, const QString& name);
/// Yes recovers, No discards.
Answer askToRecover(QWidget& parent, const UnsavedWork& work, const QDateTime& writtenAt);
bool askToDiscardUnreadableWork(QWidget& parent, const QString& path, const QString& cause);

} // namespace garden
