#pragma once

#include <QByteArray>

/// An input that starts with { is a project.json. Any other is a list of edits to a step of the lesson kit,
/// since few random changes to JSON leave a project that runs.
namespace garden {

/// Plays a few frames.
void fuzzInterpreter(const QByteArray& bytes);
/// Runs every check, and shows and explains the first fault.
void fuzzMarking(const QByteArray& bytes);

} // namespace garden
