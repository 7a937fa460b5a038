#include "editor/ui/levels/level_list_model.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QPainter>

namespace garden {
namespace {

constexpr QSize thumbnailSize(64, 48);
constexpr int rowPadding = 7;

QRect textArea(const QRect& row) {
    return row.adjusted(thumbnailSize.width() + 2 * rowPadding + 2, rowPadding, -rowPadding, -rowPadding);
}

} // namespace

LevelListModel::LevelListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_document(workspace.document), m_doctor(workspace.doctor),
      m_levels(m_document.pack().levels) {
    connect(&m_document, &PackDocument::packChanged, this, &LevelListModel::followDocument);
}

int LevelListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    const Level& level = *levelAt(index);
    const auto summary = [&] {
        const Diagnosis* diagnosis = m_doctor.of(levelAt(index));
        const QString title = levelTitle(level, index.row());
        return diagnosis != nullptr ? tr("%1: %2").arg(title, describeVerdict(level, *diagnosis)) : title;
    };
    switch (role) {
    case Qt::DisplayRole: return levelTitle(level, index.row());
    case Qt::EditRole: return toQString(level.name);
    case Qt::ToolTipRole: return plainToolTip(summary());
    case Qt::AccessibleTextRole: return summary();
    default: return {};
    }
}

Qt::ItemFlags LevelListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, !m_document.isLocked());
}

// Rows come and go at the end, and all are refreshed: a reset would lose the scroll position.
void LevelListModel::followDocument() {
    const int before = rowCount({});
    const int after = m_document.pack().levelCount();
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_levels = m_document.pack().levels;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();

    emit dataChanged(index(0), index(after - 1));
}

void LevelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const Theme& theme = currentTheme();
    const SharedLevel& level = static_cast<const LevelListModel*>(index.model())->levelAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        const PackDocument& document = m_workspace.document;
        const bool standsOut = option.state.testFlag(QStyle::State_HasFocus) ||
                               (document.selection().count() > 1 && index.row() == document.levelIndex());
        painter->setPen(QPen(theme.accent, standsOut ? 2.5 : 1));
        painter->setBrush(theme.accentWash);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
    }

    const QPoint corner(option.rect.left() + rowPadding,
                        option.rect.center().y() - thumbnailSize.height() / 2 + 1);
    m_thumbnails.draw(*painter, Scene::ofLevel(*level, m_workspace.document.pack().pictures),
                      {corner, thumbnailSize}, theme);

    const QRect area = textArea(option.rect);
    const auto drawLine = [&](const QString& text, const QColor& color, bool isName) {
        QFont font = option.font;
        font.setBold(isName);
        painter->setFont(font);
        painter->setPen(color);
        const QRect half(area.left(), isName ? area.top() : area.center().y() + 2, area.width(),
                         area.height() / 2);
        painter->drawText(half, isName ? Qt::AlignBottom : Qt::AlignTop,
                          painter->fontMetrics().elidedText(text.simplified(), Qt::ElideRight, area.width()));
    };
    drawLine(index.data().toString(), theme.text, true);
    const Diagnosis* diagnosis = m_workspace.doctor.of(level);
    const QString number = QString::number(index.row() + 1);
    const bool isUnfinished = m_workspace.document.unfinishedTexts().contains(index.row());
    if (isUnfinished)
        drawLine(tr("%1 · Unfinished text").arg(number), theme.caution, false);
    else if (diagnosis != nullptr && diagnosis->par())
        drawLine(tr("%1 · %2").arg(number, describePar(*diagnosis->par())), theme.mutedText, false);
    else
        drawLine(diagnosis != nullptr ? tr("%1 · %2").arg(number, verdictLabel(*diagnosis)) : number,
                 theme.mutedText, false);
    if (diagnosis != nullptr) {
        const bool isUneven =
            diagnosis->verdict == Verdict::Fair && diagnosis->has(Finding::Code::UnevenStarts);
        paintVerdictBadge(
            *painter,
            QRectF(corner + QPoint(thumbnailSize.width() - 15, thumbnailSize.height() - 16), QSize(20, 20)),
            isUneven ? Verdict::Unknown : diagnosis->verdict);
        if (diagnosis->route && !isUnfinished && !isUneven)
            paintDifficultyDots(
                *painter, QRectF(area.right() - 42, area.center().y() + 2, 42, option.fontMetrics.height()),
                diagnosis->difficulty);
    }
    painter->restore();
}

QSize LevelDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {160, std::max(thumbnailSize.height(), 2 * option.fontMetrics.height()) + 2 * rowPadding};
}

QWidget* LevelDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& /*index*/) const {
    QLineEdit* editor = limitedLineEdit(limits::nameLength);
    editor->setParent(parent);
    editor->setObjectName("listedName");
    PackDocument& document = m_workspace.document;
    connect(editor, &QLineEdit::textEdited, &document, [&document](const QString& name) {
        Level renamed = document.level();
        renamed.name = name.toStdString();
        document.preview(tr("Rename Level"), std::move(renamed));
    });
    return editor;
}

void LevelDelegate::setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                                 const QModelIndex& /*index*/) const {
    m_workspace.document.commitPending();
}

void LevelDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const {
    const QRect area = textArea(option.rect);
    editor->setGeometry(area.left() - 4, area.top() - 1, area.width() + 4, editor->sizeHint().height());
}

} // namespace garden
