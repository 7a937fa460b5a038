#pragma once

#include "core/model/pack.h"

#include <algorithm>
#include <optional>

namespace garden {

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
        Pack chosen{pack.title, pack.author, {}};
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
