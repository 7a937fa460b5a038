#pragma once

#include "editor/paper/sheet_text.h"
#include "editor/render/way_line.h"

#include <set>

class QPainter;

namespace garden {

/// It is too large to share a page, and its squares may be too small for an apple's number to be read.
inline bool isLargeOnPaper(const Grid& grid) {
    return grid.width() > 24 || grid.height() > 18;
}

/// The words and grids of printed pages. Lengths are tenths of a millimetre.
/// Grass stays white, which saves ink and keeps everything apart in greyscale.
class SheetPainter {
public:
    explicit SheetPainter(QPainter& painter);

    /// For pictures that draw themselves.
    QPainter& painter() { return m_painter; }

    /// Wraps, and shrinks until all of it fits.
    void text(const QRectF& box, const QString& words, int size, SheetStyle style = SheetStyle::Plain,
              Qt::Alignment alignment = Qt::AlignLeft);
    void line(QPointF from, QPointF to, Qt::PenStyle style = Qt::SolidLine);
    void panel(const QRectF& box, QRgb tint);
    /// With a line for the pupil's name at the right.
    void headingWithName(const QRectF& box, const QString& heading);

    /// These draw a numbered grid, as large as fits at the top left of `box`, and return its lower edge.
    double picture(const QRectF& box, const Scene& scene, const std::vector<WayStep>& way = {});
    double letters(const QRectF& box, const Grid& grid);
    double blankGrid(const QRectF& box, const Grid& grid);
    /// How much of that room they would take.
    static QSizeF sizeOfGrid(QSizeF room, const Grid& grid);

    /// The letters that no font had, which came out as boxes.
    const QStringList& missingLetters() const { return m_missingLetters; }

    /// One line that gives each tile's picture, letter and name.
    void legend(const QRectF& box, const std::vector<Tile>& tiles, const Artwork& artwork);

private:
    struct Squares {
        QPointF origin;
        double size;
        int width;
        int height;

        QRectF square(Cell cell) const;
    };

    static Squares fitSquares(const QRectF& box, int width, int height);
    double rule(const Squares& squares);
    void drawWay(const Squares& squares, const std::vector<WayStep>& way);

    QPainter& m_painter;
    QStringList m_missingLetters;
    std::set<QString> m_knownMissing;
};

} // namespace garden
