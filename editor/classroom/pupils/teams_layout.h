#pragma once

#include "editor/classroom/pupils/origin.h"

namespace garden {

/// "Submitted files/Ada Quill/Snake/Version 2/maze.txt", beside "Working files/Ada Quill/Snake/maze.txt", in
/// whatever language. A working copy is attempt 0.
Origins teamsOrigins(const QStringList& paths);

} // namespace garden
