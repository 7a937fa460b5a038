#pragma once

#include <functional>

class QObject;

namespace garden {

/// Calls `lastAct` when the system is about to end the program without asking it: at a log-out or shut-down,
/// or when its terminal closes. It holds for as long as `owner` lives. Call it once.
void actBeforeTermination(QObject& owner, const std::function<void()>& lastAct);

} // namespace garden
