#pragma once

#include "editor/exporting/format_table.h"

#include <QStackedWidget>

class QPlainTextEdit;

namespace garden {

class PageScroller;
class PreviewPicture;

/// What an export will look like: its text, its board or its pages. It stays quick for any pack, since it
/// shows only the first level or the pages in view.
class ExportPreview : public QStackedWidget {
public:
    ExportPreview();

    /// `pages` are what the format would print.
    void showFormat(const Format& format, const Pack& pack, const WriteOptions& options,
                    const Booklet& pages);
    PageScroller& pageScroller() { return *m_pages; }

private:
    void showText(const QString& text, bool wraps);

    QPlainTextEdit* m_text;
    PreviewPicture* m_board;
    PageScroller* m_pages;
};

} // namespace garden
