#include "editor/ui/collecting/collecting.h"

#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/collecting/slips_dialog.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/files/delivering.h"
#include "editor/ui/files/file_dialogs.h"

#include <QFileInfo>

namespace garden {
namespace {

/// Says what to do with the file once it is written. No file of the pile is ever replaced.
void saveForClass(CollectDialog& gallery, const DeliveryRequest& request, const QString& nextStep) {
    WriteGuard guard;
    guard.addInputs(gallery.collection().list().inputs());
    const std::optional<Delivery> written = deliver(gallery, guard, request);
    if (!written)
        return;
    gallery.collector().note([&](ClassList& list) { list.noteWritten(written->files); });
    QStringList paragraphs{nextStep};
    for (const Note& note : written->notes)
        paragraphs << note.message;
    paragraphs.removeDuplicates();
    tellOfFile(gallery, MessageBox::Tone::Good,
               Text::tr("\"%1\" is ready").arg(QFileInfo(written->path()).fileName()), paragraphs,
               written->path());
}

QString classFileStem(const CollectDialog& gallery) {
    return safeFileStem(gallery.collection().title(), "class");
}

void saveClassReport(CollectDialog& gallery) {
    const auto askPath = [&] {
        return askFileToWrite(gallery, Text::tr("Save Report"), {Text::tr("Class report"), "csv"},
                              Text::tr("%1 report.csv").arg(classFileStem(gallery)));
    };
    const auto make = [&](const QString& path, const Progress&) {
        return Delivery{.files = {{path, gallery.collection().reportCsv()}}};
    };
    saveForClass(
        gallery, {.askPath = askPath, .make = make},
        Text::tr("Open it in any spreadsheet program. It has a line for each level, and for each file that "
                 "could not be read."));
}

void saveSlips(CollectDialog& gallery, const QList<PupilSlips>& pupils, SlipFiles files) {
    const QString title = gallery.collection().title();
    const Paper paper = preferredPaper();
    const QString name = Text::tr("%1 feedback").arg(classFileStem(gallery));
    const auto askPath = [&]() -> QString {
        if (files == SlipFiles::OneForAll)
            return askFileToWrite(gallery, Text::tr("Save Feedback Slips"),
                                  {Text::tr("Feedback slips"), "pdf"}, name + ".pdf");
        QString parent = askFolder(gallery, Text::tr("Choose Where the Folder of Slips Goes")).value(0);
        if (parent.isEmpty() || QFileInfo(parent).fileName() == name)
            return parent;
        QString folder = parent + '/' + name;
        startDialogsBeside(folder);
        return folder;
    };
    const auto make = [&](const QString& path, const Progress& progress) {
        return deliveryOfSlips(title, pupils, paper, files, path, progress);
    };
    saveForClass(gallery, {.askPath = askPath, .make = make},
                 files == SlipFiles::OneForAll
                     ? Text::tr("Print it on one side of the paper, and cut along the dashed lines.")
                     : Text::tr("The folder has a PDF for each pupil, under the pupil's name."));
}

void makeSlips(CollectDialog& gallery) {
    const auto slipsForClass = [&](QWidget& waiting) -> std::optional<QList<PupilSlips>> {
        QList<PupilSlips> pupils;
        const auto find = [&, language = classLanguage()](const Progress& progress) {
            pupils = feedbackFor(gallery.collection(), language, progress);
        };
        if (!waitForWork(waiting, Text::tr("The Doctor is looking for fixes…"), find))
            return std::nullopt;
        return pupils;
    };
    try {
        requireFont();
        const std::optional<QList<PupilSlips>> first = slipsForClass(gallery);
        if (!first)
            return;
        SlipsDialog dialog(&gallery, gallery.collection().title(), *first);
        QObject::connect(&dialog, &SlipsDialog::languageChosen, [&] {
            if (const std::optional<QList<PupilSlips>> again = slipsForClass(dialog))
                dialog.setPupils(*again);
            else
                dialog.reject();
        });
        if (dialog.exec() == QDialog::Accepted)
            saveSlips(gallery, dialog.pupils(), dialog.files());
    } catch (const FileError& error) {
        tell(&gallery, MessageBox::Tone::Trouble, Text::tr("The slips were not made"),
             {error.note().message});
    }
}

} // namespace

void runCollecting(QWidget& parent, const QString& notesFolder, const OpenPack& openPack,
                   const std::function<bool(const Pack&, const QList<Input>&)>& takePack) {
    CollectDialog gallery(&parent, notesFolder, openPack);
    QObject::connect(&gallery, &CollectDialog::folderWanted,
                     [&] { gallery.collect(askFolder(gallery, Text::tr("Choose the Folder of Hand-ins"))); });
    QObject::connect(&gallery, &CollectDialog::zipWanted, [&] { gallery.collect(askClassZip(gallery)); });
    QObject::connect(&gallery, &CollectDialog::reportWanted, [&] { saveClassReport(gallery); });
    QObject::connect(&gallery, &CollectDialog::slipsWanted, [&] { makeSlips(gallery); });
    while (gallery.exec() == QDialog::Accepted) {
        const Pack pack = gallery.collection().classPack();
        if (pack.levelCount() > limits::levelsInPack) {
            tell(&parent, MessageBox::Tone::Trouble, Text::tr("These levels do not fit in one pack"),
                 {describeLevelLimit()});
        } else if (takePack(pack, gallery.collection().list().inputs())) {
            gallery.collector().note(&ClassList::notePacked);
            return;
        }
    }
}

} // namespace garden
