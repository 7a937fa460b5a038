#pragma once

#include "editor/base/note.h"

#include <QJsonObject>

#include <optional>

namespace garden {

struct ParsedJson {
    QJsonObject object;
    /// About the first key that is given twice. Only its last value is in `object`.
    std::optional<Note> repeatedKey;
};

/// Throws FileError with the line and column of a syntax error, or past the limit of values.
ParsedJson parseJson(const QByteArray& bytes);

} // namespace garden
