// The layouts in which school platforms hand over a class's work. docs/reference/pupils.md has their sources.
#include "editor/classroom/pupils/origin.h"

#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/classroom/pupils/teams_layout.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace garden {
namespace {

using PathMatches = QHash<qsizetype, QRegularExpressionMatch>;

/// `part` must start a folder's or a file's name. The outermost counts, so a pupil cannot pose as another.
PathMatches pathsWithPart(const QStringList& paths, const QString& part) {
    const QRegularExpression pattern("(?:^|/)" + part, QRegularExpression::UseUnicodePropertiesOption);
    PathMatches matches;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (const QRegularExpressionMatch match = pattern.match(paths[index]); match.hasMatch())
            matches.insert(index, match);
    }
    return matches;
}

QString restAfter(const QRegularExpressionMatch& match, const QString& path) {
    return path.mid(match.capturedEnd());
}

/// Takes "Group A-" off "Group A-Ada Quill", and never "Anne-" off "Anne-Marie Brook": every sender has such
/// a part, and most have theirs in common with another.
void dropSharedPrefixes(Origins& origins, QChar separator) {
    for (;;) {
        QHash<QString, QSet<QString>> sendersByPrefix;
        for (const FileOrigin& origin : std::as_const(origins)) {
            if (!origin.sender.name.contains(separator))
                return;
            sendersByPrefix[origin.sender.name.section(separator, 0, 0)] << origin.sender.key;
        }
        qsizetype balance = 0;
        for (const QSet<QString>& senders : std::as_const(sendersByPrefix))
            balance += senders.size() > 1 ? senders.size() : -1;
        if (balance <= 0)
            return;
        for (FileOrigin& origin : origins)
            origin.sender.name = origin.sender.name.section(separator, 1).trimmed();
    }
}

/// A number may be another child's on another site, so the name's last word is part of the key. Its start may
/// be a group.
Sender numberedSender(Sender::Kind kind, const QString& number, const QString& name) {
    return {kind, number + ':' + keyOfName(name.section(' ', -1).section('-', -1)), true, name};
}

/// "Ada Quill_100_assignsubmission_file/maze.txt", or the same with "_" for "/".
Origins moodleOrigins(const QStringList& paths) {
    const PathMatches matches = pathsWithPart(paths, R"((([^/]*?)_(\d+)_assignsubmission_[a-z]+(?:_?/|_)))");
    Origins origins;
    for (auto match = matches.begin(); match != matches.end(); ++match) {
        const QString name = match->captured(2).replace('_', ' ');
        origins[match.key()] = {
            .sender = numberedSender(Sender::Kind::Moodle, "moodle:" + match->captured(3), name),
            .ownPath = restAfter(*match, paths[match.key()]),
            .moodlePrefix = match->captured(1)};
    }
    dropSharedPrefixes(origins, '-');
    return origins;
}

/// Dates look much the same: "snake_2026_1201_ada.txt". But in Canvas a number belongs to one name, most
/// names have one number, and there are several names, or a word that only Canvas writes there.
bool isCanvasDownload(const PathMatches& matches, qsizetype pileSize) {
    QHash<QString, QString> nameByUser;
    bool hasCanvasWord = false;
    for (const QRegularExpressionMatch& match : matches) {
        if (nameByUser.value(match.captured("user"), match.captured("name")) != match.captured("name"))
            return false;
        nameByUser.insert(match.captured("user"), match.captured("name"));
        hasCanvasWord |= match.captured("late") == "LATE" || match.captured("file").isEmpty() ||
                         match.captured("name").isEmpty();
    }
    const qsizetype names = QSet<QString>(nameByUser.begin(), nameByUser.end()).size();
    return hasCanvasWord || pileSize == 1 || (names > 1 && names * 2 > nameByUser.size());
}

/// "quillada_LATE_100_6000_maze-1.txt", "quillada_100_text.html", or "anon_k3Xy9_6000_maze.txt".
Origins canvasOrigins(const QStringList& paths) {
    const PathMatches matches = pathsWithPart(
        paths,
        R"((?:(?<name>[^/\s\p{Lu}]+?)_)??(?:(?<late>LATE|late)_)?(?<user>(?(<name>)[1-9]\d*|anon_[a-zA-Z\d]{5}))_)"
        R"((?:(?<file>[1-9]\d{2,17})_|(?=(?:text|link)\.html$)))");
    if (!isCanvasDownload(matches, paths.size()))
        return {};
    Origins origins;
    QSet<QString> uploads;
    for (auto match = matches.begin(); match != matches.end(); ++match) {
        const QString name = match->captured("name");
        FileOrigin& origin = origins[match.key()];
        origin = {.sender = numberedSender(Sender::Kind::Canvas, "canvas:" + match->captured("user"), name),
                  .ownPath = restAfter(*match, paths[match.key()]),
                  .attempt = match->captured("late").isEmpty() ? 0 : 1,
                  .copy = match->captured("file").toLongLong()};
        uploads << origin.sender.key + '/' + origin.ownPath;
    }
    // Canvas calls a second upload of "maze.txt" "maze-1.txt".
    static const QRegularExpression again(R"(^([^/]*)-\d+(?=\.\w+(/|$)))");
    for (FileOrigin& origin : origins) {
        const QString first = QString(origin.ownPath).replace(again, "\\1");
        origin.series = uploads.contains(origin.sender.key + '/' + first) ? first : origin.ownPath;
    }
    return origins;
}

/// "Snake_aquill_attempt_2026-12-01-09-30-00_maze.txt", beside a receipt that ends at the time. The word
/// before the time is in the school's language.
Origins blackboardOrigins(const QStringList& paths) {
    const PathMatches matches =
        pathsWithPart(paths, R"(([^/]+?_[^/]+?)_([^/_\d]+)_(\d{4}(?:-\d\d){5})(?:_|\.txt$))");
    Origins origins;
    QSet<QString> users;
    QSet<QString> words;
    for (auto match = matches.begin(); match != matches.end(); ++match) {
        const QString own = restAfter(*match, paths[match.key()]);
        // A task's or a user's name may have "_" in it, so only both together are sure to be one child.
        origins[match.key()] = {.sender = {Sender::Kind::Blackboard, "blackboard:" + match->captured(1), true,
                                           match->captured(1).section('_', 1)},
                                .ownPath = own,
                                .attempt = match->captured(3).remove('-').toLongLong(),
                                .isReceipt = own.isEmpty()};
        users << match->captured(1);
        words << match->captured(2);
    }
    // Otherwise it may be a name that one program gives to every pupil's file.
    if (words.size() != 1 || (users.size() < 2 && !words.contains("attempt")))
        return {};
    dropSharedPrefixes(origins, '_');
    // With one "_" in each, it is sure where the user begins, and so who has handed in for several tasks.
    if (std::ranges::all_of(users, [](const QString& user) { return user.count('_') == 1; })) {
        for (FileOrigin& origin : origins) {
            origin.task = origin.sender.key.section('_', 0, 0);
            origin.sender.key = "blackboard:" + origin.sender.name;
        }
    }
    return origins;
}

} // namespace

void findPlatformSenders(const QStringList& paths, QList<FileOrigin>& origins) {
    for (const auto layout : {moodleOrigins, blackboardOrigins, canvasOrigins, teamsOrigins}) {
        QStringList open = paths;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            if (origins[index].sender.isKnown())
                open[index].clear();
        }
        const Origins found = layout(open);
        for (auto origin = found.begin(); origin != found.end(); ++origin) {
            origins[origin.key()] = *origin;
            if (hasUnreadLetters(origin->sender.name))
                origins[origin.key()].sender.name.clear();
        }
    }
}

} // namespace garden
