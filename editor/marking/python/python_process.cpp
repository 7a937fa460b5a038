#include "editor/marking/python/python_process.h"

#include "editor/base/disk.h"
#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QColor>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QThread>

namespace garden::marking {
namespace {

/// A virus scanner may hold the first start up.
constexpr qint64 millisecondsToStart = 30'000;
constexpr qint64 millisecondsForGame = 60'000;
constexpr qint64 longestAnswer = 16 * limits::mebibyte;

QByteArray lineOf(const QJsonDocument& message) {
    return message.toJson(QJsonDocument::Compact) + '\n';
}

const QByteArray& runnerModules() {
    static const QByteArray line = [] {
        QJsonObject modules;
        for (const QFileInfo& file : QDir(":/marking").entryInfoList())
            modules[file.baseName()] = QString::fromUtf8(readFile(file.filePath()));
        return lineOf(QJsonDocument(modules));
    }();
    return line;
}

/// A game has no business with the teacher's name or keys.
QProcessEnvironment bareEnvironment() {
    QProcessEnvironment bare;
    const QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"PATH", "SYSTEMROOT"})
        bare.insert(name, all.value(name));
    return bare;
}

} // namespace

PythonProcess::PythonProcess(const Python& python, const QByteArray& program, bool isForPlay,
                             Progress progress)
    : m_progress(std::move(progress)),
      m_millisecondsLeft(isForPlay ? std::numeric_limits<qint64>::max() : millisecondsForGame) {
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessEnvironment(bareEnvironment());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    if (m_folder.isValid())
        m_process.start(python.program, {"-I", "-S", "-B", "-c", readFile(":/marking/boot.py")});
    if (m_process.waitForStarted()) {
        m_process.write(runnerModules());
        m_process.write(
            lineOf(QJsonDocument(QJsonObject{{"program", QString(program.toBase64())},
                                             {"colours", QJsonArray::fromStringList(QColor::colorNames())},
                                             {"isForPlay", isForPlay}})));
    }
    // It says so before it looks at the game, so that no pupil is blamed for a broken Python.
    try {
        if (!nextAnswer(millisecondsToStart)["isReady"].toBool())
            throw FileError(Text::later("This Python does not start: %1")
                                .arg(verbatim(QDir::toNativeSeparators(python.program))));
    } catch (...) {
        end();
        throw;
    }
}

PythonProcess::~PythonProcess() {
    end();
}

void PythonProcess::end() {
    constexpr int mostTries = 50;
    m_process.kill();
    m_process.waitForFinished();
    // Windows holds a process's folder for a moment after its end.
    for (int tries = 0;
         tries < mostTries && QFileInfo::exists(m_folder.path()) && !QDir().rmdir(m_folder.path()); ++tries)
        QThread::msleep(10);
}

QJsonObject PythonProcess::nextAnswer(qint64 patienceMs) {
    constexpr int millisecondsBetweenLooks = 50;
    QElapsedTimer waited;
    waited.start();
    while (!m_process.canReadLine()) {
        m_progress.stopIfCancelled();
        if (m_process.state() != QProcess::Running || m_process.bytesAvailable() > longestAnswer ||
            waited.elapsed() > std::min(patienceMs, m_millisecondsLeft)) {
            end();
            return {};
        }
        m_process.waitForReadyRead(millisecondsBetweenLooks);
    }
    m_millisecondsLeft -= waited.elapsed();
    return QJsonDocument::fromJson(m_process.readLine()).object();
}

QJsonObject PythonProcess::ask(const QJsonArray& orders) {
    if (m_process.state() != QProcess::Running)
        return {};
    m_process.write(lineOf(QJsonDocument(orders)));
    return nextAnswer();
}

} // namespace garden::marking
