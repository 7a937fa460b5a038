#pragma once

#include "editor/state/class_collector.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QStackedWidget;

namespace garden {

class ElidedLabel;
class HandInGallery;
class HandInPanel;

/// Collect Class Levels: a welcome, then progress, then the gallery. Accepting it asks for the class pack.
/// Its owner asks for paths and writes files.
class CollectDialog : public QDialog {
    Q_OBJECT
public:
    explicit CollectDialog(QWidget* parent);
    ~CollectDialog() override;

    /// Folders, zips or files. None does nothing.
    void collect(const QStringList& paths);
    const ClassCollection& collection() const { return m_collector.collection(); }
    Pack classPack() const;

    void reject() override;

signals:
    void folderWanted();
    void zipWanted();
    void reportWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWelcomePage();
    QWidget* makeProgressPage();
    QWidget* makeGalleryPage();
    QLayout* makeGalleryButtons();
    void refresh();
    void fixAll();
    void playChosen();
    void mendChosen();
    bool confirmDroppingMends();

    ClassCollector m_collector;
    QStackedWidget* m_pages;
    ElidedLabel* m_title;
    QLabel* m_summary;
    HandInGallery* m_gallery;
    HandInPanel* m_panel;
    QCheckBox* m_leaveOutDuplicates;
    QPushButton* m_fixAll;
    QPushButton* m_makePack;
};

} // namespace garden
