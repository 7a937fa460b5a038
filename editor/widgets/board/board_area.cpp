#include "editor/widgets/board/board_area.h"

#include "editor/messages/level_messages.h"
#include "editor/widgets/board/grid_editor.h"
#include "editor/widgets/board/level_header.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/play/play_card.h"
#include "editor/widgets/play/play_header.h"
#include "editor/widgets/play/timeline_bar.h"
#include "editor/widgets/projector/letters_view.h"
#include "editor/widgets/projector/projector_bar.h"

#include <QVBoxLayout>

namespace garden {

BoardArea::BoardArea(Workspace& workspace)
    : m_levelHeader(new LevelHeader(workspace)), m_board(new GridEditor(workspace)) {
    auto* playHeader = new PlayHeader(workspace);
    auto* projectedTitle = new ElidedLabel("projected");
    projectedTitle->setAlignment(Qt::AlignCenter);
    auto* letters = new LettersView(workspace);
    auto* timeline = new TimelineBar(workspace);
    auto* projectorBar = new ProjectorBar(workspace);
    new PlayCard(workspace, *m_board);
    setFocusProxy(m_board);

    auto* middle = new QHBoxLayout;
    middle->addWidget(m_board, 8);
    middle->addWidget(letters, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->setSpacing(3);
    for (QWidget* header : std::initializer_list<QWidget*>{m_levelHeader, playHeader, projectedTitle})
        layout->addWidget(header);
    layout->addLayout(middle, 1);
    layout->addWidget(timeline);
    layout->addWidget(projectorBar);

    const auto arrange = [=, this, &workspace] {
        const bool playing = workspace.play.isActive();
        const bool projector = workspace.view->projector;
        // Whenever the game starts, stops or runs on, the keys are meant for the board.
        if (playing != m_wasPlaying || (m_wasEditable && workspace.document.isLocked()))
            setFocus();
        m_wasPlaying = playing;
        m_wasEditable = !workspace.document.isLocked();
        if (projector)
            projectedTitle->setFullText(
                levelTitle(workspace.document.level(), workspace.document.levelIndex()));
        const std::pair<QWidget*, bool> parts[] = {{m_levelHeader, !playing && !projector},
                                                   {projectedTitle, !playing && projector},
                                                   {playHeader, playing},
                                                   {timeline, playing},
                                                   {letters, projector && !workspace.view->lettersOnTiles},
                                                   {projectorBar, projector}};
        for (const auto& [part, shown] : parts)
            part->setVisible(shown);
    };
    connect(&workspace.play, &PlayController::changed, this, arrange);
    connect(&workspace.view, &ViewState::changed, this, arrange);
    connect(&workspace.document, &PackDocument::packChanged, this, arrange);
    connect(&workspace.view, &ViewState::boardWanted, this, [this] {
        activateWindow();
        setFocus();
    });
    arrange();
}

void BoardArea::beginRename() {
    m_levelHeader->beginRename();
}

} // namespace garden
