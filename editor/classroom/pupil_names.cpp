#include "editor/classroom/pupil_names.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace garden {
namespace {

QString withoutCommonWords(QString name) {
    // "My" is a name too, so it goes only with another word.
    static const QString word =
        R"((my[ -]?)?(level|snake|garden|game|project|scratch|untitled|main|homework|)"
        R"(week|document|screenshot|copy of|copy|final|)"
        R"(n[ií]vel|niveau|poziom|关卡|proyecto( de)?|projet(o( do)?)?|projekt|scratch ?作品|juego|jeu|jogo|)"
        R"(c[oó]pia( de)?|copie( de)?|kopie( von)?|kopia|副本)s?([ -]?\d+)?)";
    static const QRegularExpression atAnEnd(QString(R"(^(%1([ .-]+|$))+|(['’]s)?([ .-]+%1)+$)").arg(word),
                                            QRegularExpression::CaseInsensitiveOption);
    // What a browser adds to a second download, and Moodle or Canvas to a pupil's name.
    static const QRegularExpression addition(R"( ?\(\d+\)$|_\d+_(assignsubmission|\d+_).*)");
    for (QString part : name.remove(addition).replace('_', ' ').simplified().split(" - ")) {
        if (!part.remove(atAnEnd).isEmpty())
            return part;
    }
    return {};
}

/// A folder or zip that holds the class, not one pupil: it has all the files, or most of them and many
/// things.
QSet<QString> classFoldersAmong(const QStringList& names) {
    constexpr qsizetype manyThings = 8;
    QHash<QString, qsizetype> fileCounts;
    QHash<QString, QSet<QString>> things;
    for (const QString& name : names) {
        for (qsizetype slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            ++fileCounts[name.left(slash)];
            things[name.left(slash)] << name.mid(slash + 1).section('/', 0, 0);
        }
    }
    QSet<QString> folders;
    for (auto folder = fileCounts.cbegin(); folder != fileCounts.cend(); ++folder) {
        const bool hasAll = *folder == names.size() && names.size() > 1;
        if (hasAll || (*folder * 2 > names.size() && things[folder.key()].size() >= manyThings))
            folders << folder.key();
    }
    return folders;
}

QString pupilOfFile(const QString& name, const QSet<QString>& classFolders) {
    QStringList parts = name.split('/');
    for (QString& part : parts) {
        if (&part == &parts.last() || part.endsWith(".zip", Qt::CaseInsensitive))
            part = QFileInfo(part).completeBaseName();
    }
    qsizetype first = parts.size() - 1;
    while (first > 0 && !classFolders.contains(name.section('/', 0, first - 1)))
        --first;
    static const QRegularExpression ofSeveral(R"(^(late|class)\b|\b(table|group|team)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    for (qsizetype place = first; place < parts.size(); ++place) {
        const bool isShared = place + 1 < parts.size() && parts[place].contains(ofSeveral);
        if (QString pupil = withoutCommonWords(parts[place]); !pupil.isEmpty() && !isShared)
            return pupil;
    }
    return parts[first].trimmed().isEmpty() ? name : parts[first].simplified();
}

} // namespace

QStringList pupilsOfFiles(const QStringList& names) {
    const QSet<QString> classFolders = classFoldersAmong(names);
    QStringList pupils;
    for (const QString& name : names)
        pupils << pupilOfFile(name, classFolders);
    return pupils;
}

std::pair<QString, int> downloadOf(const QString& fileName) {
    static const QRegularExpression number(R"( ?\((\d{1,4})\)(?=\.[^./]+$))");
    return {QString(fileName).remove(number), number.match(fileName).captured(1).toInt()};
}

bool isCommonName(const QString& name) {
    return withoutCommonWords(name).isEmpty();
}

QString pupilKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace garden
