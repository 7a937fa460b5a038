#pragma once

#include "core/model/pack.h"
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

    Pack pack;
    /// For a replay script: "games" of moves, and "sessions" of keys and clock times.
    QJsonObject input;
    /// What the script must print: the "texts", and every state of the "games" and "sessions".
    QJsonObject expected;

private:
    explicit ReplayCases(Pack played);

    /// The engine gives the states that `states` lacks.
    void addGame(int levelIndex, int seed, const PerPlayer<std::string>& moves, QJsonArray states = {});
    void addWrittenCase(const QJsonObject& written);
    void addSession(Dice& dice, int firstIndex);
};

/// What python/window.py and the checks of the page expect.
Pack windowTestPack();
/// What python/duel_window.py and browser/duel.js expect.
Pack duelTestPack();

} // namespace garden
