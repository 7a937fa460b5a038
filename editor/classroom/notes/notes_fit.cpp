#include "editor/classroom/notes/notes_fit.h"

#include "editor/classroom/notes/note_matching.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"

namespace garden {
namespace {

/// As "5A/Ben.txt" is in "5A/Old/Ben.txt".
bool isPutAway(const QString& oldPath, const QString& path) {
    const qsizetype shared = std::ranges::mismatch(oldPath, path).in1 - oldPath.begin();
    const qsizetype start = oldPath.left(shared).lastIndexOf('/') + 1;
    return path.mid(start).endsWith('/' + oldPath.mid(start));
}

/// Then files that were put away are last week's. Otherwise the teacher may just have moved those that she
/// has marked.
bool hasNewWorkAtOldPaths(const ClassNotes& notes, const ClassPile& pile) {
    QSet<QString> paths;
    QSet<QString> folders;
    QSet<QByteArray> contents;
    for (const ClassNotes::Item& item : notes.items) {
        paths << item.file;
        folders << folderOf(item.file);
        contents << item.content;
    }
    qsizetype atOldPaths = 0;
    qsizetype elsewhere = 0;
    for (const ClassFile& file : pile) {
        // Another class's folder says nothing of this one's task.
        if (!contents.contains(file.content) && folders.contains(folderOf(file.input.name)))
            ++(paths.contains(file.input.name) ? atOldPaths : elsewhere);
    }
    return atOldPaths > 1 && atOldPaths >= elsewhere;
}

/// Its words, without any numbers.
QString nameOn(const ClassFile& file) {
    const std::vector<SharedLevel>& levels = file.input.result.pack.levels;
    const Sender& sender = file.origin.sender;
    for (const QString& name :
         {sender.name, sender.kind == Sender::Kind::Answer ? QString() : file.origin.fileName,
          levels.empty() ? QString() : toQString(levels.front()->author)}) {
        QStringList words = wordsOfName(name);
        words.removeIf([](const QString& word) { return lettersOfName(word).isEmpty(); });
        if (!words.isEmpty())
            return words.join(' ');
    }
    return {};
}

/// The noted files whose pupil's name is on new work too, as in a form or a folder that is used for the next
/// task. That joins nobody, and only makes Collect ask.
QSet<qsizetype> filesWithSequels(const ClassPile& pile, const QList<QList<qsizetype>>& matches) {
    QSet<QByteArray> noted;
    for (qsizetype index = 0; index < pile.size(); ++index) {
        if (!matches[index].isEmpty())
            noted << pile[index].content;
    }
    QMultiHash<QString, QString> newPaths;
    for (const ClassFile& file : noted.isEmpty() ? ClassPile() : pile) {
        if (!noted.contains(file.content))
            newPaths.insert(nameOn(file), file.input.name);
    }
    QMultiHash<QString, qsizetype> byName;
    for (qsizetype index = 0; index < pile.size() && !newPaths.isEmpty(); ++index) {
        if (!matches[index].isEmpty())
            byName.insert(nameOn(pile[index]), index);
    }
    QSet<qsizetype> files;
    QSet<QString> names;
    for (auto named = byName.cbegin(); named != byName.cend(); ++named) {
        const QString& name = named.key();
        const ClassFile& file = pile[*named];
        // The class in the next folder or sheet has some of the same first names.
        const QString place =
            file.origin.sender.kind == Sender::Kind::Answer ? file.input.name : folderOf(file.input.name);
        const auto isSequel = [&](const QString& path) {
            return name.contains(' ') || path.startsWith(place);
        };
        // A name that most of the work has came with the level that was handed out.
        if (!name.isEmpty() && std::ranges::any_of(newPaths.values(name), isSequel) &&
            byName.count(name) * 2 <= byName.size()) {
            files << *named;
            names << name;
        }
    }
    return names.size() < fewestInClass ? QSet<qsizetype>() : files;
}

} // namespace

NotesFit fitOfNotes(const ClassNotes& notes, const ClassPile& pile) {
    const auto sourceOf = [](const ClassNotes::Item& item) {
        return isKnownBySender(item) ? item.sender : item.file;
    };
    // After work on the folder beside it, all that the notes have of this one counts as gone.
    const bool hasOwn = std::ranges::any_of(
        notes.items, [](const ClassNotes::Item& item) { return !item.isGone && !item.isOutside(); });
    // A level that was handed out, or an empty file, is in many piles. A game that holds such a level is not.
    const auto isTelling = [hasOwn](const ClassNotes::Item& item) {
        return (!item.isHandedOut || !item.game.isEmpty()) && !(item.isGone && hasOwn) && !item.isOutside() &&
               item.content != sampleOf({}, 0) && item.oldFingerprint != QByteArray();
    };
    QSet<QString> sources;
    for (const ClassNotes::Item& item : notes.items) {
        if (isTelling(item))
            sources << sourceOf(item);
    }
    QSet<QString> found;
    QSet<QString> proved;
    QSet<QString> withNewWork;
    qsizetype sameAnswers = 0;
    const QList<QList<qsizetype>> matches = matchItems(notes, pile);
    const bool isRefilled = hasNewWorkAtOldPaths(notes, pile);
    const QSet<qsizetype> withSequels = filesWithSequels(pile, matches);
    for (qsizetype index = 0; index < pile.size(); ++index) {
        const Sender& sender = pile[index].sender(notes.folders);
        if (matches[index].isEmpty() && sender.isLasting)
            withNewWork << sender.key;
        for (const qsizetype item : matches[index]) {
            if (isTelling(notes.items[item]))
                found << sourceOf(notes.items[item]);
            if (!pile[index].input.mayBeAsGiven || sender.isAccount())
                proved << sourceOf(notes.items[item]);
            if (withSequels.contains(index) ||
                (isRefilled && isPutAway(notes.items[item].file, pile[index].input.name)))
                withNewWork << sourceOf(notes.items[item]);
            if (sender.kind == Sender::Kind::Answer && notes.items[item].sender == sender.key)
                ++sameAnswers;
        }
    }
    const QSet<QString> unchanged = found - withNewWork;
    NotesFit fit{static_cast<int>(sources.size()),
                 static_cast<int>(unchanged.size()),
                 static_cast<int>((sources & withNewWork).size()),
                 static_cast<int>((unchanged - proved).size()),
                 matches.count(QList<qsizetype>()),
                 sameAnswers > 0 && sameAnswers == notes.items.size()};
    for (qsizetype index = 0; index < notes.items.size(); ++index) {
        if (isTelling(notes.items[index]))
            fit.isItemUnchanged.insert(index, unchanged.contains(sourceOf(notes.items[index])));
    }
    return fit;
}

} // namespace garden
