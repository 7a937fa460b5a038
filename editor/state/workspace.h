#pragma once

#include "editor/state/pack_document.h"
#include "editor/state/play_controller.h"
#include "editor/state/tool_controller.h"

namespace garden {

/// The state of one editor window. Widgets talk to these objects, never to each other.
struct Workspace {
    PackDocument document;
    ToolController tools{document};
    PlayController play{document};

    bool canEdit() const { return !play.isActive(); }
};

} // namespace garden
