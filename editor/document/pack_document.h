#pragma once

#include "core/model/pack.h"
#include "editor/document/typed_text.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace garden {

/// The level on the board, and all that are selected with it.
struct LevelSelection {
    int current = 0;
    /// Rising, and `current` is among them.
    std::vector<int> indices{current};

    int count() const { return static_cast<int>(indices.size()); }
    bool operator==(const LevelSelection&) const = default;
};

/// The open pack, its selected levels, its unfinished level text and its undo history. It is the one way to
/// edit: every edit commits what is pending first, and is refused while the document is locked.
/// The pack always has at least one level.
class PackDocument : public QObject {
    Q_OBJECT
public:
    /// Typing merges into the step before it, if that has the same name and level.
    enum class Step { Separate, Typing };

    explicit PackDocument(QObject* parent = nullptr);
    ~PackDocument() override;

    const Pack& pack() const { return m_state.pack; }
    const LevelSelection& selection() const { return m_state.selection; }
    LevelChoice selectedLevels() const { return LevelChoice(selection().indices); }
    int levelIndex() const { return selection().current; }
    /// The level on the board, with what is pending.
    const Level& level() const { return m_preview ? m_preview->level : *pack().levels[levelIndex()]; }
    Pack packWithPending() const;

    /// Another document, with no history. Its pack counts as saved.
    void reset(Pack pack, UnfinishedTexts texts = {});
    void selectLevel(int index);
    void selectLevels(const LevelSelection& wanted);

    /// One undo step, unless nothing changes. `edit` gets a copy of the pack, and of the selection.
    void editSelection(const QString& name, const std::function<void(Pack&, LevelSelection&)>& edit,
                       Step step = Step::Separate);
    /// The same, and only the level at `index` stays selected.
    void editPack(const QString& name, const std::function<void(Pack& pack, int& index)>& edit,
                  Step step = Step::Separate);
    /// The same for the selected level.
    void editLevel(const QString& name, const std::function<void(Level& level)>& edit,
                   Step step = Step::Separate);
    /// The next typing starts a new step.
    void endTyping() { ++m_typingRun; }

    /// Shows input that is under way: a stroke, or a name in the list. It becomes one step at
    /// commitPending(), or before anything else happens to the document.
    void preview(const QString& name, Level level);
    void commitPending();
    void dropPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    /// The selected level's rows, or its unfinished text.
    QString levelText() const;
    /// Cells that were painted since a row became unfinished stay, unless all of the text was typed over.
    /// `cursor` is the place in `text` at which the typing ended.
    void typeLevelText(const QString& text, qsizetype cursor = 0, bool isAllNew = false);
    void discardUnfinishedText();
    const UnfinishedTexts& unfinishedTexts() const { return m_state.texts; }
    bool hasUnfinishedText() const { return m_state.texts.contains(levelIndex()); }

    void undo();
    void redo();
    const QUndoStack& history() const { return m_history; }
    static QString typingStepName() { return tr("Type Level Text"); }
    static QString discardingStepName() { return tr("Discard Unfinished Text"); }

    bool isLocked() const { return m_isLocked || m_isReadOnly; }
    /// While a game runs.
    void setLocked(bool locked);
    /// For good, since nobody would keep the edits.
    void makeReadOnly();

    /// What the document's file holds; none if no file holds its levels.
    void setSavedPack(std::optional<Pack> pack);
    bool hasUnsavedLevels() const { return m_saved != pack(); }
    /// Unfinished text counts, since no pack file can hold it.
    bool isModified() const { return hasUnsavedLevels() || !m_state.texts.empty(); }

signals:
    /// The pack, its unfinished text or the selection changed. Previews do not count.
    void packChanged();
    /// level() or levelText() may differ. Previews count.
    void levelChanged();
    /// level() is now another level, not a changed one.
    void levelSwitched();
    void wasReset();
    /// isModified() may differ.
    void modifiedChanged();
    void lockChanged();

private:
    struct State {
        Pack pack;
        LevelSelection selection;
        UnfinishedTexts texts;

        bool holdsTheSameAs(const State& other) const { return pack == other.pack && texts == other.texts; }
    };
    struct Preview {
        QString name;
        Level level;
    };
    class Command;

    void change(const QString& name, Step step, const std::function<void(State&)>& apply);
    void show(const State& state);

    State m_state;
    std::optional<Preview> m_preview;
    std::optional<Pack> m_saved;
    int m_typingRun = 0;
    bool m_isLocked = false;
    bool m_isReadOnly = false;
    QUndoStack m_history;
};

} // namespace garden
