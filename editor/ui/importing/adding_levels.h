#pragma once

#include "core/model/pack.h"
#include "editor/ui/importing/importing.h"

#include <QDialog>
#include <QListWidget>

class QListWidget;
class QStackedWidget;

namespace garden {

/// Thumbnails of levels. A click anywhere on one, or Space, ticks it.
class LevelTicks : public QListWidget {
public:
    explicit LevelTicks(std::vector<SharedLevel> levels);

    /// In their order.
    std::vector<SharedLevel> tickedLevels() const;
    bool isAllTicked() const { return selectedIndexes().size() == count(); }
    void tickAll(bool ticked);

private:
    std::vector<SharedLevel> m_levels;
};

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

/// Runs Add Levels from File or Example. The result holds the ticked levels, and every file that was read.
Imported askForLevelsToAdd(QWidget& parent);

} // namespace garden
