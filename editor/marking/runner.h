#pragma once

#include "core/model/cell.h"
#include "core/model/limits.h"
#include "core/model/player.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

/// Marks pupils' games by playing them. docs/reference/marking.md says how.
namespace garden::marking {

inline constexpr int columns = limits::standardWidth;
inline constexpr int rowCount = limits::standardHeight;
inline constexpr int cellCount = columns * rowCount;
inline constexpr double usualFrameMs = 1000.0 / 30;

constexpr bool isOnBoard(Cell cell) {
    return cell.column >= 1 && cell.column <= columns && cell.row >= 1 && cell.row <= rowCount;
}

constexpr bool isOnBorder(Cell cell) {
    return cell.column == 1 || cell.row == 1 || cell.column == columns || cell.row == rowCount;
}

/// For a cell just over an edge, the one at the opposite edge.
constexpr Cell wrapped(Cell cell) {
    return {(cell.column + columns - 1) % columns + 1, (cell.row + rowCount - 1) % rowCount + 1};
}

constexpr int indexOf(Cell cell) {
    return (cell.row - 1) * columns + cell.column - 1;
}

constexpr Cell cellAt(int index) {
    return {index % columns + 1, index / columns + 1};
}

/// A garden as the pupil typed it, so a row may be short or have any letter.
using Rows = std::vector<std::string>;

/// A question mark where the rows have no letter.
inline char letterAt(const Rows& rows, Cell cell) {
    const bool isThere =
        isOnBoard(cell) && cell.row <= std::ssize(rows) && cell.column <= std::ssize(rows[cell.row - 1]);
    return isThere ? rows[cell.row - 1][cell.column - 1] : '?';
}

constexpr bool isGrassOrGravel(char letter) {
    return letter == '.' || letter == ':';
}

constexpr bool isPortalLetter(char letter) {
    return letter >= 'O' && letter <= 'R';
}

/// The arrows and then D, S, A and W are each in the order of Heading.
enum class Key : std::uint8_t { Right, Down, Left, Up, D, S, A, W, P, Space };

constexpr Key keyFor(Heading heading, Player player = Player::First) {
    return static_cast<Key>(static_cast<int>(heading) + (player == Player::First ? 0 : 4));
}

/// Tells one costume, in one colour, from another. What it shows is not known.
struct Look {
    int sprite = -1;
    int costume = 0;
    std::uint32_t tint = 0;

    bool isNothing() const { return sprite < 0; }
    Look untinted() const { return {sprite, costume}; }
    bool operator==(const Look&) const = default;
};

/// The top stamp on a cell.
struct Print {
    Look look;
    int frame = 0;
    Heading facing = Heading::Right;
};

/// A sprite or a clone that stands on a cell.
struct Figure {
    Cell cell;
    Look look;
    Heading facing = Heading::Right;
};

/// The stamps, and counts since the game was opened.
struct Canvas {
    std::array<Print, cellCount> prints;
    int erasings = 0;
    int lines = 0;
    int clones = 0;
};

/// What a game's code shows that it has begun. A sign only tells `fails` from `not-yet`.
enum class Sign {
    Arrows,
    Dice,
    /// A function rolls a place into variables of its own, where the rest of the game cannot see it.
    LostRoll,
    WallLetter,
    /// Something other than the snake's script goes through the rows.
    WallBuilder,
    Clock,
    Wait,
    SpeedSum,
    Wrap,
    PortalLetter,
    /// As in the usual lesson: at (2, 2) and (15, 11), whatever the rows say.
    FixedPortals,
    PauseKey,
    /// P starts the game, so it may stand for "play" and not for "pause".
    StartKeyP,
    Painting,
    /// It may wait for a click in a place that nudge() does not try, or for a word to be typed.
    Button,
    Question,
    SecondKeys,
    ColourTouch,
    /// Something in the game waits for a device or an extension, which may stand for any key.
    Device,
};

/// A variable, as far as a check may know it.
struct Counter {
    /// In lower case.
    std::u16string name;
    /// Not a number if it holds text.
    double value = 0;
    bool isShown = false;
    int lastWrittenFrame = 0;
};

/// Why a check cannot go on. It is thrown, and the result is then `unsure`.
enum class Doubt {
    EarlierFault,
    NoStart,
    OverAtOnce,
    NoRoom,
    Surprise,
    NoApple,
    NoScore,
    NoGoal,
    NeedsPixels,
    OtherKeys,
    TooFast,
    Unrunnable,
    TooMuchWork
};

/// What a check sets the goal to, so that the level goes on.
inline constexpr double raisedGoal = 99'999;

/// Thrown when a game has used up its steps or its memory.
struct OverBudget {};

class Runner;
struct Explanation;
struct Stop;
enum class Check : std::uint8_t;

/// Thrown when a game does something that its runner cannot. That run's Stop says what.
struct Unrunnable {
    std::shared_ptr<const Runner> run;
};

/// One run of a pupil's game, on a fake clock. It is all that the checks know of the language that the game
/// is in. The same calls always give the same run. Running it may throw OverBudget, Unrunnable or
/// WorkStopped.
class Runner {
public:
    virtual ~Runner() = default;
    /// It plays on independently.
    virtual std::unique_ptr<Runner> copy() const = 0;

    // Playing.
    virtual void frame(double milliseconds) = 0;
    virtual void setKey(Key key, bool isDown) = 0;
    /// A letter in lower case, or as Scratch calls it: "up arrow", "space", "enter".
    virtual void setNamedKey(const std::u16string& key, bool isDown) = 0;
    /// In cells: (1, 1) is the middle of the first.
    virtual void setMouse(double column, double row, bool isDown) = 0;
    /// Makes one of the key presses or clicks that the game listens for. False if there are not that many.
    virtual bool nudge(int index) = 0;
    /// Starts the game again, as the green flag does.
    virtual void restart() = 0;

    // Setting the scene.
    virtual void setRows(const Rows& rows) = 0;
    virtual void setSnake(Player player, const std::vector<Cell>& cells) = 0;
    virtual void swapPlayers() = 0;
    virtual void setCounter(int counter, double value) = 0;
    virtual void placeSprite(int sprite, Cell cell) = 0;
    virtual void seedDice(int seed) = 0;
    /// The next roll for that variable comes up at this share of its range.
    virtual void loadDice(int counter, double share) = 0;
    /// From now on, each move of the snake takes this much longer to work out.
    virtual void slowDown(double milliseconds) = 0;
    /// A new run, saved with other rows for its first garden, about to make its first move. Null if it does
    /// not play them.
    virtual std::unique_ptr<Runner> withFirstGarden(const Rows& rows) const = 0;
    /// A new run, which has not been started.
    virtual std::unique_ptr<Runner> fresh() const = 0;
    /// A new run for a person to play, which has been started. It throws nothing.
    virtual std::unique_ptr<Runner> forPlay() const = 0;
    /// Gives all copies a new budget for the next check.
    virtual void renewBudget() const = 0;

    // Looking.
    virtual double milliseconds() const = 0;
    virtual int frameCount() const = 0;
    /// Head first. A cell that is no pair of whole numbers is far off the board. Empty if there is none.
    virtual const std::vector<Cell>& snake(Player player) const = 0;
    /// Those being played. Empty if the game has none.
    virtual Rows rows() const = 0;
    /// All that it has, in order.
    virtual std::vector<Rows> gardens() const = 0;
    virtual const Canvas& canvas() const = 0;
    /// From the back to the front.
    virtual std::vector<Figure> figures() const = 0;
    /// In lower case.
    virtual std::string nameOf(Look look) const = 0;
    virtual std::vector<Counter> counters() const = 0;
    virtual double valueOf(int counter) const = 0;
    /// The value that a counter has for a column or a row.
    virtual double valueOfColumn(int column) const = 0;
    virtual double valueOfRow(int row) const = 0;
    virtual std::string speech() const = 0;
    /// All that a player could take for a verdict: speech, the backdrop, and the sprites off the snakes.
    virtual std::string announcement() const = 0;
    /// The same, without what it printed or put in its window's title.
    virtual std::string announcementInWindow() const { return announcement(); }
    /// Nothing more will happen by itself.
    virtual bool isOver() const = 0;
    /// In the last frame, it looked whether a move is due.
    virtual bool isWatchingClock() const = 0;
    /// It is stuck in a loop.
    virtual bool isFrozen() const = 0;
    /// What happened may hang on pixels, an answer or an extension.
    virtual bool hangsOnGuess() const = 0;
    /// It draws between the cells that we take for its board, so its picture may have been misread.
    virtual bool hasUnknownBoard() const = 0;
    /// If so, it is worth going where nothing else is to be seen.
    virtual bool canHaveErrors() const { return false; }
    /// Why it went no further, in a language that has errors. To most checks, such a game has simply ended.
    virtual const Stop* stop() const { return nullptr; }
    /// The first copy since the last call that met an error which no scene of ours can have caused.
    virtual std::shared_ptr<const Runner> takeCrash() const { return nullptr; }

    // What its code shows.
    virtual bool has(Sign sign) const = 0;
    /// The scores at which it does something.
    virtual std::vector<double> goalsOf(int score) const = 0;
    /// Whether the sum for the speed has been worked out after that frame.
    virtual bool hasWorkedOutSpeedSince(int frame) const = 0;

    /// For a check that has failed. With `hidesWords`, it has no name or text that the pupil typed.
    virtual Explanation explain(Check check, bool hidesWords) const = 0;
    /// Plays this run again, and shows the watcher each frame.
    virtual void replay(const std::function<void(const Runner&)>& watch) const = 0;
    /// For the Inspector: each variable and list, with what it holds.
    virtual std::vector<std::pair<std::string, std::string>> data() const = 0;
};

} // namespace garden::marking
