#pragma once

#include "core/model/rules.h"

#include <array>

/// How files and the command line spell each choice, in the order of its enum. Never translated.
namespace garden::keywords {

inline constexpr std::array headings{"right", "down", "left", "up"};
inline constexpr std::array edges{"wrap", "wall"};
inline constexpr std::array turning{"next-tick", "at-once"};
inline constexpr std::array onCrash{"game-over", "restart"};
inline constexpr std::array food{"apple", "mouse"};
/// A fixed first apple is a cell, not a word.
inline constexpr std::array firstApple{"anywhere", "off-line"};

template <typename Choice, std::size_t Count>
constexpr const char* spell(const std::array<const char*, Count>& words, Choice choice) {
    return words.at(static_cast<std::size_t>(choice));
}

} // namespace garden::keywords
