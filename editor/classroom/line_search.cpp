#include "editor/classroom/line_search.h"

#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"

namespace garden {

namespace {

/// "Tom1" and "Tom2" may be how two Toms tell themselves apart.
bool isNumbered(const QString& firstName) {
    return std::ranges::any_of(firstName, [](QChar letter) { return letter.isDigit(); });
}

} // namespace

void LineSearch::Clues::add(const RegisterIndex::Lines& found, bool isExact) {
    if (!found.isEmpty())
        add({found, isExact && found.size() == 1});
}

void LineSearch::Clues::add(const Clues& other) {
    if (other.lines)
        lines = lines ? *lines & *other.lines : *other.lines;
    isSure |= other.isSure;
}

std::optional<LineClaim> LineSearch::Clues::claim() const {
    if (!lines || lines->size() != 1)
        return std::nullopt;
    return LineClaim{*lines->begin(), isSure};
}

LineSearch::LineSearch(const ClassList& list, const QMap<QString, bool>& folders)
    : m_list(list), m_index(list.classRegister().names) {
    if (list.classRegister().names.isEmpty())
        return;
    for (const ClassFile& file : list.pile()) {
        for (const QString& word : wordsOfName(fileNameOf(file.input.name)))
            ++m_wordCounts[word];
    }
    for (const HandIn& handIn : list.handIns()) {
        const FileOrigin& origin = list.fileOf(handIn).origin;
        Clues clues;
        for (const QString& text :
             origin.folderClues + origin.fileClues + QStringList{list.typedNameOf(handIn)})
            clues.add(m_index.linesWithin(text), false);
        if (clues.disagree() || !folders.value(origin.sharedFolder.key, true))
            m_foldersOfSeveral << folderOf(handIn.notes.file);
    }
    for (const HandIn& handIn : list.handIns())
        m_clues << cluesOf(handIn);
    doubtOtherClasses();
}

QStringList LineSearch::foldersAround(qsizetype handIn, const QString& top) const {
    const std::optional<LineClaim> claim = m_clues[handIn].claim();
    QStringList folders;
    for (const QString& name : folderOf(m_list.handIns()[handIn].notes.file).mid(top.size()).split('/')) {
        const auto namesPupil = [&](const QString& part) {
            return claim && m_index.linesWithin(part).contains(claim->line);
        };
        if (name.isEmpty() || std::ranges::any_of(partsOfName(name, false), namesPupil))
            break;
        folders << folders.value(folders.size() - 1) + name + '/';
    }
    return folders;
}

void LineSearch::doubtOtherClasses() {
    QStringList paths;
    for (const ClassFile& file : m_list.pile())
        paths << file.input.name;
    const QString top = commonTopOf(paths);
    QHash<qsizetype, QStringList> foldersByHandIn;
    QHash<QString, QSet<int>> lines;
    QHash<QString, int> balances;
    for (qsizetype index = 0; index < m_clues.size(); ++index) {
        const HandIn& handIn = m_list.handIns()[index];
        if (m_list.senderOf(handIn).isPlatform())
            continue;
        foldersByHandIn[index] = foldersAround(index, top);
        const LineClaim claim = m_clues[index].claim().value_or(LineClaim());
        for (const QString& folder : handIn.notes.place == 0 ? foldersByHandIn[index] : QStringList()) {
            balances[folder] += claim.isSure ? 1 : -1;
            if (claim.isSure)
                lines[folder] << claim.line;
        }
    }
    const auto isOfClass = [&](const QString& folder) {
        return lines.value(folder).size() > 1 && balances.value(folder) > 0;
    };
    for (auto folders = foldersByHandIn.cbegin(); folders != foldersByHandIn.cend(); ++folders)
        m_clues[folders.key()].isSure &= std::ranges::all_of(*folders, isOfClass);
}

QString LineSearch::withoutCommonWords(const QString& text) const {
    constexpr int severalFiles = 3;
    QStringList words = wordsOfName(text);
    words.removeIf([this](const QString& word) {
        return !m_index.hasWord(word) && (isNobodysName(word) || m_wordCounts.value(word) >= severalFiles);
    });
    return words.join(' ');
}

qsizetype LineSearch::strangeWordsIn(const QString& part) const {
    const QString bare = withoutCommonWords(part);
    return m_index.linesWithin(part).isEmpty() && m_index.linesWithin(bare).isEmpty()
               ? wordsOfName(bare).size()
               : 0;
}

LineSearch::Clues LineSearch::cluesOfPath(const HandIn& handIn) const {
    const FileOrigin& origin = m_list.fileOf(handIn).origin;
    // "Rose" with another pupil's work in it is a table. "Rose Hill" is still hers, and that work is in
    // dispute.
    QStringList texts = origin.folderClues;
    if (m_foldersOfSeveral.contains(folderOf(handIn.notes.file)))
        texts.removeIf([&](const QString& text) { return m_index.linesWithWholeName(text).isEmpty(); });
    // "May" may be a month, and "5A/Ada" and "5B/Ada" two children.
    const bool isAmongOthers =
        origin.sharedFolder.isKnown() && m_list.senderOf(handIn).key != origin.sharedFolder.key;
    // "Rose - Benjamin Stone" may be his level about a rose. A form puts its sender last.
    qsizetype strangeAtEnd = 0;
    qsizetype mostStrange = 0;
    for (const QString& part : origin.fileName.split(" - ")) {
        strangeAtEnd = strangeWordsIn(part);
        mostStrange = std::max(mostStrange, strangeAtEnd);
    }
    Clues clues;
    clues.add(m_index.linesWithWholeName(origin.fileName), true);
    for (const QString& text : texts + origin.fileClues) {
        const bool isFolder = texts.contains(text);
        const RegisterIndex::Lines whole =
            m_index.linesWithWholeName(text) + m_index.linesWithWholeName(withoutCommonWords(text));
        const RegisterIndex::Lines first = m_index.linesWithFirstName(text);
        if (!whole.isEmpty())
            clues.add(whole, isFolder || strangeAtEnd == 0);
        else if (first.isEmpty())
            clues.add(m_index.linesWithin(text), false);
        else if (isFolder || mostStrange < 2)
            clues.add(first, !isAmongOthers && (isFolder || mostStrange == 0) && !isNumbered(text) &&
                                 !m_index.startsLongerFirstName(text));
    }
    return clues;
}

LineSearch::Clues LineSearch::cluesOf(const HandIn& handIn) const {
    const Sender& sender = m_list.senderOf(handIn);
    Clues clues;
    clues.add(m_index.linesOfSender(sender.name), sender.isPlatform() || !isNumbered(sender.name) ||
                                                      m_index.linesWithFirstName(sender.name).isEmpty());
    if (clues.lines || sender.isPlatform() || m_list.inputOf(handIn).result.isForm)
        return clues;
    clues = cluesOfPath(handIn);
    // A folder with a whole name that is not on the register is another child's, whose author this may not
    // be.
    const QString author = m_list.typedNameOf(handIn);
    if (wordsOfName(sender.name).size() < 2 || shareAWord(sender.name, author))
        clues.add(m_index.linesWithin(author), false);
    return clues;
}

bool LineSearch::isDisputed(const HandIn& handIn) const {
    return m_clues.value(&handIn - m_list.handIns().data()).disagree();
}

std::optional<LineClaim> LineSearch::claimOf(const Pupil& pupil) const {
    Clues clues;
    if (pupil.notes.isNamed)
        clues.add(m_index.linesOfSender(pupil.notes.name), false);
    for (const int index : pupil.notes.isNamed ? std::vector<int>() : pupil.handIns) {
        // The teacher has taken it from the pupil that its clues point to.
        if (!m_list.handIns()[index].notes.isPlaced)
            clues.add(m_clues.value(index));
    }
    return clues.claim();
}

} // namespace garden
