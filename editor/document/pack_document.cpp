#include "editor/document/pack_document.h"

#include "editor/packs/rows.h"

#include <utility>

namespace garden {

/// The only kind of undo step: the pack before and after.
class PackDocument::Command : public QUndoCommand {
public:
    Command(PackDocument& document, const QString& name, State after, int mergeId)
        : QUndoCommand(name), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_mergeId(mergeId) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand* other) override {
        const State& later = static_cast<const Command*>(other)->m_after;
        if (other->text() != text() || later.selection != m_after.selection)
            return false;
        m_after = later;
        setObsolete(m_after.holdsTheSameAs(m_before));
        return true;
    }

private:
    PackDocument& m_document;
    State m_before;
    State m_after;
    int m_mergeId;
};

PackDocument::PackDocument(QObject* parent)
    : QObject(parent), m_state{{.levels = {walledGarden()}}}, m_saved(m_state.pack) {}

// A dying undo stack clears itself, and would signal to listeners that are half gone.
PackDocument::~PackDocument() {
    m_history.disconnect();
}

Pack PackDocument::packWithPending() const {
    Pack shown = pack();
    if (m_preview)
        shown.levels[levelIndex()].edit(m_preview->level);
    return shown;
}

void PackDocument::reset(Pack pack, UnfinishedTexts texts) {
    m_preview.reset();
    m_saved = pack;
    m_state = {.pack = std::move(pack), .texts = std::move(texts)};
    m_history.clear();
    emit wasReset();
    emit levelSwitched();
    emit packChanged();
    emit levelChanged();
    emit modifiedChanged();
}

void PackDocument::selectLevel(int index) {
    if (index >= 0 && index < pack().levelCount())
        selectLevels({index});
}

void PackDocument::selectLevels(const LevelSelection& wanted) {
    if (wanted == selection())
        return;
    commitPending();
    endTyping();
    show({pack(), wanted, m_state.texts});
}

void PackDocument::change(const QString& name, Step step, const std::function<void(State&)>& apply) {
    if (isLocked())
        return;
    commitPending();
    State after = m_state;
    apply(after);
    if (after.holdsTheSameAs(m_state))
        selectLevels(after.selection);
    else
        m_history.push(new Command(*this, name, std::move(after), step == Step::Typing ? m_typingRun : -1));
}

void PackDocument::editSelection(const QString& name, const std::function<void(Pack&, LevelSelection&)>& edit,
                                 Step step) {
    change(name, step, [&](State& state) {
        edit(state.pack, state.selection);
        state.texts = carryTexts(state.texts, pack(), state.pack);
    });
}

void PackDocument::editPack(const QString& name, const std::function<void(Pack&, int&)>& edit, Step step) {
    const auto editWithIndex = [&](Pack& pack, LevelSelection& selected) {
        edit(pack, selected.current);
        selected.indices = {selected.current};
    };
    editSelection(name, editWithIndex, step);
}

void PackDocument::editLevel(const QString& name, const std::function<void(Level&)>& edit, Step step) {
    const auto editSelected = [&](Pack& pack, int& index) {
        Level level = *pack.levels[index];
        edit(level);
        pack.levels[index].edit(std::move(level));
    };
    editPack(name, editSelected, step);
}

void PackDocument::preview(const QString& name, Level level) {
    if (isLocked())
        return;
    m_preview = {name, std::move(level)};
    emit levelChanged();
}

void PackDocument::commitPending() {
    if (!m_preview || m_preview->level == *pack().levels[levelIndex()]) {
        dropPreview();
        return;
    }
    const Preview finished = *std::exchange(m_preview, std::nullopt);
    editLevel(finished.name, [&](Level& level) { level = finished.level; });
}

void PackDocument::dropPreview() {
    if (!m_preview)
        return;
    m_preview.reset();
    emit levelChanged();
}

QString PackDocument::levelText() const {
    if (!hasUnfinishedText())
        return gridRows(level().grid).join('\n');
    UnfinishedText typed = m_state.texts.at(levelIndex());
    Grid shown = level().grid;
    followEdit(typed, pack().levels[levelIndex()]->grid, shown);
    return typed.text;
}

void PackDocument::typeLevelText(const QString& text, qsizetype cursor, bool isAllNew) {
    const QString shown = levelText();
    change(typingStepName(), Step::Typing, [&](State& state) {
        UnfinishedText& unfinished = state.texts[state.selection.current];
        if (isAllNew)
            unfinished = {};
        retype(unfinished, shown, text, cursor);
        Level typed = level();
        takeTypedRows(unfinished, typed.grid);
        if (faultsOfText(text, typed.grid).isEmpty())
            state.texts.erase(state.selection.current);
        if (typed != level())
            state.pack.levels[state.selection.current].edit(std::move(typed));
    });
}

void PackDocument::discardUnfinishedText() {
    change(discardingStepName(), Step::Separate,
           [](State& state) { state.texts.erase(state.selection.current); });
}

void PackDocument::undo() {
    commitPending();
    endTyping();
    if (!isLocked())
        m_history.undo();
}

void PackDocument::redo() {
    commitPending();
    endTyping();
    if (!isLocked())
        m_history.redo();
}

void PackDocument::setLocked(bool locked) {
    if (locked == m_isLocked)
        return;
    commitPending();
    m_isLocked = locked;
    emit lockChanged();
}

void PackDocument::makeReadOnly() {
    commitPending();
    m_isReadOnly = true;
    emit lockChanged();
}

void PackDocument::setSavedPack(std::optional<Pack> pack) {
    m_saved = std::move(pack);
    // Or typing on would merge into the step before the save, and Undo could not come back to it.
    endTyping();
    emit modifiedChanged();
}

void PackDocument::show(const State& state) {
    const bool switched =
        state.selection.current != levelIndex() || state.pack.levelCount() != pack().levelCount();
    m_state = state;
    if (switched)
        emit levelSwitched();
    emit packChanged();
    emit levelChanged();
    emit modifiedChanged();
}

} // namespace garden
