#include "editor/classroom/pupils/path_names.h"

#include "editor/base/archive.h"
#include "editor/base/file_names.h"
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/classroom/pupils/origin.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"
#include "editor/kit/lesson.h"
#include "editor/packs/reading.h"
#include "editor/packs/shipped_packs.h"

#include <QRegularExpression>
#include <QSet>

namespace garden {
namespace {

/// More files than one pupil hands in under one name.
constexpr qsizetype manyFiles = 5;

const QSet<QString>& ourOwnNames() {
    static const QSet<QString> names = [] {
        QSet<QString> all{"", "levels", lettersOfName(packFileStem({})),
                          lettersOfName(nameOfFile(bundleGuideName))};
        for (const Language language : allLanguages) {
            // What the page calls the file of a level with no name.
            const InLanguage asInThePage(language);
            all << lettersOfName(QCoreApplication::translate("Games", "level"));
        }
        for (const kit::Step step : kit::allSteps)
            all << lettersOfName(kit::stepName(step));
        for (const SharedLevel& level : exampleLevels())
            all << lettersOfName(toQString(level->name));
        return all;
    }();
    return names;
}

} // namespace

std::pair<QString, qint64> withoutCopyNumber(const QString& path) {
    static const QRegularExpression number(R"( ?\((\d{1,4})\)(?=(\.\w+)?(/|$)))");
    return {QString(path).remove(number), number.match(path).captured(1).toInt()};
}

QString commonTopOf(const QStringList& paths) {
    QString top = paths.size() > 1 ? folderOf(paths.first()) : QString();
    for (const QString& path : paths) {
        while (!path.startsWith(top))
            top = folderOf(top.chopped(1));
    }
    return top;
}

bool hasUnreadLetters(const QString& name) {
    return name.contains(unreadLetters) || name.contains(QChar::ReplacementCharacter);
}

bool isNobodysName(const QString& name) {
    return ourOwnNames().contains(lettersOfName(name));
}

QStringList partsOfName(const QString& name, bool isFile) {
    static const QRegularExpression dash(" [-–] ");
    // "Ada.Quill" and "T.J. Reed" have none.
    static const QRegularExpression extension(R"(\.(Txt|(?!\p{Lu}\p{Ll}*$)[^. ]*)$)");
    const bool hasExtension =
        (isFile && name.contains(extension)) || name.endsWith(".zip", Qt::CaseInsensitive);
    QString stem = hasExtension ? name.left(name.lastIndexOf('.')) : name;
    // Windows hides the extension, so a child types it once more. Notepad adds its own to "Ada.py".
    if (hasExtension && (stem.endsWith(name.mid(stem.size()), Qt::CaseInsensitive) || stem.endsWith(".py")))
        stem.truncate(stem.lastIndexOf('.'));
    return withoutCopyNumber(stem).first.replace('_', ' ').simplified().split(dash, Qt::SkipEmptyParts);
}

void SharedParts::count(const QStringList& folderParts, const QStringList& parts) {
    ++m_pathCount;
    QSet<QString> keys;
    QSet<QString> words;
    for (const QString& part : folderParts + parts)
        keys << keyOfName(part);
    for (const QString& part : parts) {
        for (const QString& word : wordsOfName(part))
            words << word;
    }
    for (const QString& key : std::as_const(keys))
        ++m_parts[key];
    for (const QString& word : std::as_const(words))
        ++m_words[word];
}

QStringList SharedParts::ownParts(QStringList parts) const {
    parts.removeIf([this](const QString& part) {
        const qsizetype count = m_parts.value(keyOfName(part));
        return count >= manyFiles || (count > 1 && count * 2 > m_pathCount) || hasUnreadLetters(part) ||
               isNobodysName(part);
    });
    return parts;
}

QStringList SharedParts::ownWords(const QStringList& parts) const {
    static const QRegularExpression word(R"([\p{L}\p{M}]+|\p{N}+(\p{L}(?!\p{L}))?)");
    static const QRegularExpression looseEnds(R"(^[\s.,'’-]+|[\s.,'’-]+$| ?\( ?\))");
    QStringList own;
    for (const QString& part : ownParts(parts)) {
        QString left;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : word.globalMatch(part)) {
            // Two files with a word in common are more likely two Adas.
            qsizetype count = m_pathCount;
            for (const QString& piece : wordsOfName(match.captured()))
                count = std::min(count, m_words.value(piece));
            if (count > 2 && count * 2 > m_pathCount) {
                left += part.mid(done, match.capturedStart() - done);
                done = match.capturedEnd();
            }
        }
        left = (left + part.mid(done)).simplified().remove(looseEnds);
        if (!isNobodysName(left))
            own << left;
    }
    return own;
}

bool SharedParts::isEverywhere(const QString& part) const {
    const qsizetype count = m_parts.value(keyOfName(part));
    return count >= manyFiles && count * 2 > m_pathCount;
}

void findPathNames(const QStringList& paths, QList<FileOrigin>& origins) {
    const QString top = commonTopOf(paths);
    SharedParts shared;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        FileOrigin& origin = origins[index];
        if (origin.sender.isKnown())
            continue;
        QStringList folders = paths[index].mid(top.size()).split('/');
        origin.fileClues = partsOfName(folders.takeLast(), true);
        for (const QString& folder : std::as_const(folders))
            origin.folderClues << partsOfName(folder, false);
        shared.count(origin.folderClues, origin.fileClues);
    }
    for (FileOrigin& origin : origins) {
        const QStringList own = shared.ownWords(origin.fileClues);
        origin.fileName = own.join(" - ");
        origin.pathName = (shared.ownParts(origin.folderClues) + own).join(" - ");
        for (QStringList* clues : {&origin.folderClues, &origin.fileClues})
            clues->removeIf([&](const QString& part) {
                return shared.isEverywhere(part) || hasUnreadLetters(part) || isNobodysName(part);
            });
        origin.fileClues << own;
        origin.fileClues.removeDuplicates();
    }
}

} // namespace garden
