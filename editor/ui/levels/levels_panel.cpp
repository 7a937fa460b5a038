#include "editor/ui/levels/levels_panel.h"

#include "editor/document/level_list.h"
#include "editor/render/art.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/levels/level_list_model.h"
#include "editor/ui/story/story_dialog.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace garden {

LevelListView::LevelListView(Workspace& workspace) : m_document(workspace.document), m_view(workspace.view) {
    setObjectName("levelList");
    setAccessibleName(tr("Levels"));
    setModel(new LevelListModel(workspace, this));
    setItemDelegate(new LevelDelegate(workspace, this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_document, &PackDocument::packChanged, this, &LevelListView::followDocument);
    connect(&workspace.doctor, &DoctorRunner::diagnosed, viewport(), qOverload<>(&QWidget::update));
    followDocument();
}

void LevelListView::followDocument() {
    const LevelSelection& wanted = m_document.selection();
    if (currentIndex().row() == wanted.current && selectedRows() == wanted.indices)
        return;
    const QScopedValueRollback settling(m_isSettling, true);
    setCurrentIndex(model()->index(wanted.current, 0));
    QItemSelection runs;
    for (const int row : wanted.indices) {
        const bool goesOn = !runs.isEmpty() && runs.last().bottom() == row - 1;
        runs.select(model()->index(goesOn ? runs.takeLast().top() : row, 0), model()->index(row, 0));
    }
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> LevelListView::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void LevelListView::pickWith(const std::function<void()>& handle) {
    const QScopedValueRollback settling(m_isSettling, true);
    handle();
    if (const std::vector<int> rows = selectedRows(); !rows.empty()) {
        // Ctrl and a click may have taken the current row out.
        const auto distance = [this](int row) { return std::abs(row - currentIndex().row()); };
        m_document.selectLevels({std::ranges::min(rows, {}, distance), rows});
    }
    followDocument();
}

void LevelListView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    // Qt also moves the current row while the model is catching up with a shorter pack.
    if (!m_isSettling && model()->rowCount() == m_document.pack().levelCount())
        m_document.selectLevel(current.row());
}

void LevelListView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    if (hint == QAbstractItemDelegate::RevertModelCache)
        m_document.dropPreview();
    QListView::closeEditor(editor, hint);
    if (hasFocus())
        emit m_view.boardWanted();
}

void LevelListView::mousePressEvent(QMouseEvent* event) {
    pickWith([&] { QListView::mousePressEvent(event); });
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid())
        m_pressedAt = event->pos();
}

void LevelListView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt || m_document.isLocked() ||
        (!m_dropRow && (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    const QRect first = visualRect(model()->index(0, 0));
    m_dropRow =
        std::clamp(qRound(1.0 * (event->pos().y() - first.top()) / first.height()), 0, model()->rowCount());
    if (!viewport()->rect().contains(event->pos()))
        scrollTo(model()->index(std::min(*m_dropRow, model()->rowCount() - 1), 0));
    viewport()->update();
}

void LevelListView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasPlainClick = m_pressedAt && event->modifiers() == Qt::NoModifier;
    m_pressedAt.reset();
    if (const std::optional<int> row = std::exchange(m_dropRow, std::nullopt)) {
        moveLevelsBefore(m_document, *row);
        viewport()->update();
    } else if (wasPlainClick) {
        // The press kept the others selected, in case it began a drag.
        m_document.selectLevel(m_document.levelIndex());
    }
    if (event->button() == Qt::LeftButton && state() != EditingState)
        emit m_view.boardWanted();
}

void LevelListView::keyPressEvent(QKeyEvent* event) {
    pickWith([&] { QListView::keyPressEvent(event); });
}

void LevelListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_dropRow)
        return;
    const QRect first = visualRect(model()->index(0, 0));
    const int y = std::max(2, first.top() + *m_dropRow * first.height());
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(art::roundPen(currentTheme().accent, 4));
    painter.drawLine(6, y, viewport()->width() - 6, y);
}

LevelsPanel::LevelsPanel(Workspace& workspace, const QList<QAction*>& levelActions,
                         const QList<QAction*>& menuActions) {
    QLineEdit* title =
        packTextField(workspace.document, &Pack::title, tr("Pack title"), tr("Change Pack Title"));
    title->setObjectName("packTitle");
    title->setPlaceholderText(tr("Name this pack"));
    auto* story = new QAction(themedIcon("picture"), tr("Pictures and Story…"), this);
    story->setToolTip(tr("Your own pictures, and a story for the pack"));
    connect(story, &QAction::triggered, this,
            [this, &workspace] { StoryDialog(window(), workspace.document).exec(); });
    QToolButton* storyButton = actionButton(story);
    storyButton->setObjectName("picturesAndStory");
    disableWhileLocked(storyButton, workspace.document);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(title);
    heading->addWidget(storyButton);

    auto* list = new LevelListView(workspace);
    list->addActions(levelActions);
    list->addAction(QString())->setSeparator(true);
    list->addActions(menuActions);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : levelActions)
        buttons->addWidget(actionButton(action));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(list);
    layout->addLayout(buttons);

    finishWithEnter(title, workspace);
}

} // namespace garden
