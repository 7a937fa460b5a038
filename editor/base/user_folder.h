#pragma once

#include <QString>

namespace garden {

/// Decides where settings go, and returns the folder for the editor's other files.
/// A portable copy has a folder "settings" beside its "bin", or on Windows beside the program, and then keeps
/// everything there.
QString setUpUserFolder();

inline QString classNotesFolderIn(const QString& userFolder) {
    return userFolder + "/class-notes";
}

} // namespace garden
