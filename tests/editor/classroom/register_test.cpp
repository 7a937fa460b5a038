#include "editor/classroom/pupils/kept_registers.h"
#include "editor/classroom/pupils/register_reader.h"
#include "editor/classroom/spreadsheet.h"
#include "tests/editor/classroom/teachers_computer.h"

namespace garden {

class RegisterTest : public QObject {
    Q_OBJECT
private slots:
    void aListReadsAlikeHoweverItWasSaved() {
        const QStringList names{"Ada Quill", "Zoë Müller"};
        const QString utf16 = QString(QChar::ByteOrderMark) + "Ada\tQuill\r\nZoë\tMüller\r\n";
        for (const QByteArray& bytes : QList<QByteArray>{
                 "Ada Quill\nZoë Müller",
                 "\xEF\xBB\xBF  Ada  Quill \r\n\r\nZoë Müller\r\n",
                 "Quill, Ada\nMüller, Zoë\n",
                 "1. Ada Quill\r2. Zoë Müller",
                 "Ada,Quill\nZoë,Müller\n",
                 "\"Quill, Ada\",\n\"Müller, Zoë\",\n",
                 "Name\nAda Quill\nZoë Müller\n",
                 "sep=;\nName;Vorname\nQuill;Ada\nMüller;Zoë\n;\n",
                 "1,Ada Quill,a@example.org\n2,Zoë Müller,z@example.org",
                 "Class 5A,,\n,,\nLast name,First Name,Group\nQuill,Ada,Red\nMüller,Zoë,Blue\n",
                 "First name, Surname\nAda, Quill\nZoë, Müller",
                 "\"Ada\nQuill\",\nZoë\tMüller,",
                 "Apellidos;Nombre\nQuill;Ada\nMüller;Zoë",
                 "Pupil,Table\nAda Quill,Red\nZoë Müller,Blue",
                 "Legal Surname,Preferred Surname,Legal Forename,Reg\nQuill,Quill,Ada,5A\nMüller,,Zoë,5A",
                 "Student,ID,Snake (12)\nPoints Possible,,10\n\"Quill, Ada\",1,\n\"Müller, Zoë\",2,7",
                 "Last Name,First Name,Email,Snake\nPoints,,,10\nQuill,Ada,a@example.org,\nMüller,Zoë,,7",
                 "Ada Quill <a@example.org>;\nZoë Müller z@example.org",
                 "Name\nAda    Quill\nZoë    Müller",
                 "First name,Surname\nAda,Quill\nFirst name,Surname\nZoë,Müller",
                 "Last,First\nQuill,Ada\nMüller,Zoë",
                 "Name,ID,Class\nAda Quill,1,5A\nZoë Müller,,5A",
                 "Name,Email\nAda Quill,\nZoë Müller,z@example.org",
                 QByteArray(reinterpret_cast<const char*>(utf16.utf16()), utf16.size() * 2),
                 xlsxBytes({"5A",
                            {{"Nom"}, {"Prénom"}},
                            {{QString("Quill"), QString("Ada")}, {QString("Müller"), QString("Zoë")}}})})
            QCOMPARE(readRegisterFile(bytes).names, names);
        QCOMPARE(readRegisterText("Bo Lin (new, left-handed)").names,
                 QStringList{"Bo Lin (new, left-handed)"});
        QCOMPARE(readRegisterText("姓,名\n林,伟").names, QStringList{"林伟"});
        QCOMPARE(readRegisterText("Class 5A\nName\nAda").notes.value(0).message(),
                 "Line 1 has no name, and was left out.");
        QCOMPARE(readRegisterText("Nombre;Apellido 1;Apellido 2\nAna;Gil;Paz").names,
                 QStringList{"Ana Gil Paz"});
        QCOMPARE(readRegisterText("Name;Efternamn\nAda;Quill").notes.value(0).message(),
                 "The names were read from these columns: Name.");
    }

    void aListThatCannotBeReadSaysWhy() {
        const auto errorOf = [](const QByteArray& bytes) {
            return errorFrom([&] { readRegisterFile(bytes); });
        };
        VERIFY_CONTAINS(errorOf("Ada\r\nZo\xEB"), "Line 2 has a letter that cannot be read");
        VERIFY_CONTAINS(errorOf("Ada,Quill,Red\nBo,Tern,Blue"), "3 columns of words");
        VERIFY_CONTAINS(errorOf("No.,Name,,No.,Name\n1,Ada,,2,Bo"), "Two columns have the heading \"Name\"");
        for (const QByteArray bytes :
             {"Boys,Girls\nBo Lin,Ada Quill\nCy Fern,Di Oak\nEd Ash,Flo Elm",
              "Bo Lin, Ada Quill\nCy Fern, Di Oak", "Bo Lin    Ada Quill\nCy Fern   Di Oak"})
            VERIFY_CONTAINS(errorOf(bytes), "two whole names");
        VERIFY_CONTAINS(errorOf("%PDF-1.4"), "cannot be read as a register");
        VERIFY_CONTAINS(errorOf("1\n2\n"), "no names");
        VERIFY_CONTAINS(errorOf("Ada\n" + QByteArray(201, 'a')), "line 2 is longer");
        VERIFY_CONTAINS(errorOf(QByteArray("Ada\n").repeated(5001)), "at most 5,000");
    }

    void theFrozenRegisterOpensAndADamagedOneIsListed() {
        const TeachersComputer computer;
        const QByteArray frozen = fixture("class-notes/version-1.register");
        writeFiles(computer.notes(), {{"a.register", frozen},
                                      {"b.register", frozen.left(40)},
                                      {"c.register", QByteArray(frozen).replace(": 1", ": 2")}});
        const ClassRegister list{"Year 5 <b>", {"Ada Quill", "Zoë Müller", "林伟", "Ada Quill"}};
        QVERIFY(registersIn(computer.notes()) == QList{list});
        QCOMPARE(keptRegistersIn(computer.notes()).size(), 3);
        VERIFY_CONTAINS(keptRegistersIn(computer.notes())[1].fault, "newer Snake Garden");

        KeptRegister again{.list = list};
        again.write(computer.path("other"));
        QCOMPARE(readFile(again.file), frozen);
    }

    void onlyTheOneRegisterThatKnowsMostPupilsIsUsedUnasked() {
        const TeachersComputer computer;
        const QList<NamedFile> files = filesNamed({"Ada.txt", "Bo.txt", "Cy.txt"});
        KeptRegister{.list = {"5B", {"Ada Brook", "Kit Late", "Tom Weeks"}}}.write(computer.notes());
        QCOMPARE(ownersIn(computer.collect("a", files).list()), (QStringList{"Ada", "Bo", "Cy"}));
        KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern"}}}.write(computer.notes());
        QCOMPARE(ownersIn(computer.collect("a").list()), (QStringList{"Ada Quill", "Bo Tern", "Cy"}));
        KeptRegister{.list = {"5C", {"Bo Lin", "Cy Fern"}}}.write(computer.notes());
        QCOMPARE(ownersIn(computer.collect("a").list()), (QStringList{"Ada", "Bo", "Cy"}));
    }
};

const bool registerTestKnown = registerTest<RegisterTest>(__FILE__);

} // namespace garden

#include "register_test.moc"
