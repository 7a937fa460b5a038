#pragma once

#include "editor/scratch/project_rows.h"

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

/// The edits that make `stack` add `rows`, by retyping its blocks and adding or removing some at its end.
QList<ProjectEdit> refillStack(const QJsonObject& sprite, const AddStack& stack, const QStringList& rows);

} // namespace garden::scratch
