#include "editor/render/sounds.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <numbers>

namespace garden {
namespace {

/// A note that slides from one pitch to another, and dies away.
struct Tone {
    double fromHertz;
    double toHertz;
    int milliseconds;
};

void addTone(QList<qint16>& samples, const Tone& tone) {
    constexpr double loudest = 0.2 * 32767;
    // Without a rise of a few milliseconds it would begin with a click.
    constexpr double risingSamples = 0.006 * soundSampleRate;
    const int count = soundSampleRate * tone.milliseconds / 1000;
    double phase = 0;
    for (int index = 0; index < count; ++index) {
        const double share = 1.0 * index / count;
        phase += 2 * std::numbers::pi * std::lerp(tone.fromHertz, tone.toHertz, share) / soundSampleRate;
        // The overtone carries a low note through a laptop's small speakers.
        const double wave = 0.8 * std::sin(phase) + 0.2 * std::sin(3 * phase);
        samples << static_cast<qint16>(
            qRound(loudest * std::min(1.0, index / risingSamples) * (1 - share) * wave));
    }
}

Sound soundOf(const char* name, std::initializer_list<Tone> tones) {
    QList<qint16> samples;
    for (const Tone& tone : tones)
        addTone(samples, tone);
    const auto sampleBytes = static_cast<qint32>(2 * samples.size());
    QByteArray wav;
    QDataStream file(&wav, QIODevice::WriteOnly);
    file.setByteOrder(QDataStream::LittleEndian);
    file.writeRawData("RIFF", 4);
    file << qint32{36 + sampleBytes};
    file.writeRawData("WAVEfmt ", 8);
    // Plain samples in one channel, of two bytes each.
    file << qint32{16} << qint16{1} << qint16{1} << qint32{soundSampleRate} << qint32{2 * soundSampleRate}
         << qint16{2} << qint16{16};
    file.writeRawData("data", 4);
    file << sampleBytes;
    for (const qint16 sample : samples)
        file << sample;
    return {name, wav, static_cast<int>(samples.size())};
}

} // namespace

const QList<Sound>& gameSounds() {
    static const QList sounds{
        soundOf("eat", {{620, 930, 90}}), soundOf("portal", {{300, 900, 110}, {900, 450, 90}}),
        soundOf("crash", {{260, 110, 240}}),
        soundOf("win", {{523, 523, 85}, {659, 659, 85}, {784, 784, 85}, {1047, 1047, 200}})};
    return sounds;
}

} // namespace garden
