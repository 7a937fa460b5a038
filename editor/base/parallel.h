#pragma once

#include "editor/base/progress.h"

#include <QThread>

#include <functional>

namespace garden {

/// Calls `work` once for each index below `count`, and waits. The first exception ends it, and is thrown
/// here. The caller works too and its helpers are its own, so no call can wait for another's thread.
void forEachInParallel(int count, const std::function<void(int index)>& work,
                       int threads = QThread::idealThreadCount());

/// The same on every core, and it tells the steps one at a time.
void forEachWithProgress(int count, const Progress& progress, const std::function<void(int index)>& work);

} // namespace garden
