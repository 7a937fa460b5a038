#include "editor/formats/scratch/scratch_reader.h"

#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/scratch/project_rows.h"
#include "editor/formats/text/rows.h"
#include "editor/formats/text/text_reader.h"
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
    ScratchLevelGatherer(ReadResult known, QString name, const ReadOptions& options)
        : m_result(std::move(known)), m_name(std::move(name)), m_options(options) {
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
            const QStringList rows = gridRows(readRows(items, m_name, m_options).pack.levels.at(0)->grid);
            if (!m_seen.contains(rows))
                m_readable << items;
            m_seen << rows;
        } catch (const NeedsDecision& error) {
            addFault(items, place(), error.note(), error.draft());
        } catch (const FileError& error) {
            addFault(items, place(), error.note(), nullptr);
        }
        m_seen << items;
        if (m_result.pack.levelCount() + m_readable.size() + std::ssize(m_faults) > limits::levelsInPack)
            throw FileError(describeLevelLimit());
    }

    ReadResult finish() {
        if (m_result.pack.levels.empty() && m_readable.isEmpty())
            throwWhyNoLevel();
        // Only now are the names known, which the notes about each level use.
        const bool numbered = m_readable.size() + m_result.pack.levelCount() > 1;
        for (const QStringList& items : m_readable) {
            const QString suffix =
                numbered ? ' ' + QString::number(m_result.pack.levelCount() + 1) : QString();
            const ReadResult one =
                readRows(items, m_name.left(limits::nameLength - suffix.size()) + suffix, m_options);
            m_result.pack.levels.insert(m_result.pack.levels.end(), one.pack.levels.begin(),
                                        one.pack.levels.end());
            m_result.notes << one.notes;
        }
        for (const Fault& fault : m_faults)
            m_result.notes << Note{Text::tr("%1 These rows were left out.").arg(fault.note.message)}.asLoss();
        return m_result;
    }

private:
    struct Fault {
        qsizetype rowCount;
        Note note;
        std::shared_ptr<const Draft> draft;
    };

    void addFault(const QStringList& items, const QString& place, Note note,
                  std::shared_ptr<const Draft> draft) {
        note.message.prepend(place + ": ");
        m_faults.push_back({items.size(), note, std::move(draft)});
    }

    /// The rows that are furthest along are the likeliest to be the pupil's level.
    [[noreturn]] void throwWhyNoLevel() const {
        if (m_faults.empty()) {
            throw FileError(
                Text::tr("No level in this project. A level is rows of letters such as #......#, in "
                         "a list or in a stack of \"add\" blocks."));
        }
        const Fault& fault = *std::ranges::max_element(m_faults, {}, &Fault::rowCount);
        if (fault.draft)
            throw NeedsDecision(fault.note, *fault.draft);
        throw FileError(fault.note.message, fault.note.row, fault.note.column);
    }

    ReadResult m_result;
    QString m_name;
    const ReadOptions& m_options;
    QSet<QStringList> m_seen;
    QList<QStringList> m_readable;
    std::vector<Fault> m_faults;
};

} // namespace

ReadResult readScratchProject(const QByteArray& projectJson, const QString& fileName,
                              const ReadOptions& options) {
    const QJsonArray targets = scratch::projectTargets(projectJson);
    QList<scratch::SavedList> lists = scratch::savedLists(targets);
    const auto packList = std::ranges::find_if(lists, scratch::isPackList, &scratch::SavedList::items);
    const bool isOurs = packList != lists.end();
    ScratchLevelGatherer gatherer(isOurs ? scratch::readPackList(packList->items) : ReadResult{},
                                  QFileInfo(fileName).completeBaseName(), options);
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
    ReadResult result = gatherer.finish();
    if (levelListDiffers) {
        result.notes << Note{Text::tr(
                                 "The rows in the list \"level\" were left out: the game replaces them with "
                                 "those in the list \"pack\", which were read.")}
                            .asLoss();
    }
    return result;
}

} // namespace garden
