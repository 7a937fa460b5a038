#include "editor/ui/doctor/finding_card.h"

#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QAction>
#include <QFormLayout>
#include <QPainter>
#include <QVBoxLayout>

namespace garden {
namespace {

class SmallPicture : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    SmallPicture(QSize size, Paint paint) : m_paint(std::move(paint)) { setFixedSize(size); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

QWidget* makeCrashKey() {
    auto* spots = new QHBoxLayout;
    spots->setSpacing(2);
    const std::pair<double, QString> samples[] = {{0.05, DifficultyRow::tr("Seldom")},
                                                  {0.35, DifficultyRow::tr("Often")},
                                                  {1.0, DifficultyRow::tr("Most of all")}};
    for (const auto& sample : samples) {
        spots->addWidget(
            new SmallPicture({26, 26}, [share = sample.first](QPainter& painter, const QRectF& square) {
                paintCrashSpot(painter, square, share);
            }));
        spots->addWidget(wrappingLabel(sample.second), 1);
    }
    auto* key = new QFrame;
    key->setObjectName("crashKey");
    key->setProperty("role", "card");
    auto* layout = new QVBoxLayout(key);
    layout->setContentsMargins(8, 5, 8, 4);
    layout->setSpacing(2);
    layout->addWidget(wrappingLabel(DifficultyRow::tr("Where a simulated beginner crashes:")));
    layout->addLayout(spots);
    return key;
}

} // namespace

FindingCard::FindingCard(ViewState& view, const QString& name, const QString& sentence,
                         std::vector<Cell> cells)
    : m_view(view), m_cells(std::move(cells)), m_layout(new QVBoxLayout(this)) {
    setObjectName(name);
    setAccessibleName(sentence);
    setFocusPolicy(Qt::TabFocus);
    QLabel* label = wrappingLabel(sentence);
    if (!m_cells.empty()) {
        label->setCursor(Qt::PointingHandCursor);
        label->setToolTip(tr("Click to see it on the board"));
    }
    m_layout->setContentsMargins(8, 5, 8, 6);
    m_layout->setSpacing(4);
    m_layout->addWidget(label);

    runNowAndOn(&m_view, &ViewState::changed, this, [this] {
        setRole(this, !m_cells.empty() && m_view->litCells == m_cells ? "litCard" : "card");
    });
}

FindingCard* FindingCard::of(Workspace& workspace, const std::vector<Finding>& findings) {
    const Level& level = workspace.document.level();
    std::vector<Cell> cells;
    for (const Finding& finding : findings)
        std::ranges::copy_if(finding.cells, std::back_inserter(cells),
                             [&](Cell cell) { return level.grid.contains(cell); });
    return new FindingCard(workspace.view, "finding-" + keywordOf(findings.front()),
                           describeCause(level, findings), std::move(cells));
}

void FindingCard::add(QWidget* part, Qt::Alignment alignment) {
    m_layout->addWidget(part, 0, alignment);
}

void FindingCard::mousePressEvent(QMouseEvent* /*event*/) {
    m_view.set(&ViewOptions::litCells, m_view->litCells == m_cells ? std::vector<Cell>() : m_cells);
}

void FindingCard::focusInEvent(QFocusEvent* /*event*/) {
    m_view.set(&ViewOptions::litCells, m_cells);
}

void layOutRating(QVBoxLayout& layout, QWidget* rating, QWidget* button) {
    auto* right = new QHBoxLayout;
    right->addStretch();
    right->addWidget(button);
    auto* row = new QFormLayout;
    row->setRowWrapPolicy(QFormLayout::WrapLongRows);
    row->setSpacing(0);
    row->addRow(rating, right);
    rating->setMinimumHeight(button->sizeHint().height());
    layout.addLayout(row);
}

DifficultyRow::DifficultyRow(const Diagnosis& diagnosis, QAction* showCrashes) {
    auto* dots = new SmallPicture({62, 16},
                                  [difficulty = diagnosis.difficulty](QPainter& painter, const QRectF& area) {
                                      paintDifficultyDots(painter, area, difficulty);
                                  });
    QLabel* label = plainLabel(tr("%1 (estimate)").arg(difficultyLabel(diagnosis.difficulty)));
    label->setObjectName("difficulty");
    for (QWidget* part : std::initializer_list<QWidget*>{dots, label})
        part->setToolTip(plainToolTip(describeDifficulty(diagnosis)));
    label->setAccessibleDescription(describeDifficulty(diagnosis));
    QToolButton* crashes = actionButton(showCrashes, Qt::ToolButtonTextBesideIcon);
    crashes->setObjectName("showCrashesButton");
    QWidget* key = makeCrashKey();

    auto* rating = new QWidget;
    auto* words = tightLayout<QHBoxLayout>(rating);
    words->addWidget(dots);
    words->addWidget(label, 1);
    auto* layout = tightLayout<QVBoxLayout>(this, 4);
    layOutRating(*layout, rating, crashes);
    layout->addWidget(key);
    key->setVisible(showCrashes->isChecked());
    connect(showCrashes, &QAction::toggled, key, &QWidget::setVisible);
    connect(
        showCrashes, &QAction::toggled, key, [key] { scrollIntoView(*key); }, Qt::QueuedConnection);
}

} // namespace garden
