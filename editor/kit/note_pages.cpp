#include "editor/kit/kit_pages.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/kit/lesson.h"

#include <numeric>

namespace garden::kit {
namespace {

SheetItem notesTitle(const QString& words, double width) {
    return SheetItem::text(words, titleSize, width, SheetStyle::Bold);
}

SheetItem notesHeading(const QString& words, double width) {
    return SheetItem::text(words, headingSize, width, SheetStyle::Bold);
}

/// Each column has its share of the width.
SheetItem tableRow(const QStringList& cells, const QList<double>& shares, double width,
                   SheetStyle style = SheetStyle::Plain) {
    QList<std::pair<double, SheetItem>> items;
    double left = 0;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        items << std::pair(left, SheetItem::text(cells[index], smallSize, shares[index] * width - 24, style));
        left += shares[index] * width;
    }
    return SheetItem::row(items);
}

void addPoints(PageFlow& flow, const QString& heading, const QStringList& points) {
    SheetItem lead = SheetItem::column({SheetItem::space(24), notesHeading(heading, flow.width())});
    for (const QString& point : points) {
        flow.add(SheetItem::column({lead, SheetItem::point("•", point, smallSize, flow.width())}, 10));
        lead = {};
    }
}

QStringList beforeTheLesson(KitCode code) {
    const QString folder = keywords::spell(kitCodeWords, code);
    QStringList points{
        Text::tr("Print cards.pdf and questions.pdf for the class. They are clear in black and white too. "
                 "Keep these "
                 "notes to yourself: the answers are on the last page."),
        code == KitCode::Scratch
            ? Text::tr("Share the folders scratch, costumes and lists. In Scratch, pupils open a step with "
                       "File, then "
                       "Load from your computer.")
            : Text::tr("Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.")
                  .arg(folder),
        Text::tr("Each file is the answer to its step and the start of the next, so a pupil who was away or "
                 "is stuck "
                 "can join anywhere. Comments that start with NEW mark what the step added.")};
    if (code == KitCode::Pygame)
        points << Text::tr("Every computer needs pygame. To get it, install the package pygame-ce, or on "
                           "Debian or Ubuntu, python3-pygame.");
    return points;
}

/// As the pupils' game numbers them, which may differ from the pack.
QString numberedNames(const std::vector<SharedLevel>& levels) {
    QList<int> indices(std::ssize(levels));
    std::iota(indices.begin(), indices.end(), 0);
    return listOfLevels(levels, indices);
}

void addPlan(PageFlow& flow, const Kit& kit) {
    const double inner = flow.width() - 2 * SheetItem::panelPadding;
    const QList<double> shares{0.07, 0.31, 0.42, 0.2};
    flow.add(notesTitle(Text::tr("Teaching Snake: %1").arg(codeTitle(kit.code)), flow.width()), 16);
    flow.add(SheetItem::text(
                 Text::tr("The class builds Snake in ten small steps, on the levels named below. Step 0 "
                          "comes ready-made. Each step ends "
                          "with a game that works, so you can stop after any of them. Three lessons of an "
                          "hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth."),
                 smallSize, flow.width()),
             24);
    QList<SheetItem> rows{
        tableRow({Text::tr("Step"), Text::tr("Card"), Text::tr("Pupils learn"), Text::tr("Allow about")},
                 shares, inner, SheetStyle::Bold)};
    for (const Step step : allSteps) {
        const Lesson lesson = lessonOf(step, kit.code, kit.levels);
        rows << tableRow({QString::number(step), stepTitle(step), lesson.aim,
                          Text::tr("%n minutes", nullptr, lesson.minutes)},
                         shares, inner);
    }
    flow.add(SheetItem::column(rows, 16).onPanel(flow.width(), greenTint));
    addPoints(flow, Text::tr("Before the lesson"), beforeTheLesson(kit.code));

    QStringList points{
        Text::tr("Steps 1 to 4 play only the first level of step 5."),
        Text::tr("Step 5 plays these: %1.").arg(numberedNames(kit.levels.at(Levels))),
        Text::tr("Steps 6 to 8 play these: %1.").arg(numberedNames(kit.levels.at(Portals))),
        Text::tr("Step 9 plays one level for two: %1.").arg(numberedNames(kit.levels.at(TwoSnakes))),
        Text::tr("The pupils' game is simpler than Snake Garden's. Up to step 8 only the arrows steer, a "
                 "crash ends the "
                 "game, and after a slow moment the snake hurries to catch up.")};
    if (kit.code != KitCode::Scratch)
        points.last() += ' ' + Text::tr("All food is a red spot.");
    addPoints(flow, Text::tr("Your levels, numbered as in the pupils' game"), points);
    QStringList differences;
    for (const Note& note : kit.levels.notes())
        differences << note.message();
    addPoints(flow, Text::tr("What differs, with levels numbered as in Snake Garden"), differences);
}

SheetItem stepNotes(const Kit& kit, Step step, double width) {
    const Lesson lesson = lessonOf(step, kit.code, kit.levels);
    const double inner = width - 2 * SheetItem::panelPadding;
    const QList<double> shares{0.42, 0.58};
    QList<SheetItem> rows{tableRow({Text::tr("If you see this"), Text::tr("The usual mistake")}, shares,
                                   inner, SheetStyle::Bold)};
    for (const Mistake& mistake :
         kit.code == KitCode::Scratch ? lesson.scratchMistakes : lesson.pythonMistakes)
        rows << tableRow({mistake.sight, mistake.cause}, shares, inner);
    return SheetItem::column(
        {notesHeading(stepHeading(step), width),
         SheetItem::text(lesson.aim + ' ' + lesson.approach, smallSize, width),
         SheetItem::column(rows, 12).onPanel(width, yellowTint),
         SheetItem::text(Text::tr("The challenge: %1").arg(lesson.challengeAnswer), smallSize, width)},
        12);
}

SheetItem answersTo(const Question& question, qsizetype number, double width) {
    QList<SheetItem> rows{notesHeading(questionHeading(question, number), width),
                          SheetItem::text(question.setting, smallSize, width, SheetStyle::Faint)};
    // Who crashed takes a sentence or two to say.
    const double askShare = question.figure == Question::Figure::Positions ? 0.28 : 0.72;
    const double answerLeft = (askShare + 0.02) * width;
    for (qsizetype index = 0; index < question.parts.size(); ++index) {
        const Question::Part& part = question.parts[index];
        rows << SheetItem::row(
            {{0, SheetItem::point(partLetter(index), part.ask, smallSize, askShare * width)},
             {answerLeft, SheetItem::text(part.answer, smallSize, width - answerLeft, SheetStyle::Bold)}});
    }
    return SheetItem::column(rows, 8);
}

} // namespace

Booklet notePages(const Kit& kit) {
    PageFlow flow(kit.title, kit.paper);
    flow.newPage(Text::tr("Teacher's notes"));
    addPlan(flow, kit);
    flow.turnPage();
    for (const Step step : allSteps)
        flow.add(stepNotes(kit, step, flow.width()), 40);
    flow.turnPage();
    flow.add(notesTitle(Text::tr("Answers to set %1").arg(kit.questionSet), flow.width()), 30);
    for (qsizetype index = 0; index < kit.questions.size(); ++index)
        flow.add(answersTo(kit.questions[index], index + 1, flow.width()), 36);
    return flow.booklet();
}

} // namespace garden::kit
