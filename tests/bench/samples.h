#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <vector>

namespace garden {

/// Single timings in milliseconds, for figures about the slow end that a mean would hide.
class Samples {
public:
    void add(double milliseconds) { m_values.push_back(milliseconds); }

    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        add(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }

    void report(benchmark::State& state) {
        std::ranges::sort(m_values);
        const auto percentile = [&](double share) {
            return m_values.at(std::lround(std::ceil(share * m_values.size())) - 1);
        };
        state.counters["median_ms"] = percentile(0.5);
        state.counters["p99_ms"] = percentile(0.99);
        state.counters["worst_ms"] = m_values.back();
    }

private:
    std::vector<double> m_values;
};

} // namespace garden
