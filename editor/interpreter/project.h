#pragma once

#include "editor/interpreter/opcodes.h"
#include "editor/interpreter/value.h"

#include <array>
#include <stdexcept>

/// Runs Scratch 3 projects, with no Qt, files, network or clock. docs/reference/marking.md has its limits.
namespace garden::interpreter {

/// In place of an index.
inline constexpr int none = -1;

struct Input {
    /// The reporter that fills it, or else what is typed or chosen there.
    int block = none;
    Value value;
};

struct Block {
    Op op = Op::Unknown;
    Family family = Family::Reporter;
    int next = none;
    /// The first blocks inside it.
    int branch = none;
    int elseBranch = none;
    /// In the order of its Opcode, or for a call, of the custom block's inputs.
    std::vector<Input> inputs;
    /// An index among the project's variables, lists or procedures, as its op needs. For a Parameter it is
    /// the input's place, and for a Function the place in functionNames.
    int subject = none;
    /// The choice in its fixed menu, or the custom block's words.
    Letters field;

    int sprite = 0;
    /// The block that holds it: the one around a command, or the one that a reporter is in.
    int owner = none;
    /// The top of its script.
    int hat = none;
    std::string id;
    std::string opcode;
};

struct Procedure {
    int definition = none;
    /// "Run without screen refresh".
    bool isWarp = false;
    std::vector<Letters> parameters;
};

/// A variable or a list.
struct Datum {
    Letters name;
    std::string id;
    /// Its owner, and its place among that sprite's variables or lists.
    int sprite = 0;
    int slot = 0;
    /// As it was saved. A variable has one.
    std::vector<Value> items;
    /// Its box is ticked.
    bool isShown = false;
};

struct Sound {
    Letters name;
    double seconds = 0;
};

/// What a sprite or a clone looks like, apart from its graphic effects.
struct Pose {
    double x = 0;
    double y = 0;
    double direction = 90;
    double size = 100;
    int costume = 0;
    bool isVisible = true;

    bool operator==(const Pose&) const = default;
};

struct Sprite {
    Letters name;
    std::vector<Letters> costumes;
    std::vector<Sound> sounds;
    Pose pose;
    double volume = 100;
    double layer = 0;
    /// The first blocks of its scripts, in the order in which Scratch starts them.
    std::vector<int> hats;
};

/// A block comes after the one that holds it. A script under an extension's hat is in `blocks`, but never
/// runs.
struct Project {
    /// The stage is the first.
    std::vector<Sprite> sprites;
    std::vector<Block> blocks;
    std::vector<Procedure> procedures;
    std::vector<Datum> variables;
    std::vector<Datum> lists;
};

inline constexpr std::array<std::u16string_view, 14> functionNames{
    u"abs",  u"floor", u"ceiling", u"sqrt", u"sin", u"cos", u"tan",
    u"asin", u"acos",  u"atan",    u"ln",   u"log", u"e ^", u"10 ^"};

/// Scratch itself would not open it.
class DamagedProject : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Scripts without a hat never run. If they are kept, each is in `blocks` with its first block for a hat.
enum class LooseScripts { Skipped, Kept };

/// Throws DamagedProject.
Project readProject(std::string_view projectJson, LooseScripts loose = LooseScripts::Skipped);

} // namespace garden::interpreter
