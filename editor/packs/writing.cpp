#include "editor/packs/writing.h"

#include "editor/base/words/level_messages.h"
#include "editor/doctor/judging.h"

namespace garden {

std::vector<std::optional<Solution>> solutionsOf(const Pack& pack, const WriteOptions& options) {
    const WriteOptions known = withPuzzlesSolved(pack, options);
    std::vector<std::optional<Solution>> solutions;
    for (const SharedLevel& level : pack.levels)
        solutions.push_back(level->isPuzzle() ? known.solved.at(level.identity()) : std::nullopt);
    return solutions;
}

WriteOptions withPuzzlesSolved(const Pack& pack, WriteOptions options) {
    std::vector<SharedLevel> unsolved = pack.levels;
    std::erase_if(unsolved, [&](const SharedLevel& level) {
        return !level->isPuzzle() || options.solved.contains(level.identity());
    });
    std::vector<std::optional<Solution>> solutions = solvePuzzles(unsolved, options.progress);
    for (std::size_t index = 0; index < unsolved.size(); ++index)
        options.solved[unsolved[index].identity()] = std::move(solutions[index]);
    return options;
}

void refuseBrokenLevels(const Pack& pack, const LevelChoice& levels) {
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (levels.includes(index) && isBroken(*pack.levels[index]))
            throw FileError(describeBrokenLevel(*pack.levels[index], index));
    }
}

} // namespace garden
