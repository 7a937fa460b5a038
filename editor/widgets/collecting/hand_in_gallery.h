#pragma once

#include "editor/state/class_collector.h"

#include <QListView>

namespace garden {

/// A card for each entry of the collection: its picture, name, verdict and difficulty, or its fault.
class HandInGallery : public QListView {
    Q_OBJECT
public:
    explicit HandInGallery(const ClassCollector& collector);

    /// Null if there are no entries.
    const ClassCollection::Entry* chosenEntry() const;

signals:
    void choiceChanged();

private:
    const ClassCollector& m_collector;
    QString m_shownPath;
};

} // namespace garden
