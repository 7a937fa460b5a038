#include "editor/document/file_watch.h"

#include "editor/base/disk.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace garden {

FileWatch::FileWatch() {
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        m_sizeAndTime = {};
        m_settling.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    // Network folders send no notice of what other computers do.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &FileWatch::lookSoon);
}

void FileWatch::watch(const QString& path, const QByteArray& fingerprint) {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_reading.cancel();
    m_path = path;
    m_fingerprint = fingerprint;
    m_sizeAndTime = {};
    lookSoon();
}

void FileWatch::lookSoon() {
    if (!m_path.isEmpty() && !m_settling.isActive())
        m_settling.start();
}

void FileWatch::look() {
    if (m_path.isEmpty())
        return;
    const QFileInfo file(m_path);
    // A file that was replaced drops out of the watcher, and only its folder tells of its return.
    for (const QString& path : {m_path, file.absolutePath()}) {
        if (QFileInfo::exists(path) && !(m_watcher.files() + m_watcher.directories()).contains(path))
            m_watcher.addPath(path);
    }
    const std::pair sizeAndTime(file.size(), file.lastModified());
    if (sizeAndTime == m_sizeAndTime && file.exists())
        return;
    m_sizeAndTime = sizeAndTime;
    m_reading.start([path = m_path](const Progress&) { return fingerprintOfFile(path); },
                    [this](const QByteArray& fingerprint) {
                        if (fingerprint == m_fingerprint)
                            return;
                        m_fingerprint = fingerprint;
                        emit changed();
                    });
}

} // namespace garden
