#pragma once

#include "core/model/pack.h"

#include <QString>

namespace garden {

/// A pack from levels/, which is built into the programs. `name` has no extension.
Pack shippedPack(const QString& name);

} // namespace garden
