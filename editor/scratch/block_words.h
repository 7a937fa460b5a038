#pragma once

#include <QString>

/// The words on Scratch's blocks, as pupils see them in the current language.
namespace garden::scratch {

/// For a Phrase's words, with %1, %2 for its inputs: "set @ to _" is "mettre %1 à %2" in French. Variables
/// and custom blocks keep their names. The green flag is the input of its block.
QString blockWording(const QString& words);
/// A choice in the menu `socket`, such as "up arrow" in KEY_OPTION. Names of our own stay as they are.
QString menuWording(const QString& socket, const QString& choice);
QString elseWording();
/// With %1 for the custom block.
QString defineWording();

} // namespace garden::scratch
