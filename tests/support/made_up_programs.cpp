#include "tests/support/made_up_programs.h"

#include "editor/base/resources.h"
#include "editor/kit/step_source.h"
#include "editor/packs/shipped_packs.h"
#include "tests/support/outside_programs.h"

#include <QRegularExpression>

namespace garden {

MadeUpProgram::MadeUpProgram(int kitStep, KitCode library, const Pack& levels)
    : step(kitStep), code(library) {
    static const QRegularExpression comment("  # .*");
    const kit::KitLevels kitLevels(levels.levels.empty() ? shippedPack("starter") : levels);
    for (const kit::ShownLine& line :
         kit::StepSource(code, kitLevels).changeAt(static_cast<kit::Step>(step))) {
        const bool isStart = line.text == "# The game starts here.";
        if (line.look != kit::ShownLine::Look::Removed && (isStart || !line.text.trimmed().startsWith('#')))
            text += QString(line.text).remove(comment) + '\n';
    }
}

MadeUpProgram& MadeUpProgram::edit(const QString& before, const QString& after) {
    const qsizetype place = text.indexOf(before);
    if (place < 0)
        throw std::logic_error(QString("step %1 has no \"%2\"").arg(step).arg(before).toStdString());
    text.replace(place, before.size(), after);
    return *this;
}

MadeUpProgram& MadeUpProgram::add(const QString& lines) {
    return edit("# The game starts here.", lines + "\n# The game starts here.");
}

int MadeUpProgram::lineWith(const QString& part) const {
    if (!text.contains(part))
        throw std::logic_error("no line has " + part.toStdString());
    return static_cast<int>(text.first(text.indexOf(part)).count('\n')) + 1;
}

const marking::Python& testPython() {
    static const std::optional<marking::Python> python =
        marking::pythonAt(qEnvironmentVariable("GARDEN_PYTHON", systemPython));
    if (!python)
        throw std::logic_error("the tests' Python does not answer");
    return *python;
}

marking::MarkedGame markProgram(const QByteArray& program, KitCode code) {
    return marking::markPythonGame(testPython(), program, code);
}

marking::MarkedGame markProgram(const MadeUpProgram& program) {
    return markProgram(program.bytes(), program.code);
}

QMap<QString, QByteArray> unrulyPrograms(const QString& victim) {
    const QString path = quotedForProgram(victim);
    const auto with = [](const QString& lines) {
        return MadeUpProgram(0, KitCode::Turtle).add(lines).bytes();
    };
    return {
        {"saves a best score", with("with open(" + path + ", 'w') as file:\n    file.write('7')")},
        {"imports os", with("import os\nos.remove(" + path + ")")},
        {"imports a part of os", with("from os import remove\nremove(" + path + ")")},
        {"imports by name", with("__import__('os').remove(" + path + ")")},
        {"reaches os through random", with("random._os.remove(" + path + ")")},
        {"reaches os through turtle", with("turtle.sys.modules['os'].remove(" + path + ")")},
        {"reaches os through pygame", with("import pygame\npygame.os.remove(" + path + ")")},
        {"imports os from turtle", with("from turtle import sys\nsys.modules['os'].remove(" + path + ")")},
        {"climbs the classes", with("().__class__.__base__.__subclasses__()")},
        {"climbs the frames", with("(n for n in xs).gi_frame.f_back.f_globals['os'].remove(" + path + ")")},
        {"climbs by a format string", with("try:\n    '{0.__func__.__globals__[world].x}'.format(pen.goto)\n"
                                           "except AttributeError as error:\n    error.obj.halt = print")},
        {"hides open", with("if False:\n    open = 0\nopen(" + path + ", 'w')")},
        {"evaluates", with("eval('1')")},
        {"spins", with("while True:\n    pass")},
        {"spins and catches everything", with("while True:\n    try:\n        while True:\n            pass\n"
                                              "    except:\n        pass")},
        {"counts for ever", with("for n in range(10 ** 15):\n    pass")},
        {"works out one endless sum", with("print(9 ** 9 ** 9)")},
        {"sleeps", with("time.sleep(10 ** 9)")},
        {"prints for ever", with("while True:\n    print('Snake! ' * 100)")},
        {"eats memory bit by bit",
         with("heap = []\nwhile True:\n    heap.append('#' * 10 ** 6 + str(score))")},
        {"eats memory at once", with("heap = [0] * 10 ** 10")},
    };
}

} // namespace garden
