#include "editor/ui/collecting/collecting.h"

#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/class_pack.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/markbook.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/collecting/pack_title_dialog.h"
#include "editor/ui/collecting/slips_dialog.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/files/delivering.h"
#include "editor/ui/files/file_dialogs.h"

#include <QFileInfo>

namespace garden {
namespace {

QList<Input> inputsOf(const ClassList& list) {
    QList<Input> inputs;
    for (const ClassFile& file : list.pile())
        inputs << file.input;
    return inputs;
}

/// Says what to do with the file once it is written. No file of the pile is ever replaced.
void saveForClass(CollectDialog& gallery, const DeliveryRequest& request, const QString& nextStep) {
    WriteGuard guard;
    guard.addInputs(inputsOf(gallery.collection().list()));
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

void saveMarkbook(CollectDialog& gallery) {
    const ClassList& list = gallery.collection().list();
    const QString title = list.title().isEmpty() ? gallery.collection().pileName() : list.title();
    const auto askPath = [&] {
        return askFileToWrite(gallery, Text::tr("Save Markbook"), {Text::tr("Markbook"), "xlsx"},
                              Text::tr("%1 markbook.xlsx").arg(safeFileStem(title, "class")));
    };
    const auto make = [&, language = classLanguage()](const QString& path, const Progress&) {
        const InLanguage forClass(language);
        return Delivery{.files = {{path, markbookOf(gallery.collection())}}};
    };
    saveForClass(gallery, {.askPath = askPath, .make = make},
                 Text::tr("Open it in any spreadsheet program. It has a row for each pupil."));
}

QString askSlipsPath(CollectDialog& gallery, const QString& name, SlipFiles files,
                     const QSet<QByteArray>& written) {
    if (files != SlipFiles::OneEach) {
        const QString extension = files == SlipFiles::ForMoodle ? "zip" : "pdf";
        return askFileToWrite(gallery, Text::tr("Save Feedback Slips"),
                              {Text::tr("Feedback slips"), extension}, name + '.' + extension);
    }
    const QString parent = askFolder(gallery, Text::tr("Choose Where the Folder of Slips Goes")).value(0);
    if (parent.isEmpty())
        return {};
    QString folder =
        folderForSlips(QFileInfo(parent).fileName() == name ? parent : parent + '/' + name, written);
    startDialogsBeside(folder);
    return folder;
}

QString nextStepWithSlips(SlipFiles files) {
    switch (files) {
    case SlipFiles::OneEach: return Text::tr("The folder has a PDF for each pupil, under the pupil's name.");
    case SlipFiles::ForMoodle:
        return Text::tr("In the assignment in Moodle, choose \"Upload multiple feedback files in a zip\". "
                        "Feedback files must be switched on in its settings.");
    case SlipFiles::OneForAll: break;
    }
    return Text::tr("Print it on one side of the paper, and cut along the dashed lines.");
}

void saveSlips(CollectDialog& gallery, const SlipSet& slips, SlipFiles files) {
    const QSet<QByteArray> written = gallery.collection().list().notes().written;
    const QString name = Text::tr("%1 feedback").arg(safeFileStem(slips.title, "class"));
    const auto make = [&](const QString& path, const Progress& progress) {
        return deliveryOfSlips(slips, files, path, written, progress);
    };
    saveForClass(gallery,
                 {.askPath = [&] { return askSlipsPath(gallery, name, files, written); }, .make = make},
                 nextStepWithSlips(files));
}

void noteTitle(CollectDialog& gallery, const QString& title) {
    gallery.collector().note([&](ClassList& list) { list.setTitle(title); });
}

/// The title is in the class's language, like the slips and the names in the pack.
QString titleToConfirm(const CollectDialog& gallery) {
    const InLanguage forClass(classLanguage());
    return gallery.collection().suggestedTitle();
}

/// A name that was typed takes its line of the register only now, unless Enter was pressed after it.
void matchTypedNames(CollectDialog& gallery) {
    if (!gallery.collection().list().classRegister().names.isEmpty())
        gallery.collector().regroup(&ClassList::regroup);
}

void makeSlips(CollectDialog& gallery) {
    const auto slipsForClass = [&](QWidget& waiting,
                                   LevelsInGames levels) -> std::optional<QList<PupilSlips>> {
        QList<PupilSlips> pupils;
        const auto find = [&, language = classLanguage()](const Progress& progress) {
            pupils = feedbackFor(gallery.collection(), language, levels, progress);
        };
        if (!waitForWork(waiting, Text::tr("The Doctor is looking for fixes…"), find))
            return std::nullopt;
        return pupils;
    };
    try {
        requireFont();
        const std::optional<QList<PupilSlips>> first = slipsForClass(gallery, LevelsInGames::Painted);
        if (!first)
            return;
        SlipsDialog dialog(&gallery, titleToConfirm(gallery), *first, gallery.collection().list());
        QObject::connect(&dialog, &SlipsDialog::otherSlipsWanted, [&] {
            if (const std::optional<QList<PupilSlips>> again = slipsForClass(dialog, dialog.levelsInGames()))
                dialog.setPupils(*again);
            else
                dialog.reject();
        });
        const bool isAccepted = dialog.exec() == QDialog::Accepted;
        if (const QString title = dialog.slips().title;
            !title.isEmpty() && (isAccepted || title != titleToConfirm(gallery)))
            noteTitle(gallery, title);
        if (isAccepted)
            saveSlips(gallery, dialog.slips(), dialog.files());
    } catch (const FileError& error) {
        tell(&gallery, MessageBox::Tone::Trouble, Text::tr("The slips were not made"),
             {error.note().message});
    }
}

Pack packForClass(const ClassList& list) {
    const InLanguage forClass(classLanguage());
    return classPackOf(list);
}

void confirmClassPack(CollectDialog& gallery) {
    const Pack pack = packForClass(gallery.collection().list());
    if (pack.levelCount() > limits::levelsInPack) {
        tell(&gallery, MessageBox::Tone::Trouble, Text::tr("These levels do not fit in one pack"),
             {describeLevelLimit()});
        return;
    }
    PackTitleDialog dialog(&gallery, pack, titleToConfirm(gallery));
    if (dialog.exec() != QDialog::Accepted)
        return;
    noteTitle(gallery, dialog.title());
    gallery.accept();
}

} // namespace

void runCollecting(QWidget& parent, const QString& notesFolder, const OpenPack& openPack,
                   const std::function<bool(const Pack&, const QList<Input>&)>& takePack) {
    CollectDialog gallery(&parent, notesFolder, openPack);
    QObject::connect(&gallery, &CollectDialog::folderWanted,
                     [&] { gallery.collect(askFolder(gallery, Text::tr("Choose the Folder of Hand-ins"))); });
    QObject::connect(&gallery, &CollectDialog::fileWanted, [&] { gallery.collect(askClassFile(gallery)); });
    const auto onceMatched = [&](auto wanted, void (*make)(CollectDialog&)) {
        QObject::connect(&gallery, wanted, [&gallery, make] {
            matchTypedNames(gallery);
            make(gallery);
        });
    };
    onceMatched(&CollectDialog::markbookWanted, saveMarkbook);
    onceMatched(&CollectDialog::slipsWanted, makeSlips);
    onceMatched(&CollectDialog::packWanted, confirmClassPack);
    while (gallery.exec() == QDialog::Accepted) {
        const ClassList& list = gallery.collection().list();
        if (takePack(packForClass(list), inputsOf(list))) {
            gallery.collector().note(&ClassList::notePacked);
            return;
        }
    }
}

} // namespace garden
