#include "editor/widgets/board/level_header.h"

#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/document_fields.h"

#include <QHBoxLayout>

namespace garden {

LevelHeader::LevelHeader(PackDocument& document)
    : m_name(
          levelTextField(document, &Level::name, limits::nameLength, tr("Level name"), tr("Rename Level"))) {
    m_name->setObjectName("levelName");
    m_name->setProperty("role", "title");
    m_name->setPlaceholderText(tr("Name this level"));

    QSpinBox* goal = goalField(document);
    goal->setObjectName("levelGoal");

    QLineEdit* hint =
        levelTextField(document, &Level::hint, limits::hintLength, tr("Hint"), tr("Change Hint"));
    hint->setObjectName("levelHint");
    hint->setPlaceholderText(tr("Give your pupils a hint"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_name, 2);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Goal"), "muted"));
    layout->addWidget(goal);
    layout->addSpacing(4);
    layout->addWidget(plainLabel(tr("Hint"), "muted"));
    layout->addWidget(hint, 4);

    for (QLineEdit* field : {m_name, hint})
        connect(field, &QLineEdit::returnPressed, this, &LevelHeader::finished);
    connect(goal, &QSpinBox::editingFinished, this, [this, goal] {
        if (goal->hasFocus())
            emit finished();
    });
}

void LevelHeader::beginRename() {
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace garden
