"""The pygame game's board, put together from the editor's pictures."""

import base64
import functools
import io

import pygame

from snake_levels import ART
from snake_rules import OPPOSITE, STEPS, Game

CLOCKWISE = "RDLU"


def file_from(lines: "list[str]") -> io.BytesIO:
    """One of the pictures or sounds at the end of this file."""
    return io.BytesIO(base64.b64decode("".join(lines)))


@functools.lru_cache(maxsize=None)
def sheet(title: str) -> "pygame.surface.Surface":
    return pygame.image.load(file_from(ART["sheets"][title]["picture"])).convert_alpha()


def clear_picture(width: int, height: int) -> "pygame.surface.Surface":
    """Without SRCALPHA, whatever is drawn on it shows as black in some windows."""
    return pygame.Surface((width, height), pygame.SRCALPHA)


def cut_out(name: str, scenery: str, across: int = 0, down: int = 0) -> "pygame.surface.Surface":
    """A picture from the scenery's sheet or the snakes'. With two sides, only that quarter of it."""
    title = scenery if name in ART["sheets"][scenery]["names"] else "snakes"
    row, column = divmod(ART["sheets"][title]["names"].index(name), ART["columns"])
    size = ART["size"] // 2 if across else ART["size"]
    left, top = column * ART["size"] + size * (across > 0), row * ART["size"] + size * (down > 0)
    return sheet(title).subsurface((left, top, size, size))


@functools.lru_cache(maxsize=500)
def sprite(name: str, scenery: str, size: int, heading: str = "R",
           alpha: int = 255) -> "pygame.surface.Surface":
    """A picture as large as a cell. One that must stay upright comes ready for each heading."""
    if f"{name} {heading}" in ART["sheets"]["snakes"]["names"]:
        name, heading = f"{name} {heading}", "R"
    turned = pygame.transform.rotate(cut_out(name, scenery), -90 * CLOCKWISE.index(heading))
    picture = pygame.transform.smoothscale(turned, (size, size))
    if alpha < 255:
        picture.set_alpha(alpha)
    return picture


@functools.lru_cache(maxsize=500)
def wall(quarters: "tuple[tuple[str, int, int], ...]", scenery: str, size: int) -> "pygame.surface.Surface":
    """The quarters are joined before they are scaled, so that no seam shows."""
    whole, half = clear_picture(ART["size"], ART["size"]), ART["size"] // 2
    for name, across, down in quarters:
        whole.blit(cut_out(name, scenery, across, down), (half * (across > 0), half * (down > 0)))
    return pygame.transform.smoothscale(whole, (size, size))


def wall_quarters(game: Game, x: int, y: int, shade: str) -> "tuple[tuple[str, int, int], ...]":
    """Each quarter comes from a wall that stands alone (0), in a row (17), in a column (68), in a crossing
    (85) or amid walls (255)."""
    quarters = []
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        in_row, in_column, in_corner = [game.tile(cell) in ("#", "edge")
                                        for cell in ([x + across, y], [x, y + down], [x + across, y + down])]
        joins = 255 if in_row and in_column and in_corner else 17 * in_row + 68 * in_column
        quarters.append((f"# {shade} {joins}", across, down))
    return tuple(quarters)


def ground(game: Game, scenery: str, size: int) -> "pygame.surface.Surface":
    """All of the board that does not move."""
    picture = clear_picture(size * game.width, size * game.height)
    has_own_wall = "own wall" in ART["sheets"]["snakes"]["names"]
    for x, y in game.cells:
        tile, shade = game.tile([x, y]), "light" if (x + y) % 2 == 0 else "dark"
        corner = ((x - 1) * size, (y - 1) * size)
        if tile == "#" and not has_own_wall:
            picture.blit(wall(wall_quarters(game, x, y, shade), scenery, size), corner)
        else:
            picture.blit(sprite(f": {shade} 0" if tile == ":" else f". {shade} 0", scenery, size), corner)
        for heading in CLOCKWISE:
            if STEPS[heading] in game.deadly_sides([x, y]):
                picture.blit(sprite("kerb", scenery, size, heading), corner)
        if tile in "OPQR":
            picture.blit(sprite(tile, scenery, size), corner)
        elif tile == "#" and has_own_wall:
            picture.blit(sprite("own wall", scenery, size), corner)
    return picture


def heading_between(game: Game, cell: "list[int]", target: "list[int]") -> str:
    """The way that the snake went from one of its cells to the next, which may be through portals."""
    for heading in CLOCKWISE:
        if [cell[0] + STEPS[heading][0], cell[1] + STEPS[heading][1]] == target:
            return heading
    guess = game.heading
    for heading in CLOCKWISE:
        way_in, way_out = game.ahead(cell, heading), game.ahead(target, OPPOSITE[heading])
        if way_in == target:
            return heading
        if game.tile(way_in) in "OPQR" and game.tile(way_out) in "OPQR" and way_in != way_out:
            guess = heading
            if game.tile(way_in) == game.tile(way_out):
                break
    return guess


def snake_parts(game: Game) -> "list[tuple[list[int], str, str]]":
    """Each cell of the snake, with the name of its picture and the way that it points."""
    snake = game.snake
    ways = [heading_between(game, cell, target) for cell, target in zip(snake[1:], snake)]
    head = ("dazed " if game.cause else "") + ("head" if ways else "lone head")
    parts = [(snake[0], head, ways[0] if ways else game.heading)]
    for cell, way_out, way_in in zip(snake[1:], ways, ways[1:]):
        turn = (CLOCKWISE.index(way_out) - CLOCKWISE.index(way_in)) % 4
        parts.append((cell, ("body", "right turn", "body", "left turn")[turn], way_in))
    return parts + ([(snake[-1], "tail", ways[-1])] if ways else [])
