#include "editor/importing/scratch_reader.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/importing/text/text_reader.h"
#include "editor/packs/rows.h"
#include "editor/scratch/kept_variables.h"
#include "editor/scratch/pack_list.h"
#include "editor/scratch/project_rows.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace garden {
namespace {

struct ListPart {
    /// Such as "level 2". Empty for the items before the first heading.
    QString heading;
    QStringList items;
};

QList<ListPart> partsUnderHeadings(const QStringList& items) {
    const QList<qsizetype> headings = scratch::levelHeadings(items);
    QList<ListPart> parts{{{}, items.first(headings.value(0, items.size()))}};
    for (qsizetype index = 0; index < headings.size(); ++index) {
        const qsizetype first = headings[index] + 1;
        parts << ListPart{items[first - 1],
                          items.mid(first, headings.value(index + 1, items.size()) - first)};
    }
    return parts;
}

/// Reads candidate rows into levels, each once, and keeps what was wrong with the others.
class ScratchLevelGatherer {
public:
    ScratchLevelGatherer(ReadResult known, QString name, const ReadOptions& options)
        : m_result(std::move(known)), m_name(std::move(name)), m_options(options) {
        for (const SharedLevel& level : m_result.pack.levels) {
            m_seen << gridRows(level->grid);
            m_knownSizes.emplace(level->grid.width(), level->grid.height());
        }
    }

    /// Gives whether they are a new level. `place` is asked only for rows that cannot be read.
    bool take(const QStringList& items, const std::function<LaterText()>& place) {
        if (!scratch::looksLikeRows(items) || m_seen.contains(items))
            return false;
        const qsizetype before = m_readable.size();
        try {
            const QStringList rows = gridRows(read(items, m_name).pack.levels.at(0)->grid);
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
        return m_readable.size() > before;
    }

    ReadResult finish() {
        if (m_result.pack.levels.empty() && m_readable.isEmpty())
            throwWhyNoLevel();
        // Only now are the names known, which the notes about each level use.
        const bool numbered = m_readable.size() + m_result.pack.levelCount() > 1;
        for (const QStringList& items : m_readable) {
            const int index = m_result.pack.levelCount();
            const QString suffix = numbered ? ' ' + QString::number(index + 1) : QString();
            const ReadResult one =
                read(items, m_name.left(limits::nameLength - suffix.size()) + suffix, index);
            m_result.pack.levels.insert(m_result.pack.levels.end(), one.pack.levels.begin(),
                                        one.pack.levels.end());
            for (const Note& note : one.notes)
                m_result.notes << note.aboutLevel(note.level.value_or(index));
        }
        for (const Fault& fault : m_faults)
            m_result.notes
                << Note{Text::later("%1 These rows were left out.").arg(fault.note.message)}.asLoss();
        return m_result;
    }

private:
    struct Fault {
        qsizetype rowCount;
        Note note;
        std::shared_ptr<const Draft> draft;
    };

    /// Our game states its sizes, so rows that a pupil typed over one of its levels may have that size too.
    ReadResult read(const QStringList& items, const QString& name, int index = 0) const {
        ReadOptions options = m_options;
        options.firstIndex = index;
        options.anySize =
            options.anySize || m_knownSizes.contains({commonWidth(items), static_cast<int>(items.size())});
        return readSpelledText(items.join('\n'), name, options);
    }

    void addFault(const QStringList& items, const LaterText& place, Note note,
                  std::shared_ptr<const Draft> draft) {
        note.message = verbatim("%1: %2").arg(place, note.message);
        m_faults.push_back({items.size(), note, std::move(draft)});
    }

    /// The rows that are furthest along are the likeliest to be the pupil's level.
    [[noreturn]] void throwWhyNoLevel() const {
        if (m_faults.empty()) {
            throw FileError(describeProjectWithNoLevel());
        }
        const Fault& fault = *std::ranges::max_element(m_faults, {}, &Fault::rowCount);
        if (fault.draft)
            throw NeedsDecision(fault.note, *fault.draft);
        throw FileError(fault.note);
    }

    ReadResult m_result;
    QString m_name;
    const ReadOptions& m_options;
    QSet<QStringList> m_seen;
    std::set<std::pair<int, int>> m_knownSizes;
    QList<QStringList> m_readable;
    std::vector<Fault> m_faults;
};

/// Scratch keeps our ids, which end in a dash and four digits, and gives a new block 20 random letters.
bool hasOnlyOurBlocks(const QJsonArray& targets) {
    static const QRegularExpression ours(R"(-\d{4}$)");
    for (const auto& target : targets) {
        const QStringList ids = target.toObject().value("blocks").toObject().keys();
        if (!std::ranges::all_of(ids, [](const QString& id) { return id.contains(ours); }))
            return false;
    }
    return true;
}

} // namespace

LaterText describeProjectWithNoLevel() {
    return Text::later("No level in this project.")
        .then(Text::later(
            "A level is rows of letters such as #......#, in a list or in a stack of \"add\" blocks."));
}

ReadResult readScratchProject(const QByteArray& projectJson, const QString& fileName,
                              const ReadOptions& options) {
    const QJsonArray targets = scratch::projectTargets(projectJson);
    if (options.takeProgram && targets.at(0)["isStage"].toBool())
        options.takeProgram(projectJson, KitCode::Scratch, hasOnlyOurBlocks(targets));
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
            return Text::later("The \"add\" blocks %1").arg(scratch::describeStackPlace(targets, stack));
        });
    }
    bool hasTypedLevel = false;
    // Likewise a list of many levels, such as the lesson kit's, goes before the one that is filled from it.
    std::stable_partition(lists.begin(), lists.end(), [](const scratch::SavedList& list) {
        return !scratch::levelHeadings(list.items).isEmpty();
    });
    for (const scratch::SavedList& list : lists) {
        for (const ListPart& part : partsUnderHeadings(list.items)) {
            const bool isNew = gatherer.take(part.items, [&] {
                return part.heading.isEmpty() ? Text::later("The list \"%1\"").arg(verbatim(list.name))
                                              : Text::later("The list \"%1\", under \"%2\"")
                                                    .arg(verbatim(list.name), verbatim(part.heading));
            });
            hasTypedLevel = hasTypedLevel || (isOurs && isNew && list.name == "level");
        }
    }
    ReadResult result = gatherer.finish();
    if (isOurs)
        scratch::readKeptVariables(targets.at(0), result);
    if (!isOurs && std::ranges::count(lists, QString("xs2"), &scratch::SavedList::name) > 0)
        result.notes << secondSnakeNote();
    if (hasTypedLevel) {
        result.notes << Note{
            Text::later("The rows in the list \"level\" differ from the game's own levels, so they were "
                        "read as one more level, after those.")};
    }
    return result;
}

} // namespace garden
