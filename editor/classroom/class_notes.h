#pragma once

#include "core/model/pack.h"

#include <QSet>
#include <QStringList>

#include <optional>

namespace garden {

inline constexpr int longestComment = 2000;

/// A teacher's work on one pile of hand-ins. docs/reference/file-formats.md describes its file.
struct ClassNotes {
    /// About one level, or one file that could not be read.
    struct Item {
        /// As Input::name, and the level's place in that file from 0.
        QString file;
        int place = 0;
        /// Of what was read, not of the bytes, which differ in each download of an online document.
        QByteArray fingerprint;

        QString pupil;
        /// The teacher gave or accepted that name, so it is not guessed again.
        bool isNamed = false;
        /// It is for the pupil, and goes where this hand-in goes.
        QString comment;
        std::optional<bool> tick;
        std::optional<SharedLevel> fixed;

        bool isHandedOut = false;
        /// Another hand-in has the same tiles, and stands for both.
        bool isRepeat = false;
        /// It is the pupil's, even if the open pack has it: the teacher said so, or made a class pack with
        /// it.
        bool isOwn = false;
        /// The pupil has replaced what the comment or a fix was for.
        bool hasChanged = false;

        bool operator==(const Item&) const = default;
    };

    /// What the teacher made of a file in the import preview.
    struct Reading {
        QString file;
        QByteArray fingerprint;
        std::vector<SharedLevel> levels;

        bool operator==(const Reading&) const = default;
    };

    /// What was collected.
    QStringList paths;
    /// Also of hand-ins that have left the pile, since they may come back.
    QList<Item> items;
    QList<Reading> readings;
    /// The fingerprints of saved reports and slips, which are no hand-ins if they lie in the pile.
    QSet<QByteArray> written;

    bool operator==(const ClassNotes&) const = default;
};

QByteArray classNotesBytes(const ClassNotes& notes);
/// Throws FileError.
ClassNotes readClassNotes(const QByteArray& bytes);

/// Whether one name is the other below more folders, as in a zip and the folder that it unpacks to.
bool isSameFileOfPile(const QString& one, const QString& other);
/// For each of `fresh`, the index of the item in `kept` that is about the same hand-in, or -1.
std::vector<qsizetype> matchItems(const QList<ClassNotes::Item>& kept, const QList<ClassNotes::Item>& fresh);

} // namespace garden
