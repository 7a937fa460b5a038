#include "editor/ui/exporting/export_preview.h"

#include "core/model/problems.h"
#include "editor/base/text.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/paper/handouts.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/look.h"
#include "editor/ui/exporting/page_scroller.h"

#include <QPainter>
#include <QPlainTextEdit>

namespace garden {

/// Pictures of one shape, as large as they fit in rows.
class PreviewPictures : public QFrame {
public:
    PreviewPictures() { setProperty("role", "card"); }

    void setPictures(QList<QImage> pictures) {
        m_pictures = std::move(pictures);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        if (m_pictures.isEmpty())
            return;
        constexpr int gap = 8;
        const int count = static_cast<int>(m_pictures.size());
        QSize size(0, 0);
        int columns = count;
        for (int tried = 1; tried <= count; ++tried) {
            const int rows = (count + tried - 1) / tried;
            const QSize room((width() - gap) / tried - gap, (height() - gap) / rows - gap);
            const QSize fitting = m_pictures.first().size().scaled(room, Qt::KeepAspectRatio);
            if (fitting.width() >= size.width())
                std::tie(size, columns) = std::pair(fitting, tried);
        }
        const QSize step = size + QSize(gap, gap);
        const int rows = (count + columns - 1) / columns;
        const QPoint origin((width() - columns * step.width() + gap) / 2,
                            (height() - rows * step.height() + gap) / 2);
        QPainter painter(this);
        painter.setPen(currentTheme().line);
        for (int index = 0; index < count; ++index) {
            const QRect place(
                origin + QPoint(index % columns * step.width(), index / columns * step.height()), size);
            painter.drawImage(place,
                              m_pictures[index].scaled(size * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                       Qt::SmoothTransformation));
            painter.drawRect(place.adjusted(-1, -1, 0, 0));
        }
    }

private:
    QList<QImage> m_pictures;
};

namespace {

/// The first page of each part.
QList<QImage> handoutPreviews(const Pack& pack, WriteOptions options) {
    Pack sample{pack.title, pack.author};
    sample.levels.assign(pack.levels.begin(), pack.levels.begin() + std::min(pack.levelCount(), 3));
    QList<QImage> pages;
    for (const HandoutPart part : QList(options.handouts.parts)) {
        options.handouts.parts = {part};
        pages << handoutPages(sample, options).preview(0, 900);
    }
    return pages;
}

} // namespace

ExportPreview::ExportPreview()
    : m_text(new QPlainTextEdit), m_pictures(new PreviewPictures), m_pages(new PageScroller) {
    m_text->setObjectName("previewText");
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Text::tr("Preview"));
    m_pictures->setObjectName("previewPictures");
    m_pages->setObjectName("previewPages");
    m_pages->setAccessibleName(Text::tr("Preview"));
    addWidget(m_text);
    addWidget(m_pictures);
    addWidget(m_pages);
}

void ExportPreview::showFormat(const Format& format, const Pack& pack, const WriteOptions& options,
                               const Booklet& pages) {
    const Level& level = *pack.levels.front();
    const auto showBoard = [&](const Scene& scene) {
        BoardPainter painter(std::clamp(960 / level.grid.width(), 10, 60), Theme::of(Look::Light));
        showPictures({painter.image(scene)});
    };
    const auto textOfLevel = [&] {
        return QString::fromUtf8(format.write(LevelChoice(0).from(pack), options).bytes);
    };
    switch (format.preview) {
    case Format::Preview::Guide: showText(bundleGuide(pack, options.language), true); break;
    case Format::Preview::Pages: showPictures(handoutPreviews(pack, options)); break;
    case Format::Preview::Cards:
        m_pages->setBooklet(pages);
        setCurrentWidget(m_pages);
        break;
    case Format::Preview::Text: showText(textOfLevel(), false); break;
    case Format::Preview::Tiles: showBoard(Scene(level.grid)); break;
    case Format::Preview::Game: showBoard(Scene::ofLevel(level)); break;
    case Format::Preview::Program:
        if (isBroken(level)) {
            showBoard(Scene::ofLevel(level));
        } else {
            // A game's levels are what a teacher will know it by.
            const QString text = textOfLevel();
            showText(text.mid(text.indexOf("\nLEVELS") + 1), false);
        }
        break;
    }
}

void ExportPreview::scrollTo(const QString& part) {
    m_pages->scrollTo(part);
}

void ExportPreview::showText(const QString& text, bool wraps) {
    m_text->document()->setDefaultFont(wraps ? font() : letterFont(fontInfo().pixelSize() + 1));
    m_text->setLineWrapMode(wraps ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_text->setPlainText(text);
    setCurrentWidget(m_text);
}

void ExportPreview::showPictures(QList<QImage> pictures) {
    m_pictures->setPictures(std::move(pictures));
    setCurrentWidget(m_pictures);
}

} // namespace garden
