#include "editor/render/way_line.h"

#include "editor/render/art.h"
#include "editor/render/board_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace garden {
namespace {

constexpr std::array<QRgb, 4> stretchColors{0x1B2A7A, 0xB3175F, 0x7A4100, 0x00585E};
constexpr std::array stretchLanes{-0.07, 0.07, -0.21, 0.21};

QPointF unitStep(Heading heading) {
    const Cell step = moved({0, 0}, heading);
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

/// In cells from the board's corner.
QPointF placeInLane(Cell cell, int lane) {
    return {cell.column - 0.5 + stretchLanes[lane], cell.row - 0.5 + stretchLanes[lane]};
}

/// Gives each stretch the lane in which it meets the fewest earlier ones.
void chooseLanes(std::span<WayStep> way, const Grid& grid) {
    constexpr int laneCount = stretchLanes.size();
    std::vector<std::array<bool, laneCount>> isTaken(grid.cellCount());
    while (!way.empty()) {
        const int eaten = way.front().eaten;
        const std::span stretch = way.first(std::ranges::count(way, eaten, &WayStep::eaten));
        const auto meetings = [&](int lane) {
            return std::ranges::count_if(stretch, [&](const WayStep& step) {
                return isTaken[grid.indexOf(step.from)][lane] || isTaken[grid.indexOf(step.to)][lane];
            });
        };
        int best = eaten % laneCount;
        for (int lane = 0; lane < laneCount; ++lane)
            best = meetings(lane) < meetings(best) ? lane : best;
        for (WayStep& step : stretch) {
            step.lane = best;
            isTaken[grid.indexOf(step.to)][best] = true;
        }
        way = way.subspan(stretch.size());
    }
}

void addArrowHead(QPainterPath& path, QPointF tip, Heading heading) {
    const QPointF back = unitStep(heading) * 0.13;
    const QPointF aside = unitStep(clockwise(heading)) * 0.11;
    path.moveTo(tip - back + aside);
    path.lineTo(tip);
    path.lineTo(tip - back - aside);
}

/// The steps to one apple. An arrowhead begins each straight run, and marks where the snake leaves the board.
QPainterPath pathOfStretch(std::span<const WayStep> steps) {
    QPainterPath path(placeInLane(steps.front().from, steps.front().lane));
    QPainterPath arrowHeads;
    std::optional<Heading> last;
    for (const WayStep& step : steps) {
        const QPointF from = placeInLane(step.from, step.lane);
        const QPointF to = placeInLane(step.to, step.lane);
        const QPointF ahead = unitStep(step.heading);
        const bool jumps = step.to != moved(step.from, step.heading);
        if (jumps) {
            path.lineTo(from + ahead * 0.6);
            path.moveTo(to - ahead * 0.6);
        }
        path.lineTo(to);
        if (jumps || step.heading != last)
            addArrowHead(arrowHeads, from + ahead * 0.6, step.heading);
        last = step.heading;
    }
    path.addPath(arrowHeads);
    return path;
}

} // namespace

std::vector<WayStep> stepsOfWay(Game game, std::string_view moves) {
    std::vector<WayStep> steps;
    for (const char move : moves) {
        const Cell from = game.head();
        const int eaten = game.score();
        game.play(move);
        steps.push_back({from, game.head(), game.heading(), eaten});
    }
    chooseLanes(steps, game.level().grid);
    return steps;
}

void paintWay(QPainter& painter, const QRectF& board, const Scene& scene, const std::vector<WayStep>& way) {
    if (way.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(board, Qt::IntersectClip);
    painter.translate(board.topLeft());
    painter.scale(board.width() / scene.width(), board.height() / scene.height());
    // The last stretch first, so that the way to the next apple lies on top.
    for (auto end = way.end(); end != way.begin();) {
        const int eaten = std::prev(end)->eaten;
        const auto begin = std::ranges::find(way, eaten, &WayStep::eaten);
        const QPainterPath path = pathOfStretch({begin, end});
        painter.strokePath(path, art::roundPen(QColor(255, 255, 255, 220), 0.115));
        painter.strokePath(path, art::roundPen(stretchColors[begin->lane], 0.065));
        end = begin;
    }
    for (const WayStep& step : way) {
        if (const PlacedApple& apple = scene.at(step.to).apple; apple.number == step.eaten + 1)
            paintAppleNumber(painter, QRectF(step.to.column - 1, step.to.row - 1, 1, 1), apple);
    }
    painter.restore();
}

} // namespace garden
