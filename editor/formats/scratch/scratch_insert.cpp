#include "editor/formats/scratch/scratch_insert.h"

#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/scratch/stack_editor.h"
#include "editor/formats/text/rows.h"
#include "editor/io/archive.h"
#include "editor/io/json_text.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <algorithm>

namespace garden {
namespace {

bool isNamedLevel(const QString& listName) {
    return listName.trimmed().compare("level", Qt::CaseInsensitive) == 0;
}

Archive openScratchArchive(const QByteArray& bytes) {
    if (!looksLikeZip(bytes))
        throw FileError(
            Text::tr("This is not a Scratch project. In Scratch, choose File > Save to your computer."));
    return Archive(bytes);
}

qsizetype projectJsonEntry(const QStringList& names) {
    for (const int depth : {0, 1}) {
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (names[index].section('/', depth) == "project.json")
                return index;
        }
    }
    throw FileError(Text::tr("This is not a Scratch project: there is no project.json in it."));
}

/// What the level needs that the lesson's own code does not know.
QList<Note> lessonCodeWarnings(const Level& level) {
    QList<Note> notes;
    const Grid& grid = level.grid;
    if (grid.width() != limits::standardWidth || grid.height() != limits::standardHeight) {
        notes << Note{Text::tr("This level is %1×%2. Check that the project's scripts do not expect 16×12.")
                          .arg(grid.width())
                          .arg(grid.height())};
    }
    if (QString letters = gridRows(grid).join(QString());
        !letters.remove('.').remove('#').remove('O').isEmpty())
        notes << Note{Text::tr("The project's scripts may not know gravel or the portals P, Q and R.")};
    if (level.start != Start{} || level.rules != Rules{})
        notes << Note{Text::tr("Only the rows went in. The project keeps its own start and rules.")};
    return notes;
}

class TeachersProject {
public:
    explicit TeachersProject(const QByteArray& bytes)
        : m_archive(openScratchArchive(bytes)), m_entry(projectJsonEntry(m_archive.names())),
          m_json(m_archive.read(m_entry)), m_targets(scratch::projectTargets(m_json)) {
        for (const scratch::SavedList& list : scratch::savedLists(m_targets)) {
            if (isNamedLevel(list.name))
                m_levelLists << list;
            else if (scratch::isPackList(list.items))
                m_packList = list;
        }
        if (m_levelLists.isEmpty()) {
            throw FileError(
                Text::tr("This project has no list called \"level\". Make one in Scratch, or export "
                         "the pack as a new Scratch project."));
        }
        for (const scratch::AddStack& stack : scratch::addStacks(m_targets)) {
            if (isNamedLevel(stack.name))
                m_stacks << stack;
        }
        // Blocks that add something else, or blocks with nothing typed in yet, count only if they are alone.
        const auto holdsRows = [](const scratch::AddStack& stack) {
            return scratch::looksLikeRows(stack.items);
        };
        if (std::ranges::any_of(m_stacks, holdsRows))
            m_stacks.removeIf(std::not_fn(holdsRows));
    }

    QList<LevelStack> stacks() const {
        QList<LevelStack> found;
        if (m_packList) {
            const Pack pack = scratch::readPackList(m_packList->items).pack;
            for (const SharedLevel& level : pack.levels)
                found << LevelStack{levelReference(*level, static_cast<int>(found.size())),
                                    gridRows(level->grid)};
            return found;
        }
        for (const scratch::AddStack& stack : m_stacks) {
            const QString place = scratch::describeStackPlace(m_targets, stack);
            found << LevelStack{place.left(1).toUpper() + place.mid(1), stack.items};
        }
        return found;
    }

    /// `stack` is 0 if there is none.
    Output withLevel(const Level& level, int stack) {
        const QStringList rows = gridRows(level.grid);
        Output output;
        if (m_packList)
            replacePackLevel(*m_packList, level, stack);
        else
            output.notes = lessonCodeWarnings(level);

        const bool refills = !m_packList && !m_stacks.isEmpty();
        if (refills) {
            const scratch::AddStack& chosen = m_stacks[stack];
            editTarget(chosen.target, [&](scratch::OrderedJson& sprite) {
                scratch::refillStack(sprite, m_targets.at(chosen.target).toObject(), chosen, rows);
            });
            // Sprites can each have a list of that name.
            const auto isFilled = [&](const scratch::SavedList& list) { return list.id == chosen.id; };
            if (std::ranges::any_of(m_levelLists, isFilled))
                m_levelLists.removeIf(std::not_fn(isFilled));
        } else if (!m_packList && scriptsChangeLevel()) {
            output.notes << Note{
                Text::tr("A script in the project changes the list \"level\" in its own way, so it "
                         "may replace these rows when the game starts.")};
        }
        for (const scratch::SavedList& list : m_levelLists)
            saveList(list, rows);
        output.bytes = zipped();
        return output;
    }

private:
    void editTarget(qsizetype index, const std::function<void(scratch::OrderedJson&)>& edit) {
        scratch::OrderedJson project(m_json);
        scratch::OrderedJson targets = project.child("targets");
        scratch::OrderedJson target = targets.child(QString::number(index));
        edit(target);
        targets.set(QString::number(index), target.text());
        project.set("targets", targets.text());
        m_json = project.text();
    }

    void saveList(const scratch::SavedList& list, const QStringList& items) {
        editTarget(list.target, [&](scratch::OrderedJson& target) {
            scratch::OrderedJson lists = target.child("lists");
            lists.set(list.id, jsonText(QJsonArray{list.name, QJsonArray::fromStringList(items)}));
            target.set("lists", lists.text());
        });
    }

    void replacePackLevel(const scratch::SavedList& list, const Level& level, int index) {
        if (isBroken(level))
            throw FileError(describeBrokenLevel(level, index));
        const QList<qsizetype> headings = scratch::levelHeadings(list.items);
        saveList(list, list.items.first(headings[index] + 1) + scratch::levelListItems(level) +
                           list.items.sliced(headings.value(index + 1, list.items.size())));
    }

    bool scriptsChangeLevel() const {
        static const QStringList changes{"data_addtolist", "data_deletealloflist", "data_deleteoflist",
                                         "data_insertatlist", "data_replaceitemoflist"};
        for (const QJsonValue target : m_targets) {
            const QJsonObject blocks = target["blocks"].toObject();
            for (const QJsonValue block : blocks) {
                if (changes.contains(block["opcode"].toString()) &&
                    isNamedLevel(block["fields"]["LIST"][0].toString()))
                    return true;
            }
        }
        return false;
    }

    QByteArray zipped() {
        QList<NamedFile> files;
        for (qsizetype index = 0; index < m_archive.names().size(); ++index) {
            if (const QString& name = m_archive.names()[index]; !name.endsWith('/'))
                files << NamedFile{name, index == m_entry ? m_json : m_archive.read(index)};
        }
        return zipFiles(files);
    }

    Archive m_archive;
    qsizetype m_entry;
    QByteArray m_json;
    QJsonArray m_targets;
    QList<scratch::SavedList> m_levelLists;
    std::optional<scratch::SavedList> m_packList;
    QList<scratch::AddStack> m_stacks;
};

FileError stackChoiceNeeded(const QList<LevelStack>& stacks) {
    QStringList lines{Text::tr("The list \"level\" is filled in %1 places. Choose one:").arg(stacks.size())};
    for (const LevelStack& stack : stacks)
        lines << QString("%1. %2").arg(QString::number(lines.size()), stack.description);
    return FileError(lines.join('\n'));
}

} // namespace

QList<LevelStack> levelStacks(const QByteArray& projectBytes) {
    return TeachersProject(projectBytes).stacks();
}

Output putLevelIntoProject(const QByteArray& projectBytes, const Level& level,
                           std::optional<int> stackIndex) {
    TeachersProject project(projectBytes);
    const QList<LevelStack> stacks = project.stacks();
    if (!stackIndex && stacks.size() > 1)
        throw stackChoiceNeeded(stacks);
    if (stackIndex && (*stackIndex < 0 || *stackIndex >= stacks.size())) {
        throw FileError(Text::tr("There is no stack %1. Stacks that fill the list \"level\": %2.")
                            .arg(*stackIndex + 1LL)
                            .arg(stacks.size()));
    }
    return project.withLevel(level, stackIndex.value_or(0));
}

} // namespace garden
