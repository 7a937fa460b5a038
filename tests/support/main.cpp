#include "tests/support/testing.h"

#include "editor/base/language.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace garden {
namespace {

std::map<QString, std::function<QObject*()>>& testFactories() {
    static std::map<QString, std::function<QObject*()>> factories;
    return factories;
}

} // namespace

bool registerTestFactory(const char* file, std::function<QObject*()> make) {
    return testFactories().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

} // namespace garden

/// PROGRAM FILE_STEM [Qt Test arguments]
int main(int argc, char* argv[]) {
#ifndef Q_OS_WIN
    // On Windows the offscreen platform has no fonts, so the tests open real windows.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const QApplication application(argc, argv);
    garden::installTranslator();
    QApplication::setOrganizationName("snakegarden-tests");
    QStandardPaths::setTestModeEnabled(true);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    QStringList arguments = QApplication::arguments();
    const auto factory = garden::testFactories().find(arguments.value(1));
    if (factory == garden::testFactories().end()) {
        for (const auto& known : garden::testFactories())
            qCritical().noquote() << "Usage:" << arguments.first() << known.first;
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(factory->second());
    return QTest::qExec(test.get(), arguments);
}
