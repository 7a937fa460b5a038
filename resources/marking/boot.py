"""What the teacher's Python runs first. The other modules come down the pipe, so no file is needed."""

import json
import sys

for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, "<runner>", "exec"), vars(module))
sys.modules["serving"].serve()
