#include "editor/ui/levels/tile_palette.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace garden {
namespace {

QIcon iconOfBrush(Brush brush, const PackDocument& document) {
    const Artwork artwork = Artwork::of(document.level(), document.pack().pictures);
    if (brush.isApple)
        return cellIcon({.apple = {.number = 1, .food = document.level().rules.food}}, artwork);
    return brush.isStart ? snakeIcon(brush.player, artwork) : cellIcon({{brush.tile}}, artwork);
}

/// A picture over a name, with the key in the top left corner and the tile's letter in the top right.
class TileButton : public QToolButton {
public:
    TileButton(Brush brush, const QString& name, QString key)
        : m_key(std::move(key)), m_letter(brush.isTile() ? QString(letterOf(brush.tile)) : QString()) {
        setText(name);
        setProperty("role", "tile");
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        setIconSize({32, 32});
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

protected:
    void nextCheckState() override {}

    /// In a narrow dock the picture leaves the corners free.
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int side = std::clamp(width() - 34, 22, 32);
        setIconSize({side, side});
    }

    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        QFont corner = font();
        corner.setPixelSize(10);
        painter.setFont(corner);
        painter.setPen(currentTheme().mutedText);
        painter.drawText(QRectF(4, 5, 13, 14), Qt::AlignCenter, m_key);
        painter.setPen(currentTheme().line);
        painter.drawRoundedRect(QRectF(4.5, 5.5, 12, 13), 3, 3);
        corner.setPixelSize(14);
        corner.setBold(true);
        painter.setFont(corner);
        painter.setPen(currentTheme().text);
        painter.drawText(QRectF(width() - 19, 3, 16, 18), Qt::AlignCenter, m_letter);
    }

private:
    QString m_key;
    QString m_letter;
};

bool isExtraPortal(Brush brush) {
    return isPortal(brush.tile) && brush.tile != Tile::PortalO;
}

} // namespace

TilePalette::TilePalette(Workspace& workspace)
    : m_document(workspace.document), m_tools(workspace.tools), m_view(workspace.view) {
    const std::pair<QString, QString> words[] = {
        {tr("Grass"), tr("Open ground, where food lands.")},
        {tr("Wall"), tr("The snake crashes into it.")},
        {tr("Portal"), tr("In at one, out at the other. Place two.")},
        {tr("Gravel"), tr("Open ground, but no food lands on it.")},
        {tr("Start"), tr("Where the snake begins. Click the snake, or press T, to turn it.")},
        {tr("Apple"), tr("Makes a puzzle, whose numbered food is eaten in order.")},
    };
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 0, 4, 4);
    layout->setSpacing(4);
    for (int index = 0; index < std::ssize(paletteBrushes); ++index) {
        const auto& [name, tip] = words[index];
        layout->addWidget(brushButton(paletteBrushes[index], name, QString::number(index + 1), tip),
                          index / 3, index % 3);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    disableWhileLocked(this, workspace.document);
}

QWidget* TilePalette::brushButton(Brush brush, const QString& name, const QString& key, const QString& tip) {
    auto* button = new TileButton(brush, name, key);
    button->setObjectName("tile" + key);
    button->setToolTip(tr("%1 Key: %2").arg(tip, key));
    runNowAndOn(&m_document, &PackDocument::packChanged, button, [this, button, brush, name] {
        button->setIcon(iconOfBrush(brush, m_document));
        const bool isOtherFood =
            brush.isApple && namedFood(m_document.level(), m_document.pack().pictures) != Food::Apple;
        button->setText(isOtherFood ? tr("Food") : name);
    });
    runNowAndOn(&m_tools, &ToolController::toolChanged, button,
                [this, button, brush] { button->setChecked(m_tools.brush() == brush); });
    connect(button, &QToolButton::clicked, this, [this, brush] {
        m_tools.setBrush(brush);
        emit m_view.boardWanted();
    });
    return button;
}

QWidget* TilePalette::makeMoreButton() {
    auto* more = new QMenu(tr("More"), this);
    fillMoreMenu(*more);
    QToolButton* button = menuButton(more, {});
    button->setObjectName("moreTiles");
    button->setText(tr("More"));
    button->setToolTip(tr("Three more pairs of portals, and a second snake"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    const auto refresh = [this, button] {
        button->setChecked(isExtraPortal(m_tools.brush()) || m_tools.brush() == secondSnakeBrush);
        button->setIcon(button->isChecked() ? iconOfBrush(m_tools.brush(), m_document) : themedIcon("more"));
    };
    connect(&m_document, &PackDocument::packChanged, button, refresh);
    runNowAndOn(&m_tools, &ToolController::toolChanged, button, refresh);
    disableWhileLocked(button, m_document);
    return button;
}

void TilePalette::fillMoreMenu(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const QIcon& icon,
                         const std::function<void()>& run) {
        QAction* action = menu.addAction(icon, text, this, [this, run] {
            run();
            emit m_view.boardWanted();
        });
        action->setObjectName(name);
        return action;
    };
    for (const Tile portal : portalTiles) {
        if (!isExtraPortal({portal}))
            continue;
        QAction* action = add("", tr("Portal %1").arg(letterOf(portal)), {},
                              [this, portal] { m_tools.setBrush({portal}); });
        connect(&menu, &QMenu::aboutToShow, action,
                [this, action, portal] { action->setIcon(iconOfBrush({portal}, m_document)); });
    }
    menu.addSeparator();
    QAction* second = add("secondSnake", tr("Second Snake"), {}, [this] {
        if (!m_document.level().isPuzzle())
            m_tools.setBrush(secondSnakeBrush);
        if (!m_document.level().isForTwo())
            m_tools.placeSecondOpposite();
    });
    const QList<QAction*> forTwo{
        add("secondOpposite", tr("Put It Opposite the First"), themedIcon("mirror"),
            [this] { m_tools.placeSecondOpposite(); }),
        add("removeSecond", tr("Remove It"), themedIcon("delete"), [this] { m_tools.removeSecondSnake(); })};
    connect(&menu, &QMenu::aboutToShow, this, [this, second, forTwo] {
        second->setIcon(iconOfBrush(secondSnakeBrush, m_document));
        for (QAction* action : forTwo)
            action->setVisible(m_document.level().isForTwo());
    });
}

} // namespace garden
