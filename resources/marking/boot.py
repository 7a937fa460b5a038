"""What the teacher's Python runs first. The other modules come down the pipe, so no file is needed."""

import json
import sys
from importlib.machinery import ModuleSpec
from typing import Any

SOURCES = json.loads(sys.stdin.buffer.readline())


class PipedModules:
    def find_spec(self: Any, name: str, *others: Any) -> Any:
        return ModuleSpec(name, self) if name in SOURCES else None

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: Any) -> None:
        exec(compile(SOURCES[module.__name__], "<runner>", "exec"), vars(module))


finder: Any = PipedModules()
sys.meta_path.insert(0, finder)
__import__("serving").serve()
