#pragma once

#include "core/model/own_pictures.h"

#include <QDialog>

class QFormLayout;

namespace garden {

class BoardView;

/// A few fields beside a preview of the level that they make, with Cancel and one other button.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText, OwnPictures pictures);

protected:
    QFormLayout& form() { return *m_form; }
    void showPreview(const Level& level);
    QPushButton& acceptButton() { return *m_accept; }

private:
    OwnPictures m_pictures;
    QFormLayout* m_form;
    BoardView* m_preview;
    QPushButton* m_accept;
};

} // namespace garden
