#pragma once

namespace garden::limits {

/// Both ends are allowed.
struct Range {
    int lowest;
    int highest;

    constexpr bool contains(long long value) const { return value >= lowest && value <= highest; }
};

inline constexpr int standardWidth = 16;
inline constexpr int standardHeight = 12;
inline constexpr Range width{4, 96};
inline constexpr Range height{4, 72};

inline constexpr Range goal{0, 2147483647};
inline constexpr Range startLength{1, 2147483647};
inline constexpr Range gapMs{20, 5000};
inline constexpr Range speedupMs{0, 1000};
inline constexpr Range seed{1, 2147483646};

inline constexpr int placedApples = 99;
inline constexpr int levelsInPack = 5000;
inline constexpr int nameLength = 200;
inline constexpr int hintLength = 2000;
/// Of a pack's opening, and of its ending.
inline constexpr int storyLength = 2000;
/// The width and the height of a pack's own picture.
inline constexpr int pictureSide = 128;
/// Of the teacher's sentence in the web page's Hand In.
inline constexpr int handInLength = 300;

} // namespace garden::limits
