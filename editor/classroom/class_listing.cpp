// How a ClassList is worked out from the inputs and the notes.
#include "editor/classroom/class_list.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/classroom/pupil_names.h"
#include "editor/importing/companions.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/shipped_packs.h"

namespace garden {
namespace {

const std::vector<SharedLevel>& exampleLevels() {
    static const std::vector<SharedLevel> levels = [] {
        // A pupil's drawing starts as one of these two.
        std::vector<SharedLevel> all{walledGarden(), Level()};
        for (const Language language : allLanguages) {
            const InLanguage asHandedOut(language);
            for (const ExamplePack& example : examplePacks())
                std::ranges::copy(shippedPack(example.name).levels, std::back_inserter(all));
        }
        return all;
    }();
    return levels;
}

QString creditOf(const std::string& author, const std::string& levelName) {
    return pupilKey(toQString(author)) + '\n' + toQString(levelName);
}

/// A late hand-in takes the name that the teacher gave to an earlier download of that file, or else to all
/// the others of its usual pupil.
void nameLateHandIns(std::vector<HandIn>& handIns) {
    const auto keysOf = [](const HandIn& handIn) {
        return QStringList{handIn.usualPupil + '\n' + downloadOf(handIn.notes.file).first, handIn.usualPupil};
    };
    QHash<QString, QSet<QString>> names;
    for (const HandIn& handIn : handIns) {
        for (const QString& key : handIn.isLate || handIn.notes.isHandedOut ? QStringList() : keysOf(handIn))
            names[key] << handIn.notes.pupil;
    }
    for (HandIn& handIn : handIns) {
        const QStringList keys = keysOf(handIn);
        const QSet<QString> given = names.value(keys[0], names.value(keys[1]));
        if (handIn.isLate && given.size() == 1 && !given.contains(handIn.usualPupil)) {
            handIn.notes.pupil = *given.begin();
            handIn.notes.isNamed = true;
        }
    }
}

} // namespace

ClassList::ClassList(QList<Input> inputs, Pack openPack, ClassNotes notes)
    : m_inputs(std::move(inputs)), m_openPack(std::move(openPack)), m_rest(std::move(notes)) {
    listHandIns();
    takeKeptItems();
    findHandOuts();
    findPupils();
    findTwins();
    regroup();
}

void ClassList::listHandIns() {
    for (int index = 0; index < m_inputs.size(); ++index) {
        const Input& input = m_inputs.at(index);
        // A file that the preview can mend is known by its text, which stays the same when it is mended.
        const std::shared_ptr<const Draft>& draft = input.draft ? input.draft : input.result.draft;
        const QByteArray ofText = draft ? fingerprintOf(draft->text.toUtf8()) : QByteArray();
        const auto reading =
            std::ranges::find_if(std::as_const(m_rest.readings), [&](const ClassNotes::Reading& one) {
                return one.fingerprint == ofText && isSameFileOfPile(one.file, input.name);
            });
        const bool isMended = reading != m_rest.readings.cend();
        if (input.error && !isMended)
            m_handIns.push_back({.input = index, .notes = {.file = input.name, .fingerprint = ofText}});
        int place = 0;
        for (const SharedLevel& level : isMended ? reading->levels : input.result.pack.levels) {
            const QByteArray fingerprint = draft ? ofText : fingerprintOf(packFileBytes({.levels = {level}}));
            m_handIns.push_back({.input = index,
                                 .level = level,
                                 .notes = {input.name, place++, fingerprint},
                                 .isMended = isMended});
        }
    }
}

void ClassList::takeKeptItems() {
    const QList<ClassNotes::Item> kept = std::exchange(m_rest.items, {});
    const std::vector<qsizetype> matches = matchItems(kept, notes().items);
    std::vector<bool> isTaken(kept.size());
    for (std::size_t index = 0; index < m_handIns.size(); ++index) {
        ClassNotes::Item& item = m_handIns[index].notes;
        m_handIns[index].isLate = matches[index] < 0 && !kept.isEmpty();
        if (matches[index] < 0)
            continue;
        isTaken[matches[index]] = true;
        ClassNotes::Item taken = kept[matches[index]];
        if (taken.fingerprint != item.fingerprint) {
            // A fix of the old level would hide the new one. It waits in case the old one comes back.
            if (taken.fixed) {
                m_rest.items << taken;
                m_rest.items.last().comment.clear();
            }
            const bool wasMended =
                std::ranges::count(m_rest.readings, taken.fingerprint, &ClassNotes::Reading::fingerprint) > 0;
            taken.hasChanged = taken.hasChanged || taken.fixed || wasMended || !taken.comment.isEmpty();
            taken.fixed.reset();
            taken.isHandedOut = taken.isRepeat = taken.isOwn = false;
        }
        taken.file = item.file;
        taken.place = item.place;
        taken.fingerprint = item.fingerprint;
        item = taken;
    }
    for (qsizetype index = 0; index < kept.size(); ++index) {
        if (!isTaken[index])
            m_rest.items << kept[index];
    }
}

void ClassList::findHandOuts() {
    m_handOuts = exampleLevels();
    QSet<QByteArray> packed;
    for (const HandIn& handIn : m_handIns) {
        if (handIn.level && handIn.notes.isHandedOut)
            m_handOuts.push_back(*handIn.level);
        else if (handIn.level && handIn.notes.isOwn)
            packed << levelText((*handIn.level)->grid) << levelText(handIn.current()->grid);
    }
    std::ranges::copy_if(m_openPack.levels, std::back_inserter(m_handOuts),
                         [&](const SharedLevel& level) { return !packed.contains(levelText(level->grid)); });
    // The tiles decide, since most files hold nothing else.
    QSet<QByteArray> tiles;
    for (const SharedLevel& level : m_handOuts)
        tiles << levelText(level->grid);
    for (HandIn& handIn : m_handIns)
        handIn.notes.isHandedOut =
            handIn.level && !handIn.notes.isOwn && tiles.contains(levelText((*handIn.level)->grid));
}

void ClassList::findPupils() {
    QStringList names;
    for (const Input& input : std::as_const(m_inputs))
        names << input.name;
    const QStringList byFile = pupilsOfFiles(names);

    // An author may have come with the level that a pupil started from: the teacher, or a friend. Then that
    // author and level name are also in what was handed out, or in another pupil's file.
    const auto authorOf = [&](const HandIn& handIn) -> std::pair<QString, QString> {
        const Input& input = inputOf(handIn);
        if (handIn.level && !(*handIn.level)->author.empty())
            return {toQString((*handIn.level)->author),
                    creditOf((*handIn.level)->author, (*handIn.level)->name)};
        const std::string author = isPackName(input.name) ? input.result.pack.author : std::string();
        return {toQString(author), creditOf(author, {})};
    };
    QHash<QString, QSet<QString>> holders{{creditOf(m_openPack.author, {}), {QString()}}};
    for (const SharedLevel& level : m_handOuts)
        holders[creditOf(level->author, level->name)] << QString();
    for (const HandIn& handIn : m_handIns)
        holders[authorOf(handIn).second] << pupilKey(byFile[handIn.input]);

    for (HandIn& handIn : m_handIns) {
        const auto [author, credit] = authorOf(handIn);
        const bool isInFileName = ('-' + safeFileStem(byFile[handIn.input], {}) + '-')
                                      .contains('-' + safeFileStem(author, "?") + '-');
        const bool isOwn = !author.trimmed().isEmpty() && (isInFileName || holders[credit].size() == 1);
        handIn.usualPupil = toQString(levelNameFrom(isOwn ? author.simplified() : byFile[handIn.input]));
        if (!handIn.notes.isNamed)
            handIn.notes.pupil = handIn.usualPupil;
    }
    nameLateHandIns(m_handIns);
}

void ClassList::findTwins() {
    QHash<QByteArray, std::vector<int>> byTiles;
    for (int index = 0; index < std::ssize(m_handIns); ++index) {
        if (m_handIns[index].level && !m_handIns[index].notes.isHandedOut)
            byTiles[levelText((*m_handIns[index].level)->grid)].push_back(index);
    }
    QSet<int> repeats;
    for (std::vector<int>& twins : byTiles) {
        // A late one is the repeat, and so are bare letters beside a level that has its author and start.
        std::ranges::stable_sort(twins, {}, [&](int index) {
            const HandIn& handIn = m_handIns[index];
            return std::tuple(handIn.isLate || handIn.notes.isRepeat, downloadOf(handIn.notes.file).second,
                              toQString((*handIn.level)->author).simplified() != handIn.usualPupil);
        });
        for (std::size_t place = 1; place < twins.size(); ++place) {
            m_handIns[twins[place]].twin = twins[0];
            m_handIns[twins[0]].twin = twins[1];
            repeats << twins[place];
        }
    }
    for (int index = 0; index < std::ssize(m_handIns); ++index)
        m_handIns[index].notes.isRepeat = repeats.contains(index);
}

void ClassList::findOutdated() {
    const auto keyOf = [](const HandIn& handIn) -> QString {
        return pupilKey(handIn.notes.pupil) + '\n' + downloadOf(handIn.notes.file).first + '\n' +
               QString::number(handIn.notes.place);
    };
    QHash<QString, int> latest;
    for (const HandIn& handIn : m_handIns) {
        const int number = downloadOf(handIn.notes.file).second;
        if (number > 0 && handIn.level && !handIn.notes.isRepeat && !handIn.notes.isHandedOut)
            latest[keyOf(handIn)] = std::max(latest.value(keyOf(handIn)), number);
    }
    for (HandIn& handIn : m_handIns)
        handIn.isOutdated =
            !latest.isEmpty() && downloadOf(handIn.notes.file).second < latest.value(keyOf(handIn));
}

void ClassList::regroup() {
    findOutdated();
    // A pupil with nothing but handed-out levels keeps one in view.
    QSet<QString> inView;
    for (const HandIn& handIn : m_handIns) {
        if (!handIn.notes.isHandedOut)
            inView << pupilKey(handIn.notes.pupil) << pupilKey(inputOf(handIn).name)
                   << pupilKey(handIn.usualPupil);
    }
    for (HandIn& handIn : m_handIns) {
        const QStringList keys{pupilKey(handIn.usualPupil), pupilKey(inputOf(handIn).name)};
        handIn.canFold = handIn.notes.isHandedOut && (inView.contains(keys[0]) || inView.contains(keys[1]));
        inView << keys[0] << keys[1];
    }

    m_comments.clear();
    for (const ClassNotes::Item& item : notes().items) {
        if (item.comment.isEmpty())
            continue;
        QString& comment = m_comments[pupilKey(item.pupil)];
        comment += (comment.isEmpty() ? "" : "\n") + item.comment;
    }
}

} // namespace garden
