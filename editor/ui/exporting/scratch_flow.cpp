#include "editor/ui/exporting/scratch_flow.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/exporting/place_question.h"
#include "editor/ui/files/document_file.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/files/unfinished_question.h"

#include <QDir>

namespace garden {
namespace {

/// Asks for the list and the stack where there is a choice. None if the user cancels.
std::optional<Output> copyWithLevel(QWidget& window, const PackDocument& document,
                                    const QFileInfo& original) {
    const auto wait = [&](const QString& words, const std::function<void()>& work) {
        return waitForWork(window, words, [&](const Progress& progress) {
            work();
            progress.stopIfCancelled();
        });
    };
    const QString reading = Text::tr("Reading \"%1\"…").arg(original.fileName());
    const QString levelName = levelTitle(document.level(), document.levelIndex());
    QByteArray project;
    QList<LevelPlace> places;
    if (!wait(reading, [&] {
            project = readFile(original.filePath());
            places = otherLevelLists(project);
        }))
        return std::nullopt;
    QString list = usualLevelList;
    if (!places.isEmpty()) {
        const std::optional<int> chosen = askForList(window, places, levelName);
        if (!chosen)
            return std::nullopt;
        list = places[*chosen].list;
    }

    if (!wait(reading, [&] { places = levelStacks(project, list); }))
        return std::nullopt;
    const std::optional<int> stack =
        places.size() > 1 ? askForStack(window, places, levelName) : std::nullopt;
    if (places.size() > 1 && !stack)
        return std::nullopt;
    Output copy;
    const auto make = [&, level = document.level()] {
        copy = putLevelIntoProject(project, level, stack, list);
    };
    return wait(Text::tr("Putting the level in…"), make) ? std::optional(copy) : std::nullopt;
}

void writeCopyWithLevel(QWidget& window, const PackDocument& document, DocumentFile& file,
                        const QFileInfo& original) {
    const std::optional<Output> copy = copyWithLevel(window, document, original);
    if (!copy)
        return;
    file.guard().addInput(original.filePath());
    const QString suggestion =
        original.completeBaseName() + '-' + levelFileStem(document.pack(), document.levelIndex()) + ".sb3";
    const auto askPath = [&] {
        return askFileToWrite(window, Text::tr("Save the Copy"), {Text::tr("Scratch project"), "sb3"},
                              original.dir().filePath(suggestion));
    };
    const auto make = [&](const QString& path, const Progress&) {
        return Delivery{.files = {{path, copy->bytes}}};
    };
    const std::optional<Delivery> written = file.exportTo({DeliveryRequest::Kind::Export, {}, askPath, make});
    if (!written)
        return;
    QStringList paragraphs{
        Text::tr("In Scratch, choose File > Load from your computer, and pick this file.")};
    for (const Note& note : copy->notes)
        paragraphs << note.message;
    tell(&window, MessageBox::Tone::Good,
         Text::tr("\"%1\" is ready").arg(QFileInfo(written->path()).fileName()), paragraphs);
}

} // namespace

void putLevelIntoScratchProject(QWidget& window, Workspace& workspace, DocumentFile& file) {
    if (!confirmUnfinishedText(window, workspace, LevelUse::Export,
                               LevelChoice(workspace.document.levelIndex())))
        return;
    const QString path = askScratchProject(window);
    if (path.isEmpty())
        return;
    try {
        writeCopyWithLevel(window, workspace.document, file, QFileInfo(path));
    } catch (const FileError& error) {
        tell(&window, MessageBox::Tone::Trouble,
             Text::tr("The level was not put into a copy of \"%1\"").arg(QFileInfo(path).fileName()),
             {error.note().message});
    }
}

} // namespace garden
