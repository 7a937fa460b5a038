#include "editor/ui/exporting/handout_choices.h"

#include "editor/base/settings.h"
#include "editor/paper/handouts.h"
#include "editor/ui/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace garden {

HandoutChoices::HandoutChoices() {
    auto* layout = tightLayout<QGridLayout>(this);
    for (const HandoutPart part : HandoutOptions().parts) {
        const int place = static_cast<int>(part);
        auto* box = new QCheckBox(handoutPartTitle(part));
        box->setObjectName(QString("handoutPart%1").arg(place));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, part] { emit changed(handoutPartTitle(part)); });
        layout->addWidget(box, place % 2, place / 2);
        m_parts << box;
    }
}

QList<HandoutPart> HandoutChoices::parts() const {
    QList<HandoutPart> chosen = HandoutOptions().parts;
    chosen.removeIf([this](HandoutPart part) { return !m_parts[static_cast<int>(part)]->isChecked(); });
    return chosen;
}

QComboBox* makePaperChoice() {
    auto* paper = new QComboBox;
    paper->setObjectName("paper");
    paper->setAccessibleName(HandoutChoices::tr("Paper"));
    paper->addItems({HandoutChoices::tr("A4 paper"), HandoutChoices::tr("Letter paper")});
    paper->setCurrentIndex(static_cast<int>(preferredPaper()));
    QObject::connect(paper, &QComboBox::currentIndexChanged, [](int index) {
        settings::letterPaper.set(static_cast<Paper>(index) == Paper::Letter);
    });
    return paper;
}

Paper preferredPaper() {
    const QList letterLands{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines};
    const bool usual = letterLands.contains(QLocale::system().territory());
    return settings::letterPaper.get(usual) ? Paper::Letter : Paper::A4;
}

} // namespace garden
