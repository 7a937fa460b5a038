#include "editor/render/svg_picture.h"

#include "editor/render/picture_files.h"

#include <QPaintDevice>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

#include <cmath>

namespace garden {
namespace {

QString svgNumber(double value) {
    // Adding zero turns -0 into 0.
    return QString::number(std::round(value * 100) / 100 + 0.0);
}

QString svgPathData(const QPainterPath& path) {
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
        data += svgNumber(element.x) + ' ' + svgNumber(element.y);
    }
    return data;
}

QString svgPaint(const QString& attribute, const QColor& colour) {
    QString paint = QString(" %1=\"%2\"").arg(attribute, colour.name());
    if (colour.alpha() < 255)
        paint += QString(" %1-opacity=\"%2\"").arg(attribute, svgNumber(colour.alphaF()));
    return paint;
}

/// QPaintEngine itself turns rectangles, ellipses, lines and words into paths and polygons.
class SvgEngine : public QPaintEngine {
public:
    SvgEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changes*/) override {}
    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, {});
    }
    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        const QRectF place = state->transform().mapRect(box);
        elements += QString(R"(<image xmlns:xlink="http://www.w3.org/1999/xlink" x="%1" y="%2" width="%3" )"
                            R"(height="%4" xlink:href="data:image/png;base64,%5"/>)")
                        .arg(svgNumber(place.x()), svgNumber(place.y()), svgNumber(place.width()),
                             svgNumber(place.height()), pngBytes(image.copy(part.toRect())).toBase64()) +
                    '\n';
    }

    void drawPath(const QPainterPath& path) override { addPath(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, std::next(points, count)));
        addPath(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    QString elements;

private:
    void addPath(const QPainterPath& path, const QBrush& brush) {
        const QTransform transform = state->transform();
        elements += "<path d=\"" + svgPathData(transform.map(path)) + '"';
        elements += brush.style() == Qt::NoBrush ? " fill=\"none\"" : svgPaint("fill", brush.color());
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen) {
            elements += svgPaint("stroke", pen.color()) +
                        QString(" stroke-width=\"%1\" stroke-linecap=\"round\" stroke-linejoin=\"round\"")
                            .arg(svgNumber(pen.widthF() * std::sqrt(std::abs(transform.determinant()))));
        }
        elements += "/>\n";
    }
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QSize size, SvgEngine& engine) : m_size(size), m_engine(&engine) {}

    QPaintEngine* paintEngine() const override { return m_engine; }

protected:
    int metric(PaintDeviceMetric which) const override {
        if (which == PdmWidth || which == PdmHeight)
            return which == PdmWidth ? m_size.width() : m_size.height();
        if (which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled)
            return which == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        return 96;
    }

private:
    QSize m_size;
    SvgEngine* m_engine;
};

} // namespace

QString svgPaths(QSize size, const std::function<void(QPainter&)>& draw) {
    SvgEngine engine;
    SvgDevice device(size, engine);
    QPainter painter(&device);
    draw(painter);
    painter.end();
    return engine.elements;
}

QByteArray svgPicture(QSize size, const std::function<void(QPainter&)>& draw) {
    return QString(
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" viewBox=\"0 0 %1 %2\">\n"
               "%3</svg>\n")
        .arg(QString::number(size.width()), QString::number(size.height()), svgPaths(size, draw))
        .toUtf8();
}

} // namespace garden
