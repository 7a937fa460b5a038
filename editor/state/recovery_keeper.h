#pragma once

#include "editor/state/pack_document.h"
#include "editor/state/recovery_file.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace garden {

/// Keeps a recovery file for as long as the document is modified, written on a thread of its own
/// half a second after an edit. With no edits it does nothing at all.
class RecoveryKeeper : public QObject {
    Q_OBJECT
public:
    /// `origin` is read at each write, and must outlive the keeper.
    RecoveryKeeper(const PackDocument& document, const Origin& origin, const QString& folder);
    /// Unsaved work stays behind, unless the user gave it up.
    ~RecoveryKeeper() override;

    const QString& folder() const { return m_folder; }
    /// Carries on in an abandoned file, so that recovered work is never without a copy.
    void adopt(std::shared_ptr<RecoveryFile> file);
    /// The user chose to discard the work. Another edit cancels that.
    void giveUp() { m_isGivenUp = true; }

signals:
    /// Once, until a write succeeds again.
    void failed(const QString& cause);

private:
    void follow();
    void startWriting();
    void finishWriting();
    void removeFile();

    const PackDocument& m_document;
    const Origin& m_origin;
    QString m_folder;
    /// Used only on m_thread, which does its jobs in order.
    std::shared_ptr<RecoveryFile> m_file;
    bool m_hasFile = false;
    bool m_isGivenUp = false;
    bool m_isFailing = false;
    QTimer m_delay;
    QThreadPool m_thread;
    QFutureWatcher<QString> m_writing;
};

} // namespace garden
