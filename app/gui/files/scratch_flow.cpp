#include "app/gui/files/scratch_flow.h"

#include "app/gui/files/file_dialogs.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"
#include "editor/formats/scratch/scratch_insert.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/render/board_painter.h"
#include "editor/state/pack_document.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/message_boxes.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QSettings>
#include <QVBoxLayout>

namespace garden {
namespace {

constexpr QSize stackPictureSize(128, 96);

QString askForScratchProject(QWidget& window) {
    QFileDialog dialog(&window, Text::tr("Choose Your Scratch Project"),
                       QSettings().value("files/folder", QDir::homePath()).toString());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({Text::tr("Scratch projects (*.sb3)"), Text::tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// A stack may be unfinished, so anything that is not a tile shows as grass.
QIcon stackPicture(const QStringList& rows, double pixelRatio) {
    Grid grid(std::clamp(commonWidth(rows), 4, limits::width.highest),
              std::clamp(static_cast<int>(rows.size()), 4, limits::height.highest));
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Cell cell = grid.cellAt(index);
        const QString letter = rows.value(cell.row - 1).mid(cell.column - 1, 1) + '.';
        grid.set(cell, tileFromLetter(letter[0].unicode()).value_or(Tile::Grass));
    }
    const QSize box = stackPictureSize * pixelRatio;
    const int cellSize = std::max(1, std::min(box.width() / grid.width(), box.height() / grid.height()));
    const QPixmap picture =
        QPixmap::fromImage(BoardPainter(cellSize, Theme::of(Look::Light)).image(Scene(grid)));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

std::optional<int> askForStack(QWidget& window, const QList<LevelStack>& stacks, const QString& levelName) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Put Level into Scratch Project"));
    auto* list = new QListWidget;
    list->setObjectName("stackList");
    list->setAccessibleName(Text::tr("Levels in the project"));
    list->setIconSize(stackPictureSize);
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const LevelStack& stack : stacks)
        list->addItem(
            new QListWidgetItem(stackPicture(stack.rows, window.devicePixelRatio()), stack.description));
    list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Text::tr("Replace in a Copy…"), QDialogButtonBox::AcceptRole)
        ->setObjectName("replace");
    buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(wrappingLabel(Text::tr("Which level should it replace?"), "headline"));
    layout->addWidget(wrappingLabel(
        Text::tr("This project has several levels. \"%1\" takes the place of the one that you choose.")
            .arg(levelName),
        "muted"));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog.resize(580, stacks.size() > 2 ? 500 : 390);
    return dialog.exec() == QDialog::Accepted ? std::optional(list->currentRow()) : std::nullopt;
}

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
    const QString path = askForScratchProject(window);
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
