#include "editor/files/class_collection.h"

#include "editor/files/class_report.h"
#include "editor/files/judging.h"
#include "editor/files/pile.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QDir>
#include <QSet>

#include <algorithm>
#include <map>

namespace garden {

ClassCollection ClassCollection::collect(const QStringList& paths, const Progress& progress) {
    ClassCollection collection;
    const QFileInfo first(QDir(paths.first()).absolutePath());
    collection.m_path = paths.size() == 1 ? first.filePath() : first.path();
    collection.m_inputs = readPile(paths, {.reading = {.progress = progress.stage(0, 2)}});
    return std::move(collection).judged(progress.stage(1, 2));
}

FixPlan ClassCollection::levelsToFix() const {
    FixPlan plan;
    for (const Entry& entry : m_entries) {
        if (entry.level)
            addToPlan(plan, *entry.level, titleOf(entry), m_levels[*entry.level], diagnosisOf(entry));
    }
    return plan;
}

ClassCollection ClassCollection::withFixes(const FixPlan& plan, const Progress& progress) const {
    ClassCollection fixed = *this;
    std::vector<SharedLevel> levels = m_levels;
    applyFixes(plan, levels);
    auto after = levels.begin();
    for (Input& input : fixed.m_inputs) {
        for (SharedLevel& level : input.result.pack.levels) {
            if (after->identity() != level.identity()) {
                fixed.m_fixed.remove(level.identity());
                fixed.m_fixed.insert(after->identity(), m_fixed.value(level.identity(), level));
                level = *after;
            }
            ++after;
        }
    }
    return std::move(fixed).judged(progress);
}

ClassCollection ClassCollection::withMended(int input, const ReadResult& result,
                                            const Progress& progress) const {
    ClassCollection mended = *this;
    for (const SharedLevel& level : m_inputs[input].result.pack.levels)
        mended.m_fixed.remove(level.identity());
    mended.m_inputs[input].mend(result);
    mended.m_hasMendedFiles = true;
    return std::move(mended).judged(progress);
}

ClassCollection ClassCollection::judged(const Progress& progress) && {
    QHash<const void*, std::size_t> known;
    for (std::size_t index = 0; index < m_levels.size(); ++index)
        known.insert(m_levels[index].identity(), index);
    std::vector<SharedLevel> levels = joinInputs(m_inputs).levels;
    std::vector<SharedLevel> unjudged;
    std::ranges::copy_if(levels, std::back_inserter(unjudged),
                         [&](const SharedLevel& level) { return !known.contains(level.identity()); });
    const std::vector<Diagnosis> fresh =
        judgeLevels(unjudged, progress.saying(Text::tr("Checking level %1 of %2…")));

    std::vector<Diagnosis> diagnoses;
    diagnoses.reserve(levels.size());
    auto next = fresh.begin();
    for (const SharedLevel& level : levels) {
        const auto old = known.constFind(level.identity());
        diagnoses.push_back(old == known.constEnd() ? *next++ : m_diagnoses[*old]);
    }
    m_levels = std::move(levels);
    m_diagnoses = std::move(diagnoses);
    listEntries();
    return std::move(*this);
}

void ClassCollection::listEntries() {
    m_entries.clear();
    std::map<std::vector<std::string>, int> firstWithGrid;
    int levelIndex = 0;
    for (int input = 0; input < m_inputs.size(); ++input) {
        const std::vector<SharedLevel>& levels = m_inputs.at(input).result.pack.levels;
        if (levels.empty())
            m_entries.push_back({input});
        for (const SharedLevel& level : levels) {
            const int index = static_cast<int>(m_entries.size());
            m_entries.push_back({input, levelIndex++});
            const Grid handedIn = m_fixed.value(level.identity(), level)->grid;
            const int first = firstWithGrid.emplace(handedIn.rows(), index).first->second;
            if (first != index) {
                m_entries[index].twin = first;
                m_entries[first].twin = m_entries[first].twin.value_or(index);
            }
        }
    }
}

QString ClassCollection::titleOf(const Entry& entry) const {
    const Input& input = inputOf(entry);
    if (input.result.pack.levelCount() <= 1)
        return input.name;
    const auto first = std::ranges::lower_bound(m_entries, entry.input, {}, &Entry::input);
    return Text::tr("%1: %2").arg(input.name, levelTitle(levelOf(entry), *entry.level - *first->level));
}

int ClassCollection::countOf(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(m_diagnoses, verdict, &Diagnosis::verdict));
}

bool ClassCollection::hasLevelsToFix() const {
    return std::ranges::any_of(m_diagnoses, needsCare);
}

bool ClassCollection::isRepeat(const Entry& entry) const {
    return entry.twin && m_entries[*entry.twin].level < entry.level;
}

int ClassCollection::duplicateCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_entries, [&](const Entry& one) { return isRepeat(one); }));
}

Pack ClassCollection::classPack(bool withDuplicates) const {
    std::map<std::string, QSet<int>> inputsByName;
    for (const Entry& entry : m_entries) {
        if (entry.level)
            inputsByName[levelOf(entry).name] << entry.input;
    }
    const auto asName = [](const QString& text) {
        const QList<uint> letters = text.toUcs4().mid(0, limits::nameLength);
        return QString::fromStdU32String({letters.begin(), letters.end()}).toStdString();
    };
    const QFileInfo source(m_path);
    Pack pack{.title = asName(source.isDir() ? source.fileName() : source.completeBaseName())};
    for (const Entry& entry : m_entries) {
        if (!entry.level || (!withDuplicates && isRepeat(entry)))
            continue;
        Level level = levelOf(entry);
        if (level.name.empty() || inputsByName[level.name].size() > 1) {
            const QFileInfo file(inputOf(entry).name);
            const QString stem = QDir::cleanPath(file.path() + '/' + file.completeBaseName());
            level.name = asName(inputOf(entry).result.pack.levelCount() == 1 ? stem : titleOf(entry));
        }
        pack.levels.emplace_back(std::move(level));
    }
    return pack;
}

QByteArray ClassCollection::reportCsv() const {
    QList<Input> byName;
    for (const Input& input : m_inputs)
        byName << Input{.path = input.name, .result = input.result, .error = input.error};
    return classReportCsv(byName, m_diagnoses);
}

} // namespace garden
