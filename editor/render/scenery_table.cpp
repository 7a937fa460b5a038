#include "editor/render/scenery.h"

#include "editor/render/shapes.h"

#include <QPainter>

namespace garden {
namespace {

using namespace art;

constexpr QPointF middleOfCell(0.5, 0.5);

/// Mirrors the dark squares, so that a row of tiles does not repeat itself.
QPointF flippedUnless(bool isLight, double x, double y) {
    return {isLight ? x : 1 - x, y};
}

// The garden: a lawn, hedges and an apple.

void trimHedge(QPainter& painter, bool isLight, const SceneryColors& colors, const QPainterPath& /*top*/) {
    QPainterPath leaf({-0.12, 0});
    leaf.quadTo(0, -0.13, 0.12, 0);
    leaf.quadTo(0, 0.13, -0.12, 0);
    const auto drawLeaf = [&](double x, double y, double degrees, const QColor& color) {
        painter.fillPath(placed(leaf, flippedUnless(isLight, x, y), isLight ? degrees : -degrees), color);
    };
    drawLeaf(0.29, 0.28, 40, colors.wallTrim);
    drawLeaf(0.72, 0.36, -50, colors.wallTrim);
    drawLeaf(0.42, 0.64, -20, colors.wallTrim);
    drawLeaf(0.76, 0.67, 55, colors.wall.darker(122));
}

void trimWithPebbles(QPainter& painter, const SceneryColors& colors) {
    const QRectF pebbles[] = {{0.12, 0.14, 0.20, 0.14}, {0.58, 0.10, 0.13, 0.10}, {0.40, 0.40, 0.22, 0.16},
                              {0.76, 0.36, 0.13, 0.11}, {0.10, 0.56, 0.13, 0.11}, {0.30, 0.76, 0.16, 0.12},
                              {0.66, 0.70, 0.21, 0.15}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.gravelTrim);
    for (const QRectF& pebble : pebbles)
        painter.drawEllipse(pebble);
}

void drawSwirl(QPainter& painter, const QColor& color) {
    drawOutlined(painter, oval(middleOfCell, 0.44, 0.44), color, color.darker(190), 0.04);
    drawDot(painter, middleOfCell, 0.27, color.darker(260));
    QPainterPath arm({0.38, -0.02});
    arm.quadTo(0.35, 0.25, 0.10, 0.28);
    for (int degrees = 0; degrees < 360; degrees += 90)
        painter.strokePath(placed(arm, middleOfCell, degrees), roundPen(QColor(255, 255, 255, 170), 0.045));
}

void drawApple(QPainter& painter) {
    QPainterPath apple({0, -0.2});
    apple.cubicTo(0.2, -0.36, 0.39, -0.18, 0.36, 0.06);
    apple.cubicTo(0.33, 0.3, 0.16, 0.46, 0, 0.38);
    apple.cubicTo(-0.16, 0.46, -0.33, 0.3, -0.36, 0.06);
    apple.cubicTo(-0.39, -0.18, -0.2, -0.36, 0, -0.2);
    drawOutlined(painter, apple, 0xE5352B, 0x7E1410);
    QPainterPath shine({-0.23, 0.04});
    shine.quadTo(-0.24, -0.1, -0.14, -0.13);
    painter.strokePath(shine, roundPen(0xFFC9BF, 0.06));
    painter.strokePath(polyline({{0, -0.18}, {-0.04, -0.38}}), roundPen(0x5A3514, 0.055));
    QPainterPath leaf({0.01, -0.29});
    leaf.quadTo(0.06, -0.49, 0.28, -0.44);
    leaf.quadTo(0.22, -0.26, 0.01, -0.29);
    painter.fillPath(leaf, QColor(0x1F7A33));
}

Scenery gardenScenery() {
    return {.word = usualScenery,
            .name = Text::later("Garden"),
            .light = {0xC5E796, 0xB6DE83, {}, 0x2F7D41, 0x4C9E52, 0x1B5230, 0xE9DBB8, 0xA08F6E},
            .dark = {0x93BC72, 0x86B166, {}, 0x235F36, 0x387F45, 0x123A22, 0xC7B995, 0x70624A},
            .highContrast = {0xFFFFFF, 0xE4EEDB, {}, 0x16261A, 0x55705A, Qt::black, 0xE0CE9E, 0x3A2F18},
            .foodColor = 0xE5352B,
            .wallRounding = 0.24,
            .trimGround = nullptr,
            .trimWall = trimHedge,
            .trimGravel = trimWithPebbles,
            .drawPortal = drawSwirl,
            .drawFood = drawApple};
}

// Space: the night sky, a station's hull and a cell of fuel.

void trimWithStars(QPainter& painter, bool isLight, const SceneryColors& colors) {
    drawDot(painter, isLight ? QPointF(0.74, 0.78) : QPointF(0.66, 0.2), 0.018, colors.groundTrim);
    if (!isLight) {
        drawDot(painter, {0.2, 0.62}, 0.024, colors.groundTrim);
        return;
    }
    QPainterPath twinkle({0, -0.07});
    for (const QPointF tip : {QPointF(0.07, 0), {0, 0.07}, {-0.07, 0}, {0, -0.07}})
        twinkle.quadTo({}, tip);
    painter.fillPath(placed(twinkle, {0.3, 0.28}), colors.groundTrim);
}

void trimHull(QPainter& painter, bool isLight, const SceneryColors& colors, const QPainterPath& /*top*/) {
    for (const QPointF rivet : {QPointF(0.19, 0.19), {0.81, 0.19}, {0.19, 0.71}, {0.81, 0.71}})
        drawDot(painter, rivet, 0.035, colors.wallTrim);
    if (isLight) {
        drawOutlined(painter, oval({0.5, 0.45}, 0.15, 0.15), colors.wallShade, colors.wallTrim, 0.06);
        drawDot(painter, {0.455, 0.405}, 0.035, colors.wall);
        return;
    }
    for (const double y : {0.34, 0.45, 0.56})
        painter.strokePath(polyline({{0.35, y}, {0.65, y}}), roundPen(colors.wallTrim, 0.05));
}

void trimWithCraters(QPainter& painter, const SceneryColors& colors) {
    for (const auto& [centre, radius] : {std::pair(QPointF(0.3, 0.3), 0.17),
                                         {{0.72, 0.68}, 0.14},
                                         {{0.76, 0.22}, 0.07},
                                         {{0.26, 0.76}, 0.08}}) {
        drawDot(painter, centre, radius, colors.gravelTrim);
        drawDot(painter, centre + QPointF(radius, radius) * 0.17, radius * 0.72, colors.gravel.darker(112));
    }
}

void drawWormhole(QPainter& painter, const QColor& color) {
    const QColor glow = QColor::fromHslF(color.hslHueF(), 0.95F, 0.8F);
    const auto drawRing = [&](const QPainterPath& ring) {
        painter.strokePath(placed(ring, middleOfCell, -40), roundPen(color.darker(260), 0.11));
        painter.strokePath(placed(ring, middleOfCell, -40), roundPen(glow, 0.06));
    };
    drawRing(oval({}, 0.53, 0.2));
    drawOutlined(painter, oval(middleOfCell, 0.36, 0.36), glow, color.darker(260), 0.03);
    drawDot(painter, middleOfCell, 0.31, color.lighter(115));
    drawDot(painter, middleOfCell, 0.24, color.darker(330));
}

void drawFuelCell(QPainter& painter) {
    const QColor outline(0x16330F);
    painter.rotate(14);
    drawOutlined(painter, roundedBox({-0.1, -0.42, 0.2, 0.16}, 0.04), 0xF2F5FA, outline);
    drawOutlined(painter, roundedBox({-0.26, -0.31, 0.52, 0.71}, 0.12), 0x9BE84A, outline);
    painter.strokePath(polyline({{-0.18, -0.18}, {-0.18, -0.04}}), roundPen(0xEDFFD6, 0.05));
    drawOutlined(painter,
                 polygon({{0.07, -0.2}, {-0.12, 0.08}, {0, 0.08}, {-0.05, 0.3}, {0.14, 0}, {0.02, 0}}),
                 outline, outline, 0.03);
}

Scenery spaceScenery() {
    return {
        .word = "space",
        //: The scenery with stars, not the key.
        .name = Text::later("Outer space"),
        .light = {0x242B5A, 0x1D234C, 0x8790CC, 0xCBD3E2, 0x8793AD, 0x56628A, 0x6C6A8C, 0x45436A},
        .dark = {0x161B3A, 0x0F132C, 0x6F78B3, 0xA6B0C5, 0x6D7893, 0x454F72, 0x5A5877, 0x383655},
        .highContrast = {0x0E1024, Qt::black, 0x8790CC, 0xFFFFFF, 0x3A4260, 0x8793AD, 0x62627A, Qt::black},
        .onPaper = {{Qt::white, Qt::white, {}, 0x6C7898, 0xCBD3E2, 0x2F3857, 0xE2E0EE, 0x8E8BAE}},
        .foodColor = 0x9BE84A,
        .wallRounding = 0.14,
        .trimGround = trimWithStars,
        .trimWall = trimHull,
        .trimGravel = trimWithCraters,
        .drawPortal = drawWormhole,
        .drawFood = drawFuelCell};
}

// The sea: clear water, a coral reef and a fish.

void trimWithRipples(QPainter& painter, bool isLight, const SceneryColors& colors) {
    QPainterPath ripple({-0.16, 0});
    ripple.quadTo(-0.08, 0.09, 0, 0);
    ripple.quadTo(0.08, 0.09, 0.16, 0);
    painter.strokePath(placed(ripple, isLight ? QPointF(0.36, 0.3) : QPointF(0.62, 0.66)),
                       roundPen(colors.groundTrim, 0.035));
}

void trimReef(QPainter& painter, bool isLight, const SceneryColors& colors, const QPainterPath& /*top*/) {
    const QColor hollow = colors.wall.darker(135);
    if (isLight) {
        QPainterPath fan;
        for (const int degrees : {-58, -20, 20, 58}) {
            QPainterPath branch = polyline({{0, 0}, {0, -0.2}, {-0.05, -0.31}});
            branch.addPath(polyline({{0, -0.2}, {0.05, -0.31}}));
            fan.addPath(placed(branch, {0.5, 0.6}, degrees));
        }
        fan.addPath(polyline({{0.5, 0.6}, {0.5, 0.69}}));
        painter.strokePath(fan, roundPen(colors.wallTrim, 0.05));
        return;
    }
    for (const auto& [centre, radius] :
         {std::pair(QPointF(0.37, 0.35), 0.12), {{0.66, 0.46}, 0.09}, {{0.44, 0.64}, 0.065}})
        drawOutlined(painter, oval(centre, radius, radius), hollow, colors.wallTrim, 0.045);
    drawDot(painter, {0.66, 0.24}, 0.035, hollow);
    drawDot(painter, {0.69, 0.68}, 0.03, hollow);
}

void trimWithShell(QPainter& painter, const SceneryColors& colors) {
    QPainterPath shell({0, 0.15});
    shell.lineTo(-0.19, -0.03);
    shell.cubicTo(-0.15, -0.24, 0.15, -0.24, 0.19, -0.03);
    shell.closeSubpath();
    for (const double x : {-0.07, 0.07})
        shell.addPath(polyline({{0, 0.15}, {x, -0.16}}));
    drawOutlined(painter, placed(shell, {0.42, 0.44}, -18), colors.gravel.lighter(108), colors.gravelTrim,
                 0.035);
    for (const QPointF grain : {QPointF(0.14, 0.16), {0.8, 0.2}, {0.84, 0.56}, {0.66, 0.8}, {0.2, 0.8}})
        drawDot(painter, grain, 0.035, colors.gravelTrim);
}

void drawBubble(QPainter& painter, const QColor& color) {
    const QColor film = QColor::fromHslF(color.hslHueF(), 0.8F, 0.86F);
    drawOutlined(painter, oval(middleOfCell, 0.38, 0.38), color.lighter(112), color.darker(190), 0.04);
    drawDot(painter, middleOfCell, 0.24, color.darker(260));
    QPainterPath shine({0.195, 0.47});
    shine.quadTo(0.21, 0.25, 0.42, 0.205);
    painter.strokePath(shine, roundPen(Qt::white, 0.055));
    for (const auto& [centre, radius] :
         {std::pair(QPointF(0.82, 0.19), 0.12), {{0.15, 0.84}, 0.09}, {{0.87, 0.85}, 0.055}}) {
        drawOutlined(painter, oval(centre, radius, radius), film, color.darker(190), 0.035);
        drawDot(painter, centre - QPointF(radius, radius) * 0.25, radius * 0.3, Qt::white);
    }
}

void drawFish(QPainter& painter) {
    const QColor outline(0x4A2A00);
    const QColor fin(0xD9481C);
    drawOutlined(painter, polygon({{-0.14, 0}, {-0.43, -0.23}, {-0.36, 0}, {-0.43, 0.23}}), fin, outline);
    drawOutlined(painter, polygon({{0.16, -0.22}, {-0.08, -0.39}, {-0.1, -0.12}}), fin, outline);
    drawOutlined(painter, polygon({{0.14, 0.22}, {-0.04, 0.36}, {-0.06, 0.14}}), fin, outline);
    QPainterPath body({-0.24, 0});
    body.cubicTo(-0.08, -0.35, 0.32, -0.35, 0.44, 0);
    body.cubicTo(0.32, 0.35, -0.08, 0.35, -0.24, 0);
    drawOutlined(painter, body, 0xFFD83D, outline);
    QPainterPath gill({0.06, -0.15});
    gill.quadTo(-0.04, 0, 0.06, 0.15);
    painter.strokePath(gill, roundPen(outline, 0.04));
    drawDot(painter, {0.24, -0.05}, 0.055, outline);
    drawDot(painter, {0.255, -0.07}, 0.018, Qt::white);
}

Scenery seaScenery() {
    return {.word = "sea",
            .name = Text::later("Sea"),
            .light = {0xAFE7EC, 0x9EDEE7, 0xE2F9FA, 0xA8436A, 0xF59BA6, 0x5F2147, 0xF5E5B4, 0xAD8A52},
            .dark = {0x7DBCC7, 0x70B1BF, 0xA9D9DF, 0x843355, 0xCF7F8C, 0x481836, 0xD0C193, 0x755B32},
            .highContrast = {0xFFFFFF, 0xDDF3F6, 0xB5DDE4, 0x2E0F22, 0x96607A, Qt::black, 0xE0CE9E, 0x3A2F18},
            .foodColor = 0xE0700A,
            .wallRounding = 0.32,
            .trimGround = trimWithRipples,
            .trimWall = trimReef,
            .trimGravel = trimWithShell,
            .drawPortal = drawBubble,
            .drawFood = drawFish};
}

// The castle: flagstones, stone walls and a crown.

void trimFlagstone(QPainter& painter, bool isLight, const SceneryColors& colors) {
    painter.strokePath(roundedBox({0.035, 0.035, 0.93, 0.93}, 0.09), roundPen(colors.groundTrim, 0.025));
    painter.strokePath(isLight ? polyline({{0.7, 0.04}, {0.67, 0.15}, {0.75, 0.22}})
                               : polyline({{0.04, 0.74}, {0.15, 0.71}, {0.21, 0.79}}),
                       roundPen(colors.groundTrim, 0.025));
}

void trimWithStones(QPainter& painter, bool isLight, const SceneryColors& colors, const QPainterPath& top) {
    // The middle course is shifted by half a stone, and so bonds with the walls on either side.
    for (int course = 0; course < 3; ++course) {
        const double shift = course == 1 ? -0.25 : 0;
        for (int stone = 0; stone < (course == 1 ? 3 : 2); ++stone) {
            const QRectF box(shift + stone * 0.5 + 0.025, course / 3.0 + 0.025, 0.45, 1 / 3.0 - 0.05);
            const bool isPale = course == 1 ? stone == 1 && isLight : stone == course / 2 && !isLight;
            painter.fillPath(overlapOf(roundedBox(box, 0.05), top),
                             isPale ? colors.wallTrim.lighter(116) : colors.wallTrim);
        }
    }
}

void trimWithPlanks(QPainter& painter, const SceneryColors& colors) {
    for (int plank = 0; plank < 3; ++plank) {
        const double top = plank / 3.0;
        const double joint = plank == 1 ? 0.72 : 0.3;
        painter.fillRect(QRectF(0, top + 0.3, 1, 0.033), colors.gravelTrim);
        painter.fillRect(QRectF(joint - 0.015, top, 0.03, 0.3), colors.gravelTrim);
        for (const double side : {-0.09, 0.09})
            drawDot(painter, {joint + side, top + 0.15}, 0.024, colors.gravelTrim);
    }
}

void drawDoorway(QPainter& painter, const QColor& color) {
    const auto arch = [](double halfWidth) {
        QPainterPath path({0.5 - halfWidth, 0.93});
        path.lineTo(0.5 - halfWidth, 0.48);
        path.arcTo({0.5 - halfWidth, 0.48 - halfWidth, 2 * halfWidth, 2 * halfWidth}, 180, -180);
        path.lineTo(0.5 + halfWidth, 0.93);
        path.closeSubpath();
        return path;
    };
    drawOutlined(painter, arch(0.42), color.lighter(112), color.darker(220), 0.04);
    for (const int degrees : {-90, -54, -18, 18, 54, 90})
        painter.strokePath(placed(polyline({{0, -0.28}, {0, -0.41}}), {0.5, 0.48}, degrees),
                           roundPen(color.darker(220), 0.025));
    painter.strokePath(polyline({{0.09, 0.71}, {0.91, 0.71}}), roundPen(color.darker(220), 0.025));
    painter.fillPath(arch(0.27), color.darker(280));
    painter.fillRect(QRectF(0.23, 0.83, 0.54, 0.08), color.darker(130));
}

void drawCrown(QPainter& painter) {
    const QColor outline(0x4F3100);
    const QColor gold(0xFFC526);
    drawOutlined(
        painter,
        polygon(
            {{-0.3, 0.2}, {-0.37, -0.2}, {-0.16, -0.02}, {0, -0.3}, {0.16, -0.02}, {0.37, -0.2}, {0.3, 0.2}}),
        gold, outline);
    for (const QPointF tip : {QPointF(-0.37, -0.22), {0, -0.32}, {0.37, -0.22}})
        drawOutlined(painter, oval(tip, 0.06, 0.06), 0xFFF3C4, outline, 0.04);
    drawOutlined(painter, roundedBox({-0.33, 0.19, 0.66, 0.16}, 0.05), 0xC8202F, outline);
    drawOutlined(painter, polygon({{0, -0.06}, {0.07, 0.03}, {0, 0.12}, {-0.07, 0.03}}), 0xC8202F, outline,
                 0.025);
    for (const double x : {-0.18, 0.0, 0.18})
        drawDot(painter, {x, 0.27}, 0.028, 0xFFF3C4);
}

Scenery castleScenery() {
    return {
        .word = "castle",
        .name = Text::later("Castle"),
        .light = {0xEBE3D0, 0xE1D7C0, 0xCDC1A6, 0x4B4F5E, 0x70768A, 0x30323E, 0xC99A62, 0x7D5630},
        .dark = {0xBDB5A2, 0xB3A994, 0xA0957D, 0x383B47, 0x565B6C, 0x22232C, 0xA37B4C, 0x614224},
        .highContrast = {0xFFFFFF, 0xF0EBDF, 0xD2CAB8, Qt::black, 0x353947, Qt::black, 0xE0B880, 0x3A2F18},
        .foodColor = 0xC98A00,
        .wallRounding = 0.05,
        .trimGround = trimFlagstone,
        .trimWall = trimWithStones,
        .trimGravel = trimWithPlanks,
        .drawPortal = drawDoorway,
        .drawFood = drawCrown};
}

} // namespace

std::span<const Scenery> allSceneries() {
    static const std::array all{gardenScenery(), spaceScenery(), seaScenery(), castleScenery()};
    return all;
}

} // namespace garden
