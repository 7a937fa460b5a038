#pragma once

#include "core/model/grid.h"

#include <QString>

/// A level's rows, ready to paste into other programs.
namespace garden {

/// One letter a cell. No tile's letter can begin a formula.
QString csvSnippet(const Grid& grid);
/// The Scratch blocks that fill the list "level", one a line.
QString blocksSnippet(const Grid& grid);
/// `level = [...]`, valid in Python and in JavaScript.
QString listSnippet(const Grid& grid);

} // namespace garden
