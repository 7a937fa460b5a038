#include "app/cli/own_output.h"

#include "core/edit/painting.h"
#include "core/fixes/prescription.h"
#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/importing/companions.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace garden {
namespace {

/// Knows a level of the inputs again after the Doctor's fixes, or after its own file has been corrected.
class SourceLevels {
public:
    void add(const Input& input) {
        for (const SharedLevel& level : input.result.pack.levels) {
            m_unfixed << unfixed(*level, {Tile::Gravel});
            m_byAllButWalls.insert(unfixed(*level, {Tile::Gravel, Tile::Wall}), level);
            m_texts << levelText(level->grid);
        }
        QDateTime& latest = m_changedAt[nameOfFile(input.place())];
        latest = std::max(latest, QFileInfo(input.path).lastModified());
    }

    /// A level that differs from an older file of its name was edited in the output, at `writtenAt`.
    bool has(const Level& level, const Format& format, const QDateTime& writtenAt) const {
        const auto source = m_changedAt.constFind(toQString(level.name));
        return m_unfixed.contains(unfixed(level, {Tile::Gravel})) ||
               (source != m_changedAt.constEnd() && *source >= writtenAt) ||
               (format.holds == Format::Holds::OneLevel && m_texts.contains(levelText(level.grid))) ||
               isCureOfOne(level);
    }
    bool isEmpty() const { return m_texts.isEmpty(); }

private:
    /// Other walls may be someone's work, so they must be just those of a fix.
    bool isCureOfOne(const Level& level) const {
        const QList<SharedLevel> sources = m_byAllButWalls.values(unfixed(level, {Tile::Gravel, Tile::Wall}));
        return std::ranges::any_of(sources, [&](const SharedLevel& source) {
            return std::ranges::any_of(prescribe(*source, diagnose(*source)).cures,
                                       [&](const Fix& cure) { return withFix(*source, cure) == level; });
        });
    }

    /// A fingerprint of all but the starts and these tiles.
    static QByteArray unfixed(Level level, std::initializer_list<Tile> tiles) {
        for (const Tile tile : tiles)
            paintCells(level.grid, level.grid.cellsOf(tile), Tile::Grass);
        for (const Player player : level.players())
            level.startOf(player) = {};
        return fingerprintOf(packFileBytes({.levels = {level}}));
    }

    QSet<QByteArray> m_unfixed;
    QMultiHash<QByteArray, SharedLevel> m_byAllButWalls;
    QSet<QByteArray> m_texts;
    /// By the name that a file gives its level.
    QHash<QString, QDateTime> m_changedAt;
};

/// An archive with a pack in it was written from that pack, which its other entries only repeat.
Pack packWrittenFrom(const QList<Input>& file) {
    const auto pack =
        std::ranges::find_if(file, [](const Input& entry) { return isPackName(entry.place()); });
    return pack == file.end() ? joinInputs(file) : pack->result.pack;
}

/// `file` has all the inputs that one file on the disk gave.
bool isEarlierOutput(const QList<Input>& file, const SourceLevels& sources, const ExportJob& job) {
    if (file.first().fingerprint == fingerprintOf({}))
        return true;
    const Pack pack = packWrittenFrom(file);
    const QDateTime writtenAt = QFileInfo(file.first().path).lastModified();
    const auto isKept = [&](const SharedLevel& level) { return sources.has(*level, *job.format, writtenAt); };
    try {
        if (!std::ranges::all_of(pack.levels, isKept))
            return false;
        if (job.format->isOurs != nullptr)
            return job.format->isOurs(readFile(file.first().path));
        return !pack.levels.empty() &&
               fingerprintOf(job.format->write(pack, job.options).bytes) == file.first().fingerprint;
    } catch (const FileError&) {
        return false;
    }
}

/// Whether a job that writes `pack` into a folder could give a file this name.
bool isOutputName(const QString& name, const Pack& pack, const Format& format) {
    const QString extension = '.' + format.extension;
    if (format.holds == Format::Holds::OneLevel)
        return name.endsWith(extension) && hasLevelFileStem(name);
    return name == packFileStem(pack) + extension;
}

} // namespace

QStringList takeOutOwnOutput(QList<Input>& inputs, const QStringList& paths, const ExportJob& job) {
    if (job.path == "-" || !QFileInfo::exists(job.path))
        return {};
    const QString output = fileIdentity(job.path);
    const bool isOwnFolder =
        QFileInfo(job.path).isDir() && std::ranges::count(paths, output, fileIdentity) == 0;
    const Pack all = joinInputs(inputs);
    QMap<QString, QList<Input>> suspects;
    QList<const Input*> others;
    for (const Input& input : std::as_const(inputs)) {
        const QString place = fileIdentity(input.path);
        const bool isInOutput = place == output || (folderOf(place) == output + '/' &&
                                                    isOutputName(fileNameOf(place), all, *job.format));
        if (isInOutput && !input.isNamed)
            suspects[input.path] << input;
        else
            others << &input;
    }
    if (suspects.isEmpty())
        return {};
    SourceLevels sources;
    for (const Input* input : std::as_const(others))
        sources.add(*input);
    if (sources.isEmpty())
        return {};

    QStringList earlier;
    for (const QList<Input>& file : std::as_const(suspects)) {
        const QString& path = file.first().path;
        if (isOwnFolder || isEarlierOutput(file, sources, job)) {
            earlier << path;
        } else if (fileIdentity(path) == output) {
            throw FileError(
                Text::later("It lies among the files to read, and holds work that the output would "
                            "lack. Move it away, or choose another name."));
        }
    }
    const QSet<QString> taken(earlier.begin(), earlier.end());
    inputs.removeIf([&](const Input& input) { return taken.contains(input.path); });
    return earlier;
}

} // namespace garden
