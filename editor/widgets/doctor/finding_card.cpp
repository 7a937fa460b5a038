#include "editor/widgets/doctor/finding_card.h"

#include "core/doctor/fixes.h"
#include "editor/messages/doctor_messages.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/document_fields.h"
#include "editor/widgets/look/look.h"

#include <QVBoxLayout>

namespace garden {
namespace {

QWidget* makeRollAgainHelp(const Level& level) {
    QLabel* blocks = wrappingLabel(rollAgainBlocks(level), "value");
    blocks->setObjectName("rollAgainBlocks");
    blocks->setFont(letterFont(11));
    blocks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* help = new QWidget;
    auto* layout = new QVBoxLayout(help);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(wrappingLabel(rollAgainAdvice(), "muted"));
    layout->addWidget(blocks);
    return help;
}

} // namespace

FindingCard::FindingCard(Workspace& workspace, const std::vector<Finding>& findings)
    : m_view(workspace.view) {
    const Level& level = workspace.document.level();
    Fix fix{.start = findings.front().fix.start};
    for (const Finding& finding : findings) {
        m_cells.insert(m_cells.end(), finding.cells.begin(), finding.cells.end());
        fix.gravel.insert(fix.gravel.end(), finding.fix.gravel.begin(), finding.fix.gravel.end());
    }
    std::erase_if(m_cells, [&](Cell cell) { return !level.grid.contains(cell); });
    QString sentence = describeFinding(level, findings.front());
    if (findings.size() > 1)
        sentence = tr("%1 (And %2 more like it.)").arg(sentence, QString::number(findings.size() - 1));

    setObjectName("finding-" + keywordOf(findings.front()));
    setAccessibleName(sentence);
    setProperty("role", "card");
    setFocusPolicy(Qt::TabFocus);
    if (!m_cells.empty()) {
        setCursor(Qt::PointingHandCursor);
        setToolTip(tr("Click to see it on the board"));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(wrappingLabel(sentence));

    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    if (!fix.isEmpty()) {
        QPushButton* button = quietButton(fixLabel(fix), "fix-" + keywordOf(findings.front()));
        button->setToolTip(describeFix(fix));
        disableWhileLocked(button, workspace.document);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, &workspace.document, [&workspace, fix] {
            emit workspace.view.boardWanted();
            workspace.document.editLevel(fixLabel(fix),
                                         [&](Level& changed) { changed = withFix(changed, fix); });
        });
    }
    if (needsRollAgainBlocks(findings.front())) {
        QWidget* help = makeRollAgainHelp(level);
        layout->addWidget(help);
        buttons->addWidget(foldButton(tr("In Scratch"), "showBlocks", help));
    }
    buttons->addStretch();

    connect(&m_view, &ViewState::changed, this,
            [this] { setRole(this, !m_cells.empty() && m_view->litCells == m_cells ? "litCard" : "card"); });
}

void FindingCard::mousePressEvent(QMouseEvent* /*event*/) {
    m_view.set(&ViewOptions::litCells, m_view->litCells == m_cells ? std::vector<Cell>() : m_cells);
}

void FindingCard::focusInEvent(QFocusEvent* /*event*/) {
    m_view.set(&ViewOptions::litCells, m_cells);
}

} // namespace garden
