#include "editor/classroom/class_collection.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/classroom/class_report.h"
#include "editor/doctor/judging.h"
#include "editor/importing/pile.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"

#include <QDir>

namespace garden {
namespace {

/// A teacher may have opened a hand-in to look at it. What the pile has only in such files was not handed
/// out.
Pack withoutPupilsWork(const OpenPack& open, const QList<Input>& inputs) {
    const QSet<QString> openFiles(open.files.begin(), open.files.end());
    QSet<QByteArray> inOpenFiles;
    QSet<QByteArray> elsewhere;
    for (const Input& input : inputs) {
        QSet<QByteArray>& tiles = openFiles.contains(fileIdentity(input.path)) ? inOpenFiles : elsewhere;
        for (const SharedLevel& level : input.result.pack.levels)
            tiles << levelText(level->grid);
    }
    inOpenFiles -= elsewhere;
    Pack pack = open.pack;
    std::erase_if(pack.levels,
                  [&](const SharedLevel& level) { return inOpenFiles.contains(levelText(level->grid)); });
    return pack.levels.empty() ? Pack() : pack;
}

} // namespace

ClassCollection ClassCollection::collect(const Request& request, const Progress& progress) {
    ClassCollection collection;
    const QFileInfo home(homeOfPile(request.paths));
    collection.m_title = home.isDir() ? home.fileName() : home.completeBaseName();
    QList<Input> inputs = readPile(request.paths, {.reading = {.progress = progress.stage(0, 2)}});
    collection.m_kept =
        request.notes ? *request.notes : notesOfPile(request.notesFolder, request.paths, inputs);
    ClassNotes notes = collection.m_kept.notes;
    collection.m_hasStrangeNotes =
        request.notes && !notes.items.isEmpty() && !areNotesOfPile(notes, request.paths, inputs);
    notes.paths.clear();
    for (const QString& path : request.paths)
        notes.paths << QDir(path).absolutePath();
    inputs.removeIf([&](const Input& input) { return notes.written.contains(input.fingerprint); });
    const Pack handedOut = withoutPupilsWork(request.open, inputs);
    collection.m_list = ClassList(std::move(inputs), handedOut, std::move(notes));
    return std::move(collection).judged(progress.stage(1, 2));
}

ClassCollection ClassCollection::judged(const Progress& progress) && {
    std::vector<SharedLevel> unjudged;
    for (const HandIn& handIn : m_list.handIns()) {
        for (const std::optional<SharedLevel>& level : {handIn.level, handIn.notes.fixed}) {
            if (level && !m_judged.contains(level->identity()))
                unjudged.push_back(*level);
        }
    }
    // A class hands the same levels back many times over, and each is judged once.
    std::vector<SharedLevel> distinct;
    std::vector<std::size_t> places;
    QHash<QByteArray, std::size_t> placeByBytes;
    for (const SharedLevel& level : unjudged) {
        const QByteArray bytes = packFileBytes({.levels = {level}});
        if (!placeByBytes.contains(bytes)) {
            placeByBytes.insert(bytes, distinct.size());
            distinct.push_back(level);
        }
        places.push_back(placeByBytes[bytes]);
    }
    const std::vector<Diagnosis> diagnoses =
        judgeLevels(distinct, progress.saying(Text::tr("Checking level %1 of %2…")));
    for (std::size_t index = 0; index < unjudged.size(); ++index)
        m_judged.try_emplace(unjudged[index].identity(), unjudged[index], diagnoses[places[index]]);
    return std::move(*this);
}

FixPlan ClassCollection::levelsToFix() const {
    FixPlan plan;
    for (int index = 0; index < std::ssize(m_list.handIns()); ++index) {
        const HandIn& handIn = m_list.handIns()[index];
        if (handIn.level && !handIn.notes.isHandedOut) {
            addToPlan(plan, index, Text::tr("%1 (%2)").arg(handIn.notes.pupil, m_list.titleOf(handIn)),
                      handIn.current(), diagnosisOf(handIn.current()));
        }
    }
    return plan;
}

Pack ClassCollection::classPack() const {
    return {.title = levelNameFrom(title()), .levels = m_list.tickedLevels()};
}

QByteArray ClassCollection::reportCsv() const {
    std::vector<Diagnosis> diagnoses;
    for (const HandIn& handIn : m_list.handIns()) {
        if (handIn.level)
            diagnoses.push_back(diagnosisOf(handIn.current()));
    }
    return classReportCsv(m_list, diagnoses, ReportFiles::ByName);
}

} // namespace garden
