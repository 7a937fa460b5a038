#include "editor/base/words/level_messages.h"

#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"

namespace garden {
namespace {

LaterText problemsOf(const Level& level) {
    QList<LaterText> sentences;
    for (const Problem& problem : findProblems(level))
        sentences << describeProblem(level, problem);
    return joined(sentences, " ");
}

} // namespace

LaterText describeCell(Cell cell) {
    //: A place. It stands for %1 in sentences such as "Put a wall at %1."
    return Text::later("column %1, row %2").arg(cell.column).arg(cell.row);
}

QString describeTile(Tile tile) {
    switch (tile) {
    case Tile::Grass: return Text::tr("grass");
    case Tile::Wall: return Text::tr("wall");
    case Tile::Gravel: return Text::tr("gravel");
    case Tile::PortalO:
    case Tile::PortalP:
    case Tile::PortalQ:
    case Tile::PortalR: return Text::tr("portal %1").arg(letterOf(tile));
    }
    return {};
}

QString describePointedCell(const Level& level, Cell cell) {
    if (!level.grid.contains(cell))
        return {};
    const auto filled = [&](const QString& sentence) {
        return sentence.arg(cell.column).arg(cell.row).arg(describeTile(level.grid.at(cell)));
    };
    for (const Player player : level.players()) {
        const Start& start = level.startOf(player);
        if (cell == start.head && level.isForTwo())
            return filled(Text::tr("Column %1, row %2: %3; %4 starts here, heading %5"))
                .arg(snakeName(player), describeHeading(start.heading));
        if (cell == start.head)
            return filled(Text::tr("Column %1, row %2: %3; the snake starts here, heading %4"))
                .arg(describeHeading(start.heading));
    }
    if (const int number = appleNumberAt(level, cell); number > 0)
        return filled(Text::tr("Column %1, row %2: %3, with number %4")).arg(number);
    return filled(Text::tr("Column %1, row %2: %3"));
}

LaterText describeHeading(Heading heading) {
    switch (heading) {
    //: This and the next three are ways of going. They stand for %2 in "The snake starts at %1, heading %2."
    case Heading::Right: return Text::later("right");
    case Heading::Down: return Text::later("down");
    case Heading::Left: return Text::later("left");
    case Heading::Up: return Text::later("up");
    }
    return {};
}

QString inSeconds(int milliseconds) {
    return QString::number(milliseconds / 1000.0, 'f', milliseconds % 10 == 0 ? 2 : 3);
}

QString describeScore(const Game& game, const OwnPictures& pictures) {
    const std::optional<Food> food = namedFood(game.level(), pictures);
    return (!food                 ? Text::tr("Score %1")
            : food == Food::Mouse ? Text::tr("Mice %1")
                                  : Text::tr("Apples %1"))
        .arg(scoreOutOfGoal(game.score(), game.level()));
}

QString scoreOutOfGoal(int score, const Level& level) {
    return level.goal() == 0 ? QString::number(score) : QString("%1/%2").arg(score).arg(level.goal());
}

QString describeMoves(int moves) {
    return Text::tr("Moves %1").arg(moves);
}

QString describePar(Par par) {
    //: As in golf: the fewest moves that win a puzzle.
    return (par.isProved ? Text::tr("Par %1") : Text::tr("Best found %1")).arg(par.moves);
}

QString describeStarts(const Level& level) {
    if (!level.isForTwo())
        return Text::tr("The snake starts at %1, heading %2.")
            .arg(describeCell(level.start.head), describeHeading(level.start.heading));
    QStringList sentences;
    for (const Player player : bothPlayers) {
        const Start& start = level.startOf(player);
        sentences << Text::tr("%1 starts at %2, heading %3.")
                         .arg(snakeName(player), describeCell(start.head), describeHeading(start.heading));
    }
    return sentences.join(' ');
}

QString eatenInAll(const Pack& pack) {
    // Rounds for two do not count in the total.
    const auto has = [&](std::optional<Food> food) {
        return std::ranges::any_of(pack.levels, [&](const SharedLevel& level) {
            return !level->isForTwo() && namedFood(*level, pack.pictures) == food;
        });
    };
    if (has(std::nullopt))
        return Text::tr("Total score: %1.");
    if (!has(Food::Mouse))
        //: Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.
        return Text::tr("Apples eaten: %1.");
    return has(Food::Apple) ? Text::tr("Apples and mice eaten: %1.") : Text::tr("Mice eaten: %1.");
}

QString describeCrash(CrashCause cause) {
    switch (cause) {
    case CrashCause::Wall: return Text::tr("Hit a wall!");
    case CrashCause::Edge: return Text::tr("Hit the edge!");
    case CrashCause::Self: return Text::tr("Hit your own tail!");
    case CrashCause::HeadOn: return Text::tr("Head-on!");
    case CrashCause::Other: return Text::tr("Hit the other snake!");
    }
    return {};
}

LaterText describeProblem(const Level& level, const Problem& problem) {
    const Cell cell = problem.cells.front();
    const LaterText place = describeCell(cell);
    const auto letter = [&] { return verbatim(QChar(letterOf(level.grid.at(cell)))); };
    const bool isAboutStart =
        problem.code == Problem::Code::StartOffBoard || problem.code == Problem::Code::StartBlocked;
    const Start& start = level.startOf(problem.player);
    if (const int room = isAboutStart ? longestStart(level.grid) : 0; room > 0 && start.length > room) {
        return Text::later("The snake at %1 is %n cells long, and this board has room for %2 in a line. Make "
                           "it shorter.",
                           nullptr, start.length)
            .arg(describeCell(start.head), room);
    }
    switch (problem.code) {
    case Problem::Code::LonePortal:
        return Text::later("Portal %1 at %2 is on its own. Now place its partner.").arg(letter(), place);
    case Problem::Code::TooManyPortals:
        return Text::later("There are %n portals %1, the first at %2. Keep just two.", nullptr,
                           static_cast<int>(problem.cells.size()))
            .arg(letter(), place);
    case Problem::Code::StartOffBoard:
        return Text::later("The snake at %1 does not fit on the board. Move or turn it.").arg(place);
    case Problem::Code::StartBlocked:
        return isPortal(level.grid.at(cell))
                   ? Text::later("The snake starts on a portal at %1. Move one of them.").arg(place)
                   : Text::later("The snake starts on a wall at %1. Move it, or erase the wall.").arg(place);
    case Problem::Code::StartsOverlap:
        return Text::later("The two snakes start on top of each other at %1. Move one of them.").arg(place);
    case Problem::Code::NoFreeGrass:
        return Text::later("The snake at %1 has no free grass for its food. Paint some grass.").arg(place);
    case Problem::Code::FirstAppleNotFree:
        return Text::later("The first food at %1 is not on free grass.").arg(place);
    case Problem::Code::AppleNotOnGrass:
        return Text::later("Number %1 at %2 is not on grass. Move it, or take it away.")
            .arg(appleNumberAt(level, cell), place);
    case Problem::Code::ApplesShareCell:
        return Text::later("Number %1 shares its cell at %2 with a later one. Move one of them.")
            .arg(appleNumberAt(level, cell), place);
    case Problem::Code::AppleUnderStart:
        return Text::later("Number 1 at %1 is under the snake. Move one of them.").arg(place);
    case Problem::Code::PuzzleForTwo:
        return Text::later(
                   "A puzzle is for one snake. Take away the second snake at %1, or the numbered food.")
            .arg(place);
    }
    return {};
}

QString describeProblems(const Level& level) {
    return problemsOf(level)();
}

LaterText describeBrokenLevel(const Level& level, int index) {
    return Text::later("%1 cannot be played yet. %2").arg(levelReference(level, index), problemsOf(level));
}

QString levelTitle(const Level& level, int index) {
    return level.name.empty() ? Text::tr("Level %1").arg(index + 1) : toQString(level.name);
}

LaterText levelReference(const Level& level, int index) {
    if (level.name.empty())
        return Text::later("Level %1").arg(index + 1);
    return Text::later("Level %1 \"%2\"").arg(index + 1, verbatim(toQString(level.name)));
}

QString packTitle(const Pack& pack) {
    return pack.title.empty() ? QString("Snake Garden") : toQString(pack.title);
}

std::optional<Note> endlessLevelNote(const Pack& pack, int index) {
    const Level& level = *pack.levels[index];
    if (level.goal() != 0 || level.isForTwo() || index + 1 == pack.levelCount())
        return std::nullopt;
    return Note{Text::later("%1 has no goal, so players reach the next level only by filling all the grass.")
                    .arg(levelReference(level, index))};
}

QString endlessLevelWarning(const Pack& pack, int index) {
    return endlessLevelNote(pack, index).value_or(Note()).message();
}

LaterText describeLevelLimit() {
    return Text::later("There are more than the limit of 5,000 levels.");
}

LaterText describeLackOfMemory() {
    return Text::later("This computer has too little memory for that. Try it with fewer levels.");
}

} // namespace garden
