// How a ClassList is worked out from the pile and the notes.
#include "editor/classroom/class_list.h"

#include "editor/base/text.h"
#include "editor/classroom/level_design.h"
#include "editor/classroom/notes/note_matching.h"
#include "editor/classroom/pupil_search.h"
#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"
#include "editor/packs/level_text.h"
#include "editor/packs/shipped_packs.h"

namespace garden {
namespace {

/// The teacher's part of an item. The rest says where its file is now.
void takeTeachersNotes(ClassNotes::Item& item, ClassNotes::Item kept) {
    if (kept.fixed)
        kept.fixed = inOtherFile(*kept.fixed, kept.file, item.file);
    if (kept.game != item.game) {
        kept.overrules.clear();
        kept.isPassedOver = false;
        kept.isAgain = kept.isAgain || !kept.game.isEmpty();
    }
    kept.game = item.game;
    kept.content = item.content;
    kept.levelContent = item.levelContent;
    kept.file = item.file;
    kept.place = item.place;
    kept.sender = item.sender;
    kept.isSenderLasting = item.isSenderLasting;
    kept.isGone = false;
    item = std::move(kept);
}

} // namespace

ClassList::ClassList(ClassPile pile, Pack openPack, ClassNotes notes, ClassRegister names)
    : m_pile(std::move(pile)), m_openPack(std::move(openPack)), m_register(std::move(names)),
      m_rest(std::move(notes)) {
    findFilesOfOldItems(m_rest, m_pile);
    listHandIns();
    takeKeptItems();
    findHandOuts();
    findTypedNames();
    PupilSearch(*this).run();
    findOutdated();
    findTwins();
    findFolded();
    numberNamesakes();
}

void ClassList::listHandIns() {
    for (int index = 0; index < m_pile.size(); ++index) {
        const ClassFile& file = m_pile.at(index);
        const Sender& sender = file.sender(m_rest.folders);
        ClassNotes::Item item{.content = file.content,
                              .file = file.input.name,
                              .sender = sender.key,
                              .isSenderLasting = sender.isLasting,
                              .game = file.input.programFingerprint};
        ClassNotes::Reading* reading = nullptr;
        for (ClassNotes::Reading& one : m_rest.readings) {
            if (one.content == file.content && (reading == nullptr || isSameFileOfPile(one.file, item.file)))
                reading = &one;
        }
        if (file.input.error && reading == nullptr)
            m_handIns.push_back({.file = index, .notes = item, .game = file.game});
        for (const SharedLevel& level :
             reading != nullptr ? reading->levels : file.input.result.pack.levels) {
            item.levelContent = file.levelContents.value(item.place);
            m_handIns.push_back({.file = index,
                                 .level = level,
                                 .notes = item,
                                 .isMended = reading != nullptr,
                                 .game = item.place == 0 ? file.game : nullptr});
            ++item.place;
        }
    }
}

void ClassList::takeKeptItems() {
    const QList<QList<qsizetype>> matches = matchItems(m_rest, m_pile);
    const QList<ClassNotes::Item> kept = std::exchange(m_rest.items, {});
    for (const ClassNotes::Pupil& pupil : std::exchange(m_rest.pupils, {}))
        m_pupils.push_back({pupil});
    std::vector<bool> isTaken(kept.size());
    const auto take = [&](HandIn& handIn, qsizetype index) {
        isTaken[index] = true;
        const ClassNotes::Item& item = kept[index];
        // Its folder has been renamed, or has become a sender.
        if (item.pupil && item.sender != handIn.notes.sender) {
            QStringList& senders = m_pupils[*item.pupil].notes.senders;
            if ((senders.removeAll(item.sender) > 0 || !item.isPlaced) && !handIn.notes.sender.isEmpty())
                senders << handIn.notes.sender;
        }
        takeTeachersNotes(handIn.notes, item);
    };
    for (HandIn& handIn : m_handIns) {
        const QList<qsizetype>& items = matches[handIn.file];
        handIn.isLate = items.isEmpty() && !kept.isEmpty();
        const auto same =
            std::ranges::find(items, handIn.notes.place, [&](qsizetype index) { return kept[index].place; });
        if (same != items.end()) {
            take(handIn, *same);
        } else if (!items.isEmpty()) {
            // Mending has made several levels of the file.
            handIn.notes.pupil = kept[items.first()].pupil;
            handIn.notes.isPlaced = kept[items.first()].isPlaced;
        }
    }

    // A sender's changed file may still have levels as they were.
    QMultiHash<QString, qsizetype> bySender;
    for (qsizetype index = 0; index < kept.size(); ++index) {
        if (kept[index].isSenderLasting)
            bySender.insert(kept[index].sender, index);
    }
    for (HandIn& handIn : m_handIns) {
        const QList<qsizetype> earlier =
            handIn.isLate ? bySender.values(handIn.notes.sender) : QList<qsizetype>();
        const auto same = std::ranges::find_if(earlier, [&](qsizetype index) {
            return !isTaken[index] && !kept[index].levelContent.isEmpty() &&
                   kept[index].levelContent == handIn.notes.levelContent;
        });
        if (same != earlier.end())
            take(handIn, *same);
        else
            handIn.notes.isAgain |= !earlier.isEmpty();
    }

    for (qsizetype index = 0; index < kept.size(); ++index) {
        ClassNotes::Item item = kept[index];
        item.isGone = true;
        if (!isTaken[index] && (item.pupil || item.fixed || item.tick || !item.overrules.empty()))
            (item.pupil ? m_pupils[*item.pupil].gone : m_rest.items) << item;
    }
}

void ClassList::findHandOuts() {
    m_handOuts = exampleLevels();
    QSet<QByteArray> packed;
    for (const HandIn& handIn : m_handIns) {
        if (handIn.level && handIn.notes.isOwn)
            packed << designOf(**handIn.level) << designOf(*handIn.current());
    }
    std::ranges::copy_if(m_openPack.levels, std::back_inserter(m_handOuts),
                         [&](const SharedLevel& level) { return !packed.contains(designOf(*level)); });
    for (const HandIn& handIn : m_handIns) {
        if (handIn.level && handIn.notes.isHandedOut)
            m_handOuts.push_back(*handIn.level);
    }
    QHash<QByteArray, std::vector<SharedLevel>> byTiles;
    for (const SharedLevel& level : m_handOuts)
        byTiles[levelText(level->grid)].push_back(level);
    for (HandIn& handIn : m_handIns) {
        if (!handIn.level)
            continue;
        // Bare rows have no starts, apples or rules that a pupil could have changed.
        const bool isBare =
            handIn.notes.place >= inputOf(handIn).result.statedCount && !(*handIn.level)->isPuzzle();
        const auto isSame = [&](const SharedLevel& level) {
            return isBare || playsTheSame(*level, **handIn.level);
        };
        handIn.notes.isHandedOut =
            !handIn.notes.isOwn && std::ranges::any_of(byTiles[levelText((*handIn.level)->grid)], isSame);
    }
}

void ClassList::findTypedNames() {
    // An author may have come with the level that a pupil started from: the teacher, or a friend. Then it is
    // also on what was handed out, or on another file while this one has that level's name or a name of its
    // own.
    QSet<QString> handedOut{keyOfName(toQString(m_openPack.author))};
    const auto creditOf = [](const QString& author, const Level& level) -> QString {
        return keyOfName(author) + '\n' + toQString(level.name);
    };
    for (const SharedLevel& level : m_handOuts) {
        if (!level->author.empty())
            handedOut << creditOf(toQString(level->author), *level);
    }
    QHash<QString, QSet<int>> filesByCredit;
    QHash<QString, QSet<int>> filesByAuthor;
    QHash<QByteArray, QSet<QString>> sendersByLevel;
    const auto isNamedAfter = [&](const HandIn& handIn, const QString& author) {
        return shareAWord(inputOf(handIn).name, author);
    };
    m_typedNames.clear();
    for (const HandIn& handIn : m_handIns) {
        const Input& input = inputOf(handIn);
        const bool hasOwn = handIn.level && !(*handIn.level)->author.empty();
        const QString author = toQString(hasOwn                   ? (*handIn.level)->author
                                         : isPackName(input.name) ? input.result.pack.author
                                                                  : std::string())
                                   .simplified();
        const bool isTeachers =
            author.isEmpty() ||
            handedOut.contains(hasOwn ? creditOf(author, **handIn.level) : keyOfName(author));
        m_typedNames << (isTeachers && (author.isEmpty() || !isNamedAfter(handIn, author)) ? QString()
                                                                                           : author);
        if (m_typedNames.last().isEmpty())
            continue;
        filesByCredit[creditOf(author, **handIn.level)] << handIn.file;
        filesByAuthor[keyOfName(author)] << handIn.file;
        sendersByLevel[handIn.notes.levelContent] << handIn.notes.sender;
    }
    for (qsizetype index = 0; index < m_typedNames.size(); ++index) {
        const HandIn& handIn = m_handIns[index];
        QString& author = m_typedNames[index];
        if (senderOf(handIn).kind == Sender::Kind::Answer) {
            // The page signs a code with the name of whoever is drawing. But anyone can paste it again.
            const bool isRepeated = sendersByLevel.value(handIn.notes.levelContent).size() > 1;
            if (senderOf(handIn).name.isEmpty() && (isRepeated || fileOf(handIn).isSenderInDoubt))
                author.clear();
            continue;
        }
        if (author.isEmpty() || isNamedAfter(handIn, author))
            continue;
        const QString title = toQString((*handIn.level)->name);
        const QString& pathName = fileOf(handIn).origin.pathName;
        const bool hasOtherName = !pathName.isEmpty() && keyOfName(pathName) != keyOfName(title);
        const bool isSameLevel =
            filesByCredit[creditOf(author, **handIn.level)].size() > 1 && !isNobodysName(title);
        if (isSameLevel || (hasOtherName && filesByAuthor[keyOfName(author)].size() > 1))
            author.clear();
    }
}

void ClassList::findOutdated() {
    const auto tasksOf = [this](const HandIn& handIn) {
        const FileOrigin& origin = fileOf(handIn).origin;
        const QString task = QString::number(handIn.pupil) + '\n' + origin.sender.key + '\n' + origin.task;
        return std::pair<QString, QString>(task, task + '\n' + QString::number(origin.attempt) + '\n' +
                                                     origin.series);
    };
    QHash<QString, qint64> latest;
    for (const HandIn& handIn : m_handIns) {
        const FileOrigin& origin = fileOf(handIn).origin;
        const auto [task, series] = tasksOf(handIn);
        latest[task] = std::max(latest[task], origin.attempt);
        latest[series] = std::max(latest[series], origin.copy);
    }
    for (HandIn& handIn : m_handIns) {
        const FileOrigin& origin = fileOf(handIn).origin;
        const auto [task, series] = tasksOf(handIn);
        handIn.isOutdated = origin.attempt < latest[task] || origin.copy < latest[series];
    }
}

void ClassList::findTwins() {
    QSet<QByteArray> handedOut;
    for (const SharedLevel& level : m_handOuts)
        handedOut << levelText(level->grid) << designOf(*level);
    QHash<QByteArray, std::vector<int>> alike;
    for (int index = 0; index < std::ssize(m_handIns); ++index) {
        const HandIn& handIn = m_handIns[index];
        if (!handIn.level || handIn.notes.isHandedOut || handIn.isOutdated)
            continue;
        // Pupils who changed only the start or the rules of one level have not copied each other.
        const QByteArray design = designOf(**handIn.level);
        alike[handedOut.contains(design) ? design + handIn.notes.levelContent : design].push_back(index);
    }
    QSet<int> repeats;
    for (std::vector<int>& twins : alike) {
        // Another child's code is the repeat. So is a late one, and so are bare letters beside a level that
        // has its author and start.
        std::ranges::stable_sort(twins, {}, [&](int index) {
            const HandIn& handIn = m_handIns[index];
            return std::tuple(isSignedByAnother(handIn), handIn.isLate || handIn.notes.isRepeat,
                              m_typedNames[index].isEmpty(), withoutCopyNumber(handIn.notes.file).second);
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

void ClassList::findFolded() {
    const auto isEmptyReceipt = [this](const HandIn& handIn) {
        return fileOf(handIn).origin.isReceipt && !handIn.level && !handIn.game && !fileOf(handIn).hasDraft;
    };
    for (const Pupil& pupil : m_pupils) {
        HandIn* best = nullptr;
        const auto rankOf = [&](const HandIn& handIn) {
            return std::pair(handIn.isOutdated, isEmptyReceipt(handIn));
        };
        bool hasOneInView = false;
        for (const int index : pupil.handIns) {
            HandIn& handIn = m_handIns[index];
            handIn.canFold =
                (handIn.notes.isHandedOut && !handIn.game) || handIn.isOutdated || isEmptyReceipt(handIn);
            hasOneInView |= !handIn.canFold;
            best = best == nullptr || rankOf(handIn) < rankOf(*best) ? &handIn : best;
        }
        if (best != nullptr && !hasOneInView)
            best->canFold = false;
    }
}

} // namespace garden
