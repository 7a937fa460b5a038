#pragma once

#include "editor/classroom/class_list.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/feedback/slip_files.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QRadioButton;

namespace garden {

class PageScroller;

/// Shows the feedback slips, and asks for their title and how they are to be saved. It also prints them.
class SlipsDialog : public QDialog {
    Q_OBJECT
public:
    SlipsDialog(QWidget* parent, const QString& title, QList<PupilSlips> pupils, const ClassList& list);

    SlipSet slips() const;
    void setPupils(QList<PupilSlips> pupils);
    SlipFiles files() const;
    LevelsInGames levelsInGames() const;

signals:
    /// The slips must be made again, in classLanguage() and for levelsInGames().
    void otherSlipsWanted();

private:
    Booklet pages() const;
    QStringList cautions() const;
    void refresh();

    const ClassList& m_list;
    QLineEdit* m_title;
    QList<PupilSlips> m_pupils;
    QRadioButton* m_oneEach;
    QRadioButton* m_forMoodle;
    QCheckBox* m_withLevels;
    QLabel* m_count;
    QLabel* m_caution;
    QPushButton* m_save = nullptr;
    QPushButton* m_print = nullptr;
    PageScroller* m_pages;
};

} // namespace garden
