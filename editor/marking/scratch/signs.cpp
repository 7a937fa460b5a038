#include "editor/marking/scratch/signs.h"

#include <algorithm>

namespace garden::marking {
namespace {

using interpreter::Family;
using interpreter::none;
using interpreter::Value;

CodeIndex::Test isOp(Op op) {
    return [op](const Block& block) { return block.op == op; };
}

/// Dropping the tail, or moving the parts along.
CodeIndex::Test movesSnake(const Layout& layout) {
    return [&layout](const Block& block) {
        return (block.op == Op::Delete || block.op == Op::Replace || block.op == Op::Insert) &&
               !hasText(block, u"all") && layout.snakes[Player::First].has(block.subject);
    };
}

/// A time limit asks the timer too, but the move does not wait for it.
bool holdsBackMove(const CodeIndex& code, int command, const CodeIndex::Test& isMove) {
    const Block& block = code[command];
    if (block.op == Op::If || block.op == Op::IfElse)
        return code.leadsTo(command, isMove);
    if (block.op != Op::Wait && block.op != Op::WaitUntil &&
        (block.op != Op::RepeatUntil || code.leadsTo(command, isMove)))
        return false;
    if (block.owner != none)
        return code.leadsTo(block.owner, isMove);
    const Block& hat = code[block.hat];
    const auto callsIt = [&](const Block& call) {
        return call.op == Op::Call && call.subject == hat.subject;
    };
    return hat.op == Op::Define && std::ranges::any_of(code.liveBlocks(callsIt), [&](int call) {
               return code[call].owner != none && code.leadsTo(code[call].owner, isMove);
           });
}

/// As in "0.25 − 0.01 × length of xs".
bool isSpeedSum(const CodeIndex& code, const Block& block, const Layout& layout) {
    if (block.op != Op::Set || block.inputs[0].block == none)
        return false;
    const int sum = block.inputs[0].block;
    const auto isFraction = [](const Value& value) {
        return value.number() > 0 && value.number() < 2 && !value.looksWhole();
    };
    const auto isRate = [](const Block& part) {
        return (part.op == Op::Multiply || part.op == Op::Divide) &&
               hasTyped(part, [](const Value& value) { return value.number() != 0; });
    };
    const auto grows = [&](const Block& part) {
        return (part.op == Op::ListLength && layout.snakes[Player::First].has(part.subject)) ||
               (part.op == Op::Variable && code.project().variables[part.subject].name == u"score");
    };
    return (code[sum].op == Op::Subtract || code[sum].op == Op::Add) && hasTyped(code[sum], isFraction) &&
           code.holds(sum, isRate) && code.holds(sum, grows);
}

/// A zero that was typed for the letter counts too, where the same variable is compared with #.
bool looksForPortals(const CodeIndex& code) {
    const auto variableIn = [&](const Block& equals) {
        const int side = std::max(equals.inputs[0].block, equals.inputs[1].block);
        return side != none && code[side].op == Op::Variable ? code[side].subject : none;
    };
    std::set<int> tiles;
    for (const int block :
         code.liveBlocks([](const Block& one) { return one.op == Op::Equals && hasText(one, u"#"); }))
        tiles.insert(variableIn(code[block]));
    tiles.erase(none);
    return code.hasLive([&](const Block& block) {
        return block.op == Op::Equals && (hasText(block, u"O") || hasText(block, u"o") ||
                                          (hasText(block, u"0") && tiles.contains(variableIn(block))));
    });
}

bool paints(const CodeIndex& code, const Layout& layout) {
    const auto rewritesRow = [&](const Block& block) {
        return (block.op == Op::Replace || block.op == Op::Insert) &&
               std::ranges::count(layout.gardenLists, block.subject) > 0;
    };
    const bool readsMouseY = code.hasLive(isOp(Op::MouseY));
    return !layout.gardenLists.empty() && code.hasLive([&](const Block& block) {
        const bool findsColumn = block.op == Op::Divide && hasNumber(block, 30) &&
                                 code.holds(code.indexOf(block), isOp(Op::MouseX));
        return (findsColumn && readsMouseY) ||
               (block.op == Op::MouseX && code.leadsTo(block.hat, rewritesRow));
    });
}

} // namespace

interpreter::Letters keyOf(const Block& block) {
    if (block.op == Op::WhenKey)
        return interpreter::lowerCased(block.field);
    return block.op == Op::KeyDown ? interpreter::lowerCased(block.inputs[0].value.text())
                                   : interpreter::Letters();
}

bool touchesGame(const Block& command, const CodeIndex& code, const Layout& layout) {
    if (writesList(command)) {
        return layout.snakes[Player::First].has(command.subject) ||
               layout.snakes[Player::Second].has(command.subject) ||
               std::ranges::count(layout.gardenLists, command.subject) > 0;
    }
    if (command.family == Family::Data)
        return code.project().variables[command.subject].name == u"score";
    return command.op == Op::Stamp || command.op == Op::EraseAll ||
           (command.op == Op::Stop && command.field == u"all") ||
           (command.family == Family::Motion && command.sprite == layout.headSprite);
}

Signs::Signs(const CodeIndex& code, const Layout& layout) : hasTimerHat(code.hasLive(isOp(Op::WhenGreater))) {
    // A project could have thousands, and each is followed through all of its code.
    constexpr std::size_t mostFollowed = 40;
    const auto firstFew = [&](const CodeIndex::Test& test) {
        std::vector<int> blocks = code.liveBlocks(test);
        blocks.resize(std::min(blocks.size(), mostFollowed));
        return blocks;
    };
    const CodeIndex::Test isMove = movesSnake(layout);
    for (const int timer :
         firstFew([](const Block& block) { return block.op == Op::Timer || block.op == Op::Days; })) {
        if (holdsBackMove(code, code.commandOf(timer), isMove))
            clockCommands.push_back(code.commandOf(timer));
    }
    speedSums = code.liveBlocks([&](const Block& block) { return isSpeedSum(code, block, layout); });
    const std::vector<int> moving = [&] {
        std::vector<int> hats = firstFew(
            [&](const Block& block) { return block.op == Op::Forever || block.op == Op::RepeatUntil; });
        std::erase_if(hats, [&](int loop) { return !code.leadsTo(loop, isMove); });
        return hats;
    }();
    const auto isInMove = [&](const CodeIndex::Test& test) {
        return std::ranges::any_of(moving, [&](int loop) { return code.leadsTo(loop, test); });
    };
    const auto hasKey = [&](std::initializer_list<std::u16string_view> keys) {
        return code.hasLive([&](const Block& block) { return std::ranges::count(keys, keyOf(block)) > 0; });
    };
    const auto sets = [&](double number) {
        return isInMove(
            [number](const Block& block) { return block.op == Op::Set && hasNumber(block, number); });
    };
    const auto isWall = [](const Block& block) { return hasText(block, u"#"); };
    const auto stampsWall = [&](const Block& block) {
        const auto readsRow = [&](const Block& part) {
            return part.op == Op::Item && std::ranges::count(layout.gardenLists, part.subject) > 0;
        };
        const bool walksRows = block.op == Op::Repeat && hasNumber(block, rowCount) &&
                               code.holds(code.indexOf(block), readsRow) &&
                               code.holds(code.indexOf(block), isOp(Op::GoToPlace));
        return walksRows || (block.op == Op::Stamp && block.owner != none && code.reads(block.owner, isWall));
    };
    const auto pauses = [&](int key) {
        return code.sways(key, [&](const Block& block) {
            return isMove(block) || (block.op == Op::Set &&
                                     code.project().variables[block.subject].name.starts_with(u"pause"));
        });
    };
    const auto waitsForDevice = [&](const Block& block) {
        return (block.op == Op::Unknown && block.hat == code.indexOf(block)) ||
               (block.op == Op::WhenGreater && interpreter::lowerCased(block.field) == u"loudness");
    };
    const auto swaysGame = [&](int hat) {
        return code.sways(hat, [&](const Block& command) { return touchesGame(command, code, layout); });
    };
    const std::initializer_list<std::pair<Sign, bool>> all{
        {Sign::Arrows, hasKey({u"up arrow", u"down arrow", u"left arrow", u"right arrow"})},
        {Sign::SecondKeys, hasKey({u"w", u"a", u"s", u"d"})},
        {Sign::Dice, code.hasLive(isOp(Op::Random))},
        {Sign::WallLetter, code.hasLive(isWall)},
        {Sign::WallBuilder,
         std::ranges::count_if(code.project().blocks, isWall) > 1 || code.hasLive(stampsWall)},
        {Sign::Clock, !clockCommands.empty()},
        {Sign::Wait, moving.empty() || isInMove(isOp(Op::Wait))},
        {Sign::SpeedSum, !speedSums.empty()},
        {Sign::Wrap, isInMove([](const Block& block) {
             return block.op == Op::Modulo && (hasNumber(block, columns) || hasNumber(block, rowCount));
         })},
        {Sign::PortalLetter, looksForPortals(code)},
        {Sign::FixedPortals, sets(2) && sets(15) && sets(11)},
        {Sign::PauseKey,
         std::ranges::any_of(firstFew([](const Block& block) { return keyOf(block) == u"p"; }), pauses)},
        {Sign::Painting, paints(code, layout)},
        {Sign::Device, std::ranges::any_of(firstFew(waitsForDevice), swaysGame)},
        {Sign::ColourTouch, code.hasLive([](const Block& block) {
             return block.op == Op::Touching || block.opcode.ends_with("touchingcolor");
         })},
    };
    for (const auto& [sign, isShown] : all) {
        if (isShown)
            shown.insert(sign);
    }
}

} // namespace garden::marking
