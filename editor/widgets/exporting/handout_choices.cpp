#include "editor/widgets/exporting/handout_choices.h"

#include "editor/formats/handouts/handouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSettings>

namespace garden {

HandoutChoices::HandoutChoices() : m_paper(new QComboBox) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    for (const HandoutPart part : HandoutOptions().parts) {
        const int place = static_cast<int>(part);
        auto* box = new QCheckBox(handoutPartTitle(part));
        box->setObjectName(QString("handoutPart%1").arg(place));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &HandoutChoices::changed);
        layout->addWidget(box, place % 2, place / 2);
        m_parts << box;
    }
    m_paper->setObjectName("paper");
    m_paper->setAccessibleName(tr("Paper"));
    m_paper->addItems({tr("A4 paper"), tr("Letter paper")});
    m_paper->setCurrentIndex(static_cast<int>(preferredPaper()));
    connect(m_paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue("export/letterPaper", static_cast<Paper>(index) == Paper::Letter);
        emit changed();
    });
    layout->addWidget(m_paper, 1, 2);
}

HandoutOptions HandoutChoices::options() const {
    HandoutOptions chosen{.paper = static_cast<Paper>(m_paper->currentIndex())};
    chosen.parts.removeIf([this](HandoutPart part) { return !m_parts[static_cast<int>(part)]->isChecked(); });
    return chosen;
}

Paper preferredPaper() {
    const QList letterLands{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines};
    const bool usual = letterLands.contains(QLocale::system().territory());
    return QSettings().value("export/letterPaper", usual).toBool() ? Paper::Letter : Paper::A4;
}

} // namespace garden
