// Version 1 of the notes knew a level by its bytes as a pack. Those hold its name, which is often its file's.
#include "editor/classroom/notes/note_matching.h"

#include "editor/base/text.h"
#include "editor/classroom/pupils/path_names.h"
#include "editor/importing/companions.h"
#include "editor/packs/pack_file.h"

namespace garden {
namespace {

class OldItemSearch {
public:
    OldItemSearch(const ClassNotes& notes, const ClassPile& pile) : m_pile(pile) {
        QSet<QString> oldNames;
        QSet<QString> names;
        for (const ClassNotes::Item& item : notes.items)
            oldNames << fileNameOf(item.file);
        for (qsizetype index = 0; index < pile.size(); ++index) {
            names << fileNameOf(pile[index].input.name);
            m_byLabel[labelOf(pile[index].input.name)] << index;
        }
        m_hasSameNames = names == oldNames;
    }

    /// False if its file is not found. `isRenumbered` also tries the file's other numbers.
    bool giveContent(ClassNotes::Item& item, bool isRenumbered) const {
        // Each try packs a level, so a pile of thousands of one name gets only the exact one.
        constexpr qsizetype mostRenumbered = 200;
        const QList<qsizetype> alike = m_byLabel.value(labelOf(item.file));
        for (const qsizetype index :
             isRenumbered&& alike.size() > mostRenumbered ? QList<qsizetype>() : alike) {
            const QString& name = m_pile[index].input.name;
            if (isRenumbered
                    ? !isSameFileOfPile(withoutCopyNumber(name).first, withoutCopyNumber(item.file).first)
                    : !isSameFileOfPile(name, item.file))
                continue;
            if (const std::optional<int> place = placeIn(m_pile[index], item, isRenumbered)) {
                item.oldFingerprint.reset();
                item.content = m_pile[index].content;
                item.place = *place;
                item.levelContent = m_pile[index].levelContents.value(*place);
                return true;
            }
        }
        return false;
    }

private:
    static QString labelOf(const QString& file) { return withoutCopyNumber(fileNameOf(file)).first; }

    std::optional<int> placeIn(const ClassFile& file, const ClassNotes::Item& item, bool isRenumbered) const {
        if (file.hasDraft)
            return file.content == item.oldFingerprint ? std::optional(item.place) : std::nullopt;
        // Of a file that could not be read it knew only the name, which a new download may give to another.
        if (item.oldFingerprint == QByteArray()) {
            const bool isTelling =
                m_hasSameNames || file.origin.sender.isLasting ||
                (!file.origin.fileName.isEmpty() && m_byLabel[labelOf(item.file)].size() == 1);
            return isTelling && !isRenumbered && file.input.error ? std::optional(0) : std::nullopt;
        }
        const std::vector<SharedLevel>& levels = file.input.result.pack.levels;
        for (int step = 0; step < std::ssize(levels); ++step) {
            const int place = static_cast<int>((std::max(item.place, 0) + step) % levels.size());
            const SharedLevel level = place < file.input.result.statedCount
                                          ? levels[place]
                                          : inOtherFile(levels[place], file.input.place(), item.file);
            if (fingerprintOf(packFileBytes({.levels = {level}})) == item.oldFingerprint)
                return place;
        }
        return std::nullopt;
    }

    const ClassPile& m_pile;
    QHash<QString, QList<qsizetype>> m_byLabel;
    bool m_hasSameNames = false;
};

/// So that a pupil who has handed in again keeps the comment.
void giveOldItemsSenders(ClassNotes& notes) {
    QStringList paths;
    QHash<QString, qsizetype> places;
    for (const ClassNotes::Item& item : std::as_const(notes.items)) {
        if (!places.contains(item.file)) {
            places.insert(item.file, paths.size());
            paths << item.file;
        }
    }
    const QList<FileOrigin> origins = originsOf(paths);
    for (ClassNotes::Item& item : notes.items) {
        const Sender& sender = origins[places[item.file]].sender;
        if (!item.oldFingerprint || item.isGone || !sender.isKnown())
            continue;
        item.sender = sender.key;
        item.isSenderLasting = sender.isLasting;
        if (item.pupil)
            notes.pupils[*item.pupil].senders << sender.key;
    }
}

} // namespace

void findFilesOfOldItems(ClassNotes& notes, const ClassPile& pile) {
    const auto isOld = [](const ClassNotes::Item& item) { return item.oldFingerprint.has_value(); };
    if (std::ranges::none_of(std::as_const(notes.items), isOld))
        return;
    giveOldItemsSenders(notes);
    const OldItemSearch search(notes, pile);
    for (ClassNotes::Item& item : notes.items) {
        if (isOld(item) && !search.giveContent(item, false))
            search.giveContent(item, true);
    }
}

} // namespace garden
