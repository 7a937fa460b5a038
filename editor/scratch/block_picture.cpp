#include "editor/scratch/block_picture.h"

#include "editor/render/theme.h"
#include "editor/scratch/block_shapes.h"
#include "editor/scratch/block_words.h"
#include "editor/scratch/script_text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace garden::scratch {
namespace {

using LineLook = ShownLine::Look;

constexpr double inputHeight = 40;
constexpr double blockPadding = 5;
constexpr double wordSpacing = 8;
constexpr double blockMargin = 2;

QFont blockFont(bool isFixedWidth) {
    return isFixedWidth ? printFixedFont(BlockPicture::fontSize, true) : printFont(BlockPicture::fontSize);
}

QList<ShownLine> wholeScript(const QString& script) {
    QList<ShownLine> lines;
    for (const QString& line : script.split('\n', Qt::SkipEmptyParts))
        lines << ShownLine{line};
    return lines;
}

/// Something that stands in a block, measured.
struct BlockItem {
    enum class Kind { Words, Flag, Arrow, Round, Input, Pointed, Menu, Prototype };

    Kind kind = Kind::Words;
    QSizeF size;
    QColor fill;
    QString words;
    bool isFixedWidth = false;
    /// Before the first of `items`.
    double inset = 0;
    std::vector<BlockItem> items;
};

} // namespace

class BlockPicture::Layout {
public:
    Layout(BlockPicture& picture, QList<ShownLine> lines) : m_picture(picture), m_lines(std::move(lines)) {
        for (ShownLine& line : m_lines)
            line.text = line.text.trimmed();
    }

    /// Lays out lines up to an `else` or `end`, and returns their lower edge.
    double addStack(QPointF corner) {
        while (!m_lines.isEmpty() && m_lines.first().text != "else" && m_lines.first().text != "end")
            corner.setY(addBlock(m_lines.takeFirst(), corner));
        return corner.y();
    }

private:
    using Kind = BlockItem::Kind;

    double addBlock(const ShownLine& line, QPointF corner) {
        const bool isDefinition = line.text.startsWith("define ");
        const Phrase phrase = parsePhrase(isDefinition ? line.text.section(' ', 1) : line.text);
        const QString opcode = blockKinds().value(phrase.words).opcode;
        const QColor fill = line.text == skippedLines  ? QColor(0xB0B0B0)
                            : line.text == missingLine ? QColor(Qt::white)
                                                       : blockColour(opcode);
        const BlockTop top = isDefinition                      ? BlockTop::Definition
                             : opcode.startsWith("event_when") ? BlockTop::Hat
                                                               : BlockTop::Notch;
        const BlockItem row =
            holding(isDefinition ? definitionItems(phrase) : itemsOf(phrase, fill), Kind::Words, fill);
        corner.ry() += top == BlockTop::Hat ? hatRise : 0;
        // The outline goes under its words, but its shape is known only after the blocks inside it.
        const qsizetype outline = m_picture.m_parts.size();
        m_picture.m_parts << Part{.fill = tinted(fill, line.look),
                                  .ink = tinted(fill.darker(170), line.look)};
        const QSizeF smallest(opensBranch(line.text) || top == BlockTop::Hat ? 170 : 96, 54);
        QList<QRectF> bars{QRectF(corner, row.size.expandedTo(smallest))};
        addRow(row, line, bars.last());
        for (bool isOpen = opensBranch(line.text); isOpen;) {
            const double below = addStack(bars.last().bottomLeft() + QPointF(armWidth, 0));
            if (m_lines.isEmpty())
                rejectScript("no end", line.text);
            const ShownLine closer = m_lines.takeFirst();
            isOpen = closer.text == "else";
            bars << QRectF(corner.x(), std::max(below, bars.last().bottom() + 24), 170, isOpen ? 46 : 26);
            if (isOpen)
                addRow(holding({words(elseWording())}, Kind::Words, fill), closer, bars.last());
        }
        m_picture.m_parts[outline].outline = stackOutline(bars, top, !endsScript(phrase));
        return bars.last().bottom();
    }

    void addRow(const BlockItem& row, const ShownLine& line, const QRectF& bar) {
        m_picture.m_rows << Row{bar, line};
        m_picture.m_size = m_picture.m_size.expandedTo({bar.right() + blockMargin, 0});
        place(row, {bar.left(), bar.center().y() + 2}, line.look);
        if (line.look == LineLook::Removed) {
            QPainterPath stroke;
            stroke.addRect(bar.left() + 6, bar.center().y() + 1, bar.width() - 12, 2);
            m_picture.m_parts << Part{stroke, removedInk, removedInk};
        }
    }

    static BlockItem words(const QString& text, bool isFixedWidth = false) {
        const double width = QFontMetricsF(blockFont(isFixedWidth)).horizontalAdvance(text);
        return {.size = {width, 30}, .words = text, .isFixedWidth = isFixedWidth};
    }

    /// Side by side, inside a shape of that kind. Words have no shape: they are a block's own row.
    static BlockItem holding(std::vector<BlockItem> items, Kind kind, const QColor& fill) {
        QSizeF size(-wordSpacing, inputHeight);
        for (const BlockItem& item : items)
            size = {size.width() + item.size.width() + wordSpacing,
                    std::max(size.height(), item.size.height() + 2 * blockPadding)};
        // A shape nestles into the end of one like it.
        const auto inset = [&](const BlockItem& end) {
            if (kind == Kind::Input)
                return 17.0;
            if (kind == Kind::Round)
                return end.kind == kind ? blockPadding : size.height() * 0.3;
            if (kind == Kind::Pointed)
                return end.kind == kind ? wordSpacing : size.height() * 0.36;
            return 12.0;
        };
        const double before = inset(items.front());
        size.rwidth() += before + inset(items.back());
        if (kind == Kind::Words || kind == Kind::Prototype)
            size.rheight() += 6;
        return {.kind = kind, .size = size, .fill = fill, .inset = before, .items = std::move(items)};
    }

    std::vector<BlockItem> definitionItems(const Phrase& signature) {
        for (const Phrase& parameter : signature.arguments)
            m_parameters << parameter.words;
        const QColor fill = blockColour({});
        return worded(defineWording(), {holding(itemsOf(signature, fill), Kind::Prototype, 0xFF8FA3)});
    }

    std::vector<BlockItem> itemsOf(const Phrase& phrase, const QColor& fill) const {
        if (phrase.words == flagHatWords)
            return worded(blockWording(phrase.words), {{Kind::Flag, {34, 34}, 0x4CBF56}});
        // A pupil's variable may have a _ in its name.
        if (phrase.arguments.empty() && !blockKinds().contains(phrase.words))
            return {words(phrase.words)};
        const std::vector<Phrase> sockets = blockKinds().value(phrase.words).sockets;
        std::vector<BlockItem> inputs;
        for (const Phrase& argument : phrase.arguments)
            inputs.push_back(
                argumentItem(argument, sockets.empty() ? QString() : sockets[inputs.size()].words, fill));
        return worded(blockWording(phrase.words), inputs);
    }

    /// Each input goes where the wording has its number.
    static std::vector<BlockItem> worded(const QString& wording, const std::vector<BlockItem>& inputs) {
        static const QRegularExpression piece(R"(%([1-9])|(?:(?!%[1-9]).)+)");
        std::vector<BlockItem> items;
        for (const QRegularExpressionMatch& match : piece.globalMatch(wording)) {
            if (const int number = match.captured(1).toInt(); number > 0 && number <= std::ssize(inputs))
                items.push_back(inputs[number - 1]);
            else if (const QString text = match.captured().trimmed(); !text.isEmpty())
                items.push_back(words(text));
        }
        return items;
    }

    BlockItem argumentItem(const Phrase& argument, const QString& socket, const QColor& parentFill) const {
        if (argument.shape == Shape::FixedMenu || argument.shape == Shape::RoundMenu) {
            return holding({words(menuWording(socket, argument.words)), {Kind::Arrow, {15, 10}, Qt::black}},
                           argument.shape == Shape::FixedMenu ? Kind::Menu : Kind::Round, parentFill);
        }
        if (isTypedIn(argument)) {
            // So that a level's rows line up, and a lone dot shows. A lone O would look like a zero.
            static const QRegularExpression tiles("^[^\\p{Ll}\\p{Lo}0-9 ]{2,}$|^[.:]$");
            return holding({words(argument.words.leftJustified(1), tiles.match(argument.words).hasMatch())},
                           Kind::Round, Qt::white);
        }
        if (m_parameters.contains(argument.words))
            return holding({words(argument.words)}, Kind::Input, blockColour({}));
        const QColor fill = blockColour(blockKinds().value(argument.words, {"data_variable"}).opcode);
        return holding(itemsOf(argument, fill),
                       argument.shape == Shape::Pointed ? Kind::Pointed : Kind::Round, fill);
    }

    /// `start` is the middle of its left edge.
    void place(const BlockItem& item, QPointF start, LineLook look) {
        const QRectF box(start - QPointF(0, item.size.height() / 2), item.size);
        if (!item.words.isEmpty()) {
            m_picture.m_parts << Part{.ink = look == LineLook::Added ? QColor(Qt::black) : QColor(0x606060),
                                      .words = item.words,
                                      .place = start + QPointF(0, fontSize * 0.34),
                                      .isFixedWidth = item.isFixedWidth};
        } else if (item.kind == Kind::Input) {
            m_picture.m_parts << Part{.outline = roundOutline(box),
                                      .fill = tinted(item.fill, look),
                                      .ink = tinted(Qt::black, look),
                                      .isDotted = true};
        } else if (item.kind != Kind::Words) {
            m_picture.m_parts << Part{outlineOf(item.kind, box), tinted(item.fill, look),
                                      tinted(item.fill.darker(170), look)};
        }
        start.rx() += item.inset;
        for (const BlockItem& inner : item.items) {
            place(inner, start, look);
            start.rx() += inner.size.width() + wordSpacing;
        }
    }

    static QPainterPath outlineOf(Kind kind, const QRectF& box) {
        QPainterPath path;
        switch (kind) {
        case Kind::Words: break;
        case Kind::Flag: return flagOutline(box);
        case Kind::Input:
        case Kind::Round: return roundOutline(box);
        case Kind::Pointed: return pointedOutline(box);
        case Kind::Prototype: return stackOutline({box.adjusted(0, -2, 0, -6)}, BlockTop::Notch, true);
        case Kind::Menu: path.addRoundedRect(box, 6, 6); break;
        case Kind::Arrow:
            path.addPolygon(
                QPolygonF({box.topLeft(), box.topRight(), {box.center().x(), box.bottom()}, box.topLeft()}));
            break;
        }
        return path;
    }

    static QColor tinted(const QColor& colour, LineLook look) {
        const auto pale = [](int value) { return 255 - (255 - value) * 22 / 100; };
        return look == LineLook::Added
                   ? colour
                   : QColor(pale(colour.red()), pale(colour.green()), pale(colour.blue()));
    }

    BlockPicture& m_picture;
    QList<ShownLine> m_lines;
    QStringList m_parameters;
};

BlockPicture::BlockPicture(const QList<ShownLine>& lines) {
    const double bottom = Layout(*this, lines).addStack({blockMargin, blockMargin});
    m_size.setHeight(bottom + tabDepth + blockMargin);
}

BlockPicture::BlockPicture(const QString& script) : BlockPicture(wholeScript(script)) {}

void BlockPicture::frameAddedLines() {
    constexpr double inkWidth = 6;
    for (const Row& row : std::as_const(m_rows)) {
        if (row.line.look != LineLook::Added)
            continue;
        QPainterPath frame;
        frame.addRoundedRect(row.box.adjusted(1, 1, -1, 2), 8, 8);
        m_parts << Part{.outline = frame, .fill = Qt::transparent, .ink = removedInk, .inkWidth = inkWidth};
    }
}

void BlockPicture::draw(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Part& part : m_parts) {
        painter.setPen(
            QPen(part.ink, part.isDotted ? 3 : part.inkWidth, part.isDotted ? Qt::DotLine : Qt::SolidLine));
        if (part.words.isEmpty()) {
            painter.setBrush(part.fill);
            painter.drawPath(part.outline);
        } else {
            painter.setFont(blockFont(part.isFixedWidth));
            painter.drawText(part.place, part.words);
        }
    }
    painter.restore();
}

QImage BlockPicture::image(double scale) const {
    QImage picture(static_cast<int>(std::ceil(m_size.width() * scale)),
                   static_cast<int>(std::ceil(m_size.height() * scale)), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    draw(painter);
    return picture;
}

} // namespace garden::scratch
