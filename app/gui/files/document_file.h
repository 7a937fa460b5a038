#pragma once

#include "editor/state/file_watch.h"
#include "editor/state/pack_document.h"
#include "editor/state/recovery_file.h"

class QMainWindow;

#include <QScopedValueRollback>

namespace garden {

/// Knows the document's file, and follows what others do to it: an unedited document is reloaded,
/// and an edited one asks first.
class DocumentFile : public QObject {
    Q_OBJECT
public:
    DocumentFile(QMainWindow& window, PackDocument& document);

    const Origin& origin() const { return m_origin; }
    /// An unmodified document is taken to be what that file holds.
    void setOrigin(const Origin& origin);

    /// Whether writing to `path` would destroy a change made to the document's file since it was read.
    bool wouldOverwriteChanges(const QString& path) const;
    /// While the result lives, changes wait. A save has moments between its questions with no dialog open.
    [[nodiscard]] QScopedValueRollback<bool> putOffChanges() {
        return QScopedValueRollback(m_isPutOff, true);
    }

private:
    void followChange();
    bool isEdited() const;
    bool holdsTheDocument();
    void reload();

    QMainWindow& m_window;
    PackDocument& m_document;
    Origin m_origin;
    /// The pack in the file, where that is known.
    std::optional<Pack> m_packOnDisk;
    FileWatch m_watch;
    /// Puts a change off while the user is busy.
    QTimer m_retry;
    bool m_isPutOff = false;
};

} // namespace garden
