#pragma once

#include <array>

/// How files and the command line spell a choice, in the order of its enum. Never translated.
/// The words of the rules are in rule_table.h.
namespace garden::keywords {

// With a deduced type, MinGW's g++ 12 puts it into two sections, and the program does not link.
inline constexpr std::array<const char*, 4> headings{"right", "down", "left", "up"};
inline constexpr std::array<const char*, 5> crashCauses{"wall", "edge", "self", "head-on", "other"};

template <typename Choice, std::size_t Count>
constexpr const char* spell(const std::array<const char*, Count>& words, Choice choice) {
    return words.at(static_cast<std::size_t>(choice));
}

} // namespace garden::keywords
