#pragma once

#include "core/model/pack.h"
#include "editor/packs/writing.h"
#include "tests/support/random_levels.h"

#include <QJsonArray>
#include <QJsonObject>

namespace garden {

/// Random play of a random pack, and what the engine made of it.
struct ReplayCases {
    /// The seed to export with.
    static constexpr int sessionSeed = 77;

    /// With no level for two.
    static const ReplayCases& forOne();
    /// Levels for one and for two, and last those of two-snakes.jsonl.
    static const ReplayCases& forTwo();
    /// Puzzles and levels with random apples that move only when steered, and last those of puzzles.jsonl.
    static const ReplayCases& withPuzzles();
    /// The same among levels for two, which have that rule and must ignore it.
    static const ReplayCases& withPuzzlesAndDuels();

    /// For an export that spends no time on the puzzles' pars.
    WriteOptions unsolved() const;

    Pack pack;
    /// For a replay script: "games" of moves, "sessions" of keys and clock times, and "steered" games of
    /// keys.
    QJsonObject input;
    /// What the script must print: the "texts", and every state of those three.
    QJsonObject expected;

private:
    explicit ReplayCases(Pack played);
    static ReplayCases makeWithPuzzles(bool hasLevelsForTwo);

    /// The engine gives the states that `states` lacks.
    void addGame(int levelIndex, int seed, const PerPlayer<std::string>& moves, QJsonArray states = {});
    void addWrittenCase(const QJsonObject& written);
    void addSteeredGames(Dice& dice);
    /// Gives its index.
    int addLevel(const SharedLevel& level);
    void addSession(Dice& dice, int firstIndex);
};

/// What python/window.py and the checks of the page expect.
Pack windowTestPack();
/// What python/duel_window.py and browser/duel.js expect.
Pack duelTestPack();

} // namespace garden
