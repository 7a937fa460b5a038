#include "editor/classroom/class_list.h"

#include "core/model/problems.h"
#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/pupil_names.h"

namespace garden {
namespace {

/// Makes the parts, joined by line ends, spell `whole`. Those that were not edited keep their words, so two
/// pupils who had one name for a while each keep their own comment.
void rewriteParts(QList<QString*> parts, QString whole) {
    while (parts.size() > 1 && whole.startsWith(*parts.first() + '\n'))
        whole.remove(0, parts.takeFirst()->size() + 1);
    while (parts.size() > 1 && whole.endsWith('\n' + *parts.last()))
        whole.chop(parts.takeLast()->size() + 1);
    for (QString* part : std::as_const(parts))
        part->clear();
    *parts.first() = whole;
}

} // namespace

bool HandIn::isTicked() const {
    return level &&
           (notes.tick ? *notes.tick
                       : !notes.isHandedOut && !notes.isRepeat && !isOutdated && !isBroken(*current()));
}

QString ClassList::titleOf(const HandIn& handIn, const QString& fileName) const {
    const auto first = std::ranges::lower_bound(m_handIns, handIn.input, {}, &HandIn::input);
    if (first + 1 == m_handIns.end() || first[1].input != handIn.input)
        return fileName;
    return Text::tr("%1: %2").arg(fileName, levelTitle(**handIn.level, handIn.notes.place));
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

QString ClassList::commentFor(const QString& pupil) const {
    return m_comments.value(pupilKey(pupil));
}

std::vector<int> ClassList::namesakesOf(int index) const {
    const HandIn& renamed = m_handIns[index];
    const QString usual = pupilKey(renamed.usualPupil);
    std::vector<int> others;
    for (int other = 0; pupilKey(renamed.notes.pupil) != usual && other < std::ssize(m_handIns); ++other) {
        if (pupilKey(m_handIns[other].notes.pupil) == usual)
            others.push_back(other);
    }
    return others;
}

ClassNotes ClassList::notes() const {
    ClassNotes all = m_rest;
    all.items.clear();
    for (const HandIn& handIn : m_handIns)
        all.items << handIn.notes;
    all.items << m_rest.items;
    return all;
}

void ClassList::rename(const std::vector<int>& indices, const QString& pupil) {
    const QString name = toQString(levelNameFrom(pupil.simplified()));
    for (const int index : indices) {
        HandIn& handIn = m_handIns[index];
        handIn.notes.isNamed = !name.isEmpty();
        handIn.notes.pupil = name.isEmpty() ? handIn.usualPupil : name;
    }
    regroup();
}

void ClassList::setTick(int index, bool isTicked) {
    m_handIns[index].notes.tick = isTicked;
}

void ClassList::setComment(int index, const QString& comment) {
    const QString pupil = pupilKey(m_handIns[index].notes.pupil);
    for (ClassNotes::Item& gone : m_rest.items) {
        if (pupilKey(gone.pupil) == pupil)
            gone.comment.clear();
    }
    QList<QString*> parts;
    for (HandIn& handIn : m_handIns) {
        if (pupilKey(handIn.notes.pupil) != pupil)
            continue;
        handIn.notes.hasChanged = false;
        if (!handIn.notes.comment.isEmpty())
            parts << &handIn.notes.comment;
    }
    rewriteParts(parts.isEmpty() ? QList{&m_handIns[index].notes.comment} : parts, comment);
    m_comments[pupil] = comment;
}

void ClassList::setFixed(int index, const SharedLevel& level) {
    HandIn& handIn = m_handIns[index];
    handIn.notes.fixed = level == handIn.level ? std::nullopt : std::optional(level);
    handIn.notes.hasChanged = handIn.notes.hasChanged && !handIn.notes.comment.isEmpty();
}

void ClassList::mendFile(int index, const std::vector<SharedLevel>& levels) {
    const HandIn& mended = m_handIns[index];
    for (HandIn& handIn : m_handIns) {
        if (handIn.input == mended.input)
            handIn.notes.fixed.reset();
    }
    ClassNotes changed = notes();
    changed.readings.removeIf([&](const ClassNotes::Reading& reading) {
        return reading.fingerprint == mended.notes.fingerprint &&
               isSameFileOfPile(reading.file, mended.notes.file);
    });
    if (!levels.empty())
        changed.readings << ClassNotes::Reading{mended.notes.file, mended.notes.fingerprint, levels};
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
    relist(notes());
}

void ClassList::relist(ClassNotes notes) {
    ClassList list(m_inputs, m_openPack, std::move(notes));
    for (HandIn& handIn : list.m_handIns)
        handIn.isLate = std::ranges::lower_bound(m_handIns, handIn.input, {}, &HandIn::input)->isLate;
    *this = std::move(list);
}

void ClassList::notePacked() {
    for (HandIn& handIn : m_handIns) {
        if (handIn.isTicked() && !handIn.notes.isHandedOut)
            handIn.notes.isOwn = handIn.notes.isNamed = true;
    }
}

void ClassList::noteWritten(const QList<NamedFile>& files) {
    for (const NamedFile& file : files)
        m_rest.written << fingerprintOf(file.bytes);
}

QString ClassList::nameInPack(const HandIn& handIn) const {
    const QString name = toQString(handIn.current()->name).simplified();
    const bool isTeachers = handIn.current()->name != (*handIn.level)->name && !name.isEmpty();
    // A file that is named after its pupil says nothing of the level.
    const bool isPupils = name.startsWith(nameOfFile(inputOf(handIn).name).simplified()) &&
                          pupilKey(QString(name).replace('_', ' ')).contains(pupilKey(handIn.usualPupil));
    return isTeachers || !(isPupils || isCommonName(name)) ? name
                                                           : Text::tr("%1's garden").arg(handIn.notes.pupil);
}

std::vector<SharedLevel> ClassList::tickedLevels() const {
    QHash<QString, QSet<QString>> pupilsByName;
    for (const SharedLevel& level : m_handOuts)
        pupilsByName[toQString(level->name)] << QString();
    for (const HandIn& handIn : m_handIns) {
        if (handIn.isTicked())
            pupilsByName[nameInPack(handIn)] << pupilKey(handIn.notes.pupil);
    }
    QHash<QString, int> counts;
    std::vector<SharedLevel> levels;
    for (const HandIn& handIn : m_handIns) {
        if (!handIn.isTicked())
            continue;
        Level level = *handIn.current();
        // A level that was only handed back is not the pupil's.
        if (!handIn.notes.isHandedOut) {
            QString name = nameInPack(handIn);
            if (pupilsByName[name].size() > 1)
                name = Text::tr("%1 (%2)").arg(name, handIn.notes.pupil);
            if (const int count = ++counts[name]; count > 1)
                name += ' ' + QString::number(count);
            level.name = levelNameFrom(name);
            level.author = handIn.notes.pupil.toStdString();
        }
        levels.emplace_back(std::move(level));
    }
    return levels;
}

} // namespace garden
