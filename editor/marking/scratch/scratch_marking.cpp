#include "editor/marking/check_game.h"
#include "editor/marking/marked_game.h"
#include "editor/marking/scratch/scratch_runner.h"

#include <variant>

namespace garden::marking {

namespace {

using Game = ScratchRunner::Game;

/// An exported game's story and its switch for the sound are no part of what is marked. Their keys and clicks
/// would use up the few that are tried to start a game. Scratch keeps our ids.
interpreter::Project withoutOurStoryAndSpeaker(interpreter::Project project) {
    for (interpreter::Datum& variable : project.variables) {
        if (variable.id == "Stage-opening pages" || variable.id == "Stage-ending pages")
            variable.items = {interpreter::Value(0.0)};
    }
    for (interpreter::Sprite& sprite : project.sprites)
        std::erase_if(sprite.hats, [&](int hat) { return project.blocks[hat].id.starts_with("Speaker-"); });
    return project;
}

CodeIndex codeIn(const QByteArray& projectJson, interpreter::LooseScripts loose) {
    return CodeIndex(
        std::make_shared<const interpreter::Project>(withoutOurStoryAndSpeaker(interpreter::readProject(
            {projectJson.constData(), static_cast<std::size_t>(projectJson.size())}, loose))),
        loose == interpreter::LooseScripts::Kept);
}

/// A game whose main script has come off its green flag, or is gone, has its snake in blocks that never run.
std::optional<Opening> openingOfIdleGame(const CodeIndex& live, const CodeIndex& all,
                                         const Progress& progress) {
    constexpr int framesShown = 30;
    const auto has = [&](std::initializer_list<Op> ops) {
        return live.hasLive([&](const Block& block) { return std::ranges::count(ops, block.op) > 0; });
    };
    // A chain of clones may have been built beside what is left of the kit.
    std::optional<Opening> opening = has({Op::CreateClone}) ? std::nullopt : findOpening(all, progress);
    if (!opening || (!opening->fault && !opening->doubt))
        return std::nullopt;
    const bool mayRunOn = has({Op::Forever, Op::RepeatUntil, Op::While, Op::Wait});
    opening->doubt = mayRunOn ? std::optional(Doubt::NoStart) : std::nullopt;
    opening->fault = Fault::NeverMoves;
    opening->frames = mayRunOn ? 0 : framesShown;
    return opening;
}

/// Throws DamagedProject.
std::variant<Game, MarkedGame::Kind> gameIn(const QByteArray& projectJson, const Progress& progress) {
    constexpr std::size_t fewestBlocksOfAGame = 20;
    CodeIndex live = codeIn(projectJson, interpreter::LooseScripts::Skipped);
    if (std::optional<Opening> opening = findOpening(live, progress))
        return Game(std::move(live), std::move(*opening));
    CodeIndex all = codeIn(projectJson, interpreter::LooseScripts::Kept);
    if (std::optional<Opening> opening = openingOfIdleGame(live, all, progress))
        return Game(std::move(all), std::move(*opening));
    return all.project().blocks.size() < fewestBlocksOfAGame ? MarkedGame::Kind::NoGame
                                                             : MarkedGame::Kind::AnotherKind;
}

} // namespace

MarkedGame markScratchGame(const QByteArray& projectJson, const Progress& progress) {
    constexpr std::int64_t stepsOfAGame = 40'000'000;
    if (projectJson.size() > largestProjectBytes)
        return {MarkedGame::Kind::Unreadable};
    std::shared_ptr<const Game> game;
    try {
        std::variant<Game, MarkedGame::Kind> found = gameIn(projectJson, progress);
        if (const auto* kind = std::get_if<MarkedGame::Kind>(&found))
            return {*kind};
        game = std::make_shared<const Game>(std::get<Game>(std::move(found)));
    } catch (const interpreter::DamagedProject&) {
        return {MarkedGame::Kind::Unreadable};
    }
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
