#include "editor/state/pack_document.h"

#include <utility>

namespace garden {

/// The only kind of undo step: the pack before and after.
class PackDocument::Command : public QUndoCommand {
public:
    Command(PackDocument& document, const QString& name, State after, int mergeId)
        : QUndoCommand(name), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_mergeId(mergeId) {}

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }
    int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand* other) override {
        const State& later = static_cast<const Command*>(other)->m_after;
        if (other->text() != text() || later.levelIndex != m_after.levelIndex)
            return false;
        m_after = later;
        setObsolete(m_after.pack == m_before.pack);
        return true;
    }

private:
    PackDocument& m_document;
    State m_before;
    State m_after;
    int m_mergeId;
};

PackDocument::PackDocument(QObject* parent) : QObject(parent), m_state{{.levels = {walledGarden()}}} {
    connect(&m_history, &QUndoStack::cleanChanged, this, &PackDocument::modifiedChanged);
}

// A dying undo stack clears itself, and would signal to listeners that are half gone.
PackDocument::~PackDocument() {
    m_history.disconnect();
}

void PackDocument::reset(Pack pack) {
    m_preview.reset();
    m_state = {std::move(pack)};
    m_history.clear();
    emit wasReset();
    emit levelSwitched();
    emit packChanged();
    emit levelChanged();
}

void PackDocument::selectLevel(int index) {
    if (index < 0 || index >= pack().levelCount() || index == levelIndex())
        return;
    commitPreview();
    endTyping();
    apply({pack(), index});
}

void PackDocument::edit(const QString& name, Pack pack, int index, Step step) {
    commitPreview();
    if (pack == m_state.pack)
        selectLevel(index);
    else
        m_history.push(
            new Command(*this, name, {std::move(pack), index}, step == Step::Typing ? m_typingRun : -1));
}

void PackDocument::replaceLevel(const QString& name, Level level, Step step) {
    Pack changed = pack();
    changed.levels[levelIndex()] = std::move(level);
    edit(name, std::move(changed), levelIndex(), step);
}

void PackDocument::preview(const QString& name, Level level) {
    m_preview = {name, std::move(level)};
    emit levelChanged();
}

void PackDocument::commitPreview() {
    if (m_preview && m_preview->level == *pack().levels[levelIndex()])
        dropPreview();
    else if (std::optional<Preview> finished = std::exchange(m_preview, std::nullopt))
        replaceLevel(finished->name, std::move(finished->level), Step::Separate);
}

void PackDocument::dropPreview() {
    if (std::exchange(m_preview, std::nullopt))
        emit levelChanged();
}

void PackDocument::undo() {
    commitPreview();
    endTyping();
    m_history.undo();
}

void PackDocument::redo() {
    commitPreview();
    endTyping();
    m_history.redo();
}

void PackDocument::setModified(bool modified) {
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
}

void PackDocument::apply(const State& state) {
    const bool switched = state.levelIndex != levelIndex() || state.pack.levelCount() != pack().levelCount();
    m_state = state;
    if (switched)
        emit levelSwitched();
    emit packChanged();
    emit levelChanged();
}

} // namespace garden
