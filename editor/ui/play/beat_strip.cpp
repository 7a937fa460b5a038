#include "editor/ui/play/beat_strip.h"

#include "editor/base/words/clock_messages.h"
#include "editor/ui/common/look.h"

#include <QPainter>

namespace garden {

/// Turns times into places in an area.
class BeatStrip::Axis {
public:
    Axis(const PlaySession& session, Time now, const QRectF& area)
        : m_record(session.beatRecord()), m_area(area), m_span(20 * session.gap()),
          m_longestPause(8 * session.gap()), m_now(now) {
        // It stands still once no tick is to come, and fills from the left.
        const bool isOver = !session.deadline() && !m_record.ticks().empty();
        Time first = m_record.ticks().empty() ? now : m_record.ticks().front().at;
        if (!m_record.pauses().empty())
            first = std::min(first, m_record.pauses().front().from);
        m_left = std::max(shortened(first) - session.gap() / 2,
                          shortened(isOver ? m_record.ticks().back().at : now) + session.gap() / 2 - m_span);
        m_isMoving = session.deadline() &&
                     (!session.isPaused() || now - m_record.pauses().back().from < m_longestPause);
    }

    const QRectF& area() const { return m_area; }
    bool isMoving() const { return m_isMoving; }
    double x(Time time) const { return m_area.left() + m_area.width() * (shortened(time) - m_left) / m_span; }
    double endOf(const BeatRecord::Pause& pause) const { return x(pause.to.value_or(m_now)); }

private:
    Time shortened(Time time) const {
        Time cut{};
        for (const BeatRecord::Pause& pause : m_record.pauses())
            cut += std::max(Time::zero(),
                            std::min(time, pause.to.value_or(m_now)) - pause.from - m_longestPause);
        return time - cut;
    }

    const BeatRecord& m_record;
    QRectF m_area;
    Time m_span;
    Time m_longestPause;
    Time m_now;
    Time m_left{};
    bool m_isMoving = false;
};

BeatStrip::BeatStrip(const PlayController& play) : m_play(play) {
    setAccessibleName(tr("Ticks against the beat"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setInterval(40);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] {
        if (m_play.isTickNear())
            m_nextFrame.start();
        else
            update();
    });
    connect(&play, &PlayController::changed, this, qOverload<>(&QWidget::update));
}

QSize BeatStrip::minimumSizeHint() const {
    return {160, fontMetrics().height() * 7 / 2};
}

void BeatStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    const int line = fontMetrics().height();
    const QRectF names(
        6, 3,
        std::max(fontMetrics().horizontalAdvance(tr("Beat")), fontMetrics().horizontalAdvance(tr("Ticks"))),
        height() - 6);
    painter.setPen(theme.mutedText);
    painter.drawText(names, Qt::AlignTop, tr("Beat"));
    painter.drawText(names.adjusted(0, line, 0, 0), Qt::AlignVCenter, tr("Ticks"));
    const PlaySession* session = m_play.session();
    if (session == nullptr)
        return;

    const Axis axis(*session, m_play.now(),
                    QRectF(QPointF(names.right() + 6, 3), QPointF(width() - 5, height() - 3)));
    painter.setClipRect(axis.area());
    paintPauses(painter, axis, session->beatRecord());
    for (const Time beat : session->beatRecord().beats()) {
        if (const double x = axis.x(beat); x > 0) {
            painter.fillRect(QRectF(x - line / 28.0, 3, line / 14.0, height()), theme.line);
            painter.fillRect(QRectF(x - line / 14.0, 5, line / 7.0, line - 3), theme.text);
        }
    }
    paintTicks(painter, axis, session->beatRecord());
    if (axis.isMoving())
        m_nextFrame.start();
}

void BeatStrip::paintPauses(QPainter& painter, const Axis& axis, const BeatRecord& record) const {
    painter.setPen(currentTheme().caution);
    for (const BeatRecord::Pause& pause : record.pauses()) {
        QRectF shade = axis.area();
        shade.setLeft(axis.x(pause.from));
        shade.setRight(axis.endOf(pause));
        if (shade.right() < 0)
            continue;
        painter.fillRect(shade, currentTheme().cautionWash);
        const QString words = pause.to ? tr("%1 s").arg(inSeconds(*pause.to - pause.from)) : tr("Pause");
        if (const QRectF seen = shade & axis.area(); seen.width() > fontMetrics().horizontalAdvance(words))
            painter.drawText(seen, Qt::AlignCenter, words);
    }
}

void BeatStrip::paintTicks(QPainter& painter, const Axis& axis, const BeatRecord& record) const {
    const QRectF row = axis.area().adjusted(0, fontMetrics().height(), 0, 0);
    const double radius = row.height() / 8.5;
    int raced = 0;
    painter.setPen(Qt::NoPen);
    for (const BeatRecord::Tick& tick : record.ticks()) {
        // Racing ticks pile up in fours, so that they can be counted.
        const double y = row.center().y() + (tick.raced ? (1.5 - raced % 4) * 2 * radius : 0);
        raced = tick.raced ? raced + 1 : 0;
        painter.setBrush(tick.raced || tick.late ? currentTheme().danger : currentTheme().accent);
        if (const double x = axis.x(tick.at); x > 0)
            painter.drawEllipse(QPointF(x, y), radius * 0.9, radius * 0.9);
    }
}

} // namespace garden
