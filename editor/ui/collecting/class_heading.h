#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace garden {

class ElidedLabel;

/// Above the collected hand-ins: what there is, what has become of the notes, the register, the two views,
/// and the question about folders.
class ClassHeading : public QWidget {
    Q_OBJECT
public:
    explicit ClassHeading(ClassCollector& collector);

    bool showsFolded() const;

signals:
    void viewChosen(bool isLevels);
    void foldingChanged();
    void sortingOutWanted();

private:
    QLayout* makeCounts();
    QWidget* makeFolderQuestion();
    void refresh();
    void askAboutFolders();
    void answerFolders(bool isEachOnePupil);
    QString notesSentence() const;

    ClassCollector& m_collector;
    ElidedLabel* m_title;
    QLabel* m_summary;
    QLabel* m_notes;
    QPushButton* m_deleteNotes;
    QPushButton* m_sortOut;
    QPushButton* m_undo;
    QPushButton* m_askAgain;
    QPushButton* m_showFolded;
    QLabel* m_folders;
    QWidget* m_folderQuestion = nullptr;
};

} // namespace garden
