#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

/// Scratch scripts written as text, much as on the Scratch forums. docs/reference/scratch.md has the
/// notation. The text is ours, so a mistake in it throws std::logic_error.
namespace garden::scratch {

/// A line, or something in brackets within one.
struct Phrase {
    enum class Shape { Line, Round, Square, Pointed, FixedMenu, RoundMenu };

    Shape shape = Shape::Line;
    /// Its words, with _ for each input and @ for each fixed menu: "set @ to _".
    QString words;
    std::vector<Phrase> arguments;
};

using Shape = Phrase::Shape;

inline constexpr const char* flagHatWords = "when flag clicked";

struct Script {
    QString comment;
    /// Trimmed, with `else` and `end` as lines of their own.
    QStringList lines;
    /// Of the sprite's code area, from 0.
    int column = 0;
};

struct SpriteSource {
    QStringList variables;
    QStringList lists;
    QList<Script> scripts;
};

/// A row of resources/scratch/blocks.txt.
struct BlockKind {
    QString opcode;
    /// Each one's words are the name of the input or field.
    std::vector<Phrase> sockets;
};

/// By their words.
const QHash<QString, BlockKind>& blockKinds();
/// Those, and the blocks for clones and sounds, which are never drawn.
const QHash<QString, BlockKind>& compiledBlockKinds();
/// Whether the lines up to an `end` lie inside this one.
bool opensBranch(const QString& line);
/// Whether this is a number, text or a menu's choice, and no block.
bool isTypedIn(const Phrase& argument);
/// Whether no block can follow this one.
bool endsScript(const Phrase& line);

Phrase parsePhrase(const QString& line);
SpriteSource parseSprite(const QString& text);
/// A file of resources/scratch, named without its extension, in the current language.
QString scriptResource(const QString& name);

[[noreturn]] void rejectScript(const QString& fault, const QString& text);

} // namespace garden::scratch
