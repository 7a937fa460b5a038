#include "editor/interpreter/cue.h"

namespace garden::interpreter {

void perform(const Cue& cue, Machine& machine) {
    switch (cue.kind) {
    case Cue::Kind::Frames:
        for (int frame = 0; frame < cue.subject; ++frame)
            machine.frame(cue.x);
        return;
    case Cue::Kind::GreenFlag: return machine.greenFlag();
    case Cue::Kind::Key: return machine.setKey(cue.values.at(0).text(), cue.subject == 1);
    case Cue::Kind::Mouse: return machine.setMouse(cue.x, cue.y, cue.subject == 1);
    case Cue::Kind::Answer: return machine.answer(cue.values.at(0).text());
    case Cue::Kind::SeedDice: return machine.seedDice(cue.subject);
    case Cue::Kind::LoadDice: return machine.loadDice(cue.subject, cue.x);
    case Cue::Kind::SlowDown: return machine.slowDown(cue.subject, cue.x);
    case Cue::Kind::SetVariable: return machine.setVariable(cue.subject, cue.values.at(0));
    case Cue::Kind::SetList: return machine.setList(cue.subject, cue.values);
    case Cue::Kind::Place: return machine.place(cue.subject, cue.x, cue.y);
    }
}

} // namespace garden::interpreter
