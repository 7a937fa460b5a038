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
    auto* hint = new ElidedLabel("muted");
    hint->setObjectName("playHint");
    layout->addSpacing(4);
    layout->addWidget(hint, 1);

    connect(&workspace.view, &ViewState::changed, this, [this, &workspace] {
        const QString sheet = workspace.view->projector ? "QLabel[role] { font-size: 26px; }" : "";
        if (sheet != styleSheet())
            setStyleSheet(sheet);
    });
    connect(&play, &PlayController::changed, this, [=, &play] {
        const PlaySession* session = play.session();
        if (session == nullptr)
            return;
        const Game& game = session->game();
        const int goal = game.level().rules.goal;
        score->setText(goal == 0 ? tr("Apples %1").arg(game.score())
                                 : tr("Apples %1/%2").arg(game.score()).arg(goal));
        total->setText(tr("Total %1").arg(session->totalApples()));
        total->setVisible(session->pack().levelCount() > 1);
        length->setText(tr("Length %1").arg(game.length()));
        speed->setText(tr("%1 s a move").arg(inSeconds(game.gapMs())));
        hint->setFullText(toQString(game.level().hint));
    });
}

} // namespace garden
