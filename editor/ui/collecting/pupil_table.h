#pragma once

#include "editor/classroom/class_collector.h"

#include <QTreeView>

namespace garden {

class PupilModel;

/// A row for each pupil of the list, in its order: their work, its verdict, and the teacher's mark and
/// comment.
class PupilTable : public QTreeView {
    Q_OBJECT
public:
    explicit PupilTable(ClassCollector& collector);

    /// These two send no signal.
    void reload();
    void showPupil(int pupil);

signals:
    void pupilChosen(int pupil);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    PupilModel* m_rows;
    bool m_isFollowing = false;
};

} // namespace garden
