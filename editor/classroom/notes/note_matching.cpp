#include "editor/classroom/notes/note_matching.h"

#include "editor/classroom/pupils/answer_keys.h"
#include "editor/classroom/pupils/path_names.h"
#include "editor/importing/companions.h"

namespace garden {
namespace {

/// The items of one file.
struct NotedFile {
    ClassNotes::Item first;
    QList<qsizetype> items;
    /// Its name without the number that a download gave it.
    QString label;
    bool isTaken = false;
};

/// How many different paths end in each shorter one, among files of one content.
class PathEndings {
public:
    void add(const QByteArray& content, const QString& path) {
        for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
            m_paths[content + path.mid(slash)] << path;
    }

    bool haveSeveral(const QByteArray& content, const QString& ending) const {
        return m_paths.value(content + '/' + ending).size() > 1;
    }

private:
    QHash<QString, QSet<QString>> m_paths;
};

/// All that is known of a loose file once its folder is not.
QString lookOf(const ClassNotes::Item& item) {
    return item.content + QString::number(item.place) + '/' + fileNameOf(item.file);
}

class FileMatching {
public:
    FileMatching(const ClassNotes& notes, const ClassPile& pile)
        : m_notes(notes), m_pile(pile), m_matches(pile.size()) {
        QHash<QString, qsizetype> places;
        for (qsizetype index = 0; index < notes.items.size(); ++index) {
            const ClassNotes::Item& item = notes.items[index];
            if (isKnownBySender(item))
                m_notedSenders << item.sender;
            QList<NotedFile>& alike = m_noted[item.content];
            const QString key = item.content + item.file + (item.isGone ? "/gone" : "");
            if (!places.contains(key)) {
                places.insert(key, alike.size());
                alike << NotedFile{item, {}, withoutCopyNumber(item.file).first};
                m_notedEndings.add(item.content, alike.last().label);
            }
            alike[places[key]].items << index;
            m_owners[lookOf(item)] << item.pupil.value_or(-1);
        }
        for (QList<NotedFile>& alike : m_noted)
            std::ranges::stable_sort(alike, {}, [](const NotedFile& file) { return file.first.isGone; });
        for (const ClassFile& file : pile) {
            m_labels << withoutCopyNumber(file.input.name).first;
            m_labelsByName.insert(fileNameOf(m_labels.last()), m_labels.last());
            if (const Sender& sender = file.sender(notes.folders);
                sender.isLasting || sender.kind == Sender::Kind::Answer)
                m_senders << sender.key;
            m_endings.add(file.content, m_labels.last());
            m_copies[file.content] += 1;
            m_copiesByLabel[file.content + fileNameOf(m_labels.last())] += 1;
        }
        m_isRenumbered = isRenumbered();
        m_answerChanges = AnswerChanges(m_notedSenders, m_senders);
    }

    QList<QList<qsizetype>> take() && {
        pass([this](const NotedFile& noted, qsizetype index) {
            return isSameFileOfPile(noted.first.file, m_pile[index].input.name);
        });
        pass([this](const NotedFile& noted, qsizetype index) {
            return noted.first.isSenderLasting && noted.first.sender == senderOf(index).key;
        });
        pass([this](const NotedFile& noted, qsizetype index) {
            return !m_pile[index].input.mayBeAsGiven && isSameFileOfPile(noted.label, m_labels[index]);
        });
        pass(std::bind_front(&FileMatching::isOnlyRenamed, this));
        return std::move(m_matches);
    }

private:
    const Sender& senderOf(qsizetype index) const { return m_pile[index].sender(m_notes.folders); }

    template <typename Test>
    void pass(const Test& test) {
        for (qsizetype index = 0; index < m_pile.size(); ++index) {
            const auto alike = m_noted.find(m_pile[index].content);
            if (!m_matches[index].isEmpty() || alike == m_noted.end())
                continue;
            for (NotedFile& noted : *alike) {
                if (noted.isTaken || !test(noted, index) || isFromAnother(noted.first, senderOf(index)) ||
                    isOneOfEquals(noted) || isInSeveralFolders(noted, index))
                    continue;
                noted.isTaken = true;
                m_matches[index] = noted.items;
                --m_copies[alike.key()];
                break;
            }
        }
    }

    /// Whether a file's content is now only under another number.
    bool isRenumbered() const {
        QSet<QString> present;
        for (const ClassFile& file : m_pile)
            present << file.content + fileNameOf(file.input.name);
        return std::ranges::any_of(m_notes.items, [&](const ClassNotes::Item& item) {
            const QString name = fileNameOf(item.file);
            return !item.isGone && !present.contains(item.content + name) &&
                   m_copiesByLabel.contains(item.content + withoutCopyNumber(name).first);
        });
    }

    /// After that, nothing tells two equal files called "maze" apart. With a name of the teacher's it does
    /// not matter, since the name and the comment go together, and the work is the same.
    bool isOneOfEquals(const NotedFile& noted) const {
        const ClassNotes::Item& item = noted.first;
        if (!(m_isRenumbered || item.isGone) || item.isSenderLasting || !item.pupil ||
            m_notes.pupils[*item.pupil].isNamed || !m_notes.pupils[*item.pupil].line.isEmpty())
            return false;
        return m_copiesByLabel.value(item.content + fileNameOf(noted.label)) > 1 ||
               std::ranges::count(*m_noted.find(item.content), noted.label, &NotedFile::label) > 1;
    }

    /// "Ben.txt" may be "5A/Ben.txt" or "5B/Ben.txt", if both have that work. Once it has gone, its path may
    /// be from another pile, so even an equal one says nothing.
    bool isInSeveralFolders(const NotedFile& noted, qsizetype index) const {
        const ClassNotes::Item& item = noted.first;
        if (!item.isSenderLasting &&
            (item.isOutside() || (item.isGone && m_owners.value(lookOf(item)).size() > 1)))
            return true;
        return noted.label != m_labels[index] && (m_endings.haveSeveral(item.content, noted.label) ||
                                                  m_notedEndings.haveSeveral(item.content, m_labels[index]));
    }

    /// A folder may have been renamed, or a row have gained a cell, but not while the old one is still there
    /// or the new one was.
    bool isFromAnother(const ClassNotes::Item& item, const Sender& sender) const {
        const bool areComparable =
            sender.kind == Sender::Kind::Answer || (item.isSenderLasting && sender.isLasting);
        if (item.sender == sender.key || !areComparable)
            return false;
        return (sender.isAccount() && !item.sender.startsWith(folderKeyStart)) ||
               m_senders.contains(item.sender) || m_notedSenders.contains(sender.key) ||
               m_answerChanges.mayBeAnothers(item.sender, sender.key);
    }

    /// With no name to go by, it must be the only one left on both sides. If its old name is still there, the
    /// pupil has changed that file, and this is a copy of it. Any Scratch project may be one that the whole
    /// class was given.
    bool isOnlyRenamed(const NotedFile& noted, qsizetype index) const {
        const ClassNotes::Item& item = noted.first;
        const Sender& sender = senderOf(index);
        const auto isWaiting = [](const NotedFile& one) { return !one.isTaken && !one.first.isGone; };
        if (item.isGone || item.isHandedOut || !item.game.isEmpty() || m_copies[item.content] != 1 ||
            std::ranges::count_if(*m_noted.find(item.content), isWaiting) != 1)
            return false;
        if ((sender.isLasting && m_notedSenders.contains(sender.key)) ||
            (item.isSenderLasting && m_senders.contains(item.sender)))
            return false;
        // One "maze" among many says nothing of whether that file is still there.
        const QStringList namesakes = m_labelsByName.values(fileNameOf(noted.label));
        return noted.label != item.file || std::ranges::count_if(namesakes, [&](const QString& label) {
                                               return isSameFileOfPile(label, noted.label);
                                           }) != 1;
    }

    const ClassNotes& m_notes;
    const ClassPile& m_pile;
    /// By content.
    QHash<QByteArray, QList<NotedFile>> m_noted;
    /// How many files of each content have no items yet.
    QHash<QByteArray, int> m_copies;
    QHash<QString, int> m_copiesByLabel;
    bool m_isRenumbered = false;
    QStringList m_labels;
    PathEndings m_endings;
    PathEndings m_notedEndings;
    /// The noted pupils, by lookOf().
    QHash<QString, QSet<int>> m_owners;
    QMultiHash<QString, QString> m_labelsByName;
    /// The lasting ones and the answers, of the pile and of the notes.
    QSet<QString> m_senders;
    QSet<QString> m_notedSenders;
    AnswerChanges m_answerChanges;
    QList<QList<qsizetype>> m_matches;
};

} // namespace

bool isKnownBySender(const ClassNotes::Item& item) {
    return item.isSenderLasting || item.sender.startsWith(answerKeyStart);
}

QList<QList<qsizetype>> matchItems(const ClassNotes& notes, const ClassPile& pile) {
    return FileMatching(notes, pile).take();
}

} // namespace garden
