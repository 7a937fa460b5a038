<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>Fechar</translation>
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
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>por %1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>para dois jogadores</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Não há espaço para a cobra.</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Agora ponha o par do portal.</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Os portais vêm em pares. Apague os que sobram com Grama.</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Uma fase para dois precisa de um “second_start” com “head”.</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>A segunda cobra não tem espaço na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>As duas cobras largam uma em cima da outra na coluna %1, linha %2.</translation>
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
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Blue: arrows.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Azul: setas.</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Laranja: W A S D.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A %1 bateu no muro.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A %1 bateu na borda.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A %1 bateu no próprio rabo.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A Azul bateu na Laranja.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A Laranja bateu na Azul.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Elas bateram de frente.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A mais comprida vence.</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A %1 alcançou a meta primeiro.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>O jardim está cheio.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>A %1 venceu!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1, guie para largar.</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Vocês dois, guiem para largar.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Vitórias: Azul %1, Laranja %2.</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>O portal em %1 precisa de um par com a mesma letra.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Coluna %1, linha %2: “.” é grama</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Coluna %1, linha %2: “#” é muro</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Coluna %1, linha %2: “:” é cascalho</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Coluna %1, linha %2: “%3” é um portal</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Sua fase é feita de letras</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>Não há fase nele.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>A linha %1 tem “%2”, que não é uma letra de fase.</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>A linha %1 tem %2 letras, mas a linha 1 tem %3.</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Uma fase tem de 4 a 72 linhas, com 4 a 96 letras.</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>O nome, a cobra ou as regras estão danificados.</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>Ele está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>Ele precisa de uma página mais nova que esta.</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>Este jogo precisa de um navegador</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ele não funciona na prévia. Abra o arquivo no Chrome, Edge, Firefox ou Safari, com o JavaScript ativado.</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>No iPad, peça um link do jogo ao professor ou à professora e abra o link no Safari.</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Você mudou este arquivo? Então procure um erro de digitação no que mudou.</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>Desenhe a sua</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>Voltar ao desenho</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>Partir de…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pintar com</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Girar cobra</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ler tudo</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espaço começa.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>P pausa.</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Guie com as setas ou W A S D.</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>As letras da sua fase</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>Nome da sua fase</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>Jogar</translation>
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
        <translation>Baixar letras</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>Abrir fase</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>A fase %1 não pode ser jogada.</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Sua fase</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Escolha uma fase</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bateu no muro!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bateu na borda!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Bateu no próprio rabo!</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ela tem um “second_start”, mas este jogo foi feito para uma cobra só. Abra este arquivo no Snake Garden e exporte de novo.</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Ratos %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Maçãs %1</translation>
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
        <translation>Maçãs comidas: %1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Maçãs e ratos comidos: %1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ratos comidos: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Você voltou!</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Vamos jogar!</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Guie com as setas ou deslize o dedo.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>games/play.js</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Fase %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Tudo pronto?</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Guie para largar.</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>Recomeçando…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>A Azul usa as setas, e a Laranja usa W A S D.</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Espaço ou um clique começa.</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Cada um aperta uma tecla sua para largar.</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Falta a Azul apertar uma tecla.</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Falta a Laranja apertar uma tecla.</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Espaço: de novo</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Enter: próxima fase</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>As letras chinesas aparecem como quadradinhos. Para vê-las, instale uma fonte como a Noto Sans CJK.</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Este jogo precisa do pygame. Para instalar, digite isto em um terminal:</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>No Thonny, escolha Ferramentas, depois Gerenciar pacotes, e procure pygame-ce.</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Ela tem um “second_start”, mas este jogo foi feito para uma cobra só.</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Abra este arquivo no Snake Garden e exporte de novo.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Ratos comidos: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Maçãs e ratos comidos: %1.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Maçãs comidas: %1.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>P ou Espaço retoma.</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Guie com as setas. Espaço ou um clique começa.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Aperte uma seta para largar.</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Recomeçando...</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espaço tenta de novo.</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Espaço joga de novo.</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>Este Python não tem o turtle. No Debian ou Ubuntu, instale o pacote python3-tk.</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Um desenho tem uma cobra só, então a segunda ficou de fora.</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>A regra para duas cobras ficou de fora.</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Arraste para pintar e use o botão direito para apagar. Arraste a cobra para movê-la ou clique nela para girar.</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Os portais vêm em pares, então o mais antigo veio para cá.</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Sua cobra precisa de uma reta de chão livre para largar.</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Sua cobra não tem espaço para girar aqui. Mova-a primeiro.</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Aqui está seu novo ponto de partida.</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Tabuleiro vazio</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>De onde você quer partir?</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Digite seu nome primeiro, para o professor ou a professora saber de quem é a fase.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>Quase lá!</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>Desenhar mais</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>As letras foram copiadas. Cole onde precisar.</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>A cobra não tinha espaço, então mudou de lugar.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Você abriu %1.</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Ele tem mais de 64 MiB.</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Qual fase?</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 não abriu.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>fase</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Use as setas da sua cor.</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Aqui a página não pode copiar. Segure o dedo na caixa e escolha Copiar.</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Aqui a página não pode copiar. Aperte Ctrl+C, ou ⌘C no Mac.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Procure %1 nos seus downloads e envie ao professor. Se não estiver lá, use o código.</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copie este código e cole onde o professor pediu.</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Falta um passo</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copiar o código</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>O código foi copiado. Agora cole para o professor.</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Baixar um arquivo</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>O código da sua fase</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>No Scratch, segure o dedo na sua lista e escolha importar.</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>No Scratch, clique na sua lista com o botão direito e escolha importar.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Procure %1 nos seus downloads.</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Letras para o seu próprio jogo</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Elas não dizem onde a cobra começa. Em Entregar está a sua fase inteira.</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>A regra “%1” tem um valor que o jogo não pode usar.</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>Este código está cortado ou tem uma letra errada. Copie tudo de novo, de SNAKE até a última letra.</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>As setas escolhem a casa.</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espaço pinta.</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Backspace apaga.</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T gira a cobra.</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>Meus desenhos</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pegar as letras</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>Seu nome e sobrenome</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>Sou eu</translation>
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
        <translation>Muito lento</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>Começar de novo, com total 0</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Com que velocidade a cobra deve andar?</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ela vai para a direita.</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ela vai para baixo.</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ela vai para a esquerda.</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Ela vai para cima.</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>A cobra está na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>A comida está na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Quem está desenhando?</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Escolha o seu nome ou digite.</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Uma fase sem nome</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ninguém assinou</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Apagar %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Seus desenhos, %1</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Começar um desenho novo</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Sou outra pessoa</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tudo o que você desenhar ficará aqui.</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Apagar este desenho?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Esta fase é sua, %1?</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Sim, entregar assim mesmo</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Sim, entregar</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Esse não é o meu nome</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>As regras que esta página não conhece ficaram de fora.</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>O que você tinha está em Meus desenhos.</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Não foi possível abrir.</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>A fase está aberta.</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Primeiro cole um código de fase na caixa.</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Abrir o código</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Escolher um arquivo</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Cole aqui um código de fase</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Ela é de %1, e a sua cópia tem o seu nome.</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>As letras não dizem onde a cobra começa: confira o lugar dela.</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Este navegador esquece seus desenhos quando você sai. Guarde o código de Entregar.</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Arraste para pintar e apague com Grama. Arraste a cobra para movê-la ou toque nela para girá-la.</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Primeiro escolha uma casa com as setas.</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Sua cobra está aqui.</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Esta página não envia nada, então você ainda precisa mandar a sua fase.</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Recuperar %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ele pode ser de outra pessoa.</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Sim, apagar</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Escolha uma para ter uma cópia</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Até %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Versões anteriores</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Aqui está a sua cópia.</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>As versões anteriores dele também são apagadas.</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Um quebra-cabeça tem só uma cobra. Tire o “second_start” ou o “apples”.</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>“apples” precisa ser uma lista de 1 a 99 casas, como [[4, 2], [7, 5]].</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>“%1” precisa ser um número inteiro de movimentos, como 21, sem aspas.</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>O portal em %1 faz andar em círculos.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Movimentos %1</translation>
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
        <translation>Melhor achado %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>A cobra só anda quando você a guia.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Backspace volta um movimento.</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espaço: de novo</translation>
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
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>O &quot;apples&quot; deve ser uma lista de no máximo 99 casas, como [[3, 4], [7, 2]].</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Um quebra-cabeça é para uma só cobra, mas este tem um &quot;second_start&quot;.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>Resolva-o antes de entregar. Assim você sabe que é possível.</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Seu quebra-cabeça tem solução?</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>Entregar mesmo assim</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Você pode voltar um movimento.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Estrelas: %1 de %2.</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Seu recorde de movimentos: %1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Seu recorde de pontos: %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Ainda não resolvido</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Recorde! Movimentos %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Recorde! Pontos %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Você resolveu seu quebra-cabeça, então já pode entregá-lo.</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>O &quot;turn&quot; dela deve ser um destes: %1.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Os números de um quebra-cabeça vão até 99.</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>A comida só pode ficar na grama.</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>O número 1 não pode começar embaixo da cobra.</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Agora é um quebra-cabeça! A cobra só anda quando você a guia, e come tudo em ordem.</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Você pegou o número %1. Agora escolha a nova casa dele.</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Pinte um pouco de grama para a comida.</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>A primeira comida está embaixo da segunda cobra na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Fim</translation>
    </message>
    <message>
        <source>The level needs some free grass for the food.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>A fase precisa de grama livre para a comida.</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Elas não dizem onde a cobra começa nem onde fica a comida. Em Entregar está a sua fase inteira.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Coluna %1, linha %2: “.” com o número %3</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>O número %1 não está na grama. Mova-o ou tire-o.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Os números %1 e %2 estão na mesma casa. Mova um deles.</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>O número 1 está embaixo da cobra. Mova um dos dois.</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Tem um cenário que esta página não conhece.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>O tabuleiro</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>Som</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>A história</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>M liga e desliga o som.</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ler mais</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Total de pontos: %1.</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Enter pula a história.</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Espaço vira a página.</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>O número %1 está fora do tabuleiro, na coluna %2, linha %3.</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>O número %1 não está na grama, na coluna %2, linha %3.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Os números %1 e %2 estão os dois na coluna %3, linha %4.</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>A primeira comida está embaixo da cobra na coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: som ligado</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M: som desligado</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Agora a primeira comida pode cair em qualquer lugar.</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>A comida que estava fora do tabuleiro fica de fora.</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Tabuleiro com muros</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Sua cobra não consegue chegar ao número %1. Você pode abrir um caminho ou mover a comida?</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>A comida pode cair nas listras da coluna %1, linha %2, mas sua cobra não chega lá. Que tal abrir uma entrada ou fechar com muro?</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>As listras da coluna %1, linha %2 são um beco sem saída: sua cobra pode entrar atrás de comida, mas não sai. Que tal abrir uma saída?</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ponha a comida na ordem em que a cobra deve comer. Arraste para movê-la ou apague-a com Grama.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Beira do penhasco</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Aqui não tem cerca viva, nem volta pelo outro lado. Passou da borda, caiu.</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Caça aos ratos</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Os ratos só se escondem nos gramadinhos, e a cada um você ganha velocidade.</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Rabo comprido</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Você já começa com doze casas. Seu próprio rabo é o maior muro.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Lotação máxima</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Encha o gramado todo. Ache uma volta que passe por todas as casas e fique nela.</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Escadarias</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Suba entre os degraus ou dê a volta neles pelas bordas.</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Pista em oito</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>As duas voltas se cruzam no meio. Calcule bem para o seu rabo já ter passado.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Vá subindo e descendo. Não existe atalho.</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>O caracol</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Vá dando voltas até o meio, onde um portal leva você para fora.</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>O labirinto real</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Vinte maçãs, a toda velocidade, no mais belo labirinto do reino.</translation>
    </message>
    <message>
        <source>Portals</source>
        <extracomment>levels/portals.snakepack
----------
levels/starter.snakepack</extracomment>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Rabbit hole</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Toca do coelho</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Entre em um portal e você sai pelo outro, na mesma direção.</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Além da cerca viva</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>A cerca viva não tem portão. O portal é o único jeito de passar.</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Jardim secreto</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Algumas maçãs crescem atrás do muro de dentro. A entrada é também a saída.</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Sobe e desce</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Duas escadas ligam os andares. Pegue a mais próxima.</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Três terraços</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>O portal O leva ao terraço do meio, e o portal P segue dali em diante.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Os portais ligam asas opostas. Ou passe raspando pelo corpo, no meio.</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Dois losangos</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Os muros são inclinados, então deixe espaço para quando você sair.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Grande passeio</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Quatro salas em roda e quatro pares de portais. Descubra aonde cada letra leva.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Sala dos espelhos</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Os corredores estreitos escondem portais que cruzam a sala. Tenha calma e siga em frente.</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Sala de aula</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Cinco maçãs, dentro de uma cerca viva.</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pega-rato</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pegue todos os ratos que puder.</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Curva rápida</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>A cobra vira assim que você aperta. Cuidado com a borda.</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Clássico do pygame</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Um tabuleiro grande e veloz. Aperte uma seta para largar.</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Clássico do turtle</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Comece no meio. Aperte uma seta para largar.</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Largada no canto</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Comece pequena, no canto, e atravesse as bordas.</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>Duas cobras</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Setas contra W A S D. Vence quem comer cinco maçãs primeiro.</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Jardim murado</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Coma as maçãs e não bata na cerca viva.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Saia por uma borda e volte pela outra.</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Entre por um portal, saia pelo outro.</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Corrida das maçãs</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Vence quem comer cinco. Longe demais? Espere a próxima maçã.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Vizinhas</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Metade das maçãs cai no quintal ao lado. Olho nos portões!</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Rotatória</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Volte para pegar a maçã, mas cuidado com o trânsito.</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>O pomar</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>As maçãs só caem no meio. Vigie os portões.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Portas secretas</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Só os portais levam ao outro lado. Olhe antes de pular!</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Volta ao mundo</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Sem cerca! Saia por uma borda e chegue por trás.</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Cobras bate-bate</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>De frente, a mais comprida vence. Coma e ataque!</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>A cobra que sobra</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Sem meta. Cerque a outra cobra com o seu rabo.</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardins murados</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Guie com as setas. O caminho de cascalho deixa as maçãs longe da cerca viva.</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>O chafariz</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Contorne o chafariz pelo lado mais curto.</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Portões do jardim</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Saia por um portão e volte pelo portão do lado oposto.</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Escolha um corredor entre as árvores e só vire quando precisar.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Siga a curva do coração e cuidado com a ponta.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Quatro salas</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Cada sala tem duas portas. Alinhe-se cedo para a próxima.</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>A horta</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Se entrar entre dois canteiros, você tem que ir até o fim.</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>O moinho</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Gire com as pás e corte caminho pelo meio para ganhar tempo.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardim de nós</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Anéis dentro de anéis. Saiba como sair antes de entrar.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Quebra-cabeças</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Um, dois, três</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Coma as maçãs em ordem. A cobra só anda quando você a guia.</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Deixe para o fim</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Antes da vez dela, a maçã é só grama. E a última pode ficar num beco sem saída.</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Atalho</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Dá para ir pelo caminho todo, mas três estrelas pedem os portais.</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A volta grande</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Uma cobra comprida precisa de uma volta comprida para retornar.</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Cuidado com a cauda</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Quando você come, a cauda fica parada: maçã embaixo dela é batida.</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Uma porta só</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Seu corpo bloqueia a porta. Dê voltas até a cauda passar.</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A ilha</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A única entrada da ilha é também a única saída.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>De pedra em pedra</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>O portal mantém sua direção. Entre pelo lado que for melhor.</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Quatro cantos</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Pelas bordas, os quatro cantos formam uma sala pequena.</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A estufa</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>O espaço é justo. Enrole-se direitinho.</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Por qual lado?</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Chegue a cada maçã pelo lado que deixa uma saída.</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Mestre do jardim</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Use tudo o que aprendeu. Planeje duas maçãs à frente.</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A velha jardineira-chefe vai pendurar o chapéu. Ele será da cobra que resolver seus doze quebra-cabeças, no castelo, no mar e entre as estrelas. Pense antes de rastejar!</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>A velha jardineira conta nos dedos: doze de doze! Ela põe o chapéu na sua cabeça. É grande demais, mas você vai crescer.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O jardim, em 12 linhas de 16 letras: . é grama e # é muro.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada fase tem suas linhas, sua cobra e sua meta.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada fase tem suas linhas, sua cobra e sua meta. Algumas têm portais.</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Uma fase para dois. A Azul tem xs, ys e way. A Laranja tem xs2, ys2 e way2.</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O que o jogo guarda. Colunas e linhas começam em 1, em cima à esquerda.</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>As colunas da cobra, da cabeça ao rabo.</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>As linhas da cobra.</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A direção dela. Para baixo, dy é 1.</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Até duas curvas esperam aqui.</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O tamanho da cobra no começo.</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Comece na fase 1. Agora a cobra vem de set_up().</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O jogo está em pausa? Desde quando?</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O jogo fica parado enquanto há uma mensagem.</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O jogo fica parado enquanto há uma mensagem, então comece com uma.</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A janela e uma caneta para desenhar.</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Deixe o quadrado da caneta do tamanho de uma casa.</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Uma casa tem 30 pixels de largura.</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Desenha uma bolinha em uma casa.</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pinta uma casa inteira.</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A linha r é um item da lista, e a coluna c é uma letra. O Python conta a partir de 0.</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>A grama é clara onde c + r é par.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Passe por todas as casas, linha por linha. Desenhe um muro em cada #.</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pinte cada casa com grama clara ou escura.</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Desenhe um portal em cada O.</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Apaga a imagem e desenha tudo de novo.</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Os muros ficam por baixo da maçã e da cobra.</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Isto desenha a Laranja também.</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A cabeça antiga agora é a segunda nas listas, então desenhe-a como corpo.</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A Laranja é feita de quadrados, para as cobras terem forma e cor diferentes.</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Escreve uma linha abaixo do jardim e põe a imagem na tela.</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mostre também a fase.</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Mostre os pontos das duas.</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Avise quando o jogo está em pausa.</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Tente casas até achar uma livre. Depois de 2000 tentativas, o jardim deve estar cheio.</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A maçã só pode cair na grama. Se não for grama, tente de novo.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A maçã não cai em nenhuma das cobras.</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Encher o jardim vence esta fase.</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Com o jardim cheio, vence quem tem mais pontos.</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Um relógio que conta segundos.</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Cobra maior, intervalo menor, mas nunca abaixo de %1 segundos.</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Quem tem mais pontos define a velocidade das duas.</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Começa uma fase com uma cobra nova. O ritmo recomeça a partir de agora.</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A Laranja tem os mesmos nomes que a Azul, com um 2.</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Depois da última fase, você venceu. Um segundo a mais dá tempo de se preparar.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Vence quem tem mais pontos. Se uma cobra bate, o ponto é da outra: True vale 1.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A coluna 17 vira 1, e a coluna 0 vira 16. Em Python, o resto se escreve %.</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Procure o outro O em todas as casas. Saia uma casa depois dele.</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Cada cobra tem sua direção, então jump precisa saber qual é.</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>As casas que a cobra ainda ocupa quando a cabeça vai para (c, r). O rabo sai, a não ser que ela coma.</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Um passo: ponha uma cabeça nova em (c, r) e tire o rabo. Depois de uma maçã, o rabo fica.</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Primeiro as duas miram. A Azul mira (c, r).</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Passou da borda, volta pelo outro lado.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Se a cabeça for cair em um O, ela pula. É um O maiúsculo, não um zero.</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A Laranja mira (c2, r2).</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O rabo sai do caminho.</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Um # na frente da cabeça é uma batida.</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Depois julgue as duas. Batem de frente se querem a mesma casa ou a cabeça uma da outra.</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pinte grama por cima do rabo antes de tirá-lo.</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ninguém bateu, então as duas andam. A Azul já andou, agora é a Laranja.</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A maçã nova só cai depois que as duas andaram.</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Só vale virar para o lado, então a cobra nunca volta por cima de si mesma.</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>As setas não fazem nada na pausa.</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A Laranja tem suas próprias curvas, então os dois podem apertar teclas juntos.</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Guarde quando a pausa começou. No fim, some a duração dela a “next”.</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Refaça a linha r, com uma letra nova na coluna c.</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pare o jogo e troque a letra embaixo do mouse. Não pode pôr muro em cima da cobra.</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Seu desenho é a fase 1. Nas outras fases, o clique só volta para ela.</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Agora só há uma fase. Também não pode pôr muro em cima da Laranja.</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Começa uma nova tentativa na sua fase. Mostra suas linhas, para você entregar.</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>As teclas.</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P pausa, com ou sem Caps Lock.</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espaço joga, e o clique desenha.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S e D guiam a Laranja. key=key faz cada lambda lembrar a sua tecla.</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>O clique desenha.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P pausa.</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espaço joga.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S e D guiam a Laranja.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>O jogo começa aqui.</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Desenhe tudo uma vez só.</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>O primeiro passo vem daqui a um intervalo.</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>set_up() faz tudo de que uma fase precisa.</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Descanse só um instante.</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Isto lê as teclas.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dê um passo quando o cronômetro passar de “next”, e some um intervalo.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dê um passo quando o cronômetro passar de “next”, mas não na pausa.</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Desenhe só o que mudou.</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ao alcançar a meta, vá para a próxima fase.</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A primeira cobra a alcançar a meta vence.</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>A janela foi fechada.</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Clique e desenhe. Espaço joga.</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Pontos: %1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Fase %1   Pontos: %2 de %3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Azul %1  Laranja %2  Meta %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>O jardim está cheio!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Você venceu todas as fases!</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>A Azul venceu!</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>A Laranja venceu!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bateu no próprio rabo!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bateu na borda!</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bateu no muro!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Tchau!</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>O palco avisa o ator Snake quando há um clique.</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Desenha, espera e anda, sem parar.</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Peça ao ator Wall que construa o jardim. A cobra é desenhada depois.</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Construa uma vez só. A cada passo, desenhe só o que mudou.</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Não espere. Dê um passo quando o cronômetro passar de “next”, e some um intervalo.</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Comece na fase 1. Ao alcançar a meta, vá para a próxima fase.</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Só dê um passo se o jogo não estiver em pausa.</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Agora a bandeira verde só mostra o jardim.</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Agora há um jardim só e dois jogadores.</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arraste seu bloco “sempre” para cá. Agora ele começa com a mensagem “play”.</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ande no ritmo. A primeira cobra a alcançar a meta vence.</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Uma cobra nova: as colunas vão em xs e as linhas em ys, da cabeça ao rabo.</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Construa o jardim uma vez, no começo.</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Cada fase tem suas linhas e sua meta.</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Um jogo novo nunca começa em pausa.</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>O jogador 1 é a Azul. O jogador 2 é a Laranja: as listas e os pontos dela têm 2 no fim do nome.</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A cobra com mais pontos define a velocidade das duas.</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Diga o motivo e pare.</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sen e cos transformam a direção em dx e dy, que valem 1, 0 ou -1.</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A cobra não bate mais na borda.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Se a cabeça for cair em um O, ela pula. Digite a letra O maiúscula, não um zero.</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Mire as duas, julgue as duas e só então mova as duas. Se alguém bater, as cabeças novas são tiradas, e ninguém anda.</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arraste os blocos antigos de “step” para cá. Eles põem uma cabeça nova e anotam a batida no muro ou no próprio rabo.</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arraste o último “se” do antigo “step” para cá. A maçã comida espera na coluna 0 até as duas cobras andarem.</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A linha r é um item da lista. A coluna c é uma letra dessa linha.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A coluna 17 vira 1, e a coluna 0 vira 16. Com as linhas é a mesma coisa.</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Conta as partes da cobra. Se “part” passar do rabo, a casa está livre.</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A maçã só pode cair na grama.</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Agora encher o jardim vence só esta fase.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A maçã não cai em nenhuma das cobras. Com o jardim cheio, vence quem tem mais pontos.</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>As quatro setas. “way” é uma direção: 0 é para cima.</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>“turns” guarda a direção de agora e até duas curvas à espera. “resto de … por 180 = 90” só deixa virar para o lado.</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Espaço começa uma nova tentativa.</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>O jardim está pronto, então a cobra pode ir por cima.</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Carimbe cada parte, do rabo até a cabeça. O próprio ator é a cabeça.</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Carimbe as duas cobras, cada uma com suas fantasias. Um ator não pode ser duas cabeças, então carimbe as cabeças também.</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A cabeça antiga agora é a parte 2, então carimbe-a como corpo. Depois vá para a cabeça nova.</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Uma casa tem 30 passos de largura. A casa (1, 1) fica em cima, à esquerda.</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Em “levels”, cada fase ocupa 13 itens: um título e 12 linhas. Copie as linhas para “level”.</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Se as fases acabaram, você venceu. “set up” acerta “next” pelo cronômetro. Um segundo a mais dá tempo de se preparar.</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Depois de um título como “start2” vêm a meta, a direção e o tamanho dessa fase, e então a coluna e a linha de cada parte.</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pega o próximo item de “starts”.</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pare o jogo, ache a casa embaixo do mouse e troque a letra dela. Não pode pôr muro em cima da cobra.</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Também não pode pôr muro em cima da Laranja.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copie a linha r, com uma letra nova na coluna c. Ela vai para “levels”, então fica salva com o projeto.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copie a linha r, com uma letra nova na coluna c. Agora ela vai direto para “level”.</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>As cobras trocam de lugar nas listas, então seus blocos de uma cobra servem para as duas. Sempre destroque!</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Minha cabeça nova está na outra cobra? O rabo dela sai, a não ser que ela coma. A parte 2 é a cabeça antiga dela: trocamos de lugar?</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Só anote. A outra cobra também pode bater.</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Agora “part” conta as partes de xs2.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Vence quem tem mais pontos. Se uma cobra bate, o ponto é da outra: “true” (verdadeiro) vale 1.</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A Laranja tem sua própria lista “turns”, então os dois podem apertar teclas juntos.</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W vira a Laranja para cima.</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D vira a Laranja para a direita.</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S vira a Laranja para baixo.</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A tecla A vira a Laranja para a esquerda.</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Vá para a casa que o ator Snake escolheu.</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Um clique na maçã também vale.</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Limpe o palco, carimbe os muros e avise o ator Snake.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Passe por todas as casas, linha por linha. Carimbe um muro em cada #.</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Carimbe um portal em cada O.</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Azul: setas. Laranja: W A S D. Espaço joga.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>Na lista “sayings”, cada frase vem depois do nome dela e termina a linha.</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>Nesta frase, 1 e 2 representam as rodadas que cada jogador venceu.</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Há uma fantasia para cada tela. Enquanto a cobra anda, o cartão se esconde.</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>Se não houver fantasia com esse nome, o Scratch fica com a anterior.</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>O botão da próxima fase fica embaixo, à direita.</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>O nome e a dica da fase vêm da lista “pack”.</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>O ator Snake escolhe a casa. Coluna 0 quer dizer que não há comida.</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Uma balançadinha. Ela também deixa o Scratch descansar entre os quadros.</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Comece aqui. O jogo dá um tique sempre que o cronômetro passa de “next”, e fica parado enquanto “next” é 0.</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Mais de um segundo de atraso quer dizer que o computador dormiu, então o jogo pausa.</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Somar o intervalo a “next”, e não ao cronômetro, mantém o ritmo. Um jogo atrasado nunca corre para tirar o atraso.</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Só quatro casas podem mudar em um passo, então uma cobra comprida é tão rápida quanto uma curta.</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Os rabos antigos saem primeiro, pois agora uma cabeça pode estar onde ficava o da outra cobra.</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Um meio-fio marca cada lado em que a cobra bateria ao sair do tabuleiro.</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>A parte 1 é a cabeça. “ways” tem a direção em que a cobra entrou em cada casa.</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Carimbar uma fase grande demora um pouco. Esse tempo não pode contar, então o relógio é acertado de novo.</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>As direções são as do Scratch: 0 para cima, 90 para a direita, 180 para baixo e -90 para a esquerda.</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Duas curvas podem esperar, então dá para apertar rápido cima e esquerda. Só uma cabeça sem corpo que ainda não andou pode dar meia-volta.</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>As linhas crescem para baixo, então dy é 1 para baixo.</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>A duração da pausa é somada a “next”, então não se ganha nem se perde tempo.</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Espaço ou um clique.</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Cada tentativa começa do zero. Mude “fixed seed” para 0 para ter maçãs diferentes a cada vez.</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Copia as linhas desta fase de “pack” para “level”. Uma linha com = é um ajuste.</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Um jardim de 16 por 12 com muro no alto ocupa o palco todo. Os outros deixam espaço para os pontos.</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Do rabo até a cabeça, em linha reta.</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>“off-line” deixa a maçã fora da linha e da coluna da cabeça, se houver grama em outro lugar.</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>A Azul usa as setas. As direções são as do Scratch: 0 para cima, 90 para a direita, 180 para baixo e -90 para a esquerda.</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>A Laranja usa W A S D.</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>O teclado francês tem Z e Q onde os outros têm W e A.</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Quem joga sozinho tem todas as teclas. Uma tecla pode chegar enquanto uma fase grande carrega, então “player” volta ao que era.</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Uma fase que espera uma tecla espera uma de cada jogador.</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>“winner” fica vazia até a rodada acabar. Aí vale 1 para a Azul, 2 para a Laranja ou 0 para empate.</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Quem tem mais vence.</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Do fim da rodada para a próxima fase, se houver.</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Uma fase para dois ignora “at-once”, pois a tecla de um jogador apressaria o outro.</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Isto vale quando a fase em “pack” não diz outra coisa. Os intervalos são em milissegundos.</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>“goal = 5” dá a chave “goal” e o valor 5.</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Para inventar um ajuste seu, acrescente um “se” aqui.</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Um passo. A cobra são as listas xs e ys, da cabeça ao rabo. “board” tem uma letra ou “snake” para cada casa.</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>A Azul é o jogador 1. A Laranja é o jogador 2 e tem xs2 e ys2. As duas terminam cada etapa antes de a próxima começar, então nenhuma sai na frente.</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Acha a casa para onde vai a cabeça deste jogador.</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Estas listas guardam números de casas. Um rabo só fica no lugar se a cobra dele está prestes a comer.</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Os rabos saem primeiro, para uma cabeça poder seguir qualquer um deles. A maçã nova cai por último.</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>O “resto” traz a cobra de volta pelo outro lado.</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Põe em “tile” a letra da casa, e em “cell” o número dela. Fora do tabuleiro, ficam vazio e 0.</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>O rabo anda neste mesmo passo, então a cobra pode segui-lo.</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>O último “se” que der certo é a causa. Bater de frente é ter uma só casa para as duas cabeças, ou cabeças que trocariam de lugar.</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Cada maçã diminui o intervalo. Tabuleiro cheio também é vitória.</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Sorteia até achar grama livre. A mesma semente dá as mesmas maçãs que no Snake Garden.</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Acha o próximo portal com a mesma letra.</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>As fases estão na lista “pack”. Marque a caixinha dela em Variáveis para ver e mudar as fases:</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>. é grama, # é muro, : é cascalho, e duas letras O, P, Q ou R iguais são um par de portais.</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Para acrescentar uma fase, ponha o título dela, como “level 9”, e depois as linhas.</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Uma fase com as linhas “column2 = 12” e “row2 = 9” é para dois jogadores.</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>As regras do jogo estão no ator Snake.</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Carimba a fase inteira, uma vez. Depois, o ator Snake carimba só as casas que mudam.</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>As fantasias têm o nome da sua letra. Para uma peça nova X, desenhe “light X” e “dark X”.</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Uma cerca viva se emenda às vizinhas e cresce para fora do tabuleiro.</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Um método de entrada de chinês não pode ficar com as teclas de letras.</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>A barra diz o que a cobra está esperando. Os botões dela fazem o mesmo que as teclas.</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Cada maçã de um quebra-cabeça tem um clone que mostra o seu número. O próprio ator tem o número 0.</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Em um tabuleiro grande, os próximos números são maiores que as suas casas, para que dê para ler.</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>“apple = 12, 3” dá a coluna 12 e a linha 3.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>As maçãs de um quebra-cabeça vêm em ordem, e a última dá a vitória. A próxima pode estar embaixo da cobra, e espera ali.</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>O texto de um par não comprovado não deixa espaço para o número da fase.</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Uma vitória vale uma estrela, duas até um quarto acima do par, e três no par ou melhor.</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Ratos %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Maçãs %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Movimentos %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Melhor achado %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Com “turn = only-when-steered” não há relógio. Cada tecla que a cobra pode seguir é um movimento.</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Antes de cada movimento: a cauda, os pontos e a semente. O mais recente vem primeiro.</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>O Scratch não detecta a tecla Backspace, então U desfaz um movimento.</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>A cabeça sai da sua casa. Depois volta a maçã que ela comeu, ou então a cauda antiga.</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Uma fase com itens como “apple = 12, 3” é um quebra-cabeça. Cada um dá a coluna e a linha de uma maçã.</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>O cartão tenta o meio do palco e depois cada vez mais para cada lado.</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Um balão de fala foge da borda do palco e fica desse lado enquanto couber.</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>A cobra não deixa lugar livre. Então o tabuleiro vai para cima do cartão, à esquerda das palavras dele.</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>As medidas partem do meio do cartão. A caixa do balão também inclui o rosto.</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>As linhas de um balão têm no máximo 170 de largura. O Scratch não diz a largura de uma letra, então o cálculo tem folga.</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>No máximo um som por tique. O jogo não espera por ele.</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>O tabuleiro tem um novo tamanho. O relógio guarda o tempo que faltava.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>Cada página da história é uma fantasia de Card. “page” é 0 enquanto nenhuma aparece.</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>M ou um clique liga e desliga o som. Os sons estão no ator Snake.</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>Buscar fases em</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher arquivo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>Marque as fases que você quer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>Adicionar %n fase</numerusform>
            <numerusform>Adicionar %n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todas</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>Os tiques e o ritmo</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tiques</translation>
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
        <translation>Os blocos do aluno, ao lado dos do cartão</translation>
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
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>Excluir anotações…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>Vai para a próxima entrega cujo aluno não é conhecido</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>Versões anteriores e fases do jeito que você as distribuiu</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>Cada pasta é um aluno?</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>Sim, um aluno cada</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>Desfazer resposta</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n a esclarecer</numerusform>
            <numerusform>%n a esclarecer</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>Ocultar anteriores e inalteradas</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>Mostrar anteriores e inalteradas (%1)</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>Estas têm várias entregas: %1.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>Não é possível guardar seus nomes, marcações, consertos e comentários. %1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>Algumas das suas anotações anteriores não podem ser lidas. A primeira página desta janela mostra quais.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>Seus nomes, marcações, consertos e comentários ficam neste computador.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>Suas anotações de %1 estão de volta.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>Suas anotações de %1 estão de volta. Novas entregas: %2.</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>Perguntar de novo sobre as pastas</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>Manter a resposta</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>Desfaz sua resposta a “Cada pasta é um aluno?”</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>Algumas pastas ainda são um só aluno</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>Nestas não dá para saber para qual trabalho eram suas palavras: %1.</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>Encontre esse trabalho e clique em “É de outro aluno…” para tirá-lo com suas palavras. Depois a pergunta volta para o restante.</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>O tempo que leva o trabalho de um tique</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>Trabalho: %1 s</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>Recolher fases da turma</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>Junte tudo o que os alunos entregaram em uma pasta ou zip: projetos do Scratch,
arquivos do Word, planilhas, Python ou texto simples. Escolha ou solte aqui.
A planilha de um formulário com códigos de fase também serve.
Os arquivos deles são só lidos, nunca alterados.</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Escolher pasta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Começando…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>Usar anotações</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>Não foi possível guardar seus nomes, marcações, consertos e comentários</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>São trabalhos novos?</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 Salve o diário de notas ou as devolutivas antes de continuar, ou seus comentários serão perdidos.</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>Se você começar do zero, aquelas anotações também ficam guardadas.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher arquivo…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>Adicionar também suas outras anotações?</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>Algumas destas entregas também estavam em “%1”, onde você fez anotações sobre elas em %2.</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>Adicionar anotações</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>Você fez anotações sobre “%1” em %2, mas a maioria das entregas em %3 não é a que você viu na ocasião. Suas anotações sobre as demais continuam.</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>Veja o trabalho da turma toda de uma vez</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>Você fez anotações sobre “%1” em %2, mas não é certo que estas sejam as mesmas entregas.</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>Recupere seus comentários só se forem os mesmos alunos, entregando de novo a mesma tarefa.</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>Só as adicione se forem os mesmos alunos.</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>Não foi possível terminar</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Os jogos em Scratch e em Python são testados, e você vê quais etapas funcionam em cada um.</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>Pouco</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>Muito</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>Muitíssimo</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>Onde um iniciante simulado bate:</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimativa)</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto da fase</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doutor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
</context>
<context>
    <name>garden::DoctorPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Examinando…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>Nenhuma prova prevê o que o adversário faz.</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>Ver uma rodada</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Ver a vitória</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>Mostrar por quê</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Procurando conserto…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>É preciso um circuito e também uma meta menor.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>O jogo dos alunos (%1)</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>Esta armadilha é difícil de mostrar</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>O Doutor não achou nenhuma partida em que a cobra viva o bastante para cair nela. Jogue a fase você e entre nas casas listradas.</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Ver o caminho tentador</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>Não exige planejar: dá para vencer indo sempre por um dos caminhos mais rápidos.</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>Põe comida ali e deixa a cobra ir buscá-la</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>“%1” foi movido ou excluído. Salve para não perder suas fases.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Carregar a nova versão</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>“%1” mudou, mas a nova versão não foi carregada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>“%1” mudou fora desta janela e foi recarregado.</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>Recarregado, mas não por inteiro</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-seleção</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>Este pacote é grande demais para exportar em um só arquivo</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>Quais fases você quer exportar?</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nada foi exportado.</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>%1 foi exportado de novo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1” está pronto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>“%1” foi exportado, com fases que precisam de conserto</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>O idioma é %1. Você pode escolhê-lo em Arquivo &gt; Exportar.</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>Algumas das que você exportou da última vez foram movidas ou excluídas. Selecione-as de novo e escolha Fase &gt; Exportar fases.</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>Abra este arquivo e imprima, em cores ou em preto e branco.</translation>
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
            <numerusform>%n página será impressa.</numerusform>
            <numerusform>%n páginas serão impressas.</numerusform>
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
        <translation>Fases</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>Todas as fases</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>%n fase selecionada</numerusform>
            <numerusform>As %n fases selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>Só “%1”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>Marque pelo menos um tipo de folha.</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: fase %2</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>As folhas ficam legíveis também em preto e branco.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Depois: %1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>Inclui só a fase %1, que está no tabuleiro.</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>O Doutor ainda está resolvendo os quebra-cabeças. O par e os movimentos vão aparecer aqui.</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>Mesma comida para todos</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>Começar com som</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>A comida cai sempre nos mesmos lugares, o que torna a disputa justa.</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>Os sons são curtos e suaves. Os alunos ligam ou desligam com o M.</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>Jardim murado</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Não foi possível abrir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Aberto, mas não por inteiro</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>Seu último pacote, “%1”, não está mais em %2. O disco ou pen drive está conectado?</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>Não há fase para colar</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Colar fases</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Colar fase</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>Colado, mas não por inteiro</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>O pacote está cheio</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Salvar pacote</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nada foi salvo.</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>Não é possível guardar uma cópia para o caso de o programa falhar, então salve com frequência. %1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>Lendo seu trabalho não salvo…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n aviso (clique para ler): %1</numerusform>
            <numerusform>%n avisos (clique para ler): %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>É bom saber</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>Clique para ver no tabuleiro</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>Outros consertos</translation>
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
        <translation>Ver a vitória</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Batidas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>Manter conserto</translation>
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
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>O arquivo do aluno fica como está.</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Descartar seu conserto?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>O que você mudou aqui não está guardado em nenhum outro lugar.</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>Após este conserto: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Fica como está: %1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>O que mudaria</translation>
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
        <translation>Prévia</translation>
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
        <translation>Painel ao lado</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>Letras nas peças</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>letra (%1) de (item (%2) de level)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>coluna</translation>
    </message>
    <message>
        <source>row</source>
        <translation>linha</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>Consertar todas…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>Criar pacote</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>Devolutivas…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>Uma resposta para cada aluno, para imprimir ou enviar</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>Mostra como o Doutor consertaria cada fase, antes de mudar qualquer coisa</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Marcadas: %1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>Diário de notas…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>Uma planilha com uma linha para cada aluno</translation>
    </message>
</context>
<context>
    <name>garden::GameInspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
    <message>
        <source>raised for this check</source>
        <translation>aumentada para este teste</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>Ver a fase</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Conta como</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>Escolha outro resultado se você discordar. Ele vai para a devolutiva e para o diário de notas.</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>Avança e volta o jogo, com as variáveis dele</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>Mostrar arquivo</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>Abre a pasta em que ele está</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Próximo (%n arquivo)</numerusform>
            <numerusform>Próximo (%n arquivos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>Abra no Scratch para conferir. A devolutiva do aluno só tem o seu comentário.</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>Você mudou este resultado.</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>Jogue e escolha você o resultado.</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>Isto funcionou no teste.</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>Isto ainda não foi começado no jogo.</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>Um jogo para dois não precisa de próxima fase.</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Blocos do aluno</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>A devolutiva pede que o aluno entregue o jogo de novo.</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>O Snake Garden tinha visto isto: %1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>Contar este</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>Não se sabe qual dos jogos é o mais recente. Escolha um com “Contar este”.</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>Abra no Scratch e escolha você o resultado.</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>Clique em “Ver” para ver os blocos ao lado dos do cartão.</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>Até ele ser executado, a devolutiva do aluno só tem o seu comentário.</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>Leia o arquivo para conferir. A devolutiva do aluno só tem o seu comentário.</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>Leia o arquivo e escolha você o resultado.</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>Escolha até onde o jogo todo funciona</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>Jogo do aluno</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>Ele diz “%1”</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>As setas movem o cursor, Enter pinta, Delete apaga e Espaço joga.</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>Tabuleiro. %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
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
        <translation>Contar como criação do aluno</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Consertar…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>Reverter</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>Volta ao que o aluno entregou</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>Consertar “%1”</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>Adicionar à galeria</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Descartar seu conserto?</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>A fase volta a ser como o aluno entregou.</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>Entrega anterior deste aluno</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>Próxima entrega deste aluno</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>No pacote</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>Ver o jogo</translation>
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
        <translation>Papel Carta</translation>
    </message>
</context>
<context>
    <name>garden::HelpDialog</name>
    <message>
        <source>Snake Garden Help</source>
        <translation>Ajuda do Snake Garden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Pinte</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>Escolha uma peça e arraste no tabuleiro. O botão direito apaga. Os portais vêm em pares, e no cascalho não cai maçã. Arraste a cobra pela cabeça e aperte T para girá-la.</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. Consulte o Doutor</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>Enquanto você pinta, o Doutor descobre se dá para vencer a fase onde quer que as maçãs caiam. Se não der, “Mostrar por quê” encena a armadilha, e um clique a conserta.</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. Jogue</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>Aperte Espaço e guie com as setas. P pausa. Na pausa, você pode voltar na linha do tempo, pintar sobre o jogo e retomar. Esc volta à edição.</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. Adicione fases</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>“Nova” cria um jardim murado. A seta ao lado traz jogos de outros tutoriais e “Surpreenda-me”. Ela também busca fases de outro pacote. Ctrl ou Shift com um clique seleciona várias. “Regras” define a meta, a velocidade e outras opções. Para dois jogadores, escolha “Segunda cobra” em “Mais”.</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>F11 ocupa a tela toda e funciona por toque. Ao lado do tabuleiro ficam as Letras dele, as Variáveis do jogo ou o Relógio, que mostra o que dá errado com uma espera ou uma pausa.</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>“Exportar pacote” cria um só arquivo com o jogo para Scratch, Python e navegador. Para a turma criar o jogo, escolha Turma &gt; Kit de aula. Turma &gt; Recolher fases da turma reúne o que os alunos entregam.</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>Ao editar, no tabuleiro</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B, L, R, F, M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>Pincel, linha, retângulo (R de novo: cheio), balde, seleção</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover o cursor</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>Pintar. Para linha, retângulo ou seleção: começar, depois terminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>Apagar a casa ou a seleção</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>Girar a cobra</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Trocar de fase</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl e a roda do mouse</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>Zoom. A roda ou o botão do meio desloca a vista</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Ao jogar</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Setas ou W A S D</translation>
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
        <translation>Pausar e retomar. Na pausa, as teclas de edição funcionam</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Vírgula, ponto</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>Voltar um tique, avançar um tique</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>Retomar ou tentar de novo</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>Com duas cobras</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>As setas guiam a Azul; W A S D, a Laranja. Após a rodada, Enter avança</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Voltar à edição</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em qualquer lugar</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. Crie um quebra-cabeça</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>Escolha Maçã e clique para pôr maçãs numeradas. O Doutor acha a solução mais curta, que é o par, e diz se ela exige planejar. Os alunos ganham até três estrelas.</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. Mostre à turma</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. Distribua</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 a 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>Grama, muro, portal, cascalho, largada, maçã</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>Voltar cinco tiques. Sem relógio, voltar um movimento</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>É de outro jogo da cobrinha, cujos muros são</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>Pular arquivo</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Prévia da importação</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>Descartar seus consertos?</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>O que você digitou aqui não está guardado em nenhum outro lugar.</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>A fase como foi lida</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>O texto, que você pode consertar aqui</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>A fase resultante</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>As letras que são muros</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>Todas as outras letras viram grama, e os espaços também.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>Nada do que você faz aqui altera o original.</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>O resultado é uma fase de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>O resultado é %n fase, mostrada aqui.</numerusform>
            <numerusform>O resultado são %n fases; esta é a primeira.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>O P é um portal sem par. Se o P indica o jogador, leia-o como a largada da cobra.</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>Confira se a imagem está certa.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>Há mais %n linha marcada.</numerusform>
            <numerusform>Há mais %n linhas marcadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::InspectorPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>Pausar logo antes de bater</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>Mesma comida, semente</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>Com a mesma semente, a comida cai sempre nos mesmos lugares.</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>Anotações que não podem ser lidas</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>Entregas em que você trabalhou</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>Excluir anotações…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>Não é possível ler estas anotações</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>Onde estão estas entregas agora?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>“%1” não está mais lá. Escolha a pasta ou o zip no novo local, e suas anotações voltam junto.</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>Excluir suas anotações sobre “%1”?</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>Seus nomes, marcações, consertos e comentários serão apagados para sempre. Os arquivos dos alunos ficam como estão.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>As anotações não foram excluídas</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>Cada versão tem outras perguntas, com as respostas no guia do professor.</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Do cartão</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Até o cartão</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1 (%2) é</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>Ler %1 como</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>O significado de %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>a largada da cobra</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>Texto da fase</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · Texto inacabado</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renomear fase</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>Nome da fase</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renomear fase</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>Dê um nome à fase</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Mudar dica</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>Dê uma dica aos alunos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>Um quebra-cabeça é vencido no último número.</translation>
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
        <translation>Fases</translation>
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
        <translation>Texto da fase</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>Mostra de novo as linhas do tabuleiro. Desfazer traz seu texto de volta.</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>Para levar ao Scratch, escolha Arquivo &gt; Exportar e depois “O jogo deles no Scratch”.</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>O texto da fase omite a comida. Os jogos exportados a mantêm.</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>Título do pacote</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Mudar título do pacote</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>Dê nome ao pacote</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>Imagens e história…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>Suas próprias imagens e uma história para o pacote</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>Mostrar no projetor</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>Imprimir uma folha…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>O endereço onde o jogo está</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>Teste no aparelho de um aluno: o Snake Garden não pode verificá-lo.</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>Se o jogo tiver um endereço, cole-o aqui para obter o código QR.</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Salvar a folha</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>Arquivo PDF</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>codigo-qr</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>Abra este arquivo e imprima.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1” está pronto</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>Código QR do jogo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>Para ter um endereço, escolha Arquivo &gt; Exportar, depois “Só um navegador”, e siga os passos.</translation>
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
        <translation>Digitar texto da fase</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>Descartar texto inacabado</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>Criar pacote</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>A turma verá estes nomes, sem sobrenomes.</translation>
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
        <translation>A vitória vale três estrelas até o movimento %1, duas até o %2 e, depois, uma.</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>Traçar caminho</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>Mostra a solução como uma linha no tabuleiro</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>Girar imagem</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Remover imagem</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>Digite um emoji</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1: emoji</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>No Windows, a tecla Windows e o ponto mostram os emojis.</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>Recortando a imagem…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Mudar imagem</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>Continuar lendo</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>Aperte uma seta para começar. Este é o jogo do aluno, com as nossas imagens e sem som.</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>Teclas e cliques vão para o jogo do aluno. Esc volta.</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>Os segundos entre dois passos</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>Relógio errado</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>É só uma demonstração. Ela acaba quando o jogo para, e nunca é salva nem exportada.</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Rodadas %1–%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Tamanho %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s por passo</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>As estrelas que esses movimentos valeriam</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>A cobra só anda quando você a guia.</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>Esta cobra tenta sozinha, da largada da Laranja. Guie para assumir.</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>O piloto automático está jogando. Guie para assumir.</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Esc edita.</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>Tente você</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Presa!</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>Uma cobra não sai de ré de um beco.</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>A cobra é comprida demais para dar a volta ali.</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>Fora de alcance!</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>Conserte isto para retomar. %1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>A %1 escolheu. Agora a %2!</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>Cada jogador escolhe um passo.</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>Pausa logo antes de bater.</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>Aperte P e depois guie.</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>Pausa. Você pode voltar no tempo.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P ou Espaço retoma.</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>Pausa. Você pode pintar ou voltar no tempo.</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>Espaço começa.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Fase %1!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Tudo pronto?</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Recomeçando…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>Espaço tenta de novo. Backspace volta cinco tiques.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>O jardim está cheio.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Você venceu todas as fases!</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc encerra.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>O computador guia as duas cobras.</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>A Azul usa as setas, e a Laranja usa W A S D.</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>Guie com as setas.</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>Guie para largar.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Aperte uma seta para largar.</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>Você é a Azul. %1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>Os dois guiam para largar. A Laranja usa W A S D.</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>Para largar, a Azul aperta uma seta, e a Laranja aperta W, A, S ou D.</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>A Laranja está pronta. Agora a Azul!</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>Aperte uma seta.</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>A Azul está pronta. Agora a Laranja!</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>Aperte W, A, S ou D.</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>Espaço repete. Enter avança.</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>Espaço repete.</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>Até onde a cobra chega? Guie para assumir.</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>Não há caminho até o número %1.</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>A cobra só anda quando você a guia.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>Backspace volta um movimento.</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>Espaço tenta de novo. Backspace volta um movimento.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>Espaço tenta de novo. Enter avança.</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>Espaço tenta de novo.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>Esse caminho rápido fechou a passagem ao número %1. Outro caminho vence.</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>Esta cobra vai a cada número o mais rápido possível. Guie para assumir.</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>E se cair comida no beco sem saída? Guie para assumir.</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>A cobra cresceu. E se cair comida no cantinho? Guie para assumir.</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>E se cair comida fora de alcance? Guie para assumir.</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>A cobra não tem espaço para voltar até essa comida.</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>A cobra nunca chega a essa comida.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
</context>
<context>
    <name>garden::PlayersChoice</name>
    <message>
        <source>Who plays</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>Quem joga. Contra o computador, você é a Azul.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Duas pessoas</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>Contra computador bonzinho</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>Contra computador esperto</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>Computador contra si mesmo</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>De quem é isto?</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>O mesmo aluno que</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>Os dois viram um só aluno, com o nome que você escolher aqui e os dois comentários.</translation>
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
        <translation>Este arquivo</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>Só esta fase</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>Digite um nome para encontrá-lo</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>Um aluno que não está nesta lista</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>Tudo desta conta ou pasta</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1, como antes de juntar</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>Qual trabalho é de %1?</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>O que sai: %1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>O que fica: %1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>O mesmo aluno que…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>É de outro aluno…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>Ele vai na devolutiva. %1 passa para o próximo aluno.</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>Ela vai para o diário de notas, não para a devolutiva</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>De quem é? Digite o nome.</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>Nada foi entregue com este nome. Se você escrever um comentário, o aluno recebe uma devolutiva com ele.</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>É %1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Unir com %1</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Seu comentário</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>Seu comentário para %1</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>Isso passa do limite de 2.000 caracteres.</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>Desfazer união</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>Desfazer mudança</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>Isto era “%1” em um download anterior, e não há certeza de qual entrega é agora. Clique em “O mesmo aluno que…” e escolha o trabalho, e seu comentário irá para lá.</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>O trabalho não está neste download. O seu comentário fica guardado até uma nova entrega.</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>Escolher Python…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>Executar %n jogo em Python</numerusform>
            <numerusform>Executar %n jogos em Python</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>Para corrigir os jogos em Python, o Snake Garden executa o código dos alunos neste computador, com o Python %1. Há proteções para mantê-lo longe dos seus arquivos e da rede.</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>Os jogos em Python não podem ser corrigidos, porque nenhum Python foi encontrado neste computador. Instale o Thonny ou o Python %1 ou mais novo, ou escolha um que já esteja aqui.</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>Não há nenhum Python aí</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>Escolha o Thonny, o Mu ou o programa chamado “python”. Precisa ser o Python %1 ou mais novo.</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>Lista da turma</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Com a lista da turma, ao recolher as fases você tem o nome de cada aluno e vê quem não entregou nada.</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>Sem lista da turma</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>Lista: %1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nova lista…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>Alterar uma lista…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>Lista da turma</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nome da turma</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>Por exemplo, 5º ano</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>Cole ou digite os nomes</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>Um aluno por linha. Duas colunas de uma planilha também servem.</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>Como vão aparecer, com o nome na frente</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>Trocar nomes e sobrenomes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>Os nomes ficam neste computador e não vão para nenhum outro lugar.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Nomes: %1.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Dê um nome à turma.</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>Outra lista já tem esse nome.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>Não foi possível ler “%1”</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>A lista não foi salva</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>Descartar estes nomes?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>O que você mudou aqui não está guardado em nenhum outro lugar.</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Listas de turmas</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nova lista…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Suas turmas</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Com a lista da turma, ao recolher as fases você tem o nome de cada aluno e vê quem não entregou nada.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>Uma lista que não pode ser lida</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>Excluir a lista “%1”?</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>Suas anotações guardam os nomes dos alunos para quem você escreveu, até que você as exclua também.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>A lista não foi excluída</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>Cada um está na caixa certa</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>Para quem são o seu comentário e a nota? Confira se cada um está na caixa certa.</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>Fica aqui</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>Fica com %1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>Vai com este trabalho</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Vai para %1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionar tabuleiro</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>Manter a cerca viva na borda</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>Ponto fixo</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>A aula comum de Scratch só conhece 16 colunas e 12 linhas.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Em cima, à esquerda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Em cima</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Em cima, à direita</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Embaixo, à esquerda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Embaixo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Embaixo, à direita</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>Como ela chegará à turma?</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>O que Entregar pede aos alunos. Você pode digitar a sua própria frase.</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>Levar até a turma</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>Texto para a atividade</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>Copiar a página</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>Copiar o texto</translation>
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
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Usar em todas as fases</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>Mudar tamanho da cobra</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>Tamanho da cobra</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>Tamanho da Laranja</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Esta fase</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renomear fase</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Mudar dica</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Feita por</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Mudar autoria</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>Pacote feito por</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>Mudar autoria do pacote</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>Não há relógio: a cobra só anda ao ser guiada. Para mudar, veja “A cobra vira” em Mais.</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>Comer em ordem a comida numerada.</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>Sua coluna</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>Sua linha</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>Muda só as imagens, e nada no jeito de jogar a fase.</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>Usar “%1” em todas as fases</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>Manter %1×%2</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>Completar com grama até %1×%2</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>Cortar em 16×12, do canto superior esquerdo</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>Um arquivo por aluno, para enviar</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>Devolutivas</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>Várias por página, para recortar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Devolutivas</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>Cada uma mostra o que o aluno entregou, com uma sugestão e o seu comentário. Nenhuma dá nota nem cita outro aluno.</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>Alunos: %1. Páginas: %2.</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>Um zip, para enviar ao Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>Alunos ainda sem nome: %1. As devolutivas deles têm uma linha para escrevê-lo.</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>A devolutiva de %1 vai para %2 no Moodle.</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>O zip não tem devolutiva para quem não tem entrega própria no Moodle: %1.</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>Mais de um aluno se chama %1. Dê nomes diferentes a eles, para que cada um receba a devolutiva certa.</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>Comentários sem devolutiva, porque esse trabalho não está aqui: %1.</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>Algumas devolutivas têm um nome que não está na lista da turma, como %1.</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>Estes ainda não recebem devolutiva, pois cada um pode ser mais de um aluno: %1.</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>Comentar também as fases dentro dos jogos</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>Marque se você pediu que a turma criasse as próprias fases</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>Estes jogos não puderam ser corrigidos, e só recebem devolutiva com o seu comentário: %1.</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>Estes alunos recebem uma devolutiva por jogo, até você escolher o que conta: %1.</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>Estas devolutivas não indicam o próximo cartão até você resolver os pontos de interrogação: %1.</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>Estes jogos em Python ainda não foram executados, então nenhuma devolutiva fala deles: %1.</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>O texto do arquivo</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>Estrelas: %1</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>Vírgula e ponto: um tique. P ou Espaço retoma. Esc edita.</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>As setas guiam a Azul; W A S D, a Laranja. P pausa. Esc edita.</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>O computador guia as duas cobras. P pausa. Esc edita.</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>As setas guiam. P pausa. Esc edita.</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>Arraste a seleção para movê-la. Delete apaga.</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>Arraste para selecionar parte do tabuleiro.</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>Arraste uma cobra ou clique nela para girar. A outra fica do lado oposto.</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>Clique para pôr a segunda cobra, ou arraste-a. Clique nela para girar. O botão direito remove.</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>Clique para pôr a cobra, ou arraste-a. Para girar, clique nela ou aperte T.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Clique para preencher uma área. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>Arraste para pintar. O botão direito apaga. Espaço joga.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Arraste de uma ponta à outra. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>Clique para pôr um portal. O par dele vai do lado oposto.</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>Clique para pôr o primeiro portal de um par.</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>Agora ponha o par dele.</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>Arraste um portal para movê-lo. Um clique move o mais antigo.</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>Cada seta é um movimento. Backspace volta um. Esc edita.</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>Clique para pôr o próximo número. Arraste um para mover ou trocar com outro. O botão direito remove.</translation>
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
        <translation>Guiar para a esquerda</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Guiar para cima</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Guiar para baixo</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Guiar para a direita</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>Imagens e história</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>Aparece antes da primeira fase. Quem é a cobra e o que ela precisa fazer?</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Mudar abertura</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>Aparece quando a última fase é vencida.</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>Mudar final</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Cabeça da cobra</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>Seriam %1 caracteres, e o limite é 2.000. Encurte o texto.</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>Solte em um quadrado uma imagem, ou a foto de um desenho em papel branco. Só um pequeno recorte é guardado, sem dados da câmera nem do lugar.</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>História</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>Mostrar exemplo à turma</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>Mostra um destes jogos em tela cheia, sem o nome</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n aluno empacou na etapa %1, “%2”.</numerusform>
            <numerusform>%n alunos empacaram na etapa %1, “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>Surpreenda-me</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>Adicionar jardim</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>Com portais</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>Para duas cobras</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>Mostrar outro</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>Desta vez não saiu nenhum jardim. Tente outro.</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>Jardim surpresa</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>O Doutor provou que as largadas são iguais e que cada cobra, sozinha, sempre pode vencer.</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>O Doutor provou que sempre dá para vencer neste jardim.</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>Exige planejar, e a solução mais curta tem %n movimento.</numerusform>
            <numerusform>Exige planejar, e a solução mais curta tem %n movimentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>Um quebra-cabeça é para uma cobra, e esta fase tem duas.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>Um jardim novo</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Um quebra-cabeça novo</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>Um quebra-cabeça neste jardim</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>Adicionar quebra-cabeça</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>Não saiu nenhum quebra-cabeça que exija planejar. Tente outro, ou dê ao jardim um circuito de caminhos estreitos ou uma cobra mais comprida.</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>Quebra-cabeça surpresa</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>Pôr esta comida</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>O Doutor ainda está examinando suas fases…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>Mostrar as fases</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Não foi possível abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Aberto, mas não por inteiro</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>%n fase ainda não pode ser jogada</numerusform>
            <numerusform>%n fases ainda não podem ser jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exportar assim</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>Ir consertar</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>Salvando “%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>“%1” não foi salvo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>“%1” está pronto</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 devolutivas</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>Salvar devolutivas</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Devolutivas</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>Escolha onde criar a pasta de devolutivas</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>Imprima em um só lado do papel e recorte nas linhas tracejadas.</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>A pasta tem um PDF para cada aluno, com o nome dele.</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>O Doutor está procurando consertos…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>As devolutivas não foram criadas</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>Escolha a pasta das entregas</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>Estas fases não cabem em um só pacote</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>Sem prova de fase justa: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>Pacotes e fases (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>Escolha seu projeto do Scratch</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Projetos do Scratch (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Se você as descartar, não haverá como recuperá-las.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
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
        <translation>Nada se perdeu: seu trabalho continua aqui.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>Substituir “%1”?</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>Já existe um arquivo com esse nome. Se você o substituir, o conteúdo dele será perdido.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Substituir estes arquivos?</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>Já existem arquivos com esses nomes. Se você os substituir, o conteúdo deles será perdido.</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>Alguém alterou “%1”</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>Se você o substituir, as alterações dessa pessoa serão perdidas. Para ficar com as duas versões, salve a sua com outro nome.</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>A exportação precisa criar ao lado um arquivo com este nome. Você também pode exportar para outra pasta.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>“%1” mudou fora desta janela</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>Você tem alterações não salvas. Se carregar a nova versão, Desfazer traz a sua de volta.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Carregar a nova versão</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Manter a minha</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>O Snake Garden fechou antes que suas alterações fossem salvas, mas guardou uma cópia.</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>Você estava trabalhando na %1 (%2, às %3).</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>Recuperar o trabalho não salvo?</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>Recuperar seu trabalho em “%1”?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>Há mais %n cópia de trabalho não salvo, em Arquivo &gt; Recuperar trabalho não salvo.</numerusform>
            <numerusform>Há mais %n cópias de trabalho não salvo, em Arquivo &gt; Recuperar trabalho não salvo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>Não foi possível recuperar o trabalho não salvo</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>A cópia está em %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>Dê uma olhada em “%1”</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>Lendo “%1”…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lendo os arquivos…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>Pôr no pacote</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>Primeiro copie as linhas de uma fase, de um e-mail ou documento.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Fase colada</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lendo a área de transferência…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>Não há impressora neste computador</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>Você pode salvar estas páginas em PDF e imprimir em outro lugar.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar em PDF…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimindo…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>As páginas não foram impressas</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>Algumas letras não foram impressas</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>Inserindo a fase…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Projeto do Scratch</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>Salvar a cópia</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>No Scratch, use Arquivo &gt; Carregar do seu computador e escolha este arquivo.</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>A fase não foi inserida em uma cópia de “%1”</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>O arquivo terá o tabuleiro como você o vê. Seu texto continua nesta janela.</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Salvar tabuleiro</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>Você vai jogar o tabuleiro como o vê. Seu texto continua nesta janela.</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>Jogar tabuleiro</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>A turma vai receber o tabuleiro como você o vê. Seu texto continua nesta janela.</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Exportar tabuleiro</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>As folhas vão mostrar o tabuleiro como você o vê. Seu texto continua nesta janela.</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>Imprimir tabuleiro</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>Um texto inacabado não pode ser salvo. Se você o descartar, não haverá como recuperá-lo.</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Descartar o texto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>O texto da fase não está terminado</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>Terminar o texto</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>Pinte fases para o jogo da cobrinha, jogue e distribua para a turma.</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>Pacotes ou fases para abrir. Se forem vários, viram um só pacote.</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>Copiar co&amp;mo</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>&amp;Texto da fase</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>O texto da fase foi copiado.</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>&amp;Blocos do Scratch em texto</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>Os blocos foram copiados como texto.</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>Blocos do &amp;Scratch em imagem</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>Os blocos foram copiados como imagem, para um slide ou uma folha.</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>&amp;Lista em Python</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>A lista foi copiada. Ela também funciona em JavaScript.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Imagem</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>A imagem foi copiada.</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>Sempre dá para vencer todas as fases. Não há nada para consertar.</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>Fases consertadas: %1 de %2</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>&amp;Doutor</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>&amp;Ver a vitória</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>&amp;Ver uma rodada</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>&amp;Mostrar por quê</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>&amp;Consertar todas as fases…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>&amp;Ordenar fases por dificuldade</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>&amp;Listrar as armadilhas</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>Mostrar o mapa de &amp;batidas</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Batidas</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>Mostra onde um iniciante simulado bate</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>Mostrar &amp;avisos sobre o jogo dos alunos</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>%n fase copiada. Use Colar para adicioná-la a qualquer pacote.</numerusform>
            <numerusform>%n fases copiadas. Use Colar para adicioná-las a qualquer pacote.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>Não foi possível copiar estas fases</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>Isto não pode ser colado no tabuleiro</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>Para uma fase inteira, vinda de um e-mail ou programa, use Colar como nova fase.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Inverter na &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Inverter na &amp;vertical</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Nenhum arquivo ainda</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>Novo a partir de &amp;exemplo</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Rec&amp;uperar trabalho não salvo…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>A&amp;dicionar fases de arquivo ou exemplo…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Colar como nova &amp;fase</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>Reco&amp;lher fases da turma…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>Exportar &amp;pacote…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>Um só arquivo para a turma, com todas as fases</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>Outras exportações: um tipo de jogo, o kit de aula ou uma só fase</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Exportar de n&amp;ovo</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>I&amp;mprimir…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guia</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos do teclado</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou. Para corrigir alguma, veja “Languages” no manual: os textos ficam em resources/translations e abrem no Qt Linguist.</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>&amp;Sobre o Snake Garden</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Igual ao &amp;sistema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>I&amp;dioma (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>&amp;Nova fase</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>&amp;Surpreenda-me…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>D&amp;uplicar fase</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>D&amp;uplicar fases</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>Mover fase para c&amp;ima</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>Mover fases para c&amp;ima</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>Mover fase para &amp;baixo</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>Mover fases para &amp;baixo</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>E&amp;xcluir fase</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>E&amp;xcluir fases</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>&amp;Copiar fase</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>&amp;Copiar fases</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>&amp;Exportar fase…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>&amp;Exportar fases…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>&amp;Selecionar todas as fases</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionar tabuleiro</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>Adicionar cerca</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>Remover cerca</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>Agora todas as fases têm estas regras.</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>&amp;Girar a cobra	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>Adici&amp;onar cerca</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>Re&amp;mover cerca</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>Re&amp;dimensionar tabuleiro…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>Usar estas regras em todas as &amp;fases</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Fase</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Adicionar fase</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>&amp;Renomear fase</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>Jogar a &amp;fase</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>Jogar esta fase (Espaço ou F5)</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>Jogar o pacote &amp;inteiro</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>&amp;Retomar	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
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
        <translation>Ferr&amp;amenta</translation>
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
        <translation>&amp;Linha</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Retângulo</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>Retângulo &amp;cheio</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Balde</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleção</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>Pintura &amp;espelhada</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Desligada</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Esquerda e direita</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>Em &amp;cima e embaixo</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>&amp;Nos dois sentidos</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escura</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Modo &amp;projetor</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>&amp;Movimento suave</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>&amp;Tabuleiro inteiro</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>Aparên&amp;cia</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pai&amp;néis</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Ir para</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>Ir para o tabuleiro</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir para %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Re&amp;staurar painéis</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>Contorno ou cheio</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>“%1”, ao lado dele, só tem fases deste pacote.</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>Examinando a fase %1 de %2…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>Jardim de %1</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>Estas anotações são de um Snake Garden mais novo. Atualize o Snake Garden para abri-las.</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>O arquivo destas anotações está danificado.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Não pôde ser lido</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>Que bom que você entregou! Só que o arquivo ainda não abre como uma fase.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>O que mudar</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>Um jeito de consertar</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>Que bom que você entregou! Só que os muros ainda são os mesmos do começo.</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>Agora tente isto</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>Deixe a fase do seu jeito: mude alguns muros, salve e entregue de novo.</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>As molduras amarelas mostram o que seu professor ou professora mudou. Você consegue achar outro jeito?</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>Seu arquivo só abriu com uma ajudinha do professor ou da professora.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>Não é possível excluir “%1”: %2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>Depois disso, as largadas parecem desiguais.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Lendo o arquivo %1 de %2…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>Não é possível ler: não é um arquivo comum.</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>A pasta não tem arquivos.</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>Não há fase neste zip.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>“%1” é um dos arquivos que foram lidos, e o conteúdo dele seria perdido. Escolha outro nome.</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>Para jogar agora: abra %1 em um navegador. Lá você também pode desenhar sua própria fase.</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>O jogo no Scratch: clique em Arquivo, depois em Carregar do seu computador, e escolha %1.</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>O jogo em Python: execute %1. Ele precisa do pygame.</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>O jogo em Python sem pygame: execute %1.</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>Para imprimir: %1 tem cartões das fases e grades em branco.</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>No Snake Garden: abra %1.snakepack para jogar ou mudar as fases.</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>Para o seu próprio jogo, cada fase vem como texto (.txt) e como imagem (.png).</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>No texto, . é grama, # é muro, : é cascalho, e duas letras iguais são um par de portais.</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>No Scratch: marque sua lista “level” para ela aparecer no palco, clique nela com o botão direito, depois em importar, e escolha o texto de uma fase. A imagem pode ser o seu cenário.</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>Em Python: level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Dica: %1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>Esta não está nos jogos.</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>As atividades ficaram de fora, pois não há nenhuma fonte instalada.</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1 Ela fica de fora dos jogos.</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1: não há espaço na largada de costume, então a cobra larga na %2, virada %3.</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>Material da turma</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Um pouco de tudo</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>Compartilhe este arquivo com a turma. Os alunos o descompactam e abrem “Start here” (comece aqui).</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>Kit de aula</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>Criar o jogo por etapas</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>Descompacte este arquivo e leia notes.pdf, que traz o plano e as respostas. Imprima os cartões e as perguntas, e compartilhe as pastas com a turma.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>No Scratch, os alunos clicam em Arquivo, depois em Carregar do seu computador, e escolhem este arquivo. A bandeira verde começa o jogo.</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Jogo em pygame</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python com pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>Os alunos abrem este arquivo no Thonny, Mu ou IDLE e o executam. As fases ficam no começo, prontas para mudar. Se faltar o pygame, o jogo explica como instalar.</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Jogo em turtle</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>Só o Python</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>Os alunos abrem este arquivo no Thonny, Mu ou IDLE e o executam. Não é preciso instalar nada. As fases ficam no começo, prontas para mudar.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>Só um navegador</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>Atividades</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>Papel e lápis</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>Abra este arquivo e imprima, em cores ou em preto e branco. Recorte nas linhas tracejadas.</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto da fase</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>O jogo deles no Scratch</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>No Scratch, clique com o botão direito na lista “level” no palco, depois em importar, e escolha este arquivo.</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Blocos do Scratch</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>Blocos para copiar à mão</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>Mostre estas linhas à turma. Os alunos montam os mesmos blocos e colam uma linha em cada um.</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Lista em Python</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>O jogo deles em Python</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>Os alunos colam estas linhas no programa deles, em Python ou JavaScript.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>Slides ou um cenário</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>No Scratch, clique em Carregar Cenário e escolha este arquivo. Ele também serve para slides.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabela CSV</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Uma planilha</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>Abra este arquivo no Excel, no Planilhas Google ou no LibreOffice. O Snake Garden consegue lê-lo de volta.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa do Tiled</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>O editor de mapas Tiled</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>Abra este arquivo no Tiled. Deixe a imagem das peças na mesma pasta.</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Pacote do Snake Garden</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>Quem tiver o Snake Garden pode abrir e alterar este arquivo.</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>Inserir fase em projeto do Scratch</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>Um projeto que você já tem</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>Escolha seu projeto do Scratch. Você recebe uma cópia dele com esta fase, e o seu arquivo fica como está.</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 não é um texto simples entre aspas, então ficou de fora.</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>Este código muda as fases durante o jogo. Só a própria lista foi lida.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>Com 0, as maçãs caem em lugares novos a cada vez. Com outro número, caem sempre nos mesmos.</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>Mude as letras ou copie uma fase para criar outra. As linhas de uma fase devem ter o mesmo tamanho.</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. grama    # muro    : cascalho, onde não cai maçã    O P Q R portais, dois de cada</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>O jogo passaria do limite de 64 MiB. Divida o pacote.</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>Falta uma vírgula antes disto.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>As aspas abertas aqui nunca são fechadas.</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>Falta o sinal de dois-pontos aqui.</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>Há listas demais dentro de listas para ser uma lista de fases.</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>Cartões das fases</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>Grades em branco</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>Das letras ao desenho</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>Do desenho às letras</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>Coma o máximo que puder.</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>Ratos para pegar: %1.</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>Maçãs para comer: %1.</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>Largada na %1, %2.</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>A Azul tem bolinhas e usa as setas. A Laranja tem listras e usa W A S D.</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>Se as duas baterem, a mais comprida vence.</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>Na borda, a cobra bate.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>Das letras ao desenho: desenhe esta fase na grade vazia.</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>Do desenho às letras: escreva a letra de cada casa.</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>Crie sua própria fase</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>Escreva ou desenhe nas casas. Os portais vêm em pares.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respostas: %1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>Abra %1 e salve com o seu nome. Leia o código neste cartão e vá para “Experimente”. A lista numerada é só para quem vai montar tudo do zero.</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>Continue o seu jogo. Se você faltou, abra %1.</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>Digite também os espaços do começo de cada linha: eles vêm de quatro em quatro. Não precisa digitar os comentários, que começam com #.</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>Monte estes scripts.</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>Acrescente os blocos de cor forte. Os clarinhos já estão lá, e … quer dizer que há mais deles.</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>Acrescente as linhas com +. As de cor cinza já estão lá, e … quer dizer que há mais delas.</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>Tire o que tiver ×.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartões</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (continuação)</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>Ninguém bate: o rabo da Azul sai do caminho.</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>Ninguém bate: o rabo da Laranja sai do caminho.</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>A %1 come, então o rabo dela fica no lugar.</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>A Azul vai %1, e a Laranja vai %2.</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>Quem bateu?</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>Cada figura é um pedaço do jardim. A Azul tem bolinhas, e a Laranja tem listras. Agora as duas andam uma casa para a frente. Alguém bate? Se bater, quem vence?</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Cobrinha</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>Jardim para dois</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>O kit inteiro usa a velocidade da primeira fase. Estas têm outra velocidade: %1.</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>No Scratch, todas as fases têm a comida da primeira. Estas têm outra: %1.</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>O kit não consegue seguir a regra “%2” destas fases e usa “%3” no lugar: %1.</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>No kit, uma cobra de uma só casa não pode dar meia-volta antes do primeiro passo: %1.</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>Sem meta, a próxima fase só vem quando toda a grama estiver ocupada: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>O kit deixa de fora as fases que não são 16 × 12: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>O kit deixa de fora as fases que ainda não podem ser jogadas: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>O kit deixa de fora as fases com outros portais além do O: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>A etapa 9 usa só a primeira fase para dois e deixa de fora as outras: %1.</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>As fases com portais entram no jogo na etapa 6: %1.</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>A cobra do kit larga sozinha, e aqui ela bate em até dois passos. Dê mais espaço à largada: %1.</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>As etapas 0 a 5 precisam de uma fase para um jogador, sem portais, então entra a fase pronta “%1”.</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>A etapa 5 precisa de uma segunda fase sem portais, então entra a fase pronta “%1”.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>As etapas 6 a 8 precisam de uma fase com portais, então a fase pronta “%1” entra por último.</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>A etapa 9 precisa de uma fase para dois, então entra a fase pronta “%1”.</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>O Scratch dá no máximo 30 passos por segundo, então lá a cobra será mais lenta.</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>Nenhuma destas fases serve para o kit, então entram fases prontas.</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>O kit usa %1 de %n fase. O guia do professor indica as outras.</numerusform>
            <numerusform>O kit usa %1 destas %n fases. O guia do professor indica as outras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>Ele precisa de fases que possam ser jogadas, sejam 16×12 e não tenham portais além do O.</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>Ele usa só uma fase para dois.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Guia do professor</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>Uma fase é uma lista de 12 linhas, com 16 letras em cada uma. O ponto é grama, e # é muro. O jogo lê as letras para desenhar os muros e para saber quando você bate em um.</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>Comece o jogo e leve a cobra até bater em um muro.</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>Agora você deve ver um muro em cada # e as palavras “Bateu no muro!” As maçãs só caem na grama.</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>Em “level” (fase), faça a primeira letra do seu nome com muros. Mantenha 16 letras em cada linha.</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>O sinal “:” é cascalho, onde a cobra pode andar, mas não cai maçã.</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>Na linha %1 de “level” (fase), troque a letra %2 por #. Comece o jogo e deixe a cobra bater ali. Depois desfaça a troca.</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>Para digitar em uma lista, marque a caixinha dela, arraste o = do canto para alargá-la e clique em uma linha. Desmarque antes de jogar.</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>Só esperar não mantém o ritmo, porque desenhar também leva tempo. Então anote a hora do próximo passo em “next” (próximo) e fique de olho no cronômetro. O tempo entre dois passos é o “gap” (intervalo).</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>Marque as caixinhas de “gap” e “next”. Depois jogue e coma algumas maçãs.</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>Ponha print(round(gap, 3)) embaixo de next += gap, com os mesmos espaços na frente. Jogue e coma algumas maçãs. Depois tire essa linha.</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>Agora você deve ver o intervalo começar em %1. Depois de uma maçã ele é %2, e a cobra fica mais rápida.</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>Agora você deve ver a cobra andar sempre no mesmo ritmo, com um intervalo de %1 segundos.</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>Faça um jogo lento para uma criança menor. Quais números você mudou?</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>Esta cobra ainda não acelera. Mude os números da conta de “gap” para ela acelerar.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>Seu jardim precisa de duas portas. Em “level”, troque a primeira e a última letra da linha %1 por um ponto. Desmarque a lista e saia por uma das portas.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>Seu jardim precisa de duas portas. Em “level”, troque a primeira e a última letra da linha %1 por um ponto. Depois saia por uma das portas.</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>Saia pela borda da esquerda ou da direita, em uma linha sem muro nas pontas.</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>Jogue até sua pontuação chegar a %1.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>A fase 1 é demorada. Então ponha “mude goal para 2” no fim de “set up” e faça 2 pontos. Depois tire esse bloco.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>A fase 1 é demorada. Então mude a meta dela (goal) em “levels” para 2 e faça 2 pontos. Depois volte para %1.</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>Entre em um portal.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>A fase %1 tem portais. Então mude “level no” para %1 embaixo da bandeira verde e entre em um portal. Depois volte para 1.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>A fase %1 tem portais. Então comece com level_no = %1 e entre em um portal. Depois volte para 1.</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>A Azul usa as setas, e a Laranja usa W, A, S e D. Se uma cobra andasse primeiro, ela sempre ganharia a corrida até uma casa. Por isso, a cada passo o jogo mira as duas, depois julga as duas e só então move as duas.</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>Forme uma dupla, comece o jogo e aperte Espaço. Façam uma cobra bater na lateral da outra. Apertem Espaço de novo e, desta vez, batam de frente.</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>Agora você deve ver as duas cobras pararem quando há uma batida. A que não bateu vence, e bater de frente dá “Empate!” Sem batida, vence a primeira que alcançar a meta.</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>Clique para desenhar um jardim justo para os dois jogadores. Como ter certeza de que ele é justo? Troquem de teclas e joguem de novo.</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>Seus blocos só conhecem “xs” e “ys”, então as cobras se revezam nessas listas.</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>Uma cobra em duas listas</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>Muros são letras</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>Desenhe só o que mudou</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>Mantenha o ritmo</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>Sai de um lado, entra do outro</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>Rumo à próxima fase</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Pause o jogo</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>Desenhe sua própria fase</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>Duas cobras</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Etapa %1: %2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python com turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>Clique na bandeira verde e guie a cobra com as setas.</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>Execute o programa e guie a cobra com as setas. Para jogar outra vez, feche a janela e execute de novo.</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>O jardim tem 16 colunas e 12 linhas. A lista “xs” guarda a coluna de cada parte da cobra, e “ys” guarda a linha. Para andar, ponha uma cabeça nova e tire o rabo.</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>Agora você deve ver a cobra andar sozinha e crescer quando come. Na borda, ela para e diz “Bateu na borda!”</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>Ache o 0.2 no seu código. O que acontece se você aumentar esse número? Dê um palpite e depois teste.</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>O jogo redesenha todos os muros a cada passo. Mas os muros não saem do lugar! Só três casas mudam: a cabeça nova, a cabeça antiga e o rabo antigo. Desenhe só essas.</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>Agora você deve ver a cobra andar como antes, sem deixar rastro. A grama atrás dela é clara e escura, como um tabuleiro de xadrez.</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>Tire a parte que pinta grama por cima do rabo. O que você acha que vai ver? Depois ponha de volta.</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>Depois da coluna 16, a cobra deve voltar na coluna 1. O “resto” é o que sobra de uma divisão: o resto de 16 por 16 é 0. Contamos a partir de 1, então tire 1 antes e some 1 depois.</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>Agora você deve ver a cobra sair por um lado e voltar pelo outro.</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>Você consegue sair por cima e entrar por baixo? Se houver muros no caminho, troque-os por pontos.</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>Uma lista comprida, “levels” (fases), guarda todos os jardins. O número da fase diz qual deles vai para “level”. Cada fase começa com uma cobra nova, e o ritmo recomeça a partir do cronômetro.</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>Agora você deve ver a fase 2, com uma cobra nova. Ela espera um segundo e começa a andar.</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>Faça o jogo começar na fase 2. Qual é a menor mudança que faz isso? Depois deixe como estava.</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>Duas letras O são um par de portais. Quando a cabeça for cair em um deles, ache o outro e saia uma casa depois dele. O corpo vai atrás sozinho.</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>Agora você deve ver a cobra entrar em um portal e sair logo depois do outro, seguindo na mesma direção.</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>Na lista “levels”, ponha dois portais em uma fase que não tem nenhum. Onde eles viram um atalho? Onde seriam uma armadilha?</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>Na pausa, a cobra fica parada, mas o cronômetro continua. Depois o jogo correria para tirar o atraso. Então some a “next” o tempo que a pausa durou.</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>Jogue e aperte P. Conte até cinco. Aperte P de novo.</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>Agora você deve ver a cobra parar e depois seguir na velocidade de sempre.</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>Tire a parte que soma a pausa a “next”. Pause por dois segundos. O que acontece, e por quê? Depois ponha de volta.</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>Um clique dá uma posição em pixels. Cada casa tem 30 pixels de largura, então divida por 30 para achar a coluna e a linha. Depois troque essa letra: ponto vira #, e # vira ponto.</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>Comece o jogo e clique na grama. Clique ali de novo. Desenhe um jardim e aperte Espaço.</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>Agora você deve ver um muro aparecer e sumir onde você clica. A cobra espera até você apertar Espaço.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>Desenhe uma fase para um colega, com saída em todos os cantos. A bandeira verde volta para ela. Para entregar, clique em Arquivo e depois em Baixar para o seu computador.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>Desenhe uma fase para um colega, com saída em todos os cantos. Ela se perde ao fechar a janela, então aperte Espaço e salve as 12 linhas que aparecem em um arquivo de texto, para entregar.</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>No Palco</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>No ator %1</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>Imprima cards.pdf e questions.pdf para a turma. Eles ficam legíveis também em preto e branco. Guarde este guia só para você: as respostas estão na última página.</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>Compartilhe as pastas scratch, costumes e lists. No Scratch, os alunos abrem uma etapa com Arquivo &gt; Carregar do seu computador.</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>Compartilhe a pasta %1. Os alunos abrem uma etapa no Thonny, Mu ou IDLE e a executam.</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>Cada arquivo é a resposta de uma etapa e o começo da seguinte, então quem faltou ou empacou pode entrar em qualquer ponto. Os comentários que começam com NOVO marcam o que a etapa acrescentou.</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>Ensinando o jogo da cobrinha: %1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>A turma cria o jogo da cobrinha em dez pequenas etapas, com as fases indicadas abaixo. A etapa 0 já vem pronta. Cada etapa termina com um jogo que funciona, então você pode parar em qualquer uma. Três aulas de uma hora cobrem as etapas 0 a 2, 3 a 5 e 6 a 8. A etapa 9 pede uma quarta aula.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartão</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>O que se aprende</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>Tempo aprox.</translation>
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
        <translation>Antes da aula</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>As etapas 1 a 4 usam só a primeira fase da etapa 5.</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>A etapa 5 usa estas: %1.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>As etapas 6 a 8 usam estas: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>A etapa 9 usa uma fase para dois: %1.</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>O jogo dos alunos é mais simples que o do Snake Garden. Até a etapa 8, só as setas guiam, uma batida encerra o jogo e, se o computador engasga, a cobra corre para tirar o atraso.</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>Toda comida é uma bolinha vermelha.</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>Suas fases, numeradas como no jogo dos alunos</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>O que muda, com as fases numeradas como no Snake Garden</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>Se você vir isto</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>O erro mais comum</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>O desafio: %1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>Respostas da versão %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>Passe o mouse no botão redondo abaixo do Palco, clique em Carregar Cenário e escolha %1.</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>Passe o mouse no botão redondo do gato, clique em Enviar Ator e escolha %1. Dê ao ator o nome %2.</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>Na aba Fantasias de %1, passe o mouse no botão redondo do gato, clique em Carregar Fantasia e escolha %2.</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>Esta etapa troca suas fases por um só jardim para dois. Antes, salve uma cópia do seu jogo.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>Esta etapa substitui os muros que você digitou. Para guardá-los, clique com o botão direito na lista “%1” no palco e escolha exportar.</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>Em um projeto novo, apague o gato. Clique em Adicionar uma Extensão, embaixo à esquerda, e escolha Caneta.</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>Use Criar uma Variável, para todos os atores: %1.</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>Use Criar uma Lista, para todos os atores: %1.</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>Marque a caixinha de “%1”. Clique com o botão direito nessa lista no palco, depois em importar, e escolha %2.</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>Desmarque as variáveis e listas que cobrem o seu jardim.</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>Para cada “defina” novo, clique primeiro no ator a que ele pertence. Escolha Meus Blocos, depois Criar um Bloco, e marque “Executar sem atualização de tela”.</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>Uma forma oval com borda pontilhada é uma entrada. Crie com “Adicionar uma entrada (numérica ou texto)”. Para usá-la, arraste-a do “defina” dela, e não de Variáveis.</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>Se uma mensagem não estiver no menu de “transmita” ou de “quando eu receber”, escolha Nova mensagem.</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>Onde a forma oval branca estiver vazia, apague o que o Scratch pôs nela.</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>Crie um arquivo Python e salve como snake.py. Digite as linhas nesta ordem.</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>Depois apague a lista antiga, de “levels = [” até o último “]” dela.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>Esta etapa substitui os muros que você digitou. Para guardá-los, salve uma cópia do programa. Depois apague a lista antiga, de “%1 = [” até o último “]” dela.</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>Abra %2. Copie a lista, de “%1 = [” até o “]” que fica sozinho em uma linha. Cole abaixo das suas linhas de import.</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>Ponha cada “def” novo junto dos outros, na linha vazia entre dois deles.</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>Por último, apague os scripts que não são mais usados: %1.</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2 (etapa %3)</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>Perguntas, versão %1</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>Perguntas da cobrinha</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Quatro passos</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>No começo, xs é [%1] e ys é [%2]. A cobra dá quatro passos: %3. Ela não come nada.</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>Como fica xs?</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>Como fica ys?</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>Ache a letra</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>Estas são as linhas de uma fase.</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>Que letra está na %1?</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>O intervalo</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>O intervalo em um jogo que acelera</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>Com tamanho %1, o intervalo (gap) é de %2 segundos. Cada parte nova tira %3 dele, mas ele nunca fica menor que %4.</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>Qual é o intervalo com tamanho %1?</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Atravessando a borda</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>O “resto” é o que sobra de uma divisão. O jardim tem 16 colunas e 12 linhas, e não há muro no caminho.</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>Qual é o resto de %1 por 16?</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>A cabeça está na %1, indo %2. Onde ela reaparece?</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>Pelo portal</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>A cobra sai uma casa depois do outro portal. Se passar da borda, ela volta pelo outro lado.</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>Indo %1, ela entra no portal da %2. Onde ela sai?</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>Depois da pausa</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>O intervalo é %1, e “next” é %2. Você pausa quando o cronômetro marca %3 e volta a jogar quando ele marca %4.</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>Quantos segundos durou a pausa?</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>Quanto vale “next” depois da pausa?</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>Se a pausa não fosse somada a “next”, quantos passos atrasados viriam de uma vez?</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>Embaixo do mouse</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>O canto de cima, à esquerda, é x: 0, y: 0, e y cresce para baixo. Cada casa tem 30 pixels de largura e de altura.</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>O canto de cima, à esquerda, é x: -240, y: 180, e y cresce para cima. Cada casa tem 30 pixels de largura e de altura.</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>O mouse está em x: %1, y: %2. Que casa está embaixo dele?</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>a lista que você colou: não digite isto</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>toda a lista antiga</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>NOVO: %1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NOVO</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>A cobra pisca ou é desenhada aos poucos.</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>Falta “Executar sem atualização de tela” em um bloco. Clique com o botão direito no “defina” dele e escolha Editar.</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>A cobra é desenhada no lugar errado, ou toda em uma só casa.</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>Sob um “defina”, a variável c ou r foi usada no lugar da entrada. Arraste a entrada do próprio “defina”.</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>Aparece logo “O jardim está cheio!”</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>As linhas não foram importadas, ou “tile at” usa as variáveis c e r no lugar das entradas.</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>Os muros ficam deitados, ou a cobra bate em muros que não existem.</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>Coluna e linha estão trocadas. O certo é letra (c) de item (r).</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>Não há muros, e a cobra deixa rastro.</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>O script da bandeira verde transmite “built” em vez de “build”.</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>Falta “Executar sem atualização de tela” em “build walls”.</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>A cobra deixa rastro.</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>Falta “paint grass”, ou ele usa as variáveis c e r no lugar das entradas.</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>Uma parte fica para trás, e a cobra parece curta demais.</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>“paint grass” vem depois que o rabo é apagado.</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>A cobra dispara a toda velocidade.</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>“adicione gap a next” está faltando ou virou “mude”, ou “cronômetro &gt; next” está invertido.</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>A cobra nunca anda.</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>“adicione gap a next” está fora do “se”.</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>Ainda aparece “Bateu na borda!”</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>O antigo “se” da borda continua lá.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>A cobra desliza para o lado ou para de repente.</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>Aparece logo “Você venceu todas as fases!”</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>Nada foi importado para “levels”.</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>Se o cartão tem uma lista “starts”, nada foi importado para ela.</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>Não há portais.</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>A cobra apaga o portal.</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>Faltam o + dx e o + dy em “jump”, ou “step” tem um zero no lugar da letra O.</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>Depois da pausa, a cobra dispara e bate.</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>A pausa não foi somada a “next”, então todos os passos atrasados vêm de uma vez.</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>Depois da pausa, a cobra espera tempo demais.</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>“paused at” não recebe um valor quando a pausa começa.</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>O muro aparece acima ou abaixo do mouse.</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>As linhas crescem para baixo, e y para cima. O certo é 180 − posição y do mouse.</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>O clique não faz nada.</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>“quando o palco for clicado” pertence ao Palco. Esse bloco não aparece para um ator.</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>As cobras ficam trocando de cor, ou as teclas guiam a cobra errada.</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>Um “swap” está faltando ou fora do seu “repita 2 vezes”, então as listas não são destrocadas.</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>Quando as duas querem a mesma casa, só a Laranja bate.</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>“aim” e “judge” estão no mesmo “repita”, então a Azul é julgada antes de a Laranja mirar.</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>A cobra que bateu vence.</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>O 2 e o 1 depois de “contém” estão trocados.</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>Um erro diz que um módulo “has no attribute”.</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>Um arquivo da pasta se chama turtle.py, pygame.py ou random.py. Mude o nome dele.</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>“UnboundLocalError”</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>A função altera um nome que falta na sua linha “global”.</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>“IndentationError” ou “SyntaxError”, em qualquer etapa.</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>Os espaços no começo de uma linha não são os do cartão, ou faltam dois-pontos, aspas, parênteses ou colchetes.</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>As setas não fazem nada.</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>Outra janela está recebendo as teclas. Clique no jogo.</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>“IndexError: string index out of range”</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>“IndexError: list index out of range”</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>Falta paint_grass, ou ele vem depois do pop que tira o rabo.</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>O jardim fica vazio, só com a cobra e a maçã.</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>draw_everything() não é mais chamada. O lugar dela é antes do laço.</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>Falta next += gap, ou há = no lugar de +=.</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap não está recuado sob o “if”, então “next” foge do cronômetro.</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>Falta o − 1 ou o + 1.</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>“IndexError” na borda.</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>wrap é chamada, mas o resultado não é guardado em c, r.</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>“NameError”, ou um “TypeError” que fala de “builtin function”.</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>Falta um nome na longa linha “global” de set_up.</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>Ao alcançar a meta, a fase 1 recomeça.</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>Falta level_no += 1 em next_level.</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>As fases novas não foram copiadas, ou o código tem um zero no lugar da letra O.</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>Ela parou em cima do portal. Faltam o + dx e o + dy em jump.</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>Depois da pausa, a cobra não anda mais.</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>paused_at não recebe um valor quando a pausa começa.</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>A fase inteira desliza para o lado, ou há um “IndexError”.</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>write deixa a linha com 15 ou 17 letras. Confira as duas fatias.</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>O desenho some quando o programa é executado de novo.</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>O programa não o salva. Espaço mostra as linhas, que os alunos salvam em um arquivo de texto para você recolher.</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>A Laranja fica pulando, ou vira junto com a Azul.</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>Falta o 2 em um nome nas linhas da Laranja, como dx em vez de dx2.</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>O certo é who_won(crashed2, crashed): a Azul ganha o ponto quando a Laranja bate.</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>As cobras passam uma por dentro da outra.</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>“taken” tem só uma cobra, ou head_on não é usado.</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>“TypeError” em um portal.</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>Agora jump também recebe dx e dy, no “def” e nas duas chamadas.</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>Uma espera maior deixa a cobra mais lenta.</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>Qualquer forma serve, desde que não fique sobre a largada da cobra.</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>A cobra parece crescer sem parar. Ela pode cruzar o próprio rastro, que é só um desenho.</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>O primeiro número é o intervalo inicial, o segundo é descontado a cada maçã, e o terceiro é o intervalo mínimo.</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>Funciona de primeira, se as linhas 1 e 12 estiverem abertas naquela coluna.</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>Comece o número da fase em 2.</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>Um portal ao lado de um muro é uma armadilha: entrando por um dos lados, a cobra sai em cima desse muro.</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>O cronômetro passou de “next” por vários intervalos, então todos esses passos vêm de uma vez.</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>Um beco sem saída é uma armadilha se uma maçã cair nele. O Doutor encontra esses becos.</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>É justo se parecer igual visto das duas largadas: dê a cada muro um gêmeo, como em um espelho.</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>Duas listas podem guardar uma cobra.</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>Distribua o arquivo desta etapa e leiam juntos: montá-lo pelo cartão leva uma aula inteira. Forme uma cobra com três alunos em fila. Para andar, um aluno novo entra na frente e o último se senta.</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>Um desenho pode ser guardado em letras.</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>Mostre as linhas e pergunte que letra está em certa coluna e linha. Depois inverta: aponte um muro e pergunte onde ele está na lista.</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>Menos trabalho pode dar o mesmo desenho.</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>Pergunte quantas casas mudam em um passo. Depois contem quantas o jogo desenha. No fim, a tela fica quase igual, e a ideia é essa mesmo.</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>Um relógio marca o ritmo melhor que a espera.</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>Peça a um aluno que bata palma, escreva o nome, conte até dois e bata palma de novo. Peça a outro que bata palma a cada cinco segundos do relógio. Quem mantém o ritmo, seja qual for o tamanho do nome?</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>O “resto” faz os números darem a volta.</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>Parta do mostrador de um relógio: uma hora depois das 12 é 1. Calculem as colunas 17 e 0 no quadro antes de alguém começar a montar.</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>Um só jogo pode ter muitas fases.</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>Pergunte o que precisa recomeçar em uma fase nova: as linhas, a cobra, os pontos, a maçã e “next”. O último é o que todo mundo esquece.</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>Um laço dentro de outro percorre uma grade.</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>Deixe a turma adivinhar onde a cabeça sai antes de mostrar. Pergunte por que o corpo não precisa de código nenhum.</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>O cronômetro não pausa junto com o jogo.</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>Faça primeiro o desafio do cartão, diante da turma, e deixe a cobra disparar. Pergunte por que isso aconteceu e quanto “next” ficou atrasado.</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>Um ponto da tela pode virar uma casa.</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>Calculem um clique juntos. Depois recolha as fases dos alunos no Snake Garden e deixe o Doutor examiná-las.</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>Em um jogo justo, ninguém anda primeiro.</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>Ponha dois alunos a um passo da mesma cadeira e deixe que andem um de cada vez. Quem sempre fica com ela? Agora os dois apontam primeiro, a turma julga, e só então eles andam. Deixe os alunos montarem em duplas. Se faltar tempo, distribua o arquivo desta etapa e faça a última pergunta.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>A planilha está danificada: uma célula está fora do lugar ou falta o texto dela.</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>Uma linha foi digitada como um só número comprido, e a planilha guarda só 15 algarismos de um número. Confira a última coluna.</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>A planilha passa do limite de 2.000.000 de textos.</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>O documento está danificado: falta a parte “%1”.</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>A AutoFormatação pode ter transformado linhas de # em traços que cruzam a página. Digite-as de novo com a AutoFormatação desligada, ou aperte Ctrl+Z sempre que isso acontecer.</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>A AutoFormatação tinha transformado linhas de # em traços que cruzam a página. Eles foram lidos como linhas de muros.</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>Uma planilha ou tabela está só colorida. As cores não são lidas, então ela ficou de fora.</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>O slide %1 está oculto, então ficou de fora.</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>O texto do documento passa do limite de 64 MiB.</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>Há células mescladas. A letra de uma célula mesclada vale só para a primeira delas.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>A planilha “%1” está oculta, então ficou de fora.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1: falta “%2”.</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1: “%2” deve ser um texto de até %n caractere, e não %3.</numerusform>
            <numerusform>%1: “%2” deve ser um texto de até %n caracteres, e não %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1: “%2” deve ser um número inteiro de %4 a %5, e não %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1: “%2” deve ser true ou false, e não %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: “%2” deve ser uma casa de [1, 1] a [96, 72], e não %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1: “%2” deve ter chaves e valores entre { e }, e não %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1: “%2” deve ser uma das opções %4, e não %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1: há %n chave desconhecida. É esta.</numerusform>
            <numerusform>%1: há %n chaves desconhecidas. Estas são as primeiras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1: a chave %2 é desconhecida e não será salva.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>O arquivo passa do limite de 2.500.000 valores.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1: “%2” deve ser uma lista de linhas entre aspas, e não %3.</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1, “rows”: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1: “%2” deve ser “%4”, e não %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1: “%2” deve ser uma lista de fases, cada uma entre { e }, e não %3.</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1, “second_start”</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>O pacote</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1: “%2” deve ser uma lista com pelo menos uma fase, e não %3.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>O pacote passaria do limite de 64 MiB. Divida-o em dois.</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>Pacote &amp;inicial</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>&amp;Jardins murados</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>&amp;Portais</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Desafios</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>Duas &amp;cobras</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Não há páginas para imprimir.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>A impressora não aceitou as páginas. Veja se ela está ligada.</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>Não foi possível criar a página %1.</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>As páginas mostram quadradinhos no lugar de letras que nenhuma fonte deste computador tem: %1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>As páginas precisam de uma fonte, e não há nenhuma instalada. Instale uma, como a DejaVu.</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portal</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>Não foi possível criar a imagem: faltou memória.</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>As casas na linha %1 não estão dispostas em linhas. Quebre o texto depois de cada linha da fase.</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>As linhas da fase foram lidas como estão escritas. Na linha %1, o programa as passa para “%2”, que pode alterá-las.</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>Um comando do programa passa do limite de 2.000.000 de valores.</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>O colchete, chave ou parêntese da linha %1 nunca é fechado, então podem faltar linhas da fase.</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>A linha %1 calcula a fase durante a execução, e o Snake Garden nunca executa programas. Escreva cada linha da fase por inteiro, como em &quot;#......#&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>A linha %1 tem uma casa que não é uma só letra nem um número inteiro. Pode estar faltando uma vírgula.</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>A linha %1 altera a fase durante a execução, e o Snake Garden nunca executa programas. Faça a alteração nas próprias linhas da fase.</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>A linha %1 pode alterar a fase durante a execução. A fase foi lida como está escrita.</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>O texto em volta do pacote ficou de fora.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>O arquivo passa do limite de 64 MiB.</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>O que a linha %1 calcula durante a execução ficou de fora.</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1 Essas linhas ficaram de fora.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>A grade de %1×%2 na linha %3 ficou de fora: é pequena demais em comparação com a fase.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>A grade de %1×%2 na linha %3 ficou de fora: tem letras diferentes das da fase.</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>A linha %1 parece ser de uma fase, mas não faz parte de nenhuma.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>As linhas a partir da %1 ficaram de fora: não estão em nenhuma lista nem texto entre aspas.</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>A única fase deste programa está em um comentário, a partir da linha %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>Azul: setas</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>Laranja: W A S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>De novo (Espaço)</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>Recomeçando…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Próxima (Enter)</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Começar (Espaço)</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Tudo pronto?</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>Cada um aperta uma tecla para largar.</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>Pronta, %1?</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>Aperte uma tecla sua para largar.</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>Próxima fase!</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Fase %1!</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>Clique na bandeira verde.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Aperte uma seta para largar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P ou Espaço retoma.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Você venceu todas as fases!</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>Jogar de novo (Espaço)</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>Tentar de novo (Espaço)</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>A %1 alcançou a meta primeiro.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>A mais comprida vence.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>O jardim está cheio.</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>Fase %1: a segunda cobra precisa de “column2” e de “row2”, então ficou de fora.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>As fases do projeto não estão numeradas 1, 2, 3, então foram lidas de cima para baixo.</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>sob “quando bandeira verde for clicado”</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>sob “quando eu receber %1”</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>sob “quando a tecla %1 for pressionada”</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>sob “defina %1”</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>sob um bloco “quando”</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>soltos</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>dentro de “se %1”</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>no “senão” de “se %1”</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>no palco</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>no ator “%1”</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>Isto não é um projeto do Scratch. No Scratch, escolha Arquivo &gt; Baixar para o seu computador.</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>Isto não é um projeto do Scratch: não há project.json nele.</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>Esta fase é %1×%2. Confira se os scripts do projeto não contam com 16×12.</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>Os scripts do projeto podem não conhecer o cascalho nem os portais P, Q e R.</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>Só as linhas foram inseridas. O projeto mantém a largada e as regras dele.</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Esta fase é para dois, e a segunda cobra não foi inserida. Para um jogo com as duas cobras, exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>Este projeto não tem uma lista chamada “%1”. Crie uma no Scratch ou exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Este jogo não tem scripts para uma segunda cobra, então a Azul vai jogar a fase sozinha. Para um jogo com as duas cobras, exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>Um script do projeto altera a lista “%1” do jeito dele, então pode substituir estas linhas quando o jogo começar.</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>A lista “%1” é preenchida em %n lugar. Escolha um:</numerusform>
            <numerusform>A lista “%1” é preenchida em %n lugares. Escolha um:</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>“%1” contém as linhas de uma fase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>“%1” está vazia.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>“%1” contém outras coisas, que seriam substituídas pelas linhas.</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>Não existe a pilha %1. Pilhas que preenchem a lista “%2”: %3.</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>Os blocos “adicione” %1</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>A lista “%1”</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>A lista “%1”, sob “%2”</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>As linhas da lista “level” são diferentes das fases do próprio jogo, então foram lidas como mais uma fase, depois delas.</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1: o Scratch mostra só as primeiras 330 letras do nome e da dica.</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1: o Scratch dá no máximo 30 passos por segundo, então lá a cobra será mais lenta.</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Estas fases precisam de mais que as 200.000 linhas que cabem em uma lista do Scratch. Divida o pacote.</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>Este projeto passa dos 5 MB que o site do Scratch consegue salvar. Ele abre e funciona mesmo assim; para compartilhá-lo lá, divida o pacote.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Recado do(a) professor(a)</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Devolutiva</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>Não há fase neste arquivo: ele não é texto simples nem de um tipo que o Snake Garden leia.</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>As linhas têm tamanhos diferentes, então as curtas foram completadas com grama.</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>Cada 0 foi lido como grama, e cada 1 como muro.</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>Os dois zeros foram lidos como a letra O do portal.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>Nenhuma das letras de muro “%1” está na fase, então ela é toda de grama.</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>As letras minúsculas foram lidas como os portais O, P, Q e R.</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>Cada … foi lido como três pontos.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>Na linha %1, coluna %2, vários pontos viraram um só …, então a linha tem apenas %3 das %4 letras. Digite os pontos de novo com a AutoCorreção desligada.</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>Uma fase tem 12 linhas de 16 letras, mas esta tem %n linha de %1.</numerusform>
            <numerusform>Uma fase tem 12 linhas de 16 letras, mas esta tem %n linhas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>A planilha pode ter sido reduzida às células usadas: digite um ponto em cada canto que for grama.</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>Faltam linhas.</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>Há linhas a mais.</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>As células vazias ao longo de uma borda foram lidas como grama, e não como margem.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>As linhas %1 a %2 foram lidas como a fase, e as outras ficaram de fora.</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>As linhas entre as grades ficaram de fora.</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>As linhas vazias em volta da fase ficaram de fora.</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>A linha %1 não foi lida como parte da fase.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>um espaço</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>um caractere invisível (U+%1)</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>A linha %1 é curta demais: tem %2 de %n letra.</numerusform>
            <numerusform>A linha %1 é curta demais: tem %2 das %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>A linha %1 é comprida demais: tem %n letra, e não %2.</numerusform>
            <numerusform>A linha %1 é comprida demais: tem %n letras, e não %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>O tabuleiro é %1×%2, fora do limite de 4×4 a 96×72.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>O tabuleiro passa do limite de 96×72.</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>Uma camada do mapa está danificada: ela não tem uma peça para cada casa.</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>Não há fase neste mapa: ele não tem nenhuma camada de peças visível.</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>O mapa passa do limite de 1.000 camadas, tilesets e propriedades.</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Casa vazia</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Peça %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>Na linha %1, coluna %2, há a peça %3, que não significa nada aqui. As três primeiras peças de um tileset são grama, muro e portal O.</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>O mapa tem várias camadas, então cada casa foi lida pela peça de cima.</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>As camadas ocultas e as de objetos ou imagens ficaram de fora.</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>Este mapa tem um tileset próprio. As três primeiras peças dele foram lidas como grama, muro e portal O.</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>Um mapa não aceita os caracteres de controle de “%1”, então eles ficaram de fora.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>O zip passa do limite de 20.000 itens.</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>Não foi possível criar o zip: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>O arquivo passa do limite de 256 MiB.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Não é possível descompactar: %1.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>Descompactado, passa do limite de 64 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>Descompactado, o zip passa do limite de 256 MiB.</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>Não foi possível criar o zip: faltou memória.</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>O zip passaria do limite de 256 MiB. Divida o pacote.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Não é possível ler: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>O arquivo passa do limite de %1 MiB.</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>Não foi possível gravar: há uma pasta com esse nome.</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>Não foi possível gravar: não é um arquivo comum.</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Não foi possível gravar: %1.</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>Não foi possível gravar: %1. O arquivo pode estar aberto em outro programa. Feche-o lá e tente de novo.</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>Não foi possível criar a pasta. Pode haver um arquivo com o mesmo nome, ou o local é somente leitura.</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>Ele tem entidades ou atributos de que nenhuma fase precisa.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Ele tem elementos demais uns dentro dos outros.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>O arquivo está danificado perto da linha %1 do XML: %2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>Espera em um laço</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>Cronômetro, pausa sem ajuste</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>Cronômetro, pausa com ajuste</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>Este relógio tem defeito de propósito. Jogue e veja o que dá errado.</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>Jogue e compare cada tique com o ritmo.</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>%n tique passou voando, e o jogo acabou.</numerusform>
            <numerusform>%n tiques passaram voando, e o jogo acabou.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>%n tique passou voando após uma pausa de %1 segundos.</numerusform>
            <numerusform>%n tiques passaram voando após uma pausa de %1 segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>O jogo ficou %1 segundos atrás do ritmo.</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>Nenhum tique passou voando após uma pausa de %1 segundos.</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>Os tiques seguiram o ritmo.</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>O cronômetro continua. O que vai acontecer quando você retomar?</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>Os tiques seguem o ritmo. Agora experimente pausar.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>Nos blocos de portal dele, mude a coluna e a linha de %1 para %2, e de %3 para %4.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>Nos blocos de portal dele, mude a coluna e a linha de %1 para %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>No jogo dos alunos, estes portais levariam ao lugar errado, a não ser que ele venha do kit de aula.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>Aqui, o jogo dos alunos pode pôr uma maçã fora da grama, como no portal %1 da %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>Aqui, o jogo dos alunos pode pôr uma maçã fora da grama, como no muro da %1.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>Aqui, o jogo dos alunos pode pôr uma maçã fora da grama, como no cascalho da %1.</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>Não se achou uma volta segura pelo jardim para uma cobra que chega a %n casa.</numerusform>
            <numerusform>Não se achou uma volta segura pelo jardim para uma cobra que chega a %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>Se ninguém apertar uma tecla, a cobra na %1 bate em até um segundo.</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>Se ninguém apertar uma tecla, a %1 bate em até um segundo.</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>Se ninguém apertar uma tecla, as duas cobras batem em até um segundo.</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Ainda não dá para jogar</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>Sozinha, cada cobra sempre pode vencer</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>Sempre dá para vencer</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>Mesmo sozinha, uma cobra nem sempre pode vencer</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>Nem sempre dá para vencer</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>Não é certo que cada cobra sozinha possa vencer</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>Não é certo que sempre dê para vencer</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Com erro</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>Desigual</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justa</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Injusta</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Incerta</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>Não há circuito, então a cobra nunca consegue voltar. %1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>Indo %1, quem entra no portal da %2 sai em cima de um muro.</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>Indo %1, quem entra no portal da %2 sai para fora da borda.</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>As largadas parecem desiguais: a %1 vence cerca de %2 em 100 rodadas simuladas. É uma estimativa.</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>A borda na %1 parece aberta, mas quem vai %2 ali bate em um muro do outro lado.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>O jogo dos alunos só conhece o portal O, e não o portal %1 da %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>O jogo dos alunos só conhece tabuleiros de 16 × 12, e este é %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(E mais %n caso assim.)</numerusform>
            <numerusform>(E mais %n casos assim.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Terrível</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>Dificuldade %1 de 5 (%2), estimada com um iniciante simulado.</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>Está provado que as largadas são iguais: meia-volta no jardim troca uma pela outra.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>Está provado que as largadas são iguais: inverter na horizontal troca uma pela outra.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>Está provado que as largadas são iguais: inverter na vertical troca uma pela outra.</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>As largadas parecem iguais: a Azul vence cerca de %1 em 100 rodadas simuladas. É uma estimativa.</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>Em toda fase com muros, portais ou cascalho no meio, o jogo dos alunos pode pôr uma maçã fora da grama, a não ser que ele venha do kit de aula.</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>No Scratch, estes blocos sorteiam de novo até a maçã cair na grama:</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>A %1 venceu!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>A %1 bateu no muro.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>A %1 bateu na borda.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>A %1 bateu no próprio rabo.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>Elas bateram de frente.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>A Azul bateu na Laranja.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>A Laranja bateu na Azul.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>Vitórias: Azul %1, Laranja %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Tira %n muro.</numerusform>
            <numerusform>Tira %n muros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Põe %n muro.</numerusform>
            <numerusform>Põe %n muros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Cobre %n casa de grama.</numerusform>
            <numerusform>Cobre %n casas de grama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>Larga na %1, virada %2.</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>Não muda nenhuma peça.</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>Deixa a cobra com %n casa.</numerusform>
            <numerusform>Deixa a cobra com %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>Põe na %1.</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>Tira o da %1.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Tira %n portal.</numerusform>
            <numerusform>Tira %n portais.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>Não se achou caminho para esta meta.</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>Não seria suficiente.</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>Cobriria %1 de %n casa de grama.</numerusform>
            <numerusform>Cobriria %1 das %n casas de grama.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>Você pode baixar a meta para %1: assim sempre dá para vencer.</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>Você pode abrir caminho e baixar a meta para %1: assim sempre dá para vencer.</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>Abrir caminho espelhado</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>Abrir caminho</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>Pôr muro espelhado</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>Fechar com muro</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>Pôr cascalho</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>Mover a largada</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>Mover as duas</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>Mover a Azul</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>Mover a Laranja</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>Usar meta %1</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>Abrir caminho, meta %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>Encurtar a cobra</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>Pôr o par dele</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>Remover o portal</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>Remover os portais</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>Dá espaço às duas cobras.</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>Move a largada.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>O jogo dos alunos o ignora.</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>Move a largada para a %1, virada %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>O jogo dos alunos precisa sortear de novo até a maçã cair na grama.</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>A %1 largaria na %2, virada %3.</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>Ela ficaria do tamanho da Azul.</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>As casas, em coluna e linha: %1.</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>As largadas parecem desiguais, e não se achou um lugar equivalente para a Laranja. Tente um jardim espelhado.</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>A cobra bate em até um segundo, e não se achou uma largada melhor. Tente uma velocidade menor.</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>Não se acharam portas, muros nem cascalho que tornem a fase justa e deixem grama suficiente.</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>“%1” tornaria a fase justa.</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>Você pode dar à cobra um circuito largo de grama para ela dar a volta.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>coluna %1, linha %2</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>grama</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>cascalho</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>portal %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>Coluna %1, linha %2: %3; a %4 larga aqui, virada %5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>Coluna %1, linha %2: %3; a cobra larga aqui, virada %4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Coluna %1, linha %2: %3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>down</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>Ratos %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Maçãs %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>A cobra larga na %1, virada %2.</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>A %1 larga na %2, virada %3.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>Maçãs comidas: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>Maçãs e ratos comidos: %1.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>Ratos comidos: %1.</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>Bateu no muro!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>Bateu na borda!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>Bateu no próprio rabo!</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>De frente!</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>Bateu na outra cobra!</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>A cobra na %1 tem %n casa, e neste tabuleiro cabem %2 em linha reta. Encurte-a.</numerusform>
            <numerusform>A cobra na %1 tem %n casas, e neste tabuleiro cabem %2 em linha reta. Encurte-a.</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>O portal %1 da %2 está sozinho. Agora ponha o par dele.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>Há %n portal %1, na %2. Deixe só dois.</numerusform>
            <numerusform>Há %n portais %1, o primeiro na %2. Deixe só dois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>A cobra na %1 não cabe no tabuleiro. Mova-a ou gire-a.</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>A cobra larga em cima de um portal na %1. Mova um dos dois.</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>A cobra larga em cima de um muro na %1. Mova-a ou apague o muro.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>As duas cobras largam uma em cima da outra na %1. Mova uma delas.</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1 ainda não pode ser jogada. %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>Fase %1 “%2”</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 e mais %n</numerusform>
            <numerusform>%1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1 não tem meta, então só se passa para a próxima ocupando toda a grama.</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>Há mais fases que o limite de 5.000.</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>Este computador não tem memória suficiente para isso. Tente com menos fases.</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>Sempre dá para vencer no seu jardim, mas a cobra na %1 tem pouco espaço à frente, e quem joga precisa virar logo.</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>As duas cobras conseguem passear pelo seu jardim, mas uma delas parece largar com vantagem.</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>Muito bem! As duas cobras conseguem passear pelo seu jardim, e nenhuma larga com muita vantagem.</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>Muito bem! Sempre dá para vencer no seu jardim, e os portais fazem um atalho da %1 até a %2.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>Seu jardim está quase pronto para jogar: o portal da %1 só precisa de um par.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>Seu jardim está quase pronto para jogar: o portal da %1 tem pares demais, e a cobra não saberia por onde sair.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>Seu jardim está quase pronto para jogar: a cobra só precisa de espaço para largar na %1.</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>Ponha um segundo portal na grama, por exemplo na %1.</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>Ponha um muro na %1.</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Ponha muro em %n moldura amarela.</numerusform>
            <numerusform>Ponha muros nas %n molduras amarelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>Tire o portal da %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Tire %n portal com moldura amarela.</numerusform>
            <numerusform>Tire os %n portais com moldura amarela.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>Tire o muro da %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Tire %n muro com moldura amarela.</numerusform>
            <numerusform>Tire os %n muros com moldura amarela.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>Você fez um cantinho apertado na %1: depois de crescer, a cobra não tem espaço para dar a volta nas listras.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>Você fez um verdadeiro quebra-cabeça: nem o computador achou uma passagem segura pela %1.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>Você fez um verdadeiro quebra-cabeça: nem o computador achou uma volta segura para uma cobra comprida.</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>Dê à cobra mais grama na frente da largada.</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>Dê à cobra um circuito largo de grama para ela dar a volta.</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>Comece com uma cobra de tamanho %1.</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>Faça a cobra largar na %1, virada %2.</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>Mude a meta para %1, para a cobra não ficar comprida demais.</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>Construa uma sala em que a cobra só entra por um portal. Ela consegue sair de novo?</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>Desenhe a primeira letra do seu nome com muros. A cobra ainda chega a todos os lugares?</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>Acrescente um par de portais. Um colega ainda consegue vencer?</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>Salve sua fase de novo e entregue o arquivo novo. Em texto simples, são 12 linhas de 16 letras: ponto para grama, # para muro e O para portal.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>A maior vence</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>Se ambas batem</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>Mudar quem vence</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>Em segundos. Quanto menor o tempo entre os passos, mais rápida a cobra.</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Meta de pontos</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Mudar meta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>Atravessa</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Bate</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Na borda</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>Mudar bordas</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>No começo</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Mudar velocidade</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s por passo</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> s a menos</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vel. máxima</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>No próximo passo</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>A cobra vira</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>Mudar quando vira</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Sozinha</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>Na primeira tecla</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>A cobra larga</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>Mudar quando larga</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em qualquer casa</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>Sem se alinhar com a cobra</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>Na casa escolhida</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeça</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>Ao bater</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>Mudar efeito da batida</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>Ratos</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>Mudar comida</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1 pelo portal %2</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1 pela borda</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>A cabeça mirou %1, que é um muro</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>A cabeça mirou %1, que fica fora do tabuleiro</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>A cabeça mirou %1, que é o próprio corpo</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>Azul bateu na Laranja em %1</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>Laranja bateu na Azul em %1</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1 bateu na borda, mirando %2</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1 bateu no muro em %2</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1 bateu em si mesma em %2</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>Cabeça para %1; comeu, então o rabo ficou</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>Cabeça para %1; o rabo saiu de %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1 para %2, e comeu</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>Meta alcançada, por %1 a %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>Jardim cheio, com placar de %1 a %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>Bateram de frente em %1 e %2</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>As duas cabeças miraram %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1; %2, no mesmo tique</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1: empate</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1: a %2 é maior e vence</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: a %2 vence</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>A Azul larga em %1,
e a Laranja em %2</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>A cobra larga em %1, virada %2</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>Não há letras na área de transferência.</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>As letras ocupam %1×%2, e este tabuleiro é só %3×%4.</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Adicionar fase</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>Jardim %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Duplicar fase</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Duplicar fases</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Excluir fase</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Excluir fases</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Mover fase</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Mover fases</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>Usar regras em todas as fases</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>O arquivo de recuperação está danificado.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>Não é possível gravar na pasta de recuperação.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>Pintar muro</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>Pintar cascalho</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>Pôr portal</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Desenhar linha</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Desenhar retângulo</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>Mover portal</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>Pôr portais</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover largada</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Mover seleção</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Consertar todas</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>Ordenar por dificuldade</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>Esta fase tem %n linha, mas o texto tem %1.</numerusform>
            <numerusform>Esta fase tem %n linhas, mas o texto tem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>Leve de jogar</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>Fácil de jogar</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>Dificuldade média</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>Difícil de jogar</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>Terrível de jogar</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>Entregue de novo</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>Há uma mais nova</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Consertada</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>Como você distribuiu</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>Igual à outra entrega</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>Igual à de %1</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>Confira as peças</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>Dá para consertar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>Este jardim é igual a %1.</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>Você consertou esta fase. O arquivo do aluno continua como estava.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n aluno</numerusform>
            <numerusform>%n alunos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n fase</numerusform>
            <numerusform>%n fases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n justa</numerusform>
            <numerusform>%n justas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n injusta</numerusform>
            <numerusform>%n injustas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n incerta</numerusform>
            <numerusform>%n incertas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n com erro</numerusform>
            <numerusform>%n com erro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n igual a outra</numerusform>
            <numerusform>%n iguais a outra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n ilegível</numerusform>
            <numerusform>%n ilegíveis</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>Há mais %n em Mostrar detalhes.</numerusform>
            <numerusform>Há mais %n em Mostrar detalhes.</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>%n fase não está pronta</numerusform>
            <numerusform>%n fases não estão prontas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>%n fase precisa de conserto</numerusform>
            <numerusform>%n fases precisam de conserto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>O Doutor pode consertar %n aqui.</numerusform>
            <numerusform>O Doutor pode consertar %n delas aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>As molduras amarelas mostram o que mudaria.</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>Os arquivos dos alunos ficam como estão.</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>Desfazer reverte tudo.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>Uma fase sem caixa de seleção depende de uma escolha sua: selecione o cartão dela e clique em Consertar.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>Uma fase sem caixa de seleção depende de uma escolha sua: selecione-a no editor, e o Doutor sugere o que fazer.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>Consertar todas as fases</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Voltar</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>Consertar %n fase</numerusform>
            <numerusform>Consertar %n fases</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>Consertar e exportar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Para jogar</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>Para ensinar</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Uma só fase</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>O que você quer imprimir?</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>O que a sua turma usa?</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>Idioma da turma</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>O idioma de tudo o que os alunos leem. Suas fases mantêm os próprios nomes e dicas.</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>Chinês (sem fonte instalada)</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>Qual fase ela deve substituir?</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>Este projeto tem várias fases. “%1” entra no lugar da que você escolher.</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>Substituir na cópia…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>Qual lista guarda a fase?</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>Este projeto não tem uma lista chamada “level”. As linhas de “%1” vão para a que você escolher.</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>Usar esta lista</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>O zip está incompleto ou danificado.</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>Peça uma nova cópia.</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>Um zip dentro de outro só é lido até o segundo nível.</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>Descompacte primeiro o de fora.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Está protegido por senha.</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>Descompacte o zip primeiro.</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1 Estes arquivos já tinham sido gravados e não puderam voltar ao que eram: %2.</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>Há mais avisos sobre este arquivo, que não são mostrados.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>Estas fases têm %1 casas. Para ficar no limite de 256 MiB, o material aceita no máximo %2. Divida o pacote ou exporte um só tipo de jogo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>“%1” já existe com outro conteúdo, em uma pasta que é lida. Tire-o de lá ou grave fora dessa pasta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>“%1” tem fases que faltam no novo arquivo, e elas seriam perdidas. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>O Snake Garden não lê este tipo de documento.</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>Copie as linhas dele e cole, ou salve como texto simples.</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>A fase está só colorida, e as cores não são lidas.</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>Digite # em cada célula de muro e . em cada célula de grama, e entregue o arquivo de novo.</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>Isto é só um link para um projeto do Scratch.</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>Abra-o, escolha Arquivo &gt; Baixar para o seu computador e entregue o arquivo .sb3.</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>Isto é só um link, e o documento não está nele.</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>Abra-o, baixe uma cópia como Word (.docx), Excel (.xlsx) ou PowerPoint (.pptx) e entregue esse arquivo.</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>Este arquivo é do Pages, Numbers ou Keynote.</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>Lá, use Arquivo &gt; Exportar Para, escolha Word, Excel ou PowerPoint e entregue esse arquivo.</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>Não há fase neste documento: ele não tem letras.</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>Cores e imagens não são lidas. Digite as linhas com . para grama e # para muro.</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Não é possível abrir esta pasta.</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Veja se você tem permissão para lê-la.</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>LEVELS é definido pela segunda vez aqui.</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>Deixe só um.</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>Aqui só é possível ler palavras entre aspas, números e listas, pois o jogo nunca é executado.</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>Escreva o valor por inteiro.</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>Isto não pode vir depois de uma barra invertida.</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>Para ter a própria barra, escreva duas.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>O colchete, chave ou parêntese aberto aqui nunca é fechado.</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>O jogo pode estar incompleto.</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>Não há fase neste projeto.</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>Uma fase é feita de linhas de letras como #......#, em uma lista ou em uma pilha de blocos “adicione”.</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>Isto é texto formatado (RTF).</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>Salve como texto simples (.txt); no Editor de Texto do Mac, escolha Formatar e depois Converter em Texto Simples.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Isto é um PDF.</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>Isto é uma imagem, e as letras dela não podem ser lidas.</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>Digite as linhas como texto simples ou exporte a lista do Scratch.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>Este arquivo do Word ou Excel é antigo ou protegido por senha.</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>Salve como .docx, .xlsx ou texto simples, sem senha.</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>Não há fase neste programa.</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>Uma fase é uma lista de 12 linhas entre aspas, como &quot;#..............#&quot;.</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>Não há fase neste arquivo.</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>Uma fase tem 12 linhas de 16 letras, com . para grama e # para muro.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>As camadas do mapa estão gravadas como %1, que não pode ser lido.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>No Tiled, abra Propriedades do Mapa, mude o Formato da Camada de Tiles para CSV e salve de novo.</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>O mapa é infinito.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>No Tiled, abra Propriedades do Mapa, desmarque Infinito e salve de novo.</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>O mapa é “%1”.</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>Só é possível ler mapas ortogonais, de quadrados simples.</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>A chave “%2” aparece duas vezes, a segunda na linha %1.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>O arquivo está danificado perto da linha %1.</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>Podem estar faltando ou sobrando vírgulas, aspas, colchetes ou chaves, ou o arquivo pode estar incompleto.</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>Este pacote é da versão %1, de um Snake Garden mais novo.</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>Atualize o Snake Garden para abri-lo.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>Na linha %1, coluna %2, há %3, que não é uma peça.</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>Use . para grama, # para muro, O para portal ou : para cascalho.</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>O projeto do Scratch está danificado.</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>Salve-o de novo no Scratch.</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>Este projeto é do Scratch 2.</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>Carregue-o no Scratch 3 e salve de novo.</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>Conserte esta fase primeiro</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>Criando “%1”…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>“%1” não foi exportado</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>A cópia terá o tabuleiro como você o vê. Seu texto continua nesta janela.</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Copiar tabuleiro</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>Não foi possível criar a pasta, porque “%1” não existe.</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>Já existe outro arquivo “%1”, e ele ficou como estava.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Turma</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>Listas de &amp;turmas…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>&amp;Kit de aula…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>Se for um zip com vários arquivos, descompacte-o: a pasta serve.</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>Um arquivo compactado dentro de outro passa do limite de 64 MiB ao ser descompactado.</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>Nossos jardins</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>Nossos jardins: %1</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>De quem é isto?</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>Jardim de um aluno</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>O aluno entregou uma versão mais recente.</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>Não está mais entre as entregas</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Nada entregue</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Diário de notas</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>Fases próprias</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>Fases justas</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>O que o Doutor encontrou</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>Esta lista é de um Snake Garden mais recente. Atualize o Snake Garden para abri-la.</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>O arquivo desta lista está danificado.</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>Uma lista tem no máximo 5.000 nomes.</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>primeiro nome|prenome</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>sobrenome|último nome</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>nome|nome completo|aluno|aluna|estudante|nome do aluno</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>Há %n coluna de palavras, e nenhum cabeçalho indica onde estão os nomes.</numerusform>
            <numerusform>Há %n colunas de palavras, e nenhum cabeçalho indica onde estão os nomes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>Deixe uma coluna de nomes, ou duas com o nome na frente.</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>O nome na linha %1 passa do limite de 200 caracteres.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>A linha %1 não tem nome e ficou de fora.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>Não há nenhum nome.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Coloque um nome em cada linha.</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>Só a primeira planilha foi lida.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>Este tipo de arquivo não pode ser lido como lista da turma.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>Salve-o como .xlsx ou CSV UTF-8, ou copie os nomes e cole-os.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>A linha %1 tem uma letra que não pode ser lida, pois o arquivo não está em UTF-8.</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>Não foi possível criar a planilha: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Não há memória suficiente para lê-lo.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>As linhas a partir da linha %1 ficaram de fora: estão em um comentário.</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>Este é um projeto do LDtk, que o Snake Garden não consegue ler.</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>Exporte-o no LDtk como mapa do Tiled e abra esse mapa.</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>Se for texto, salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>O arquivo não está em UTF-8, por isso nomes e dicas com letras além de A a Z ficaram de fora.</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>Para mantê-los, salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>“%1”, a partir da linha %2, ficou de fora.</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>A grade a partir da linha %1 ficou de fora.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>Nenhuma das letras de muro “%1” aparece nas linhas do arquivo.</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>Confira: maiúsculas fazem diferença.</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>A página passa do limite de 1 MiB de texto ou de 50.000 tags.</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>Este jogo tem uma segunda cobra, que ficou de fora: só as linhas dele foram lidas.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>A linha %1, coluna %2 tem uma letra que não pode ser lida, pois o arquivo não está em UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>Salvar diário de notas</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 diário de notas.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>Abra-o em qualquer programa de planilhas. Ele tem uma linha para cada aluno.</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>Na tarefa do Moodle, escolha a ação de enviar vários arquivos de feedback em um zip. Os arquivos de feedback precisam estar ativados nas configurações da tarefa.</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>Só uma cópia de trabalho</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>Igual a outra</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>Isto chegou depois que você escreveu seu comentário. Confira se ele ainda vale.</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>Seu conserto da versão anterior não é usado.</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>É igual a uma fase do seu pacote ou a um exemplo.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>Há mais %n aviso sobre este arquivo.</numerusform>
            <numerusform>Há mais %n avisos sobre este arquivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>%1 de %2 entregaram</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>Escolha a lista de nomes</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>Listas de nomes (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>Não há cabeçalhos, então a primeira coluna foi lida como os primeiros nomes.</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>Seu comentário aguarda</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Duas colunas têm o cabeçalho “%1”.</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>Os nomes foram lidos destas colunas: %1.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>Isto é um e-mail salvo. Abra-o e salve o arquivo anexado.</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>Quem é na lista da turma?</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>A maioria das linhas parece ter dois nomes completos.</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>Coloque um nome em cada linha ou coloque títulos nas colunas.</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>A linha %1 só tem pontos e pode ser uma linha para escrever. Se ela faz parte da fase, coloque-a junto das outras, sem palavras ao lado nem acima.</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>Talvez vários alunos</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>Código &amp;QR do jogo…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>&amp;Código da fase</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>O código da fase foi copiado. Ele contém a fase inteira.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>Software livre sob a licença MIT. Feito com Qt %1, libzip, libxlsxwriter, qrcodegen e nlohmann-json.</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>Escolha Entregar de novo, copie o código inteiro e cole na sua resposta.</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>Você recebe os passos e um breve texto para a atividade. Em “Desenhe a sua”, os alunos podem pintar uma fase e entregá-la.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Código da fase</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>Mensagem ou formulário</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>Cole esta linha em uma mensagem. Na página da web, os alunos a colam em “Abrir fase”.</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>Quando a sua fase estiver pronta, escolha “Entregar”.</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>Isto não é um endereço da web.</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>Abra o jogo em um navegador e copie o endereço que começa com https.</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>Este endereço contém dados de login, que a turma toda veria.</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>Este endereço passa do limite de 500 caracteres.</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>Aponte a câmera para o quadrado ou digite o endereço.</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>Abra o que você baixou em Turma &gt; Recolher fases da turma.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>Copie o código, cole no formulário da atividade e envie o formulário.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>Copie o código, cole na caixa de texto da atividade e envie.</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>Baixe o arquivo do jogo e abra nos seus downloads.</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google Sala de Aula ou Sites</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>Escolha “Copiar a página”. No Google Sites, escolha Inserir &gt; Incorporar &gt; Incorporar código e cole. Aumente o quadro ao máximo.</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>Publique o site, copie o link e teste-o como um aluno faria.</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>No Sala de Aula, crie uma atividade com o link, o formulário e o texto para a atividade.</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>Depois da aula, baixe as respostas do formulário.</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>Não anexe o arquivo no Sala de Aula: a visualização pode não rodá-lo.</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>Abra o link do jogo.</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>No Teams, crie uma tarefa com este arquivo, um link para o formulário e o texto para a atividade.</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>Depois da aula, abra as respostas do formulário no Excel e baixe uma cópia.</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>A visualização do Teams pode não rodar a página.</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>No seu curso, escolha Adicionar uma atividade ou recurso &gt; Arquivo e envie este arquivo. Em “Aparência”, mude “Exibir” para “Abrir”.</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>Adicione uma Tarefa com o texto para a atividade. Em “Tipos de envio”, marque “Texto online”.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>Depois da aula, escolha “Fazer o download de todos os envios”.</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>Abra o jogo no curso.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>Crie uma tarefa com um link para este arquivo e o texto para a atividade. Como tipo de envio, escolha “On-line”, com “Entrada de texto”.</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>Depois da aula, escolha “Baixar envios”.</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>A visualização do Canvas não roda a página.</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>Uma pasta de rede</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>Coloque este arquivo onde a turma possa lê-lo.</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>Crie uma pasta para os trabalhos, na qual eles possam gravar.</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>Depois da aula, abra essa pasta em Turma &gt; Recolher fases da turma.</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>Abra o arquivo do jogo na pasta de rede.</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>Escolha “Baixar um arquivo” e mova esse arquivo para a pasta da turma.</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>Abra o jogo: %1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>Jogue. Depois escolha “Desenhe a sua”, diga o seu nome e desenhe uma fase.</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>Não há código de fase nesta resposta.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>Um texto com códigos de fase pode ter no máximo 4 MiB. Divida-o.</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>Este código de fase é de um Snake Garden mais novo.</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>Este código de fase está cortado ou foi digitado errado.</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>Copie tudo de novo, de SNAKE até a última letra.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>O endereço como código QR</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>Para iPads ou uma plataforma de ensino, escolha Arquivo &gt; Exportar e depois “Só um navegador”.</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>Escolher o arquivo de entregas</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>Zips, planilhas e textos (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>Este endereço serve para editar o site. Publique-o e copie o link do site publicado.</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Código QR do jogo</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>No %1, crie um formulário com duas perguntas: “Nome” e “Código da fase”.</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>Um iPad não roda uma página baixada e precisa de um link. Peça para colocarem este arquivo no site da escola, ou exporte de novo para o Google Sites.</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>Para um código QR, abra o jogo no curso e copie o endereço do navegador.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>Isto é um e-mail salvo. Abra-o, copie o texto e cole, ou salve como texto simples.</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>Ao lado, no arquivo: %1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>A fase está assinada por “%1”.</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>Testando o jogo %1 de %2…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Seu jogo</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>Que bom que você entregou o seu jogo!</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>Uma coisa para consertar</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>Siga para o cartão %1, “%2”.</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>Você chegou ao último cartão. O que dá para acrescentar que ninguém mais tem?</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>Seus blocos</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>No cartão</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>Este projeto não tem um jogo que possa ser corrigido.</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>Até a etapa</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>O que acontece no jogo</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>Só alguns muros são desenhados, e a cobra não tem corpo.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>A cobra desliza de lado ou bate logo de cara.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>A cobra sai por uma borda e não volta.</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>Os blocos verdes estão encaixados em outra ordem.</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>Agora “level” é preenchida a partir de “levels”, então os alunos devem digitar as próprias linhas em “levels”.</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>A cobra não tem corpo e bate logo de cara.</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>Os portais não são desenhados.</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>“build walls” tem um zero no lugar da letra O. Ou as fases novas não foram importadas, então nenhuma tem portais.</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>Uma cobra é desenhada no lugar errado, ou o jogo acaba logo de cara.</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>Em “swap”, um menu está com a lista errada, como xs no lugar de xs2.</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>O jogo acaba antes de a cobra andar.</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>O jogo diz “%1” antes de a cobra andar.</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>Anda sozinha</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>Vira com as setas</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>Cresce e pontua</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>Tem muros sólidos</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>Põe maçãs na grama</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>Só desenha mudanças</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>Mantém o ritmo</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Acelera</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>Atravessa as bordas</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>Passa de fase</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>Passa por portais</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>Pausa com P</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>Desenha com clique</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>Tem duas cobras</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Dá errado</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Não começou</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>Toda etapa funciona</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>Funciona até a etapa %1</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>Não se sabe se a etapa 0 funciona</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>A etapa 0 ainda não funciona</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>Muito bem! Sua cobra anda sozinha, uma casa de cada vez.</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>Muito bem! As quatro setas guiam a sua cobra, e ela nunca volta por cima de si mesma.</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>Muito bem! Cada maçã faz a sua cobra crescer e aumenta os pontos.</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>Muito bem! Seu jogo percebe quando a cobra bate em si mesma.</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>Muito bem! Seu jogo transforma letras em um jardim e percebe todas as batidas.</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>Muito bem! Suas maçãs sempre caem na grama livre, mesmo quando a cobra está comprida.</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>Muito bem! Seu jogo só desenha o que mudou e não deixa rastro.</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>Muito bem! Sua cobra mantém o ritmo, mesmo em um computador lento.</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>Muito bem! Sua cobra fica mais rápida quando cresce, mas nunca rápida demais.</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>Muito bem! Sua cobra atravessa as quatro bordas e volta pelo outro lado.</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>Muito bem! Ao alcançar a meta, seu jogo passa direitinho para a próxima fase.</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>Muito bem! Seus portais funcionam nos dois sentidos.</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>Muito bem! O P pausa o seu jogo, e depois ele continua na velocidade certa.</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>Muito bem! No seu jogo, dá para desenhar um jardim com cliques.</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>Muito bem! Dá para jogar o seu jogo a dois, e uma batida de frente é um empate justo.</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>O jogo fica preso em uma repetição que nunca acaba.</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>A cobra para sem ter nada no caminho.</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>A cobra pula ou desliza, e não anda uma casa de cada vez.</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>A cobra perde pedaços, ou o corpo não segue a cabeça.</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>A cobra não é desenhada onde as listas dizem que ela está.</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>A cobra pisca, porque é desenhada aos pouquinhos.</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>A seta para a direita não vira a cobra para a direita.</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>A seta para baixo não vira a cobra para baixo.</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>A seta para a esquerda não vira a cobra para a esquerda.</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>A seta para cima não vira a cobra para cima.</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>A cobra bate ao virar, sem ter nada no caminho.</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>A seta contrária faz a cobra voltar por cima de si mesma.</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>A cobra passa por cima da maçã e não a come.</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>A cobra come a maçã, mas não cresce.</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>A cobra cresce onde não tem maçã.</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>Os pontos não aumentam a cada maçã.</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>Os pontos aumentam sem nenhuma maçã.</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>A maçã continua no lugar onde foi comida.</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>A cobra bate em si mesma, e o jogo continua.</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>Um # da fase não é desenhado.</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>O desenho não combina com as letras da fase.</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>A cobra bate em um #, e o jogo continua.</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>A cobra bate onde só tem grama.</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>Uma maçã pode cair em um #, onde a cobra não consegue pegá-la.</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>Uma maçã pode cair em cima da cobra.</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>Falta um pedaço da cobra no desenho.</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>O jardim inteiro ainda é desenhado de novo a cada passo.</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>A cobra dispara a toda velocidade.</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>Em um computador lento, a cobra perde o ritmo.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>A cobra não fica mais rápida quando cresce.</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>A cobra fica mais lenta quando cresce.</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>Uma cobra comprida fica cada vez mais rápida, até não sobrar intervalo.</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>O jogo ainda acaba quando a cobra chega a uma borda.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>A cobra sai por uma borda e não volta logo pelo outro lado.</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>Ao alcançar a meta, a fase continua a mesma.</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>Ao alcançar a meta, o jogo acaba, mesmo tendo outra fase.</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>Quando a próxima fase começa, a cobra dispara para tirar o atraso.</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>A próxima fase não é desenhada como as letras dela dizem.</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>A cobra entra em um portal e não sai pelo outro.</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>A cobra não sai uma casa depois do outro portal.</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>O P não faz a cobra parar.</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>O P faz a cobra parar, mas não faz ela andar de novo.</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>Depois da pausa, a cobra dispara para tirar o atraso.</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>Depois da pausa, a cobra espera tempo demais.</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>Um clique na grama não faz nada.</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>Um clique muda outra casa, e não a que está debaixo do mouse.</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>Um segundo clique não faz a casa voltar a ser grama.</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>Um clique muda a letra, mas não o desenho.</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>O D não vira a segunda cobra para a direita.</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>O S não vira a segunda cobra para baixo.</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>O A não vira a segunda cobra para a esquerda.</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>O W não vira a segunda cobra para cima.</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>Uma tecla guia a cobra errada.</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>As duas cobras se misturam, ou uma fica pulando de lugar.</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>As duas cobras se encontram de frente e passam uma por dentro da outra.</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>Quando as duas cobras batem de frente, uma delas vence. Deveria dar empate.</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>Olhe de novo o cartão %1, “%2”.</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>A lista “%1” está vazia. Clique nela com o botão direito no palco e importe o arquivo dela.</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>Clique com o botão direito em “defina %1”, escolha Editar e marque “Executar sem atualização de tela”.</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>O jardim não tem espaço para testar isto.</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>O jogo fez algo por conta própria durante este teste.</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>Não foi possível encontrar a maçã.</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>A cobra cresce, mas não foi possível encontrar os pontos.</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>Não foi possível encontrar a meta da fase.</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>Isto depende de “tocando em”, da caneta, de uma resposta ou de uma extensão, que só o próprio Scratch pode avaliar.</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>A cobra é rápida demais para medir isto.</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>O jogo foi interrompido porque trabalhou muito mais do que um jogo da cobrinha precisa.</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>Uma dica: duas setas bem rápidas podem fazer a cobra voltar por cima de si mesma.</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>Uma dica: a cobra pode sair do jardim e se perder.</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>Uma dica: os portais funcionam, mas nenhuma fase tem portais ainda.</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>Este projeto quase não tem blocos.</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>Este projeto não foi executado. Os blocos dele estão danificados ou passam do limite de 8 MiB.</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>Este é outro tipo de jogo da cobrinha. Só dá para corrigir um jogo que guarda a cobra em duas listas, em 16×12 casas.</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>Um jogo sem fase</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n jogo</numerusform>
            <numerusform>%n jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Sem jogo</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>Outro tipo de cobrinha</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>Seu professor ou sua professora viu que “%1” ainda não funciona.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>Que bom que você entregou! Só que o arquivo ainda não tem um jogo.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>Que bom que você entregou! Só que o arquivo não abre.</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>Abra seu jogo no Scratch, baixe de novo para o seu computador e entregue o arquivo novo.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Não é preciso</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>Acaba na própria cauda</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>Antes, um teste anterior precisa funcionar.</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>Este jogo é controlado com W, A, S e D, e não com as setas.</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>Vários jogos</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>Vários jogos foram entregues. Escolha o que conta.</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>Qual jogo conta?</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>Você também pode voltar ao cartão %1, “%2”.</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>Não foi possível descobrir como iniciar este jogo.</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>A primeira fase talvez acabe já no primeiro movimento da cobra.</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>O script com “sempre” precisa do bloco da bandeira verde em cima.</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>Salve seu jogo de novo e entregue o arquivo novo.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Suas linhas</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>Isto não é um jogo em Scratch, turtle ou pygame.</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>Uma linha tem menos de 16 letras.</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c e r estão trocados, ou há menos de 12 linhas. Uma vírgula que falta junta duas linhas em uma.</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>Todos os computadores precisam do pygame. Para isso, instale o pacote pygame-ce ou, no Debian ou Ubuntu, python3-pygame.</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>Ao bater, a cobra só para, e ao virar ela continua.</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>Este jogo em Python ainda não foi executado.</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>Este programa quase não tem linhas.</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>Este programa não foi executado. Ele passa do limite de 1 MiB.</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>Este Python não inicia: %1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>A linha %1 usa “%2”, o que a correção não permite, então o jogo não foi executado.</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>A linha %1 usa algo que o Snake Garden não consegue reproduzir.</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>O Python para na linha %1 e diz “%2”.</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>A linha %1 precisa de dois-pontos (:) no final.</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>Falta uma vírgula na linha %1, ou no final dela.</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>Um parêntese ou colchete da linha %1 está sem par.</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>As palavras da linha %1 precisam de aspas retas (&quot;) de cada lado.</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>Os espaços no começo da linha %1 não combinam com as linhas em volta.</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>Para perguntar se duas coisas são iguais, a linha %1 precisa de == e não de =.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>O Python não conhece “%1”. Você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>O Python não conhece “%1” aqui. Confira como está escrito, e se as linhas que o criam vêm antes.</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>O jogo precisa da linha “import %1” no começo.</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>O jogo procura uma linha abaixo do jardim. Será que a coluna e a linha, c e r, estão trocadas?</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>A linha do jardim que está na linha %1 tem menos de 16 letras.</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>Uma fase precisa de 12 linhas. Conte as suas.</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>O jogo procura uma casa que fica fora do jardim.</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>“%1” recebe entre parênteses mais ou menos coisas do que há na sua linha “def”.</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>A espera ficou menor que zero. Ela precisa de um valor mínimo.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Ainda não executado</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>Escolher Python, Thonny ou Mu</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>As linhas do aluno</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>Não há nenhuma maçã no jardim.</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>Isto depende de traços, imagens ou de uma resposta digitada, que só o jogo de verdade pode mostrar.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>A linha %1 muda “%2”. Ponha esse nome na linha “global” da função dela.</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>O Python não consegue ler o arquivo do jeito que ele foi salvo. Salve de novo como UTF-8, como fazem o Thonny e o IDLE.</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>Este arquivo tem o texto do Shell. Salve a janela em que está o seu programa.</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>A linha %1 tem um sinal ou um espaço que só parece certo. Digite a linha de novo, sem colar nada.</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>A linha %1 termina com dois-pontos, então as linhas que pertencem a ela precisam começar mais para dentro.</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>A linha %1 quer uma resposta de uma função que não dá nenhuma. Será que falta o “return” dela?</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font precisa do nome de um arquivo. Para “%1”, use SysFont.</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>Leia as linhas marcadas letra por letra.</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>Fase ilegível</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>A linha %1 mistura palavras e números. Ponha um número dentro de str( ) para mostrá-lo, e sem aspas para fazer contas com ele.</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>“%1” é uma variável, então não leva parênteses. Se uma função tem o mesmo nome, mude o nome da variável.</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>Escreva o número da linha %1 com ponto, como 0.2, e não com vírgula.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>O Python não conhece “%1”. Confira como se escreve, ou escolha outro.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Movimentos %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>Melhor achado %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>Que bom que você entregou! Só que o quebra-cabeça ainda é o mesmo do começo.</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>Deixe do seu jeito: mova os números ou mude alguns muros e entregue de novo.</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Dá para resolver seu quebra-cabeça em %n movimento, mas a cobra na %1 tem pouco espaço à frente, e quem joga precisa virar logo.</numerusform>
            <numerusform>Dá para resolver seu quebra-cabeça em %n movimentos, mas a cobra na %1 tem pouco espaço à frente, e quem joga precisa virar logo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>Muito bem: seu quebra-cabeça tem solução, e o par dele é de %n movimento.</numerusform>
            <numerusform>Muito bem: seu quebra-cabeça tem solução, e o par dele é de %n movimentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>Muito bem: seu quebra-cabeça tem solução, e a melhor que o computador achou tem %n movimento.</numerusform>
            <numerusform>Muito bem: seu quebra-cabeça tem solução, e a melhor que o computador achou tem %n movimentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>E ainda exige planejar: quem sai correndo fica preso.</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>Você fez um desafio de verdade: nem o computador soube dizer se ele tem solução.</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>Você escondeu tão bem o número 1 que a cobra nunca consegue chegar a ele na %1.</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>Seu quebra-cabeça funciona até o número %1, mas depois a cobra não consegue chegar ao número %2 na %3.</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>Mova os números para onde as molduras amarelas mostram.</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>Ponha o número %1 na %2.</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>Deixe só uma cobra.</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>Você consegue resolver? Com menos números ou uma cobra mais curta, fica mais fácil conferir.</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>Tire alguns muros para a cobra ter espaço para ir de cada número ao seguinte.</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>Passe para alguém da turma. Será que consegue as três estrelas?</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>Ponha mais números para a cobra crescer e ficar no próprio caminho.</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>Mova um número para que o caminho mais rápido até ele leve a uma armadilha. Você ainda consegue vencer?</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>Seu quebra-cabeça está quase pronto: ele é para uma cobra, então tire a que está na %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>Exige planejar</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>Dá para vencer em %n movimento</numerusform>
            <numerusform>Dá para vencer em %n movimentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>Dá para vencer em %n movimento ou menos</numerusform>
            <numerusform>Dá para vencer em %n movimentos ou menos</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Não dá para vencer</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>Não se sabe se dá para vencer</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>Põe o número %1 na %2.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>O texto e a imagem deste quebra-cabeça só têm as peças dele.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>As maçãs (apples) de um quebra-cabeça são comidas em ordem, e par é o mínimo de movimentos para vencer.</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>Se mudar um quebra-cabeça, mude também esse número ou apague a linha dele.</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>Na propriedade “apples” do mapa, “%1” não é uma coluna e uma linha.</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>Ponha um ponto e vírgula entre as maçãs, como em “12, 3; 4, 9”.</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>O kit deixa de fora os quebra-cabeças em que uma maçã sorteada poderia cair em uma armadilha: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>O kit deixa de fora as maçãs colocadas destes quebra-cabeças e joga cada um com a mesma quantidade de maçãs sorteadas: %1.</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>O kit joga um quebra-cabeça com maçãs sorteadas no lugar das dele, e o deixa de fora se alguma puder cair em uma armadilha.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1: “%2” deve ser uma lista de no máximo %4 casas, cada uma de [1, 1] a [96, 72], e não %3.</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Só ao guiar</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Quebra-cabeças</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>A cobra só anda quando você a guia.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>“Escreva os movimentos” deixa de fora os quebra-cabeças sem solução conhecida: %1.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>“Escreva os movimentos” deixa de fora os quebra-cabeças com par acima de %2: %1.</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>Escreva os movimentos</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Um exemplo</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>Dois movimentos para a direita levam esta cobra ao número 1. Depois, um para baixo e um para a esquerda a levam ao número 2.</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>Vença até o quadro %1 para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>Vença até o quadro %1 para ganhar duas estrelas.</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>Qualquer vitória vale uma estrela.</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>Escreva os movimentos: planeje o caminho da cobra e desenhe uma seta em cada quadro. Cada seta move a cabeça dela uma casa.</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>Os movimentos: %1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>Outras respostas também podem estar certas. Para conferir uma, siga as setas dela no jogo.</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>Pegue o rato.</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>Coma a maçã.</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>Pegue os ratos em ordem, de 1 a %1.</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>Coma as maçãs em ordem, de 1 a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>O par é de %n movimento.</numerusform>
            <numerusform>O par é de %n movimentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>A melhor solução achada tem %n movimento.</numerusform>
            <numerusform>A melhor solução achada tem %n movimentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>Coluna e linha de cada número: %1.</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>A cobra não pode bater em um muro nem em si mesma. O corpo segue a cabeça.</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>O primeiro movimento pode ir para qualquer lado. Depois, ela não pode dar meia-volta.</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>Ela não pode dar meia-volta.</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>Ela cresce uma casa cada vez que come.</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>Ela pode passar por um número que vem depois, mas ainda não come nada ali.</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>Em um só movimento, ela entra em um portal e sai na casa depois do par dele, na mesma direção.</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>Em um só movimento, ela atravessa a borda e entra pelo lado oposto.</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>O cascalho é tão seguro quanto a grama.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>Terminar (Enter)</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>Desfazer (U)</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>A tecla U desfaz um movimento.</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>Fase %1: o item “%2” precisa de uma coluna e de uma linha, como em “apple = 12, 3”.</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Este projeto não roda quebra-cabeças, então as maçãs numeradas ficaram de fora. Para um jogo com elas, exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>A regra de que a cobra só anda quando você a guia ficou de fora. Para um jogo com ela, exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Dá para vencer</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>Para imprimir: %1 tem cartões das fases, grades em branco e folhas para escrever os movimentos de cada quebra-cabeça.</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>A cabeça pode entrar no quadrado que a cauda está deixando, mas a cauda fica parada quando ela come.</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>Põe os números %1 em outros lugares.</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>Foi copiado sem a comida numerada. Um código de fase a mantém.</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>Pôr comida</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>Coluna %1, linha %2: %3, com o número %4</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>Total de pontos: %1.</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>A cobra na %1 não tem grama livre para a comida. Pinte um pouco de grama.</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>A primeira comida, na %1, não está em grama livre.</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>O número %1, na %2, não está na grama. Mova-o ou remova-o.</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>O número %1 divide a casa, na %2, com outro posterior. Mova um deles.</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>O número 1, na %1, está embaixo da cobra. Mova um deles.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>Um quebra-cabeça é para uma cobra. Remova a segunda, na %1, ou a comida numerada.</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>Muito bem! Sempre dá para vencer no seu jardim aberto, onde quer que a comida caia.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>Muito bem! Seu jardim tem %n muro e, onde quer que a comida caia, a cobra consegue comer e escapar.</numerusform>
            <numerusform>Muito bem! Onde quer que a comida caia entre os seus %n muros, a cobra consegue comer e escapar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>Você construiu bastante! Agora a cobra na %1 precisa de um pouco de grama para a comida.</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>Seu quebra-cabeça está quase pronto: a comida na %1 só precisa de uma grama só dela.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>Seu jardim está quase pronto para jogar: a primeira comida, na %1, só precisa de grama embaixo dela.</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>Digite o sinal de dois-pontos na %1. Ele é cascalho, onde não cai comida.</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Digite o sinal de dois-pontos em %n moldura amarela. Ele é cascalho, onde não cai comida.</numerusform>
            <numerusform>Digite o sinal de dois-pontos nas %n molduras amarelas. Ele é cascalho, onde não cai comida.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>Você fez um esconderijo tão bom que a cobra não entra: ela nunca chegaria à comida nas listras da %1.</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>Você fez uma armadilha esperta: se cair comida nas listras da %1, a cobra entra, mas não consegue sair.</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>Ponha a primeira comida na %1.</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>Pode cair comida na %1, aonde a %2 nunca chega.</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>Pode cair comida na %1, aonde a cobra nunca chega.</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>Pode cair comida no beco sem saída da %1.</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>Pode cair comida no cantinho da %1, apertado demais para a cobra crescida dar a volta.</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>A busca desistiu perto da %1. Uma cobra mais curta ou menos comida podem resolver.</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>Não se achou passagem segura pela %1, então a comida ali pode ser uma armadilha.</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>O jardim fica cheio antes da pontuação %1, e não se achou um jeito seguro de enchê-lo.</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>A cobra nunca chega ao número 1, na %1.</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>Coma como comer o número %1, a cobra não chega ao número %2, na %3.</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1 (considerando até a pontuação %2)</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>Sempre dá para vencer com uma meta de até %1.</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>Exige planejar: quem só vai o mais rápido possível pode ficar preso depois do número %1.</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>Deixaria espaço só para uma pontuação de %1 em %2.</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>Mover a comida</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>Não foi achada por perto uma casa para a comida que permita vencer. Tente menos comida ou mais espaço.</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>Há comida de um quebra-cabeça, que é para uma cobra só.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Os números de um quebra-cabeça vão até 99.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Mudar cenário</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>Mover comida</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>Este formato só guarda peças, então deixa de fora a comida numerada: %1.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>Esta imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>Salve ou envie de novo.</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>Esta imagem tem %1 × %2 e passa do limite de 65 milhões de pixels.</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>Recorte a imagem ou salve uma cópia menor.</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>Não deu para ver nada nesta imagem.</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>Reforce o desenho com caneta escura e tire a foto mais de perto.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>Este arquivo passa do limite de 40 MiB para uma imagem.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>Isto não é uma imagem PNG nem JPEG.</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>Salve em um desses formatos, ou copie a imagem e cole aqui.</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>Este computador não tem imagem para esse emoji.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Tente outro.</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>Só as fases foram trazidas. As imagens próprias ou a história pertencem ao pacote delas.</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES foi alterado e não pode ser lido, então as imagens próprias do pacote ficam de fora.</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>As fantasias do kit têm o cenário da primeira fase. Estas têm outro: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1: “%2” deve ser uma imagem PNG inteira de no máximo 128 × 128, em base64, e não %3.</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>As imagens do pacote</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>Quantas vezes a cobra precisa comer para vencer. Sem meta, o jogo segue até a grama ficar toda ocupada.</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>Cada mordida</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>1.ª comida</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>Mudar primeira comida</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>A do cenário</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>Pontos para vencer: %1.</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>Número %1, no quadrado %2</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>Chegue ao número 1.</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>Pegue os números em ordem, do 1 ao %1.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>Não há imagem aí.</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>Copie uma imagem ou um só emoji, e depois cole.</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>Os cenários que uma fase deste arquivo pode ter.</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>Com True o jogo começa com som, e com False, sem.</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>As imagens e os sons, escritos com letras. Deixe-os como estão.</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>As imagens próprias do pacote, guardadas para quando o Snake Garden abrir este arquivo.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>A variável “%1” foi alterada e não pode ser lida, então ficou de fora.</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>Fase %1: não existe um cenário chamado “%2”, então essa linha ficou de fora.</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>O cenário não entrou. O projeto fica com as próprias fantasias.</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Este jogo não tem fantasias para o cenário “%1”, então vai mostrar a fase em outro. Para um jogo com elas, exporte o pacote como um novo projeto do Scratch.</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>Seguir (Espaço)</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Pular (Enter)</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>O Python não mostra direito todas as letras da história, como as do árabe, hebraico, hindi ou tailandês. A página da web mostra.</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>Isso não é um emoji.</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>No Windows, a tecla Windows e o ponto mostram os emojis.</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>A cobra bate nele.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>Entra por um, sai pelo outro. Ponha dois.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Cascalho</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Largada</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>Onde a cobra começa. Para girá-la, clique nela ou aperte T.</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1 Tecla: %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>Mais três pares de portais e uma segunda cobra</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>Segunda cobra</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>Pôr do lado oposto à primeira</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>Chão livre, onde cai a comida.</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>Chão livre, mas nele não cai comida.</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>Cria um quebra-cabeça, cuja comida numerada é devorada em ordem.</translation>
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
        <translation>Voltar ao começo</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>Voltar um tique (vírgula)</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>Avançar um tique (ponto)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Só ao guiar</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>1/4 da velocidade</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>Meia velocidade</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Velocidade normal</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>2 vezes mais rápido</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>4 vezes mais rápido</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tique %1</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>É a regra desta fase.</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>Girar largada</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover largada</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>Adicionar segunda cobra</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>Remover segunda cobra</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>Um quebra-cabeça é para uma cobra. Remova antes a segunda.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>Um quebra-cabeça é para uma cobra. Tire antes a comida numerada.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Os números de um quebra-cabeça vão até 99.</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>A comida precisa de grama embaixo.</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>O número 1 não pode ficar embaixo da cobra.</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>Remover comida</translation>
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
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>Sair do modo projetor (F11)</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Fase anterior</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Apontar</translation>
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
        <translation>Grama</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>O piloto automático vence uma fase justa ou mostra a armadilha de uma injusta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Código QR do jogo</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Ver o caminho tentador</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Ver a vitória</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>Voltar à galeria</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>As setas guiam. P pausa. Esc volta.</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>As setas guiam. Backspace desfaz. Esc fecha.</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>continua</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>Por que isso acontece? Olhe os blocos.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Neste jogo</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Blocos do aluno</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Voltar ao começo</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>Voltar um passo (vírgula)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproduzir ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>Avançar um passo (ponto)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>Para fazer um teste, o Snake Garden pode mudar a maçã de lugar ou tirar muros.</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>Por que isso acontece? Olhe as linhas.</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>seta para cima</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>seta para baixo</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>seta para esquerda</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>seta para direita</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espaço</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>este script</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>outros scripts no ator</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>arredondamento para baixo de</translation>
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
        <translation>senão</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>defina %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 contém %2?</translation>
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
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 contém %2?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>resto de %1 por %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>operator_or</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <comment>data_addtolist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>adicione %1 a %2</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>transmita %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>adicione %2 a %1</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>fantasia %1</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>apague %1 de %2</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>apague todos os itens de %1</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>apague tudo</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>sempre</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>vá para x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esconda</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>esconda a variável %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>se %1 então</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>insira %1 na posição %2 de %3</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>item # de %1 em %2</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>item %1 de %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>junte %1 com %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>tamanho de %1</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>tamanho de %1</translation>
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
        <translation>posição x do mouse</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posição y do mouse</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>não %1</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>número aleatório entre %1 e %2</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>aponte para a direção %1</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>repita %1 vezes</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>repita até que %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>substitua o item %1 de %2 por %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>diga %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>diga %1 por %2 segundos</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mude %1 para %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>defina o tamanho como %1 %</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mostre</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mostre a variável %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>carimbe</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>pare %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mude para a fantasia %1</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>cronômetro</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>espere %1 seg</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quando a tecla %1 for pressionada</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quando eu receber %1</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quando %1 for clicado</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quando o palco for clicado</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quando este ator for clicado</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>transmita %1 e espere</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>adicione %1 a x</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>adicione %1 a y</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>tecla %1 pressionada?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mouse pressionado?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>zere o cronômetro</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>arredondamento de %1</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mude x para %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mude y para %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>espere até que %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posição x</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>posição y</translation>
    </message>
</context>
</TS>
