#include "editor/kit/kit_pages.h"

#include "editor/base/text.h"
#include "editor/paper/sheet_painter.h"

namespace garden::kit {
namespace {

/// A line to write on, at the foot of a box of this size.
SheetItem answerLine(QSizeF size) {
    return {size.height(), [size](SheetPainter& sheet, QPointF corner) {
                const QRectF box(corner, size);
                sheet.line(box.bottomLeft(), box.bottomRight());
            }};
}

SheetItem figureOf(const Question& question, const Artwork& artwork, QSizeF size) {
    return {size.height(), [question, artwork, size](SheetPainter& sheet, QPointF corner) {
                const QRectF box(corner, size);
                if (question.figure == Question::Figure::Letters)
                    sheet.letters(box, question.level.grid);
                else if (question.figure == Question::Figure::Garden)
                    sheet.picture(box, Scene(question.level.grid, artwork));
                else
                    sheet.picture(box, Scene::ofLevel(question.level).drawnWith(artwork));
            }};
}

Scene picturedPart(const Question::Position& position, const Artwork& artwork) {
    const Scene whole = Scene::ofLevel(position.level);
    const Grid cells(Question::Position::columns, Question::Position::rows);
    Scene part(cells, artwork);
    for (const Cell cell : cells.cellsOf(Tile::Grass))
        part.at(cell) = whole.at(shifted(cell, {1, 1}, position.pictured.topLeft));
    return part;
}

/// Each with its words above it and a line to write on, three in a row.
SheetItem positionsOf(const Question& question, const Artwork& artwork, double width) {
    constexpr int inRow = 3;
    constexpr double between = 40;
    const double each = (width + between) / inRow - between;
    const QSizeF size(each, 0.6 * each);
    QList<SheetItem> rows;
    QList<std::pair<double, SheetItem>> row;
    for (qsizetype index = 0; index < question.parts.size(); ++index) {
        const Question::Part& part = question.parts[index];
        const SheetItem picture{size.height(), [size, scene = picturedPart(*part.position, artwork)](
                                                   SheetPainter& sheet, QPointF corner) {
                                    sheet.picture({corner, size}, scene);
                                }};
        const SheetItem line = SheetItem::row({{44, answerLine({each - 44, 60})}});
        row << std::pair(static_cast<double>(row.size()) * (each + between),
                         SheetItem::column({SheetItem::point(partLetter(index), part.ask, pupilSize, each),
                                            picture, line}));
        if (row.size() == inRow || index + 1 == question.parts.size())
            rows << SheetItem::row(std::exchange(row, {}));
    }
    return SheetItem::column(rows, between);
}

SheetItem questionItem(const Question& question, qsizetype number, const Artwork& artwork, double width) {
    const QSizeF figureSize(684, 524);
    constexpr double answerWidth = 460;
    const bool hasPositions = question.figure == Question::Figure::Positions;
    const bool hasFigure = question.figure != Question::Figure::None && !hasPositions;
    const double room = hasFigure ? width - figureSize.width() - 40 : width;
    QList<SheetItem> items{
        SheetItem::text(questionHeading(question, number), headingSize, room, SheetStyle::Bold),
        SheetItem::text(question.setting, pupilSize, room)};
    if (hasPositions)
        return SheetItem::column(items << SheetItem::space(8) << positionsOf(question, artwork, width), 12);
    for (qsizetype part = 0; part < question.parts.size(); ++part) {
        // Beside a figure, a long question has its line below it.
        const QString& ask = question.parts[part].ask;
        const double lineWidth = question.figure == Question::Figure::Letters ? 140 : answerWidth;
        const bool isBelow = hasFigure && lineWidth == answerWidth;
        const SheetItem words =
            SheetItem::point(partLetter(part), ask, pupilSize, isBelow ? room : room - lineWidth - 20);
        items << SheetItem::space(8);
        if (isBelow)
            items << words << SheetItem::row({{50, answerLine({room - 50, 56})}});
        else
            items << SheetItem::row(
                {{0, words}, {room - lineWidth, answerLine({lineWidth, words.height + 10})}});
    }
    const SheetItem words = SheetItem::column(items, 12);
    return hasFigure ? SheetItem::row({{0, words}, {room + 40, figureOf(question, artwork, figureSize)}})
                     : words;
}

} // namespace

QString questionHeading(const Question& question, qsizetype number) {
    return Text::tr("%1. %2 (step %3)")
        .arg(QString::number(number), question.title, QString::number(question.step));
}

QString partLetter(qsizetype index) {
    return QChar(static_cast<int>('a' + index)) + QString(")");
}

Booklet questionPages(const Kit& kit) {
    PageFlow flow(kit.title, kit.paper);
    flow.newPage(Text::tr("Questions, set %1").arg(kit.questionSet));
    const double nameLeft = flow.width() - 760;
    flow.add(
        SheetItem::row(
            {{0, SheetItem::text(Text::tr("Snake questions"), titleSize, nameLeft, SheetStyle::Bold)},
             {nameLeft, SheetItem::column({SheetItem::space(26), SheetItem::text(Text::tr("Name"), smallSize,
                                                                                 150, SheetStyle::Faint)})},
             {nameLeft + 120, answerLine({640, 60})}}),
        50);
    for (qsizetype index = 0; index < kit.questions.size(); ++index)
        flow.add(questionItem(kit.questions[index], index + 1, kit.artwork, flow.width()), 70);
    return flow.booklet();
}

} // namespace garden::kit
