#include "editor/classroom/class_collection.h"

#include "editor/base/disk.h"
#include "editor/base/settings.h"
#include "editor/base/text.h"
#include "editor/classroom/level_design.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/doctor/judging.h"
#include "editor/importing/pile.h"
#include "editor/packs/pack_file.h"

#include <QFileInfo>

namespace garden {
namespace {

/// A teacher may have opened a hand-in to look at it. What the pile has only in such files was not handed
/// out.
Pack withoutPupilsWork(const OpenPack& open, const QList<Input>& inputs) {
    const QSet<QString> openFiles(open.files.begin(), open.files.end());
    QSet<QByteArray> inOpenFiles;
    QSet<QByteArray> elsewhere;
    for (const Input& input : inputs) {
        QSet<QByteArray>& designs = openFiles.contains(fileIdentity(input.path)) ? inOpenFiles : elsewhere;
        for (const SharedLevel& level : input.result.pack.levels)
            designs << designOf(*level);
    }
    inOpenFiles -= elsewhere;
    Pack pack = open.pack;
    std::erase_if(pack.levels,
                  [&](const SharedLevel& level) { return inOpenFiles.contains(designOf(*level)); });
    return pack.levels.empty() ? Pack() : pack;
}

bool isMostlyOnRegister(const ClassList& list) {
    int balance = 0;
    for (const Pupil& pupil : list.pupils())
        balance += pupil.handIns.empty() ? 0 : pupil.line < 0 ? -1 : 1;
    return balance > 0;
}

/// Whether a fifth of the pupils are only on some other register. A first name could then be of either class.
/// Where the teacher has chosen the register, only those count who have come since.
bool hasAnotherClass(const ClassList& list, const QList<ClassRegister>& registers, bool isChosen) {
    QStringList strangers;
    qsizetype count = 0;
    for (const Pupil& pupil : list.pupils()) {
        count += pupil.handIns.empty() ? 0 : 1;
        if (pupil.line < 0 && !pupil.handIns.empty() &&
            (!isChosen || list.handIns()[pupil.handIns.front()].isLate))
            strangers << pupil.notes.name;
    }
    const RegisterIndex own(list.classRegister().names);
    strangers.removeIf([&](const QString& name) { return !own.linesOfSender(name).isEmpty(); });
    return strangers.size() > 1 && std::ranges::any_of(registers, [&](const ClassRegister& names) {
               const RegisterIndex index(names.names);
               const auto known = std::ranges::count_if(
                   strangers, [&](const QString& name) { return !index.linesOfSender(name).isEmpty(); });
               return known > 1 && known * 5 >= count;
           });
}

} // namespace

PileAtHand pileAtHand(const QStringList& paths, const ClassPile& pile, const Pack& openPack,
                      const QList<ClassRegister>& registers) {
    return {paths, pile, [=](const ClassPile& part, const QString& title) {
                const auto named = std::ranges::find(registers, title, &ClassRegister::title);
                return named != registers.end() && isMostlyOnRegister({part, openPack, {}, *named});
            }};
}

ClassList listWithRegister(const ClassPile& pile, const Pack& openPack, ClassNotes notes,
                           const QList<ClassRegister>& registers) {
    if (notes.registerTitle) {
        const auto named = std::ranges::find(registers, *notes.registerTitle, &ClassRegister::title);
        if (named != registers.end()) {
            if (ClassList list(pile, openPack, notes, *named); !hasAnotherClass(list, registers, true))
                return list;
            notes.registerTitle = QString();
        }
        return {pile, openPack, std::move(notes)};
    }
    std::vector<ClassList> fitting;
    for (const ClassRegister& names : registers) {
        notes.registerTitle = names.title;
        ClassList list(pile, openPack, notes, names);
        if (isMostlyOnRegister(list))
            fitting.push_back(std::move(list));
    }
    notes.registerTitle.reset();
    return fitting.size() == 1 && !hasAnotherClass(fitting.front(), registers, false)
               ? std::move(fitting.front())
               : ClassList(pile, openPack, std::move(notes));
}

ClassCollection ClassCollection::collect(const Request& request, const Progress& progress) {
    ClassCollection collection;
    const QFileInfo home(homeOfPile(request.paths));
    collection.m_pileName = home.isDir() ? home.fileName() : home.completeBaseName();
    QList<Input> inputs =
        readPile(request.paths, {.reading = {.progress = progress.stage(0, 3)}, .keepsPrograms = true});
    const QList<KeptNotes> all = keptNotesIn(request.notesFolder);
    QSet<QByteArray> written = request.notes.value_or(KeptNotes()).notes.written;
    for (const KeptNotes& kept : all) {
        written += kept.notes.written;
        collection.m_damagedCount += kept.fault.isEmpty() ? 0 : 1;
    }
    inputs.removeIf([&](const Input& input) { return written.contains(input.fingerprint); });
    const Pack handedOut = withoutPupilsWork(request.open, inputs);
    ClassPile pile = classPileOf(std::move(inputs));
    markGames(pile, progress.stage(1, 3));
    if (std::ranges::any_of(pile, isNotRun))
        collection.m_python = marking::findPython(settings::pythonPath.get());
    const QList<ClassRegister> registers = registersIn(request.notesFolder);
    const PileAtHand atHand = pileAtHand(request.paths, pile, handedOut, registers);

    const bool isChosen = request.notes && (request.areNotesAgreed || request.notes->file.isEmpty());
    const FoundNotes found = isChosen ? FoundNotes{*request.notes}
                                      : notesOfPile(request.notes ? QList{*request.notes} : all, atHand);
    if (!found.areInDoubt)
        collection.m_kept = found.kept;
    collection.m_kept.place(atHand);
    if (!isChosen)
        collection.m_replacedParts = collection.m_kept.setAsideReplacedParts(atHand);
    if (found.areInDoubt || !collection.m_replacedParts.isEmpty())
        collection.m_doubtful = found.kept;
    const auto listWith = [&](const ClassNotes& notes) {
        return listWithRegister(pile, handedOut, notes, registers);
    };
    collection.m_list = listWith(collection.m_kept.notes);
    collection.m_wider = widerNotesFor(collection.m_kept, all, atHand);
    // They are kept as notes on this pile, with each of its files.
    if (collection.m_wider)
        collection.m_wider->together.notes = listWith(collection.m_wider->together.notes).notes();
    return std::move(collection).judged(progress.stage(2, 3));
}

QString ClassCollection::suggestedTitle() const {
    if (!m_list.title().isEmpty())
        return m_list.title();
    const QString& className = m_list.classRegister().title;
    return className.isEmpty() ? Text::tr("Our gardens")
                               : toQString(levelNameFrom(Text::tr("The gardens of %1").arg(className)));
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
        if (handIn.level && !handIn.notes.isHandedOut && !handIn.isFolded()) {
            addToPlan(plan, index,
                      Text::tr("%1 (%2)").arg(nameOrQuestion(m_list.pupilOf(handIn)), m_list.titleOf(handIn)),
                      handIn.current(), diagnosisOf(handIn.current()));
        }
    }
    return plan;
}

} // namespace garden
