#pragma once

#include <QList>
#include <QObject>

namespace garden {

class Dock;
class MainWindow;

/// Makes the window's docks, and remembers where the user has put them.
class DockLayout : public QObject {
    Q_OBJECT
public:
    explicit DockLayout(MainWindow& window);

    QList<Dock*> all() const { return {m_tiles, m_levels, m_text, m_doctor, m_rules, m_inspector}; }
    /// Brings a dock forward and puts the keyboard in it.
    void visit(Dock& dock) const;

    void reset();
    void restore();
    void save() const;
    /// A window that becomes narrow, as on an old projector, gets narrower docks, and the other way round.
    void fitToWindow();
    /// The Inspector comes with play and goes with it.
    void showInspectorInPlay();

private:
    bool isWindowNarrow() const;
    void setUsualWidths();
    void showTitles();

    MainWindow& m_window;
    Dock* m_tiles;
    Dock* m_levels;
    Dock* m_text;
    Dock* m_doctor;
    Dock* m_rules;
    Dock* m_inspector;
    bool m_isNarrow = false;
    bool m_wasPlaying = false;
    bool m_rulesWereInFront = false;
};

} // namespace garden
