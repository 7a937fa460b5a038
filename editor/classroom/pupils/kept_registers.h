#pragma once

#include "editor/classroom/pupils/class_register.h"

namespace garden {

/// A register on the disk, beside the class notes. docs/reference/file-formats.md describes its file.
struct KeptRegister {
    /// Empty until it is first written.
    QString file;
    ClassRegister list;
    /// Why the file could not be read, if it could not.
    QString fault;

    /// These two throw FileError.
    void write(const QString& folder);
    void remove() const;
};

/// By title. With no folder there are none.
QList<KeptRegister> keptRegistersIn(const QString& folder);
/// Those that can be read.
QList<ClassRegister> registersIn(const QString& folder);

} // namespace garden
