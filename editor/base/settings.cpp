#include "editor/base/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace garden {

QString setUpUserFolder() {
#ifdef Q_OS_WIN
    const QDir portable(QCoreApplication::applicationDirPath() + "/settings");
#else
    const QDir portable(QCoreApplication::applicationDirPath() + "/../settings");
#endif
    if (!portable.exists())
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Qt's own file dialog keeps its settings in the native format.
    for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat})
        QSettings::setPath(format, QSettings::UserScope, portable.canonicalPath());
    return portable.canonicalPath();
}

} // namespace garden
