#include "editor/ui/marking/game_screen.h"

#include "editor/base/text.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/look.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace garden {

GameScreen::GameScreen() : m_board(new BoardView), m_speech(new ElidedLabel) {
    m_board->setObjectName("gameBoard");
    m_board->setAccessibleName(tr("Their game"));
    m_speech->setObjectName("gameSpeech");
    m_speech->setAlignment(Qt::AlignCenter);
    m_speech->setFixedHeight(fontMetrics().height() + 6);
    auto* layout = tightLayout<QVBoxLayout>(this, 2);
    layout->addWidget(m_board, 1);
    layout->addWidget(m_speech);
}

void GameScreen::showStill(const marking::Still& still) {
    m_board->setScene(still.scene);
    m_speech->setFullText(still.speech.isEmpty() ? QString()
                                                 : tr("It says “%1”").arg(still.speech.simplified()));
}

void GameScreen::hideSpeech() {
    m_speech->hide();
}

GameInspector::GameInspector() : m_rows(new QTreeWidget) {
    m_rows->setObjectName("gameInspector");
    m_rows->setAccessibleName(tr("Inspector"));
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->setColumnWidth(0, 110);
    auto* layout = tightLayout<QVBoxLayout>(this, 4);
    layout->addWidget(plainLabel(m_rows->accessibleName(), "dockTitle"));
    layout->addWidget(m_rows);
}

void GameInspector::showStill(const marking::Still& still) {
    for (int index = 0; index < std::ssize(still.data); ++index) {
        const bool isNew = index == m_rows->topLevelItemCount();
        QTreeWidgetItem* row = isNew ? new QTreeWidgetItem(m_rows) : m_rows->topLevelItem(index);
        QString value = toQString(still.data[index].second).simplified();
        if (value.toDouble() == marking::raisedGoal)
            value = tr("raised for this check");
        const bool hasChanged = !isNew && row->text(1) != value;
        QFont letters = font();
        letters.setBold(hasChanged);
        row->setText(0, toQString(still.data[index].first).simplified());
        row->setText(1, value);
        row->setToolTip(1, plainToolTip(value));
        row->setFont(1, letters);
        row->setBackground(1, hasChanged ? QBrush(currentTheme().cautionWash) : QBrush());
    }
}

} // namespace garden
