#include "editor/ui/files/file_questions.h"

#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/message_boxes.h"

#include <QDir>
#include <QLocale>
#include <QPushButton>

#include <algorithm>

namespace garden {
namespace {

Answer answerOf(MessageBox& box, const QAbstractButton* yes, const QAbstractButton* no = nullptr) {
    box.exec();
    if (box.clickedButton() == yes)
        return Answer::Yes;
    return no != nullptr && box.clickedButton() == no ? Answer::No : Answer::Cancel;
}

} // namespace

Answer askToSave(QWidget& parent, const QString& name) {
    MessageBox box(&parent, MessageBox::Tone::Question, Text::tr("Save your changes to \"%1\"?").arg(name),
                   {Text::tr("If you discard them, they are gone for good.")});
    const auto* save = box.addChoice(Text::tr("Save"), "save", QMessageBox::AcceptRole);
    const auto* discard = box.addChoice(Text::tr("Discard"), "discard", QMessageBox::DestructiveRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    return answerOf(box, save, discard);
}

bool askToWriteElsewhere(QWidget& parent, const QString& headline, const QString& cause) {
    MessageBox box(&parent, MessageBox::Tone::Trouble, headline,
                   {cause, Text::tr("Nothing is lost: your work is still here.")});
    const auto* elsewhere = box.addChoice(Text::tr("Save As…"), "saveAs", QMessageBox::AcceptRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    return answerOf(box, elsewhere) == Answer::Yes;
}

Answer askToReplace(QWidget& parent, const NeedsConsent& needed) {
    const QString first = QFileInfo(needed.files.firstKey()).fileName();
    QString headline = Text::tr("Replace \"%1\"?").arg(first);
    QStringList paragraphs{
        Text::tr("A file of that name is already there. If you replace it, what is in it is lost.")};
    if (needed.files.size() > 1) {
        headline = Text::tr("Replace these files?");
        paragraphs = {Text::tr(
            "Files of these names are already there. If you replace them, what is in them is lost.")};
        for (const QString& path : needed.files.keys())
            paragraphs << QFileInfo(path).fileName();
    } else if (needed.wasChanged) {
        headline = Text::tr("Someone has changed \"%1\"").arg(first);
        paragraphs = {Text::tr("If you replace it, their changes are lost. To keep both versions, save yours "
                               "under another name.")};
    }
    if (needed.isOnlyCompanions)
        paragraphs.prepend(Text::tr("The export needs its own file of this name beside it. You can also "
                                    "export into another folder."));
    MessageBox box(&parent, MessageBox::Tone::Question, headline, paragraphs);
    const auto* elsewhere = box.addChoice(Text::tr("Save As…"), "saveAs", QMessageBox::AcceptRole);
    const auto* replace = box.addChoice(Text::tr("Replace"), "replace", QMessageBox::DestructiveRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    return answerOf(box, replace, elsewhere);
}

bool askToReload(QWidget& parent, const QString& name) {
    MessageBox box(&parent, MessageBox::Tone::Question,
                   Text::tr("\"%1\" has changed outside this window").arg(name),
                   {Text::tr("You have changes of your own that are not saved. If you load the new version, "
                             "Undo brings yours back.")});
    const auto* reload = box.addChoice(Text::tr("Load the New Version"), "reload", QMessageBox::ActionRole);
    box.addChoice(Text::tr("Keep Mine"), "keep", QMessageBox::RejectRole);
    return answerOf(box, reload) == Answer::Yes;
}

Answer askToRecover(QWidget& parent, const UnsavedWork& work, const QDateTime& writtenAt, int othersWaiting) {
    const QString name =
        work.origin.path.isEmpty() ? toQString(work.pack.title) : QFileInfo(work.origin.path).fileName();
    const int index = std::clamp(work.levelIndex, 0, work.pack.levelCount() - 1);
    QStringList paragraphs{
        Text::tr("Snake Garden closed before your changes were saved, but it kept a copy."),
        Text::tr("You were working on %1, on %2 at %3.")
            .arg(levelReference(*work.pack.levels[index], index),
                 localeOfDates().toString(writtenAt.date(), QLocale::LongFormat),
                 QLocale().toString(writtenAt.time(), "hh:mm"))};
    if (othersWaiting > 0)
        paragraphs << describeWaitingWork(othersWaiting);
    MessageBox box(&parent, MessageBox::Tone::Question,
                   name.isEmpty() ? Text::tr("Recover your unsaved work?")
                                  : Text::tr("Recover your work on \"%1\"?").arg(name),
                   paragraphs);
    const auto* recover = box.addChoice(Text::tr("Recover"), "recover", QMessageBox::AcceptRole);
    const auto* discard = box.addChoice(Text::tr("Discard"), "discard", QMessageBox::DestructiveRole);
    box.addChoice(Text::tr("Not Now"), "later", QMessageBox::RejectRole);
    return answerOf(box, recover, discard);
}

QString describeWaitingWork(int count) {
    return Text::tr("%n more copies of unsaved work are waiting, under File > Recover Unsaved Work.", nullptr,
                    static_cast<int>(count));
}

bool askToDiscardUnreadableWork(QWidget& parent, const QString& path, const QString& cause) {
    MessageBox box(&parent, MessageBox::Tone::Trouble, Text::tr("Unsaved work could not be recovered"),
                   {cause, Text::tr("The copy is in %1.").arg(QDir::toNativeSeparators(path))});
    const auto* discard = box.addChoice(Text::tr("Discard"), "discard", QMessageBox::DestructiveRole);
    box.addChoice(Text::tr("Not Now"), "later", QMessageBox::RejectRole);
    return answerOf(box, discard) == Answer::Yes;
}

} // namespace garden
