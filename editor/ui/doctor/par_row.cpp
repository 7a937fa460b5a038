#include "editor/ui/doctor/par_row.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/star_row.h"
#include "editor/ui/doctor/finding_card.h"

#include <QAction>
#include <QBoxLayout>

namespace garden {

ParRow::ParRow(Par par, ViewState& view) {
    QLabel* label = plainLabel(describePar(par));
    label->setObjectName("par");
    auto* rating = new QWidget;
    rating->setToolTip(tr("A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.")
                           .arg(par.moves)
                           .arg(movesForTwoStars(par)));
    label->setAccessibleDescription(rating->toolTip());
    auto* words = tightLayout<QHBoxLayout>(rating);
    words->addWidget(new StarRow(mostStars));
    words->addWidget(label, 1);

    auto* showWay = new QAction(tr("Draw the Way"), this);
    showWay->setToolTip(tr("Shows the solution as a line on the board"));
    showWay->setCheckable(true);
    showWay->setChecked(view->showWay);
    connect(showWay, &QAction::toggled, &view, [&view](bool on) { view.set(&ViewOptions::showWay, on); });
    QToolButton* way = actionButton(showWay, Qt::ToolButtonTextBesideIcon);
    way->setObjectName("showWay");
    layOutRating(*tightLayout<QVBoxLayout>(this), rating, way);
}

} // namespace garden
