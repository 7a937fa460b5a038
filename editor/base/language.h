#pragma once

#include <QLocale>
#include <QStringList>

#include <array>
#include <optional>

/// Which language tr() speaks. The editor has one, and what is made for a class may have another.
namespace garden {

enum class Language { English, German, Spanish, French, Polish, Portuguese, Chinese };
inline constexpr std::array allLanguages{Language::English, Language::German, Language::Spanish,
                                         Language::French,  Language::Polish, Language::Portuguese,
                                         Language::Chinese};
/// As in --language, the settings, and the names of the translation files.
inline constexpr std::array<const char*, allLanguages.size()> languageCodes{"en", "de",    "es",   "fr",
                                                                            "pl", "pt_BR", "zh_CN"};

QString codeOf(Language language);
/// In that language.
QString nameOf(Language language);
/// The first that we have among tags such as "de-AT", "pt" or "zh_CN".
std::optional<Language> languageAmong(const QStringList& tags);

/// Each QCoreApplication needs this once, even for English, whose plurals are in a translation file too.
void installTranslator();

/// English until it is set.
Language editorLanguage();
void setEditorLanguage(Language language);
/// The editor's, unless this thread is within an InLanguage.
Language currentLanguage();

/// The system's, unless its months are in another language than the current one.
QLocale localeOfDates();

/// While this lives, tr() on its thread speaks that language.
class InLanguage {
public:
    explicit InLanguage(Language language);
    ~InLanguage();
    Q_DISABLE_COPY_MOVE(InLanguage)

private:
    std::optional<Language> m_outer;
};

} // namespace garden
