#pragma once

#include <QByteArray>
#include <QList>

namespace garden {

struct Sound {
    /// What the games call it: "eat", "portal", "crash" or "win".
    const char* name;
    /// A WAV file of one channel.
    QByteArray wav;
    int sampleCount;
};

inline constexpr int soundSampleRate = 11025;

/// The sounds of every exported game. They are short and soft, since thirty computers play them at once.
const QList<Sound>& gameSounds();

} // namespace garden
