#include "editor/marking/python/python_search.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QVersionNumber>

namespace garden::marking {
namespace {

bool isProgram(const QString& path) {
    const QFileInfo file(path);
    return file.isAbsolute() && file.isFile() && file.isExecutable();
}

/// In a folder of Python's, Thonny's or Mu's, on any system.
QStringList pythonsBelow(const QString& folder) {
    QStringList found;
    for (const char* place : {"python.exe", "Python/python.exe", "python3", "bin/python3",
                              "Contents/Resources/Python/bin/python3"})
        found << folder + '/' + place;
    const QDir versions(folder + "/Contents/Frameworks/Python.framework/Versions");
    for (const QString& version : versions.entryList({"3.*"}, QDir::Dirs))
        found << versions.filePath(version + "/bin/python" + version);
    return found;
}

std::optional<Python> answerOf(const QString& program) {
    constexpr int patienceMs = 10'000;
    QProcess process;
    process.start(program,
                  {"-I", "-S", "-c",
                   "import json, sys; print(json.dumps([sys.executable, '%d.%d' % sys.version_info[:2]]))"});
    process.closeWriteChannel();
    if (!process.waitForFinished(patienceMs)) {
        process.kill();
        process.waitForFinished();
    }
    const QJsonArray answer = QJsonDocument::fromJson(process.readAllStandardOutput()).array();
    Python python{answer.at(0).toString(), answer.at(1).toString()};
    if (QVersionNumber::fromString(python.version) < QVersionNumber::fromString(oldestPython))
        return std::nullopt;
    // A Windows Python under Wine names itself by a path that only it can use.
    python.program = isProgram(python.program) ? python.program : program;
    return python;
}

std::optional<Python> firstThatAnswers(const QStringList& programs) {
    for (const QString& program : programs) {
        if (std::optional<Python> python = isProgram(program) ? answerOf(program) : std::nullopt)
            return python;
    }
    return std::nullopt;
}

} // namespace

QStringList pythonPlaces(const QProcessEnvironment& environment) {
    const auto below = [&](const char* variable, const QString& rest) {
        return environment.contains(variable) ? QDir::fromNativeSeparators(environment.value(variable)) + rest
                                              : QString();
    };
    QStringList places;
    // A program that is started from a Mac's Dock does not get the path of the Terminal.
    const QStringList path =
        environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) +
        QStringList{"/Library/Frameworks/Python.framework/Versions/Current/bin", "/opt/homebrew/bin"};
    for (const char* name : {"python3", "python.exe", "python", "py.exe"}) {
        for (const QString& folder : path)
            places << QDir::fromNativeSeparators(folder) + '/' + name;
    }
    places << below("SYSTEMROOT", "/py.exe") << below("LOCALAPPDATA", "/Programs/Python/Launcher/py.exe");
    for (const QString& folder :
         {below("LOCALAPPDATA", "/Programs"), below("PROGRAMFILES", ""), below("PROGRAMFILES(X86)", ""),
          QString("/Applications"), below("HOME", "/Applications"), below("HOME", "/apps")}) {
        for (const char* editor : {"Thonny", "thonny", "Thonny.app", "Mu Editor", "Mu Editor.app"})
            places << (folder.isEmpty() ? QStringList() : pythonsBelow(folder + '/' + editor));
    }
    // On a Mac with no developer tools, this one only opens a window that offers them.
    if (QFileInfo::exists("/System/Library/CoreServices") && !QFileInfo::exists("/Library/Developer"))
        places.removeAll("/usr/bin/python3");
    places.removeIf([](const QString& place) { return !isProgram(place); });
    places.removeDuplicates();
    return places;
}

std::optional<Python> pythonAt(const QString& path) {
    static const QRegularExpression name(R"(^(python[\d.]*|py)(\.exe)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QFileInfo picked(path);
    static const QRegularExpression editor("^(thonny|mu)", QRegularExpression::CaseInsensitiveOption);
    if (!picked.isDir() && !picked.fileName().contains(name) && !picked.fileName().contains(editor))
        return std::nullopt;
    return firstThatAnswers(picked.isDir()                     ? pythonsBelow(picked.absoluteFilePath())
                            : picked.fileName().contains(name) ? QStringList{picked.absoluteFilePath()}
                                                               : pythonsBelow(picked.absolutePath()));
}

std::optional<Python> findPython(const QString& picked) {
    const std::optional<Python> python = pythonAt(picked);
    return python ? python : firstThatAnswers(pythonPlaces());
}

} // namespace garden::marking
