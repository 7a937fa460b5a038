#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/rule_table.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace garden {
namespace {

/// Each end of the rule's range, or each of its choices.
QList<Rules> extremesOf(const Rule& rule) {
    QList<int> values{rule.range.lowest, rule.range.highest};
    if (rule.type != Rule::Type::Number) {
        values.resize(std::ssize(rule.choices));
        std::iota(values.begin(), values.end(), 0);
    }
    QList<Rules> all;
    for (const int value : values) {
        Rules& rules = all.emplace_back();
        rule.member.set(rules, value);
        if (rule.isCellIn(rules))
            rule.chooseCell(rules, {9, 3});
    }
    return all;
}

/// Without comments and docstrings, so that to name a rule there does not count as using it.
QString withoutComments(QString source, const QString& comments) {
    // Strings are matched first and kept, since "#" is a wall.
    const QString strings = "(\"(?!\"\")(?:\\\\.|[^\"\\\\\n])*\")";
    return source.replace(QRegularExpression(strings + '|' + comments), "\\1");
}

bool pythonUses(const QString& source, const QString& key) {
    const QString code = withoutComments(source, "\"\"\"[\\s\\S]*?\"\"\"|#.*");
    return code.contains("rules[\"" + key + "\"]") || code.contains("rules.get(\"" + key + "\")");
}

bool javaScriptUses(const QString& source, const QString& key) {
    return withoutComments(source, "/[*][\\s\\S]*?[*]/|/{2}.*")
        .contains(QRegularExpression("rules[.]" + key + "\\b"));
}

bool scratchUses(const QString& source, const QString& key) {
    return source.contains("\nif <(key) = [" + key + "]> then\n");
}

} // namespace

class RuleTableTest : public QObject {
    Q_OBJECT
private slots:
    void everyRuleComesBackFromEveryFormatThatHoldsRules() {
        Pack pack;
        for (const Rule& rule : allRules()) {
            const QList<Rules> extremes = extremesOf(rule);
            QVERIFY2(extremes.first() != extremes.last(), rule.key);
            for (const Rules& rules : extremes) {
                Level level{.name = rule.key, .grid = walledGarden().grid, .rules = rules};
                pack.levels.emplace_back(level);
                level.secondStart = {{12, 9}, Heading::Left, 2};
                pack.levels.emplace_back(level);
            }
        }
        for (const char* name : {"pack", "pygame", "turtle", "html", "scratch"})
            QVERIFY2(readJoined(formatNamed(name)->write(pack, {}).bytes) == pack, name);
        for (const SharedLevel& level : pack.levels)
            QVERIFY2(readJoined(formatNamed("tiled")->write({.levels = {level}}, {}).bytes).levels[0] ==
                         level,
                     level->name.c_str());
    }

    void everyRuleIsKnownToTheExportedEnginesAndTheManual() {
        const auto textOf = [](const QStringList& names) {
            QString text;
            for (const QString& name : names)
                text += readFile(sourcePath(name));
            return text;
        };
        const QString python = textOf({"resources/games/snake_rules.py", "resources/games/snake_play.py",
                                       "resources/games/snake_duel.py", "resources/games/snake_turtle.py"});
        const QString page =
            textOf({"resources/games/game.js", "resources/games/duel.js", "resources/games/play.js",
                    "resources/games/page.js", "resources/games/board.js"});
        for (const Rule& rule : allRules()) {
            const QString key = rule.key;
            QVERIFY2(pythonUses(python, key), rule.key);
            QVERIFY2(javaScriptUses(page, key), rule.key);
            QVERIFY2(scratchUses(textOf({"resources/scratch/snake-settings.txt"}), key), rule.key);
            QVERIFY2(textOf({"docs/reference/rules.md"}).contains("\n| `" + key + "` | "), rule.key);
        }
    }

    void aCommentIsNoUseOfARule() {
        QVERIFY(pythonUses("if tile == \"#\" or rules[\"goal\"]:", "goal"));
        QVERIFY(!pythonUses("x = 1  # rules[\"goal\"]", "goal"));
        QVERIFY(!pythonUses("\"\"\"See\nrules[\"goal\"].\"\"\"", "goal"));
        QVERIFY(!pythonUses("defaults = {\"goal\": 5}", "goal"));
        QVERIFY(javaScriptUses("if (rules.goal) win();", "goal"));
        QVERIFY(!javaScriptUses("win(); // rules.goal\n/**\n * rules.goal\n */ rules.goals", "goal"));
        QVERIFY(!scratchUses("\n// if <(key) = [goal]> then\n", "goal"));
    }
};

const bool ruleTableTestKnown = registerTest<RuleTableTest>(__FILE__);

} // namespace garden

#include "rule_table_test.moc"
