#pragma once

#include "editor/packs/writing.h"
#include "editor/scratch/block_picture.h"

#include <QSet>

#include <functional>

/// Python as lines of words, to compare and to show. It need not be Python that runs.
namespace garden::marking {

/// A line that has code in it, without its comment.
struct ProgramLine {
    /// Counted from 1. A card's line has 0.
    int number = 0;
    QString text;
    /// Names, numbers, strings and signs.
    QStringList words;
    /// How many blocks it lies in.
    int depth = 0;
    /// The one that it is in, if any.
    QString function;

    /// For a card's line: a bit for each step that has it, and whether the kits of some levels lack it.
    unsigned steps = 0;
    bool isOptional = false;

    /// Those that a pupil is free to choose.
    QStringList names() const;
    /// The same for two lines that differ only in colours, sentences, or numbers that are a matter of taste.
    /// With no `named`, names and depth do not count either.
    QString shape(const std::function<QString(const QString&)>& named = {}) const;
    /// Puts something else in place of each name, and of each string that could hold one.
    void hideWords(const std::function<QString(const QString&)>& standIn);
};

QList<ProgramLine> programLines(const QString& program);
/// Of every step. Those with the teacher's levels in them are left out.
QList<ProgramLine> cardLines(KitCode code);

/// The marked lines with what leads up to them, and their numbers. `gap` is a line before which one is
/// missing.
QList<scratch::ShownLine> excerptOf(const QList<ProgramLine>& lines, const QSet<int>& marked,
                                    std::optional<int> gap = {});
QList<scratch::ShownLine> excerptOfLine(const QString& program, int number);

} // namespace garden::marking
