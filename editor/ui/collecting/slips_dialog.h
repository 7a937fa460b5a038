#pragma once

#include "editor/classroom/feedback.h"

#include <QDialog>

class QLabel;
class QRadioButton;

namespace garden {

class PageScroller;

/// Shows the feedback slips, and asks how they are to be saved. The paper is preferredPaper().
class SlipsDialog : public QDialog {
    Q_OBJECT
public:
    SlipsDialog(QWidget* parent, QString title, QList<PupilSlips> pupils);

    const QList<PupilSlips>& pupils() const { return m_pupils; }
    void setPupils(QList<PupilSlips> pupils);
    SlipFiles files() const;

signals:
    /// The slips must be worded again, in classLanguage().
    void languageChosen();

private:
    void refresh();

    QString m_title;
    QList<PupilSlips> m_pupils;
    QRadioButton* m_oneEach;
    QLabel* m_count;
    PageScroller* m_pages;
};

} // namespace garden
