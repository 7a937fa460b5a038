#include "editor/state/file_watch.h"

#include "editor/formats/io/disk.h"
#include "editor/formats/note.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QGuiApplication>

#include <utility>

namespace garden {

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    try {
        return QFileInfo(path).isFile() ? fingerprintOf(readFile(path)) : QByteArray();
    } catch (const FileError&) {
        return {};
    }
}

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
    if (std::exchange(m_sizeAndTime, sizeAndTime) == sizeAndTime && file.exists())
        return;
    const QByteArray fingerprint = fingerprintOfFile(m_path);
    if (std::exchange(m_fingerprint, fingerprint) != fingerprint)
        emit changed();
}

} // namespace garden
