#pragma once

#include "editor/document/workspace.h"
#include "editor/exporting/export_job.h"
#include "editor/ui/files/file_controller.h"

class QMainWindow;

namespace garden {

class ExportDialog;

/// Exports the pack or the selected levels, and says what to do with the file.
class ExportController : public QObject {
    Q_OBJECT
public:
    ExportController(QMainWindow& window, Workspace& workspace, FileController& files);

    /// Opens the Export window.
    void chooseAndExport();
    /// The same, set to the selected levels.
    void exportSelection();
    /// Asks only where the class bundle goes.
    void exportBundle();
    /// The last export again, to the same file. With none so far, the class bundle.
    void repeat();
    void print();

private:
    void runChoiceOf(ExportDialog& dialog);
    /// A job with no path asks for one.
    void run(ExportJob job);
    /// `going` are the job's levels but for any that are left out. `doubts` names the levels that are not
    /// fair. True if the job was written, and then it has its path.
    bool write(ExportJob& job, const LevelChoice& going, const QString& doubts = {});
    QString suggestedName(const ExportJob& job) const;
    bool confirmSize(const ExportJob& job, const LevelChoice& going);

    void showResult(const ExportJob& job, const QList<Note>& notes, const QString& doubts);

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileController& m_files;
    std::optional<ExportJob> m_last;
    /// Of the levels that m_last wrote.
    QStringList m_lastLevelNames;
    std::vector<SharedLevel> m_agreedUnfair;
};

} // namespace garden
