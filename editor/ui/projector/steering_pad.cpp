#include "editor/ui/projector/steering_pad.h"

#include "editor/base/words/duel_messages.h"
#include "editor/ui/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>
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
    const auto refresh = [=, &play] {
        const bool areTwo = play.isActive() && play.session()->people().size() == 2;
        alone->setVisible(!areTwo);
        first->setVisible(areTwo);
        second->setVisible(areTwo);
    };
    connect(&play, &PlayController::changed, this, refresh);
    refresh();
}

} // namespace garden
