#include "editor/ui/board/level_header.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"

#include <QHBoxLayout>

namespace garden {

LevelHeader::LevelHeader(Workspace& workspace)
    : m_name(levelTextField(workspace.document, &Level::name, limits::nameLength, tr("Level name"),
                            tr("Rename Level"))) {
    PackDocument& document = workspace.document;
    m_name->setObjectName("levelName");
    m_name->setProperty("role", "title");
    m_name->setPlaceholderText(tr("Name this level"));

    QWidget* goal = ruleField(document, goalRule());
    goal->setObjectName("levelGoal");

    QLabel* apples = plainLabel({}, "figure");
    apples->setObjectName("puzzleApples");
    apples->setToolTip(tr("A puzzle is won at its last number."));
    apples->setAlignment(Qt::AlignCenter);
    apples->hide();

    QLineEdit* hint =
        levelTextField(document, &Level::hint, limits::hintLength, tr("Hint"), tr("Change Hint"));
    hint->setObjectName("levelHint");
    hint->setPlaceholderText(tr("Give your pupils a hint"));

    auto* layout = tightLayout<QHBoxLayout>(this);
    layout->addWidget(m_name, 2);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Goal"), "muted"));
    layout->addWidget(goal);
    layout->addWidget(apples);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Hint"), "muted"));
    layout->addWidget(hint, 4);

    for (QWidget* field : std::initializer_list<QWidget*>{m_name, goal, hint})
        finishWithEnter(field, workspace);
    runNowAndOn(&document, &PackDocument::packChanged, this, [&document, goal, apples] {
        const Level& level = document.level();
        goal->setHidden(level.isPuzzle());
        apples->setHidden(!level.isPuzzle());
        if (!level.isPuzzle())
            return;
        apples->setText(QString::number(level.goal()));
        apples->setMinimumWidth(goal->sizeHint().width());
    });
}

void LevelHeader::beginRename() {
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace garden
