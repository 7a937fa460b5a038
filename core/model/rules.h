#pragma once

#include "core/model/cell.h"

#include <algorithm>

namespace garden {

enum class Edges { Wrap, Wall };
enum class Turning { NextTick, AtOnce, OnlyWhenSteered };
enum class OnCrash { GameOver, Restart };
enum class Food { Apple, Mouse };
enum class BothCrash { Draw, LongerWins };

struct FirstApple {
    enum class Kind { Anywhere, OffLine, Fixed };

    Kind kind = Kind::Anywhere;
    /// Set only when the kind is Fixed.
    Cell cell;

    static FirstApple at(Cell cell) { return {Kind::Fixed, cell}; }
    bool isFixed() const { return kind == Kind::Fixed; }
    bool operator==(const FirstApple&) const = default;
};

/// The defaults are those of the usual Scratch lesson.
struct Rules {
    /// Apples that win the level; 0 plays on until no grass is free.
    int goal = 5;
    Edges edges = Edges::Wrap;
    int gapMs = 250;
    int speedupMs = 10;
    int minGapMs = 80;
    Turning turning = Turning::NextTick;
    bool waitForKey = false;
    FirstApple firstApple;
    OnCrash onCrash = OnCrash::GameOver;
    Food food = Food::Apple;
    BothCrash bothCrash = BothCrash::Draw;

    /// The time between ticks once `score` apples are eaten.
    int gapMsAt(int score) const { return std::max(std::min(minGapMs, gapMs), gapMs - speedupMs * score); }

    bool operator==(const Rules&) const = default;
};

} // namespace garden
