#pragma once

#include <QJsonValue>
#include <QList>

namespace garden::scratch {

/// A change to one block, list or comment of a project.json.
struct ProjectEdit {
    /// The index of the stage or sprite.
    qsizetype target = 0;
    /// "blocks", "lists" or "comments".
    QString part;
    QString id;
    /// Undefined removes it.
    QJsonValue value;
};

/// Everything else keeps its value and its place, and a new id goes last. That matters because Scratch starts
/// a sprite's scripts in the order of the file, and Qt would sort them. Throws FileError.
QByteArray editedProject(QByteArray projectJson, const QList<ProjectEdit>& edits);

} // namespace garden::scratch
