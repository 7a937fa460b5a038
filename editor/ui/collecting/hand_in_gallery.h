#pragma once

#include "editor/classroom/class_collector.h"

#include <QListView>

namespace garden {

class HandInModel;

/// A card for each hand-in: its picture, pupil and verdict or its fault, and a tick for the class pack.
class HandInGallery : public QListView {
    Q_OBJECT
public:
    explicit HandInGallery(ClassCollector& collector);

    /// Its index in the list, unless there are no cards.
    std::optional<int> chosen() const;
    void chooseNext();
    void showFolded(bool isShown);

signals:
    void choiceChanged();

private:
    void reload();

    ClassCollector& m_collector;
    HandInModel* m_cards;
    bool m_showsFolded = false;
    QString m_shownTitle;
};

} // namespace garden
