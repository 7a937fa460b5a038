#pragma once

#include "core/model/grid.h"

#include <QByteArray>
#include <QString>

/// A level's rows as text for other programs.

namespace garden {

/// As Scratch exports a list: CRLF between rows. A final line end would import as one more, empty item.
QByteArray levelText(const Grid& grid);

/// One letter a cell. No tile's letter can begin a formula.
QString csvSnippet(const Grid& grid);
/// The Scratch blocks that fill the list "level", one a line.
QString blocksSnippet(const Grid& grid);
/// `level = [...]`, valid in Python and in JavaScript.
QString listSnippet(const Grid& grid);

} // namespace garden
