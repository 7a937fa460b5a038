#pragma once

#include "core/model/pack.h"

#include <QString>

#include <vector>

namespace garden {

/// A pack from levels/, which is built into the programs, with its names and hints in the current language.
/// `name` has no extension.
Pack shippedPack(const QString& name);

struct ExamplePack {
    /// For shippedPack().
    QString name;
    /// With the & of its key in a menu.
    QString menuText;
};

/// The packs that teachers can start from, or take levels from.
std::vector<ExamplePack> examplePacks();

/// The levels of all those in every language, and the two that a pupil's drawing starts as.
const std::vector<SharedLevel>& exampleLevels();

} // namespace garden
