#include "editor/ui/collecting/remark_shares.h"

#include "editor/base/text.h"
#include "editor/ui/common/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace garden {

RemarkShares::RemarkShares() : m_agreed(new QCheckBox(tr("Each is in the right box"))) {
    auto* grid = tightLayout<QGridLayout>(this, 6);
    grid->addWidget(
        wrappingLabel(tr("Who are your comment and mark for? Check that each is in the right box."),
                      "caution"),
        0, 0, 1, 2);
    for (int column = 0; column < 2; ++column) {
        m_sides[column] = {new ElidedLabel("dockTitle"), new QPlainTextEdit, new QLineEdit};
        const auto [title, comment, mark] = m_sides[column];
        comment->setObjectName(column == 0 ? "stayingComment" : "leavingComment");
        comment->setTabChangesFocus(true);
        comment->setFixedHeight(4 * fontMetrics().lineSpacing() + 16);
        mark->setAccessibleName(Text::tr("Mark", "what a teacher gives for work"));
        auto* markRow = new QHBoxLayout;
        markRow->addWidget(plainLabel(mark->accessibleName(), "muted"));
        markRow->addWidget(mark, 1);
        grid->addWidget(title, 1, column);
        grid->addWidget(comment, 2, column);
        grid->addLayout(markRow, 3, column);
        grid->setColumnStretch(column, 1);
    }
    QPushButton* swap = quietButton(tr("Swap Them"), "swapShares", "link");
    swap->setAutoDefault(false);
    m_agreed->setObjectName("sharesAreRight");
    grid->addWidget(m_agreed, 4, 0);
    grid->addWidget(swap, 4, 1, Qt::AlignRight);
    connect(swap, &QPushButton::clicked, this, [this] { setShares({shares().second, shares().first}); });
    connect(m_agreed, &QCheckBox::toggled, this, &RemarkShares::agreementChanged);
}

std::pair<Remarks, Remarks> RemarkShares::shares() const {
    const auto remarksIn = [](const Side& side) {
        return Remarks{side.comment->toPlainText().trimmed(), side.mark->text()};
    };
    return {remarksIn(m_sides[0]), remarksIn(m_sides[1])};
}

void RemarkShares::propose(const std::pair<Remarks, Remarks>& proposal) {
    if (shares() != m_proposed)
        return;
    setShares(proposal);
    m_proposed = shares();
}

void RemarkShares::setShares(const std::pair<Remarks, Remarks>& shares) {
    for (const auto& [side, remarks] :
         {std::pair(m_sides[0], shares.first), std::pair(m_sides[1], shares.second)}) {
        side.comment->setPlainText(remarks.comment);
        side.mark->setText(remarks.mark);
    }
    m_agreed->setChecked(false);
}

void RemarkShares::setNames(const QString& staying, const QString& leaving) {
    m_sides[0].title->setFullText(staying.isEmpty() ? tr("Stays here") : tr("Stays with %1").arg(staying));
    m_sides[1].title->setFullText(leaving.isEmpty() || leaving == staying ? tr("Goes with this work")
                                                                          : tr("Goes to %1").arg(leaving));
    for (const Side& side : m_sides)
        side.comment->setAccessibleName(side.title->text());
    m_agreed->setChecked(false);
}

bool RemarkShares::isAgreed() const {
    return m_agreed->isChecked();
}

} // namespace garden
