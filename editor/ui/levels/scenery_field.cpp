#include "editor/ui/levels/scenery_field.h"

#include "editor/document/level_list.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QAbstractItemView>

namespace garden {

SceneryField::SceneryField(PackDocument& document) : m_document(document) {
    setAccessibleName(tr("Scenery"));
    setToolTip(tr("It changes only the pictures, and nothing about how a level plays."));
    setIconSize({54, 18});
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    const std::vector<CellPicture> sample{
        {{Tile::Wall}}, {{Tile::Grass, false}, {Piece::Kind::Apple}}, {{Tile::PortalO}}};
    for (const Scenery& scenery : allSceneries())
        addItem(cellsIcon(sample, {&scenery}), scenery.name(), scenery.word);
    connect(this, &QComboBox::activated, this, &SceneryField::choose);
    runNowAndOn(&document, &PackDocument::packChanged, this, [this] { followDocument(); });
}

void SceneryField::showPopup() {
    const auto isOther = [this](const SharedLevel& level) {
        return level->scenery != m_document.level().scenery;
    };
    // It is there only in the open list, so that an arrow key on the closed one cannot reach it.
    if (count() == std::ssize(allSceneries()) && std::ranges::any_of(m_document.pack().levels, isOther))
        addItem(tr("Use “%1” for all levels").arg(currentText()));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

void SceneryField::hidePopup() {
    QComboBox::hidePopup();
    // Qt says what was chosen only after it has closed the list.
    QMetaObject::invokeMethod(this, &SceneryField::followDocument, Qt::QueuedConnection);
}

void SceneryField::choose(int index) {
    if (index < std::ssize(allSceneries()))
        setScenery(m_document, m_document.selectedLevels(), allSceneries()[index].word);
    else
        setScenery(m_document, {}, std::string(m_document.level().scenery));
}

void SceneryField::followDocument() {
    setCurrentIndex(findData(toQString(m_document.level().scenery)));
    removeItem(static_cast<int>(allSceneries().size()));
}

} // namespace garden
