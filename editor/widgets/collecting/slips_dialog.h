#pragma once

#include "editor/files/collecting/feedback.h"

#include <QDialog>

class QRadioButton;

namespace garden {

/// Shows the feedback slips, and asks how they are to be saved. The paper is preferredPaper().
class SlipsDialog : public QDialog {
    Q_OBJECT
public:
    SlipsDialog(QWidget* parent, const QString& title, const QList<PupilSlips>& pupils);

    SlipFiles files() const;

private:
    QRadioButton* m_oneEach;
};

} // namespace garden
