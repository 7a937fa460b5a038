#include "editor/ui/projector/touch_bar.h"

#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"
#include "editor/document/treatments.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/doctor/doctor_report.h"
#include "editor/ui/sharing/link_screen.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QShowEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace garden {
namespace {

/// Qt makes a mouse press of the first finger only, so this takes its own touches.
class SteeringButton : public QToolButton {
public:
    SteeringButton() { setAttribute(Qt::WA_AcceptTouchEvents); }

protected:
    bool event(QEvent* event) override {
        switch (event->type()) {
        case QEvent::TouchBegin:
            setDown(true);
            emit pressed();
            return true;
        case QEvent::TouchUpdate: return true;
        case QEvent::TouchEnd:
        case QEvent::TouchCancel: setDown(false); return true;
        default: return QToolButton::event(event);
        }
    }
};

/// With no player, it is for one person.
QWidget* arrowRow(PlayController& play, std::optional<Player> player) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(player ? 3 : 5);
    const auto add = [&](const QString& name, const QString& text, const char* icon, Heading heading) {
        auto* button = new SteeringButton;
        button->setObjectName(player ? name + QString::number(numberOf(*player)) : name);
        button->setText(player ? SteeringPad::tr("%1: %2").arg(snakeName(*player), text) : text);
        button->setIcon(themedIcon(icon, player ? &Theme::text : &Theme::accent));
        button->setProperty("role", "steer");
        button->setProperty("snake", player ? numberOf(*player) : 0);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        // A click would come only when the finger lifts.
        QObject::connect(button, &QToolButton::pressed, &play,
                         [&play, heading, player] { play.steer(heading, player.value_or(Player::First)); });
        layout->addWidget(button);
    };
    add("steerLeft", SteeringPad::tr("Steer left"), "left", Heading::Left);
    add("steerUp", SteeringPad::tr("Steer up"), "up", Heading::Up);
    add("steerDown", SteeringPad::tr("Steer down"), "down", Heading::Down);
    add("steerRight", SteeringPad::tr("Steer right"), "right", Heading::Right);
    return row;
}

QToolButton* touchButton(const char* name, const QString& text, const QIcon& icon,
                         Qt::ToolButtonStyle style = Qt::ToolButtonTextUnderIcon) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setIcon(icon);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    return button;
}

QHBoxLayout* touchRow(QWidget* parent) {
    auto* row = new QHBoxLayout(parent);
    row->setContentsMargins({});
    row->setSpacing(5);
    return row;
}

} // namespace

SteeringPad::SteeringPad(PlayController& play) {
    QWidget* alone = arrowRow(play, std::nullopt);
    QWidget* first = arrowRow(play, Player::First);
    QWidget* second = arrowRow(play, Player::Second);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(24);
    for (QWidget* row : {alone, first, second})
        layout->addWidget(row);
    QToolButton* back = touchButton("touchTakeBack", tr("Take Back"), themedIcon("undo"));
    layout->addWidget(back);
    connect(back, &QToolButton::clicked, &play, &PlayController::takeBack);
    const auto refresh = [=, &play] {
        const bool areTwo = play.isActive() && play.session()->people().size() == 2;
        // Two rows of arrows leave no room for it.
        back->setVisible(play.isActive() && play.session()->movesOnlyWhenSteered() && !areTwo);
        back->setEnabled(play.isActive() && play.session()->canTakeBack());
        alone->setVisible(!areTwo);
        first->setVisible(areTwo);
        second->setVisible(areTwo);
    };
    connect(&play, &PlayController::changed, this, refresh);
    refresh();
}

TouchBar::TouchBar(Workspace& workspace) : m_workspace(workspace), m_link(makeLinkButton()) {
    auto* middle = new QStackedWidget;
    middle->addWidget(makeTools());
    middle->addWidget(new SteeringPad(workspace.play));
    QToolButton* stop = touchButton("touchStop", tr("Stop"), themedIcon("stop"));
    QToolButton* leave = touchButton("leaveProjector", tr("Leave"), themedIcon("leave"));
    leave->setToolTip(tr("Leave projector mode (F11)"));

    QHBoxLayout* row = touchRow(this);
    row->setContentsMargins(6, 2, 0, 6);
    row->addWidget(makeLevelChoice(), 1);
    row->addSpacing(14);
    row->addWidget(middle);
    row->addSpacing(14);
    for (QWidget* button : {makeWatchButton(), makePlayButton(), stop})
        row->addWidget(button);
    row->addSpacing(14);
    row->addWidget(m_link);
    row->addWidget(leave);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(stop, &QToolButton::clicked, &workspace.play, &PlayController::stop);
    connect(leave, &QToolButton::clicked, this,
            [&workspace] { workspace.view.set(&ViewOptions::projector, false); });
    connect(this, &TouchBar::outdated, this, [middle, stop, &workspace] {
        middle->setCurrentIndex(workspace.document.isLocked() ? 1 : 0);
        stop->setEnabled(workspace.play.isActive());
    });
    // This comes with every change of the level, and again when its diagnosis is ready.
    connect(&workspace.doctor, &DoctorRunner::currentChanged, this, &TouchBar::outdated);
    connect(&workspace.document.history(), &QUndoStack::indexChanged, this, &TouchBar::outdated);
    connect(&workspace.tools, &ToolController::toolChanged, this, &TouchBar::outdated);
    connect(&workspace.play, &PlayController::changed, this, &TouchBar::outdated);
    emit outdated();
}

void TouchBar::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    m_stepsBefore = m_workspace.document.history().index();
    m_workspace.play.keepCountOfRounds(true);
    m_link->setVisible(!linkOfPack(m_workspace.document.pack()).address.isEmpty());
    emit outdated();
}

void TouchBar::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        m_workspace.play.keepCountOfRounds(false);
}

QWidget* TouchBar::makeLevelChoice() {
    PackDocument& document = m_workspace.document;
    const auto turnButton = [&](const char* name, const QString& text, const char* icon, int direction) {
        QToolButton* button = touchButton(name, text, themedIcon(icon), Qt::ToolButtonIconOnly);
        connect(button, &QToolButton::clicked, this,
                [&document, direction] { document.selectLevel(document.levelIndex() + direction); });
        connect(this, &TouchBar::outdated, button, [button, &document, direction] {
            const int index = document.levelIndex() + direction;
            button->setEnabled(index >= 0 && index < document.pack().levelCount());
        });
        return button;
    };
    auto* name = new ElidedLabel;
    name->setObjectName("projectedLevel");
    name->setAlignment(Qt::AlignCenter);
    connect(this, &TouchBar::outdated, name,
            [name, &document] { name->setFullText(levelTitle(document.level(), document.levelIndex())); });

    auto* choice = new QWidget;
    QHBoxLayout* row = touchRow(choice);
    row->addWidget(turnButton("previousLevel", tr("Previous level"), "step-back", -1));
    row->addWidget(name, 1);
    row->addWidget(turnButton("nextLevel", tr("Next level"), "step-forward", 1));
    return choice;
}

QWidget* TouchBar::makeTools() {
    ToolController& tools = m_workspace.tools;
    PackDocument& document = m_workspace.document;
    auto* buttons = new QWidget;
    QHBoxLayout* row = touchRow(buttons);
    // With no tile, it is Point.
    const auto addTool = [&](const char* name, const QString& text, std::optional<Tile> tile) {
        QToolButton* button = touchButton(name, text, themedIcon("point"));
        if (tile) {
            runNowAndOn(&document, &PackDocument::packChanged, button, [button, &document, ground = *tile] {
                button->setIcon(
                    cellIcon({{ground}}, Artwork::of(document.level(), document.pack().pictures)));
            });
        }
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [&tools, tile] {
            if (tile)
                tools.setBrush({*tile});
            tools.setTool(tile ? Tool::Brush : Tool::Point);
        });
        connect(this, &TouchBar::outdated, button, [button, &tools, tile] {
            button->setChecked(tools.tool() == Tool::Point ? !tile : tile && tools.brush() == Brush{*tile});
        });
        row->addWidget(button);
    };
    addTool("touchPoint", tr("Point"), std::nullopt);
    addTool("touchWall", tr("Wall"), Tile::Wall);
    addTool("touchPortal", tr("Portal"), Tile::PortalO);
    addTool("touchGrass", tr("Grass"), Tile::Grass);

    QToolButton* undo = touchButton("touchUndo", tr("Undo"), themedIcon("undo"));
    connect(undo, &QToolButton::clicked, &document, &PackDocument::undo);
    connect(this, &TouchBar::outdated, undo, [this, undo, &document] {
        m_stepsBefore = std::min(m_stepsBefore, document.history().index());
        undo->setEnabled(document.history().index() > m_stepsBefore);
    });
    row->addWidget(undo);
    return buttons;
}

QToolButton* TouchBar::makeLinkButton() {
    QToolButton* button =
        touchButton("touchLink", tr("The game's QR code"), themedIcon("link"), Qt::ToolButtonIconOnly);
    connect(button, &QToolButton::clicked, this, [this] {
        if (const PageLink link = linkOfPack(m_workspace.document.pack()); !link.address.isEmpty())
            showLinkOnProjector(*window(), link);
    });
    return button;
}

QToolButton* TouchBar::makeWatchButton() {
    QToolButton* button = touchButton("touchWatch", tr("Watch"), themedIcon("watch"));
    button->setToolTip(tr("The autopilot wins a fair level, or shows the trap in an unfair one"));
    auto* ways = new QMenu(button);
    ways->setObjectName("touchWays");
    ways->addAction(tr("Show the Tempting Way"), this, [this] { showTrap(*window(), m_workspace, {}); });
    ways->addAction(tr("Watch It Win"), this, [this] { watchItWin(m_workspace); });
    connect(button, &QToolButton::clicked, this, [this, button, ways] {
        if (const Diagnosis& diagnosis = *m_workspace.doctor.current(); diagnosis.needsPlanning())
            ways->popup(button->mapToGlobal(QPoint(button->width(), 0)) -
                        QPoint(ways->sizeHint().width(), ways->sizeHint().height()));
        else if (diagnosis.verdict == Verdict::Fair)
            watchItWin(m_workspace);
        else
            showTrap(*window(), m_workspace, diagnosis.findings);
    });
    connect(this, &TouchBar::outdated, button, [this, button] {
        const Diagnosis* diagnosis = m_workspace.doctor.current();
        button->setEnabled(diagnosis != nullptr &&
                           (diagnosis->verdict == Verdict::Fair || canShowWhy(m_workspace)));
    });
    return button;
}

QToolButton* TouchBar::makePlayButton() {
    PlayController& play = m_workspace.play;
    QToolButton* button = touchButton("touchPlay", {}, {});
    button->setProperty("role", "primary");
    connect(button, &QToolButton::clicked, this, [&play] {
        if (!play.isActive())
            play.play(PlayController::Scope::Level);
        else if (play.session()->canPause())
            play.pause();
        else
            play.proceed();
    });
    connect(this, &TouchBar::outdated, button, [button, &play] {
        const bool pauses = play.isActive() && play.session()->canPause();
        const bool resumes = play.isPaused() && play.session()->game().isPlaying();
        const QString text = pauses ? tr("Pause") : resumes ? tr("Resume") : tr("Play");
        if (text != button->text())
            button->setIcon(themedIcon(pauses ? "pause" : "play", &Theme::onAccent));
        button->setText(text);
        button->setEnabled(!play.isBlocked());
    });
    return button;
}

} // namespace garden
