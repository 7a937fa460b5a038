#include "editor/classroom/class_pack.h"

#include "editor/base/text.h"
#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"

namespace garden {
namespace {

QString ownFileName(const ClassFile& file) {
    return partsOfName(fileNameOf(file.origin.ownPath), true).join(" - ");
}

/// All the words of a name but its first name.
QString surnamesOf(const QString& name) {
    QStringList words = wordsOfName(name);
    for (const QString& first : wordsOfName(firstNameOf(name)))
        words.removeOne(first);
    return words.join(' ');
}

} // namespace

PublicNames::PublicNames(const ClassList& list) : m_list(list) {
    for (const HandIn& handIn : list.handIns())
        m_pupilsByFileName[keyOfName(ownFileName(list.fileOf(handIn)))] << handIn.pupil;
}

QString PublicNames::titleOf(const HandIn& handIn) const {
    const ClassFile& file = m_list.fileOf(handIn);
    const Level& level = **handIn.level;
    QString title = toQString(level.name).simplified();
    if (const QString teachers = toQString(handIn.current()->name).simplified();
        teachers != title && !teachers.isEmpty())
        return teachers;
    const QString& pupil = m_list.pupilOf(handIn).notes.name;
    if (handIn.isMended || endOfFileName(level, file.input.place())) {
        // Only where the sender has the pupil's name is the file's name free to be a title.
        title = ownFileName(file);
        const Sender& sender = m_list.senderOf(handIn);
        const Pupil& owner = m_list.pupilOf(handIn);
        const bool isNameKnown =
            (sender.isPlatform() && !sender.isNamedByLogin()) || (sender.isKnown() && owner.line >= 0);
        const bool isOwnUpload = owner.notes.senders.contains(sender.key) && !handIn.notes.isPlaced &&
                                 !file.origin.ownPath.endsWith(".html");
        if (!isNameKnown || !isOwnUpload || shareAWord(title, sender.name + ' ' + pupil) ||
            m_pupilsByFileName[keyOfName(title)].size() > 1)
            return {};
    } else if (handIn.notes.place >= file.input.result.statedCount &&
               (file.input.result.isForm || handIn.notes.isPlaced)) {
        // The line above a grid may be the name of whoever came before, in a sheet or in a shared document.
        return {};
    }
    const bool hasSurname =
        shareAWord(title, surnamesOf(pupil)) || shareAWord(title, surnamesOf(toQString(level.author)));
    return hasSurname || isNobodysName(title) || hasUnreadLetters(title) ||
                   keyOfName(title) == keyOfName(garden::firstNameOf(pupil))
               ? QString()
               : title;
}

QString PublicNames::firstNameOf(const Pupil& pupil) const {
    const QString& name = pupil.notes.name;
    if (pupil.notes.isNamed || !pupil.notes.line.isEmpty()) {
        const auto isItsLogin = [&](int index) {
            const Sender& sender = m_list.senderOf(m_list.handIns()[index]);
            return sender.isNamedByLogin() && sender.name == name;
        };
        if (std::ranges::none_of(pupil.handIns, isItsLogin) && !name.contains(" - "))
            return garden::firstNameOf(name);
    }
    for (const int index : pupil.handIns) {
        const HandIn& handIn = m_list.handIns()[index];
        const Sender& sender = m_list.senderOf(handIn);
        const QString typed = garden::firstNameOf(m_list.typedNameOf(handIn));
        // "ada" is in "quillada".
        if (!typed.isEmpty() && wordsOfName(name).join("").contains(wordsOfName(typed).join("")))
            return typed;
        if (sender.isNamedByLogin())
            return {};
    }
    return name.contains(" - ") ? QString() : garden::firstNameOf(name);
}

Pack classPackOf(const ClassList& list) {
    const PublicNames names(list);
    const auto nameOf = [&](const HandIn& handIn) {
        const QString title = names.titleOf(handIn);
        const QString first = names.firstNameOf(list.pupilOf(handIn));
        return !title.isEmpty()  ? title
               : first.isEmpty() ? Text::tr("A pupil's garden")
                                 : Text::tr("%1's garden").arg(first);
    };
    QHash<QString, QSet<QString>> authorsByName;
    for (const SharedLevel& level : list.handOuts())
        authorsByName[toQString(level->name)] << QString();
    for (const HandIn& handIn : list.handIns()) {
        if (handIn.isTicked())
            authorsByName[nameOf(handIn)] << names.firstNameOf(list.pupilOf(handIn));
    }
    QHash<QString, int> counts;
    Pack pack{.title = levelNameFrom(list.title())};
    for (const HandIn& handIn : list.handIns()) {
        if (!handIn.isTicked())
            continue;
        Level level = *handIn.current();
        const QString author = names.firstNameOf(list.pupilOf(handIn));
        // A level that was only handed back is not the pupil's, though it may have their name on it.
        if (handIn.notes.isHandedOut) {
            level.name = levelNameFrom(names.titleOf(handIn));
            level.author.clear();
        } else {
            QString name = nameOf(handIn);
            if (authorsByName[name].size() > 1 && !author.isEmpty())
                name = Text::tr("%1 (%2)").arg(name, author);
            if (const int count = ++counts[name]; count > 1)
                name += ' ' + QString::number(count);
            level.name = levelNameFrom(name);
            level.author = author.toStdString();
        }
        pack.levels.emplace_back(std::move(level));
    }
    return pack;
}

} // namespace garden
