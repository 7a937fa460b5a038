#pragma once

#include "editor/exporting/format_table.h"

#include <QImage>
#include <QStackedWidget>

class QPlainTextEdit;

namespace garden {

class PageScroller;
class PreviewPictures;

/// What an export will look like: its text, its board or its pages. It stays quick for any pack, since it
/// shows only the first level or the pages in view.
class ExportPreview : public QStackedWidget {
public:
    ExportPreview();

    /// `pages` are what the format would print.
    void showFormat(const Format& format, const Pack& pack, const WriteOptions& options,
                    const Booklet& pages);
    void scrollTo(const QString& part);

private:
    void showText(const QString& text, bool wraps);
    void showPictures(QList<QImage> pictures);

    QPlainTextEdit* m_text;
    PreviewPictures* m_pictures;
    PageScroller* m_pages;
};

} // namespace garden
