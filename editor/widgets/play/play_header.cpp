#include "editor/widgets/play/play_header.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/controls.h"

#include <QHBoxLayout>

namespace garden {

PlayHeader::PlayHeader(const Workspace& workspace) {
    const PlayController& play = workspace.play;
    setMinimumHeight(28);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto addFigure = [layout](const char* name, const char* role) {
        QLabel* label = plainLabel({}, role);
        label->setObjectName(name);
        layout->addWidget(label);
        return label;
    };
    QLabel* score = addFigure("score", "score");
    QLabel* total = addFigure("total", "figure");
    QLabel* length = addFigure("length", "figure");
    QLabel* speed = addFigure("speed", "figure");
    speed->setToolTip(tr("The seconds between two moves"));
    QLabel* faulty = addFigure("faultyClock", "faulty");
    faulty->setText(tr("Faulty clock"));
    faulty->setToolTip(
        tr("This is only a demonstration. It ends when play stops, and is never saved or exported."));
    auto* hint = new ElidedLabel("muted");
    hint->setObjectName("playHint");
    layout->addSpacing(4);
    layout->addWidget(hint, 1);

    const auto refresh = [=, &play, &view = workspace.view] {
        const PlaySession* session = play.session();
        if (session == nullptr)
            return;
        const Game& game = session->game();
        score->setText(describeScore(game));
        total->setText(tr("Total %1").arg(session->totalApples()));
        total->setVisible(session->pack().levelCount() > 1);
        length->setText(tr("Length %1").arg(game.length()));
        speed->setText(tr("%1 s a move").arg(inSeconds(game.gapMs())));
        // In a projector's large type there is room for little more than the hint.
        length->setVisible(!view->projector);
        speed->setVisible(!view->projector && !play.options().clock.isFaulty());
        faulty->setVisible(play.options().clock.isFaulty());
        hint->setFullText(toQString(game.level().hint));
    };
    connect(&play, &PlayController::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
}

} // namespace garden
