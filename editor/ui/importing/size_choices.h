#pragma once

#include "editor/importing/readers.h"

#include <QButtonGroup>
#include <QWidget>

namespace garden {

/// Asks whether a grid that is not 16×12 is to be kept, padded or cropped.
class SizeChoices : public QWidget {
    Q_OBJECT
public:
    SizeChoices();

    /// Offers the choices that make sense for that size. None hides them all.
    void showSize(std::optional<QSize> size);
    std::optional<SizeChoice> choice() const;

signals:
    void chosen();

private:
    QAbstractButton& button(SizeChoice choice) const;

    QButtonGroup m_buttons;
};

} // namespace garden
