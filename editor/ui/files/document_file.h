#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/pack_document.h"
#include "editor/document/recovery_file.h"
#include "editor/ui/files/delivering.h"

#include <QScopedValueRollback>

class QMainWindow;

namespace garden {

/// Knows the files that the document came from and went to, and follows what others do to its own file:
/// an unedited document is reloaded, and an edited one asks first.
class DocumentFile : public QObject {
    Q_OBJECT
public:
    DocumentFile(QMainWindow& window, PackDocument& document);

    const Origin& origin() const { return m_origin; }
    /// The document has just been reset, to what was read from `inputs`.
    void startAnew(const Origin& origin, const QList<Input>& inputs);
    WriteGuard& guard() { return m_guard; }

    /// Asks for a path if `path` is empty or will not do. Once saved, that file is the document's.
    bool save(const QString& path, const std::function<QString()>& askPath);
    /// Any other file that is made from the document.
    std::optional<Delivery> exportTo(const DeliveryRequest& request);

    /// While the result lives, changes wait. A save has moments between its questions with no dialog open.
    [[nodiscard]] QScopedValueRollback<bool> putOffChanges() {
        return QScopedValueRollback(m_isPutOff, true);
    }

signals:
    /// Save As has made another pack of a saved one.
    void branched();

private:
    /// Levels that count as saved are taken to be what that file holds.
    void setOrigin(const Origin& origin);
    bool isOrigin(const QString& path) const;
    void followChange();
    void reload();

    QMainWindow& m_window;
    PackDocument& m_document;
    Origin m_origin;
    /// The pack in the file as it was last read or written, where that is known.
    std::optional<Pack> m_packOnDisk;
    WriteGuard m_guard;
    FileWatch m_watch;
    /// Puts a change off while the user is busy.
    QTimer m_retry;
    bool m_isPutOff = false;
};

} // namespace garden
