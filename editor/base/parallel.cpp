#include "editor/base/parallel.h"

#include "editor/base/language.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace garden {

void forEachInParallel(int count, const std::function<void(int index)>& work, int threads) {
    std::atomic<int> next = 0;
    std::mutex failing;
    std::exception_ptr failure;
    const auto takeTurns = [&, language = currentLanguage()] {
        const InLanguage asCaller(language);
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::lock_guard lock(failing);
            if (!failure)
                failure = std::current_exception();
        }
    };

    QThreadPool helpers;
    helpers.setMaxThreadCount(threads);
    for (int helper = 1; helper < std::min(threads, count); ++helper)
        helpers.start(takeTurns);
    takeTurns();
    helpers.waitForDone();
    if (failure)
        std::rethrow_exception(failure);
}

void forEachWithProgress(int count, const Progress& progress, const std::function<void(int index)>& work) {
    std::mutex counting;
    int done = 0;
    forEachInParallel(count, [&](int index) {
        work(index);
        const std::lock_guard lock(counting);
        progress.step(++done, count);
    });
}

} // namespace garden
