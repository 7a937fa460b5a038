#pragma once

#include "editor/state/pack_document.h"

class QWidget;

namespace garden {

/// New, Open and Save, with their questions and messages.
class FileController : public QObject {
    Q_OBJECT
public:
    FileController(QWidget& window, PackDocument& document) : m_window(window), m_document(document) {}

    void newPack();
    /// Replaces the document with a pack that has no file, if the user agrees to leave the open one.
    bool openUntitled(Pack pack);
    void chooseAndOpen();
    /// Several files become one untitled pack. If none can be read, the document is untouched.
    void open(const QStringList& paths);

    /// These return whether the pack is now saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved work. False means that the user wants to stay.
    bool confirmLeaving();

    /// The file's name, or "Untitled".
    QString displayName() const;
    /// What the files of this pack should be called, with no extension.
    QString suggestedStem() const;
    /// The latest first.
    static QStringList recentFiles();

signals:
    void fileChanged();

private:
    bool saveTo(const QString& path);
    void setFile(const QString& path, bool isPackFile);

    QWidget& m_window;
    PackDocument& m_document;
    QString m_path;
    /// Save never writes a pack over an imported file.
    bool m_isPackFile = false;
};

} // namespace garden
