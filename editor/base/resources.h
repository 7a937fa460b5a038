#pragma once

#include <QString>

namespace garden {

/// The text of a file under :/games, :/kit or :/scratch, with its words in the current language and written
/// as that kind of file needs them:
///
///     Python, JavaScript   tr(f"Level {number}!")    "Level %1!"   f"Niveau {number} !"
///     Scratch              tr[Level {level no}]      "Level %1"    (join [Niveau ] (level no))
///     HTML                 <h2>Undo</h2>             "Undo"        <h2>Annuler</h2>
///
/// The middle is what a translator sees, so no translation holds code. Comments in Scratch scripts and in the
/// kit's Python need no mark.
QString translatedResource(const QString& path);

/// `text` in quotes and on one line, meaning the same in Python, in JavaScript and inside a page's script.
QString quotedForProgram(const QString& text);

} // namespace garden
