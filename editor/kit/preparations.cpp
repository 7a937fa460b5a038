#include "editor/kit/preparations.h"

#include "editor/base/text.h"
#include "editor/kit/step_files.h"
#include "editor/kit/step_values.h"
#include "editor/scratch/block_words.h"

#include <QRegularExpression>

namespace garden::kit {
namespace {

bool addsLineWith(const QList<ShownLine>& lines, const QString& pattern) {
    const QRegularExpression wanted(pattern);
    return std::ranges::any_of(lines, [&](const ShownLine& line) {
        return line.look == ShownLine::Look::Added && line.text.contains(wanted);
    });
}

/// "costumes: head, body" in the sprite Snake.
struct Declaration {
    QString sprite;
    QString key;
    QStringList names;
};

/// Those that the step adds, with like ones joined.
QList<Declaration> newDeclarations(const QList<ShownLine>& lines) {
    QList<Declaration> found;
    QString sprite;
    for (const ShownLine& line : lines) {
        const QString key = declarationKey(line.text);
        if (key == "sprite")
            sprite = line.text.section(": ", 1);
        if (key.isEmpty() || line.look != ShownLine::Look::Added)
            continue;
        const QStringList names = line.text.section(": ", 1).split(", ");
        const auto like = std::ranges::find_if(
            found, [&](const Declaration& other) { return other.sprite == sprite && other.key == key; });
        if (like == found.end())
            found << Declaration{sprite, key, names};
        else
            like->names << names;
    }
    return found;
}

QString quotedNames(const QStringList& names) {
    QStringList quoted;
    for (const QString& name : names)
        quoted << Text::tr("“%1”").arg(name);
    return quoted.join(", ");
}

QStringList uploads(const Declaration& costumes, bool isNewSprite) {
    QStringList files;
    for (const QString& name : costumes.names)
        files << "costumes/" + name + ".svg";
    if (costumes.sprite == "Stage")
        return {Text::tr("Point at the round button below the Stage, choose Upload Backdrop, and pick %1.")
                    .arg(files.first())};
    QStringList tasks;
    if (isNewSprite)
        tasks << Text::tr(
                     "Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.")
                     .arg(files.takeFirst(), costumes.sprite);
    if (!files.isEmpty())
        tasks << Text::tr("In the Costumes tab of %1, point at the round cat button, choose Upload Costume, "
                          "and pick %2.")
                     .arg(costumes.sprite, files.join(", "));
    return tasks;
}

QString keepGameForOne() {
    return Text::tr(
        "This step replaces your levels with one garden for two. Save a copy of your game first.");
}

QStringList scratchPreparations(const QList<ShownLine>& lines, Step step, const KitLevels& levels) {
    QStringList tasks;
    if (step == Levels || step == Portals) {
        tasks << Text::tr("This step replaces any walls that you typed. To keep them, right-click the list "
                          "“%1” on the stage, and choose export.")
                     .arg(step == Levels ? "level" : "levels");
    }
    if (step == TwoSnakes)
        tasks << keepGameForOne();
    if (step == Start)
        tasks << Text::tr(
            "In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.");
    QString newSprite;
    for (const Declaration& declared : newDeclarations(lines)) {
        if (declared.key == "sprite")
            newSprite = declared.sprite;
        else if (declared.key == "costumes")
            tasks << uploads(declared, declared.sprite == newSprite);
        else if (declared.key == "variables")
            tasks << Text::tr("Make a Variable, for all sprites: %1.").arg(quotedNames(declared.names));
        else
            tasks << Text::tr("Make a List, for all sprites: %1.").arg(quotedNames(declared.names));
    }
    for (const LevelList& list : listsFilledAt(step, levels)) {
        tasks << Text::tr(
                     "Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.")
                     .arg(list.name, list.fileName);
    }
    if (addsLineWith(lines, "^(variables|lists): ") || !listsFilledAt(step, levels).isEmpty())
        tasks << Text::tr("Untick the variables and lists that cover your garden.");
    if (addsLineWith(lines, "^define ")) {
        tasks << Text::tr("For each new “define”, first click the sprite that it belongs to. Choose My "
                          "Blocks, then Make a Block, and tick “Run without screen refresh”.");
    }
    if (addsLineWith(lines, "^define .*[(]")) {
        tasks << Text::tr("An oval with a dotted edge is an input. Make it with “Add an input (number or "
                          "text)”. To use it, drag it from its “define”, not from Variables.");
    }
    if (addsLineWith(lines, "^when I receive "))
        tasks << Text::tr(
            "If a message is not in the menu of “broadcast” or “when I receive”, choose New message.");
    if (addsLineWith(lines, " \\[\\]$"))
        tasks << Text::tr("Where a white oval is empty, delete what Scratch put in it.");
    return tasks;
}

QStringList pythonPreparations(const QList<ShownLine>& lines, Step step, KitCode code) {
    if (step == Start)
        return {Text::tr("Make a new Python file, and save it as snake.py. Type the lines in this order.")};
    QStringList tasks;
    if (addsLineWith(lines, "\n")) {
        if (step == TwoSnakes) {
            tasks << keepGameForOne() + ' ' +
                         Text::tr("Then delete the old list, from “levels = [” down to its last “]”.");
        } else if (step != Walls) {
            tasks << Text::tr("This step replaces any walls that you typed. To keep them, save a copy of "
                              "your program. Then delete the old list, from “%1 = [” down to its last “]”.")
                         .arg(step == Levels ? "level" : "levels");
        }
        tasks << Text::tr("Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste "
                          "it below your imports.")
                     .arg(step == Walls ? "level" : "levels", stepFileName(code, step));
    }
    if (addsLineWith(lines, "^def "))
        tasks << Text::tr("Put each new “def” with the others, on the empty line between two of them.");
    return tasks;
}

} // namespace

QStringList preparations(const StepSource& source, Step step, const KitLevels& levels) {
    return source.code() == KitCode::Scratch ? scratchPreparations(source.changeAt(step), step, levels)
                                             : pythonPreparations(source.changeAt(step), step, source.code());
}

QStringList tidyingUp(const QList<Passage>& passages) {
    QStringList scripts;
    for (const Passage& passage : passages) {
        if (passage.isDeletedScript()) // Only custom blocks fall out of use.
            scripts << scratch::defineWording().arg(passage.lines.first().text.section(' ', 1));
    }
    if (scripts.isEmpty())
        return {};
    return {Text::tr("Last of all, delete the scripts that nothing uses now: %1.").arg(quotedNames(scripts))};
}

} // namespace garden::kit
