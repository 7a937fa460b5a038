#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QStringList>

namespace garden::scratch {

/// A line of a program, as it is shown to someone who is to change that program.
struct ShownLine {
    enum class Look { Added, Kept, Removed };

    /// `skippedLines` stands for lines that stay as they are.
    QString text;
    Look look = Look::Added;

    QString indent() const { return text.left(text.indexOf(text.trimmed())); }
    bool operator==(const ShownLine&) const = default;
};

inline constexpr QRgb removedInk = 0xB3261E;
/// Stands where a pupil's script lacks a block.
inline const QString missingLine = QStringLiteral("?");
inline const QString skippedLines = QStringLiteral("…");

/// One script of script_text.h, drawn in Scratch's shapes and colours. Its words are dark, since white on
/// yellow is lost in greyscale, and a custom block's inputs have a dotted edge, since pink and orange become
/// one grey. Kept lines are pale, and removed ones are struck through as well.
/// It needs a QGuiApplication.
class BlockPicture {
public:
    /// In the units of size().
    static constexpr int fontSize = 28;

    /// Where a line's block, or the top of it, stands.
    struct Row {
        QRectF box;
        ShownLine line;
    };

    explicit BlockPicture(const QList<ShownLine>& lines);
    /// All of the script, in full colour.
    explicit BlockPicture(const QString& script);

    QSizeF size() const { return m_size; }
    /// In order, with one for each `else` but none for an `end`.
    const QList<Row>& rows() const { return m_rows; }

    /// Puts a red frame round each line that is in full colour.
    void frameAddedLines();

    /// With its top left at (0, 0).
    void draw(QPainter& painter) const;
    /// On white, since some programs paste a clear background as black.
    QImage image(double scale) const;

private:
    class Layout;
    /// An outline to fill, words to write at `place`, or both.
    struct Part {
        QPainterPath outline;
        QColor fill;
        QColor ink;
        QString words;
        QPointF place;
        bool isFixedWidth = false;
        bool isDotted = false;
        double inkWidth = 2;
    };

    QList<Part> m_parts;
    QList<Row> m_rows;
    QSizeF m_size;
};

} // namespace garden::scratch
