#pragma once

#include "editor/importing/program/value.h"

/// The strings of a program. Each letter keeps its place in the source, so that a message can point at it.
namespace garden::program {

/// Decodes a Text token into `value`. A template such as f"{wall}.." becomes Computed, with the Text in it.
void readText(const Token& token, Value& value);

/// `"##" + ".."`
void appendText(Value& text, const Value& more);
/// `"#" * 16`
void repeatText(Value& text, int times);

} // namespace garden::program
