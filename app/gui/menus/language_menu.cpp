#include "app/gui/menus/language_menu.h"

#include "app/gui/main_window.h"
#include "editor/base/settings.h"
#include "editor/base/text.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/exporting/export_choices.h"

#include <QLocale>
#include <QMenu>

namespace garden {
namespace {

std::optional<Language> languageInSettings() {
    return languageAmong({settings::editorLanguageCode.get()});
}

/// An example that is still as it was opened is nobody's work, so it can change its language too.
std::optional<QString> untouchedExampleIn(MainWindow& window) {
    const PackDocument& document = window.workspace().document;
    if (document.history().count() > 0 || document.isModified() ||
        !window.files().file().origin().path.isEmpty())
        return std::nullopt;
    for (const ExamplePack& example : examplePacks()) {
        if (shippedPack(example.name) == document.pack())
            return example.name;
    }
    return std::nullopt;
}

void chooseLanguage(MainWindow& window, std::optional<Language> language) {
    settings::editorLanguageCode.set(language ? codeOf(*language) : QString());
    if (chosenLanguage() == editorLanguage())
        return;
    const std::optional<QString> example = untouchedExampleIn(window);
    setEditorLanguage(chosenLanguage());
    window.rebuild();
    if (example)
        window.files().openUntitled(shippedPack(*example));
}

void fillLanguageMenu(MainWindow& window, QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& text, std::optional<Language> language) {
        QAction* action = menu.addAction(text);
        action->setObjectName("language-" + (language ? codeOf(*language) : "system"));
        action->setCheckable(true);
        action->setChecked(language == languageInSettings());
        action->setEnabled(!language || hasFontFor(*language));
        // Queued, since this very menu is replaced.
        QObject::connect(
            action, &QAction::triggered, &window, [&window, language] { chooseLanguage(window, language); },
            Qt::QueuedConnection);
    };
    add(Text::tr("Like the &System"), std::nullopt);
    for (const Language language : allLanguages)
        add(labelOf(language), language);
}

} // namespace

Language chosenLanguage() {
    const Language wanted = languageInSettings().value_or(
        languageAmong(QLocale::system().uiLanguages()).value_or(Language::English));
    return hasFontFor(wanted) ? wanted : Language::English;
}

void addLanguageMenu(MainWindow& window, QMenu& view) {
    //: Add "(Language)" in English, so that someone who chose the wrong one can find the way back.
    QMenu* menu = view.addMenu(Text::tr("La&nguage"));
    menu->setObjectName("languageMenu");
    // Not at launch: the search for a font with Chinese letters takes time.
    QObject::connect(menu, &QMenu::aboutToShow, &window,
                     [&window, menu] { fillLanguageMenu(window, *menu); });
}

} // namespace garden
