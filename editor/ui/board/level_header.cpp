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

    QLineEdit* hint =
        levelTextField(document, &Level::hint, limits::hintLength, tr("Hint"), tr("Change Hint"));
    hint->setObjectName("levelHint");
    hint->setPlaceholderText(tr("Give your pupils a hint"));

    auto* layout = tightLayout<QHBoxLayout>(this);
    layout->addWidget(m_name, 2);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Goal"), "muted"));
    layout->addWidget(goal);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Hint"), "muted"));
    layout->addWidget(hint, 4);

    for (QWidget* field : std::initializer_list<QWidget*>{m_name, goal, hint})
        finishWithEnter(field, workspace);
}

void LevelHeader::beginRename() {
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace garden
