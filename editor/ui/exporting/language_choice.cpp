#include "editor/ui/exporting/language_choice.h"

#include "editor/base/settings.h"
#include "editor/base/text.h"

#include <QComboBox>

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

} // namespace garden
