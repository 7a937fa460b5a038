#pragma once

#include "editor/base/job.h"
#include "editor/document/pack_document.h"
#include "editor/document/recovery_file.h"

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

    /// Brings the file up to date and waits, for a program that is about to end.
    void finish();

signals:
    /// Once, until a write succeeds again.
    void failed(const QString& cause);

private:
    void follow();
    void startWriting();
    void removeFile();

    const PackDocument& m_document;
    const Origin& m_origin;
    QString m_folder;
    /// Used only in m_job.
    std::shared_ptr<RecoveryFile> m_file;
    bool m_hasFile = false;
    bool m_isGivenUp = false;
    bool m_isFailing = false;
    QTimer m_delay;
    Job m_job;
};

} // namespace garden
