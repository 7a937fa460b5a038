#pragma once

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;

namespace garden {

/// Pages under a row of buttons, which leave the keys with the board. It is as large as the page in front
/// needs.
class PageSwitch : public QWidget {
    Q_OBJECT
public:
    PageSwitch();

    /// The first one is in front. `name` is its button's objectName.
    void addPage(const QString& title, const QString& name, QWidget* page);

private:
    QButtonGroup* m_buttons;
    QHBoxLayout* m_row;
};

} // namespace garden
