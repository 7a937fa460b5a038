#pragma once

#include "core/model/pack.h"
#include "editor/marking/marks.h"

#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>

namespace garden {

inline constexpr int longestComment = 2000;
inline constexpr int longestMark = 20;

/// What a teacher has to say to one pupil.
struct Remarks {
    QString comment;
    QString mark;

    bool isEmpty() const { return comment.isEmpty() && mark.isEmpty(); }
    bool operator==(const Remarks&) const = default;
};

/// A teacher's work on one pile of hand-ins. docs/reference/file-formats.md describes its file.
struct ClassNotes {
    struct Pupil {
        QString name;
        /// The teacher typed or accepted that name, so it is not worked out again.
        bool isNamed = false;
        /// RegisterIndex::keyOf() its line, if it has one.
        QString line;
        /// The Sender::key of each sender that is this pupil.
        QStringList senders;
        Remarks remarks;
        /// Among namesakes, from 1, so that "Ada (2)" stays the same child. Otherwise 0.
        int number = 0;
        /// Of the register that last had a line for her. It says her class where the pile has two.
        QString registerTitle;

        bool operator==(const Pupil&) const = default;
    };

    /// About one level, or one file that could not be read.
    struct Item {
        /// Of what was read from its whole file, and of this level alone. Neither depends on the file's name,
        /// nor on bytes that differ in each download of an online document.
        QByteArray content;
        QByteArray levelContent;
        /// As Input::name, and the level's place in that file from 0.
        QString file;
        int place = 0;
        /// Sender::key, and whether that is lasting.
        QString sender;
        bool isSenderLasting = false;
        /// In place of the contents and the sender, for an item of version 1 whose file has not been seen
        /// since.
        std::optional<QByteArray> oldFingerprint;

        /// Its index in `pupils`. With none, whose it is is worked out again each time.
        std::optional<int> pupil;
        /// The teacher has said that it is that pupil's.
        bool isPlaced = false;
        /// What its pupil had before a join, to give back if they are parted.
        QString nameBeforeJoin;
        Remarks remarksBeforeJoin;

        /// For a pupil with no sender, who is known by nothing else once the file has changed.
        std::optional<SharedLevel> seen;

        /// Input::programFingerprint. The teacher's own results are about that game alone, and stand with its
        /// first level.
        QByteArray game;
        marking::Overrules overrules;
        /// The teacher has said that another of the pupil's games counts.
        bool isPassedOver = false;

        std::optional<bool> tick;
        std::optional<SharedLevel> fixed;
        bool isHandedOut = false;
        /// Another hand-in has the same tiles, and stands for both.
        bool isRepeat = false;
        /// It is the pupil's, even if the open pack has it: the teacher said so, or made a class pack with
        /// it.
        bool isOwn = false;
        /// It came after an earlier one of its pupil's, and the comment has not been touched since.
        bool isAgain = false;
        /// It has left the pile, and may come back.
        bool isGone = false;

        /// Its file is in another folder than the one that was collected, such as the other class's.
        bool isOutside() const { return file.startsWith("../"); }
        bool operator==(const Item&) const = default;
    };

    /// What the teacher made of a file in the import preview.
    struct Reading {
        QString file;
        QByteArray content;
        std::vector<SharedLevel> levels;

        bool operator==(const Reading&) const = default;
    };

    /// What was collected.
    QStringList paths;
    /// For the slips and the class pack. Empty until the teacher confirms one.
    QString title;
    /// Empty for no register. None until one is chosen or found.
    std::optional<QString> registerTitle;
    /// Whether each is one pupil's, by its Sender::key.
    QMap<QString, bool> folders;
    /// Only those that the teacher has named, joined, parted or written to.
    QList<Pupil> pupils;
    QList<Item> items;
    QList<Reading> readings;
    /// The fingerprints of saved markbooks and slips, which are no hand-ins if they lie in the pile.
    QSet<QByteArray> written;

    bool operator==(const ClassNotes&) const = default;
};

QByteArray classNotesBytes(const ClassNotes& notes);
/// Of any version. Throws FileError.
ClassNotes readClassNotes(const QByteArray& bytes);

} // namespace garden
