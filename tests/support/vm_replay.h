#pragma once

#include "editor/interpreter/cue.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace garden {

/// A project, and what is done to it in both the interpreter and the real VM.
struct Replay {
    QString name;
    QByteArray projectJson;
    std::vector<interpreter::Cue> cues;
    int passes = interpreter::Machine::usualPasses;
    /// Or only at the end.
    bool isComparedEachFrame = true;
};

QByteArray projectJsonIn(const QByteArray& sb3);
std::shared_ptr<const interpreter::Project> projectOf(const QByteArray& projectJson);

/// For each replay in which variables, lists, positions, stamps or speech differ, the first place where they
/// do. Throws std::runtime_error with what Node said.
QStringList differencesFromVm(const QList<Replay>& replays);
/// How long the real VM takes over the cues, without loading.
double millisecondsInVm(const Replay& replay);

} // namespace garden
