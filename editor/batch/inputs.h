#pragma once

#include "editor/formats/reading.h"

#include <QStringList>

namespace garden {

/// One file of many: what was read from it, or why it could not be.
struct Input {
    QString path;
    ReadResult result;
    std::optional<Note> error;
};

/// Reads files, and the files in folders by name, in order. One bad file never stops the rest.
QList<Input> readInputs(const QStringList& paths, const ReadOptions& options);

/// The levels of all readable inputs. The title and author are the first ones found.
Pack joinInputs(const QList<Input>& inputs);

} // namespace garden
