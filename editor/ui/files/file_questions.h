#pragma once

#include "editor/document/recovery_file.h"
#include "editor/exporting/write_guard.h"

#include <QString>

class QWidget;

/// The questions that guard a teacher's work. Escape always gives the answer that loses nothing.
namespace garden {

enum class Answer { Yes, No, Cancel };

/// Yes saves, No discards.
Answer askToSave(QWidget& parent, const QString& name);
/// After a failed write.
bool askToWriteElsewhere(QWidget& parent, const QString& headline, const QString& cause);
/// Yes replaces the files, No asks for another name.
Answer askToReplace(QWidget& parent, const NeedsConsent& needed);
bool askToReload(QWidget& parent, const QString& name);
/// Yes recovers, No discards.
Answer askToRecover(QWidget& parent, const UnsavedWork& work, const QDateTime& writtenAt, int othersWaiting);
QString describeWaitingWork(int count);
bool askToDiscardUnreadableWork(QWidget& parent, const QString& path, const QString& cause);

} // namespace garden
