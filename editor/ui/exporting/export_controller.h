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
    /// The same, set to the lesson kit.
    void exportKit();
    /// Asks only where the class bundle goes.
    void exportBundle();
    /// The last export again, or with none so far the class bundle. Only this replaces a file unasked, and
    /// only what it wrote for the same levels.
    void repeat();
    void print();

private:
    /// What Export Again repeats.
    struct LastExport {
        ExportJob job;
        /// The job's levels, as they were then.
        std::vector<SharedLevel> levels;
        /// Those of them that were not left out.
        std::vector<SharedLevel> written;
        QByteArray fingerprint;
    };

    void runChoiceOf(ExportDialog& dialog);
    /// A job with no path asks for one. Only a repeat of the last export has one.
    void run(ExportJob job);
    /// `going` are the job's levels but for any that are left out. `doubts` names the levels that are not
    /// fair.
    std::optional<Delivery> write(const ExportJob& job, const LevelChoice& going, const QString& doubts = {},
                                  const FileStates& consent = {});
    QString suggestedName(const ExportJob& job) const;
    bool confirmSize(const ExportJob& job, const LevelChoice& going);

    void showResult(const ExportJob& job, const Delivery& written, const QString& doubts);

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileController& m_files;
    std::optional<LastExport> m_last;
    std::vector<SharedLevel> m_agreedUnfair;
};

} // namespace garden
