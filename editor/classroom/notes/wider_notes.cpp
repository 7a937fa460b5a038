#include "editor/classroom/notes/wider_notes.h"

#include "editor/base/disk.h"
#include "editor/classroom/notes/note_matching.h"
#include "editor/classroom/notes/notes_fit.h"

namespace garden {
namespace {

class NotesJoining {
public:
    NotesJoining(ClassNotes used, const ClassNotes& other) : m_notes(std::move(used)), m_other(other) {}

    /// Nothing if the other notes add nothing.
    std::optional<ClassNotes> take(const ClassPile& pile) && {
        const QList<QList<qsizetype>> known = matchItems(m_notes, pile);
        const QList<QList<qsizetype>> matches = matchItems(m_other, pile);
        QSet<qsizetype> matched;
        for (qsizetype index = 0; index < pile.size(); ++index) {
            for (const qsizetype item : matches[index]) {
                matched << item;
                addItem(m_other.items[item], known[index], pile[index].input.name);
            }
        }
        addTheAbsent(matched);
        for (const ClassNotes::Reading& reading : m_other.readings) {
            if (std::ranges::count(m_notes.readings, reading.content, &ClassNotes::Reading::content) > 0)
                continue;
            m_notes.readings << reading;
            m_hasMore = true;
        }
        m_notes.written += m_other.written;
        const QMap<QString, bool> ownAnswers = std::exchange(m_notes.folders, m_other.folders);
        m_notes.folders.insert(ownAnswers);
        // Under one class's register, the other's Sam would be given to this one's.
        if (!m_other.registerTitle.value_or(QString()).isEmpty() && hasOtherRegister())
            m_notes.registerTitle = QString();
        return m_hasMore ? std::optional(std::move(m_notes)) : std::nullopt;
    }

private:
    bool hasOtherRegister() const { return m_other.registerTitle != m_notes.registerTitle; }

    /// Gives its index among the joined notes.
    int addPupil(int pupil) {
        if (!m_places.contains(pupil)) {
            m_places.insert(pupil, static_cast<int>(m_notes.pupils.size()));
            m_notes.pupils << m_other.pupils[pupil];
            if (ClassNotes::Pupil& added = m_notes.pupils.last(); hasOtherRegister())
                added.isNamed |= !std::exchange(added.line, {}).isEmpty();
        }
        m_hasMore = true;
        return m_places[pupil];
    }

    void append(ClassNotes::Item item) {
        if (item.pupil)
            item.pupil = addPupil(*item.pupil);
        m_hasMore |= item.tick || item.fixed;
        m_notes.items << item;
    }

    /// `known` are the items in use on the same file.
    void addItem(ClassNotes::Item item, const QList<qsizetype>& known, const QString& fileName) {
        const QString file = known.isEmpty() ? fileName : m_notes.items[known.first()].file;
        if (item.fixed)
            item.fixed = inOtherFile(*item.fixed, item.file, file);
        item.file = file;
        const auto same = std::ranges::find(known, item.place,
                                            [this](qsizetype index) { return m_notes.items[index].place; });
        if (same == known.end()) {
            append(item);
            return;
        }
        ClassNotes::Item own = m_notes.items[*same];
        m_hasMore |= (item.tick && !own.tick) || (item.fixed && !own.fixed);
        item.tick = own.tick = own.tick ? own.tick : item.tick;
        item.fixed = own.fixed = own.fixed ? own.fixed : item.fixed;
        item.isOwn = own.isOwn = own.isOwn || item.isOwn;
        if (item.pupil && !own.pupil) {
            item.isGone = own.isGone;
            item.pupil = addPupil(*item.pupil);
            own = item;
        } else if (item.pupil && own.pupil && !m_other.pupils[*item.pupil].remarks.isEmpty() &&
                   m_other.pupils[*item.pupil].remarks != m_notes.pupils[*own.pupil].remarks) {
            item.isGone = true;
            append(item);
        }
        m_notes.items[*same] = own;
    }

    /// Work that has changed or gone, and pupils who had handed in nothing.
    void addTheAbsent(const QSet<qsizetype>& matched) {
        const auto isKnown = [this, known = m_notes.pupils](int pupil) {
            return !m_places.contains(pupil) && known.contains(m_other.pupils[pupil]);
        };
        QSet<int> withWork;
        for (qsizetype index = 0; index < m_other.items.size(); ++index) {
            ClassNotes::Item item = m_other.items[index];
            item.isGone = true;
            withWork << item.pupil.value_or(-1);
            if (!matched.contains(index) && (item.pupil ? !isKnown(*item.pupil) : item.fixed.has_value()))
                append(item);
        }
        for (int pupil = 0; pupil < m_other.pupils.size(); ++pupil) {
            if (!withWork.contains(pupil) && !isKnown(pupil))
                addPupil(pupil);
        }
    }

    ClassNotes m_notes;
    const ClassNotes& m_other;
    /// By their indices in the other notes.
    QHash<int, int> m_places;
    bool m_hasMore = false;
};

} // namespace

std::optional<WiderNotes> widerNotesFor(const KeptNotes& used, const QList<KeptNotes>& all,
                                        const PileAtHand& atHand) {
    if (used.file.isEmpty())
        return std::nullopt;
    for (KeptNotes other : all) {
        if (other.file == used.file)
            continue;
        const QStringList ownPaths = other.notes.paths;
        const bool isAtHome = other.place(atHand);
        findFilesOfOldItems(other.notes, atHand.pile);
        other.setAsideReplacedParts(atHand);
        if (const NotesFit fit = fitOfNotes(other.notes, atHand.pile);
            fit.surelyUnchanged(isAtHome) == 0 || fit.surelyUnchanged(isAtHome) * 2 < fit.total)
            continue;
        if (std::optional<ClassNotes> together = NotesJoining(used.notes, other.notes).take(atHand.pile)) {
            WiderNotes wider{other, used};
            wider.other.notes.paths = ownPaths;
            wider.together.notes = std::move(*together);
            return wider;
        }
    }
    return std::nullopt;
}

void keepTogether(WiderNotes& wider, const QString& folder) {
    wider.together.write(folder);
    // Another editor may have written more into it meanwhile.
    if (fingerprintOfFile(wider.other.file) == wider.other.fingerprint)
        wider.other.remove();
}

} // namespace garden
