#include "editor/messages/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <memory>

namespace garden {
namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) &&
           QCoreApplication::installTranslator(translator.release());
}

} // namespace

bool loadTranslations(const QLocale& locale, const QString& folder) {
    if (!installCatalogue(locale, "snakegarden", folder))
        return false;
    installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    return true;
}

} // namespace garden
