#pragma once

#include "core/model/pack.h"

#include <QObject>
#include <QUndoStack>

#include <optional>

namespace garden {

/// The open pack, its selected level and its undo history. Every edit goes through here.
/// The pack always has at least one level.
class PackDocument : public QObject {
    Q_OBJECT
public:
    /// Typing merges into the step before it, if that has the same name and level.
    enum class Step { Separate, Typing };

    explicit PackDocument(QObject* parent = nullptr);
    ~PackDocument() override;

    const Pack& pack() const { return m_state.pack; }
    int levelIndex() const { return m_state.levelIndex; }
    /// The selected level, with a stroke in progress if there is one.
    const Level& level() const { return m_preview ? m_preview->level : *pack().levels[levelIndex()]; }

    /// Another document, with no history.
    void reset(Pack pack);
    void selectLevel(int index);

    /// One undo step, unless nothing changes. It selects level `index`.
    void edit(const QString& name, Pack pack, int index, Step step = Step::Separate);
    /// The same, by changing a copy of the selected level.
    template <typename Change>
    void editLevel(const QString& name, Change change, Step step = Step::Separate) {
        commitPreview();
        Level changed = level();
        change(changed);
        replaceLevel(name, std::move(changed), step);
    }
    /// The next typing starts a new step.
    void endTyping() { ++m_typingRun; }

    /// Shows a stroke in progress. It becomes one step at commitPreview(), or before anything else
    /// happens to the document.
    void preview(const QString& name, Level level);
    void commitPreview();
    void dropPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    void undo();
    void redo();
    const QUndoStack& history() const { return m_history; }

    bool isModified() const { return !m_history.isClean(); }
    void setModified(bool modified);

signals:
    /// The pack or the selection changed. Previews do not count.
    void packChanged();
    /// level() may differ. Previews count.
    void levelChanged();
    /// level() is now another level, not a changed one.
    void levelSwitched();
    void wasReset();
    void modifiedChanged();

private:
    struct State {
        Pack pack;
        int levelIndex = 0;
    };
    struct Preview {
        QString name;
        Level level;
    };
    class Command;

    void replaceLevel(const QString& name, Level level, Step step);
    void apply(const State& state);

    State m_state;
    std::optional<Preview> m_preview;
    int m_typingRun = 0;
    QUndoStack m_history;
};

} // namespace garden
