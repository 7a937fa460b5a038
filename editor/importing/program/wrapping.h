#pragma once

#include "editor/importing/program/value.h"

/// What the code around a row or a grid does to it. The program is never run, so this goes by names.
namespace garden::program {

/// What is inside code that only stores it in another way, as in `list("#..#")`, `"#..#".split("")` or
/// `new int[]{1, 0, 0, 1}`. Any other value is given back as it is.
const Value& withoutWrapping(const Value& value);

/// Whether a Computed value changes the rows in it, as `[…] * 2`, `[…][::-1]` and `mirror([…])` do.
bool changesRows(const Value& computed);

/// The function that a Computed value hands its rows to, unless that is known to keep them as they are.
QStringView unknownFunctionIn(const Value& computed);

/// Whether a method of this name changes the list that it is called on, as `reverse` and `pop` do.
bool changesList(QStringView method);

} // namespace garden::program
