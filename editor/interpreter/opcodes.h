#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace garden::interpreter {

/// What a block does. Unknown is one that needs pixels, a device, the date or an extension.
// clang-format off
enum class Op : std::uint8_t {
    Unknown, WhenFlag, WhenKey, WhenClicked, WhenBackdrop, WhenGreater, WhenReceived, WhenCloned, Define,
    Broadcast, BroadcastAndWait, Forever, Repeat, RepeatUntil, While, If, IfElse, Wait, WaitUntil, Stop,
    CreateClone, DeleteClone, Call, Ask, ResetTimer, Set, Change, Append, Delete, DeleteAll, Insert,
    Replace, Move, GoToPlace, GoTo, SetX, SetY, ChangeX, ChangeY, GlideToPlace, GlideTo, TurnRight,
    TurnLeft, Point, PointTowards, Say, SayFor, Show, Hide, SwitchCostume, NextCostume, SwitchBackdrop,
    SwitchBackdropAndWait, NextBackdrop, SetSize, ChangeSize, SetEffect, ChangeEffect, ClearEffects,
    GoToLayer, ChangeLayer, Redraw, EraseAll, Stamp, PenDown, PenUp, PlayUntilDone, StopSounds, SetVolume,
    ChangeVolume, SoundEffect, Tune, Nothing, ShowVariable, Variable, Parameter, WholeList, Item,
    PlaceInList, ListLength, ListContains, Add, Subtract, Multiply, Divide, Modulo, Round, Function, Random,
    Equals, Less, Greater, And, Or, Not, Join, Letter, Length, Contains, X, Y, Direction, Size, Costume,
    Backdrop, Volume, Timer, Days, MouseX, MouseY, MouseDown, KeyDown, Distance, Property, Answer, Touching
};
// clang-format on

enum class Family : std::uint8_t { Hat, Control, Data, Motion, Looks, Pen, Sound, Reporter };

/// A kind of block, by its names in project.json.
struct Opcode {
    std::string_view name;
    Op op = Op::Unknown;
    Family family = Family::Reporter;
    std::vector<const char*> inputs;
    /// Its fixed menu, if it has one.
    const char* field = nullptr;
};

/// Every block that the interpreter knows.
const std::vector<Opcode>& allOpcodes();
/// Null for an unknown one.
const Opcode* opcodeCalled(std::string_view name);

} // namespace garden::interpreter
