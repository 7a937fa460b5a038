<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>Cerrar</translation>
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
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>de %1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>para dos jugadores</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>No tiene espacio para la serpiente.</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Ahora pon la pareja del portal.</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Los portales van de dos en dos. Borra los que sobran con Césped.</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Un nivel para dos necesita un «second_start» con un «head».</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>La segunda serpiente no cabe en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Las dos serpientes empiezan una sobre otra en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>games/duel_page.js
----------
games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>games/duel_page.js
----------
games/page.html</extracomment>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>games/duel_play.js
----------
games/page.html
----------
games/snake_duel.py</extracomment>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Blue: arrows.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Azul: flechas.</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Naranja: W A S D.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 chocó con un muro.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 chocó con el borde.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 chocó con su cola.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Azul chocó con Naranja.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Naranja chocó con Azul.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Chocaron de frente.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Gana la serpiente más larga.</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 llegó antes a la meta.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>El jardín está lleno.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1, elige una dirección.</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Cada jugador elige una dirección.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Rondas ganadas: Azul %1, Naranja %2.</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>El portal en %1 necesita una pareja con la misma letra.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Columna %1, fila %2: «.» es césped</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Columna %1, fila %2: «#» es un muro</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Columna %1, fila %2: «:» es grava</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Columna %1, fila %2: «%3» es un portal</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Tu nivel está hecho de letras</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>No contiene ningún nivel.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>La fila %1 tiene «%2», que no es una letra de nivel.</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>La fila %1 tiene %2 letras, pero la fila 1 tiene %3.</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Un nivel tiene de 4 a 72 filas, de 4 a 96 letras cada una.</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Su nombre, su serpiente o sus reglas están dañados.</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>Está dañado o incompleto.</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>Necesita una página más nueva que esta.</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>Este juego necesita un navegador web</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>No funciona en una vista previa. Abre el archivo en Chrome, Edge, Firefox o Safari, con JavaScript activado.</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>En un iPad, pide a tu profe un enlace al juego y ábrelo en Safari.</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>¿Cambiaste este archivo? Entonces busca un error en lo que escribiste.</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>Dibuja el tuyo</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>Volver al dibujo</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>Partir de…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pintar con</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>Leer todo</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espacio: empezar.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>P: pausa.</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Guía con las flechas o W A S D.</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>Las letras de tu nivel</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>Nombre de tu nivel</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Hand In</source>
        <extracomment>games/page.html</extracomment>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Copy letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copiar letras</translation>
    </message>
    <message>
        <source>Download letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Descargar letras</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>Abrir un nivel</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>El nivel %1 no se puede jugar.</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Tu nivel</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Elige un nivel</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Chocaste con un muro!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Chocaste con el borde!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Chocaste con tu cola!</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Tiene un «second_start», pero este juego es para una sola serpiente. Abre este archivo en Snake Garden y vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Ratones %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Manzanas %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Apples eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Manzanas comidas: %1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Manzanas y ratones comidos: %1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ratones comidos: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>¡Hola de nuevo!</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Usa las flechas o desliza el dedo.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>games/play.js</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Elige una dirección para arrancar.</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>Volvemos a empezar…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Azul usa las flechas y Naranja usa W A S D.</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Empieza con Espacio o un clic.</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Cada jugador pulsa una de sus teclas para arrancar.</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Falta que Azul pulse una tecla.</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Falta que Naranja pulse una tecla.</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Espacio: otra vez</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: siguiente nivel</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Los caracteres chinos se ven como cuadros. Para verlos, instala una fuente como Noto Sans CJK.</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Este juego necesita pygame. Para instalarlo, escribe esto en una terminal:</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>En Thonny, ve a Herramientas, elige «Gestionar paquetes» y busca pygame-ce.</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Tiene un «second_start», pero este juego es para una sola serpiente.</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Abre este archivo en Snake Garden y vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Ratones comidos: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Manzanas y ratones comidos: %1.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Manzanas comidas: %1.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Sigue con P o Espacio.</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Usa las flechas. Empieza con Espacio o un clic.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Pulsa una flecha para arrancar.</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Volvemos a empezar...</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espacio: reintentar.</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Espacio: otra partida.</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>Este Python no tiene turtle. En Debian o Ubuntu, instala el paquete python3-tk.</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Un dibujo tiene una sola serpiente, así que se omite la segunda.</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Se omite su regla para dos serpientes.</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Arrastra para pintar y borra con el clic derecho. Arrastra la serpiente para moverla, o gírala con un clic.</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Los portales van de dos en dos, así que el más antiguo se movió aquí.</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu serpiente necesita una línea de casillas libres para empezar.</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu serpiente no tiene espacio para girar aquí. Muévela primero.</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Este es tu nuevo punto de partida.</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>¿Con qué quieres empezar?</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Escribe primero tu nombre, para que tu profe sepa de quién es el nivel.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>¡Ya casi está!</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>Seguir dibujando</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Letras copiadas. Pégalas donde las necesites.</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>La serpiente no tenía espacio, así que cambió de lugar.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Se abrió %1.</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Ocupa más de 64 MiB.</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>¿Qué nivel?</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>nivel</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Usa las flechas de tu color.</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Aquí la página no puede copiar. Deja el dedo sobre el recuadro y elige «Copiar».</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Aquí la página no puede copiar. Pulsa Ctrl+C, o ⌘C en un Mac.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Busca %1 en tus descargas y envíaselo a tu profe. Si no está, usa el código.</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copia este código y pégalo donde te haya dicho tu profe.</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Un paso más</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>El código está copiado. Ahora pégalo para tu profe.</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Descargar un archivo</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>El código de tu nivel</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>En Scratch, deja el dedo sobre tu lista y elige «importar».</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>En Scratch, haz clic derecho en tu lista y elige «importar».</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Busca %1 en tus descargas.</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Letras para tu propio juego</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>No dicen dónde empieza la serpiente. En «Entregar» está tu nivel entero.</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Su regla «%1» tiene un valor que el juego no puede usar.</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>Este código está cortado o tiene una letra mal. Cópialo entero otra vez, desde SNAKE hasta la última letra.</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Flechas: elegir casilla.</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espacio: pintar.</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Retroceso: borrar.</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T: girar la serpiente.</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>Mis dibujos</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>Obtener las letras</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>Tu nombre y tu apellido</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>games/page.js</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Muy lento</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>Empezar de nuevo, con un total de 0</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>¿A qué velocidad irá la serpiente?</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Va hacia la derecha.</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Va hacia abajo.</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Va hacia la izquierda.</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Va hacia arriba.</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>La serpiente está en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>La comida está en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>¿Quién dibuja?</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Elige tu nombre o escríbelo.</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Un nivel sin nombre</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Nadie lo ha firmado</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Borrar %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tus dibujos, %1</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Empezar un dibujo nuevo</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Soy otra persona</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Todo lo que dibujes estará aquí.</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>¿Borrar este dibujo?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>¿Es tu nivel, %1?</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Sí, entregarlo así</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Sí, entregarlo</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Ese no es mi nombre</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Las reglas que esta página no conoce se han dejado fuera.</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>Lo que tenías está en «Mis dibujos».</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>No se ha podido abrir.</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>El nivel está abierto.</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Pega primero un código de nivel en el recuadro.</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Abrir el código</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Pega aquí un código de nivel</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Es de %1, y tu copia lleva tu nombre.</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Las letras no dicen dónde empieza la serpiente: revisa su sitio.</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Este navegador olvida tus dibujos cuando sales. Guarda el código de «Entregar».</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Arrastra para pintar y borra con «Césped». Arrastra la serpiente para moverla o tócala para girarla.</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Elige primero una casilla con las flechas.</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu serpiente está aquí.</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Esta página no envía nada, así que aún tienes que mandar tu nivel.</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Recuperar %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Puede que sea de otra persona.</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Sí, borrarlo</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Elige una para tener una copia</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Hasta el %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Aquí tienes tu copia.</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>También se borran sus versiones anteriores.</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Un puzle tiene una sola serpiente. Quita su «second_start» o sus «apples».</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>«apples» debe ser una lista de 1 a 99 casillas, como [[4, 2], [7, 5]].</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>«%1» debe ser un número entero de movimientos, como 21, sin comillas.</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>El portal de %1 lleva a dar vueltas sin fin.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Movimientos %1</translation>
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
        <translation>Mejor hallado %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>La serpiente solo se mueve si la diriges.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Retroceso deshace un movimiento.</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espacio: reintentar</translation>
    </message>
    <message>
        <source>Enter: finish</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: terminar</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Su &quot;apples&quot; debe ser una lista de 99 casillas como máximo, por ejemplo [[3, 4], [7, 2]].</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Un puzle es para una sola serpiente, pero este tiene un &quot;second_start&quot;.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>Resuélvelo tú antes de entregarlo. Así sabrás que se puede.</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>¿Tu puzle tiene solución?</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>Entregarlo de todos modos</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Puedes retroceder.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Estrellas: %1 de %2.</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Tu récord de movimientos: %1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Tu récord de puntos: %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>¡Récord! Movimientos %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>¡Récord! Puntos %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Has resuelto tu puzle, así que ya puedes entregarlo.</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Su &quot;turn&quot; debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Los números de un puzle llegan hasta el 99.</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>La comida solo puede ir sobre césped.</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>El número 1 no puede empezar bajo la serpiente.</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>¡Ahora es un puzle! La serpiente solo avanza si la guías, y se come todo en orden.</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Has levantado el número %1. Ahora elige su nueva casilla.</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Pinta algo de césped para la comida.</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>La primera comida está bajo la segunda serpiente, en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The level needs some free grass for the food.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>El nivel necesita césped libre para la comida.</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>No dicen dónde empieza la serpiente ni dónde está la comida. En «Entregar» está tu nivel entero.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Columna %1, fila %2: «.» con el número %3</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>El número %1 no está sobre césped. Muévelo o quítalo.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Los números %1 y %2 están en la misma casilla. Mueve uno de ellos.</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>El número 1 está bajo la serpiente. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Tiene un escenario que esta página no conoce.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>La historia</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>M: sonido.</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>Leer más</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Puntos en total: %1.</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Enter salta la historia.</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Espacio pasa la página.</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>El número %1 está fuera del tablero, en la columna %2, fila %3.</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>El número %1 no está sobre césped, en la columna %2, fila %3.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Los números %1 y %2 están los dos en la columna %3, fila %4.</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>La primera comida está bajo la serpiente, en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: con sonido</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: sin sonido</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Ahora su primera comida puede caer en cualquier sitio.</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Se omite la comida que estaba fuera del tablero.</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Tablero con muros</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu serpiente no puede llegar al número %1. ¿Puedes abrirle un camino o mover la comida?</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Podría caer comida en la zona rayada (columna %1, fila %2), pero tu serpiente no llega ahí. ¿Puedes abrir una entrada o taparla con muro?</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>La zona rayada (columna %1, fila %2) es un callejón sin salida: tu serpiente podría entrar a comer, pero no salir. ¿Puedes darle una salida?</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Pon la comida en el orden en que hay que comerla. Arrástrala para moverla o bórrala con «Césped».</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>El acantilado</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Aquí no hay seto ni se sale por el otro lado. Si cruzas el borde, te caes.</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Caza de ratones</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Los ratones solo se esconden en los trozos de césped, y cada uno te acelera.</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Cola larga</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Empiezas con doce casillas de largo. Tu propia cola es el mayor muro.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Llena todo el césped. Busca un circuito que pase por todas las casillas y síguelo.</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Sube entre los escalones, o esquívalos cruzando los bordes.</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>El ocho</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Los dos circuitos se cruzan en el centro. Llega cuando tu cola ya haya pasado.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Eslalon</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Sube y baja en zigzag. No hay atajos.</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>El caracol</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Da vueltas hasta el centro, donde un portal te deja salir.</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>El laberinto real</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Veinte manzanas, a toda velocidad, en el mejor laberinto del reino.</translation>
    </message>
    <message>
        <source>Portals</source>
        <extracomment>levels/portals.snakepack
----------
levels/starter.snakepack</extracomment>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Rabbit hole</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>La madriguera</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Entra por un portal y saldrás por el otro, en la misma dirección.</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Al otro lado del seto</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>El seto no tiene puerta. Solo se cruza por el portal.</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Jardín secreto</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Algunas manzanas crecen tras el muro interior. Se entra y se sale por el mismo lugar.</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Dos escaleras unen los pisos. Usa la más cercana.</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Tres terrazas</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>El portal O lleva a la terraza del medio, y el portal P, a la siguiente.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Los portales unen alas opuestas. También puedes colarte junto al cuerpo, en el centro.</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Dos rombos</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Los muros están inclinados, así que deja espacio al salir.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>La gran gira</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Cuatro salas en círculo y cuatro pares de portales. Aprende adónde lleva cada letra.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Sala de los espejos</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Los pasillos estrechos esconden portales que cruzan la sala. Mantén la calma y sigue.</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>El aula</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Cinco manzanas, dentro de un seto.</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Atrapa ratones</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Atrapa todos los ratones que puedas.</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Giro rápido</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>La serpiente gira en cuanto pulsas. Cuidado con el borde.</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Clásico de pygame</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Un tablero grande y rápido. Pulsa una flecha para arrancar.</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Clásico de turtle</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Empiezas en el centro. Pulsa una flecha para arrancar.</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Desde la esquina</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Empiezas en la esquina con una serpiente corta. Cruza los bordes para dar la vuelta.</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>Dos serpientes</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Flechas contra W A S D. Gana quien coma antes cinco manzanas.</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Jardín cercado</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Come las manzanas y no toques el seto.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Sal por un borde y vuelve por el otro.</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Entra por un portal y sal por el otro.</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Carrera de manzanas</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Gana quien llegue a cinco. ¿Está muy lejos? Espera la siguiente manzana.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>La mitad de las manzanas cae en el jardín de al lado. ¡Cuidado en las puertas!</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>La rotonda</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Da la vuelta para buscar una manzana, pero cuidado con el tráfico.</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>Los manzanos</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Las manzanas solo caen en el centro. Vigila las puertas.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Puertas secretas</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Solo los portales llevan al otro jardín. ¡Mira antes de saltar!</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>La vuelta al mundo</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>¡Sin cerco! Sal por un borde y sorprende por detrás.</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Serpientes de choque</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>En un choque de frente gana la más larga. ¡Come y embiste!</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Solo quedará una</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Sin meta. Encierra a la otra serpiente con tu cola.</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardines cercados</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Guía con las flechas. El camino de grava mantiene las manzanas lejos del seto.</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>La fuente</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Rodea la fuente por el lado más corto.</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Puertas del jardín</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Sal por una puerta y vuelve a entrar por la de enfrente.</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Elige una fila entre los árboles y gira solo cuando haga falta.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Sigue la curva del corazón y ten cuidado con la punta.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Cuatro salas</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Cada sala tiene dos puertas. Apunta con tiempo a la siguiente.</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>El huerto</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Si entras entre dos hileras, tienes que seguir hasta el final.</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>El molino</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Gira con las aspas y cruza por el centro para ganar tiempo.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardín de nudos</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Anillos dentro de anillos. Busca la salida antes de entrar.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Uno, dos, tres</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Come las manzanas en orden. La serpiente solo se mueve si la guías.</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Déjala para el final</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Una manzana posterior es solo césped. Y la última puede estar en un callejón sin salida.</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Puedes ir sin atajos, pero para tres estrellas necesitas los portales.</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La gran vuelta</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Una serpiente larga necesita un circuito largo para dar la vuelta.</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Cuidado con la cola</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Al comer, la cola no se mueve: una manzana bajo ella es un choque.</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Una sola puerta</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Tu cuerpo tapa la puerta. Da vueltas hasta que pase la cola.</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La isla</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La única entrada a la isla es también la única salida.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>El portal mantiene tu dirección. Entra por el lado que te convenga.</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A través de los bordes, las cuatro esquinas son una sala pequeña.</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>El invernadero</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Hay el sitio justo. Enróscate con orden.</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>¿Por qué lado?</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Llega a cada manzana por el lado que te deje una salida.</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Maestría en jardinería</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Usa todo lo aprendido. Planea con dos manzanas de adelanto.</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La vieja jardinera jefa cuelga el sombrero. Será para la serpiente que resuelva sus doce puzles, en el castillo, en el mar y entre las estrellas. ¡Piensa antes de reptar!</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La vieja jardinera cuenta con los dedos: ¡doce de doce! Te pone su sombrero. Te queda enorme, pero ya crecerás.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>El jardín, en 12 filas de 16 letras: . es césped y # es un muro.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada nivel tiene sus filas, su serpiente y su meta.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada nivel tiene sus filas, su serpiente y su meta. Algunos tienen portales.</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un nivel para dos. Azul tiene xs, ys y way. Naranja tiene xs2, ys2 y way2.</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Lo que recuerda el juego. Columnas y filas cuentan desde 1, arriba a la izquierda.</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Sus columnas, desde la cabeza.</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Las filas de la serpiente.</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Su dirección. Hacia abajo, dy es 1.</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Aquí esperan hasta dos giros.</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La longitud inicial de la serpiente.</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Empieza en el nivel 1. Ahora la serpiente viene de set_up().</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>¿Está el juego en pausa? ¿Desde cuándo?</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>El juego se detiene mientras hay un mensaje.</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>El juego se detiene mientras hay un mensaje, así que empieza con uno.</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La ventana y un lápiz para dibujar.</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>El cuadrado del lápiz mide una casilla.</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Una casilla mide 30 píxeles.</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dibuja un círculo en una casilla.</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rellena una casilla entera.</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La fila r es un elemento de la lista y la columna c, una letra. Python cuenta desde 0.</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>El césped es claro donde c + r es par.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Recorre las casillas, fila por fila. Dibuja un muro en cada #.</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pinta cada casilla de césped claro u oscuro.</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dibuja un portal en cada O.</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Borra el dibujo y lo vuelve a hacer entero.</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Los muros van debajo de la manzana y de la serpiente.</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Esto también dibuja a Naranja.</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La cabeza anterior ahora va segunda en las listas: dibújala como cuerpo.</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Naranja está hecha de cuadrados, para distinguirla por la forma y por el color.</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Escribe una línea bajo el jardín y muestra el dibujo en la pantalla.</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Muestra también el nivel.</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Muestra los puntos de las dos.</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Avisa cuando el juego está en pausa.</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Prueba casillas hasta hallar una libre. Tras 2000 intentos, el jardín estará lleno.</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Una manzana solo puede caer en el césped. Si no, prueba otra vez.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La manzana no cae sobre ninguna serpiente.</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Con el jardín lleno, ganas este nivel.</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Con el jardín lleno, gana quien tiene más puntos.</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un reloj que cuenta segundos.</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>A más longitud, menos intervalo (gap), pero nunca menos de %1 segundos.</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Quien tiene más puntos marca la velocidad de las dos.</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Empieza un nivel con una serpiente nueva. El ritmo cuenta desde ahora.</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Naranja usa los mismos nombres que Azul, con un 2.</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Tras el último nivel, has ganado. Un segundo más te deja prepararte.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Gana quien tiene más puntos. Si una choca, el punto es de la otra: True vale 1.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La columna 17 pasa a ser la 1, y la 0, la 16. En Python, módulo se escribe %.</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Busca la otra O en todas las casillas. Sal una casilla más allá.</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada serpiente tiene su dirección, así que hay que decírsela a jump.</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Las casillas que aún ocupa una serpiente cuando su cabeza va a (c, r). La cola se aparta, salvo si come.</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Un movimiento: añade una cabeza en (c, r) y quita la cola. Tras una manzana, deja la cola.</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Primero apuntan las dos. Azul apunta a (c, r).</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Al cruzar un borde, entra por el otro lado.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Si la cabeza va a caer en una O, salta. Es una O mayúscula, no un cero.</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Naranja apunta a (c2, r2).</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La cola se aparta.</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Un # delante de la cabeza es un choque.</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Luego mira si chocan. Es de frente si van a la misma casilla, o cada una a la cabeza de la otra.</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pinta césped sobre la cola antes de quitarla.</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nadie chocó: se mueven las dos. Azul ya se movió, y ahora le toca a Naranja.</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La manzana nueva cae cuando ya se movieron las dos.</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Solo vale un cuarto de vuelta, así que la serpiente nunca se vuelve sobre sí misma.</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>En pausa, las flechas no hacen nada.</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Naranja tiene sus propios giros, así que los dos pueden pulsar a la vez.</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Recuerda cuándo empezó la pausa. Al final, suma a «next» lo que duró.</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Rehace la fila r con una letra nueva en la columna c.</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Detén el juego y cambia la letra bajo el ratón. No puede haber muros sobre la serpiente.</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Tu dibujo es el nivel 1. Desde otro nivel, un clic solo vuelve a él.</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ahora hay un solo nivel. Tampoco puede haber muros sobre Naranja.</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Empieza otro intento en tu nivel. Muestra tus filas para que puedas entregarlas.</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Las teclas.</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P hace una pausa, con o sin Bloq Mayús.</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espacio para jugar y clic para dibujar.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S y D guían a Naranja. Con key=key, cada lambda recuerda su tecla.</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un clic dibuja.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P: pausa.</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espacio para jugar.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S y D guían a Naranja.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Aquí empieza el juego.</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dibuja todo una sola vez.</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>El primer paso llega dentro de un intervalo.</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>set_up() hace todo lo que necesita un nivel.</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Descansa solo un instante.</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Esto lee las teclas.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Da un paso cuando el cronómetro supere «next», y luego suma «gap».</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Da un paso cuando el cronómetro supere «next», pero no en pausa.</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dibuja solo lo que cambió.</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Al llegar a la meta, pasa al siguiente nivel.</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Gana la primera serpiente que llega a la meta.</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Se cerró la ventana.</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Clic: dibujar. Espacio: jugar.</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Puntos: %1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Nivel %1   Puntos: %2 de %3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Azul %1  Naranja %2  Meta %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡El jardín está lleno!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Ganaste todos los niveles!</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Gana Azul!</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Gana Naranja!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Chocaste con tu cola!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Chocaste con el borde!</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>¡Chocaste con un muro!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>¡Adiós!</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>El escenario avisa a Snake de un clic.</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Dibuja, espera y se mueve, por siempre.</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pide a Wall que construya el jardín. La serpiente se dibuja después.</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Construye una sola vez. Tras cada paso, dibuja solo lo que cambió.</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>No esperes. Da un paso cuando el cronómetro supere «next», y luego suma «gap».</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Empieza en el nivel 1. Al llegar a la meta, pasa al siguiente.</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Da un paso solo si el juego no está en pausa.</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ahora la bandera verde solo muestra el jardín.</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ahora hay un jardín y dos jugadores.</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arrastra aquí tu bucle «por siempre». Ahora empieza con el mensaje «play».</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Avanza siguiendo el ritmo. Gana la primera serpiente que llega a la meta.</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Una serpiente nueva: sus columnas van en xs y sus filas en ys, desde la cabeza.</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Construye el jardín una vez, al principio.</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Cada nivel tiene sus filas y su meta.</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Una partida nueva nunca está en pausa.</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>El jugador 1 es Azul. El 2 es Naranja: los nombres de sus listas y sus puntos acaban en 2.</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La serpiente con más puntos marca la velocidad de las dos.</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Dice por qué y se detiene.</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sen y cos convierten la dirección en dx y dy, que valen 1, 0 o -1.</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>En el borde ya no se choca.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Si la cabeza va a caer en una O, salta. Escribe la letra O mayúscula, no un cero.</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Las dos apuntan, se mira si chocan y luego se mueven. Tras un choque, se quitan las cabezas nuevas y nadie se mueve.</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arrastra aquí los bloques que tenía «step». Añaden una cabeza nueva y anotan si choca con un muro o con su cola.</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arrastra aquí el último «si» que tenía «step». Una manzana comida espera en la columna 0 hasta que se muevan las dos serpientes.</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La fila r es un elemento de la lista. La columna c es una letra de esa fila.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La columna 17 pasa a ser la 1, y la 0, la 16. Con las filas pasa igual.</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Recorre la serpiente. Si «part» pasa de la cola, la casilla está libre.</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Una manzana solo puede caer en el césped.</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ahora, con el jardín lleno, solo ganas este nivel.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La manzana no cae sobre ninguna serpiente. Con el jardín lleno, gana quien tiene más puntos.</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Las cuatro flechas. «way» es una dirección: 0 es arriba.</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>«turns» guarda la dirección actual y hasta dos giros en espera. «módulo 180 = 90» solo deja entrar un cuarto de vuelta.</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Espacio empieza otro intento.</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>El jardín está construido: la serpiente ya puede ir encima.</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Sella cada parte, de la cola a la cabeza. La cabeza es el propio objeto.</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Sella las dos serpientes, cada una con sus disfraces. Un objeto no puede ser dos cabezas, así que séllalas también.</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La cabeza anterior es ahora la parte 2: séllala como cuerpo. Luego ve a la cabeza nueva.</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Una casilla mide 30 pasos. La casilla (1, 1) está arriba a la izquierda.</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>En «levels», cada nivel ocupa 13 líneas: un título y 12 filas. Copia las filas en «level».</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Si no quedan niveles, has ganado. «set up» ajusta «next» con el cronómetro. Un segundo más te deja prepararte.</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Tras un título como «start2» vienen la meta, la dirección y la longitud de ese nivel, y luego la columna y la fila de cada parte.</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Toma el siguiente elemento de «starts».</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Detén el juego, busca la casilla bajo el ratón y cambia su letra. No puede haber muros sobre la serpiente.</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Tampoco puede haber muros sobre Naranja.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copia la fila r con una letra nueva en la columna c. Va a «levels», así que se guarda con tu proyecto.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copia la fila r con una letra nueva en la columna c. Ahora va directamente a «level».</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Las serpientes se intercambian en las listas, y así tus bloques para una sirven para las dos. ¡Devuélvelas siempre a su lugar!</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>¿Mi cabeza nueva está sobre la otra serpiente? Su cola se aparta, salvo si come. La parte 2 es su cabeza anterior: ¿nos cruzamos?</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Solo anótalo. La otra serpiente también puede chocar.</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ahora «part» recorre xs2.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Gana quien tiene más puntos. Si una serpiente choca, el punto es de la otra: «true» (verdadero) vale 1.</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Naranja tiene su propia lista «turns», así que los dos pueden pulsar a la vez.</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W gira a Naranja hacia arriba.</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D gira a Naranja hacia la derecha.</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S gira a Naranja hacia abajo.</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A gira a Naranja hacia la izquierda.</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ve a la casilla que eligió Snake.</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Un clic en la manzana también cuenta.</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Borra el escenario, sella los muros y avisa a Snake.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Recorre las casillas, fila por fila. Sella un muro en cada #.</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Sella un portal en cada O.</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Azul: flechas. Naranja: W A S D. Espacio: jugar.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>En la lista «sayings», cada frase va después de su nombre y termina su línea.</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>En esta frase, 1 y 2 representan las rondas que ganó cada jugador.</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Hay un disfraz para cada pantalla. Mientras la serpiente se mueve, la tarjeta se esconde.</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>Si no hay un disfraz con ese nombre, Scratch deja el anterior.</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>El botón del siguiente nivel está abajo a la derecha.</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>El nombre y la pista del nivel vienen de la lista «pack».</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Snake elige la casilla. La columna 0 significa que no hay comida.</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Un pequeño balanceo. También deja descansar a Scratch entre fotogramas.</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Empieza aquí. El juego avanza cada vez que el cronómetro supera «next», y se detiene mientras «next» vale 0.</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Más de un segundo de retraso indica que el equipo estuvo en reposo, así que el juego se pausa.</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Sumar el intervalo a «next», y no al cronómetro, mantiene el ritmo. Si el juego se retrasa, nunca corre para ponerse al día.</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>En un paso solo pueden cambiar cuatro casillas, así que una serpiente larga es tan rápida como una corta.</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Primero se quitan las colas anteriores, porque una cabeza puede estar ahora sobre la de la otra serpiente.</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Una franja marca cada lado en el que la serpiente chocaría al salir del tablero.</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>La parte 1 es la cabeza. «ways» guarda la dirección con la que la serpiente entró en cada casilla.</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Sellar un nivel grande lleva un momento. Ese tiempo no debe contar, así que el reloj se ajusta de nuevo.</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Las direcciones son las de Scratch: 0 arriba, 90 derecha, 180 abajo y -90 izquierda.</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Pueden esperar dos giros, así que funciona pulsar rápido arriba e izquierda. Solo puede dar media vuelta una cabeza sola que aún no se ha movido.</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Las filas se cuentan hacia abajo, así que dy es 1 al bajar.</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>A «next» se le suma lo que duró la pausa, así que no se gana ni se pierde tiempo.</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Espacio o un clic.</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Cada intento empieza de cero. Da a «fixed seed» el valor 0 para que las manzanas cambien cada vez.</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Copia las filas de este nivel de «pack» a «level». Una línea con = es un ajuste.</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Un jardín de 16 por 12 con un muro arriba llena el escenario. Los demás dejan espacio para los puntos.</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>De la cola a la cabeza, en línea recta.</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>«off-line» la deja fuera de la fila y la columna de la cabeza, si hay césped en otro lugar.</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Azul usa las flechas. Las direcciones son las de Scratch: 0 arriba, 90 derecha, 180 abajo y -90 izquierda.</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Naranja usa W A S D.</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un teclado francés tiene Z y Q donde los demás tienen W y A.</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un jugador solo usa todas las teclas. Puede llegar una tecla mientras se carga un nivel grande, así que se restaura «player».</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un nivel que espera una tecla espera una de cada jugador.</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>«winner» está vacía hasta que acaba la ronda. Entonces vale 1 si gana Azul, 2 si gana Naranja o 0 si hay empate.</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Gana quien tiene más.</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Del final de una ronda al siguiente nivel, si lo hay.</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Un nivel para dos ignora «at-once», porque la tecla de un jugador aceleraría al otro.</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Estos valores se usan si el nivel de «pack» no dice otra cosa. Los intervalos van en milisegundos.</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>«goal = 5» da la clave «goal» y el valor 5.</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Para inventar tu propio ajuste, añade aquí un «si».</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Un movimiento. La serpiente son las listas xs e ys, desde la cabeza. «board» tiene una letra o «snake» por cada casilla.</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Azul es el jugador 1. Naranja es el 2, y tiene xs2 e ys2. Las dos terminan cada fase antes de la siguiente, así que ninguna va primero.</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Busca la casilla a la que va la cabeza de este jugador.</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Estas listas guardan números de casilla. Una cola solo se queda donde está si su serpiente va a comer.</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Primero se mueven las colas, para que una cabeza pueda seguir a cualquiera de ellas. La manzana nueva cae al final.</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>«módulo» hace que la serpiente vuelva a entrar por el otro lado.</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Da a «tile» la letra de la casilla y a «cell» su número. Fuera del tablero quedan vacía y en 0.</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>La cola avanza en este mismo paso, así que la serpiente puede seguirla.</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>La causa es el último «si» que se cumple. Es de frente si las cabezas van a la misma casilla o si se intercambiarían.</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Cada manzana acorta el intervalo. Con el tablero lleno también se gana.</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Sortea hasta hallar césped libre. La misma semilla da las mismas manzanas que en Snake Garden.</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Busca el siguiente portal con la misma letra.</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Los niveles están en la lista «pack». Márcala en Variables para verlos y cambiarlos:</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>. es césped, # un muro, : grava, y dos O, P, Q o R son un par de portales.</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Para añadir un nivel, añade su título, como «level 9», y luego sus filas.</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Un nivel con las líneas «column2 = 12» y «row2 = 9» es para dos jugadores.</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Las reglas del juego están en el objeto Snake.</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Sella todo el nivel, una vez. Después Snake solo sella las casillas que cambian.</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Los disfraces se llaman como sus letras. Para una pieza nueva X, dibuja «light X» y «dark X».</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Un seto se une a los setos vecinos y se prolonga fuera del tablero.</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un método de entrada de chino no debe quedarse con las teclas de letras.</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>La barra dice qué espera la serpiente. Sus botones hacen lo mismo que las teclas.</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Cada manzana de un puzle tiene un clon que muestra su número. El propio objeto tiene el número 0.</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>En un tablero grande, los próximos números son mayores que sus casillas, para que se puedan leer.</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>«apple = 12, 3» da la columna 12 y la fila 3.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Las manzanas de un puzle van en orden, y con la última se gana. La siguiente puede estar bajo la serpiente, y espera ahí.</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>El texto de un par no demostrado no deja sitio para el número del nivel.</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Ganar da una estrella, dos hasta un cuarto por encima del par, y tres con el par o menos.</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Ratones %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Manzanas %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Movimientos %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Mejor hallado %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Con «turn = only-when-steered» no hay reloj. Cada tecla que la serpiente puede seguir es un movimiento.</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Antes de cada movimiento: la cola, los puntos y la semilla. Lo más reciente va primero.</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Scratch no detecta la tecla Retroceso, así que U deshace un movimiento.</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>La cabeza deja su casilla. Luego vuelve la manzana que se comió, o bien la cola anterior.</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Un nivel con líneas como «apple = 12, 3» es un puzle. Cada una da la columna y la fila de una manzana.</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>La tarjeta prueba en el centro y luego cada vez más hacia cada lado.</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Un globo de texto se aparta del borde y se queda en ese lado mientras quepa.</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>La serpiente no deja sitio libre. Por eso el tablero pasa encima de la tarjeta, a la izquierda de sus palabras.</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Se mide desde el centro de la tarjeta. La caja del globo también incluye la cara.</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Las líneas de un globo miden como mucho 170. Scratch no dice cuánto mide una letra, así que se calcula con margen.</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Como mucho un sonido por paso. El juego no espera a que termine.</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>El tablero tiene otro tamaño. El reloj conserva el tiempo que le quedaba.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>Cada página de la historia es un disfraz de Card. «page» es 0 mientras no se ve ninguna.</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>M o un clic activa o apaga el sonido. Los sonidos están en el objeto Snake.</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>Añadir niveles</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>Tomar niveles de</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>Marca los niveles que quieras</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>Añadir %n nivel</numerusform>
            <numerusform>Añadir %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Desmarcar todos</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todos</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>Los tics frente al ritmo</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>garden::BlocksBeside</name>
    <message>
        <source>Their blocks, beside the card&apos;s</source>
        <translation>Sus bloques, junto a los de la tarjeta</translation>
    </message>
</context>
<context>
    <name>garden::BoardArea</name>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>Borrar anotaciones…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>Va a la siguiente entrega cuyo alumno no se conoce</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>Versiones anteriores y niveles tal como los repartiste</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>¿Cada carpeta es un alumno?</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>Sí, un alumno cada una</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>Deshacer respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n por aclarar</numerusform>
            <numerusform>%n por aclarar</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>Ocultar anteriores y sin cambios</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>Mostrar anteriores y sin cambios (%1)</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>Estas tienen varias entregas: %1.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>No se pueden conservar tus nombres, marcas, arreglos y comentarios. %1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>Algunas de tus anotaciones anteriores no se pueden leer. Aparecen en la primera página de esta ventana.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>Tus nombres, marcas, arreglos y comentarios se guardan en este equipo.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>Se recuperaron tus anotaciones del %1.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>Se recuperaron tus anotaciones del %1. Entregas nuevas: %2.</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>Volver a preguntar por las carpetas</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>Mantener la respuesta</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>Retira tu respuesta a «¿Cada carpeta es un alumno?»</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>Algunas carpetas siguen siendo un alumno</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>En estas no se sabe para qué trabajo eran tus palabras: %1.</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>Busca ese trabajo y haz clic en «Es de otro alumno…» para sacarlo con tus palabras. Después se te volverá a preguntar por el resto.</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>Lo que tarda el trabajo de un tic</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>Trabajo: %1 s</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>Reunir niveles de la clase</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>Pon todas las entregas en una carpeta o un zip: proyectos de Scratch,
Word, hojas de cálculo, Python o texto. Elige dónde están, o suéltalas aquí.
También sirve la hoja de un formulario con códigos de nivel.
Los archivos solo se leen, nunca se modifican.</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Empezando…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>Usar mis anotaciones</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>No se pudieron conservar tus nombres, marcas, arreglos y comentarios</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>¿Son trabajos nuevos?</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 Guarda el cuaderno de notas o las fichas antes de seguir, o tus comentarios se perderán.</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>Si empiezas de cero, esas anotaciones también se conservan.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>¿Añadir también tus otras anotaciones?</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>Algunas de estas entregas también estaban en «%1», donde hiciste anotaciones sobre ellas el %2.</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>Añadir mis anotaciones</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Dejarlas fuera</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>Hiciste anotaciones sobre «%1» el %2, pero la mayoría de las entregas de %3 no son las que viste entonces. Tus anotaciones sobre las demás se conservan.</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>Mira de un vistazo el trabajo de la clase</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>Hiciste anotaciones sobre «%1» el %2, pero no es seguro que estas sean las mismas entregas.</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>Recupera tus comentarios solo si son los mismos alumnos, que entregan otra vez la misma tarea.</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>Añádelas solo si son los mismos alumnos.</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>No se pudo terminar</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Los juegos de Scratch y de Python se prueban, y ves qué pasos funcionan en cada uno.</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>Poco</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>Mucho</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>Donde más</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>Dónde choca un principiante simulado:</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimado)</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto del nivel</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doctor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
</context>
<context>
    <name>garden::DoctorPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>No se puede demostrar qué hará un rival.</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>Ver una ronda</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Ver cómo gana</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Buscando un arreglo…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>Hay que abrir paso y también bajar la meta.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>El juego de tus alumnos (%1)</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>Esta trampa es difícil de mostrar</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>El Doctor no encontró ninguna partida en la que la serpiente viva lo bastante para llegar a ella. Juega tú el nivel y entra en las casillas rayadas.</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Ver el camino tentador</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>No hay que planear: se puede ganar tomando cada vez uno de los caminos más rápidos.</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>Pone ahí comida y deja que la serpiente vaya a buscarla</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>«%1» se movió o se eliminó. Guarda para conservar tus niveles.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Cargar la nueva versión</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>«%1» ha cambiado, pero no se cargó la nueva versión.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>«%1» cambió fuera de esta ventana y se volvió a cargar.</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>Se volvió a cargar, pero no todo</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-selección</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>Este paquete es demasiado grande para exportarlo en un solo archivo</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>¿Qué niveles quieres exportar?</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>Se volvió a exportar %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«%1» está listo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>Se exportó «%1», con niveles que necesitan un arreglo</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>Su idioma es %1. Puedes elegirlo en Archivo &gt; Exportar.</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>Algunos de los que exportaste la última vez se movieron o se eliminaron. Selecciónalos otra vez y elige Nivel &gt; Exportar niveles.</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>Abre este archivo e imprímelo, en color o en blanco y negro.</translation>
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
            <numerusform>Se imprimirá %n página.</numerusform>
            <numerusform>Se imprimirán %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>Todos los niveles</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>El nivel seleccionado</numerusform>
            <numerusform>Los %n niveles seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>Solo «%1»</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>Marca al menos un tipo de hoja.</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: nivel %2</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>Las hojas también se leen bien en blanco y negro.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>Solo incluye el nivel %1, el que está en el tablero.</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>El Doctor aún está resolviendo los puzles. Su par y sus movimientos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>Misma comida para todos</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>Empezar con sonido</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>La comida cae siempre en los mismos lugares, y así la carrera es justa.</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>Los sonidos son cortos y suaves. Los alumnos los activan o los quitan con la M.</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>Jardín cercado</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>No se pudo abrir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Se abrió, pero no todo</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>Tu último paquete, «%1», ya no está en %2. ¿Está conectada la unidad?</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>No hay ningún nivel que pegar</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Pegar niveles</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Pegar nivel</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>Se pegó, pero no todo</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Añadir niveles</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>El paquete está lleno</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Guardar paquete</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>No se puede conservar una copia por si el programa falla, así que guarda a menudo. %1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>Leyendo tu trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n aviso (haz clic para leerlo): %1</numerusform>
            <numerusform>%n avisos (haz clic para leerlos): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saberlo</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>Haz clic para verlo en el tablero</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>Otros arreglos</translation>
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
        <translation>Ver cómo gana</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>Conservar arreglo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>El archivo del alumno no cambia.</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>¿Descartar tu arreglo?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Lo que cambiaste aquí no está guardado en ningún otro lugar.</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>Con este arreglo: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Si se deja así: %1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Qué cambiaría</translation>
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
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>garden::FormulaRow</name>
    <message>
        <source>Panel Beside</source>
        <translation>Panel al lado</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>Letras encima</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>letra (%1) de (elemento (%2) de level)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>columna</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>Arreglar todo…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>Crear paquete</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>Fichas…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>Una ficha de comentarios para cada alumno, para imprimir o enviar</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>Muestra cómo arreglaría el Doctor cada nivel, antes de cambiar nada</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Marcados: %1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>Cuaderno de notas…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>Una hoja de cálculo con una fila por alumno</translation>
    </message>
</context>
<context>
    <name>garden::GameInspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>raised for this check</source>
        <translation>aumentada para esta prueba</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>Su nivel</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Cuenta como</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>Elige otro resultado si no estás de acuerdo. Va a la ficha y al cuaderno de notas.</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>Avanza y retrocede por la partida, con sus variables</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>Ver su archivo</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>Abre la carpeta en la que está</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Siguiente (%n archivo)</numerusform>
            <numerusform>Siguiente (%n archivos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>Ábrelo en Scratch para verlo tú. Su ficha solo lleva tu comentario.</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>Cambiaste este resultado.</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>Juega y elige tú el resultado.</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>Se comprobó que funciona.</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>Esto aún no está empezado en el juego.</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>Un juego para dos no necesita nivel siguiente.</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Sus bloques</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>Su ficha le pide que entregue su juego otra vez.</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>Snake Garden había visto esto: %1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>Contar este</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>No está claro cuál de sus juegos es el más reciente. Elige uno con «Contar este».</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>Ábrelo en Scratch y elige tú el resultado.</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>Haz clic en «Ver» para ver sus bloques junto a los de la tarjeta.</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>Hasta que se ejecute, su ficha solo lleva tu comentario.</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>Lee su archivo para verlo tú. Su ficha solo lleva tu comentario.</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>Lee su archivo y elige tú el resultado.</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>Elige hasta dónde funciona todo el juego</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>Su juego</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>Dice «%1»</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>Las flechas mueven el cursor, Enter pinta, Supr borra y Espacio inicia el juego.</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>Tablero. %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>garden::HandInGallery</name>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
</context>
<context>
    <name>garden::HandInPanel</name>
    <message>
        <source>Count It as the Pupil&apos;s Own</source>
        <translation>Contarlo como obra del alumno</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Arreglar…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>Quitar arreglo</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>Vuelve a lo que entregó el alumno</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>Arreglar «%1»</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>Añadir a la galería</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>¿Descartar tu arreglo?</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>El nivel vuelve a ser el que entregó el alumno.</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>Su entrega anterior</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>Su siguiente entrega</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>En el paquete</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>Su juego</translation>
    </message>
</context>
<context>
    <name>garden::HandoutChoices</name>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papel A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Papel carta</translation>
    </message>
</context>
<context>
    <name>garden::HelpDialog</name>
    <message>
        <source>Snake Garden Help</source>
        <translation>Ayuda de Snake Garden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Pinta</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>Elige una pieza y arrastra por el tablero. El botón derecho borra. Los portales van de dos en dos, y en la grava no caen manzanas. Arrastra la serpiente por la cabeza y pulsa T para girarla.</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. Pregunta al Doctor</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>Mientras pintas, el Doctor calcula si el nivel se puede ganar caigan donde caigan las manzanas. Si no, «Ver por qué» muestra la trampa, y se arregla con un clic.</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. Juega</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>Pulsa Espacio y guía con las flechas. P hace una pausa. En pausa puedes retroceder en la línea de tiempo, pintar sobre la partida y seguir. Esc vuelve a la edición.</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. Añade niveles</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>«Añadir» crea un jardín cercado. La flecha de al lado ofrece juegos de otros tutoriales, «Sorpréndeme» y niveles de otro paquete. Con Ctrl o Mayús y un clic seleccionas varios. En «Reglas» ajustas la meta, la velocidad y más. Para dos jugadores, elige «Segunda serpiente» en «Más».</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>F11 llena la pantalla y admite control táctil. Junto al tablero puedes ver sus Letras, las Variables del juego o el Reloj, que muestra qué falla con una espera o una pausa.</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>«Exportar paquete» crea un archivo con el juego para Scratch, Python y el navegador. Para que la clase programe el juego, elige Clase &gt; Kit didáctico. Clase &gt; Reunir niveles de la clase junta lo que entregan tus alumnos.</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>Al editar, en el tablero</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B, L, R, F, M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>Pincel, línea, rectángulo (otra vez R: relleno), rellenar, selección</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>Pintar. En línea, rectángulo o selección: empezar y terminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>Borrar la casilla o la selección</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>Girar la serpiente</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Cambiar de nivel</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl y la rueda</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>Zoom. La rueda o el botón central desplazan</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Al jugar</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Flechas o W A S D</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Pause and resume. In a pause, the editing keys work</source>
        <translation>Pausar y seguir. En pausa funcionan las teclas de edición</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Coma, punto</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>Un tic atrás, un tic adelante</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>Seguir o reintentar</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>Con dos serpientes</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>Azul: flechas. Naranja: W A S D. Tras una ronda, Enter pasa de nivel</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Volver a la edición</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. Crea un puzle</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>Elige Manzana y pon manzanas numeradas con un clic. El Doctor halla la solución más corta, que es el par, y dice si hay que planear. Los alumnos ganan hasta tres estrellas.</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. Muéstralo en clase</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. Repártelo</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 a 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>Césped, muro, portal, grava, inicio de la serpiente, manzana</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>Retroceder cinco tics. Sin reloj, deshacer un movimiento</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>Es de otro juego de Snake, cuyos muros son</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>Omitir archivo</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Vista previa de la importación</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>¿Descartar tus arreglos?</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>Lo que escribiste aquí no está guardado en ningún otro lugar.</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>El nivel tal como se lee</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>El texto, que puedes arreglar aquí</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>El nivel que resulta</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>Las letras que son muros</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>Las demás letras y los espacios serán césped.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>Nada de lo que hagas aquí cambia el original.</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>Resulta un nivel de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>Resulta %n nivel, que es el que se muestra.</numerusform>
            <numerusform>Resultan %n niveles; se muestra el primero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>Su P es un portal sin pareja. Si la P representa al jugador, léela como inicio de la serpiente.</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>Comprueba que la imagen es correcta.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>Hay %n fila más señalada.</numerusform>
            <numerusform>Hay %n filas más señaladas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::InspectorPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>Pausar antes de un choque</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>Comida fija, semilla</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>Con la misma semilla, la comida cae siempre en los mismos lugares.</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>Anotaciones que no se pueden leer</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>Entregas con las que has trabajado</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>Borrar anotaciones…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>Estas anotaciones no se pueden leer</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>¿Dónde están ahora estas entregas?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>«%1» ya no está ahí. Elige la carpeta o el zip donde está ahora y recuperarás también tus anotaciones.</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>¿Borrar tus anotaciones sobre «%1»?</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>Los nombres, marcas, arreglos y comentarios que pusiste se perderán para siempre. Los archivos de tus alumnos no cambian.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>No se borraron las anotaciones</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>Serie de preguntas</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>Cada serie tiene otras preguntas, con sus soluciones en la guía docente.</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Primera tarjeta</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Última tarjeta</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1 (%2) es</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>Leer %1 como</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>Significado de %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>inicio de la serpiente</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>Texto del nivel</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · Texto sin terminar</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>Nombre del nivel</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>Ponle un nombre</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Cambiar pista</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>Da una pista a tus alumnos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>Un puzle se gana con su último número.</translation>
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
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>garden::LevelTextPanel</name>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto del nivel</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>Vuelve a mostrar las filas del tablero. Deshacer recupera tu texto.</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>Para llevarlo a Scratch, elige Archivo &gt; Exportar y luego «Su propio juego de Scratch».</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>El texto del nivel omite la comida. Los juegos exportados la conservan.</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>Título del paquete</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Cambiar título del paquete</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>Título del paquete</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>Imágenes e historia…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>Tus propias imágenes y una historia para el paquete</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>Mostrar en el proyector</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>Imprimir una hoja…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>La dirección donde está el juego</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>Pruébala con el dispositivo de un alumno: Snake Garden no puede comprobarla.</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>Si el juego tiene una dirección, pégala aquí para obtener su código QR.</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Guardar la hoja</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>Archivo PDF</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>codigo-qr</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>Abre este archivo e imprímelo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«%1» está listo</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>Código QR del juego</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>Para tener una dirección, elige Archivo &gt; Exportar, luego «Solo un navegador», y sigue los pasos.</translation>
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
        <translation>Escribir texto del nivel</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>Descartar texto sin terminar</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>Crear paquete</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>La clase verá estos nombres, sin apellidos.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>garden::ParRow</name>
    <message>
        <source>A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.</source>
        <translation>Ganar da tres estrellas hasta el movimiento %1, dos hasta el %2 y, si no, una.</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>Trazar camino</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>Muestra la solución como una línea en el tablero</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>Girar imagen</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Quitar imagen</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>Escribe un emoji</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1: emoji</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>En Windows, la tecla Windows y el punto muestran los emojis.</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>Recortando la imagen…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Cambiar imagen</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>Seguir leyendo</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>Pulsa una flecha para empezar. Es su juego, con nuestros dibujos y sin sonido.</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>Las teclas y los clics van a su juego. Esc: volver.</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>Los segundos entre dos movimientos</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>Reloj con error</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>Es solo una demostración. Termina al parar el juego, y nunca se guarda ni se exporta.</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Rondas %1–%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s por mov.</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>Las estrellas que darían estos movimientos</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>La serpiente solo se mueve si la diriges.</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>Esta serpiente lo intenta sola, desde el inicio de Naranja. Gírala para guiarla tú.</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>Juega el piloto automático. Gira para guiar tú.</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Esc: editar.</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>Inténtalo tú</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>¡Atrapada!</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>Una serpiente no puede salir de un callejón marcha atrás.</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>La serpiente es demasiado larga para dar la vuelta ahí.</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>¡Inalcanzable!</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>Arregla esto para seguir. %1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>%1 ya eligió. ¡Ahora %2!</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>Cada jugador elige un movimiento.</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>En pausa justo antes de un choque.</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>Pulsa P y luego gira.</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>En pausa. Puedes retroceder.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>Sigue con P o Espacio.</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>En pausa. Puedes pintar o retroceder.</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>Espacio: empezar.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Volvemos a empezar…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>Espacio: reintentar. Retroceso: cinco tics atrás.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>El jardín está lleno.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>¡Ganaste todos los niveles!</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc: parar.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>La máquina guía las dos serpientes.</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>Azul usa las flechas y Naranja usa W A S D.</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>Guía con las flechas.</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>Elige una dirección para arrancar.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Pulsa una flecha para arrancar.</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>Eres Azul. %1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>Cada jugador elige una dirección para arrancar. Naranja usa W A S D.</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>Para arrancar, Azul pulsa una flecha y Naranja pulsa W, A, S o D.</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>Naranja está lista. ¡Ahora Azul!</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>Pulsa una flecha.</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>Azul está lista. ¡Ahora Naranja!</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>Pulsa W, A, S o D.</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>Espacio: otra vez. Enter: siguiente.</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>Espacio: otra vez.</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>¿Hasta dónde llega la serpiente? Gira para guiar tú.</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>No hay camino al número %1.</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>La serpiente solo se mueve si la diriges.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>Retroceso deshace un movimiento.</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>Espacio: reintentar. Retroceso: deshacer un movimiento.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>Espacio: reintentar. Enter: siguiente.</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>Espacio: reintentar.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>Ese camino rápido no dejó paso al número %1. Otro camino gana.</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>Esta serpiente va a cada número lo más rápido posible. Gira para guiar tú.</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>¿Y si cae comida en el callejón sin salida? Gira para guiar tú.</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>La serpiente ha crecido. ¿Y si cae comida en el rincón? Gira para guiar tú.</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>¿Y si cae comida fuera de su alcance? Gira para guiar tú.</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>La serpiente no tiene espacio para volver hacia esa comida.</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>La serpiente nunca podrá llegar a esa comida.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>garden::PlayersChoice</name>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>Quién juega. Contra la máquina, eres Azul.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>Contra la máquina (fácil)</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>Contra la máquina (difícil)</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>Máquina contra máquina</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>¿De quién es esto?</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>El mismo alumno que</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>Los dos pasan a ser un solo alumno, con el nombre que elijas aquí y ambos comentarios.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Este archivo</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>Solo este nivel</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>Escribe un nombre para buscarlo</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>Un alumno que no está en esta lista</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>Todo lo de esta cuenta o carpeta</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1, como antes de unirlos</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>¿Qué trabajo es de %1?</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>El que se mueve: %1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>El que se queda: %1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>El mismo alumno que…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>Es de otro alumno…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>Irá en la ficha de comentarios. %1 pasa al siguiente alumno.</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>Va al cuaderno de notas, no a la ficha</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>¿De quién es? Escribe su nombre.</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>No se ha entregado nada con este nombre. Si escribes un comentario, recibirá una ficha con él.</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>Es %1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Unir con %1</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>Tu comentario para %1</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>Supera el límite de 2000 caracteres.</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>Deshacer unión</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>Deshacer traslado</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>Esto era «%1» en una descarga anterior, y no se sabe con certeza qué entrega es ahora. Haz clic en «El mismo alumno que…» y elige su trabajo: tu comentario irá allí.</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>Su trabajo no está en esta descarga. Tu comentario se guarda hasta que vuelva a entregar.</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>Elegir Python…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>Ejecutar %n juego de Python</numerusform>
            <numerusform>Ejecutar %n juegos de Python</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>Para corregir los juegos de Python, Snake Garden ejecuta el código de tus alumnos en este equipo, con Python %1. Hay protecciones para apartarlo de tus archivos y de la red.</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>Los juegos de Python no se pueden corregir, porque no se encontró Python en este equipo. Instala Thonny o Python %1 o posterior, o elige uno que ya esté aquí.</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>Ahí no hay ningún Python</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>Elige Thonny, Mu o el programa que se llama «python». Debe ser Python %1 o posterior.</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Con la lista de clase, al reunir los niveles se conoce el nombre de cada alumno y se ve quién no ha entregado nada.</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>Sin lista de clase</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>Lista: %1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nueva lista…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>Cambiar una lista…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>Por ejemplo, 5.º A</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>Pega o escribe los nombres</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>Un alumno por línea. También sirven dos columnas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>Así se verán, con el nombre delante</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>Intercambiar nombres y apellidos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>Los nombres se guardan en este equipo y no van a ningún otro sitio.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Nombres: %1.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Ponle un nombre a la clase.</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>Otra lista ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>No se pudo leer «%1»</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>La lista no se guardó</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>¿Descartar estos nombres?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Lo que cambiaste aquí no está guardado en ningún otro lugar.</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Listas de clase</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nueva lista…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Tus clases</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Con la lista de clase, al reunir los niveles se conoce el nombre de cada alumno y se ve quién no ha entregado nada.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>Una lista que no se puede leer</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>¿Eliminar la lista «%1»?</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>Tus anotaciones conservan los nombres de los alumnos a los que has escrito, hasta que las elimines también.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>La lista no se eliminó</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>Cada uno está en su casilla</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>¿Para quién son tu comentario y tu nota? Comprueba que cada uno está en la casilla correcta.</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>Intercambiarlos</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>Se queda aquí</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>Se queda con %1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>Se va con este trabajo</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Va a %1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Cambiar tamaño del tablero</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>Mantener el seto en el borde</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>Dejar fijo</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>La lección habitual de Scratch solo admite 16 columnas y 12 filas.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>¿Cómo llegará a la clase?</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>Lo que «Entregar» les dice que hagan. Puedes escribir tu propia frase.</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>Hacerlo llegar a la clase</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>Texto para la tarea</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Ver en la carpeta</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>Copiar la página</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>Copiar el texto</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>garden::RulesPanel</name>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Usar en todos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>Cambiar longitud de la serpiente</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>Long. Naranja</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Cambiar pista</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Cambiar autor</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>Autor paquete</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>Cambiar autor del paquete</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>No hay reloj: la serpiente solo se mueve al guiarla. Para cambiarlo, mira «Gira» en Más.</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>Comer en orden la comida numerada.</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>Col. comida</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>Fila comida</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>Solo cambia las imágenes, no cómo se juega el nivel.</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>Usar «%1» en todos los niveles</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>Dejarlo en %1×%2</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>Completarlo con césped hasta %1×%2</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>Recortarlo a 16×12 desde arriba a la izquierda</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>Un archivo por alumno, para enviar</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>Fichas de comentarios</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>Varias por página, para recortar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Fichas de comentarios</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>Cada una muestra lo que entregó un alumno, con una sugerencia y tu comentario. Ninguna lleva calificación ni nombra a otro alumno.</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>Alumnos: %1. Páginas: %2.</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>Un zip, para subirlo a Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>Alumnos aún sin nombre: %1. Sus fichas tienen una línea para escribirlo.</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>La ficha de %1 irá a %2 en Moodle.</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>El zip no incluye ficha para quienes no tienen una entrega propia en Moodle: %1.</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>Hay más de un alumno llamado %1. Ponles nombres distintos para que cada uno reciba su ficha.</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>Comentarios sin ficha, porque ese trabajo no está aquí: %1.</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>Algunas fichas llevan un nombre que no está en la lista de clase, como %1.</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>Estos aún no reciben ficha, porque cada uno puede ser varios alumnos: %1.</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>Comentar también los niveles de sus juegos</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>Marca esto si pediste a la clase que creara sus propios niveles</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>Estos juegos no se pudieron corregir, y solo reciben ficha con tu comentario: %1.</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>Estos alumnos reciben una ficha por cada juego, hasta que elijas el que cuenta: %1.</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>Estas fichas no indican la siguiente tarjeta hasta que resuelvas sus interrogantes: %1.</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>Estos juegos de Python aún no se han ejecutado, así que ninguna ficha habla de ellos: %1.</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>El texto del archivo</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>Estrellas: %1</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>Coma y punto: tic a tic. P o Espacio: seguir. Esc: editar.</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>Azul: flechas. Naranja: W A S D. P: pausa. Esc: editar.</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>La máquina guía las dos serpientes. P: pausa. Esc: editar.</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>Flechas: guiar. P: pausa. Esc: editar.</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>Arrastra la selección para moverla. Supr la borra.</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>Arrastra para seleccionar parte del tablero.</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>Arrastra una serpiente, o gírala con un clic. La otra queda enfrente.</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>Pon la segunda serpiente con un clic, o arrástrala. Un clic en ella la gira. El clic derecho la quita.</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>Pon la serpiente con un clic, o arrástrala. Para girarla, haz clic en ella o pulsa T.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Haz clic para rellenar una zona. El clic derecho la borra.</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>Arrastra para pintar. Clic derecho: borrar. Espacio: jugar.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Arrastra de un extremo al otro. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>Haz clic para poner un portal. Su pareja queda enfrente.</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>Haz clic para poner el primer portal de un par.</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>Ahora pon su pareja.</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>Arrastra un portal para moverlo. Un clic mueve el más antiguo.</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>Cada flecha es un movimiento. Retroceso: deshacer uno. Esc: editar.</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>Un clic pone el siguiente número. Arrastra uno para moverlo o cambiarlo por otro. El clic derecho lo quita.</translation>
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
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Ir hacia arriba</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Ir hacia abajo</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>Imágenes e historia</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>Aparece antes del primer nivel. ¿Quién es la serpiente y qué debe hacer?</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Cambiar principio</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>Aparece al ganar el último nivel.</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>Cambiar final</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Snake&apos;s head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>Serían %1 caracteres, y el límite es 2000. Acorta el texto.</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>Suelta en un recuadro una imagen, o la foto de un dibujo en papel blanco. Solo se guarda un pequeño recorte, sin datos de la cámara ni del lugar.</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>Mostrar un ejemplo en clase</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>Muestra uno de estos juegos a pantalla completa, sin el nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n alumno se atascó en el paso %1, «%2».</numerusform>
            <numerusform>%n alumnos se atascaron en el paso %1, «%2».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>Añadir este jardín</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>Con portales</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>Para dos serpientes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>Ver otro</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>Esta vez no salió ningún jardín. Prueba con otro.</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>Jardín sorpresa</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>El Doctor ha demostrado que los inicios son equivalentes y que cada serpiente, sola, siempre puede ganar.</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>El Doctor ha demostrado que en este jardín siempre se puede ganar.</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>Hay que planear, y la solución más corta tiene %n movimiento.</numerusform>
            <numerusform>Hay que planear, y la solución más corta tiene %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>Un puzle es para una serpiente, y este nivel tiene dos.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>Un jardín nuevo</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Un puzle nuevo</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>Un puzle en este jardín</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>Añadir este puzle</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>No salió ningún puzle en el que haya que planear. Prueba otra vez, o dale al jardín un circuito de caminos estrechos o una serpiente más larga.</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>Puzle sorpresa</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>Poner esta comida</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>El Doctor sigue revisando tus niveles…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>Ver los niveles</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>No se pudo abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Se abrió, pero no todo</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>%n nivel aún no se puede jugar</numerusform>
            <numerusform>%n niveles aún no se pueden jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>Omitirlo</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Omitirlos</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exportar así</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>Ir a arreglar</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>Guardando «%1»…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>No se guardó «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«%1» está listo</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 comentarios</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>Guardar fichas de comentarios</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Fichas de comentarios</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>Elige dónde guardar la carpeta de fichas</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>Imprímelo por una sola cara y corta por las líneas discontinuas.</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>La carpeta tiene un PDF para cada alumno, con su nombre.</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>El Doctor está buscando arreglos…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>No se crearon las fichas</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>Elige la carpeta de las entregas</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>Estos niveles no caben en un solo paquete</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>No está demostrado que el juego sea justo en: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>Paquetes y niveles (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>Elige tu proyecto de Scratch</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Proyectos de Scratch (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Si los descartas, se perderán para siempre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>No se ha perdido nada: tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>Ya hay un archivo con ese nombre. Si lo reemplazas, se perderá su contenido.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>Ya hay archivos con estos nombres. Si los reemplazas, se perderá su contenido.</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>Alguien ha cambiado «%1»</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>Si lo reemplazas, se perderán sus cambios. Para conservar las dos versiones, guarda la tuya con otro nombre.</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>La exportación necesita a su lado un archivo propio con este nombre. También puedes exportar a otra carpeta.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>«%1» ha cambiado fuera de esta ventana</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>Tienes cambios sin guardar. Si cargas la nueva versión, puedes recuperarlos con Deshacer.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Cargar la nueva versión</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Dejar la mía</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>Snake Garden se cerró antes de guardar tus cambios, pero conservó una copia.</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>El %2, a las %3, estabas trabajando en esto: %1.</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>¿Recuperar tu trabajo sin guardar?</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>¿Recuperar tu trabajo en «%1»?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>Hay %n copia más en Archivo &gt; Recuperar trabajo sin guardar.</numerusform>
            <numerusform>Hay %n copias más en Archivo &gt; Recuperar trabajo sin guardar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>No se pudo recuperar el trabajo sin guardar</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>La copia está en %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>Hay que revisar «%1»</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>Añadir al paquete</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>Copia primero las filas de un nivel, de un correo o de un documento.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Nivel pegado</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Leyendo el portapapeles…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>Este equipo no tiene impresora</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>Puedes guardar estas páginas como PDF e imprimirlas en otro lugar.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>No se imprimieron las páginas</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>Algunas letras no se imprimieron</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>Insertando el nivel…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Proyecto de Scratch</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>Guardar la copia</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>En Scratch, ve a Archivo &gt; Cargar desde tu ordenador y elige este archivo.</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>El nivel no se insertó en una copia de «%1»</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>El archivo tendrá el tablero tal como lo ves. Tu texto se queda en esta ventana.</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Guardar el tablero</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>Jugarás en el tablero tal como lo ves. Tu texto se queda en esta ventana.</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>Jugar en el tablero</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>Tu clase recibirá el tablero tal como lo ves. Tu texto se queda en esta ventana.</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Exportar el tablero</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>Las hojas mostrarán el tablero tal como lo ves. Tu texto se queda en esta ventana.</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>Imprimir el tablero</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>Un texto sin terminar no se puede guardar. Si lo descartas, se perderá para siempre.</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Descartar el texto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>El texto del nivel está sin terminar</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>Terminar el texto</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>Pinta niveles para Snake, juégalos y repártelos en tu clase.</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>Paquetes o niveles que abrir. Si son varios, se unen en un paquete.</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>Copiar c&amp;omo</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>&amp;Texto del nivel</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>Se copió el texto del nivel.</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>&amp;Bloques de Scratch en texto</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>Se copiaron los bloques, como texto.</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>Bloques de &amp;Scratch en imagen</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>Se copiaron los bloques, como imagen para una diapositiva o una hoja.</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>&amp;Lista de Python</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>Se copió la lista. También sirve en JavaScript.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Se copió la imagen.</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>Todos los niveles se pueden ganar siempre. No hay nada que arreglar.</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>Niveles arreglados: %1 de %2</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>&amp;Doctor</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>&amp;Ver cómo gana</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>&amp;Ver una ronda</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>Ver &amp;por qué</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>&amp;Arreglar todos los niveles…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>&amp;Ordenar niveles por dificultad</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>&amp;Rayar las trampas</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>Mostrar el &amp;mapa de choques</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>Muestra dónde choca un principiante simulado</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>Mostrar avisos sobre el &amp;juego de tus alumnos</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>Se copió %n nivel. Con Pegar lo añades a cualquier paquete.</numerusform>
            <numerusform>Se copiaron %n niveles. Con Pegar los añades a cualquier paquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>No se pudieron copiar estos niveles</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>Esto no se puede pegar en el tablero</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>Para un nivel entero de un correo o de un programa, usa «Pegar como nivel nuevo».</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Voltear de &amp;izquierda a derecha</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Voltear de &amp;arriba abajo</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Aún no hay archivos</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>Nuevo desde un e&amp;jemplo</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Rec&amp;uperar trabajo sin guardar…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>Aña&amp;dir niveles de un archivo o ejemplo…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Pegar como ni&amp;vel nuevo</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>Reunir nive&amp;les de la clase…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>Exportar &amp;paquete…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>Un solo archivo para tu clase, con todos los niveles</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>Otras exportaciones: un tipo de juego, el kit didáctico o un solo nivel</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Volver a expor&amp;tar</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guía</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje y ningún hablante nativo las ha revisado. Para corregir alguna, consulta «Languages» en el manual: los textos están en resources/translations y se abren con Qt Linguist.</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>&amp;Acerca de Snake Garden</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>Idi&amp;oma (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>&amp;Nuevo nivel</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>&amp;Sorpréndeme…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>D&amp;uplicar nivel</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>D&amp;uplicar niveles</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>&amp;Subir nivel</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>&amp;Subir niveles</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>&amp;Bajar nivel</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>&amp;Bajar niveles</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Eliminar nivel</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>&amp;Eliminar niveles</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>&amp;Copiar nivel</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>&amp;Copiar niveles</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>E&amp;xportar nivel…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>E&amp;xportar niveles…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>Seleccionar &amp;todos los niveles</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>Cambiar tamaño del tablero</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>Poner cerco</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>Quitar cerco</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>Ahora todos los niveles tienen estas reglas.</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>&amp;Girar la serpiente	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>&amp;Poner cerco</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>&amp;Quitar cerco</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>Cambiar ta&amp;maño del tablero…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>Usar estas reg&amp;las en todos los niveles</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Añadir nivel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>&amp;Renombrar nivel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>Jugar el &amp;nivel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>Jugar este nivel (Espacio o F5)</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>Jugar &amp;todo el paquete</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>&amp;Seguir	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>&amp;Stop	Esc</source>
        <translation>&amp;Parar	Esc</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>R&amp;ectángulo relleno</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Relle&amp;nar</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>Pintar en espe&amp;jo</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Sin espejo</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Izquierda y derecha</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>&amp;Arriba y abajo</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>En &amp;los dos sentidos</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Modo &amp;proyector</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>&amp;Movimiento suave</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>&amp;Tablero entero</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>A&amp;specto</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>Ir al tablero</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer paneles</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>Contorno o relleno</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>«%1», que está al lado, solo tiene niveles de este paquete.</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>Revisando el nivel %1 de %2…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>Jardín de %1</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>Estas anotaciones son de un Snake Garden más nuevo. Actualiza Snake Garden para abrirlas.</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>El archivo de estas anotaciones está dañado.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>No se pudo leer</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>Gracias por tu entrega: solo falta que se pueda abrir como nivel.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Qué cambiar</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>Una forma de arreglarlo</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>Gracias por tu entrega: todavía tiene los mismos muros que al principio.</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>Ahora prueba esto</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>Hazlo a tu manera: cambia algunos muros, guárdalo y vuelve a entregarlo.</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>Los recuadros amarillos muestran lo que cambió tu profe. ¿Se te ocurre otra forma?</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>Tu profe tuvo que retocar tu archivo para poder abrirlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>No se puede eliminar «%1»: %2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>Después, los inicios parecen desiguales.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Leyendo el archivo %1 de %2…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>No se puede leer: no es un archivo normal.</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>La carpeta no tiene archivos.</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>No hay ningún nivel en este archivo comprimido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>«%1» es uno de los archivos leídos, y se perdería su contenido. Elige otro nombre.</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>Para jugar ya: abre %1 en un navegador. Allí también puedes dibujar tu propio nivel.</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>El juego en Scratch: ve a Archivo, luego a «Cargar desde tu ordenador», y elige %1.</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>El juego en Python: ejecuta %1. Necesita pygame.</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>El juego en Python sin pygame: ejecuta %1.</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>Para imprimir: %1 tiene tarjetas de niveles y cuadrículas vacías.</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>En Snake Garden: abre %1.snakepack para jugar o cambiar los niveles.</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>Para tu propio juego, cada nivel viene como texto (.txt) y como imagen (.png).</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>En el texto, . es césped, # es un muro, : es grava y dos letras iguales son un par de portales.</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>En Scratch: marca tu lista «level» para verla en el escenario, haz clic derecho en ella, elige «importar» y abre el texto de un nivel. La imagen puede ser tu fondo.</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>En Python: level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>Este no está en los juegos.</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>Se omiten las hojas de trabajo porque no hay ninguna fuente instalada.</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1 Los juegos omiten este nivel.</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1: no hay espacio en el inicio habitual, así que la serpiente empieza en la %2, %3.</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>Lote para la clase</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un poco de todo</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>Comparte este archivo con tu clase. Los alumnos lo descomprimen y abren «Start here».</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>Un kit didáctico</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>Programar Snake paso a paso</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>Descomprime este archivo y lee notes.pdf, que tiene el plan y las soluciones. Imprime las tarjetas y las preguntas, y comparte las carpetas con tu clase.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>En Scratch, los alumnos van a Archivo, luego a «Cargar desde tu ordenador», y eligen este archivo. La bandera verde inicia el juego.</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Juego de pygame</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python con pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>Los alumnos abren este archivo en Thonny, Mu o IDLE y lo ejecutan. Los niveles están al principio, listos para cambiarlos. Si falta pygame, el juego explica cómo instalarlo.</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Juego de turtle</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>Solo Python</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>Los alumnos abren este archivo en Thonny, Mu o IDLE y lo ejecutan. No hay que instalar nada. Los niveles están al principio, listos para cambiarlos.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>Solo un navegador</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>Hojas de trabajo</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>Papel y lápiz</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>Abre este archivo e imprímelo, en color o en blanco y negro. Corta por las líneas discontinuas.</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto del nivel</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>Su propio juego de Scratch</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>En Scratch, haz clic derecho en la lista «level» del escenario, elige «importar» y abre este archivo.</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Bloques de Scratch</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>Bloques para copiar a mano</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>Muestra estas líneas a la clase. Los alumnos ponen los mismos bloques y pegan una fila en cada uno.</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Lista de Python</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>Su propio juego de Python</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>Los alumnos pegan estas líneas en su programa de Python o JavaScript.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>Diapositivas o un fondo</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>En Scratch, elige «Carga un fondo» y abre este archivo. También sirve para diapositivas.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Una hoja de cálculo</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>Abre este archivo en Excel, Hojas de cálculo de Google o LibreOffice. Snake Garden puede volver a leerlo.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>El editor de mapas Tiled</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>Abre este archivo en Tiled. Deja la imagen de los patrones en la misma carpeta.</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Paquete de Snake Garden</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>Cualquiera que tenga Snake Garden puede abrir este archivo y cambiarlo.</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>Insertar nivel en proyecto de Scratch</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>Un proyecto que ya tienes</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>Elige tu proyecto de Scratch. Obtendrás una copia con este nivel dentro, y tu archivo quedará como está.</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 no es un texto simple entre comillas, así que se omite.</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>Este código cambia los niveles durante el juego. Solo se leyó la lista.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>Con 0, las manzanas caen cada vez en otro lugar. Cualquier otro número fija dónde caen.</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>Cambia las letras, o copia un nivel para crear otro. Las filas de un nivel deben ser igual de largas.</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. césped    # muro    : grava, donde no caen manzanas    O P Q R portales, dos de cada letra</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>El juego superaría el límite de 64 MiB. Divide el paquete.</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>Falta una coma antes de esto.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Las comillas que se abren aquí no se cierran.</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>Aquí faltan los dos puntos.</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>La lista tiene demasiadas listas dentro de otras para ser una lista de niveles.</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>Tarjetas de niveles</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>Cuadrículas vacías</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>De letras a dibujo</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>De dibujo a letras</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>Come todo lo que puedas.</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>Ratones que atrapar: %1.</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>Manzanas que comer: %1.</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>Empiezas en la %1, %2.</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>Azul tiene lunares y usa las flechas. Naranja tiene rayas y usa W A S D.</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>Si chocan las dos, gana la más larga.</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>En el borde, chocas.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>De letras a dibujo: dibuja este nivel en la cuadrícula vacía.</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>De dibujo a letras: escribe la letra de cada casilla.</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>Diseña tu propio nivel</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>Escribe o dibuja en las casillas. Los portales van de dos en dos.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>Abre %1 y guárdalo con tu nombre. Lee su código en esta tarjeta y pasa a «Pruébalo». La lista numerada solo hace falta si quieres construirlo todo tú.</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>Sigue con tu propio juego. Si faltaste a clase, abre %1.</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>Escribe también los espacios del principio de cada línea: van de cuatro en cuatro. No hace falta copiar los comentarios, que empiezan con #.</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>Construye estos programas.</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>Añade los bloques de color vivo. Los pálidos ya los tienes, y … indica que hay más.</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>Añade las líneas con +. Las grises ya las tienes, y … indica que hay más.</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>Quita lo que lleve ×.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Tarjetas</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (continuación)</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>Nadie choca: la cola de Azul se aparta.</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>Nadie choca: la cola de Naranja se aparta.</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>%1 come, así que su cola no se mueve.</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>Azul va %1 y Naranja, %2.</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>¿Quién chocó?</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>Cada dibujo es una parte del jardín. Azul tiene lunares y Naranja tiene rayas. Ahora las dos avanzan una casilla. ¿Choca alguna? Si es así, ¿quién gana?</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>Jardín para dos</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>Todo el kit va a la velocidad de su primer nivel. Estos tienen otra velocidad: %1.</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>En Scratch, todos los niveles tienen la comida del primero. Estos tienen otra: %1.</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>El kit no puede seguir la regla «%2» de estos niveles, y usa «%3» en su lugar: %1.</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>En el kit, una serpiente de una casilla no puede dar media vuelta antes de su primer movimiento: %1.</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>Sin meta, solo se pasa de nivel al llenar todo el césped: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>El kit omite los niveles que no son de 16 × 12: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>El kit omite los niveles que aún no se pueden jugar: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>El kit omite los niveles con portales distintos de O: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>El paso 9 solo usa el primer nivel para dos y omite los demás: %1.</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>Los niveles con portales entran en el juego en el paso 6: %1.</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>La serpiente del kit arranca sola, y aquí choca en dos movimientos o menos. Deja más espacio en su inicio: %1.</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Los pasos 0 a 5 necesitan un nivel para un jugador y sin portales, así que se usa «%1», que viene incluido.</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>El paso 5 necesita un segundo nivel sin portales, así que se usa «%1», que viene incluido.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>Los pasos 6 a 8 necesitan un nivel con portales, así que al final va «%1», que viene incluido.</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>El paso 9 necesita un nivel para dos, así que se usa «%1», que viene incluido.</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>Scratch hace como máximo 30 movimientos por segundo, así que allí la serpiente irá más lenta.</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>Ninguno de estos niveles sirve para el kit, así que se usan los que vienen incluidos.</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>El kit usa %1 de %n nivel. La guía docente indica los demás.</numerusform>
            <numerusform>El kit usa %1 de estos %n niveles. La guía docente indica los demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>Necesita niveles de 16×12 que se puedan jugar y no tengan más portales que O.</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>Solo admite un nivel para dos.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Guía docente</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>Un nivel es una lista de 12 filas, con 16 letras cada una. Un punto es césped y # es un muro. El juego lee las letras para dibujar los muros y para saber cuándo chocas con uno.</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>Inicia el juego y choca con un muro.</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>Ahora deberías ver un muro en cada # y las palabras «¡Chocaste con un muro!». Las manzanas solo caen en el césped.</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>En «level», forma con muros la inicial de tu nombre. Cada fila debe seguir teniendo 16 letras.</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>El signo «:» es grava: la serpiente puede pasar, pero ahí no caen manzanas.</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>En la fila %1 de «level», cambia la letra %2 por #. Inicia el juego y deja que la serpiente choque ahí. Después déjala como estaba.</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>Para escribir en una lista, márcala, arrastra el = de su esquina para ensancharla y haz clic en una fila. Desmárcala antes de jugar.</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>Esperar no da un ritmo constante, porque dibujar también lleva tiempo. Por eso, anota en «next» cuándo toca el siguiente movimiento y vigila el cronómetro. El tiempo entre dos movimientos es «gap» (el intervalo).</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>Marca las variables «gap» y «next». Luego juega y come algunas manzanas.</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>Pon print(round(gap, 3)) debajo de next += gap, con los mismos espacios delante. Juega y come algunas manzanas. Después quita esa línea.</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>Ahora deberías ver que el intervalo empieza en %1. Tras una manzana es %2, así que la serpiente va más rápido.</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>Ahora deberías ver que la serpiente se mueve a un ritmo constante, con un intervalo de %1 segundos.</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>Haz un juego lento para alguien más pequeño. ¿Qué números cambiaste?</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>Esta serpiente todavía no acelera. Cambia los números del cálculo de «gap» para que lo haga.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>Tu jardín necesita dos puertas. En «level», cambia por un punto la primera y la última letra de la fila %1. Desmarca la lista y sal por una puerta.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>Tu jardín necesita dos puertas. En «level», cambia por un punto la primera y la última letra de la fila %1. Luego sal por una puerta.</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>Sal por el borde izquierdo o el derecho, en una fila sin muros en los extremos.</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>Juega hasta que tus puntos lleguen a %1.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>Ganar el nivel 1 lleva mucho tiempo. Pon «dar a goal el valor 2» al final de «set up» y consigue 2 puntos. Después quita ese bloque.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>Ganar el nivel 1 lleva mucho tiempo. Cambia su meta («goal») a 2 en «levels» y consigue 2 puntos. Después vuelve a poner %1.</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>Entra en un portal.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>El nivel %1 tiene portales. Debajo de la bandera verde, da a «level no» el valor %1 y entra en un portal. Después vuelve a poner 1.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>El nivel %1 tiene portales. Empieza con level_no = %1 y entra en un portal. Después vuelve a poner 1.</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>Azul usa las flechas y Naranja usa W, A, S y D. Si una serpiente se moviera primero, siempre llegaría antes a una casilla. Por eso, en cada paso apuntan las dos, luego se mira si chocan y solo entonces se mueven.</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>Busca con quién jugar, inicia el juego y pulsa Espacio. Haz que una serpiente choque con el costado de la otra. Pulsa Espacio otra vez y haz que choquen de frente.</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>Ahora deberías ver que las dos serpientes se detienen si hay un choque. Gana la que no chocó, y si es de frente sale «¡Empate!». Si nadie choca, gana la primera en llegar a la meta.</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>Haz clic para dibujar un jardín justo para los dos jugadores. ¿Cómo puedes saber que lo es? Juega otra vez con las teclas de tu rival.</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>Tus bloques solo conocen «xs» e «ys», así que las serpientes se turnan en esas listas.</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>Una serpiente en dos listas</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>Los muros son letras</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>Dibuja solo lo que cambia</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>Mantén el ritmo</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>Sale por un lado, entra por otro</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>Al siguiente nivel</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Pon el juego en pausa</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>Dibuja tu propio nivel</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>Dos serpientes</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python con turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>Haz clic en la bandera verde y guía la serpiente con las flechas.</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>Ejecuta tu programa y guía la serpiente con las flechas. Para jugar otra vez, cierra la ventana y vuelve a ejecutarlo.</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>El jardín tiene 16 columnas y 12 filas. La lista «xs» guarda la columna de cada parte de la serpiente, y la lista «ys», su fila. Para moverla, se añade una cabeza nueva y se quita la cola.</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>Ahora deberías ver que la serpiente se mueve sola y crece al comer. En el borde se detiene y dice «¡Chocaste con el borde!».</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>Busca el 0.2 en tu código. ¿Qué pasa si pones un número mayor? Primero adivina y luego prueba.</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>El juego vuelve a dibujar todos los muros en cada movimiento. ¡Pero los muros no se mueven! Solo cambian tres casillas: la cabeza nueva, la cabeza anterior y la cola anterior. Dibuja solo esas.</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>Ahora deberías ver que la serpiente se mueve como antes, sin dejar rastro. El césped que deja atrás es claro y oscuro, como un tablero de ajedrez.</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>Quita la parte que pinta césped sobre la cola. ¿Qué crees que verás? Después vuelve a ponerla.</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>Después de la columna 16, la serpiente debe volver por la columna 1. «módulo» da el resto de una división: 16 módulo 16 es 0. Como contamos desde 1, primero resta 1 y al final vuelve a sumarlo.</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>Ahora deberías ver que la serpiente sale por un lado y vuelve a entrar por el otro.</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>¿Puedes salir por arriba y entrar por abajo? Si hay muros en medio, cámbialos por puntos.</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>Una lista larga, «levels», guarda todos los jardines. El número de nivel dice cuál pasa a «level». Cada nivel empieza con una serpiente nueva, y su ritmo parte de lo que marca el cronómetro.</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>Ahora deberías ver el nivel 2, con una serpiente nueva. Espera un segundo y luego arranca.</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>Haz que el juego empiece en el nivel 2. ¿Cuál es el cambio más pequeño que lo consigue? Después déjalo como estaba.</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>Dos letras O son un par de portales. Cuando la cabeza vaya a caer en uno, busca el otro y haz que salga una casilla más allá. El cuerpo la sigue solo.</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>Ahora deberías ver que la serpiente entra por un portal y sale por el otro, sin cambiar de dirección.</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>En la lista «levels», pon dos portales en un nivel que no tenga. ¿Dónde sirven de atajo? ¿Dónde serían una trampa?</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>En una pausa, la serpiente se queda quieta, pero el cronómetro sigue. Después el juego correría para ponerse al día. Por eso, suma a «next» lo que duró la pausa.</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>Juega y pulsa P. Cuenta hasta cinco. Pulsa P otra vez.</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>Ahora deberías ver que la serpiente se detiene y luego sigue a su velocidad normal.</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>Quita la parte que suma la pausa a «next». Haz una pausa de dos segundos. ¿Qué pasa y por qué? Después vuelve a ponerla.</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>Un clic te da una posición en píxeles. Una casilla mide 30 píxeles de ancho, así que divide entre 30 para saber su columna y su fila. Luego cambia esa letra: de punto a #, o al revés.</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>Inicia el juego y haz clic en el césped. Haz clic ahí otra vez. Dibuja un jardín y luego pulsa Espacio.</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>Ahora deberías ver que un muro aparece y desaparece donde haces clic. La serpiente espera hasta que pulsas Espacio.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>Dibuja un nivel para un amigo o una amiga, con salida en todos los rincones. La bandera verde vuelve a tu nivel. Para entregarlo, ve a Archivo y elige «Guardar en tu ordenador».</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>Dibuja un nivel para un amigo o una amiga, con salida en todos los rincones. Al cerrar la ventana se pierde, así que pulsa Espacio y guarda las 12 filas que aparecen en un archivo de texto para entregarlo.</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>En el Escenario</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>En el objeto %1</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>Imprime cards.pdf y questions.pdf para la clase. También se leen bien en blanco y negro. No repartas esta guía: las soluciones están en la última página.</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>Comparte las carpetas scratch, costumes y lists. En Scratch, los alumnos abren un paso con Archivo &gt; Cargar desde tu ordenador.</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>Comparte la carpeta %1. Los alumnos abren un paso en Thonny, Mu o IDLE y lo ejecutan.</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>Cada archivo es la solución de su paso y el punto de partida del siguiente, así que quien faltó o se atascó puede sumarse en cualquiera. Los comentarios que empiezan con NUEVO señalan lo que añade el paso.</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>Snake en el aula: %1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>La clase programa Snake en diez pasos cortos, con los niveles indicados abajo. El paso 0 ya viene hecho. Cada paso acaba con un juego que funciona, así que puedes parar en cualquiera. Tres sesiones de una hora cubren los pasos 0 a 2, 3 a 5 y 6 a 8. El paso 9 necesita una cuarta.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>Qué aprenden</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>Duración</translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Antes de la clase</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>Los pasos 1 a 4 solo usan el primer nivel del paso 5.</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>El paso 5 usa estos: %1.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>Los pasos 6 a 8 usan estos: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>El paso 9 usa un nivel para dos: %1.</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>El juego de los alumnos es más sencillo que el de Snake Garden. Hasta el paso 8 solo se usan las flechas, un choque termina la partida y, tras un momento lento, la serpiente corre para ponerse al día.</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>Toda la comida es un círculo rojo.</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>Tus niveles, numerados como en el juego de los alumnos</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>Diferencias, con los niveles numerados como en Snake Garden</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>Si ves esto</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>El error habitual</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>El reto: %1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>Soluciones de la serie %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>Señala el botón redondo que hay bajo el Escenario, elige «Carga un fondo» y abre %1.</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>Señala el botón redondo del gato, elige «Subir objeto» y abre %1. Ponle al objeto el nombre %2.</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>En la pestaña Disfraces de %1, señala el botón redondo del gato, elige «Carga un disfraz» y abre %2.</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>Este paso cambia tus niveles por un solo jardín para dos. Guarda antes una copia de tu juego.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>Este paso reemplaza los muros que hayas escrito. Para conservarlos, haz clic derecho en la lista «%1» del escenario y elige «exportar».</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>En un proyecto nuevo, borra el gato. Haz clic en «Añadir extensión», abajo a la izquierda, y elige «Lápiz».</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>Con «Crear una variable», para todos los objetos, crea: %1.</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>Con «Crear una lista», para todos los objetos, crea: %1.</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>Marca la lista «%1». Haz clic derecho en ella en el escenario, elige «importar» y abre %2.</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>Desmarca las variables y las listas que tapan tu jardín.</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>Para cada «definir» nuevo, haz clic primero en el objeto al que pertenece. Elige «Mis bloques», luego «Crear un bloque», y marca «Ejecutar al instante».</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>Un óvalo con el borde punteado es una entrada. Créala con «Añadir una entrada (número o texto)». Para usarla, arrástrala desde su «definir», no desde Variables.</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>Si un mensaje no está en el menú de «enviar» o de «al recibir», elige «Nuevo mensaje».</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>Donde veas un óvalo blanco vacío, borra lo que Scratch haya puesto dentro.</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>Crea un archivo de Python y guárdalo como snake.py. Escribe las líneas en este orden.</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>Luego borra la lista anterior, desde «levels = [» hasta su último «]».</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>Este paso reemplaza los muros que hayas escrito. Para conservarlos, guarda una copia de tu programa. Luego borra la lista anterior, desde «%1 = [» hasta su último «]».</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>Abre %2. Copia su lista, desde «%1 = [» hasta el «]» que está solo en una línea. Pégala debajo de tus líneas «import».</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>Pon cada «def» nuevo con los demás, en la línea vacía que hay entre dos de ellos.</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>Por último, borra los programas que ya no se usan: %1.</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2 (paso %3)</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>Preguntas, serie %1</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>Preguntas de Snake</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Cuatro movimientos</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>Al principio, xs es [%1] e ys es [%2]. La serpiente hace cuatro movimientos: %3. No come nada.</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>¿Cómo queda xs?</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>¿Cómo queda ys?</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>Busca la letra</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>Estas son las filas de un nivel.</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>¿Qué letra hay en la %1?</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>El intervalo</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>El intervalo en un juego que acelera</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>Con longitud %1, el intervalo («gap») es de %2 segundos. Cada parte nueva le resta %3, pero nunca baja de %4.</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>¿Cuál es el intervalo con longitud %1?</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Al cruzar el borde</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>«módulo» da el resto de una división. El jardín tiene 16 columnas y 12 filas, y no hay muros en medio.</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>¿Cuánto es %1 módulo 16?</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>La cabeza está en la %1, y va %2. ¿Por dónde vuelve a entrar?</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>A través del portal</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>La serpiente sale una casilla más allá del otro portal. Si cruza un borde, vuelve a entrar por el otro lado.</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>Va %1 y entra en el portal de la %2. ¿Dónde sale?</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>Después de una pausa</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>El intervalo es %1 y «next» vale %2. Haces una pausa cuando el cronómetro marca %3 y sigues cuando marca %4.</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>¿Cuántos segundos duró la pausa?</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>¿Cuánto vale «next» después de la pausa?</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>Si no se sumara la pausa a «next», ¿cuántos movimientos atrasados pasarían de golpe?</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>Debajo del ratón</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>La esquina de arriba a la izquierda es x: 0, y: 0. La y crece hacia abajo. Una casilla mide 30 píxeles de lado.</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>La esquina de arriba a la izquierda es x: -240, y: 180. La y crece hacia arriba. Una casilla mide 30 píxeles de lado.</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>El ratón está en x: %1, y: %2. ¿Qué casilla hay debajo?</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>la lista que pegaste: no escribas esto</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>toda la lista anterior</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>NUEVO: %1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NUEVO</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>La serpiente parpadea o se dibuja poco a poco.</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>A un bloque le falta «Ejecutar al instante». Haz clic derecho en su «definir» y elige «Editar».</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>La serpiente se dibuja donde no debe, o toda en una casilla.</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>Bajo un «definir» se usó la variable c o r en vez de la entrada. Arrastra la entrada desde el propio «definir».</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>Dice «¡El jardín está lleno!» al empezar.</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>No se importaron las filas, o «tile at» usa las variables c y r en vez de sus entradas.</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>Los muros salen girados, o la serpiente choca con muros que no están.</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>Columna y fila están al revés. Es letra (c) de elemento (r).</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>No hay muros y la serpiente deja rastro.</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>El programa de la bandera verde envía «built» en vez de «build».</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>A «build walls» le falta «Ejecutar al instante».</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>La serpiente deja rastro.</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>Falta «paint grass», o usa las variables c y r en vez de sus entradas.</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>Una parte se queda atrás y la serpiente parece más corta.</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>«paint grass» está después de eliminar la cola.</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>La serpiente sale disparada.</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>Falta «sumar a next gap» o se usó «dar a», o «cronómetro &gt; next» está al revés.</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>La serpiente no se mueve.</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>«sumar a next gap» está fuera del «si».</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>Sigue diciendo «¡Chocaste con el borde!».</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>Sigue ahí la antigua condición del borde.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>La serpiente se desliza de lado o se para en seco.</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>Dice «¡Ganaste todos los niveles!» al empezar.</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>No se importó nada en «levels».</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>Si la tarjeta tiene una lista «starts», no se importó nada en ella.</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>No hay portales.</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>La serpiente borra el portal.</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>Faltan + dx y + dy en «jump», o «step» tiene un cero en vez de la letra O.</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>Tras una pausa, la serpiente se dispara y choca.</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>No se sumó la pausa a «next», así que los movimientos atrasados llegan de golpe.</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>Tras una pausa, la serpiente espera demasiado.</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>No se da valor a «paused at» al empezar la pausa.</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>El muro aparece más arriba o más abajo que el ratón.</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>Las filas crecen hacia abajo, y la y, hacia arriba. Es 180 − posición y del ratón.</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>El clic no hace nada.</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>«al hacer clic en el escenario» va en el Escenario. Los objetos no tienen ese bloque.</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>Las serpientes cambian de color sin parar, o las teclas guían a la otra.</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>Falta un «swap» o está fuera de su «repetir 2», así que las listas no vuelven a su lugar.</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>Si las dos van a la misma casilla, solo choca Naranja.</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>«aim» y «judge» comparten un «repetir», así que se juzga a Azul antes de que Naranja apunte.</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>Gana la serpiente que chocó.</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>El 2 y el 1 que van antes de «está en» están al revés.</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>Un error dice que un módulo «has no attribute».</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>Un archivo de la carpeta se llama turtle.py, pygame.py o random.py. Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>«UnboundLocalError»</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>La función cambia un nombre que falta en su línea «global».</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>«IndentationError» o «SyntaxError», en cualquier paso.</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>Los espacios al principio de una línea no son los de la tarjeta, o faltan dos puntos, comillas, un paréntesis o un corchete.</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>Las flechas no hacen nada.</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>Otra ventana recibe las teclas. Haz clic en el juego.</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>«IndexError: string index out of range»</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>«IndexError: list index out of range»</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>Falta paint_grass, o está después de quitar la cola con pop.</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>En el jardín solo están la serpiente y la manzana.</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>Ya no se llama nunca a draw_everything(). Va antes del bucle.</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>Falta next += gap, o tiene = en vez de +=.</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap no tiene sangría bajo el «if», así que «next» se aleja del cronómetro.</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>Falta el − 1 o el + 1.</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>«IndexError» en el borde.</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>Se llama a wrap, pero su resultado no se guarda en c, r.</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>«NameError», o un «TypeError» que menciona «builtin function».</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>Falta un nombre en la línea «global» larga de set_up.</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>Al llegar a la meta, el nivel 1 vuelve a empezar.</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>Falta level_no += 1 en next_level.</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>No se copiaron los niveles nuevos, o el código tiene un cero en vez de la letra O.</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>Cayó sobre el portal. Faltan + dx y + dy en jump.</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>Tras una pausa, la serpiente ya no se mueve.</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>No se da valor a paused_at al empezar la pausa.</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>Todo el nivel se desliza de lado, o hay un «IndexError».</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>write deja la fila con 15 o 17 letras. Revisa los dos cortes.</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>El dibujo desaparece al volver a ejecutar.</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>El programa no lo guarda. Espacio muestra las filas, y los alumnos las guardan en un archivo de texto para entregártelo.</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>Naranja da saltos, o gira cuando gira Azul.</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>Falta un 2 en un nombre de alguna línea de Naranja, como dx en vez de dx2.</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>Es who_won(crashed2, crashed): el punto es para Azul cuando choca Naranja.</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>Las serpientes se atraviesan.</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>«taken» solo contiene una serpiente, o no se usa head_on.</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>«TypeError» en un portal.</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>Ahora jump también recibe dx y dy, en su «def» y en las dos llamadas.</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>Cuanto más larga es la espera, más lenta va la serpiente.</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>Sirve cualquier forma, siempre que no tape el inicio de la serpiente.</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>La serpiente parece crecer sin fin. Puede cruzar su rastro, que solo es un dibujo.</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>El primer número es el intervalo inicial, el segundo se resta por cada manzana y el tercero es el intervalo mínimo.</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>Funciona sin más, si las filas 1 y 12 están abiertas en esa columna.</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>Hacer que el número de nivel empiece en 2.</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>Un portal junto a un muro es una trampa: al entrar en cierta dirección, se sale contra ese muro.</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>El cronómetro supera a «next» en muchos intervalos, así que todos esos movimientos llegan de golpe.</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>Un callejón sin salida es una trampa si cae en él una manzana. El Doctor los encuentra.</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>Es justo si se ve igual desde los dos inicios: cada muro necesita un gemelo, como en un espejo.</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>Una serpiente cabe en dos listas.</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>Reparte el archivo de este paso y léelo con la clase: construirlo con la tarjeta lleva una sesión entera. Pon a tres alumnos en fila, como una serpiente. Para avanzar, se suma uno por delante y el último se sienta.</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>Un dibujo se puede guardar con letras.</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>Muestra las filas y pregunta qué letra hay en cierta columna y fila. Luego, al revés: señala un muro y pregunta dónde está en la lista.</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>Con menos trabajo sale el mismo dibujo.</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>Pregunta cuántas casillas cambian en un movimiento. Luego cuenta cuántas dibuja el juego. Al final la pantalla se verá casi igual, y de eso se trata.</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>Un reloj lleva el ritmo mejor que una espera.</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>Pide a un alumno que dé una palmada, escriba su nombre, cuente hasta dos y dé otra. Pide a otro que dé una cada cinco segundos de reloj. ¿Quién lleva el ritmo, por largo que sea el nombre?</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>Con «módulo», los números dan la vuelta.</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>Empieza con un reloj: una hora después de las 12 es la 1. Calcula en la pizarra las columnas 17 y 0 antes de que nadie programe.</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>Un juego puede tener muchos niveles.</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>Pregunta qué debe empezar de nuevo en cada nivel: las filas, la serpiente, los puntos, la manzana y «next». Esto último es lo que todos olvidan.</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>Un bucle dentro de otro recorre una cuadrícula.</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>Deja que la clase adivine por dónde sale la cabeza antes de mostrarlo. Pregunta por qué el cuerpo no necesita código.</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>El cronómetro no se detiene con el juego.</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>Haz primero el reto de la tarjeta delante de la clase y deja que la serpiente se dispare. Pregunta por qué ocurrió y cuánto retraso lleva «next».</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>Un punto de la pantalla puede ser una casilla.</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>Calcula un clic con la clase. Después, reúne los niveles de los alumnos en Snake Garden y deja que el Doctor los revise.</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>En un juego justo, nadie se mueve primero.</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>Pon a dos alumnos a un paso de la misma silla y que se muevan por turnos. ¿Quién se la queda siempre? Ahora los dos señalan primero, la clase juzga y solo entonces se mueven. Que programen en parejas. Si falta tiempo, reparte el archivo de este paso y haz la última pregunta.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>La hoja de cálculo está dañada: una celda está fuera de lugar o le falta su texto.</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>Una fila se escribió como un solo número largo, y una hoja de cálculo solo conserva 15 cifras. Revisa la última columna.</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>La hoja de cálculo supera el límite de 2&#xa0;000&#xa0;000 de textos.</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>El documento está dañado: le falta la parte «%1».</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>Puede que el Autoformato haya convertido filas de # en líneas horizontales. Vuelve a escribirlas con el Autoformato desactivado, o pulsa Ctrl+Z cada vez que ocurra.</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>El Autoformato había convertido filas de # en líneas horizontales. Se leyeron como filas de muros.</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>Una hoja o tabla solo está coloreada. Los colores no se leen, así que se omitió.</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>La diapositiva %1 está oculta, así que se omitió.</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>El texto del documento supera el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>Hay celdas combinadas. La letra de una celda combinada solo cuenta para su primera celda.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>La hoja «%1» está oculta, así que se omitió.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1: falta «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1: «%2» debe ser un texto de %n carácter como máximo, no %3.</numerusform>
            <numerusform>%1: «%2» debe ser un texto de %n caracteres como máximo, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1: «%2» debe ser un número entero de %4 a %5, no %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1: «%2» debe ser true o false, no %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: «%2» debe ser una casilla de [1, 1] a [96, 72], no %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1: «%2» debe contener claves y valores entre { y }, no %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1: «%2» debe ser uno de los valores %4, no %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1: hay %n clave desconocida. Es esta.</numerusform>
            <numerusform>%1: hay %n claves desconocidas. Estas son las primeras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1: la clave %2 es desconocida y no se guardará.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>El archivo supera el límite de 2&#xa0;500&#xa0;000 valores.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1: «%2» debe ser una lista de filas entre comillas, no %3.</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1, «rows»: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1: «%2» debe ser «%4», no %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1: «%2» debe ser una lista de niveles, cada uno entre { y }, no %3.</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1, «second_start»</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>El paquete</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1: «%2» debe ser una lista con al menos un nivel, no %3.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>El paquete superaría el límite de 64 MiB. Divídelo en dos.</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>Paquete &amp;inicial</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>&amp;Jardines cercados</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>&amp;Portales</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Retos</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>&amp;Dos serpientes</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>No hay páginas que imprimir.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>La impresora no aceptó las páginas. Comprueba que está encendida.</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>No se pudo crear la página %1.</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>Las páginas muestran cuadros en lugar de letras que ninguna fuente de este equipo tiene: %1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>Las páginas necesitan una fuente y no hay ninguna instalada. Instala una, como DejaVu.</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portal</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>No se pudo crear la imagen: falta memoria.</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>Las casillas de la línea %1 no están dispuestas en filas. Empieza una línea nueva después de cada fila.</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>Las filas se leyeron tal como están escritas. En la línea %1, el programa se las pasa a «%2», que podría cambiarlas.</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>Una instrucción del programa supera el límite de 2&#xa0;000&#xa0;000 de valores.</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>El paréntesis, corchete o llave de la línea %1 no se cierra, así que pueden faltar filas.</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>La línea %1 calcula filas al ejecutarse el programa, y Snake Garden nunca ejecuta programas. Escribe cada fila completa, como en &quot;#......#&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>La línea %1 tiene una casilla que no es una sola letra ni un número entero. Puede que falte una coma.</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>La línea %1 cambia las filas al ejecutarse el programa, y Snake Garden nunca ejecuta programas. Haz el cambio en las propias filas.</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>La línea %1 podría cambiar las filas al ejecutarse el programa. Se leyeron tal como están escritas.</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>Se omitió el texto que rodea al paquete.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>El archivo supera el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>Se omitieron las filas que la línea %1 calcula al ejecutarse el programa.</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1 Estas filas se omitieron.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>Se omitió la cuadrícula de %1×%2 de la línea %3: es demasiado pequeña comparada con el nivel.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>Se omitió la cuadrícula de %1×%2 de la línea %3: sus letras no son las del nivel.</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>La línea %1 parece una fila, pero no es parte de un nivel.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>Se omitieron las filas a partir de la línea %1: no están en una lista ni en una cadena de texto.</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>El único nivel de este programa está dentro de un comentario, a partir de la línea %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>Azul: flechas</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>Naranja: W A S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>Otra vez (Espacio)</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Volvemos a empezar…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Siguiente (Enter)</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Empezar (Espacio)</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>Cada jugador pulsa una tecla para arrancar.</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>¿Empezamos, %1?</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>Pulsa una de tus teclas para arrancar.</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>¡Siguiente nivel!</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>Haz clic en la bandera verde.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Pulsa una flecha para arrancar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>Sigue con P o Espacio.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>¡Ganaste todos los niveles!</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>Otra partida (Espacio)</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>Reintentar (Espacio)</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>%1 llegó antes a la meta.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>Gana la serpiente más larga.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>El jardín está lleno.</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>Nivel %1: la segunda serpiente necesita «column2» y «row2», así que se omitió.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>Los niveles del proyecto no están numerados 1, 2, 3, así que se leyeron de arriba abajo.</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>bajo «al hacer clic en bandera verde»</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>bajo «al recibir %1»</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>bajo «al presionar tecla %1»</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>bajo «definir %1»</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>bajo un bloque de evento</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>sueltos</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>dentro de «si %1»</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>en el «si no» de «si %1»</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>en el escenario</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>en el objeto «%1»</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>Esto no es un proyecto de Scratch. En Scratch, elige Archivo &gt; Guardar en tu ordenador.</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>Esto no es un proyecto de Scratch: no contiene project.json.</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>Este nivel es de %1×%2. Comprueba que los programas del proyecto no esperan 16×12.</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>Puede que los programas del proyecto no reconozcan la grava ni los portales P, Q y R.</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>Solo se insertaron las filas. El proyecto conserva su inicio y sus reglas.</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Este nivel es para dos, y su segunda serpiente no se insertó. Para jugar con las dos, exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>Este proyecto no tiene ninguna lista llamada «%1». Créala en Scratch, o exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Este juego no tiene programas para una segunda serpiente, así que Azul jugará sola. Para jugar con las dos, exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>Un programa del proyecto cambia la lista «%1» a su manera, así que podría reemplazar estas filas al empezar el juego.</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>La lista «%1» se llena en %n lugar. Elígelo:</numerusform>
            <numerusform>La lista «%1» se llena en %n lugares. Elige uno:</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>«%1» contiene las filas de un nivel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>«%1» está vacía.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>«%1» contiene otras cosas, que las filas reemplazarían.</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>No existe la pila %1. Pilas que llenan la lista «%2»: %3.</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>Los bloques «añadir» %1</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>La lista «%1»</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>La lista «%1», bajo «%2»</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>Las filas de la lista «level» son distintas de los niveles del juego, así que se leyeron como un nivel más, al final.</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1: Scratch solo muestra las primeras 330 letras del nombre y su pista.</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1: Scratch hace como máximo 30 movimientos por segundo, así que allí la serpiente irá más lenta.</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Estos niveles necesitan más de las 200&#xa0;000 líneas que caben en una lista de Scratch. Divide el paquete.</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>Este proyecto supera los 5 MB que puede guardar el sitio web de Scratch. Aun así se abre y funciona; para compartirlo allí, divide el paquete.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De tu profe</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>No hay ningún nivel en este archivo: no es texto sin formato ni otro tipo de archivo que Snake Garden pueda leer.</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>Las filas tienen distinta longitud, así que las cortas se completaron con césped.</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>Cada 0 se leyó como césped y cada 1 como muro.</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>Los dos ceros se leyeron como la letra O de los portales.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>El nivel no tiene ninguna de las letras de muro «%1», así que todo es césped.</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>Las minúsculas se leyeron como los portales O, P, Q y R.</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>Cada … se leyó como tres puntos.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>En la fila %1, columna %2, varios puntos se unieron en un solo …, así que la fila solo tiene %3 de sus %4 letras. Vuelve a escribir los puntos con la Autocorrección desactivada.</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>Un nivel tiene 12 filas de 16 letras, pero este tiene %n fila de %1.</numerusform>
            <numerusform>Un nivel tiene 12 filas de 16 letras, pero este tiene %n filas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>Puede que la hoja se haya recortado a las celdas usadas: escribe un punto en cada esquina que sea césped.</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>Faltan filas.</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>Sobran filas.</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>Las celdas vacías junto a un borde se leyeron como césped, no como margen.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>Se tomaron como nivel las líneas %1 a %2, y las demás se omitieron.</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>Se omitieron las líneas entre las cuadrículas.</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>Se omitieron las filas vacías alrededor del nivel.</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>La línea %1 no se tomó como fila del nivel.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>un espacio</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>un carácter invisible (U+%1)</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>La fila %1 es demasiado corta: tiene %2 de %n letra.</numerusform>
            <numerusform>La fila %1 es demasiado corta: tiene %2 de sus %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>La fila %1 es demasiado larga: tiene %n letra, no %2.</numerusform>
            <numerusform>La fila %1 es demasiado larga: tiene %n letras, no %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>El tablero es de %1×%2, fuera de los límites de 4×4 a 96×72.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>El tablero supera el límite de 96×72.</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>Una capa del mapa está dañada: no tiene un patrón por cada casilla.</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>No hay ningún nivel en este mapa: no tiene ninguna capa de patrones visible.</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>El mapa supera el límite de 1000 capas, conjuntos de patrones y atributos.</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Una casilla vacía</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>En la fila %1, columna %2, está el patrón %3, que aquí no significa nada. Los tres primeros patrones de un conjunto son césped, muro y portal O.</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>El mapa tiene varias capas, así que en cada casilla se leyó el patrón de más arriba.</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>Se omitieron las capas ocultas y las de objetos o imágenes.</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>Este mapa tiene su propio conjunto de patrones. Los tres primeros se leyeron como césped, muro y portal O.</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>Un mapa no admite los caracteres de control de «%1», así que se omiten.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>El archivo comprimido supera el límite de 20&#xa0;000 elementos.</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>No se pudo crear el archivo comprimido: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>El archivo supera el límite de 256 MiB.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>No se puede descomprimir: %1.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>Al descomprimirlo, supera el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>Al descomprimirlo, el archivo supera el límite de 256 MiB.</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>No se pudo crear el archivo comprimido: falta memoria.</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>El archivo comprimido superaría el límite de 256 MiB. Divide el paquete.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>No se pudo escribir: hay una carpeta con ese nombre.</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>No se pudo escribir: no es un archivo normal.</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>No se pudo escribir: %1.</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>No se pudo escribir: %1. Puede que esté abierto en otro programa. Ciérralo allí y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>No se pudo crear la carpeta. Puede que un archivo lo impida o que la ubicación sea de solo lectura.</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>Tiene entidades o atributos que ningún nivel necesita.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Tiene demasiados elementos unos dentro de otros.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>El archivo está dañado cerca de la línea %1 de su XML: %2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>Esperar en un bucle</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>Cronómetro, pausa sin corregir</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>Cronómetro, pausa corregida</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>Este reloj falla a propósito. Juega y mira qué sale mal.</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>Juega y compara cada tic con el ritmo.</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>Pasó %n tic de golpe y la partida terminó.</numerusform>
            <numerusform>Pasaron %n tics de golpe y la partida terminó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>Pasó %n tic de golpe tras una pausa de %1 segundos.</numerusform>
            <numerusform>Pasaron %n tics de golpe tras una pausa de %1 segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>El juego va %1 segundos por detrás del ritmo.</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>No pasó ningún tic de golpe tras una pausa de %1 segundos.</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>Los tics siguieron el ritmo.</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>El cronómetro no se detiene. ¿Qué pasará cuando sigas?</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>Los tics siguen el ritmo. Ahora haz una pausa.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>En sus bloques de portales, cambia la columna y la fila de %1 a %2, y de %3 a %4.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>En sus bloques de portales, cambia la columna y la fila de %1 a %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>En el juego de tus alumnos, estos portales llevarían a un lugar equivocado, salvo que venga del kit didáctico.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>Aquí el juego de tus alumnos puede poner una manzana fuera del césped, por ejemplo en el portal %1 de la %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>Aquí el juego de tus alumnos puede poner una manzana fuera del césped, por ejemplo en el muro de la %1.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>Aquí el juego de tus alumnos puede poner una manzana fuera del césped, por ejemplo en la grava de la %1.</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>No se encontró un recorrido seguro para una serpiente que llega a medir %n casilla.</numerusform>
            <numerusform>No se encontró un recorrido seguro para una serpiente que llega a medir %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>Si no se pulsa nada, la serpiente (%1) choca en menos de un segundo.</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>Si no se pulsa nada, %1 choca en menos de un segundo.</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>Si no se pulsa nada, las dos serpientes chocan en menos de un segundo.</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Aún no se puede jugar</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>Sola, cada serpiente siempre puede ganar</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>Siempre se puede ganar</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>Aun sola, una serpiente no siempre puede ganar</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>No siempre se puede ganar</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>No es seguro que cada una, sola, pueda ganar</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>No es seguro que siempre se pueda ganar</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Roto</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>Desigual</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Injusto</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>No hay ningún circuito, así que la serpiente nunca puede volver. %1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>Al entrar %1 en el portal de la %2, se sale contra un muro.</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>Al entrar %1 en el portal de la %2, se sale fuera del tablero.</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>Los inicios parecen desiguales: %1 gana cerca de %2 de cada 100 rondas simuladas. Es una estimación.</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>El borde parece abierto en la %1, pero al ir %2 se choca con un muro al otro lado.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>El juego de tus alumnos solo reconoce el portal O, no el portal %1 de la %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>El juego de tus alumnos solo admite tableros de 16 × 12, y este es de %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(Y %n caso más.)</numerusform>
            <numerusform>(Y %n casos más.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>Dificultad %1 de 5 (%2), estimada con un principiante simulado.</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>Está demostrado que los inicios son equivalentes: se intercambian al girar el jardín media vuelta.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>Está demostrado que los inicios son equivalentes: se intercambian al voltear de izquierda a derecha.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>Está demostrado que los inicios son equivalentes: se intercambian al voltear de arriba abajo.</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>Los inicios parecen equivalentes: Azul gana cerca de %1 de cada 100 rondas simuladas. Es una estimación.</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>En todo nivel con muros, portales o grava en su interior, el juego de tus alumnos puede poner una manzana fuera del césped, salvo que venga del kit didáctico.</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>En Scratch, estos bloques repiten el sorteo hasta que la manzana cae en el césped:</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 chocó con un muro.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>%1 chocó con el borde.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>%1 chocó con su cola.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>Chocaron de frente.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>Azul chocó con Naranja.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>Naranja chocó con Azul.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>Rondas ganadas: Azul %1, Naranja %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Quita %n muro.</numerusform>
            <numerusform>Quita %n muros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Añade %n muro.</numerusform>
            <numerusform>Añade %n muros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Cubre %n casilla de césped.</numerusform>
            <numerusform>Cubre %n casillas de césped.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>Empieza en la %1, %2.</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>No cambia ninguna pieza.</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>La deja en %n casilla.</numerusform>
            <numerusform>La deja en %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>La pone en la %1.</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>Quita el de la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Quita %n portal.</numerusform>
            <numerusform>Quita %n portales.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>No se encontró ningún paso para esta meta.</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>No sería suficiente.</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>Cubriría %1 de %n casilla de césped.</numerusform>
            <numerusform>Cubriría %1 de las %n casillas de césped.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>Podrías bajar la meta a %1: así siempre se puede ganar.</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>Podrías abrir paso y bajar la meta a %1: así siempre se puede ganar.</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>Abrir paso en espejo</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>Abrir paso</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>Tapar con muro en espejo</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>Tapar con muro</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>Poner grava</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>Mover ambas</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>Mover a Azul</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>Mover a Naranja</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>Bajar meta a %1</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>Abrir paso, meta %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>Acortar la serpiente</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>Poner su pareja</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>Quitar el portal</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>Quitar los portales</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>Da espacio a las dos.</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>Mueve el inicio.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>El juego de tus alumnos la ignora.</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>Mueve el inicio a la %1, mirando %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>El juego de tus alumnos debe repetir el sorteo hasta que la manzana caiga en el césped.</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>%1 empezaría en la %2, %3.</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>Sería tan larga como Azul.</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>Las casillas, por columna y fila: %1.</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>Los inicios parecen desiguales y no se encontró un lugar equivalente para Naranja. Prueba con un jardín en espejo.</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>La serpiente choca en menos de un segundo y no se encontró un inicio mejor. Prueba con menos velocidad.</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>No se encontraron puertas, muros ni grava que lo hagan justo y dejen suficiente césped.</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>Con «%1» sería justo.</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>Podrías darle a la serpiente un circuito amplio de césped.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>césped</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>grava</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>portal %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>Columna %1, fila %2: %3; %4 empieza aquí, %5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>Columna %1, fila %2: %3; la serpiente empieza aquí, %4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>Ratones %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Manzanas %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>La serpiente empieza en la %1, %2.</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>%1 empieza en la %2, %3.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>Manzanas comidas: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>Manzanas y ratones comidos: %1.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>Ratones comidos: %1.</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>¡Chocaste con un muro!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>¡Chocaste con el borde!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>¡Chocaste con tu cola!</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>¡Choque de frente!</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>¡Chocaste con la otra!</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>La serpiente (%1) mide %n casilla, y en este tablero caben %2 en línea. Acórtala.</numerusform>
            <numerusform>La serpiente (%1) mide %n casillas, y en este tablero caben %2 en línea. Acórtala.</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>El portal %1 (%2) está solo. Ahora pon su pareja.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>Hay %n portal %1, en la %2. Deja solo dos.</numerusform>
            <numerusform>Hay %n portales %1, el primero en la %2. Deja solo dos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>La serpiente (%1) no cabe en el tablero. Muévela o gírala.</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>La serpiente empieza sobre un portal, en la %1. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>La serpiente empieza sobre un muro, en la %1. Muévela o borra el muro.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>Las dos serpientes empiezan una sobre otra, en la %1. Mueve una de ellas.</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1: aún no se puede jugar. %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>Nivel %1 «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1: no tiene meta, así que solo se pasa de nivel al llenar todo el césped.</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>Se supera el límite de 5000 niveles.</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>Este equipo no tiene suficiente memoria para eso. Prueba con menos niveles.</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>En tu jardín siempre se puede ganar, pero la serpiente (%1) tiene poco espacio delante y hay que girar enseguida.</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>Las dos serpientes pueden recorrer tu jardín, pero parece que una empieza con ventaja.</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>¡Muy bien! Las dos serpientes pueden recorrer tu jardín, y ninguna empieza con mucha ventaja.</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>¡Muy bien! En tu jardín siempre se puede ganar, y sus portales son un atajo entre la %1, y la %2.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>Tu jardín está casi listo: solo falta la pareja del portal de la %1.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>Tu jardín está casi listo: el portal (%1) tiene demasiadas parejas, y la serpiente no sabría por dónde salir.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>Tu jardín está casi listo: a la serpiente solo le falta espacio para empezar en la %1.</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>Pon un segundo portal en el césped, por ejemplo en la %1.</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>Pon un muro en la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Pon un muro en el recuadro amarillo.</numerusform>
            <numerusform>Pon muros en los %n recuadros amarillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>Quita el portal de la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Quita el portal del recuadro amarillo.</numerusform>
            <numerusform>Quita los %n portales de los recuadros amarillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>Quita el muro de la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Quita el muro del recuadro amarillo.</numerusform>
            <numerusform>Quita los %n muros de los recuadros amarillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>Hiciste un rincón muy estrecho en la %1: cuando la serpiente crece, no tiene espacio para dar la vuelta en la zona rayada.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>Hiciste todo un rompecabezas: ni siquiera la máquina encontró un paso seguro por la %1.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>Hiciste todo un rompecabezas: ni siquiera la máquina encontró un recorrido seguro para una serpiente larga.</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>Deja más césped delante del inicio de la serpiente.</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>Dale a la serpiente un circuito amplio de césped para dar vueltas.</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>Empieza con una serpiente de longitud %1.</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>Haz que la serpiente empiece en la %1, mirando %2.</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>Pon la meta en %1, para que la serpiente no crezca demasiado.</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>Construye una sala a la que solo se llegue por un portal. ¿Puede volver a salir la serpiente?</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>Dibuja con muros la inicial de tu nombre. ¿Sigue llegando la serpiente a todas partes?</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>Añade un par de portales. ¿Todavía puede ganar un amigo o una amiga?</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>Guarda tu nivel otra vez y entrega el archivo nuevo. Como texto sin formato, son 12 filas de 16 letras: un punto para el césped, # para un muro y O para un portal.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>Gana la más larga</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>Si ambas chocan</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>Cambiar quién gana</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>En segundos. Cuanto menos tiempo entre movimientos, más rápida es la serpiente.</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Puntos de meta</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Cambiar meta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sin meta</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>Al otro lado</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>En el borde</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>Cambiar bordes</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s por mov.</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> s menos</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vel. máxima</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>Al avanzar</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>Cambiar giro</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Sola</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>Con una tecla</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>Arranca</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>Cambiar arranque</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Donde sea</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>Sin alinear con la serpiente</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>En casilla elegida</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>Tras un choque</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>Cambiar efecto del choque</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>Ratones</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>Cambiar comida</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1 por el portal %2</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1 cruzando el borde</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>La cabeza iba a %1: es un muro</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>La cabeza iba a %1: está fuera del tablero</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>La cabeza iba a %1: es su propio cuerpo</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>Azul chocó con Naranja en %1</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>Naranja chocó con Azul en %1</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1 chocó con el borde al ir a %2</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1 chocó con un muro en %2</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1 chocó consigo misma en %2</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>Cabeza a %1; comió, y la cola no se movió</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>Cabeza a %1; la cola dejó %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1 a %2, y comió</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>Meta alcanzada, %1 a %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>Jardín lleno, con %1 a %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>Chocaron de frente en %1 y %2</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>Las dos cabezas iban a %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1; %2, en el mismo tic</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1: empate</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1: %2 es más larga y gana</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: gana %2</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>Azul empieza en %1
y Naranja en %2</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>La serpiente empieza en %1, %2</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>No hay letras en el portapapeles.</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>Las letras ocupan %1×%2, y este tablero solo mide %3×%4.</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>Jardín %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Duplicar nivel</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Duplicar niveles</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Eliminar nivel</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Eliminar niveles</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Mover nivel</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Mover niveles</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>Usar reglas en todos los niveles</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>El archivo de recuperación está dañado.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>No se puede escribir en la carpeta de recuperación.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>Pintar muro</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>Pintar grava</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>Poner portal</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Dibujar línea</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Dibujar rectángulo</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>Mover portal</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>Poner portales</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover inicio</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Mover selección</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Arreglar todo</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>Ordenar por dificultad</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>Este nivel tiene %n fila, pero el texto tiene %1.</numerusform>
            <numerusform>Este nivel tiene %n filas, pero el texto tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>Muy fácil de jugar</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>Fácil de jugar</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>Dificultad media</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>Difícil de jugar</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>Dificultad extrema</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>Entregado otra vez</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>Hay uno más nuevo</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Arreglado</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>Como lo repartiste</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>Igual que otro suyo</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>Igual que el de %1</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>Revisa sus piezas</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>Puedes arreglarlo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>Es el mismo jardín que %1.</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>Has arreglado este nivel. El archivo del alumno sigue como estaba.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n justo</numerusform>
            <numerusform>%n justos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n injusto</numerusform>
            <numerusform>%n injustos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n dudoso</numerusform>
            <numerusform>%n dudosos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n roto</numerusform>
            <numerusform>%n rotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n repetido</numerusform>
            <numerusform>%n repetidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n ilegible</numerusform>
            <numerusform>%n ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>Hay %n más en «Mostrar los detalles».</numerusform>
            <numerusform>Hay %n más en «Mostrar los detalles».</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Ver en la carpeta</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>%n nivel no está listo</numerusform>
            <numerusform>%n niveles no están listos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>%n nivel necesita un arreglo</numerusform>
            <numerusform>%n niveles necesitan un arreglo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>El Doctor puede arreglar %n aquí.</numerusform>
            <numerusform>El Doctor puede arreglar %n de ellos aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>Los recuadros amarillos muestran qué cambiaría.</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>Los archivos de tus alumnos no cambian.</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>Con Deshacer, todo vuelve atrás.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>En un nivel sin casilla de verificación decides tú: selecciona su tarjeta y haz clic en «Arreglar».</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>En un nivel sin casilla de verificación decides tú: selecciónalo en el editor y el Doctor te propondrá el siguiente paso.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>Arreglar todos los niveles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>Arreglar %n nivel</numerusform>
            <numerusform>Arreglar %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>Arreglar y exportar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Para jugar</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>Para enseñar</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Un solo nivel</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>¿Qué quieres imprimir?</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>¿Qué usa tu clase?</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>Idioma de tu clase</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>El idioma de todo lo que leen tus alumnos. Tus niveles conservan sus nombres y pistas.</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>Chino (falta la fuente)</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>¿Qué nivel debe reemplazar?</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>Este proyecto tiene varios niveles. «%1» ocupará el lugar del que elijas.</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>Reemplazar en una copia…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>¿Qué lista contiene el nivel?</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>Este proyecto no tiene ninguna lista llamada «level». Las filas de «%1» irán a la que elijas.</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>Usar esta lista</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>El archivo comprimido está incompleto o dañado.</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>Pide otra copia.</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>Los archivos comprimidos dentro de otros solo se leen hasta el segundo.</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>Descomprime primero el exterior.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Está protegido con contraseña.</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>Descomprime primero el archivo.</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1 Estos archivos ya se habían escrito y no se pudieron dejar como estaban: %2.</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>Hay más avisos sobre este archivo, que no se muestran.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>Estos niveles tienen %1 casillas. Para no pasar del límite de 256 MiB, un lote admite %2 como máximo. Divide el paquete o exporta un solo tipo de juego.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>«%1» ya existe con otro contenido, en una carpeta que se lee. Muévelo a otro sitio o escribe fuera de esa carpeta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>«%1» tiene niveles que faltan en el archivo nuevo, y se perderían. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>Snake Garden no puede leer este tipo de documento.</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>Copia sus filas y pégalas o guárdalas como texto sin formato.</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>El nivel solo está coloreado, y los colores no se leen.</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>Escribe # en cada celda de muro y . en cada celda de césped, y vuelve a entregar el archivo.</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>Esto es solo un enlace a un proyecto de Scratch.</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>Ábrelo, elige Archivo &gt; Guardar en tu ordenador y entrega el archivo .sb3.</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>Esto es solo un enlace y no contiene el documento.</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>Ábrelo, descarga una copia como Word (.docx), Excel (.xlsx) o PowerPoint (.pptx) y entrega ese archivo.</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>Este archivo es de Pages, Numbers o Keynote.</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>Allí, ve a Archivo &gt; Exportar a, elige Word, Excel o PowerPoint y entrega ese archivo.</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>No hay ningún nivel en este documento: no tiene letras.</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>Los colores y las imágenes no se leen. Escribe las filas con . para el césped y # para los muros.</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>No se puede abrir esta carpeta.</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Comprueba que tienes permiso para leerla.</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>Aquí se define LEVELS por segunda vez.</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>Deja solo una.</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>Aquí solo se pueden leer textos entre comillas, números y listas, porque el juego nunca se ejecuta.</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>Escribe el valor completo.</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>Esto no puede ir tras una barra invertida.</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>Si quieres la barra invertida, escribe dos.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>El paréntesis, corchete o llave que se abre aquí no se cierra.</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>Puede que el juego esté incompleto.</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>No hay ningún nivel en este proyecto.</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>Un nivel son filas de letras como #......#, en una lista o en una pila de bloques «añadir».</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>Esto es texto enriquecido (RTF).</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>Guárdalo como texto sin formato (.txt); en TextEdit, ve a Formato y elige «Convertir a texto normal».</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Esto es un PDF.</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>Esto es una imagen, y sus letras no se pueden leer.</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>Escribe las filas como texto sin formato, o exporta la lista desde Scratch.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>Este archivo de Word o Excel es antiguo o tiene contraseña.</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>Guárdalo como .docx, .xlsx o texto sin formato, y sin contraseña.</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>No hay ningún nivel en este programa.</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>Un nivel es una lista de 12 filas entre comillas, como &quot;#..............#&quot;.</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>No hay ningún nivel en este archivo.</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>Un nivel tiene 12 filas de 16 letras, con . para el césped y # para los muros.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>Las capas del mapa están guardadas como %1, que no se puede leer.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>En Tiled, abre «Atributos del mapa», pon CSV en «Formato de la capa de patrones» y vuelve a guardar.</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>El mapa es infinito.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>En Tiled, abre «Atributos del mapa», desmarca «Infinito» y vuelve a guardar.</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>El mapa es «%1».</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>Solo se pueden leer mapas ortogonales, de cuadrados simples.</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>La clave «%2» aparece dos veces, la segunda en la línea %1.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>El archivo está dañado cerca de la línea %1.</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>Puede que falte o sobre una coma, una comilla, un corchete o una llave, o que el archivo esté incompleto.</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>Este paquete es de la versión %1, de un Snake Garden más nuevo.</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>Actualiza Snake Garden para abrirlo.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>En la fila %1, columna %2, hay %3, que no es una pieza.</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>Usa . para el césped, # para un muro, O para un portal o : para la grava.</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>El proyecto de Scratch está dañado.</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>Vuelve a guardarlo desde Scratch.</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>Este proyecto es de Scratch 2.</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>Cárgalo en Scratch 3 y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>Arregla primero este nivel</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>Creando «%1»…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>No se exportó «%1»</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>La copia tendrá el tablero tal como lo ves. Tu texto se queda en esta ventana.</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Copiar el tablero</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>No se pudo crear la carpeta porque «%1» no existe.</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>Ya hay otro archivo «%1», y se dejó como estaba.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>Li&amp;stas de clase…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>&amp;Kit didáctico…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>Si es un zip con varios archivos, descomprímelo: basta con su carpeta.</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>Un archivo comprimido dentro de otro supera, descomprimido, el límite de 64 MiB.</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>Nuestros jardines</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>Los jardines de %1</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>¿De quién es esto?</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>Jardín de un alumno</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>El alumno ha entregado una versión más reciente.</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>Ya no está entre las entregas</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>No ha entregado nada</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Cuaderno de notas</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>Niveles propios</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>Niveles justos</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>Lo que encontró el Doctor</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>Esta lista es de un Snake Garden más reciente. Actualiza Snake Garden para abrirla.</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>El archivo de esta lista está dañado.</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>Una lista tiene como máximo 5000 nombres.</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>nombre de pila</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>apellido</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>nombre|nombre completo|alumno|alumna|estudiante|nombre y apellidos|apellidos y nombre</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>Hay %n columna de palabras y ningún encabezado indica dónde están los nombres.</numerusform>
            <numerusform>Hay %n columnas de palabras y ningún encabezado indica dónde están los nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>Deja una columna de nombres, o dos con el nombre delante.</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>El nombre de la línea %1 supera el límite de 200 caracteres.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>La línea %1 no tiene ningún nombre y se omitió.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>No contiene ningún nombre.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Pon un nombre en cada línea.</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>Solo se leyó la primera hoja.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>Este tipo de archivo no se puede leer como lista de clase.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>Guárdalo como .xlsx o como CSV UTF-8, o copia los nombres y pégalos.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>La línea %1 tiene una letra que no se puede leer, porque el archivo no está en UTF-8.</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>No se pudo crear la hoja de cálculo: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>No hay memoria suficiente para leerlo.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>Se omitieron las filas a partir de la línea %1: están en un comentario.</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>Esto es un proyecto de LDtk, que Snake Garden no puede leer.</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>Expórtalo desde LDtk como mapa de Tiled y abre ese mapa.</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>Si es texto, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>El archivo no está en UTF-8, así que se omitieron los nombres y las pistas con letras fuera de la A a la Z.</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>Para conservarlos, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>Se omitió «%1», a partir de la línea %2.</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>Se omitió la cuadrícula a partir de la línea %1.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>Ninguna de las letras de muro «%1» está en las filas del archivo.</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>Revísalas: las mayúsculas cuentan.</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>La página supera el límite de 1 MiB de texto o de 50 000 etiquetas.</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>Este juego tiene una segunda serpiente, que se omitió: solo se leyeron sus filas.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>La fila %1, columna %2 tiene una letra que no se puede leer, porque el archivo no está en UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>Guardar cuaderno de notas</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 cuaderno de notas.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>Ábrelo con cualquier programa de hojas de cálculo. Tiene una fila por alumno.</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>En la tarea de Moodle, elige la acción para subir varios archivos de retroalimentación en un zip. Esos archivos deben estar activados en los ajustes de la tarea.</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>Solo una copia de trabajo</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>Igual que otro</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>Esto es nuevo desde que escribiste tu comentario. Comprueba que siga siendo válido.</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>Tu arreglo de la versión anterior no se usa.</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>Es igual que un nivel de tu paquete o que un ejemplo.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>Hay %n aviso más sobre este archivo.</numerusform>
            <numerusform>Hay %n avisos más sobre este archivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>Han entregado %1 de %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>Elige la lista de nombres</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>Listas de nombres (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>No hay encabezados, así que la primera columna se leyó como los nombres de pila.</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>Tu comentario espera</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Dos columnas tienen el encabezado «%1».</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>Los nombres se leyeron de estas columnas: %1.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>Esto es un correo guardado. Ábrelo y guarda el archivo adjunto.</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>¿Quién es en la lista de clase?</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>Parece que la mayoría de las líneas tienen dos nombres completos.</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>Pon un nombre en cada línea, o pon encabezados sobre las columnas.</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>La línea %1 solo tiene puntos y puede ser una línea para escribir. Si es una fila, ponla junto a las demás filas, sin palabras al lado ni encima.</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>Quizá varios alumnos</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>Código &amp;QR del juego…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>&amp;Código del nivel</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>El código del nivel está copiado. Contiene el nivel entero.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>Software libre con licencia MIT. Hecho con Qt %1, libzip, libxlsxwriter, qrcodegen y nlohmann-json.</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>Elige «Entregar» otra vez, copia todo el código y pégalo en tu respuesta.</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>Recibes los pasos y un breve texto para la tarea. En «Dibuja el tuyo», los alumnos pueden pintar un nivel y entregarlo.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Código del nivel</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>Un mensaje o un formulario</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>Pega esta línea en un mensaje. En la página web, los alumnos la pegan en «Abrir un nivel».</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>Cuando tu nivel esté listo, elige «Entregar».</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>Esto no es una dirección web.</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>Abre el juego en un navegador y copia la dirección que empieza por https.</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>Esta dirección contiene datos de acceso que vería toda la clase.</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>Esta dirección supera el límite de 500 caracteres.</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>Apunta con tu cámara al cuadrado o escribe la dirección.</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>Abre lo que has descargado con Clase &gt; Reunir niveles de la clase.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>Copia el código, pégalo en el formulario de la tarea y envíalo.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>Copia el código, pégalo en el cuadro de texto de la tarea y envíala.</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>Descarga el archivo del juego y ábrelo desde tus descargas.</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google Classroom o Sites</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>Elige «Copiar la página». En Google Sites, elige Insertar &gt; Insertar &gt; Insertar código y pégala. Agranda el marco todo lo posible.</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>Publica el sitio, copia su enlace y pruébalo como lo haría un alumno.</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>En Classroom, crea una tarea con el enlace, el formulario y el texto para la tarea.</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>Después de la clase, descarga las respuestas del formulario.</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>No adjuntes el archivo en Classroom: puede que su vista previa no lo ejecute.</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>Abre el enlace del juego.</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>En Teams, crea una tarea con este archivo, un enlace al formulario y el texto para la tarea.</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>Después de la clase, abre las respuestas del formulario en Excel y descarga una copia.</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>Puede que la vista previa de Teams no ejecute la página.</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>En tu curso, elige Añadir una actividad o un recurso &gt; Archivo y sube este archivo. En «Apariencia», pon «Mostrar» en «Abrir».</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>Añade una Tarea con el texto para la tarea. En «Tipos de entrega», marca «Texto en línea».</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>Después de la clase, elige «Descargar todas las entregas».</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>Abre el juego en el curso.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>Crea una tarea con un enlace a este archivo y el texto para la tarea. Como tipo de entrega, elige «En línea» con «Entrada de texto».</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>Después de la clase, elige «Descargar entregas».</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>La vista previa de Canvas no ejecuta la página.</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>Una unidad compartida</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>Pon este archivo donde la clase pueda leerlo.</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>Crea una carpeta para sus trabajos, en la que puedan escribir.</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>Después de la clase, abre esa carpeta con Clase &gt; Reunir niveles de la clase.</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>Abre el archivo del juego en la unidad compartida.</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>Elige «Descargar un archivo» y mueve ese archivo a la carpeta de la clase.</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>Abre el juego: %1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>Juega. Luego elige «Dibuja el tuyo», pon tu nombre y dibuja un nivel.</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>No hay ningún código de nivel en esta respuesta.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>Un texto con códigos de nivel puede tener como mucho 4 MiB. Divídelo.</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>Este código de nivel es de un Snake Garden más nuevo.</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>Este código de nivel está cortado o mal escrito.</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>Cópialo entero otra vez, desde SNAKE hasta la última letra.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>La dirección como código QR</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>Para iPads o una plataforma educativa, elige Archivo &gt; Exportar y luego «Solo un navegador».</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>Elegir el archivo de entregas</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>Zips, hojas y textos (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>Esta dirección sirve para editar el sitio. Publícalo y copia el enlace del sitio publicado.</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Código QR del juego</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>En %1, crea un formulario con dos preguntas: «Nombre» y «Código del nivel».</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>Un iPad no ejecuta una página descargada: necesita un enlace. Pide que pongan este archivo en la web del centro, o expórtalo otra vez para Google Sites.</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>Para un código QR, abre el juego en el curso y copia la dirección del navegador.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>Esto es un correo guardado. Ábrelo, copia su texto y pégalo o guárdalo como texto sin formato.</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>Al lado, en el archivo: %1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>El nivel está firmado por «%1».</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>Probando el juego %1 de %2…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu juego</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>Gracias por entregar tu juego.</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>Una cosa que arreglar</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>Sigue con la tarjeta %1, «%2».</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>Llegaste a la última tarjeta. ¿Qué podrías añadir que no tenga nadie más?</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>Tus bloques</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>En la tarjeta</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>Este proyecto no tiene ningún juego que se pueda evaluar.</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>Paso logrado</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>Qué pasa en el juego</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>Solo se dibujan unos pocos muros, y la serpiente no tiene cuerpo.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>La serpiente se desliza de lado o choca enseguida.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>La serpiente sale por un borde y no vuelve.</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>Los bloques verdes están anidados en otro orden.</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>Ahora «level» se llena desde «levels», así que los alumnos deben escribir sus propias filas en «levels».</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>La serpiente no tiene cuerpo y choca enseguida.</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>Los portales no se dibujan.</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>«build walls» tiene un cero en vez de la letra O. O bien no se importaron los niveles nuevos, y ninguno tiene portales.</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>Una serpiente se dibuja donde no debe, o el juego termina enseguida.</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>En «swap», un menú tiene la lista equivocada, como xs en vez de xs2.</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>El juego termina antes de que la serpiente se mueva.</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>El juego dice «%1» antes de que la serpiente se mueva.</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>Se mueve sola</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>Gira con las flechas</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>Crece y suma puntos</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>Tiene muros sólidos</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>Manzanas en el césped</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>Solo dibuja cambios</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>Mantiene el ritmo</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Acelera</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>Cruza los bordes</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>Pasa de nivel</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>Cruza portales</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>Se pausa con P</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>Dibuja con un clic</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>Tiene dos serpientes</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>Funciona cada paso</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>Funciona hasta el paso %1</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>No se sabe si el paso 0 funciona</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>El paso 0 aún no funciona</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>¡Muy bien! Tu serpiente se mueve sola, de casilla en casilla.</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>¡Muy bien! Las cuatro flechas guían a tu serpiente, y nunca se da la vuelta sobre sí misma.</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>¡Muy bien! Cada manzana hace más larga tu serpiente y suma puntos.</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>¡Muy bien! Tu juego se da cuenta cuando la serpiente choca consigo misma.</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>¡Muy bien! Tu juego convierte las letras en un jardín y se da cuenta de cada choque.</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>¡Muy bien! Tus manzanas siempre caen en césped libre, aunque la serpiente sea larga.</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>¡Muy bien! Tu juego dibuja solo lo que cambia y no deja rastro.</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>¡Muy bien! Tu serpiente mantiene el ritmo, incluso en un equipo lento.</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>¡Muy bien! Tu serpiente va más rápido al crecer, pero nunca demasiado.</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>¡Muy bien! Tu serpiente vuelve a entrar por los cuatro bordes.</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>¡Muy bien! Al llegar a la meta, tu juego pasa sin problemas al siguiente nivel.</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>¡Muy bien! Tus portales funcionan en los dos sentidos.</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>¡Muy bien! La P pone tu juego en pausa, y luego sigue a la velocidad justa.</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>¡Muy bien! En tu juego se puede dibujar un jardín con clics.</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>¡Muy bien! A tu juego pueden jugar dos, y un choque de frente es un empate justo.</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>El juego se atasca en un bucle que nunca termina.</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>La serpiente se para sin tener nada delante.</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>La serpiente salta o se desliza, y no va de casilla en casilla.</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>La serpiente pierde partes, o su cuerpo no sigue a la cabeza.</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>La serpiente no se dibuja donde dicen sus listas.</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>La serpiente parpadea, porque se dibuja poco a poco.</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>La flecha derecha no gira la serpiente hacia la derecha.</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>La flecha abajo no gira la serpiente hacia abajo.</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>La flecha izquierda no gira la serpiente hacia la izquierda.</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>La flecha arriba no gira la serpiente hacia arriba.</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>La serpiente choca al girar, sin tener nada delante.</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>La flecha contraria hace que la serpiente se dé la vuelta sobre sí misma.</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>La serpiente pasa sobre la manzana y no se la come.</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>La serpiente se come la manzana, pero no crece.</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>La serpiente crece donde no hay manzana.</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>Los puntos no suben con cada manzana.</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>Los puntos suben sin comer ninguna manzana.</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>La manzana se queda donde la serpiente se la comió.</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>La serpiente choca consigo misma y el juego sigue.</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>Un # del nivel no se dibuja.</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>El dibujo no coincide con las letras del nivel.</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>La serpiente choca con un # y el juego sigue.</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>La serpiente choca donde solo hay césped.</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>Una manzana puede caer en un #, donde la serpiente no la alcanza.</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>Una manzana puede caer sobre la serpiente.</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>En el dibujo falta una parte de la serpiente.</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>Todavía se vuelve a dibujar todo el jardín en cada movimiento.</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>La serpiente sale disparada a toda velocidad.</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>En un equipo lento, la serpiente pierde el ritmo.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>La serpiente no va más rápido al crecer.</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>La serpiente va más lenta al crecer.</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>Una serpiente larga va cada vez más rápido, hasta que no queda intervalo.</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>El juego todavía termina cuando la serpiente llega a un borde.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>La serpiente sale por un borde y no entra enseguida por el otro lado.</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>Al llegar a la meta, el nivel no cambia.</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>Al llegar a la meta, el juego termina, aunque tiene otro nivel.</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>Al empezar el siguiente nivel, la serpiente corre para recuperar el tiempo.</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>El siguiente nivel no se dibuja como dicen sus letras.</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>La serpiente entra en un portal y no sale por el otro.</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>La serpiente no sale una casilla más allá del otro portal.</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>La P no detiene a la serpiente.</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>La P detiene a la serpiente, pero no la vuelve a poner en marcha.</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>Tras una pausa, la serpiente corre para recuperar el tiempo.</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>Tras una pausa, la serpiente espera demasiado.</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>Un clic en el césped no hace nada.</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>Un clic cambia una casilla que no es la que está bajo el ratón.</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>Un segundo clic no vuelve a convertir la casilla en césped.</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>Un clic cambia la letra, pero no el dibujo.</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>La D no gira la segunda serpiente hacia la derecha.</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>La S no gira la segunda serpiente hacia abajo.</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>La A no gira la segunda serpiente hacia la izquierda.</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>La W no gira la segunda serpiente hacia arriba.</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>Una tecla guía a la serpiente equivocada.</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>Las dos serpientes se mezclan, o una va dando saltos.</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>Las dos serpientes se encuentran de frente y se atraviesan.</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>Cuando las dos serpientes chocan de frente, gana una. Debería ser un empate.</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>Vuelve a mirar la tarjeta %1, «%2».</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>La lista «%1» está vacía. Haz clic derecho en ella en el escenario e importa su archivo.</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>Haz clic derecho en «definir %1», elige «Editar» y marca «Ejecutar al instante».</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>En el jardín no hay sitio para probar esto.</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>El juego hizo algo por su cuenta mientras se probaba esto.</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>No se pudo encontrar la manzana.</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>La serpiente crece, pero no se pudieron encontrar los puntos.</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>No se pudo encontrar la meta del nivel.</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>Esto depende de «tocando», del lápiz, de una respuesta o de una extensión, y eso solo puede juzgarlo Scratch.</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>La serpiente va demasiado rápido para medir esto.</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>Se detuvo el juego porque hacía mucho más trabajo del que necesita un Snake.</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>Un consejo: dos flechas muy seguidas pueden hacer que la serpiente se dé la vuelta sobre sí misma.</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>Un consejo: la serpiente puede salir del jardín y perderse.</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>Un consejo: los portales funcionan, pero todavía no hay ninguno en los niveles.</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>Este proyecto casi no tiene bloques.</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>Este proyecto no se ejecutó. Sus bloques están dañados o superan el límite de 8 MiB.</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>Este es otro tipo de Snake. Solo se puede evaluar un juego que guarde su serpiente en dos listas, en 16×12 casillas.</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>Un juego sin nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n juego</numerusform>
            <numerusform>%n juegos</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Sin juego</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>Otro tipo de Snake</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>Tu profe vio que «%1» todavía no funciona.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>Gracias por tu entrega: solo falta que tenga un juego dentro.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>Gracias por tu entrega: lo único es que no se abre.</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>Abre tu juego en Scratch, guárdalo otra vez en tu ordenador y entrega el archivo nuevo.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>Acaba al tocar su cola</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>Primero tiene que funcionar una prueba anterior.</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>Este juego se controla con W, A, S y D, y no con las flechas.</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>Varios juegos</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>Se entregaron varios juegos. Elige el que cuenta.</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>¿Qué juego cuenta?</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>También puedes volver a la tarjeta %1, «%2».</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>No se pudo encontrar cómo empieza este juego.</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>Puede que el primer nivel acabe con el primer movimiento de la serpiente.</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>El programa con «por siempre» necesita arriba el bloque de la bandera verde.</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>Guarda tu juego otra vez y entrega el archivo nuevo.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Tus líneas</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>Esto no es un juego de Scratch, turtle ni pygame.</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>Una fila tiene menos de 16 letras.</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c y r están intercambiadas, o hay menos de 12 filas. Si falta una coma, dos filas se unen en una.</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>Todos los equipos necesitan pygame. Para tenerlo, instala el paquete pygame-ce o, en Debian o Ubuntu, python3-pygame.</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>Al chocar, la serpiente solo se para, y al girar sigue adelante.</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>Este juego de Python aún no se ha ejecutado.</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>Este programa apenas tiene líneas.</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>Este programa no se ejecutó. Supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>Este Python no arranca: %1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>La línea %1 usa «%2», que no se permite al corregir, así que el juego no se ejecutó.</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>La línea %1 usa algo que Snake Garden no puede reproducir.</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>Python se detiene en la línea %1 y dice «%2».</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>La línea %1 necesita dos puntos (:) al final.</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>Falta una coma en la línea %1, o al final de ella.</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>A un paréntesis o corchete de la línea %1 le falta su pareja.</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>Las palabras de la línea %1 necesitan unas comillas rectas (&quot;) a cada lado.</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>Los espacios al principio de la línea %1 no encajan con las líneas de alrededor.</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>Para preguntar si dos cosas son iguales, la línea %1 necesita == y no =.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>Python no conoce «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>Python no conoce «%1» aquí. Revisa cómo está escrito, y que las líneas que lo crean vayan antes.</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>El juego necesita la línea «import %1» al principio.</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>El juego busca una fila por debajo del jardín. ¿Están intercambiadas la columna y la fila, c y r?</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>La fila de la línea %1 tiene menos de 16 letras.</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>Un nivel necesita 12 filas. Cuenta las tuyas.</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>El juego busca una casilla que está fuera del jardín.</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>«%1» recibe entre paréntesis más o menos cosas de las que tiene su línea «def».</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>La espera ha bajado de cero. Necesita un valor mínimo.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Aún sin ejecutar</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>Elegir Python, Thonny o Mu</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>Sus líneas</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>No hay ninguna manzana en el jardín.</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>Esto depende de trazos, imágenes o una respuesta escrita, que solo el juego real puede mostrar.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>La línea %1 cambia «%2». Añade ese nombre a la línea «global» de su función.</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>Python no puede leer el archivo tal como se guardó. Guárdalo otra vez como UTF-8, igual que hacen Thonny e IDLE.</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>Este archivo tiene el texto de la consola. Guarda la ventana en la que está tu programa.</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>La línea %1 tiene un signo o un espacio que solo parece correcto. Escríbela otra vez, sin pegar nada.</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>La línea %1 acaba en dos puntos, así que las líneas que le pertenecen deben empezar más a la derecha.</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>La línea %1 espera una respuesta de una función que no da ninguna. ¿Le falta su «return»?</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font necesita el nombre de un archivo. Para «%1», usa SysFont.</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>Lee las líneas marcadas letra por letra.</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>Nivel ilegible</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>La línea %1 mezcla palabras y números. Pon un número dentro de str( ) para mostrarlo, y sin comillas para contar con él.</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>«%1» es una variable, así que no lleva paréntesis. Si una función se llama igual, cambia el nombre de la variable.</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>Escribe el número de la línea %1 con un punto, como 0.2, y no con una coma.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>Python no conoce «%1». Revisa cómo se escribe, o elige otro.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Movimientos %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>Mejor hallado %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>Gracias por tu entrega: todavía es el mismo puzle que al principio.</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>Hazlo a tu manera: mueve los números o cambia algunos muros, y vuelve a entregarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Tu puzle se resuelve en %n movimiento, pero la serpiente (%1) tiene poco espacio delante y hay que girar enseguida.</numerusform>
            <numerusform>Tu puzle se resuelve en %n movimientos, pero la serpiente (%1) tiene poco espacio delante y hay que girar enseguida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>¡Muy bien! Tu puzle tiene solución, y su par es de %n movimiento.</numerusform>
            <numerusform>¡Muy bien! Tu puzle tiene solución, y su par es de %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>¡Muy bien! Tu puzle tiene solución, y la mejor que halló la máquina es de %n movimiento.</numerusform>
            <numerusform>¡Muy bien! Tu puzle tiene solución, y la mejor que halló la máquina es de %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>Además hay que planear: quien va con prisas se queda atascado.</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>Hiciste un verdadero reto: ni la máquina pudo saber si tiene solución.</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>Escondiste tan bien el número 1 que la serpiente nunca puede llegar a él (%1).</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>Tu puzle funciona hasta el número %1, pero después la serpiente no puede llegar al número %2 (%3).</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>Mueve los números a donde los muestran los recuadros amarillos.</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>Mueve el número %1 a la %2.</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>Deja solo una serpiente.</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>¿Puedes resolverlo tú? Con menos números o una serpiente más corta es más fácil comprobarlo.</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>Quita algunos muros para que la serpiente tenga espacio para ir de cada número al siguiente.</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>Dáselo a alguien de tu clase. ¿Consigue las tres estrellas?</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>Añade más números para que la serpiente crezca y se estorbe a sí misma.</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>Mueve un número para que el camino más rápido hacia él lleve a una trampa. ¿Aún puedes ganar?</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>Tu puzle está casi listo: es para una serpiente, así que quita la de la %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>Hay que planear</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>Se gana en %n movimiento</numerusform>
            <numerusform>Se gana en %n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>Se gana en %n movimiento o menos</numerusform>
            <numerusform>Se gana en %n movimientos o menos</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>No se puede ganar</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>No se sabe si se puede ganar</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>Pone el número %1 en la %2.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>El texto y la imagen de este puzle solo tienen sus piezas.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>Las manzanas (apples) de un puzle se comen en orden, y par es el mínimo de movimientos para ganarlo.</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>Si cambias un puzle, cambia también ese número o borra su línea.</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>En la propiedad «apples» del mapa, «%1» no es una columna y una fila.</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>Pon un punto y coma entre las manzanas, como en «12, 3; 4, 9».</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>El kit omite los puzles en los que una manzana al azar podría caer en una trampa: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>El kit omite las manzanas colocadas de estos puzles y juega cada uno con otras tantas al azar: %1.</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>El kit juega un puzle con manzanas al azar en vez de las suyas, y lo omite si alguna podría caer en una trampa.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: «%2» debe ser una lista de %4 casillas como máximo, cada una de [1, 1] a [96, 72], no %3.</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Solo al guiar</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>P&amp;uzles</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>La serpiente solo se mueve si la diriges.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>«Escribe los movimientos» omite los puzles sin solución conocida: %1.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>«Escribe los movimientos» omite los puzles con un par mayor que %2: %1.</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>Escribe los movimientos</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>Dos movimientos a la derecha llevan a esta serpiente al número 1. Luego, uno abajo y otro a la izquierda la llevan al 2.</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>Gana sin pasar del cuadro %1 para tener tres estrellas.</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>Gana sin pasar del cuadro %1 para tener dos estrellas.</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>Cualquier victoria da una estrella.</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>Escribe los movimientos: planea el camino de la serpiente y dibuja una flecha en cada cuadro. Cada flecha mueve su cabeza una casilla.</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>Los movimientos: %1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>Otras respuestas también pueden ser correctas. Para comprobar una, sigue sus flechas en el juego.</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>Atrapa el ratón.</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>Come la manzana.</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>Atrapa los ratones en orden, del 1 al %1.</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>Come las manzanas en orden, de la 1 a la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>El par es de %n movimiento.</numerusform>
            <numerusform>El par es de %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>La mejor solución hallada tiene %n movimiento.</numerusform>
            <numerusform>La mejor solución hallada tiene %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>Columna y fila de cada número: %1.</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>La serpiente no debe chocar con un muro ni consigo misma. El cuerpo sigue a la cabeza.</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>Su primer movimiento puede ir en cualquier dirección. Después no puede dar media vuelta.</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>No puede dar media vuelta.</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>Crece una casilla cada vez que come.</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>Puede pasar por un número posterior, pero aún no come nada allí.</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>En un solo movimiento entra en un portal y sale a la casilla que hay tras su pareja, en la misma dirección.</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>En un solo movimiento cruza el borde y entra por el lado opuesto.</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>La grava es tan segura como el césped.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>Terminar (Enter)</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>Deshacer (U)</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>La tecla U deshace un movimiento.</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>Nivel %1: la línea «%2» necesita una columna y una fila, como en «apple = 12, 3».</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Este proyecto no admite puzles, así que se omitieron las manzanas numeradas. Para jugar con ellas, exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>Se omitió la regla de que la serpiente solo se mueve si la diriges. Para jugar con ella, exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>Para imprimir: %1 tiene tarjetas de niveles, cuadrículas vacías y hojas para escribir los movimientos de cada puzle.</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>Su cabeza puede entrar en la casilla que su cola está dejando, pero la cola no se mueve cuando come.</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>Pone los números %1 en otros sitios.</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>Se ha copiado sin la comida numerada. Un código de nivel la conserva.</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>Poner comida</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>Columna %1, fila %2: %3, con el número %4</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>Puntos en total: %1.</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>La serpiente (%1) no tiene césped libre para su comida. Pinta algo de césped.</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>La primera comida (%1) no está en césped libre.</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>El número %1, en la %2, no está sobre césped. Muévelo o quítalo.</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>El número %1 comparte casilla, en la %2, con otro posterior. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>El número 1, en la %1, está bajo la serpiente. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>Un puzle es para una serpiente. Quita la segunda, en la %1, o la comida numerada.</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>¡Muy bien! En tu jardín abierto siempre se puede ganar, caiga donde caiga la comida.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>¡Muy bien! Aunque la comida caiga junto a tu muro, la serpiente puede comerla y escapar.</numerusform>
            <numerusform>¡Muy bien! Caiga donde caiga la comida entre tus %n muros, la serpiente puede comerla y escapar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>¡Cuánto has construido! Ahora la serpiente (%1) necesita algo de césped para su comida.</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>Tu puzle está casi listo: a la comida de la %1 solo le falta su propio césped.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>Tu jardín está casi listo: solo falta césped bajo la primera comida, en la %1.</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>Escribe el signo «:» en la %1. Es grava, y ahí no cae comida.</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Escribe el signo «:» en el recuadro amarillo. Es grava, y ahí no cae comida.</numerusform>
            <numerusform>Escribe el signo «:» en los %n recuadros amarillos. Es grava, y ahí no cae comida.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>Hiciste un escondite tan bueno que la serpiente no puede entrar: nunca podría llegar a la comida de la zona rayada (%1).</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>Hiciste una trampa ingeniosa: si cae comida en la zona rayada (%1), la serpiente puede entrar, pero no salir.</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>Pon la primera comida en la %1.</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>Puede caer comida en la %1, adonde %2 nunca puede llegar.</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>Puede caer comida en la %1, adonde la serpiente nunca puede llegar.</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>Puede caer comida en el callejón sin salida de la %1.</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>Puede caer comida en el rincón de la %1, donde la serpiente, ya crecida, no puede dar la vuelta.</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>La búsqueda se rindió cerca de la %1. Una serpiente más corta o menos comida pueden aclararlo.</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>No se encontró un paso seguro por la %1, así que la comida ahí puede ser una trampa.</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>El jardín se llena antes de una puntuación de %1, y no se encontró una forma segura de llenarlo.</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>La serpiente nunca puede llegar al número 1, en la %1.</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>Coma como coma el número %1, la serpiente no llega al número %2, en la %3.</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1 (evaluado hasta una puntuación de %2)</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>Siempre se puede ganar con una meta de hasta %1.</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>Hay que planear: quien solo busca ir lo más rápido posible puede atascarse tras el número %1.</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>Solo dejaría espacio para una puntuación de %1 sobre %2.</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>Mover la comida</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>No se halló cerca ninguna casilla para la comida que permita ganar. Prueba con menos comida o más espacio.</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>Tiene comida de un puzle, y un puzle es para una serpiente.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Los números de un puzle llegan hasta el 99.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Cambiar decorado</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>Mover comida</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>Este formato solo guarda piezas, así que omite la comida numerada: %1.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>Esta imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>Guárdala o envíala de nuevo.</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>Esta imagen mide %1 × %2 y supera el límite de 65 millones de píxeles.</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>Recorta la imagen o guarda una copia más pequeña.</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>No se distingue nada en esta imagen.</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>Repasa el dibujo con un rotulador oscuro y haz la foto más de cerca.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>Este archivo supera el límite de 40 MiB para una imagen.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>Esto no es una imagen PNG ni JPEG.</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>Guárdala en uno de esos formatos, o copia la imagen y pégala aquí.</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>Este equipo no tiene imagen para ese emoji.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Prueba con otro.</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>Solo se tomaron sus niveles. Sus imágenes propias o su historia son de su paquete.</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES se ha cambiado y no se puede leer, así que se omiten las imágenes propias del paquete.</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>Los disfraces del kit tienen el decorado de su primer nivel. Estos tienen otro: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1: «%2» debe ser una imagen PNG entera de 128 × 128 como máximo, en base64, no %3.</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>Las imágenes del paquete</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>Cuántas veces debe comer la serpiente para ganar. Sin meta, se juega hasta llenar el césped.</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>Por bocado</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>1.ª comida</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>Cambiar primera comida</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>La del decorado</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>Puntos para ganar: %1.</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>Número %1, en la casilla %2</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>Llega al número 1.</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>Recoge los números en orden, del 1 al %1.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>Ahí no hay ninguna imagen.</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>Copia una imagen o un solo emoji, y luego pega.</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>Los decorados que puede tener un nivel de este archivo.</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>Con True el juego empieza con sonido, y con False sin él.</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>Las imágenes y los sonidos, escritos con letras. Déjalos como están.</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>Las imágenes propias del paquete, guardadas para cuando Snake Garden abra este archivo.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>La variable «%1» se ha cambiado y no se puede leer, así que se omitió.</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>Nivel %1: no hay ningún escenario llamado «%2», así que se omitió esa línea.</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>El escenario no se incluyó. El proyecto conserva sus propios disfraces.</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Este juego no tiene disfraces para el escenario «%1», así que mostrará el nivel en otro. Para un juego que los tenga, exporta el paquete como un proyecto de Scratch nuevo.</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>Seguir (Espacio)</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Saltar (Enter)</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>Python no puede mostrar bien todas las letras de la historia, como las del árabe, el hebreo, el hindi o el tailandés. La página web sí puede.</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>Eso no es un emoji.</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>En Windows, la tecla Windows y el punto muestran los emojis.</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>La serpiente choca con él.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>Se entra por uno y se sale por el otro. Pon dos.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Grava</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>Donde empieza la serpiente. Para girarla, haz clic en ella o pulsa T.</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1 Tecla: %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>Otros tres pares de portales y una segunda serpiente</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>Segunda serpiente</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>Ponerla frente a la primera</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>Terreno libre, donde cae la comida.</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>Terreno libre, pero sin comida.</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>Crea un puzle, cuya comida numerada se come en orden.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
</context>
<context>
    <name>garden::TimelineBar</name>
    <message>
        <source>Back to the start</source>
        <translation>Volver al principio</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>Un tic atrás (coma)</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>Un tic adelante (punto)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Solo al guiar</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>Velocidad ¼</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>Velocidad ½</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Velocidad normal</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Velocidad ×2</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>Velocidad ×4</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>Es la regla de este nivel.</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>Girar inicio</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover inicio</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>Añadir segunda serpiente</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>Quitar segunda serpiente</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>Un puzle es para una serpiente. Quita antes la segunda.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>Un puzle es para una serpiente. Quita antes la comida numerada.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Los números de un puzle llegan hasta el 99.</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>La comida necesita césped debajo.</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>El número 1 no puede estar bajo la serpiente.</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>Quitar comida</translation>
    </message>
</context>
<context>
    <name>garden::TouchBar</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>Salir del modo proyector (F11)</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Nivel anterior</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>El piloto automático gana un nivel justo, o muestra la trampa de uno injusto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Código QR del juego</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Ver el camino tentador</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Ver cómo gana</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>Volver a la galería</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>Flechas: guiar. P: pausa. Esc: volver.</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>Flechas: guiar. Retroceso: deshacer. Esc: cerrar.</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>no para</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>¿Por qué hace eso? Mira los bloques.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>En este juego</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Sus bloques</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Volver al principio</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>Un movimiento atrás (coma)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>Un movimiento adelante (punto)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>Para hacer una prueba, Snake Garden puede mover la manzana o quitar muros.</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>¿Por qué hace eso? Mira las líneas.</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>flecha arriba</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>flecha abajo</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>flecha izquierda</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>flecha derecha</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>este programa</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>otros programas en el objeto</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>sin</source>
        <translation>sen</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>cos</translation>
    </message>
    <message>
        <source>else</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>definir %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>¿%2 está en %1?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>operator_mathop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 de %2</translation>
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
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>¿%2 está en %1?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 módulo %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>operator_or</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <comment>data_addtolist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>añadir %1 a %2</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>enviar %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sumar a %1 %2</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 de disfraz</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>eliminar %1 de %2</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>eliminar todos de %1</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>borrar todo</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>por siempre</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ir a x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esconder</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esconder variable %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>si %1 entonces</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>insertar %1 en %2 de %3</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation># de elemento de %1 en %2</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>elemento %1 de %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>unir %1 %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>longitud de %1</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>longitud de %1</translation>
    </message>
    <message>
        <source>letter %1 of %2</source>
        <comment>operator_letter_of</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>letra %1 de %2</translation>
    </message>
    <message>
        <source>mouse x</source>
        <comment>sensing_mousex</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posición x del ratón</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posición y del ratón</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>no %1</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>número aleatorio entre %1 y %2</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>apuntar en dirección %1</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>repetir %1</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>repetir hasta que %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>reemplazar elemento %1 de %2 con %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>decir %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>decir %1 durante %2 segundos</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dar a %1 el valor %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>fijar tamaño al %1 %</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mostrar</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mostrar variable %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sellar</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>detener %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>cambiar disfraz a %1</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>cronómetro</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esperar %1 segundos</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>al presionar tecla %1</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>al recibir %1</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>al hacer clic en %1</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>al hacer clic en el escenario</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>al hacer clic en este objeto</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>enviar %1 y esperar</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sumar a x %1</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sumar a y %1</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>¿tecla %1 presionada?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>¿ratón presionado?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>reiniciar cronómetro</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>redondear %1</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dar a x el valor %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dar a y el valor %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esperar hasta que %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posición en x</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posición en y</translation>
    </message>
</context>
</TS>
