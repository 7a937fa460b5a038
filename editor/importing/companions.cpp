#include "editor/importing/companions.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/importing/tiled/tiled_map.h"
#include "editor/packs/level_text.h"
#include "editor/packs/shipped_packs.h"
#include "editor/scratch/project_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace garden {
namespace {

template <typename Test>
QSet<QString> foldersWithFile(const QStringList& paths, Test test) {
    QSet<QString> folders;
    for (const QString& path : paths) {
        if (const QString name = fileNameOf(path); !isLitter(name) && test(name))
            folders << folderOf(path);
    }
    return folders;
}

/// A Mac shows the folder "Mine.pages" as one file. Its Index.zip gets the message for all of it.
bool isInsideApplePackage(const QString& path) {
    static const QRegularExpression inside(R"(\.(pages|numbers|key)/(preview[\w-]*\.jpg$|Metadata/|Data/))");
    return path.contains(inside);
}

bool isBundleText(const QString& place) {
    return place.endsWith(".txt") && hasLevelFileStem(place);
}

/// The folders that hold an unzipped lesson kit: its pack, beside its cards or its costumes.
QSet<QString> kitFoldersAmong(const QStringList& paths) {
    static const QRegularExpression sign(
        R"((^|(?<=/))(cards\.pdf|costumes/wall\.svg|(scratch|turtle|pygame)/0-start\.(sb3|py))$)");
    QSet<QString> folders;
    for (const QString& path : paths) {
        if (const qsizetype start = path.indexOf(sign); start >= 0)
            folders << path.left(start);
    }
    return folders & foldersWithFile(paths, [](const QString& name) { return name == kitPackName; });
}

/// The kit's folder if the file has a name that a kit gives to a step or a list, and else nothing.
std::optional<QString> kitFolderOfStep(const QString& path) {
    static const QRegularExpression step(
        R"((^|(?<=/))(scratch|turtle|pygame|lists)/\d-[a-z-]+\.(sb3|py|txt)$)");
    const qsizetype start = path.indexOf(step);
    return start < 0 ? std::nullopt : std::optional(path.left(start));
}

/// The levels that one bundle has given so far.
class KnownLevels {
public:
    void add(const Pack& pack) {
        for (const SharedLevel& level : pack.levels)
            m_byText.insert(fingerprintOf(levelText(level->grid)), level);
    }

    bool hasText(const QByteArray& fingerprint) const { return m_byText.contains(fingerprint); }

    /// Bare rows take their file's name and the usual rules, so there the tiles alone decide.
    bool has(const Level& level, const QString& place) const {
        const bool isBare = toQString(level.name).startsWith(nameOfFile(place)) && level.rules == Rules{} &&
                            level.hint.empty() && !level.isPuzzle();
        const QList<SharedLevel> alike = m_byText.values(fingerprintOf(levelText(level.grid)));
        return std::ranges::any_of(alike,
                                   [&](const SharedLevel& known) { return isBare || *known == level; });
    }

private:
    QMultiHash<QByteArray, SharedLevel> m_byText;
};

/// Work that could not be read is still work, so a file with no level left gets its loss as its error.
bool hasWorkLeft(Input& input) {
    if (!input.result.pack.levels.empty())
        return true;
    const QList<Note> notes = input.result.notes;
    input.result = {};
    if (const auto loss = std::ranges::find(notes, true, &Note::isLoss); loss != notes.end())
        input.error = *loss;
    return input.error.has_value();
}

/// Leaves the file only its new levels. False if nothing is left to say of it.
bool keepWhatIsNew(Input& input, const KnownLevels& known) {
    // The guide has no level, unless a pupil typed one into it and made a slip.
    const bool hasDamagedLevel = input.draft && input.draft->grid.height() > limits::standardHeight / 2;
    if (input.error)
        return fileNameOf(input.place()) != bundleGuideName || hasDamagedLevel;
    input.result.filterLevels(
        [&](int index) { return !known.has(*input.result.pack.levels[index], input.place()); });
    return hasWorkLeft(input);
}

/// `files` are those of one bundle's folder. Returns the ones that only repeat it.
QList<const Input*> repeatsIn(QList<Input*> files, const QHash<QString, QByteArray>& textFingerprints) {
    // The pack first, and the texts last: a game says more about a level than its text does.
    std::stable_partition(files.begin(), files.end(),
                          [](const Input* file) { return !isBundleText(file->place()); });
    const auto others = std::stable_partition(files.begin(), files.end(),
                                              [](const Input* file) { return isPackName(file->place()); });
    KnownLevels known;
    QSet<QString> packStems;
    for (auto pack = files.begin(); pack != others; ++pack) {
        known.add((*pack)->result.pack);
        const QString stem = nameOfFile((*pack)->place());
        packStems << stem << stem + bundleTurtleSuffix;
    }

    QList<const Input*> repeats;
    for (auto other = others; other != files.end(); ++other) {
        Input& file = **other;
        const QString place = file.place();
        const bool isOurs = isBundleText(place) || fileNameOf(place) == bundleGuideName ||
                            packStems.contains(nameOfFile(place));
        if (known.hasText(textFingerprints.value(place)) || !keepWhatIsNew(file, known)) {
            repeats << &file;
            files.first()->repeats << file.path;
            if (!isOurs) {
                files.first()->result.notes
                    << Note{Text::later("\"%1\" beside it has only levels of this pack.")
                                .arg(verbatim(fileNameOf(place)))};
            }
        } else if (isOurs) {
            // If the pupil changed the pack, its text and its games all hold the old level.
            known.add(file.result.pack);
        }
    }
    return repeats;
}

/// Leaves a kit's steps only the levels that a pupil made. Returns the files that have none.
QList<const Input*> repeatsInKit(Input& pack, const QList<Input*>& steps) {
    // Where the pack has too few levels for a step, the starter levels stand in.
    QSet<QByteArray> known;
    for (const Pack& levels : {pack.result.pack, shippedPack("starter"), Pack{.levels = {walledGarden()}}}) {
        for (const SharedLevel& level : levels.levels)
            known << levelText(level->grid);
    }
    QList<const Input*> repeats;
    for (Input* step : steps) {
        const QString name = fileNameOf(step->place());
        ReadResult& result = step->result;
        result.filterLevels(
            [&](int index) { return !known.contains(levelText(result.pack.levels[index]->grid)); });
        for (const SharedLevel& level : result.pack.levels)
            known << levelText(level->grid);
        if (result.pack.levels.empty())
            result.notes.removeAll(secondSnakeNote());
        const bool neverHadRows = (name.startsWith("0-") || name.endsWith("-starts.txt")) && !step->draft;
        if (step->error ? neverHadRows : !hasWorkLeft(*step)) {
            repeats << step;
            pack.repeats << step->path;
        }
    }
    return repeats;
}

} // namespace

QString folderOf(const QString& path) {
    return path.left(path.lastIndexOf('/') + 1);
}

QString fileNameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QSet<QString> bundleFoldersAmong(const QStringList& paths) {
    return foldersWithFile(paths, [](const QString& name) { return name == bundleGuideName; }) &
           foldersWithFile(paths, isPackName);
}

bool isPackName(const QString& path) {
    return path.endsWith(".snakepack", Qt::CaseInsensitive);
}

QSet<QString> companionsAmong(const QStringList& paths) {
    const QSet<QString> all(paths.begin(), paths.end());
    const QSet<QString> bundles = bundleFoldersAmong(paths);
    const QSet<QString> maps =
        foldersWithFile(paths, [](const QString& name) { return name.endsWith(".tmx"); });
    const QSet<QString> kits = kitFoldersAmong(paths);
    static const QRegularExpression ofKit(
        R"((^|(?<=/))((cards|questions|notes)\.pdf|costumes/[a-z\d-]+\.svg)$)");
    QSet<QString> companions;
    for (const QString& path : paths) {
        const QString folder = folderOf(path);
        const QString name = fileNameOf(path);
        const bool isPicture =
            name.endsWith(".png") && hasLevelFileStem(name) && all.contains(path.chopped(4) + ".txt");
        const bool isHandouts = name.endsWith(".pdf") && all.contains(path.chopped(4) + ".snakepack");
        const qsizetype inKit = kits.isEmpty() ? -1 : path.indexOf(ofKit);
        if ((inKit >= 0 && kits.contains(path.left(inKit))) ||
            ((isPicture || isHandouts) && bundles.contains(folder)) ||
            (isScratchAssetName(name) &&
             (all.contains(folder + "project.json") || all.contains(folder + "sprite.json"))) ||
            isInsideApplePackage(path) ||
            (name.startsWith(tiledPictureStem) && name.endsWith(".png") && maps.contains(folder)))
            companions << path;
    }
    return companions;
}

void BundleRepeatFilter::notice(const Input& input, const QByteArray& bytes) {
    if (isBundleText(input.place()))
        m_textFingerprints.insert(input.place(), fingerprintOf(bytes));
}

QList<Input> BundleRepeatFilter::withoutRepeats(QList<Input> inputs) const {
    QStringList places;
    QHash<QString, QList<Input*>> byFolder;
    QHash<QString, QList<Input*>> stepsByKit;
    for (Input& input : inputs) {
        if (!input.isNamed) {
            if (const std::optional<QString> kit = kitFolderOfStep(input.place()))
                stepsByKit[*kit] << &input;
            places << input.place();
            byFolder[folderOf(input.place())] << &input;
        }
    }
    QSet<const Input*> repeats;
    for (const QString& folder : bundleFoldersAmong(places)) {
        for (const Input* repeat : repeatsIn(byFolder[folder], m_textFingerprints))
            repeats << repeat;
    }
    for (auto steps = stepsByKit.cbegin(); steps != stepsByKit.cend(); ++steps) {
        for (Input* pack : byFolder.value(steps.key())) {
            if (fileNameOf(pack->place()) != kitPackName)
                continue;
            for (const Input* repeat : repeatsInKit(*pack, *steps))
                repeats << repeat;
        }
    }
    QList<Input> kept;
    for (Input& input : inputs) {
        if (!repeats.contains(&input))
            kept << std::move(input);
    }
    return kept;
}

} // namespace garden
