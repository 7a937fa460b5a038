#pragma once

#include "editor/kit/step_source.h"
#include "editor/marking/scratch/code_index.h"
#include "editor/scratch/script_text.h"

/// A pupil's scripts and the cards', both in the notation of script_text.h, so that they can be compared.
namespace garden::marking {

struct ScriptLine {
    scratch::Phrase phrase;
    /// The line that it lies inside, or -1. There are no lines for `end`.
    int parent = -1;
    /// What is left without names, and without the words that a sprite says.
    QString shape;
    /// Each with a letter for its kind before it: "v score", "l xs", "p step", "m build", "c head".
    QStringList names;
    /// A sound, a speech or the like, which is never the difference.
    bool isDecoration = false;

    // Of a card's.
    kit::CardLine source;

    bool isOptional() const { return isDecoration || source.isOptional; }
};

struct LinedScript {
    QList<ScriptLine> lines;
    /// A custom block without "Run without screen refresh".
    bool isSlow = false;
};

/// Very long scripts, and any past the first few dozen, are left out.
QList<LinedScript> pupilsScripts(const CodeIndex& code);
QList<LinedScript> scriptsOfStep(const QList<kit::CardLine>& lines, int step);

/// Names and typed text go through `reword`, which gets them as in ScriptLine::names, or with "t" for text.
using Rewording = std::function<QString(const QString&)>;
QString textOf(const LinedScript& script, const ScriptLine& line, const Rewording& reword);

} // namespace garden::marking
