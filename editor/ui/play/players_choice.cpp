#include "editor/ui/play/players_choice.h"

namespace garden {

PlayersChoice::PlayersChoice(Workspace& workspace, Place place, QWidget* parent) : QComboBox(parent) {
    using Players = PlayController::Players;
    setObjectName(place == Place::Timeline ? "players" : "projectedPlayers");
    setAccessibleName(tr("Who plays"));
    setToolTip(tr("Who plays. Against the computer, you are Blue."));
    setFocusPolicy(Qt::TabFocus);
    const std::pair<QString, Players> choices[] = {{tr("Two people"), Players::TwoPeople},
                                                   {tr("Against a gentle computer"), Players::AgainstGentle},
                                                   {tr("Against a sharp computer"), Players::AgainstSharp},
                                                   {tr("Computer against itself"), Players::ComputerAlone}};
    for (const auto& [text, players] : choices)
        addItem(text, static_cast<int>(players));

    PlayController& play = workspace.play;
    connect(this, &QComboBox::activated, this,
            [this, &play] { play.setPlayers(static_cast<Players>(currentData().toInt())); });
    const auto refresh = [this, place, &workspace, &play] {
        setVisible(play.isForTwo() && workspace.view->projector == (place == Place::Projector));
        setCurrentIndex(findData(static_cast<int>(play.players())));
    };
    connect(&play, &PlayController::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    connect(&workspace.document, &PackDocument::packChanged, this, refresh);
    refresh();
}

} // namespace garden
