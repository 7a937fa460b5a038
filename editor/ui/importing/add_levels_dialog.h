#pragma once

#include "core/model/pack.h"

#include <QDialog>

class QListWidget;
class QStackedWidget;

namespace garden {

class LevelTicks;

/// The levels of the examples, and of any files that its owner reads, to tick. Ticks stay while another
/// source is looked at.
class AddLevelsDialog : public QDialog {
    Q_OBJECT
public:
    explicit AddLevelsDialog(QWidget* parent);

    /// Lists it, and shows it. A level that is alone there is ticked.
    void addSource(const QString& title, const std::vector<SharedLevel>& levels);
    std::vector<SharedLevel> tickedLevels() const;

signals:
    void fileWanted();

private:
    LevelTicks& shownLevels() const;
    void refresh();

    QListWidget* m_sources;
    QStackedWidget* m_pages;
    QPushButton* m_tickAll;
    QPushButton* m_add;
};

} // namespace garden
