#include "app/gui/files/scratch_flow.h"

#include "app/gui/files/document_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/unfinished_question.h"
#include "editor/io/disk.h"
#include "editor/io/file_names.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/message_boxes.h"
#include "editor/widgets/dialogs/waiting.h"
#include "editor/widgets/exporting/stack_question.h"

#include <QDir>

namespace garden {
namespace {

void writeCopyWithLevel(QWidget& window, const PackDocument& document, DocumentFile& file,
                        const QFileInfo& original) {
    QByteArray project;
    QList<LevelStack> stacks;
    const auto read = [&](const Progress& progress) {
        project = readFile(original.filePath());
        stacks = levelStacks(project);
        progress.stopIfCancelled();
    };
    if (!waitForWork(window, Text::tr("Reading \"%1\"…").arg(original.fileName()), read))
        return;
    file.guard().addInput(original.filePath());
    std::optional<int> stack;
    if (stacks.size() > 1) {
        stack = askForStack(window, stacks, levelTitle(document.level(), document.levelIndex()));
        if (!stack)
            return;
    }
    Output copy;
    const auto make = [&, level = document.level()](const Progress& progress) {
        copy = putLevelIntoProject(project, level, stack);
        progress.stopIfCancelled();
    };
    if (!waitForWork(window, Text::tr("Putting the level in…"), make))
        return;

    const QString suggestion =
        original.completeBaseName() + '-' + levelFileStem(document.pack(), document.levelIndex()) + ".sb3";
    const Format scratchFile{.extension = "sb3", .title = Text::tr("Scratch project")};
    QString path;
    Delivered result;
    do {
        path = askFileToWrite(window, Text::tr("Save the Copy"), scratchFile,
                              original.dir().filePath(suggestion));
        if (path.isEmpty())
            return;
        result = file.exportTo(path, [&](const Progress&) {
            return Delivery{.files = {{path, copy.bytes}}};
        });
    } while (result.wantsAnotherName());
    if (!result.isWritten())
        return;
    QStringList paragraphs{
        Text::tr("In Scratch, choose File > Load from your computer, and pick this file.")};
    for (const Note& note : copy.notes)
        paragraphs << note.message;
    tell(&window, MessageBox::Tone::Good, Text::tr("\"%1\" is ready").arg(QFileInfo(path).fileName()),
         paragraphs);
}

} // namespace

void putLevelIntoScratchProject(QWidget& window, Workspace& workspace, DocumentFile& file) {
    if (!confirmUnfinishedText(window, workspace, Errand::Export, workspace.document.levelIndex()))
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
