#pragma once

#include "editor/classroom/class_collector.h"

#include <QTreeView>

namespace garden {

class PupilModel;

/// A row for each pupil of the list, in its order: the steps of their game, their level, and the teacher's
/// mark and comment.
class PupilTable : public QTreeView {
    Q_OBJECT
public:
    explicit PupilTable(ClassCollector& collector);

    /// These two send no signal.
    void reload();
    void showPupil(int pupil);

signals:
    void pupilChosen(int pupil);
    /// Of the pupil who is chosen.
    void stepChosen(int step);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fitColumns();

    PupilModel* m_rows;
    bool m_isFollowing = false;
};

} // namespace garden
