#include "editor/ui/doctor/finding_card.h"

#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"

#include <QVBoxLayout>

namespace garden {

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

} // namespace garden
