#pragma once

#include "app/gui/files/file_controller.h"
#include "editor/files/export_job.h"
#include "editor/state/workspace.h"

class QMainWindow;

namespace garden {

/// Exports the pack or the selected level, and says what to do with the file.
class ExportController : public QObject {
    Q_OBJECT
public:
    ExportController(QMainWindow& window, Workspace& workspace, FileController& files);

    /// Opens the export dialog, on this format or else the last one.
    void chooseAndExport(const Format* format = nullptr);
    /// Asks where the file goes, and first for whatever else the format cannot do without.
    void exportAs(const Format& format);
    /// The last export again, to the same file. With none so far, the class bundle.
    void repeat();
    void print();

private:
    /// A job with no path asks for one.
    void run(ExportJob job);
    /// `doubts` names the levels that are not fair. True if the job was written, and then it has its path.
    bool write(ExportJob& job, const QString& doubts = {});
    QString suggestedName(const ExportJob& job) const;
    /// Whether the job's levels can go out in its format.
    bool confirmLevels(const ExportJob& job);
    bool confirmSize(const ExportJob& job);

    void showResult(const ExportJob& job, const QList<Note>& notes, const QString& doubts);

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileController& m_files;
    std::optional<ExportJob> m_last;
    /// The name of the level that m_last wrote, if it wrote only one.
    std::string m_lastLevelName;
    std::vector<SharedLevel> m_agreedUnfair;
};

} // namespace garden
