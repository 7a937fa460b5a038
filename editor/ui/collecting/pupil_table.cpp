#include "editor/ui/collecting/pupil_table.h"

#include "editor/classroom/class_games.h"
#include "editor/marking/mark_words.h"
#include "editor/render/board_painter.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"
#include "editor/ui/marking/result_art.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace garden {
namespace {

enum PupilColumn {
    NameColumn,
    StepsColumn,
    WorkColumn,
    RemarkColumn,
    MarkColumn,
    CommentColumn,
    PupilColumnCount
};

constexpr QSize rowPictureSize(40, 30);
constexpr int rowGap = 7;
constexpr int stepWidth = 24;
/// Whether the table has the column of steps.
constexpr int hasStepsRole = Qt::UserRole;

/// The steps stand side by side in one column.
QRect squareOfStep(const QRect& cell, int step) {
    return {cell.left() + step * stepWidth, cell.center().y() - stepWidth / 2 + 1, stepWidth, stepWidth};
}

bool hasChosenGame(const ClassList& list, const Pupil& pupil) {
    return hasSeveralGames(list, pupil) && gameOf(list, pupil);
}

class PupilHeader : public QHeaderView {
public:
    PupilHeader() : QHeaderView(Qt::Horizontal) {
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        setStretchLastSection(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        painter->save();
        QHeaderView::paintSection(painter, box, section);
        painter->restore();
        painter->setPen(currentTheme().mutedText);
        for (int step = 0; section == StepsColumn && step < marking::stepCount; ++step)
            painter->drawText(squareOfStep(box, step), Qt::AlignCenter, QString::number(step));
    }

    bool viewportEvent(QEvent* event) override {
        const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
        if (help == nullptr || logicalIndexAt(help->pos()) != StepsColumn)
            return QHeaderView::viewportEvent(event);
        const int step =
            std::min((help->x() - sectionViewportPosition(StepsColumn)) / stepWidth, marking::stepCount - 1);
        QToolTip::showText(help->globalPos(), plainToolTip(marking::headingOfStep(step)), this);
        return true;
    }
};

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
        } else if (index.column() == StepsColumn) {
            const std::vector<int> games = countingGamesOf(list, pupil);
            if (games.size() > 1) {
                themedIcon("question", &Theme::caution).paint(painter, takeSquare(area, 18));
            } else if (!games.empty() && list.handIns()[games.front()].isMarked()) {
                paintSteps(*painter, option.rect, list.handIns()[games.front()]);
                area.setWidth(0);
            } else {
                color = theme.mutedText;
            }
        } else if (const std::vector<int> levels = levelsInView(list, pupil);
                   index.column() == WorkColumn && !levels.empty() && !hasChosenGame(list, pupil)) {
            paintWork(*painter, area, list.handIns()[levels.front()], !index.data(hasStepsRole).toBool());
        } else if (index.column() < MarkColumn) {
            color = theme.mutedText;
        }
        // The end of a name may be all that tells two rows apart.
        const Qt::TextElideMode cut = index.column() == NameColumn ? Qt::ElideMiddle : Qt::ElideRight;
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(
            area, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
            painter->fontMetrics().elidedText(index.data().toString().simplified(), cut, area.width()));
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

    /// A ring shows the card to look at, which may come after the step that it broke.
    static void paintSteps(QPainter& painter, const QRect& cell, const HandIn& game) {
        const marking::Results results = game.results();
        for (int step = 0; step < marking::stepCount; ++step) {
            if (step != stepOf(marking::Check::NextLevel) || results.isAsked(marking::Check::NextLevel))
                paintResult(painter, squareOfStep(cell, step).adjusted(2, 2, -2, -2), results.ofStep(step));
        }
        if (const std::optional<int> stuck = stuckStepOf(game)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(currentTheme().danger, 1.5));
            painter.drawEllipse(QRectF(squareOfStep(cell, *stuck)).adjusted(0.5, 0.5, -0.5, -0.5));
        }
    }

    void paintWork(QPainter& painter, QRect& area, const HandIn& handIn, bool withPicture) const {
        const QRect picture(QPoint(area.left(), area.center().y() - rowPictureSize.height() / 2 + 1),
                            rowPictureSize);
        if (withPicture)
            area.setLeft(picture.right() + rowGap + 2);
        if (withPicture && handIn.level)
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
        m_hasGames = hasGames(m_collection.list());
        endResetModel();
    }

    bool hasSteps() const { return m_hasGames; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_collection.list().pupils().size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return PupilColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{Text::tr("Pupil"),
                           QString(),
                           m_hasGames ? QString() : Text::tr("Level"),
                           QString(),
                           Text::tr("Mark", "what a teacher gives for work"),
                           Text::tr("Comment")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == hasStepsRole)
            return m_hasGames;
        if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || index.row() >= rowCount({}))
            return {};
        const QString text = textOf(m_collection.list().pupils()[index.row()], index.column());
        if (role == Qt::ToolTipRole)
            return plainToolTip(text);
        return text;
    }

private:
    /// There is room for one column only, with the level's verdict and the remark.
    QString besideSteps(const Pupil& pupil) const {
        const ClassList& list = m_collection.list();
        QStringList parts{hasChosenGame(list, pupil) ? Text::tr("Several games") : QString(),
                          pupil.handIns.empty() ? QString()
                                                : pupilStatus(m_collection, pupil).section(" · ", 0, 0),
                          pupilRemark(list, pupil)};
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    QString stepsOf(const Pupil& pupil) const {
        const std::vector<int> games = countingGamesOf(m_collection.list(), pupil);
        if (games.size() > 1)
            return Text::tr("Which game counts?");
        const HandIn* game = games.empty() ? nullptr : &m_collection.list().handIns()[games.front()];
        if (game == nullptr || game->game->kind == marking::MarkedGame::Kind::NoGame)
            return pupil.handIns.empty() ? describeNoWork(pupil) : Text::tr("No game");
        if (game->game->kind == marking::MarkedGame::Kind::NotRun)
            return Text::tr("Not run yet");
        if (!game->isMarked())
            return game->game->kind == marking::MarkedGame::Kind::AnotherKind
                       ? Text::tr("Another kind of Snake")
                       : Text::tr("Could not be read");
        QStringList lines{marking::describeProgress(game->results())};
        for (const marking::Check check : marking::allChecks) {
            if (const marking::Result result = game->results().of(check);
                result == marking::Result::Fails || result == marking::Result::Unsure)
                lines << Text::tr("%1: %2").arg(titleOf(check), labelOf(result));
        }
        return lines.join('\n');
    }

    QString textOf(const Pupil& pupil, int column) const {
        switch (column) {
        case NameColumn: return nameOrQuestion(pupil);
        case StepsColumn: return stepsOf(pupil);
        case WorkColumn: return m_hasGames ? besideSteps(pupil) : pupilStatus(m_collection, pupil);
        case RemarkColumn: return pupilFootnote(m_collection, pupil);
        case MarkColumn: return pupil.notes.remarks.mark;
        default: return pupil.notes.remarks.comment;
        }
    }

    const ClassCollection& m_collection;
    bool m_hasGames = false;
};

PupilTable::PupilTable(ClassCollector& collector) : m_rows(new PupilModel(collector.collection(), this)) {
    setObjectName("pupils");
    setAccessibleName(tr("Pupils"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeader(new PupilHeader);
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
    fitColumns();
}

void PupilTable::showPupil(int pupil) {
    const QScopedValueRollback following(m_isFollowing, true);
    if (currentIndex().row() != pupil)
        setCurrentIndex(m_rows->index(pupil, 0));
}

void PupilTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

void PupilTable::fitColumns() {
    using Shares = std::array<double, PupilColumnCount>;
    const bool hasSteps = m_rows->hasSteps();
    const Shares shares =
        hasSteps ? Shares{0.29, 0, 0.43, 0, 0.1, 0.18} : Shares{0.22, 0, 0.29, 0.23, 0.09, 0.17};
    const int steps = hasSteps ? marking::stepCount * stepWidth + rowGap : 0;
    setColumnHidden(StepsColumn, !hasSteps);
    setColumnHidden(RemarkColumn, hasSteps);
    for (int column = 0; column < PupilColumnCount; ++column)
        setColumnWidth(column, column == StepsColumn
                                   ? steps
                                   : static_cast<int>(shares[column] * (viewport()->width() - steps)));
}

void PupilTable::mousePressEvent(QMouseEvent* event) {
    QTreeView::mousePressEvent(event);
    const int step = (event->pos().x() - columnViewportPosition(StepsColumn)) / stepWidth;
    if (indexAt(event->pos()).column() == StepsColumn && step < marking::stepCount)
        emit stepChosen(step);
}

} // namespace garden
