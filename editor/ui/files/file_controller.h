#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/files/document_file.h"

#include <memory>

class QMainWindow;

namespace garden {

class RecoveryKeeper;
struct Imported;

/// New, Open, Save and the other ways in which levels come and go, with their questions and messages.
class FileController : public QObject {
    Q_OBJECT
public:
    FileController(QMainWindow& window, Workspace& workspace);
    ~FileController() override;

    void newPack();
    /// Replaces the document with a pack that has no file, if the user agrees to leave the open one.
    bool openUntitled(Pack pack);
    void chooseAndOpen();
    /// Several files become one untitled pack. If none can be read, the document is untouched.
    void open(const QStringList& paths);
    /// Opens the pack file that was used last, or says that it is missing.
    void reopenLastPack();
    // These two add levels after the selected ones.
    void pasteAsNewLevel();
    void addLevelsFromElsewhere();
    /// Shows the gallery of a class's hand-ins, whose class pack may become the document.
    void collectClassLevels();
    void showRegisters();

    /// These return whether the pack is now saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved work. False means that the user wants to stay.
    bool confirmLeaving();

    /// From now on, unsaved work is kept in `folder`. Until then it is kept nowhere.
    void keepRecoveryIn(const QString& folder);
    /// Where Collect keeps the teacher's notes on hand-ins.
    void keepClassNotesIn(const QString& folder) { m_classNotesFolder = folder; }
    /// Whether an editor that is gone left unsaved work there.
    bool canRecover() const;
    /// Offers each piece of such work, until one is taken.
    void offerRecovery();
    /// The program is about to be ended, with no time to ask.
    void keepWorkNow();

    DocumentFile& file() { return m_file; }

    /// The file's name, or "Untitled".
    QString displayName() const;
    /// What the files of this pack should be called, with no extension.
    QString suggestedStem() const;
    /// The latest first.
    static QStringList recentFiles();

signals:
    void fileChanged();

private:
    /// With an empty path, it asks for one.
    bool saveTo(const QString& path);
    QString ownPackPath() const;
    void recover(const UnsavedWork& work, const std::shared_ptr<RecoveryFile>& file);
    /// Guards the files of levels that are to be added. False, after saying why, if the pack has no room.
    bool admit(const Imported& imported);
    void report(const Imported& imported, const QString& headline);
    void noteNewFile();

    QMainWindow& m_window;
    Workspace& m_workspace;
    PackDocument& m_document;
    DocumentFile m_file;
    std::unique_ptr<RecoveryKeeper> m_recovery;
    QString m_classNotesFolder;
};

} // namespace garden
