#include "editor/ui/doctor/verdict_art.h"

#include "editor/render/art.h"
#include "editor/ui/common/look.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace garden {
namespace {

QPainterPath verdictSign(Verdict verdict) {
    QPainterPath sign;
    const auto stroke = [&](const QPolygonF& points) { sign.addPolygon(points); };
    switch (verdict) {
    case Verdict::Fair: stroke(QList<QPointF>{{0.3, 0.52}, {0.44, 0.66}, {0.7, 0.36}}); break;
    case Verdict::Unfair:
        stroke(QList<QPointF>{{0.34, 0.34}, {0.66, 0.66}});
        stroke(QList<QPointF>{{0.34, 0.66}, {0.66, 0.34}});
        break;
    case Verdict::Broken: stroke(QList<QPointF>{{0.5, 0.28}, {0.5, 0.52}}); break;
    case Verdict::Unknown:
        sign.moveTo(0.37, 0.38);
        sign.cubicTo(0.4, 0.18, 0.82, 0.3, 0.5, 0.53);
        break;
    }
    if (verdict == Verdict::Broken || verdict == Verdict::Unknown)
        stroke(QList<QPointF>{{0.5, 0.71}, {0.5, 0.72}});
    return sign;
}

} // namespace

void paintVerdictBadge(QPainter& painter, const QRectF& square, Verdict verdict) {
    const Theme& theme = currentTheme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    painter.setPen(QPen(theme.panel, 0.09));
    if (verdict == Verdict::Fair)
        painter.setBrush(theme.accent);
    else
        painter.setBrush(verdict == Verdict::Unfair ? theme.danger : theme.caution);
    painter.drawEllipse(QRectF(0.04, 0.04, 0.92, 0.92));
    painter.strokePath(verdictSign(verdict), art::roundPen(theme.panel, 0.11));
    painter.restore();
}

void paintDifficultyDots(QPainter& painter, const QRectF& row, int difficulty) {
    const double step = row.width() / 5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().mutedText);
    for (int dot = 0; dot < 5; ++dot) {
        painter.setBrush(dot < difficulty ? QBrush(currentTheme().mutedText) : Qt::NoBrush);
        painter.drawEllipse(QPointF(row.left() + (dot + 0.5) * step, row.center().y()), step * 0.32,
                            step * 0.32);
    }
    painter.restore();
}

void paintCrashSpot(QPainter& painter, const QRectF& square, double share) {
    const double radius = square.width() * (0.08 + 0.36 * std::sqrt(share));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x7E1410), 1));
    painter.setBrush(QColor(240, qRound(160 - 130 * share), 20, 215));
    painter.drawEllipse(square.center(), radius, radius);
}

QColor colorOf(Verdict verdict) {
    const Theme& theme = currentTheme();
    if (verdict == Verdict::Fair)
        return theme.accent;
    return verdict == Verdict::Unknown ? theme.caution : theme.danger;
}

const char* roleOf(Verdict verdict) {
    if (verdict == Verdict::Fair)
        return "good";
    return verdict == Verdict::Unfair ? "danger" : "caution";
}

} // namespace garden
