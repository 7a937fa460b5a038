#pragma once

#include "editor/files/fix_plan.h"
#include "editor/files/input.h"

#include <QHash>

namespace garden {

/// A class's hand-ins, read and judged. A value: each job gives a new one.
class ClassCollection {
public:
    /// One level, or one file that could not be read.
    struct Entry {
        int input = 0;
        /// Its place among all levels, or none.
        std::optional<int> level;
        /// Another entry with the same grid: the first one, or for the first, the second.
        std::optional<int> twin;
    };

    /// The inputs are named from the folder or zip that was given.
    static ClassCollection collect(const QStringList& paths, const Progress& progress = {});
    ClassCollection withFixes(const FixPlan& plan, const Progress& progress = {}) const;
    /// With an input replaced by what the import preview made of it.
    ClassCollection withMended(int input, const ReadResult& result, const Progress& progress = {}) const;

    /// The folder or zip, or the folder of several.
    const QString& path() const { return m_path; }
    const std::vector<Entry>& entries() const { return m_entries; }
    const QList<Input>& inputs() const { return m_inputs; }
    const Input& inputOf(const Entry& entry) const { return m_inputs[entry.input]; }
    /// These need an entry with a level.
    const Level& levelOf(const Entry& entry) const { return *m_levels[*entry.level]; }
    const Diagnosis& diagnosisOf(const Entry& entry) const { return m_diagnoses[*entry.level]; }
    bool wasFixed(const Entry& entry) const { return m_fixed.contains(m_levels[*entry.level].identity()); }
    /// The file's name, and the level's if the file has several.
    QString titleOf(const Entry& entry) const;

    int levelCount() const { return static_cast<int>(m_levels.size()); }
    int countOf(Verdict verdict) const;
    bool hasLevelsToFix() const;
    /// With no fixes found yet.
    FixPlan levelsToFix() const;
    /// Not counting the first of each kind.
    int duplicateCount() const;
    bool hasMendedFiles() const { return m_hasMendedFiles; }

    /// Levels from different files that share a name are named after their files.
    Pack classPack(bool withDuplicates) const;
    QByteArray reportCsv() const;

private:
    /// Judges the levels that are new since the last time.
    ClassCollection judged(const Progress& progress) &&;
    void listEntries();
    bool isRepeat(const Entry& entry) const;

    QString m_path;
    QList<Input> m_inputs;
    std::vector<SharedLevel> m_levels;
    std::vector<Diagnosis> m_diagnoses;
    std::vector<Entry> m_entries;
    /// By the identity of each fixed level, the level as it was handed in.
    QHash<const void*, SharedLevel> m_fixed;
    bool m_hasMendedFiles = false;
};

} // namespace garden
