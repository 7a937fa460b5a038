#include "editor/ui/marking/stuck_line.h"

#include "editor/classroom/class_games.h"
#include "editor/kit/lesson.h"
#include "editor/marking/mark_words.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/marking/watch_dialog.h"

#include <QHBoxLayout>

namespace garden {

StuckLine::StuckLine(ClassCollector& collector) {
    QLabel* sentence = wrappingLabel();
    sentence->setObjectName("stuckLine");
    QPushButton* show = quietButton(tr("Show the Class an Example"), "showExample", "link");
    show->setToolTip(tr("Fills the screen with one of these games, with no name on it"));
    auto* layout = tightLayout<QHBoxLayout>(this);
    layout->addWidget(sentence, 1);
    layout->addWidget(show);
    hide();

    const auto refresh = [this, sentence, show, &collector] {
        const std::optional<StickingPoint> point = stickingPointOf(collector.list());
        setVisible(point.has_value());
        if (!point)
            return;
        show->setVisible(point->example.has_value());
        sentence->setText(
            tr("%n pupils are stuck on step %1, “%2”.", nullptr, point->pupilCount)
                .arg(QString::number(point->step), kit::stepTitle(static_cast<kit::Step>(point->step))));
    };
    connect(&collector, &ClassCollector::collectionChanged, this, refresh);
    connect(&collector, &ClassCollector::notesChanged, this, refresh);
    connect(show, &QPushButton::clicked, this, [this, &collector] {
        const StickingPoint point = *stickingPointOf(collector.list());
        const HandIn& example = collector.list().handIns()[*point.example];
        WatchDialog(this, example.game->marks, *example.results().first(marking::Result::Fails),
                    marking::headingOfStep(point.step),
                    hasCommonGardens(collector.list(), example) ? WatchDialog::Audience::Class
                                                                : WatchDialog::Audience::ClassWithoutGarden)
            .exec();
    });
}

} // namespace garden
