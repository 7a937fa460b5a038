<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>Zamknij</translation>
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
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>autorstwo: %1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>dla dwóch graczy</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Nie ma tu miejsca dla węża.</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Teraz postaw drugi portal do pary.</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Portale stawia się parami. Zbędne zamaluj Trawą.</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Poziom dla dwojga musi mieć „second_start” z „head”.</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Drugi wąż nie ma miejsca w kolumnie %1, wierszu %2.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Węże startują jeden na drugim w kolumnie %1, wierszu %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>games/duel_page.js
----------
games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>games/duel_page.js
----------
games/page.html</extracomment>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>games/duel_play.js
----------
games/page.html
----------
games/snake_duel.py</extracomment>
        <translation>Rudy</translation>
    </message>
    <message>
        <source>Blue: arrows.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Niebieski: strzałki.</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Rudy: W A S D.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 uderzył w ścianę.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 uderzył w krawędź.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 wpadł na swój ogon.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Niebieski wpadł na Rudego.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Rudy wpadł na Niebieskiego.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Węże zderzyły się czołowo.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Wygrywa dłuższy wąż.</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 pierwszy osiągnął cel.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Ogród jest pełny.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 wygrywa!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1, wybierz kierunek.</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Wybierzcie kierunki, by ruszyć.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Wygrane rundy: Niebieski %1, Rudy %2.</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>Portal (%1) potrzebuje pary z tą samą literą.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Kolumna %1, wiersz %2: „.” to trawa</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Kolumna %1, wiersz %2: „#” to ściana</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Kolumna %1, wiersz %2: „:” to żwir</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Kolumna %1, wiersz %2: „%3” to portal</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Twój poziom składa się ze znaków</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>Nie ma w nim poziomu.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>W wierszu %1 jest „%2”, a takiego znaku nie może być w poziomie.</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Wiersz %1 ma długość %2, a wiersz 1 ma długość %3.</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Poziom ma od 4 do 72 wierszy, a w każdym od 4 do 96 znaków.</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Jego nazwa, wąż lub zasady są uszkodzone.</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>Jest uszkodzony lub ucięty.</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>Wymaga nowszej wersji tej strony.</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ta gra wymaga przeglądarki</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>W podglądzie nie da się grać. Otwórz plik w Chrome, Edge, Firefoksie lub Safari z włączonym JavaScriptem.</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Na iPadzie poproś nauczyciela o link do gry i otwórz go w Safari.</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Czy ten plik był zmieniany? Poszukaj literówki w zmienionym miejscu.</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>Narysuj swój</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>Wróć do rysunku</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>Zacznij od…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>Czym malujesz</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>Trawa</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Obróć węża</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>Czytaj dalej</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Spacja: start.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>P: pauza.</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Steruj strzałkami lub W A S D.</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>Znaki twojego poziomu</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>Nazwa poziomu</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Hand In</source>
        <extracomment>games/page.html</extracomment>
        <translation>Oddaj</translation>
    </message>
    <message>
        <source>Copy letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Kopiuj znaki</translation>
    </message>
    <message>
        <source>Download letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Pobierz znaki</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>Otwórz poziom</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>W poziom %1 nie da się grać.</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Twój poziom</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Wybierz poziom</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bum! Ściana!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bum! Krawędź!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bum! Własny ogon!</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ma „second_start”, a to gra dla jednego węża. Otwórz ten plik w Snake Garden i wyeksportuj go ponownie.</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Myszy %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Jabłka %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Razem %1</translation>
    </message>
    <message>
        <source>Apples eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Zjedzone jabłka: %1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Zjedzone jabłka i myszy: %1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Zjedzone myszy: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Witaj znowu!</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Gramy!</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Steruj strzałkami lub palcem.</translation>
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
        <translation>Poziom %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Zaczynamy?</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Wybierz kierunek, by ruszyć.</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>Od nowa…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Graj znowu</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Niebieski ma strzałki, a Rudy W A S D.</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Spacja lub kliknięcie: start.</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Niech każdy naciśnie swój klawisz, by ruszyć.</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Czekamy na klawisz Niebieskiego.</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Czekamy na klawisz Rudego.</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Spacja: rewanż</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: dalej</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Zamiast chińskich znaków widać prostokąty. Zainstaluj czcionkę, np. Noto Sans CJK.</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Ta gra wymaga pygame. Aby go zainstalować, wpisz w terminalu:</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>W Thonny wybierz Narzędzia, potem Zarządzaj pakietami i wyszukaj pygame-ce.</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Ma „second_start”, a to gra dla jednego węża.</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Otwórz ten plik w Snake Garden i wyeksportuj go ponownie.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Zjedzone myszy: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Zjedzone jabłka i myszy: %1.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Zjedzone jabłka: %1.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>P lub spacja: graj dalej.</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Steruj strzałkami. Spacja lub kliknięcie: start.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Naciśnij strzałkę, by ruszyć.</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Od nowa...</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Spacja: jeszcze raz.</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Spacja: graj znowu.</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>Ten Python nie ma turtle. W Debianie lub Ubuntu zainstaluj pakiet python3-tk.</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Rysunek ma jednego węża, więc drugi zostaje pominięty.</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Zasada dla dwóch węży zostaje pominięta.</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Przeciągaj, aby malować. Prawy przycisk wymazuje. Węża możesz przeciągnąć albo obrócić kliknięciem.</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Portale stawia się parami, więc najstarszy przeniósł się tutaj.</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Wąż potrzebuje na start kilku wolnych pól w jednej linii.</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Wąż nie ma tu miejsca na obrót. Najpierw go przesuń.</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Możesz zaczynać od nowa.</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Pusta plansza</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Od czego zaczniesz?</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Najpierw wpisz swoje imię, żeby było wiadomo, czyj to poziom.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>Już prawie!</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>Rysuj dalej</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Znaki są skopiowane. Wklej je, gdzie chcesz.</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Wąż nie miał miejsca, więc się przesunął.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Otwarto %1.</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Jest większy niż 64 MiB.</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Który poziom?</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Plik %1 się nie otworzył.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>poziom</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Użyj strzałek w swoim kolorze.</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Strona nie może tu kopiować. Przytrzymaj palec na ramce i wybierz Kopiuj.</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Strona nie może tu kopiować. Naciśnij Ctrl+C, a na Macu ⌘C.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Poszukaj pliku %1 w pobranych i wyślij go nauczycielowi. Jeśli go nie ma, użyj kodu.</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Skopiuj ten kod i wklej go tam, gdzie prosił nauczyciel.</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Jeszcze jeden krok</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Kopiuj kod</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Kod jest skopiowany. Teraz wklej go dla nauczyciela.</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Pobierz plik</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Kod twojego poziomu</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>W Scratchu przytrzymaj palec na liście i wybierz importuj.</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>W Scratchu kliknij listę prawym przyciskiem i wybierz importuj.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Poszukaj pliku %1 w pobranych.</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Znaki do twojej własnej gry</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Nie mówią, gdzie startuje wąż. Cały poziom daje przycisk Oddaj.</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Zasada „%1” ma wartość, której gra nie umie użyć.</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>Ten kod jest ucięty albo ma zły znak. Skopiuj go jeszcze raz w całości, od SNAKE do ostatniego znaku.</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Strzałki: wybór pola.</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Spacja: malowanie.</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Backspace: ścieranie.</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T: obrót węża.</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>Moje rysunki</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>Weź znaki</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>Twoje imię i nazwisko</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>To ja</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>games/page.js</extracomment>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Bardzo wolno</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>Zacznij od nowa, z wynikiem 0</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Jak szybko ma się poruszać wąż?</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Patrzy w prawo.</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Patrzy w dół.</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Patrzy w lewo.</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Patrzy w górę.</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Wąż: kolumna %1, wiersz %2.</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Jedzenie: kolumna %1, wiersz %2.</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Kto rysuje?</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Wybierz swoje imię albo je wpisz.</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Poziom bez nazwy</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Nikt go nie podpisał</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Usuń: %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>%1: twoje rysunki</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Zacznij nowy rysunek</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Jestem kimś innym</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tu będzie wszystko, co narysujesz.</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Usunąć ten rysunek?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>%1, czy to twój poziom?</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Tak, oddaj tak, jak jest</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Tak, oddaj</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>To nie moje imię</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Zasady, których ta strona nie zna, są pominięte.</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>Poprzedni rysunek jest pod przyciskiem Moje rysunki.</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Nie udało się tego otworzyć.</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Poziom jest otwarty.</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Najpierw wklej kod poziomu do ramki.</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Otwórz kod</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Wybierz plik</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Wklej tutaj kod poziomu</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Autor: %1. Twoja kopia ma twoje imię.</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Znaki nie mówią, gdzie startuje wąż, więc sprawdź jego miejsce.</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ta przeglądarka zapomni twoje rysunki, gdy wyjdziesz. Zachowaj kod z okna Oddaj.</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Przeciągaj, aby malować, a ścieraj Trawą. Przeciągnij węża, aby go przesunąć, lub dotknij, aby obrócić.</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Najpierw wybierz pole strzałkami.</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu jest twój wąż.</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Ta strona niczego nie wysyła, więc musisz jeszcze przekazać swój poziom.</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Przywróć: %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Może należeć do kogoś innego.</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tak, usuń</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Wybierz jedną, aby dostać jej kopię</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Do %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Wcześniejsze wersje</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Oto twoja kopia.</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Jego wcześniejsze wersje też zostaną usunięte.</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Łamigłówka ma tylko jednego węża. Usuń z niej „second_start” albo „apples”.</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>„apples” musi być listą od 1 do 99 pól, na przykład [[4, 2], [7, 5]].</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>„%1” musi być całkowitą liczbą ruchów, na przykład 21, bez cudzysłowu.</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Portal w %1 prowadzi w kółko.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Ruchy %1</translation>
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
        <translation>Najlepszy znany %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Wąż rusza się tylko, gdy nim sterujesz.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Backspace cofa ruch.</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Spacja: jeszcze raz</translation>
    </message>
    <message>
        <source>Enter: finish</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: zakończ</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Jego &quot;apples&quot; musi być listą najwyżej 99 pól, na przykład [[3, 4], [7, 2]].</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Łamigłówka jest dla jednego węża, a ta ma &quot;second_start&quot;.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>Rozwiąż ją, zanim ją oddasz. Wtedy będziesz wiedzieć, że się da.</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Czy twoją łamigłówkę da się rozwiązać?</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>Oddaj mimo to</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Możesz cofnąć ruch.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Gwiazdki: %1 z %2.</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Twój rekord ruchów: %1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Twój najlepszy wynik: %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Jeszcze nierozwiązane</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Nowy rekord! Ruchy %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Nowy rekord! Wynik %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Twoja łamigłówka jest rozwiązana, więc możesz ją oddać.</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Jego &quot;turn&quot; musi być jednym z tych: %1.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Numery w łamigłówce kończą się na 99.</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Jedzenie może leżeć tylko na trawie.</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>Numer 1 nie może na starcie leżeć pod wężem.</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Teraz to łamigłówka! Wąż rusza się tylko, gdy sterujesz, i zjada wszystko po kolei.</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Trzymasz numer %1. Teraz wybierz dla niego nowe pole.</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Namaluj trochę trawy na jedzenie.</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Pierwsze jedzenie leży pod drugim wężem w kolumnie %1, wierszu %2.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>The level needs some free grass for the food.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>Poziom musi mieć wolną trawę na jedzenie.</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Nie mówią, gdzie startuje wąż ani gdzie leży jedzenie. Cały poziom daje przycisk Oddaj.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Kolumna %1, wiersz %2: „.” z numerem %3</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Numer %1 nie leży na trawie. Przesuń go albo usuń.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Numery %1 i %2 leżą na tym samym polu. Przesuń jeden z nich.</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Numer 1 leży pod wężem. Przesuń go albo węża.</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Ma scenerię, której ta strona nie zna.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>Jedzenie</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>Opowieść</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>M: dźwięk.</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>Czytaj dalej</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Łączny wynik: %1.</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Enter: pomiń opowieść.</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Spacja: następna strona.</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Numer %1 leży poza planszą, w kolumnie %2, wierszu %3.</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Numer %1 w kolumnie %2, wierszu %3 nie leży na trawie.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Numery %1 i %2 leżą oba w kolumnie %3, wierszu %4.</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Pierwsze jedzenie leży pod wężem w kolumnie %1, wierszu %2.</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: dźwięk włączony</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: dźwięk wyłączony</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Pierwsze jedzenie może teraz spaść gdziekolwiek.</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Jedzenie spoza planszy zostało pominięte.</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Plansza ze ścianami</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Twój wąż nie dotrze do numeru %1. Czy możesz otworzyć przejście albo przesunąć jedzenie?</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Jedzenie może spaść na zakreskowane pole (kolumna %1, wiersz %2), ale wąż tam nie dotrze. Zrobisz przejście czy to zamurujesz?</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Zakreskowane pole (kolumna %1, wiersz %2) to ślepa uliczka: wąż wejdzie tam po jedzenie, ale nie wyjdzie. Zrobisz mu wyjście?</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Kładź jedzenie w kolejności zjadania. Przeciągnij je, aby je przesunąć, albo zetrzyj je Trawą.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Wyzwania</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Nad urwiskiem</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Nie ma tu żywopłotu ani przejścia na drugą stronę. Wyjdziesz za krawędź, to spadniesz.</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Polowanie na myszy</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Myszy kryją się tylko na małych trawnikach, a po każdej przyspieszasz.</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Długi ogon</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Zaczynasz z długością dwunastu pól. Największą ścianą jest twój własny ogon.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Pełna chata</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Zapełnij cały trawnik. Znajdź pętlę przez wszystkie pola i trzymaj się jej.</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Wspinaj się między stopniami albo omijaj je przez krawędzie.</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Ósemka</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Dwie pętle krzyżują się pośrodku. Wyczuj moment, gdy ogon już przejdzie.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Wij się w górę i w dół. Nie ma drogi na skróty.</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Ślimak</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Kręć się aż do środka, a tam wypuści cię portal.</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Królewski labirynt</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Dwadzieścia jabłek, w pędzie, w najwspanialszym labiryncie królestwa.</translation>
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
        <translation>Królicza nora</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Wejdź do jednego portalu, a wyjdziesz drugim, w tym samym kierunku.</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Przez żywopłot</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>W żywopłocie nie ma furtki. Jedyna droga wiedzie przez portal.</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Tajemniczy ogród</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Część jabłek rośnie za wewnętrznym murem. Wychodzi się tą samą drogą, którą się weszło.</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Parter i piętro</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Między piętrami są dwie klatki schodowe. Wybierz bliższą.</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Trzy tarasy</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Portal O prowadzi na środkowy taras, a portal P jeszcze dalej.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Motyl</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Portale łączą przeciwległe skrzydła. Możesz też przecisnąć się obok tułowia.</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Dwa romby</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Ściany są ukośne, więc przy wyjściu zostaw sobie miejsce.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Wielka wyprawa</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Cztery pokoje w kręgu i cztery pary portali. Zapamiętaj, dokąd prowadzi każda litera.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Sala luster</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>W wąskich korytarzach kryją się portale na drugi koniec sali. Spokojnie i do przodu!</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>W klasie</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pięć jabłek za żywopłotem.</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pogoń za myszą</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Złap jak najwięcej myszy.</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Szybki skręt</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Wąż skręca, gdy tylko naciśniesz klawisz. Uważaj na krawędź.</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Klasyka pygame</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Duża, szybka plansza. Naciśnij strzałkę, by ruszyć.</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Klasyka turtle</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Zaczynasz na środku. Naciśnij strzałkę, by ruszyć.</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Start z rogu</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Mały wąż rusza z rogu i przechodzi przez krawędzie.</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>Dwa węże</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Strzałki kontra W A S D. Kto pierwszy zje pięć jabłek, wygrywa.</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Moje poziomy</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Ogród za murem</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Zjadaj jabłka i omijaj żywopłot.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Filary</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Wyjdź za jedną krawędź i wróć zza drugiej.</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Wchodzisz jednym portalem, wychodzisz drugim.</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Wyścig po jabłka</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Gra do pięciu. Za daleko? Poczekaj na następne jabłko.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Sąsiedzi</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Połowa jabłek spada u sąsiada. Uważaj na furtki!</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Rondo</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Zawracaj po jabłka, ale uważaj na ruch.</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>Sad</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Jabłka spadają tylko na środku. Pilnuj furtek.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Tajne drzwi</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Do sąsiada prowadzą tylko portale. Patrz, gdzie skaczesz!</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Dookoła świata</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Nie ma płotu! Wyjdź za krawędź i zakradnij się od tyłu.</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Wężowy autodrom</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Zderzenie czołowe wygrywa dłuższy wąż. Jedz i atakuj!</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Do ostatniego węża</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Bez celu. Zagrodź drugiemu wężowi drogę ogonem.</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Ogrody za murem</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Steruj strzałkami. Dzięki żwirowej ścieżce jabłka nie spadają przy żywopłocie.</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Fontanna</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Okrążaj fontannę tą stroną, którą jest bliżej.</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Ogrodowe furtki</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Wyjdź jedną furtką i wróć furtką naprzeciwko.</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Wybierz alejkę między drzewami i skręcaj tylko wtedy, gdy musisz.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Serduszko</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Sunąc wzdłuż serca, uważaj na jego czubek.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Cztery pokoje</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Każdy pokój ma dwoje drzwi. Zawczasu ustaw się do następnych.</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Grządki</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Gdy wejdziesz między dwie grządki, musisz dojść do końca.</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Wiatrak</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Krąż razem ze skrzydłami, a dla skrótu przetnij środek.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Ogród węzłowy</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Kręgi w kręgach. Zanim wejdziesz, znajdź wyjście.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Łamigłówki</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Raz, dwa, trzy</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Zjedz jabłka po kolei. Wąż rusza się tylko, gdy nim sterujesz.</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Zostaw na koniec</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Późniejsze jabłko to tylko trawa. A ostatnie może leżeć w ślepej uliczce.</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Na skróty</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Możesz iść całą drogę, ale do trzech gwiazdek potrzeba portali.</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Wielka pętla</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Długi wąż potrzebuje długiej pętli, aby zawrócić.</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Uwaga na ogon</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Gdy jesz, ogon stoi w miejscu, więc jabłko pod nim to zderzenie.</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Jedne drzwi</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Twoje ciało blokuje drzwi. Klucz, aż przejdzie przez nie ogon.</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Wyspa</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Jedyna droga na wyspę to też jedyna droga z powrotem.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Z kamienia na kamień</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Portal nie zmienia kierunku. Wejdź od strony, która ci pasuje.</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Cztery kąty</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Przez krawędzie cztery kąty tworzą jeden mały pokój.</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Szklarnia</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Miejsca jest na styk. Zwiń się porządnie.</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>W którą stronę?</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Podejdź do każdego jabłka tak, aby zostało ci wyjście.</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Mistrz ogrodu</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Wykorzystaj całą swoją wiedzę. Planuj dwa jabłka naprzód.</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Stara główna ogrodniczka odwiesza swój kapelusz. Dostanie go wąż, który rozwiąże jej dwanaście łamigłówek: w zamku, na morzu i wśród gwiazd. Pomyśl, zanim popełzniesz!</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Stara ogrodniczka liczy na palcach: dwanaście na dwanaście! Wkłada ci na głowę swój kapelusz. Jest o wiele za duży, ale jeszcze urośniesz.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ogród, 12 wierszy po 16 znaków: . to trawa, a # to ściana.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Każdy poziom ma swoje wiersze, węża i cel.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Każdy poziom ma swoje wiersze, węża i cel. Niektóre mają portale.</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jeden poziom dla dwojga. Niebieski ma xs, ys i way. Rudy ma xs2, ys2 i way2.</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>To, co pamięta gra. Kolumny i wiersze liczymy od 1, od lewego górnego rogu.</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Kolumny węża, od głowy.</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wiersze węża.</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Kierunek ruchu. W dół dy to 1.</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Tu czekają najwyżej dwa skręty.</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Długość węża na początku.</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zacznij od poziomu 1. Węża tworzy teraz set_up().</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Czy trwa pauza i od kiedy?</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Gra stoi, dopóki widać napis.</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Gra stoi, dopóki widać napis, więc zacznij od napisu.</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Okno i pisak do rysowania.</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Kwadrat pisaka ma być wielki jak pole.</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pole ma 30 pikseli szerokości.</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rysuje kółko na polu.</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wypełnia całe pole.</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wiersz r to jeden element listy, a kolumna c to jeden znak. Python liczy od 0.</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Trawa jest jasna, gdy c + r jest parzyste.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Odwiedź każde pole, wiersz po wierszu. Na każdym # narysuj ścianę.</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Daj każdemu polu jasną lub ciemną trawę.</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Na każdym O narysuj portal.</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Czyści obraz i rysuje wszystko od nowa.</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ściany są pod jabłkiem i wężem.</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>To rysuje też Rudego.</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Stara głowa jest teraz druga na listach, więc narysuj ją jako ciało.</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rudy jest z kwadratów, więc węże różnią się i kolorem, i kształtem.</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pisze linię tekstu pod ogrodem i pokazuje obraz na ekranie.</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pokaż też poziom.</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pokaż oba wyniki.</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Napisz, kiedy trwa pauza.</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Losuj pola, aż trafisz na wolne. Po 2000 prób ogród musi być pełny.</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jabłko może spaść tylko na trawę. Jeśli nie trafi, losuj znowu.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jabłko omija oba węże.</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pełny ogród to wygrany poziom.</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W pełnym ogrodzie wygrywa wyższy wynik.</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zegar, który liczy sekundy.</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Dłuższy wąż ma krótszy odstęp, ale nigdy poniżej %1 s.</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wyższy wynik ustala tempo obu węży.</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zaczyna poziom z nowym wężem. Rytm liczy się od teraz.</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rudy ma te same nazwy co Niebieski, tylko z 2.</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Po ostatnim poziomie wygrywasz. Dodatkowa sekunda pozwala się przygotować.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wygrywa ten, kto ma więcej punktów. Gdy wąż się rozbije, punkt dostaje drugi: True liczy się jako 1.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Kolumna 17 staje się 1, a kolumna 0 staje się 16. W Pythonie znak % to reszta z dzielenia.</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Poszukaj drugiego O na wszystkich polach. Wyjdź o jedno pole za nim.</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Każdy wąż ma swój kierunek, więc trzeba go podać do jump.</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pola, które wąż nadal zajmuje, gdy głowa idzie na (c, r). Ogon się odsuwa, chyba że wąż je.</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Jeden ruch: dodaj nową głowę na (c, r) i usuń ogon. Po jabłku ogon zostaje.</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Najpierw oba celują. Niebieski celuje w (c, r).</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Za krawędzią wróć z drugiej strony.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Jeśli głowa ma trafić na O, przeskakuje. To wielka litera O, nie zero.</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rudy celuje w (c2, r2).</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ogon zdąży się odsunąć.</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Znak # przed głową to zderzenie.</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Potem oceń oba. Zderzenie czołowe jest wtedy, gdy celują w to samo pole lub w swoje głowy.</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Zamaluj ogon trawą, zanim go usuniesz.</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nikt się nie rozbił, więc ruszają oba. Niebieski już się ruszył, teraz Rudy.</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nowe jabłko spada dopiero po ruchu obu węży.</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Liczy się tylko skręt w bok, więc wąż nigdy nie zawraca w miejscu.</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>W czasie pauzy strzałki nie działają.</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rudy ma własne skręty, więc gracze mogą naciskać klawisze naraz.</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Zapamiętaj początek pauzy. Na jej końcu przesuń „next” o jej długość.</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Złóż wiersz r od nowa, z nowym znakiem w kolumnie c.</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zatrzymaj grę i zamień znak pod myszą. Ściana nie może stanąć na wężu.</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Twój rysunek to poziom 1. Na dalszych poziomach kliknięcie tylko do niego wraca.</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Teraz jest tylko jeden poziom. Ściana nie może też stanąć na Rudym.</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zaczyna nową próbę na twoim poziomie. Wypisuje wiersze, żeby można je było oddać.</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Klawisze.</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P to pauza, z Caps Lockiem lub bez.</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Spacja uruchamia grę, a kliknięcie rysuje.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S i D sterują Rudym. Dzięki key=key każda lambda pamięta swój klawisz.</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Kliknięcie rysuje.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P: pauza.</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Spacja uruchamia grę.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S i D sterują Rudym.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Tu zaczyna się gra.</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Narysuj wszystko tylko raz.</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pierwszy krok będzie za jeden odstęp.</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>set_up() robi wszystko, czego trzeba poziomowi.</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Odpocznij tylko chwilkę.</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>To odczytuje klawisze.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zrób krok, gdy stoper minie „next”, a potem dodaj jeden odstęp.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Zrób krok, gdy stoper minie „next”, ale nie w czasie pauzy.</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rysuj tylko zmiany.</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Po osiągnięciu celu przejdź na następny poziom.</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wygrywa wąż, który pierwszy osiągnie cel.</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Okno zostało zamknięte.</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Rysuj myszą. Spacja: gra</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Wynik: %1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Poziom %1   Wynik: %2 z %3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Niebieski %1  Rudy %2  Cel %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Ogród jest pełny!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Cała gra wygrana!</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Niebieski wygrywa!</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Rudy wygrywa!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bum! Własny ogon!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bum! Krawędź!</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bum! Ściana!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pa!</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Scena mówi duszkowi Snake o kliknięciu.</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Rysuje, czeka i rusza się, bez końca.</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Poproś duszka Wall o zbudowanie ogrodu. Wąż rysuje się potem.</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Buduj tylko raz. Po każdym kroku rysuj tylko zmiany.</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Nie czekaj. Zrób krok, gdy stoper minie „next”, a potem dodaj jeden odstęp.</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zacznij od poziomu 1. Po osiągnięciu celu przejdź na następny.</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Rób krok tylko wtedy, gdy nie ma pauzy.</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zielona flaga teraz tylko pokazuje ogród.</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Teraz jest jeden ogród i dwóch graczy.</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Przeciągnij tu swoją pętlę „zawsze”. Teraz uruchamia ją komunikat „play”.</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Rób kroki w rytmie. Wygrywa wąż, który pierwszy osiągnie cel.</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Nowy wąż: kolumny trafiają do xs, a wiersze do ys, od głowy.</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zbuduj ogród raz, na początku.</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Każdy poziom ma swoje wiersze i cel.</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Nowa gra zaczyna się bez pauzy.</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Gracz 1 to Niebieski. Gracz 2 to Rudy: nazwy jego list i wyniku kończą się na 2.</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Wąż z wyższym wynikiem ustala tempo obu.</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Powiedz, dlaczego, i zatrzymaj grę.</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sinus i cosinus zamieniają kierunek na dx i dy, równe 1, 0 lub -1.</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Krawędź to już nie zderzenie.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jeśli głowa ma trafić na O, przeskakuje. Wpisz wielką literę O, nie zero.</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Oba celują, oba są oceniane, oba się ruszają. Po zderzeniu nowe głowy znikają i nikt się nie rusza.</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Przeciągnij tu stare bloki ze „step”. Dodają nową głowę i zapisują zderzenie ze ścianą lub własnym ogonem.</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Przeciągnij tu ostatnie „jeżeli” ze starego „step”. Zjedzone jabłko czeka w kolumnie 0, aż ruszą się oba węże.</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Wiersz r to jeden element listy. Kolumna c to jeden znak (litera) tego wiersza.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Kolumna 17 staje się 1, a kolumna 0 staje się 16. Z wierszami jest tak samo.</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Liczy segmenty węża. Jeśli „part” minie ogon, pole jest wolne.</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jabłko może spaść tylko na trawę.</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pełny ogród to teraz wygrana tylko na tym poziomie.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Jabłko omija oba węże. W pełnym ogrodzie wygrywa wyższy wynik.</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Cztery strzałki. „way” to kierunek: 0 to góra.</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W „turns” jest obecny kierunek, a po nim najwyżej dwa czekające skręty. „reszta z dzielenia przez 180 = 90” wpuszcza tylko skręt w bok.</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Spacja zaczyna nową próbę.</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ogród gotowy, więc można położyć na nim węża.</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Stempluj każdy segment, od ogona do głowy. Głową jest sam duszek.</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Stempluj oba węże, każdego jego kostiumami. Jeden duszek nie może być dwiema głowami, więc stempluj też głowy.</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Stara głowa to teraz segment 2, więc stempluj ją jako ciało. Potem idź do nowej głowy.</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pole ma 30 kroków szerokości. Pole (1, 1) jest w lewym górnym rogu.</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W „levels” każdy poziom zajmuje 13 linii: nagłówek i 12 wierszy. Skopiuj wiersze do „level”.</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Gdy skończą się poziomy, wygrywasz. „set up” ustawia „next” według stopera. Dodatkowa sekunda pozwala się przygotować.</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Po nagłówku, np. „start2”, są cel, kierunek i długość węża, a potem kolumna i wiersz każdego segmentu.</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Bierze następny element ze „starts”.</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Zatrzymaj grę, znajdź pole pod myszą i zamień jego znak. Ściana nie może stanąć na wężu.</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ściana nie może też stanąć na Rudym.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Skopiuj wiersz r z nowym znakiem w kolumnie c. Trafia do „levels”, więc zapisze się z projektem.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Skopiuj wiersz r z nowym znakiem w kolumnie c. Teraz trafia prosto do „level”.</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Węże zamieniają się listami, więc bloki dla jednego węża działają dla obu. Zawsze zamień z powrotem!</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Czy moja nowa głowa jest na drugim wężu? Jego ogon się odsuwa, chyba że wąż je. Segment 2 to jego stara głowa: czy to zamiana miejsc?</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Tylko to zapisz. Drugi wąż też może się rozbić.</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Teraz „part” liczy wzdłuż xs2.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Wygrywa ten, kto ma więcej punktów. Gdy wąż się rozbije, punkt dostaje drugi: „true” (prawda) liczy się jako 1.</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Rudy ma własne „turns”, więc gracze mogą naciskać klawisze naraz.</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W kieruje Rudego w górę.</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D kieruje Rudego w prawo.</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S kieruje Rudego w dół.</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A kieruje Rudego w lewo.</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Idź na pole wybrane przez duszka Snake.</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Kliknięcie jabłka też się liczy.</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Wyczyść scenę, stempluj ściany, a potem daj znać duszkowi Snake.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Odwiedź każde pole, wiersz po wierszu. Na każdym # stempluj ścianę.</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Na każdym O stempluj portal.</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Niebieski: strzałki. Rudy: W A S D. Spacja: gra.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>Na liście „sayings” każde zdanie stoi po swojej nazwie i kończy linię.</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>W tym zdaniu 1 i 2 oznaczają rundy wygrane przez każdego z graczy.</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Każdy ekran ma swój kostium. Gdy wąż się porusza, karta się chowa.</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>Jeśli nie ma kostiumu o tej nazwie, Scratch zostawia poprzedni.</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Przycisk następnego poziomu jest na dole po prawej.</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Nazwa poziomu i wskazówka pochodzą z listy „pack”.</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Pole wybiera duszek Snake. Kolumna 0 oznacza, że nie ma jedzenia.</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Lekkie kołysanie. Przy okazji Scratch odpoczywa między klatkami.</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Zacznij tutaj. Gra robi takt, gdy stoper minie „next”, a stoi, gdy „next” wynosi 0.</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Ponad sekunda spóźnienia oznacza, że komputer spał, więc gra robi pauzę.</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Odstęp dodajemy do „next”, nie do stopera, więc rytm jest równy. Spóźniona gra nigdy nie nadrabia czasu.</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>W jednym kroku zmieniają się najwyżej cztery pola, więc długi wąż jest tak szybki jak krótki.</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Najpierw znikają stare ogony, bo głowa może już być na miejscu ogona drugiego węża.</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Krawężnik oznacza każdy bok, na którym wąż wypadłby z planszy.</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Segment 1 to głowa. W „ways” są kierunki, w których wąż wchodził na każde pole.</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Stemplowanie dużego poziomu chwilę trwa. Ten czas nie może się liczyć, więc zegar ustawiamy od nowa.</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Kierunki są takie jak w Scratchu: 0 to góra, 90 prawo, 180 dół, a -90 lewo.</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Mogą czekać dwa skręty, więc działa szybkie „w górę, w lewo”. Zawrócić może tylko sama głowa, która jeszcze nie ruszyła.</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Wiersze liczymy w dół, więc w dół dy to 1.</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>„next” przesuwa się o długość pauzy, więc czasu nie przybywa ani nie ubywa.</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Spacja lub kliknięcie.</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Każda próba zaczyna się od nowa. Ustaw „fixed seed” na 0, aby jabłka za każdym razem były inne.</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Kopiuje wiersze tego poziomu z „pack” do „level”. Linia ze znakiem = to ustawienie.</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Ogród 16 na 12 ze ścianą u góry wypełnia scenę. Inne zostawiają miejsce na wynik.</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Od ogona do głowy, w linii prostej.</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>„off-line” omija wiersz i kolumnę głowy, jeśli trawa jest też gdzie indziej.</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Niebieski ma strzałki. Kierunki są takie jak w Scratchu: 0 to góra, 90 prawo, 180 dół, a -90 lewo.</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Rudy ma W A S D.</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Francuska klawiatura ma Z i Q tam, gdzie inne mają W i A.</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Jeden gracz ma wszystkie klawisze. Klawisz można nacisnąć, gdy wczytuje się duży poziom, więc przywracamy „player”.</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Poziom, który czeka na klawisz, czeka na klawisz każdego gracza.</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>„winner” jest puste do końca rundy. Potem 1 to Niebieski, 2 to Rudy, a 0 to remis.</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Wygrywa ten, kto ma więcej.</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Od końca rundy do następnego poziomu, jeśli taki jest.</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Poziom dla dwojga pomija „at-once”, bo klawisz jednego gracza popędzałby drugiego.</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Te wartości działają, gdy poziom w „pack” nie podaje innych. Odstępy są w milisekundach.</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>„goal = 5” daje klucz „goal” i wartość 5.</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Aby wymyślić własne ustawienie, dodaj tu „jeżeli”.</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Jeden ruch. Wąż to listy xs i ys, od głowy. „board” ma dla każdego pola znak albo „snake”.</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Niebieski to gracz 1. Rudy to gracz 2 i ma xs2 i ys2. Oba kończą każdy etap przed następnym, więc żaden nie jest pierwszy.</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Znajduje pole, na które idzie głowa tego gracza.</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Na tych listach są numery pól. Ogon zostaje na miejscu tylko wtedy, gdy jego wąż zaraz zje.</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Najpierw ruszają ogony, żeby głowa mogła iść za każdym z nich. Nowe jabłko spada na końcu.</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>„reszta z dzielenia” przenosi węża na drugą stronę.</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Ustawia „tile” na znak pola, a „cell” na jego numer. Poza planszą to pusty tekst i 0.</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Ogon odsuwa się w tym samym kroku, więc wąż może iść za nim.</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Przyczyną jest ostatnie pasujące „jeżeli”. Zderzenie czołowe to dwie głowy na jednym polu lub głowy zamieniające się miejscami.</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Każde jabłko skraca odstęp. Pełna plansza to też wygrana.</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Losuje, aż znajdzie wolną trawę. To samo ziarno (seed) daje te same jabłka co w Snake Garden.</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Znajduje następny portal z tą samą literą.</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Poziomy są na liście „pack”. Zaznacz jej kratkę w kategorii Zmienne, aby je zobaczyć i zmienić:</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>. to trawa, # to ściana, : to żwir, a dwie litery O, P, Q lub R to para portali.</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Aby dodać poziom, dodaj jego nagłówek, np. „level 9”, a potem wiersze.</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Poziom z liniami „column2 = 12” i „row2 = 9” jest dla dwóch graczy.</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Zasady gry są w duszku Snake.</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Stempluje cały poziom, jeden raz. Potem duszek Snake stempluje tylko pola, które się zmieniają.</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Kostiumy mają nazwy od swoich znaków. Dla nowego kafelka X narysuj „light X” i „dark X”.</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Żywopłot zrasta się z sąsiednimi i wyrasta poza planszę.</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Chińska metoda wprowadzania nie może przechwytywać klawiszy z literami.</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>Pasek mówi, na co czeka wąż. Jego przyciski robią to samo co klawisze.</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Każde jabłko w łamigłówce ma klona, który pokazuje jego numer. Sam duszek ma numer 0.</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Na dużej planszy kilka następnych numerów jest większych od swoich pól, aby dało się je odczytać.</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>„apple = 12, 3” daje kolumnę 12 i wiersz 3.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Jabłka w łamigłówce pojawiają się po kolei, a ostatnie daje wygraną. Następne może leżeć pod wężem i tam czeka.</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Gdy par nie jest udowodniony, jego opis nie zostawia miejsca na numer poziomu.</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Wygrana daje jedną gwiazdkę, dwie za wynik do jednej czwartej ponad par, a trzy za par lub lepiej.</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Myszy %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Jabłka %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Ruchy %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Najlepszy znany %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Przy „turn = only-when-steered” nie ma zegara. Każdy klawisz, którego wąż może posłuchać, to jeden ruch.</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Przed każdym ruchem: ogon, wynik i ziarno. Najnowsze są na początku.</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Scratch nie widzi klawisza Backspace, więc ruch cofa klawisz U.</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Głowa opuszcza swoje pole. Potem wraca albo zjedzone jabłko, albo dawny ogon.</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Poziom z liniami takimi jak „apple = 12, 3” to łamigłówka. Każda podaje kolumnę i wiersz jabłka.</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Karta próbuje na środku sceny, a potem coraz dalej w obie strony.</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Dymek odsuwa się od krawędzi sceny i zostaje po tej stronie, dopóki się mieści.</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Wąż nie zostawia wolnego miejsca. Plansza przenosi się więc nad kartę, na lewo od jej słów.</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Mierzymy od środka karty. Ramka dymka obejmuje też buzię.</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Wiersze dymka mają najwyżej 170 szerokości. Scratch nie podaje szerokości litery, więc zgadujemy z zapasem.</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Najwyżej jeden dźwięk na takt. Gra na niego nie czeka.</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Plansza ma nowy rozmiar. Zegar zachowuje czas, który mu został.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>Każda strona opowieści to kostium duszka Card. „page” wynosi 0, gdy żadnej nie widać.</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>M lub kliknięcie włącza i wyłącza dźwięk. Dźwięki są w duszku Snake.</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>Dodaj poziomy</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>Weź poziomy z</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>Zaznacz poziomy do dodania</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>Dodaj %n poziom</numerusform>
            <numerusform>Dodaj %n poziomy</numerusform>
            <numerusform>Dodaj %n poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Odznacz wszystkie</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Zaznacz wszystkie</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>Takty na tle rytmu</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Rytm</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Takty</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
</context>
<context>
    <name>garden::BlocksBeside</name>
    <message>
        <source>Their blocks, beside the card&apos;s</source>
        <translation>Bloki ucznia obok bloków z karty</translation>
    </message>
</context>
<context>
    <name>garden::BoardArea</name>
    <message>
        <source>Letters</source>
        <translation>Znaki</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Zmienne</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zegar</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>Usuń notatki…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>Przechodzi do następnej pracy, której autor nie jest znany</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>Starsze wersje i poziomy takie, jak zostały rozdane</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>Czy każdy folder to jeden uczeń?</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>Tak, po jednym uczniu</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>Cofnij odpowiedź</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n do wyjaśnienia</numerusform>
            <numerusform>%n do wyjaśnienia</numerusform>
            <numerusform>%n do wyjaśnienia</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>Ukryj starsze i niezmienione</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>Pokaż starsze i niezmienione (%1)</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>W tych jest po kilka prac: %1.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>Nie da się zachować imion, zaznaczeń, poprawek i komentarzy. %1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>Części wcześniejszych notatek nie można odczytać. Ich lista jest na pierwszej stronie tego okna.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>Imiona, zaznaczenia, poprawki i komentarze zostają na tym komputerze.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>Przywrócono notatki z %1.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>Przywrócono notatki z %1. Nowe prace: %2.</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>Zapytaj ponownie o foldery</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>Zachowaj odpowiedź</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>Cofa odpowiedź na pytanie „Czy każdy folder to jeden uczeń?”</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>Niektóre foldery to nadal jeden uczeń</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>W tych nie wiadomo, której pracy dotyczą Twoje słowa: %1.</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>Znajdź tę pracę i kliknij „To praca innego ucznia…”, aby wyjąć ją razem ze swoimi słowami. Potem pytanie o resztę pojawi się ponownie.</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>Czas pracy w jednym takcie</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>Praca: %1 s</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>Zbierz poziomy klasy</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>Umieść wszystkie prace uczniów w jednym folderze lub pliku zip: projekty Scratcha,
pliki Worda, arkusze, kod w Pythonie lub zwykły tekst. Wybierz go albo upuść tutaj.
Może to być też arkusz z formularza z kodami poziomów.
Pliki uczniów są tylko odczytywane, nigdy zmieniane.</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Wybierz folder…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Uruchamianie…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>Użyj notatek</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>Nie udało się zachować imion, zaznaczeń, poprawek i komentarzy</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>Czy to nowe prace?</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 Zanim przejdziesz dalej, zapisz arkusz ocen lub karteczki, inaczej komentarze przepadną.</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>Jeśli zaczniesz od nowa, tamte notatki też zostaną zachowane.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>Dodać też inne Twoje notatki?</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>Niektóre z tych prac były też w „%1”, gdzie masz do nich notatki z %2.</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>Dodaj notatki</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Pomiń je</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>Masz notatki do „%1” z %2, ale większość prac w %3 jest inna niż wtedy. Notatki do pozostałych zostają.</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>Zobacz prace całej klasy naraz</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>Masz notatki do „%1” z %2, ale nie ma pewności, że to te same prace.</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>Przywróć komentarze tylko wtedy, gdy ci sami uczniowie oddają ponownie to samo zadanie.</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>Dodaj je tylko wtedy, gdy to ci sami uczniowie.</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>Nie udało się tego dokończyć</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Gry w Scratchu i Pythonie są uruchamiane i widzisz, które kroki w nich działają.</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>Rzadko</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>Często</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>Najczęściej</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>Gdzie rozbija się symulowany nowicjusz:</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (szacunek)</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>Kafelki</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Tekst poziomu</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doktor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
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
        <translation>Badanie…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>Żaden dowód nie obejmuje ruchów przeciwnika.</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>Obejrzyj rundę</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Obejrzyj wygraną</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>Pokaż, dlaczego</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Szukanie poprawki…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>Potrzebne są i przejście, i niższy cel.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>Własna gra uczniów (%1)</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>Tę pułapkę trudno pokazać</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>Doktor nie znalazł rozgrywki, w której wąż zdążyłby do niej dotrzeć. Zagraj samodzielnie i skieruj węża na zakreskowane pola.</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Pokaż kuszącą drogę</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>Nie wymaga planu: można wygrać, idąc za każdym razem jedną z najkrótszych dróg.</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>Kładzie tam jedzenie i posyła po nie węża</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>Plik „%1” został przeniesiony lub usunięty. Zapisz, aby zachować poziomy.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Wczytaj nową wersję</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>Plik „%1” się zmienił, ale nie wczytano nowej wersji.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>Plik „%1” zmienił się poza tym oknem i został wczytany ponownie.</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>Wczytano ponownie, ale nie wszystko</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-wybrane</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>Ten pakiet jest za duży na eksport do jednego pliku</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>Które poziomy wyeksportować?</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Eksport: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Niczego nie wyeksportowano.</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>Ponownie wyeksportowano %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>Gotowe: „%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>Wyeksportowano „%1”, ale są w nim poziomy do poprawy</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>Język pliku: %1. Można go wybrać w Plik &gt; Eksportuj.</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>Część ostatnio eksportowanych poziomów została przeniesiona lub usunięta. Zaznacz je ponownie i wybierz Poziom &gt; Eksportuj poziomy.</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>Otwórz ten plik i wydrukuj go w kolorze lub czarno-biało.</translation>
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
            <numerusform>Do druku: %n strona.</numerusform>
            <numerusform>Do druku: %n strony.</numerusform>
            <numerusform>Do druku: %n stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukowanie</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>Wszystkie</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>%n zaznaczony poziom</numerusform>
            <numerusform>%n zaznaczone poziomy</numerusform>
            <numerusform>%n zaznaczonych poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>Tylko „%1”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>Zaznacz co najmniej jeden rodzaj kart.</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: poziom %2</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>Karty są czytelne także w czerni i bieli.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Co dalej: %1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>Zawiera tylko poziom %1, który jest na planszy.</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>Doktor jeszcze rozwiązuje łamigłówki. Ich par i ruchy pojawią się tutaj.</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>To samo jedzenie dla wszystkich</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>Zacznij z dźwiękiem</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>Jedzenie spada zawsze w te same miejsca, więc wyścig jest uczciwy.</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>Dźwięki są krótkie i ciche. Uczniowie włączają je i wyłączają klawiszem M.</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>Ogród za murem</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Nie udało się tego otworzyć</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Otwarto, ale nie wszystko</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>Ostatniego pakietu, „%1”, nie ma już w %2. Czy dysk jest podłączony?</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>Nie ma poziomu do wklejenia</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>wklejenie poziomów</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>wklejenie poziomu</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>Wklejono, ale nie wszystko</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>dodanie poziomów</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>Pakiet jest pełny</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Zapisz pakiet</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Niczego nie zapisano.</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>Nie da się przechować kopii na wypadek awarii, więc często zapisuj. %1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>Odczytywanie niezapisanej pracy…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n uwaga (kliknij, aby przeczytać): %1</numerusform>
            <numerusform>%n uwagi (kliknij, aby przeczytać): %1</numerusform>
            <numerusform>%n uwag (kliknij, aby przeczytać): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Warto wiedzieć</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>Kliknij, aby zobaczyć na planszy</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>Inne poprawki</translation>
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
        <translation>Obejrzyj wygraną</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Mapa zderzeń</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>Zachowaj poprawkę</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>Plik ucznia się nie zmieni.</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Odrzucić poprawkę?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Wprowadzone tu zmiany nie są zapisane nigdzie indziej.</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>Po poprawce: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Bez zmian: %1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Co się zmieni</translation>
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
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>garden::FormulaRow</name>
    <message>
        <source>Panel Beside</source>
        <translation>Panel obok</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>Znaki na polach</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>litera (%1) z (element (%2) z level)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>kolumna</translation>
    </message>
    <message>
        <source>row</source>
        <translation>wiersz</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>Popraw wszystkie…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>Utwórz pakiet klasy</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>Karteczki…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>Informacja zwrotna dla każdego ucznia, do druku lub wysłania</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>Pokazuje, jak Doktor poprawiłby każdy poziom, zanim cokolwiek się zmieni</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Żadne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Wybrane: %1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>Arkusz ocen…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>Arkusz z wierszem dla każdego ucznia</translation>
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
        <translation>podniesiony na czas sprawdzania</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>Jej poziom</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Liczy się jako</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kryterium</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>Jeśli wiesz lepiej, wybierz inny wynik. Trafi na karteczkę i do arkusza ocen.</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>Przewija grę w przód i w tył, razem ze zmiennymi</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>Pokaż plik</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>Otwiera folder z tym plikiem</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Następny z %n pliku</numerusform>
            <numerusform>Następny z %n plików</numerusform>
            <numerusform>Następny z %n plików</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>Otwórz projekt w Scratchu i sprawdź. Na karteczce będzie tylko twój komentarz.</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>Ten wynik został zmieniony przez ciebie.</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>Zagraj i samodzielnie wybierz wynik.</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>W teście to zadziałało.</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>W grze jeszcze tego nie zaczęto.</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>Gra dla dwojga nie potrzebuje następnego poziomu.</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Bloki ucznia</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>Karteczka prosi o ponowne oddanie gry.</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>Wynik Snake Garden: %1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>Licz tę grę</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>Nie wiadomo, która gra jest najnowsza. Wybierz jedną przyciskiem „Licz tę grę”.</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>Otwórz grę w Scratchu i samodzielnie wybierz wynik.</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>Kliknij „Obejrzyj”, aby zobaczyć te bloki obok bloków z karty.</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>Dopóki gra nie zostanie uruchomiona, na karteczce będzie tylko twój komentarz.</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>Przeczytaj plik ucznia i sprawdź. Na karteczce będzie tylko twój komentarz.</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>Przeczytaj plik ucznia i samodzielnie wybierz wynik.</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>Wybierz, dokąd działa cała gra</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>Gra ucznia</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>Gra mówi „%1”</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>Strzałki przesuwają kursor, Enter maluje, Delete wymazuje, a spacja uruchamia grę.</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>Plansza. %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>garden::HandInGallery</name>
    <message>
        <source>Hand-ins</source>
        <translation>Prace</translation>
    </message>
</context>
<context>
    <name>garden::HandInPanel</name>
    <message>
        <source>Count It as the Pupil&apos;s Own</source>
        <translation>Uznaj za pracę ucznia</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Popraw…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>Cofnij poprawkę</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>Przywraca to, co oddał uczeń</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>Popraw „%1”</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>Dodaj do galerii</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Odrzucić poprawkę?</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>Poziom wróci do wersji oddanej przez ucznia.</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>Poprzednia praca tego ucznia</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>Następna praca tego ucznia</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>W pakiecie klasy</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>Jego gra</translation>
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
        <translation>Papier A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Papier Letter</translation>
    </message>
</context>
<context>
    <name>garden::HelpDialog</name>
    <message>
        <source>Snake Garden Help</source>
        <translation>Pomoc Snake Garden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Przewodnik</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Maluj</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>Wybierz kafelek i przeciągaj po planszy. Prawy przycisk wymazuje. Portale stawia się parami, a na żwir nie spadają jabłka. Węża przeciągniesz za głowę, a obrócisz klawiszem T.</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. Zapytaj Doktora</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>Gdy malujesz, Doktor sprawdza, czy poziom da się wygrać bez względu na to, gdzie spadną jabłka. Jeśli nie, przycisk „Pokaż, dlaczego” odtworzy pułapkę, a jedno kliknięcie ją usunie.</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. Graj</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>Naciśnij spację i steruj strzałkami. P to pauza. W czasie pauzy możesz cofnąć oś czasu, malować po planszy i grać dalej. Esc wraca do edycji.</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. Dodaj poziomy</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>Przycisk Dodaj tworzy ogród za murem. Pod strzałką obok są gry z innych samouczków i Niespodzianka. Można tam też wziąć poziomy z innego pakietu. Kilka poziomów zaznaczysz, klikając z Ctrl lub Shift. W panelu Zasady ustawisz cel, tempo i nie tylko. Dla dwóch graczy wybierz Więcej, a potem Drugi wąż.</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>F11 włącza pełny ekran, obsługiwany też dotykiem. Obok planszy widać jej Znaki, Zmienne gry albo Zegar, który pokazuje, co psuje się przy czekaniu lub pauzie.</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>Eksportuj pakiet tworzy jeden plik z grą dla Scratcha, Pythona i przeglądarki. Jeśli klasa ma sama zbudować grę, wybierz Klasa &gt; Zestaw lekcyjny. Klasa &gt; Zbierz poziomy klasy zbiera prace uczniów.</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>Edycja na planszy</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B, L, R, F, M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>Pędzel, linia, prostokąt (drugie R: pełny), wypełnianie, zaznaczanie</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Przesuń kursor</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>Maluj. Dla linii, prostokąta i zaznaczenia: zacznij, potem zakończ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>Wymaż pole lub zaznaczenie</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>Obróć węża</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Zmień poziom</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl i kółko myszy</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>Zmień powiększenie. Kółko lub środkowy przycisk przesuwa widok</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Strzałki lub W A S D</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steruj</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Pause and resume. In a pause, the editing keys work</source>
        <translation>Pauza i wznowienie. W czasie pauzy działają klawisze edycji</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Przecinek, kropka</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>Takt wstecz, takt do przodu</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>Wznów lub spróbuj jeszcze raz</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>Z dwoma wężami</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>Strzałki sterują Niebieskim, a W A S D Rudym. Po rundzie Enter przechodzi dalej</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Wróć do edycji</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Wszędzie</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. Ułóż łamigłówkę</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>Wybierz Jabłko i klikaj, aby stawiać numerowane jabłka. Doktor znajdzie najkrótsze rozwiązanie, czyli par, i powie, czy wymaga planu. Uczniowie zdobywają do trzech gwiazdek.</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. Pokaż klasie</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. Rozdaj</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>Od 1 do 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>Trawa, ściana, portal, żwir, start węża, jabłko</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>Cofnij o pięć taktów. Bez zegara: cofnij jeden ruch</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>To poziom z innej gry w węża, a ściany to</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>Pomiń ten plik</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Podgląd importu</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>Odrzucić poprawki?</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>Wpisany tu tekst nie jest zapisany nigdzie indziej.</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>Poziom po odczytaniu</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>Tekst, który możesz tu poprawić</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>Powstały poziom</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>Znaki, które są ścianami</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>Każdy inny znak, także spacja, staje się trawą.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>Nic, co tu zrobisz, nie zmieni oryginału.</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>Powstanie poziom %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>Powstanie %n poziom; widać go tutaj.</numerusform>
            <numerusform>Powstaną %n poziomy; widać pierwszy.</numerusform>
            <numerusform>Powstanie %n poziomów; widać pierwszy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>Litera P to tutaj portal bez pary. Jeśli P oznacza gracza, wybierz dla niej „start węża”.</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>Sprawdź, czy obrazek wygląda dobrze.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>Oznaczono jeszcze %n wiersz.</numerusform>
            <numerusform>Oznaczono jeszcze %n wiersze.</numerusform>
            <numerusform>Oznaczono jeszcze %n wierszy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::InspectorPanel</name>
    <message>
        <source>Variables</source>
        <translation>Zmienne</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zegar</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>Pauza tuż przed zderzeniem</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>To samo jedzenie, ziarno</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>Przy tym samym ziarnie jedzenie zawsze spada w te same miejsca.</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>Notatki, których nie da się odczytać</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>Prace z twoimi notatkami</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>Usuń notatki…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>Nie da się odczytać tych notatek</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>Gdzie są teraz te prace?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>„%1” nie ma już w tym miejscu. Wskaż folder lub plik zip w nowym miejscu, a notatki wrócą razem z nim.</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>Usunąć notatki do „%1”?</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>Twoje zaznaczenia, poprawki, komentarze i wpisane imiona przepadną na zawsze. Pliki uczniów się nie zmienią.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>Nie usunięto notatek</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>Wariant pytań</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>Każdy wariant ma inne pytania. Odpowiedzi są w scenariuszu zajęć.</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Pierwsza karta</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Ostatnia karta</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1 (%2) to</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>%1 to</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>Znaczenie: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>start węża</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>Tekst poziomu</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · Niedokończony tekst</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>zmianę nazwy poziomu</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>Nazwa poziomu</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>zmianę nazwy poziomu</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>Nazwij ten poziom</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Wskazówka</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>zmianę wskazówki</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>Daj uczniom wskazówkę</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>Łamigłówkę wygrywa się na ostatnim numerze.</translation>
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
        <translation>Poziomy</translation>
    </message>
</context>
<context>
    <name>garden::LevelTextPanel</name>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Tekst poziomu</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>Pokaż znów wiersze planszy. Polecenie Cofnij przywróci twój tekst.</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>Aby przenieść to do Scratcha, wybierz Plik &gt; Eksportuj, a potem „Własna gra w Scratchu”.</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>Tekst poziomu pomija jedzenie. Wyeksportowane gry je zachowują.</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>Tytuł pakietu</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>zmianę tytułu pakietu</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>Nazwij ten pakiet</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>Obrazki i opowieść…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>Własne obrazki i opowieść do pakietu</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>Pokaż na projektorze</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>Drukuj kartkę…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>Adres, pod którym jest gra</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>Wypróbuj go na urządzeniu ucznia: Snake Garden nie może go sprawdzić.</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>Jeśli gra ma adres, wklej go tutaj, aby dostać kod QR.</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Zapisz kartkę</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>Plik PDF</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>kod-qr</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>Otwórz ten plik i go wydrukuj.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>Gotowe: „%1”</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>Kod QR gry</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>Aby dostać adres, wybierz Plik &gt; Eksportuj, potem „Tylko przeglądarka”, i wykonaj podane kroki.</translation>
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
        <translation>wpisanie tekstu poziomu</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>odrzucenie niedokończonego tekstu</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>Utwórz pakiet klasy</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>Klasa zobaczy te nazwy, z samymi imionami.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, autor: %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>garden::ParRow</name>
    <message>
        <source>A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.</source>
        <translation>Wygrana daje trzy gwiazdki do ruchu %1, dwie do ruchu %2, a później jedną.</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>Rysuj drogę</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>Pokazuje rozwiązanie jako linię na planszy</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>wklejenie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>Obróć obrazek</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Usuń obrazek</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>Wpisz emoji</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1: emoji</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>W systemie Windows emoji pokazują klawisz Windows i kropka.</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>Wycinanie obrazka…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>zmianę obrazka</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>Obejrzyj znowu</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>Czytaj dalej</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>Naciśnij strzałkę, aby zacząć. To gra ucznia, z naszymi obrazkami i bez dźwięku.</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>Klawisze i kliknięcia trafiają do gry ucznia. Esc: powrót.</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>Sekundy między dwoma ruchami</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>Wadliwy zegar</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>To tylko pokaz. Kończy się wraz z grą i nigdy nie jest zapisywany ani eksportowany.</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Rundy %1:%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Razem %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Długość %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s na ruch</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>Gwiazdki, które dałoby tyle ruchów</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Twój ruch</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Wąż rusza się tylko, gdy nim sterujesz.</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>Ten wąż próbuje sam, ze startu Rudego. Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>Gra autopilot. Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Esc: edycja.</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>Teraz ty</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Bez wyjścia!</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>Wąż nie potrafi wycofać się ze ślepej uliczki.</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>Wąż jest za długi, żeby tam zawrócić.</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>Poza zasięgiem!</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>Popraw to, aby grać dalej. %1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>%1 już wybrał. Teraz %2!</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>Każdy gracz wybiera ruch.</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>Pauza tuż przed zderzeniem.</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>Naciśnij P, potem steruj.</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>Pauza. Możesz cofnąć grę.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P lub spacja: graj dalej.</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>Pauza. Możesz malować lub cofnąć grę.</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>Spacja: start.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Poziom %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Zaczynamy?</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Od nowa…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>Spacja: jeszcze raz. Backspace: pięć taktów wstecz.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Ogród jest pełny.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Cała gra wygrana!</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc: stop.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Graj znowu</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>Komputer steruje oboma wężami.</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>Niebieski ma strzałki, a Rudy W A S D.</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>Steruj strzałkami.</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>Wybierz kierunek, by ruszyć.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Naciśnij strzałkę, by ruszyć.</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>Twój wąż to Niebieski. %1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>Wybierzcie kierunki, by ruszyć. Rudy ma W A S D.</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>Aby ruszyć, Niebieski naciska strzałkę, a Rudy W, A, S lub D.</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>Rudy gotowy. Teraz Niebieski!</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>Naciśnij strzałkę.</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>Niebieski gotowy. Teraz Rudy!</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>Naciśnij W, A, S lub D.</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>Spacja: rewanż. Enter: dalej.</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>Spacja: rewanż.</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>Jak daleko dojdzie wąż? Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>Nie ma drogi do numeru %1.</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Wąż rusza się tylko, gdy nim sterujesz.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>Backspace cofa ruch.</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>Spacja: jeszcze raz. Backspace: cofnij ruch.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>Spacja: jeszcze raz. Enter: dalej.</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>Spacja: jeszcze raz.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>Ta krótka droga odcięła numer %1. Inna droga wygrywa.</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>Ten wąż idzie do każdego numeru jak najkrótszą drogą. Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>A jeśli jedzenie spadnie w ślepej uliczce? Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>Wąż urósł. A jeśli jedzenie spadnie w zakamarku? Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>A jeśli jedzenie spadnie poza zasięgiem? Skręć, aby przejąć ster.</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>Wąż nie ma miejsca, żeby zawrócić po to jedzenie.</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>Wąż nigdy nie dotrze do tego jedzenia.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Koniec</translation>
    </message>
</context>
<context>
    <name>garden::PlayersChoice</name>
    <message>
        <source>Who plays</source>
        <translation>Kto gra</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>Kto gra. W grze z komputerem twój wąż to Niebieski.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dwie osoby</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>Z łagodnym komputerem</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>Ze sprytnym komputerem</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>Komputer sam ze sobą</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>Czyje to jest?</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>Ten sam uczeń co</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>Z dwóch wpisów powstanie jeden uczeń, z wybranym tu imieniem i oboma komentarzami.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Przenieś</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Ten plik</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>Tylko ten poziom</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>Wpisz imię, aby je znaleźć</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>Uczeń spoza tej listy</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>Wszystko z tego konta lub folderu</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1, jak przed połączeniem</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>Która praca należy do ucznia: %1?</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>Ta, którą przenosisz: %1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>Ta, która zostaje: %1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>Ten sam uczeń co…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>To praca innego ucznia…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentarz</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>Trafi na karteczkę. %1 przechodzi do następnego ucznia.</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>Trafia do arkusza ocen, a nie na karteczkę</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>Czyje to jest? Wpisz imię.</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>Pod tym nazwiskiem nic nie oddano. Jeśli wpiszesz komentarz, uczeń dostanie go na karteczce.</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>To jest %1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Połącz: %1</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Twój komentarz</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>Twój komentarz – %1</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>Przekroczono limit 2000 znaków.</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>Cofnij łączenie</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>Cofnij przeniesienie</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>We wcześniej pobranych pracach był to plik „%1” i nie ma pewności, która to teraz praca. Kliknij „Ten sam uczeń co…” i wybierz ją, a komentarz trafi do niej.</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>Pracy tego ucznia nie ma w tych plikach. Twój komentarz poczeka, aż odda ją ponownie.</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>Wybierz Pythona…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>Uruchom %n grę w Pythonie</numerusform>
            <numerusform>Uruchom %n gry w Pythonie</numerusform>
            <numerusform>Uruchom %n gier w Pythonie</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>Aby sprawdzić gry w Pythonie, Snake Garden uruchamia kod uczniów na tym komputerze, w Pythonie %1. Zabezpieczenia mają trzymać go z dala od twoich plików i sieci.</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>Nie można sprawdzić gier w Pythonie, bo na tym komputerze nie znaleziono Pythona. Zainstaluj Thonny albo Pythona %1 lub nowszego, albo wskaż takiego, który już tu jest.</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>Tam nie ma Pythona</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>Wybierz Thonny, Mu albo program o nazwie „python”. Musi to być Python %1 lub nowszy.</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>Lista klasy</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Dzięki liście klasy przy zbieraniu prac znane są nazwiska uczniów i widać, kto nic nie oddał.</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>Bez listy klasy</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>Lista: %1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nowa lista…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>Zmień listę…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>Lista klasy</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nazwa klasy</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>Na przykład klasa 4b</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>Wklej lub wpisz nazwiska</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>Jeden uczeń w linii. Mogą też być dwie kolumny z arkusza.</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>Tak będą wyświetlane, najpierw imię</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Z pliku…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>Zamień imiona z nazwiskami</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>Nazwiska zostają na tym komputerze i nigdzie nie są wysyłane.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Nazwiska: %1.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Nadaj klasie nazwę.</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>Inna lista ma już tę nazwę.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>Nie udało się odczytać „%1”</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>Lista nie została zapisana</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>Odrzucić te nazwiska?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Wprowadzone tu zmiany nie są zapisane nigdzie indziej.</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Listy klas</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nowa lista…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Twoje klasy</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Dzięki liście klasy przy zbieraniu prac znane są nazwiska uczniów i widać, kto nic nie oddał.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>Lista, której nie można odczytać</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>Usunąć listę „%1”?</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>W notatkach zostaną nazwiska uczniów, którzy mają od ciebie komentarz, dopóki nie usuniesz także notatek.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>Lista nie została usunięta</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>Wszystko jest we właściwych polach</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>Dla kogo są Twój komentarz i ocena? Sprawdź, czy są we właściwych polach.</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>Zamień miejscami</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>Zostaje tutaj</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>Zostaje: %1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>Idzie z tą pracą</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Otrzymuje: %1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Rozmiar planszy</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>Zachowaj żywopłot na krawędzi</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>Zakotwiczenie</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>Typowa lekcja Scratcha zna tylko 16 kolumn i 12 wierszy.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Lewy górny róg</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Góra</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Prawy górny róg</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Lewa strona</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Środek</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Prawa strona</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Lewy dolny róg</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dół</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Prawy dolny róg</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>Jak trafi do klasy?</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>To mówi uczniom okno Oddaj. Możesz wpisać własne zdanie.</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>Przekaż klasie</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>Tekst do zadania</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Pokaż w folderze</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>Kopiuj stronę</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>Kopiuj tekst</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
</context>
<context>
    <name>garden::RulesPanel</name>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Użyj we wszystkich</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>zmianę długości węża</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>Długość węża</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>Długość 2. węża</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ten poziom</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Rozmiar planszy</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>zmianę nazwy poziomu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Wskazówka</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>zmianę wskazówki</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Autorstwo</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>zmianę autorstwa</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>Autorstwo pakietu</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>zmianę autorstwa pakietu</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>Nie ma zegara: wąż rusza się tylko po klawiszu. Zmienisz to pod Więcej, w polu „Wąż skręca”.</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>Zjedz numerowane jedzenie po kolei.</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>Jego kolumna</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>Jego wiersz</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>Sceneria</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>Zmienia tylko obrazki, a nie to, jak się gra.</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>„%1” we wszystkich poziomach</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>Zostaw %1×%2</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>Uzupełnij trawą do %1×%2</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>Przytnij do 16×12 od lewego górnego rogu</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>Osobny plik dla ucznia, do wysłania</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>Karteczki z informacją zwrotną</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>Po kilka na stronie, do pocięcia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Karteczki dla uczniów</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>Każda pokazuje pracę ucznia, podpowiedź i twój komentarz. Na żadnej nie ma oceny ani imienia innego ucznia.</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>Uczniowie: %1. Strony: %2.</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>Jeden zip, do wgrania do Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>Uczniowie jeszcze bez imienia: %1. Na ich karteczkach jest miejsce, by je wpisać.</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>Karteczka (%1) trafi w Moodle na konto: %2.</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>W zipie nie ma karteczek dla osób bez własnej pracy w Moodle: %1.</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>Kilku uczniów nazywa się tak samo: %1. Rozróżnij ich, aby każdy dostał właściwą karteczkę.</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>Komentarze bez karteczki, bo brakuje tej pracy: %1.</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>Na niektórych karteczkach jest imię spoza listy klasy, na przykład %1.</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>Te pozycje nie dostaną jeszcze karteczki, bo każda może obejmować kilku uczniów: %1.</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>Omów też poziomy w grach uczniów</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>Zaznacz, jeśli klasa miała zrobić własne poziomy</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>Tych gier nie udało się sprawdzić, więc dostaną karteczkę tylko z twoim komentarzem: %1.</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>Ci uczniowie dostaną karteczkę do każdej gry, dopóki nie wybierzesz tej, która się liczy: %1.</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>Te karteczki nie wskażą następnej karty, dopóki nie rozstrzygniesz znaków zapytania: %1.</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>Te gry w Pythonie nie zostały jeszcze uruchomione, więc żadna karteczka o nich nie mówi: %1.</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>Tekst pliku</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>Gwiazdki: %1</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>Przecinek i kropka: o takt. P lub spacja: graj dalej. Esc: edycja.</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>Niebieski: strzałki. Rudy: W A S D. P: pauza. Esc: edycja.</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>Komputer steruje oboma wężami. P: pauza. Esc: edycja.</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>Steruj strzałkami. P: pauza. Esc: edycja.</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>Przeciągnij zaznaczenie, aby je przesunąć. Delete je wymazuje.</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>Przeciągnij, aby zaznaczyć część planszy.</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>Przeciągnij węża lub kliknij, aby go obrócić. Drugi zostaje naprzeciwko.</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>Kliknij, aby postawić drugiego węża, lub go przeciągnij. Kliknięcie go obraca, prawy przycisk usuwa.</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>Kliknij, aby postawić węża, lub go przeciągnij. Obrócisz go kliknięciem lub klawiszem T.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Kliknij, aby wypełnić obszar. Prawy przycisk wymazuje.</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>Przeciągaj, aby malować. Prawy przycisk wymazuje. Spacja: gra.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Przeciągnij od końca do końca. Prawy przycisk wymazuje.</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>Kliknij, aby postawić portal. Drugi stanie naprzeciwko.</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>Kliknij, aby postawić pierwszy portal z pary.</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>Teraz postaw drugi do pary.</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>Przeciągnij portal, aby go przesunąć. Kliknięcie przenosi starszy.</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>Każda strzałka to jeden ruch. Backspace: cofnij. Esc: edycja.</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>Kliknij, aby dodać numer. Przeciągnij go, aby przesunąć lub zamienić z innym. Prawy przycisk usuwa.</translation>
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
        <translation>Skręć w lewo</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Skręć w górę</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Skręć w dół</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Skręć w prawo</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Cofnij ruch</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>Obrazki i opowieść</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>Pojawia się przed pierwszym poziomem. Kim jest wąż i co musi zrobić?</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>zmianę początku</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Zakończenie</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>Pojawia się po wygraniu ostatniego poziomu.</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>zmianę zakończenia</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jedzenie</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Snake&apos;s head</source>
        <translation>Głowa węża</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>Liczba znaków wyniosłaby %1, a limit to 2000. Skróć tekst.</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>Upuść na kwadrat obraz albo zdjęcie rysunku na białej kartce. Zostaje tylko mały wycinek, bez danych o aparacie i miejscu.</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>Opowieść</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>Pokaż klasie przykład</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>Pokazuje jedną z tych gier na pełnym ekranie, bez imienia</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n uczeń utknął na kroku %1, „%2”.</numerusform>
            <numerusform>%n uczniów utknęło na kroku %1, „%2”.</numerusform>
            <numerusform>%n uczniów utknęło na kroku %1, „%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>Niespodzianka</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>Dodaj ten ogród</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>Z portalami</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>Dla dwóch węży</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>Pokaż inny</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>Tym razem ogród nie wyrósł. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>Ogród niespodzianka</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>Doktor dowiódł, że starty są równe i że w pojedynkę każdy wąż zawsze może wygrać.</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>Doktor dowiódł, że w tym ogrodzie zawsze da się wygrać.</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>Wymaga planu, a najkrótsze rozwiązanie ma %n ruch.</numerusform>
            <numerusform>Wymaga planu, a najkrótsze rozwiązanie ma %n ruchy.</numerusform>
            <numerusform>Wymaga planu, a najkrótsze rozwiązanie ma %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>Łamigłówka jest dla jednego węża, a ten poziom ma dwa.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>Nowy ogród</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Nową łamigłówkę</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>Łamigłówkę w tym ogrodzie</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>Dodaj tę łamigłówkę</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>Nie wyszła łamigłówka wymagająca planu. Spróbuj jeszcze raz albo dodaj pętlę wąskich ścieżek lub wydłuż węża.</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>Łamigłówka niespodzianka</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>Postaw to jedzenie</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>Doktor jeszcze bada poziomy…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>Pokaż poziomy</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Nie udało się tego otworzyć</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n plik</numerusform>
            <numerusform>%n pliki</numerusform>
            <numerusform>%n plików</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Otwarto, ale nie wszystko</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>W %n poziom nie da się jeszcze grać</numerusform>
            <numerusform>W %n poziomy nie da się jeszcze grać</numerusform>
            <numerusform>W %n poziomów nie da się jeszcze grać</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>Pomiń go</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Pomiń je</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Eksportuj mimo to</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>Wróć i popraw</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>Zapisywanie „%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>Nie zapisano „%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>Gotowe: „%1”</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 – karteczki</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>Zapisz karteczki</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Karteczki dla uczniów</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>Wybierz miejsce na folder z karteczkami</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>Wydrukuj jednostronnie i potnij wzdłuż przerywanych linii.</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>W folderze jest osobny PDF dla każdego ucznia, nazwany jego imieniem.</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>Doktor szuka poprawek…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>Nie utworzono karteczek</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>Wybierz folder z pracami</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>Te poziomy nie mieszczą się w jednym pakiecie</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>Bez dowodu uczciwości: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>Pakiety i poziomy (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>Wybierz swój projekt Scratcha</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Projekty Scratcha (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Zapisać zmiany w „%1”?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Jeśli je odrzucisz, przepadną na zawsze.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>Nic nie przepadło: twoja praca nadal tu jest.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>Zastąpić „%1”?</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>Plik o tej nazwie już istnieje. Jeśli go zastąpisz, jego zawartość przepadnie.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Zastąpić te pliki?</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>Pliki o tych nazwach już istnieją. Jeśli je zastąpisz, ich zawartość przepadnie.</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>Ktoś zmienił plik „%1”</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>Jeśli go zastąpisz, tamte zmiany przepadną. Aby zachować obie wersje, zapisz swoją pod inną nazwą.</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>Eksport musi zapisać obok własny plik o tej nazwie. Możesz też wybrać inny folder.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>Plik „%1” zmienił się poza tym oknem</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>Masz własne niezapisane zmiany. Jeśli wczytasz nową wersję, przywrócisz je poleceniem Cofnij.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Wczytaj nową wersję</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Zachowaj moją</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>Program Snake Garden zamknął się przed zapisaniem zmian, ale zachował kopię.</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>Ostatnio w edycji: %1 (%2, godz. %3).</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>Odzyskać niezapisaną pracę?</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>Odzyskać pracę nad „%1”?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Odzyskaj</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nie teraz</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>Jeszcze %n kopia czeka w menu Plik &gt; Odzyskaj niezapisaną pracę.</numerusform>
            <numerusform>Jeszcze %n kopie czekają w menu Plik &gt; Odzyskaj niezapisaną pracę.</numerusform>
            <numerusform>Jeszcze %n kopii czeka w menu Plik &gt; Odzyskaj niezapisaną pracę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>Nie udało się odzyskać niezapisanej pracy</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>Kopia jest w %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>„%1” wymaga sprawdzenia</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>Odczytywanie „%1”…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Odczytywanie plików…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>Dodaj do pakietu</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>Najpierw skopiuj wiersze poziomu z e-maila lub dokumentu.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Wklejony poziom</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Odczytywanie schowka…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>Na tym komputerze nie ma drukarki</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>Możesz zapisać te strony jako PDF i wydrukować je gdzie indziej.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz jako PDF…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Drukowanie…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>Nie wydrukowano stron</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>Niektórych znaków nie wydrukowano</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>Wstawianie poziomu…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Projekt Scratcha</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>Zapisz kopię</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>W Scratchu wybierz Plik &gt; Wczytaj ze swojego komputera i wskaż ten plik.</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>Nie wstawiono poziomu do kopii „%1”</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>Do pliku trafi plansza taka, jaką widzisz. Twój tekst zostanie w tym oknie.</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Zapisz planszę</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>Zagrasz na takiej planszy, jaką widzisz. Twój tekst zostanie w tym oknie.</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>Graj na planszy</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>Klasa dostanie taką planszę, jaką widzisz. Twój tekst zostanie w tym oknie.</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Eksportuj planszę</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>Na kartach będzie taka plansza, jaką widzisz. Twój tekst zostanie w tym oknie.</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>Drukuj planszę</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>Niedokończonego tekstu nie da się zapisać. Jeśli go odrzucisz, przepadnie na zawsze.</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Odrzuć tekst</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>Tekst poziomu nie jest dokończony</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>Dokończ tekst</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>Maluj poziomy do gry w węża, graj w nie i rozdawaj je klasie.</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>Pakiety lub poziomy do otwarcia. Z kilku powstaje jeden pakiet.</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>Kopiuj &amp;jako</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>&amp;Tekst poziomu</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>Skopiowano tekst poziomu.</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>&amp;Bloki Scratcha jako tekst</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>Skopiowano bloki jako tekst.</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>Bloki &amp;Scratcha jako obrazek</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>Skopiowano bloki jako obrazek na slajd lub kartę pracy.</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>&amp;Lista Pythona</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>Skopiowano listę. Działa też w JavaScripcie.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Obrazek</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Skopiowano obrazek.</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>Każdy poziom zawsze da się wygrać. Nie ma czego poprawiać.</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>Poprawione poziomy: %1 z %2</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>&amp;Doktor</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>&amp;Obejrzyj wygraną</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>&amp;Obejrzyj rundę</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>Pokaż, &amp;dlaczego</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>&amp;Popraw wszystkie poziomy…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>&amp;Sortuj poziomy według trudności</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>&amp;Zakreskuj pułapki</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>Pokaż &amp;mapę zderzeń</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Mapa zderzeń</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>Pokazuje, gdzie rozbija się symulowany nowicjusz</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>Pokaż &amp;uwagi o własnej grze uczniów</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>Skopiowano %n poziom. Wkleisz go do dowolnego pakietu.</numerusform>
            <numerusform>Skopiowano %n poziomy. Wkleisz je do dowolnego pakietu.</numerusform>
            <numerusform>Skopiowano %n poziomów. Wkleisz je do dowolnego pakietu.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>Nie udało się skopiować tych poziomów</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Cofnij %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Ponów %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>wycięcie</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>Tego nie da się wkleić na planszę</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>Aby wkleić cały poziom z e-maila lub programu, wybierz Wklej jako nowy poziom.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Zaznacz w&amp;szystko</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Odbij po&amp;ziomo</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Odbij pi&amp;onowo</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Brak plików</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>Nowy z przy&amp;kładu</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Odz&amp;yskaj niezapisaną pracę…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>Dod&amp;aj poziomy z pliku lub przykładu…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Wk&amp;lej jako nowy poziom</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>Z&amp;bierz poziomy klasy…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>Eksportuj &amp;pakiet…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>Jeden plik dla klasy, ze wszystkimi poziomami</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Eksportuj…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>Inny eksport: jeden rodzaj gry, zestaw lekcyjny lub jeden poziom</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Ek&amp;sportuj ponownie</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>&amp;Drukuj…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nowy</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Os&amp;tatnie pliki</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Zakoń&amp;cz</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Przewodnik</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Skróty klawiszowe</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>Tłumaczenia przygotował model językowy i nie sprawdził ich żaden rodzimy użytkownik języka. Aby coś poprawić, zobacz rozdział „Languages” w podręczniku: teksty są w resources/translations i otwierają się w programie Qt Linguist.</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>&amp;O programie Snake Garden</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Jak w &amp;systemie</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>&amp;Język (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>&amp;Nowy poziom</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>&amp;Niespodzianka…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>Pow&amp;iel poziom</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>Pow&amp;iel poziomy</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>Przesuń poziom w &amp;górę</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>Przesuń poziomy w &amp;górę</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>Przesuń poziom &amp;w dół</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>Przesuń poziomy &amp;w dół</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Usuń poziom</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>&amp;Usuń poziomy</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>&amp;Kopiuj poziom</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>&amp;Kopiuj poziomy</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>&amp;Eksportuj poziom…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>&amp;Eksportuj poziomy…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>Zaznacz w&amp;szystkie poziomy</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>zmianę rozmiaru planszy</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>dodanie ogrodzenia</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>usunięcie ogrodzenia</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>Wszystkie poziomy mają teraz te zasady.</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>&amp;Obróć węża	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>Dod&amp;aj ogrodzenie</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>Usuń og&amp;rodzenie</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>Zmień rozmiar &amp;planszy…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>Użyj tych &amp;zasad we wszystkich poziomach</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>P&amp;oziom</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Dodaj poziom</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>Z&amp;mień nazwę poziomu</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>Graj w ten &amp;poziom</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>Graj w ten poziom (spacja lub F5)</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>Graj w &amp;cały pakiet</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>&amp;Wznów	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>&amp;Stop	Esc</source>
        <translation>&amp;Stop	Esc</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>&amp;Narzędzie</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pędzel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linia</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>P&amp;rostokąt</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>P&amp;ełny prostokąt</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Wypełnij</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Zaznacz</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>&amp;Malowanie symetryczne</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Wyłączone</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Lewo i prawo</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>&amp;Góra i dół</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>W &amp;obie strony</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Jasny</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Ciemny</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Wysoki kontrast</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Tryb p&amp;rojektora</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>Pł&amp;ynna gra</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>&amp;Cała plansza</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Wygląd</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>P&amp;anele</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Przej&amp;dź do</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>Przejdź do planszy</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Przejdź do panelu %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Przywróć &amp;układ</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>Kontur lub pełny</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Pasek narzędzi</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symetria</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>Plik „%1” obok zawiera tylko poziomy z tego pakietu.</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>Sprawdzanie poziomu %1 z %2…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>Ogród – %1</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>Te notatki pochodzą z nowszej wersji Snake Garden. Zaktualizuj program, aby je otworzyć.</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>Plik z tymi notatkami jest uszkodzony.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Linia %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nie udało się odczytać</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>Dziękuję za twoją pracę! Na razie tylko nie otwiera się jako poziom.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Co zmienić</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>Jak można to poprawić</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>Dziękuję za twoją pracę! Na razie ma te same ściany co na początku.</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>Spróbuj teraz tego</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>Zrób ogród po swojemu: zmień kilka ścian, zapisz i oddaj jeszcze raz.</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>Żółte ramki pokazują poprawki nauczyciela. Znajdziesz inny sposób?</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>Twój plik otworzył się dopiero z pomocą nauczyciela.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>Nie można usunąć „%1”: %2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>Po tej zmianie starty wyglądają na nierówne.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Odczytywanie pliku %1 z %2…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>Nie można go odczytać: to nie jest zwykły plik.</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>W tym folderze nie ma plików.</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>W tym archiwum nie ma poziomu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>„%1” to jeden z odczytanych plików i jego zawartość by przepadła. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>Aby od razu zagrać, otwórz %1 w przeglądarce. Możesz tam też narysować własny poziom.</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>Gra w Scratchu: wybierz Plik, potem Wczytaj ze swojego komputera i wskaż %1.</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>Gra w Pythonie: uruchom %1. Potrzebny jest pygame.</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>Gra w Pythonie bez pygame: uruchom %1.</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>Do druku: w pliku %1 są karty poziomów i puste siatki.</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>W Snake Garden: otwórz %1.snakepack, aby grać lub zmieniać poziomy.</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>Do twojej własnej gry każdy poziom jest też jako tekst (.txt) i obrazek (.png).</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>W tekście . to trawa, # to ściana, : to żwir, a dwie takie same litery to para portali.</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>W Scratchu: zaznacz listę „level”, aby pokazać ją na scenie, kliknij ją prawym przyciskiem, wybierz „importuj” i wskaż tekst poziomu. Obrazek może być tłem.</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>W Pythonie: level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Wskazówka: %1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>Tego poziomu nie ma w grach.</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>Pominięto karty pracy, bo nie zainstalowano żadnej czcionki.</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1 Gry go pomijają.</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1: na zwykłym starcie brak miejsca, więc wąż rusza %3 z pola (%2).</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>Paczka dla klasy</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Wszystkiego po trochu</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>Udostępnij ten plik klasie. Uczniowie go rozpakowują i otwierają „Start here”.</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>Zestaw lekcyjny</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>Budowa gry krok po kroku</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>Rozpakuj ten plik i przeczytaj notes.pdf: są tam plan i odpowiedzi. Wydrukuj karty i pytania, a foldery udostępnij klasie.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>W Scratchu uczniowie wybierają Plik, potem Wczytaj ze swojego komputera i wskazują ten plik. Zielona flaga uruchamia grę.</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Gra w pygame</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python z pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>Uczniowie otwierają ten plik w Thonny, Mu lub IDLE i go uruchamiają. Poziomy są na górze i można je zmieniać. Jeśli brakuje pygame, gra podpowie, jak go zdobyć.</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Gra w turtle</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>Sam Python</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>Uczniowie otwierają ten plik w Thonny, Mu lub IDLE i go uruchamiają. Niczego nie trzeba instalować. Poziomy są na górze i można je zmieniać.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Strona WWW</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>Tylko przeglądarka</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>Karty pracy</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>Papier i ołówki</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>Otwórz ten plik i wydrukuj go w kolorze lub czarno-biało. Potnij wzdłuż przerywanych linii.</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Tekst poziomu</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>Własna gra w Scratchu</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>W Scratchu kliknij prawym przyciskiem listę „level” na scenie, wybierz „importuj” i wskaż ten plik.</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Bloki Scratcha</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>Bloki do ułożenia</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>Pokaż te linie klasie. Uczniowie układają takie same bloki i wklejają do każdego jeden wiersz.</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Lista Pythona</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>Własna gra w Pythonie</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>Uczniowie wklejają te linie do swojego programu w Pythonie lub JavaScripcie.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>Slajdy lub tło</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>W Scratchu wybierz Wczytaj tło i wskaż ten plik. Możesz go też wstawić na slajd.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabela CSV</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Arkusz kalkulacyjny</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>Otwórz ten plik w Excelu, Arkuszach Google lub LibreOffice. Snake Garden potrafi go potem odczytać.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa Tiled</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>Edytor map Tiled</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>Otwórz ten plik w Tiled. Obrazek z kafelkami trzymaj w tym samym folderze.</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Pakiet Snake Garden</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>Każdy, kto ma Snake Garden, może otworzyć i zmienić ten plik.</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>Wstaw poziom do projektu Scratcha</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>Projekt, który już masz</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>Wybierz swój projekt Scratcha. Dostaniesz jego kopię z tym poziomem, a twój plik się nie zmieni.</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 nie jest zwykłym tekstem w cudzysłowie, więc zostaje pominięte.</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>Ten kod zmienia poziomy w trakcie gry. Odczytano tylko samą listę.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Poziom %1: %2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>Przy 0 jabłka za każdym razem spadają gdzie indziej. Każda inna liczba ustala ich miejsca.</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>Zmień znaki albo skopiuj poziom, aby zrobić nowy. Wiersze poziomu muszą mieć równą długość.</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. trawa    # ściana    : żwir, tu nie spadają jabłka    O P Q R portale, po dwa</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>Gra przekroczyłaby limit 64 MiB. Podziel pakiet.</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>Przed tym miejscem brakuje przecinka.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Otwarty tu cudzysłów nie został zamknięty.</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>Tu brakuje dwukropka.</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>Ta lista jest zbyt głęboko zagnieżdżona jak na listę poziomów.</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>Karty poziomów</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>Puste siatki</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>Ze znaków obrazek</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>Z obrazka znaki</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>Zjedz jak najwięcej.</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>Myszy do złapania: %1.</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>Jabłka do zjedzenia: %1.</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>Ruszasz %2 z pola (%1).</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>Niebieski ma kropki i strzałki. Rudy ma paski i W A S D.</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>Gdy rozbiją się oba, wygrywa dłuższy.</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>Krawędź to zderzenie.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autorstwo: %1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>Ze znaków obrazek: narysuj ten poziom na pustej siatce.</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>Z obrazka znaki: wpisz znak każdego pola.</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>Zaprojektuj własny poziom</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>Pisz lub rysuj na polach. Portale stawiaj parami.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Odpowiedzi: %1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>Otwórz %1 i zapisz pod swoim imieniem. Przeczytaj kod na tej karcie i przejdź do części „Sprawdź”. Numerowana lista przyda się tylko wtedy, gdy budujesz wszystko samodzielnie.</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>Pracuj dalej nad swoją grą. Jeśli ominęła cię lekcja, otwórz %1.</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>Wpisuj też spacje na początku linii: są zawsze po cztery. Komentarzy, które zaczynają się od #, nie musisz przepisywać.</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>Ułóż te skrypty.</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>Dodaj jaskrawe bloki. Blade już masz, a … oznacza, że jest ich więcej.</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>Dodaj linie ze znakiem +. Szare już masz, a … oznacza, że jest ich więcej.</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>Usuń te ze znakiem ×.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Wyzwanie</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (ciąg dalszy)</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>Nikt się nie rozbija: ogon Niebieskiego zdąży się odsunąć.</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>Nikt się nie rozbija: ogon Rudego zdąży się odsunąć.</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>%1 je, więc jego ogon zostaje.</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>Niebieski idzie %1, a Rudy %2.</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>Kto się rozbił?</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>Każdy obrazek to kawałek ogrodu. Niebieski ma kropki, a Rudy paski. Oba węże przesuwają się teraz o jedno pole do przodu. Czy któryś się rozbije? Jeśli tak, kto wygra?</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>Ogród dla dwojga</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>Cały zestaw działa w tempie pierwszego poziomu. Te mają inne tempo: %1.</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>W Scratchu wszystkie poziomy mają takie jedzenie jak pierwszy. Te mają inne: %1.</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>Zestaw nie może zachować zasady „%2” z tych poziomów i używa ustawienia „%3”: %1.</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>W zestawie wąż o długości jednego pola nie może zawrócić przed pierwszym ruchem: %1.</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>Bez celu następny poziom zaczyna się dopiero po zapełnieniu całej trawy: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>Zestaw pomija poziomy o rozmiarze innym niż 16 × 12: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>Zestaw pomija poziomy, w które nie da się jeszcze grać: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>Zestaw pomija poziomy z portalami innymi niż O: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>Krok 9 używa tylko pierwszego poziomu dla dwojga, a pozostałe pomija: %1.</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>Poziomy z portalami dochodzą w kroku 6: %1.</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>Wąż w zestawie rusza sam, a tutaj rozbija się w ciągu dwóch ruchów. Daj mu więcej miejsca na starcie: %1.</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Kroki od 0 do 5 wymagają poziomu dla jednej osoby bez portali, więc użyto wbudowanego: „%1”.</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Krok 5 wymaga drugiego poziomu bez portali, więc użyto wbudowanego: „%1”.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>Kroki od 6 do 8 wymagają poziomu z portalami, więc na końcu dodano wbudowany: „%1”.</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Krok 9 wymaga poziomu dla dwojga, więc użyto wbudowanego: „%1”.</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>Scratch wykonuje najwyżej 30 ruchów na sekundę, więc wąż będzie tam wolniejszy.</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>Żaden z tych poziomów nie pasuje do zestawu, więc użyto wbudowanych.</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>Zestaw bierze %1 z %n poziomu. Resztę wymienia scenariusz zajęć.</numerusform>
            <numerusform>Zestaw bierze %1 z %n poziomów. Resztę wymienia scenariusz zajęć.</numerusform>
            <numerusform>Zestaw bierze %1 z %n poziomów. Resztę wymienia scenariusz zajęć.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>Potrzebne są poziomy 16×12, w które da się grać, bez portali innych niż O.</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>Bierze tylko jeden poziom dla dwojga.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Scenariusz zajęć</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>Poziom to lista 12 wierszy, po 16 znaków w każdym. Kropka to trawa, a # to ściana. Gra czyta te znaki, żeby narysować ściany i wiedzieć, kiedy w którąś uderzysz.</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>Uruchom grę i skieruj węża na ścianę.</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>Teraz na każdym # widać ścianę, a po zderzeniu napis „Bum! Ściana!”. Jabłka spadają tylko na trawę.</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>Na liście „level” ułóż ze ścian pierwszą literę swojego imienia. W każdym wierszu musi zostać 16 znaków.</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>Znak „:” to żwir. Wąż może po nim pełzać, ale jabłka tam nie spadają.</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>W wierszu %1 listy „level” zmień znak nr %2 na #. Uruchom grę i pozwól wężowi na niego wpaść. Potem cofnij zmianę.</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>Aby pisać na liście, zaznacz jej kratkę, poszerz ją, ciągnąc za = w rogu, i kliknij wiersz. Przed grą odznacz kratkę.</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>Czekanie nie daje równego rytmu, bo rysowanie też trwa. Zapisz więc czas następnego ruchu w „next” (następny) i patrz na stoper. Czas między dwoma ruchami to „gap” (odstęp).</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>Zaznacz kratki przy „gap” i „next”. Potem zagraj i zjedz kilka jabłek.</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>Pod next += gap wpisz print(round(gap, 3)), z takim samym wcięciem. Zagraj i zjedz kilka jabłek. Potem usuń tę linię.</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>Teraz widać, że odstęp na początku wynosi %1. Po jednym jabłku wynosi %2, więc wąż przyspiesza.</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>Teraz wąż porusza się w równym rytmie, z odstępem %1 s.</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>Zrób powolną grę dla młodszego dziecka. Które liczby trzeba zmienić?</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>Ten wąż jeszcze nie przyspiesza. Zmień liczby w działaniu na odstęp tak, żeby przyspieszał.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>Twój ogród potrzebuje dwóch furtek. Na liście „level” zmień pierwszy i ostatni znak wiersza %1 na kropkę. Odznacz listę i wyprowadź węża przez furtkę.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>Twój ogród potrzebuje dwóch furtek. Na liście „level” zmień pierwszy i ostatni znak wiersza %1 na kropkę. Potem wyprowadź węża przez furtkę.</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>Wyprowadź węża za lewą lub prawą krawędź w wierszu, który nie ma ścian na końcach.</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>Graj, aż twój wynik wyniesie %1.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>Wygranie poziomu 1 długo trwa. Dodaj więc „ustaw goal na 2” na końcu „set up” i zdobądź 2 punkty. Potem usuń ten blok.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>Wygranie poziomu 1 długo trwa. Zmień więc jego cel w „levels” na 2 i zdobądź 2 punkty. Potem wpisz z powrotem %1.</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>Skieruj węża do portalu.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>Portale są na poziomie %1. Ustaw więc „level no” na %1 pod zieloną flagą i skieruj węża do portalu. Potem ustaw z powrotem 1.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>Portale są na poziomie %1. Zacznij więc od level_no = %1 i skieruj węża do portalu. Potem wpisz z powrotem 1.</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>Niebieski ma strzałki, a Rudy W, A, S i D. Gdyby jeden wąż ruszał się pierwszy, zawsze wygrywałby wyścig do pola. Dlatego w każdym kroku oba najpierw celują, potem gra ocenia oba i dopiero wtedy oba się ruszają.</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>Znajdź kogoś do pary, uruchom grę i naciśnij spację. Skierujcie jednego węża w bok drugiego. Naciśnijcie znów spację i tym razem zderzcie się czołowo.</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>Teraz po zderzeniu oba węże stają. Wygrywa ten, który się nie rozbił, a zderzenie czołowe to „Remis!”. Bez zderzenia wygrywa ten, kto pierwszy osiągnie cel.</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>Klikając, narysuj ogród uczciwy dla obu graczy. Skąd wiesz, że taki jest? Zamieńcie się klawiszami i zagrajcie jeszcze raz.</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>Twoje bloki znają tylko „xs” i „ys”, więc węże korzystają z tych list na zmianę.</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>Wąż w dwóch listach</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>Ściany to znaki</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>Rysuj tylko zmiany</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>Trzymaj równy rytm</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>Za krawędź i z powrotem</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>Na następny poziom</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Pauza w grze</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>Narysuj własny poziom</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>Dwa węże</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python z turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>Kliknij zieloną flagę i steruj strzałkami.</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>Uruchom program i steruj strzałkami. Aby zagrać jeszcze raz, zamknij okno i uruchom go ponownie.</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>Ogród ma 16 kolumn i 12 wierszy. Lista „xs” pamięta kolumnę każdego segmentu węża, a „ys” jego wiersz. Aby zrobić ruch, dodaj nową głowę i usuń ogon.</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>Teraz wąż sam się porusza i rośnie, gdy je. Na krawędzi staje i pojawia się napis „Bum! Krawędź!”.</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>Znajdź w kodzie liczbę 0.2. Co się stanie, gdy ją zwiększysz? Najpierw zgadnij, potem sprawdź.</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>Przy każdym ruchu gra rysuje od nowa wszystkie ściany. A przecież ściany stoją w miejscu! Zmieniają się tylko trzy pola: nowa głowa, stara głowa i stary ogon. Rysuj tylko je.</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>Teraz wąż porusza się jak wcześniej i nie zostawia śladu. Trawa za nim jest jasna i ciemna jak szachownica.</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>Usuń fragment, który zamalowuje ogon trawą. Jak myślisz, co zobaczysz? Potem wstaw go z powrotem.</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>Za kolumną 16 wąż powinien wrócić w kolumnie 1. Pomoże „reszta z dzielenia”: reszta z dzielenia 16 przez 16 to 0. Liczymy od 1, więc najpierw odejmij 1, a na końcu dodaj 1.</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>Teraz wąż wychodzi z jednej strony i wraca z drugiej.</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>Czy da się wyjść górą i wrócić dołem? Jeśli przeszkadzają ściany, zmień je na kropki.</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>Jedna długa lista, „levels”, mieści wszystkie ogrody. Numer poziomu mówi, który z nich trafia do „level”. Każdy poziom zaczyna się z nowym wężem, a rytm liczy się od nowa według stopera.</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>Teraz widać poziom 2 z nowym wężem. Wąż czeka sekundę i rusza.</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>Spraw, żeby gra zaczynała się od poziomu 2. Jaka najmniejsza zmiana wystarczy? Potem ją cofnij.</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>Dwie litery O to para portali. Gdy głowa ma trafić na jeden, znajdź drugi i wyjdź o jedno pole za nim. Ciało samo pójdzie za głową.</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>Teraz wąż wchodzi do jednego portalu i wychodzi za drugim, wciąż w tym samym kierunku.</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>Na liście „levels” wstaw dwa portale do poziomu, który ich nie ma. Gdzie będą skrótem? A gdzie pułapką?</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>Podczas pauzy wąż stoi, ale stoper liczy dalej. Potem gra pędziłaby, żeby nadrobić czas. Przesuń więc „next” o długość pauzy.</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>Zagraj i naciśnij P. Policz do pięciu. Znów naciśnij P.</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>Teraz wąż staje, a potem rusza dalej w zwykłym tempie.</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>Usuń fragment, który przesuwa „next”. Zrób pauzę na dwie sekundy. Co się dzieje i dlaczego? Potem wstaw go z powrotem.</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>Kliknięcie podaje miejsce w pikselach. Pole ma 30 pikseli szerokości, więc podziel przez 30, aby znaleźć kolumnę i wiersz. Potem zamień tam kropkę na # lub odwrotnie.</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>Uruchom grę i kliknij trawę. Kliknij jeszcze raz w tym samym miejscu. Narysuj ogród i naciśnij spację.</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>Teraz tam, gdzie klikasz, ściana pojawia się i znika. Wąż czeka, aż naciśniesz spację.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>Narysuj dla kogoś z klasy poziom, w którym z każdego kąta jest wyjście. Wrócisz do niego zieloną flagą. Aby go oddać, wybierz Plik, a potem Zapisz na swoim komputerze.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>Narysuj dla kogoś z klasy poziom, w którym z każdego kąta jest wyjście. Po zamknięciu okna zniknie, więc naciśnij spację, a 12 wypisanych wierszy zapisz w pliku tekstowym do oddania.</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>Na scenie</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>W duszku %1</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>Wydrukuj dla klasy cards.pdf i questions.pdf. Są czytelne także w czerni i bieli. Ten scenariusz zachowaj dla siebie: na ostatniej stronie są odpowiedzi.</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>Udostępnij foldery scratch, costumes i lists. W Scratchu uczniowie otwierają krok, wybierając Plik, a potem Wczytaj ze swojego komputera.</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>Udostępnij folder %1. Uczniowie otwierają krok w Thonny, Mu lub IDLE i go uruchamiają.</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>Każdy plik to rozwiązanie swojego kroku i początek następnego, więc po nieobecności lub w razie kłopotów można dołączyć w dowolnym miejscu. Komentarze zaczynające się od NOWE wskazują, co doszło w danym kroku.</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>Lekcje z wężem: %1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>Klasa buduje grę w węża w dziesięciu małych krokach, na poziomach wymienionych niżej. Krok 0 jest gotowy. Każdy krok kończy się działającą grą, więc można przerwać po dowolnym. Trzy lekcje po 60 minut obejmą kroki 0–2, 3–5 i 6–8. Krok 9 wymaga czwartej.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>Czego uczy</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>Czas (ok.)</translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Przed lekcją</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>Kroki od 1 do 4 używają tylko pierwszego poziomu z kroku 5.</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>Poziomy w kroku 5: %1.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>Poziomy w krokach od 6 do 8: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>Krok 9 używa jednego poziomu dla dwojga: %1.</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>Gra uczniów jest prostsza niż ta w Snake Garden. Do kroku 8 steruje się tylko strzałkami, zderzenie kończy grę, a po chwilowym spowolnieniu wąż pędzi, żeby nadrobić czas.</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>Każde jedzenie to czerwona kropka.</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>Twoje poziomy, z numerami jak w grze uczniów</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>Różnice (numery poziomów jak w Snake Garden)</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>Jeśli to widzisz</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>Typowy błąd</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>Wyzwanie: %1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>Odpowiedzi do wariantu %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>Najedź na okrągły przycisk pod napisem Scena, wybierz Wczytaj tło i wskaż %1.</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>Najedź na okrągły przycisk z kotem, wybierz Wczytaj duszka i wskaż %1. Nazwij duszka %2.</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>W zakładce Kostiumy duszka %1 najedź na okrągły przycisk z kotem, wybierz Prześlij kostium i wskaż %2.</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>Ten krok zastępuje twoje poziomy jednym ogrodem dla dwojga. Najpierw zapisz kopię gry.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>Ten krok zastępuje wpisane przez ciebie ściany. Aby je zachować, kliknij prawym przyciskiem listę „%1” na scenie i wybierz „eksportuj”.</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>W nowym projekcie usuń kota. Kliknij Dodaj rozszerzenie w lewym dolnym rogu i wybierz Pisak.</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>Utwórz zmienną, dla wszystkich duszków: %1.</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>Stwórz listę, dla wszystkich duszków: %1.</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>Zaznacz kratkę przy „%1”. Kliknij tę listę na scenie prawym przyciskiem, wybierz „importuj” i wskaż %2.</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>Odznacz zmienne i listy, które zasłaniają ogród.</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>Przy każdym nowym „definiuj” najpierw kliknij duszka, do którego należy. Wybierz Moje bloki, potem Utwórz blok i zaznacz „Wykonaj bez odświeżania ekranu”.</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>Owal z kropkowanym brzegiem to dane wejściowe. Zrobisz go przyciskiem „Dodaj dane wejściowe (liczba lub tekst)”. Aby go użyć, przeciągnij go z jego „definiuj”, a nie z kategorii Zmienne.</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>Jeśli komunikatu nie ma w menu bloku „nadaj komunikat” lub „kiedy otrzymam”, wybierz Nowa wiadomość.</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>Tam, gdzie biały owal jest pusty, usuń to, co wpisał Scratch.</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>Utwórz nowy plik Pythona i zapisz go jako snake.py. Przepisz linie w tej kolejności.</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>Potem usuń starą listę, od „levels = [” do jej ostatniego „]”.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>Ten krok zastępuje wpisane przez ciebie ściany. Aby je zachować, zapisz kopię programu. Potem usuń starą listę, od „%1 = [” do jej ostatniego „]”.</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>Otwórz %2. Skopiuj listę, od „%1 = [” do „]” w osobnej linii. Wklej ją pod liniami ze słowem import.</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>Każde nowe „def” wstaw obok pozostałych, w pustej linii między dwoma z nich.</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>Na koniec usuń skrypty, które nie są już używane: %1.</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2 (krok %3)</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>Pytania, wariant %1</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>Pytania o węża</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Cztery ruchy</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>Na początku xs to [%1], a ys to [%2]. Wąż robi cztery ruchy: %3. Niczego nie zjada.</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>Co jest teraz w xs?</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>Co jest teraz w ys?</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>Znajdź znak</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>Oto wiersze poziomu.</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>Jaki znak jest na polu (%1)?</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>Odstęp</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>Odstęp w grze, która przyspiesza</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>Przy długości %1 odstęp wynosi %2 s. Każdy nowy segment skraca go o %3, ale odstęp nigdy nie jest mniejszy niż %4.</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>Ile wynosi odstęp przy długości %1?</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Przez krawędź</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>„Reszta z dzielenia” to tyle, ile zostaje po podzieleniu. Ogród ma 16 kolumn i 12 wierszy, a na drodze nie ma ścian.</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>Jaka jest reszta z dzielenia %1 przez 16?</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>Głowa jest na polu (%1) i idzie %2. Na którym polu wróci?</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>Przez portal</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>Wąż wychodzi o jedno pole za drugim portalem. Gdy minie krawędź, wraca z drugiej strony.</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>Idzie %1 i wchodzi do portalu (%2). Gdzie wyjdzie?</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>Po pauzie</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>Odstęp wynosi %1, a „next” to %2. Robisz pauzę, gdy stoper pokazuje %3, i grasz dalej, gdy pokazuje %4.</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>Ile sekund trwała pauza?</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>Ile wynosi „next” po pauzie?</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>Ile zaległych ruchów wąż zrobiłby naraz, gdyby nie przesunąć „next”?</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>Pod myszą</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>Lewy górny róg to x: 0, y: 0, a y rośnie w dół. Pole ma 30 pikseli szerokości i wysokości.</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>Lewy górny róg to x: -240, y: 180, a y rośnie w górę. Pole ma 30 pikseli szerokości i wysokości.</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>Mysz jest w punkcie x: %1, y: %2. Które pole wskazuje?</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>twoja wklejona lista: nie przepisuj tego</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>cała stara lista</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>NOWE: %1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NOWE</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>Wąż miga albo rysuje się po kawałku.</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>W którymś bloku nie zaznaczono „Wykonaj bez odświeżania ekranu”. Kliknij jego „definiuj” prawym przyciskiem i wybierz Edycja.</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>Wąż rysuje się w złym miejscu albo cały na jednym polu.</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>Pod „definiuj” użyto zmiennej c lub r zamiast danych wejściowych. Trzeba je przeciągnąć z samego „definiuj”.</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>Od razu pojawia się „Ogród jest pełny!”.</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>Nie zaimportowano wierszy albo „tile at” używa zmiennych c i r zamiast swoich danych wejściowych.</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>Ściany leżą na boku albo wąż uderza w ściany, których nie ma.</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>Zamieniono kolumnę z wierszem. Ma być: litera (c) z (element (r)).</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>Nie ma ścian, a wąż zostawia ślad.</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>Skrypt zielonej flagi nadaje komunikat „built” zamiast „build”.</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>W „build walls” nie zaznaczono „Wykonaj bez odświeżania ekranu”.</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>Wąż zostawia ślad.</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>Brakuje „paint grass” albo ten blok używa zmiennych c i r zamiast swoich danych wejściowych.</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>Jeden segment zostaje w tyle, a wąż wygląda na za krótkiego.</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>„paint grass” jest dopiero po usunięciu ogona.</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>Wąż rusza pełnym pędem.</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>Brakuje „zmień next o gap”, jest tam „ustaw” albo „stoper &gt; next” ułożono odwrotnie.</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>Wąż w ogóle się nie rusza.</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>„zmień next o gap” jest poza blokiem „jeżeli”.</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>Nadal pojawia się „Bum! Krawędź!”.</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>Zostało stare „jeżeli” sprawdzające krawędź.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>Wąż ucieka w bok albo staje jak wryty.</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>Od razu pojawia się „Cała gra wygrana!”.</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>Niczego nie zaimportowano do „levels”.</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>Jeśli na karcie jest lista „starts”, niczego do niej nie zaimportowano.</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>Nie ma portali.</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>Wąż wymazuje portal.</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>W „jump” brakuje + dx i + dy albo w „step” jest zero zamiast litery O.</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>Po pauzie wąż pędzi i się rozbija.</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>Nie przesunięto „next”, więc wszystkie zaległe ruchy następują naraz.</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>Po pauzie wąż czeka o wiele za długo.</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>„paused at” nie jest ustawiane na początku pauzy.</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>Ściana pojawia się nad myszą lub pod nią.</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>Wiersze liczy się w dół, a y w górę. Ma być: 180 − y myszy.</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>Kliknięcie nic nie daje.</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>„kiedy scena kliknięta” należy do sceny. Duszek nie ma tego bloku.</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>Węże ciągle zmieniają kolor albo klawisze sterują nie tym wężem.</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>Któregoś „swap” brakuje albo jest poza swoim „powtórz 2 razy”, więc listy nie zamieniają się z powrotem.</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>Gdy oba idą na to samo pole, rozbija się tylko Rudy.</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>„aim” i „judge” są w jednym „powtórz”, więc Niebieski jest oceniany, zanim Rudy wyceluje.</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>Wygrywa wąż, który się rozbił.</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>Liczby 2 i 1 po „zawiera” są zamienione miejscami.</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>Błąd mówi, że moduł „has no attribute”.</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>Jakiś plik w folderze nazywa się turtle.py, pygame.py lub random.py. Zmień jego nazwę.</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>„UnboundLocalError”</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>Funkcja zmienia zmienną, której brakuje w jej linii „global”.</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>„IndentationError” lub „SyntaxError”, w dowolnym kroku.</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>Spacje na początku linii są inne niż na karcie albo brakuje dwukropka, cudzysłowu lub nawiasu.</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>Strzałki nie działają.</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>Aktywne jest inne okno. Kliknij grę.</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>„IndexError: string index out of range”</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>„IndexError: list index out of range”</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>Brakuje paint_grass albo jest dopiero po usunięciu ogona.</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>W ogrodzie są tylko wąż i jabłko.</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>draw_everything() nie jest już nigdzie wywoływane. Jego miejsce jest przed pętlą.</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>Brakuje next += gap albo jest tam = zamiast +=.</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap nie ma wcięcia pod „if”, więc „next” ucieka stoperowi.</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>Brakuje − 1 lub + 1.</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>„IndexError” na krawędzi.</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>Funkcja wrap jest wywoływana, ale jej wynik nie trafia do c, r.</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>„NameError” albo „TypeError” ze słowami „builtin function”.</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>W długiej linii „global” w set_up brakuje którejś nazwy.</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>Po osiągnięciu celu znów zaczyna się poziom 1.</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>W next_level brakuje level_no += 1.</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>Nie skopiowano nowych poziomów albo w kodzie jest zero zamiast litery O.</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>Wąż stanął na portalu. W jump brakuje + dx i + dy.</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>Po pauzie wąż już się nie rusza.</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>paused_at nie jest ustawiane na początku pauzy.</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>Cały poziom przesuwa się w bok albo pojawia się „IndexError”.</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>Po write wiersz ma 15 lub 17 znaków. Sprawdź oba wycinki.</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>Po ponownym uruchomieniu rysunku nie ma.</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>Program go nie zapisuje. Spacja wypisuje wiersze, a uczniowie zapisują je w pliku tekstowym i oddają.</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>Rudy skacze albo skręca razem z Niebieskim.</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>W którejś linii Rudego brakuje 2 w nazwie, np. jest dx zamiast dx2.</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>Ma być who_won(crashed2, crashed): Niebieski dostaje punkt, gdy rozbije się Rudy.</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>Węże przenikają przez siebie.</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>W „taken” jest tylko jeden wąż albo nie użyto head_on.</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>„TypeError” przy portalu.</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>jump przyjmuje teraz także dx i dy: w swoim „def” i w obu wywołaniach.</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>Im dłuższe czekanie, tym wolniejszy wąż.</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>Każdy kształt jest dobry, byle omijał start węża.</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>Wąż zdaje się rosnąć bez końca. Może przecinać swój stary ślad, bo to tylko obrazek.</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>Pierwsza liczba to odstęp na początku, drugą odejmuje się za każde jabłko, a trzecia to najmniejszy odstęp.</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>Działa od razu, jeśli wiersze 1 i 12 są w tej kolumnie otwarte.</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>Wystarczy zacząć od numeru poziomu 2.</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>Portal przy ścianie to pułapka: wchodząc z jednej ze stron, wychodzi się na tę ścianę.</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>Stoper wyprzedził „next” o wiele odstępów, więc wszystkie te ruchy następują naraz.</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>Ślepa uliczka staje się pułapką, gdy spadnie w niej jabłko. Doktor je znajduje.</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>Ogród jest uczciwy, jeśli z obu startów wygląda tak samo: każda ściana musi mieć bliźniaczkę, jak w lustrze.</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>Węża można zapisać w dwóch listach.</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>Rozdaj plik z tego kroku i przeczytajcie go razem: budowanie z karty zajmuje całą lekcję. Ustaw troje uczniów w węża. Ruch polega na tym, że z przodu dołącza nowa osoba, a ostatnia siada.</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>Obrazek można zapisać znakami.</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>Pokaż wiersze i zapytaj o znak w wybranej kolumnie i wierszu. Potem odwrotnie: wskaż ścianę i zapytaj, gdzie jest na liście.</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>Ten sam obraz można mieć mniejszym kosztem.</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>Zapytaj, ile pól zmienia się w jednym ruchu. Potem policzcie, ile rysuje gra. Po zmianie ekran będzie wyglądał prawie tak samo i o to właśnie chodzi.</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>Zegar trzyma rytm lepiej niż czekanie.</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>Niech jedna osoba klaśnie, napisze swoje imię, policzy do dwóch i znów klaśnie. Druga niech klaszcze co pięć sekund według zegara. Kto utrzyma rytm bez względu na długość imienia?</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>Dzięki reszcie z dzielenia liczby krążą w kółko.</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>Zacznij od tarczy zegara: godzinę po 12 jest 1. Zanim ktoś zacznie budować, obliczcie na tablicy kolumny 17 i 0.</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>Jedna gra może mieć wiele poziomów.</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>Zapytaj, co na nowym poziomie trzeba ustawić od nowa: wiersze, węża, wynik, jabłko i „next”. O tym ostatnim wszyscy zapominają.</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>Pętla w pętli potrafi przeszukać siatkę.</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>Niech klasa zgadnie, gdzie wyjdzie głowa, zanim to pokażesz. Zapytaj, dlaczego ciało nie potrzebuje żadnego kodu.</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>Stoper nie staje razem z grą.</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>Najpierw wykonaj przed klasą wyzwanie z karty i pozwól wężowi popędzić. Zapytaj, dlaczego tak się stało i o ile spóźnia się „next”.</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>Miejsce na ekranie można zamienić na pole.</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>Przeliczcie razem jedno kliknięcie. Potem zbierz poziomy uczniów w Snake Garden i daj je Doktorowi do zbadania.</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>W uczciwej grze nikt nie rusza się pierwszy.</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>Ustaw dwie osoby o krok od jednego krzesła i niech ruszają się po kolei. Kto zawsze je zajmie? Teraz obie najpierw wskazują, klasa ocenia i dopiero wtedy robią ruch. Niech uczniowie budują w parach. Jeśli brakuje czasu, rozdaj plik z tego kroku i omówcie ostatnie pytanie.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>Arkusz jest uszkodzony: jakaś komórka jest nie na swoim miejscu albo brakuje jej tekstu.</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>Wiersz wpisano jako jedną długą liczbę, a arkusz zachowuje tylko 15 cyfr liczby. Sprawdź ostatnią kolumnę.</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>Arkusz przekracza limit 2&#xa0;000&#xa0;000 tekstów.</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>Dokument jest uszkodzony: brakuje jego części „%1”.</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>Autoformatowanie mogło zamienić wiersze znaków # na linie przez całą stronę. Wyłącz je i wpisz wiersze ponownie albo za każdym razem naciskaj Ctrl+Z.</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>Autoformatowanie zamieniło wiersze znaków # na linie przez całą stronę. Odczytano je jako wiersze ścian.</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>Jeden arkusz lub jedna tabela ma same kolory. Kolory nie są odczytywane, więc tę część pominięto.</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>Slajd %1 jest ukryty, więc go pominięto.</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>Tekst dokumentu przekracza limit 64 MiB.</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>Niektóre komórki są scalone. Znak ze scalonej komórki liczy się tylko dla pierwszej z nich.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>Arkusz „%1” jest ukryty, więc go pominięto.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1: brakuje „%2”.</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1: „%2” musi być tekstem o długości do %n znaku, a nie %3.</numerusform>
            <numerusform>%1: „%2” musi być tekstem o długości do %n znaków, a nie %3.</numerusform>
            <numerusform>%1: „%2” musi być tekstem o długości do %n znaków, a nie %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1: „%2” musi być liczbą całkowitą od %4 do %5, a nie %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1: „%2” musi mieć wartość true lub false, a nie %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: „%2” musi być polem od [1, 1] do [96, 72], a nie %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1: „%2” musi zawierać klucze i wartości między { i }, a nie %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1: „%2” musi mieć jedną z wartości %4, a nie %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1: %n klucz jest nieznany. Oto on.</numerusform>
            <numerusform>%1: %n klucze są nieznane. Oto pierwsze z nich.</numerusform>
            <numerusform>%1: %n kluczy jest nieznanych. Oto pierwsze z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1: klucz %2 jest nieznany i nie zostanie zapisany.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>Plik przekracza limit 2&#xa0;500&#xa0;000 wartości.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1: „%2” musi być listą wierszy w cudzysłowach, a nie %3.</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1, „rows”: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1: „%2” musi mieć wartość „%4”, a nie %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1: „%2” musi być listą poziomów, każdy między { i }, a nie %3.</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1, „second_start”</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Pakiet</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1: „%2” musi być listą z co najmniej jednym poziomem, a nie %3.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>Pakiet przekroczyłby limit 64 MiB. Podziel go na dwa.</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>&amp;Pakiet na początek</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>&amp;Ogrody za murem</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>Po&amp;rtale</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Wyzwania</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>&amp;Dwa węże</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Nie ma stron do wydrukowania.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>Drukarka nie przyjęła stron. Sprawdź, czy jest włączona.</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>Nie udało się utworzyć strony %1.</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>Na stronach są prostokąty zamiast znaków, których nie ma żadna czcionka na tym komputerze: %1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>Strony wymagają czcionki, a żadnej nie zainstalowano. Zainstaluj na przykład DejaVu.</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portal</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>Nie udało się utworzyć obrazka: brak pamięci.</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>Pola w linii %1 nie są ułożone w wiersze. Po każdym wierszu zacznij nową linię.</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>Wiersze odczytano tak, jak są zapisane. W linii %1 program przekazuje je do „%2”, co może je zmienić.</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>Jedna z instrukcji programu przekracza limit 2&#xa0;000&#xa0;000 wartości.</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>Nawias w linii %1 nie został zamknięty, więc może brakować wierszy.</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>Linia %1 tworzy wiersze w trakcie działania programu, a Snake Garden nigdy nie uruchamia programów. Wpisz każdy wiersz w całości, np. &quot;#......#&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>W linii %1 jest pole, które nie jest jednym znakiem ani jedną liczbą całkowitą. Może brakuje przecinka.</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>Linia %1 zmienia wiersze w trakcie działania programu, a Snake Garden nigdy nie uruchamia programów. Wprowadź tę zmianę w samych wierszach.</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>Linia %1 może zmieniać wiersze w trakcie działania programu. Odczytano je tak, jak są zapisane.</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>Pominięto tekst wokół pakietu.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>Plik przekracza limit 64 MiB.</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>Pominięto wiersze, które linia %1 tworzy w trakcie działania programu.</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1 Te wiersze pominięto.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>Pominięto siatkę %1×%2 w linii %3: jest za mała w porównaniu z poziomem.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>Pominięto siatkę %1×%2 w linii %3: ma inne znaki niż poziom.</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>Linia %1 wygląda jak wiersz, ale nie należy do żadnego poziomu.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>Pominięto wiersze od linii %1: nie ma ich w żadnej liście ani napisie.</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>Jedyny poziom w tym programie jest w komentarzu, od linii %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>Niebieski: strzałki</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>Rudy: W A S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>Rewanż (spacja)</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Od nowa…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Dalej (Enter)</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Start (spacja)</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Zaczynamy?</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>Niech każdy naciśnie swój klawisz.</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>%1, ruszamy?</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>Naciśnij swój klawisz, by ruszyć.</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>Nowy poziom!</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Poziom %1!</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>Kliknij zieloną flagę.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Naciśnij strzałkę, by ruszyć.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P lub spacja: graj dalej.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Cała gra wygrana!</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>Graj znowu (spacja)</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>Jeszcze raz (spacja)</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>%1 pierwszy osiągnął cel.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>Wygrywa dłuższy wąż.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Ogród jest pełny.</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>Poziom %1: drugi wąż wymaga zarówno „column2”, jak i „row2”, więc go pominięto.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>Poziomy w projekcie nie mają numerów 1, 2, 3, więc odczytano je od góry do dołu.</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>pod „kiedy kliknięto zieloną flagę”</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>pod „kiedy otrzymam %1”</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>pod „kiedy klawisz %1 naciśnięty”</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>pod „definiuj %1”</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>pod blokiem „kiedy”</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>leżące luzem</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>wewnątrz „jeżeli %1”</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>w części „w przeciwnym razie” bloku „jeżeli %1”</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>na scenie</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>w duszku „%1”</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>To nie jest projekt Scratcha. W Scratchu wybierz Plik &gt; Zapisz na swoim komputerze.</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>To nie jest projekt Scratcha: nie ma w nim pliku project.json.</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>Ten poziom ma rozmiar %1×%2. Sprawdź, czy skrypty projektu nie zakładają 16×12.</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>Skrypty projektu mogą nie znać żwiru ani portali P, Q i R.</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>Wstawiono tylko wiersze. Projekt zachowuje własny start i zasady.</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>To poziom dla dwojga, a drugiego węża nie wstawiono. Aby mieć grę z oboma wężami, wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>W tym projekcie nie ma listy „%1”. Stwórz ją w Scratchu lub wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Ta gra nie ma skryptów dla drugiego węża, więc Niebieski zagra sam. Aby mieć grę z oboma wężami, wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>Jeden ze skryptów projektu zmienia listę „%1” po swojemu, więc na początku gry może zastąpić te wiersze.</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>Lista „%1” jest wypełniana w %n miejscu. Wybierz je:</numerusform>
            <numerusform>Lista „%1” jest wypełniana w %n miejscach. Wybierz jedno:</numerusform>
            <numerusform>Lista „%1” jest wypełniana w %n miejscach. Wybierz jedno:</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>Lista „%1” zawiera wiersze poziomu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>Lista „%1” jest pusta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>Lista „%1” zawiera coś innego, co zostałoby zastąpione wierszami.</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>Nie ma stosu nr %1. Liczba stosów wypełniających listę „%2”: %3.</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>Bloki „dodaj” %1</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>Lista „%1”</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>Lista „%1”, pod „%2”</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>Wiersze na liście „level” różnią się od poziomów gry, więc odczytano je jako dodatkowy poziom, na końcu.</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1: Scratch pokazuje tylko pierwsze 330 znaków nazwy i wskazówki.</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1: Scratch wykonuje najwyżej 30 ruchów na sekundę, więc wąż będzie tam wolniejszy.</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Te poziomy zajmują więcej niż 200&#xa0;000 linii, które mieści lista Scratcha. Podziel pakiet.</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>Ten projekt przekracza 5 MB, które może zapisać strona Scratcha. Nadal się otwiera i działa, ale aby go tam udostępnić, podziel pakiet.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Dla: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Od nauczyciela</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Informacja zwrotna</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>W tym pliku nie ma poziomu: to ani zwykły tekst, ani inny rodzaj pliku znany Snake Garden.</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>Wiersze mają różną długość, więc krótsze uzupełniono trawą.</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>Każde 0 odczytano jako trawę, a każde 1 jako ścianę.</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>Dwa zera odczytano jako literę portalu O.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>W poziomie nie ma żadnego ze znaków ściany „%1”, więc jest w nim sama trawa.</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>Małe litery odczytano jako portale O, P, Q i R.</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>Każdy znak … odczytano jako trzy kropki.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>W wierszu %1, kolumnie %2 kilka kropek zlało się w jeden znak …, więc wiersz ma tylko %3 z %4 znaków. Wyłącz autokorektę i wpisz kropki ponownie.</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>Poziom ma 12 wierszy po 16 znaków, a ten ma %n wiersz o długości %1.</numerusform>
            <numerusform>Poziom ma 12 wierszy po 16 znaków, a ten ma %n wiersze po %1.</numerusform>
            <numerusform>Poziom ma 12 wierszy po 16 znaków, a ten ma %n wierszy po %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>Arkusz mógł zostać przycięty do użytych komórek: wpisz kropkę w każdym rogu, w którym jest trawa.</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>Brakuje wierszy.</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>Wierszy jest za dużo.</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>Puste komórki przy krawędzi odczytano jako trawę, a nie jako margines.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>Linie od %1 do %2 uznano za poziom, a pozostałe pominięto.</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>Pominięto linie między siatkami.</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>Pominięto puste wiersze wokół poziomu.</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>Linii %1 nie uznano za wiersz poziomu.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>spacja</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>niewidoczny znak (U+%1)</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>Wiersz %1 jest za krótki: ma %2 z %n znaku.</numerusform>
            <numerusform>Wiersz %1 jest za krótki: ma %2 z %n znaków.</numerusform>
            <numerusform>Wiersz %1 jest za krótki: ma %2 z %n znaków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>Wiersz %1 jest za długi: ma %n znak zamiast %2.</numerusform>
            <numerusform>Wiersz %1 jest za długi: ma %n znaki zamiast %2.</numerusform>
            <numerusform>Wiersz %1 jest za długi: ma %n znaków zamiast %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>Plansza ma rozmiar %1×%2, a dozwolone są od 4×4 do 96×72.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>Plansza przekracza limit 96×72.</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>Jedna z warstw mapy jest uszkodzona: nie ma po jednym kafelku na każde pole.</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>Na tej mapie nie ma poziomu: brak widocznej warstwy kafelków.</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>Mapa przekracza limit 1000 warstw, zestawów kafelków i właściwości.</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Puste pole</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kafelek %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>W wierszu %1, kolumnie %2 jest kafelek %3, który nic tu nie znaczy. Pierwsze trzy kafelki zestawu to trawa, ściana i portal O.</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>Mapa ma kilka warstw, więc każde pole odczytano z kafelka na wierzchu.</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>Pominięto warstwy ukryte oraz warstwy obiektów i obrazów.</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>Ta mapa ma własny zestaw kafelków. Pierwsze trzy odczytano jako trawę, ścianę i portal O.</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>Mapa nie może zawierać znaków sterujących z „%1”, więc je pominięto.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>Archiwum przekracza limit 20&#xa0;000 pozycji.</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>Nie udało się utworzyć archiwum: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>Plik przekracza limit 256 MiB.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Nie można rozpakować: %1.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>Po rozpakowaniu przekracza limit 64 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>Archiwum po rozpakowaniu przekracza limit 256 MiB.</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>Nie udało się utworzyć archiwum: brak pamięci.</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>Archiwum przekroczyłoby limit 256 MiB. Podziel pakiet.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Nie można odczytać: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Plik przekracza limit %1 MiB.</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>Nie udało się zapisać: istnieje folder o tej nazwie.</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>Nie udało się zapisać: to nie jest zwykły plik.</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Nie udało się zapisać: %1.</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>Nie udało się zapisać: %1. Plik może być otwarty w innym programie. Zamknij go tam i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>Nie udało się utworzyć folderu. Może istnieje plik o tej nazwie albo to miejsce jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>Zawiera encje lub atrybuty, których nie potrzebuje żaden poziom.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Ma zbyt głębokie zagnieżdżenia.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>Plik jest uszkodzony w okolicy linii %1 kodu XML: %2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>Czekanie w pętli</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>Stoper bez korekty pauzy</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>Stoper z korektą pauzy</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>Ten zegar celowo działa źle. Zagraj i zobacz, co się psuje.</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>Zagraj i porównuj każdy takt z rytmem.</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>Przeleciał %n takt i gra się skończyła.</numerusform>
            <numerusform>Przeleciały %n takty i gra się skończyła.</numerusform>
            <numerusform>Przeleciało %n taktów i gra się skończyła.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>Po pauzie (%1 s) przeleciał %n takt.</numerusform>
            <numerusform>Po pauzie (%1 s) przeleciały %n takty.</numerusform>
            <numerusform>Po pauzie (%1 s) przeleciało %n taktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>Gra spóźnia się o %1 s względem rytmu.</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>Po pauzie (%1 s) nie przeleciał żaden takt.</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>Takty trzymały rytm.</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>Stoper liczy dalej. Co się stanie, gdy wznowisz grę?</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>Takty trzymają rytm. Teraz zrób pauzę.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>W jej blokach portali zmień kolumnę i wiersz z %1 na %2 oraz z %3 na %4.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>W jej blokach portali zmień kolumnę i wiersz z %1 na %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>We własnej grze uczniów te portale prowadziłyby w złe miejsce, chyba że pochodzi ona z zestawu lekcyjnego.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>We własnej grze uczniów jabłko może tu spaść poza trawę, np. na portal %1 (%2).</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>We własnej grze uczniów jabłko może tu spaść poza trawę, np. na ścianę (%1).</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>We własnej grze uczniów jabłko może tu spaść poza trawę, np. na żwir (%1).</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>Nie znaleziono bezpiecznej drogi po ogrodzie dla węża, który urośnie do %n pola.</numerusform>
            <numerusform>Nie znaleziono bezpiecznej drogi po ogrodzie dla węża, który urośnie do %n pól.</numerusform>
            <numerusform>Nie znaleziono bezpiecznej drogi po ogrodzie dla węża, który urośnie do %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>Bez sterowania wąż (%1) rozbija się w ciągu sekundy.</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>Bez sterowania %1 rozbija się w ciągu sekundy.</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>Bez sterowania oba węże rozbijają się w ciągu sekundy.</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Nie da się jeszcze grać</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>W pojedynkę każdy wąż zawsze może wygrać</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>Zawsze da się wygrać</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>Nawet w pojedynkę wąż nie zawsze może wygrać</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>Nie zawsze da się wygrać</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>Nie wiadomo, czy każdy wąż sam zawsze może wygrać</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>Nie wiadomo, czy zawsze da się wygrać</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Błędny</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>Nierówny</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Uczciwy</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Nieuczciwy</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Niepewny</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>Nie ma pętli, więc wąż nigdy nie zawróci. %1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>Wchodząc %1 do portalu (%2), wąż wychodzi na ścianę.</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>Wchodząc %1 do portalu (%2), wąż wypada za krawędź.</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>Starty wyglądają na nierówne: %1 wygrywa około %2 na 100 symulowanych rund. To szacunek.</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>Krawędź (%1) wygląda na otwartą, ale idąc tam %2, wąż uderza w ścianę po drugiej stronie.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>Własna gra uczniów zna tylko portal O, a nie portal %1 (%2).</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>Własna gra uczniów zna tylko plansze 16 × 12, a ta ma %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(I jeszcze %n podobny przypadek.)</numerusform>
            <numerusform>(I jeszcze %n podobne przypadki.)</numerusform>
            <numerusform>(I jeszcze %n podobnych przypadków.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Łagodny</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Piekielny</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>Trudność %1 z 5 (%2), oszacowana na podstawie gry symulowanego nowicjusza.</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>Dowiedziono, że starty są równe: obrót ogrodu o 180° zamienia je miejscami.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>Dowiedziono, że starty są równe: odbicie poziome zamienia je miejscami.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>Dowiedziono, że starty są równe: odbicie pionowe zamienia je miejscami.</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>Starty wyglądają na równe: Niebieski wygrywa około %1 na 100 symulowanych rund. To szacunek.</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>Na każdym poziomie ze ścianami, portalami lub żwirem w środku własna gra uczniów może upuścić jabłko poza trawę, chyba że pochodzi z zestawu lekcyjnego.</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>W Scratchu te bloki losują tak długo, aż jabłko trafi na trawę:</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Rudy</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wygrywa!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 uderzył w ścianę.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>%1 uderzył w krawędź.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>%1 wpadł na swój ogon.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>Węże zderzyły się czołowo.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>Niebieski wpadł na Rudego.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>Rudy wpadł na Niebieskiego.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>Wygrane rundy: Niebieski %1, Rudy %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Usuwa %n ścianę.</numerusform>
            <numerusform>Usuwa %n ściany.</numerusform>
            <numerusform>Usuwa %n ścian.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Dodaje %n ścianę.</numerusform>
            <numerusform>Dodaje %n ściany.</numerusform>
            <numerusform>Dodaje %n ścian.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Zakrywa %n pole trawy.</numerusform>
            <numerusform>Zakrywa %n pola trawy.</numerusform>
            <numerusform>Zakrywa %n pól trawy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>Wąż rusza %2 z pola (%1).</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>Nie zmienia kafelków.</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>Skraca go do %n pola.</numerusform>
            <numerusform>Skraca go do %n pól.</numerusform>
            <numerusform>Skraca go do %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>Nowe miejsce: %1.</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>Usuwa portal z pola (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Usuwa %n portal.</numerusform>
            <numerusform>Usuwa %n portale.</numerusform>
            <numerusform>Usuwa %n portali.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>Dla tego celu nie znaleziono przejścia.</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>To by nie wystarczyło.</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>To zakryłoby %1 z %n pola trawy.</numerusform>
            <numerusform>To zakryłoby %1 z %n pól trawy.</numerusform>
            <numerusform>To zakryłoby %1 z %n pól trawy.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>Możesz obniżyć cel do %1: wtedy zawsze da się wygrać.</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>Możesz zrobić przejście i obniżyć cel do %1: wtedy zawsze da się wygrać.</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>Przejście symetryczne</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>Zrób przejście</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>Zamuruj symetrycznie</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>Zamuruj</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>Wysyp żwir</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>Przesuń start</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>Przesuń oba</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>Przesuń Niebieskiego</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>Przesuń Rudego</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Wyrównaj szanse</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>Ustaw cel na %1</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>Przejście i cel %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>Skróć węża</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>Dodaj do pary</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>Usuń portal</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>Usuń portale</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>Daje miejsce obu wężom.</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>Przesuwa start.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>Własna gra uczniów nie zna żwiru.</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>Przesuwa start na pole (%1), z kierunkiem %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>Własna gra uczniów musi losować tak długo, aż jabłko trafi na trawę.</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>%1 ruszałby %3 z pola (%2).</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>Byłby tak długi jak Niebieski.</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>Pola (kolumna, wiersz): %1.</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>Starty wyglądają na nierówne, a dla Rudego nie znaleziono równie dobrego miejsca. Spróbuj z symetrycznym ogrodem.</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>Wąż rozbija się w ciągu sekundy, a lepszego startu nie znaleziono. Spróbuj zwolnić tempo.</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>Nie znaleziono przejść, ścian ani żwiru, które dałyby uczciwy poziom i zostawiły dość trawy.</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>Poprawka „%1” dałaby uczciwy poziom.</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>Możesz dać wężowi szeroką pętlę z trawy, po której będzie krążył.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>kolumna %1, wiersz %2</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>trawa</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>ściana</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>żwir</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>portal %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>Kolumna %1, wiersz %2: %3; stąd %4 rusza %5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>Kolumna %1, wiersz %2: %3; stąd wąż rusza %4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Kolumna %1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>w prawo</translation>
    </message>
    <message>
        <source>down</source>
        <translation>w dół</translation>
    </message>
    <message>
        <source>left</source>
        <translation>w lewo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>w górę</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>Myszy %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Jabłka %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>Wąż rusza %2 z pola (%1).</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>%1 rusza %3 z pola (%2).</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>Zjedzone jabłka: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>Zjedzone jabłka i myszy: %1.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>Zjedzone myszy: %1.</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>Bum! Ściana!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>Bum! Krawędź!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>Bum! Własny ogon!</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>Czołowo!</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>Bum! Drugi wąż!</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>Wąż (%1) ma %n pole długości, a na tej planszy w jednej linii zmieści się najwyżej %2. Skróć go.</numerusform>
            <numerusform>Wąż (%1) ma %n pola długości, a na tej planszy w jednej linii zmieści się najwyżej %2. Skróć go.</numerusform>
            <numerusform>Wąż (%1) ma %n pól długości, a na tej planszy w jednej linii zmieści się najwyżej %2. Skróć go.</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>Portal %1 (%2) nie ma pary. Postaw teraz drugi.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>Jest %n portal %1, na polu (%2). Zostaw tylko dwa.</numerusform>
            <numerusform>Są %n portale %1, pierwszy na polu (%2). Zostaw tylko dwa.</numerusform>
            <numerusform>Jest %n portali %1, pierwszy na polu (%2). Zostaw tylko dwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>Wąż (%1) nie mieści się na planszy. Przesuń go lub obróć.</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>Wąż startuje na portalu (%1). Przesuń węża lub portal.</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>Wąż startuje na ścianie (%1). Przesuń go lub wymaż ścianę.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>Węże startują jeden na drugim (%1). Przesuń któregoś.</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1 nie nadaje się jeszcze do gry. %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>Poziom %1 „%2”</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1 nie ma celu, więc gracze przejdą dalej dopiero po zapełnieniu całej trawy.</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>Przekroczono limit 5000 poziomów.</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>Ten komputer ma na to za mało pamięci. Spróbuj z mniejszą liczbą poziomów.</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>W twoim ogrodzie zawsze da się wygrać, ale wąż (%1) ma przed sobą mało miejsca, więc trzeba od razu skręcić.</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>Oba węże mogą obejść twój ogród, ale jeden z nich ma chyba lepszy start.</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>Brawo! Oba węże mogą obejść twój ogród i żaden nie ma dużo lepszego startu.</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>Brawo! W twoim ogrodzie zawsze da się wygrać, a portale tworzą skrót z pola (%1) na pole (%2).</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>Twój ogród jest prawie gotowy do gry: portal (%1) potrzebuje tylko pary.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>Twój ogród jest prawie gotowy do gry: takich portali jak ten (%1) jest za dużo i wąż nie wiedziałby, którym wyjść.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>Twój ogród jest prawie gotowy do gry: wąż potrzebuje tylko miejsca na starcie (%1).</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>Postaw drugi portal na trawie, np. na polu (%1).</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>Postaw ścianę na polu (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Postaw ścianę w %n żółtej ramce.</numerusform>
            <numerusform>Postaw ściany w %n żółtych ramkach.</numerusform>
            <numerusform>Postaw ściany w %n żółtych ramkach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>Usuń portal z pola (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Usuń %n portal w żółtej ramce.</numerusform>
            <numerusform>Usuń %n portale w żółtych ramkach.</numerusform>
            <numerusform>Usuń %n portali w żółtych ramkach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>Usuń ścianę z pola (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Usuń %n ścianę w żółtej ramce.</numerusform>
            <numerusform>Usuń %n ściany w żółtych ramkach.</numerusform>
            <numerusform>Usuń %n ścian w żółtych ramkach.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>Masz tu przytulny kącik (%1): gdy wąż urośnie, nie zdoła zawrócić na zakreskowanych polach.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>To prawdziwa łamigłówka: nawet komputer nie znalazł bezpiecznej drogi przez pole (%1).</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>To prawdziwa łamigłówka: nawet komputer nie znalazł tu bezpiecznej drogi dla długiego węża.</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>Daj wężowi więcej trawy przed startem.</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>Daj wężowi szeroką pętlę z trawy, po której będzie krążył.</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>Zacznij od węża o długości %1.</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>Niech wąż rusza %2 z pola (%1).</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>Ustaw cel na %1, żeby wąż za bardzo nie urósł.</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>Zbuduj pokój, do którego wąż wejdzie tylko przez portal. Czy zdoła z niego wyjść?</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>Ułóż ze ścian pierwszą literę swojego imienia. Czy wąż nadal wszędzie dotrze?</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>Dodaj parę portali. Czy ktoś z klasy nadal zdoła wygrać?</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>Zapisz poziom jeszcze raz i oddaj nowy plik. Jako zwykły tekst to 12 wierszy po 16 znaków: kropka to trawa, # to ściana, a O to portal.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>Wygrywa dłuższy</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>Oba rozbite</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>zmianę zwycięzcy</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>W sekundach. Im krótszy czas między ruchami, tym szybszy wąż.</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Cel (punkty)</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>zmianę celu</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>Na drugą stronę</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Zderzenie</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Na krawędzi</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>zmianę krawędzi</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Na początku</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>zmianę tempa</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s na ruch</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> s szybciej</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Najszybciej</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>W kolejnym ruchu</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Od razu</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>Wąż skręca</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>zmianę skręcania</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Sam</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>Po klawiszu</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>Wąż rusza</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>zmianę ruszania</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Gdziekolwiek</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>Nie w linii z wężem</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>Na wybranym polu</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>Po zderzeniu</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>zmianę skutku zderzenia</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>Myszy</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jedzenie</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>zmianę jedzenia</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1 przez portal %2</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1 przez krawędź</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>Głowa celowała w %1, a tam jest ściana</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>Głowa celowała w %1, a to już poza planszą</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>Głowa celowała w %1, a tam jest ciało węża</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>Niebieski wpadł na Rudego na polu %1</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>Rudy wpadł na Niebieskiego na polu %1</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1 wypadł za krawędź, celując w %2</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1 uderzył w ścianę na polu %2</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1 wpadł na siebie na polu %2</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>Głowa na %1; wąż zjadł, więc ogon został</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>Głowa na %1; ogon zszedł z %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1 na %2 i zjadł</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>Cel osiągnięty, %1 do %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>Ogród jest pełny przy stanie %1 do %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>Zderzyły się nosami na polach %1 i %2</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>Obie głowy celowały w %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1; %2, w tym samym takcie</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1: remis</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1: %2 jest dłuższy i wygrywa</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: wygrywa %2</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>Niebieski rusza z %1,
a Rudy z %2</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>Wąż rusza %2 z pola %1</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>W schowku nie ma znaków.</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>Znaki zajmują %1×%2, a ta plansza ma tylko %3×%4.</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>dodanie poziomu</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>Ogród %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>powielenie poziomu</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>powielenie poziomów</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>usunięcie poziomu</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>usunięcie poziomów</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>przesunięcie poziomu</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>przesunięcie poziomów</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>użycie zasad we wszystkich poziomach</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>Plik odzyskiwania jest uszkodzony.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>Nie można zapisywać w folderze odzyskiwania.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>wymazanie</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>malowanie ściany</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>malowanie żwiru</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>postawienie portalu</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>wypełnienie</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>rysowanie linii</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>rysowanie prostokąta</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>przesunięcie portalu</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>postawienie portali</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>przesunięcie startu</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>przesunięcie zaznaczenia</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>poprawienie wszystkich</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>sortowanie według trudności</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>Ten poziom ma %n wiersz, a tekst ma ich %1.</numerusform>
            <numerusform>Ten poziom ma %n wiersze, a tekst ma ich %1.</numerusform>
            <numerusform>Ten poziom ma %n wierszy, a tekst ma ich %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>Łagodny w grze</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>Łatwy w grze</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>Średni w grze</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>Trudny w grze</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>Piekielny w grze</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>Oddany ponownie</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>Jest nowszy</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Poprawiony</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>Taki jak rozdany</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>Jak druga praca</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>Taki sam ma %1</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>Sprawdź kafelki</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>Możesz poprawić</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nowy</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>To taki sam ogród jak „%1”.</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>Ten poziom ma twoją poprawkę. Plik ucznia się nie zmienił.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n uczeń</numerusform>
            <numerusform>%n uczniów</numerusform>
            <numerusform>%n uczniów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n poziom</numerusform>
            <numerusform>%n poziomy</numerusform>
            <numerusform>%n poziomów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n uczciwy</numerusform>
            <numerusform>%n uczciwe</numerusform>
            <numerusform>%n uczciwych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n nieuczciwy</numerusform>
            <numerusform>%n nieuczciwe</numerusform>
            <numerusform>%n nieuczciwych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n niepewny</numerusform>
            <numerusform>%n niepewne</numerusform>
            <numerusform>%n niepewnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n błędny</numerusform>
            <numerusform>%n błędne</numerusform>
            <numerusform>%n błędnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n powtórzony</numerusform>
            <numerusform>%n powtórzone</numerusform>
            <numerusform>%n powtórzonych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n nieodczytany</numerusform>
            <numerusform>%n nieodczytane</numerusform>
            <numerusform>%n nieodczytanych</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d MMMM yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>Jeszcze %n pod przyciskiem Pokaż szczegóły.</numerusform>
            <numerusform>Jeszcze %n pod przyciskiem Pokaż szczegóły.</numerusform>
            <numerusform>Jeszcze %n pod przyciskiem Pokaż szczegóły.</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Pokaż w folderze</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Zatrzymywanie…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>%n poziom nie jest gotowy</numerusform>
            <numerusform>%n poziomy nie są gotowe</numerusform>
            <numerusform>%n poziomów nie jest gotowych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>%n poziom wymaga poprawki</numerusform>
            <numerusform>%n poziomy wymagają poprawki</numerusform>
            <numerusform>%n poziomów wymaga poprawki</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>Doktor może tu poprawić %n z nich.</numerusform>
            <numerusform>Doktor może tu poprawić %n z nich.</numerusform>
            <numerusform>Doktor może tu poprawić %n z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>Żółte ramki pokazują, co się zmieni.</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>Pliki uczniów się nie zmienią.</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>Wszystko to można cofnąć.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>Poziom bez pola wyboru wymaga twojej decyzji: zaznacz jego kartę i kliknij Popraw.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>Poziom bez pola wyboru wymaga twojej decyzji: zaznacz go w edytorze, a Doktor podpowie, co dalej.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>Popraw wszystkie poziomy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Wróć</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>Popraw %n poziom</numerusform>
            <numerusform>Popraw %n poziomy</numerusform>
            <numerusform>Popraw %n poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>Popraw i eksportuj</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Do grania</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>Do nauki</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Jeden poziom</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>Co chcesz wydrukować?</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>Czego używa twoja klasa?</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>Język klasy</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>Język wszystkiego, co czytają uczniowie. Nazwy i wskazówki twoich poziomów się nie zmienią.</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>Chiński (brak czcionki)</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>Który poziom zastąpić?</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>W tym projekcie jest kilka poziomów. „%1” zajmie miejsce tego, który wybierzesz.</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>Zastąp w kopii…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>Na której liście jest poziom?</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>W tym projekcie nie ma listy „level”. Wiersze poziomu „%1” trafią na listę, którą wybierzesz.</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>Użyj tej listy</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>Archiwum jest ucięte lub uszkodzone.</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>Poproś o nową kopię.</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>Archiwa w archiwach są odczytywane tylko do drugiego stopnia.</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>Najpierw rozpakuj zewnętrzne.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Plik jest chroniony hasłem.</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>Najpierw rozpakuj archiwum.</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1 Te pliki zostały już zapisane i nie udało się ich przywrócić: %2.</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>Do tego pliku jest więcej uwag, których nie pokazano.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>Liczba pól w tych poziomach to %1. Aby zmieścić się w limicie 256 MiB, paczka przyjmuje najwyżej %2. Podziel pakiet lub wyeksportuj jeden rodzaj gry.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>Plik „%1” o innej zawartości jest już w odczytywanym folderze. Przenieś go lub zapisz poza tym folderem.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>Plik „%1” zawiera poziomy, których nie ma w nowym pliku, więc by przepadły. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>Snake Garden nie odczytuje dokumentów tego rodzaju.</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>Skopiuj z niego wiersze i wklej je lub zapisz jako zwykły tekst.</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>Poziom jest tylko pokolorowany, a kolory nie są odczytywane.</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>Wpisz # w każdej komórce ze ścianą i . w każdej z trawą, a potem oddaj plik jeszcze raz.</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>To tylko link do projektu Scratcha.</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>Otwórz go, wybierz Plik &gt; Zapisz na swoim komputerze i oddaj plik .sb3.</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>To tylko link, bez samego dokumentu.</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>Otwórz go, pobierz kopię w formacie Word (.docx), Excel (.xlsx) lub PowerPoint (.pptx) i oddaj ten plik.</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>To plik z Pages, Numbers lub Keynote.</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>Wybierz tam Plik &gt; Eksportuj do, potem Word, Excel lub PowerPoint i oddaj nowy plik.</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>W tym dokumencie nie ma poziomu: brak w nim znaków.</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>Kolory i obrazki nie są odczytywane. Wpisz wiersze, w których . to trawa, a # to ściana.</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Nie można otworzyć tego folderu.</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Sprawdź, czy masz prawo go odczytać.</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>LEVELS jest tu ustawiane po raz drugi.</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>Zostaw tylko jedno.</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>Da się tu odczytać tylko zwykły tekst w cudzysłowie, liczby i listy, bo gra nie jest uruchamiana.</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>Wpisz całą wartość wprost.</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>Ten znak nie może stać po ukośniku wstecznym.</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>Aby wstawić sam ukośnik, wpisz dwa.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>Otwarty tu nawias nie został zamknięty.</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>Plik z grą może być ucięty.</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>W tym projekcie nie ma poziomu.</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>Poziom to wiersze znaków, np. #......#, na liście lub w stosie bloków „dodaj”.</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>To tekst sformatowany (RTF).</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>Zapisz go jako zwykły tekst (.txt); w TextEdit wybierz Format, a potem Zamień na zwykły tekst.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>To plik PDF.</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>To obrazek i nie da się odczytać z niego znaków.</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>Wpisz wiersze jako zwykły tekst lub wyeksportuj listę ze Scratcha.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>To stary lub chroniony hasłem plik Worda albo Excela.</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>Zapisz go bez hasła jako .docx, .xlsx lub zwykły tekst.</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>W tym programie nie ma poziomu.</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>Poziom to lista 12 wierszy w cudzysłowach, np. &quot;#..............#&quot;.</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>W tym pliku nie ma poziomu.</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>Poziom to 12 wierszy po 16 znaków, gdzie . to trawa, a # to ściana.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>Warstwy mapy zapisano jako %1, a tego nie da się odczytać.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>W Tiled otwórz Właściwości mapy, ustaw Format warstwy kafelków na CSV i zapisz ponownie.</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>Mapa jest nieskończona.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>W Tiled otwórz Właściwości mapy, odznacz Nieskończona i zapisz ponownie.</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>Mapa jest typu „%1”.</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>Da się odczytać tylko mapy ortogonalne, ze zwykłych kwadratów.</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>Klucz „%2” podano dwa razy, drugi raz w linii %1.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>Plik jest uszkodzony w okolicy linii %1.</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>Może brakować przecinka, cudzysłowu lub nawiasu, może ich być za dużo albo plik jest ucięty.</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>Ten pakiet ma wersję %1 i pochodzi z nowszego Snake Garden.</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>Zaktualizuj program, aby go otworzyć.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>W wierszu %1, kolumnie %2 jest %3, a to nie kafelek.</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>Wpisz . dla trawy, # dla ściany, O dla portalu lub : dla żwiru.</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>Projekt Scratcha jest uszkodzony.</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>Zapisz go w Scratchu jeszcze raz.</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>To projekt ze Scratcha 2.</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>Wczytaj go do Scratcha 3 i zapisz ponownie.</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>Najpierw popraw ten poziom</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>Tworzenie „%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>Nie wyeksportowano „%1”</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>Do kopii trafi plansza taka, jaką widzisz. Twój tekst zostanie w tym oknie.</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Kopiuj planszę</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>Nie udało się utworzyć folderu, bo „%1” nie istnieje.</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>Inny plik „%1” już tam jest i pozostał bez zmian.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasa</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>&amp;Listy klas…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>&amp;Zestaw lekcyjny…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>Jeśli to zip z kilkoma plikami, rozpakuj go: wystarczy jego folder.</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>Archiwum wewnątrz innego po rozpakowaniu przekracza limit 64 MiB.</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>Nasze ogrody</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>Nasze ogrody: %1</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>Czyje to jest?</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>Ogród ucznia</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>Uczeń oddał nowszą wersję.</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>Nie ma już wśród prac</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Nic nie oddano</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Arkusz ocen</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>Własne poziomy</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>Uczciwe poziomy</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>Co ustalił Doktor</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentarz</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>Ta lista pochodzi z nowszej wersji Snake Garden. Zaktualizuj Snake Garden, aby ją otworzyć.</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>Plik tej listy jest uszkodzony.</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>Lista może mieć najwyżej 5000 nazwisk.</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>imię|imiona</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>nazwisko</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>imię i nazwisko|nazwisko i imię|uczeń|uczniowie</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>Jest %n kolumna ze słowami, a żaden nagłówek nie wskazuje nazwisk.</numerusform>
            <numerusform>Są %n kolumny ze słowami, a żaden nagłówek nie wskazuje nazwisk.</numerusform>
            <numerusform>Jest %n kolumn ze słowami, a żaden nagłówek nie wskazuje nazwisk.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>Zostaw jedną kolumnę z nazwiskami albo dwie, najpierw z imieniem.</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>Nazwisko w linii %1 przekracza limit 200 znaków.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>W linii %1 nie ma nazwiska, więc ją pominięto.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>Nie ma tu żadnych nazwisk.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Wpisz jedno nazwisko w każdej linii.</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>Odczytano tylko pierwszy arkusz.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>Pliku tego rodzaju nie można odczytać jako listy klasy.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>Zapisz go jako .xlsx lub CSV UTF-8 albo skopiuj nazwiska i wklej je.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>W linii %1 jest znak, którego nie można odczytać, bo plik nie jest w UTF-8.</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>Nie udało się utworzyć arkusza: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Brakuje pamięci, aby go odczytać.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>Pominięto wiersze od linii %1: są w komentarzu.</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>To projekt LDtk, którego Snake Garden nie potrafi odczytać.</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>Wyeksportuj go z LDtk jako mapę Tiled i otwórz tę mapę.</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>Jeśli to tekst, zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>Plik nie jest w UTF-8, więc pominięto nazwy i wskazówki z literami spoza zakresu od A do Z.</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>Aby je zachować, zapisz plik jako UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>Pominięto „%1”, od linii %2.</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>Pominięto siatkę od linii %1.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>W wierszach pliku nie ma żadnego ze znaków ściany „%1”.</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>Sprawdź je: wielkość liter ma znaczenie.</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>Strona przekracza limit 1 MiB tekstu lub 50 000 znaczników.</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>Ta gra ma drugiego węża, którego pominięto: odczytano tylko jej wiersze.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>Wiersz %1, kolumna %2 zawiera znak, którego nie można odczytać, bo plik nie jest w UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>Zapisz arkusz ocen</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 – arkusz ocen.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>Otwórz go w dowolnym arkuszu kalkulacyjnym. Ma wiersz dla każdego ucznia.</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>W zadaniu w Moodle wybierz przesyłanie wielu plików z informacją zwrotną w archiwum zip. Takie pliki muszą być włączone w ustawieniach zadania.</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>Tylko kopia robocza</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>Taki sam jak inny</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>Ta praca doszła po napisaniu komentarza. Sprawdź, czy nadal pasuje.</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>Twoja poprawka wcześniejszej wersji nie jest używana.</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>Jest taki sam jak poziom z twojego pakietu lub jak przykład.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>Jest jeszcze %n uwaga do tego pliku.</numerusform>
            <numerusform>Są jeszcze %n uwagi do tego pliku.</numerusform>
            <numerusform>Jest jeszcze %n uwag do tego pliku.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>Oddało: %1 z %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>Wybierz listę nazwisk</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>Listy nazwisk (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>Nie ma nagłówków, więc pierwszą kolumnę odczytano jako imiona.</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>Twój komentarz czeka</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Dwie kolumny mają nagłówek „%1”.</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>Imiona i nazwiska odczytano z tych kolumn: %1.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>To jest zapisany e-mail. Otwórz go i zapisz załączony plik.</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>Kto to jest na liście klasy?</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>Wygląda na to, że w większości linii są dwie osoby.</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>Wpisz jedną osobę w każdej linii albo dodaj nagłówki kolumn.</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>Linia %1 ma same kropki i może być miejscem na wpis. Jeśli to wiersz poziomu, umieść go tuż przy pozostałych, bez żadnych słów obok ani nad nim.</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>Może kilku uczniów</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>Kod &amp;QR gry…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>&amp;Kod poziomu</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>Kod poziomu jest skopiowany. Zawiera cały poziom.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>Wolne oprogramowanie na licencji MIT. Korzysta z Qt %1, libzip, libxlsxwriter, qrcodegen i nlohmann-json.</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>Wybierz jeszcze raz Oddaj, skopiuj cały kod i wklej go do odpowiedzi.</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>Dostaniesz kolejne kroki i krótki tekst do zadania. Po kliknięciu „Narysuj swój” uczniowie mogą namalować poziom i go oddać.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Kod poziomu</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>Wiadomość lub formularz</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>Wklej tę linię do wiadomości. Na stronie uczniowie wklejają ją po kliknięciu „Otwórz poziom”.</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>Gdy poziom będzie gotowy, wybierz „Oddaj”.</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>To nie jest adres internetowy.</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>Otwórz grę w przeglądarce i skopiuj adres, który zaczyna się od https.</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>Ten adres zawiera dane logowania, które zobaczyłaby cała klasa.</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>Ten adres przekracza limit 500 znaków.</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>Skieruj aparat na kwadrat albo wpisz adres.</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>Otwórz pobrany plik poleceniem Klasa &gt; Zbierz poziomy klasy.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>Skopiuj kod, wklej go do formularza z zadania i wyślij formularz.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>Skopiuj kod, wklej go w pole tekstowe zadania i prześlij.</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>Pobierz plik z grą i otwórz go z pobranych.</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google Classroom lub Witryny</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>Wybierz „Kopiuj stronę”. W Witrynach Google wybierz Wstaw &gt; Umieść &gt; Umieść kod i wklej ją. Rozciągnij ramkę, jak się da.</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>Opublikuj witrynę, skopiuj jej link i wypróbuj go tak, jak zrobi to uczeń.</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>W Classroom utwórz zadanie z linkiem, formularzem i tekstem do zadania.</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>Po lekcji pobierz odpowiedzi z formularza.</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>Nie załączaj pliku w Classroom: podgląd może go nie uruchomić.</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>Otwórz link do gry.</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>W Teams utwórz zadanie z tym plikiem, linkiem do formularza i tekstem do zadania.</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>Po lekcji otwórz odpowiedzi z formularza w Excelu i pobierz kopię.</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>Podgląd w Teams może nie uruchomić strony.</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>W kursie wybierz Dodaj aktywność lub zasób &gt; Plik i prześlij ten plik. W sekcji „Wygląd” ustaw wyświetlanie na „Otwórz”.</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>Dodaj Zadanie z tekstem do zadania. W typach przesyłanych zadań zaznacz „Tekst online”.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>Po lekcji wybierz „Pobierz wszystkie zadania”.</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>Otwórz grę w kursie.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>Utwórz zadanie z linkiem do tego pliku i tekstem do zadania. Jako typ przesyłki wybierz „Online” z wprowadzaniem tekstu.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>Po lekcji wybierz „Pobierz przesyłki”.</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>Podgląd w Canvas nie uruchamia strony.</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>Wspólny dysk</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>Umieść ten plik tam, gdzie klasa może go odczytać.</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>Utwórz folder na prace, w którym uczniowie mogą zapisywać.</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>Po lekcji otwórz ten folder poleceniem Klasa &gt; Zbierz poziomy klasy.</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>Otwórz plik z grą na wspólnym dysku.</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>Wybierz „Pobierz plik” i przenieś ten plik do folderu klasy.</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>Otwórz grę: %1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>Zagraj. Potem wybierz „Narysuj swój”, podaj swoje imię i narysuj poziom.</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>W tej odpowiedzi nie ma kodu poziomu.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Kod %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Wiersz %1</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>Tekst z kodami poziomów może mieć najwyżej 4 MiB. Podziel go.</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>Ten kod poziomu pochodzi z nowszej wersji Snake Garden.</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>Ten kod poziomu jest ucięty albo źle przepisany.</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>Skopiuj go jeszcze raz w całości, od SNAKE do ostatniego znaku.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Adres jako kod QR</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>Dla iPadów lub platformy edukacyjnej wybierz Plik &gt; Eksportuj, a potem „Tylko przeglądarka”.</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>Wybierz plik z pracami</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>Pliki zip, arkusze i teksty (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>Ten adres służy do edycji witryny. Opublikuj ją i skopiuj link do opublikowanej witryny.</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Kod QR gry</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>W %1 utwórz formularz z dwoma pytaniami: „Imię i nazwisko” oraz „Kod poziomu”.</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>iPad nie uruchomi pobranej strony, więc potrzebuje linku. Poproś o umieszczenie tego pliku na stronie szkoły albo wyeksportuj go ponownie dla Witryn Google.</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>Aby dostać kod QR, otwórz grę w kursie i skopiuj adres z przeglądarki.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>To zapisany e-mail. Otwórz go, skopiuj tekst i wklej go albo zapisz jako zwykły tekst.</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>Obok w pliku: %1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>Poziom jest podpisany „%1”.</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>Testowanie gry %1 z %2…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Twoja gra</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>Dziękujemy za oddanie gry.</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>Jedna rzecz do poprawienia</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>Przejdź do karty %1, „%2”.</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>To już ostatnia karta. Co możesz dodać, czego nie ma nikt inny?</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>Twoje bloki</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Na karcie</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>W tym projekcie nie ma gry, którą da się ocenić.</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>Osiągnięty krok</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>Co się dzieje w grze</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>Rysuje się tylko kilka ścian, a wąż nie ma ciała.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>Wąż zsuwa się w bok albo od razu się rozbija.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>Wąż wychodzi za krawędź i nie wraca.</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>Zielone bloki są włożone jeden w drugi w innej kolejności.</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>Lista „level” jest teraz wypełniana z „levels”, więc własne wiersze uczniowie muszą wpisywać tam.</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>Wąż nie ma ciała i od razu się rozbija.</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>Portale się nie rysują.</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>W „build walls” jest zero zamiast litery O. Albo nie zaimportowano nowych poziomów, więc żaden nie ma portali.</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>Wąż rysuje się w złym miejscu albo gra od razu się kończy.</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>W „swap” w którymś menu jest zła lista, na przykład xs zamiast xs2.</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>Gra się kończy, zanim wąż się ruszy.</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>Gra mówi „%1”, zanim wąż się ruszy.</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>Sam się porusza</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>Skręca strzałkami</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>Rośnie i punktuje</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>Ma twarde ściany</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>Jabłka na trawie</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>Rysuje tylko zmiany</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>Trzyma równy rytm</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Przyspiesza</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>Przenika krawędzie</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>Ma następny poziom</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>Używa portali</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>Pauza klawiszem P</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>Rysuje kliknięciem</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>Ma dwa węże</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Działa</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Ma błąd</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Nie zaczęto</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>Każdy krok działa</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>Działa do kroku %1</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>Nie wiadomo, czy krok 0 działa</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>Krok 0 jeszcze nie działa</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>Brawo: twój wąż sam się porusza, pole po polu.</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>Brawo: wszystkie cztery strzałki sterują twoim wężem, a on nigdy nie zawraca w miejscu.</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>Brawo: każde jabłko wydłuża twojego węża i zwiększa wynik.</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>Brawo: twoja gra zauważa, gdy wąż wpada na siebie.</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>Brawo: twoja gra zamienia znaki w ogród i zauważa każde zderzenie.</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>Brawo: twoje jabłka zawsze lądują na wolnej trawie, nawet gdy wąż jest długi.</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>Brawo: twoja gra rysuje tylko to, co się zmieniło, i nie zostawia śladu.</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>Brawo: twój wąż trzyma równy rytm, nawet na wolnym komputerze.</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>Brawo: twój wąż przyspiesza, gdy rośnie, ale nigdy za bardzo.</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>Brawo: twój wąż wraca przez wszystkie cztery krawędzie.</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>Brawo: po osiągnięciu celu twoja gra płynnie przechodzi na następny poziom.</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>Brawo: twoje portale działają w obie strony.</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>Brawo: P wstrzymuje twoją grę, a potem rusza ona w dobrym tempie.</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>Brawo: w twojej grze można rysować ogród klikaniem.</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>Brawo: w twoją grę można grać we dwoje, a zderzenie czołowe to uczciwy remis.</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>Gra zacina się w pętli, która nigdy się nie kończy.</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>Wąż staje, choć nic nie ma na drodze.</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>Wąż skacze albo się ślizga, zamiast iść pole po polu.</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>Wąż gubi segmenty albo jego ciało nie idzie za głową.</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>Wąż nie rysuje się tam, gdzie wskazują jego listy.</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>Wąż miga, bo rysuje się po kawałku.</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>Strzałka w prawo nie kieruje węża w prawo.</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>Strzałka w dół nie kieruje węża w dół.</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>Strzałka w lewo nie kieruje węża w lewo.</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>Strzałka w górę nie kieruje węża w górę.</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>Wąż rozbija się przy skręcie, choć nic nie ma na drodze.</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>Po naciśnięciu przeciwnej strzałki wąż zawraca i wpada na siebie.</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>Wąż przechodzi po jabłku i go nie zjada.</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>Wąż zjada jabłko, ale nie rośnie.</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>Wąż rośnie tam, gdzie nie ma jabłka.</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>Wynik nie rośnie z każdym jabłkiem.</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>Wynik rośnie bez jabłka.</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>Jabłko zostaje tam, gdzie wąż je zjadł.</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>Wąż wpada na siebie, a gra toczy się dalej.</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>Któryś znak # z poziomu się nie rysuje.</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>Obraz nie zgadza się ze znakami poziomu.</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>Wąż wpada na #, a gra toczy się dalej.</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>Wąż rozbija się tam, gdzie jest tylko trawa.</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>Jabłko może wylądować na #, gdzie wąż go nie dosięgnie.</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>Jabłko może wylądować na wężu.</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>Na obrazie brakuje segmentu węża.</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>Cały ogród wciąż rysuje się od nowa przy każdym ruchu.</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>Wąż pędzi z pełną prędkością.</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>Na wolnym komputerze wąż gubi rytm.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>Wąż nie przyspiesza, gdy rośnie.</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>Wąż zwalnia, gdy rośnie.</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>Długi wąż coraz bardziej przyspiesza, aż odstęp całkiem znika.</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>Gra wciąż się kończy, gdy wąż dociera do krawędzi.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>Wąż wychodzi za krawędź i nie wraca od razu z drugiej strony.</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>Po osiągnięciu celu poziom się nie zmienia.</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>Po osiągnięciu celu gra się kończy, choć ma jeszcze następny poziom.</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>Na początku następnego poziomu wąż pędzi, żeby nadrobić czas.</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>Następny poziom nie rysuje się zgodnie ze swoimi znakami.</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>Wąż wchodzi do portalu i nie wychodzi z drugiego.</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>Wąż nie wychodzi jedno pole za drugim portalem.</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>P nie zatrzymuje węża.</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>P zatrzymuje węża, ale nie puszcza go dalej.</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>Po pauzie wąż pędzi, żeby nadrobić czas.</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>Po pauzie wąż czeka o wiele za długo.</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>Kliknięcie trawy nic nie robi.</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>Kliknięcie zmienia inne pole niż to pod myszą.</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>Drugie kliknięcie nie zamienia pola z powrotem w trawę.</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>Kliknięcie zmienia znak, ale nie obraz.</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>D nie kieruje drugiego węża w prawo.</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>S nie kieruje drugiego węża w dół.</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>A nie kieruje drugiego węża w lewo.</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>W nie kieruje drugiego węża w górę.</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>Któryś klawisz steruje nie tym wężem.</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>Węże mieszają się ze sobą albo jeden skacze po planszy.</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>Węże spotykają się czołowo i przechodzą przez siebie.</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>Gdy węże zderzają się czołowo, jeden wygrywa. Powinien być remis.</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>Zajrzyj jeszcze raz do karty %1, „%2”.</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>Lista „%1” jest pusta. Kliknij ją na scenie prawym przyciskiem i zaimportuj jej plik.</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>Kliknij „definiuj %1” prawym przyciskiem, wybierz Edycja i zaznacz „Wykonaj bez odświeżania ekranu”.</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>W ogrodzie nie ma miejsca, żeby to sprawdzić.</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>Podczas tego testu gra zrobiła coś po swojemu.</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>Nie udało się znaleźć jabłka.</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>Wąż rośnie, ale nie udało się znaleźć wyniku.</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>Nie udało się znaleźć celu poziomu.</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>To zależy od bloku „dotyka”, pióra, odpowiedzi lub rozszerzenia, a to potrafi ocenić tylko sam Scratch.</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>Wąż jest za szybki, żeby to zmierzyć.</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>Grę zatrzymano, bo liczyła o wiele więcej, niż potrzebuje gra w Węża.</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>Wskazówka: po dwóch bardzo szybkich strzałkach wąż może zawrócić i wpaść na siebie.</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>Wskazówka: wąż może wyjść z ogrodu i się zgubić.</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>Wskazówka: portale działają, ale żaden poziom ich jeszcze nie ma.</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>W tym projekcie prawie nie ma bloków.</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>Tego projektu nie uruchomiono. Jego bloki są uszkodzone albo przekraczają limit 8 MiB.</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>To inny rodzaj Węża. Ocenić można tylko grę, która trzyma węża w dwóch listach, na planszy 16×12 pól.</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>Gra bez poziomu</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Brak gry</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>Inny rodzaj Węża</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>Zdaniem nauczyciela punkt „%1” jeszcze nie działa.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>Dziękuję za twoją pracę! Na razie tylko nie ma w niej gry.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>Dziękuję za twoją pracę! Tylko nie daje się otworzyć.</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>Otwórz swoją grę w Scratchu, zapisz ją jeszcze raz na komputerze i oddaj nowy plik.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Niepotrzebne</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>Kończy się na ogonie</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>Najpierw musi działać wcześniejsze kryterium.</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>W tej grze steruje się klawiszami W, A, S i D, a nie strzałkami.</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>Kilka gier</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>Oddano kilka gier. Wybierz tę, która się liczy.</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>Która gra się liczy?</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>Możesz też wrócić do karty %1, „%2”.</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>Nie udało się ustalić, jak uruchomić tę grę.</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>Pierwszy poziom może się kończyć już przy pierwszym ruchu węża.</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>Skrypt z blokiem „zawsze” musi mieć na górze blok z zieloną flagą.</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>Zapisz swoją grę jeszcze raz i oddaj nowy plik.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Twoje linie</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>To nie jest gra w Scratchu, turtle ani pygame.</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>Któryś wiersz ma mniej niż 16 znaków.</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c i r są zamienione albo wierszy jest mniej niż 12. Brak przecinka łączy dwa wiersze w jeden.</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>Na każdym komputerze potrzebny jest pygame. Aby go mieć, zainstaluj pakiet pygame-ce, a w Debianie lub Ubuntu python3-pygame.</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>Po zderzeniu wąż tylko staje, a po skręcie idzie dalej.</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>Ta gra w Pythonie nie została jeszcze uruchomiona.</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>Ten program prawie nie ma linii.</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>Ten program nie został uruchomiony. Przekracza limit 1 MiB.</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>Ten Python się nie uruchamia: %1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>Linia %1 używa „%2”, co przy sprawdzaniu jest niedozwolone, więc gra nie została uruchomiona.</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>Linia %1 używa czegoś, czego Snake Garden nie potrafi odtworzyć.</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>Python zatrzymuje się w linii %1 i pisze „%2”.</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>Na końcu linii %1 potrzebny jest dwukropek (:).</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>W linii %1 albo na jej końcu brakuje przecinka.</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>Nawias w linii %1 nie ma pary.</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>Słowa w linii %1 muszą mieć z obu stron prosty cudzysłów (&quot;).</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>Spacje na początku linii %1 nie pasują do sąsiednich linii.</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>Aby zapytać, czy dwie rzeczy są równe, w linii %1 trzeba użyć ==, a nie =.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>Python nie zna „%1”. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>Python nie zna tutaj „%1”. Sprawdź pisownię i to, czy linie, które to tworzą, są wcześniej.</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>Na początku gry potrzebna jest linia „import %1”.</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>Gra szuka wiersza poniżej ogrodu. Czy kolumna i wiersz, c i r, nie są zamienione?</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>Wiersz w linii %1 ma mniej niż 16 znaków.</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>Poziom musi mieć 12 wierszy. Policz swoje.</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>Gra szuka pola, które leży poza ogrodem.</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>„%1” dostaje w nawiasach więcej lub mniej rzeczy, niż jest w jej linii „def”.</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>Czas czekania spadł poniżej zera. Musi mieć najmniejszą wartość.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Jeszcze nieuruchomiona</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>Wybierz Pythona, Thonny lub Mu</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>Linie ucznia</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>W ogrodzie nie ma jabłka.</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>To zależy od kresek, obrazków lub wpisanej odpowiedzi, które pokaże tylko prawdziwa gra.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>Linia %1 zmienia „%2”. Dopisz tę nazwę do linii „global” w tej funkcji.</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>Python nie umie odczytać tak zapisanego pliku. Zapisz go jeszcze raz jako UTF-8, tak jak robią to Thonny i IDLE.</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>W tym pliku jest tekst z powłoki. Zapisz okno, w którym jest twój program.</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>W linii %1 jest znak lub spacja, które tylko wyglądają dobrze. Wpisz tę linię od nowa, niczego nie wklejając.</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>Linia %1 kończy się dwukropkiem, więc linie, które do niej należą, muszą zaczynać się bardziej na prawo.</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>Linia %1 czeka na odpowiedź od funkcji, która żadnej nie daje. Czy nie brakuje w niej „return”?</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font potrzebuje nazwy pliku. Dla „%1” użyj SysFont.</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>Przeczytaj zaznaczone linie znak po znaku.</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>Poziom nieczytelny</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>Linia %1 miesza słowa i liczby. Liczbę do pokazania wstaw w str( ), a liczbę do liczenia pisz bez cudzysłowu.</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>„%1” to zmienna, więc nie ma po niej nawiasów. Jeśli tak samo nazywa się funkcja, zmień nazwę zmiennej.</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>Zapisz liczbę w linii %1 z kropką, tak jak 0.2, a nie z przecinkiem.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>Python nie zna „%1”. Sprawdź pisownię albo wybierz coś innego.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Ruchy %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>Najlepszy znany %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>Dziękuję za twoją pracę! Na razie to ta sama łamigłówka co na początku.</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>Zrób ją po swojemu: przesuń numery albo zmień kilka ścian i oddaj jeszcze raz.</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Do rozwiązania twojej łamigłówki wystarczy zrobić %n ruch, ale wąż (%1) ma przed sobą mało miejsca, więc trzeba od razu skręcić.</numerusform>
            <numerusform>Do rozwiązania twojej łamigłówki wystarczy zrobić %n ruchy, ale wąż (%1) ma przed sobą mało miejsca, więc trzeba od razu skręcić.</numerusform>
            <numerusform>Do rozwiązania twojej łamigłówki wystarczy zrobić %n ruchów, ale wąż (%1) ma przed sobą mało miejsca, więc trzeba od razu skręcić.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a jej par to %n ruch.</numerusform>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a jej par to %n ruchy.</numerusform>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a jej par to %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a najlepszy wynik komputera to %n ruch.</numerusform>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a najlepszy wynik komputera to %n ruchy.</numerusform>
            <numerusform>Brawo: twoją łamigłówkę da się rozwiązać, a najlepszy wynik komputera to %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>Wymaga też planu: kto pędzi bez namysłu, ten utknie.</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>To prawdziwy orzech do zgryzienia: nawet komputer nie umiał stwierdzić, czy da się to rozwiązać.</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>Numer 1 jest tak dobrze ukryty, że wąż nigdy do niego nie dotrze (%1).</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>Twoja łamigłówka działa do numeru %1, ale potem wąż nie może dotrzeć do numeru %2 (%3).</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>Przesuń numery tam, gdzie pokazują je żółte ramki.</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>Przesuń numer %1 na pole (%2).</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>Zostaw tylko jednego węża.</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>Czy umiesz to rozwiązać? Z mniejszą liczbą numerów lub krótszym wężem łatwiej to sprawdzić.</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>Usuń kilka ścian, żeby wąż miał miejsce na przejście od każdego numeru do następnego.</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>Daj ją komuś z klasy. Czy zdobędzie wszystkie trzy gwiazdki?</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>Dodaj więcej numerów, żeby wąż urósł i sam sobie przeszkadzał.</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>Przesuń numer tak, żeby najszybsza droga do niego wiodła w pułapkę. Czy nadal umiesz wygrać?</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>Twoja łamigłówka jest prawie gotowa do gry: jest dla jednego węża, więc usuń drugiego (%1).</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>Wymaga planu</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>Do wygrania w %n ruchu</numerusform>
            <numerusform>Do wygrania w %n ruchach</numerusform>
            <numerusform>Do wygrania w %n ruchach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>Do wygrania w najwyżej %n ruchu</numerusform>
            <numerusform>Do wygrania w najwyżej %n ruchach</numerusform>
            <numerusform>Do wygrania w najwyżej %n ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nie da się wygrać</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>Nie wiadomo, czy da się wygrać</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>Nowe miejsce numeru %1: %2.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>Tekst i obrazek tej łamigłówki zawierają tylko jej kafelki.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>Jabłka (apples) w łamigłówce je się po kolei, a par to najmniejsza liczba ruchów do wygranej.</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>Jeśli zmienisz łamigłówkę, zmień też tę liczbę albo usuń jej linię.</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>We właściwości mapy „apples” zapis „%1” nie jest kolumną i wierszem.</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>Oddziel jabłka średnikiem, na przykład „12, 3; 4, 9”.</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>Zestaw pomija łamigłówki, w których losowe jabłko mogłoby trafić w pułapkę: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>Zestaw pomija ustawione jabłka tych łamigłówek i daje w każdej tyle samo losowych: %1.</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>Zestaw daje w łamigłówce losowe jabłka zamiast ustawionych i pomija ją, jeśli któreś mogłoby trafić w pułapkę.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: „%2” musi być listą najwyżej %4 pól, każde od [1, 1] do [96, 72], a nie %3.</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Tylko po klawiszu</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Ł&amp;amigłówki</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Wąż rusza się tylko, gdy nim sterujesz.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>Karta „Zapisz ruchy” pomija łamigłówki bez znanego rozwiązania: %1.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>Karta „Zapisz ruchy” pomija łamigłówki, których par przekracza %2: %1.</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>Zapisz ruchy</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Przykład</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>Dwa ruchy w prawo prowadzą tego węża do numeru 1. Potem jeden w dół i jeden w lewo prowadzą go do numeru 2.</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>Wygraj najpóźniej w kratce %1, aby zdobyć trzy gwiazdki.</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>Wygraj najpóźniej w kratce %1, aby zdobyć dwie gwiazdki.</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>Każda wygrana daje jedną gwiazdkę.</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>Zapisz ruchy: zaplanuj drogę węża i narysuj po jednej strzałce w każdej kratce. Każda strzałka przesuwa jego głowę o jedno pole.</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>Ruchy: %1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>Inne odpowiedzi też mogą być poprawne. Aby którąś sprawdzić, wykonaj jej strzałki w grze.</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>Złap mysz.</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>Zjedz jabłko.</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>Złap myszy po kolei, od 1 do %1.</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>Zjedz jabłka po kolei, od 1 do %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>Par to %n ruch.</numerusform>
            <numerusform>Par to %n ruchy.</numerusform>
            <numerusform>Par to %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>Najlepsze znane rozwiązanie ma %n ruch.</numerusform>
            <numerusform>Najlepsze znane rozwiązanie ma %n ruchy.</numerusform>
            <numerusform>Najlepsze znane rozwiązanie ma %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>Kolumna i wiersz każdego numeru: %1.</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>Wąż nie może uderzyć w ścianę ani w siebie. Jego ciało podąża za głową.</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>Pierwszy ruch może zrobić w dowolną stronę. Potem nie może zawrócić w miejscu.</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>Nie może zawrócić w miejscu.</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>Za każdym razem, gdy je, rośnie o jedno pole.</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>Może przejść przez późniejszy numer, ale jeszcze nic tam nie zje.</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>Jednym ruchem wchodzi do portalu i wychodzi na pole za jego parą, w tym samym kierunku.</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>Jednym ruchem przechodzi przez krawędź i wraca z przeciwnej strony.</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>Żwir jest tak samo bezpieczny jak trawa.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>Zakończ (Enter)</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>Cofnij ruch (U)</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>Klawisz U cofa ruch.</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>Poziom %1: linia „%2” wymaga kolumny i wiersza, na przykład „apple = 12, 3”.</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Ten projekt nie obsługuje łamigłówek, więc pominięto numerowane jabłka. Aby mieć grę z nimi, wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>Pominięto zasadę, że wąż rusza się tylko, gdy nim sterujesz. Aby mieć grę z tą zasadą, wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Da się wygrać</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>Do druku: w pliku %1 są karty poziomów, puste siatki i arkusze do zapisania ruchów każdej łamigłówki.</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>Głowa może wejść na pole, z którego właśnie schodzi ogon, ale podczas jedzenia ogon zostaje w miejscu.</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>Przenosi numery %1 w nowe miejsca.</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>Skopiowano bez numerowanego jedzenia. Kod poziomu je zachowuje.</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>postawienie jedzenia</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>Kolumna %1, wiersz %2: %3, z numerem %4</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>Łączny wynik: %1.</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>Wąż (%1) nie ma wolnej trawy na jedzenie. Namaluj trochę trawy.</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>Pierwsze jedzenie (%1) nie leży na wolnej trawie.</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>Numer %1 (%2) nie leży na trawie. Przesuń go lub usuń.</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>Numer %1 dzieli pole (%2) z późniejszym. Przesuń jeden z nich.</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>Numer 1 (%1) leży pod wężem. Przesuń jeden z nich.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>Łamigłówka jest dla jednego węża. Usuń drugiego (%1) albo numerowane jedzenie.</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>Brawo! W twoim otwartym ogrodzie zawsze da się wygrać, gdziekolwiek spadnie jedzenie.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>Brawo! Twój ogród ma %n ścianę, a wąż zawsze dotrze do jedzenia i zdoła się wydostać.</numerusform>
            <numerusform>Brawo! Twój ogród ma %n ściany, a wąż zawsze dotrze do jedzenia i zdoła się wydostać.</numerusform>
            <numerusform>Brawo! Twój ogród ma %n ścian, a wąż zawsze dotrze do jedzenia i zdoła się wydostać.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>Ale wielka budowa! Teraz wąż (%1) potrzebuje trochę trawy na jedzenie.</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>Twoja łamigłówka jest prawie gotowa do gry: jedzenie (%1) potrzebuje tylko własnego kawałka trawy.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>Twój ogród jest prawie gotowy do gry: pierwsze jedzenie (%1) musi tylko leżeć na trawie.</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>Wpisz dwukropek na polu (%1). To żwir, na który nie spada jedzenie.</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Wpisz dwukropek w %n żółtej ramce. To żwir, na który nie spada jedzenie.</numerusform>
            <numerusform>Wpisz dwukropki w %n żółtych ramkach. To żwir, na który nie spada jedzenie.</numerusform>
            <numerusform>Wpisz dwukropki w %n żółtych ramkach. To żwir, na który nie spada jedzenie.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>Twoja kryjówka jest tak dobra, że wąż do niej nie wejdzie: jedzenia na zakreskowanym polu (%1) nie dałoby się zjeść.</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>Sprytna pułapka! Jeśli jedzenie spadnie na zakreskowane pole (%1), wąż tam wejdzie, ale już nie wyjdzie.</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>Połóż pierwsze jedzenie na polu (%1).</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>Jedzenie może spaść na pole (%1), do którego %2 nigdy nie dotrze.</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>Jedzenie może spaść na pole (%1), do którego wąż nigdy nie dotrze.</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>Jedzenie może spaść w ślepej uliczce (%1).</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>Jedzenie może spaść w zakamarku (%1), w którym długi już wąż nie zdoła zawrócić.</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>Szukanie utknęło przy polu (%1). Krótszy wąż lub mniej jedzenia mogą to rozstrzygnąć.</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>Nie znaleziono bezpiecznej drogi przez pole (%1), więc jedzenie na nim może być pułapką.</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>Ogród zapełni się przed wynikiem %1, a nie znaleziono bezpiecznego sposobu, by go zapełnić.</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>Wąż nigdy nie dotrze do numeru 1 (%1).</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>Jakkolwiek wąż zje numer %1, nie dotrze do numeru %2 (%3).</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1 (ocena do wyniku %2)</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>Zawsze da się wygrać przy celu do %1.</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>Wymaga planu: kto po prostu idzie jak najkrótszą drogą, może utknąć po numerze %1.</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>Zostałoby miejsce tylko na wynik %1 z %2.</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>Przesuń jedzenie</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>W pobliżu nie znaleziono pola dla jedzenia, które daje wygraną. Daj mniej jedzenia lub więcej miejsca.</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>Jest tam jedzenie z łamigłówki, a łamigłówka jest dla jednego węża.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Numery w łamigłówce kończą się na 99.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>zmianę scenerii</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>przesunięcie jedzenia</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>Ten format zawiera tylko kafelki, więc pomija numerowane jedzenie: %1.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>Ten obraz jest uszkodzony lub niepełny.</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>Zapisz go lub wyślij ponownie.</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>Ten obraz ma wymiary %1 × %2 i przekracza limit 65 milionów pikseli.</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>Przytnij go lub zapisz mniejszą kopię.</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>Na tym obrazie nic nie widać.</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>Popraw rysunek ciemnym pisakiem i zrób zdjęcie z bliska.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>Ten plik przekracza limit 40 MiB dla obrazu.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>To nie jest obraz PNG ani JPEG.</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>Zapisz go w jednym z tych formatów albo skopiuj obraz i wklej go tutaj.</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>Ten komputer nie ma obrazka dla tego emoji.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Spróbuj innego.</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>Wzięto tylko poziomy. Własne obrazki lub opowieść należą do ich pakietu.</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES zostało zmienione i nie da się go odczytać, więc pominięto własne obrazki pakietu.</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>Kostiumy w zestawie mają scenerię pierwszego poziomu. Te mają inną: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1: „%2” musi być całym obrazem PNG o wymiarach najwyżej 128 × 128, w base64, a nie %3.</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>Obrazki pakietu</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>Ile razy wąż musi zjeść, żeby wygrać. Bez celu gra trwa, aż zapełni się cała trawa.</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>Co kęs</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>Pierwszy kęs</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>zmianę pierwszego jedzenia</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>Według scenerii</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>Wynik do wygranej: %1.</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>Numer %1, w kratce %2</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>Dotrzyj do numeru 1.</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>Zbierz numery po kolei, od 1 do %1.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Ogród</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>Kosmos</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Morze</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Zamek</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Wybierz obraz</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Obrazy (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>Nie ma tam obrazu.</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>Skopiuj obraz lub jedno emoji, a potem wklej.</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>Scenerie, które może mieć poziom w tym pliku.</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>Przy True gra zaczyna się z dźwiękiem, a przy False bez.</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>Obrazki i dźwięki zapisane literami. Nie zmieniaj ich.</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>Własne obrazki pakietu, na wypadek otwarcia tego pliku w Snake Garden.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>Zmienna „%1” została zmieniona i nie da się jej odczytać, więc ją pominięto.</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>Poziom %1: nie ma scenerii o nazwie „%2”, więc ten wiersz pominięto.</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>Sceneria nie została wstawiona. Projekt zachowuje własne kostiumy.</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Ta gra nie ma kostiumów dla scenerii „%1”, więc pokaże poziom w innej. Aby mieć grę z nimi, wyeksportuj pakiet jako nowy projekt Scratcha.</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>Dalej (spacja)</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Pomiń (Enter)</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>Python nie pokaże poprawnie wszystkich liter opowieści, na przykład arabskich, hebrajskich, hindi czy tajskich. Strona internetowa to potrafi.</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>To nie jest emoji.</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>W systemie Windows emoji pokazują klawisz Windows i kropka.</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>Trawa</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>Wąż się o nią rozbija.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>Wchodzisz jednym, wychodzisz drugim. Postaw dwa.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Żwir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>Tu zaczyna wąż. Obrócisz go kliknięciem lub klawiszem T.</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1 Klawisz: %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>Jeszcze trzy pary portali i drugi wąż</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>Drugi wąż</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>Ustaw go naprzeciw pierwszego</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Usuń go</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Jabłko</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>Wolny teren, na który spada jedzenie.</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>Wolny teren, ale bez jedzenia.</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>Tworzy łamigłówkę, w której numerowane jedzenie je się po kolei.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jedzenie</translation>
    </message>
</context>
<context>
    <name>garden::TimelineBar</name>
    <message>
        <source>Back to the start</source>
        <translation>Wróć na początek</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>Takt wstecz (przecinek)</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>Takt do przodu (kropka)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Tylko po klawiszu</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>4 razy wolniej</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>2 razy wolniej</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Zwykłe tempo</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>2 razy szybciej</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>4 razy szybciej</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Takt %1</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>To zasada tego poziomu.</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>obrót węża</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>przesunięcie startu</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>dodanie drugiego węża</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>usunięcie drugiego węża</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>odbicie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>wklejenie</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>Łamigłówka jest dla jednego węża. Najpierw usuń drugiego.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>Łamigłówka jest dla jednego węża. Najpierw usuń numerowane jedzenie.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Numery w łamigłówce kończą się na 99.</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>Jedzenie musi leżeć na trawie.</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>Numer 1 nie może leżeć pod wężem.</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>usunięcie jedzenia</translation>
    </message>
</context>
<context>
    <name>garden::TouchBar</name>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>Wyjdź z trybu projektora (F11)</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Poprzedni poziom</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Wskaż</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Trawa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Pokaz</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>Autopilot wygrywa uczciwy poziom, a w nieuczciwym pokazuje pułapkę</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Kod QR gry</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Pokaż kuszącą drogę</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Obejrzyj wygraną</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>Wróć do galerii</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>Steruj strzałkami. P: pauza. Esc: powrót.</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>Steruj strzałkami. Backspace: cofnij ruch. Esc: zamknij.</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>liczy dalej</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>Dlaczego tak się dzieje? Spójrz na bloki.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>W tej grze</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Bloki ucznia</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Wróć na początek</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>Ruch wstecz (przecinek)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Odtwórz lub wstrzymaj (spacja)</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>Ruch do przodu (kropka)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>Podczas sprawdzania Snake Garden może przenieść jabłko lub usunąć ściany.</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>Dlaczego tak się dzieje? Spójrz na linie kodu.</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>strzałka w górę</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>strzałka w dół</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>strzałka w lewo</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>strzałka w prawo</translation>
    </message>
    <message>
        <source>space</source>
        <translation>spacja</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystko</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>ten skrypt</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>inne skrypty duszka</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>podłoga</translation>
    </message>
    <message>
        <source>sin</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>cosinus</translation>
    </message>
    <message>
        <source>else</source>
        <translation>w przeciwnym razie</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>definiuj %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 zawiera %2?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>operator_mathop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 z %2</translation>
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
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Czy %1 zawiera %2 ?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>reszta z dzielenia %1 przez %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>operator_or</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 lub %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <comment>data_addtolist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dodaj %1 do %2</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>nadaj komunikat %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zmień %1 o %2</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kostium %1</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>usuń %1 z %2</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>usuń wszystko z %1</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wyczyść wszystko</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zawsze</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Idź do x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ukryj</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ukryj zmienną %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>jeżeli %1 to</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>wstaw %1 na %2 pozycji z %3</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pozycja %1 na liście %2</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>element %1 z %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>połącz %1 i %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>długość %1</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>długość %1</translation>
    </message>
    <message>
        <source>letter %1 of %2</source>
        <comment>operator_letter_of</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>litera %1 z %2</translation>
    </message>
    <message>
        <source>mouse x</source>
        <comment>sensing_mousex</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>x myszy</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>y myszy</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>nie %1</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>losuj liczbę od %1 do %2</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ustaw kierunek na %1</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>powtórz %1 razy</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>powtarzaj aż %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zamień %1 z %2 na %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>powiedz %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>powiedz %1 przez %2 sekund</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ustaw %1 na %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ustaw rozmiar na %1 %</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pokaż</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pokaż zmienną %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>Stempluj</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zatrzymaj %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zmień kostium na %1</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>stoper</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>czekaj %1 sekund</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kiedy klawisz %1 naciśnięty</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kiedy otrzymam %1</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kiedy kliknięto %1</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kiedy scena kliknięta</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kiedy ten duszek kliknięty</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>nadaj komunikat %1 i czekaj</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zmień x o %1</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zmień y o %1</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>klawisz %1 naciśnięty ?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>kliknięto myszką?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>resetuj stoper</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zaokrąglij %1</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ustaw x na %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ustaw y na %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>czekaj aż %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pozycja x</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pozycja y</translation>
    </message>
</context>
</TS>
