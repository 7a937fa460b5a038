#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace garden {

/// A level for one has only the first.
enum class Player : std::uint8_t { First, Second };

inline constexpr std::array bothPlayers{Player::First, Player::Second};

constexpr Player otherThan(Player player) {
    return player == Player::First ? Player::Second : Player::First;
}

/// 1 or 2, as files and programs count.
constexpr int numberOf(Player player) {
    return player == Player::First ? 1 : 2;
}

/// The same for a round's winner, with 0 for a draw.
constexpr int numberOf(std::optional<Player> winner) {
    return winner ? numberOf(*winner) : 0;
}

/// One value for each player.
template <typename Value>
struct PerPlayer {
    std::array<Value, 2> values{};

    Value& operator[](Player player) { return values[static_cast<std::size_t>(player)]; }
    const Value& operator[](Player player) const { return values[static_cast<std::size_t>(player)]; }
    bool operator==(const PerPlayer&) const = default;
};

} // namespace garden
