#include "editor/scratch/scratch_insert.h"

#include "editor/base/archive.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/render/scenery.h"
#include "editor/scratch/pack_list.h"
#include "editor/scratch/project_editor.h"

#include <algorithm>

namespace garden {
namespace {

bool isSameListName(const QString& one, const QString& other) {
    return one.trimmed().compare(other.trimmed(), Qt::CaseInsensitive) == 0;
}

Archive openScratchArchive(const QByteArray& bytes) {
    if (!looksLikeZip(bytes))
        throw FileError(
            Text::later("This is not a Scratch project. In Scratch, choose File > Save to your computer."));
    return Archive(bytes);
}

qsizetype projectJsonEntry(const QStringList& names) {
    for (const int depth : {0, 1}) {
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (names[index].section('/', depth) == "project.json")
                return index;
        }
    }
    throw FileError(Text::later("This is not a Scratch project: there is no project.json in it."));
}

/// What the level needs that the lesson's own code does not know.
QList<Note> lessonCodeWarnings(const Level& level) {
    QList<Note> notes;
    const Grid& grid = level.grid;
    if (grid.width() != limits::standardWidth || grid.height() != limits::standardHeight) {
        notes << Note{
            Text::later("This level is %1×%2. Check that the project's scripts do not expect 16×12.")
                .arg(grid.width())
                .arg(grid.height())};
    }
    if (QString letters = gridRows(grid).join(QString());
        !letters.remove('.').remove('#').remove('O').isEmpty())
        notes << Note{Text::later("The project's scripts may not know gravel or the portals P, Q and R.")};
    if (level.start != Start{} || level.rules != Rules{})
        notes << Note{Text::later("Only the rows went in. The project keeps its own start and rules.")};
    if (level.scenery != usualScenery)
        notes << Note{Text::later("The scenery did not go in. The project keeps its own costumes.")};
    if (level.isForTwo()) {
        notes << Note{
            Text::later("This level is for two, and its second snake did not go in. For a game with both "
                        "snakes, export the pack as a new Scratch project.")};
    }
    return notes;
}

/// For a project with no scripts for puzzles.
QList<Note> puzzlePartsLeftOut(const Level& level) {
    QList<Note> notes;
    if (level.isPuzzle()) {
        notes << Note{
            Text::later("This project cannot play puzzles, so the numbered apples were left out. For a "
                        "game that has them, export the pack as a new Scratch project.")};
    }
    if (level.turning() == Turning::OnlyWhenSteered) {
        notes << Note{Text::later("The rule that the snake moves only when you steer was left out. For a "
                                  "game that has it, export the pack as a new Scratch project.")};
    }
    return notes;
}

Level withoutPuzzleParts(Level level) {
    if (level.turning() == Turning::OnlyWhenSteered)
        level.rules.turning = Turning::NextTick;
    level.apples.clear();
    // A puzzle ignores its rule for the first apple, whose cell may be a wall by now.
    if (isBroken(level))
        level.rules.firstApple = {};
    return level;
}

struct ProjectFile {
    explicit ProjectFile(const QByteArray& bytes)
        : archive(openScratchArchive(bytes)), entry(projectJsonEntry(archive.names())),
          json(archive.read(entry)), targets(scratch::projectTargets(json)) {}

    QByteArray zippedWith(const QList<scratch::ProjectEdit>& edits) {
        QList<NamedFile> files;
        for (qsizetype index = 0; index < archive.names().size(); ++index) {
            if (const QString& name = archive.names()[index]; !name.endsWith('/'))
                files << NamedFile{name, index == entry ? scratch::editedProject(json, edits)
                                                        : archive.read(index)};
        }
        return zipFiles(files);
    }

    Archive archive;
    qsizetype entry;
    QByteArray json;
    QJsonArray targets;
};

scratch::ProjectEdit savedListEdit(const scratch::SavedList& list, const QStringList& items) {
    return {list.target, "lists", list.id, QJsonArray{list.name, QJsonArray::fromStringList(items)}};
}

class TeachersProject {
public:
    TeachersProject(const QByteArray& bytes, const QString& listName) : m_file(bytes), m_listName(listName) {
        const QList<scratch::SavedList> lists = scratch::savedLists(m_file.targets);
        for (const scratch::SavedList& list : lists) {
            if (isSameListName(list.name, listName))
                m_levelLists << list;
            else if (scratch::isPackList(list.items) && isSameListName(listName, usualLevelList))
                m_packList = list;
            m_playsTwo = m_playsTwo || list.name == "xs2";
            m_playsPuzzles = m_playsPuzzles || list.name == "apple cells";
            if (list.name == "sceneries")
                m_sceneries = list.items;
        }
        if (m_levelLists.isEmpty()) {
            throw FileError(
                Text::later("This project has no list called \"%1\". Make one in Scratch, or export "
                            "the pack as a new Scratch project.")
                    .arg(verbatim(listName)));
        }
        for (const scratch::AddStack& stack : scratch::addStacks(m_file.targets)) {
            if (isSameListName(stack.name, listName))
                m_stacks << stack;
        }
        // Blocks that add something else, or blocks with nothing typed in yet, count only if they are alone.
        const auto holdsRows = [](const scratch::AddStack& stack) {
            return scratch::looksLikeRows(stack.items);
        };
        if (std::ranges::any_of(m_stacks, holdsRows))
            m_stacks.removeIf(std::not_fn(holdsRows));
    }

    QList<LevelPlace> stacks() const {
        QList<LevelPlace> found;
        if (m_packList) {
            const Pack pack = scratch::readPackList(m_packList->items).pack;
            for (const SharedLevel& level : pack.levels)
                found << LevelPlace{levelReference(*level, static_cast<int>(found.size())),
                                    gridRows(level->grid)};
            return found;
        }
        for (const scratch::AddStack& stack : m_stacks) {
            const QString place = scratch::describeStackPlace(m_file.targets, stack);
            found << LevelPlace{place.left(1).toUpper() + place.mid(1), stack.items};
        }
        return found;
    }

    /// `stack` is 0 if there is none.
    Output withLevel(const Level& level, int stack) {
        const QStringList rows = gridRows(level.grid);
        Output output;
        QList<scratch::ProjectEdit> edits;
        if (m_packList)
            edits << packLevelEdit(*m_packList, level, stack);
        else
            output.notes = lessonCodeWarnings(level);
        if (!m_packList || !m_playsPuzzles)
            output.notes << puzzlePartsLeftOut(level);
        if (m_packList && level.isForTwo() && !m_playsTwo) {
            output.notes << Note{Text::later(
                "This game has no scripts for a second snake, so Blue will play the level alone. For a "
                "game with both snakes, export the pack as a new Scratch project.")};
        }
        if (m_packList && !m_sceneries.contains(toQString(level.scenery))) {
            output.notes << Note{Text::later("This game has no costumes for the scenery \"%1\", so it will "
                                             "show the level in another. For a "
                                             "game that has them, export the pack as a new Scratch project.")
                                     .arg(Artwork::of(level).scenery->name)};
        }

        const bool refills = !m_packList && !m_stacks.isEmpty();
        if (refills) {
            const scratch::AddStack& chosen = m_stacks[stack];
            edits << scratch::refillStack(m_file.targets.at(chosen.target).toObject(), chosen, rows);
            // Sprites can each have a list of that name.
            const auto isFilled = [&](const scratch::SavedList& list) { return list.id == chosen.id; };
            if (std::ranges::any_of(m_levelLists, isFilled))
                m_levelLists.removeIf(std::not_fn(isFilled));
        } else if (!m_packList && scriptsChangeLevel()) {
            output.notes << Note{
                Text::later("A script in the project changes the list \"%1\" in its own way, so it "
                            "may replace these rows when the game starts.")
                    .arg(verbatim(m_listName))};
        }
        for (const scratch::SavedList& list : m_levelLists)
            edits << savedListEdit(list, rows);
        output.bytes = m_file.zippedWith(edits);
        return output;
    }

private:
    scratch::ProjectEdit packLevelEdit(const scratch::SavedList& list, const Level& level, int index) const {
        if (isBroken(level))
            throw FileError(describeBrokenLevel(level, index));
        const Level playable = m_playsPuzzles ? level : withoutPuzzleParts(level);
        const QStringList lines =
            scratch::levelListItems(playable, solutionsOf({.levels = {playable}}, {}).front());
        const QList<qsizetype> headings = scratch::levelHeadings(list.items);
        return savedListEdit(list, list.items.first(headings[index] + 1) + lines +
                                       list.items.sliced(headings.value(index + 1, list.items.size())));
    }

    bool scriptsChangeLevel() const {
        static const QStringList changes{"data_addtolist", "data_deletealloflist", "data_deleteoflist",
                                         "data_insertatlist", "data_replaceitemoflist"};
        for (const QJsonValue target : m_file.targets) {
            const QJsonObject blocks = target["blocks"].toObject();
            for (const QJsonValue block : blocks) {
                if (changes.contains(block["opcode"].toString()) &&
                    isSameListName(block["fields"]["LIST"][0].toString(), m_listName))
                    return true;
            }
        }
        return false;
    }

    ProjectFile m_file;
    QString m_listName;
    QList<scratch::SavedList> m_levelLists;
    std::optional<scratch::SavedList> m_packList;
    QList<scratch::AddStack> m_stacks;
    /// A game with no list of them has only the usual one.
    QStringList m_sceneries{usualScenery};
    bool m_playsTwo = false;
    bool m_playsPuzzles = false;
};

FileError stackChoiceNeeded(const QList<LevelPlace>& stacks, const QString& list) {
    QList<LaterText> lines{Text::later("The list \"%1\" is filled in %n places. Choose one:", nullptr,
                                       static_cast<int>(stacks.size()))
                               .arg(verbatim(list))};
    for (const LevelPlace& stack : stacks)
        lines << verbatim("%1. %2").arg(lines.size(), verbatim(stack.description));
    return FileError(joined(lines, "\n"));
}

} // namespace

QList<LevelPlace> otherLevelLists(const QByteArray& projectBytes) {
    const ProjectFile file(projectBytes);
    QHash<QString, QStringList> addedRows;
    for (const scratch::AddStack& stack : scratch::addStacks(file.targets)) {
        if (scratch::looksLikeRows(stack.items) && !addedRows.contains(stack.name))
            addedRows[stack.name] = stack.items;
    }
    QMap<QString, LevelPlace> byName;
    for (const scratch::SavedList& list : scratch::savedLists(file.targets)) {
        if (isSameListName(list.name, usualLevelList))
            return {};
        const QStringList rows = scratch::looksLikeRows(list.items) ? list.items : addedRows.value(list.name);
        const QString words = !rows.isEmpty() ? Text::tr("\"%1\" holds the rows of a level.")
                              : list.items.isEmpty()
                                  ? Text::tr("\"%1\" is empty.")
                                  : Text::tr("\"%1\" holds other things, which the rows would replace.");
        if (!rows.isEmpty() || !byName.contains(list.name))
            byName[list.name] = {words.arg(list.name), rows, list.name};
    }
    QList<LevelPlace> lists = byName.values();
    std::stable_partition(lists.begin(), lists.end(),
                          [](const LevelPlace& list) { return !list.rows.isEmpty(); });
    return lists;
}

QList<LevelPlace> levelStacks(const QByteArray& projectBytes, const QString& list) {
    return TeachersProject(projectBytes, list).stacks();
}

Output putLevelIntoProject(const QByteArray& projectBytes, const Level& level, std::optional<int> stackIndex,
                           const QString& list) {
    TeachersProject project(projectBytes, list);
    const QList<LevelPlace> stacks = project.stacks();
    if (!stackIndex && stacks.size() > 1)
        throw stackChoiceNeeded(stacks, list);
    if (stackIndex && (*stackIndex < 0 || *stackIndex >= stacks.size())) {
        throw FileError(Text::later("There is no stack %1. Stacks that fill the list \"%2\": %3.")
                            .arg(*stackIndex + 1LL, verbatim(list), stacks.size()));
    }
    return project.withLevel(level, stackIndex.value_or(0));
}

} // namespace garden
