#include "editor/base/language.h"

#include "editor/base/keywords.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <mutex>

namespace garden {
namespace {

std::atomic<Language> languageOfEditor = Language::English;
thread_local std::optional<Language> languageOfThread;

struct Catalogues {
    std::once_flag loaded;
    QTranslator ours;
    /// For Qt's own buttons and dialogs.
    QTranslator qt;
};

const Catalogues& cataloguesOf(Language language) {
    static std::array<Catalogues, allLanguages.size()> all;
    Catalogues& catalogues = all.at(static_cast<int>(language));
    std::call_once(catalogues.loaded, [&] {
        // A file that is missing leaves its words in English.
        std::ignore = catalogues.ours.load("snakegarden_" + codeOf(language), ":/translations");
        if (language != Language::English)
            std::ignore = catalogues.qt.load("qtbase_" + codeOf(language),
                                             QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    });
    return catalogues;
}

/// Qt's translators serve every thread alike, so this one chooses among them.
class CurrentTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        const Catalogues& current = cataloguesOf(currentLanguage());
        for (const QTranslator* catalogue :
             {&current.ours, &current.qt, &cataloguesOf(Language::English).ours}) {
            if (QString words = catalogue->translate(context, source, comment, count); !words.isEmpty())
                return words;
        }
        return {};
    }
};

} // namespace

QString codeOf(Language language) {
    return keywords::spell(languageCodes, language);
}

QString nameOf(Language language) {
    constexpr std::array names{"English", "Deutsch", "Español", "Français", "Polski", "Português (Brasil)",
                               "简体中文"};
    return QString::fromUtf8(names.at(static_cast<int>(language)));
}

std::optional<Language> languageAmong(const QStringList& tags) {
    for (const QString& tag : tags) {
        for (const Language language : allLanguages) {
            const QLocale ours(codeOf(language));
            if (const QLocale wanted(tag);
                wanted.language() == ours.language() && wanted.script() == ours.script())
                return language;
        }
    }
    return std::nullopt;
}

void installTranslator() {
    QCoreApplication::installTranslator(new CurrentTranslator(QCoreApplication::instance()));
}

Language editorLanguage() {
    return languageOfEditor;
}

void setEditorLanguage(Language language) {
    languageOfEditor = language;
}

Language currentLanguage() {
    return languageOfThread.value_or(editorLanguage());
}

QLocale localeOfDates() {
    const QLocale own(codeOf(currentLanguage()));
    return own.language() == QLocale().language() ? QLocale() : own;
}

InLanguage::InLanguage(Language language) : m_outer(std::exchange(languageOfThread, language)) {}

InLanguage::~InLanguage() {
    languageOfThread = m_outer;
}

} // namespace garden
