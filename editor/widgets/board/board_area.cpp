#include "editor/widgets/board/board_area.h"

#include "editor/widgets/board/grid_editor.h"
#include "editor/widgets/board/level_header.h"
#include "editor/widgets/play/play_card.h"
#include "editor/widgets/play/play_header.h"

#include <QStackedLayout>
#include <QVBoxLayout>

namespace garden {

BoardArea::BoardArea(Workspace& workspace) : m_levelHeader(new LevelHeader(workspace.document)) {
    // Both headers take the same room, so the board stays where it is when play starts.
    auto* header = new QWidget;
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* headers = new QStackedLayout(header);
    headers->addWidget(m_levelHeader);
    headers->addWidget(new PlayHeader(workspace.play));

    auto* board = new GridEditor(workspace);
    new PlayCard(workspace.play, *board);
    setFocusProxy(board);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->setSpacing(3);
    layout->addWidget(header);
    layout->addWidget(board);

    connect(m_levelHeader, &LevelHeader::finished, board, qOverload<>(&QWidget::setFocus));
    connect(&workspace.play, &PlayController::changed, this, [this, headers, &workspace] {
        const bool playing = workspace.play.isActive();
        if (std::exchange(m_wasPlaying, playing) == playing)
            return;
        setFocus();
        headers->setCurrentIndex(playing ? 1 : 0);
    });
}

void BoardArea::beginRename() {
    m_levelHeader->beginRename();
}

} // namespace garden
