#pragma once

#include "editor/marking/explanation.h"
#include "editor/paper/booklet.h"
#include "editor/render/scene.h"

namespace garden {

/// The answer to one hand-in, or with no sentence, only the teacher's comment. It has no number that could be
/// taken for a mark: a par is always said in moves.
struct Slip {
    /// The level's name, or the file's.
    QString subject;
    std::optional<Scene> picture;
    QString sentence;
    QString adviceTitle;
    /// Each line is a paragraph.
    QString advice;
    std::optional<Scene> fixed;
    /// For a game: some code of the pupil's, and the card's.
    marking::Explanation code;
};

struct PupilSlips {
    /// Empty if nobody knows it, and then the slips have a line to write it on.
    QString name;
    /// It stands on the first slip.
    QString comment;
    /// Of the slips' words.
    Language language = Language::English;
    QList<Slip> slips;
    /// As FileOrigin::moodlePrefix, if the pupil is one Moodle account, and that account's name.
    QString moodlePrefix;
    QString moodleName;
};

/// As many to a page as fit, with lines to cut along. Throws FileError if there is no font.
Booklet slipPages(const QString& title, const QList<PupilSlips>& pupils, Paper paper);

} // namespace garden
