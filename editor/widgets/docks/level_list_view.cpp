#include "editor/widgets/docks/level_list_view.h"

#include "editor/render/art.h"
#include "editor/state/level_list.h"
#include "editor/widgets/docks/level_delegate.h"
#include "editor/widgets/docks/level_list_model.h"
#include "editor/widgets/look/look.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace garden {

LevelListView::LevelListView(Workspace& workspace) : m_document(workspace.document), m_view(workspace.view) {
    setObjectName("levelList");
    setAccessibleName(tr("Levels"));
    setModel(new LevelListModel(workspace, this));
    setItemDelegate(new LevelDelegate(workspace, this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_document, &PackDocument::packChanged, this, &LevelListView::followDocument);
    connect(&workspace.doctor, &DoctorRunner::diagnosed, viewport(), qOverload<>(&QWidget::update));
    followDocument();
}

void LevelListView::followDocument() {
    setCurrentIndex(model()->index(m_document.levelIndex(), 0));
}

void LevelListView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    // Qt also moves the current row while the model is catching up with a shorter pack.
    if (model()->rowCount() == m_document.pack().levelCount())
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
    QListView::mousePressEvent(event);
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
    m_pressedAt.reset();
    if (const std::optional<int> row = std::exchange(m_dropRow, std::nullopt)) {
        moveLevel(m_document, *row > m_document.levelIndex() ? *row - 1 : *row);
        viewport()->update();
    }
    if (event->button() == Qt::LeftButton && state() != EditingState)
        emit m_view.boardWanted();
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

} // namespace garden
