#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace garden {

class ClassHeading;
class HandInGallery;
class PupilPanel;
class PupilTable;

/// The collected hand-ins, as rows of pupils or as cards of levels, with the chosen one beside them and what
/// can be made of them below.
class GalleryPage : public QWidget {
    Q_OBJECT
public:
    explicit GalleryPage(ClassCollector& collector);

signals:
    void markbookWanted();
    void slipsWanted();
    void packWanted();
    void closeWanted();

private:
    QLayout* makeButtons();
    void showView(bool isLevels);
    /// The list has changed, and the choice stays with its hand-in.
    void reload();
    void choosePupil(int pupil);
    void chooseHandIn(int handIn);
    void showChoice();
    void chooseNext();
    void chooseNextToSortOut();
    void showTicks();
    void tickAll(bool isTicked);
    void fixAll();

    ClassCollector& m_collector;
    ClassHeading* m_heading;
    QStackedWidget* m_views;
    PupilTable* m_table;
    HandInGallery* m_gallery;
    PupilPanel* m_panel;
    QPushButton* m_fixAll;
    QLabel* m_ticked;
    QPushButton* m_makePack;
    int m_pupil = 0;
    std::optional<int> m_handIn;
};

} // namespace garden
