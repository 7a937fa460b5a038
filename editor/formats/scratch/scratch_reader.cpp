#include "editor/formats/scratch/scratch_reader.h"

#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/scratch/project_rows.h"
#include "editor/formats/text/level_text.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace garden {
namespace {

/// Reads candidate rows into levels, each once, and keeps what was wrong with the others.
class ScratchLevelGatherer {
public:
    ScratchLevelGatherer(ReadResult known, const ReadOptions& options)
        : m_result(std::move(known)), m_options(options) {
        for (const SharedLevel& level : m_result.pack.levels)
            m_seen << gridRows(level->grid);
    }

    bool isNew(const QStringList& items) const {
        return scratch::looksLikeRows(items) && !m_seen.contains(items);
    }

    /// `place` is asked only for rows that cannot be read.
    void take(const QStringList& items, const std::function<QString()>& place) {
        if (!isNew(items))
            return;
        try {
            Grid grid = readLevelText(items.join('\n').toUtf8(), m_options);
            if (!m_seen.contains(gridRows(grid))) {
                m_seen << gridRows(grid);
                m_grids.push_back(std::move(grid));
            }
        } catch (const FileError& error) {
            const Note& note = error.note();
            m_faults.push_back({items.size(), {place() + ": " + note.message, note.row, note.column}});
        }
        m_seen << items;
        if (m_result.pack.levelCount() + std::ssize(m_grids) + std::ssize(m_faults) > limits::levelsInPack)
            throw FileError(Text::tr("There are more than the limit of 5,000 levels."));
    }

    ReadResult finish(const QString& stem) {
        if (m_result.pack.levels.empty() && m_grids.empty())
            throw whyNoLevel();
        const bool numbered = m_grids.size() + m_result.pack.levels.size() > 1;
        for (const Grid& grid : m_grids) {
            const int index = m_result.pack.levelCount();
            const QString suffix = numbered ? ' ' + QString::number(index + 1) : QString();
            Level level{.name = (stem.left(limits::nameLength - suffix.size()) + suffix).toStdString(),
                        .grid = grid};
            giveStart(level, levelReference(level, index), m_result.notes);
            m_result.pack.levels.emplace_back(std::move(level));
        }
        for (const Fault& fault : m_faults)
            m_result.notes << Note{Text::tr("%1 These rows were left out.").arg(fault.note.message)};
        return m_result;
    }

private:
    struct Fault {
        qsizetype rowCount;
        Note note;
    };

    FileError whyNoLevel() const {
        if (m_faults.empty()) {
            return FileError(
                Text::tr("No level in this project. A level is rows of letters such as #......#, in "
                         "a list or in a stack of \"add\" blocks."));
        }
        const Note& note = std::ranges::max_element(m_faults, {}, &Fault::rowCount)->note;
        return FileError(note.message, note.row, note.column);
    }

    ReadResult m_result;
    const ReadOptions& m_options;
    QSet<QStringList> m_seen;
    std::vector<Grid> m_grids;
    std::vector<Fault> m_faults;
};

} // namespace

ReadResult readScratchProject(const QByteArray& projectJson, const QString& fileName,
                              const ReadOptions& options) {
    const QJsonArray targets = scratch::projectTargets(projectJson);
    QList<scratch::SavedList> lists = scratch::savedLists(targets);
    const auto packList = std::ranges::find_if(lists, scratch::isPackList, &scratch::SavedList::items);
    const bool isOurs = packList != lists.end();
    ScratchLevelGatherer gatherer(isOurs ? scratch::readPackList(packList->items) : ReadResult{}, options);
    if (isOurs)
        lists.erase(packList);

    // Stacks go first: they are in the levels' order, and a saved list holds whatever was played last.
    for (const scratch::AddStack& stack : scratch::addStacks(targets)) {
        gatherer.take(stack.items, [&] {
            return Text::tr("The \"add\" blocks %1").arg(scratch::describeStackPlace(targets, stack));
        });
    }
    bool levelListDiffers = false;
    for (const scratch::SavedList& list : lists) {
        if (isOurs && list.name == "level")
            levelListDiffers = gatherer.isNew(list.items);
        else
            gatherer.take(list.items, [&] { return Text::tr("The list \"%1\"").arg(list.name); });
    }
    ReadResult result = gatherer.finish(QFileInfo(fileName).completeBaseName());
    if (levelListDiffers) {
        result.notes << Note{
            Text::tr("The rows in the list \"level\" were left out: the game replaces them with "
                     "those in the list \"pack\", which were read.")};
    }
    return result;
}

} // namespace garden
