#include "editor/ui/collecting/collecting.h"

#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/collecting/slips_dialog.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/exporting/handout_choices.h"
#include "editor/ui/exporting/language_choice.h"
#include "editor/ui/files/delivering.h"
#include "editor/ui/files/file_dialogs.h"

#include <QFileInfo>

namespace garden {
namespace {

/// Asks for a path until it is written or called off, and then says what to do with it. No file of the pile
/// is ever replaced.
void saveForClass(CollectDialog& gallery, const std::function<QString()>& askPath,
                  const std::function<Delivery(const QString& path, const Progress&)>& make,
                  const QString& nextStep) {
    WriteGuard guard;
    guard.addInputs(gallery.collection().list().inputs());
    for (QString path = askPath(); !path.isEmpty(); path = askPath()) {
        const QString name = QFileInfo(path).fileName();
        const Delivered result = deliver(gallery, guard, Text::tr("Saving \"%1\"…").arg(name),
                                         Text::tr("\"%1\" was not saved").arg(name),
                                         [&](const Progress& progress) { return make(path, progress); });
        if (result.isWritten()) {
            gallery.collector().note([&](ClassList& list) { list.noteWritten(result.delivery.files); });
            QStringList paragraphs{nextStep};
            for (const Note& note : result.delivery.notes)
                paragraphs << note.message;
            paragraphs.removeDuplicates();
            tellOfFile(gallery, MessageBox::Tone::Good, Text::tr("\"%1\" is ready").arg(name), paragraphs,
                       path);
        }
        if (!result.wantsAnotherName())
            return;
    }
}

QString classFileStem(const CollectDialog& gallery) {
    return safeFileStem(gallery.collection().title(), "class");
}

void saveClassReport(CollectDialog& gallery) {
    const auto askPath = [&] {
        return askFileToWrite(gallery, Text::tr("Save Report"),
                              {.extension = "csv", .title = Text::later("Class report")},
                              Text::tr("%1 report.csv").arg(classFileStem(gallery)));
    };
    saveForClass(
        gallery, askPath,
        [&](const QString& path, const Progress&) {
            return Delivery{.files = {{path, gallery.collection().reportCsv()}}};
        },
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
                                  {.extension = "pdf", .title = Text::later("Feedback slips")},
                                  name + ".pdf");
        QString parent = askFolder(gallery, Text::tr("Choose Where the Folder of Slips Goes")).value(0);
        if (parent.isEmpty() || QFileInfo(parent).fileName() == name)
            return parent;
        QString folder = parent + '/' + name;
        startDialogsBeside(folder);
        return folder;
    };
    saveForClass(
        gallery, askPath,
        [&](const QString& path, const Progress& progress) {
            return deliveryOfSlips(title, pupils, paper, files, path, progress);
        },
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
