#pragma once

#include "core/doctor/doctor.h"

#include <cstdint>

namespace garden {

/// Counts a search's steps, so that it ends at the same point on every machine.
class Budget {
public:
    explicit Budget(long long steps, Cancelled cancelled = {})
        : m_limit(steps), m_cancelled(std::move(cancelled)) {}

    void spend(long long steps) { m_used += steps; }
    long long used() const { return m_used; }
    long long left() const { return m_limit - m_used; }

    /// Also true once the caller has cancelled.
    bool isSpent() {
        if (m_used >= m_nextPoll) {
            m_nextPoll = m_used + stepsBetweenPolls;
            if (m_cancelled && m_cancelled())
                m_limit = 0;
        }
        return m_used >= m_limit;
    }

private:
    static constexpr int stepsBetweenPolls = 50'000;

    long long m_limit;
    long long m_used = 0;
    long long m_nextPoll = 0;
    Cancelled m_cancelled;
};

/// What `search` returns, or none if it was cancelled. Once told to stop, it is told so for good.
template <typename Search>
auto unlessCancelled(const Cancelled& cancelled, Search search)
    -> std::optional<decltype(search(cancelled))> {
    bool wasCancelled = false;
    const Cancelled staysCancelled = [&] {
        wasCancelled = wasCancelled || (cancelled && cancelled());
        return wasCancelled;
    };
    if (staysCancelled())
        return std::nullopt;
    auto result = search(staysCancelled);
    if (wasCancelled)
        return std::nullopt;
    return result;
}

/// Seeded choices. The standard distributions differ between libraries, and would change verdicts.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_state(seed * multiplier + increment) {}

    /// From 0 to `count` - 1.
    int below(int count) {
        m_state = m_state * multiplier + increment;
        return static_cast<int>(((m_state >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    template <typename List>
    auto pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

private:
    // Knuth's 64-bit linear congruential generator.
    static constexpr std::uint64_t multiplier = 6364136223846793005ULL;
    static constexpr std::uint64_t increment = 1442695040888963407ULL;

    std::uint64_t m_state;
};

} // namespace garden
