#include "app/gui/files/scratch_flow.h"

#include "app/gui/files/file_dialogs.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/state/pack_document.h"
#include "editor/widgets/common/message_boxes.h"
#include "editor/widgets/exporting/stack_question.h"

#include <QDir>

namespace garden {
namespace {

void writeCopyWithLevel(QWidget& window, const PackDocument& document, const QFileInfo& original) {
    const QByteArray project = readFile(original.filePath());
    const QList<LevelStack> stacks = levelStacks(project);
    std::optional<int> stack;
    if (stacks.size() > 1) {
        stack = askForStack(window, stacks, levelTitle(document.level(), document.levelIndex()));
        if (!stack)
            return;
    }
    const Output copy = putLevelIntoProject(project, document.level(), stack);

    const QString suggestion =
        original.completeBaseName() + '-' + levelFileStem(document.pack(), document.levelIndex()) + ".sb3";
    const Format scratchFile{.extension = "sb3", .title = Text::tr("Scratch project")};
    const QString path =
        askFileToWrite(window, Text::tr("Save the Copy"), scratchFile, original.dir().filePath(suggestion));
    if (path.isEmpty())
        return;
    if (QFileInfo(path).canonicalFilePath() == original.canonicalFilePath())
        throw FileError(Text::tr("Your own project is never changed. Choose another name for the copy."));
    writeFile(path, copy.bytes);

    QStringList paragraphs{
        Text::tr("In Scratch, choose File > Load from your computer, and pick this file.")};
    for (const Note& note : copy.notes)
        paragraphs << note.message;
    tell(&window, MessageBox::Tone::Good, Text::tr("\"%1\" is ready").arg(QFileInfo(path).fileName()),
         paragraphs);
}

} // namespace

void putLevelIntoScratchProject(QWidget& window, const PackDocument& document) {
    const QString path = askScratchProject(window);
    if (path.isEmpty())
        return;
    try {
        writeCopyWithLevel(window, document, QFileInfo(path));
    } catch (const FileError& error) {
        tell(&window, MessageBox::Tone::Trouble,
             Text::tr("The level was not put into a copy of \"%1\"").arg(QFileInfo(path).fileName()),
             {error.note().message});
    }
}

} // namespace garden
