#include "editor/ui/exporting/scratch_flow.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/render/board_painter.h"
#include "editor/scratch/scratch_insert.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/files/document_file.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/files/unfinished_question.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QVBoxLayout>

class QWidget;

namespace garden {
namespace {

constexpr QSize stackPictureSize(128, 96);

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

struct PlaceQuestion {
    QString headline;
    QString explanation;
    QString acceptText;
};

std::optional<int> askForPlace(QWidget& window, const QList<LevelPlace>& places,
                               const PlaceQuestion& question) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Put Level into Scratch Project"));
    auto* list = new QListWidget;
    list->setObjectName("stackList");
    list->setAccessibleName(question.headline);
    list->setIconSize(stackPictureSize);
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const LevelPlace& place : places) {
        auto* item = new QListWidgetItem(place.description, list);
        if (place.rows.isEmpty())
            item->setSizeHint({0, 2 * list->fontMetrics().lineSpacing()});
        else
            item->setIcon(stackPicture(place.rows, window.devicePixelRatio()));
    }
    list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(question.acceptText, QDialogButtonBox::AcceptRole)->setObjectName("replace");
    buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(wrappingLabel(question.headline, "headline"));
    layout->addWidget(wrappingLabel(question.explanation, "muted"));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog.resize(580, places.size() > 2 ? 500 : 390);
    return dialog.exec() == QDialog::Accepted ? std::optional(list->currentRow()) : std::nullopt;
}

/// Asks which of a Scratch project's levels to replace. None if the user cancels.
std::optional<int> askForStack(QWidget& window, const QList<LevelPlace>& stacks, const QString& levelName) {
    return askForPlace(
        window, stacks,
        {Text::tr("Which level should it replace?"),
         Text::tr("This project has several levels. \"%1\" takes the place of the one that you choose.")
             .arg(levelName),
         Text::tr("Replace in a Copy…")});
}

/// Asks which of a project's lists is to get the level's rows. None if the user cancels.
std::optional<int> askForList(QWidget& window, const QList<LevelPlace>& lists, const QString& levelName) {
    return askForPlace(
        window, lists,
        {Text::tr("Which list holds the level?"),
         Text::tr(
             "This project has no list called \"level\". The rows of \"%1\" go into the one that you choose.")
             .arg(levelName),
         Text::tr("Use This List")});
}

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
