// How a ClassList asks "Is each folder one pupil?", and what the answers do.
#include "editor/classroom/class_list.h"

namespace garden {

bool ClassList::isJoinedByFolder(const Pupil& pupil) const {
    // A register that has since been deleted may have joined them.
    if (pupil.handIns.empty() || (pupil.line < 0 && !pupil.notes.line.isEmpty()))
        return false;
    const HandIn& first = m_handIns[pupil.handIns.front()];
    const Sender& folder = fileOf(first).origin.sharedFolder;
    bool isByRegister = true;
    for (const int index : pupil.handIns) {
        const HandIn& handIn = m_handIns[index];
        if (handIn.notes.isPlaced || fileOf(handIn).origin.sharedFolder.key != folder.key)
            return false;
        isByRegister &= handIn.claimedLines.isEmpty() ? pupil.notes.isNamed && pupil.line >= 0
                                                      : handIn.claimedLines.contains(pupil.line);
    }
    return folder.isKnown() && !isByRegister && m_handIns[pupil.handIns.back()].file != first.file;
}

bool ClassList::mayBeSeveral(const Pupil& pupil) const {
    return isJoinedByFolder(pupil) && !m_rest.folders.value(sharedFolderOf(pupil.handIns.front()).key);
}

QMap<QString, QString> ClassList::foldersInDoubt() const {
    QMap<QString, QSet<int>> pupils;
    // The lines that fit all the files of each that fit any.
    QHash<QString, RegisterIndex::Lines> lines;
    for (const HandIn& handIn : m_handIns) {
        const Sender& folder = fileOf(handIn).origin.sharedFolder;
        if (!folder.isKnown() || m_rest.folders.contains(folder.key) || inputOf(handIn).result.isForm)
            continue;
        pupils[folder.key] << handIn.pupil;
        const int line = pupilOf(handIn).line;
        if (const RegisterIndex::Lines own = line >= 0 ? RegisterIndex::Lines{line} : handIn.claimedLines;
            !own.isEmpty())
            lines[folder.key] = lines.value(folder.key, own) & own;
    }
    QMap<QString, QString> folders;
    for (auto folder = pupils.cbegin(); folder != pupils.cend(); ++folder) {
        // The register or the teacher may have settled it already, either way.
        const bool hasSeveralLines = lines.contains(folder.key()) && lines[folder.key()].isEmpty();
        const auto isInDoubt = [&](int index) {
            const Pupil& pupil = m_pupils[index];
            return isJoinedByFolder(pupil) ? !hasSeveralLines || pupil.line < 0
                                           : !hasSeveralLines && folder->size() > 1;
        };
        if (std::ranges::any_of(*folder, isInDoubt))
            folders.insert(folder.key(), folder.key().section('/', -1).remove(folderKeyStart));
    }
    return folders;
}

bool ClassList::hasFolderAnswers() const {
    return std::ranges::any_of(m_pile, [this](const ClassFile& file) {
        return m_rest.folders.contains(file.origin.sharedFolder.key);
    });
}

QStringList ClassList::answerFolders(bool isEachOnePupil) {
    const QMap<QString, QString> folders = foldersInDoubt();
    QStringList stillJoined;
    for (int index = 0; index < std::ssize(m_pupils); ++index) {
        const Pupil& pupil = m_pupils[index];
        if (pupil.handIns.empty())
            continue;
        const QString folder = sharedFolderOf(pupil.handIns.front()).key;
        if (!folders.contains(folder))
            continue;
        if (isEachOnePupil && isSettled(pupil) && !isJoinedByFolder(pupil))
            noteBeforeJoin(pupil);
        else if (!isEachOnePupil && isJoinedByFolder(pupil) && !partByFile(index))
            stillJoined << folders[folder];
    }
    for (auto folder = folders.keyBegin(); folder != folders.keyEnd(); ++folder)
        m_rest.folders.insert(*folder, isEachOnePupil);
    regroup();
    return stillJoined;
}

bool ClassList::partByFile(int pupil) {
    const Pupil whole = m_pupils[pupil];
    const bool hasTypedName =
        whole.notes.isNamed && whole.notes.name != sharedFolderOf(whole.handIns.front()).name;
    const auto hadThatName = [&](int index) {
        return m_handIns[index].notes.nameBeforeJoin == whole.notes.name;
    };
    if (hasLaterRemarks(whole) || (hasTypedName && std::ranges::none_of(whole.handIns, hadThatName)))
        return false;
    std::map<int, std::vector<int>> byFile;
    for (const int index : whole.handIns)
        byFile[m_handIns[index].file].push_back(index);
    std::vector<Pupil> parts;
    for (const auto& [file, handIns] : byFile) {
        const HandIn& first = m_handIns[handIns.front()];
        const QString& name = first.notes.nameBeforeJoin;
        parts.push_back({.notes = {.name = name,
                                   .isNamed = hasTypedName && !name.isEmpty(),
                                   .remarks = remarksBeforeJoin(first)},
                         .handIns = handIns});
    }
    m_pupils[pupil] = {.notes = {.name = whole.notes.name}, .gone = whole.gone};
    for (Pupil& part : parts) {
        for (const int index : part.handIns) {
            m_handIns[index].pupil = static_cast<int>(m_pupils.size());
            m_handIns[index].notes.isAgain = false;
            m_handIns[index].notes.nameBeforeJoin.clear();
            m_handIns[index].notes.remarksBeforeJoin = {};
        }
        m_pupils.push_back(std::move(part));
    }
    return true;
}

void ClassList::forgetFolderAnswers() {
    m_rest.folders.clear();
    regroup();
}

/// Once a part of a folder is another pupil's, late work in it could be anyone's.
void ClassList::doubtFolderOf(const std::vector<int>& leaving) {
    const HandIn& handIn = m_handIns[leaving.front()];
    const Pupil& pupil = pupilOf(handIn);
    const QString folder = fileOf(handIn).origin.sharedFolder.key;
    const auto staysInFolder = [&](int index) {
        return std::ranges::count(leaving, index) == 0 && sharedFolderOf(index).key == folder;
    };
    if ((m_rest.folders.value(folder) || isJoinedByFolder(pupil)) &&
        std::ranges::any_of(pupil.handIns, staysInFolder))
        m_rest.folders.remove(folder);
}

} // namespace garden
