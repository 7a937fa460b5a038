#include "editor/ui/exporting/export_choices.h"

#include "editor/base/keywords.h"
#include "editor/base/settings.h"
#include "editor/base/text.h"
#include "editor/kit/kit_writer.h"
#include "editor/kit/lesson.h"
#include "editor/paper/handouts.h"
#include "editor/ui/common/controls.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace garden {

Language classLanguage() {
    return languageAmong({settings::classLanguageCode.get()}).value_or(editorLanguage());
}

QComboBox* makeClassLanguageChoice() {
    auto* box = new QComboBox;
    box->setObjectName("classLanguage");
    box->setAccessibleName(Text::tr("Your class's language"));
    box->setToolTip(
        Text::tr("The language of all that your pupils read. Your levels keep their own names and hints."));
    for (const Language language : allLanguages)
        box->addItem(labelOf(language));
    box->setCurrentIndex(static_cast<int>(classLanguage()));
    QObject::connect(box, &QComboBox::currentIndexChanged, [](int index) {
        const Language chosen = allLanguages.at(index);
        settings::classLanguageCode.set(chosen == editorLanguage() ? QString() : codeOf(chosen));
    });
    return box;
}

QString labelOf(Language language) {
    return hasFontFor(language) ? nameOf(language) : Text::tr("Chinese (no font for it here)");
}

bool hasFontFor(Language language) {
    return language != Language::Chinese || QFontMetrics(QFont()).inFont(nameOf(language).front());
}

HandoutChoices::HandoutChoices() {
    auto* layout = tightLayout<QGridLayout>(this);
    for (const HandoutPart part : HandoutOptions().parts) {
        const int place = static_cast<int>(part);
        auto* box = new QCheckBox(handoutPartTitle(part));
        box->setObjectName(QString("handoutPart%1").arg(place));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, part] { emit changed(handoutPartTitle(part)); });
        layout->addWidget(box, place % 2, place / 2);
        m_parts[part] = box;
    }
}

void HandoutChoices::offerMoves(bool isOffered) {
    m_parts.at(HandoutPart::WriteTheMoves)->setVisible(isOffered);
}

QList<HandoutPart> HandoutChoices::parts() const {
    QList<HandoutPart> chosen = HandoutOptions().parts;
    chosen.removeIf([this](HandoutPart part) {
        const QCheckBox* box = m_parts.at(part);
        return !box->isChecked() || (part == HandoutPart::WriteTheMoves && box->isHidden());
    });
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

KitChoices::KitChoices(bool offersParts)
    : m_codes(new QButtonGroup(this)), m_questionSet(new QSpinBox), m_firstCard(new QSpinBox),
      m_lastCard(new QSpinBox) {
    auto* layout = tightLayout<QGridLayout>(this);
    layout->setHorizontalSpacing(14);
    const QString last = settings::kitCode.get();
    for (const KitCode code : allKitCodes) {
        const QString word = keywords::spell(kitCodeWords, code);
        auto* button = new QRadioButton(kit::codeTitle(code));
        button->setObjectName("kitCode-" + word);
        m_codes->addButton(button, static_cast<int>(code));
        button->setChecked(code == KitCode::Scratch || word == last);
        connect(button, &QRadioButton::clicked, this, [this, word] {
            settings::kitCode.set(word);
            emit changed();
        });
        layout->addWidget(button, 0, static_cast<int>(code));
    }
    for (const KitPart part : KitOptions().printed) {
        auto* box = new QCheckBox(kitPartTitle(part));
        box->setObjectName(QString("kitPart%1").arg(m_parts.size()));
        // A class set of copies should not have the answers in it.
        box->setChecked(!offersParts || part != KitPart::Notes);
        connect(box, &QCheckBox::toggled, this, [this] { emit changed(); });
        layout->addWidget(box, 1, static_cast<int>(part));
        box->setVisible(offersParts);
        m_parts << box;
    }
    m_questionSet->setObjectName("questionSet");
    m_questionSet->setRange(1, 99);
    m_questionSet->setAccessibleName(tr("Question set"));
    m_questionSet->setToolTip(tr("Each set has other questions, with their answers in the notes."));
    // Remembered, so that answers printed later belong to the questions that were exported.
    m_questionSet->setValue(settings::questionSet.get());
    connect(m_questionSet, &QSpinBox::valueChanged, this, [this](int set) {
        settings::questionSet.set(set);
        emit changed(kitPartTitle(KitPart::Questions));
    });
    layout->setColumnStretch(3, 1);
    layout->addWidget(plainLabel(tr("Question set")), 0, 3, Qt::AlignRight);
    layout->addWidget(m_questionSet, 0, 4);
    QWidget* cardRange = makeCardRange();
    layout->addWidget(cardRange, 1, 3, 1, 2, Qt::AlignRight);
    cardRange->setVisible(offersParts);
}

QWidget* KitChoices::makeCardRange() {
    auto* range = new QWidget;
    auto* layout = tightLayout<QHBoxLayout>(range);
    const auto add = [&](QSpinBox* box, const char* name, const QString& label, int step) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setRange(0, kit::allSteps.back());
        box->setValue(step);
        connect(box, &QSpinBox::valueChanged, this, [this] { emit changed(); });
        layout->addWidget(plainLabel(label));
        layout->addWidget(box);
    };
    connect(m_firstCard, &QSpinBox::valueChanged, m_lastCard, &QSpinBox::setMinimum);
    add(m_firstCard, "firstCard", tr("First card"), 0);
    add(m_lastCard, "lastCard", tr("Last card"), kit::allSteps.back());
    connect(m_parts.first(), &QCheckBox::toggled, range, &QWidget::setEnabled);
    return range;
}

KitOptions KitChoices::options() const {
    KitOptions chosen{.code = static_cast<KitCode>(m_codes->checkedId()),
                      .firstCard = m_firstCard->value(),
                      .lastCard = m_lastCard->value()};
    chosen.printed.removeIf([this](KitPart part) { return !m_parts[static_cast<int>(part)]->isChecked(); });
    return chosen;
}

int KitChoices::questionSet() const {
    return m_questionSet->value();
}

} // namespace garden
