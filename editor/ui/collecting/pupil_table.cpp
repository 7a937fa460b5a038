#include "editor/ui/collecting/pupil_table.h"

#include "editor/render/board_painter.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace garden {
namespace {

enum PupilColumn { NameColumn, WorkColumn, RemarkColumn, MarkColumn, CommentColumn, PupilColumnCount };

constexpr QSize rowPictureSize(40, 30);
constexpr int rowGap = 7;

class PupilCell : public QStyledItemDelegate {
public:
    PupilCell(const ClassCollection& collection, QObject* parent)
        : QStyledItemDelegate(parent), m_collection(collection) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(rowPictureSize.height(), option.fontMetrics.height()) + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const ClassList& list = m_collection.list();
        const Pupil& pupil = list.pupils().at(index.row());
        painter->save();
        paintGround(*painter, option, index.column());
        QRect area = option.rect.adjusted(rowGap + (index.column() == NameColumn ? 4 : 0), 0, -rowGap, 0);
        QFont font = option.font;
        QColor color = pupil.handIns.empty() && index.column() < MarkColumn ? theme.mutedText : theme.text;
        if (index.column() == NameColumn) {
            font.setBold(!pupil.handIns.empty());
            if (list.needsSortingOut(pupil))
                themedIcon("question", &Theme::caution).paint(painter, takeSquare(area, 18));
        } else if (index.column() == WorkColumn && !pupil.handIns.empty()) {
            paintWork(*painter, area, list.handIns()[handInsInView(list, pupil).front()]);
        } else if (index.column() == RemarkColumn) {
            color = theme.mutedText;
        }
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(area, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
                          painter->fontMetrics().elidedText(index.data().toString().simplified(),
                                                            Qt::ElideRight, area.width()));
        painter->restore();
    }

private:
    static QRect takeSquare(QRect& area, int side) {
        const QRect square(area.left(), area.center().y() - side / 2 + 1, side, side);
        area.setLeft(square.right() + rowGap);
        return square;
    }

    /// The chosen row has a bar as well as a tint.
    static void paintGround(QPainter& painter, const QStyleOptionViewItem& option, int column) {
        const Theme& theme = currentTheme();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter.fillRect(option.rect, isChosen ? theme.accentWash : theme.panel);
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.window);
        if (isChosen && column == NameColumn)
            painter.fillRect(QRect(option.rect.topLeft(), QSize(4, option.rect.height())), theme.accent);
    }

    void paintWork(QPainter& painter, QRect& area, const HandIn& handIn) const {
        const QRect picture(QPoint(area.left(), area.center().y() - rowPictureSize.height() / 2 + 1),
                            rowPictureSize);
        area.setLeft(picture.right() + rowGap + 2);
        if (handIn.level)
            m_thumbnails.draw(painter, Scene::ofLevel(*handIn.current()), picture, currentTheme());
        paintVerdictBadge(painter, takeSquare(area, 18),
                          handIn.level ? m_collection.diagnosisOf(handIn.current()).verdict
                                       : Verdict::Broken);
    }

    const ClassCollection& m_collection;
    mutable ThumbnailPainter m_thumbnails;
};

} // namespace

class PupilModel : public QAbstractTableModel {
public:
    PupilModel(const ClassCollection& collection, QObject* parent)
        : QAbstractTableModel(parent), m_collection(collection) {}

    void reload() {
        beginResetModel();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_collection.list().pupils().size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return PupilColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{Text::tr("Pupil"), Text::tr("Level"), QString(),
                           Text::tr("Mark", "what a teacher gives for work"), Text::tr("Comment")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || index.row() >= rowCount({}))
            return {};
        const QString text = textOf(m_collection.list().pupils()[index.row()], index.column());
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

private:
    QString textOf(const Pupil& pupil, int column) const {
        switch (column) {
        case NameColumn: return nameOrQuestion(pupil);
        case WorkColumn: return pupilStatus(m_collection, pupil);
        case RemarkColumn: return pupilRemark(m_collection.list(), pupil);
        case MarkColumn: return pupil.notes.remarks.mark;
        default: return pupil.notes.remarks.comment;
        }
    }

    const ClassCollection& m_collection;
};

PupilTable::PupilTable(ClassCollector& collector) : m_rows(new PupilModel(collector.collection(), this)) {
    setObjectName("pupils");
    setAccessibleName(tr("Pupils"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_rows);
    setItemDelegate(new PupilCell(collector.collection(), this));
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && !m_isFollowing)
            emit pupilChosen(row.row());
    });
    connect(&collector, &ClassCollector::notesChanged, viewport(), qOverload<>(&QWidget::update));
}

void PupilTable::reload() {
    m_rows->reload();
}

void PupilTable::showPupil(int pupil) {
    const QScopedValueRollback following(m_isFollowing, true);
    if (currentIndex().row() != pupil)
        setCurrentIndex(m_rows->index(pupil, 0));
}

void PupilTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    constexpr std::array<double, PupilColumnCount> shares{0.22, 0.29, 0.23, 0.09, 0.17};
    for (int column = 0; column < PupilColumnCount; ++column)
        setColumnWidth(column, static_cast<int>(shares[column] * viewport()->width()));
}

} // namespace garden
