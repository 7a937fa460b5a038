#include "editor/ui/exporting/export_preview.h"

#include "core/model/problems.h"
#include "editor/base/text.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/look.h"
#include "editor/ui/exporting/page_scroller.h"

#include <QPainter>
#include <QPlainTextEdit>

namespace garden {

/// A picture on a card, as large as it fits.
class PreviewPicture : public QFrame {
public:
    PreviewPicture() { setProperty("role", "card"); }

    void setPicture(QImage picture) {
        m_picture = std::move(picture);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        const QSize fitting = m_picture.size().scaled(size().shrunkBy({8, 8, 8, 8}), Qt::KeepAspectRatio);
        const QRect place({(width() - fitting.width()) / 2, (height() - fitting.height()) / 2}, fitting);
        QPainter painter(this);
        painter.drawImage(place, m_picture.scaled(fitting * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                  Qt::SmoothTransformation));
        painter.setPen(currentTheme().line);
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
    }

private:
    QImage m_picture;
};

ExportPreview::ExportPreview()
    : m_text(new QPlainTextEdit), m_board(new PreviewPicture), m_pages(new PageScroller) {
    m_text->setObjectName("previewText");
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Text::tr("Preview"));
    m_pages->setObjectName("previewPages");
    m_pages->setAccessibleName(Text::tr("Preview"));
    addWidget(m_text);
    addWidget(m_board);
    addWidget(m_pages);
}

void ExportPreview::showFormat(const Format& format, const Pack& pack, const WriteOptions& options,
                               const Booklet& pages) {
    const Level& level = *pack.levels.front();
    const auto showBoard = [&](const Scene& scene) {
        BoardPainter painter(std::clamp(960 / level.grid.width(), 10, 60), Theme::of(Look::Light));
        m_board->setPicture(painter.image(scene));
        setCurrentWidget(m_board);
    };
    const auto textOfLevel = [&] {
        return QString::fromUtf8(format.write(LevelChoice(0).from(pack), options).bytes);
    };
    switch (format.preview) {
    case Format::Preview::Guide: showText(bundleGuide(pack, options.language), true); break;
    case Format::Preview::Pages:
    case Format::Preview::Cards:
        m_pages->setBooklet(pages);
        setCurrentWidget(m_pages);
        break;
    case Format::Preview::Text: showText(textOfLevel(), false); break;
    case Format::Preview::Line: showText(textOfLevel(), true); break;
    case Format::Preview::Tiles: showBoard(Scene::ofTiles(level, pack.pictures)); break;
    case Format::Preview::Game: showBoard(Scene::ofLevel(level, pack.pictures)); break;
    case Format::Preview::Program:
        if (isBroken(level)) {
            showBoard(Scene::ofLevel(level, pack.pictures));
        } else {
            // The preview starts at the levels, because a teacher recognises those and not the code above
            // them.
            const QString text = textOfLevel();
            showText(text.mid(text.indexOf("\nLEVELS") + 1), false);
        }
        break;
    }
}

void ExportPreview::showText(const QString& text, bool wraps) {
    m_text->document()->setDefaultFont(wraps ? font() : letterFont(fontInfo().pixelSize() + 1));
    m_text->setLineWrapMode(wraps ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_text->setPlainText(text);
    setCurrentWidget(m_text);
}

} // namespace garden
