#pragma once

#include "core/model/pack.h"

#include <QJsonObject>

namespace garden {

/// Random play of a random pack, and what the engine made of it.
struct ReplayCases {
    /// The seed to export with.
    static constexpr int sessionSeed = 77;

    ReplayCases();

    Pack pack;
    /// For a replay script: "games" of moves, and "sessions" of keys and clock times.
    QJsonObject input;
    /// What the script must print: the "texts", and every state of the "games" and "sessions".
    QJsonObject expected;
};

/// What python/window.py and the checks of the page expect.
Pack windowTestPack();

} // namespace garden
