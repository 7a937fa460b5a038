<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>games/dialog.js
----------
games/page.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>zu zweit</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Es hat keinen Platz für die Schlange.</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Setze jetzt den Partner des Portals.</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Portale gibt es nur paarweise. Übermale die überzähligen mit Gras.</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Ein Level für zwei braucht einen „second_start“ mit einem „head“.</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Die zweite Schlange hat in Spalte %1, Reihe %2 keinen Platz.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Die beiden Schlangen starten in Spalte %1, Reihe %2 übereinander.</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>games/duel_page.js
----------
games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>games/duel_page.js
----------
games/page.html</extracomment>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>games/duel_play.js
----------
games/page.html
----------
games/snake_duel.py</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue: arrows.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Blau: Pfeile.</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Orange: W A S D.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 stieß gegen eine Mauer.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 stieß gegen den Rand.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 hat sich selbst gebissen.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Blau stieß gegen Orange.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Orange stieß gegen Blau.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Beide stießen Kopf gegen Kopf.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Die längere Schlange gewinnt.</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 war zuerst am Ziel.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Der Garten ist voll.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1, steuere, dann geht es los.</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Steuert beide, dann geht es los.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Siege: Blau %1, Orange %2.</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>Das Portal bei %1 braucht einen Partner mit demselben Buchstaben.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Spalte %1, Reihe %2: „.“ ist Gras</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Spalte %1, Reihe %2: „#“ ist eine Mauer</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Spalte %1, Reihe %2: „:“ ist Kies</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Spalte %1, Reihe %2: „%3“ ist ein Portal</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Dein Level besteht aus Zeichen</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>Darin ist kein Level.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>In Reihe %1 steht „%2“. Das ist kein Zeichen für ein Level.</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Reihe %1 hat %2 Zeichen, aber Reihe 1 hat %3.</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Ein Level hat 4 bis 72 Reihen mit je 4 bis 96 Zeichen.</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Der Name, die Schlange oder die Regeln sind beschädigt.</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>Die Datei braucht eine neuere Seite als diese.</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>Dieses Spiel braucht einen Browser</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>In einer Vorschau läuft es nicht. Öffne die Datei in Chrome, Edge, Firefox oder Safari. JavaScript muss eingeschaltet sein.</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Hast du ein iPad? Dann bitte deine Lehrkraft um einen Link zum Spiel und öffne ihn in Safari.</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Hast du diese Datei geändert? Dann suche in deiner Änderung nach einem Tippfehler.</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>Selbst malen</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>Zurück zum Malen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>Malen mit</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>Alles lesen</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Leertaste: Start.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>P: Pause.</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Steuere mit den Pfeilen oder W A S D.</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>Die Zeichen deines Levels</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>Name deines Levels</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Hand In</source>
        <extracomment>games/page.html</extracomment>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Copy letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Zeichen kopieren</translation>
    </message>
    <message>
        <source>Download letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Zeichen speichern</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Level %1 ist nicht spielbar.</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Dein Level</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Wähle ein Level</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gegen die Mauer!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gegen den Rand!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Dich selbst gebissen!</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Es hat einen „second_start“, aber dieses Spiel ist für eine Schlange gemacht. Öffne die Datei in Snake Garden und exportiere sie neu.</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Mäuse %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Äpfel %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>Apples eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Äpfel gefressen: %1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Äpfel und Mäuse gefressen: %1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Mäuse gefressen: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Da bist du ja wieder!</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Steuere mit den Pfeilen oder wische.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>games/play.js</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Level %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Steuern, und es geht los.</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>Gleich von vorn…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Blau steuert mit den Pfeilen, Orange mit W A S D.</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Start mit Leertaste oder Klick.</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Drückt zum Start beide eine eurer Tasten.</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Blau muss noch eine Taste drücken.</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Orange muss noch eine Taste drücken.</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Leertaste: nochmal</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: nächstes Level</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Chinesische Zeichen erscheinen als Kästchen. Installiere eine Schriftart wie Noto Sans CJK, um sie zu sehen.</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Dieses Spiel braucht pygame. Du bekommst es, wenn du das in ein Terminal tippst:</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Wähle in Thonny „Werkzeuge“, dann „Pakete verwalten“, und suche nach pygame-ce.</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Es hat einen „second_start“, aber dieses Spiel ist für eine Schlange gemacht.</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Öffne die Datei in Snake Garden und exportiere sie neu.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Mäuse gefressen: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Äpfel und Mäuse gefressen: %1.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Äpfel gefressen: %1.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Weiter mit P oder Leertaste.</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Steuere mit den Pfeilen. Start: Leertaste oder Klick.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Starte mit einer Pfeiltaste.</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Gleich von vorn...</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Leertaste: nochmal.</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Leertaste: nochmal.</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>Diesem Python fehlt turtle. Installiere unter Debian oder Ubuntu das Paket python3-tk.</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Beim Malen gibt es nur eine Schlange, also fehlt die zweite.</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Die Regel für zwei Schlangen fällt weg.</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ziehen malt, ein Rechtsklick radiert. Zieh die Schlange an einen anderen Platz oder dreh sie mit einem Klick.</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Portale gibt es nur paarweise. Darum ist das älteste hierher gewandert.</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Deine Schlange braucht zum Start eine gerade, freie Strecke.</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Deine Schlange hat hier keinen Platz zum Drehen. Verschiebe sie zuerst.</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Hier ist deine neue Vorlage.</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Leeres Spielfeld</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Womit willst du anfangen?</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Tippe zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem das Level ist.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>Fast geschafft!</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>Weitermalen</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Die Zeichen sind kopiert. Füge sie ein, wo du sie brauchst.</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Die Schlange hatte keinen Platz und ist umgezogen.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 ist geöffnet.</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Die Datei ist größer als 64 MiB.</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Welches Level?</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Nimm die Pfeile in deiner Farbe.</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Die Seite darf hier nicht kopieren. Halte den Finger auf das Feld und wähle „Kopieren“.</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Die Seite darf hier nicht kopieren. Drücke Strg+C, am Mac ⌘C.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Suche %1 in deinen Downloads und gib die Datei deiner Lehrkraft. Fehlt sie, nimm den Code.</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Kopiere diesen Code und füge ihn dort ein, wo deine Lehrkraft ihn haben möchte.</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Noch ein Schritt</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Der Code ist kopiert. Füge ihn jetzt für deine Lehrkraft ein.</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Datei herunterladen</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Dein Levelcode</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Halte in Scratch den Finger auf deine Liste und wähle „importieren“.</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Klicke in Scratch mit rechts auf deine Liste und wähle „importieren“.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Suche %1 in deinen Downloads.</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Zeichen für dein eigenes Spiel</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Sie sagen nicht, wo die Schlange startet. Unter „Abgeben“ ist dein ganzes Level.</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Die Regel „%1“ hat einen Wert, den das Spiel nicht kennt.</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>Dieser Code ist abgeschnitten oder hat ein falsches Zeichen. Kopiere ihn noch einmal ganz, von SNAKE bis zum letzten Zeichen.</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pfeile: Feld wählen.</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Leertaste: malen.</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rücktaste: radieren.</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T: Schlange drehen.</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>Meine Bilder</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>Zeichen holen</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>Dein Vorname und Nachname</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>games/page.js</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>Von vorn anfangen, mit 0 Punkten</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Wie schnell soll die Schlange sein?</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Sie schaut nach rechts.</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Sie schaut nach unten.</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Sie schaut nach links.</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Sie schaut nach oben.</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Die Schlange ist in Spalte %1, Reihe %2.</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Das Futter ist in Spalte %1, Reihe %2.</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Wer malt?</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Wähle deinen Namen oder tippe ihn ein.</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ein Level ohne Namen</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Es steht nicht dabei, von wem</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Löschen: %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Deine Bilder, %1</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ein neues Bild anfangen</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ich bin jemand anderes</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Alles, was du malst, findest du hier.</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Dieses Bild löschen?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Ist das dein Level, %1?</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Ja, trotzdem abgeben</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Ja, abgeben</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>So heiße ich nicht</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Regeln, die diese Seite nicht kennt, sind weggelassen.</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>Dein voriges Bild ist unter „Meine Bilder“.</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Das ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Das Level ist offen.</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Füge zuerst einen Levelcode in das Feld ein.</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Code öffnen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Füge hier einen Levelcode ein</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Es ist von %1, und deine Kopie trägt deinen Namen.</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Zeichen sagen nicht, wo die Schlange startet. Prüfe ihren Platz.</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Dieser Browser vergisst deine Bilder, wenn du gehst. Hebe den Code aus „Abgeben“ auf.</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ziehe zum Malen und radiere mit „Gras“. Ziehe die Schlange zum Verschieben oder tippe sie zum Drehen an.</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Wähle zuerst mit den Pfeilen ein Feld.</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Hier ist deine Schlange.</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Diese Seite verschickt nichts. Du musst dein Level also noch selbst einreichen.</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Zurückholen: %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Es gehört vielleicht jemand anderem.</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ja, löschen</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Wähle eine, um eine Kopie zu bekommen</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Hier ist deine Kopie.</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Seine früheren Fassungen werden auch gelöscht.</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Ein Rätsel hat nur eine Schlange. Entferne „second_start“ oder „apples“.</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>„apples“ muss eine Liste mit 1 bis 99 Feldern sein, zum Beispiel [[4, 2], [7, 5]].</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>„%1“ muss eine ganze Zahl von Zügen sein, zum Beispiel 21, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Das Portal bei %1 führt immer im Kreis herum.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Züge %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Bisher am besten %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Die Schlange bewegt sich nur, wenn du lenkst.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Die Rücktaste nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Leertaste: nochmal</translation>
    </message>
    <message>
        <source>Enter: finish</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: zum Abschluss</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>&quot;apples&quot; muss eine Liste von höchstens 99 Feldern sein, etwa [[3, 4], [7, 2]].</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Ein Rätsel ist für eine Schlange, aber dieses hat einen &quot;second_start&quot;.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>Löse es selbst, bevor du es abgibst. Dann weißt du, dass es geht.</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ist dein Rätsel lösbar?</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>Trotzdem abgeben</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Du kannst Züge zurücknehmen.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Sterne: %1 von %2.</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Dein Rekord in Zügen: %1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Dein Punkterekord: %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Neuer Rekord! Züge %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Neuer Rekord! Punkte %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Du hast dein Rätsel gelöst. Jetzt kannst du es abgeben.</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Sein &quot;turn&quot; muss eines davon sein: %1.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Die Nummern eines Rätsels gehen bis 99.</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Futter kann nur auf Gras liegen.</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>Nummer 1 darf am Start nicht unter der Schlange liegen.</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Jetzt ist es ein Rätsel! Die Schlange zieht nur, wenn du steuerst, und frisst das Futter der Reihe nach.</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Du hast Nummer %1 aufgehoben. Wähle jetzt ihr neues Feld.</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Male etwas Gras für das Futter.</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Das erste Futter liegt in Spalte %1, Reihe %2 unter der zweiten Schlange.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The level needs some free grass for the food.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>Das Level braucht freies Gras für das Futter.</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Sie sagen nicht, wo die Schlange startet und wo das Futter liegt. Unter „Abgeben“ ist dein ganzes Level.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Spalte %1, Reihe %2: „.“ mit Nummer %3</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Nummer %1 liegt nicht auf Gras. Verschiebe sie oder nimm sie weg.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Die Nummern %1 und %2 liegen auf demselben Feld. Verschiebe eine davon.</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Nummer 1 liegt unter der Schlange. Verschiebe eins von beiden.</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Es hat eine Kulisse, die diese Seite nicht kennt.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>Futter</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>M: Ton an/aus.</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Punkte insgesamt: %1.</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Enter überspringt die Geschichte.</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Leertaste: umblättern.</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Nummer %1 liegt außerhalb des Spielfelds, in Spalte %2, Reihe %3.</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Nummer %1 liegt in Spalte %2, Reihe %3 nicht auf Gras.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Die Nummern %1 und %2 liegen beide in Spalte %3, Reihe %4.</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Das erste Futter liegt in Spalte %1, Reihe %2 unter der Schlange.</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: Ton ist an</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: Ton ist aus</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Das erste Futter kann jetzt überall landen.</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Futter außerhalb des Spielfelds fällt weg.</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Spielfeld mit Mauer</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Deine Schlange kommt nicht zu Nummer %1. Kannst du einen Weg öffnen oder das Futter verschieben?</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Futter könnte auf den Streifen in Spalte %1, Reihe %2 landen, aber deine Schlange kommt dort nicht hin. Kannst du einen Weg öffnen oder die Stelle zumauern?</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Die Streifen in Spalte %1, Reihe %2 sind eine Sackgasse: Deine Schlange käme zum Futter hinein, aber nicht mehr heraus. Baust du ihr einen Ausgang?</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Lege das Futter in der Reihenfolge, in der es gefressen wird. Ziehe es zum Verschieben oder radiere es mit „Gras“.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Herausforderungen</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Auf der Klippe</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Hier gibt es keine Hecke, und drüben geht es nicht weiter. Wer über den Rand gerät, fällt.</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Mäusejagd</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Die Mäuse verstecken sich nur auf den kleinen Wiesen, und jede macht dich schneller.</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Riesenschlange</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Du startest zwölf Felder lang. Dein eigener Körper ist die größte Mauer.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Fülle den ganzen Rasen. Finde einen Rundweg über alle Felder und bleib darauf.</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Klettere zwischen den Stufen hindurch oder schlüpf über den Rand an ihnen vorbei.</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Die Acht</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Die zwei Schleifen kreuzen sich in der Mitte. Pass auf, dass dein Ende schon durch ist.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Schlängle dich auf und ab. Es gibt keine Abkürzung.</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Die Schnecke</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Winde dich bis zur Mitte. Dort lässt dich ein Portal wieder hinaus.</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Königlicher Irrgarten</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Zwanzig Äpfel, mit Tempo, im schönsten Irrgarten des Landes.</translation>
    </message>
    <message>
        <source>Portals</source>
        <extracomment>levels/portals.snakepack
----------
levels/starter.snakepack</extracomment>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Rabbit hole</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Kaninchenbau</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Schlüpf in ein Portal, und du kommst in derselben Richtung aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Über die Hecke</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Die Hecke hat kein Tor. Nur das Portal bringt dich hinüber.</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Geheimer Garten</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Manche Äpfel wachsen hinter der inneren Mauer. Ein Weg führt hinein, derselbe hinaus.</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Treppauf, treppab</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Zwei Treppen verbinden die Stockwerke. Nimm die nähere.</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Drei Terrassen</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Portal O führt auf die mittlere Terrasse, und Portal P führt von dort weiter.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Portale verbinden die Flügel. Oder zwäng dich in der Mitte am Körper vorbei.</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Zwei Rauten</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Die Mauern sind schräg. Lass dir also Platz, wenn du herauskommst.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Große Rundreise</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Vier Räume im Kreis und vier Portalpaare. Merk dir, welcher Buchstabe wohin führt.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>In den engen Gängen führen Portale quer durch den Saal. Bleib ruhig und zieh weiter.</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Fünf Äpfel, rundherum eine Hecke.</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Mäuse fangen</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Fang so viele Mäuse, wie du kannst.</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Blitzkurve</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Die Schlange biegt ab, sobald du drückst. Pass auf den Rand auf.</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pygame-Klassiker</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Ein großes, schnelles Spielfeld. Mit einer Pfeiltaste geht es los.</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Turtle-Klassiker</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Du startest in der Mitte. Mit einer Pfeiltaste geht es los.</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Start in der Ecke</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Fang klein in der Ecke an. Hinter dem Rand geht es drüben weiter.</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>Zwei Schlangen</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pfeile gegen W A S D. Wer zuerst fünf Äpfel hat, gewinnt.</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Mauergarten</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Friss die Äpfel und bleib weg von der Hecke.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>An einem Rand hinaus, am anderen wieder herein.</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Ins eine Portal hinein, aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Apfelrennen</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Wer hat zuerst fünf? Zu weit weg? Warte auf den nächsten Apfel.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Die Hälfte der Äpfel landet nebenan. Vorsicht an den Toren!</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Kehr für einen Apfel um, aber achte auf den Verkehr.</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>Der Obstgarten</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Äpfel landen nur in der Mitte. Bewache die Tore.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Geheimtüren</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Nur Portale führen nach nebenan. Erst schauen, dann springen!</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Um die Welt</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Kein Zaun! Verschwinde über den Rand und schleich dich von hinten an.</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Schlangenscooter</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Kopf gegen Kopf gewinnt die längere Schlange. Erst fressen, dann angreifen!</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Die letzte Schlange</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Kein Ziel. Sperr die andere Schlange mit deinem Körper ein.</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Mauergärten</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Steuere mit den Pfeiltasten. Der Kiesweg hält die Äpfel von der Hecke fern.</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Der Brunnen</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Zieh um den Brunnen herum, immer auf dem kürzeren Weg.</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Gartentore</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Zum einen Tor hinaus, zum Tor gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Such dir eine Reihe zwischen den Bäumen und bieg nur ab, wenn du musst.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Herzblatt</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Folge dem Bogen des Herzens und pass auf seine Spitze auf.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Vier Räume</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jeder Raum hat zwei Türen. Steuere die nächste früh an.</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Gemüsebeete</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Bist du erst zwischen zwei Beeten, musst du bis zum Ende weiter.</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Die Windmühle</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Dreh dich mit den Flügeln und kürze durch die Mitte ab.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Knotengarten</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Ringe in Ringen. Such den Ausgang, bevor du hineinschlüpfst.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Eins, zwei, drei</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Friss die Äpfel der Reihe nach. Die Schlange bewegt sich nur, wenn du lenkst.</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Das Beste zum Schluss</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Ein späterer Apfel ist nur Gras. Und der letzte darf in einer Sackgasse liegen.</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Du kannst alles kriechen, aber für drei Sterne brauchst du die Portale.</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Die große Runde</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Eine lange Schlange braucht eine lange Runde zum Wenden.</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Achtung, Schwanz!</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Beim Fressen bleibt der Schwanz liegen. Ein Apfel unter ihm ist also ein Crash.</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Nur eine Tür</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Dein Körper versperrt die Tür. Mach Umwege, bis dein Schwanz hindurch ist.</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Die Insel</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Der einzige Weg auf die Insel ist auch der einzige zurück.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Im Portal behältst du deine Richtung. Wähle die Seite, die dir passt.</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Über die Ränder hinweg sind die vier Ecken ein kleiner Raum.</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Das Gewächshaus</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Der Platz reicht gerade so. Roll dich ordentlich ein.</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Wie herum?</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Nimm jeden Apfel von der Seite, die dir einen Ausweg lässt.</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Gartenprofi</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Nutze alles, was du gelernt hast. Plane zwei Äpfel voraus.</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Die alte Obergärtnerin hängt ihren Hut an den Nagel. Ihn bekommt die Schlange, die ihre zwölf Rätsel löst: in der Burg, auf dem Meer und zwischen den Sternen. Erst denken, dann schlängeln!</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Die alte Gärtnerin zählt an den Fingern ab: zwölf von zwölf! Sie setzt dir ihren Hut auf. Er ist viel zu groß, aber du wächst ja noch.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Der Garten, in 12 Reihen mit je 16 Zeichen: . ist Gras, # ist eine Mauer.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jedes Level hat seine Reihen, seine Schlange und sein Ziel.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jedes Level hat seine Reihen, seine Schlange und sein Ziel. Manche haben Portale.</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein Level für zwei. Blau hat xs, ys und way. Orange hat xs2, ys2 und way2.</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Das merkt sich das Spiel. Spalten und Reihen zählen ab 1, von oben links.</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Spalten der Schlange, Kopf zuerst.</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Reihen der Schlange.</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ihre Richtung. Nach unten ist dy 1.</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Hier warten bis zu zwei Kurven.</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>So lang ist die Schlange am Anfang.</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Beginne mit Level 1. Die Schlange kommt jetzt aus set_up().</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ist gerade Pause, und seit wann?</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Solange es eine Meldung gibt, steht das Spiel still.</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Solange es eine Meldung gibt, steht das Spiel still. Beginne also mit einer.</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Das Fenster und ein Stift zum Malen.</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mach das Quadrat des Stifts so groß wie ein Feld.</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein Feld ist 30 Pixel breit.</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Malt einen runden Tupfen in ein Feld.</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Füllt ein ganzes Feld.</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Reihe r ist ein Element der Liste, Spalte c ein Zeichen. Python zählt ab 0.</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Das Gras ist hell, wo c + r gerade ist.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Geh Reihe für Reihe durch alle Felder. Male auf jedes # eine Mauer.</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Gib jedem Feld sein helles oder dunkles Gras.</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Male auf jedes O ein Portal.</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Löscht das Bild und malt alles neu.</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Mauern liegen unter dem Apfel und der Schlange.</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Das malt auch Orange.</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Der alte Kopf steht jetzt an zweiter Stelle. Male ihn also als Körper.</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange besteht aus Quadraten. So ist nicht nur die Farbe anders, sondern auch die Form.</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Schreibt eine Zeile unter den Garten und bringt das Bild auf den Bildschirm.</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zeige auch das Level.</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zeige die Punkte von beiden.</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zeige an, wenn Pause ist.</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Probiere Felder, bis eins frei ist. Nach 2000 Versuchen ist der Garten wohl voll.</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein Apfel darf nur auf Gras landen. Sonst versuch es noch einmal.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein Apfel landet auf keiner der beiden Schlangen.</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mit einem vollen Garten ist dieses Level gewonnen.</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ist der Garten voll, gewinnt, wer mehr Punkte hat.</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Eine Uhr, die Sekunden zählt.</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Je länger die Schlange, desto kürzer gap, aber nie unter %1 Sekunden.</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wer mehr Punkte hat, bestimmt das Tempo für beide.</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Startet ein Level mit einer neuen Schlange. Der Takt beginnt ab jetzt neu.</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange hat dieselben Namen wie Blau, mit einer 2.</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nach dem letzten Level hast du gewonnen. Eine Sekunde mehr gibt dir Zeit zum Bereitmachen.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mehr Punkte gewinnen. Stößt eine Schlange an, bekommt die andere den Punkt: True zählt als 1.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Aus Spalte 17 wird 1, aus Spalte 0 wird 16. In Python schreibt man mod als %.</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Suche in allen Feldern das andere O. Komm ein Feld dahinter heraus.</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jede Schlange hat ihre eigene Richtung. Die muss jump erfahren.</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Felder, die eine Schlange noch belegt, wenn ihr Kopf nach (c, r) zieht. Der Schwanz rückt nach, außer sie frisst.</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Ein Zug: Ein neuer Kopf kommt auf (c, r), der Schwanz fällt weg. Nach einem Apfel bleibt er.</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zuerst zielen beide. Blau zielt auf (c, r).</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Hinter dem Rand geht es auf der anderen Seite weiter.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Würde der Kopf auf einem O landen, springt er. Das ist ein großes O, keine Null.</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange zielt auf (c2, r2).</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Der Schwanz macht Platz.</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Ein # vor dem Kopf ist ein Crash.</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Prüfe dann beide. Kopf gegen Kopf heißt: Sie wollen auf dasselbe Feld oder jede auf den Kopf der anderen.</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Male Gras über den Schwanz, bevor er wegfällt.</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Niemand ist angestoßen, also ziehen beide. Blau hat gezogen, jetzt zieht Orange.</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein neuer Apfel landet erst, wenn beide gezogen haben.</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nur eine Vierteldrehung zählt. So kehrt die Schlange nie in sich selbst um.</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>In der Pause bewirken die Pfeile nichts.</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange hat eigene Kurven. So können beide gleichzeitig eine Taste drücken.</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Merk dir, wann die Pause begann. Verschiebe „next“ am Ende um ihre Länge.</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Baue Reihe r neu, mit einem neuen Zeichen in Spalte c.</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Halte das Spiel an und tausche das Zeichen unter der Maus. Auf die Schlange darf keine Mauer.</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Du malst in Level 1. Aus einem späteren Level führt ein Klick nur dorthin zurück.</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Es gibt jetzt nur ein Level. Auch auf Orange darf keine Mauer.</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Startet dein Level neu. Es gibt deine Reihen aus, damit du sie abgeben kannst.</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Tasten.</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P macht Pause, mit oder ohne Feststelltaste.</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Leertaste startet, ein Klick malt.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S und D steuern Orange. Mit key=key merkt sich jedes lambda seine Taste.</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ein Klick malt.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P macht Pause.</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Die Leertaste startet.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S und D steuern Orange.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Hier beginnt das Spiel.</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Male alles nur einmal.</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Der erste Zug kommt in gap Sekunden.</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>set_up() erledigt alles, was ein Level braucht.</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nur ganz kurz ausruhen.</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Das liest die Tasten.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mach einen Zug, wenn die Stoppuhr „next“ überholt. Zähl dann gap dazu.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mach einen Zug, wenn die Stoppuhr „next“ überholt, aber nicht in der Pause.</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Male nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Am Ziel geht es ins nächste Level.</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wer zuerst das Ziel erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Das Fenster wurde geschlossen.</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Klick malt. Leertaste: Start.</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Punkte: %1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Level %1   Punkte: %2 von %3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Blau %1  Orange %2  Ziel %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Der Garten ist voll!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Alle Level geschafft!</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Blau gewinnt!</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Orange gewinnt!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Dich selbst gebissen!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Gegen den Rand!</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Gegen die Mauer!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Tschüss!</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Bühne meldet der Figur Snake einen Klick.</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Malen, warten, ziehen, immer wieder.</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Figur Wall soll den Garten bauen. Danach wird die Schlange gemalt.</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Baue nur einmal. Male nach jedem Zug nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Warte nicht. Mach einen Zug, wenn die Stoppuhr „next“ überholt. Zähl dann „gap“ dazu.</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Beginne mit Level 1. Am Ziel geht es ins nächste Level.</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Mach nur einen Zug, wenn keine Pause ist.</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die grüne Flagge zeigt jetzt nur den Garten.</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jetzt gibt es einen Garten, und ihr spielt zu zweit.</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zieh dein „wiederhole fortlaufend“ hierher. Es startet jetzt mit der Nachricht „play“.</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Züge kommen im Takt. Wer zuerst das Ziel erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Eine neue Schlange: Ihre Spalten kommen in xs, ihre Reihen in ys, Kopf zuerst.</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Baue den Garten einmal, am Anfang.</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jedes Level hat eigene Reihen und ein eigenes Ziel.</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ein neues Spiel beginnt nie mit Pause.</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Spieler 1 ist Blau. Spieler 2 ist Orange, seine Listen und Punkte enden auf 2.</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Schlange mit mehr Punkten bestimmt das Tempo für beide.</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Sag warum, dann stoppe.</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sin und cos machen aus der Richtung dx und dy. Die sind 1, 0 oder -1.</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Der Rand ist kein Crash mehr.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Würde der Kopf auf einem O landen, springt er. Tippe ein großes O, keine Null.</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Beide zielen, beide werden geprüft, dann ziehen beide. Nach einem Crash kommen die neuen Köpfe wieder weg, und niemand zieht.</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zieh die alten Blöcke von „step“ hierher. Sie setzen einen neuen Kopf und merken sich einen Crash mit einer Mauer oder dem eigenen Schwanz.</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zieh das letzte „falls“ aus dem alten „step“ hierher. Ein gefressener Apfel wartet in Spalte 0, bis beide Schlangen gezogen haben.</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Reihe r ist ein Element der Liste. Spalte c ist ein Zeichen dieser Reihe.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Aus Spalte 17 wird 1, aus Spalte 0 wird 16. Mit den Reihen geht es genauso.</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zählt die Schlange entlang. Kommt „part“ über den Schwanz hinaus, ist das Feld frei.</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ein Apfel darf nur auf Gras landen.</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Mit einem vollen Garten ist jetzt nur dieses Level gewonnen.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ein Apfel landet auf keiner der Schlangen. Ist der Garten voll, gewinnt, wer mehr Punkte hat.</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die vier Pfeile. „way“ ist eine Richtung: 0 ist oben.</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>In „turns“ steht die jetzige Richtung, dahinter warten bis zu zwei Kurven. „mod 180 = 90“ lässt nur eine Vierteldrehung hinein.</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Leertaste startet einen neuen Versuch.</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Der Garten ist gebaut, jetzt kann die Schlange darauf.</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Hinterlasse für jedes Teil einen Abdruck, vom Schwanz zum Kopf. Der Kopf ist die Figur selbst.</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Abdrücke für beide Schlangen, jede mit ihren Kostümen. Eine Figur kann nicht zwei Köpfe sein, also sind auch die Köpfe Abdrücke.</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Der alte Kopf ist jetzt Teil 2 und bekommt einen Abdruck als Körper. Geh dann zum neuen Kopf.</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ein Feld ist 30 Schritte breit. Feld (1, 1) ist oben links.</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>In „levels“ hat jedes Level 13 Zeilen: eine Überschrift und 12 Reihen. Kopiere die Reihen in „level“.</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Kommt kein Level mehr, hast du gewonnen. „set up“ stellt „next“ nach der Stoppuhr. Eine Sekunde mehr gibt dir Zeit zum Bereitmachen.</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Nach einer Überschrift wie „start2“ kommen Ziel, Richtung und Länge für dieses Level, dann Spalte und Reihe jedes Teils.</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Holt das nächste Element aus „starts“.</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Halte das Spiel an, finde das Feld unter der Maus und tausche sein Zeichen. Auf die Schlange darf keine Mauer.</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Auch auf Orange darf keine Mauer.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Kopiere Reihe r, mit einem neuen Zeichen in Spalte c. Sie kommt in „levels“ und wird so mit deinem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Kopiere Reihe r, mit einem neuen Zeichen in Spalte c. Sie kommt jetzt direkt in „level“.</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Die Schlangen tauschen die Listen. So gelten deine Blöcke für eine Schlange für beide. Immer zurücktauschen!</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ist mein neuer Kopf auf der anderen Schlange? Ihr Schwanz rückt nach, außer sie frisst. Teil 2 ist ihr alter Kopf: Haben wir die Plätze getauscht?</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Nur merken. Vielleicht stößt die andere Schlange auch an.</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jetzt zählt „part“ xs2 entlang.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Mehr Punkte gewinnen. Stößt eine Schlange an, bekommt die andere den Punkt: „true“ (wahr) zählt als 1.</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Orange hat eigene „turns“. So können beide gleichzeitig eine Taste drücken.</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W lenkt Orange nach oben.</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D lenkt Orange nach rechts.</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S lenkt Orange nach unten.</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A lenkt Orange nach links.</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Geh zu dem Feld, das Snake gewählt hat.</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ein Klick auf den Apfel zählt auch.</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Wische die Bühne leer, hinterlasse Abdrücke für die Mauern und sag dann Snake Bescheid.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Geh Reihe für Reihe durch alle Felder. Auf jedes # kommt der Abdruck einer Mauer.</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Auf jedes O kommt der Abdruck eines Portals.</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Blau: Pfeile. Orange: W A S D. Leertaste: Start.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>In der Liste „sayings“ steht jeder Satz hinter seinem Namen, bis zum Ende der Zeile.</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>In diesem Satz stehen 1 und 2 für die Runden, die jeder Spieler gewonnen hat.</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Für jede Anzeige gibt es ein Kostüm. Solange die Schlange zieht, versteckt sich die Karte.</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>Gibt es kein Kostüm mit dem Namen, behält Scratch das vorige.</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Der Knopf für das nächste Level ist unten rechts.</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Name und Tipp des Levels kommen aus der Liste „pack“.</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Snake wählt das Feld. Spalte 0 heißt: Es gibt kein Futter.</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Ein kleines Wackeln. So kann Scratch zwischen den Bildern auch ausruhen.</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Fang hier an. Das Spiel tickt, sooft die Stoppuhr „next“ überholt, und steht still, solange „next“ 0 ist.</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Über eine Sekunde zu spät heißt: Der Computer hat geschlafen. Also macht das Spiel Pause.</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>„gap“ wird zu „next“ gezählt, nicht zur Stoppuhr. Das hält den Takt. Ein verspätetes Spiel holt nie eilig auf.</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>In einem Zug ändern sich höchstens vier Felder. Eine lange Schlange ist also so flink wie eine kurze.</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Die alten Schwänze kommen zuerst weg, denn dort kann jetzt der Kopf der anderen Schlange sein.</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Ein Randstein zeigt jede Seite, an der die Schlange anstoßen würde.</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Teil 1 ist der Kopf. In „ways“ steht die Richtung, in der die Schlange auf jedes Feld kam.</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Die Abdrücke für ein großes Level dauern etwas. Diese Zeit darf nicht zählen, also wird die Uhr neu gestellt.</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Die Richtungen sind die von Scratch: 0 ist oben, 90 rechts, 180 unten und -90 links.</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Zwei Kurven können warten, also klappt ein schnelles „oben, links“. Kehrtmachen darf nur ein einzelner Kopf, der noch nicht gezogen hat.</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Reihen zählen nach unten, also ist dy für unten 1.</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>„next“ wird um die Länge der Pause verschoben. So geht keine Zeit verloren, und keine kommt dazu.</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Leertaste oder Klick.</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Jeder Versuch beginnt neu. Setze „fixed seed“ auf 0, dann kommen jedes Mal andere Äpfel.</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Kopiert die Reihen dieses Levels von „pack“ nach „level“. Eine Zeile mit = ist eine Einstellung.</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Ein Garten von 16 mal 12 mit einer Mauer am oberen Rand füllt die Bühne. Andere lassen Platz für die Punkte.</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Vom Schwanz zum Kopf, in gerader Linie.</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>„off-line“ hält ihn von Reihe und Spalte des Kopfes fern, wenn es woanders Gras gibt.</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Blau hat die Pfeile. Die Richtungen sind die von Scratch: 0 ist oben, 90 rechts, 180 unten und -90 links.</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Orange hat W A S D.</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Eine französische Tastatur hat Z und Q, wo andere W und A haben.</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Wer allein spielt, hat alle Tasten. Eine Taste kann kommen, während ein großes Level lädt. Darum wird „player“ zurückgesetzt.</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Wartet ein Level auf eine Taste, dann auf eine von jedem Spieler.</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>„winner“ ist leer, bis die Runde vorbei ist. Dann ist es 1 für Blau, 2 für Orange oder 0 für unentschieden.</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Wer mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Vom Ende einer Runde zum nächsten Level, falls es eins gibt.</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Ein Level für zwei beachtet „at-once“ nicht, denn die Taste des einen würde den anderen hetzen.</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Das gilt, wenn ein Level in „pack“ nichts anderes sagt. Zeitabstände sind in Millisekunden.</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>„goal = 5“ ergibt den Schlüssel „goal“ und den Wert 5.</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Für eine eigene Einstellung fügst du hier ein „falls“ hinzu.</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Ein Zug. Die Schlange besteht aus den Listen xs und ys, Kopf zuerst. In „board“ steht für jedes Feld ein Zeichen oder „snake“.</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Blau ist Spieler 1. Orange ist Spieler 2 und hat xs2 und ys2. Beide beenden jeden Abschnitt, bevor der nächste beginnt. So ist niemand zuerst dran.</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Findet das Feld, auf das der Kopf dieses Spielers zieht.</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>In diesen Listen stehen Feldnummern. Ein Schwanz bleibt nur liegen, wenn seine Schlange gleich frisst.</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Die Schwänze ziehen zuerst, damit ein Kopf jedem von ihnen folgen kann. Der neue Apfel landet zuletzt.</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>„mod“ bringt die Schlange auf der anderen Seite wieder herein.</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Setzt „tile“ auf das Zeichen des Felds und „cell“ auf seine Nummer. Außerhalb des Spielfelds sind sie leer und 0.</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Der Schwanz rückt im selben Zug nach, also darf die Schlange ihm folgen.</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Das letzte „falls“, das passt, ist der Grund. Kopf gegen Kopf heißt: ein Feld für beide Köpfe, oder die Köpfe würden die Plätze tauschen.</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Jeder Apfel verkürzt den Zeitabstand. Auch ein volles Spielfeld ist ein Sieg.</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Würfelt, bis es freies Gras findet. Derselbe Startwert („seed“) ergibt dieselben Äpfel wie in Snake Garden.</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Findet das nächste Portal mit demselben Buchstaben.</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Die Level stehen in der Liste „pack“. Setze unter „Variablen“ ihr Häkchen, um sie zu sehen und zu ändern:</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>. ist Gras, # eine Mauer, : Kies, und zweimal O, P, Q oder R ist ein Portalpaar.</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Für ein neues Level fügst du seine Überschrift hinzu, etwa „level 9“, und dann seine Reihen.</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Ein Level mit den Zeilen „column2 = 12“ und „row2 = 9“ ist für zwei.</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Die Spielregeln stehen in der Figur Snake.</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Hinterlässt einmal Abdrücke für das ganze Level. Danach erneuert Snake nur die Felder, die sich ändern.</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Die Kostüme heißen nach ihren Zeichen. Male für eine neue Kachel X „light X“ und „dark X“.</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Eine Hecke wächst mit den Hecken daneben zusammen und über den Rand hinaus.</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Eine chinesische Eingabemethode darf die Buchstabentasten nicht abfangen.</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>Die Leiste sagt, worauf die Schlange wartet. Ihre Knöpfe tun dasselbe wie die Tasten.</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Jeder Apfel eines Rätsels hat einen Klon, der seine Nummer zeigt. Die Figur selbst hat die Nummer 0.</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Auf einem großen Spielfeld sind die nächsten Nummern größer als ihre Felder, damit man sie lesen kann.</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>„apple = 12, 3“ ergibt die Spalte 12 und die Reihe 3.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Die Äpfel eines Rätsels kommen der Reihe nach, und der letzte gewinnt. Der nächste kann unter der Schlange liegen und wartet dort.</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Die Worte für ein unbewiesenes Par lassen keinen Platz für die Nummer des Levels.</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Ein Sieg bringt einen Stern, zwei bis zu einem Viertel über Par und drei bei Par oder besser.</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Mäuse %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Äpfel %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Züge %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Bisher am besten %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Mit „turn = only-when-steered“ gibt es keine Uhr. Jede Taste, der die Schlange folgen darf, ist ein Zug.</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Vor jedem Zug: der Schwanz, die Punkte und der Startwert. Das Neueste steht vorn.</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Scratch erkennt die Rücktaste nicht, deshalb nimmt U einen Zug zurück.</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Der Kopf verlässt sein Feld. Dann kommt entweder der gefressene Apfel zurück oder der alte Schwanz.</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Ein Level mit Zeilen wie „apple = 12, 3“ ist ein Rätsel. Jede nennt Spalte und Reihe eines Apfels.</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Die Karte versucht es in der Mitte der Bühne, dann immer weiter links und rechts.</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Eine Sprechblase weicht dem Rand der Bühne aus und bleibt dann auf dieser Seite, solange sie dort Platz hat.</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Die Schlange lässt keinen Platz frei. Also rückt das Spielfeld über die Karte, links neben ihre Worte.</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Gemessen wird von der Mitte der Karte aus. Zum Kasten der Sprechblase gehört auch das Gesicht.</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Die Zeilen einer Sprechblase sind höchstens 170 breit. Scratch verrät nicht, wie breit ein Buchstabe ist, also wird großzügig geschätzt.</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Höchstens ein Klang pro Takt. Das Spiel wartet nicht auf ihn.</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Das Spielfeld hat eine neue Größe. Die Uhr behält die Zeit, die sie noch hatte.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>Jede Seite der Geschichte ist ein Kostüm von Card. „page“ ist 0, solange keine zu sehen ist.</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>M oder ein Klick schaltet den Ton ein und aus. Die Klänge stehen in der Figur Snake.</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>Level holen aus</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>Gewünschte Level anhaken</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>%n Level hinzufügen</numerusform>
            <numerusform>%n Level hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Keins anhaken</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle anhaken</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>Ticks im Vergleich zum Takt</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>garden::BlocksBeside</name>
    <message>
        <source>Their blocks, beside the card&apos;s</source>
        <translation>Die Blöcke des Kindes, neben denen der Karte</translation>
    </message>
</context>
<context>
    <name>garden::BoardArea</name>
    <message>
        <source>Letters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>Notizen löschen…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>Führt zur nächsten Abgabe, deren Kind nicht bekannt ist</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>Ältere Fassungen und Level, die noch so sind, wie Sie sie ausgeteilt haben</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>Ist jeder Ordner ein Kind?</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>Ja, je ein Kind</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>Antwort zurücknehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n zu klären</numerusform>
            <numerusform>%n zu klären</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>Ältere und unveränderte ausblenden</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>Ältere und unveränderte zeigen (%1)</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>Diese enthalten mehrere Abgaben: %1.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>Ihre Namen, Häkchen, Reparaturen und Kommentare lassen sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>Einige Ihrer früheren Notizen sind nicht lesbar. Die erste Seite dieses Fensters nennt sie.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>Ihre Namen, Häkchen, Reparaturen und Kommentare bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>Ihre Notizen vom %1 sind wieder da.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>Ihre Notizen vom %1 sind wieder da. Neue Abgaben: %2.</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>Ordner neu klären</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>Antwort behalten</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>Nimmt Ihre Antwort auf „Ist jeder Ordner ein Kind?“ zurück</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>Manche Ordner sind noch ein Kind</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>Hier ist nicht zu erkennen, für welche Arbeit Ihre Worte gedacht waren: %1.</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>Suchen Sie diese Arbeit, und nehmen Sie sie mit „Von einem anderen Kind…“ samt Ihren Worten heraus. Danach werden Sie zum Rest neu gefragt.</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>So lange dauert die Arbeit eines Ticks</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>Arbeit: %1 s</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>Level der Klasse einsammeln</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>Legen Sie alle Abgaben in einen Ordner oder eine Zip-Datei: Scratch-Projekte,
Word-Dateien, Tabellen, Python oder reinen Text. Dann auswählen oder hierher ziehen.
Auch die Tabelle eines Formulars mit Levelcodes geht.
Die Dateien der Kinder werden nur gelesen, nie geändert.</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Es geht los…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>Notizen nutzen</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>Ihre Namen, Häkchen, Reparaturen und Kommentare ließen sich nicht speichern</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>Sind das neue Arbeiten?</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 Speichern Sie die Notenliste oder die Zettel, bevor Sie fortfahren, sonst gehen Ihre Kommentare verloren.</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>Wenn Sie neu anfangen, bleiben jene Notizen trotzdem erhalten.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>Auch Ihre anderen Notizen hinzufügen?</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>Einige dieser Abgaben waren auch in „%1“. Dort haben Sie am %2 Notizen dazu gemacht.</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>Notizen hinzufügen</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>Sie haben am %2 Notizen zu „%1“ gemacht, aber die meisten Abgaben in %3 sind andere als damals. Ihre Notizen zu den übrigen bleiben.</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>Die Arbeiten der Klasse auf einen Blick</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>Sie haben am %2 Notizen zu „%1“ gemacht, aber es ist nicht sicher, dass dies dieselben Abgaben sind.</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>Holen Sie Ihre Kommentare nur zurück, wenn dieselben Kinder dieselbe Aufgabe neu abgegeben haben.</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>Fügen Sie sie nur hinzu, wenn es dieselben Kinder sind.</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>Das ließ sich nicht zu Ende bringen</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Spiele in Scratch und Python werden durchgespielt, und Sie sehen, welche Schritte jeweils klappen.</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>Oft</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>Am meisten</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>Wo ein simulierter Anfänger anstößt:</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Leveltext</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doktor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>garden::DoctorPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>Was ein Gegner tut, erfasst kein Beweis.</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>Runde ansehen</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Sieg ansehen</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Reparatur wird gesucht…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>Es braucht einen Rundweg und ein niedrigeres Ziel.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>Eigenes Spiel der Kinder (%1)</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>Diese Falle ist schwer zu zeigen</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>Der Doktor hat kein Spiel gefunden, in dem die Schlange lange genug lebt, um hineinzugeraten. Spielen Sie das Level selbst, und steuern Sie in die schraffierten Felder.</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Verlockenden Weg zeigen</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>Es braucht keine Planung: Wer jedes Mal einen schnellsten Weg nimmt, kann gewinnen.</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>Legt dort Futter hin und lässt die Schlange es holen</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>„%1“ wurde verschoben oder gelöscht. Speichern Sie, um Ihre Level zu behalten.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Neue Version laden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>„%1“ wurde geändert, aber die neue Version wurde nicht geladen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>„%1“ wurde außerhalb dieses Fensters geändert und ist nun neu geladen.</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>Neu geladen, aber nicht vollständig</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-Auswahl</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>Dieses Paket ist zu groß für den Export in eine Datei</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>Welche Level sollen exportiert werden?</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>%1 wurde erneut exportiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>„%1“ wurde exportiert, aber manche Level brauchen eine Reparatur</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>Die Sprache ist %1. Unter Datei &gt; Exportieren können Sie sie wählen.</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>Einige der zuletzt exportierten wurden verschoben oder gelöscht. Wählen Sie sie erneut aus und dann Level &gt; Level exportieren.</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>Öffnen Sie diese Datei, und drucken Sie sie farbig oder schwarz-weiß.</translation>
    </message>
</context>
<context>
    <name>garden::ExportDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pages will print.</source>
        <translation>
            <numerusform>%n Seite wird gedruckt.</numerusform>
            <numerusform>%n Seiten werden gedruckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>Alle Level</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>%n ausgewähltes Level</numerusform>
            <numerusform>%n ausgewählte Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>Nur „%1“</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>Haken Sie mindestens eine Art von Blatt an.</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: Level %2</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>Die Blätter sind auch in Schwarz-Weiß gut lesbar.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>Enthalten ist nur Level %1, das gerade auf dem Spielfeld liegt.</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>Der Doktor löst die Rätsel noch. Ihr Par und ihre Züge erscheinen gleich hier.</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>Gleiches Futter für alle</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>Mit Ton starten</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>Das Futter landet jedes Mal an denselben Stellen. So wird der Wettlauf fair.</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>Die Töne sind kurz und leise. Die Kinder schalten sie mit M ein oder aus.</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>Mauergarten</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Das ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Geöffnet, aber nicht vollständig</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>Ihr letztes Paket „%1“ liegt nicht mehr in %2. Ist das Laufwerk angeschlossen?</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>Es gibt kein Level zum Einfügen</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Level einfügen</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Level einfügen</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>Eingefügt, aber nicht vollständig</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>Das Paket ist voll</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>Für den Fall eines Absturzes lässt sich keine Kopie anlegen. Speichern Sie also oft. %1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>Ihre ungespeicherte Arbeit wird gelesen…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n Hinweis (zum Lesen klicken): %1</numerusform>
            <numerusform>%n Hinweise (zum Lesen klicken): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>Ein Klick zeigt es auf dem Spielfeld</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>Andere Reparaturen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>garden::FixLevelDialog</name>
    <message>
        <source>Watch It Win</source>
        <translation>Sieg ansehen</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Crash-Karte</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>Die Datei des Kindes bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Ihre Reparatur verwerfen?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Was Sie hier geändert haben, ist nirgends sonst gespeichert.</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>Nach dieser Reparatur: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Bleibt, wie es ist: %1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>garden::FormDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>garden::FormulaRow</name>
    <message>
        <source>Panel Beside</source>
        <translation>Zeichen daneben</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>Zeichen auf Kacheln</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>Zeichen (%1) von (Element (%2) von level)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Reihe</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>Alle reparieren…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>Klassenpaket</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>Feedbackzettel…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>Eine Antwort für jedes Kind, zum Drucken oder Verschicken</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>Zeigt, wie der Doktor jedes Level reparieren würde, bevor sich etwas ändert</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Angehakt: %1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>Notenliste…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>Eine Tabelle mit einer Zeile für jedes Kind</translation>
    </message>
</context>
<context>
    <name>garden::GameInspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>raised for this check</source>
        <translation>für diesen Prüfpunkt erhöht</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>Zum Level</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfpunkt</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>Wählen Sie ein anderes Ergebnis, wenn Sie es besser wissen. Es kommt auf den Zettel und in die Notenliste.</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>Spult das Spiel vor und zurück, mit seinen Variablen</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>Datei zeigen</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>Öffnet den Ordner, in dem sie liegt</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Nächste von %n Datei</numerusform>
            <numerusform>Nächste von %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>Öffnen Sie es in Scratch und sehen Sie selbst nach. Auf dem Zettel steht nur Ihr Kommentar.</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>Sie haben dieses Ergebnis geändert.</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>Spielen Sie es und wählen Sie das Ergebnis selbst.</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>Das hat im Test geklappt.</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>Das ist im Spiel noch nicht begonnen.</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>Ein Spiel für zwei braucht kein nächstes Level.</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Blöcke des Kindes</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>Der Zettel bittet das Kind, sein Spiel noch einmal abzugeben.</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>Snake Garden hatte festgestellt: %1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>Dieses zählt</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>Es ist nicht sicher, welches Spiel das neueste ist. Wählen Sie eines mit „Dieses zählt“.</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>Öffnen Sie es in Scratch und wählen Sie das Ergebnis selbst.</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>Klicken Sie auf „Ansehen“, um die Blöcke neben denen der Karte zu sehen.</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>Bis es ausgeführt wurde, steht auf dem Zettel nur Ihr Kommentar.</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>Lesen Sie die Datei und sehen Sie selbst nach. Auf dem Zettel steht nur Ihr Kommentar.</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>Lesen Sie die Datei und wählen Sie das Ergebnis selbst.</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>Wählen Sie, wie weit das ganze Spiel klappt</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>Spiel des Kindes</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>Es sagt „%1“</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>Pfeile bewegen den Cursor, Enter malt, Entf radiert, und die Leertaste startet das Spiel.</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>Spielfeld. %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>garden::HandInGallery</name>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
</context>
<context>
    <name>garden::HandInPanel</name>
    <message>
        <source>Count It as the Pupil&apos;s Own</source>
        <translation>Als eigene Arbeit zählen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>Kehrt zu dem zurück, was das Kind abgegeben hat</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>„%1“ reparieren</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>In die Galerie</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Ihre Reparatur verwerfen?</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>Das Level ist dann wieder so, wie das Kind es abgegeben hat.</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>Vorige Abgabe dieses Kindes</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>Nächste Abgabe dieses Kindes</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>Im Klassenpaket</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>Zum Spiel</translation>
    </message>
</context>
<context>
    <name>garden::HandoutChoices</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>DIN A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>US Letter</translation>
    </message>
</context>
<context>
    <name>garden::HelpDialog</name>
    <message>
        <source>Snake Garden Help</source>
        <translation>Hilfe zu Snake Garden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Malen</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>Wählen Sie eine Kachel, und ziehen Sie über das Spielfeld. Die rechte Maustaste radiert. Portale gibt es paarweise, und auf Kies landet kein Apfel. Ziehen Sie die Schlange am Kopf, und drehen Sie sie mit T.</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. Den Doktor fragen</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>Während Sie malen, prüft der Doktor, ob das Level zu gewinnen ist, egal wo die Äpfel landen. Wenn nicht, spielt „Grund zeigen“ die Falle vor, und ein Klick repariert sie.</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. Spielen</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>Drücken Sie die Leertaste, und steuern Sie mit den Pfeilen. P hält an. In der Pause können Sie die Zeitleiste zurückziehen, ins Spiel malen und weiterspielen. Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. Level hinzufügen</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>„Neu“ bei den Leveln legt einen Mauergarten an. Der Pfeil daneben bietet Spiele aus anderen Anleitungen, „Überrasch mich“ und Level aus einem anderen Paket. Mit Strg oder Umschalt und Klick wählen Sie mehrere aus. Unter „Regeln“ stehen Ziel, Tempo und mehr. Für ein Spiel zu zweit wählen Sie „Zweite Schlange“ unter „Mehr“.</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>F11 füllt den Bildschirm, und alles geht auch per Touch. Neben dem Spielfeld stehen seine „Zeichen“, die „Variablen“ des Spiels oder die „Uhr“. Sie zeigt, was beim Warten oder bei einer Pause schiefgeht.</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>„Paket exportieren“ erstellt eine Datei mit dem Spiel für Scratch, Python und den Browser. Soll die Klasse das Spiel selbst bauen, wählen Sie Klasse &gt; Lernset. Klasse &gt; Level der Klasse einsammeln holt die Abgaben der Kinder zusammen.</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>Bearbeiten, auf dem Spielfeld</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B, L, R, F, M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>Pinsel, Linie, Rechteck (nochmal R: voll), Füllen, Auswahl</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>Malen. Bei Linie, Rechteck oder Auswahl: erst Anfang, dann Ende</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>Feld oder Auswahl ausradieren</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>Schlange drehen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Level wechseln</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Strg und Mausrad</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>Zoomen. Mausrad oder mittlere Taste verschiebt</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Pfeile oder W A S D</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Pause and resume. In a pause, the editing keys work</source>
        <translation>Pause und weiter. In der Pause gelten die Tasten zum Bearbeiten</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Komma, Punkt</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>Einen Tick zurück, einen Tick vor</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>Weiter oder neuer Versuch</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>Mit zwei Schlangen</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>Pfeile steuern Blau, W A S D Orange. Nach einer Runde geht es mit Enter weiter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. Ein Rätsel bauen</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>Wählen Sie Apfel, und setzen Sie per Klick nummerierte Äpfel. Der Doktor findet die kürzeste Lösung, das Par, und sagt, ob sie Planung braucht. Die Kinder verdienen bis zu drei Sterne.</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. Der Klasse zeigen</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. Austeilen</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 bis 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>Gras, Mauer, Portal, Kies, Start der Schlange, Apfel</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>Fünf Ticks zurück. Ohne Uhr: einen Zug zurück</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>Aus einem anderen Snake-Spiel, Mauern sind dort</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>Ihre Reparaturen verwerfen?</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>Was Sie hier getippt haben, ist nirgends sonst gespeichert.</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>Das Level, wie es gelesen wird</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>Der Text, hier zu reparieren</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>Das Level daraus</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>Die Zeichen für Mauern</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>Jedes andere Zeichen wird zu Gras, auch ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>Das Original bleibt hier immer unverändert.</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>Das ergibt ein Level von %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>Das ergibt %n Level. Sie sehen es hier.</numerusform>
            <numerusform>Das ergibt %n Level. Sie sehen das erste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>Das P ist ein Portal ohne Partner. Falls es für die Spielfigur („Player“) steht, lesen Sie es als Start der Schlange.</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>Prüfen Sie, ob das Bild stimmt.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>%n weitere Reihe ist markiert.</numerusform>
            <numerusform>%n weitere Reihen sind markiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::InspectorPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>Pause kurz vor dem Crash</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>Festes Futter, Startwert</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>Mit demselben Startwert landet das Futter jedes Mal an denselben Stellen.</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>Nicht lesbare Notizen</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>Abgaben, die Sie bearbeitet haben</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>Notizen löschen…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>Diese Notizen sind nicht lesbar</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>Wo sind diese Abgaben jetzt?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>„%1“ ist nicht mehr da. Wählen Sie den Ordner oder die Zip-Datei am neuen Ort, dann sind auch Ihre Notizen wieder da.</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>Ihre Notizen zu „%1“ löschen?</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>Ihre Namen, Häkchen, Reparaturen und Kommentare gehen endgültig verloren. Die Dateien der Kinder bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>Die Notizen wurden nicht gelöscht</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>Fragensatz</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>Jeder Satz hat andere Fragen. Die Lösungen stehen in der Handreichung.</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Erste Karte</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Letzte Karte</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1 (%2) ist</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>%1 lesen als</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>Die Bedeutung von %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>Start der Schlange</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>Leveltext</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · Unfertiger Text</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>Levelname</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>Level benennen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Tipp ändern</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>Ein Tipp für die Kinder</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>Ein Rätsel ist mit der letzten Nummer gewonnen.</translation>
    </message>
</context>
<context>
    <name>garden::LevelListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>garden::LevelListView</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>garden::LevelTextPanel</name>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Leveltext</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>Zeigt wieder die Reihen des Spielfelds. „Rückgängig“ holt Ihren Text zurück.</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>Für Scratch wählen Sie Datei &gt; Exportieren und dann „Eigenes Scratch-Spiel“.</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>Der Leveltext lässt das Futter weg. Exportierte Spiele behalten es.</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>Pakettitel</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Pakettitel ändern</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>Paket benennen</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>Bilder und Geschichte…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>Eigene Bilder und eine Geschichte für das Paket</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>Am Beamer zeigen</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>Blatt drucken…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>Die Adresse des Spiels</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>Probieren Sie sie mit dem Gerät eines Kindes aus: Snake Garden kann sie nicht prüfen.</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>Hat das Spiel eine Adresse, fügen Sie sie hier ein, um den QR-Code zu bekommen.</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Blatt speichern</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>PDF-Datei</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>qr-code</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>Öffnen Sie diese Datei und drucken Sie sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>QR-Code des Spiels</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>Eine Adresse bekommen Sie so: Datei &gt; Exportieren, dann „Nur Browser“, und den Schritten folgen.</translation>
    </message>
</context>
<context>
    <name>garden::MainWindow</name>
    <message>
        <source>%1[*] – Snake Garden</source>
        <translation>%1[*] – Snake Garden</translation>
    </message>
</context>
<context>
    <name>garden::PackDocument</name>
    <message>
        <source>Type Level Text</source>
        <translation>Leveltext tippen</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>Unfertigen Text verwerfen</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>Klassenpaket</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>Die Klasse sieht diese Namen, und zwar nur mit Vornamen.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>garden::ParRow</name>
    <message>
        <source>A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.</source>
        <translation>Ein Sieg bringt bis Zug %1 drei Sterne, bis Zug %2 zwei und sonst einen.</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>Weg zeichnen</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>Zeigt die Lösung als Linie auf dem Spielfeld</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>Bild drehen</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>Emoji tippen</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1: Emoji</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>Unter Windows zeigen die Windows-Taste und der Punkt die Emojis.</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>Das Bild wird ausgeschnitten…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Bild ändern</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>Nochmal ansehen</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>Weiterlesen</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>Zum Starten eine Pfeiltaste drücken. Das ist das Spiel des Kindes, mit unseren Bildern und ohne Ton.</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>Tasten und Klicks gehen an das Spiel. Esc: zurück.</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>Die Sekunden zwischen zwei Zügen</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>Uhr geht falsch</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>Das ist nur eine Vorführung. Sie endet mit dem Spiel und wird nie gespeichert oder exportiert.</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Runden %1:%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s pro Zug</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>Die Sterne, die so viele Züge bringen würden</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Die Schlange bewegt sich nur, wenn du lenkst.</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>Diese Schlange versucht es allein, vom Start von Orange aus. Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>Der Autopilot spielt. Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>Selbst probieren</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Gefangen!</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>Eine Schlange kann nicht rückwärts aus einer Sackgasse.</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>Die Schlange ist zu lang, um dort zu wenden.</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>Außer Reichweite!</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>Erst reparieren, dann geht es weiter. %1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>%1 hat gewählt. Jetzt %2!</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>Beide wählen einen Zug.</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>Pause kurz vor dem Crash.</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>P drücken, dann steuern.</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>Pause. Sie können zurückspulen.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>Weiter mit P oder Leertaste.</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>Pause. Sie können malen oder zurückspulen.</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>Leertaste: Start.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Level %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Gleich von vorn…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>Leertaste: nochmal. Rücktaste: fünf Ticks zurück.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Der Garten ist voll.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Alle Level geschafft!</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc: Stopp.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>Der Computer steuert beide Schlangen.</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>Blau steuert mit den Pfeilen, Orange mit W A S D.</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>Mit den Pfeilen steuern.</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>Steuern, und es geht los.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Mit einer Pfeiltaste geht es los.</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>Sie sind Blau. %1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>Beide steuern, und es geht los. Orange hat W A S D.</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>Zum Start drücken beide eine Taste: Blau einen Pfeil, Orange W, A, S oder D.</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>Orange ist bereit. Jetzt Blau!</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>Eine Pfeiltaste drücken.</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>Blau ist bereit. Jetzt Orange!</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>W, A, S oder D drücken.</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>Leertaste: nochmal. Enter: weiter.</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>Leertaste: nochmal.</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>Wie weit kommt die Schlange? Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>Es gibt keinen Weg zur %1.</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Die Schlange bewegt sich nur, wenn du lenkst.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>Die Rücktaste nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>Leertaste: nochmal. Rücktaste: einen Zug zurück.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>Leertaste: nochmal. Enter: weiter.</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>Leertaste: nochmal.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>Dieser schnelle Weg ließ keinen Weg zur %1. Ein anderer gewinnt.</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>Diese Schlange nimmt zu jeder Nummer einen schnellsten Weg. Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>Was, wenn Futter in der Sackgasse landet? Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>Die Schlange ist gewachsen. Was, wenn Futter in der Nische landet? Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>Was, wenn Futter außer Reichweite landet? Wer steuert, übernimmt.</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>Die Schlange hat keinen Platz, um für dieses Futter umzukehren.</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>An dieses Futter kommt die Schlange nie heran.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>garden::PlayersChoice</name>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>Wer spielt. Gegen den Computer sind Sie Blau.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>Gegen sanften Computer</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>Gegen starken Computer</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>Computer gegen Computer</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>Von wem ist das?</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>Dasselbe Kind wie</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>Aus beiden wird ein Kind, mit dem hier gewählten Namen und beiden Kommentaren.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>Nur dieses Level</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>Namen eintippen, um ihn zu finden</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>Ein Kind, das nicht in dieser Liste steht</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>Alles von diesem Konto oder aus diesem Ordner</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1, wie vor dem Zusammenführen</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>Welche Arbeit gehört zu %1?</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>Die Arbeit, die wechselt: %1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>Die Arbeit, die bleibt: %1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>Dasselbe Kind wie…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>Von einem anderen Kind…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>Er kommt auf den Feedbackzettel. %1 führt zum nächsten Kind.</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>Sie kommt in die Notenliste, nicht auf den Zettel</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>Von wem ist das? Namen eintippen.</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>Unter diesem Namen wurde nichts abgegeben. Wenn Sie einen Kommentar schreiben, bekommt das Kind einen Zettel damit.</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>Das ist %1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Mit %1 zusammenführen</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Ihr Kommentar</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>Ihr Kommentar für %1</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>Das sind mehr als die erlaubten 2.000 Zeichen.</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>Wieder trennen</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>Verschieben zurücknehmen</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>Das war „%1“ in einem früheren Download, und es ist nicht sicher, welche Abgabe es jetzt ist. Klicken Sie auf „Dasselbe Kind wie…“ und wählen Sie die Arbeit. Ihr Kommentar kommt dann dorthin.</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>Die Arbeit dieses Kindes fehlt in diesem Download. Ihr Kommentar bleibt erhalten, bis es wieder abgibt.</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>Python wählen…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>%n Python-Spiel ausführen</numerusform>
            <numerusform>%n Python-Spiele ausführen</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>Um die Python-Spiele zu prüfen, führt Snake Garden den Code der Kinder auf diesem Computer aus, in Python %1. Sperren sollen ihn von Ihren Dateien und vom Netz fernhalten.</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>Die Python-Spiele lassen sich nicht prüfen, weil auf diesem Computer kein Python gefunden wurde. Installieren Sie Thonny oder Python ab %1, oder wählen Sie ein vorhandenes.</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>Dort ist kein Python</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>Wählen Sie Thonny, Mu oder das Programm, das „python“ heißt. Es muss Python %1 oder neuer sein.</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Mit einer Klassenliste ist beim Einsammeln jeder Name bekannt, und Sie sehen, wer nichts abgegeben hat.</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>Keine Klassenliste</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>Klassenliste: %1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Neue Klassenliste…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>Klassenliste ändern…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>Zum Beispiel Klasse 4b</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>Namen einfügen oder eintippen</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>Ein Kind pro Zeile. Zwei Spalten aus einer Tabelle gehen auch.</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>So erscheinen sie, Vorname zuerst</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>Vor- und Nachnamen tauschen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>Die Namen bleiben auf diesem Computer und gehen nirgendwohin.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Namen: %1.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Geben Sie der Klasse einen Namen.</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>Eine andere Klassenliste heißt schon so.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>„%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>Die Klassenliste wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>Diese Namen verwerfen?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Was Sie hier geändert haben, ist nirgends sonst gespeichert.</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Klassenlisten</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Neue Klassenliste…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Ihre Klassen</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Mit einer Klassenliste ist beim Einsammeln jeder Name bekannt, und Sie sehen, wer nichts abgegeben hat.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>Eine Klassenliste, die nicht lesbar ist</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>Die Klassenliste „%1“ löschen?</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>In Ihren Notizen bleiben die Namen der Kinder, denen Sie etwas geschrieben haben, bis Sie auch diese löschen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>Die Klassenliste wurde nicht gelöscht</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>Beides steht im richtigen Feld</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>Für wen sind Ihr Kommentar und Ihre Note? Prüfen Sie, ob beides im richtigen Feld steht.</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>Bleibt hier</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>Bleibt bei %1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>Geht mit dieser Arbeit</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Geht an %1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Spielfeldgröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>Hecke am Rand behalten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>Verankern</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>Das übliche Scratch-Spiel im Unterricht kennt nur 16 Spalten und 12 Reihen.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>Wie kommt sie zur Klasse?</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>Das sagt „Abgeben“ den Kindern. Sie können einen eigenen Satz eingeben.</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>So kommt es zur Klasse</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>Text für die Aufgabe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>Seite kopieren</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>garden::RulesPanel</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Für alle Level</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>Schlangenlänge ändern</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>Schlangenlänge</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>Länge Orange</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Tipp ändern</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Level von</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Urheber ändern</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>Paket von</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>Urheber des Pakets ändern</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>Es gibt keine Uhr: Die Schlange bewegt sich nur beim Steuern. Das ändern Sie unter Mehr bei „Abbiegen“.</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>Das nummerierte Futter der Reihe nach fressen.</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>Futter: Spalte</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>Futter: Reihe</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>Sie ändert nur die Bilder, nicht aber, wie sich ein Level spielt.</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>„%1“ für alle Level</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>Bei %1×%2 belassen</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>Mit Gras auf %1×%2 auffüllen</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>Auf 16×12 beschneiden, ab oben links</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>Eine Datei pro Kind, zum Verschicken</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>Feedbackzettel</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>Mehrere pro Seite, zum Zerschneiden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Feedbackzettel</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>Jeder zeigt die Abgabe eines Kindes, mit einem Vorschlag und Ihrem Kommentar. Keiner enthält eine Note oder nennt ein anderes Kind.</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>Kinder: %1. Seiten: %2.</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>Ein Zip, zum Hochladen in Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>Kinder noch ohne Namen: %1. Auf ihren Zetteln ist eine Linie dafür.</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>Der Zettel für %1 geht in Moodle an %2.</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>Das Zip enthält keinen Zettel für Kinder ohne eigene Abgabe in Moodle: %1.</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>Mehrere Kinder heißen %1. Geben Sie ihnen verschiedene Namen, damit jedes den richtigen Zettel bekommt.</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>Kommentare auf keinem Zettel, weil die Arbeit dazu fehlt: %1.</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>Auf manchen Zetteln steht ein Name, der nicht auf der Klassenliste ist, etwa %1.</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>Diese bekommen noch keinen Zettel, da es jeweils mehrere Kinder sein können: %1.</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>Auch auf Level in den Spielen eingehen</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>Anhaken, wenn die Klasse eigene Level bauen sollte</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>Diese Spiele ließen sich nicht prüfen und bekommen nur mit Ihrem Kommentar einen Zettel: %1.</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>Diese Kinder bekommen für jedes Spiel einen Zettel, bis Sie wählen, welches zählt: %1.</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>Diese Zettel nennen keine nächste Karte, bis Sie die Fragezeichen geklärt haben: %1.</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>Diese Python-Spiele wurden noch nicht ausgeführt, darum sagt kein Zettel etwas über sie: %1.</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>Der Text der Datei</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>Sterne: %1</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>Komma und Punkt: ein Tick. P oder Leertaste: weiter. Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>Pfeile steuern Blau, W A S D Orange. P: Pause. Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>Der Computer steuert beide Schlangen. P: Pause. Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>Pfeile steuern. P: Pause. Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>Ziehen verschiebt die Auswahl. Entf radiert sie aus.</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>Ziehen wählt einen Teil des Spielfelds aus.</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>Ziehen verschiebt eine Schlange, Klick dreht sie. Die andere bleibt gegenüber.</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>Klick setzt die zweite Schlange, Ziehen verschiebt sie. Klick auf sie dreht sie, Rechtsklick entfernt sie.</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>Klick setzt die Schlange, Ziehen verschiebt sie. Klick auf sie oder T dreht sie.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Klick füllt eine Fläche. Rechtsklick radiert sie aus.</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>Ziehen malt. Rechtsklick radiert. Leertaste: spielen.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Von einem Ende zum anderen ziehen. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>Klick setzt ein Portal. Sein Partner kommt gegenüber.</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>Klick setzt das erste Portal eines Paars.</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>Setzen Sie nun seinen Partner.</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>Ziehen verschiebt ein Portal. Ein Klick versetzt das ältere.</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>Jeder Pfeil ist ein Zug. Rücktaste: einen zurück. Esc: bearbeiten.</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>Klick setzt die nächste Nummer. Ziehen verschiebt sie oder tauscht zwei. Rechtsklick entfernt sie.</translation>
    </message>
</context>
<context>
    <name>garden::SteeringPad</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Nach links steuern</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Nach oben steuern</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Nach unten steuern</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Nach rechts steuern</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zug zurück</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>Bilder und Geschichte</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>Erscheint vor dem ersten Level. Wer ist die Schlange, und was muss sie tun?</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Anfang ändern</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>Erscheint, wenn das letzte Level gewonnen ist.</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>Schluss ändern</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Snake&apos;s head</source>
        <translation>Schlangenkopf</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>Das wären %1 Zeichen, und die Grenze ist 2.000. Kürzen Sie den Text.</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>Ziehen Sie ein Bild auf ein Feld, oder das Foto einer Zeichnung auf weißem Papier. Gespeichert wird nur ein kleiner Ausschnitt, ohne Angaben zu Kamera oder Ort.</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>Der Klasse ein Beispiel zeigen</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>Zeigt eines dieser Spiele im Vollbild, ohne Namen</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n Kind hängt bei Schritt %1 fest: „%2“.</numerusform>
            <numerusform>%n Kinder hängen bei Schritt %1 fest: „%2“.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>Garten hinzufügen</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>Mit Portalen</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>Für zwei Schlangen</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>Anderen zeigen</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>Diesmal ist kein Garten entstanden. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>Überraschungsgarten</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>Der Doktor hat bewiesen, dass die Starts gleichwertig sind und jede Schlange allein immer gewinnen kann.</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>Der Doktor hat bewiesen, dass dieser Garten immer zu gewinnen ist.</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>Es braucht Planung, und die kürzeste Lösung hat %n Zug.</numerusform>
            <numerusform>Es braucht Planung, und die kürzeste Lösung hat %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>Ein Rätsel ist für eine Schlange, und dieses Level hat zwei.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>Einen neuen Garten</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Ein neues Rätsel</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>Ein Rätsel in diesem Garten</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>Es kam kein Rätsel heraus, das Planung braucht. Versuchen Sie es nochmal, oder geben Sie dem Garten eine Runde aus schmalen Wegen oder eine längere Schlange.</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>Überraschungsrätsel</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>Dieses Futter setzen</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>Der Doktor prüft Ihre Level noch…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>Level anzeigen</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Das ließ sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Geöffnet, aber nicht vollständig</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>%n Level ist noch nicht spielbar</numerusform>
            <numerusform>%n Level sind noch nicht spielbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>„%1“ wird gespeichert…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>„%1“ wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 Feedback</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>Feedbackzettel speichern</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Feedbackzettel</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>Ort für den Ordner mit den Zetteln wählen</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>Drucken Sie die Datei einseitig, und schneiden Sie an den gestrichelten Linien.</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>Im Ordner liegt für jedes Kind ein PDF mit seinem Namen.</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>Der Doktor sucht Reparaturen…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>Die Zettel wurden nicht erstellt</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>Ordner mit den Abgaben wählen</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>Diese Level passen nicht in ein Paket</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>Nicht als fair bewiesen: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>Pakete und Level (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>Ihr Scratch-Projekt wählen</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Scratch-Projekte (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Ihre Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Wenn Sie sie verwerfen, sind sie endgültig verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>Nichts ist verloren: Ihre Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>Eine Datei mit diesem Namen gibt es schon. Wenn Sie sie ersetzen, geht ihr Inhalt verloren.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Diese Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>Dateien mit diesen Namen gibt es schon. Wenn Sie sie ersetzen, geht ihr Inhalt verloren.</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>Jemand hat „%1“ geändert</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>Wenn Sie die Datei ersetzen, gehen diese Änderungen verloren. Um beide Versionen zu behalten, speichern Sie Ihre unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>Der Export braucht daneben eine eigene Datei mit diesem Namen. Sie können auch in einen anderen Ordner exportieren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>„%1“ wurde außerhalb dieses Fensters geändert</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>Sie haben eigene Änderungen, die nicht gespeichert sind. Wenn Sie die neue Version laden, holt „Rückgängig“ Ihre zurück.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Neue Version laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>Snake Garden wurde beendet, bevor Ihre Änderungen gespeichert waren, hat aber eine Kopie behalten.</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>Zuletzt bearbeitet: %1, am %2 um %3.</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>Ihre ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>Ihre Arbeit an „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>%n weitere Kopie wartet unter Datei &gt; Ungespeichertes wiederherstellen.</numerusform>
            <numerusform>%n weitere Kopien warten unter Datei &gt; Ungespeichertes wiederherstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>Die ungespeicherte Arbeit ließ sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>Die Kopie liegt in %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>Bitte „%1“ prüfen</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>„%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Die Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>Ins Paket</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>Kopieren Sie zuerst die Reihen eines Levels aus einer E-Mail oder einem Dokument.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Eingefügtes Level</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Die Zwischenablage wird gelesen…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>An diesem Computer gibt es keinen Drucker</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>Sie können die Seiten als PDF speichern und woanders drucken.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>Die Seiten wurden nicht gedruckt</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>Einige Zeichen wurden nicht gedruckt</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>Das Level wird eingesetzt…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Scratch-Projekt</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>Wählen Sie in Scratch Datei &gt; Von deinem Computer hochladen (Load from your computer) und dann diese Datei.</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>Das Level wurde nicht in eine Kopie von „%1“ eingesetzt</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>Die Datei enthält dann das Spielfeld, wie Sie es sehen. Ihr Text bleibt in diesem Fenster.</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Spielfeld speichern</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>Sie spielen das Spielfeld, wie Sie es sehen. Ihr Text bleibt in diesem Fenster.</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>Spielfeld spielen</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>Ihre Klasse bekommt das Spielfeld, wie Sie es sehen. Ihr Text bleibt in diesem Fenster.</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Spielfeld exportieren</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>Die Blätter zeigen das Spielfeld, wie Sie es sehen. Ihr Text bleibt in diesem Fenster.</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>Spielfeld drucken</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>Unfertiger Text lässt sich nicht speichern. Wenn Sie ihn verwerfen, ist er endgültig verloren.</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Text verwerfen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>Ihr Leveltext ist nicht fertig</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>Text fertigstellen</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>Level für Snake malen, spielen und an die Klasse austeilen.</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>Pakete oder Level, die geöffnet werden sollen. Mehrere werden zu einem Paket.</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>K&amp;opieren als</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>Level&amp;text</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>Der Leveltext ist kopiert.</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>Scratch-&amp;Blöcke als Text</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>Die Blöcke sind als Text kopiert.</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>&amp;Scratch-Blöcke als Bild</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>Die Blöcke sind als Bild kopiert, für eine Folie oder ein Blatt.</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>Python-&amp;Liste</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>Die Liste ist kopiert. Sie funktioniert auch in JavaScript.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>Bil&amp;d</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Das Bild ist kopiert.</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>Jedes Level lässt sich immer gewinnen. Es gibt nichts zu reparieren.</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>Reparierte Level: %1 von %2</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>D&amp;oktor</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>&amp;Sieg ansehen</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>&amp;Runde ansehen</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>&amp;Grund zeigen</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>&amp;Alle Level reparieren…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>&amp;Level nach Schwierigkeit sortieren</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>&amp;Fallen schraffieren</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>&amp;Crash-Karte zeigen</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Crash-Karte</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>Zeigt, wo ein simulierter Anfänger anstößt</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>&amp;Hinweise zum eigenen Spiel der Kinder zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>%n Level ist kopiert. „Einfügen“ setzt es in jedes Paket ein.</numerusform>
            <numerusform>%n Level sind kopiert. „Einfügen“ setzt sie in jedes Paket ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>Diese Level ließen sich nicht kopieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>Das lässt sich nicht ins Spielfeld einfügen</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>Für ein ganzes Level aus einer E-Mail oder einem Programm wählen Sie „Als neues Level einfügen“.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>Neu aus &amp;Beispiel</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>Level aus &amp;Datei oder Beispiel hinzufügen…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Als neues &amp;Level einfügen</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>Level der &amp;Klasse einsammeln…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>&amp;Paket exportieren…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>Eine Datei für Ihre Klasse, mit allen Leveln</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>Weitere Exporte: eine Art von Spiel, das Lernset oder ein Level</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>Dru&amp;cken…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft. Wie Sie etwas verbessern, steht im Handbuch unter „Languages“: Die Texte liegen in resources/translations und lassen sich mit Qt Linguist öffnen.</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>Über &amp;Snake Garden</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>&amp;Neues Level</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>Überrasch &amp;mich…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>Level nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>Level nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>Level nach un&amp;ten</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>Level nach un&amp;ten</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>Level &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>Level &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>Level e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>Level e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>&amp;Alle Level auswählen</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>Spielfeldgröße ändern</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>Umrandung hinzufügen</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>Umrandung entfernen</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>Jetzt gelten diese Regeln in allen Leveln.</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>&amp;Schlange drehen	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>U&amp;mrandung hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>Umrandung &amp;entfernen</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>S&amp;pielfeldgröße ändern…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>Diese &amp;Regeln für alle Level</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>Level &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>&amp;Level spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>Dieses Level spielen (Leertaste oder F5)</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>Ganzes &amp;Paket spielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>&amp;Weiter	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Stop	Esc</source>
        <translation>&amp;Stopp	Esc</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>Werk&amp;zeug</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>&amp;Volles Rechteck</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>Gespiegelt &amp;malen</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Links und rechts</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>&amp;Oben und unten</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>&amp;Beides</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>&amp;Beamer-Modus</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>&amp;Flüssige Bewegung</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>Ganzes S&amp;pielfeld</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Aussehen</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Gehe &amp;zu</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>Zum Spielfeld</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zum Bereich „%1“</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>An&amp;ordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>Umriss oder voll</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>„%1“ daneben enthält nur Level aus diesem Paket.</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>Level %1 von %2 wird geprüft…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>Garten von %1</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>Diese Notizen stammen aus einem neueren Snake Garden. Aktualisieren Sie Snake Garden, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>Die Datei mit diesen Notizen ist beschädigt.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>Danke für deine Abgabe! Sie lässt sich nur noch nicht als Level öffnen.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Das musst du ändern</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>So kannst du es reparieren</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>Danke für deine Abgabe! Sie hat noch dieselben Mauern wie am Anfang.</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>Probier als Nächstes</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>Mach dein eigenes Level daraus: Ändere ein paar Mauern, speichere es und gib es noch einmal ab.</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>Die gelben Rahmen zeigen, was deine Lehrkraft geändert hat. Findest du noch eine andere Lösung?</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>Deine Lehrkraft musste nachhelfen, damit sich deine Datei öffnen ließ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>„%1“ lässt sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>Danach wirken die Starts ungleich.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Datei %1 von %2 wird gelesen…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>Nicht lesbar: Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>Der Ordner enthält keine Dateien.</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>In diesem Archiv ist kein Level.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>„%1“ ist eine der gelesenen Dateien, und ihr Inhalt ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>Gleich spielen: Öffne %1 in einem Browser. Dort kannst du auch dein eigenes Level malen.</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>Das Spiel in Scratch: Wähle „Datei“, dann „Von deinem Computer hochladen“ (Load from your computer) und dann %1.</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>Das Spiel in Python: Starte %1. Es braucht pygame.</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>Das Spiel in Python ohne pygame: Starte %1.</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>Zum Ausdrucken: %1 enthält Levelkarten und leere Raster.</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>In Snake Garden: Öffne %1.snakepack, um die Level zu spielen oder zu ändern.</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>Für dein eigenes Spiel gibt es jedes Level als Text (.txt) und als Bild (.png).</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>Im Text steht . für Gras, # für eine Mauer und : für Kies. Zwei gleiche Buchstaben sind ein Portalpaar.</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>In Scratch: Setze das Häkchen bei deiner Liste „level“, damit sie auf der Bühne erscheint. Klicke mit rechts darauf, wähle „Importieren“ und dann den Text eines Levels. Das Bild kann dein Hintergrund sein.</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>In Python: level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>Dieses Level ist nicht in den Spielen.</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>Die Arbeitsblätter fehlen, weil keine Schriftart installiert ist.</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1 In den Spielen fehlt es deshalb.</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1: Am üblichen Start ist kein Platz, also startet die Schlange in %2 %3.</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>Klassenmappe</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>Geben Sie diese Datei an Ihre Klasse weiter. Die Kinder entpacken sie und öffnen „Start here“.</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>Ein Lernset</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>Snake Schritt für Schritt bauen</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>Entpacken Sie diese Datei, und lesen Sie notes.pdf mit dem Plan und den Lösungen. Drucken Sie die Karten und die Fragen, und geben Sie die Ordner an Ihre Klasse weiter.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>In Scratch wählen die Kinder „Datei“, dann „Von deinem Computer hochladen“ (Load from your computer) und diese Datei. Die grüne Flagge startet das Spiel.</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Pygame-Spiel</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python mit pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>Die Kinder öffnen diese Datei in Thonny, Mu oder IDLE und starten sie. Die Level stehen ganz oben und lassen sich ändern. Fehlt pygame, sagt das Spiel, wie man es bekommt.</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Turtle-Spiel</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>Nur Python</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>Die Kinder öffnen diese Datei in Thonny, Mu oder IDLE und starten sie. Es muss nichts installiert werden. Die Level stehen ganz oben und lassen sich ändern.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>Nur Browser</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>Papier und Stifte</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>Öffnen Sie diese Datei, und drucken Sie sie farbig oder schwarz-weiß. Schneiden Sie an den gestrichelten Linien.</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Leveltext</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>Eigenes Scratch-Spiel</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>Klicken Sie in Scratch auf der Bühne mit rechts auf die Liste „level“, wählen Sie „Importieren“ und dann diese Datei.</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Scratch-Blöcke</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>Blöcke zum Nachbauen</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>Zeigen Sie der Klasse diese Zeilen. Die Kinder bauen die Blöcke nach und fügen in jeden eine Reihe ein.</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Python-Liste</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>Eigenes Python-Spiel</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>Die Kinder fügen diese Zeilen in ihr eigenes Python- oder JavaScript-Programm ein.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>Folien oder Hintergrund</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>Wählen Sie in Scratch „Hintergrund hochladen“ und dann diese Datei. Sie passt auch auf Folien.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Ein Tabellenprogramm</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>Öffnen Sie diese Datei in Excel, Google Tabellen oder LibreOffice. Snake Garden kann sie wieder einlesen.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>Karteneditor Tiled</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>Öffnen Sie diese Datei in Tiled. Lassen Sie das Bild mit den Kacheln im selben Ordner.</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Snake-Garden-Paket</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>Wer Snake Garden hat, kann diese Datei öffnen und ändern.</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>Level in Scratch-Projekt einsetzen</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>Ein vorhandenes Projekt</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>Wählen Sie Ihr Scratch-Projekt. Sie erhalten eine Kopie mit diesem Level darin, und Ihre eigene Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 ist kein einfacher Text in Anführungszeichen und wird deshalb weggelassen.</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>Dieser Code ändert die Level, während das Spiel läuft. Gelesen wurde nur die Liste selbst.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>Bei 0 landen die Äpfel jedes Mal woanders. Jede andere Zahl legt fest, wo sie landen.</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>Ändere die Zeichen, oder kopiere ein Level für ein neues. Alle Reihen eines Levels müssen gleich lang sein.</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. Gras    # Mauer    : Kies, auf dem kein Apfel landet    O P Q R Portale, je zwei</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>Das Spiel wäre größer als die erlaubten 64 MiB. Teilen Sie das Paket auf.</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>Davor fehlt ein Komma.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Das Anführungszeichen, das hier beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>Hier fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>Die Liste ist für eine Liste von Leveln zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>Levelkarten</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>Leere Raster</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>Zeichen zu Bild</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>Bild zu Zeichen</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>Friss, so viel du kannst.</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>Mäuse zu fangen: %1.</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>Äpfel zu fressen: %1.</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>Starte in %1 %2.</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>Blau hat Tupfen und die Pfeiltasten. Orange hat Streifen und W A S D.</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>Stoßen beide an, gewinnt die längere Schlange.</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>Am Rand stößt du an.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>Zeichen zu Bild: Male dieses Level in das leere Raster.</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>Bild zu Zeichen: Schreibe für jedes Feld das Zeichen.</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>Entwirf dein eigenes Level</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>Schreibe oder male in die Felder. Portale gibt es nur paarweise.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>Öffne %1 und speichere die Datei unter deinem Namen. Lies den Code auf dieser Karte und geh zu „Probier es aus“. Die nummerierte Liste brauchst du nur, wenn du alles selbst baust.</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>Mach mit deinem eigenen Spiel weiter. Wenn du gefehlt hast, öffne %1.</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>Tippe auch die Leerzeichen am Anfang jeder Zeile: immer vier auf einmal. Kommentare beginnen mit #, die musst du nicht abtippen.</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>Baue diese Skripte.</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>Füge die leuchtenden Blöcke hinzu. Die blassen sind schon da, und … steht für weitere davon.</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>Füge die Zeilen mit + hinzu. Die grauen sind schon da, und … steht für weitere davon.</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>Entferne alle mit ×.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probier es aus</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Knobelaufgabe</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>Niemand stößt an: Das Schwanzende von Blau macht Platz.</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>Niemand stößt an: Das Schwanzende von Orange macht Platz.</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>%1 frisst, also bleibt das Schwanzende liegen.</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>Blau zieht %1, Orange zieht %2.</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>Wer stößt an?</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>Jedes Bild ist ein Teil des Gartens. Blau hat Tupfen, Orange hat Streifen. Beide ziehen jetzt ein Feld vor. Stößt jemand an? Wenn ja, wer gewinnt?</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>Garten für zwei</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>Das ganze Lernset läuft im Tempo seines ersten Levels. Diese haben ein anderes Tempo: %1.</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>In Scratch haben alle Level das Futter des ersten. Diese haben ein anderes: %1.</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>Das Lernset kann die Regel „%2“ dieser Level nicht umsetzen und nimmt stattdessen „%3“: %1.</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>Im Lernset kann eine Schlange aus nur einem Feld vor dem ersten Zug nicht kehrtmachen: %1.</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>Ohne Ziel kommt das nächste Level erst, wenn das ganze Gras voll ist: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>Das Lernset lässt Level weg, die nicht 16 × 12 groß sind: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>Das Lernset lässt Level weg, die noch nicht spielbar sind: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>Das Lernset lässt Level mit anderen Portalen als O weg: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>Schritt 9 spielt nur das erste Level für zwei und lässt die anderen weg: %1.</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>Level mit Portalen kommen in Schritt 6 dazu: %1.</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>Die Schlange des Lernsets zieht von selbst los und stößt hier spätestens im zweiten Zug an. Geben Sie ihr am Start mehr Platz: %1.</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Die Schritte 0 bis 5 brauchen ein Level für eine Schlange ohne Portale. Dafür springt das mitgelieferte „%1“ ein.</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Schritt 5 braucht ein zweites Level ohne Portale. Dafür springt das mitgelieferte „%1“ ein.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>Die Schritte 6 bis 8 brauchen ein Level mit Portalen. Deshalb kommt zuletzt das mitgelieferte „%1“.</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Schritt 9 braucht ein Level für zwei. Dafür springt das mitgelieferte „%1“ ein.</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>Scratch schafft höchstens 30 Züge pro Sekunde, dort ist die Schlange also langsamer.</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>Keines dieser Level passt zum Lernset, also springen mitgelieferte ein.</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>Das Lernset übernimmt %1 von %n Level. Die übrigen nennt die Handreichung.</numerusform>
            <numerusform>Das Lernset übernimmt %1 dieser %n Level. Die übrigen nennt die Handreichung.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>Es braucht Level, die spielbar und 16×12 groß sind und keine Portale außer O haben.</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>Es übernimmt nur ein Level für zwei.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Handreichung</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>Ein Level ist eine Liste aus 12 Reihen mit je 16 Zeichen. Ein Punkt ist Gras, # ist eine Mauer. Das Spiel liest die Zeichen, um die Mauern zu malen und zu merken, wann du anstößt.</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>Starte das Spiel und steuere gegen eine Mauer.</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>Jetzt siehst du auf jedem # eine Mauer und die Worte „Gegen die Mauer!“ Äpfel landen nur auf Gras.</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>Baue in „level“ den ersten Buchstaben deines Namens aus Mauern. Jede Reihe muss 16 Zeichen behalten.</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>Das Zeichen „:“ ist Kies. Die Schlange darf darüber, aber dort landet kein Apfel.</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>Ändere in Reihe %1 von „level“ das Zeichen Nummer %2 in #. Starte das Spiel und lass die Schlange dagegenstoßen. Ändere es dann zurück.</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>So tippst du in eine Liste: Setze ihr Häkchen, zieh sie am = in der Ecke breit und klicke auf eine Reihe. Entferne das Häkchen, bevor du spielst.</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>Warten ergibt keinen festen Takt, denn auch das Malen kostet Zeit. Merk dir also in „next“, wann der nächste Zug dran ist, und achte auf die Stoppuhr. Der Zeitabstand zwischen zwei Zügen heißt „gap“.</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>Setze die Häkchen bei „gap“ und „next“. Spiel dann und friss ein paar Äpfel.</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>Schreibe print(round(gap, 3)) unter next += gap, mit denselben Leerzeichen davor. Spiel und friss ein paar Äpfel. Entferne die Zeile danach wieder.</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>Jetzt siehst du, dass „gap“ bei %1 beginnt. Nach einem Apfel ist es %2, die Schlange ist also schneller.</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>Jetzt zieht die Schlange in einem festen Takt, mit einem Zeitabstand von %1 Sekunden.</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>Mach ein langsames Spiel für ein jüngeres Kind. Welche Zahlen hast du geändert?</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>Diese Schlange wird noch nicht schneller. Ändere die Zahlen in der Rechnung für „gap“ so, dass sie es wird.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>Dein Garten braucht zwei Türen. Ändere in „level“ das erste und das letzte Zeichen von Reihe %1 in einen Punkt. Entferne das Häkchen der Liste und steuere durch eine Tür hinaus.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>Dein Garten braucht zwei Türen. Ändere in „level“ das erste und das letzte Zeichen von Reihe %1 in einen Punkt. Steuere dann durch eine Tür hinaus.</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>Steuere links oder rechts über den Rand, in einer Reihe ohne Mauer an den Enden.</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>Spiel, bis dein Punktestand %1 ist.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>Level 1 zu gewinnen dauert lange. Hänge deshalb „setze goal auf 2“ ans Ende von „set up“ und hol 2 Punkte. Entferne den Block danach wieder.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>Level 1 zu gewinnen dauert lange. Ändere deshalb sein Ziel (goal) in „levels“ auf 2 und hol 2 Punkte. Stell es danach wieder auf %1.</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>Steuere in ein Portal.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>Level %1 hat Portale. Setze also „level no“ unter der grünen Flagge auf %1 und steuere in ein Portal. Stell es danach wieder auf 1.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>Level %1 hat Portale. Beginne also mit level_no = %1 und steuere in ein Portal. Stell es danach wieder auf 1.</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>Blau hat die Pfeiltasten, Orange hat W, A, S und D. Würde eine Schlange zuerst ziehen, gewänne sie jedes Rennen um ein Feld. Darum zielen bei jedem Zug erst beide, dann werden beide geprüft, und erst dann ziehen beide.</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>Spielt zu zweit: Startet das Spiel und drückt die Leertaste. Steuert eine Schlange in die Seite der anderen. Drückt wieder die Leertaste und stoßt diesmal Kopf gegen Kopf zusammen.</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>Jetzt halten bei einem Crash beide Schlangen an. Wer nicht angestoßen ist, gewinnt, und Kopf gegen Kopf heißt „Unentschieden!“ Ohne Crash gewinnt, wer zuerst das Ziel erreicht.</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>Male mit Klicks einen Garten, der für beide fair ist. Woher weißt du das sicher? Tauscht die Tasten und spielt noch einmal.</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>Deine Blöcke kennen nur „xs“ und „ys“. Darum wechseln sich die Schlangen in diesen Listen ab.</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>Eine Schlange in zwei Listen</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>Mauern sind Zeichen</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>Nur malen, was sich ändert</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>Im Takt bleiben</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>Hier raus, drüben rein</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>Auf ins nächste Level</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Das Spiel anhalten</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>Dein eigenes Level malen</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>Zwei Schlangen</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python mit turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>Klicke auf die grüne Flagge und steuere mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>Starte dein Programm und steuere mit den Pfeiltasten. Für einen neuen Versuch schließt du das Fenster und startest es wieder.</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>Der Garten hat 16 Spalten und 12 Reihen. In der Liste „xs“ steht für jedes Teil der Schlange die Spalte, in „ys“ die Reihe. Für einen Zug kommt ein neuer Kopf dazu, und der Schwanz fällt weg.</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>Jetzt zieht die Schlange von selbst und wächst, wenn sie frisst. Am Rand hält sie an und sagt „Gegen den Rand!“</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>Suche die 0.2 in deinem Code. Was passiert, wenn du die Zahl größer machst? Rate zuerst und probier es dann.</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>Das Spiel malt bei jedem Zug alle Mauern neu. Dabei bewegen sich Mauern nie! Nur drei Felder ändern sich: der neue Kopf, der alte Kopf und der alte Schwanz. Male nur diese.</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>Jetzt zieht die Schlange wie vorher und hinterlässt keine Spur. Das Gras hinter ihr ist hell und dunkel wie ein Schachbrett.</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>Entferne den Teil, der Gras über den Schwanz malt. Was wirst du wohl sehen? Setze ihn danach wieder ein.</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>Nach Spalte 16 soll die Schlange in Spalte 1 zurückkommen. „mod“ liefert den Rest beim Teilen: 16 mod 16 ist 0. Wir zählen ab 1, also zieh vorher 1 ab und zähl nachher 1 dazu.</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>Jetzt verschwindet die Schlange auf einer Seite und kommt auf der anderen wieder herein.</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>Kannst du oben hinaus und unten wieder herein? Wenn Mauern im Weg sind, mach Punkte daraus.</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>In einer langen Liste, „levels“, stehen alle Gärten. Die Levelnummer sagt, welcher in „level“ kommt. Jedes Level beginnt mit einer neuen Schlange, und sein Takt beginnt beim Stand der Stoppuhr.</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>Jetzt siehst du Level 2 mit einer neuen Schlange. Sie wartet eine Sekunde und zieht dann los.</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>Lass das Spiel bei Level 2 beginnen. Mit welcher kleinsten Änderung geht das? Ändere es danach zurück.</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>Zwei Buchstaben O sind ein Portalpaar. Würde der Kopf auf einem landen, sucht er das andere und kommt ein Feld dahinter heraus. Der Körper folgt von selbst.</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>Jetzt verschwindet die Schlange in einem Portal und kommt hinter dem anderen heraus, in derselben Richtung.</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>Setze in der Liste „levels“ zwei Portale in ein Level, das noch keine hat. Wo sind sie eine Abkürzung? Wo wären sie eine Falle?</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>In einer Pause steht die Schlange still, aber die Stoppuhr läuft weiter. Danach würde das Spiel losrasen, um aufzuholen. Verschiebe also „next“ um die Länge der Pause.</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>Spiel und drücke P. Zähl bis fünf. Drücke wieder P.</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>Jetzt hält die Schlange an und zieht dann im gewohnten Tempo weiter.</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>Entferne den Teil, der „next“ verschiebt. Mach zwei Sekunden Pause. Was passiert, und warum? Setze ihn danach wieder ein.</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>Ein Klick liefert dir eine Stelle in Pixeln. Ein Feld ist 30 Pixel breit. Teile also durch 30, um Spalte und Reihe zu finden. Tausche dann das Zeichen dort: Aus einem Punkt wird # und umgekehrt.</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>Starte das Spiel und klicke aufs Gras. Klicke noch einmal dorthin. Male einen Garten und drücke dann die Leertaste.</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>Wo du klickst, erscheint und verschwindet jetzt eine Mauer. Die Schlange wartet, bis du die Leertaste drückst.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>Male ein Level für ein anderes Kind, mit einem Ausweg aus jeder Ecke. Die grüne Flagge führt dorthin zurück. Zum Abgeben wählst du „Datei“ und dann „Auf deinem Computer speichern“.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>Male ein Level für ein anderes Kind, mit einem Ausweg aus jeder Ecke. Schließt du das Fenster, ist es weg. Drücke also die Leertaste und speichere die 12 ausgegebenen Reihen zum Abgeben in einer Textdatei.</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>Bei der Bühne</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>Bei der Figur %1</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>Drucken Sie cards.pdf und questions.pdf für die Klasse. Beide sind auch in Schwarz-Weiß gut lesbar. Behalten Sie diese Handreichung für sich: Auf der letzten Seite stehen die Lösungen.</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>Geben Sie die Ordner scratch, costumes und lists weiter. In Scratch öffnen die Kinder einen Schritt mit „Datei“ und „Von deinem Computer hochladen“ (Load from your computer).</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>Geben Sie den Ordner %1 weiter. Die Kinder öffnen einen Schritt in Thonny, Mu oder IDLE und starten ihn.</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>Jede Datei ist die Lösung ihres Schritts und der Anfang des nächsten. Wer gefehlt hat oder nicht weiterkommt, kann also überall einsteigen. Kommentare mit NEU am Anfang zeigen, was im Schritt dazukam.</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>Snake im Unterricht: %1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>Die Klasse baut Snake in zehn kleinen Schritten, mit den unten genannten Leveln. Schritt 0 ist schon fertig. Nach jedem Schritt läuft das Spiel, Sie können also überall aufhören. Drei Einheiten zu 60 Minuten reichen für die Schritte 0 bis 2, 3 bis 5 und 6 bis 8. Schritt 9 braucht eine vierte.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>Die Kinder lernen</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>Dauer etwa</translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Vor dem Unterricht</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>Die Schritte 1 bis 4 spielen nur das erste Level von Schritt 5.</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>Schritt 5 spielt diese: %1.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>Die Schritte 6 bis 8 spielen diese: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>Schritt 9 spielt ein Level für zwei: %1.</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>Das Spiel der Kinder ist einfacher als das von Snake Garden. Bis Schritt 8 steuern nur die Pfeiltasten, ein Crash beendet das Spiel, und nach einem Stocken holt die Schlange eilig auf.</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>Jedes Futter ist ein roter Punkt.</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>Ihre Level, nummeriert wie im Spiel der Kinder</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>Was anders ist (Level nummeriert wie in Snake Garden)</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>Wenn Sie das sehen</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>Der übliche Fehler</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>Zur Knobelaufgabe: %1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>Lösungen zu Fragensatz %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>Zeige auf den runden Knopf unter der Bühne, wähle „Hintergrund hochladen“ und dann %1.</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>Zeige auf den runden Katzenknopf, wähle „Figur hochladen“ und dann %1. Nenne die Figur %2.</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>Zeige im Reiter „Kostüme“ von %1 auf den runden Katzenknopf, wähle „Kostüm hochladen“ und dann %2.</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>Dieser Schritt ersetzt deine Level durch einen Garten für zwei. Speichere vorher eine Kopie deines Spiels.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>Dieser Schritt ersetzt alle Mauern, die du getippt hast. Willst du sie behalten, klicke auf der Bühne mit rechts auf die Liste „%1“ und wähle „Exportieren“.</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>Lösche in einem neuen Projekt die Katze. Klicke unten links auf „Erweiterung hinzufügen“ und wähle „Malstift“.</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>Erstelle mit „Neue Variable“, für alle Figuren: %1.</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>Erstelle mit „Neue Liste“, für alle Figuren: %1.</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>Setze das Häkchen bei „%1“. Klicke auf der Bühne mit rechts auf diese Liste, wähle „Importieren“ und dann %2.</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>Entferne die Häkchen der Variablen und Listen, die deinen Garten verdecken.</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>Klicke für jedes neue „Definiere“ zuerst auf die Figur, zu der es gehört. Wähle „Meine Blöcke“, dann „Neuer Block“, und setze das Häkchen bei „Ohne Bildschirmaktualisierung laufen lassen“.</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>Ein Oval mit gepunktetem Rand ist ein Eingabefeld. Du machst es mit „Eingabefeld hinzufügen (Zahl oder Text)“. Zum Benutzen ziehst du es aus seinem „Definiere“, nicht aus „Variablen“.</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>Fehlt eine Nachricht im Menü von „sende … an alle“ oder „Wenn ich … empfange“, wähle „Neue Nachricht“.</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>Wo ein weißes Oval leer ist, lösche, was Scratch hineingeschrieben hat.</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>Lege eine neue Python-Datei an und speichere sie als snake.py. Tippe die Zeilen in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>Lösche dann die alte Liste, von „levels = [“ bis zu ihrem letzten „]“.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>Dieser Schritt ersetzt alle Mauern, die du getippt hast. Willst du sie behalten, speichere eine Kopie deines Programms. Lösche dann die alte Liste, von „%1 = [“ bis zu ihrem letzten „]“.</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>Öffne %2. Kopiere die Liste darin, von „%1 = [“ bis zu dem „]“, das allein in einer Zeile steht. Füge sie unter deinen import-Zeilen ein.</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>Setze jedes neue „def“ zu den anderen, in die leere Zeile zwischen zweien davon.</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>Lösche zum Schluss die Skripte, die nicht mehr gebraucht werden: %1.</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2 (Schritt %3)</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>Fragensatz %1</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>Fragen zu Snake</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Vier Züge</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>Am Anfang ist xs [%1], und ys ist [%2]. Die Schlange macht vier Züge: %3. Sie frisst nichts.</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>Was steht jetzt in xs?</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>Was steht jetzt in ys?</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>Finde das Zeichen</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>Das sind die Reihen eines Levels.</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>Welches Zeichen steht in %1?</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>Der Zeitabstand</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>Der Zeitabstand, wenn das Spiel schneller wird</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>Bei Länge %1 ist der Zeitabstand („gap“) %2 Sekunden. Mit jedem neuen Teil wird er um %3 kleiner, aber nie kleiner als %4.</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>Wie groß ist der Zeitabstand bei Länge %1?</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>„mod“ liefert den Rest beim Teilen. Der Garten hat 16 Spalten und 12 Reihen, und keine Mauer ist im Weg.</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>Was ist %1 mod 16?</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>Der Kopf ist in %1 und zieht %2. Wo kommt er wieder herein?</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>Durch das Portal</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>Die Schlange kommt ein Feld hinter dem anderen Portal heraus. Gerät sie über den Rand, kommt sie auf der anderen Seite wieder herein.</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>Sie zieht %1 in das Portal in %2. Wo kommt sie heraus?</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>Nach einer Pause</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>„gap“ ist %1, und „next“ ist %2. Du machst Pause, als die Stoppuhr %3 zeigt, und spielst bei %4 weiter.</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>Wie viele Sekunden hat die Pause gedauert?</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>Wie groß ist „next“ nach der Pause?</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>Wie viele verpasste Züge würden vorbeirasen, wenn „next“ nicht verschoben würde?</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>Unter der Maus</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>Die Ecke oben links ist x: 0, y: 0, und y wächst nach unten. Ein Feld ist 30 Pixel breit und hoch.</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>Die Ecke oben links ist x: -240, y: 180, und y wächst nach oben. Ein Feld ist 30 Pixel breit und hoch.</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>Die Maus ist bei x: %1, y: %2. Welches Feld liegt darunter?</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>deine eingefügte Liste: nicht abtippen</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>die ganze alte Liste</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>NEU: %1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>Die Schlange flackert oder wird Stück für Stück gemalt.</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>Einem Block fehlt „Ohne Bildschirmaktualisierung laufen lassen“. Mit rechts auf sein „Definiere“ klicken und „Bearbeiten“ wählen.</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>Die Schlange erscheint an der falschen Stelle oder ganz in einem Feld.</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>Unter einem „Definiere“ steht die Variable c oder r statt des Eingabefelds. Das Eingabefeld direkt aus dem „Definiere“ ziehen.</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>Es heißt sofort „Der Garten ist voll!“</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>Die Reihen sind nicht importiert, oder „tile at“ nutzt die Variablen c und r statt seiner Eingabefelder.</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>Die Mauern liegen quer, oder die Schlange stößt an Mauern, die nicht da sind.</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>Spalte und Reihe sind vertauscht. Richtig ist: Zeichen (c) von Element (r).</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>Es gibt keine Mauern, und die Schlange hinterlässt eine Spur.</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>Das Skript der grünen Flagge sendet „built“ statt „build“.</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>Bei „build walls“ fehlt „Ohne Bildschirmaktualisierung laufen lassen“.</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>Die Schlange hinterlässt eine Spur.</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>„paint grass“ fehlt oder nutzt die Variablen c und r statt seiner Eingabefelder.</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>Ein Teil bleibt zurück, und die Schlange wirkt zu kurz.</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>„paint grass“ kommt erst, nachdem der Schwanz gelöscht ist.</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>Die Schlange rast mit vollem Tempo los.</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>„ändere next um gap“ fehlt oder heißt „setze“, oder „Stoppuhr &gt; next“ steht verkehrt herum.</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>Die Schlange bewegt sich nie.</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>„ändere next um gap“ steht außerhalb von „falls“.</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>Es heißt immer noch „Gegen den Rand!“</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>Das alte „falls“ für den Rand ist noch da.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>Die Schlange rutscht seitwärts oder bleibt stehen.</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>Es heißt sofort „Alle Level geschafft!“</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>In „levels“ wurde nichts importiert.</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>Falls die Karte eine Liste „starts“ hat: In diese wurde nichts importiert.</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>Es gibt keine Portale.</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>Die Schlange radiert das Portal aus.</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>In „jump“ fehlen + dx und + dy, oder in „step“ steht eine Null statt des Buchstabens O.</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>Nach einer Pause rast die Schlange los und stößt an.</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>„next“ wurde nicht verschoben, also kommen alle verpassten Züge auf einmal.</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>Nach einer Pause wartet die Schlange viel zu lange.</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>„paused at“ wird zu Beginn der Pause nicht gesetzt.</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>Die Mauer erscheint über oder unter der Maus.</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>Reihen zählen nach unten, y nach oben. Richtig ist: 180 − Maus y-Position.</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>Ein Klick bewirkt nichts.</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>„Wenn die Bühne angeklickt wird“ gehört zur Bühne. Bei einer Figur gibt es den Block nicht.</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>Die Schlangen wechseln ständig die Farbe, oder die Tasten steuern die falsche.</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>Ein „swap“ fehlt oder steht außerhalb seines „wiederhole 2 mal“. So werden die Listen nicht zurückgetauscht.</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>Wollen beide auf dasselbe Feld, stößt nur Orange an.</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>„aim“ und „judge“ stehen im selben „wiederhole“. So wird Blau geprüft, bevor Orange gezielt hat.</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>Die Schlange, die angestoßen ist, gewinnt.</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>Die 2 und die 1 nach „enthält“ sind vertauscht.</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>Eine Fehlermeldung sagt über ein Modul „has no attribute“.</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>Eine Datei im Ordner heißt turtle.py, pygame.py oder random.py. Diese umbenennen.</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>„UnboundLocalError“</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>Die Funktion ändert einen Namen, der in ihrer „global“-Zeile fehlt.</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>„IndentationError“ oder „SyntaxError“, in jedem Schritt.</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>Die Leerzeichen am Zeilenanfang weichen von der Karte ab, oder es fehlt ein Doppelpunkt, ein Anführungszeichen oder eine Klammer.</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>Die Pfeiltasten bewirken nichts.</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>Ein anderes Fenster bekommt die Tasten. Auf das Spiel klicken.</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>„IndexError: string index out of range“</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>„IndexError: list index out of range“</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>paint_grass fehlt oder kommt erst, nachdem pop den Schwanz entfernt hat.</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>Der Garten ist bis auf Schlange und Apfel leer.</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>draw_everything() wird gar nicht mehr aufgerufen. Es gehört vor die Schleife.</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>next += gap fehlt, oder dort steht = statt +=.</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap ist nicht unter dem „if“ eingerückt, also läuft „next“ der Stoppuhr davon.</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>Das − 1 oder das + 1 fehlt.</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>„IndexError“ am Rand.</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>wrap wird aufgerufen, aber das Ergebnis kommt nicht in c, r.</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>„NameError“ oder ein „TypeError“, der eine „builtin function“ nennt.</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>In der langen „global“-Zeile von set_up fehlt ein Name.</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>Am Ziel beginnt Level 1 von vorn.</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>In next_level fehlt level_no += 1.</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>Die neuen Level sind nicht kopiert, oder im Code steht eine Null statt des Buchstabens O.</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>Sie ist auf dem Portal gelandet. In jump fehlen + dx und + dy.</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>Nach einer Pause bewegt sich die Schlange nie wieder.</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>paused_at wird zu Beginn der Pause nicht gesetzt.</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>Das ganze Level rutscht seitwärts, oder es gibt einen „IndexError“.</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>Nach write hat die Reihe 15 oder 17 Zeichen. Beide Teilstücke (Slices) prüfen.</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>Beim nächsten Start ist das gemalte Level weg.</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>Das Programm speichert es nicht. Die Leertaste gibt die Reihen aus. Die Kinder speichern sie als Textdatei, die Sie einsammeln.</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>Orange springt umher oder biegt ab, wenn Blau abbiegt.</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>In einer Zeile für Orange fehlt einem Namen die 2, etwa dx statt dx2.</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>Richtig ist who_won(crashed2, crashed): Blau bekommt den Punkt, wenn Orange anstößt.</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>Die Schlangen gleiten durch die jeweils andere hindurch.</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>In „taken“ steht nur eine Schlange, oder head_on wird nicht benutzt.</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>„TypeError“ an einem Portal.</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>jump braucht jetzt auch dx und dy, in seinem „def“ und in beiden Aufrufen.</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>Je länger die Wartezeit, desto langsamer die Schlange.</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>Jede Form ist recht, solange der Start der Schlange frei bleibt.</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>Die Schlange scheint endlos zu wachsen. Sie kann ihre alte Spur kreuzen, denn die ist nur ein Bild.</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>Die erste Zahl ist der Zeitabstand am Anfang, die zweite wird für jeden Apfel abgezogen, und die dritte ist der kleinste Zeitabstand.</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>Es klappt sofort, wenn die Reihen 1 und 12 in dieser Spalte beide offen sind.</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>Die Levelnummer bei 2 beginnen lassen.</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>Ein Portal neben einer Mauer ist eine Falle: Aus einer Richtung kommt man genau auf dieser Mauer heraus.</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>Die Stoppuhr ist um viele Zeitabstände über „next“ hinaus, also kommen all diese Züge auf einmal.</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>Eine Sackgasse ist eine Falle, wenn ein Apfel darin landet. Der Doktor findet solche Stellen.</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>Er ist fair, wenn er von beiden Starts aus gleich aussieht: Jede Mauer bekommt einen Zwilling, wie im Spiegel.</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>In zwei Listen passt eine Schlange.</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>Teilen Sie die Datei dieses Schritts aus, und lesen Sie sie gemeinsam: Nach der Karte zu bauen dauert eine ganze Stunde. Stellen Sie drei Kinder als Schlange auf. Bei jedem Zug kommt vorn ein neues dazu, und das letzte setzt sich.</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>Ein Bild lässt sich als Zeichen speichern.</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>Zeigen Sie die Reihen, und fragen Sie nach dem Zeichen in einer bestimmten Spalte und Reihe. Dann umgekehrt: Zeigen Sie auf eine Mauer, und fragen Sie, wo sie in der Liste steht.</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>Weniger Arbeit kann dasselbe Bild ergeben.</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>Fragen Sie, wie viele Felder sich in einem Zug ändern. Zählen Sie dann, wie viele das Spiel malt. Der Bildschirm sieht nachher fast gleich aus, und genau darum geht es.</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>Eine Uhr hält den Takt besser als Warten.</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>Ein Kind klatscht, schreibt seinen Namen, zählt bis zwei und klatscht wieder. Ein anderes klatscht nach der Uhr alle fünf Sekunden. Wer bleibt im Takt, egal wie lang der Name ist?</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>Mit „mod“ laufen Zahlen im Kreis.</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>Beginnen Sie mit dem Zifferblatt: Eine Stunde nach 12 ist es 1. Rechnen Sie die Spalten 17 und 0 an der Tafel aus, bevor jemand baut.</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>Ein Spiel kann viele Level haben.</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>Fragen Sie, was in einem neuen Level von vorn beginnen muss: die Reihen, die Schlange, die Punkte, der Apfel und „next“. Das Letzte vergessen alle.</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>Eine Schleife in einer Schleife durchsucht ein Raster.</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>Lassen Sie die Klasse raten, wo der Kopf herauskommt, bevor Sie es zeigen. Fragen Sie, warum der Körper gar keinen Code braucht.</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>Die Stoppuhr hält nicht mit dem Spiel an.</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>Führen Sie zuerst die Knobelaufgabe der Karte vor, und lassen Sie die Schlange losrasen. Fragen Sie, warum sie das tut und wie weit „next“ zurückliegt.</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>Aus einer Stelle am Bildschirm wird ein Feld.</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>Rechnen Sie einen Klick gemeinsam durch. Sammeln Sie danach die Level der Kinder in Snake Garden ein, und lassen Sie den Doktor sie prüfen.</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>In einem fairen Spiel zieht niemand zuerst.</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>Stellen Sie zwei Kinder je einen Schritt vom selben Stuhl entfernt auf, und lassen Sie sie abwechselnd ziehen. Wer bekommt ihn immer? Nun zeigen erst beide auf ihr Ziel, die Klasse prüft, und erst dann ziehen sie. Lassen Sie zu zweit bauen. Ist die Zeit knapp, teilen Sie die Datei dieses Schritts aus und bearbeiten die letzte Frage.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>Die Tabelle ist beschädigt: Eine Zelle steht am falschen Platz, oder ihr Text fehlt.</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>Eine Reihe wurde als eine lange Zahl getippt, aber eine Tabelle behält nur 15 Ziffern einer Zahl. Bitte die letzte Spalte prüfen.</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>Die Tabelle hat mehr als die erlaubten 2.000.000 Texte.</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>Das Dokument ist beschädigt: Sein Teil „%1“ fehlt.</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>Vielleicht hat AutoFormat aus Reihen von # Linien quer über die Seite gemacht. Bitte ohne AutoFormat neu tippen oder jedes Mal Strg+Z drücken, wenn es passiert.</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>AutoFormat hatte aus Reihen von # Linien quer über die Seite gemacht. Sie wurden als Reihen von Mauern gelesen.</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>Ein Blatt oder eine Tabelle ist nur ausgemalt und wurde weggelassen, denn Farben werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>Folie %1 ist ausgeblendet und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>Der Text des Dokuments ist größer als die erlaubten 64 MiB.</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>Einige Zellen sind verbunden. Das Zeichen darin zählt nur für die erste dieser Zellen.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>Das Blatt „%1“ ist ausgeblendet und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1: „%2“ fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1: „%2“ muss ein Text mit höchstens %n Zeichen sein, nicht %3.</numerusform>
            <numerusform>%1: „%2“ muss ein Text mit höchstens %n Zeichen sein, nicht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1: „%2“ muss eine ganze Zahl von %4 bis %5 sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1: „%2“ muss true oder false sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: „%2“ muss ein Feld von [1, 1] bis [96, 72] sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1: Für „%2“ sind Schlüssel und Werte zwischen { und } nötig, nicht %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1: „%2“ muss einer der Werte %4 sein, nicht %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1: %n Schlüssel ist unbekannt. Es ist dieser.</numerusform>
            <numerusform>%1: %n Schlüssel sind unbekannt. Dies sind die ersten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1: Der Schlüssel %2 ist unbekannt und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>Die Datei hat mehr als die erlaubten 2.500.000 Werte.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1: „%2“ muss eine Liste von Reihen in Anführungszeichen sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1, „rows“: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1: „%2“ muss „%4“ sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1: „%2“ muss eine Liste von Leveln sein, jedes zwischen { und }, nicht %3.</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1, „second_start“</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Das Paket</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1: „%2“ muss eine Liste mit mindestens einem Level sein, nicht %3.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>Das Paket wäre größer als die erlaubten 64 MiB. Teilen Sie es in zwei auf.</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>&amp;Startpaket</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>&amp;Mauergärten</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>&amp;Portale</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Herausforderungen</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>&amp;Zwei Schlangen</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Es gibt keine Seiten zu drucken.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Prüfen Sie, ob er eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>Seite %1 ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>Die Seiten zeigen Kästchen für Zeichen, die keine Schriftart auf diesem Computer hat: %1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>Die Seiten brauchen eine Schriftart, aber es ist keine installiert. Installieren Sie eine, etwa DejaVu.</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>Das Bild ließ sich nicht erstellen: zu wenig Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>Die Felder in Zeile %1 sind nicht in Reihen angeordnet. Nach jeder Reihe muss eine neue Zeile beginnen.</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>Die Reihen wurden so gelesen, wie sie dastehen. In Zeile %1 übergibt das Programm sie an „%2“, was sie ändern könnte.</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>Eine Anweisung im Programm hat mehr als die erlaubten 2.000.000 Werte.</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>Die Klammer in Zeile %1 wird nie geschlossen, also fehlen vielleicht Reihen.</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>Zeile %1 berechnet Reihen, während das Programm läuft, aber Snake Garden führt nie ein Programm aus. Bitte jede Reihe ganz ausschreiben, etwa &quot;#......#&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>In Zeile %1 ist ein Feld weder ein einzelnes Zeichen noch eine ganze Zahl. Vielleicht fehlt ein Komma.</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>Zeile %1 ändert die Reihen, während das Programm läuft, aber Snake Garden führt nie ein Programm aus. Bitte direkt die Reihen ändern.</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>Zeile %1 ändert vielleicht die Reihen, während das Programm läuft. Sie wurden so gelesen, wie sie dastehen.</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>Der Text rund um das Paket wurde weggelassen.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten 64 MiB.</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>Die Reihen, die Zeile %1 erst beim Ausführen berechnet, wurden weggelassen.</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1 Diese Reihen wurden weggelassen.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>Das Raster von %1×%2 in Zeile %3 wurde weggelassen: Es ist neben dem Level zu klein.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>Das Raster von %1×%2 in Zeile %3 wurde weggelassen: Es hat andere Zeichen als das Level.</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>Zeile %1 sieht aus wie eine Reihe, gehört aber zu keinem Level.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>Die Reihen ab Zeile %1 wurden weggelassen: Sie stehen in keiner Liste oder Zeichenkette.</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>Das einzige Level in diesem Programm ist ab Zeile %1 auskommentiert.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>Blau: Pfeile</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>Orange: W A S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>Nochmal (Leertaste)</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Gleich von vorn…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Weiter (Enter)</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Start (Leertaste)</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>Drückt beide eine Taste zum Start.</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>Bereit, %1?</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>Starte mit einer deiner Tasten.</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>Nächstes Level!</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Level %1!</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>Klicke auf die grüne Flagge.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Starte mit einer Pfeiltaste.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>Weiter mit P oder Leertaste.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Alle Level geschafft!</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>Nochmal (Leertaste)</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>Nochmal (Leertaste)</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>%1 war zuerst am Ziel.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>Die längere Schlange gewinnt.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Der Garten ist voll.</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>Level %1: Eine zweite Schlange braucht „column2“ und „row2“. Sie wurde deshalb weggelassen.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>Die Level des Projekts sind nicht mit 1, 2, 3 nummeriert und wurden deshalb von oben nach unten gelesen.</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>unter „Wenn grüne Flagge angeklickt wird“</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>unter „Wenn ich %1 empfange“</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>unter „Wenn Taste %1 gedrückt wird“</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>unter „Definiere %1“</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>unter einem „Wenn“-Block</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>lose abgelegt</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>in „falls %1“</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>im „sonst“ von „falls %1“</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>auf der Bühne</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>in der Figur „%1“</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>Das ist kein Scratch-Projekt. Wählen Sie in Scratch Datei &gt; Auf deinem Computer speichern.</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>Das ist kein Scratch-Projekt: Es enthält keine project.json.</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>Dieses Level ist %1×%2 groß. Prüfen Sie, ob die Skripte des Projekts nicht 16×12 erwarten.</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>Die Skripte des Projekts kennen Kies und die Portale P, Q und R vielleicht nicht.</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>Nur die Reihen wurden eingesetzt. Das Projekt behält seinen Start und seine Regeln.</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Dieses Level ist für zwei, aber die zweite Schlange wurde nicht eingesetzt. Für ein Spiel mit beiden Schlangen exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>Dieses Projekt hat keine Liste „%1“. Legen Sie in Scratch eine an, oder exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Dieses Spiel hat keine Skripte für eine zweite Schlange, also spielt Blau das Level allein. Für ein Spiel mit beiden Schlangen exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>Ein Skript im Projekt ändert die Liste „%1“ auf eigene Weise und ersetzt diese Reihen vielleicht beim Spielstart.</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>Die Liste „%1“ wird an %n Stelle gefüllt. Wählen Sie eine:</numerusform>
            <numerusform>Die Liste „%1“ wird an %n Stellen gefüllt. Wählen Sie eine:</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>„%1“ enthält die Reihen eines Levels.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>„%1“ enthält anderes, das durch die Reihen ersetzt würde.</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>Es gibt keinen Stapel %1. Stapel, die die Liste „%2“ füllen: %3.</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>Die „füge … hinzu“-Blöcke %1</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>Die Liste „%1“</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>Die Liste „%1“, unter „%2“</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>Die Reihen in der Liste „level“ weichen von den Leveln des Spiels ab. Sie wurden deshalb als weiteres Level dahinter gelesen.</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1: Scratch zeigt von Name und Tipp nur die ersten 330 Zeichen.</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1: Scratch schafft höchstens 30 Züge pro Sekunde, dort ist die Schlange also langsamer.</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Diese Level brauchen mehr als die 200.000 Zeilen, die in eine Scratch-Liste passen. Teilen Sie das Paket auf.</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>Dieses Projekt ist größer als die 5 MB, die die Scratch-Website speichern kann. Es lässt sich trotzdem öffnen und spielen. Um es dort zu veröffentlichen, teilen Sie das Paket auf.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Von deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>In dieser Datei ist kein Level: Sie ist weder reiner Text noch eine Dateiart, die Snake Garden liest.</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>Die Reihen sind verschieden lang. Die kurzen wurden mit Gras aufgefüllt.</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>Jede 0 wurde als Gras gelesen und jede 1 als Mauer.</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>Die zwei Nullen wurden als Portalbuchstabe O gelesen.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>Keines der Mauerzeichen „%1“ kommt im Level vor, also ist alles Gras.</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>Kleinbuchstaben wurden als die Portale O, P, Q und R gelesen.</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>Jedes … wurde als drei Punkte gelesen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>In Reihe %1, Spalte %2 wurden mehrere Punkte zu einem … zusammengezogen. Darum hat die Reihe nur %3 ihrer %4 Zeichen. Bitte die Punkte ohne AutoKorrektur neu tippen.</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>Ein Level hat 12 Reihen mit je 16 Zeichen, dieses aber %n Reihe mit %1.</numerusform>
            <numerusform>Ein Level hat 12 Reihen mit je 16 Zeichen, dieses aber %n Reihen mit je %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>Vielleicht wurde das Blatt auf die benutzten Zellen beschnitten: Bitte in jede Ecke mit Gras einen Punkt tippen.</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>Es fehlen Reihen.</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>Es hat zu viele Reihen.</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>Die leeren Zellen an einer Seite wurden als Gras gelesen, nicht als leerer Rand.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>Die Zeilen %1 bis %2 wurden als Level übernommen, die anderen weggelassen.</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>Die Zeilen zwischen den Rastern wurden weggelassen.</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>Die leeren Reihen rund um das Level wurden weggelassen.</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>Zeile %1 wurde nicht als Reihe des Levels übernommen.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>ein Leerzeichen</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>ein unsichtbares Zeichen (U+%1)</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>Reihe %1 ist zu kurz: Sie hat %2 von %n Zeichen.</numerusform>
            <numerusform>Reihe %1 ist zu kurz: Sie hat %2 von %n Zeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>Reihe %1 ist zu lang: Sie hat %n Zeichen statt %2.</numerusform>
            <numerusform>Reihe %1 ist zu lang: Sie hat %n Zeichen statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>Das Spielfeld ist %1×%2 groß. Erlaubt sind 4×4 bis 96×72.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>Das Spielfeld ist größer als die erlaubten 96×72.</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>Eine Ebene der Karte ist beschädigt: Sie hat nicht für jedes Feld genau eine Kachel.</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>In dieser Karte ist kein Level: Sie hat keine sichtbare Kachelebene.</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>Die Karte hat mehr als die erlaubten 1.000 Ebenen, Kachelsets und Eigenschaften.</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Ein leeres Feld</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>In Reihe %1, Spalte %2 liegt Kachel %3, die hier keine Bedeutung hat. Die ersten drei Kacheln eines Kachelsets sind Gras, Mauer und Portal O.</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>Die Karte hat mehrere Ebenen. Für jedes Feld wurde die oberste Kachel gelesen.</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>Ausgeblendete Ebenen sowie Objekt- und Bildebenen wurden weggelassen.</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>Diese Karte hat ein eigenes Kachelset. Seine ersten drei Kacheln wurden als Gras, Mauer und Portal O gelesen.</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>Eine Karte kann die Steuerzeichen in „%1“ nicht speichern. Sie werden weggelassen.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>Das Archiv hat mehr als die erlaubten 20.000 Einträge.</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>Das Archiv ließ sich nicht erstellen: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten 256 MiB.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Die Datei lässt sich nicht entpacken: %1.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>Entpackt ist die Datei größer als die erlaubten 64 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>Entpackt ist das Archiv größer als die erlaubten 256 MiB.</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>Das Archiv ließ sich nicht erstellen: zu wenig Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>Das Archiv wäre größer als die erlaubten 256 MiB. Teilen Sie das Paket auf.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>Die Datei ließ sich nicht schreiben: Ein Ordner hat diesen Namen.</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>Die Datei ließ sich nicht schreiben: Sie ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Die Datei ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>Die Datei ließ sich nicht schreiben: %1. Vielleicht ist sie in einem anderen Programm geöffnet. Schließen Sie sie dort, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>Der Ordner ließ sich nicht anlegen. Vielleicht ist eine Datei im Weg, oder der Ort ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>Die Datei enthält Entitäten oder Attribute, die kein Level braucht.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Die Datei ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>Die Datei ist bei Zeile %1 ihres XML beschädigt: %2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>Warten in der Schleife</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>Stoppuhr, Pause unkorrigiert</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>Stoppuhr, Pause korrigiert</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>Diese Uhr geht absichtlich falsch. Spielen Sie, und sehen Sie, was schiefgeht.</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>Spielen Sie, und vergleichen Sie jeden Tick mit dem Takt.</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>%n Tick raste vorbei, dann war das Spiel aus.</numerusform>
            <numerusform>%n Ticks rasten vorbei, dann war das Spiel aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>%n Tick raste nach %1 Sekunden Pause vorbei.</numerusform>
            <numerusform>%n Ticks rasten nach %1 Sekunden Pause vorbei.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>Das Spiel hinkt dem Takt %1 Sekunden hinterher.</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>Nach %1 Sekunden Pause raste kein Tick vorbei.</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>Die Ticks blieben im Takt.</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>Die Stoppuhr läuft weiter. Was passiert beim Weiterspielen?</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>Die Ticks bleiben im Takt. Probieren Sie nun eine Pause.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>Ändern Sie in seinen Portalblöcken Spalte und Reihe von %1 auf %2 und von %3 auf %4.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>Ändern Sie in seinen Portalblöcken Spalte und Reihe von %1 auf %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>Im eigenen Spiel der Kinder führen diese Portale an die falsche Stelle, außer es stammt aus dem Lernset.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>Im eigenen Spiel der Kinder kann ein Apfel hier neben dem Gras landen, etwa auf dem Portal %1 in %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>Im eigenen Spiel der Kinder kann ein Apfel hier neben dem Gras landen, etwa auf der Mauer in %1.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>Im eigenen Spiel der Kinder kann ein Apfel hier neben dem Gras landen, etwa auf dem Kies in %1.</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>Für eine Schlange, die %n Feld lang wird, wurde kein sicherer Rundweg gefunden.</numerusform>
            <numerusform>Für eine Schlange, die %n Felder lang wird, wurde kein sicherer Rundweg gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>Ohne Tastendruck stößt die Schlange in %1 innerhalb einer Sekunde an.</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>Ohne Tastendruck stößt %1 innerhalb einer Sekunde an.</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>Ohne Tastendruck stoßen beide Schlangen innerhalb einer Sekunde an.</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>Allein kann jede Schlange immer gewinnen</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>Immer zu gewinnen</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>Selbst allein kann eine Schlange nicht immer gewinnen</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>Nicht immer zu gewinnen</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>Unklar, ob jede Schlange allein immer gewinnen kann</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>Unklar, ob immer zu gewinnen</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Unfair</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>Es gibt keinen Rundweg, also kann die Schlange nie umkehren. %1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>Wer %1 in das Portal in %2 zieht, kommt auf einer Mauer heraus.</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>Wer %1 in das Portal in %2 zieht, kommt jenseits des Rands heraus.</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>Die Starts wirken ungleich: %1 gewinnt etwa %2 von 100 simulierten Runden. Das ist eine Schätzung.</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>Der Rand in %1 sieht offen aus, aber wer dort %2 zieht, stößt auf der anderen Seite an eine Mauer.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>Das eigene Spiel der Kinder kennt nur Portal O, nicht das Portal %1 in %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>Das eigene Spiel der Kinder kennt nur Spielfelder von 16 × 12, und dieses hat %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(Und %n ähnlicher Fall.)</numerusform>
            <numerusform>(Und %n ähnliche Fälle.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>Schwierigkeit %1 von 5 (%2), geschätzt mit einem simulierten Anfänger.</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>Die Starts sind nachweislich gleichwertig: Eine halbe Drehung des Gartens vertauscht sie.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>Die Starts sind nachweislich gleichwertig: Spiegeln von links nach rechts vertauscht sie.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>Die Starts sind nachweislich gleichwertig: Spiegeln von oben nach unten vertauscht sie.</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>Die Starts wirken gleichwertig: Blau gewinnt etwa %1 von 100 simulierten Runden. Das ist eine Schätzung.</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>In jedem Level mit Mauern, Portalen oder Kies im Inneren kann das eigene Spiel der Kinder einen Apfel neben das Gras legen, außer es stammt aus dem Lernset.</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>In Scratch würfeln diese Blöcke so lange, bis der Apfel auf Gras liegt:</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 stieß gegen eine Mauer.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>%1 stieß gegen den Rand.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>%1 hat sich selbst gebissen.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>Beide stießen Kopf gegen Kopf.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>Blau stieß gegen Orange.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>Orange stieß gegen Blau.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>Siege: Blau %1, Orange %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Entfernt %n Mauer.</numerusform>
            <numerusform>Entfernt %n Mauern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Setzt %n Mauer.</numerusform>
            <numerusform>Setzt %n Mauern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Bedeckt %n Grasfeld.</numerusform>
            <numerusform>Bedeckt %n Grasfelder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>Startet in %1 %2.</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>Ändert keine Kacheln.</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>Macht sie %n Feld lang.</numerusform>
            <numerusform>Macht sie %n Felder lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>Setzt ihn auf %1.</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>Entfernt das Portal in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Entfernt %n Portal.</numerusform>
            <numerusform>Entfernt %n Portale.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>Für dieses Ziel wurde kein Weg gefunden.</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>Das würde nicht reichen.</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>Das würde %1 von %n Grasfeld bedecken.</numerusform>
            <numerusform>Das würde %1 der %n Grasfelder bedecken.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>Sie könnten das Ziel auf %1 senken: Dann ist es immer zu gewinnen.</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>Sie könnten einen Weg öffnen und das Ziel auf %1 senken: Dann ist es immer zu gewinnen.</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>Weg öffnen, gespiegelt</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>Weg öffnen</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>Zumauern, gespiegelt</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>Zumauern</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>Kies streuen</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>Start versetzen</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>Beide versetzen</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>Blau versetzen</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>Orange versetzen</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>Ziel auf %1 setzen</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>Weg öffnen, Ziel %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>Schlange kürzen</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>Partner setzen</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>Portal entfernen</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>Portale entfernen</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>Schafft Platz für beide Schlangen.</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>Versetzt den Start.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>Das eigene Spiel der Kinder beachtet Kies nicht.</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>Versetzt den Start auf %1, mit Blick %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>Das eigene Spiel der Kinder muss so lange würfeln, bis ein Apfel auf Gras liegt.</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>%1 würde in %2 %3 starten.</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>Orange wäre so lang wie Blau.</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>Die Felder, als Spalte und Reihe: %1.</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>Die Starts wirken ungleich, und für Orange wurde kein gleichwertiger Platz gefunden. Versuchen Sie einen gespiegelten Garten.</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>Die Schlange stößt innerhalb einer Sekunde an, und es wurde kein besserer Start gefunden. Versuchen Sie ein langsameres Tempo.</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>Es wurde keine Lösung mit Türen, Mauern oder Kies gefunden, die das Level fair macht und genug Gras lässt.</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>„%1“ würde es fair machen.</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>Sie könnten der Schlange einen breiten Rundweg aus Gras geben.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>Spalte %1, Reihe %2: %3; %4 startet hier %5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>Spalte %1, Reihe %2: %3; die Schlange startet hier %4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Reihe %2: %3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>Mäuse %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Äpfel %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>Die Schlange startet in %1 %2.</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>%1 startet in %2 %3.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>Äpfel gefressen: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>Äpfel und Mäuse gefressen: %1.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>Mäuse gefressen: %1.</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>Gegen die Mauer!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>Gegen den Rand!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>Dich selbst gebissen!</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>Kopf gegen Kopf!</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>Gegen die andere Schlange!</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>Die Schlange in %1 ist %n Feld lang, aber auf dieses Spielfeld passen nur %2 in einer Linie. Kürzen Sie sie.</numerusform>
            <numerusform>Die Schlange in %1 ist %n Felder lang, aber auf dieses Spielfeld passen nur %2 in einer Linie. Kürzen Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>Portal %1 in %2 ist allein. Setzen Sie nun seinen Partner.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>Es gibt %n Portal %1, das erste in %2. Behalten Sie nur zwei.</numerusform>
            <numerusform>Es gibt %n Portale %1, das erste in %2. Behalten Sie nur zwei.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>Die Schlange in %1 passt nicht aufs Spielfeld. Versetzen oder drehen Sie sie.</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>Die Schlange startet auf einem Portal in %1. Versetzen Sie eins von beiden.</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>Die Schlange startet auf einer Mauer in %1. Versetzen Sie die Schlange, oder radieren Sie die Mauer aus.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>Die beiden Schlangen starten in %1 übereinander. Versetzen Sie eine davon.</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1 ist noch nicht spielbar. %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>Level %1 „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1 hat kein Ziel. Ins nächste Level kommt also nur, wer das ganze Gras füllt.</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>Es sind mehr als die erlaubten 5.000 Level.</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>Dafür hat dieser Computer zu wenig Arbeitsspeicher. Versuchen Sie es mit weniger Leveln.</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>Dein Garten ist immer zu gewinnen. Aber die Schlange in %1 hat vor sich wenig Platz, also muss man sofort abbiegen.</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>Beide Schlangen kommen durch deinen Garten, aber eine hat wohl den besseren Start.</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>Gut gemacht: Beide Schlangen kommen durch deinen Garten, und keine hat einen viel besseren Start.</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>Gut gemacht: Dein Garten ist immer zu gewinnen, und seine Portale sind eine Abkürzung von %1 nach %2.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>Dein Garten ist fast spielbereit: Das Portal in %1 braucht nur noch einen Partner.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>Dein Garten ist fast spielbereit: Das Portal in %1 hat zu viele Partner, und die Schlange wüsste nicht, wo sie herauskommen soll.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>Dein Garten ist fast spielbereit: Die Schlange braucht nur noch Platz für ihren Start in %1.</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>Setze ein zweites Portal aufs Gras, zum Beispiel in %1.</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>Setze eine Mauer in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Setze eine Mauer in den gelben Rahmen.</numerusform>
            <numerusform>Setze Mauern in die %n gelben Rahmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>Entferne das Portal in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Entferne %n Portal im gelben Rahmen.</numerusform>
            <numerusform>Entferne die %n Portale in den gelben Rahmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>Entferne die Mauer in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Entferne %n Mauer im gelben Rahmen.</numerusform>
            <numerusform>Entferne die %n Mauern in den gelben Rahmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>Du hast in %1 eine gemütliche Ecke gebaut: Ist die Schlange erst gewachsen, kann sie auf den Streifen nicht mehr wenden.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>Du hast ein echtes Rätsel gebaut: Nicht einmal der Computer hat einen sicheren Weg an %1 vorbei gefunden.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>Du hast ein echtes Rätsel gebaut: Nicht einmal der Computer hat für eine lange Schlange einen sicheren Rundweg gefunden.</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>Gib der Schlange vor ihrem Start mehr Gras.</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>Gib der Schlange einen breiten Rundweg aus Gras.</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>Beginne mit einer Schlange der Länge %1.</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>Lass die Schlange in %1 %2 starten.</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>Setze das Ziel auf %1, damit die Schlange kurz genug bleibt.</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>Baue einen Raum, in den die Schlange nur durch ein Portal kommt. Findet sie wieder heraus?</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>Male den ersten Buchstaben deines Namens aus Mauern. Kommt die Schlange noch überall hin?</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>Füge ein Portalpaar hinzu. Kann ein anderes Kind noch gewinnen?</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>Speichere dein Level noch einmal und gib die neue Datei ab. Als reiner Text hat es 12 Reihen mit je 16 Zeichen: ein Punkt für Gras, # für eine Mauer und O für ein Portal.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>Längere gewinnt</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>Crash für beide</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>Siegregel ändern</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>In Sekunden. Je kürzer die Zeit zwischen zwei Zügen, desto schneller die Schlange.</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>Drüben weiter</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Crash</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>Ränder ändern</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Tempo ändern</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s pro Zug</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> s schneller</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>Beim nächsten Zug</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>Abbiegen</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>Abbiegen ändern</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Von selbst</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>Bei Tastendruck</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>Losziehen</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>Losziehen ändern</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>Nicht in Linie zur Schlange</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>Auf festem Feld</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>Nach dem Crash</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>Crash-Regel ändern</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>Mäuse</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>Futter ändern</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1 durch Portal %2</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1 über den Rand</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>Kopf zielte auf %1, dort ist eine Mauer</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>Kopf zielte auf %1, außerhalb des Spielfelds</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>Kopf zielte auf %1, dort ist der eigene Körper</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>Blau stieß bei %1 gegen Orange</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>Orange stieß bei %1 gegen Blau</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1 zielte auf %2 und stieß gegen den Rand</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1 stieß bei %2 gegen eine Mauer</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1 stieß bei %2 gegen sich selbst</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>Kopf nach %1; gefressen, also blieb der Schwanz</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>Kopf nach %1; der Schwanz verließ %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1 zog nach %2 und fraß</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zog nach %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>Das Ziel ist erreicht, mit %1 zu %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>Der Garten ist voll, bei %1 zu %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>Beide stießen bei %1 und %2 Kopf gegen Kopf</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>Beide Köpfe zielten auf %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1; %2, im selben Tick</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1: unentschieden</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1: %2 ist länger und gewinnt</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: %2 gewinnt</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>Blau startet bei %1,
Orange bei %2</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>Die Schlange startet bei %1 %2</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>Die Zwischenablage enthält keine Zeichen.</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>Die Zeichen füllen %1×%2 Felder, aber dieses Spielfeld hat nur %3×%4.</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>Garten %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>Regeln für alle Level</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>Die Wiederherstellungsdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>In den Wiederherstellungsordner lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>Mauer malen</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>Kies malen</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>Portal setzen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Linie ziehen</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rechteck malen</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>Portal versetzen</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>Portale setzen</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start versetzen</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle reparieren</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>Nach Schwierigkeit sortieren</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>Dieses Level hat %n Reihe, aber der Text hat %1.</numerusform>
            <numerusform>Dieses Level hat %n Reihen, aber der Text hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>Sanft zu spielen</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>Leicht zu spielen</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>Knifflig zu spielen</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>Schwer zu spielen</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>Teuflisch schwer</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>Neu abgegeben</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>Es gibt ein neueres</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>Wie ausgeteilt</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>Doppelt abgegeben</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>Wie bei %1</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>Kacheln prüfen</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>Reparierbar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>Das ist derselbe Garten wie %1.</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>Sie haben dieses Level repariert. Die Datei des Kindes ist unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n fair</numerusform>
            <numerusform>%n fair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n unfair</numerusform>
            <numerusform>%n unfair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n unklar</numerusform>
            <numerusform>%n unklar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n defekt</numerusform>
            <numerusform>%n defekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n doppelt</numerusform>
            <numerusform>%n doppelt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n nicht lesbar</numerusform>
            <numerusform>%n nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d. MMMM yyyy &apos;um&apos; HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>%n mehr unter „Details einblenden“.</numerusform>
            <numerusform>%n weitere unter „Details einblenden“.</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>%n Level ist nicht fertig</numerusform>
            <numerusform>%n Level sind nicht fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>%n Level braucht eine Reparatur</numerusform>
            <numerusform>%n Level brauchen eine Reparatur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>Der Doktor kann %n davon hier reparieren.</numerusform>
            <numerusform>Der Doktor kann %n davon hier reparieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>Gelbe Rahmen zeigen, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>Die Dateien der Kinder bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>„Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>Bei einem Level ohne Kästchen entscheiden Sie: Wählen Sie seine Karte, und klicken Sie auf „Reparieren“.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>Bei einem Level ohne Kästchen entscheiden Sie: Wählen Sie es im Editor aus, dann schlägt der Doktor den nächsten Schritt vor.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>Alle Level reparieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>%n Level reparieren</numerusform>
            <numerusform>%n Level reparieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>Reparieren und exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Zum Spielen</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>Zum Unterrichten</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Ein Level</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>Was möchten Sie drucken?</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>Was nutzt Ihre Klasse?</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>Sprache Ihrer Klasse</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>Die Sprache von allem, was die Kinder lesen. Ihre Level behalten ihre Namen und Tipps.</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>Chinesisch (Schriftart fehlt)</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>Welches Level soll ersetzt werden?</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>Dieses Projekt hat mehrere Level. „%1“ kommt an die Stelle des Levels, das Sie wählen.</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>In Kopie ersetzen…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>Welche Liste enthält das Level?</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>Dieses Projekt hat keine Liste „level“. Die Reihen von „%1“ kommen in die Liste, die Sie wählen.</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>Diese Liste nutzen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>Das Archiv ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>Archive in Archiven werden nur zwei Stufen tief gelesen.</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>Bitte zuerst das äußere entpacken.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Die Datei ist mit einem Passwort geschützt.</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>Bitte zuerst das Archiv entpacken.</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1 Diese Dateien waren schon geschrieben und ließen sich nicht zurücksetzen: %2.</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>Zu dieser Datei gibt es weitere Hinweise, die nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>Diese Level haben %1 Felder. Damit sie unter 256 MiB bleibt, nimmt eine Klassenmappe höchstens %2 auf. Teilen Sie das Paket auf, oder exportieren Sie nur eine Art von Spiel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>„%1“ liegt schon mit anderem Inhalt in einem Ordner, der gelesen wird. Verschieben Sie die Datei, oder schreiben Sie an einen Ort außerhalb dieses Ordners.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>„%1“ enthält Level, die in der neuen Datei fehlen, und die gingen verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>Snake Garden kann diese Art von Dokument nicht lesen.</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>Bitte die Reihen daraus kopieren und einfügen oder als reinen Text speichern.</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>Das Level ist nur ausgemalt, und Farben werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>Bitte in jede Zelle mit Mauer ein # und in jede mit Gras einen . tippen und die Datei noch einmal abgeben.</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>Das ist nur ein Link zu einem Scratch-Projekt.</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>Bitte öffnen, Datei &gt; Auf deinem Computer speichern wählen und die .sb3-Datei abgeben.</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>Das ist nur ein Link, das Dokument selbst fehlt.</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>Bitte öffnen, eine Kopie für Word (.docx), Excel (.xlsx) oder PowerPoint (.pptx) herunterladen und diese Datei abgeben.</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>Diese Datei stammt aus Pages, Numbers oder Keynote.</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>Bitte dort Ablage &gt; Exportieren und dann Word, Excel oder PowerPoint wählen und diese Datei abgeben.</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>In diesem Dokument ist kein Level: Es enthält keine Zeichen.</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>Farben und Bilder werden nicht gelesen. Bitte die Reihen tippen, mit . für Gras und # für eine Mauer.</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Dieser Ordner lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Prüfen Sie, ob Sie ihn lesen dürfen.</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>LEVELS wird hier ein zweites Mal gesetzt.</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>Es darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>Lesbar sind hier nur einfache Texte in Anführungszeichen, Zahlen und Listen, denn das Spiel wird nie ausgeführt.</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>Der Wert muss ganz ausgeschrieben sein.</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>Das darf nicht auf einen Backslash folgen.</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>Für den Backslash selbst schreibt man zwei.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>Die Klammer, die hier beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>Vielleicht ist das Spiel abgeschnitten.</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>In diesem Projekt ist kein Level.</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>Ein Level besteht aus Reihen von Zeichen wie #......#, in einer Liste oder in einem Stapel von „füge … hinzu“-Blöcken.</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>Das ist formatierter Text (RTF).</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>Bitte als reinen Text (.txt) speichern; in TextEdit geht das mit Format &gt; In reinen Text umwandeln.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Das ist ein PDF.</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>Das ist ein Bild, und seine Zeichen sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>Bitte die Reihen als reinen Text tippen oder die Liste aus Scratch exportieren.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>Das ist eine alte oder passwortgeschützte Word- oder Excel-Datei.</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>Bitte ohne Passwort als .docx, .xlsx oder reinen Text speichern.</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>In diesem Programm ist kein Level.</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>Ein Level ist eine Liste aus 12 Reihen in Anführungszeichen, etwa &quot;#..............#&quot;.</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>In dieser Datei ist kein Level.</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>Ein Level hat 12 Reihen mit je 16 Zeichen, mit . für Gras und # für eine Mauer.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>Die Ebenen der Karte sind als %1 gespeichert und so nicht lesbar.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>Bitte in Tiled unter „Karteneigenschaften“ das „Kachelebenenformat“ auf CSV stellen und neu speichern.</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>Die Karte ist unbegrenzt.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>Bitte in Tiled unter „Karteneigenschaften“ das Häkchen bei „Unbegrenzt“ entfernen und neu speichern.</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>Die Karte ist „%1“.</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>Lesbar sind nur orthogonale Karten aus einfachen Quadraten.</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>Der Schlüssel „%2“ kommt zweimal vor, das zweite Mal in Zeile %1.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>Die Datei ist bei Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>Vielleicht ist ein Komma, ein Anführungszeichen oder eine Klammer zu wenig oder zu viel, oder die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>Dieses Paket hat die Version %1 und stammt aus einem neueren Snake Garden.</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>Aktualisieren Sie Snake Garden, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>In Reihe %1, Spalte %2 steht %3, und das ist keine Kachel.</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>Erlaubt sind . für Gras, # für eine Mauer, O für ein Portal und : für Kies.</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>Das Scratch-Projekt ist beschädigt.</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>Bitte in Scratch noch einmal speichern.</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>Dieses Projekt stammt aus Scratch 2.</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>Bitte in Scratch 3 laden und neu speichern.</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>Reparieren Sie zuerst dieses Level</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>„%1“ wird erstellt…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>„%1“ wurde nicht exportiert</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>Die Kopie enthält dann das Spielfeld, wie Sie es sehen. Ihr Text bleibt in diesem Fenster.</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Spielfeld kopieren</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>Der Ordner ließ sich nicht anlegen, weil es „%1“ nicht gibt.</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>Eine andere Datei „%1“ ist schon da und bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>Klassen&amp;listen…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>Lern&amp;set…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>Ist es ein Zip mit mehreren Dateien, entpacken Sie es: Der Ordner genügt.</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>Ein Archiv in einem anderen ist entpackt größer als die Grenze von 64 MiB.</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>Unsere Gärten</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>Unsere Gärten: %1</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>Von wem ist das?</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>Garten eines Kindes</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>Das Kind hat eine neuere Fassung abgegeben.</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>Nicht mehr unter den Abgaben</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Nichts abgegeben</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Notenliste</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>Eigene Level</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>Faire Level</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>Befund des Doktors</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>Diese Klassenliste stammt aus einem neueren Snake Garden. Aktualisieren Sie Snake Garden, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>Die Datei dieser Klassenliste ist beschädigt.</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>Eine Klassenliste hat höchstens 5.000 Namen.</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>Vorname|Rufname</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>Nachname|Familienname|Zuname</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>Name|Vollständiger Name|Schüler|Schülerin|Schüler/in</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>Es gibt %n Spalte mit Wörtern, und keine Überschrift sagt, wo die Namen stehen.</numerusform>
            <numerusform>Es gibt %n Spalten mit Wörtern, und keine Überschrift sagt, wo die Namen stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>Behalten Sie eine Spalte mit Namen, oder zwei mit dem Vornamen zuerst.</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>Der Name in Zeile %1 ist länger als die Grenze von 200 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>Zeile %1 enthält keinen Namen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>Darin stehen keine Namen.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Schreiben Sie in jede Zeile einen Namen.</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>Nur das erste Blatt wurde gelesen.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>Diese Art von Datei lässt sich nicht als Klassenliste lesen.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>Speichern Sie sie als .xlsx oder als CSV UTF-8, oder kopieren Sie die Namen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>Zeile %1 enthält ein unlesbares Zeichen, weil die Datei nicht in UTF-8 ist.</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>Die Tabelle konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Der Speicher reicht zum Lesen nicht aus.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>Die Reihen ab Zeile %1 wurden ausgelassen: Sie stehen in einem Kommentar.</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>Das ist ein LDtk-Projekt, das Snake Garden nicht lesen kann.</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>Exportieren Sie es in LDtk als Tiled-Karte und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>Falls es Text ist: als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>Die Datei ist nicht in UTF-8. Namen und Tipps mit anderen Buchstaben als A bis Z wurden deshalb ausgelassen.</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>Um sie zu behalten, speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>„%1“, ab Zeile %2, wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>Das Raster ab Zeile %1 wurde ausgelassen.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>Keines der Mauerzeichen „%1“ kommt in den Reihen der Datei vor.</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>Prüfen Sie sie: Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>Die Seite überschreitet die Grenze von 1 MiB Text oder 50.000 Tags.</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>Dieses Spiel hat eine zweite Schlange, die ausgelassen wurde: Nur seine Reihen wurden gelesen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>In Reihe %1, Spalte %2 steht ein unlesbares Zeichen, weil die Datei nicht in UTF-8 ist.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Die Datei muss als UTF-8 gespeichert werden.</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>Notenliste speichern</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 Notenliste.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>Öffnen Sie sie in einer beliebigen Tabellenkalkulation. Sie hat eine Zeile für jedes Kind.</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>Laden Sie es in der Moodle-Aufgabe hoch, mit der Aktion für mehrere Feedbackdateien in einer Zip-Datei. In den Einstellungen der Aufgabe müssen Feedbackdateien eingeschaltet sein.</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>Nur eine Arbeitskopie</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>Wie eine andere Abgabe</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>Das ist neu, seit Sie Ihren Kommentar geschrieben haben. Prüfen Sie, ob er noch passt.</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>Ihre Reparatur der früheren Fassung wird nicht verwendet.</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>Es gleicht einem Level in Ihrem Paket oder einem Beispiel.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>Zu dieser Datei gibt es %n weiteren Hinweis.</numerusform>
            <numerusform>Zu dieser Datei gibt es %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>%1 von %2 haben abgegeben</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>Namensliste wählen</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>Namenslisten (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>Es gibt keine Überschriften, deshalb wurde die erste Spalte als Vornamen gelesen.</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>Ihr Kommentar wartet</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Zwei Spalten haben die Überschrift „%1“.</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>Die Namen wurden aus diesen Spalten gelesen: %1.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>Das ist eine gespeicherte E-Mail. Öffnen Sie sie und speichern Sie die angehängte Datei.</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>Wer ist das auf der Klassenliste?</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>In den meisten Zeilen scheinen zwei ganze Namen zu stehen.</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>Schreiben Sie einen Namen pro Zeile, oder geben Sie den Spalten Überschriften.</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>Zeile %1 hat nur Punkte und kann eine Schreiblinie sein. Gehört sie zum Level, muss sie direkt bei den anderen Reihen stehen, ohne Wörter daneben oder darüber.</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>Vielleicht mehrere Kinder</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>&amp;QR-Code des Spiels…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>Level&amp;code</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>Der Levelcode ist kopiert. Er enthält das ganze Level.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>Freie Software unter der MIT-Lizenz. Erstellt mit Qt %1, libzip, libxlsxwriter, qrcodegen und nlohmann-json.</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>Wähle noch einmal „Abgeben“, kopiere den ganzen Code und füge ihn in deine Antwort ein.</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>Sie bekommen die Schritte und einen kurzen Text für die Aufgabe. Unter „Selbst malen“ können die Kinder ein Level malen und abgeben.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Levelcode</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>Nachricht oder Formular</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>Fügen Sie diese Zeile in eine Nachricht ein. Auf der Webseite fügen die Kinder sie unter „Level öffnen“ ein.</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>Wenn dein Level fertig ist, wähle „Abgeben“.</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>Öffnen Sie das Spiel im Browser und kopieren Sie die Adresse, die mit https beginnt.</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>Diese Adresse enthält Anmeldedaten, die die ganze Klasse sehen würde.</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>Diese Adresse ist länger als die Grenze von 500 Zeichen.</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>Halte deine Kamera auf das Quadrat oder tippe die Adresse ein.</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>Öffnen Sie den Download mit Klasse &gt; Level der Klasse einsammeln.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>Kopiere den Code, füge ihn in das Formular aus der Aufgabe ein und schicke es ab.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>Kopiere den Code, füge ihn in das Textfeld der Aufgabe ein und gib sie ab.</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>Lade die Datei des Spiels herunter und öffne sie aus deinen Downloads.</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google Classroom oder Sites</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>Wählen Sie „Seite kopieren“. Wählen Sie in Google Sites Einfügen &gt; Einbetten &gt; Code einbetten und fügen Sie sie ein. Ziehen Sie den Rahmen so groß wie möglich.</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>Veröffentlichen Sie die Website, kopieren Sie ihren Link und probieren Sie ihn aus wie ein Kind.</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>Erstellen Sie in Classroom eine Aufgabe mit dem Link, dem Formular und dem Text für die Aufgabe.</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>Laden Sie nach der Stunde die Antworten des Formulars herunter.</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>Hängen Sie die Datei in Classroom nicht an: Die Vorschau spielt sie womöglich nicht ab.</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>Öffne den Link zum Spiel.</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>Erstellen Sie in Teams eine Aufgabe mit dieser Datei, einem Link zum Formular und dem Text für die Aufgabe.</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>Öffnen Sie nach der Stunde die Antworten des Formulars in Excel und laden Sie eine Kopie herunter.</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>Die Vorschau in Teams spielt die Seite womöglich nicht ab.</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>Wählen Sie im Kurs Aktivität oder Material anlegen &gt; Datei und laden Sie diese Datei hoch. Stellen Sie unter „Darstellung“ bei „Anzeigen“ „Öffnen“ ein.</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>Legen Sie eine Aufgabe mit dem Text für die Aufgabe an. Kreuzen Sie unter „Abgabetypen“ „Texteingabe online“ an.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>Wählen Sie nach der Stunde „Alle Abgaben herunterladen“.</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>Öffne das Spiel im Kurs.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>Erstellen Sie eine Aufgabe mit einem Link zu dieser Datei und dem Text für die Aufgabe. Wählen Sie als Abgabeart „Online“ mit „Texteingabe“.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>Wählen Sie nach der Stunde „Abgaben herunterladen“.</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>Die Vorschau in Canvas spielt die Seite nicht ab.</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>Ein gemeinsames Laufwerk</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>Legen Sie diese Datei dorthin, wo die Klasse sie lesen kann.</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>Legen Sie für die Arbeiten einen Ordner an, in den die Kinder schreiben dürfen.</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>Öffnen Sie diesen Ordner nach der Stunde mit Klasse &gt; Level der Klasse einsammeln.</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>Öffne die Datei des Spiels auf dem gemeinsamen Laufwerk.</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>Wähle „Datei herunterladen“ und verschiebe die Datei in den Ordner der Klasse.</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>Öffne das Spiel: %1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>Spiele es. Wähle dann „Selbst malen“, gib deinen Namen ein und male ein Level.</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>In dieser Antwort ist kein Levelcode.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>Ein Text mit Levelcodes darf höchstens 4 MiB groß sein. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>Dieser Levelcode stammt von einem neueren Snake Garden.</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>Dieser Levelcode ist abgeschnitten oder vertippt.</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>Kopieren Sie ihn noch einmal ganz, von SNAKE bis zum letzten Zeichen.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Die Adresse als QR-Code</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>Für iPads oder eine Lernplattform wählen Sie Datei &gt; Exportieren, dann „Nur Browser“.</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>Datei mit den Abgaben wählen</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>Zip-Dateien, Tabellen und Texte (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>Diese Adresse dient zum Bearbeiten der Website. Veröffentlichen Sie sie und kopieren Sie den Link der veröffentlichten Website.</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>QR-Code des Spiels</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>Erstellen Sie in %1 ein Formular mit zwei Fragen: „Name“ und „Levelcode“.</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>Ein iPad spielt keine heruntergeladene Seite ab und braucht einen Link. Lassen Sie diese Datei auf die Website der Schule stellen, oder exportieren Sie sie noch einmal für Google Sites.</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>Für einen QR-Code öffnen Sie das Spiel im Kurs und kopieren die Adresse aus Ihrem Browser.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>Das ist eine gespeicherte E-Mail. Öffnen Sie sie, kopieren Sie den Text und fügen Sie ihn ein oder speichern Sie ihn als reinen Text.</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>Daneben steht in der Datei: %1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>Das Level ist mit „%1“ unterschrieben.</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>Spiel %1 von %2 wird gespielt…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>Danke, dass du dein Spiel abgegeben hast.</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>Eine Sache zum Reparieren</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>Mach weiter mit Karte %1, „%2“.</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>Du bist bei der letzten Karte angekommen. Was könntest du einbauen, das sonst niemand hat?</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>Deine Blöcke</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>Dieses Projekt enthält kein Spiel, das sich bewerten lässt.</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>Erreichter Schritt</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>Was im Spiel passiert</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>Nur wenige Mauern werden gemalt, und die Schlange hat keinen Körper.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>Die Schlange rutscht zur Seite oder stößt sofort an.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>Die Schlange geht am Rand hinaus und kommt nicht zurück.</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>Die grünen Blöcke stecken in anderer Reihenfolge ineinander.</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>„level“ wird jetzt aus „levels“ gefüllt. Eigene Reihen müssen die Kinder also dort eintippen.</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>Die Schlange hat keinen Körper und stößt sofort an.</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>Die Portale werden nicht gemalt.</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>In „build walls“ steht eine Null statt des Buchstabens O. Oder die neuen Level sind nicht importiert, sodass kein Level Portale hat.</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>Eine Schlange wird an der falschen Stelle gemalt, oder das Spiel endet sofort.</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>In „swap“ ist in einem Menü die falsche Liste gewählt, etwa xs statt xs2.</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>Das Spiel endet, bevor sich die Schlange bewegt hat.</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>Das Spiel sagt „%1“, bevor sich die Schlange bewegt hat.</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>Läuft von selbst</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>Folgt den Pfeiltasten</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>Wächst und punktet</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>Hat feste Mauern</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>Legt Äpfel aufs Gras</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>Malt nur Änderungen</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>Bleibt im Takt</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Wird schneller</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>Geht über den Rand</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>Hat ein nächstes Level</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>Geht durch Portale</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>Pausiert mit P</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>Malt per Klick</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>Hat zwei Schlangen</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Klappt</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Geht schief</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Fehlt noch</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>Alle Schritte klappen</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>Klappt bis Schritt %1</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>Unklar, ob Schritt 0 klappt</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>Schritt 0 klappt noch nicht</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>Gut gemacht: Deine Schlange bewegt sich von selbst, Feld für Feld.</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>Gut gemacht: Alle vier Pfeiltasten lenken deine Schlange, und sie kehrt nie in sich selbst um.</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>Gut gemacht: Jeder Apfel macht deine Schlange länger und bringt Punkte.</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>Gut gemacht: Dein Spiel merkt, wenn die Schlange gegen sich selbst stößt.</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>Gut gemacht: Dein Spiel macht aus Zeichen einen Garten und bemerkt jeden Crash.</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>Gut gemacht: Deine Äpfel landen immer auf freiem Gras, auch wenn die Schlange lang ist.</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>Gut gemacht: Dein Spiel malt nur, was sich geändert hat, und hinterlässt keine Spur.</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>Gut gemacht: Deine Schlange bleibt im Takt, auch auf einem langsamen Computer.</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>Gut gemacht: Deine Schlange wird schneller, wenn sie wächst, aber nie zu schnell.</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>Gut gemacht: Deine Schlange kommt an allen vier Rändern wieder herein.</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>Gut gemacht: Ist das Ziel erreicht, geht dein Spiel glatt ins nächste Level über.</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>Gut gemacht: Deine Portale funktionieren in beide Richtungen.</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>Gut gemacht: P hält dein Spiel an, und danach läuft es genau im richtigen Tempo weiter.</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>Gut gemacht: In deinem Spiel kann man per Klick einen Garten malen.</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>Gut gemacht: Dein Spiel geht zu zweit, und Kopf gegen Kopf endet fair unentschieden.</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>Das Spiel bleibt in einer Schleife hängen, die nie endet.</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>Die Schlange bleibt stehen, obwohl nichts im Weg ist.</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>Die Schlange springt oder rutscht, statt Feld für Feld zu gehen.</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>Die Schlange verliert Teile, oder ihr Körper folgt dem Kopf nicht.</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>Die Schlange wird nicht dort gemalt, wo sie laut ihren Listen ist.</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>Die Schlange flackert, weil sie Stück für Stück gemalt wird.</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>Der Pfeil nach rechts lenkt die Schlange nicht nach rechts.</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>Der Pfeil nach unten lenkt die Schlange nicht nach unten.</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>Der Pfeil nach links lenkt die Schlange nicht nach links.</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>Der Pfeil nach oben lenkt die Schlange nicht nach oben.</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>Die Schlange stößt beim Abbiegen an, obwohl nichts im Weg ist.</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>Der Pfeil in die Gegenrichtung lässt die Schlange in sich selbst umkehren.</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>Die Schlange läuft über den Apfel und frisst ihn nicht.</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>Die Schlange frisst den Apfel, wächst aber nicht.</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>Die Schlange wächst, wo gar kein Apfel ist.</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>Nicht jeder Apfel bringt Punkte.</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>Es gibt Punkte ohne Apfel.</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>Der Apfel bleibt dort, wo er gefressen wurde.</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>Die Schlange stößt gegen sich selbst, und das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>Ein # im Level wird nicht gemalt.</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>Das Bild passt nicht zu den Zeichen des Levels.</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>Die Schlange stößt gegen ein #, und das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>Die Schlange stößt an, wo nur Gras ist.</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>Ein Apfel kann auf einem # landen, wo die Schlange nicht hinkommt.</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>Ein Apfel kann auf der Schlange landen.</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>Im Bild fehlt ein Teil der Schlange.</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>Der ganze Garten wird noch bei jedem Zug neu gemalt.</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>Die Schlange rast mit vollem Tempo los.</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>Auf einem langsamen Computer kommt die Schlange aus dem Takt.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>Die Schlange wird nicht schneller, wenn sie wächst.</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>Die Schlange wird langsamer, wenn sie wächst.</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>Eine lange Schlange wird immer schneller, bis kein Zeitabstand mehr bleibt.</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>Das Spiel endet immer noch, wenn die Schlange an einen Rand kommt.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>Die Schlange geht am Rand hinaus und kommt nicht gleich auf der anderen Seite wieder herein.</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>Das Ziel ist erreicht, aber das Level bleibt dasselbe.</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>Ist das Ziel erreicht, endet das Spiel, obwohl es noch ein Level hat.</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>Wenn das nächste Level beginnt, rast die Schlange los, um aufzuholen.</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>Das nächste Level wird nicht so gemalt, wie seine Zeichen es sagen.</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>Die Schlange geht in ein Portal und kommt nicht aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>Die Schlange kommt nicht ein Feld hinter dem anderen Portal heraus.</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>P hält die Schlange nicht an.</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>P hält die Schlange an, lässt sie aber nicht weiterlaufen.</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>Nach einer Pause rast die Schlange los, um aufzuholen.</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>Nach einer Pause wartet die Schlange viel zu lange.</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>Bei einem Klick aufs Gras passiert nichts.</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>Ein Klick ändert ein anderes Feld als das unter der Maus.</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>Ein zweiter Klick macht das Feld nicht wieder zu Gras.</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>Ein Klick ändert das Zeichen, aber nicht das Bild.</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>D lenkt die zweite Schlange nicht nach rechts.</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>S lenkt die zweite Schlange nicht nach unten.</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>A lenkt die zweite Schlange nicht nach links.</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>W lenkt die zweite Schlange nicht nach oben.</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>Eine Taste lenkt die falsche Schlange.</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>Die beiden Schlangen geraten durcheinander, oder eine springt herum.</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>Die beiden Schlangen treffen sich Kopf gegen Kopf, und eine geht durch die andere hindurch.</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>Stoßen die Schlangen Kopf gegen Kopf, gewinnt eine. Es sollte unentschieden sein.</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>Sieh dir Karte %1, „%2“, noch einmal an.</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>Die Liste „%1“ ist leer. Klicke auf der Bühne mit rechts darauf und importiere ihre Datei.</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>Klicke mit rechts auf „Definiere %1“, wähle „Bearbeiten“ und setze das Häkchen bei „Ohne Bildschirmaktualisierung laufen lassen“.</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>Im Garten ist kein Platz, um das zu testen.</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>Das Spiel hat während des Tests etwas Eigenes gemacht.</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>Der Apfel wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>Die Schlange wächst, aber die Punkte wurden nicht gefunden.</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>Das Ziel des Levels wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>Das hängt von „wird … berührt?“, dem Malstift, einer Antwort oder einer Erweiterung ab. Das kann nur Scratch selbst beurteilen.</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>Die Schlange ist zu schnell, um das zu messen.</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>Das Spiel wurde gestoppt, weil es viel mehr gerechnet hat, als ein Snake-Spiel braucht.</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>Ein Tipp: Zwei sehr schnell gedrückte Pfeiltasten können die Schlange in sich selbst umkehren lassen.</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>Ein Tipp: Die Schlange kann den Garten verlassen und sich verirren.</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>Ein Tipp: Portale funktionieren, aber noch kein Level hat welche.</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>Dieses Projekt hat kaum Blöcke.</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>Dieses Projekt wurde nicht ausgeführt. Seine Blöcke sind beschädigt oder größer als die erlaubten 8 MiB.</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>Das ist eine andere Art von Snake. Bewerten lässt sich nur ein Spiel mit 16×12 Feldern, das seine Schlange in zwei Listen speichert.</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>Ein Spiel ohne Level</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Kein Spiel</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>Andere Art von Snake</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>Deine Lehrkraft hat gesehen, dass „%1“ noch nicht klappt.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>Danke für deine Abgabe! Es ist nur noch kein Spiel darin.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>Danke für deine Abgabe! Sie lässt sich nur nicht öffnen.</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>Öffne dein Spiel in Scratch, speichere es noch einmal auf deinem Computer und gib die neue Datei ab.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>Endet am eigenen Schwanz</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>Zuerst muss ein früherer Prüfpunkt klappen.</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>Dieses Spiel wird mit W, A, S und D gelenkt, nicht mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>Mehrere Spiele</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>Es wurden mehrere Spiele abgegeben. Wählen Sie, welches zählt.</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>Welches Spiel zählt?</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>Du kannst auch noch einmal zu Karte %1 gehen, „%2“.</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>Es ließ sich nicht herausfinden, wie dieses Spiel startet.</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>Das erste Level ist vielleicht schon mit dem allerersten Zug der Schlange vorbei.</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>Das Skript mit „wiederhole fortlaufend“ braucht oben den Block mit der grünen Flagge.</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>Speichere dein Spiel noch einmal und gib die neue Datei ab.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Deine Zeilen</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>Das ist kein Spiel in Scratch, turtle oder pygame.</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>Eine Reihe hat weniger als 16 Zeichen.</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c und r sind vertauscht, oder es gibt weniger als 12 Reihen. Ein fehlendes Komma macht aus zwei Reihen eine.</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>Jeder Computer braucht pygame. Installieren Sie dazu das Paket pygame-ce, unter Debian oder Ubuntu python3-pygame.</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>Bei einem Zusammenstoß bleibt die Schlange nur stehen, und wenn man lenkt, geht es weiter.</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>Dieses Python-Spiel wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>Dieses Programm hat kaum Zeilen.</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>Dieses Programm wurde nicht ausgeführt. Es überschreitet die Grenze von 1 MiB.</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>Dieses Python startet nicht: %1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>Zeile %1 benutzt „%2“. Das ist beim Prüfen nicht erlaubt, darum wurde das Spiel nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>Zeile %1 benutzt etwas, das Snake Garden nicht nachspielen kann.</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>Python hält in Zeile %1 an und meldet „%2“.</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>Zeile %1 braucht am Ende einen Doppelpunkt (:).</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>In Zeile %1 oder an ihrem Ende fehlt ein Komma.</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>Einer Klammer in Zeile %1 fehlt ihr Gegenstück.</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>Die Wörter in Zeile %1 brauchen vorn und hinten ein gerades Anführungszeichen (&quot;).</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>Die Leerzeichen am Anfang von Zeile %1 passen nicht zu den Zeilen drumherum.</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>Um zu fragen, ob zwei Dinge gleich sind, braucht Zeile %1 == und nicht =.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>Python kennt „%1“ nicht. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>Python kennt „%1“ hier nicht. Prüfe die Schreibweise, und ob die Zeilen, die es anlegen, vorher kommen.</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>Das Spiel braucht ganz oben die Zeile „import %1“.</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>Das Spiel sucht eine Reihe unterhalb des Gartens. Sind Spalte und Reihe, c und r, vertauscht?</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>Die Reihe in Zeile %1 hat weniger als 16 Zeichen.</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>Ein Level braucht 12 Reihen. Zähle deine nach.</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>Das Spiel sucht ein Feld, das außerhalb des Gartens liegt.</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>„%1“ bekommt in den Klammern mehr oder weniger Dinge, als in seiner „def“-Zeile stehen.</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>Die Wartezeit ist kleiner als null geworden. Sie braucht einen kleinsten Wert.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>Python, Thonny oder Mu wählen</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>Die Zeilen des Kindes</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>Im Garten liegt kein Apfel.</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>Das hängt von Linien, Bildern oder einer getippten Antwort ab, die nur das echte Spiel zeigen kann.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>Zeile %1 ändert „%2“. Schreibe diesen Namen in die „global“-Zeile ihrer Funktion.</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>So, wie diese Datei gespeichert wurde, kann Python sie nicht lesen. Speichere sie noch einmal als UTF-8, wie Thonny und IDLE es tun.</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>In dieser Datei steht der Text der Shell. Speichere das Fenster, in dem dein Programm steht.</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>In Zeile %1 steht ein Zeichen oder Leerzeichen, das nur richtig aussieht. Tippe die Zeile neu, ohne etwas einzufügen.</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>Zeile %1 endet mit einem Doppelpunkt, darum müssen die Zeilen, die dazugehören, weiter rechts anfangen.</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>Zeile %1 will eine Antwort von einer Funktion, die keine gibt. Fehlt ihr „return“?</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font braucht den Namen einer Datei. Nimm für „%1“ SysFont.</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>Lies die markierten Zeilen Zeichen für Zeichen.</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>Level nicht lesbar</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>Zeile %1 verwechselt Wörter und Zahlen. Setze eine Zahl zum Anzeigen in str( ), und eine zum Rechnen nicht in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>„%1“ ist eine Variable und bekommt keine Klammern. Wenn auch eine Funktion so heißt, benenne die Variable um.</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>Schreibe die Zahl in Zeile %1 mit einem Punkt, wie 0.2, und nicht mit einem Komma.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>Python kennt „%1“ nicht. Prüfe die Schreibweise oder wähle etwas anderes.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Züge %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>Bisher am besten %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>Danke für deine Abgabe! Es ist noch dasselbe Rätsel wie am Anfang.</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>Mach dein eigenes Rätsel daraus: Verschiebe die Zahlen oder ändere ein paar Mauern und gib es noch einmal ab.</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Dein Rätsel ist lösbar und braucht %n Zug. Aber die Schlange in %1 hat vor sich wenig Platz, also muss man sofort abbiegen.</numerusform>
            <numerusform>Dein Rätsel ist lösbar und braucht %n Züge. Aber die Schlange in %1 hat vor sich wenig Platz, also muss man sofort abbiegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>Gut gemacht: Dein Rätsel ist lösbar, und sein Par beträgt %n Zug.</numerusform>
            <numerusform>Gut gemacht: Dein Rätsel ist lösbar, und sein Par beträgt %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>Gut gemacht: Dein Rätsel ist lösbar, und die beste Lösung des Computers braucht %n Zug.</numerusform>
            <numerusform>Gut gemacht: Dein Rätsel ist lösbar, und die beste Lösung des Computers braucht %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>Es braucht sogar Planung: Wer einfach losstürmt, bleibt stecken.</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>Das ist eine echte Knobelei: Nicht einmal der Computer konnte sagen, ob sie lösbar ist.</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>Du hast die 1 so gut versteckt, dass die Schlange sie in %1 nie erreicht.</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>Dein Rätsel klappt bis zur %1, aber danach kommt die Schlange nicht zur %2 in %3.</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>Verschiebe die Zahlen dorthin, wo die gelben Rahmen sie zeigen.</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>Verschiebe die %1 nach %2.</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>Behalte nur eine Schlange.</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>Kannst du es selbst lösen? Mit weniger Zahlen oder einer kürzeren Schlange lässt es sich leichter prüfen.</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>Nimm ein paar Mauern weg, damit die Schlange Platz hat, von jeder Zahl zur nächsten zu kommen.</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>Gib es jemandem aus deiner Klasse. Wer schafft alle drei Sterne?</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>Setze mehr Zahlen, damit die Schlange wächst und sich selbst im Weg ist.</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>Verschiebe eine Zahl so, dass der schnellste Weg dorthin in eine Falle führt. Kannst du noch gewinnen?</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>Dein Rätsel ist fast spielbereit: Es ist für eine Schlange, also nimm die in %1 weg.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>Braucht Planung</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>In %n Zug zu gewinnen</numerusform>
            <numerusform>In %n Zügen zu gewinnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>In höchstens %n Zug zu gewinnen</numerusform>
            <numerusform>In höchstens %n Zügen zu gewinnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>Unklar, ob zu gewinnen</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>Setzt die %1 auf %2.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>Text und Bild dieses Rätsels enthalten nur seine Kacheln.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>Die Äpfel (apples) eines Rätsels werden der Reihe nach gefressen, und par ist die kleinste Zahl an Zügen zum Sieg.</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>Wenn du ein Rätsel änderst, ändere auch diese Zahl oder lösche ihre Zeile.</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>In der Karteneigenschaft „apples“ ist „%1“ keine Angabe von Spalte und Reihe.</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>Setzen Sie ein Semikolon zwischen die Äpfel, wie in „12, 3; 4, 9“.</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>Das Lernset lässt Rätsel weg, in denen ein zufälliger Apfel in einer Falle landen könnte: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>Das Lernset lässt die gesetzten Äpfel dieser Rätsel weg und spielt jedes mit ebenso vielen zufälligen: %1.</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>Das Lernset spielt ein Rätsel mit zufälligen statt seiner eigenen Äpfel und lässt es weg, wenn einer in einer Falle landen könnte.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: „%2“ muss eine Liste von höchstens %4 Feldern sein, jedes von [1, 1] bis [96, 72], nicht %3.</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Nur beim Steuern</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Die Schlange bewegt sich nur, wenn du lenkst.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>„Züge aufschreiben“ lässt Rätsel ohne bekannte Lösung weg: %1.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>„Züge aufschreiben“ lässt Rätsel mit einem Par über %2 weg: %1.</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>Züge aufschreiben</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>Zwei Züge nach rechts bringen diese Schlange zur 1. Dann bringen sie einer nach unten und einer nach links zur 2.</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>Gewinne bis Kästchen %1 für drei Sterne.</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>Gewinne bis Kästchen %1 für zwei Sterne.</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>Jeder Sieg bringt einen Stern.</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>Züge aufschreiben: Plane den Weg der Schlange und male in jedes Kästchen einen Pfeil. Jeder Pfeil bewegt ihren Kopf um ein Feld.</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>Die Züge: %1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>Auch andere Lösungen können richtig sein. Zum Prüfen die Pfeile im Spiel nachspielen.</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>Fang die Maus.</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>Friss den Apfel.</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>Fang die Mäuse der Reihe nach, von 1 bis %1.</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>Friss die Äpfel der Reihe nach, von 1 bis %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>Par: %n Zug.</numerusform>
            <numerusform>Par: %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>Die beste gefundene Lösung braucht %n Zug.</numerusform>
            <numerusform>Die beste gefundene Lösung braucht %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>Spalte und Reihe jeder Zahl: %1.</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>Die Schlange darf weder an eine Mauer noch an sich selbst stoßen. Ihr Körper folgt dem Kopf.</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>Ihr erster Zug darf in jede Richtung gehen. Danach kann sie nicht auf der Stelle umkehren.</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>Sie kann nicht auf der Stelle umkehren.</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>Jedes Mal, wenn sie frisst, wächst sie um ein Feld.</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>Sie darf über eine spätere Zahl kriechen, frisst dort aber noch nichts.</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>Mit einem Zug geht sie in ein Portal hinein und kommt in derselben Richtung auf dem Feld hinter dem anderen Portal heraus.</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>Mit einem Zug geht sie über den Rand und kommt gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>Kies ist so sicher wie Gras.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>Abschließen (Enter)</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>Zug zurück (U)</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>Die Taste U nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>Level %1: Die Zeile „%2“ braucht eine Spalte und eine Reihe, wie in „apple = 12, 3“.</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Dieses Projekt kann keine Rätsel spielen, deshalb wurden die nummerierten Äpfel weggelassen. Für ein Spiel mit ihnen exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>Die Regel, dass sich die Schlange nur beim Lenken bewegt, wurde weggelassen. Für ein Spiel mit dieser Regel exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Lässt sich gewinnen</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>Zum Ausdrucken: %1 enthält Levelkarten, leere Raster und Blätter zum Aufschreiben der Züge jedes Rätsels.</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>Ihr Kopf darf auf das Feld, das ihr Schwanz gerade verlässt. Beim Fressen bleibt der Schwanz aber liegen.</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>Legt die Nummern %1 an neue Stellen.</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>Es ist ohne sein nummeriertes Futter kopiert. Ein Levelcode behält es.</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>Futter setzen</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>Spalte %1, Reihe %2: %3, mit Nummer %4</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>Punkte insgesamt: %1.</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>Die Schlange in %1 hat kein freies Gras für ihr Futter. Malen Sie etwas Gras.</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>Das erste Futter in %1 liegt nicht auf freiem Gras.</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>Nummer %1 in %2 liegt nicht auf Gras. Versetzen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>Nummer %1 teilt ihr Feld in %2 mit einer späteren. Versetzen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>Nummer 1 in %1 liegt unter der Schlange. Versetzen Sie eine von beiden.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>Ein Rätsel ist für eine Schlange. Entfernen Sie die zweite in %1 oder das nummerierte Futter.</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>Gut gemacht: Dein offener Garten ist immer zu gewinnen, egal wo das Futter landet.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>Gut gemacht: Egal wo das Futter neben deiner Mauer landet, die Schlange kann es fressen und kommt wieder weg.</numerusform>
            <numerusform>Gut gemacht: Egal wo das Futter zwischen deinen %n Mauern landet, die Schlange kann es fressen und kommt wieder weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>Du hast fleißig gebaut: Jetzt braucht die Schlange in %1 noch etwas Gras für ihr Futter.</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>Dein Rätsel ist fast spielbereit: Das Futter in %1 braucht nur noch ein eigenes Stück Gras.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>Dein Garten ist fast spielbereit: Das erste Futter in %1 braucht nur noch Gras zum Liegen.</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>Tippe in %1 einen Doppelpunkt. Das ist Kies, auf dem kein Futter landet.</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Tippe einen Doppelpunkt in den gelben Rahmen. Das ist Kies, auf dem kein Futter landet.</numerusform>
            <numerusform>Tippe Doppelpunkte in die %n gelben Rahmen. Das ist Kies, auf dem kein Futter landet.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>Dein Versteck ist so gut, dass die Schlange nicht hineinkommt: Futter auf den Streifen in %1 könnte sie nie fressen.</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>Du hast eine schlaue Falle gebaut: Landet Futter auf den Streifen in %1, kommt die Schlange hinein, aber nicht mehr heraus.</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>Lege das erste Futter auf %1.</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>Futter kann in %1 landen, wo %2 nie hinkommt.</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>Futter kann in %1 landen, wo die Schlange nie hinkommt.</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>Futter kann in der Sackgasse bei %1 landen.</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>Futter kann in der Nische bei %1 landen. Dort kann die gewachsene Schlange nicht wenden.</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>Die Suche hat bei %1 aufgegeben. Eine kürzere Schlange oder weniger Futter können es klären.</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>Es wurde kein sicherer Weg an %1 vorbei gefunden. Futter dort kann also eine Falle sein.</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>Der Garten ist vor dem Punktestand %1 voll, und es wurde kein sicherer Weg gefunden, ihn zu füllen.</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>Die Schlange kommt nie zu Nummer 1 in %1.</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>Wie sie Nummer %1 auch frisst: Die Schlange kommt nicht zu Nummer %2 in %3.</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1 (geprüft bis zum Punktestand %2)</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>Bis zum Punktestand %1 immer zu gewinnen.</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>Es braucht Planung: Wer einfach immer einen schnellsten Weg nimmt, kann nach Nummer %1 feststecken.</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>Es bliebe nur Platz für einen Punktestand von %1 statt %2.</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>Futter versetzen</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>In der Nähe fand sich kein Feld für das Futter, das einen Sieg erlaubt. Versuchen Sie weniger Futter oder mehr Platz.</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>Es enthält das Futter eines Rätsels, und ein Rätsel ist für eine Schlange.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Die Nummern eines Rätsels gehen bis 99.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Kulisse ändern</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>Futter versetzen</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>Dieses Format enthält nur Kacheln und lässt daher das nummerierte Futter weg: %1.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>Dieses Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>Speichern oder senden Sie es noch einmal.</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>Dieses Bild misst %1 × %2 und liegt über der Grenze von 65 Millionen Pixeln.</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>Schneiden Sie es zu, oder speichern Sie eine kleinere Kopie.</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>Auf diesem Bild war nichts zu erkennen.</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>Ziehen Sie die Zeichnung mit einem dunklen Stift nach, und fotografieren Sie aus der Nähe.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>Diese Datei liegt über der Grenze von 40 MiB für ein Bild.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>Das ist kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>Speichern Sie es in einem dieser Formate, oder kopieren Sie das Bild und fügen Sie es hier ein.</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>Dieser Computer hat kein Bild für dieses Emoji.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Versuchen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>Nur die Level wurden übernommen. Eigene Bilder oder die Geschichte gehören zu ihrem Paket.</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES wurde geändert und ist nicht lesbar. Die eigenen Bilder des Pakets fehlen daher.</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>Die Kostüme haben die Kulisse des ersten Levels. Diese haben eine andere: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1: „%2“ muss ein vollständiges PNG-Bild von höchstens 128 × 128 in Base64 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>Die Bilder des Pakets</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>So oft muss die Schlange fressen, um zu gewinnen. Bei „Keine“ geht das Spiel weiter, bis das Gras voll ist.</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>Pro Bissen</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>Erstes Futter</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>Erstes Futter ändern</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>Je nach Kulisse</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>Punkte zum Sieg: %1.</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>Nummer %1, in Kästchen %2</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>Erreiche die Nummer 1.</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>Sammle die Nummern der Reihe nach ein, von 1 bis %1.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>Weltraum</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>Darin ist kein Bild.</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>Kopieren Sie ein Bild oder ein einzelnes Emoji, und fügen Sie es dann ein.</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>Die Kulissen, die ein Level in dieser Datei haben kann.</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>Bei True startet das Spiel mit Ton, bei False ohne.</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>Die Bilder und Töne, als Zeichen geschrieben. Lass sie, wie sie sind.</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>Die eigenen Bilder des Pakets, für den Fall, dass Snake Garden diese Datei öffnet.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>Die Variable „%1“ wurde verändert und ist nicht lesbar. Sie wurde deshalb weggelassen.</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>Level %1: Es gibt keine Kulisse namens „%2“. Die Zeile wurde deshalb weggelassen.</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>Die Kulisse wurde nicht übernommen. Das Projekt behält seine eigenen Kostüme.</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Dieses Spiel hat keine Kostüme für die Kulisse „%1“ und zeigt das Level deshalb in einer anderen. Für ein Spiel mit ihnen exportieren Sie das Paket als neues Scratch-Projekt.</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>Weiter (Leertaste)</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Auslassen (Enter)</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>Python kann nicht alle Buchstaben der Geschichte richtig zeigen, etwa arabische, hebräische, indische oder thailändische. Die Webseite kann es.</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>Das ist kein Emoji.</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>Unter Windows zeigen die Windows-Taste und der Punkt die Emojis.</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>Hier stößt die Schlange an.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>Ins eine hinein, aus dem anderen heraus. Setzen Sie zwei.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>Hier beginnt die Schlange. Ein Klick auf sie oder T dreht sie.</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1 Taste: %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>Drei weitere Portalpaare und eine zweite Schlange</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>Zweite Schlange</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>Der ersten gegenüber setzen</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>Freier Boden, auf dem Futter landet.</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>Freier Boden, aber hier landet kein Futter.</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>Macht ein Rätsel, dessen nummeriertes Futter der Reihe nach gefressen wird.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
</context>
<context>
    <name>garden::TimelineBar</name>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>Einen Tick zurück (Komma)</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>Einen Tick vor (Punkt)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Nur beim Steuern</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>Vierteltempo</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>Halbes Tempo</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Normales Tempo</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Doppeltes Tempo</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>4-faches Tempo</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>Das ist die Regel dieses Levels.</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start versetzen</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>Zweite Schlange hinzufügen</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>Zweite Schlange entfernen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>Ein Rätsel ist für eine Schlange. Entfernen Sie zuerst die zweite.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>Ein Rätsel ist für eine Schlange. Entfernen Sie zuerst das nummerierte Futter.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Die Nummern eines Rätsels gehen bis 99.</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>Futter braucht Gras zum Liegen.</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>Nummer 1 darf nicht unter der Schlange liegen.</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>Futter entfernen</translation>
    </message>
</context>
<context>
    <name>garden::TouchBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>Beamer-Modus beenden (F11)</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Voriges Level</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>Der Autopilot gewinnt ein faires Level oder zeigt in einem unfairen die Falle</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>QR-Code des Spiels</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Verlockenden Weg zeigen</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Sieg ansehen</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>Zurück zur Galerie</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>Pfeile steuern. P: Pause. Esc: zurück.</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>Pfeile steuern. Rücktaste: Zug zurück. Esc: schließen.</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>läuft</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>Warum macht es das? Seht euch die Blöcke an.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In diesem Spiel</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Blöcke des Kindes</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>Einen Zug zurück (Komma)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>Einen Zug vor (Punkt)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>Zum Prüfen kann Snake Garden den Apfel versetzen oder Mauern wegnehmen.</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>Warum macht es das? Seht euch die Zeilen an.</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>Pfeil nach rechts</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>dieses Skript</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>andere Skripte der Figur</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>abrunden</translation>
    </message>
    <message>
        <source>sin</source>
        <translation>sin</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>cos</translation>
    </message>
    <message>
        <source>else</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>Definiere %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 enthält %2?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>operator_mathop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 * %2</source>
        <comment>operator_multiply</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 * %2</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <comment>operator_add</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 - %2</source>
        <comment>operator_subtract</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 - %2</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>operator_divide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 &lt; %2</source>
        <comment>operator_lt</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 &lt; %2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <comment>operator_equals</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <comment>operator_gt</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>operator_and</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 enthält %2?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 mod %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>operator_or</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <comment>data_addtolist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>füge %1 zu %2 hinzu</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sende %1 an alle</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ändere %1 um %2</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Kostüm %1</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>lösche %1 aus %2</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>lösche alles aus %1</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>lösche alles</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wiederhole fortlaufend</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>gehe zu x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>verstecke dich</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>verstecke Variable %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>falls %1, dann</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>füge %1 bei %2 in %3 ein</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Nummer von %1 in %2</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Element %1 von %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>verbinde %1 und %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>letter %1 of %2</source>
        <comment>operator_letter_of</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Zeichen %1 von %2</translation>
    </message>
    <message>
        <source>mouse x</source>
        <comment>sensing_mousex</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Maus x-Position</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Maus y-Position</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Zufallszahl von %1 bis %2</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze Richtung auf %1 Grad</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wiederhole %1 mal</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wiederhole bis %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ersetze Element %1 von %2 durch %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sage %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sage %1 für %2 Sekunden</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze Größe auf %1</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zeige dich</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zeige Variable %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>hinterlasse Abdruck</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>stoppe %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wechsle zu Kostüm %1</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>warte %1 Sekunden</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Wenn Taste %1 gedrückt wird</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Wenn ich %1 empfange</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Wenn %1 angeklickt wird</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Wenn die Bühne angeklickt wird</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Wenn diese Figur angeklickt wird</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sende %1 an alle und warte</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ändere x um %1</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ändere y um %1</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Taste %1 gedrückt?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Maustaste gedrückt?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze Stoppuhr zurück</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 gerundet</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze x auf %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>setze y auf %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>warte bis %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>x-Position</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>y-Position</translation>
    </message>
</context>
</TS>
