#pragma once

#include <QList>

#include <array>
#include <limits>
#include <optional>

namespace garden {

/// What the class writes its game in.
enum class KitCode { Scratch, Turtle, Pygame };
inline constexpr std::array allKitCodes{KitCode::Scratch, KitCode::Turtle, KitCode::Pygame};
/// As in --code, and the names of the kit's folders.
inline constexpr std::array kitCodeWords{"scratch", "turtle", "pygame"};

enum class KitPart { Cards, Questions, Notes };

struct KitOptions {
    /// None is all three, with the cards for Scratch.
    std::optional<KitCode> code;
    /// What goes to a printer. An exported kit always has all three.
    QList<KitPart> printed{KitPart::Cards, KitPart::Questions, KitPart::Notes};
    /// The steps whose cards go to a printer.
    int firstCard = 0;
    int lastCard = std::numeric_limits<int>::max();

    bool operator==(const KitOptions&) const = default;
};

} // namespace garden
