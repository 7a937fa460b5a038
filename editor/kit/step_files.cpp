#include "editor/kit/step_files.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/kit/lesson.h"
#include "editor/kit/step_values.h"
#include "editor/packs/rows.h"
#include "editor/scratch/project_builder.h"

namespace garden::kit {
namespace {

QList<ShownLine> linesThatStay(QList<ShownLine> lines) {
    lines.removeIf([](const ShownLine& line) { return line.look == ShownLine::Look::Removed; });
    return lines;
}

bool isNewAt(const ShownLine& line, Step step) {
    return step != Start && line.look == ShownLine::Look::Added;
}

QString markedAsNew(const QString& comment) {
    return Text::tr("NEW: %1").arg(comment);
}

struct StepSprite {
    QString name;
    QString scripts;
    QList<scratch::Costume> costumes;
};

/// The stage comes first.
QList<StepSprite> spritesOfStep(const QList<ShownLine>& change, Step step,
                                const QList<scratch::Costume>& costumes) {
    QList<StepSprite> sprites;
    for (const ShownLine& line : linesThatStay(change)) {
        if (declarationKey(line.text) == "sprite") {
            sprites << StepSprite{line.text.section(": ", 1)};
        } else if (declarationKey(line.text) == "costumes") {
            for (const QString& name : line.text.section(": ", 1).split(", "))
                sprites.last().costumes << *std::ranges::find(costumes, name, &scratch::Costume::name);
        } else if (line.text.startsWith("// ") && isNewAt(line, step)) {
            sprites.last().scripts += "// " + markedAsNew(line.text.mid(3)) + '\n';
        } else {
            // A column ends a script, as a blank line does.
            sprites.last().scripts += (line.text == "---" ? "\n" : "") + line.text + '\n';
        }
    }
    return sprites;
}

QPoint stagePlaceOf(Cell cell) {
    return {cell.column * 30 - 255, 195 - cell.row * 30};
}

} // namespace

QString stepFileName(KitCode code, Step step) {
    return QString("%1/%2.%3")
        .arg(keywords::spell(kitCodeWords, code), stepName(step), code == KitCode::Scratch ? "sb3" : "py");
}

QByteArray scratchStep(const QList<ShownLine>& change, Step step, const KitLevels& levels,
                       const QList<scratch::Costume>& costumes) {
    const QList<StepSprite> sprites = spritesOfStep(change, step, costumes);
    const Level& level = *levels.at(step).front();
    scratch::ProjectBuilder project(scratch::parseSprite(sprites.first().scripts), sprites.first().costumes);
    for (const StepSprite& sprite : sprites.mid(1)) {
        // Until the green flag, the food waits in front of the head.
        const bool isSnake = sprite.name == "Snake";
        const Cell cell = level.grid.clamped(moved(level.start.head, level.start.heading, isSnake ? 0 : 2));
        project.addSprite(sprite.name, scratch::parseSprite(sprite.scripts), sprite.costumes,
                          sprite.name != "Wall", stagePlaceOf(cell),
                          isSnake ? scratchDirection(level.start.heading) : 90);
    }
    // Wide enough for a whole row.
    const QRect listBox(260, 4, 216, 350);
    QJsonObject data;
    // The score lies across two rows, so that it cannot hide an apple.
    QList<scratch::Monitor> monitors{{"score", {4, 18, 0, 0}}};
    if (step == TwoSnakes)
        monitors << scratch::Monitor{"score2", {364, 18, 0, 0}};
    if (step >= Walls) {
        data["level"] = QJsonArray::fromStringList(gridRows(level.grid));
        monitors << scratch::Monitor{"level", listBox};
    }
    if (step >= Levels && step < TwoSnakes) {
        for (const LevelList& list : listsFilledAt(std::min(step, Portals), levels))
            data[list.name] = QJsonArray::fromStringList(list.items);
        data["level no"] = 1;
        monitors << scratch::Monitor{"levels", listBox};
    }
    return project.zipped(project.projectJson(data, monitors));
}

QByteArray pythonStep(const StepSource& source, Step step) {
    QStringList paragraphs{"# " + stepHeading(step) + "\n\n"};
    bool isMarked = false;
    for (const ShownLine& line : linesThatStay(source.changeAt(step))) {
        const QString code = line.text.trimmed();
        const bool isNew = isNewAt(line, step) && !code.isEmpty();
        if (code.isEmpty())
            paragraphs << QString();
        else if (isNew && code.startsWith("# ") && !code.contains('\n'))
            paragraphs.last() += line.indent() + "# " + markedAsNew(code.mid(2)) + '\n';
        else if (isNew && !isMarked)
            paragraphs.last() += line.indent() + "# " + Text::tr("NEW") + '\n' + line.text + '\n';
        else
            paragraphs.last() += line.text + '\n';
        isMarked = isNew;
    }
    QString program = paragraphs.first();
    for (qsizetype index = 1; index < paragraphs.size(); ++index) {
        const bool isByFunction = ('\n' + paragraphs[index - 1] + paragraphs[index]).contains("\ndef ");
        program += (isByFunction ? "\n\n" : "\n") + paragraphs[index];
    }
    return program.toUtf8();
}

} // namespace garden::kit
