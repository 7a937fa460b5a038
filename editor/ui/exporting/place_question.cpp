#include "editor/ui/exporting/place_question.h"

#include "editor/base/text.h"
#include "editor/packs/rows.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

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

} // namespace

std::optional<int> askForStack(QWidget& window, const QList<LevelPlace>& stacks, const QString& levelName) {
    return askForPlace(
        window, stacks,
        {Text::tr("Which level should it replace?"),
         Text::tr("This project has several levels. \"%1\" takes the place of the one that you choose.")
             .arg(levelName),
         Text::tr("Replace in a Copy…")});
}

std::optional<int> askForList(QWidget& window, const QList<LevelPlace>& lists, const QString& levelName) {
    return askForPlace(
        window, lists,
        {Text::tr("Which list holds the level?"),
         Text::tr(
             "This project has no list called \"level\". The rows of \"%1\" go into the one that you choose.")
             .arg(levelName),
         Text::tr("Use This List")});
}

} // namespace garden
