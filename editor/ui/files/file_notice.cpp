#include "editor/ui/files/file_notice.h"

#include "editor/ui/common/message_boxes.h"

#include <QStatusBar>

namespace garden {

FileNotice::FileNotice() {
    setObjectName("fileNotice");
    setCursor(Qt::PointingHandCursor);
    m_lifetime.setSingleShot(true);
    m_lifetime.setInterval(30'000);
    connect(&m_lifetime, &QTimer::timeout, this, &QWidget::hide);
}

void FileNotice::post(QStatusBar& bar, const QStringList& sentences) {
    auto* notice = bar.findChild<FileNotice*>();
    if (notice == nullptr) {
        notice = new FileNotice;
        bar.addWidget(notice, 9);
    }
    notice->m_sentences = sentences;
    notice->setFullText(sentences.size() > 1
                            ? tr("%n notes (click to read): %1", nullptr, static_cast<int>(sentences.size()))
                                  .arg(sentences.first())
                            : sentences.value(0));
    notice->setVisible(!sentences.isEmpty());
    if (!sentences.isEmpty())
        notice->m_lifetime.start();
}

void FileNotice::mouseReleaseEvent(QMouseEvent* /*event*/) {
    tell(window(), MessageBox::Tone::Good, tr("Good to know"), m_sentences);
}

} // namespace garden
