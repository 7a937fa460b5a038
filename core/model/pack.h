#pragma once

#include "core/model/level.h"
#include "core/model/own_pictures.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace garden {

/// An unchanging level that copies of a pack share, so that an undo step costs one level.
class SharedLevel {
public:
    SharedLevel(Level level) : m_level(std::make_shared<const Level>(std::move(level))), m_first(m_level) {}

    const Level& operator*() const { return *m_level; }
    const Level* operator->() const { return m_level.get(); }

    /// The same for all copies, and different for all other levels while one copy lives.
    const void* identity() const { return m_level.get(); }

    /// Changes this copy alone. Assigning a Level instead would start another lineage.
    void edit(Level level) { m_level = std::make_shared<const Level>(std::move(level)); }
    /// The same for a level and all its edits, wherever it is moved and whatever it is called.
    const void* lineage() const { return m_first.get(); }

    bool operator==(const SharedLevel& other) const {
        return m_level == other.m_level || *m_level == *other.m_level;
    }

private:
    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Level> m_first;
};

struct Pack {
    std::string title;
    std::string author;
    std::vector<SharedLevel> levels;
    OwnPictures pictures;
    /// The story: plain text for before the first level, and for after the last.
    std::string opening;
    std::string ending;

    /// The same title, pictures and story around other levels.
    Pack withLevels(std::vector<SharedLevel> others) const {
        return {title, author, std::move(others), pictures, opening, ending};
    }
    bool hasPicturesOrStory() const {
        return pictures != OwnPictures() || !opening.empty() || !ending.empty();
    }
    int levelCount() const { return static_cast<int>(levels.size()); }
    bool hasLevelForTwo() const {
        return std::ranges::any_of(levels, [](const SharedLevel& level) { return level->isForTwo(); });
    }
    /// Whether it holds what the lesson's game lacks: placed apples, or a snake with no clock.
    bool hasPuzzleOrSteering() const {
        return std::ranges::any_of(levels, [](const SharedLevel& level) {
            return level->isPuzzle() || level->turning() == Turning::OnlyWhenSteered;
        });
    }
    bool hasPuzzle() const {
        return std::ranges::any_of(levels, [](const SharedLevel& level) { return level->isPuzzle(); });
    }
    bool operator==(const Pack&) const = default;
};

/// Every level of a pack, or some of them by their indices from 0.
class LevelChoice {
public:
    LevelChoice() = default;
    /// Rising, with no repeats.
    explicit LevelChoice(std::vector<int> indices) : m_indices(std::move(indices)) {}
    /// None is every level.
    explicit LevelChoice(std::optional<int> index) {
        if (index)
            m_indices = {*index};
    }

    bool isEveryLevel() const { return m_indices.empty(); }
    std::optional<int> single() const {
        return m_indices.size() == 1 ? std::optional(first()) : std::nullopt;
    }
    int first() const { return isEveryLevel() ? 0 : m_indices.front(); }
    bool includes(int index) const { return isEveryLevel() || std::ranges::binary_search(m_indices, index); }

    /// The pack with only these levels.
    Pack from(const Pack& pack) const {
        Pack chosen = pack.withLevels({});
        for (int index = 0; index < pack.levelCount(); ++index) {
            if (includes(index))
                chosen.levels.push_back(pack.levels[index]);
        }
        return chosen;
    }

    bool operator==(const LevelChoice&) const = default;

private:
    std::vector<int> m_indices;
};

} // namespace garden
