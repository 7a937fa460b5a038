"""The pygame game's sounds."""

import pygame

from snake_levels import SOUND_ON, SOUNDS, tr
from snake_sprites import file_from


class Speaker:
    """Plays the sounds while it is on. On a computer that cannot play them, it stays silent."""

    def __init__(self) -> None:
        self.is_on = self.has_tried = False
        self.sounds: dict[str, pygame.mixer.Sound] = {}
        if SOUND_ON:
            self.switch()

    def switch(self) -> None:
        self.is_on = not self.is_on
        # Looking for a device takes time, so it is done only once. A pygame may have no mixer at all.
        if pygame.mixer and not self.has_tried:
            self.has_tried = True
            try:
                pygame.mixer.init()
                self.sounds = {name: pygame.mixer.Sound(file_from(lines)) for name, lines in SOUNDS.items()}
            except pygame.error:  # There is no device.
                pass
        if self.sounds and not self.is_on:
            pygame.mixer.stop()

    def play(self, name: str) -> None:
        if self.is_on and name in self.sounds:
            self.sounds[name].play()

    def words(self) -> str:
        return tr("M: sound is on") if self.is_on else tr("M: sound is off")
