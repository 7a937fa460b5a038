#pragma once

#include "core/model/pack.h"

#include <QString>

namespace garden {

/// The bundle's "Start here.txt", as it will be if nothing stops its hand-outs.
QString bundleGuide(const Pack& pack);

} // namespace garden
