#pragma once

#include <QProcessEnvironment>
#include <QString>

#include <optional>

namespace garden::marking {

/// A Python on this computer that has answered, and is new enough for the guards.
struct Python {
    /// The interpreter itself, and not a launcher, so that ending it ends the game.
    QString program;
    /// "3.11"
    QString version;
};

inline const QString oldestPython = QStringLiteral("3.8");

/// Where a Python may be, in order: on the path, by Windows' launcher, and Thonny's and Mu's. Each is there.
QStringList pythonPlaces(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
/// `path` is a Python, or Thonny or Mu, or their folder. No program of another name is started.
std::optional<Python> pythonAt(const QString& path);
/// The one that the teacher has picked, or else the first that answers.
std::optional<Python> findPython(const QString& picked = {});

} // namespace garden::marking
