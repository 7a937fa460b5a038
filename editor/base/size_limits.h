#pragma once

#include <QtGlobal>

namespace garden::limits {

inline constexpr qint64 mebibyte = 1024 * 1024;
inline constexpr qint64 textBytes = 64 * mebibyte;
inline constexpr qint64 archiveBytes = 256 * mebibyte;
inline constexpr qint64 inflatedEntryBytes = 64 * mebibyte;
inline constexpr qint64 inflatedArchiveBytes = 256 * mebibyte;
inline constexpr qint64 archiveEntries = 20'000;
/// The pictures of so many cells about fill an archive.
inline constexpr qint64 cellsInBundle = 3'000'000;
/// Below the outermost: a pupil's zip, and the project in it.
inline constexpr int archiveDepth = 2;

} // namespace garden::limits
