#include "editor/classroom/class_list.h"

#include "core/model/problems.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/pupils/pupil_names.h"

namespace garden {

bool HandIn::isTicked() const {
    return level &&
           (notes.tick ? *notes.tick
                       : !notes.isHandedOut && !notes.isRepeat && !isOutdated && !isBroken(*current()));
}

QString nameOrQuestion(const Pupil& pupil) {
    return pupil.shownName.isEmpty() ? Text::tr("Whose is this?") : pupil.shownName;
}

QString describeNoWork(const Pupil& pupil) {
    return pupil.hasHandedInNothing() ? Text::tr("Nothing handed in")
                                      : Text::tr("No longer among the hand-ins");
}

QString ClassList::titleOf(const HandIn& handIn, const QString& fileName) const {
    const LaterText& part = fileOf(handIn).part;
    QString file = part.isEmpty() ? fileName : Text::tr("%1: %2").arg(fileName, part());
    const auto first = std::ranges::lower_bound(m_handIns, handIn.file, {}, &HandIn::file);
    if (first + 1 == m_handIns.end() || first[1].file != handIn.file)
        return file;
    return Text::tr("%1: %2").arg(file, levelTitle(**handIn.level, handIn.notes.place));
}

QStringList ClassList::guessesOf(const HandIn& handIn) const {
    if (!handIn.level || handIn.isMended)
        return {};
    QStringList guesses;
    for (const Note& note : inputOf(handIn).result.notes) {
        if (note.level.value_or(0) == handIn.notes.place)
            guesses << note.message();
    }
    return guesses;
}

bool ClassList::isSignedByAnother(const HandIn& handIn) const {
    const Sender& sender = senderOf(handIn);
    const QString author = handIn.level ? toQString((*handIn.level)->author) : QString();
    const bool isSpeltOut = sender.isPlatform() && !sender.isNamedByLogin();
    return isSpeltOut && !sender.name.isEmpty() && !author.isEmpty() && !shareAWord(sender.name, author);
}

bool ClassList::needsSortingOut(const Pupil& pupil) const {
    const bool isOffRegister = !m_register.names.isEmpty() && pupil.line < 0 && !pupil.notes.isNamed;
    if (pupil.handIns.empty())
        return pupil.line < 0 && !pupil.gone.isEmpty() && !pupil.notes.remarks.isEmpty();
    return pupil.notes.name.isEmpty() || isOffRegister || mayBeSeveral(pupil);
}

bool ClassList::isSettled(const Pupil& pupil) const {
    return pupil.notes.isNamed || !pupil.notes.remarks.isEmpty() ||
           std::ranges::any_of(pupil.gone, &ClassNotes::Item::isPlaced) ||
           std::ranges::any_of(pupil.handIns, [this](int index) { return m_handIns[index].notes.isPlaced; });
}

ClassNotes ClassList::notes() const {
    ClassNotes all = m_rest;
    std::vector<std::optional<int>> places(m_pupils.size());
    for (std::size_t index = 0; index < m_pupils.size(); ++index) {
        const Pupil& pupil = m_pupils[index];
        if (isSettled(pupil)) {
            places[index] = all.pupils.size();
            all.pupils << pupil.notes;
        }
        for (ClassNotes::Item item : pupil.gone) {
            item.pupil = places[index];
            all.items << item;
        }
    }
    for (const HandIn& handIn : m_handIns) {
        all.items << handIn.notes;
        all.items.last().pupil = places[handIn.pupil];
        all.items.last().seen =
            places[handIn.pupil] && !handIn.notes.isSenderLasting ? handIn.level : std::nullopt;
    }
    return all;
}

void ClassList::rename(int pupil, const QString& name) {
    ClassNotes::Pupil& notes = m_pupils[pupil].notes;
    const QString typed = toQString(levelNameFrom(name.simplified()));
    notes.isNamed = !typed.isEmpty();
    notes.name = notes.isNamed ? typed : m_pupils[pupil].usualName;
    notes.number = 0;
    numberNamesakes();
}

void ClassList::numberNamesakes() {
    QHash<QString, std::vector<Pupil*>> byName;
    QSet<QString> names;
    for (Pupil& pupil : m_pupils) {
        pupil.shownName = pupil.notes.name;
        names << pupil.notes.name.toCaseFolded();
        const bool getsSlip =
            !pupil.handIns.empty() || (pupil.hasHandedInNothing() && !pupil.notes.remarks.isEmpty());
        if (getsSlip && !pupil.notes.name.isEmpty())
            byName[pupil.notes.name.toCaseFolded()].push_back(&pupil);
    }
    for (std::vector<Pupil*>& namesakes : byName) {
        // Those that have a number keep it. Of the others, those that the register knows go first, and then
        // those that the teacher already knows by the plain name.
        std::ranges::stable_sort(namesakes, {}, [this](const Pupil* pupil) {
            return std::tuple(pupil->notes.number < 1, pupil->handIns.empty(), pupil->line < 0,
                              pupil->notes.isNamed, !isSettled(*pupil),
                              pupil->handIns.empty() ? 0 : pupil->handIns.front());
        });
        QSet<int> taken;
        int next = 1;
        for (Pupil* pupil : namesakes) {
            int& number = pupil->notes.number;
            const auto numbered = [&]() -> QString {
                return pupil->notes.name + " (" + QString::number(number) + ')';
            };
            while (number < 1 || taken.contains(number) ||
                   (number > 1 && names.contains(numbered().toCaseFolded())))
                number = next++;
            taken << number;
            if (namesakes.size() == 1)
                number = 0;
            else if (number > 1)
                pupil->shownName = numbered();
        }
    }
}

void ClassList::setRemarks(int pupil, const Remarks& remarks) {
    if (remarks.comment != m_pupils[pupil].notes.remarks.comment) {
        for (const int index : m_pupils[pupil].handIns)
            m_handIns[index].isLate = m_handIns[index].notes.isAgain = false;
    }
    m_pupils[pupil].notes.remarks = remarks;
}

void ClassList::setTick(int index, bool isTicked) {
    m_handIns[index].notes.tick = isTicked;
}

void ClassList::runPython(const marking::Python& python, const Progress& progress) {
    runPythonGames(m_pile, python, progress);
    for (HandIn& handIn : m_handIns)
        handIn.game = handIn.game ? fileOf(handIn).game : nullptr;
}

void ClassList::chooseGame(int index) {
    for (const int other : pupilOf(m_handIns[index]).handIns)
        m_handIns[other].notes.isPassedOver = other != index && m_handIns[other].game;
}

void ClassList::overrule(int index, marking::Check check, std::optional<marking::Result> result) {
    HandIn& handIn = m_handIns[index];
    if (result && *result != handIn.game->marks[check].result)
        handIn.notes.overrules[check] = *result;
    else
        handIn.notes.overrules.erase(check);
}

void ClassList::setFixed(int index, const SharedLevel& level) {
    HandIn& handIn = m_handIns[index];
    handIn.notes.fixed = level == handIn.level ? std::nullopt : std::optional(level);
}

void ClassList::notePacked() {
    for (HandIn& handIn : m_handIns) {
        if (handIn.isTicked() && !handIn.notes.isHandedOut)
            handIn.notes.isOwn = true;
    }
}

void ClassList::noteWritten(const QList<NamedFile>& files) {
    for (const NamedFile& file : files)
        m_rest.written << fingerprintOf(file.bytes);
}

void ClassList::setRegister(const ClassRegister& names) {
    m_register = names;
    m_rest.registerTitle = names.title;
    regroup();
}

void ClassList::mendFile(int index, const std::vector<SharedLevel>& levels) {
    const HandIn& mended = m_handIns[index];
    for (HandIn& handIn : m_handIns) {
        if (handIn.file == mended.file)
            handIn.notes.fixed.reset();
    }
    ClassNotes changed = notes();
    changed.readings.removeIf(
        [&](const ClassNotes::Reading& reading) { return reading.content == mended.notes.content; });
    if (!levels.empty())
        changed.readings << ClassNotes::Reading{mended.notes.file, mended.notes.content, levels};
    relist(std::move(changed));
}

void ClassList::putBack(int index) {
    if (m_handIns[index].notes.fixed)
        m_handIns[index].notes.fixed.reset();
    else
        mendFile(index, {});
}

void ClassList::countAsOwn(int index) {
    m_handIns[index].notes.isOwn = true;
    m_handIns[index].notes.isHandedOut = false;
    regroup();
}

void ClassList::relist(ClassNotes notes) {
    ClassList list(m_pile, m_openPack, std::move(notes), m_register);
    for (HandIn& handIn : list.m_handIns) {
        const auto first = std::ranges::lower_bound(m_handIns, handIn.file, {}, &HandIn::file);
        handIn.isLate = first->isLate;
    }
    *this = std::move(list);
}

} // namespace garden
