#pragma once

#include <QByteArray>

/// What Qt's JSON parser lets through. Both throw FileError.
namespace garden {

/// Qt needs up to forty times a file's size in memory for one made of tiny values.
void refuseCrowdedJson(const QByteArray& bytes);

/// Qt keeps the last of two equal keys without a word. The JSON must be valid.
void refuseRepeatedKeys(const QByteArray& bytes);

} // namespace garden
