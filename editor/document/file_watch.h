#pragma once

#include "editor/base/job.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace garden {

/// Tells when a file's bytes change, however it was rewritten, replaced or removed. It never polls.
class FileWatch : public QObject {
    Q_OBJECT
public:
    FileWatch();

    /// `fingerprint` is that of the bytes we know about. An empty path ends the watch.
    void watch(const QString& path, const QByteArray& fingerprint);
    /// The fingerprint of the bytes seen last.
    const QByteArray& fingerprint() const { return m_fingerprint; }

signals:
    /// Once for each new content, after the writer has had a moment to finish.
    void changed();

private:
    void lookSoon();
    void look();

    QString m_path;
    QByteArray m_fingerprint;
    /// Spares reading the file when only its neighbours change.
    std::pair<qint64, QDateTime> m_sizeAndTime;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Job m_reading;
};

} // namespace garden
