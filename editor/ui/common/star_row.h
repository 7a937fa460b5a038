#pragma once

#include "core/game/par.h"

#include <QWidget>

namespace garden {

/// The stars of a puzzle, centred. They grow with the widget's font.
class StarRow : public QWidget {
    Q_OBJECT
public:
    /// Stars that are not earned are hollow.
    explicit StarRow(int earned = 0, int shown = mostStars);

    void setStars(int earned, int shown);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_earned = 0;
    int m_shown = 0;
};

} // namespace garden
