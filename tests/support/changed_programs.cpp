#include "tests/support/made_up_programs.h"

#include "editor/packs/shipped_packs.h"

#include <QRegularExpression>

namespace garden {
namespace {

/// Each change does nothing where a planted mistake has taken its place away.
class ProgramChanger {
public:
    ProgramChanger(MadeUpProgram program, unsigned seed) : m_game(std::move(program)), m_dice(seed) {}

    ChangedProgram changed() && {
        using Change = void (ProgramChanger::*)();
        // The last ones move or rename what the first ones look for.
        const std::initializer_list<std::tuple<const char*, int, Change>> changes{
            {"speeds", 35, &ProgramChanger::changeSpeeds},
            {"goals", 25, &ProgramChanger::changeGoals},
            {"points", 20, &ProgramChanger::changePoints},
            {"colours", 35, &ProgramChanger::changeColours},
            {"rainbow", 10, &ProgramChanger::addRainbow},
            {"shapes", 20, &ProgramChanger::changeShapes},
            {"sound", 25, &ProgramChanger::addSound},
            {"prints", 25, &ProgramChanger::addPrints},
            {"name", 20, &ProgramChanger::askForName},
            {"best", 20, &ProgramChanger::keepBestScore},
            {"scenery", 20, &ProgramChanger::addScenery},
            {"stopwatch", 15, &ProgramChanger::addStopwatch},
            {"title", 25, &ProgramChanger::addTitleScreen},
            {"keys", 15, &ProgramChanger::changeKeys},
            {"loop", 30, &ProgramChanger::changeLoop},
            {"names", 40, &ProgramChanger::rename},
            {"imports", 15, &ProgramChanger::changeImports},
            {"saving", 25, &ProgramChanger::saveAsOnWindows}};
        QStringList made;
        for (const auto& [name, percent, change] : changes) {
            if (m_dice.percent(percent)) {
                (this->*change)();
                made << name;
            }
        }
        return {m_game, made};
    }

private:
    bool isTurtle() const { return m_game.code == KitCode::Turtle; }
    QString any(const QStringList& choices) {
        return choices[m_dice.between(0, static_cast<int>(choices.size()) - 1)];
    }
    void replace(const QString& pattern, const QString& after) {
        m_game.text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), after);
    }
    void atTop(const QString& lines) { m_game.text.prepend(lines + '\n'); }
    void atApple(const QString& line) { replace(R"(^( +)(score \+= \d+)$)", "\\1\\2\n\\1" + line); }
    void inShow(const QString& line) { replace(R"(^def show\(\):$)", "def show():\n    " + line); }

    void changeSpeeds() {
        const QString gap = any({"0.15", "0.3", "0.4", "0.5"});
        replace(R"(sleep\(0\.2\))", "sleep(" + gap + ")");
        replace(R"(gap = [\d.]+ ([-+]) [\d.]+ \*)",
                "gap = " + gap + " \\1 " + any({"0.005", "0.01", "0.02"}) + " *");
        replace(R"((gap [<=]) 0\.08\b)", "\\1 " + any({"0.06", "0.1"}));
    }

    void changeGoals() { replace(R"("goal": \d+)", "\"goal\": " + any({"2", "3", "8", "15", "30"})); }

    void changePoints() {
        const QString points = any({"5", "10"});
        replace(R"((score2? \+=) 1$)", "\\1 " + points);
        replace(R"("goal": (\d+))", "\"goal\": \\1 * " + points);
        replace(R"(max\(score, score2\))", "max(score, score2) / " + points);
    }

    void changeColours() {
        replace("\"royalblue\"", '"' + any({"hot pink", "Purple", "#ff8800", "gold2"}) + '"');
        replace("\"red\"", '"' + any({"yellow", "tomato", "black"}) + '"');
        replace("\"darkgreen\"", '"' + any({"gray40", "brown", "SlateGray"}) + '"');
    }

    void addRainbow() {
        replace(R"(, "royalblue"\))", R"(, random.choice(["cyan", "orange", "pink", "blue"])))");
    }

    void changeShapes() {
        if (isTurtle())
            replace(R"(pen\.dot\(28, colour\))",
                    any({"pen.dot(20, colour)", "pen.color(colour)\n    pen.shape(\"turtle\")\n"
                                                "    pen.stamp()\n    pen.shape(\"square\")"}));
        else
            replace(R"(pygame\.draw\.circle\(screen, colour, pen\.center, 14\))",
                    any({"pygame.draw.rect(screen, colour, pen.inflate(-4, -4), border_radius=6)",
                         "pygame.draw.ellipse(screen, colour, pen)"}));
    }

    void addSound() {
        if (isTurtle()) {
            atTop("import winsound");
            atApple(any({"winsound.Beep(880, 40)", "winsound.PlaySound(\"yum.wav\", winsound.SND_ASYNC)"}));
        } else {
            m_game.add("crunch = pygame.mixer.Sound(\"crunch.wav\")\n"
                       "pygame.mixer.music.load(\"crunch.wav\")\npygame.mixer.music.play(-1)");
            atApple("crunch.play()");
        }
    }

    void addPrints() {
        atTop("import math\nprint(\"Welcome to my game!\")");
        atApple("print(\"Yum!\", math.floor(math.hypot(c, r)))");
    }

    void askForName() {
        m_game.add(isTurtle() && m_dice.percent(50)
                       ? "player = screen.textinput(\"Snake\", \"Name?\")\nscreen.listen()"
                       : "player = input(\"What is your name? \").strip()");
        replace(R"(words = f"(Score|Level|Blue))", "words = player + f\"   \\1");
    }

    void keepBestScore() {
        atTop("best = 0");
        inShow("global best\n    if score > best:\n        best = score");
        replace(R"(   \{message\}")", "   Best: {best}   {message}\"");
    }

    void addScenery() {
        if (isTurtle())
            m_game.add(
                "sun = turtle.Turtle(\"circle\")\nsun.color(\"gold\")\nsun.penup()\nsun.goto(250, 210)\n"
                "sign = turtle.Turtle(visible=False)\nsign.penup()\nsign.goto(0, 200)\n"
                "sign.write(\"SNAKE\")\nscreen.title(\"My game\")\nscreen.bgcolor(\"light blue\")");
        else
            m_game.add("pygame.display.set_caption(\"My game\")\nlogo = pygame.transform.scale("
                       "pygame.image.load(\"logo.png\"), (20, 20))");
        inShow(isTurtle() ? "sun.left(5)" : "screen.blit(logo, (450, 370))");
    }

    void addStopwatch() {
        m_game.add("began = time.time()");
        replace(R"(   \{message\}")", "   {int(time.time() - began)} seconds   {message}\"");
    }

    void addTitleScreen() {
        const int way = m_dice.between(0, 2);
        if (way == 0) {
            m_game.add("for count in [3, 2, 1]:\n    print(count)\n    time.sleep(1)");
        } else if (isTurtle()) {
            m_game.add("started = False\ndef begin(x=0, y=0):\n    global started\n    started = True\n" +
                       QString(way == 1 || m_game.step > 7 ? "screen.onkey(begin, \"Return\")"
                                                           : "screen.onclick(begin)") +
                       "\nwriter.write(\"Ready?\")\nwhile not started:\n    screen.update()");
        } else {
            m_game.add("def wait_for_start():\n    while True:\n        for event in pygame.event.get():\n"
                       "            if event.type == pygame." +
                       QString(way == 1 ? "KEYDOWN" : "MOUSEBUTTONDOWN") +
                       ":\n                return\n        pygame.time.wait(20)\nwait_for_start()");
        }
    }

    void changeKeys() {
        if (isTurtle())
            replace("onkeypress", "onkey");
        else
            replace(R"(if key == "p":)", "if event.key == pygame.K_p:");
    }

    /// The kit's loop becomes a function: one that loops, or in turtle, one that a timer calls.
    void changeLoop() {
        static const QRegularExpression loop(
            R"(\ntry:\n    while True:\n((?:        .*\n)+)(?:except|finally).*\n.*\n)");
        const QRegularExpressionMatch found = loop.match(m_game.text);
        const QRegularExpressionMatch rest =
            QRegularExpression(R"(        time\.sleep\(([\d.]+)\)\n)").match(found.captured(1));
        if (!rest.hasMatch())
            return;
        const int ms = qRound(1000 * rest.captured(1).toDouble());
        const QString global = m_game.step > 2 ? "    global next\n" : "";
        QString body = found.captured(1);
        QString lines = "def main():\n" + global + "    while True:\n" + body +
                        "if __name__ == \"__main__\":\n    main()\n";
        if (m_dice.percent(50) && isTurtle()) {
            lines = "def beat():\n" + global + "    if True:\n" + body.remove(rest.captured()) +
                    QString("    screen.ontimer(beat, %1)\nbeat()\nturtle.done()\n").arg(ms);
            // The picture is drawn after the move, since the wait now comes last.
            lines.replace("    screen.ontimer(", m_game.step < 2
                                                     ? "    draw_everything()\n    screen.ontimer("
                                                     : "    screen.ontimer(");
        } else if (!isTurtle() && m_game.step > 2) {
            lines =
                "clock = pygame.time.Clock()\n" + lines.replace(rest.captured(), "        clock.tick(60)\n");
        }
        m_game.text.replace(found.capturedStart(), found.capturedLength(), '\n' + lines);
    }

    void rename() {
        const std::initializer_list<std::pair<const char*, const char*>> names{
            {"xs", "across"},    {"ys", "downs"},      {"apple_x", "cake_a"}, {"apple_y", "cake_b"},
            {"score", "punkte"}, {"level", "garten"},  {"goal", "target"},    {"next", "due"},
            {"step", "wriggle"}, {"message", "news"},  {"xs2", "other_a"},    {"ys2", "other_b"},
            {"gap", "delay"},    {"wrap", "go_round"}, {"paused", "resting"}, {"tile_at", "größe"}};
        for (const auto& [before, after] : names) {
            if (m_dice.percent(70))
                replace(QString(R"((?<![\w".])%1(?![\w"]))").arg(before), after);
        }
    }

    void changeImports() {
        if (m_game.text.contains("import random\n")) {
            replace("import random$", "from random import *");
            replace(R"(random\.)", "");
        }
    }

    void saveAsOnWindows() { m_game.text.replace('\n', "\r\n").prepend(QChar::ByteOrderMark); }

    MadeUpProgram m_game;
    Dice m_dice;
};

} // namespace

ChangedProgram withHarmlessChanges(MadeUpProgram program, unsigned seed) {
    return ProgramChanger(std::move(program), seed).changed();
}

ChangedProgram rightProgramOf(unsigned seed) {
    const std::array packs{"starter", "walled-gardens", "portals"};
    return withHarmlessChanges({static_cast<int>(seed % 10), pythonCodes[seed / 10 % 2],
                                shippedPack(packs[seed / 20 % packs.size()])},
                               seed);
}

} // namespace garden
