#include "editor/marking/check_game.h"
#include "editor/marking/marked_game.h"
#include "editor/marking/scratch/scratch_runner.h"

namespace garden::marking {

MarkedGame markScratchGame(const QByteArray& projectJson, const Progress& progress) {
    constexpr std::int64_t stepsOfAGame = 40'000'000;
    constexpr std::size_t fewestBlocksOfAGame = 20;
    if (projectJson.size() > largestProjectBytes)
        return {MarkedGame::Kind::Unreadable};
    std::shared_ptr<const interpreter::Project> project;
    try {
        project = std::make_shared<const interpreter::Project>(interpreter::readProject(
            {projectJson.constData(), static_cast<std::size_t>(projectJson.size())}));
    } catch (const interpreter::DamagedProject&) {
        return {MarkedGame::Kind::Unreadable};
    }
    CodeIndex code(project);
    std::optional<Opening> opening = findOpening(code, progress);
    if (!opening)
        return {project->blocks.size() < fewestBlocksOfAGame ? MarkedGame::Kind::NoGame
                                                             : MarkedGame::Kind::AnotherKind};
    const auto game = std::make_shared<const ScratchRunner::Game>(std::move(code), std::move(*opening));
    const auto budget =
        std::make_shared<ScratchRunner::Budget>(ScratchRunner::Budget{progress, stepsOfAGame, stepsOfAGame});
    ScratchRunner run(game, budget);
    MarkedGame marked{MarkedGame::Kind::Marked};
    try {
        run.open();
        marked.marks = game->opening.doubt ? marksInDoubt(run, *game->opening.doubt)
                                           : checkGame(run, game->opening.fault);
    } catch (const OverBudget&) {
        marked.marks = marksInDoubt(run, Doubt::TooMuchWork);
    }
    // The runs outlive the job that this progress belongs to.
    budget->progress = {};
    return marked;
}

} // namespace garden::marking
