#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/classroom/class_collection.h"
#include "editor/classroom/pupil_names.h"
#include "editor/packs/pack_file.h"
#include "tests/support/gardens.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

namespace garden {
namespace {

/// A different garden for each number up to 99.
QByteArray gardenNumber(int number) {
    return levelText(gardenWith({{4 + number % 10, 9}, {4 + number / 10, 3}}));
}

QByteArray packBy(const std::string& author, const std::string& name, int number) {
    return packFileBytes(
        {.levels = {Level{.name = name, .author = author, .grid = readLevelText(gardenNumber(number), {})}}});
}

/// A computer with piles on it, and a folder for notes.
class Desk {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString notes() const { return path("notes"); }

    ClassCollection collect(const QString& pile, const QList<NamedFile>& added = {},
                            const Pack& openPack = {}) const {
        writeFiles(path(pile), added);
        return ClassCollection::collect({{path(pile)}, {openPack}, notes()});
    }

    void keep(const ClassCollection& collection) const {
        KeptNotes kept = collection.keptNotes();
        kept.notes = collection.list().notes();
        kept.write(notes());
    }

private:
    QTemporaryDir m_folder;
};

/// "Anna [x] Well done" for each hand-in.
QStringList standingOf(const ClassList& list) {
    QStringList lines;
    for (const HandIn& handIn : list.handIns()) {
        const QString tick = handIn.isTicked() ? " [x] " : " [ ] ";
        lines << (handIn.notes.pupil + tick + (handIn.notes.fixed || handIn.isMended ? "fixed " : "") +
                  list.commentFor(handIn.notes.pupil))
                     .trimmed();
    }
    return lines;
}

/// The pile that tests/fixtures/class-notes is about.
QList<NamedFile> frozenPile() {
    return {{"anna/level.txt", gardenNumber(1)},
            {"ben.txt", gardenTextWith("O")},
            {"cleo.txt", gardenNumber(1)},
            {"dan.txt", gardenTextWith("x")},
            {"eve.txt", ""},
            {"gus.txt", gardenNumber(7)}};
}

void workOnFrozenPile(ClassList& list) {
    list.rename({0}, "Anna Müller");
    list.setComment(0, "Lovely!\n<b>庭</b> 🐍");
    list.setFixed(1, Level{.name = "Mended", .grid = gardenWith({{9, 3}}), .rules = {.goal = 3}});
    list.setTick(0, false);
    list.setTick(2, true);
    list.mendFile(3, {Level{.name = "dan", .grid = gardenWith({{9, 4}})}});
    list.setComment(4, "See me");
    list.noteWritten({{"report.csv", "A report"}});
    list.notePacked();
}

const QStringList frozenStanding{"Anna Müller [ ] Lovely!\n<b>庭</b> 🐍",
                                 "ben [x] fixed",
                                 "cleo [x]",
                                 "dan [x] fixed",
                                 "eve [ ] See me",
                                 "gus [ ]"};
const Pack frozenHandOut{.levels = {Level{.grid = gardenWith({{11, 9}, {4, 3}})}}};

} // namespace

class ClassListTest : public QObject {
    Q_OBJECT
private slots:
    void aPupilIsFoundInAFolderOrAFileName() {
        const QList<std::pair<QString, QString>> cases{
            {"Anna/week 3/level.txt", "Anna"},
            {"Anna B./a.txt", "Anna B."},
            {"ben_snake.sb3", "ben"},
            {"Zoë-W-level.txt", "Zoë-W"},
            {"Cleo Day - Walls and portals.docx", "Cleo Day"},
            {"level 2 - Dan Oak.txt", "Dan Oak"},
            {"Eve's level (1).txt", "Eve"},
            {"Farid Haddad_4711_assignsubmission_file_/a.py", "Farid Haddad"},
            {"pupil 2.zip/game.sb3", "pupil 2"},
            {"My Linh my level.txt", "My Linh"},
            {"Gardener.txt", "Gardener"},
            {"Scratch Project (2).sb3", "Scratch Project (2)"},
            {"homework/Hana.txt", "Hana"},
            {"Late/Kate.txt", "Kate"},
            {"Red table/Ali.txt", "Ali"},
            {"Team Rocket/level.txt", "Team Rocket"},
            {"wongmia_12345_67890_a.txt", "wongmia"},
            {"ليلى.txt", "ليلى"}};
        for (const QString top : {"", "7B/", "Student work.zip/7B/"}) {
            QStringList names;
            QStringList pupils;
            for (const auto& [name, pupil] : cases) {
                names << top + name;
                pupils << pupil;
            }
            QCOMPARE(pupilsOfFiles(names), pupils);
            QCOMPARE(pupilsOfFiles(names << "late/Ivy.txt").mid(0, pupils.size()), pupils);
        }
        QCOMPARE(pupilKey(" ZOE\u0308  w"), pupilKey("Zoë W"));
    }

    void anAuthorIsThePupilUnlessItCameWithTheLevel() {
        const Pack open{
            .levels = {Level{.name = "Pond", .author = "The teacher", .grid = gardenWith({{2, 9}})}}};
        const ClassCollection pile = Desk().collect("7B",
                                                    {{"a.snakepack", packBy("Zoë W", "Wasps", 1)},
                                                     {"Ben/b.snakepack", packBy("The teacher", "Pond", 2)},
                                                     {"Cleo-Maze.snakepack", packBy("Cleo", "Maze", 3)},
                                                     {"dan.snakepack", packBy("Cleo", "Maze", 3)},
                                                     {"eve.snakepack", packBy("", "Maze", 4)}},
                                                    open);
        QCOMPARE(standingOf(pile.list()),
                 (QStringList{"Zoë W [x]", "Ben [x]", "Cleo [x]", "dan [ ]", "eve [x]"}));
        QStringList names;
        for (const SharedLevel& level : pile.classPack().levels)
            names << QString::fromStdString(level->name + '/' + level->author);
        QCOMPARE(names, (QStringList{"Wasps/Zoë W", "Pond (Ben)/Ben", "Maze (Cleo)/Cleo", "Maze (eve)/eve"}));
    }

    void aCommentIsForThePupilAndFollowsARename() {
        ClassList list = Desk()
                             .collect("7B", {{"js/a.txt", gardenNumber(1)},
                                             {"js/b.txt", gardenNumber(2)},
                                             {"x.txt", gardenNumber(3)}})
                             .list();
        list.setComment(1, "Both are good");
        list.setComment(2, "Whose?");
        list.rename({0}, "Jo");
        list.rename(list.namesakesOf(0), "Jo");
        QCOMPARE(standingOf(list),
                 (QStringList{"Jo [x] Both are good", "Jo [x] Both are good", "x [x] Whose?"}));
        // On the way to "Joe", as it is typed.
        list.rename({2}, "jo");
        QCOMPARE(list.commentFor("Jo"), "Both are good\nWhose?");
        list.setComment(2, "Both are good!\nWhose?");
        list.rename({2}, "Joe");
        QCOMPARE(standingOf(list).mid(1), (QStringList{"Jo [x] Both are good!", "Joe [x] Whose?"}));
    }

    void aSecondDownloadIsTheSamePupilsAndReplacesTheFirst() {
        const Desk desk;
        ClassCollection first = desk.collect("7B", {{"Sam - Bridge.snakepack", packBy("Sam", "Bridge", 1)},
                                                    {"Sam - Cave.snakepack", packBy("Sam", "Cave", 2)}});
        first.list().setComment(0, "Nice bridge");
        first.list().setComment(1, "Nice bridge!");
        first.list().rename({1}, "Sam P");
        desk.keep(first);
        const ClassCollection again =
            desk.collect("7B", {{"Sam - Cave (1).snakepack", packBy("Sam", "Cave", 3)}});
        QStringList standing = standingOf(again.list());
        standing.sort();
        QCOMPARE(standing, (QStringList{"Sam P [ ]", "Sam P [x]", "Sam [x] Nice bridge!"}));
        QCOMPARE(levelText(again.classPack().levels.back()->grid), gardenNumber(3));
    }

    void theFrozenNotesOfVersionOneComeBackWhole() {
        const Desk desk;
        ClassCollection worked = desk.collect("7B", frozenPile(), frozenHandOut);
        workOnFrozenPile(worked.list());
        ClassNotes notes = worked.list().notes();
        notes.paths = QStringList{"/teacher/7B"};
        QVERIFY(readClassNotes(fixture("class-notes/version-1.classnotes")) == notes);

        writeFiles(desk.notes(), {{"a.classnotes", fixture("class-notes/version-1.classnotes")}});
        const ClassCollection again = desk.collect("7B", {{"report.csv", "A report"}});
        QCOMPARE(standingOf(again.list()), frozenStanding);
        QVERIFY(again.classPack() == worked.classPack());
    }

    void notesFollowThePileAndNoOther() {
        const Desk desk;
        ClassCollection first = desk.collect("7B", frozenPile(), frozenHandOut);
        workOnFrozenPile(first.list());
        desk.keep(first);

        QList<NamedFile> wrapped = frozenPile() << NamedFile{"abe.txt", gardenNumber(1)}
                                                << NamedFile{"anna/more.txt", gardenNumber(2)};
        for (NamedFile& file : wrapped)
            file.name.prepend("Class 7B/");
        writeFile(desk.path("7B (1).zip"), zipFiles(wrapped));
        QStringList withLate = frozenStanding;
        withLate.insert(1, QString(frozenStanding[0]).replace("[ ]", "[x]"));
        QCOMPARE(standingOf(desk.collect("7B (1).zip").list()), QStringList{"abe [ ]"} + withLate);

        const QList<NamedFile> other{
            {"anna/level.txt", gardenNumber(11)}, {"eve.txt", ""}, {"gus.txt", gardenNumber(7)}};
        QVERIFY(desk.collect("7A", other).keptNotes().file.isEmpty());
        QVERIFY(QDir(desk.path("7B")).removeRecursively());
        QVERIFY(desk.collect("7B", other).keptNotes().file.isEmpty());
    }

    void aFixNeverHidesWhatAPupilHandsInAgain() {
        const Desk desk;
        ClassCollection first = desk.collect("7B", frozenPile(), frozenHandOut);
        workOnFrozenPile(first.list());
        desk.keep(first);
        const ClassCollection second =
            desk.collect("7B", {{"ben.txt", gardenNumber(20)}, {"dan.txt", gardenNumber(21)}});
        QCOMPARE(standingOf(second.list()).mid(1, 3), (QStringList{"ben [x]", "cleo [x]", "dan [x]"}));
        QCOMPARE(levelText(second.classPack().levels.front()->grid), gardenNumber(20));
        QVERIFY(second.list().handIns()[1].notes.hasChanged && second.list().handIns()[3].notes.hasChanged &&
                !second.list().handIns()[0].notes.hasChanged);

        desk.keep(second);
        QVERIFY(QFile::remove(desk.path("7B/eve.txt")));
        desk.keep(desk.collect("7B"));
        QCOMPARE(standingOf(desk.collect("7B", frozenPile()).list()), frozenStanding);
    }

    void twoEditorsAndDamagedFilesLoseNothing() {
        const Desk desk;
        desk.keep(desk.collect("7B", frozenPile()));
        for (ClassCollection one : {desk.collect("7B"), desk.collect("7B")}) {
            one.list().setComment(
                0, QString::number(keptNotesIn(desk.notes()).first().notes.items[0].comment.size()));
            desk.keep(one);
        }
        QCOMPARE(keptNotesIn(desk.notes()).size(), 2);

        const QByteArray whole = fixture("class-notes/version-1.classnotes");
        const Desk other;
        writeFiles(other.notes(), {{"a.classnotes", whole.left(300)},
                                   {"b.classnotes", QByteArray(whole).replace("\"version\":1,\"written",
                                                                              "\"version\":2,\"written")},
                                   {"c.classnotes", "{}"}});
        other.keep(other.collect("7B", frozenPile()));
        QStringList faults;
        for (const KeptNotes& kept : keptNotesIn(other.notes()))
            faults << kept.fault;
        QVERIFY(faults.size() == 4 && faults.count("") == 1 && faults.filter("newer").size() == 1);
    }

    void anyWorkComesBackWhateverArrivesLate() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Desk desk;
                const auto someFiles = [&](const QString& stem, int count) {
                    QList<NamedFile> files;
                    for (int file = 0; file < count; ++file) {
                        const QByteArray bytes =
                            dice.percent(20) ? gardenTextWith("x") : gardenNumber(dice.between(0, 5));
                        files << NamedFile{
                            QString("%1%2/%3.txt").arg(QChar('a' + dice.between(0, 5)), stem).arg(file),
                            bytes};
                    }
                    return files;
                };
                ClassCollection first =
                    desk.collect("7B", someFiles("-early", 8) << NamedFile{"z.txt", gardenNumber(50)});
                ClassList& list = first.list();
                for (int edit = 0; edit < 12; ++edit) {
                    const int index = dice.between(0, 8);
                    const int kind = dice.between(0, 3);
                    if (!list.handIns()[index].level)
                        list.mendFile(index, {randomLevel(dice)});
                    else if (kind == 0)
                        list.rename({index}, QString("Pupil %1").arg(dice.between(1, 3)));
                    else if (kind == 1)
                        list.setTick(index, dice.percent(50));
                    else if (kind == 2)
                        list.setComment(index, QString("Comment \"%1\"").arg(edit));
                    else
                        list.setFixed(index, randomLevel(dice));
                }
                desk.keep(first);
                desk.keep(desk.collect("7B", someFiles("-late", 4)));
                const ClassList again = desk.collect("7B").list();
                QStringList standing = standingOf(again);
                standing.removeIf([](const QString& line) { return line.contains("-late"); });
                QCOMPARE(standing, standingOf(list));
            },
            30);
    }
};

const bool classListTestKnown = registerTest<ClassListTest>(__FILE__);

} // namespace garden

#include "class_list_test.moc"
