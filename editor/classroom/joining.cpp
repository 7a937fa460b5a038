// How the teacher joins and parts the pupils of a ClassList.
#include "editor/classroom/class_list.h"

namespace garden {
namespace {

const QString betweenComments = "\n";
const QString betweenMarks = "; ";

QString bothOf(const QString& one, const QString& other, const QString& between) {
    return one.isEmpty() || one == other ? other : other.isEmpty() ? one : QString(one + between + other);
}

Remarks bothRemarks(const Remarks& one, const Remarks& other) {
    return {bothOf(one.comment, other.comment, betweenComments), bothOf(one.mark, other.mark, betweenMarks)};
}

/// Takes each of `leaving` out of `whole`, where it still stands as a part of its own, and gives those. One
/// that is also among the `staying` is given, and stays too.
QString takeParts(QString& whole, const QStringList& leaving, const QStringList& staying,
                  const QString& between) {
    QString taken;
    for (const QString& part : leaving) {
        QString padded = between + whole + between;
        const qsizetype start = padded.lastIndexOf(between + part + between);
        if (part.isEmpty() || start < 0)
            continue;
        taken = bothOf(taken, part, between);
        if (staying.contains(part))
            continue;
        padded.remove(start, between.size() + part.size());
        whole = padded.mid(between.size(), std::max<qsizetype>(0, padded.size() - 2 * between.size()));
    }
    return taken;
}

/// `part` as it stands in `whole`, with any words that the teacher has added to its first or last line.
QString withAddedWords(const QString& part, const QString& whole, const QStringList& others) {
    const QString padded = betweenComments + whole + betweenComments;
    const qsizetype start = padded.lastIndexOf(part);
    if (part.isEmpty() || start < 0 || padded.contains(betweenComments + part + betweenComments))
        return part;
    const qsizetype first = padded.lastIndexOf(betweenComments, start) + 1;
    const QString grown = padded.mid(first, padded.indexOf(betweenComments, start + part.size()) - first);
    const auto isInIt = [&](const QString& other) { return !other.isEmpty() && grown.contains(other); };
    return std::ranges::any_of(others, isInIt) ? part : grown;
}

/// Whether they were two pupils before a join, though they had one name.
bool wereNamesakes(const HandIn& one, const HandIn& other) {
    const ClassNotes::Item& item = one.notes;
    if (item.nameBeforeJoin.isEmpty() || item.nameBeforeJoin != other.notes.nameBeforeJoin)
        return false;
    if (item.remarksBeforeJoin != other.notes.remarksBeforeJoin)
        return true;
    return item.remarksBeforeJoin.isEmpty() && one.file != other.file &&
           (item.sender.isEmpty() || item.sender != other.notes.sender) &&
           !(one.claimedLines.size() == 1 && one.claimedLines == other.claimedLines);
}

} // namespace

bool ClassList::hasLaterRemarks(const Pupil& pupil) const {
    Remarks rest = pupil.notes.remarks;
    for (const int index : pupil.handIns) {
        const Remarks& before = m_handIns[index].notes.remarksBeforeJoin;
        takeParts(rest.comment, {before.comment}, {}, betweenComments);
        takeParts(rest.mark, {before.mark}, {}, betweenMarks);
    }
    return !rest.isEmpty();
}

Remarks ClassList::remarksBeforeJoin(const HandIn& handIn) const {
    Remarks all = pupilOf(handIn).notes.remarks;
    return {takeParts(all.comment, {handIn.notes.remarksBeforeJoin.comment}, {}, betweenComments),
            takeParts(all.mark, {handIn.notes.remarksBeforeJoin.mark}, {}, betweenMarks)};
}

void ClassList::noteBeforeJoin(const Pupil& pupil) {
    if (pupil.handIns.empty())
        return;
    QSet<QStringList> parts;
    bool hasLaterName = pupil.notes.isNamed;
    for (const int index : pupil.handIns) {
        const ClassNotes::Item& item = m_handIns[index].notes;
        hasLaterName &= item.nameBeforeJoin != pupil.notes.name;
        parts << QStringList{item.nameBeforeJoin, item.remarksBeforeJoin.comment,
                             item.remarksBeforeJoin.mark};
    }
    parts.remove(QStringList(3));
    // The parts of an earlier join keep what they had, unless the teacher has since named or written to them
    // as one.
    if (parts.size() > 1 && !hasLaterName && !hasLaterRemarks(pupil))
        return;
    for (const int index : pupil.handIns) {
        m_handIns[index].notes.nameBeforeJoin = pupil.notes.name;
        m_handIns[index].notes.remarksBeforeJoin = pupil.notes.remarks;
    }
}

void ClassList::absorb(Pupil& host, Pupil& guest) {
    noteBeforeJoin(host);
    noteBeforeJoin(guest);
    host.notes.remarks = bothRemarks(host.notes.remarks, guest.notes.remarks);
    host.notes.senders << guest.notes.senders;
    host.notes.senders.removeDuplicates();
    if (host.notes.line.isEmpty())
        host.notes.line = guest.notes.line;
    if (host.notes.name.isEmpty() || (guest.notes.isNamed && !host.notes.isNamed && host.line < 0)) {
        host.notes.name = guest.notes.name;
        host.notes.isNamed = guest.notes.isNamed;
    }
    if (host.handIns.empty())
        host.notes.number = guest.notes.number;
    host.gone << guest.gone;
    for (const int index : guest.handIns)
        m_handIns[index].pupil = static_cast<int>(&host - m_pupils.data());
    host.handIns.insert(host.handIns.end(), guest.handIns.begin(), guest.handIns.end());
    std::ranges::sort(host.handIns);
    guest = {};
}

void ClassList::join(int guest, int host) {
    if (guest == host)
        return;
    Pupil& joined = m_pupils[host];
    const QString name = joined.notes.name;
    absorb(joined, m_pupils[guest]);
    if (!name.isEmpty())
        joined.notes.name = name;
    // Otherwise the name would be worked out again, perhaps from the guest's files.
    joined.notes.isNamed =
        !joined.notes.name.isEmpty() && (joined.notes.isNamed || joined.notes.line.isEmpty());
    for (const int index : joined.handIns)
        m_handIns[index].notes.isPlaced = true;
    for (ClassNotes::Item& item : joined.gone)
        item.isPlaced = true;
    regroup();
}

std::pair<Remarks, Remarks> ClassList::sharesOf(const std::vector<int>& handIns, NameGoes name) const {
    const Pupil& pupil = pupilOf(m_handIns[handIns.front()]);
    std::array<QStringList, 2> comments;
    std::array<QStringList, 2> marks;
    for (const int index : pupil.handIns) {
        const bool leaves = std::ranges::count(handIns, index) > 0;
        comments[leaves ? 0 : 1] << m_handIns[index].notes.remarksBeforeJoin.comment;
        marks[leaves ? 0 : 1] << m_handIns[index].notes.remarksBeforeJoin.mark;
    }
    // What was written after the join is for the pupil's name, and goes where that goes.
    const auto [stayingName, leavingName] = namesAfterMoving(handIns, name);
    const bool nameLeaves = leavingName == pupil.notes.name && stayingName != pupil.notes.name;
    const int taking = nameLeaves ? 1 : 0;
    comments[taking].removeDuplicates();
    marks[taking].removeDuplicates();
    Remarks rest = pupil.notes.remarks;
    for (QString& comment : comments[taking])
        comment = withAddedWords(comment, rest.comment, comments[1 - taking]);
    const Remarks taken{takeParts(rest.comment, comments[taking], comments[1 - taking], betweenComments),
                        takeParts(rest.mark, marks[taking], marks[1 - taking], betweenMarks)};
    return nameLeaves ? std::pair(taken, rest) : std::pair(rest, taken);
}

std::pair<QStringList, QStringList> ClassList::namesBeforeJoin(const std::vector<int>& handIns) const {
    const Pupil& pupil = pupilOf(m_handIns[handIns.front()]);
    const bool hasSeveralSenders = pupil.notes.senders.size() > 1;
    const bool isNamedAsOne = pupil.notes.isNamed && mayBeSeveral(pupil);
    QList<std::pair<QString, int>> stayers;
    QList<std::pair<QString, int>> leavers;
    for (const int index : pupil.handIns) {
        const HandIn& handIn = m_handIns[index];
        QString name = handIn.notes.nameBeforeJoin;
        // It came after the join.
        if (name.isEmpty() && !handIn.notes.isPlaced && !isNamedAsOne)
            name = hasSeveralSenders ? senderOf(handIn).name : pupil.notes.name;
        if (!name.isEmpty())
            (std::ranges::count(handIns, index) > 0 ? leavers : stayers).emplaceBack(name, index);
    }
    QStringList staying;
    QStringList leaving;
    for (const auto& stayer : std::as_const(stayers))
        staying << stayer.first;
    for (const auto& leaver : std::as_const(leavers)) {
        const auto wasSamePupil = [&](const std::pair<QString, int>& stayer) {
            return stayer.first == leaver.first &&
                   !wereNamesakes(m_handIns[stayer.second], m_handIns[leaver.second]);
        };
        if (std::ranges::none_of(stayers, wasSamePupil))
            leaving << leaver.first;
    }
    return {staying, leaving};
}

bool ClassList::isNameInDoubt(const std::vector<int>& handIns) const {
    const Pupil& pupil = pupilOf(m_handIns[handIns.front()]);
    const auto [staying, leaving] = namesBeforeJoin(handIns);
    return handIns.size() < pupil.handIns.size() && !pupil.notes.name.isEmpty() &&
           !(staying + leaving).contains(pupil.notes.name);
}

std::pair<QString, QString> ClassList::namesAfterMoving(const std::vector<int>& handIns,
                                                        NameGoes name) const {
    const Pupil& pupil = pupilOf(m_handIns[handIns.front()]);
    const QString& joined = pupil.notes.name;
    const auto [staying, leaving] = namesBeforeJoin(handIns);
    if (name != NameGoes::Unasked && isNameInDoubt(handIns))
        return name == NameGoes::WithThese ? std::pair(staying.value(0), joined)
                                           : std::pair(joined, leaving.value(0));
    if (handIns.size() == pupil.handIns.size())
        return {joined, leaving.contains(joined) ? QString() : leaving.value(0)};
    if (leaving.isEmpty() || staying.contains(joined))
        return {joined, leaving.value(0)};
    return {staying.value(0), leaving.contains(joined) ? joined : leaving.first()};
}

void ClassList::move(const std::vector<int>& handIns, std::optional<int> to,
                     const std::pair<Remarks, Remarks>& shares, NameGoes name) {
    const int from = m_handIns[handIns.front()].pupil;
    if (to == from)
        return;
    Pupil leaving{.notes = {.remarks = shares.second}, .handIns = handIns};
    Pupil& source = m_pupils[from];
    const auto [stayingName, leavingName] = namesAfterMoving(handIns, name);
    doubtFolderOf(handIns);
    if (!to)
        leaving.notes.name = leavingName;
    const QString line = source.notes.line;
    const QString nameOnLine = m_register.names.value(source.line);
    const bool wasJoined =
        std::ranges::any_of(source.handIns, [this](int index) { return m_handIns[index].notes.isPlaced; });
    // The line may have come with either side, so only its own name keeps it. Late work would follow it.
    if (stayingName != source.notes.name || (wasJoined && !line.isEmpty() && stayingName != nameOnLine)) {
        if (!nameOnLine.isEmpty() && leaving.notes.name == nameOnLine)
            leaving.notes.line = line;
        source.notes = {
            .name = stayingName, .isNamed = !stayingName.isEmpty(), .senders = source.notes.senders};
    }
    source.notes.remarks = shares.first;
    std::erase_if(source.handIns, [&](int index) { return std::ranges::count(handIns, index) > 0; });
    for (const int index : handIns) {
        ClassNotes::Item& item = m_handIns[index].notes;
        const auto hasSameSender = [&](int other) { return m_handIns[other].notes.sender == item.sender; };
        // A sender is the pupil who has the rest of its work: Ada may have sent in Bo's level with her own.
        if (std::ranges::none_of(source.handIns, hasSameSender) &&
            source.notes.senders.removeAll(item.sender) > 0) {
            leaving.notes.senders << item.sender;
            const auto isFromSender = [&](const ClassNotes::Item& gone) {
                return gone.sender == item.sender;
            };
            std::ranges::copy_if(source.gone, std::back_inserter(leaving.gone), isFromSender);
            source.gone.removeIf(isFromSender);
        }
        item.nameBeforeJoin.clear();
        item.remarksBeforeJoin = {};
        item.isPlaced = false;
        m_handIns[index].pupil = static_cast<int>(m_pupils.size());
    }
    leaving.notes.isNamed = !leaving.notes.name.isEmpty();
    m_pupils.push_back(std::move(leaving));
    if (to) {
        join(static_cast<int>(m_pupils.size()) - 1, *to);
        return;
    }
    for (const int index : handIns)
        m_handIns[index].notes.isPlaced = true;
    regroup();
}

} // namespace garden
