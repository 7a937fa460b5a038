#pragma once

#include "editor/base/progress.h"
#include "editor/marking/python/python_search.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace garden::marking {

/// One game in a Python of its own, in an empty folder. The Python ends with this, or at a limit.
/// resources/marking has its side. It is for one thread, and blocks.
class PythonProcess {
public:
    /// Throws FileError if that Python cannot be started.
    PythonProcess(const Python& python, const QByteArray& program, bool isForPlay, Progress progress);
    ~PythonProcess();

    /// Empty once the Python has ended, or has been ended for its time or its output. Throws WorkStopped.
    QJsonObject nextAnswer(qint64 patienceMs = 8'000);
    QJsonObject ask(const QJsonArray& orders);

private:
    void end();

    QTemporaryDir m_folder;
    QProcess m_process;
    Progress m_progress;
    qint64 m_millisecondsLeft;
};

} // namespace garden::marking
