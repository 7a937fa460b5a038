"""Stands in for pygame's window, events and clock, and for the module."""

from __future__ import annotations

import string
from typing import Any

from pygame_drawing import SRCALPHA, Font, Surface, drawing_libraries
from pygame_geometry import Color, Rect, Vector2
from snapshots import FlatDict
from stand_in import Library, Silent, StandIn, as_real, ignore
from world import world

# SDL's numbers, since a game may compare with them.
SCANCODES = {**dict(zip(string.ascii_lowercase + "1234567890", range(4, 40))), "return": 40, "escape": 41,
             "backspace": 42, "tab": 43, "space": 44, "right": 79, "left": 80, "down": 81, "up": 82,
             "kp_enter": 88, "lctrl": 224, "lshift": 225, "rctrl": 228, "rshift": 229}
LETTERS = {"return": "\r", "escape": "\x1b", "backspace": "\b", "tab": "\t", "space": " "}
KEYS = {name: ord(LETTERS.get(name, name)) if len(LETTERS.get(name, name)) == 1 else code | 1 << 30
        for name, code in SCANCODES.items()}
NAMES = {code: name for name, code in KEYS.items()}
EVENTS = {"NOEVENT": 0, "QUIT": 256, "KEYDOWN": 768, "KEYUP": 769, "TEXTINPUT": 771, "MOUSEMOTION": 1024,
          "MOUSEBUTTONDOWN": 1025, "MOUSEBUTTONUP": 1026, "MOUSEWHEEL": 1027, "ACTIVEEVENT": 32768,
          "VIDEORESIZE": 32769, "WINDOWFOCUSLOST": 32786, "USEREVENT": 32850}
# Keys that a game may name, and that nobody presses here.
OTHER_NAMES = """K_F1 K_F2 K_F3 K_F4 K_F5 K_F6 K_F7 K_F8 K_F9 K_F10 K_F11 K_F12 K_KP0 K_KP1 K_KP2 K_KP3 K_KP4
K_KP5 K_KP6 K_KP7 K_KP8 K_KP9 K_PLUS K_MINUS K_EQUALS K_COMMA K_PERIOD K_DELETE K_HOME K_END K_PAUSE K_LALT
K_RALT"""


class error(RuntimeError):
    __module__ = "pygame"


class Event:
    def __init__(self, type: int, attributes: Any = (), **named: Any) -> None:
        vars(self).update(attributes, type=type, **named)

    def __getattr__(self, name: str) -> Any:
        if name in ("dict", "window", "touch"):
            world.halt("lacks", name)
        raise as_real(AttributeError(f"'Event' object has no attribute '{name}'"))


class Pressed:
    def __init__(self, held: dict[int, bool]) -> None:
        self._held = dict(held)

    def __getitem__(self, key: int) -> bool:
        return self._held.get(key, False)

    def __iter__(self) -> Any:
        return iter(self._held.values())


class Clock(StandIn):
    _lacks = "get_rawtime"

    def __init__(self) -> None:
        self._last = world.now
        self._time = 0

    def tick(self, framerate: float = 0) -> int:
        world.notice_move()
        period = 1000 // framerate if framerate > 0 else 0
        world.rest_until(self._last + period, period, self._finish)
        return self._finish()

    tick_busy_loop = tick

    def _finish(self) -> int:
        self._time, self._last = int(world.now) - int(self._last), world.now
        return self._time

    def get_time(self) -> int:
        return self._time

    def get_fps(self) -> float:
        return 1000 / self._time if self._time else 0


class Pygame:
    """What the module remembers."""

    def __init__(self) -> None:
        self.window: Surface | None = None
        self.queue: list[Event] = []
        self.held = FlatDict()
        self.mouse: tuple[int, int] = (0, 0)
        self.is_mouse_down = self.has_quit = self.has_fonts = False
        # For each type of event: when it is next due, its period, and how many are left, or 0 for no end.
        self.timers = FlatDict()
        self.next_type = EVENTS["USEREVENT"] + 100

    def init(self) -> tuple[int, int]:
        self.has_quit, self.has_fonts = False, True
        return 5, 0

    def quit(self) -> None:
        self.has_quit = True

    def font(self, *values: Any, **named: Any) -> Font:
        if not self.has_fonts:
            raise as_real(error("font not initialized"))
        return Font(*values, **named)

    def font_from_file(self, name: Any = None, size: int = 20) -> Font:
        if isinstance(name, str) and "." not in name:
            raise as_real(FileNotFoundError(f"No such file or directory: '{name}'."), "font-file", name)
        return self.font(name, size)

    def set_mode(self, size: Any = (0, 0), *others: Any, **named: Any) -> Surface:
        if isinstance(size, int):
            raise as_real(TypeError("size must be two numbers"))
        self.has_quit = False
        self.window = Surface(size if size[0] else (1366, 768))
        self.window._is_window = True
        # A real window sends events of its own, which have no key.
        self.queue.append(Event(EVENTS["ACTIVEEVENT"], gain=1, state=1))
        world.window = self.window.get_size()
        return self.window

    def set_caption(self, title: Any, *others: Any) -> None:
        world.printed = str(title)[:200]

    def flip(self, *areas: Any) -> None:
        # The error that follows pygame.quit() comes when the game is over, and does it no harm.
        if self.has_quit:
            raise SystemExit
        world.show()

    def pump(self) -> None:
        if self.has_quit:
            raise SystemExit
        world.has_looked = True
        while world.events:
            kind, what, is_down = world.events.pop(0)
            self.take_key(what, is_down) if kind == "key" else self.take_mouse(what, is_down)
        if self.timers:
            self.take_timers()
        del self.queue[100:]

    def take_key(self, name: str, is_down: bool) -> None:
        name = "return" if name == "enter" else name
        if name in KEYS and self.held.get(KEYS[name], False) != is_down:
            self.held[KEYS[name]] = is_down
            letter = chr(KEYS[name]) if KEYS[name] < 128 else ""
            self.queue.append(Event(EVENTS["KEYDOWN" if is_down else "KEYUP"], key=KEYS[name], mod=0,
                                    scancode=SCANCODES[name], unicode=letter))

    def take_mouse(self, place: tuple[float, float], is_down: bool) -> None:
        self.mouse, self.is_mouse_down = (round(place[0]), round(place[1])), is_down
        self.queue.append(Event(EVENTS["MOUSEBUTTONDOWN" if is_down else "MOUSEBUTTONUP"], pos=self.mouse,
                                button=1))

    def take_timers(self) -> None:
        # A frame shows one move, so a timer that is late gives its events one by one.
        for kind, (due, period, left) in list(self.timers.items()):
            if due <= world.now:
                self.queue.append(Event(kind))
                self.timers[kind] = (due + period, period, left - 1)
                if left == 1:
                    del self.timers[kind]

    def set_timer(self, event: Any, millis: int, loops: int = 0) -> None:
        kind = event if isinstance(event, int) else event.type
        self.timers.pop(kind, None)
        if millis > 0:
            self.timers[kind] = (world.now + millis, millis, int(loops))

    def get(self, eventtype: Any = None, *others: Any) -> list[Event]:
        self.pump()
        wanted = [eventtype] if isinstance(eventtype, int) else eventtype
        taken = [event for event in self.queue if wanted is None or vars(event)["type"] in wanted]
        self.queue = [event for event in self.queue if event not in taken]
        return taken

    def peek(self, eventtype: Any) -> bool:
        self.pump()
        return any(vars(event)["type"] in ([eventtype] if isinstance(eventtype, int) else eventtype)
                   for event in self.queue)

    def poll(self) -> Event:
        self.pump()
        return self.queue.pop(0) if self.queue else Event(EVENTS["NOEVENT"])

    def wait(self) -> Event:
        self.pump()
        while not self.queue:
            world.pause_until(max(world.frame_end, world.now), self.wait)
            self.pump()
        return self.queue.pop(0)

    def post(self, event: Event) -> None:
        self.queue.append(event)

    def custom_type(self) -> int:
        self.next_type += 1
        return self.next_type


pygame = Pygame()


def delay(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise as_real(TypeError("delay requires one integer argument"))
    world.rest(max(0, milliseconds), lambda: milliseconds)
    return milliseconds


def constants() -> dict[str, int]:
    return {**EVENTS, **{name: -index for index, name in enumerate(OTHER_NAMES.split(), 1)},
            **{"K_" + (name if len(name) == 1 else name.upper()): code for name, code in KEYS.items()},
            **{"KSCAN_" + name.upper(): code for name, code in SCANCODES.items()},
            "SRCALPHA": SRCALPHA, "FULLSCREEN": 1, "RESIZABLE": 2, "SCALED": 4, "DOUBLEBUF": 8, "NOFRAME": 16,
            "BUTTON_LEFT": 1, "BUTTON_MIDDLE": 2, "BUTTON_RIGHT": 3}


def pygame_libraries() -> dict[str, Any]:
    """The module, and those inside it, by the names that they are imported by."""
    parts: dict[str, Any] = {
        **drawing_libraries(),
        "font": Library("pygame.font", "get_fonts get_init FontType", init=pygame.init, quit=ignore,
                        Font=pygame.font_from_file, SysFont=pygame.font, match_font=ignore,
                        get_default_font=lambda: "freesansbold.ttf"),
        "display": Library("pygame.display", "get_caption get_init get_active set_gamma", init=ignore,
                           quit=pygame.quit, set_mode=pygame.set_mode, set_caption=pygame.set_caption,
                           set_icon=ignore, flip=pygame.flip, update=pygame.flip,
                           get_surface=lambda: pygame.window),
        "event": Library("pygame.event", "EventType", get=pygame.get, peek=pygame.peek, pump=pygame.pump,
                         poll=pygame.poll, wait=pygame.wait, post=pygame.post, clear=pygame.get, Event=Event,
                         custom_type=pygame.custom_type),
        "key": Library("pygame.key", "get_repeat get_just_pressed get_just_released set_text_input_rect",
                       get_focused=lambda: True, name=lambda key: NAMES.get(key, ""),
                       get_pressed=lambda: Pressed(pygame.held), get_mods=lambda: 0, set_mods=ignore,
                       set_repeat=ignore, start_text_input=ignore, stop_text_input=ignore),
        "mouse": Library("pygame.mouse", "set_pos get_visible get_cursor get_just_pressed get_just_released",
                         set_visible=ignore, set_cursor=ignore, get_pos=lambda: pygame.mouse,
                         get_pressed=lambda: (pygame.is_mouse_down, False, False)),
        "time": Library("pygame.time", Clock=Clock, get_ticks=lambda: int(world.clock()), delay=delay,
                        wait=delay, set_timer=pygame.set_timer),
        "math": Library("pygame.math", "Vector3", Vector2=Vector2),
        "locals": Library("pygame.locals", "HWSURFACE SWSURFACE", **constants(), Rect=Rect, Color=Color),
        "mixer": Silent(),
    }
    lacks = "Vector3 FRect rect color surface Font Event Clock Mask mask get_init HWSURFACE SWSURFACE"
    whole = Library("pygame", lacks, **parts, **constants(), init=pygame.init, quit=pygame.quit, error=error,
                    Rect=Rect, Color=Color, Surface=Surface, Vector2=Vector2)
    return {"pygame": whole, **{"pygame." + name: part for name, part in parts.items()}}
