#include "editor/ui/doctor/difficulty_row.h"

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
    auto* button = new QHBoxLayout;
    button->addStretch();
    button->addWidget(crashes);
    // In a narrow panel, longer words put the button on a line of its own.
    auto* row = new QFormLayout;
    row->setRowWrapPolicy(QFormLayout::WrapLongRows);
    row->setSpacing(0);
    row->addRow(rating, button);
    rating->setMinimumHeight(crashes->sizeHint().height());
    auto* layout = tightLayout<QVBoxLayout>(this, 4);
    layout->addLayout(row);
    layout->addWidget(key);
    key->setVisible(showCrashes->isChecked());
    connect(showCrashes, &QAction::toggled, key, &QWidget::setVisible);
    connect(
        showCrashes, &QAction::toggled, key, [key] { scrollIntoView(*key); }, Qt::QueuedConnection);
}

} // namespace garden
