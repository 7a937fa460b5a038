#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace garden {

class ElidedLabel;
class HandInGallery;

/// The collected hand-ins: what there is, the cards, the chosen one, and what can be made of them.
class GalleryPage : public QWidget {
    Q_OBJECT
public:
    explicit GalleryPage(ClassCollector& collector);

signals:
    void reportWanted();
    void slipsWanted();
    void packWanted();
    void closeWanted();

private:
    QLayout* makeHeading();
    QLayout* makeButtons();
    void refresh();
    QString notesSentence() const;
    void tickAll(bool isTicked);
    void fixAll();

    ClassCollector& m_collector;
    ElidedLabel* m_title;
    QLabel* m_summary;
    QLabel* m_notes;
    QPushButton* m_deleteNotes;
    QPushButton* m_showFolded;
    HandInGallery* m_gallery;
    QPushButton* m_fixAll;
    QLabel* m_ticked;
    QPushButton* m_makePack;
};

} // namespace garden
