<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Games</name>
    <message>
        <source>Close</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>Fermer</translation>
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
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>par %1</translation>
    </message>
    <message>
        <source>for two players</source>
        <extracomment>games/dialog.js</extracomment>
        <translation>pour deux joueurs</translation>
    </message>
    <message>
        <source>It has no room for the snake.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Il n’y a pas de place pour le serpent.</translation>
    </message>
    <message>
        <source>Now place the portal&apos;s partner.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Place maintenant le jumeau du portail.</translation>
    </message>
    <message>
        <source>Portals come in pairs. Rub out the extra ones with Grass.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Les portails vont par deux. Efface les autres avec Herbe.</translation>
    </message>
    <message>
        <source>A level for two needs a &quot;second_start&quot; with a &quot;head&quot;.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Un niveau pour deux a besoin d’un &quot;second_start&quot; avec un &quot;head&quot;.</translation>
    </message>
    <message>
        <source>The second snake has no room at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Le second serpent n’a pas de place en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>Les deux serpents démarrent l’un sur l’autre en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>games/duel_page.js
----------
games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>games/duel_page.js
----------
games/page.html</extracomment>
        <translation>Diriger</translation>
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
        <translation>Bleu&#xa0;: flèches.</translation>
    </message>
    <message>
        <source>Orange: W A S D.</source>
        <extracomment>games/duel_play.js
----------
games/page.html</extracomment>
        <translation>Orange&#xa0;: Z Q S D.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 a heurté un mur.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 a heurté le bord.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 s’est mordu la queue.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Bleu a heurté Orange.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Orange a heurté Bleu.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Ils se sont cognés de face.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Le plus long gagne.</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 a atteint l’objectif en premier.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Le jardin est plein.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Go again</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>%1, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>%1, choisis une direction.</translation>
    </message>
    <message>
        <source>Both of you, steer to set off.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Choisissez chacun une direction.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <extracomment>games/duel_play.js
----------
games/snake_duel.py</extracomment>
        <translation>Manches gagnées&#xa0;: Bleu %1, Orange %2.</translation>
    </message>
    <message>
        <source>The portal at %1 needs a partner with the same letter.</source>
        <extracomment>games/game.js
----------
games/snake_rules.py</extracomment>
        <translation>Le portail en %1 a besoin d’un jumeau avec la même lettre.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; is grass</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Colonne %1, rangée %2&#xa0;: «&#xa0;.&#xa0;» est de l’herbe</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;#&quot; is a wall</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Colonne %1, rangée %2&#xa0;: «&#xa0;#&#xa0;» est un mur</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;:&quot; is gravel</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Colonne %1, rangée %2&#xa0;: «&#xa0;:&#xa0;» est du gravier</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;%3&quot; is a portal</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Colonne %1, rangée %2&#xa0;: «&#xa0;%3&#xa0;» est un portail</translation>
    </message>
    <message>
        <source>Your level is made of letters</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Ton niveau est fait de lettres</translation>
    </message>
    <message>
        <source>There is no level in it.</source>
        <extracomment>games/level_checks.js
----------
games/level_files.js</extracomment>
        <translation>Il ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot; in it, which is not a letter for a level.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>La rangée %1 contient «&#xa0;%2&#xa0;», qui n’est pas une lettre de niveau.</translation>
    </message>
    <message>
        <source>Row %1 has %2 letters, but row 1 has %3.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>La rangée %1 a %2 lettres, mais la rangée 1 en a %3.</translation>
    </message>
    <message>
        <source>A level has 4 to 72 rows of 4 to 96 letters.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Un niveau a de 4 à 72 rangées de 4 à 96 lettres.</translation>
    </message>
    <message>
        <source>Its name, its snake or its rules are damaged.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Son nom, son serpent ou ses règles sont abîmés.</translation>
    </message>
    <message>
        <source>It is damaged, or cut short.</source>
        <extracomment>games/level_files.js</extracomment>
        <translation>Il est abîmé ou incomplet.</translation>
    </message>
    <message>
        <source>It needs a newer page than this one.</source>
        <extracomment>games/level_code.js
----------
games/level_files.js</extracomment>
        <translation>Il lui faut une page plus récente que celle-ci.</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <extracomment>games/page.html</extracomment>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>This game needs a web browser</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ce jeu a besoin d’un navigateur web</translation>
    </message>
    <message>
        <source>A preview cannot play it. Open the file in Chrome, Edge, Firefox or Safari, with JavaScript switched on.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Un aperçu ne permet pas d’y jouer. Ouvre le fichier dans Chrome, Edge, Firefox ou Safari, avec JavaScript activé.</translation>
    </message>
    <message>
        <source>On an iPad, ask your teacher for a web link to the game, and open the link in Safari.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Sur un iPad, demande à ton professeur un lien vers le jeu, et ouvre-le dans Safari.</translation>
    </message>
    <message>
        <source>Have you changed this file? Then look for a typing mistake in your change.</source>
        <extracomment>games/page.html</extracomment>
        <translation>As-tu modifié ce fichier&#xa0;? Alors cherche une faute de frappe dans ce que tu as changé.</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>games/page.html</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>games/page.html</extracomment>
        <translation>À toi de dessiner</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <extracomment>games/page.html</extracomment>
        <translation>Retour au dessin</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <extracomment>games/page.html
----------
games/pupils.js</extracomment>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Start from…</source>
        <extracomment>games/page.html</extracomment>
        <translation>Partir de…</translation>
    </message>
    <message>
        <source>Paint with</source>
        <extracomment>games/page.html</extracomment>
        <translation>Peindre avec</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>games/page.html</extracomment>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>games/page.html</extracomment>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Portal</source>
        <extracomment>games/page.html</extracomment>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Turn snake</source>
        <extracomment>games/page.html</extracomment>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Read all</source>
        <extracomment>games/page.html</extracomment>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>games/page.html</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>games/page.html</extracomment>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>games/page.html</extracomment>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>games/page.html</extracomment>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>games/page.html</extracomment>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espace&#xa0;: jouer.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>games/page.html
----------
games/snake_play.py</extracomment>
        <translation>P met en pause.</translation>
    </message>
    <message>
        <source>The arrows or W A S D steer.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Dirige avec les flèches ou Z Q S D.</translation>
    </message>
    <message>
        <source>The letters of your level</source>
        <extracomment>games/hand_in.js
----------
games/page.html</extracomment>
        <translation>Les lettres de ton niveau</translation>
    </message>
    <message>
        <source>Your level&apos;s name</source>
        <extracomment>games/page.html</extracomment>
        <translation>Le nom de ton niveau</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>games/page.html
----------
games/page.js</extracomment>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Hand In</source>
        <extracomment>games/page.html</extracomment>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Copy letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copier les lettres</translation>
    </message>
    <message>
        <source>Download letters</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Télécharger les lettres</translation>
    </message>
    <message>
        <source>Open a level</source>
        <extracomment>games/page.html
----------
games/starts.js</extracomment>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>Level %1 cannot be played.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Le niveau %1 n’est pas jouable.</translation>
    </message>
    <message>
        <source>Your level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ton niveau</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <extracomment>games/page.js</extracomment>
        <translation>Choisis un niveau</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Aïe, un mur&#xa0;!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Aïe, le bord&#xa0;!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Aïe, tu te mords&#xa0;!</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake. Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Il a un &quot;second_start&quot;, mais ce jeu est fait pour un seul serpent. Ouvre ce fichier dans Snake Garden, et exporte-le de nouveau.</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Souris %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Pommes %1</translation>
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
        <translation>Pommes mangées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Pommes et souris mangées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mice eaten: %1</source>
        <extracomment>games/play.js</extracomment>
        <translation>Souris mangées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/play.js</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Welcome back!</source>
        <extracomment>games/play.js</extracomment>
        <translation>Te revoilà&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <extracomment>games/play.js</extracomment>
        <translation>On joue&#xa0;!</translation>
    </message>
    <message>
        <source>Steer with the arrows, or swipe.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Dirige avec les flèches, ou du doigt.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>games/play.js</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Niveau %1&#xa0;!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>games/play.js
----------
games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Dirigez pour démarrer.</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <extracomment>games/play.js</extracomment>
        <translation>On recommence…</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>games/play.js</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Bleu joue avec les flèches, et Orange avec Z Q S D.</translation>
    </message>
    <message>
        <source>Space or a click starts.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Espace ou un clic pour jouer.</translation>
    </message>
    <message>
        <source>Each of you, press one of your keys to set off.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Appuyez chacun sur une de vos touches.</translation>
    </message>
    <message>
        <source>Waiting for Blue to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Bleu doit appuyer sur une touche.</translation>
    </message>
    <message>
        <source>Waiting for Orange to press a key.</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Orange doit appuyer sur une touche.</translation>
    </message>
    <message>
        <source>Space: go again</source>
        <extracomment>games/snake_duel.py</extracomment>
        <translation>Espace&#xa0;: rejouer</translation>
    </message>
    <message>
        <source>Enter: next level</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Entrée&#xa0;: niveau suivant</translation>
    </message>
    <message>
        <source>Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Les caractères chinois s’affichent en carrés. Pour les voir, installe une police comme Noto Sans CJK.</translation>
    </message>
    <message>
        <source>This game needs pygame. To get it, type this in a terminal:</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Ce jeu a besoin de pygame. Pour l’obtenir, tape ceci dans un terminal&#xa0;:</translation>
    </message>
    <message>
        <source>In Thonny, choose Tools, then Manage packages, and search for pygame-ce.</source>
        <extracomment>games/snake_pygame.py</extracomment>
        <translation>Dans Thonny, choisis Outils, puis «&#xa0;Gérer les paquets&#xa0;», et cherche pygame-ce.</translation>
    </message>
    <message>
        <source>It has a &quot;second_start&quot;, but this game was made for one snake.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Il a un &quot;second_start&quot;, mais ce jeu est fait pour un seul serpent.</translation>
    </message>
    <message>
        <source>Open this file in Snake Garden, and export it again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Ouvre ce fichier dans Snake Garden, et exporte-le de nouveau.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Souris mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Pommes et souris mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Pommes mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>P ou Espace&#xa0;: reprendre.</translation>
    </message>
    <message>
        <source>Steer with the arrows. Space or a click starts.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Dirige avec les flèches. Espace ou clic&#xa0;: jouer.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Une flèche, et c’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Starting again...</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>On recommence...</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espace&#xa0;: réessayer.</translation>
    </message>
    <message>
        <source>Space plays again.</source>
        <extracomment>games/snake_duel.py
----------
games/snake_play.py</extracomment>
        <translation>Espace&#xa0;: rejouer.</translation>
    </message>
    <message>
        <source>This Python has no turtle. On Debian or Ubuntu, install the package python3-tk.</source>
        <extracomment>games/snake_turtle.py</extracomment>
        <translation>Ce Python n’a pas turtle. Sur Debian ou Ubuntu, installe le paquet python3-tk.</translation>
    </message>
    <message>
        <source>A drawing has one snake, so the second is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Un dessin n’a qu’un serpent&#xa0;: le second est laissé de côté.</translation>
    </message>
    <message>
        <source>Its rule for two snakes is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Sa règle pour deux serpents est laissée de côté.</translation>
    </message>
    <message>
        <source>Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Fais glisser pour peindre, clic droit pour effacer. Fais glisser le serpent pour le déplacer, clique dessus pour le tourner.</translation>
    </message>
    <message>
        <source>Portals come in pairs, so the oldest one has moved here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Les portails vont par deux&#xa0;: le plus ancien est venu ici.</translation>
    </message>
    <message>
        <source>Your snake needs a line of open ground to start on.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ton serpent a besoin d’une ligne de cases libres pour partir.</translation>
    </message>
    <message>
        <source>Your snake has no room to turn here. Move it first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ton serpent n’a pas la place de tourner ici. Déplace-le d’abord.</translation>
    </message>
    <message>
        <source>Here is your new start.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Voici ton nouveau point de départ.</translation>
    </message>
    <message>
        <source>Blank board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Plateau vide</translation>
    </message>
    <message>
        <source>What will you start from?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>De quoi veux-tu partir&#xa0;?</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose level it is.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Écris d’abord ton nom, pour que ton professeur sache à qui est ce niveau.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>games/page.js</extracomment>
        <translation>Tu y es presque&#xa0;!</translation>
    </message>
    <message>
        <source>Keep drawing</source>
        <extracomment>games/page.js
----------
games/pupils.js</extracomment>
        <translation>Dessiner encore</translation>
    </message>
    <message>
        <source>The letters are copied. Paste them where you need them.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Les lettres sont copiées. Colle-les où tu en as besoin.</translation>
    </message>
    <message>
        <source>The snake had no room, so it has moved.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Le serpent n’avait pas de place&#xa0;: il a été déplacé.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 est ouvert.</translation>
    </message>
    <message>
        <source>It is larger than 64 MiB.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Il dépasse 64&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Which level?</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Quel niveau&#xa0;?</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>%1 ne s’est pas ouvert.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>niveau</translation>
    </message>
    <message>
        <source>Use the pad in your colour.</source>
        <extracomment>games/duel_play.js</extracomment>
        <translation>Prends les flèches de ta couleur.</translation>
    </message>
    <message>
        <source>The page may not copy here. Hold a finger on the box, and choose Copy.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Ici, la page ne peut pas copier. Laisse ton doigt sur le cadre et choisis «&#xa0;Copier&#xa0;».</translation>
    </message>
    <message>
        <source>The page may not copy here. Press Ctrl+C, or on a Mac ⌘C.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Ici, la page ne peut pas copier. Appuie sur Ctrl+C, ou ⌘C sur un Mac.</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads, and send it to your teacher. If it is not there, use the code.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Cherche %1 dans tes téléchargements et envoie-le à ton professeur. S’il n’y est pas, utilise le code.</translation>
    </message>
    <message>
        <source>Copy this code, and paste it where your teacher has asked for it.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copie ce code et colle-le là où ton professeur l’a demandé.</translation>
    </message>
    <message>
        <source>One more step</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Encore une étape</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>The code is copied. Now paste it for your teacher.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Le code est copié. Colle-le maintenant pour ton professeur.</translation>
    </message>
    <message>
        <source>Download a file</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Télécharger un fichier</translation>
    </message>
    <message>
        <source>Your level code</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Le code de ton niveau</translation>
    </message>
    <message>
        <source>In Scratch, hold a finger on your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Dans Scratch, laisse ton doigt sur ta liste et choisis «&#xa0;importer&#xa0;».</translation>
    </message>
    <message>
        <source>In Scratch, right-click your list and choose import.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Dans Scratch, fais un clic droit sur ta liste et choisis «&#xa0;importer&#xa0;».</translation>
    </message>
    <message>
        <source>Look for %1 in your downloads.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Cherche %1 dans tes téléchargements.</translation>
    </message>
    <message>
        <source>Letters for your own game</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Les lettres pour ton propre jeu</translation>
    </message>
    <message>
        <source>They do not say where the snake starts. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Elles ne disent pas d’où part le serpent. «&#xa0;Rendre&#xa0;» donne tout ton niveau.</translation>
    </message>
    <message>
        <source>Its rule &quot;%1&quot; has a value that the game cannot use.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Sa règle «&#xa0;%1&#xa0;» a une valeur que le jeu ne peut pas utiliser.</translation>
    </message>
    <message>
        <source>This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter.</source>
        <extracomment>games/level_code.js</extracomment>
        <translation>Ce code est coupé ou a une lettre fausse. Recopie-le en entier, de SNAKE à la dernière lettre.</translation>
    </message>
    <message>
        <source>The arrows choose a cell.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Flèches&#xa0;: choisir une case.</translation>
    </message>
    <message>
        <source>Space paints.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Espace&#xa0;: peindre.</translation>
    </message>
    <message>
        <source>Backspace rubs out.</source>
        <extracomment>games/page.html</extracomment>
        <translation>Retour arrière&#xa0;: gommer.</translation>
    </message>
    <message>
        <source>T turns the snake.</source>
        <extracomment>games/page.html</extracomment>
        <translation>T&#xa0;: tourner le serpent.</translation>
    </message>
    <message>
        <source>My drawings</source>
        <extracomment>games/page.html</extracomment>
        <translation>Mes dessins</translation>
    </message>
    <message>
        <source>Get the letters</source>
        <extracomment>games/page.html</extracomment>
        <translation>Prendre les lettres</translation>
    </message>
    <message>
        <source>Your first name and surname</source>
        <extracomment>games/page.html</extracomment>
        <translation>Ton prénom et ton nom</translation>
    </message>
    <message>
        <source>That is me</source>
        <extracomment>games/page.html</extracomment>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>games/page.js</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>games/page.js</extracomment>
        <translation>Très lent</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>games/page.js</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Start again, with a total of 0</source>
        <extracomment>games/page.js</extracomment>
        <translation>Recommencer, avec un total de 0</translation>
    </message>
    <message>
        <source>How fast should the snake go?</source>
        <extracomment>games/page.js</extracomment>
        <translation>À quelle vitesse doit aller le serpent&#xa0;?</translation>
    </message>
    <message>
        <source>It heads right.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Il va vers la droite.</translation>
    </message>
    <message>
        <source>It heads down.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Il va vers le bas.</translation>
    </message>
    <message>
        <source>It heads left.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Il va vers la gauche.</translation>
    </message>
    <message>
        <source>It heads up.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Il va vers le haut.</translation>
    </message>
    <message>
        <source>The snake is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Le serpent est en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>The food is at column %1, row %2.</source>
        <extracomment>games/play.js</extracomment>
        <translation>La nourriture est en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>Who is drawing?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Qui dessine&#xa0;?</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Choisis ton nom, ou écris-le.</translation>
    </message>
    <message>
        <source>A level with no name</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Un niveau sans nom</translation>
    </message>
    <message>
        <source>Nobody has signed it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Personne ne l’a signé</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Your drawings, %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tes dessins, %1</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Commencer un nouveau dessin</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Whatever you draw will be here.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Tout ce que tu dessines sera ici.</translation>
    </message>
    <message>
        <source>Delete this drawing?</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Supprimer ce dessin&#xa0;?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Is this your level, %1?</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>C’est bien ton niveau, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, hand it in as it is</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Oui, le rendre tel quel</translation>
    </message>
    <message>
        <source>Yes, hand it in</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Oui, le rendre</translation>
    </message>
    <message>
        <source>That is not my name</source>
        <extracomment>games/pupils.js</extracomment>
        <translation>Ce n’est pas mon nom</translation>
    </message>
    <message>
        <source>Rules that this page does not know are left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Les règles que cette page ne connaît pas sont laissées de côté.</translation>
    </message>
    <message>
        <source>What you had is under My drawings.</source>
        <extracomment>games/my_drawings.js
----------
games/pupils.js
----------
games/starts.js</extracomment>
        <translation>Ton dessin d’avant est dans «&#xa0;Mes dessins&#xa0;».</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Cela ne s’est pas ouvert.</translation>
    </message>
    <message>
        <source>The level is open.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Le niveau est ouvert.</translation>
    </message>
    <message>
        <source>Paste a level code into the box first.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Colle d’abord un code de niveau dans le cadre.</translation>
    </message>
    <message>
        <source>Open the code</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Ouvrir le code</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Paste a level code here</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Colle ici un code de niveau</translation>
    </message>
    <message>
        <source>It is by %1, and your copy has your name.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Il est de %1, et ta copie porte ton nom.</translation>
    </message>
    <message>
        <source>Letters do not say where the snake starts, so check its place.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Les lettres ne disent pas d’où part le serpent&#xa0;: vérifie sa place.</translation>
    </message>
    <message>
        <source>This browser forgets your drawings when you leave. Keep the code from Hand In.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ce navigateur oublie tes dessins quand tu pars. Garde le code donné par «&#xa0;Rendre&#xa0;».</translation>
    </message>
    <message>
        <source>Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Glisse pour peindre, et gomme avec «&#xa0;Herbe&#xa0;». Fais glisser le serpent pour le déplacer, ou touche-le pour le tourner.</translation>
    </message>
    <message>
        <source>Choose a cell with the arrows first.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Choisis d’abord une case avec les flèches.</translation>
    </message>
    <message>
        <source>Your snake is here.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ton serpent est ici.</translation>
    </message>
    <message>
        <source>This page sends nothing, so you still have to turn your level in.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Cette page n’envoie rien&#xa0;: tu dois encore remettre ton niveau.</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Récupérer %1</translation>
    </message>
    <message>
        <source>It may be someone else&apos;s.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Il est peut-être à quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Yes, delete it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Oui, le supprimer</translation>
    </message>
    <message>
        <source>Choose one to get a copy of it</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Choisis-en une pour en avoir une copie</translation>
    </message>
    <message>
        <source>Until %1</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Jusqu’au %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Anciennes versions</translation>
    </message>
    <message>
        <source>Here is your copy.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Voici ta copie.</translation>
    </message>
    <message>
        <source>Its earlier versions are deleted too.</source>
        <extracomment>games/my_drawings.js</extracomment>
        <translation>Ses anciennes versions sont supprimées aussi.</translation>
    </message>
    <message>
        <source>A puzzle has only one snake. Take away its &quot;second_start&quot; or its &quot;apples&quot;.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Un casse-tête n’a qu’un serpent. Enlève son &quot;second_start&quot; ou ses &quot;apples&quot;.</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>&quot;apples&quot; doit être une liste de 1 à 99 cases, comme [[4, 2], [7, 5]].</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; must be a whole number of moves, such as 21, with no quotes.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>&quot;%1&quot; doit être un nombre entier de coups, comme 21, sans guillemets.</translation>
    </message>
    <message>
        <source>The portal at %1 leads round in a circle.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Le portail en %1 fait tourner en rond.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>games/puzzle_page.js
----------
games/snake_play.py</extracomment>
        <translation>Coups %1</translation>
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
        <translation>Meilleur trouvé %1</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Le serpent n’avance que si tu le diriges.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Retour arrière annule un coup.</translation>
    </message>
    <message>
        <source>Space: try again</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Espace&#xa0;: réessayer</translation>
    </message>
    <message>
        <source>Enter: finish</source>
        <extracomment>games/snake_play.py</extracomment>
        <translation>Entrée&#xa0;: terminer</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Its &quot;apples&quot; must be a list of at most 99 cells, such as [[3, 4], [7, 2]].</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Son &quot;apples&quot; doit être une liste de 99 cases au plus, comme [[3, 4], [7, 2]].</translation>
    </message>
    <message>
        <source>A puzzle is for one snake, but this one has a &quot;second_start&quot;.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Un casse-tête est pour un seul serpent, mais celui-ci a un &quot;second_start&quot;.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>games/page.html</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>games/page.html</extracomment>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>games/page.js</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Solve it yourself before you hand it in. Then you know that it can be done.</source>
        <extracomment>games/page.js</extracomment>
        <translation>Résous-le toi-même avant de le rendre. Tu sauras ainsi que c’est possible.</translation>
    </message>
    <message>
        <source>Can your puzzle be solved?</source>
        <extracomment>games/page.js</extracomment>
        <translation>Ton casse-tête a-t-il une solution&#xa0;?</translation>
    </message>
    <message>
        <source>Hand it in anyway</source>
        <extracomment>games/page.js</extracomment>
        <translation>Le rendre quand même</translation>
    </message>
    <message>
        <source>You can take a move back.</source>
        <extracomment>games/play.js</extracomment>
        <translation>Tu peux annuler un coup.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Étoiles&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Your fewest moves: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Ton record en coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your best score: %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Ton meilleur score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Pas encore résolu</translation>
    </message>
    <message>
        <source>New best! Moves %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Nouveau record&#xa0;! Coups %1</translation>
    </message>
    <message>
        <source>New best! Score %1</source>
        <extracomment>games/puzzle_page.js</extracomment>
        <translation>Nouveau record&#xa0;! Score %1</translation>
    </message>
    <message>
        <source>You have solved your puzzle, so it is ready to hand in.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Tu as résolu ton casse-tête&#xa0;: il est prêt à être rendu.</translation>
    </message>
    <message>
        <source>Its &quot;turn&quot; must be one of these: %1.</source>
        <extracomment>games/page.js
----------
games/snake_play.py</extracomment>
        <translation>Son &quot;turn&quot; doit être l’un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Les numéros d’un casse-tête vont jusqu’à 99.</translation>
    </message>
    <message>
        <source>Food can lie only on grass.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>La nourriture ne se pose que sur l’herbe.</translation>
    </message>
    <message>
        <source>Number 1 cannot start under the snake.</source>
        <extracomment>games/apple_brush.js
----------
games/studio.js</extracomment>
        <translation>Le numéro 1 ne peut pas être sous le serpent au départ.</translation>
    </message>
    <message>
        <source>Now it is a puzzle! The snake moves only when you steer, and eats the food in order.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>C’est un casse-tête&#xa0;! Le serpent n’avance que si tu le diriges, et mange tout dans l’ordre.</translation>
    </message>
    <message>
        <source>You have picked up number %1. Now choose its new cell.</source>
        <extracomment>games/apple_brush.js</extracomment>
        <translation>Tu as pris le numéro %1. Choisis maintenant sa nouvelle case.</translation>
    </message>
    <message>
        <source>Paint some grass for the food.</source>
        <extracomment>games/drawing.js</extracomment>
        <translation>Peins de l’herbe pour la nourriture.</translation>
    </message>
    <message>
        <source>The first food is under the second snake at column %1, row %2.</source>
        <extracomment>games/duel.js
----------
games/snake_duel.py</extracomment>
        <translation>La première nourriture est sous le second serpent en colonne %1, rangée %2.</translation>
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
        <translation>Il faut de l’herbe libre pour la nourriture.</translation>
    </message>
    <message>
        <source>They do not say where the snake starts or where the food lies. Hand In has your whole level.</source>
        <extracomment>games/hand_in.js</extracomment>
        <translation>Elles ne disent pas d’où part le serpent ni où est la nourriture. «&#xa0;Rendre&#xa0;» donne tout ton niveau.</translation>
    </message>
    <message>
        <source>Column %1, row %2: &quot;.&quot; with number %3</source>
        <extracomment>games/letters.js</extracomment>
        <translation>Colonne %1, rangée %2&#xa0;: «&#xa0;.&#xa0;» avec le numéro %3</translation>
    </message>
    <message>
        <source>Number %1 is not on grass. Move it, or take it away.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Le numéro %1 n’est pas sur l’herbe. Déplace-le ou enlève-le.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are in the same cell. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Les numéros %1 et %2 sont sur la même case. Déplace l’un des deux.</translation>
    </message>
    <message>
        <source>Number 1 is under the snake. Move one of them.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Le numéro 1 est sous le serpent. Déplace l’un des deux.</translation>
    </message>
    <message>
        <source>It has a scenery that this page does not know.</source>
        <extracomment>games/level_checks.js</extracomment>
        <translation>Il a un décor que cette page ne connaît pas.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>games/page.html</extracomment>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>games/page.html</extracomment>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>games/page.html</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>The story</source>
        <extracomment>games/page.html
----------
games/story.js</extracomment>
        <translation>L’histoire</translation>
    </message>
    <message>
        <source>M switches the sound.</source>
        <extracomment>games/page.html</extracomment>
        <translation>M&#xa0;: son.</translation>
    </message>
    <message>
        <source>Read on</source>
        <extracomment>games/page.js</extracomment>
        <translation>Lire la suite</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <extracomment>games/play.js
----------
games/snake_play.py</extracomment>
        <translation>Score total&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Enter skips the story.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Entrée&#xa0;: passer l’histoire.</translation>
    </message>
    <message>
        <source>Space turns the page.</source>
        <extracomment>games/snake_card.py</extracomment>
        <translation>Espace&#xa0;: tourner la page.</translation>
    </message>
    <message>
        <source>Number %1 is off the board, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Le numéro %1 est hors du plateau, en colonne %2, rangée %3.</translation>
    </message>
    <message>
        <source>Number %1 is not on grass, at column %2, row %3.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Le numéro %1 n’est pas sur l’herbe, en colonne %2, rangée %3.</translation>
    </message>
    <message>
        <source>Numbers %1 and %2 are both at column %3, row %4.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>Les numéros %1 et %2 sont tous les deux en colonne %3, rangée %4.</translation>
    </message>
    <message>
        <source>The first food is under the snake at column %1, row %2.</source>
        <extracomment>games/snake_rules.py</extracomment>
        <translation>La première nourriture est sous le serpent en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>M: sound is on</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M&#xa0;: son activé</translation>
    </message>
    <message>
        <source>M: sound is off</source>
        <extracomment>games/snake_sound.py</extracomment>
        <translation>M&#xa0;: son coupé</translation>
    </message>
    <message>
        <source>Its first food may now land anywhere.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Sa première nourriture peut maintenant tomber n’importe où.</translation>
    </message>
    <message>
        <source>Food that was off the board is left out.</source>
        <extracomment>games/starts.js</extracomment>
        <translation>La nourriture hors du plateau est laissée de côté.</translation>
    </message>
    <message>
        <source>Walled board</source>
        <extracomment>games/starts.js</extracomment>
        <translation>Plateau entouré de murs</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>games/story.js</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Your snake cannot get to number %1. Can you open a way in, or move the food?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Ton serpent ne peut pas atteindre le numéro %1. Peux-tu ouvrir un passage, ou déplacer la nourriture&#xa0;?</translation>
    </message>
    <message>
        <source>Food could land on the stripes at column %1, row %2, but your snake cannot get there. Can you open a way in, or fill it with wall?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>La nourriture peut tomber sur les hachures en colonne %1, rangée %2, mais ton serpent ne peut pas y aller. Peux-tu ouvrir un passage, ou murer cet endroit&#xa0;?</translation>
    </message>
    <message>
        <source>The stripes at column %1, row %2 are a dead end: your snake could go in for food, but not get out. Can you give it a way out?</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Les hachures en colonne %1, rangée %2 sont une impasse&#xa0;: ton serpent pourrait y entrer pour manger, mais pas ressortir. Peux-tu lui faire une sortie&#xa0;?</translation>
    </message>
    <message>
        <source>Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.</source>
        <extracomment>games/studio.js</extracomment>
        <translation>Pose la nourriture dans l’ordre où il faut la manger. Fais-la glisser pour la déplacer, ou gomme-la avec «&#xa0;Herbe&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Challenges</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Défis</translation>
    </message>
    <message>
        <source>Cliff top</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Sur la falaise</translation>
    </message>
    <message>
        <source>There is no hedge here, and no wrapping round. Step off the edge and you fall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Ici, pas de haie, et on ne traverse pas les bords. Un pas de trop, et tu tombes.</translation>
    </message>
    <message>
        <source>Mouse hunt</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Chasse aux souris</translation>
    </message>
    <message>
        <source>Mice hide only on the small lawns, and each one makes you faster.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Les souris ne se cachent que sur les petites pelouses, et chacune te fait accélérer.</translation>
    </message>
    <message>
        <source>Long tail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Longue queue</translation>
    </message>
    <message>
        <source>You start twelve cells long. Your own tail is the biggest wall.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Tu mesures douze cases dès le départ. Ta queue est le plus grand des murs.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Fill the whole lawn. Find one round trip that passes every cell, and keep to it.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Remplis toute la pelouse. Trouve un circuit qui passe par chaque case, et suis-le.</translation>
    </message>
    <message>
        <source>Stairways</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Les escaliers</translation>
    </message>
    <message>
        <source>Climb between the steps, or slip round them across the edges.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Grimpe entre les marches, ou contourne-les en passant par les bords.</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Le grand huit</translation>
    </message>
    <message>
        <source>The two loops cross in the middle. Time it so that your tail has passed.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Les deux boucles se croisent au milieu. Arrives-y quand ta queue est passée.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave up and down. There is no short cut.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Monte, descends, remonte. Il n’y a pas de raccourci.</translation>
    </message>
    <message>
        <source>The snail</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>L’escargot</translation>
    </message>
    <message>
        <source>Wind your way to the middle, where a portal lets you out again.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Enroule-toi jusqu’au centre, où un portail te fait ressortir.</translation>
    </message>
    <message>
        <source>The royal maze</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Le labyrinthe royal</translation>
    </message>
    <message>
        <source>Twenty apples, at speed, in the finest maze in the land.</source>
        <extracomment>levels/challenges.snakepack</extracomment>
        <translation>Vingt pommes, à toute allure, dans le plus beau labyrinthe du royaume.</translation>
    </message>
    <message>
        <source>Portals</source>
        <extracomment>levels/portals.snakepack
----------
levels/starter.snakepack</extracomment>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Rabbit hole</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Le terrier</translation>
    </message>
    <message>
        <source>Go into one portal and you come out of the other, heading the same way.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Entre dans un portail&#xa0;: tu ressors par l’autre, dans le même sens.</translation>
    </message>
    <message>
        <source>Over the hedge</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Par-dessus la haie</translation>
    </message>
    <message>
        <source>The hedge has no gate. The portal is the only way across.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>La haie n’a pas de porte. Seul le portail permet de la franchir.</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Jardin secret</translation>
    </message>
    <message>
        <source>Some apples grow behind the inner wall. There is a way in, and the same way out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Des pommes poussent derrière le mur intérieur. On en sort par où on est entré.</translation>
    </message>
    <message>
        <source>Upstairs, downstairs</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>D’un étage à l’autre</translation>
    </message>
    <message>
        <source>Two staircases join the floors. Take the nearer one.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Deux escaliers relient les étages. Prends le plus proche.</translation>
    </message>
    <message>
        <source>Three terraces</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Trois terrasses</translation>
    </message>
    <message>
        <source>Portal O leads to the middle terrace, and portal P leads on from there.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Le portail O mène à la terrasse du milieu, et le portail P à la suivante.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Portals join opposite wings. Or squeeze past the body in the middle.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Les portails relient les ailes opposées. Ou faufile-toi près du corps, au milieu.</translation>
    </message>
    <message>
        <source>Two diamonds</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Deux losanges</translation>
    </message>
    <message>
        <source>The walls slope, so leave yourself room when you come out.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Les murs sont en biais&#xa0;: garde de la place pour ressortir.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Le grand tour</translation>
    </message>
    <message>
        <source>Four rooms in a ring, and four pairs of portals. Learn which letter leads where.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Quatre pièces en rond, quatre paires de portails. Retiens où mène chaque lettre.</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Galerie des glaces</translation>
    </message>
    <message>
        <source>The narrow corridors hide portals that cross the hall. Keep calm and keep going.</source>
        <extracomment>levels/portals.snakepack</extracomment>
        <translation>Les couloirs étroits cachent des portails qui traversent la galerie. Garde ton calme&#xa0;!</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Classroom</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Five apples, inside a hedge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Cinq pommes, entourées d’une haie.</translation>
    </message>
    <message>
        <source>Mouse chase</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Course aux souris</translation>
    </message>
    <message>
        <source>Catch as many mice as you can.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Attrape le plus de souris possible.</translation>
    </message>
    <message>
        <source>Quick turn</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Virage éclair</translation>
    </message>
    <message>
        <source>The snake turns the moment you press. Mind the edge.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Le serpent tourne dès que tu appuies. Attention au bord.</translation>
    </message>
    <message>
        <source>Pygame classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Classique pygame</translation>
    </message>
    <message>
        <source>A big, fast board. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Un grand plateau rapide. Appuie sur une flèche pour démarrer.</translation>
    </message>
    <message>
        <source>Turtle classic</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Classique turtle</translation>
    </message>
    <message>
        <source>Start in the middle. Press an arrow to set off.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Tu pars du centre. Appuie sur une flèche pour démarrer.</translation>
    </message>
    <message>
        <source>Corner start</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Départ dans le coin</translation>
    </message>
    <message>
        <source>Start small in the corner, and wrap round the edges.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Pars tout petit dans le coin, et traverse les bords.</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <extracomment>levels/presets.snakepack
----------
levels/two-snakes.snakepack</extracomment>
        <translation>Deux serpents</translation>
    </message>
    <message>
        <source>Arrows against W A S D. First to five apples wins.</source>
        <extracomment>levels/presets.snakepack</extracomment>
        <translation>Flèches contre Z Q S D. Le premier à cinq pommes gagne.</translation>
    </message>
    <message>
        <source>My levels</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Jardin clos</translation>
    </message>
    <message>
        <source>Eat the apples and keep off the hedge.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Mange les pommes et évite la haie.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Leave by one edge and come back by the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Sors par un bord et reviens par l’autre.</translation>
    </message>
    <message>
        <source>In at one portal, out at the other.</source>
        <extracomment>levels/starter.snakepack</extracomment>
        <translation>Entre par un portail, ressors par l’autre.</translation>
    </message>
    <message>
        <source>Apple race</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Course aux pommes</translation>
    </message>
    <message>
        <source>First to five. Too far away? Wait for the next apple.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Le premier à cinq gagne. Trop loin&#xa0;? Attends la prochaine pomme.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Les voisins</translation>
    </message>
    <message>
        <source>Half the apples land next door. Mind the gates!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>La moitié des pommes tombent chez le voisin. Attention aux portes&#xa0;!</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Rond-point</translation>
    </message>
    <message>
        <source>Turn back for an apple, but watch for traffic.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Fais demi-tour pour une pomme, mais gare à la circulation.</translation>
    </message>
    <message>
        <source>The orchard</source>
        <extracomment>levels/two-snakes.snakepack
----------
levels/walled-gardens.snakepack</extracomment>
        <translation>Le verger</translation>
    </message>
    <message>
        <source>Apples land only in the middle. Guard the gates.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Les pommes ne tombent qu’au milieu. Garde les portes.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Passages secrets</translation>
    </message>
    <message>
        <source>Only portals lead next door. Look before you leap!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Seuls les portails mènent chez le voisin. Regarde avant de sauter&#xa0;!</translation>
    </message>
    <message>
        <source>Round the world</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Le tour du monde</translation>
    </message>
    <message>
        <source>No fence! Leave by one edge, and sneak up behind.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Pas de clôture&#xa0;! Sors par un bord, et surgis par-derrière.</translation>
    </message>
    <message>
        <source>Bumper snakes</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Serpents tamponneurs</translation>
    </message>
    <message>
        <source>The longer snake wins a head-on. Eat, then charge!</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>De face, le plus long l’emporte. Mange, puis fonce&#xa0;!</translation>
    </message>
    <message>
        <source>Last snake sliding</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Le dernier en piste</translation>
    </message>
    <message>
        <source>No goal. Fence the other snake in with your tail.</source>
        <extracomment>levels/two-snakes.snakepack</extracomment>
        <translation>Pas d’objectif. Enferme l’autre serpent avec ta queue.</translation>
    </message>
    <message>
        <source>Walled gardens</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardins clos</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Steer with the arrow keys. The gravel path keeps the apples away from the hedge.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Dirige avec les flèches. L’allée de gravier tient les pommes loin de la haie.</translation>
    </message>
    <message>
        <source>The fountain</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>La fontaine</translation>
    </message>
    <message>
        <source>Go round the fountain, whichever way is shorter.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Contourne la fontaine par le chemin le plus court.</translation>
    </message>
    <message>
        <source>Garden gates</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Les portes du jardin</translation>
    </message>
    <message>
        <source>Leave by one gate and come back in by the gate opposite.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Sors par une porte et rentre par celle d’en face.</translation>
    </message>
    <message>
        <source>Pick a row between the trees, and turn only when you must.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Choisis une rangée entre les arbres, et ne tourne que s’il le faut.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Joli cœur</translation>
    </message>
    <message>
        <source>Follow the curve of the heart, and look out for its point.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Suis la courbe du cœur, et méfie-toi de sa pointe.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Quatre pièces</translation>
    </message>
    <message>
        <source>Every room has two doors. Line up early for the next one.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Chaque pièce a deux portes. Place-toi à temps pour la suivante.</translation>
    </message>
    <message>
        <source>Vegetable rows</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Le potager</translation>
    </message>
    <message>
        <source>Once you are between two rows, you must go on to the end.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Une fois entre deux rangs, il faut aller jusqu’au bout.</translation>
    </message>
    <message>
        <source>The windmill</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Le moulin à vent</translation>
    </message>
    <message>
        <source>Go round with the sails, and cut through the middle to save time.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Tourne avec les ailes, et coupe par le milieu pour gagner du temps.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Jardin à la française</translation>
    </message>
    <message>
        <source>Rings within rings. Know your way out before you go in.</source>
        <extracomment>levels/walled-gardens.snakepack</extracomment>
        <translation>Des anneaux dans des anneaux. Repère la sortie avant d’entrer.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>One, two, three</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Un, deux, trois</translation>
    </message>
    <message>
        <source>Eat the apples in order. The snake moves only when you steer.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Mange les pommes dans l’ordre. Le serpent n’avance que si tu le diriges.</translation>
    </message>
    <message>
        <source>Save it for last</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Le meilleur pour la fin</translation>
    </message>
    <message>
        <source>A later apple is only grass. And the last one may lie in a dead end.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Avant son tour, une pomme n’est que de l’herbe. Et la dernière peut être dans une impasse.</translation>
    </message>
    <message>
        <source>Short cut</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>You can walk all the way, but three stars need the portals.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Tu peux faire tout le chemin, mais pour trois étoiles il faut les portails.</translation>
    </message>
    <message>
        <source>The big loop</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La grande boucle</translation>
    </message>
    <message>
        <source>A long snake needs a long loop to turn round in.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Un long serpent a besoin d’une longue boucle pour se retourner.</translation>
    </message>
    <message>
        <source>Mind your tail</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Gare à ta queue</translation>
    </message>
    <message>
        <source>The tail stays put when you eat, so an apple under it is a crash.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Quand tu manges, la queue ne bouge pas&#xa0;: une pomme dessous, c’est le choc.</translation>
    </message>
    <message>
        <source>One door</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Une seule porte</translation>
    </message>
    <message>
        <source>Your body blocks the door. Wander until your tail is through it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Ton corps bouche la porte. Fais des détours, le temps que ta queue passe.</translation>
    </message>
    <message>
        <source>The island</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>L’île</translation>
    </message>
    <message>
        <source>The only way on to the island is the only way off it.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La seule entrée de l’île est aussi sa seule sortie.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Pas japonais</translation>
    </message>
    <message>
        <source>A portal keeps your heading. Go in from the side that suits you.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Un portail garde ta direction. Entre par le côté qui t’arrange.</translation>
    </message>
    <message>
        <source>Four corners</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Les quatre coins</translation>
    </message>
    <message>
        <source>Over the edges, the four corners are one small room.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Par les bords, les quatre coins forment une seule petite pièce.</translation>
    </message>
    <message>
        <source>The greenhouse</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La serre</translation>
    </message>
    <message>
        <source>There is just enough room. Coil up neatly.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Il y a juste assez de place. Enroule-toi bien.</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Dans quel sens&#xa0;?</translation>
    </message>
    <message>
        <source>Come at each apple from the side that leaves you a way out.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Aborde chaque pomme par le côté qui te laisse une sortie.</translation>
    </message>
    <message>
        <source>Head gardener</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>As du jardin</translation>
    </message>
    <message>
        <source>Use all that you have learned. Plan two apples ahead.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>Sers-toi de tout ce que tu as appris. Prévois deux pommes à l’avance.</translation>
    </message>
    <message>
        <source>The old Head Gardener is hanging up her hat. It will go to the snake that solves her twelve puzzles, in the castle, over the sea and among the stars. Think before you slither!</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La vieille jardinière en chef raccroche son chapeau. Il ira au serpent qui résoudra ses douze casse-tête, au château, sur la mer et parmi les étoiles. Réfléchis avant de ramper&#xa0;!</translation>
    </message>
    <message>
        <source>The old gardener counts on her fingers: twelve out of twelve! She puts her hat on your head. It is far too big, but you will grow.</source>
        <extracomment>levels/puzzles.snakepack</extracomment>
        <translation>La vieille jardinière compte sur ses doigts&#xa0;: douze sur douze&#xa0;! Elle te pose son chapeau sur la tête. Il est bien trop grand, mais tu vas grandir.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The garden, in 12 rows of 16 letters: . is grass and # is a wall.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le jardin, en 12 rangées de 16 lettres&#xa0;: «&#xa0;.&#xa0;» est de l’herbe et «&#xa0;#&#xa0;» un mur.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Chaque niveau a ses rangées, son serpent et son objectif.</translation>
    </message>
    <message>
        <source>Each level has its rows, its snake and its goal. Some have portals.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Chaque niveau a ses rangées, son serpent et son objectif. Certains ont des portails.</translation>
    </message>
    <message>
        <source>One level for two. Blue has xs, ys and way. Orange has xs2, ys2 and way2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un niveau pour deux. Bleu a xs, ys et way. Orange a xs2, ys2 et way2.</translation>
    </message>
    <message>
        <source>What the game remembers. Columns and rows count from 1, at the top left.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ce que le jeu retient. Colonnes et rangées se comptent depuis 1, en haut à gauche.</translation>
    </message>
    <message>
        <source>The snake&apos;s columns, head first.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Les colonnes du serpent, tête d’abord.</translation>
    </message>
    <message>
        <source>The snake&apos;s rows.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Les rangées du serpent.</translation>
    </message>
    <message>
        <source>The way it goes. For down, dy is 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Sa direction. Vers le bas, dy vaut 1.</translation>
    </message>
    <message>
        <source>Up to two turns wait here.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Deux virages au plus attendent ici.</translation>
    </message>
    <message>
        <source>How long the snake is at the start.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La longueur du serpent au départ.</translation>
    </message>
    <message>
        <source>Start at level 1. The snake now comes from set_up().</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>On part du niveau 1. Le serpent vient maintenant de set_up().</translation>
    </message>
    <message>
        <source>Is the game paused, and since when?</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le jeu est-il en pause, et depuis quand&#xa0;?</translation>
    </message>
    <message>
        <source>The game stands still while there is a message.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le jeu s’arrête tant qu’il y a un message.</translation>
    </message>
    <message>
        <source>The game stands still while there is a message, so start with one.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le jeu s’arrête tant qu’il y a un message&#xa0;: on commence donc par un.</translation>
    </message>
    <message>
        <source>The window, and a pen to draw with.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La fenêtre, et un stylo pour dessiner.</translation>
    </message>
    <message>
        <source>Make the pen&apos;s square as big as a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le carré du stylo prend la taille d’une case.</translation>
    </message>
    <message>
        <source>A cell is 30 pixels wide.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une case mesure 30 pixels de large.</translation>
    </message>
    <message>
        <source>Draws a round spot in a cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dessine un rond dans une case.</translation>
    </message>
    <message>
        <source>Fills a whole cell.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Remplit toute une case.</translation>
    </message>
    <message>
        <source>Row r is one item of the list, and column c is one letter. Python counts from 0.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La rangée r est un élément de la liste, et la colonne c une lettre. Python compte depuis 0.</translation>
    </message>
    <message>
        <source>Grass is light where c + r is even.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>L’herbe est claire là où c + r est pair.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Draw a wall on each #.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Passe sur chaque case, rangée par rangée. Dessine un mur sur chaque #.</translation>
    </message>
    <message>
        <source>Give every cell its light or dark grass.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Donne à chaque case son herbe claire ou foncée.</translation>
    </message>
    <message>
        <source>Draw a portal on each O.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dessine un portail sur chaque O.</translation>
    </message>
    <message>
        <source>Wipes the picture, and draws it all again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Efface l’image et redessine tout.</translation>
    </message>
    <message>
        <source>The walls go under the apple and the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Les murs vont sous la pomme et le serpent.</translation>
    </message>
    <message>
        <source>This draws Orange too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ceci dessine aussi Orange.</translation>
    </message>
    <message>
        <source>The old head is now second in the lists, so draw it as body.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>L’ancienne tête est deuxième dans les listes&#xa0;: dessine-la en corps.</translation>
    </message>
    <message>
        <source>Orange is made of squares, so the snakes differ in shape as well as colour.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange est fait de carrés&#xa0;: la forme distingue les serpents, comme la couleur.</translation>
    </message>
    <message>
        <source>Writes a line under the garden, and puts the picture on the screen.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Écrit une ligne sous le jardin, et affiche l’image à l’écran.</translation>
    </message>
    <message>
        <source>Show the level too.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Affiche aussi le niveau.</translation>
    </message>
    <message>
        <source>Show both scores.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Affiche les deux scores.</translation>
    </message>
    <message>
        <source>Say when the game is paused.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Signale que le jeu est en pause.</translation>
    </message>
    <message>
        <source>Try cells until one is free. After 2000 tries, the garden must be full.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Cherche une case libre. Après 2000 essais, le jardin doit être plein.</translation>
    </message>
    <message>
        <source>An apple may land only on grass. If it is not on grass, try again.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une pomme ne tombe que sur l’herbe. Sinon, on réessaie.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une pomme évite les deux serpents.</translation>
    </message>
    <message>
        <source>A full garden wins this level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un jardin plein fait gagner ce niveau.</translation>
    </message>
    <message>
        <source>In a full garden, the higher score wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Si le jardin est plein, le meilleur score gagne.</translation>
    </message>
    <message>
        <source>A clock that counts seconds.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une horloge qui compte les secondes.</translation>
    </message>
    <message>
        <source>A longer snake gets a shorter gap, but never less than %1 seconds.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Plus le serpent est long, plus gap est court, mais jamais sous %1 s.</translation>
    </message>
    <message>
        <source>The higher score sets the speed for both.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le meilleur score fixe la vitesse des deux.</translation>
    </message>
    <message>
        <source>Starts a level with a fresh snake. The beat starts again from now.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Lance un niveau avec un serpent tout neuf. Le rythme repart de maintenant.</translation>
    </message>
    <message>
        <source>Orange has the same names as Blue, with a 2.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange a les mêmes noms que Bleu, avec un 2.</translation>
    </message>
    <message>
        <source>After the last level, you have won. One more second lets you get ready.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Après le dernier niveau, tu as gagné. Une seconde de plus te laisse te préparer.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: True counts as 1.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le plus de points gagne. Si un serpent se cogne, l’autre marque&#xa0;: True compte pour 1.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. In Python, mod is written %.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La colonne 17 devient 1, et la colonne 0 devient 16. En Python, modulo s’écrit %.</translation>
    </message>
    <message>
        <source>Look at every cell for the other O. Come out one cell past it.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Cherche l’autre O dans toutes les cases. Ressors une case plus loin.</translation>
    </message>
    <message>
        <source>Each snake has its own way, so jump is told which.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Chaque serpent a sa direction&#xa0;: on l’indique donc à jump.</translation>
    </message>
    <message>
        <source>The cells that a snake still covers when its head goes to (c, r). Its tail leaves, unless it eats.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Les cases encore occupées quand la tête va en (c, r). La queue s’en va, sauf si le serpent mange.</translation>
    </message>
    <message>
        <source>One move: add a new head at (c, r), and drop the tail. After an apple, keep the tail.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Un pas&#xa0;: ajoute une tête en (c, r) et enlève la queue. Après une pomme, garde la queue.</translation>
    </message>
    <message>
        <source>First aim both. Blue aims at (c, r).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>D’abord, les deux visent. Bleu vise (c, r).</translation>
    </message>
    <message>
        <source>Past an edge, come back in on the other side.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Après un bord, on rentre de l’autre côté.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. That is a capital O, not a zero.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Si la tête arrive sur un O, elle saute. C’est un O majuscule, pas un zéro.</translation>
    </message>
    <message>
        <source>Orange aims at (c2, r2).</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange vise (c2, r2).</translation>
    </message>
    <message>
        <source>The tail moves out of the way.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La queue libère sa case.</translation>
    </message>
    <message>
        <source>A # in front of the head is a crash.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Un # devant la tête, c’est un choc.</translation>
    </message>
    <message>
        <source>Then judge both. Head-on is when they want the same cell, or each other&apos;s head.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Puis on juge les deux. Choc de face&#xa0;: ils visent la même case, ou la tête de l’autre.</translation>
    </message>
    <message>
        <source>Paint grass over the tail before it is dropped.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Peins de l’herbe sur la queue avant de l’enlever.</translation>
    </message>
    <message>
        <source>Nobody crashed, so both move. Blue has moved, and now Orange does.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Aucun choc&#xa0;: les deux avancent. Bleu a avancé, c’est au tour d’Orange.</translation>
    </message>
    <message>
        <source>A new apple lands only after both have moved.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une nouvelle pomme ne tombe qu’une fois que les deux ont avancé.</translation>
    </message>
    <message>
        <source>Only a quarter turn counts, so the snake never turns back on itself.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Seul un quart de tour compte&#xa0;: le serpent ne se retourne jamais sur lui-même.</translation>
    </message>
    <message>
        <source>The arrows do nothing in a pause.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>En pause, les flèches ne font rien.</translation>
    </message>
    <message>
        <source>Orange has its own turns, so both players can press a key at once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Orange a ses propres virages&#xa0;: les deux joueurs peuvent appuyer en même temps.</translation>
    </message>
    <message>
        <source>Remember when the pause began. At its end, move &quot;next&quot; on by its length.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Retiens quand la pause a commencé. À la fin, ajoute sa durée à «&#xa0;next&#xa0;».</translation>
    </message>
    <message>
        <source>Make row r again, with a new letter at column c.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Refais la rangée r, avec une nouvelle lettre en colonne c.</translation>
    </message>
    <message>
        <source>Stop the game, and swap the letter under the mouse. No wall may go on the snake.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Arrête le jeu et change la lettre sous la souris. Pas de mur sur le serpent.</translation>
    </message>
    <message>
        <source>Your drawing is level 1. From a later level, a click only goes back to it.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ton dessin est le niveau 1. Depuis un autre niveau, un clic ne fait qu’y revenir.</translation>
    </message>
    <message>
        <source>There is only one level now. No wall may go on Orange either.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Il n’y a plus qu’un niveau. Pas de mur sur Orange non plus.</translation>
    </message>
    <message>
        <source>Starts a new try at your level. It prints your rows, so that you can hand them in.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Relance ton niveau, et affiche ses rangées pour que tu puisses les rendre.</translation>
    </message>
    <message>
        <source>The keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Les touches.</translation>
    </message>
    <message>
        <source>P pauses, with or without Caps Lock.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P met en pause, en majuscule ou en minuscule.</translation>
    </message>
    <message>
        <source>Space plays, and a click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espace lance le jeu, et un clic dessine.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange. key=key makes each lambda remember its own key.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S et D dirigent Orange. Avec key=key, chaque lambda retient sa touche.</translation>
    </message>
    <message>
        <source>A click draws.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Un clic dessine.</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>P met en pause.</translation>
    </message>
    <message>
        <source>Space plays.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Espace lance le jeu.</translation>
    </message>
    <message>
        <source>W, A, S and D steer Orange.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>W, A, S et D dirigent Orange.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Le jeu commence ici.</translation>
    </message>
    <message>
        <source>Draw everything only once.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Dessine tout une seule fois.</translation>
    </message>
    <message>
        <source>The first step comes one gap from now.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Le premier pas viendra dans un intervalle (gap).</translation>
    </message>
    <message>
        <source>set_up() does all that a level needs.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>set_up() prépare tout ce qu’il faut à un niveau.</translation>
    </message>
    <message>
        <source>Rest only for a moment.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Juste un court repos.</translation>
    </message>
    <message>
        <source>This reads the keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ceci lit les touches.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Avance quand le chronomètre dépasse «&#xa0;next&#xa0;», puis ajoute gap.</translation>
    </message>
    <message>
        <source>Step when the timer passes &quot;next&quot;, but not in a pause.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Avance quand le chronomètre dépasse «&#xa0;next&#xa0;», sauf en pause.</translation>
    </message>
    <message>
        <source>Draw only what changed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Ne dessine que ce qui a changé.</translation>
    </message>
    <message>
        <source>At the goal, go on to the next level.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Objectif atteint&#xa0;: passe au niveau suivant.</translation>
    </message>
    <message>
        <source>The first snake to reach the goal wins.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Le premier serpent qui atteint l’objectif gagne.</translation>
    </message>
    <message>
        <source>The window was closed.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>La fenêtre a été fermée.</translation>
    </message>
    <message>
        <source>Click to draw. Space plays.</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Un clic dessine. Espace joue.</translation>
    </message>
    <message>
        <source>Score: %1   %2</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Score&#xa0;: %1   %2</translation>
    </message>
    <message>
        <source>Level %1   Score: %2 of %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Niveau %1   Score&#xa0;: %2 sur %3   %4</translation>
    </message>
    <message>
        <source>Blue %1  Orange %2  Goal %3   %4</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Bleu %1  Orange %2  Objectif %3   %4</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The garden is full!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Le jardin est plein&#xa0;!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Tu as gagné tous les niveaux&#xa0;!</translation>
    </message>
    <message>
        <source>Blue wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Bleu gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Orange wins!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Orange gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Aïe, tu te mords&#xa0;!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Aïe, le bord&#xa0;!</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <extracomment>kit/python.txt
----------
kit/scratch.txt</extracomment>
        <translation>Aïe, un mur&#xa0;!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Au revoir&#xa0;!</translation>
    </message>
    <message>
        <source>The stage tells the Snake about a click.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La scène prévient le sprite Snake d’un clic.</translation>
    </message>
    <message>
        <source>It draws, waits and moves, for ever.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Il dessine, attend et avance, sans fin.</translation>
    </message>
    <message>
        <source>Ask the Wall to build the garden. The snake is drawn after that.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Demande au sprite Wall de construire le jardin. Le serpent est dessiné ensuite.</translation>
    </message>
    <message>
        <source>Build only once. After each step, draw only what changed.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ne construis qu’une fois. Après chaque pas, ne dessine que ce qui a changé.</translation>
    </message>
    <message>
        <source>Do not wait. Step when the timer passes &quot;next&quot;, then add one gap.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>N’attends pas. Avance quand le chronomètre dépasse «&#xa0;next&#xa0;», puis ajoute gap.</translation>
    </message>
    <message>
        <source>Start at level 1. At the goal, go on to the next level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pars du niveau 1. Objectif atteint&#xa0;: passe au niveau suivant.</translation>
    </message>
    <message>
        <source>Step only when the game is not paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>N’avance que si le jeu n’est pas en pause.</translation>
    </message>
    <message>
        <source>The green flag now only shows the garden.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Le drapeau vert ne fait plus que montrer le jardin.</translation>
    </message>
    <message>
        <source>There is one garden now, and two players.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Il y a maintenant un seul jardin, et deux joueurs.</translation>
    </message>
    <message>
        <source>Drag your &quot;forever&quot; loop to here. It now starts on the message &quot;play&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Fais glisser ici ta boucle «&#xa0;répéter indéfiniment&#xa0;». Elle démarre maintenant au message «&#xa0;play&#xa0;».</translation>
    </message>
    <message>
        <source>Step on the beat. The first snake to reach the goal wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Avance en rythme. Le premier serpent qui atteint l’objectif gagne.</translation>
    </message>
    <message>
        <source>A new snake: its columns go in xs and its rows in ys, head first.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Un nouveau serpent&#xa0;: ses colonnes vont dans xs et ses rangées dans ys, tête d’abord.</translation>
    </message>
    <message>
        <source>Build the garden once, at the start.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Construis le jardin une seule fois, au début.</translation>
    </message>
    <message>
        <source>Each level has its own rows and goal.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Chaque niveau a ses rangées et son objectif.</translation>
    </message>
    <message>
        <source>A new game is never paused.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Une nouvelle partie n’est jamais en pause.</translation>
    </message>
    <message>
        <source>Player 1 is Blue. Player 2 is Orange, whose lists and score end in 2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Le joueur 1 est Bleu. Le joueur 2 est Orange&#xa0;: ses listes et son score finissent par 2.</translation>
    </message>
    <message>
        <source>The snake with the higher score sets the speed for both.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Le serpent qui a le meilleur score fixe la vitesse des deux.</translation>
    </message>
    <message>
        <source>Say why, then stop.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Dis pourquoi, puis arrête tout.</translation>
    </message>
    <message>
        <source>sin and cos turn the way into dx and dy, which are 1, 0 or -1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>sin et cos changent la direction en dx et dy, qui valent 1, 0 ou -1.</translation>
    </message>
    <message>
        <source>The edge is no longer a crash.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>On ne se cogne plus au bord.</translation>
    </message>
    <message>
        <source>If the head would land on an O, it jumps. Type the capital letter O, not a zero.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Si la tête arrive sur un O, elle saute. Tape un O majuscule, pas un zéro.</translation>
    </message>
    <message>
        <source>Aim both, judge both, then move both. After a crash, the new heads are taken back, and nobody moves.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Les deux visent, sont jugés, puis avancent. Après un choc, on retire les nouvelles têtes, et personne ne bouge.</translation>
    </message>
    <message>
        <source>Drag the old blocks of &quot;step&quot; to here. They add a new head, and note a crash into a wall or its own tail.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Fais glisser ici les anciens blocs de «&#xa0;step&#xa0;». Ils ajoutent une tête, et notent un choc contre un mur ou sa propre queue.</translation>
    </message>
    <message>
        <source>Drag the last &quot;if&quot; of the old &quot;step&quot; to here. An eaten apple waits in column 0 until both snakes have moved.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Fais glisser ici le dernier «&#xa0;si&#xa0;» de l’ancien «&#xa0;step&#xa0;». Une pomme mangée attend en colonne 0 que les deux serpents aient avancé.</translation>
    </message>
    <message>
        <source>Row r is one item of the list. Column c is one letter of that row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La rangée r est un élément de la liste. La colonne c est une lettre de cette rangée.</translation>
    </message>
    <message>
        <source>Column 17 becomes 1, and column 0 becomes 16. Rows work the same way.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>La colonne 17 devient 1, et la colonne 0 devient 16. C’est pareil pour les rangées.</translation>
    </message>
    <message>
        <source>Counts along the snake. If &quot;part&quot; goes past the tail, the cell is free.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Compte le long du serpent. Si «&#xa0;part&#xa0;» dépasse la queue, la case est libre.</translation>
    </message>
    <message>
        <source>An apple may land only on grass.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Une pomme ne tombe que sur l’herbe.</translation>
    </message>
    <message>
        <source>A full garden now wins just this level.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Un jardin plein ne fait plus gagner que ce niveau.</translation>
    </message>
    <message>
        <source>An apple keeps off both snakes. In a full garden, the higher score wins.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Une pomme évite les deux serpents. Si le jardin est plein, le meilleur score gagne.</translation>
    </message>
    <message>
        <source>The four arrows. A way is a direction: 0 is up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Les quatre flèches. «&#xa0;way&#xa0;» est une direction&#xa0;: 0, c’est vers le haut.</translation>
    </message>
    <message>
        <source>&quot;turns&quot; holds the way we go now, then up to two turns that wait. &quot;mod 180 = 90&quot; lets only a quarter turn in.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>«&#xa0;turns&#xa0;» contient la direction actuelle, puis deux virages en attente au plus. «&#xa0;modulo 180 = 90&#xa0;» n’accepte qu’un quart de tour.</translation>
    </message>
    <message>
        <source>Space starts a new try.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Espace lance un nouvel essai.</translation>
    </message>
    <message>
        <source>The garden is built, so the snake can go on top.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Le jardin est construit&#xa0;: le serpent peut aller par-dessus.</translation>
    </message>
    <message>
        <source>Stamp each part, from the tail to the head. The sprite itself is the head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Estampille chaque morceau, de la queue à la tête. La tête, c’est le sprite lui-même.</translation>
    </message>
    <message>
        <source>Stamp both snakes, each in its own costumes. One sprite cannot be two heads, so stamp the heads too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Estampille les deux serpents, chacun avec ses costumes. Un sprite ne peut pas faire deux têtes&#xa0;: estampille aussi les têtes.</translation>
    </message>
    <message>
        <source>The old head is now part 2, so stamp it as body. Then move to the new head.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>L’ancienne tête est devenue le morceau 2&#xa0;: estampille-la en corps. Puis va à la nouvelle tête.</translation>
    </message>
    <message>
        <source>A cell is 30 steps wide. Cell (1, 1) is at the top left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Une case mesure 30 pas de large. La case (1, 1) est en haut à gauche.</translation>
    </message>
    <message>
        <source>In &quot;levels&quot;, each level takes 13 lines: a heading and 12 rows. Copy the rows into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Dans «&#xa0;levels&#xa0;», chaque niveau prend 13 lignes&#xa0;: un titre et 12 rangées. Copie les rangées dans «&#xa0;level&#xa0;».</translation>
    </message>
    <message>
        <source>With no more levels, you have won. &quot;set up&quot; sets &quot;next&quot; from the timer. One more second lets you get ready.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S’il ne reste aucun niveau, tu as gagné. «&#xa0;set up&#xa0;» règle «&#xa0;next&#xa0;» d’après le chronomètre. Une seconde de plus te laisse te préparer.</translation>
    </message>
    <message>
        <source>After a heading such as &quot;start2&quot; come that level&apos;s goal, way and length, then each part&apos;s column and row.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Après un titre comme «&#xa0;start2&#xa0;» viennent l’objectif, la direction et la longueur, puis la colonne et la rangée de chaque morceau.</translation>
    </message>
    <message>
        <source>Takes the next item of &quot;starts&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Prend l’élément suivant de «&#xa0;starts&#xa0;».</translation>
    </message>
    <message>
        <source>Stop the game, find the cell under the mouse, and swap its letter. No wall may go on the snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Arrête le jeu, trouve la case sous la souris et change sa lettre. Pas de mur sur le serpent.</translation>
    </message>
    <message>
        <source>No wall may go on Orange either.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Pas de mur sur Orange non plus.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It goes into &quot;levels&quot;, so it is saved with your project.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copie la rangée r, avec une nouvelle lettre en colonne c. Elle va dans «&#xa0;levels&#xa0;», et sera donc sauvegardée avec ton projet.</translation>
    </message>
    <message>
        <source>Copy row r, with a new letter at column c. It now goes straight into &quot;level&quot;.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Copie la rangée r, avec une nouvelle lettre en colonne c. Elle va maintenant tout droit dans «&#xa0;level&#xa0;».</translation>
    </message>
    <message>
        <source>The snakes change places in the lists, so your blocks for one snake work for both. Always swap back!</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Les serpents échangent leurs listes&#xa0;: tes blocs pour un serpent servent donc aux deux. Refais toujours l’échange&#xa0;!</translation>
    </message>
    <message>
        <source>Is my new head on the other snake? Its tail leaves, unless it eats. Part 2 is its old head: did we change places?</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Ma nouvelle tête est-elle sur l’autre serpent&#xa0;? Sa queue s’en va, sauf s’il mange. Le morceau 2 est son ancienne tête&#xa0;: avons-nous échangé nos places&#xa0;?</translation>
    </message>
    <message>
        <source>Only write it down. The other snake may crash too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Note-le seulement. L’autre serpent peut se cogner aussi.</translation>
    </message>
    <message>
        <source>Now &quot;part&quot; counts along xs2.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Maintenant, «&#xa0;part&#xa0;» compte le long de xs2.</translation>
    </message>
    <message>
        <source>More points win. When a snake crashes, the other one gets the point: &quot;true&quot; counts as 1.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Le plus de points gagne. Si un serpent se cogne, l’autre marque&#xa0;: «&#xa0;true&#xa0;» (vrai) compte pour 1.</translation>
    </message>
    <message>
        <source>Orange has its own &quot;turns&quot;, so both players can press a key at once.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Orange a sa propre liste «&#xa0;turns&#xa0;»&#xa0;: les deux joueurs peuvent appuyer en même temps.</translation>
    </message>
    <message>
        <source>W turns Orange up.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>W tourne Orange vers le haut.</translation>
    </message>
    <message>
        <source>D turns Orange right.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>D tourne Orange vers la droite.</translation>
    </message>
    <message>
        <source>S turns Orange down.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>S tourne Orange vers le bas.</translation>
    </message>
    <message>
        <source>A turns Orange left.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>A tourne Orange vers la gauche.</translation>
    </message>
    <message>
        <source>Go to the cell that the Snake picked.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Va sur la case choisie par le sprite Snake.</translation>
    </message>
    <message>
        <source>A click on the apple counts too.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Un clic sur la pomme compte aussi.</translation>
    </message>
    <message>
        <source>Wipe the stage, stamp the walls, then tell the Snake.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Efface la scène, estampille les murs, puis préviens le sprite Snake.</translation>
    </message>
    <message>
        <source>Visit every cell, row by row. Stamp a wall on each #.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Passe sur chaque case, rangée par rangée. Estampille un mur sur chaque #.</translation>
    </message>
    <message>
        <source>Stamp a portal on each O.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Estampille un portail sur chaque O.</translation>
    </message>
    <message>
        <source>Blue: arrows. Orange: W A S D. Space plays.</source>
        <extracomment>kit/scratch.txt</extracomment>
        <translation>Bleu&#xa0;: flèches. Orange&#xa0;: W A S D. Espace&#xa0;: jouer.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>kit/scratch.txt
----------
scratch/snake-puzzles.txt</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>In the list &quot;sayings&quot;, each sentence comes after its name, and ends its line.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>Dans la liste «&#xa0;sayings&#xa0;», chaque phrase vient après son nom et termine sa ligne.</translation>
    </message>
    <message>
        <source>In this sentence, 1 and 2 stand for the rounds that each player has won.</source>
        <extracomment>scratch/card-rounds.txt</extracomment>
        <translation>Dans cette phrase, 1 et 2 représentent les manches gagnées par chaque joueur.</translation>
    </message>
    <message>
        <source>There is a costume for each screen. While the snake moves, the card hides.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Il y a un costume par écran. Quand le serpent avance, la carte se cache.</translation>
    </message>
    <message>
        <source>If there is no costume with the name, Scratch keeps the one before.</source>
        <extracomment>scratch/card.txt
----------
scratch/snake-drawing.txt</extracomment>
        <translation>Si aucun costume ne porte ce nom, Scratch garde le précédent.</translation>
    </message>
    <message>
        <source>The button for the next level is at the lower right.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Le bouton du niveau suivant est en bas à droite.</translation>
    </message>
    <message>
        <source>The level&apos;s name and hint come from the list &quot;pack&quot;.</source>
        <extracomment>scratch/card.txt</extracomment>
        <translation>Le nom et l’indice du niveau viennent de la liste «&#xa0;pack&#xa0;».</translation>
    </message>
    <message>
        <source>The Snake picks the cell. Column 0 means that there is no food.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Le sprite Snake choisit la case. La colonne 0 veut dire qu’il n’y a rien à manger.</translation>
    </message>
    <message>
        <source>A little wobble. It also lets Scratch rest between frames.</source>
        <extracomment>scratch/food.txt</extracomment>
        <translation>Un petit balancement. Il laisse aussi Scratch souffler entre deux images.</translation>
    </message>
    <message>
        <source>Start here. The game ticks whenever the timer passes &quot;next&quot;, and stands still while &quot;next&quot; is 0.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Commence ici. Le jeu avance dès que le chronomètre dépasse «&#xa0;next&#xa0;», et s’arrête tant que «&#xa0;next&#xa0;» vaut 0.</translation>
    </message>
    <message>
        <source>Over a second late means that the computer slept, so the game pauses.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Plus d’une seconde de retard&#xa0;: l’ordinateur était en veille, le jeu se met donc en pause.</translation>
    </message>
    <message>
        <source>Adding the gap to &quot;next&quot;, not to the timer, keeps a steady beat. A late game never hurries to catch up.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Ajouter gap à «&#xa0;next&#xa0;», et non au chronomètre, garde un rythme régulier. Un jeu en retard ne se dépêche jamais.</translation>
    </message>
    <message>
        <source>Only four cells can change in a step, so a long snake is as quick as a short one.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Seules quatre cases peuvent changer à chaque pas&#xa0;: un long serpent est aussi rapide qu’un court.</translation>
    </message>
    <message>
        <source>The old tails go first, since a head may now be on the other snake&apos;s.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Les anciennes queues partent d’abord, car une tête peut être sur celle de l’autre serpent.</translation>
    </message>
    <message>
        <source>A kerb marks each side on which the snake would crash off the board.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Un rebord marque chaque côté où le serpent se cognerait en sortant du plateau.</translation>
    </message>
    <message>
        <source>Part 1 is the head. &quot;ways&quot; has the direction in which the snake entered each cell.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Le morceau 1 est la tête. «&#xa0;ways&#xa0;» contient la direction du serpent à l’entrée de chaque case.</translation>
    </message>
    <message>
        <source>A big level takes a moment to stamp. That time must not count, so the clock is set again.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Estampiller un grand niveau prend un moment. Ce temps ne doit pas compter&#xa0;: on règle donc l’horloge de nouveau.</translation>
    </message>
    <message>
        <source>Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Ce sont les directions de Scratch&#xa0;: 0 en haut, 90 à droite, 180 en bas et -90 à gauche.</translation>
    </message>
    <message>
        <source>Two turns can wait, so a quick Up, Left works. Only a lone head that has not moved yet may turn right round.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Deux virages peuvent attendre&#xa0;: un rapide «&#xa0;haut, gauche&#xa0;» fonctionne. Seule une tête sans corps, qui n’a pas encore bougé, peut faire demi-tour.</translation>
    </message>
    <message>
        <source>Rows count downwards, so dy is 1 for down.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Les rangées se comptent vers le bas&#xa0;: dy vaut donc 1 pour descendre.</translation>
    </message>
    <message>
        <source>&quot;next&quot; moves on by the length of the pause, so no time is won or lost.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>On ajoute la durée de la pause à «&#xa0;next&#xa0;»&#xa0;: aucun temps n’est gagné ni perdu.</translation>
    </message>
    <message>
        <source>Space or a click.</source>
        <extracomment>scratch/snake-keys.txt</extracomment>
        <translation>Espace ou un clic.</translation>
    </message>
    <message>
        <source>Every try starts fresh. Set &quot;fixed seed&quot; to 0 for different apples each time.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Chaque essai repart de zéro. Mets «&#xa0;fixed seed&#xa0;» à 0 pour avoir d’autres pommes chaque fois.</translation>
    </message>
    <message>
        <source>Copies this level&apos;s rows from &quot;pack&quot; to &quot;level&quot;. A line with = in it is a setting.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Copie les rangées de ce niveau de «&#xa0;pack&#xa0;» dans «&#xa0;level&#xa0;». Une ligne qui contient = est un réglage.</translation>
    </message>
    <message>
        <source>A 16 by 12 garden with a wall along the top fills the stage. Others leave room for the score.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>Un jardin de 16 sur 12 avec un mur en haut remplit la scène. Les autres laissent de la place pour le score.</translation>
    </message>
    <message>
        <source>From the tail to the head, in a straight line.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>De la queue à la tête, en ligne droite.</translation>
    </message>
    <message>
        <source>&quot;off-line&quot; keeps it out of the head&apos;s row and column, if there is grass anywhere else.</source>
        <extracomment>scratch/snake-loading.txt</extracomment>
        <translation>«&#xa0;off-line&#xa0;» la tient hors de la rangée et de la colonne de la tête, s’il y a de l’herbe ailleurs.</translation>
    </message>
    <message>
        <source>Blue has the arrows. Directions are Scratch&apos;s own: 0 is up, 90 right, 180 down and -90 left.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Bleu a les flèches. Ce sont les directions de Scratch&#xa0;: 0 en haut, 90 à droite, 180 en bas et -90 à gauche.</translation>
    </message>
    <message>
        <source>Orange has W A S D.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Orange a Z Q S D.</translation>
    </message>
    <message>
        <source>A French keyboard has Z and Q where others have W and A.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un clavier français a Z et Q là où d’autres ont W et A.</translation>
    </message>
    <message>
        <source>One player alone has all the keys. A key can come while a big level loads, so &quot;player&quot; is put back.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un joueur seul a toutes les touches. Une touche peut arriver pendant qu’un grand niveau se charge&#xa0;: on rétablit donc «&#xa0;player&#xa0;».</translation>
    </message>
    <message>
        <source>A level that waits for a key waits for one from each player.</source>
        <extracomment>scratch/snake-players.txt</extracomment>
        <translation>Un niveau qui attend une touche en attend une de chaque joueur.</translation>
    </message>
    <message>
        <source>&quot;winner&quot; is empty until the round is over. Then it is 1 for Blue, 2 for Orange, or 0 for a draw.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>«&#xa0;winner&#xa0;» est vide jusqu’à la fin de la manche. Il vaut alors 1 pour Bleu, 2 pour Orange, ou 0 en cas d’égalité.</translation>
    </message>
    <message>
        <source>Whoever has more wins.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Celui qui en a le plus gagne.</translation>
    </message>
    <message>
        <source>From the end of a round to the next level, if there is one.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>De la fin d’une manche au niveau suivant, s’il y en a un.</translation>
    </message>
    <message>
        <source>A level for two ignores &quot;at-once&quot;, since one player&apos;s key would hurry the other.</source>
        <extracomment>scratch/snake-rounds.txt</extracomment>
        <translation>Un niveau pour deux ignore «&#xa0;at-once&#xa0;», car la touche d’un joueur presserait l’autre.</translation>
    </message>
    <message>
        <source>These count when a level in &quot;pack&quot; does not say otherwise. Gaps are in milliseconds.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Ces réglages comptent quand un niveau de «&#xa0;pack&#xa0;» ne dit pas autre chose. Les intervalles sont en millisecondes.</translation>
    </message>
    <message>
        <source>&quot;goal = 5&quot; gives the key &quot;goal&quot; and the value 5.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>«&#xa0;goal = 5&#xa0;» donne la clé «&#xa0;goal&#xa0;» et la valeur 5.</translation>
    </message>
    <message>
        <source>To invent a setting of your own, add an &quot;if&quot; here.</source>
        <extracomment>scratch/snake-settings.txt</extracomment>
        <translation>Pour inventer ton propre réglage, ajoute un «&#xa0;si&#xa0;» ici.</translation>
    </message>
    <message>
        <source>One move. The snake is the lists xs and ys, head first. &quot;board&quot; has a letter or &quot;snake&quot; for each cell.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Un pas. Le serpent, ce sont les listes xs et ys, tête d’abord. «&#xa0;board&#xa0;» a une lettre ou «&#xa0;snake&#xa0;» pour chaque case.</translation>
    </message>
    <message>
        <source>Blue is player 1. Orange is player 2, and has xs2 and ys2. Both finish each stage before the next begins, so neither is ever first.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Bleu est le joueur 1. Orange est le joueur 2, avec xs2 et ys2. Tous deux finissent chaque phase avant la suivante&#xa0;: aucun n’est jamais le premier.</translation>
    </message>
    <message>
        <source>Finds the cell that this player&apos;s head goes to.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Trouve la case où va la tête de ce joueur.</translation>
    </message>
    <message>
        <source>These lists hold cell numbers. A tail stays where it is only if its snake is about to eat.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Ces listes contiennent des numéros de cases. Une queue ne reste en place que si son serpent va manger.</translation>
    </message>
    <message>
        <source>Tails go first, so that a head may follow either of them. The new apple lands last.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Les queues partent d’abord, pour qu’une tête puisse suivre l’une ou l’autre. La nouvelle pomme tombe en dernier.</translation>
    </message>
    <message>
        <source>&quot;mod&quot; brings the snake back in on the other side.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>«&#xa0;modulo&#xa0;» fait rentrer le serpent de l’autre côté.</translation>
    </message>
    <message>
        <source>Sets &quot;tile&quot; to the cell&apos;s letter, and &quot;cell&quot; to its number. Off the board they are empty and 0.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Met la lettre de la case dans «&#xa0;tile&#xa0;», et son numéro dans «&#xa0;cell&#xa0;». Hors du plateau&#xa0;: vide et 0.</translation>
    </message>
    <message>
        <source>The tail moves on in this same step, so the snake may follow it.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>La queue avance pendant ce même pas&#xa0;: le serpent peut donc la suivre.</translation>
    </message>
    <message>
        <source>The last &quot;if&quot; that fits is the cause. Head-on is one cell for both heads, or heads that would swap places.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Le dernier «&#xa0;si&#xa0;» qui convient donne la cause. Choc de face&#xa0;: une même case pour les deux têtes, ou des têtes qui échangeraient leurs places.</translation>
    </message>
    <message>
        <source>Each apple shortens the gap. A full board is a win, too.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Chaque pomme raccourcit l’intervalle. Un plateau plein fait aussi gagner.</translation>
    </message>
    <message>
        <source>Rolls until it finds free grass. The same seed gives the same apples as in Snake Garden.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Tire au sort jusqu’à trouver de l’herbe libre. La même graine donne les mêmes pommes que dans Snake Garden.</translation>
    </message>
    <message>
        <source>Finds the next portal with the same letter.</source>
        <extracomment>scratch/snake-step.txt</extracomment>
        <translation>Trouve le prochain portail qui a la même lettre.</translation>
    </message>
    <message>
        <source>The levels are in the list &quot;pack&quot;. Tick its box under Variables to see and change them:</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Les niveaux sont dans la liste «&#xa0;pack&#xa0;». Coche sa case dans Variables pour les voir et les modifier&#xa0;:</translation>
    </message>
    <message>
        <source>. is grass, # a wall, : gravel, and two of O, P, Q or R are a pair of portals.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>«&#xa0;.&#xa0;» est de l’herbe, «&#xa0;#&#xa0;» un mur, «&#xa0;:&#xa0;» du gravier, et deux O, P, Q ou R forment une paire de portails.</translation>
    </message>
    <message>
        <source>To add a level, add its heading, such as &quot;level 9&quot;, and then its rows.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Pour ajouter un niveau, ajoute son titre, comme «&#xa0;level 9&#xa0;», puis ses rangées.</translation>
    </message>
    <message>
        <source>A level with the lines &quot;column2 = 12&quot; and &quot;row2 = 9&quot; is for two players.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Un niveau avec les lignes «&#xa0;column2 = 12&#xa0;» et «&#xa0;row2 = 9&#xa0;» se joue à deux.</translation>
    </message>
    <message>
        <source>The rules of the game are in the Snake sprite.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Les règles du jeu sont dans le sprite Snake.</translation>
    </message>
    <message>
        <source>Stamps the whole level, once. After that the Snake stamps only the cells that change.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Estampille tout le niveau, une seule fois. Ensuite, le sprite Snake n’estampille que les cases qui changent.</translation>
    </message>
    <message>
        <source>Costumes are named after their letters. For a new tile X, draw &quot;light X&quot; and &quot;dark X&quot;.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Les costumes portent le nom de leur lettre. Pour une nouvelle tuile X, dessine «&#xa0;light X&#xa0;» et «&#xa0;dark X&#xa0;».</translation>
    </message>
    <message>
        <source>A hedge grows into the hedges beside it, and off the board.</source>
        <extracomment>scratch/wall.txt</extracomment>
        <translation>Une haie se prolonge dans les haies voisines, et hors du plateau.</translation>
    </message>
    <message>
        <source>A Chinese input method must not take the letter keys.</source>
        <extracomment>kit/python.txt</extracomment>
        <translation>Une méthode de saisie du chinois ne doit pas capter les touches des lettres.</translation>
    </message>
    <message>
        <source>The bar says what the snake waits for. Its buttons do what the keys do.</source>
        <extracomment>scratch/bar.txt</extracomment>
        <translation>La barre dit ce que le serpent attend. Ses boutons font la même chose que les touches.</translation>
    </message>
    <message>
        <source>Each of a puzzle&apos;s apples has a clone that shows its number. The sprite itself has the number 0.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Chaque pomme d’un casse-tête a un clone qui montre son numéro. Le sprite lui-même a le numéro 0.</translation>
    </message>
    <message>
        <source>On a big board the next few numbers are bigger than their cells, so that they can be read.</source>
        <extracomment>scratch/number.txt</extracomment>
        <translation>Sur un grand plateau, les prochains numéros sont plus grands que leurs cases, pour rester lisibles.</translation>
    </message>
    <message>
        <source>&quot;apple = 12, 3&quot; gives the column 12 and the row 3.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>«&#xa0;apple = 12, 3&#xa0;» donne la colonne 12 et la rangée 3.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples come in order, and the last one wins. The next may lie under the snake, and waits there.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Les pommes d’un casse-tête viennent dans l’ordre, et la dernière fait gagner. La suivante peut être sous le serpent, et elle y attend.</translation>
    </message>
    <message>
        <source>The words for a par that is not proved leave no room for the level&apos;s number.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Les mots d’un par non prouvé ne laissent pas de place au numéro du niveau.</translation>
    </message>
    <message>
        <source>A win earns one star, two within a quarter over par, and three at par or better.</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Une victoire vaut une étoile, deux jusqu’à un quart au-dessus du par, et trois au par ou mieux.</translation>
    </message>
    <message>
        <source>Mice %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Souris %1/%2</translation>
    </message>
    <message>
        <source>Apples %1/%2</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Pommes %1/%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Coups %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Meilleur trouvé %1</translation>
    </message>
    <message>
        <source>With &quot;turn = only-when-steered&quot; there is no clock. Each key that the snake may take is one move.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Avec «&#xa0;turn = only-when-steered&#xa0;», il n’y a pas d’horloge. Chaque touche que le serpent peut suivre est un coup.</translation>
    </message>
    <message>
        <source>Before each move: the tail, the score and the seed. The latest comes first.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Avant chaque coup&#xa0;: la queue, le score et la graine. Le plus récent vient en premier.</translation>
    </message>
    <message>
        <source>Scratch cannot see the Backspace key, so U takes a move back.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>Scratch ne voit pas la touche Retour arrière, c’est donc U qui annule un coup.</translation>
    </message>
    <message>
        <source>The head leaves its cell. Then either the apple that it ate comes back, or the old tail does.</source>
        <extracomment>scratch/snake-steering.txt</extracomment>
        <translation>La tête quitte sa case. Puis soit la pomme mangée revient, soit l’ancienne queue.</translation>
    </message>
    <message>
        <source>A level with lines such as &quot;apple = 12, 3&quot; is a puzzle. Each gives the column and row of an apple.</source>
        <extracomment>scratch/stage.txt</extracomment>
        <translation>Un niveau avec des lignes comme «&#xa0;apple = 12, 3&#xa0;» est un casse-tête. Chacune donne la colonne et la rangée d’une pomme.</translation>
    </message>
    <message>
        <source>The card tries the middle of the stage, and then further and further to each side.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>La carte essaie le milieu de la scène, puis de plus en plus loin de chaque côté.</translation>
    </message>
    <message>
        <source>A speech bubble turns away from the edge of the stage, and then stays on that side for as long as it fits.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Une bulle s’écarte du bord de la scène, puis reste de ce côté tant qu’elle y tient.</translation>
    </message>
    <message>
        <source>The snake leaves no place free. So the board moves above the card, and to the left of its words.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Le serpent ne laisse aucune place. Le plateau passe donc au-dessus de la carte, à gauche de ses paroles.</translation>
    </message>
    <message>
        <source>These count from the card&apos;s middle. The bubble&apos;s box also holds the face.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>On mesure depuis le milieu de la carte. Le cadre de la bulle contient aussi le visage.</translation>
    </message>
    <message>
        <source>A bubble&apos;s lines are at most 170 wide. Scratch does not tell how wide a letter is, so this is a generous guess.</source>
        <extracomment>scratch/card-place.txt</extracomment>
        <translation>Les lignes d’une bulle font au plus 170 de large. Scratch ne donne pas la largeur d’une lettre, alors on compte large.</translation>
    </message>
    <message>
        <source>One sound for each tick, at most. The game does not wait for it.</source>
        <extracomment>scratch/snake-clock.txt</extracomment>
        <translation>Au plus un son par pas. Le jeu ne l’attend pas.</translation>
    </message>
    <message>
        <source>The board has a new size. The clock keeps the time that it had left.</source>
        <extracomment>scratch/snake-drawing.txt</extracomment>
        <translation>Le plateau a changé de taille. L’horloge garde le temps qui lui restait.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>scratch/snake-puzzles.txt</extracomment>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Each page of the story is a costume of the Card. &quot;page&quot; is 0 while none shows.</source>
        <extracomment>scratch/snake-story.txt</extracomment>
        <translation>Chaque page de l’histoire est un costume de Card. «&#xa0;page&#xa0;» vaut 0 quand aucune n’est affichée.</translation>
    </message>
    <message>
        <source>M or a click switches the sound. The sounds are in the Snake sprite.</source>
        <extracomment>scratch/speaker.txt</extracomment>
        <translation>M ou un clic active ou coupe le son. Les sons sont dans le sprite Snake.</translation>
    </message>
</context>
<context>
    <name>garden::AddLevelsDialog</name>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Take levels from</source>
        <translation>Niveaux pris dans</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tick the levels that you want</source>
        <translation>Cochez les niveaux voulus</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Levels</source>
        <translation>
            <numerusform>Ajouter %n niveau</numerusform>
            <numerusform>Ajouter %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Tout cocher</translation>
    </message>
</context>
<context>
    <name>garden::BeatStrip</name>
    <message>
        <source>Ticks against the beat</source>
        <translation>Les tics comparés au rythme</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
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
        <translation>Ses blocs, à côté de ceux de la carte</translation>
    </message>
</context>
<context>
    <name>garden::BoardArea</name>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
</context>
<context>
    <name>garden::ClassHeading</name>
    <message>
        <source>Delete Notes…</source>
        <translation>Supprimer les annotations…</translation>
    </message>
    <message>
        <source>Goes to the next hand-in whose pupil is not known</source>
        <translation>Va au prochain rendu dont l’élève n’est pas connu</translation>
    </message>
    <message>
        <source>Older versions, and levels as you handed them out</source>
        <translation>Les anciennes versions, et les niveaux tels que vous les avez distribués</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Is each folder one pupil?</source>
        <translation>Chaque dossier est-il un élève&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, One Pupil Each</source>
        <translation>Oui, un élève chacun</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Undo Answer</source>
        <translation>Annuler la réponse</translation>
    </message>
    <message numerus="yes">
        <source>%n to sort out</source>
        <translation>
            <numerusform>%n à attribuer</numerusform>
            <numerusform>%n à attribuer</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide Older and Unchanged</source>
        <translation>Masquer les anciens et inchangés</translation>
    </message>
    <message>
        <source>Show Older and Unchanged (%1)</source>
        <translation>Afficher les anciens et inchangés (%1)</translation>
    </message>
    <message>
        <source>These have several hand-ins: %1.</source>
        <translation>Ceux-ci contiennent plusieurs rendus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments cannot be kept. %1</source>
        <translation>Vos noms, coches, corrections et commentaires ne peuvent pas être conservés. %1</translation>
    </message>
    <message>
        <source>Some of your earlier notes cannot be read. The first page of Collect lists them.</source>
        <translation>Certaines de vos anciennes annotations sont illisibles. La première page de cette fenêtre les indique.</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments are kept on this computer.</source>
        <translation>Vos noms, coches, corrections et commentaires sont conservés sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back.</source>
        <translation>Revoici vos annotations du %1.</translation>
    </message>
    <message>
        <source>Your notes of %1 are back. New hand-ins: %2.</source>
        <translation>Revoici vos annotations du %1. Nouveaux rendus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Ask About Folders Again</source>
        <translation>Redemander pour les dossiers</translation>
    </message>
    <message>
        <source>Keep the Answer</source>
        <translation>Garder la réponse</translation>
    </message>
    <message>
        <source>Takes back your answer to &quot;Is each folder one pupil?&quot;</source>
        <translation>Annule votre réponse à «&#xa0;Chaque dossier est-il un élève&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Some folders are still one pupil</source>
        <translation>Certains dossiers restent un seul élève</translation>
    </message>
    <message>
        <source>Collect cannot tell whose work your words were for in these: %1.</source>
        <translation>Dans ceux-ci, impossible de savoir à quel travail vos mots étaient destinés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Find that work, and click This Is Another Pupil&apos;s… to take it out with your words. Collect then asks about the rest again.</source>
        <translation>Trouvez ce travail et cliquez sur «&#xa0;C’est à un autre élève…&#xa0;» pour le sortir avec vos mots. La question sera ensuite reposée pour le reste.</translation>
    </message>
</context>
<context>
    <name>garden::ClockPanel</name>
    <message>
        <source>The time that a tick&apos;s work takes</source>
        <translation>Le temps que prend le travail d’un tic</translation>
    </message>
    <message>
        <source>Work: %1 s</source>
        <translation>Travail&#xa0;: %1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>garden::CollectDialog</name>
    <message>
        <source>Collect Class Levels</source>
        <translation>Ramasser les niveaux de la classe</translation>
    </message>
    <message>
        <source>Put everything your pupils handed in into one folder or zip: Scratch projects,
Word files, spreadsheets, Python or plain text. Choose it, or drop it here.
A form&apos;s sheet of level codes will do too.
Their files are only read, never changed.</source>
        <translation>Mettez tous les rendus de vos élèves dans un dossier ou un zip&#xa0;: projets Scratch,
fichiers Word, classeurs, Python ou texte brut. Choisissez-le, ou déposez-le ici.
Le tableau d’un formulaire avec des codes de niveau convient aussi.
Leurs fichiers sont seulement lus, jamais modifiés.</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Use My Notes</source>
        <translation>Reprendre mes annotations</translation>
    </message>
    <message>
        <source>Your names, ticks, fixes and comments could not be kept</source>
        <translation>Vos noms, coches, corrections et commentaires n’ont pas pu être conservés</translation>
    </message>
    <message>
        <source>Is this new work?</source>
        <translation>S’agit-il d’un nouveau travail&#xa0;?</translation>
    </message>
    <message>
        <source>%1 Save the markbook or the slips before you go on, or your comments are lost.</source>
        <translation>%1 Enregistrez le carnet de notes ou les bilans avant de continuer, sinon vos commentaires seront perdus.</translation>
    </message>
    <message>
        <source>If you start afresh, those notes are kept too.</source>
        <translation>Si vous repartez de zéro, ces annotations sont conservées aussi.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Add your other notes too?</source>
        <translation>Ajouter aussi vos autres annotations&#xa0;?</translation>
    </message>
    <message>
        <source>Some of these hand-ins were also in &quot;%1&quot;, where you made notes on them on %2.</source>
        <translation>Certains de ces rendus étaient aussi dans «&#xa0;%1&#xa0;», où vous les avez annotés le %2.</translation>
    </message>
    <message>
        <source>Add My Notes</source>
        <translation>Ajouter mes annotations</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Ne pas les ajouter</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but most of the hand-ins in %3 are not the ones that you saw then. Your notes on the rest stay.</source>
        <translation>Vous avez annoté «&#xa0;%1&#xa0;» le %2, mais la plupart des rendus de %3 ne sont pas ceux que vous aviez vus. Vos annotations sur les autres sont conservées.</translation>
    </message>
    <message>
        <source>See the whole class&apos;s work at once</source>
        <translation>Voir tout le travail de la classe d’un coup</translation>
    </message>
    <message>
        <source>You made notes on &quot;%1&quot; on %2, but it is not certain that these are the same hand-ins.</source>
        <translation>Vous avez annoté «&#xa0;%1&#xa0;» le %2, mais il n’est pas sûr que ce soient les mêmes rendus.</translation>
    </message>
    <message>
        <source>Bring your comments back only if these are the same pupils, handing in the same task again.</source>
        <translation>Ne reprenez vos commentaires que si les mêmes élèves rendent de nouveau le même devoir.</translation>
    </message>
    <message>
        <source>Add them only if these are the same pupils.</source>
        <translation>Ne les ajoutez que s’il s’agit des mêmes élèves.</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>Cela n’a pas pu aboutir</translation>
    </message>
    <message>
        <source>Games in Scratch and Python are played, and you see which steps work in each.</source>
        <translation>Les jeux Scratch et Python sont testés, et vous voyez quelles étapes marchent dans chacun.</translation>
    </message>
</context>
<context>
    <name>garden::DifficultyRow</name>
    <message>
        <source>Seldom</source>
        <translation>Peu</translation>
    </message>
    <message>
        <source>Often</source>
        <translation>Souvent</translation>
    </message>
    <message>
        <source>Most of all</source>
        <translation>Le plus</translation>
    </message>
    <message>
        <source>Where a simulated beginner crashes:</source>
        <translation>Où se cogne un débutant simulé&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimation)</translation>
    </message>
</context>
<context>
    <name>garden::DockLayout</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texte du niveau</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Docteur</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
</context>
<context>
    <name>garden::DoctorPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Examen…</translation>
    </message>
    <message>
        <source>No proof covers what an opponent does.</source>
        <translation>Aucune preuve ne prévoit ce que fait un adversaire.</translation>
    </message>
</context>
<context>
    <name>garden::DoctorReport</name>
    <message>
        <source>Watch a Round</source>
        <translation>Voir une manche</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Le voir gagner</translation>
    </message>
    <message>
        <source>Show Me Why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Recherche d’une correction…</translation>
    </message>
    <message>
        <source>It needs both a way round and a lower goal.</source>
        <translation>Il faut à la fois un passage et un objectif plus bas.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game (%1)</source>
        <translation>Le jeu de vos élèves (%1)</translation>
    </message>
    <message>
        <source>This trap is hard to show</source>
        <translation>Ce piège est difficile à montrer</translation>
    </message>
    <message>
        <source>The Doctor found no game in which the snake lives long enough to meet it. Play the level yourself, and steer into the hatched cells.</source>
        <translation>Le Docteur n’a trouvé aucune partie où le serpent vit assez longtemps pour y tomber. Jouez vous-même, et entrez dans les cases hachurées.</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Voir le chemin tentant</translation>
    </message>
    <message>
        <source>It needs no planning: taking a quickest way each time can win it.</source>
        <translation>Inutile de prévoir&#xa0;: on peut gagner en allant chaque fois au plus court.</translation>
    </message>
    <message>
        <source>Puts food there, and lets the snake go for it</source>
        <translation>Pose de la nourriture à cet endroit et y envoie le serpent</translation>
    </message>
</context>
<context>
    <name>garden::DocumentFile</name>
    <message>
        <source>&quot;%1&quot; has been moved or deleted. Save to keep your levels.</source>
        <translation>«&#xa0;%1&#xa0;» a été déplacé ou supprimé. Enregistrez pour garder vos niveaux.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Charger la nouvelle version</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed, but the new version was not loaded.</source>
        <translation>«&#xa0;%1&#xa0;» a changé, mais la nouvelle version n’a pas été chargée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed outside this window, and was loaded again.</source>
        <translation>«&#xa0;%1&#xa0;» a changé en dehors de cette fenêtre et a été rechargé.</translation>
    </message>
    <message>
        <source>Loaded again, but not all of it</source>
        <translation>Rechargé, mais en partie seulement</translation>
    </message>
</context>
<context>
    <name>garden::ExportController</name>
    <message>
        <source>%1-selection</source>
        <translation>%1-sélection</translation>
    </message>
    <message>
        <source>This pack is too large to export in one file</source>
        <translation>Ce pack est trop gros pour être exporté en un seul fichier</translation>
    </message>
    <message>
        <source>Which levels should be exported?</source>
        <translation>Quels niveaux faut-il exporter&#xa0;?</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exporter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Exported %1 again.</source>
        <translation>%1 a été exporté de nouveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«&#xa0;%1&#xa0;» est prêt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was exported, with levels that need a fix</source>
        <translation>«&#xa0;%1&#xa0;» a été exporté, avec des niveaux à corriger</translation>
    </message>
    <message>
        <source>Its language is %1. File &gt; Export has the choice.</source>
        <translation>Sa langue est&#xa0;: %1. Le choix se fait dans Fichier &gt; Exporter.</translation>
    </message>
    <message>
        <source>Some of those that you exported last have been moved or deleted. Select them again, and choose Level &gt; Export Levels.</source>
        <translation>Certains de ceux du dernier export ont été déplacés ou supprimés. Sélectionnez-les de nouveau, puis choisissez Niveau &gt; Exporter les niveaux.</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white.</source>
        <translation>Ouvrez ce fichier et imprimez-le, en couleur ou en noir et blanc.</translation>
    </message>
</context>
<context>
    <name>garden::ExportDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pages will print.</source>
        <translation>
            <numerusform>%n page sera imprimée.</numerusform>
            <numerusform>%n pages seront imprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Every level</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected levels</source>
        <translation>
            <numerusform>%n niveau sélectionné</numerusform>
            <numerusform>Les %n niveaux sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Only &quot;%1&quot;</source>
        <translation>Seulement «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tick at least one kind of sheet.</source>
        <translation>Cochez au moins un type de fiche.</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1&#xa0;: niveau %2</translation>
    </message>
    <message>
        <source>The sheets are clear in black and white too.</source>
        <translation>Les fiches restent lisibles en noir et blanc.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>This holds only level %1, which is on the board.</source>
        <translation>Cet export ne contient que le niveau %1, celui du plateau.</translation>
    </message>
    <message>
        <source>The Doctor is still solving the puzzles. Their par and their moves will appear here.</source>
        <translation>Le Docteur résout encore les casse-tête. Leur par et leurs coups apparaîtront ici.</translation>
    </message>
    <message>
        <source>Same food for everyone</source>
        <translation>Même nourriture pour tous</translation>
    </message>
    <message>
        <source>Start with sound on</source>
        <translation>Démarrer avec le son</translation>
    </message>
    <message>
        <source>The food lands in the same places each time, which makes a fair race.</source>
        <translation>La nourriture tombe chaque fois aux mêmes endroits&#xa0;: la course est juste.</translation>
    </message>
    <message>
        <source>The sounds are short and soft. Pupils switch them on or off with M.</source>
        <translation>Les sons sont courts et doux. Les élèves les activent ou les coupent avec M.</translation>
    </message>
</context>
<context>
    <name>garden::FileController</name>
    <message>
        <source>Walled garden</source>
        <translation>Jardin clos</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Ouvert, mais en partie seulement</translation>
    </message>
    <message>
        <source>Your last pack, &quot;%1&quot;, is no longer in %2. Is its drive plugged in?</source>
        <translation>Votre dernier pack, «&#xa0;%1&#xa0;», n’est plus dans %2. Sa clé ou son disque est-il branché&#xa0;?</translation>
    </message>
    <message>
        <source>There is no level to paste</source>
        <translation>Il n’y a aucun niveau à coller</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Coller les niveaux</translation>
    </message>
    <message>
        <source>Paste Level</source>
        <translation>Coller le niveau</translation>
    </message>
    <message>
        <source>Pasted, but not all of it</source>
        <translation>Collé, mais en partie seulement</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>The pack is full</source>
        <translation>Le pack est plein</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Enregistrer le pack</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash, so save often. %1</source>
        <translation>Aucune copie de secours n’est possible en cas de panne&#xa0;: enregistrez souvent. %1</translation>
    </message>
    <message>
        <source>Reading your unsaved work…</source>
        <translation>Lecture de votre travail non enregistré…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>garden::FileNotice</name>
    <message numerus="yes">
        <source>%n notes (click to read): %1</source>
        <translation>
            <numerusform>%n remarque (cliquez pour lire)&#xa0;: %1</numerusform>
            <numerusform>%n remarques (cliquez pour lire)&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
</context>
<context>
    <name>garden::FindingCard</name>
    <message>
        <source>Click to see it on the board</source>
        <translation>Cliquez pour le voir sur le plateau</translation>
    </message>
</context>
<context>
    <name>garden::FixChooser</name>
    <message>
        <source>Other fixes</source>
        <translation>Autres corrections</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>garden::FixLevelDialog</name>
    <message>
        <source>Watch It Win</source>
        <translation>Le voir gagner</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Carte des chocs</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Keep This Fix</source>
        <translation>Garder la correction</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The pupil&apos;s file stays as it is.</source>
        <translation>Le fichier de l’élève reste intact.</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Abandonner votre correction&#xa0;?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Ce que vous avez modifié ici n’est conservé nulle part ailleurs.</translation>
    </message>
</context>
<context>
    <name>garden::FixPlanList</name>
    <message>
        <source>After this fix: %1</source>
        <translation>Après correction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>Laissé tel quel&#xa0;: %1</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>garden::FormDialog</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>garden::FormulaRow</name>
    <message>
        <source>Panel Beside</source>
        <translation>Panneau à côté</translation>
    </message>
    <message>
        <source>Letters on Tiles</source>
        <translation>Lettres sur tuiles</translation>
    </message>
    <message>
        <source>letter (%1) of (item (%2) of level)</source>
        <translation>lettre (%1) de (élément (%2) de level)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>row</source>
        <translation>rangée</translation>
    </message>
</context>
<context>
    <name>garden::GalleryPage</name>
    <message>
        <source>Fix All…</source>
        <translation>Tout corriger…</translation>
    </message>
    <message>
        <source>Make Class Pack</source>
        <translation>Créer le pack de classe</translation>
    </message>
    <message>
        <source>Feedback Slips…</source>
        <translation>Bilans…</translation>
    </message>
    <message>
        <source>An answer for each pupil, to print or to send</source>
        <translation>Une réponse pour chaque élève, à imprimer ou à envoyer</translation>
    </message>
    <message>
        <source>Shows how the Doctor would fix each level, before anything changes</source>
        <translation>Montre comment le Docteur corrigerait chaque niveau, avant tout changement</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Cochés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Markbook…</source>
        <translation>Carnet de notes…</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each pupil</source>
        <translation>Un tableau avec une ligne par élève</translation>
    </message>
</context>
<context>
    <name>garden::GameInspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>raised for this check</source>
        <translation>relevé pour ce critère</translation>
    </message>
</context>
<context>
    <name>garden::GamePanel</name>
    <message>
        <source>Its Level</source>
        <translation>Son niveau</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte comme</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Critère</translation>
    </message>
    <message>
        <source>Choose another result if you know better. It goes on the slip and into the markbook.</source>
        <translation>Choisissez un autre résultat si vous le jugez plus juste. Il ira sur le bilan et dans le carnet de notes.</translation>
    </message>
    <message>
        <source>Winds the game back and forth, with its variables</source>
        <translation>Fait avancer et reculer le jeu, avec ses variables</translation>
    </message>
    <message>
        <source>Show Their File</source>
        <translation>Voir son fichier</translation>
    </message>
    <message>
        <source>Opens the folder that it is in</source>
        <translation>Ouvre le dossier où il se trouve</translation>
    </message>
    <message numerus="yes">
        <source>Next of Their %n Files</source>
        <translation>
            <numerusform>Fichier suivant (sur %n)</numerusform>
            <numerusform>Fichier suivant (sur %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it in Scratch to see for yourself. Their slip has only your comment.</source>
        <translation>Ouvrez-le dans Scratch pour en juger. Son bilan ne contient que votre commentaire.</translation>
    </message>
    <message>
        <source>You have changed this result.</source>
        <translation>Vous avez modifié ce résultat.</translation>
    </message>
    <message>
        <source>Play it, and choose the result yourself.</source>
        <translation>Jouez-y, et choisissez vous-même le résultat.</translation>
    </message>
    <message>
        <source>This was seen to work.</source>
        <translation>Cela a marché lors du test.</translation>
    </message>
    <message>
        <source>The game has not begun this.</source>
        <translation>Ce n’est pas encore commencé dans le jeu.</translation>
    </message>
    <message>
        <source>A game for two needs no next level.</source>
        <translation>Un jeu à deux n’a pas besoin de niveau suivant.</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Ses blocs</translation>
    </message>
    <message>
        <source>Their slip asks them to hand in their game again.</source>
        <translation>Son bilan lui demande de rendre son jeu de nouveau.</translation>
    </message>
    <message>
        <source>Snake Garden had found: %1</source>
        <translation>Snake Garden avait constaté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Count This One</source>
        <translation>Compter celui-ci</translation>
    </message>
    <message>
        <source>It is not certain which of their games is the newest. Choose one with Count This One.</source>
        <translation>On ne sait pas lequel de ses jeux est le plus récent. Choisissez-en un avec «&#xa0;Compter celui-ci&#xa0;».</translation>
    </message>
    <message>
        <source>Open it in Scratch, and choose the result yourself.</source>
        <translation>Ouvrez-le dans Scratch, et choisissez vous-même le résultat.</translation>
    </message>
    <message>
        <source>Click Watch to see their blocks beside the card&apos;s.</source>
        <translation>Cliquez sur «&#xa0;Voir&#xa0;» pour voir ses blocs à côté de ceux de la carte.</translation>
    </message>
    <message>
        <source>Until it has been run, their slip has only your comment.</source>
        <translation>Tant qu’il n’a pas été exécuté, son bilan ne contient que votre commentaire.</translation>
    </message>
    <message>
        <source>Read their file to see for yourself. Their slip has only your comment.</source>
        <translation>Lisez son fichier pour en juger. Son bilan ne contient que votre commentaire.</translation>
    </message>
    <message>
        <source>Read their file, and choose the result yourself.</source>
        <translation>Lisez son fichier, et choisissez vous-même le résultat.</translation>
    </message>
    <message>
        <source>Choose how far the whole game works</source>
        <translation>Choisissez jusqu’où marche tout le jeu</translation>
    </message>
</context>
<context>
    <name>garden::GameScreen</name>
    <message>
        <source>Their game</source>
        <translation>Son jeu</translation>
    </message>
    <message>
        <source>It says “%1”</source>
        <translation>Il dit «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>garden::GridEditor</name>
    <message>
        <source>Arrows move the cursor, Enter paints, Delete erases and Space plays.</source>
        <translation>Les flèches déplacent le curseur, Entrée peint, Suppr efface et Espace lance le jeu.</translation>
    </message>
    <message>
        <source>Board. %1</source>
        <translation>Plateau. %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>garden::HandInGallery</name>
    <message>
        <source>Hand-ins</source>
        <translation>Rendus</translation>
    </message>
</context>
<context>
    <name>garden::HandInPanel</name>
    <message>
        <source>Count It as the Pupil&apos;s Own</source>
        <translation>Compter comme son travail</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Undo Fix</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Goes back to what the pupil handed in</source>
        <translation>Revient à ce que l’élève a rendu</translation>
    </message>
    <message>
        <source>Fix &quot;%1&quot;</source>
        <translation>Corriger «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add to the Gallery</source>
        <translation>Ajouter à la galerie</translation>
    </message>
    <message>
        <source>Discard your fix?</source>
        <translation>Abandonner votre correction&#xa0;?</translation>
    </message>
    <message>
        <source>The level goes back to what the pupil handed in.</source>
        <translation>Le niveau redevient celui que l’élève a rendu.</translation>
    </message>
    <message>
        <source>Their previous hand-in</source>
        <translation>Son rendu précédent</translation>
    </message>
    <message>
        <source>Their next hand-in</source>
        <translation>Son rendu suivant</translation>
    </message>
    <message>
        <source>In the class pack</source>
        <translation>Dans le pack</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Its Game</source>
        <translation>Son jeu</translation>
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
        <translation>Aide de Snake Garden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Peindre</translation>
    </message>
    <message>
        <source>Pick a tile and drag on the board. The right button erases. Portals come in pairs, and no apple lands on gravel. Drag the snake by its head, and press T to turn it.</source>
        <translation>Choisissez une tuile et faites glisser la souris sur le plateau. Le bouton droit efface. Les portails vont par deux, et aucune pomme ne tombe sur le gravier. Déplacez le serpent par la tête, et appuyez sur T pour le tourner.</translation>
    </message>
    <message>
        <source>2. Ask the Doctor</source>
        <translation>2. Consulter le Docteur</translation>
    </message>
    <message>
        <source>While you paint, the Doctor works out whether the level can be won wherever the apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.</source>
        <translation>Pendant que vous peignez, le Docteur vérifie que le niveau est gagnable où que tombent les pommes. Sinon, «&#xa0;Voir pourquoi&#xa0;» montre le piège, et un clic le corrige.</translation>
    </message>
    <message>
        <source>3. Play</source>
        <translation>3. Jouer</translation>
    </message>
    <message>
        <source>Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, paint on the game, and play on. Esc goes back to editing.</source>
        <translation>Appuyez sur Espace et dirigez avec les flèches. P met en pause. Vous pouvez alors remonter la frise du temps, peindre sur la partie, puis reprendre. Échap ramène à l’édition.</translation>
    </message>
    <message>
        <source>4. Add levels</source>
        <translation>4. Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Add makes a walled garden. The arrow beside it has games from other tutorials, and Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. Rules sets the goal, the speed and more. For two players, choose Second Snake under More.</source>
        <translation>«&#xa0;Ajouter&#xa0;» crée un jardin clos. La flèche voisine propose des jeux d’autres tutoriels, et «&#xa0;Surprenez-moi&#xa0;». Elle prend aussi des niveaux dans un autre pack. Ctrl+clic ou Maj+clic en sélectionne plusieurs. «&#xa0;Règles&#xa0;» fixe l’objectif, la vitesse, etc. Pour deux joueurs, choisissez «&#xa0;Second serpent&#xa0;» sous «&#xa0;Plus&#xa0;».</translation>
    </message>
    <message>
        <source>F11 fills the screen, and works by touch. Beside the board stand its Letters, the game&apos;s Variables, or the Clock, which shows what goes wrong with a wait or a pause.</source>
        <translation>F11 passe en plein écran, utilisable au doigt. À côté du plateau s’affichent ses Lettres, les Variables du jeu ou l’Horloge, qui montre ce qui se dérègle avec une attente ou une pause.</translation>
    </message>
    <message>
        <source>Export Pack makes one file with the game for Scratch, Python and the browser. To have the class build the game, choose Class &gt; Lesson Kit. Class &gt; Collect Class Levels gathers what your pupils hand in.</source>
        <translation>«&#xa0;Exporter le pack&#xa0;» crée un seul fichier avec le jeu pour Scratch, Python et le navigateur. Pour faire construire le jeu à la classe, choisissez Classe &gt; Kit pédagogique. Classe &gt; Ramasser les niveaux de la classe rassemble les rendus de vos élèves.</translation>
    </message>
    <message>
        <source>Editing, on the board</source>
        <translation>Édition, sur le plateau</translation>
    </message>
    <message>
        <source>B, L, R, F, M</source>
        <translation>B, L, R, F, M</translation>
    </message>
    <message>
        <source>Brush, line, rectangle (R again: filled), fill, select</source>
        <translation>Pinceau, ligne, rectangle (encore R&#xa0;: plein), remplissage, sélection</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Paint. For a line, rectangle or selection: begin, then end</source>
        <translation>Peindre. Pour une ligne, un rectangle ou une sélection&#xa0;: début, puis fin</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Erase the cell or the selection</source>
        <translation>Effacer la case ou la sélection</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Turn the snake</source>
        <translation>Tourner le serpent</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Changer de niveau</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl et la molette</translation>
    </message>
    <message>
        <source>Zoom. The wheel or the middle button pans</source>
        <translation>Zoomer. La molette ou le bouton du milieu déplace la vue</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Flèches, ou Z Q S D</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Pause and resume. In a pause, the editing keys work</source>
        <translation>Mettre en pause et reprendre. En pause, les touches d’édition fonctionnent</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Virgule, point</translation>
    </message>
    <message>
        <source>One tick back, one tick forward</source>
        <translation>Un tic en arrière, un tic en avant</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Resume, or try again</source>
        <translation>Reprendre ou réessayer</translation>
    </message>
    <message>
        <source>With two snakes</source>
        <translation>À deux serpents</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. After a round, Enter goes on</source>
        <translation>Les flèches dirigent Bleu, et Z Q S D (W A S D en QWERTY) Orange. Après une manche, Entrée passe à la suite</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Revenir à l’édition</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>5. Make a puzzle</source>
        <translation>5. Créer un casse-tête</translation>
    </message>
    <message>
        <source>Pick Apple, and click to place numbered apples. The Doctor finds the shortest win, which is the par, and says whether it needs planning. Pupils earn up to three stars.</source>
        <translation>Choisissez Pomme, et cliquez pour placer des pommes numérotées. Le Docteur trouve la solution la plus courte, qui est le par, et dit s’il faut prévoir. Les élèves gagnent jusqu’à trois étoiles.</translation>
    </message>
    <message>
        <source>6. Show the class</source>
        <translation>6. Montrer à la classe</translation>
    </message>
    <message>
        <source>7. Hand it out</source>
        <translation>7. Distribuer</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 à 6</translation>
    </message>
    <message>
        <source>Grass, wall, portal, gravel, snake start, apple</source>
        <translation>Herbe, mur, portail, gravier, départ du serpent, pomme</translation>
    </message>
    <message>
        <source>Go back five ticks. With no clock, take one move back</source>
        <translation>Reculer de cinq tics. Sans horloge, annuler un coup</translation>
    </message>
</context>
<context>
    <name>garden::ImportPreview</name>
    <message>
        <source>It is from another Snake game, whose walls are</source>
        <translation>Il vient d’un autre jeu Snake, dont les murs sont</translation>
    </message>
    <message>
        <source>Skip This File</source>
        <translation>Ignorer ce fichier</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Aperçu de l’import</translation>
    </message>
    <message>
        <source>Discard your fixes?</source>
        <translation>Abandonner vos corrections&#xa0;?</translation>
    </message>
    <message>
        <source>What you have typed here is not kept anywhere else.</source>
        <translation>Ce que vous avez tapé ici n’est conservé nulle part ailleurs.</translation>
    </message>
    <message>
        <source>The level as it is read</source>
        <translation>Le niveau tel qu’il est lu</translation>
    </message>
    <message>
        <source>The text, which you can fix here</source>
        <translation>Le texte, que vous pouvez corriger ici</translation>
    </message>
    <message>
        <source>The level it makes</source>
        <translation>Le niveau obtenu</translation>
    </message>
    <message>
        <source>The letters that are walls</source>
        <translation>Les lettres qui sont des murs</translation>
    </message>
    <message>
        <source>Every other letter becomes grass, and so does a space.</source>
        <translation>Toute autre lettre devient de l’herbe, et les espaces aussi.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing you do here changes the original.</source>
        <translation>Rien de ce que vous faites ici ne modifie l’original.</translation>
    </message>
    <message>
        <source>This makes a level of %1×%2.</source>
        <translation>Cela donne un niveau de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n levels; the first is shown.</source>
        <translation>
            <numerusform>Cela donne %n niveau, affiché ici.</numerusform>
            <numerusform>Cela donne %n niveaux&#xa0;; le premier est affiché.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its P is a portal with no partner. If the P stands for the player, read it as the snake&apos;s start.</source>
        <translation>Son P est un portail sans jumeau. Si ce P représente le joueur, lisez-le comme le départ du serpent.</translation>
    </message>
    <message>
        <source>Check that the picture looks right.</source>
        <translation>Vérifiez que l’image est correcte.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are marked.</source>
        <translation>
            <numerusform>%n autre rangée est signalée.</numerusform>
            <numerusform>%n autres rangées sont signalées.</numerusform>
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
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Pause just before a crash</source>
        <translation>Pause juste avant un choc</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Same food, seed</source>
        <translation>Mêmes places, graine</translation>
    </message>
    <message>
        <source>The same seed makes the food land in the same places every time.</source>
        <translation>Avec la même graine, la nourriture tombe chaque fois aux mêmes endroits.</translation>
    </message>
</context>
<context>
    <name>garden::KeptPiles</name>
    <message>
        <source>Notes that cannot be read</source>
        <translation>Annotations illisibles</translation>
    </message>
    <message>
        <source>Hand-ins that you have worked on</source>
        <translation>Rendus sur lesquels vous avez travaillé</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete Notes…</source>
        <translation>Supprimer les annotations…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>These notes cannot be read</source>
        <translation>Ces annotations sont illisibles</translation>
    </message>
    <message>
        <source>Where are these hand-ins now?</source>
        <translation>Où sont ces rendus maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer there. Choose the folder or zip where it is now, and your notes come back with it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus là. Choisissez le dossier ou le zip où il se trouve maintenant, et vous retrouverez vos annotations.</translation>
    </message>
    <message>
        <source>Delete your notes on &quot;%1&quot;?</source>
        <translation>Supprimer vos annotations sur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The names, ticks, fixes and comments that you gave go for good. Your pupils&apos; files stay as they are.</source>
        <translation>Vos noms, coches, corrections et commentaires disparaîtront pour de bon. Les fichiers de vos élèves restent intacts.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The notes were not deleted</source>
        <translation>Les annotations n’ont pas été supprimées</translation>
    </message>
</context>
<context>
    <name>garden::KitChoices</name>
    <message>
        <source>Question set</source>
        <translation>Série de questions</translation>
    </message>
    <message>
        <source>Each set has other questions, with their answers in the notes.</source>
        <translation>Chaque série a d’autres questions, avec leurs réponses dans le guide pédagogique.</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>Première carte</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Dernière carte</translation>
    </message>
</context>
<context>
    <name>garden::LetterChoices</name>
    <message>
        <source>%1 (%2) is</source>
        <translation>%1 (%2) devient</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>Lire %1 comme</translation>
    </message>
    <message>
        <source>The meaning of %1</source>
        <translation>%1&#xa0;: signification</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>the snake&apos;s start</source>
        <translation>départ du serpent</translation>
    </message>
</context>
<context>
    <name>garden::LettersView</name>
    <message>
        <source>Level text</source>
        <translation>Texte du niveau</translation>
    </message>
</context>
<context>
    <name>garden::LevelDelegate</name>
    <message>
        <source>%1 · Unfinished text</source>
        <translation>%1 · Texte inachevé</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renommer le niveau</translation>
    </message>
</context>
<context>
    <name>garden::LevelHeader</name>
    <message>
        <source>Level name</source>
        <translation>Nom du niveau</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renommer le niveau</translation>
    </message>
    <message>
        <source>Name this level</source>
        <translation>Nommez ce niveau</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Changer l’indice</translation>
    </message>
    <message>
        <source>Give your pupils a hint</source>
        <translation>Donnez un indice à vos élèves</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>A puzzle is won at its last number.</source>
        <translation>Un casse-tête se gagne à son dernier numéro.</translation>
    </message>
</context>
<context>
    <name>garden::LevelListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>garden::LevelListView</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>garden::LevelTextPanel</name>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texte du niveau</translation>
    </message>
    <message>
        <source>Show the board&apos;s rows again. Undo brings your text back.</source>
        <translation>Réaffiche les rangées du plateau. Édition &gt; Annuler ramène votre texte.</translation>
    </message>
    <message>
        <source>To get this into Scratch, choose File &gt; Export, then &quot;Their own Scratch game&quot;.</source>
        <translation>Pour Scratch, choisissez Fichier &gt; Exporter, puis «&#xa0;Leur propre jeu Scratch&#xa0;».</translation>
    </message>
    <message>
        <source>The level text leaves the food out. Exported games keep it.</source>
        <translation>Le texte du niveau omet la nourriture. Les jeux exportés la gardent.</translation>
    </message>
</context>
<context>
    <name>garden::LevelsPanel</name>
    <message>
        <source>Pack title</source>
        <translation>Titre du pack</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Changer le titre du pack</translation>
    </message>
    <message>
        <source>Name this pack</source>
        <translation>Nommez ce pack</translation>
    </message>
    <message>
        <source>Pictures and Story…</source>
        <translation>Images et histoire…</translation>
    </message>
    <message>
        <source>Your own pictures, and a story for the pack</source>
        <translation>Vos propres images, et une histoire pour le pack</translation>
    </message>
</context>
<context>
    <name>garden::LinkPanel</name>
    <message>
        <source>Show on the Projector</source>
        <translation>Montrer au projecteur</translation>
    </message>
    <message>
        <source>Print a Sheet…</source>
        <translation>Imprimer une feuille…</translation>
    </message>
    <message>
        <source>The address where the game is</source>
        <translation>L’adresse où se trouve le jeu</translation>
    </message>
    <message>
        <source>Try it with a pupil&apos;s device: Snake Garden cannot check it.</source>
        <translation>Essayez-la sur l’appareil d’un élève&#xa0;: Snake Garden ne peut pas la vérifier.</translation>
    </message>
    <message>
        <source>If the game has an address, paste it here for its QR code.</source>
        <translation>Si le jeu a une adresse, collez-la ici pour obtenir son code QR.</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Enregistrer la feuille</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>Fichier PDF</translation>
    </message>
    <message>
        <source>qr-code</source>
        <translation>code-qr</translation>
    </message>
    <message>
        <source>Open this file and print it.</source>
        <translation>Ouvrez ce fichier et imprimez-le.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«&#xa0;%1&#xa0;» est prêt</translation>
    </message>
    <message>
        <source>The Game&apos;s QR Code</source>
        <translation>Code QR du jeu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>To get an address, choose File &gt; Export, then &quot;Only a browser&quot;, and follow its steps.</source>
        <translation>Pour avoir une adresse, choisissez Fichier &gt; Exporter, puis «&#xa0;Juste un navigateur&#xa0;», et suivez les étapes.</translation>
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
        <translation>Taper le texte du niveau</translation>
    </message>
    <message>
        <source>Discard Unfinished Text</source>
        <translation>Abandonner le texte inachevé</translation>
    </message>
</context>
<context>
    <name>garden::PackTitleDialog</name>
    <message>
        <source>Make Class Pack</source>
        <translation>Créer le pack de classe</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The class will see these names, with first names only.</source>
        <translation>La classe verra ces noms, avec les prénoms seulement.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>garden::ParRow</name>
    <message>
        <source>A win earns three stars in up to %1 moves, two in up to %2, and otherwise one.</source>
        <translation>Une victoire vaut trois étoiles jusqu’au coup %1, deux jusqu’au coup %2, et sinon une.</translation>
    </message>
    <message>
        <source>Draw the Way</source>
        <translation>Tracer le chemin</translation>
    </message>
    <message>
        <source>Shows the solution as a line on the board</source>
        <translation>Montre la solution par une ligne sur le plateau</translation>
    </message>
</context>
<context>
    <name>garden::PictureWell</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn Picture</source>
        <translation>Tourner l’image</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Type an emoji</source>
        <translation>Tapez un émoji</translation>
    </message>
    <message>
        <source>%1: emoji</source>
        <translation>%1&#xa0;: émoji</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>Sous Windows, la touche Windows et le point affichent les émojis.</translation>
    </message>
    <message>
        <source>Cutting out the picture…</source>
        <translation>Découpage de l’image…</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Changer l’image</translation>
    </message>
</context>
<context>
    <name>garden::PlayCard</name>
    <message>
        <source>Watch Again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Read On</source>
        <translation>Lire la suite</translation>
    </message>
</context>
<context>
    <name>garden::PlayGameDialog</name>
    <message>
        <source>Start Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Press an arrow to start. This is their game, with our pictures and no sound.</source>
        <translation>Appuyez sur une flèche pour commencer. C’est son jeu, avec nos images et sans le son.</translation>
    </message>
    <message>
        <source>Keys and clicks go to their game. Esc goes back.</source>
        <translation>Les touches et les clics vont à son jeu. Échap&#xa0;: retour.</translation>
    </message>
</context>
<context>
    <name>garden::PlayHeader</name>
    <message>
        <source>The seconds between two moves</source>
        <translation>Les secondes entre deux pas</translation>
    </message>
    <message>
        <source>Faulty clock</source>
        <translation>Horloge déréglée</translation>
    </message>
    <message>
        <source>This is only a demonstration. It ends when play stops, and is never saved or exported.</source>
        <translation>Ce n’est qu’une démonstration. Elle s’arrête avec la partie, et n’est jamais enregistrée ni exportée.</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Manches %1–%2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longueur %1</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s par pas</translation>
    </message>
    <message>
        <source>The stars that so many moves would earn</source>
        <translation>Les étoiles que vaudrait ce nombre de coups</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Le serpent n’avance que si tu le diriges.</translation>
    </message>
</context>
<context>
    <name>garden::PlayWords</name>
    <message>
        <source>This snake tries it alone, from Orange&apos;s start. Steer to take over.</source>
        <translation>Ce serpent essaie seul, depuis le départ d’Orange. Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>The autopilot is playing. Steer to take over.</source>
        <translation>Le pilote automatique joue. Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>Esc edits.</source>
        <translation>Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>À vous d’essayer</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Coincé&#xa0;!</translation>
    </message>
    <message>
        <source>A snake cannot back out of a dead end.</source>
        <translation>Un serpent ne peut pas sortir d’une impasse à reculons.</translation>
    </message>
    <message>
        <source>The snake is too long to turn round in there.</source>
        <translation>Le serpent est trop long pour y faire demi-tour.</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>Hors d’atteinte&#xa0;!</translation>
    </message>
    <message>
        <source>Fix this to play on. %1</source>
        <translation>Corrigez ceci pour reprendre. %1</translation>
    </message>
    <message>
        <source>%1 has chosen. Now %2!</source>
        <translation>%1 a choisi. À toi, %2&#xa0;!</translation>
    </message>
    <message>
        <source>Each player chooses a move.</source>
        <translation>Chaque joueur choisit un pas.</translation>
    </message>
    <message>
        <source>Paused just before a crash.</source>
        <translation>En pause juste avant un choc.</translation>
    </message>
    <message>
        <source>Press P, then steer.</source>
        <translation>Appuyez sur P, puis dirigez.</translation>
    </message>
    <message>
        <source>Paused. You can rewind.</source>
        <translation>En pause. Vous pouvez reculer.</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P ou Espace&#xa0;: reprendre.</translation>
    </message>
    <message>
        <source>Paused. You can paint, or rewind.</source>
        <translation>En pause. Vous pouvez peindre ou reculer.</translation>
    </message>
    <message>
        <source>Space starts.</source>
        <translation>Espace&#xa0;: jouer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Niveau %1&#xa0;!</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>On recommence…</translation>
    </message>
    <message>
        <source>Space tries again. Backspace goes back five ticks.</source>
        <translation>Espace&#xa0;: réessayer. Retour arrière&#xa0;: reculer de cinq tics.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Le jardin est plein.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Tu as gagné tous les niveaux&#xa0;!</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Échap&#xa0;: arrêter.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The computer steers both snakes.</source>
        <translation>L’ordinateur dirige les deux serpents.</translation>
    </message>
    <message>
        <source>Blue steers with the arrows, and Orange with W A S D.</source>
        <translation>Bleu joue avec les flèches, et Orange avec Z Q S D.</translation>
    </message>
    <message>
        <source>Steer with the arrows.</source>
        <translation>Dirigez avec les flèches.</translation>
    </message>
    <message>
        <source>Steer to set off.</source>
        <translation>Dirigez pour démarrer.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Une flèche, et c’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>You are Blue. %1</source>
        <translation>Vous êtes Bleu. %1</translation>
    </message>
    <message>
        <source>Both steer to set off. Orange&apos;s keys are W A S D.</source>
        <translation>Dirigez tous les deux pour démarrer. Orange a les touches Z Q S D.</translation>
    </message>
    <message>
        <source>Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.</source>
        <translation>Chacun appuie sur une touche&#xa0;: une flèche pour Bleu, et W, A, S ou D pour Orange.</translation>
    </message>
    <message>
        <source>Orange is ready. Now Blue!</source>
        <translation>Orange est prêt. À toi, Bleu&#xa0;!</translation>
    </message>
    <message>
        <source>Press an arrow key.</source>
        <translation>Appuie sur une flèche.</translation>
    </message>
    <message>
        <source>Blue is ready. Now Orange!</source>
        <translation>Bleu est prêt. À toi, Orange&#xa0;!</translation>
    </message>
    <message>
        <source>Press W, A, S or D.</source>
        <translation>Appuie sur W, A, S ou D.</translation>
    </message>
    <message>
        <source>Space goes again. Enter goes on.</source>
        <translation>Espace&#xa0;: rejouer. Entrée&#xa0;: continuer.</translation>
    </message>
    <message>
        <source>Space goes again.</source>
        <translation>Espace&#xa0;: rejouer.</translation>
    </message>
    <message>
        <source>Go Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>How far can the snake get? Steer to take over.</source>
        <translation>Jusqu’où ira le serpent&#xa0;? Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>There is no way to number %1.</source>
        <translation>Aucun chemin ne mène au numéro %1.</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Le serpent n’avance que si tu le diriges.</translation>
    </message>
    <message>
        <source>Backspace takes a move back.</source>
        <translation>Retour arrière annule un coup.</translation>
    </message>
    <message>
        <source>Space tries again. Backspace takes a move back.</source>
        <translation>Espace&#xa0;: réessayer. Retour arrière&#xa0;: annuler un coup.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Space tries again. Enter goes on.</source>
        <translation>Espace&#xa0;: réessayer. Entrée&#xa0;: continuer.</translation>
    </message>
    <message>
        <source>Space tries again.</source>
        <translation>Espace&#xa0;: réessayer.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>That quick way left no way to number %1. Another way wins.</source>
        <translation>Ce raccourci a fermé l’accès au numéro %1. Un autre chemin gagne.</translation>
    </message>
    <message>
        <source>This snake takes a quickest way to each number. Steer to take over.</source>
        <translation>Ce serpent va à chaque numéro au plus court. Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>What if food lands in the dead end? Steer to take over.</source>
        <translation>Et si la nourriture tombe dans l’impasse&#xa0;? Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>The snake has grown. What if food lands in the pocket? Steer to take over.</source>
        <translation>Le serpent a grandi. Et si la nourriture tombe dans le recoin&#xa0;? Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>What if food lands out of reach? Steer to take over.</source>
        <translation>Et si la nourriture tombe hors d’atteinte&#xa0;? Dirigez pour prendre la main.</translation>
    </message>
    <message>
        <source>The snake has no room to turn back for that food.</source>
        <translation>Le serpent n’a pas la place de revenir chercher cette nourriture.</translation>
    </message>
    <message>
        <source>The snake can never get to that food.</source>
        <translation>Le serpent ne pourra jamais atteindre cette nourriture.</translation>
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
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Who plays. Against the computer, you are Blue.</source>
        <translation>Qui joue. Contre l’ordinateur, vous êtes Bleu.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Against a gentle computer</source>
        <translation>Contre un ordinateur gentil</translation>
    </message>
    <message>
        <source>Against a sharp computer</source>
        <translation>Contre un ordinateur rusé</translation>
    </message>
    <message>
        <source>Computer against itself</source>
        <translation>L’ordinateur contre lui-même</translation>
    </message>
</context>
<context>
    <name>garden::PupilChooser</name>
    <message>
        <source>Whose Is This?</source>
        <translation>À qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Same Pupil As</source>
        <translation>Même élève que</translation>
    </message>
    <message>
        <source>The two become one pupil, with the name that you choose here and both comments.</source>
        <translation>Les deux deviennent un seul élève, avec le nom choisi ici et les deux commentaires.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Ce fichier</translation>
    </message>
    <message>
        <source>Only this level</source>
        <translation>Seulement ce niveau</translation>
    </message>
    <message>
        <source>Type a name to find it</source>
        <translation>Tapez un nom pour le trouver</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>A pupil who is not in this list</source>
        <translation>Un élève qui n’est pas dans cette liste</translation>
    </message>
    <message>
        <source>Everything from this account or folder</source>
        <translation>Tout ce qui vient de ce compte ou de ce dossier</translation>
    </message>
    <message>
        <source>%1, as before the join</source>
        <translation>%1, comme avant la fusion</translation>
    </message>
    <message>
        <source>Which work belongs to %1?</source>
        <translation>Quel travail appartient à %1&#xa0;?</translation>
    </message>
    <message>
        <source>The work that moves: %1</source>
        <translation>Celui qui part&#xa0;: %1</translation>
    </message>
    <message>
        <source>The work that stays: %1</source>
        <translation>Celui qui reste&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>garden::PupilPanel</name>
    <message>
        <source>Same Pupil As…</source>
        <translation>Même élève que…</translation>
    </message>
    <message>
        <source>This Is Another Pupil&apos;s…</source>
        <translation>C’est à un autre élève…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>It goes on the feedback slip. %1 moves on to the next pupil.</source>
        <translation>Il figurera sur le bilan. %1 passe à l’élève suivant.</translation>
    </message>
    <message>
        <source>It goes into the markbook, and not on the slip</source>
        <translation>Elle va dans le carnet de notes, pas sur le bilan</translation>
    </message>
    <message>
        <source>Whose is this? Type their name.</source>
        <translation>À qui est-ce&#xa0;? Tapez son nom.</translation>
    </message>
    <message>
        <source>Nothing has been handed in under this name. If you write a comment, they get a slip with that.</source>
        <translation>Rien n’a été rendu sous ce nom. Si vous écrivez un commentaire, l’élève recevra un bilan avec celui-ci.</translation>
    </message>
    <message>
        <source>This Is %1</source>
        <translation>C’est %1</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Réunir avec %1</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Votre commentaire</translation>
    </message>
    <message>
        <source>Your comment for %1</source>
        <translation>Votre commentaire pour %1</translation>
    </message>
    <message>
        <source>That is past the limit of 2,000 characters.</source>
        <translation>La limite de 2&#xa0;000 caractères est dépassée.</translation>
    </message>
    <message>
        <source>Undo Join</source>
        <translation>Séparer de nouveau</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>Annuler le déplacement</translation>
    </message>
    <message>
        <source>This was &quot;%1&quot; in an earlier download, and it is not certain which hand-in it is now. Click Same Pupil As… and choose their work, and your comment goes there.</source>
        <translation>C’était «&#xa0;%1&#xa0;» dans un téléchargement précédent, et on ne sait pas avec certitude de quel rendu il s’agit maintenant. Cliquez sur «&#xa0;Même élève que…&#xa0;» et choisissez son travail&#xa0;: votre commentaire le suivra.</translation>
    </message>
    <message>
        <source>Their work is not in this download. Your comment is kept until they hand in again.</source>
        <translation>Son travail n’est pas dans ce téléchargement. Votre commentaire est gardé jusqu’à son prochain rendu.</translation>
    </message>
</context>
<context>
    <name>garden::PupilTable</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
</context>
<context>
    <name>garden::PythonBanner</name>
    <message>
        <source>Choose Python…</source>
        <translation>Choisir Python…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Python Games</source>
        <translation>
            <numerusform>Exécuter %n jeu Python</numerusform>
            <numerusform>Exécuter %n jeux Python</numerusform>
        </translation>
    </message>
    <message>
        <source>To mark the Python games, Snake Garden runs your pupils&apos; code on this computer, in Python %1. Guards are there to keep it from your files and the network.</source>
        <translation>Pour corriger les jeux Python, Snake Garden exécute le code de vos élèves sur cet ordinateur, avec Python %1. Des protections sont là pour le tenir à l’écart de vos fichiers et du réseau.</translation>
    </message>
    <message>
        <source>The Python games cannot be marked, because no Python was found on this computer. Install Thonny or Python %1 or newer, or choose one that is here.</source>
        <translation>Les jeux Python ne peuvent pas être corrigés, car aucun Python n’a été trouvé sur cet ordinateur. Installez Thonny ou Python %1 ou plus récent, ou choisissez-en un déjà présent.</translation>
    </message>
    <message>
        <source>There is no Python there</source>
        <translation>Il n’y a pas de Python à cet endroit</translation>
    </message>
    <message>
        <source>Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.</source>
        <translation>Choisissez Thonny, Mu ou le programme qui s’appelle «&#xa0;python&#xa0;». Il faut Python %1 ou plus récent.</translation>
    </message>
</context>
<context>
    <name>garden::RegisterChoice</name>
    <message>
        <source>Register</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Avec une liste de classe, le ramassage connaît le nom de chaque élève et montre qui n’a rien rendu.</translation>
    </message>
    <message>
        <source>No register</source>
        <translation>Aucune liste de classe</translation>
    </message>
    <message>
        <source>Register: %1</source>
        <translation>Liste&#xa0;: %1</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nouvelle liste…</translation>
    </message>
    <message>
        <source>Change a Register…</source>
        <translation>Modifier une liste…</translation>
    </message>
</context>
<context>
    <name>garden::RegisterEditor</name>
    <message>
        <source>Register</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Such as Year 5</source>
        <translation>Par exemple CM2</translation>
    </message>
    <message>
        <source>Paste or type the names</source>
        <translation>Collez ou tapez les noms</translation>
    </message>
    <message>
        <source>One pupil to a line. Two columns from a spreadsheet will do too.</source>
        <translation>Un élève par ligne. Deux colonnes d’un tableur conviennent aussi.</translation>
    </message>
    <message>
        <source>As Collect will show them, first name first</source>
        <translation>Tels qu’ils s’afficheront, prénom en premier</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Swap First Names and Surnames</source>
        <translation>Inverser prénoms et noms</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The names are kept on this computer, and go nowhere else.</source>
        <translation>Les noms sont conservés sur cet ordinateur et ne vont nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Noms&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Donnez un nom à la classe.</translation>
    </message>
    <message>
        <source>Another register has that name.</source>
        <translation>Une autre liste porte déjà ce nom.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The register was not saved</source>
        <translation>La liste n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Discard these names?</source>
        <translation>Abandonner ces noms&#xa0;?</translation>
    </message>
    <message>
        <source>What you have changed here is not kept anywhere else.</source>
        <translation>Ce que vous avez modifié ici n’est conservé nulle part ailleurs.</translation>
    </message>
</context>
<context>
    <name>garden::RegistersDialog</name>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Listes de classe</translation>
    </message>
    <message>
        <source>New Register…</source>
        <translation>Nouvelle liste…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Vos classes</translation>
    </message>
    <message>
        <source>With a class&apos;s register, Collect knows each pupil&apos;s name, and shows who has handed in nothing.</source>
        <translation>Avec une liste de classe, le ramassage connaît le nom de chaque élève et montre qui n’a rien rendu.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A register that cannot be read</source>
        <translation>Une liste illisible</translation>
    </message>
    <message>
        <source>Delete the register &quot;%1&quot;?</source>
        <translation>Supprimer la liste «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Your notes keep the names of the pupils that you have written to, until you delete those too.</source>
        <translation>Vos annotations gardent les noms des élèves à qui vous avez écrit, jusqu’à ce que vous les supprimiez aussi.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The register was not deleted</source>
        <translation>La liste n’a pas été supprimée</translation>
    </message>
</context>
<context>
    <name>garden::RemarkShares</name>
    <message>
        <source>Each is in the right box</source>
        <translation>Chacun est dans la bonne case</translation>
    </message>
    <message>
        <source>Who are your comment and mark for? Check that each is in the right box.</source>
        <translation>À qui vont votre commentaire et votre note&#xa0;? Vérifiez que chacun est dans la bonne case.</translation>
    </message>
    <message>
        <source>Swap Them</source>
        <translation>Les échanger</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>Reste ici</translation>
    </message>
    <message>
        <source>Stays with %1</source>
        <translation>Reste à %1</translation>
    </message>
    <message>
        <source>Goes with this work</source>
        <translation>Suit ce travail</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Va à %1</translation>
    </message>
</context>
<context>
    <name>garden::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionner le plateau</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Keep the hedge at the edge</source>
        <translation>Garder la haie au bord</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Hold in place</source>
        <translation>Point fixe</translation>
    </message>
    <message>
        <source>The usual Scratch lesson knows only 16 columns and 12 rows.</source>
        <translation>La leçon Scratch habituelle ne connaît que 16 colonnes et 12 rangées.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
</context>
<context>
    <name>garden::RouteChoices</name>
    <message>
        <source>How will it reach the class?</source>
        <translation>Comment arrivera-t-elle à la classe&#xa0;?</translation>
    </message>
    <message>
        <source>What Hand In tells them to do. You can type your own sentence.</source>
        <translation>Ce que «&#xa0;Rendre&#xa0;» leur dit de faire. Vous pouvez écrire votre propre phrase.</translation>
    </message>
</context>
<context>
    <name>garden::RouteDialog</name>
    <message>
        <source>Get It to the Class</source>
        <translation>Le transmettre à la classe</translation>
    </message>
    <message>
        <source>Lines for the assignment</source>
        <translation>Consignes pour le devoir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
    <message>
        <source>Copy the Page</source>
        <translation>Copier la page</translation>
    </message>
    <message>
        <source>Copy the Lines</source>
        <translation>Copier les consignes</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>garden::RulesPanel</name>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Use for all levels</source>
        <translation>Pour tous les niveaux</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Change Snake&apos;s Length</source>
        <translation>Changer la longueur du serpent</translation>
    </message>
    <message>
        <source>Snake&apos;s length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Orange&apos;s length</source>
        <translation>Longueur d’Orange</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>%1 × %2…</source>
        <translation>%1 × %2…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renommer le niveau</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Changer l’indice</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Créé par</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Changer l’auteur</translation>
    </message>
    <message>
        <source>Pack made by</source>
        <translation>Pack créé par</translation>
    </message>
    <message>
        <source>Change Pack Author</source>
        <translation>Changer l’auteur du pack</translation>
    </message>
    <message>
        <source>There is no clock: the snake moves only when steered. To change that, see &quot;Snake turns&quot; under More.</source>
        <translation>Il n’y a pas d’horloge&#xa0;: le serpent fait un pas par touche. Pour changer cela, voyez «&#xa0;Virage&#xa0;» sous Plus.</translation>
    </message>
    <message>
        <source>Eat the numbered food in order.</source>
        <translation>Manger la nourriture numérotée dans l’ordre.</translation>
    </message>
    <message>
        <source>Food&apos;s column</source>
        <translation>Sa colonne</translation>
    </message>
    <message>
        <source>Food&apos;s row</source>
        <translation>Sa rangée</translation>
    </message>
</context>
<context>
    <name>garden::SceneryField</name>
    <message>
        <source>Scenery</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>It changes only the pictures, and nothing about how a level plays.</source>
        <translation>Il ne change que les images, et rien à la façon dont le niveau se joue.</translation>
    </message>
    <message>
        <source>Use “%1” for all levels</source>
        <translation>«&#xa0;%1&#xa0;» pour tous les niveaux</translation>
    </message>
</context>
<context>
    <name>garden::SizeChoices</name>
    <message>
        <source>Keep it %1×%2</source>
        <translation>Le garder en %1×%2</translation>
    </message>
    <message>
        <source>Pad it with grass to %1×%2</source>
        <translation>Le compléter d’herbe jusqu’à %1×%2</translation>
    </message>
    <message>
        <source>Crop it to 16×12, keeping the top left</source>
        <translation>Le rogner à 16×12, en gardant le coin en haut à gauche</translation>
    </message>
</context>
<context>
    <name>garden::SlipsDialog</name>
    <message>
        <source>A file for each pupil, to send</source>
        <translation>Un fichier par élève, à envoyer</translation>
    </message>
    <message>
        <source>Feedback Slips</source>
        <translation>Bilans des élèves</translation>
    </message>
    <message>
        <source>Several to a page, to cut up</source>
        <translation>Plusieurs par page, à découper</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Bilans des élèves</translation>
    </message>
    <message>
        <source>Each shows what a pupil handed in, with a suggestion and your comment. None has a mark, or names another pupil.</source>
        <translation>Chacun montre le rendu d’un élève, avec une suggestion et votre commentaire. Aucun ne porte de note ni ne nomme un autre élève.</translation>
    </message>
    <message>
        <source>Pupils: %1. Pages: %2.</source>
        <translation>Élèves&#xa0;: %1. Pages&#xa0;: %2.</translation>
    </message>
    <message>
        <source>One zip, to upload to Moodle</source>
        <translation>Un zip, à déposer dans Moodle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Pupils with no name yet: %1. Their slips have a line to write it on.</source>
        <translation>Élèves encore sans nom&#xa0;: %1. Leurs bilans ont une ligne pour l’écrire.</translation>
    </message>
    <message>
        <source>The slip for %1 goes to %2 in Moodle.</source>
        <translation>Le bilan pour %1 ira à %2 dans Moodle.</translation>
    </message>
    <message>
        <source>The zip has no slip for those with no work of their own in Moodle: %1.</source>
        <translation>Le zip n’a pas de bilan pour ceux qui n’ont pas de rendu à eux dans Moodle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. Give them different names, so that each gets the right slip.</source>
        <translation>Plusieurs élèves s’appellent %1. Donnez-leur des noms différents, pour que chacun reçoive le bon bilan.</translation>
    </message>
    <message>
        <source>Comments on no slip, because that work is not here: %1.</source>
        <translation>Commentaires sans bilan, car ce travail n’est pas là&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Some slips have a name that is not on the register, such as %1.</source>
        <translation>Certains bilans portent un nom absent de la liste de classe, comme %1.</translation>
    </message>
    <message>
        <source>These get no slip yet, since each may be several pupils: %1.</source>
        <translation>Pas encore de bilan pour ceux-ci, car chacun peut regrouper plusieurs élèves&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Also answer the levels inside their games</source>
        <translation>Commenter aussi les niveaux de leurs jeux</translation>
    </message>
    <message>
        <source>Tick this if you asked the class to make levels of their own</source>
        <translation>Cochez si vous avez demandé à la classe de créer ses propres niveaux</translation>
    </message>
    <message>
        <source>These games could not be marked, and get a slip only with your comment: %1.</source>
        <translation>Ces jeux n’ont pas pu être corrigés, et n’ont un bilan qu’avec votre commentaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These get a slip for each game, until you choose the one that counts: %1.</source>
        <translation>Ces élèves ont un bilan par jeu, tant que vous n’avez pas choisi celui qui compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These slips name no next card, until you settle their question marks: %1.</source>
        <translation>Ces bilans n’indiquent pas de carte suivante tant que vous n’avez pas réglé leurs points d’interrogation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These Python games have not been run yet, so no slip speaks of them: %1.</source>
        <translation>Ces jeux Python n’ont pas encore été exécutés, donc aucun bilan n’en parle&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>garden::SourceEditor</name>
    <message>
        <source>The text of the file</source>
        <translation>Le texte du fichier</translation>
    </message>
</context>
<context>
    <name>garden::StarRow</name>
    <message>
        <source>Stars: %1</source>
        <translation>Étoiles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>garden::StatusLine</name>
    <message>
        <source>Comma and full stop step. P or Space plays on. Esc edits.</source>
        <translation>Virgule et point&#xa0;: tic par tic. P ou Espace&#xa0;: reprendre. Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.</source>
        <translation>Flèches&#xa0;: Bleu. Z Q S D&#xa0;: Orange. P&#xa0;: pause. Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>The computer steers both snakes. P pauses. Esc edits.</source>
        <translation>L’ordinateur dirige les deux serpents. P&#xa0;: pause. Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc edits.</source>
        <translation>Flèches&#xa0;: diriger. P&#xa0;: pause. Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>Drag the selection to move it. Delete erases it.</source>
        <translation>Faites glisser la sélection pour la déplacer. Suppr l’efface.</translation>
    </message>
    <message>
        <source>Drag to select part of the board.</source>
        <translation>Faites glisser pour sélectionner une partie du plateau.</translation>
    </message>
    <message>
        <source>Drag a snake, or click it to turn it. The other stays opposite.</source>
        <translation>Faites glisser un serpent, ou cliquez dessus pour le tourner. L’autre reste à l’opposé.</translation>
    </message>
    <message>
        <source>Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.</source>
        <translation>Cliquez pour placer le second serpent, ou faites-le glisser. Un clic dessus le tourne, un clic droit le retire.</translation>
    </message>
    <message>
        <source>Click to place the snake, or drag it. Click the snake, or press T, to turn it.</source>
        <translation>Cliquez pour placer le serpent, ou faites-le glisser. Un clic dessus, ou T, le tourne.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Cliquez pour remplir une zone. Un clic droit l’efface.</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click erases. Space plays.</source>
        <translation>Faites glisser pour peindre. Clic droit&#xa0;: effacer. Espace&#xa0;: jouer.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>Faites glisser d’un bout à l’autre. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Click to place a portal. Its partner goes opposite.</source>
        <translation>Cliquez pour placer un portail. Son jumeau se place à l’opposé.</translation>
    </message>
    <message>
        <source>Click to place the first portal of a pair.</source>
        <translation>Cliquez pour placer le premier portail d’une paire.</translation>
    </message>
    <message>
        <source>Now place its partner.</source>
        <translation>Placez maintenant son jumeau.</translation>
    </message>
    <message>
        <source>Drag a portal to move it. A click moves the older one.</source>
        <translation>Faites glisser un portail pour le déplacer. Un clic déplace le plus ancien.</translation>
    </message>
    <message>
        <source>Each arrow is one move. Backspace takes one back. Esc edits.</source>
        <translation>Chaque flèche fait un coup. Retour arrière&#xa0;: l’annuler. Échap&#xa0;: modifier.</translation>
    </message>
    <message>
        <source>Click to place the next number. Drag one to move it, or on to another to swap. Right-click removes it.</source>
        <translation>Un clic pose le numéro suivant. Glissez-en un pour le déplacer ou l’échanger. Un clic droit le retire.</translation>
    </message>
</context>
<context>
    <name>garden::SteeringPad</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Aller en haut</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Aller en bas</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Reculer</translation>
    </message>
</context>
<context>
    <name>garden::StoryDialog</name>
    <message>
        <source>Pictures and Story</source>
        <translation>Images et histoire</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Shown before the first level. Who is the snake, and what must it do?</source>
        <translation>S’affiche avant le premier niveau. Qui est le serpent, et que doit-il faire&#xa0;?</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Changer le début</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Shown when the last level is won.</source>
        <translation>S’affiche quand le dernier niveau est gagné.</translation>
    </message>
    <message>
        <source>Change Ending</source>
        <translation>Changer la fin</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Snake&apos;s head</source>
        <translation>Tête du serpent</translation>
    </message>
    <message>
        <source>That would make %1 characters, and the limit is 2,000. Make it shorter.</source>
        <translation>Cela ferait %1 caractères, et la limite est de 2 000. Raccourcissez le texte.</translation>
    </message>
    <message>
        <source>Drop a picture on a square, or a photo of a drawing on white paper. Only a small cut-out is kept, with nothing about the camera or the place.</source>
        <translation>Déposez sur un carré une image, ou la photo d’un dessin sur papier blanc. Seul un petit découpage est gardé, sans rien sur l’appareil ni sur le lieu.</translation>
    </message>
</context>
<context>
    <name>garden::StoryText</name>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
</context>
<context>
    <name>garden::StuckLine</name>
    <message>
        <source>Show the Class an Example</source>
        <translation>Montrer un exemple à la classe</translation>
    </message>
    <message>
        <source>Fills the screen with one of these games, with no name on it</source>
        <translation>Affiche un de ces jeux en plein écran, sans aucun nom</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils are stuck on step %1, “%2”.</source>
        <translation>
            <numerusform>%n élève bloque à l’étape %1, «&#xa0;%2&#xa0;».</numerusform>
            <numerusform>%n élèves bloquent à l’étape %1, «&#xa0;%2&#xa0;».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>garden::SurpriseDialog</name>
    <message>
        <source>Surprise Me</source>
        <translation>Surprenez-moi</translation>
    </message>
    <message>
        <source>Add This Garden</source>
        <translation>Ajouter ce jardin</translation>
    </message>
    <message>
        <source>With portals</source>
        <translation>Avec des portails</translation>
    </message>
    <message>
        <source>For two snakes</source>
        <translation>Pour deux serpents</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Show Me Another</source>
        <translation>En voir un autre</translation>
    </message>
    <message>
        <source>No garden came up this time. Try another.</source>
        <translation>Aucun jardin n’a poussé cette fois. Essayez encore.</translation>
    </message>
    <message>
        <source>Surprise garden</source>
        <translation>Jardin surprise</translation>
    </message>
    <message>
        <source>The Doctor has proved that the starts are even, and that each snake alone can always win.</source>
        <translation>Le Docteur a prouvé que les départs se valent et que chaque serpent, seul, peut toujours gagner.</translation>
    </message>
    <message>
        <source>The Doctor has proved that this garden can always be won.</source>
        <translation>Le Docteur a prouvé que ce jardin est toujours gagnable.</translation>
    </message>
    <message numerus="yes">
        <source>It needs planning, and its shortest win has %n moves.</source>
        <translation>
            <numerusform>Il faut prévoir, et la solution la plus courte fait %n coup.</numerusform>
            <numerusform>Il faut prévoir, et la solution la plus courte fait %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle is for one snake, and this level has two.</source>
        <translation>Un casse-tête est pour un seul serpent, et ce niveau en a deux.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>A new garden</source>
        <translation>Un nouveau jardin</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Un nouveau casse-tête</translation>
    </message>
    <message>
        <source>A puzzle in this garden</source>
        <translation>Un casse-tête dans ce jardin</translation>
    </message>
    <message>
        <source>Add This Puzzle</source>
        <translation>Ajouter ce casse-tête</translation>
    </message>
    <message>
        <source>No puzzle that needs planning came up. Try another, or give the garden a loop of narrow paths, or a longer snake.</source>
        <translation>Aucun casse-tête où il faut prévoir n’est sorti. Réessayez, ou donnez au jardin une boucle d’allées étroites ou un serpent plus long.</translation>
    </message>
    <message>
        <source>Surprise puzzle</source>
        <translation>Casse-tête surprise</translation>
    </message>
    <message>
        <source>Place This Food</source>
        <translation>Placer cette nourriture</translation>
    </message>
</context>
<context>
    <name>garden::Text</name>
    <message>
        <source>The Doctor is still checking your levels…</source>
        <translation>Le Docteur examine encore vos niveaux…</translation>
    </message>
    <message>
        <source>Show the Levels</source>
        <translation>Afficher les niveaux</translation>
    </message>
    <message>
        <source>This could not be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n fichier</numerusform>
            <numerusform>%n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Opened, but not all of it</source>
        <translation>Ouvert, mais en partie seulement</translation>
    </message>
    <message numerus="yes">
        <source>%n levels cannot be played yet</source>
        <translation>
            <numerusform>%n niveau n’est pas encore jouable</numerusform>
            <numerusform>%n niveaux ne sont pas encore jouables</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave It Out</source>
        <translation>L’écarter</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Les écarter</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exporter ainsi</translation>
    </message>
    <message>
        <source>Go and Fix</source>
        <translation>Aller corriger</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>Enregistrement de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ready</source>
        <translation>«&#xa0;%1&#xa0;» est prêt</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 bilans</translation>
    </message>
    <message>
        <source>Save Feedback Slips</source>
        <translation>Enregistrer les bilans</translation>
    </message>
    <message>
        <source>Feedback slips</source>
        <translation>Bilans des élèves</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Slips Goes</source>
        <translation>Choisir où placer le dossier des bilans</translation>
    </message>
    <message>
        <source>Print it on one side of the paper, and cut along the dashed lines.</source>
        <translation>Imprimez-le en recto seul, puis découpez suivant les pointillés.</translation>
    </message>
    <message>
        <source>The folder has a PDF for each pupil, under the pupil&apos;s name.</source>
        <translation>Le dossier contient un PDF par élève, à son nom.</translation>
    </message>
    <message>
        <source>The Doctor is looking for fixes…</source>
        <translation>Le Docteur cherche des corrections…</translation>
    </message>
    <message>
        <source>The slips were not made</source>
        <translation>Les bilans n’ont pas été créés</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>Choisir le dossier des rendus</translation>
    </message>
    <message>
        <source>These levels do not fit in one pack</source>
        <translation>Ces niveaux ne tiennent pas dans un seul pack</translation>
    </message>
    <message>
        <source>Not proved fair: %1.</source>
        <translation>Pas prouvé juste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Packs and levels (%1)</source>
        <translation>Packs et niveaux (%1)</translation>
    </message>
    <message>
        <source>Choose Your Scratch Project</source>
        <translation>Choisir votre projet Scratch</translation>
    </message>
    <message>
        <source>Scratch projects (*.sb3)</source>
        <translation>Projets Scratch (*.sb3)</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Si vous les abandonnez, elles seront perdues pour de bon.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>Rien n’est perdu&#xa0;: votre travail est toujours là.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A file of that name is already there. If you replace it, what is in it is lost.</source>
        <translation>Un fichier porte déjà ce nom. Si vous le remplacez, son contenu sera perdu.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Remplacer ces fichiers&#xa0;?</translation>
    </message>
    <message>
        <source>Files of these names are already there. If you replace them, what is in them is lost.</source>
        <translation>Des fichiers portent déjà ces noms. Si vous les remplacez, leur contenu sera perdu.</translation>
    </message>
    <message>
        <source>Someone has changed &quot;%1&quot;</source>
        <translation>Quelqu’un a modifié «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>If you replace it, their changes are lost. To keep both versions, save yours under another name.</source>
        <translation>Si vous le remplacez, ces modifications seront perdues. Pour garder les deux versions, enregistrez la vôtre sous un autre nom.</translation>
    </message>
    <message>
        <source>The export needs its own file of this name beside it. You can also export into another folder.</source>
        <translation>L’export a besoin de son propre fichier de ce nom, à côté de lui. Vous pouvez aussi exporter dans un autre dossier.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed outside this window</source>
        <translation>«&#xa0;%1&#xa0;» a changé en dehors de cette fenêtre</translation>
    </message>
    <message>
        <source>You have changes of your own that are not saved. If you load the new version, Undo brings yours back.</source>
        <translation>Vos propres modifications ne sont pas enregistrées. Si vous chargez la nouvelle version, Édition &gt; Annuler ramènera la vôtre.</translation>
    </message>
    <message>
        <source>Load the New Version</source>
        <translation>Charger la nouvelle version</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder la mienne</translation>
    </message>
    <message>
        <source>Snake Garden closed before your changes were saved, but it kept a copy.</source>
        <translation>Snake Garden s’est fermé avant l’enregistrement de vos modifications, mais il en a gardé une copie.</translation>
    </message>
    <message>
        <source>You were working on %1, on %2 at %3.</source>
        <translation>Votre travail en cours&#xa0;: %1, le %2 à %3.</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>Récupérer votre travail non enregistré&#xa0;?</translation>
    </message>
    <message>
        <source>Recover your work on &quot;%1&quot;?</source>
        <translation>Récupérer votre travail sur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>%n more copies of unsaved work are waiting, under File &gt; Recover Unsaved Work.</source>
        <translation>
            <numerusform>%n autre copie de secours vous attend dans Fichier &gt; Récupérer un travail non enregistré.</numerusform>
            <numerusform>%n autres copies de secours vous attendent dans Fichier &gt; Récupérer un travail non enregistré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered</source>
        <translation>Le travail non enregistré n’a pas pu être récupéré</translation>
    </message>
    <message>
        <source>The copy is in %1.</source>
        <translation>La copie se trouve dans %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a look</source>
        <translation>«&#xa0;%1&#xa0;» est à vérifier</translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot;…</source>
        <translation>Lecture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lecture des fichiers…</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>Ajouter au pack</translation>
    </message>
    <message>
        <source>Copy the rows of a level first, from an e-mail or a document.</source>
        <translation>Copiez d’abord les rangées d’un niveau, dans un e-mail ou un document.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Niveau collé</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Lecture du presse-papiers…</translation>
    </message>
    <message>
        <source>There is no printer on this computer</source>
        <translation>Cet ordinateur n’a pas d’imprimante</translation>
    </message>
    <message>
        <source>You can save these pages as a PDF, and print that somewhere else.</source>
        <translation>Vous pouvez enregistrer ces pages en PDF et les imprimer ailleurs.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>The pages were not printed</source>
        <translation>Les pages n’ont pas été imprimées</translation>
    </message>
    <message>
        <source>Some letters were not printed</source>
        <translation>Certaines lettres n’ont pas été imprimées</translation>
    </message>
    <message>
        <source>Putting the level in…</source>
        <translation>Insertion du niveau…</translation>
    </message>
    <message>
        <source>Scratch project</source>
        <translation>Projet Scratch</translation>
    </message>
    <message>
        <source>Save the Copy</source>
        <translation>Enregistrer la copie</translation>
    </message>
    <message>
        <source>In Scratch, choose File &gt; Load from your computer, and pick this file.</source>
        <translation>Dans Scratch, choisissez Fichier &gt; Importer depuis votre ordinateur, puis ce fichier.</translation>
    </message>
    <message>
        <source>The level was not put into a copy of &quot;%1&quot;</source>
        <translation>Le niveau n’a pas été inséré dans une copie de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The file will hold the board as you see it. Your text stays in this window.</source>
        <translation>Le fichier contiendra le plateau tel que vous le voyez. Votre texte reste dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Enregistrer le plateau</translation>
    </message>
    <message>
        <source>You will play the board as you see it. Your text stays in this window.</source>
        <translation>Vous jouerez sur le plateau tel que vous le voyez. Votre texte reste dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Play the Board</source>
        <translation>Jouer ce plateau</translation>
    </message>
    <message>
        <source>Your class will get the board as you see it. Your text stays in this window.</source>
        <translation>Votre classe recevra le plateau tel que vous le voyez. Votre texte reste dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Exporter le plateau</translation>
    </message>
    <message>
        <source>The sheets will show the board as you see it. Your text stays in this window.</source>
        <translation>Les fiches montreront le plateau tel que vous le voyez. Votre texte reste dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Print the Board</source>
        <translation>Imprimer le plateau</translation>
    </message>
    <message>
        <source>Unfinished text cannot be saved. If you discard it, it is gone for good.</source>
        <translation>Un texte inachevé ne peut pas être enregistré. Si vous l’abandonnez, il sera perdu pour de bon.</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Abandonner le texte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your level text is not finished</source>
        <translation>Le texte de votre niveau est inachevé</translation>
    </message>
    <message>
        <source>Finish the Text</source>
        <translation>Terminer le texte</translation>
    </message>
    <message>
        <source>Paint levels for Snake, play them, and hand them to your class.</source>
        <translation>Peignez des niveaux pour Snake, jouez-y et distribuez-les à votre classe.</translation>
    </message>
    <message>
        <source>Packs or levels to open. Several become one pack.</source>
        <translation>Packs ou niveaux à ouvrir. S’il y en a plusieurs, ils forment un seul pack.</translation>
    </message>
    <message>
        <source>Cop&amp;y As</source>
        <translation>Copier co&amp;mme</translation>
    </message>
    <message>
        <source>Level &amp;Text</source>
        <translation>&amp;Texte du niveau</translation>
    </message>
    <message>
        <source>The level text is copied.</source>
        <translation>Le texte du niveau est copié.</translation>
    </message>
    <message>
        <source>Scratch &amp;Blocks as Text</source>
        <translation>&amp;Blocs Scratch en texte</translation>
    </message>
    <message>
        <source>The blocks are copied, as text.</source>
        <translation>Les blocs sont copiés sous forme de texte.</translation>
    </message>
    <message>
        <source>&amp;Scratch Blocks as a Picture</source>
        <translation>Blocs &amp;Scratch en image</translation>
    </message>
    <message>
        <source>The blocks are copied, as a picture for a slide or a sheet.</source>
        <translation>Les blocs sont copiés en image, pour une diapositive ou une fiche.</translation>
    </message>
    <message>
        <source>Python &amp;List</source>
        <translation>&amp;Liste Python</translation>
    </message>
    <message>
        <source>The list is copied. It works in JavaScript too.</source>
        <translation>La liste est copiée. Elle fonctionne aussi en JavaScript.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>L’image est copiée.</translation>
    </message>
    <message>
        <source>Every level can always be won. There is nothing to fix.</source>
        <translation>Tous les niveaux sont toujours gagnables. Il n’y a rien à corriger.</translation>
    </message>
    <message>
        <source>Levels fixed: %1 of %2</source>
        <translation>Niveaux corrigés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>&amp;Docteur</translation>
    </message>
    <message>
        <source>&amp;Watch It Win</source>
        <translation>Le &amp;voir gagner</translation>
    </message>
    <message>
        <source>&amp;Watch a Round</source>
        <translation>&amp;Voir une manche</translation>
    </message>
    <message>
        <source>Show &amp;Me Why</source>
        <translation>Voir &amp;pourquoi</translation>
    </message>
    <message>
        <source>&amp;Fix All Levels…</source>
        <translation>&amp;Corriger tous les niveaux…</translation>
    </message>
    <message>
        <source>&amp;Sort Levels by Difficulty</source>
        <translation>&amp;Trier les niveaux par difficulté</translation>
    </message>
    <message>
        <source>&amp;Hatch the Traps</source>
        <translation>&amp;Hachurer les pièges</translation>
    </message>
    <message>
        <source>Show the &amp;Crash Map</source>
        <translation>&amp;Afficher la carte des chocs</translation>
    </message>
    <message>
        <source>Crash Map</source>
        <translation>Carte des chocs</translation>
    </message>
    <message>
        <source>Shows where a simulated beginner crashes</source>
        <translation>Montre où se cogne un débutant simulé</translation>
    </message>
    <message>
        <source>Show &amp;Notes on Your Pupils&apos; Own Game</source>
        <translation>Afficher les &amp;remarques sur le jeu de vos élèves</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are copied. Paste adds them to any pack.</source>
        <translation>
            <numerusform>%n niveau est copié. Coller l’ajoute à n’importe quel pack.</numerusform>
            <numerusform>%n niveaux sont copiés. Coller les ajoute à n’importe quel pack.</numerusform>
        </translation>
    </message>
    <message>
        <source>These levels could not be copied</source>
        <translation>Ces niveaux n’ont pas pu être copiés</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Édi&amp;tion</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>This cannot be pasted on the board</source>
        <translation>Impossible de coller cela sur le plateau</translation>
    </message>
    <message>
        <source>For a whole level from an e-mail or a program, use Paste as New Level.</source>
        <translation>Pour un niveau entier venant d’un e-mail ou d’un programme, utilisez «&#xa0;Coller comme nouveau niveau&#xa0;».</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Retourner de &amp;gauche à droite</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Retourner de &amp;haut en bas</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Aucun fichier pour l’instant</translation>
    </message>
    <message>
        <source>New from &amp;Example</source>
        <translation>Nouveau d’après un e&amp;xemple</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ré&amp;cupérer un travail non enregistré…</translation>
    </message>
    <message>
        <source>A&amp;dd Levels from File or Example…</source>
        <translation>&amp;Ajouter des niveaux (fichier ou exemple)…</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Coller comme nouveau ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Collect Class Levels…</source>
        <translation>Ra&amp;masser les niveaux de la classe…</translation>
    </message>
    <message>
        <source>Export &amp;Pack…</source>
        <translation>Exporter le &amp;pack…</translation>
    </message>
    <message>
        <source>One file for your class, with every level</source>
        <translation>Un seul fichier pour votre classe, avec tous les niveaux</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>Expor&amp;ter…</translation>
    </message>
    <message>
        <source>Other exports: one kind of game, the lesson kit, or one level</source>
        <translation>Autres exports&#xa0;: un seul type de jeu, le kit pédagogique ou un seul niveau</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Exporter &amp;de nouveau</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guide</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Snake Garden %1</source>
        <translation>Snake Garden %1</translation>
    </message>
    <message>
        <source>Its translations were made by a language model, and no native speaker has checked them. To correct one, see &quot;Languages&quot; in the manual: the words are in resources/translations, and open in Qt Linguist.</source>
        <translation>Ses traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a vérifiées. Pour en corriger une, voyez «&#xa0;Languages&#xa0;» dans le manuel&#xa0;: les textes sont dans resources/translations et s’ouvrent avec Qt Linguist.</translation>
    </message>
    <message>
        <source>&amp;About Snake Garden</source>
        <translation>À &amp;propos de Snake Garden</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add &quot;(Language)&quot; in English, so that someone who chose the wrong one can find the way back.</extracomment>
        <translation>&amp;Langue (Language)</translation>
    </message>
    <message>
        <source>New &amp;Level</source>
        <translation>&amp;Nouveau niveau</translation>
    </message>
    <message>
        <source>&amp;Surprise Me…</source>
        <translation>&amp;Surprenez-moi…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>&amp;Dupliquer le niveau</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>&amp;Dupliquer les niveaux</translation>
    </message>
    <message>
        <source>Move Level U&amp;p</source>
        <translation>&amp;Monter le niveau</translation>
    </message>
    <message>
        <source>Move Levels U&amp;p</source>
        <translation>&amp;Monter les niveaux</translation>
    </message>
    <message>
        <source>Move Level D&amp;own</source>
        <translation>D&amp;escendre le niveau</translation>
    </message>
    <message>
        <source>Move Levels D&amp;own</source>
        <translation>D&amp;escendre les niveaux</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Supprimer le niveau</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>&amp;Supprimer les niveaux</translation>
    </message>
    <message>
        <source>&amp;Copy Level</source>
        <translation>&amp;Copier le niveau</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>&amp;Copier les niveaux</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>E&amp;xporter le niveau…</translation>
    </message>
    <message>
        <source>&amp;Export Levels…</source>
        <translation>E&amp;xporter les niveaux…</translation>
    </message>
    <message>
        <source>&amp;Select All Levels</source>
        <translation>Sélectionner t&amp;ous les niveaux</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionner le plateau</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>Ajouter une bordure</translation>
    </message>
    <message>
        <source>Remove Border</source>
        <translation>Retirer la bordure</translation>
    </message>
    <message>
        <source>Every level now has these rules.</source>
        <translation>Tous les niveaux ont maintenant ces règles.</translation>
    </message>
    <message>
        <source>&amp;Turn the Snake	T</source>
        <translation>&amp;Tourner le serpent	T</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>Ajouter une &amp;bordure</translation>
    </message>
    <message>
        <source>Re&amp;move Border</source>
        <translation>Retirer &amp;la bordure</translation>
    </message>
    <message>
        <source>Resi&amp;ze Board…</source>
        <translation>Redimensionner le &amp;plateau…</translation>
    </message>
    <message>
        <source>Use These &amp;Rules for All Levels</source>
        <translation>Appli&amp;quer ces règles à tous les niveaux</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Ajouter un niveau</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>&amp;Renommer le niveau</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Play &amp;Level</source>
        <translation>Jouer ce &amp;niveau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play this level (Space or F5)</source>
        <translation>Jouer ce niveau (Espace ou F5)</translation>
    </message>
    <message>
        <source>Play &amp;Whole Pack</source>
        <translation>Jouer &amp;tout le pack</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Resume	P</source>
        <translation>&amp;Reprendre	P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>&amp;Stop	Esc</source>
        <translation>&amp;Arrêter	Échap</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>&amp;Outil</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>Filled R&amp;ectangle</source>
        <translation>R&amp;ectangle plein</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Re&amp;mplissage</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Mirror Painting</source>
        <translation>&amp;Peindre en miroir</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Désactivé</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Gauche et droite</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>&amp;Haut et bas</translation>
    </message>
    <message>
        <source>&amp;Both Ways</source>
        <translation>Dans les deux &amp;sens</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Contraste é&amp;levé</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Mode &amp;projecteur</translation>
    </message>
    <message>
        <source>&amp;Smooth Play</source>
        <translation>Jeu &amp;fluide</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>Plateau &amp;entier</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pa&amp;nneaux</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Aller à</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>Aller au plateau</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Aller au panneau %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Réinitialiser la &amp;disposition</translation>
    </message>
    <message>
        <source>Outline or filled</source>
        <translation>Contour ou plein</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; beside it has only levels of this pack.</source>
        <translation>«&#xa0;%1&#xa0;», juste à côté, ne contient que des niveaux de ce pack.</translation>
    </message>
    <message>
        <source>Checking level %1 of %2…</source>
        <translation>Examen du niveau %1 sur %2…</translation>
    </message>
    <message>
        <source>%1&apos;s garden</source>
        <translation>Jardin signé %1</translation>
    </message>
    <message>
        <source>These notes are from a newer Snake Garden. Upgrade Snake Garden to open them.</source>
        <translation>Ces annotations viennent d’une version plus récente. Mettez Snake Garden à jour pour les ouvrir.</translation>
    </message>
    <message>
        <source>The file of these notes is damaged.</source>
        <translation>Le fichier de ces annotations est endommagé.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open as a level yet.</source>
        <translation>Merci pour ton travail&#xa0;! Il ne s’ouvre pas encore comme un niveau, c’est tout.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Ce qu’il faut changer</translation>
    </message>
    <message>
        <source>One way to fix it</source>
        <translation>Une façon de le corriger</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it still has the walls that you started with.</source>
        <translation>Merci pour ton travail&#xa0;! Il a encore les mêmes murs qu’au début.</translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>Pour aller plus loin</translation>
    </message>
    <message>
        <source>Make it your own: change some walls, save it, and hand it in again.</source>
        <translation>À toi de jouer&#xa0;: change quelques murs, enregistre ton niveau et rends-le de nouveau.</translation>
    </message>
    <message>
        <source>The yellow frames show what your teacher changed. Can you find another way?</source>
        <translation>Les cadres jaunes montrent ce que ton professeur a changé. Peux-tu trouver une autre solution&#xa0;?</translation>
    </message>
    <message>
        <source>Your teacher had to help your file to open.</source>
        <translation>Ton professeur a dû retoucher ton fichier pour l’ouvrir.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted: %2</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>After that, the starts look uneven.</source>
        <translation>Après cela, les départs semblent inégaux.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Lecture du fichier %1 sur %2…</translation>
    </message>
    <message>
        <source>It cannot be read: it is not an ordinary file.</source>
        <translation>Lecture impossible&#xa0;: ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The folder has no files in it.</source>
        <translation>Le dossier ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>There is no level in this archive.</source>
        <translation>Il n’y a aucun niveau dans cette archive.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one of the files that were read, and what is in it would be lost. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est l’un des fichiers lus, et son contenu serait perdu. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>To play now: open %1 in a browser. You can draw your own level there too.</source>
        <translation>Pour jouer tout de suite&#xa0;: ouvre %1 dans un navigateur. Tu peux aussi y dessiner ton propre niveau.</translation>
    </message>
    <message>
        <source>The game in Scratch: choose File, then Load from your computer, and pick %1.</source>
        <translation>Le jeu dans Scratch&#xa0;: choisis Fichier, puis «&#xa0;Importer depuis votre ordinateur&#xa0;», et prends %1.</translation>
    </message>
    <message>
        <source>The game in Python: run %1. It needs pygame.</source>
        <translation>Le jeu en Python&#xa0;: lance %1. Il a besoin de pygame.</translation>
    </message>
    <message>
        <source>The game in Python without pygame: run %1.</source>
        <translation>Le jeu en Python sans pygame&#xa0;: lance %1.</translation>
    </message>
    <message>
        <source>To print: %1 has level cards and blank grids.</source>
        <translation>À imprimer&#xa0;: %1 contient des cartes de niveaux et des grilles vides.</translation>
    </message>
    <message>
        <source>In Snake Garden: open %1.snakepack to play or change the levels.</source>
        <translation>Dans Snake Garden&#xa0;: ouvre %1.snakepack pour jouer ou modifier les niveaux.</translation>
    </message>
    <message>
        <source>For your own game, each level comes as text (.txt) and as a picture (.png).</source>
        <translation>Pour ton propre jeu, chaque niveau existe en texte (.txt) et en image (.png).</translation>
    </message>
    <message>
        <source>In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of portals.</source>
        <translation>Dans le texte, «&#xa0;.&#xa0;» est de l’herbe, «&#xa0;#&#xa0;» un mur, «&#xa0;:&#xa0;» du gravier, et deux lettres identiques forment une paire de portails.</translation>
    </message>
    <message>
        <source>In Scratch: tick your list &quot;level&quot; to show it on the stage, right-click it, choose import, and pick a level&apos;s text. The picture can be your backdrop.</source>
        <translation>Dans Scratch&#xa0;: coche ta liste «&#xa0;level&#xa0;» pour l’afficher sur la scène, fais un clic droit dessus, choisis «&#xa0;importer&#xa0;» et prends le texte d’un niveau. L’image peut te servir d’arrière-plan.</translation>
    </message>
    <message>
        <source>In Python: level = open(&quot;%1.txt&quot;).read().split()</source>
        <translation>En Python&#xa0;: level = open(&quot;%1.txt&quot;).read().split()</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>This one is not in the games.</source>
        <translation>Celui-ci n’est pas dans les jeux.</translation>
    </message>
    <message>
        <source>The hand-outs are left out, because no font is installed.</source>
        <translation>Les fiches sont écartées, car aucune police n’est installée.</translation>
    </message>
    <message>
        <source>%1 The games leave it out.</source>
        <translation>%1 Il ne figure pas dans les jeux.</translation>
    </message>
    <message>
        <source>%1: the usual start has no room, so the snake starts at %2, heading %3.</source>
        <translation>%1&#xa0;: la place manque au départ habituel, donc le serpent démarre en %2, %3.</translation>
    </message>
    <message>
        <source>Class bundle</source>
        <translation>Lot pour la classe</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>Share this file with your class. Pupils unzip it and open &quot;Start here&quot;.</source>
        <translation>Partagez ce fichier avec votre classe. Les élèves le décompressent et ouvrent «&#xa0;Start here&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson kit</source>
        <translation>Kit pédagogique</translation>
    </message>
    <message>
        <source>Building Snake step by step</source>
        <translation>Construire Snake pas à pas</translation>
    </message>
    <message>
        <source>Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and the questions, and share the folders with your class.</source>
        <translation>Décompressez ce fichier et lisez notes.pdf, qui contient le déroulé et les réponses. Imprimez les cartes et les questions, et partagez les dossiers avec votre classe.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>In Scratch, pupils choose File, then Load from your computer, and pick this file. The green flag starts the game.</source>
        <translation>Dans Scratch, les élèves choisissent Fichier, «&#xa0;Importer depuis votre ordinateur&#xa0;», puis ce fichier. Le drapeau vert lance le jeu.</translation>
    </message>
    <message>
        <source>Pygame game</source>
        <translation>Jeu pygame</translation>
    </message>
    <message>
        <source>Python with pygame</source>
        <translation>Python avec pygame</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready to change. If pygame is missing, the game says how to get it.</source>
        <translation>Les élèves ouvrent ce fichier dans Thonny, Mu ou IDLE, et le lancent. Les niveaux sont au début, prêts à être modifiés. Si pygame manque, le jeu explique comment l’obtenir.</translation>
    </message>
    <message>
        <source>Turtle game</source>
        <translation>Jeu turtle</translation>
    </message>
    <message>
        <source>Python on its own</source>
        <translation>Python seul</translation>
    </message>
    <message>
        <source>Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The levels are at the top, ready to change.</source>
        <translation>Les élèves ouvrent ce fichier dans Thonny, Mu ou IDLE, et le lancent. Il n’y a rien à installer. Les niveaux sont au début, prêts à être modifiés.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Only a browser</source>
        <translation>Juste un navigateur</translation>
    </message>
    <message>
        <source>Hand-outs</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Paper and pencils</source>
        <translation>Papier et crayons</translation>
    </message>
    <message>
        <source>Open this file and print it, in colour or in black and white. Cut along the dashed lines.</source>
        <translation>Ouvrez ce fichier et imprimez-le, en couleur ou en noir et blanc. Découpez suivant les pointillés.</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texte du niveau</translation>
    </message>
    <message>
        <source>Their own Scratch game</source>
        <translation>Leur propre jeu Scratch</translation>
    </message>
    <message>
        <source>In Scratch, right-click the list &quot;level&quot; on the stage, choose import, and pick this file.</source>
        <translation>Dans Scratch, faites un clic droit sur la liste «&#xa0;level&#xa0;» de la scène, choisissez «&#xa0;importer&#xa0;», puis ce fichier.</translation>
    </message>
    <message>
        <source>Scratch blocks</source>
        <translation>Blocs Scratch</translation>
    </message>
    <message>
        <source>Blocks to copy by hand</source>
        <translation>Des blocs à recopier</translation>
    </message>
    <message>
        <source>Show these lines to the class. Pupils build the same blocks, and paste a row into each.</source>
        <translation>Montrez ces lignes à la classe. Les élèves assemblent les mêmes blocs et collent une rangée dans chacun.</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Liste Python</translation>
    </message>
    <message>
        <source>Their own Python game</source>
        <translation>Leur propre jeu Python</translation>
    </message>
    <message>
        <source>Pupils paste these lines into their own Python or JavaScript.</source>
        <translation>Les élèves collent ces lignes dans leur propre programme Python ou JavaScript.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Slides or a backdrop</source>
        <translation>Diapos ou arrière-plan</translation>
    </message>
    <message>
        <source>In Scratch, choose Upload Backdrop and pick this file. It also goes into slides.</source>
        <translation>Dans Scratch, choisissez «&#xa0;Importer un arrière-plan&#xa0;», puis ce fichier. Il convient aussi à un diaporama.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Un tableur</translation>
    </message>
    <message>
        <source>Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back.</source>
        <translation>Ouvrez ce fichier dans Excel, Google Sheets ou LibreOffice. Snake Garden sait le relire.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>The Tiled map editor</source>
        <translation>L’éditeur de cartes Tiled</translation>
    </message>
    <message>
        <source>Open this file in Tiled. Keep the picture of the tiles in the same folder.</source>
        <translation>Ouvrez ce fichier dans Tiled. Gardez l’image des tuiles dans le même dossier.</translation>
    </message>
    <message>
        <source>Snake Garden pack</source>
        <translation>Pack Snake Garden</translation>
    </message>
    <message>
        <source>Snake Garden</source>
        <translation>Snake Garden</translation>
    </message>
    <message>
        <source>Anyone with Snake Garden can open this file and change it.</source>
        <translation>Toute personne qui a Snake Garden peut ouvrir ce fichier et le modifier.</translation>
    </message>
    <message>
        <source>Put Level into Scratch Project</source>
        <translation>Insérer dans un projet Scratch</translation>
    </message>
    <message>
        <source>A project that you have</source>
        <translation>Un de vos projets</translation>
    </message>
    <message>
        <source>Choose your Scratch project. You get a copy of it with this level in it, and your own file stays as it is.</source>
        <translation>Choisissez votre projet Scratch. Vous en obtenez une copie contenant ce niveau, et votre fichier reste intact.</translation>
    </message>
    <message>
        <source>%1 is not plain text in quotes, so it is left out.</source>
        <translation>%1 n’est pas un simple texte entre guillemets&#xa0;: il est écarté.</translation>
    </message>
    <message>
        <source>This code changes the levels while the game runs. Only the list itself was read.</source>
        <translation>Ce code modifie les niveaux pendant le jeu. Seule la liste elle-même a été lue.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>With 0 the apples land somewhere new each time. Any other number fixes where they land.</source>
        <translation>Avec 0, les pommes tombent chaque fois ailleurs. Tout autre nombre fixe les endroits où elles tombent.</translation>
    </message>
    <message>
        <source>Change the letters, or copy a level to make another. Keep the rows of a level equally long.</source>
        <translation>Change les lettres, ou copie un niveau pour en créer un autre. Les rangées d’un niveau doivent avoir la même longueur.</translation>
    </message>
    <message>
        <source>. grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each</source>
        <translation>. herbe    # mur    : gravier, où aucune pomme ne tombe    O P Q R portails, deux de chaque</translation>
    </message>
    <message>
        <source>The game would be larger than the limit of 64 MiB. Split the pack.</source>
        <translation>Le jeu dépasserait la limite de 64&#xa0;Mio. Divisez le pack.</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>Il manque une virgule juste avant.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Le guillemet ouvert ici n’est jamais refermé.</translation>
    </message>
    <message>
        <source>A colon is missing here.</source>
        <translation>Il manque un deux-points ici.</translation>
    </message>
    <message>
        <source>The list is too deep to be a list of levels.</source>
        <translation>La liste est trop imbriquée pour être une liste de niveaux.</translation>
    </message>
    <message>
        <source>Level cards</source>
        <translation>Cartes de niveaux</translation>
    </message>
    <message>
        <source>Blank grids</source>
        <translation>Grilles vides</translation>
    </message>
    <message>
        <source>Letters to picture</source>
        <translation>Des lettres au dessin</translation>
    </message>
    <message>
        <source>Picture to letters</source>
        <translation>Du dessin aux lettres</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Eat as much as you can.</source>
        <translation>Mange le plus possible.</translation>
    </message>
    <message>
        <source>Mice to catch: %1.</source>
        <translation>Souris à attraper&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Apples to eat: %1.</source>
        <translation>Pommes à manger&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Start at %1, heading %2.</source>
        <translation>Départ en %1, %2.</translation>
    </message>
    <message>
        <source>Blue has spots and the arrow keys. Orange has stripes and W A S D.</source>
        <translation>Bleu a des pois et les flèches. Orange a des rayures et Z Q S D.</translation>
    </message>
    <message>
        <source>If both crash, the longer snake wins.</source>
        <translation>Si les deux se cognent, le plus long gagne.</translation>
    </message>
    <message>
        <source>The edge is a crash.</source>
        <translation>On se cogne au bord.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Letters to picture: draw this level in the empty grid.</source>
        <translation>Des lettres au dessin&#xa0;: dessine ce niveau dans la grille vide.</translation>
    </message>
    <message>
        <source>Picture to letters: write the letter for each square.</source>
        <translation>Du dessin aux lettres&#xa0;: écris la lettre de chaque case.</translation>
    </message>
    <message>
        <source>Design your own level</source>
        <translation>Invente ton niveau</translation>
    </message>
    <message>
        <source>Write or draw in the squares. Portals come in pairs.</source>
        <translation>Écris ou dessine dans les cases. Les portails vont par deux.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Réponses&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open %1, and save it under your own name. Read its code on this card, and go to “Try it”. The numbered list is only for building it all yourself.</source>
        <translation>Ouvre %1 et enregistre-le à ton nom. Lis son code sur cette carte, puis passe à «&#xa0;Essaie&#xa0;». La liste numérotée ne sert que si tu construis tout toi-même.</translation>
    </message>
    <message>
        <source>Go on with your own game. If you were away, open %1.</source>
        <translation>Continue ton propre jeu. Si tu as manqué une séance, ouvre %1.</translation>
    </message>
    <message>
        <source>Type the spaces at the start of each line too: they come in fours. You need not type a comment, which starts with #.</source>
        <translation>Tape aussi les espaces au début de chaque ligne&#xa0;: ils vont par quatre. Inutile de taper les commentaires, qui commencent par #.</translation>
    </message>
    <message>
        <source>Build these scripts.</source>
        <translation>Construis ces scripts.</translation>
    </message>
    <message>
        <source>Add the bright blocks. The pale ones are there already, and … stands for more of them.</source>
        <translation>Ajoute les blocs de couleur vive. Les blocs pâles sont déjà là, et «&#xa0;…&#xa0;» en remplace d’autres.</translation>
    </message>
    <message>
        <source>Add the lines with +. The grey ones are there already, and … stands for more of them.</source>
        <translation>Ajoute les lignes marquées +. Les grises sont déjà là, et «&#xa0;…&#xa0;» en remplace d’autres.</translation>
    </message>
    <message>
        <source>Take out any with ×.</source>
        <translation>Enlève ce qui est marqué ×.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essaie</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>Nobody crashes: Blue&apos;s tail moves out of the way.</source>
        <translation>Personne ne se cogne&#xa0;: la queue de Bleu libère la case.</translation>
    </message>
    <message>
        <source>Nobody crashes: Orange&apos;s tail moves out of the way.</source>
        <translation>Personne ne se cogne&#xa0;: la queue d’Orange libère la case.</translation>
    </message>
    <message>
        <source>%1 eats, so its tail stays.</source>
        <translation>%1 mange, donc sa queue reste en place.</translation>
    </message>
    <message>
        <source>Blue goes %1, and Orange goes %2.</source>
        <translation>Bleu va %1, et Orange va %2.</translation>
    </message>
    <message>
        <source>Who crashed?</source>
        <translation>Qui s’est cogné&#xa0;?</translation>
    </message>
    <message>
        <source>Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now move forward one cell. Does anybody crash? If so, who wins?</source>
        <translation>Chaque image montre un bout du jardin. Bleu a des pois, et Orange des rayures. Tous deux avancent d’une case. Quelqu’un se cogne-t-il&#xa0;? Si oui, qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the button that starts a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Garden for two</source>
        <translation>Jardin pour deux</translation>
    </message>
    <message>
        <source>The whole kit runs at the speed of its first level. These have another speed: %1.</source>
        <translation>Tout le kit tourne à la vitesse de son premier niveau. Ceux-ci ont une autre vitesse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In Scratch, all levels have the first one&apos;s food. These have another: %1.</source>
        <translation>Dans Scratch, tous les niveaux ont la nourriture du premier. Ceux-ci en ont une autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit cannot follow the rule &quot;%2&quot; of these levels, and uses &quot;%3&quot; instead: %1.</source>
        <translation>Le kit ne peut pas suivre la règle «&#xa0;%2&#xa0;» de ces niveaux, et applique «&#xa0;%3&#xa0;» à la place&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In the kit, a snake of one cell cannot turn right round before its first move: %1.</source>
        <translation>Dans le kit, un serpent d’une seule case ne peut pas faire demi-tour avant son premier pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With no goal, the next level comes only when all the grass is full: %1.</source>
        <translation>Sans objectif, le niveau suivant n’arrive que lorsque toute l’herbe est occupée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that are not 16 × 12: %1.</source>
        <translation>Le kit écarte les niveaux qui ne font pas 16&#xa0;×&#xa0;12&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels that cannot be played yet: %1.</source>
        <translation>Le kit écarte les niveaux qui ne sont pas encore jouables&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out levels with portals other than O: %1.</source>
        <translation>Le kit écarte les niveaux qui ont d’autres portails que O&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays only the first level for two, and leaves out the others: %1.</source>
        <translation>L’étape 9 n’utilise que le premier niveau pour deux, et écarte les autres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Levels with portals join the game at step 6: %1.</source>
        <translation>Les niveaux à portails entrent dans le jeu à l’étape 6&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit&apos;s snake sets off by itself, and here it crashes within two moves. Give its start more room: %1.</source>
        <translation>Le serpent du kit démarre tout seul, et ici il se cogne en deux pas au plus. Dégagez son départ&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Steps 0 to 5 need a level for one without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>Les étapes 0 à 5 demandent un niveau solo sans portails&#xa0;: le niveau intégré «&#xa0;%1&#xa0;» en tient lieu.</translation>
    </message>
    <message>
        <source>Step 5 needs a second level without portals, so the built-in &quot;%1&quot; stands in.</source>
        <translation>L’étape 5 demande un deuxième niveau sans portails&#xa0;: le niveau intégré «&#xa0;%1&#xa0;» en tient lieu.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 need a level with portals, so the built-in &quot;%1&quot; comes last.</source>
        <translation>Les étapes 6 à 8 demandent un niveau à portails&#xa0;: le niveau intégré «&#xa0;%1&#xa0;» vient en dernier.</translation>
    </message>
    <message>
        <source>Step 9 needs a level for two, so the built-in &quot;%1&quot; stands in.</source>
        <translation>L’étape 9 demande un niveau pour deux&#xa0;: le niveau intégré «&#xa0;%1&#xa0;» en tient lieu.</translation>
    </message>
    <message>
        <source>Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>Scratch fait au plus 30 pas par seconde&#xa0;: le serpent y sera plus lent.</translation>
    </message>
    <message>
        <source>None of these levels fits the kit, so built-in ones stand in.</source>
        <translation>Aucun de ces niveaux ne convient au kit&#xa0;: des niveaux intégrés les remplacent.</translation>
    </message>
    <message numerus="yes">
        <source>The kit takes %1 of these %n levels. The teacher&apos;s notes name the others.</source>
        <translation>
            <numerusform>Le kit retient %1 niveau sur %n. Le guide pédagogique nomme les autres.</numerusform>
            <numerusform>Sur ces %n niveaux, le kit en retient %1. Le guide pédagogique nomme les autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs levels that can be played, are 16×12, and have no portals but O.</source>
        <translation>Il lui faut des niveaux jouables, de 16×12, sans autres portails que O.</translation>
    </message>
    <message>
        <source>It takes only one level for two.</source>
        <translation>Il ne retient qu’un seul niveau pour deux.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Guide pédagogique</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. The game reads the letters to draw the walls, and to know when you hit one.</source>
        <translation>Un niveau est une liste de 12 rangées de 16 lettres. Un point, c’est de l’herbe, et #, c’est un mur. Le jeu lit les lettres pour dessiner les murs et savoir quand tu en heurtes un.</translation>
    </message>
    <message>
        <source>Start the game, and steer into a wall.</source>
        <translation>Lance le jeu et fonce dans un mur.</translation>
    </message>
    <message>
        <source>You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass.</source>
        <translation>Tu dois voir un mur sur chaque #, et les mots «&#xa0;Aïe, un mur&#xa0;!&#xa0;» Les pommes ne tombent que sur l’herbe.</translation>
    </message>
    <message>
        <source>In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.</source>
        <translation>Dans «&#xa0;level&#xa0;», construis la première lettre de ton prénom avec des murs. Garde 16 lettres par rangée.</translation>
    </message>
    <message>
        <source>The sign “:” is gravel, where the snake can go but no apple lands.</source>
        <translation>Le signe «&#xa0;:&#xa0;» est du gravier&#xa0;: le serpent peut y aller, mais aucune pomme n’y tombe.</translation>
    </message>
    <message>
        <source>In row %1 of “level”, change letter %2 to #. Start the game, and let the snake run into it. Then change it back.</source>
        <translation>Dans la rangée %1 de «&#xa0;level&#xa0;», remplace la lettre %2 par #. Lance le jeu et laisse le serpent s’y cogner. Puis remets la lettre d’avant.</translation>
    </message>
    <message>
        <source>To type in a list, tick its box, drag the = in its corner to make it wide, and click a row. Untick it before you play.</source>
        <translation>Pour écrire dans une liste, coche sa case, tire le = dans son coin pour l’élargir, et clique sur une rangée. Décoche-la avant de jouer.</translation>
    </message>
    <message>
        <source>Waiting is not a steady beat, because drawing takes time too. So write down the time of the next move in “next”, and watch the timer. The time between two moves is the “gap”.</source>
        <translation>Attendre ne donne pas un rythme régulier, car dessiner prend aussi du temps. Note donc l’heure du prochain pas dans «&#xa0;next&#xa0;», et surveille le chronomètre. L’intervalle entre deux pas s’appelle «&#xa0;gap&#xa0;».</translation>
    </message>
    <message>
        <source>Tick the boxes of “gap” and “next”. Then play, and eat some apples.</source>
        <translation>Coche les cases de «&#xa0;gap&#xa0;» et de «&#xa0;next&#xa0;». Puis joue et mange quelques pommes.</translation>
    </message>
    <message>
        <source>Put print(round(gap, 3)) below next += gap, with the same spaces in front. Play, and eat some apples. Afterwards, take that line out again.</source>
        <translation>Mets print(round(gap, 3)) sous next += gap, avec les mêmes espaces devant. Joue et mange quelques pommes. Ensuite, enlève cette ligne.</translation>
    </message>
    <message>
        <source>You should now see the gap start at %1. After one apple it is %2, so the snake is faster.</source>
        <translation>Tu dois voir «&#xa0;gap&#xa0;» commencer à %1. Après une pomme, il vaut %2&#xa0;: le serpent va plus vite.</translation>
    </message>
    <message>
        <source>You should now see the snake move on a steady beat, with a gap of %1 seconds.</source>
        <translation>Tu dois voir le serpent avancer à un rythme régulier, avec un intervalle de %1&#xa0;s.</translation>
    </message>
    <message>
        <source>Make a slow game for a younger child. Which numbers did you change?</source>
        <translation>Fais un jeu lent pour un enfant plus jeune. Quels nombres as-tu changés&#xa0;?</translation>
    </message>
    <message>
        <source>This snake does not get faster yet. Change the numbers in the gap&apos;s sum so that it does.</source>
        <translation>Ce serpent n’accélère pas encore. Change les nombres dans le calcul de «&#xa0;gap&#xa0;» pour qu’il accélère.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Untick the list, and steer out through a door.</source>
        <translation>Il faut deux portes à ton jardin. Dans «&#xa0;level&#xa0;», remplace la première et la dernière lettre de la rangée %1 par un point. Décoche la liste, et sors par une porte.</translation>
    </message>
    <message>
        <source>Your garden needs two doors. In “level”, change the first and last letter of row %1 to a dot. Then steer out through a door.</source>
        <translation>Il faut deux portes à ton jardin. Dans «&#xa0;level&#xa0;», remplace la première et la dernière lettre de la rangée %1 par un point. Puis sors par une porte.</translation>
    </message>
    <message>
        <source>Steer off the left or right edge, in a row with no wall at its ends.</source>
        <translation>Sors par le bord gauche ou droit, dans une rangée sans mur aux deux bouts.</translation>
    </message>
    <message>
        <source>Play until your score is %1.</source>
        <translation>Joue jusqu’à un score de %1.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, and score 2. Afterwards, take that block out again.</source>
        <translation>Le niveau 1 est long à gagner. Place donc «&#xa0;mettre goal à 2&#xa0;» à la fin de «&#xa0;set up&#xa0;», et marque 2 points. Ensuite, enlève ce bloc.</translation>
    </message>
    <message>
        <source>Level 1 takes long to win. So change its goal in “levels” to 2, and score 2. Afterwards, change it back to %1.</source>
        <translation>Le niveau 1 est long à gagner. Mets donc son objectif (goal) à 2 dans «&#xa0;levels&#xa0;», et marque 2 points. Ensuite, remets-le à %1.</translation>
    </message>
    <message>
        <source>Steer into a portal.</source>
        <translation>Entre dans un portail.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So set “level no” to %1 under the green flag, and steer into a portal. Afterwards, set it back to 1.</source>
        <translation>Le niveau %1 a des portails. Mets donc «&#xa0;level no&#xa0;» à %1 sous le drapeau vert, et entre dans un portail. Ensuite, remets-le à 1.</translation>
    </message>
    <message>
        <source>Level %1 has portals. So start with level_no = %1, and steer into a portal. Afterwards, change it back to 1.</source>
        <translation>Le niveau %1 a des portails. Commence donc avec level_no = %1, et entre dans un portail. Ensuite, remets-le à 1.</translation>
    </message>
    <message>
        <source>Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always win a race to a cell. So each step aims both, then judges both, and only then moves both.</source>
        <translation>Bleu a les flèches, et Orange a W, A, S et D. Si un serpent bougeait le premier, il gagnerait toujours la course vers une case. À chaque pas, les deux visent donc, puis les deux sont jugés, et alors seulement les deux avancent.</translation>
    </message>
    <message>
        <source>Find a partner, start the game, and press Space. Steer one snake into the other&apos;s side. Press Space again, and this time crash head-on.</source>
        <translation>Mettez-vous à deux, lancez le jeu et appuyez sur Espace. Envoyez un serpent dans le flanc de l’autre. Appuyez de nouveau sur Espace et, cette fois, cognez-vous de face.</translation>
    </message>
    <message>
        <source>You should now see both snakes stop at a crash. The one that did not crash wins, and head-on is “A draw!” With no crash, the first to reach the goal wins.</source>
        <translation>Tu dois voir les deux serpents s’arrêter à un choc. Celui qui ne s’est pas cogné gagne, et un choc de face donne «&#xa0;Égalité&#xa0;!&#xa0;» Sans choc, le premier qui atteint l’objectif gagne.</translation>
    </message>
    <message>
        <source>Click to draw a garden that is fair to both players. How can you be sure that it is? Swap keys, and play again.</source>
        <translation>Clique pour dessiner un jardin qui n’avantage aucun joueur. Comment vérifier qu’il est juste&#xa0;? Échangez vos touches et rejouez.</translation>
    </message>
    <message>
        <source>Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.</source>
        <translation>Tes blocs ne connaissent que «&#xa0;xs&#xa0;» et «&#xa0;ys&#xa0;»&#xa0;: les serpents occupent donc ces listes à tour de rôle.</translation>
    </message>
    <message>
        <source>A snake in two lists</source>
        <translation>Un serpent dans deux listes</translation>
    </message>
    <message>
        <source>Walls are letters</source>
        <translation>Les murs sont des lettres</translation>
    </message>
    <message>
        <source>Draw only what changed</source>
        <translation>Ne dessiner que ce qui change</translation>
    </message>
    <message>
        <source>Keep a steady beat</source>
        <translation>Garder le rythme</translation>
    </message>
    <message>
        <source>Out one side, in the other</source>
        <translation>Sortir ici, rentrer par là</translation>
    </message>
    <message>
        <source>On to the next level</source>
        <translation>Au niveau suivant</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Mettre le jeu en pause</translation>
    </message>
    <message>
        <source>Draw your own level</source>
        <translation>Dessiner son niveau</translation>
    </message>
    <message>
        <source>Two snakes</source>
        <translation>Deux serpents</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Python with turtle</source>
        <translation>Python avec turtle</translation>
    </message>
    <message>
        <source>Click the green flag, and steer with the arrow keys.</source>
        <translation>Clique sur le drapeau vert, et dirige le serpent avec les flèches.</translation>
    </message>
    <message>
        <source>Run your program, and steer with the arrow keys. For another go, close the window and run it again.</source>
        <translation>Lance ton programme, et dirige le serpent avec les flèches. Pour rejouer, ferme la fenêtre et relance-le.</translation>
    </message>
    <message>
        <source>The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the snake, and “ys” holds its row. To move, add a new head and drop the tail.</source>
        <translation>Le jardin a 16 colonnes et 12 rangées. La liste «&#xa0;xs&#xa0;» contient la colonne de chaque morceau du serpent, et «&#xa0;ys&#xa0;» sa rangée. Pour avancer, on ajoute une nouvelle tête et on enlève la queue.</translation>
    </message>
    <message>
        <source>You should now see the snake move by itself, and grow when it eats. At the edge it stops, and says “Hit the edge!”</source>
        <translation>Tu dois voir le serpent avancer tout seul, et grandir quand il mange. Au bord, il s’arrête et dit «&#xa0;Aïe, le bord&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.</source>
        <translation>Trouve le 0.2 dans ton code. Que se passe-t-il si tu l’augmentes&#xa0;? Devine d’abord, puis essaie.</translation>
    </message>
    <message>
        <source>The game draws every wall again at every move. But walls never move! Only three cells change: the new head, the old head and the old tail. Draw just those.</source>
        <translation>Le jeu redessine tous les murs à chaque pas. Pourtant, les murs ne bougent jamais&#xa0;! Seules trois cases changent&#xa0;: la nouvelle tête, l’ancienne tête et l’ancienne queue. Ne dessine que celles-là.</translation>
    </message>
    <message>
        <source>You should now see the snake move as before, and leave no trail. The grass behind it is light and dark, like a chess board.</source>
        <translation>Tu dois voir le serpent avancer comme avant, sans laisser de trace. Derrière lui, l’herbe est claire et foncée, comme un damier.</translation>
    </message>
    <message>
        <source>Take out the part that paints grass over the tail. What do you think you will see? Put it back afterwards.</source>
        <translation>Enlève la partie qui peint de l’herbe sur la queue. À ton avis, que vas-tu voir&#xa0;? Remets-la ensuite.</translation>
    </message>
    <message>
        <source>After column 16, the snake should come back at column 1. “mod” gives what is left over after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back after.</source>
        <translation>Après la colonne 16, le serpent doit revenir en colonne 1. «&#xa0;modulo&#xa0;» donne le reste d’une division&#xa0;: 16 modulo 16 égale 0. Comme on compte à partir de 1, enlève d’abord 1, puis rajoute-le.</translation>
    </message>
    <message>
        <source>You should now see the snake go out on one side, and come back in on the other.</source>
        <translation>Tu dois voir le serpent sortir d’un côté et rentrer de l’autre.</translation>
    </message>
    <message>
        <source>Can you go out at the top, and come in at the bottom? If walls are in the way, change them to dots.</source>
        <translation>Peux-tu sortir par le haut et rentrer par le bas&#xa0;? Si des murs te gênent, remplace-les par des points.</translation>
    </message>
    <message>
        <source>One long list, “levels”, holds all the gardens. The level number says which one goes into “level”. Each level starts with a fresh snake, and its beat starts from the timer.</source>
        <translation>Une longue liste, «&#xa0;levels&#xa0;», contient tous les jardins. Le numéro du niveau dit lequel va dans «&#xa0;level&#xa0;». Chaque niveau commence avec un serpent tout neuf, et son rythme repart du chronomètre.</translation>
    </message>
    <message>
        <source>You should now see level 2, with a fresh snake. It waits for a second, then sets off.</source>
        <translation>Tu dois voir le niveau 2, avec un serpent tout neuf. Il attend une seconde, puis démarre.</translation>
    </message>
    <message>
        <source>Make the game start at level 2. What is the smallest change that does it? Put it back afterwards.</source>
        <translation>Fais commencer le jeu au niveau 2. Quel est le plus petit changement qui suffit&#xa0;? Ensuite, remets tout comme avant.</translation>
    </message>
    <message>
        <source>Two letters O are a pair of portals. When the head would land on one, find the other, and come out one cell past it. The body follows by itself.</source>
        <translation>Deux lettres O forment une paire de portails. Quand la tête va arriver sur l’un, cherche l’autre, et ressors une case plus loin. Le corps suit tout seul.</translation>
    </message>
    <message>
        <source>You should now see the snake go in at one portal and come out past the other, still going the same way.</source>
        <translation>Tu dois voir le serpent entrer dans un portail et ressortir juste après l’autre, toujours dans le même sens.</translation>
    </message>
    <message>
        <source>In the list “levels”, put two portals into a level that has none. Where do they make a short cut? Where would they be a trap?</source>
        <translation>Dans la liste «&#xa0;levels&#xa0;», mets deux portails dans un niveau qui n’en a pas. Où font-ils un raccourci&#xa0;? Où seraient-ils un piège&#xa0;?</translation>
    </message>
    <message>
        <source>In a pause the snake stands still, but the timer runs on. Afterwards the game would rush to catch up. So move “next” on by the length of the pause.</source>
        <translation>Pendant une pause, le serpent s’arrête, mais pas le chronomètre. Après, le jeu foncerait pour rattraper son retard. Ajoute donc la durée de la pause à «&#xa0;next&#xa0;».</translation>
    </message>
    <message>
        <source>Play, and press P. Count to five. Press P again.</source>
        <translation>Joue, et appuie sur P. Compte jusqu’à cinq. Appuie encore sur P.</translation>
    </message>
    <message>
        <source>You should now see the snake stop, and then go on at its usual speed.</source>
        <translation>Tu dois voir le serpent s’arrêter, puis repartir à sa vitesse habituelle.</translation>
    </message>
    <message>
        <source>Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put it back afterwards.</source>
        <translation>Enlève la partie qui décale «&#xa0;next&#xa0;». Fais une pause de deux secondes. Que se passe-t-il, et pourquoi&#xa0;? Remets-la ensuite.</translation>
    </message>
    <message>
        <source>A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find its column and row. Then swap that letter between a dot and #.</source>
        <translation>Un clic te donne une position en pixels. Une case mesure 30 pixels de large&#xa0;: divise donc par 30 pour trouver sa colonne et sa rangée. Puis change son point en #, ou son # en point.</translation>
    </message>
    <message>
        <source>Start the game, and click on some grass. Click there again. Draw a garden, then press Space.</source>
        <translation>Lance le jeu et clique sur l’herbe. Clique encore au même endroit. Dessine un jardin, puis appuie sur Espace.</translation>
    </message>
    <message>
        <source>You should now see a wall come and go where you click. The snake waits until you press Space.</source>
        <translation>Tu dois voir un mur apparaître et disparaître là où tu cliques. Le serpent attend que tu appuies sur Espace.</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. The green flag goes back to it. To hand it in, choose File, then Save to your computer.</source>
        <translation>Dessine un niveau pour un camarade, avec une sortie dans chaque recoin. Le drapeau vert y ramène. Pour le rendre, choisis Fichier, puis «&#xa0;Sauvegarder sur votre ordinateur&#xa0;».</translation>
    </message>
    <message>
        <source>Draw a level for a friend, with a way out of every corner. Closing the window loses it, so press Space, and save the 12 printed rows in a text file to hand in.</source>
        <translation>Dessine un niveau pour un camarade, avec une sortie dans chaque recoin. Fermer la fenêtre l’efface&#xa0;: appuie donc sur Espace, et enregistre les 12 rangées affichées dans un fichier texte à rendre.</translation>
    </message>
    <message>
        <source>In the Stage</source>
        <translation>Dans la scène</translation>
    </message>
    <message>
        <source>In the sprite %1</source>
        <translation>Dans le sprite %1</translation>
    </message>
    <message>
        <source>Print cards.pdf and questions.pdf for the class. They are clear in black and white too. Keep these notes to yourself: the answers are on the last page.</source>
        <translation>Imprimez cards.pdf et questions.pdf pour la classe. Ils restent lisibles en noir et blanc. Gardez ce guide pour vous&#xa0;: les réponses sont en dernière page.</translation>
    </message>
    <message>
        <source>Share the folders scratch, costumes and lists. In Scratch, pupils open a step with File, then Load from your computer.</source>
        <translation>Partagez les dossiers scratch, costumes et lists. Dans Scratch, les élèves ouvrent une étape avec Fichier, puis «&#xa0;Importer depuis votre ordinateur&#xa0;».</translation>
    </message>
    <message>
        <source>Share the folder %1. Pupils open a step in Thonny, Mu or IDLE, and run it.</source>
        <translation>Partagez le dossier %1. Les élèves ouvrent une étape dans Thonny, Mu ou IDLE, et la lancent.</translation>
    </message>
    <message>
        <source>Each file is the answer to its step and the start of the next, so a pupil who was away or is stuck can join anywhere. Comments that start with NEW mark what the step added.</source>
        <translation>Chaque fichier est le corrigé de son étape et le point de départ de la suivante&#xa0;: un élève absent ou bloqué peut donc reprendre n’importe où. Les commentaires qui commencent par NOUVEAU signalent ce que l’étape ajoute.</translation>
    </message>
    <message>
        <source>Teaching Snake: %1</source>
        <translation>Enseigner Snake&#xa0;: %1</translation>
    </message>
    <message>
        <source>The class builds Snake in ten small steps, on the levels named below. Step 0 comes ready-made. Each step ends with a game that works, so you can stop after any of them. Three lessons of an hour would take steps 0 to 2, 3 to 5, and 6 to 8. Step 9 needs a fourth.</source>
        <translation>La classe construit Snake en dix petites étapes, sur les niveaux cités plus bas. L’étape 0 est fournie. Chaque étape aboutit à un jeu qui fonctionne&#xa0;: vous pouvez donc vous arrêter où vous voulez. Trois séances d’une heure couvrent les étapes 0 à 2, 3 à 5 et 6 à 8. L’étape 9 en demande une quatrième.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Pupils learn</source>
        <translation>Les élèves apprennent</translation>
    </message>
    <message>
        <source>Allow about</source>
        <translation>Durée prévue</translation>
    </message>
    <message numerus="yes">
        <source>%n minutes</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Avant la séance</translation>
    </message>
    <message>
        <source>Steps 1 to 4 play only the first level of step 5.</source>
        <translation>Les étapes 1 à 4 n’utilisent que le premier niveau de l’étape 5.</translation>
    </message>
    <message>
        <source>Step 5 plays these: %1.</source>
        <translation>L’étape 5 utilise&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Steps 6 to 8 play these: %1.</source>
        <translation>Les étapes 6 à 8 utilisent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Step 9 plays one level for two: %1.</source>
        <translation>L’étape 9 utilise un niveau pour deux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pupils&apos; game is simpler than Snake Garden&apos;s. Up to step 8 only the arrows steer, a crash ends the game, and after a slow moment the snake hurries to catch up.</source>
        <translation>Le jeu des élèves est plus simple que celui de Snake Garden. Jusqu’à l’étape 8, seules les flèches dirigent, un choc termine la partie, et après un ralentissement le serpent se dépêche de rattraper son retard.</translation>
    </message>
    <message>
        <source>All food is a red spot.</source>
        <translation>La nourriture est toujours un rond rouge.</translation>
    </message>
    <message>
        <source>Your levels, numbered as in the pupils&apos; game</source>
        <translation>Vos niveaux, numérotés comme dans le jeu des élèves</translation>
    </message>
    <message>
        <source>What differs, with levels numbered as in Snake Garden</source>
        <translation>Ce qui diffère (niveaux numérotés comme dans Snake Garden)</translation>
    </message>
    <message>
        <source>If you see this</source>
        <translation>Si vous voyez ceci</translation>
    </message>
    <message>
        <source>The usual mistake</source>
        <translation>L’erreur habituelle</translation>
    </message>
    <message>
        <source>The challenge: %1</source>
        <translation>Le défi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answers to set %1</source>
        <translation>Réponses de la série %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Point at the round button below the Stage, choose Upload Backdrop, and pick %1.</source>
        <translation>Survole le bouton rond sous la scène, choisis «&#xa0;Importer un arrière-plan&#xa0;» et prends %1.</translation>
    </message>
    <message>
        <source>Point at the round cat button, choose Upload Sprite, and pick %1. Name the sprite %2.</source>
        <translation>Survole le bouton rond à tête de chat, choisis «&#xa0;Importer un sprite&#xa0;» et prends %1. Nomme le sprite %2.</translation>
    </message>
    <message>
        <source>In the Costumes tab of %1, point at the round cat button, choose Upload Costume, and pick %2.</source>
        <translation>Dans l’onglet Costumes du sprite %1, survole le bouton rond à tête de chat, choisis «&#xa0;Importer un Costume&#xa0;» et prends %2.</translation>
    </message>
    <message>
        <source>This step replaces your levels with one garden for two. Save a copy of your game first.</source>
        <translation>Cette étape remplace tes niveaux par un seul jardin pour deux. Enregistre d’abord une copie de ton jeu.</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, right-click the list “%1” on the stage, and choose export.</source>
        <translation>Cette étape remplace les murs que tu as tapés. Pour les garder, fais un clic droit sur la liste «&#xa0;%1&#xa0;» de la scène, et choisis «&#xa0;exporter&#xa0;».</translation>
    </message>
    <message>
        <source>In a new project, delete the cat. Click Add Extension at the bottom left, and pick Pen.</source>
        <translation>Dans un nouveau projet, supprime le chat. Clique sur «&#xa0;Ajouter une extension&#xa0;» en bas à gauche, et choisis Stylo.</translation>
    </message>
    <message>
        <source>Make a Variable, for all sprites: %1.</source>
        <translation>Avec «&#xa0;Créer une variable&#xa0;», crée pour tous les sprites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Make a List, for all sprites: %1.</source>
        <translation>Avec «&#xa0;Créer une liste&#xa0;», crée pour tous les sprites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tick the box of “%1”. Right-click that list on the stage, choose import, and pick %2.</source>
        <translation>Coche la case de «&#xa0;%1&#xa0;». Fais un clic droit sur cette liste dans la scène, choisis «&#xa0;importer&#xa0;» et prends %2.</translation>
    </message>
    <message>
        <source>Untick the variables and lists that cover your garden.</source>
        <translation>Décoche les variables et les listes qui cachent ton jardin.</translation>
    </message>
    <message>
        <source>For each new “define”, first click the sprite that it belongs to. Choose My Blocks, then Make a Block, and tick “Run without screen refresh”.</source>
        <translation>Pour chaque nouveau «&#xa0;définir&#xa0;», clique d’abord sur son sprite. Choisis Mes Blocs, puis «&#xa0;Créer un bloc&#xa0;», et coche «&#xa0;Exécuter sans rafraîchissement d’écran&#xa0;».</translation>
    </message>
    <message>
        <source>An oval with a dotted edge is an input. Make it with “Add an input (number or text)”. To use it, drag it from its “define”, not from Variables.</source>
        <translation>Un ovale en pointillés est une entrée. Crée-la avec «&#xa0;Ajouter une entrée (nombre ou texte)&#xa0;». Pour t’en servir, prends-la dans son «&#xa0;définir&#xa0;», pas dans Variables.</translation>
    </message>
    <message>
        <source>If a message is not in the menu of “broadcast” or “when I receive”, choose New message.</source>
        <translation>Si un message manque dans le menu du bloc «&#xa0;envoyer à tous&#xa0;» ou «&#xa0;quand je reçois&#xa0;», choisis «&#xa0;Nouveau message&#xa0;».</translation>
    </message>
    <message>
        <source>Where a white oval is empty, delete what Scratch put in it.</source>
        <translation>Là où un ovale blanc est vide, efface ce que Scratch y a mis.</translation>
    </message>
    <message>
        <source>Make a new Python file, and save it as snake.py. Type the lines in this order.</source>
        <translation>Crée un fichier Python et enregistre-le sous le nom snake.py. Tape les lignes dans cet ordre.</translation>
    </message>
    <message>
        <source>Then delete the old list, from “levels = [” down to its last “]”.</source>
        <translation>Puis supprime l’ancienne liste, de «&#xa0;levels = [&#xa0;» jusqu’à son dernier «&#xa0;]&#xa0;».</translation>
    </message>
    <message>
        <source>This step replaces any walls that you typed. To keep them, save a copy of your program. Then delete the old list, from “%1 = [” down to its last “]”.</source>
        <translation>Cette étape remplace les murs que tu as tapés. Pour les garder, enregistre une copie de ton programme. Puis supprime l’ancienne liste, de «&#xa0;%1 = [&#xa0;» jusqu’à son dernier «&#xa0;]&#xa0;».</translation>
    </message>
    <message>
        <source>Open %2. Copy its list, from “%1 = [” down to the “]” on a line of its own. Paste it below your imports.</source>
        <translation>Ouvre %2. Copie sa liste, de «&#xa0;%1 = [&#xa0;» jusqu’au «&#xa0;]&#xa0;» seul sur sa ligne. Colle-la sous tes lignes «&#xa0;import&#xa0;».</translation>
    </message>
    <message>
        <source>Put each new “def” with the others, on the empty line between two of them.</source>
        <translation>Place chaque nouveau «&#xa0;def&#xa0;» avec les autres, sur la ligne vide entre deux d’entre eux.</translation>
    </message>
    <message>
        <source>Last of all, delete the scripts that nothing uses now: %1.</source>
        <translation>Pour finir, supprime les scripts qui ne servent plus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1. %2 (step %3)</source>
        <translation>%1. %2 (étape %3)</translation>
    </message>
    <message>
        <source>Questions, set %1</source>
        <translation>Questions, série %1</translation>
    </message>
    <message>
        <source>Snake questions</source>
        <translation>Questions sur Snake</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Quatre pas</translation>
    </message>
    <message>
        <source>At the start, xs is [%1] and ys is [%2]. The snake makes four moves: %3. It eats nothing.</source>
        <translation>Au départ, xs vaut [%1] et ys vaut [%2]. Le serpent fait quatre pas&#xa0;: %3. Il ne mange rien.</translation>
    </message>
    <message>
        <source>What is xs now?</source>
        <translation>Que vaut xs maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>What is ys now?</source>
        <translation>Que vaut ys maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Find the letter</source>
        <translation>Trouve la lettre</translation>
    </message>
    <message>
        <source>These are the rows of a level.</source>
        <translation>Voici les rangées d’un niveau.</translation>
    </message>
    <message>
        <source>Which letter is at %1?</source>
        <translation>Quelle lettre se trouve en %1&#xa0;?</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>L’intervalle «&#xa0;gap&#xa0;»</translation>
    </message>
    <message>
        <source>The gap in a game that speeds up</source>
        <translation>L’intervalle «&#xa0;gap&#xa0;» dans un jeu qui accélère</translation>
    </message>
    <message>
        <source>At length %1, the gap is %2 seconds. Each new part takes %3 off it, but it is never less than %4.</source>
        <translation>À la longueur %1, l’intervalle est de %2&#xa0;s. Chaque nouveau morceau lui enlève %3, mais il ne descend jamais sous %4.</translation>
    </message>
    <message>
        <source>What is the gap at length %1?</source>
        <translation>Que vaut l’intervalle à la longueur %1&#xa0;?</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>De l’autre côté du bord</translation>
    </message>
    <message>
        <source>“mod” gives what is left over after dividing. The garden has 16 columns and 12 rows, and no wall is in the way.</source>
        <translation>«&#xa0;modulo&#xa0;» donne le reste d’une division. Le jardin a 16 colonnes et 12 rangées, et aucun mur ne gêne.</translation>
    </message>
    <message>
        <source>What is %1 mod 16?</source>
        <translation>Combien font %1 modulo 16&#xa0;?</translation>
    </message>
    <message>
        <source>The head is at %1, going %2. Where does it come back in?</source>
        <translation>La tête est en %1, et va %2. Où rentre-t-elle dans le jardin&#xa0;?</translation>
    </message>
    <message>
        <source>Through the portal</source>
        <translation>À travers le portail</translation>
    </message>
    <message>
        <source>The snake comes out one cell past the other portal. Past an edge, it comes back in on the other side.</source>
        <translation>Le serpent ressort une case après l’autre portail. S’il passe un bord, il rentre de l’autre côté.</translation>
    </message>
    <message>
        <source>It goes %1 into the portal at %2. Where does it come out?</source>
        <translation>Il va %1 et entre dans le portail en %2. Où ressort-il&#xa0;?</translation>
    </message>
    <message>
        <source>After a pause</source>
        <translation>Après une pause</translation>
    </message>
    <message>
        <source>The gap is %1, and “next” is %2. You pause when the timer is %3, and play on when it is %4.</source>
        <translation>«&#xa0;gap&#xa0;» vaut %1 et «&#xa0;next&#xa0;» vaut %2. Tu fais une pause quand le chronomètre indique %3, et tu reprends à %4.</translation>
    </message>
    <message>
        <source>How many seconds long was the pause?</source>
        <translation>Combien de secondes la pause a-t-elle duré&#xa0;?</translation>
    </message>
    <message>
        <source>What is “next” after the pause?</source>
        <translation>Que vaut «&#xa0;next&#xa0;» après la pause&#xa0;?</translation>
    </message>
    <message>
        <source>If “next” were not moved on, how many missed moves would race by?</source>
        <translation>Si on ne décalait pas «&#xa0;next&#xa0;», combien de pas en retard défileraient d’un coup&#xa0;?</translation>
    </message>
    <message>
        <source>Under the mouse</source>
        <translation>Sous la souris</translation>
    </message>
    <message>
        <source>The top left corner is x: 0, y: 0, and y grows downwards. A cell is 30 pixels wide and high.</source>
        <translation>Le coin en haut à gauche est en x: 0, y: 0, et y augmente vers le bas. Une case mesure 30 pixels de côté.</translation>
    </message>
    <message>
        <source>The top left corner is x: -240, y: 180, and y grows upwards. A cell is 30 pixels wide and high.</source>
        <translation>Le coin en haut à gauche est en x: -240, y: 180, et y augmente vers le haut. Une case mesure 30 pixels de côté.</translation>
    </message>
    <message>
        <source>The mouse is at x: %1, y: %2. Which cell is under it?</source>
        <translation>La souris est en x: %1, y: %2. Sur quelle case est-elle&#xa0;?</translation>
    </message>
    <message>
        <source>your pasted list: do not type this</source>
        <translation>la liste que tu as collée&#xa0;: ne tape pas ceci</translation>
    </message>
    <message>
        <source>the whole old list</source>
        <translation>toute l’ancienne liste</translation>
    </message>
    <message>
        <source>NEW: %1</source>
        <translation>NOUVEAU&#xa0;: %1</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NOUVEAU</translation>
    </message>
    <message>
        <source>The snake flickers, or is drawn bit by bit.</source>
        <translation>Le serpent clignote, ou se dessine petit à petit.</translation>
    </message>
    <message>
        <source>A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.</source>
        <translation>Il manque «&#xa0;Exécuter sans rafraîchissement d’écran&#xa0;» à un bloc. Faites un clic droit sur son «&#xa0;définir&#xa0;», et choisissez Modifier.</translation>
    </message>
    <message>
        <source>The snake is drawn in the wrong place, or all in one cell.</source>
        <translation>Le serpent est dessiné au mauvais endroit, ou tout entier dans une case.</translation>
    </message>
    <message>
        <source>Under a “define”, the variable c or r was used in place of the input. Drag the input from the “define” itself.</source>
        <translation>Sous un «&#xa0;définir&#xa0;», la variable c ou r a pris la place de l’entrée. Prenez l’entrée dans le «&#xa0;définir&#xa0;» lui-même.</translation>
    </message>
    <message>
        <source>It says “The garden is full!” at once.</source>
        <translation>«&#xa0;Le jardin est plein&#xa0;!&#xa0;» s’affiche aussitôt.</translation>
    </message>
    <message>
        <source>The rows are not imported, or “tile at” uses the variables c and r in place of its inputs.</source>
        <translation>Les rangées ne sont pas importées, ou «&#xa0;tile at&#xa0;» utilise les variables c et r au lieu de ses entrées.</translation>
    </message>
    <message>
        <source>The walls lie on their side, or the snake hits walls that are not there.</source>
        <translation>Les murs sont couchés, ou le serpent heurte des murs qui n’existent pas.</translation>
    </message>
    <message>
        <source>Column and row are swapped. It is letter (c) of item (r).</source>
        <translation>Colonne et rangée sont inversées. Il faut&#xa0;: lettre (c) de élément (r).</translation>
    </message>
    <message>
        <source>There are no walls, and the snake leaves a trail.</source>
        <translation>Il n’y a pas de murs, et le serpent laisse une trace.</translation>
    </message>
    <message>
        <source>The green flag&apos;s script broadcasts “built” in place of “build”.</source>
        <translation>Le script du drapeau vert envoie à tous «&#xa0;built&#xa0;» au lieu de «&#xa0;build&#xa0;».</translation>
    </message>
    <message>
        <source>“build walls” lacks “Run without screen refresh”.</source>
        <translation>Il manque «&#xa0;Exécuter sans rafraîchissement d’écran&#xa0;» à «&#xa0;build walls&#xa0;».</translation>
    </message>
    <message>
        <source>The snake leaves a trail.</source>
        <translation>Le serpent laisse une trace.</translation>
    </message>
    <message>
        <source>“paint grass” is missing, or uses the variables c and r in place of its inputs.</source>
        <translation>«&#xa0;paint grass&#xa0;» manque, ou utilise les variables c et r au lieu de ses entrées.</translation>
    </message>
    <message>
        <source>One part stays behind, and the snake looks too short.</source>
        <translation>Un morceau reste en arrière, et le serpent paraît trop court.</translation>
    </message>
    <message>
        <source>“paint grass” comes after the tail is deleted.</source>
        <translation>«&#xa0;paint grass&#xa0;» vient après la suppression de la queue.</translation>
    </message>
    <message>
        <source>The snake shoots off at full speed.</source>
        <translation>Le serpent file à toute vitesse.</translation>
    </message>
    <message>
        <source>“change next by gap” is missing or says “set”, or “timer &gt; next” is the wrong way round.</source>
        <translation>«&#xa0;ajouter gap à next&#xa0;» manque ou dit «&#xa0;mettre&#xa0;», ou «&#xa0;chronomètre &gt; next&#xa0;» est à l’envers.</translation>
    </message>
    <message>
        <source>The snake never moves.</source>
        <translation>Le serpent ne bouge jamais.</translation>
    </message>
    <message>
        <source>“change next by gap” is outside the “if”.</source>
        <translation>«&#xa0;ajouter gap à next&#xa0;» est en dehors du «&#xa0;si&#xa0;».</translation>
    </message>
    <message>
        <source>It still says “Hit the edge!”</source>
        <translation>«&#xa0;Aïe, le bord&#xa0;!&#xa0;» s’affiche encore.</translation>
    </message>
    <message>
        <source>The old “if” for the edge is still there.</source>
        <translation>L’ancien «&#xa0;si&#xa0;» du bord est toujours là.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or stops dead.</source>
        <translation>Le serpent glisse de côté, ou s’arrête net.</translation>
    </message>
    <message>
        <source>It says “You won every level!” at once.</source>
        <translation>«&#xa0;Tu as gagné tous les niveaux&#xa0;!&#xa0;» s’affiche aussitôt.</translation>
    </message>
    <message>
        <source>Nothing is imported into “levels”.</source>
        <translation>Rien n’a été importé dans «&#xa0;levels&#xa0;».</translation>
    </message>
    <message>
        <source>If the card has a list “starts”, nothing is imported into it.</source>
        <translation>Si la carte a une liste «&#xa0;starts&#xa0;», rien n’y a été importé.</translation>
    </message>
    <message>
        <source>There are no portals.</source>
        <translation>Il n’y a pas de portails.</translation>
    </message>
    <message>
        <source>The snake rubs the portal out.</source>
        <translation>Le serpent efface le portail.</translation>
    </message>
    <message>
        <source>The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.</source>
        <translation>Il manque + dx et + dy dans «&#xa0;jump&#xa0;», ou «&#xa0;step&#xa0;» a un zéro au lieu de la lettre O.</translation>
    </message>
    <message>
        <source>After a pause the snake races, and crashes.</source>
        <translation>Après une pause, le serpent s’emballe et se cogne.</translation>
    </message>
    <message>
        <source>“next” was not moved on, so every missed move comes at once.</source>
        <translation>«&#xa0;next&#xa0;» n’a pas été décalé&#xa0;: tous les pas en retard arrivent d’un coup.</translation>
    </message>
    <message>
        <source>After a pause the snake waits far too long.</source>
        <translation>Après une pause, le serpent attend bien trop longtemps.</translation>
    </message>
    <message>
        <source>“paused at” is not set when the pause begins.</source>
        <translation>«&#xa0;paused at&#xa0;» ne reçoit pas de valeur au début de la pause.</translation>
    </message>
    <message>
        <source>The wall comes above or below the mouse.</source>
        <translation>Le mur apparaît au-dessus ou au-dessous de la souris.</translation>
    </message>
    <message>
        <source>Rows count downwards, and y upwards. It is 180 − mouse y.</source>
        <translation>Les rangées se comptent vers le bas, et y vers le haut. Il faut&#xa0;: 180 − souris y.</translation>
    </message>
    <message>
        <source>A click does nothing.</source>
        <translation>Un clic ne fait rien.</translation>
    </message>
    <message>
        <source>“when stage clicked” belongs to the Stage. The block is not there for a sprite.</source>
        <translation>«&#xa0;quand la scène est cliquée&#xa0;» appartient à la scène. Ce bloc n’existe pas pour un sprite.</translation>
    </message>
    <message>
        <source>The snakes keep changing colour, or the keys steer the wrong one.</source>
        <translation>Les serpents changent sans cesse de couleur, ou les touches dirigent le mauvais.</translation>
    </message>
    <message>
        <source>A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.</source>
        <translation>Un «&#xa0;swap&#xa0;» manque ou est en dehors de son «&#xa0;répéter 2 fois&#xa0;»&#xa0;: les listes ne sont pas remises en place.</translation>
    </message>
    <message>
        <source>When both want one cell, only Orange crashes.</source>
        <translation>Quand les deux visent la même case, seul Orange se cogne.</translation>
    </message>
    <message>
        <source>“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.</source>
        <translation>«&#xa0;aim&#xa0;» et «&#xa0;judge&#xa0;» sont dans le même «&#xa0;répéter&#xa0;»&#xa0;: Bleu est jugé avant qu’Orange ait visé.</translation>
    </message>
    <message>
        <source>The snake that crashed wins.</source>
        <translation>Le serpent qui s’est cogné gagne.</translation>
    </message>
    <message>
        <source>The 2 and the 1 after “contains” are the wrong way round.</source>
        <translation>Le 2 et le 1 après «&#xa0;contient&#xa0;» sont inversés.</translation>
    </message>
    <message>
        <source>An error says that a module “has no attribute”.</source>
        <translation>Une erreur dit d’un module&#xa0;: «&#xa0;has no attribute&#xa0;».</translation>
    </message>
    <message>
        <source>A file in the folder is called turtle.py, pygame.py or random.py. Rename it.</source>
        <translation>Un fichier du dossier s’appelle turtle.py, pygame.py ou random.py. Renommez-le.</translation>
    </message>
    <message>
        <source>“UnboundLocalError”</source>
        <translation>«&#xa0;UnboundLocalError&#xa0;»</translation>
    </message>
    <message>
        <source>The function changes a name that its “global” line lacks.</source>
        <translation>La fonction modifie un nom absent de sa ligne «&#xa0;global&#xa0;».</translation>
    </message>
    <message>
        <source>“IndentationError” or “SyntaxError”, in any step.</source>
        <translation>«&#xa0;IndentationError&#xa0;» ou «&#xa0;SyntaxError&#xa0;», à n’importe quelle étape.</translation>
    </message>
    <message>
        <source>Spaces at the start of a line differ from the card, or a colon, quote or bracket is missing.</source>
        <translation>Les espaces en début de ligne diffèrent de la carte, ou il manque un deux-points, un guillemet, une parenthèse ou un crochet.</translation>
    </message>
    <message>
        <source>The arrow keys do nothing.</source>
        <translation>Les flèches ne font rien.</translation>
    </message>
    <message>
        <source>Another window has the keys. Click on the game.</source>
        <translation>Une autre fenêtre reçoit les touches. Cliquez sur le jeu.</translation>
    </message>
    <message>
        <source>“IndexError: string index out of range”</source>
        <translation>«&#xa0;IndexError: string index out of range&#xa0;»</translation>
    </message>
    <message>
        <source>“IndexError: list index out of range”</source>
        <translation>«&#xa0;IndexError: list index out of range&#xa0;»</translation>
    </message>
    <message>
        <source>paint_grass is missing, or comes after the tail is popped.</source>
        <translation>paint_grass manque, ou vient après le pop de la queue.</translation>
    </message>
    <message>
        <source>The garden is empty but for the snake and the apple.</source>
        <translation>Le jardin est vide, à part le serpent et la pomme.</translation>
    </message>
    <message>
        <source>draw_everything() is no longer called at all. It belongs before the loop.</source>
        <translation>draw_everything() n’est plus appelé du tout. Sa place est avant la boucle.</translation>
    </message>
    <message>
        <source>next += gap is missing, or has = for +=.</source>
        <translation>next += gap manque, ou a = au lieu de +=.</translation>
    </message>
    <message>
        <source>next += gap is not indented under the “if”, so “next” runs away from the timer.</source>
        <translation>next += gap n’est pas indenté sous le «&#xa0;if&#xa0;»&#xa0;: «&#xa0;next&#xa0;» distance le chronomètre.</translation>
    </message>
    <message>
        <source>The − 1 or the + 1 is missing.</source>
        <translation>Il manque le −&#xa0;1 ou le +&#xa0;1.</translation>
    </message>
    <message>
        <source>“IndexError” at the edge.</source>
        <translation>«&#xa0;IndexError&#xa0;» au bord.</translation>
    </message>
    <message>
        <source>wrap is called, but its answer is not put into c, r.</source>
        <translation>wrap est appelé, mais son résultat n’est pas mis dans c, r.</translation>
    </message>
    <message>
        <source>“NameError”, or a “TypeError” that speaks of a builtin function.</source>
        <translation>«&#xa0;NameError&#xa0;», ou une «&#xa0;TypeError&#xa0;» qui parle de «&#xa0;builtin function&#xa0;».</translation>
    </message>
    <message>
        <source>A name is missing from the long “global” line of set_up.</source>
        <translation>Il manque un nom dans la longue ligne «&#xa0;global&#xa0;» de set_up.</translation>
    </message>
    <message>
        <source>At the goal, level 1 begins again.</source>
        <translation>Une fois l’objectif atteint, le niveau 1 recommence.</translation>
    </message>
    <message>
        <source>level_no += 1 is missing from next_level.</source>
        <translation>Il manque level_no += 1 dans next_level.</translation>
    </message>
    <message>
        <source>The new levels are not copied, or the code has a zero for the letter O.</source>
        <translation>Les nouveaux niveaux ne sont pas copiés, ou le code a un zéro au lieu de la lettre O.</translation>
    </message>
    <message>
        <source>It landed on the portal. The + dx and + dy in jump are missing.</source>
        <translation>Il est arrivé sur le portail. Il manque + dx et + dy dans jump.</translation>
    </message>
    <message>
        <source>After a pause the snake never moves again.</source>
        <translation>Après une pause, le serpent ne repart jamais.</translation>
    </message>
    <message>
        <source>paused_at is not set when the pause begins.</source>
        <translation>paused_at ne reçoit pas de valeur au début de la pause.</translation>
    </message>
    <message>
        <source>The whole level slides sideways, or there is an “IndexError”.</source>
        <translation>Tout le niveau glisse de côté, ou une «&#xa0;IndexError&#xa0;» survient.</translation>
    </message>
    <message>
        <source>write leaves the row with 15 or 17 letters. Check both slices.</source>
        <translation>write laisse 15 ou 17 lettres dans la rangée. Vérifiez les deux tranches.</translation>
    </message>
    <message>
        <source>The drawing is gone at the next run.</source>
        <translation>Le dessin a disparu au lancement suivant.</translation>
    </message>
    <message>
        <source>The program does not save it. Space prints the rows, which pupils save as a text file for you to collect.</source>
        <translation>Le programme ne l’enregistre pas. Espace affiche les rangées, que les élèves enregistrent dans un fichier texte à vous rendre.</translation>
    </message>
    <message>
        <source>Orange jumps about, or turns when Blue does.</source>
        <translation>Orange saute dans tous les sens, ou tourne en même temps que Bleu.</translation>
    </message>
    <message>
        <source>A 2 is missing from a name in one of Orange&apos;s lines, such as dx for dx2.</source>
        <translation>Il manque un 2 à un nom dans une ligne d’Orange, comme dx pour dx2.</translation>
    </message>
    <message>
        <source>It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.</source>
        <translation>Il faut who_won(crashed2, crashed)&#xa0;: Bleu marque le point quand Orange se cogne.</translation>
    </message>
    <message>
        <source>The snakes run through each other.</source>
        <translation>Les serpents se traversent.</translation>
    </message>
    <message>
        <source>“taken” has only one snake in it, or head_on is not used.</source>
        <translation>«&#xa0;taken&#xa0;» ne contient qu’un serpent, ou head_on n’est pas utilisé.</translation>
    </message>
    <message>
        <source>“TypeError” at a portal.</source>
        <translation>«&#xa0;TypeError&#xa0;» à un portail.</translation>
    </message>
    <message>
        <source>jump now takes dx and dy too, in its “def” and in both calls.</source>
        <translation>jump prend maintenant aussi dx et dy, dans son «&#xa0;def&#xa0;» et dans ses deux appels.</translation>
    </message>
    <message>
        <source>A longer wait makes a slower snake.</source>
        <translation>Plus l’attente est longue, plus le serpent est lent.</translation>
    </message>
    <message>
        <source>Any shape will do, as long as it keeps off the snake&apos;s start.</source>
        <translation>Toute forme convient, tant qu’elle évite le départ du serpent.</translation>
    </message>
    <message>
        <source>The snake seems to grow for ever. It can cross its old trail, which is only a picture.</source>
        <translation>Le serpent semble grandir sans fin. Il peut traverser son ancienne trace, qui n’est qu’une image.</translation>
    </message>
    <message>
        <source>The first number is the gap at the start, the second comes off for each apple, and the third is the smallest gap.</source>
        <translation>Le premier nombre est l’intervalle de départ, le deuxième est retiré à chaque pomme, et le troisième est le plus petit intervalle.</translation>
    </message>
    <message>
        <source>It works at once, if rows 1 and 12 are both open in that column.</source>
        <translation>Cela marche tout de suite, si les rangées 1 et 12 sont toutes deux ouvertes dans cette colonne.</translation>
    </message>
    <message>
        <source>Start the level number at 2.</source>
        <translation>Faire partir le numéro du niveau de 2.</translation>
    </message>
    <message>
        <source>A portal next to a wall is a trap: going in one way comes out on that wall.</source>
        <translation>Un portail à côté d’un mur est un piège&#xa0;: en entrant dans un certain sens, on ressort sur ce mur.</translation>
    </message>
    <message>
        <source>The timer has passed “next” by many gaps, so all those moves come at once.</source>
        <translation>Le chronomètre a dépassé «&#xa0;next&#xa0;» de nombreux intervalles&#xa0;: tous ces pas arrivent d’un coup.</translation>
    </message>
    <message>
        <source>A dead end is a trap if an apple lands in it. The Doctor finds them.</source>
        <translation>Une impasse est un piège si une pomme y tombe. Le Docteur les repère.</translation>
    </message>
    <message>
        <source>It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.</source>
        <translation>Le jardin est juste s’il est le même vu des deux départs&#xa0;: chaque mur a son double, comme dans un miroir.</translation>
    </message>
    <message>
        <source>Two lists can hold a snake.</source>
        <translation>Deux listes peuvent contenir un serpent.</translation>
    </message>
    <message>
        <source>Hand out this step&apos;s file, and read it together: building it from the card takes a whole lesson. Line up three pupils as a snake. To move, a new one joins at the front and the last sits down.</source>
        <translation>Distribuez le fichier de cette étape et lisez-le ensemble&#xa0;: le construire d’après la carte prend une séance entière. Alignez trois élèves pour faire un serpent. Pour avancer, un autre se place devant et le dernier s’assoit.</translation>
    </message>
    <message>
        <source>A picture can be stored as letters.</source>
        <translation>Une image peut s’écrire avec des lettres.</translation>
    </message>
    <message>
        <source>Show the rows, and ask for the letter at some column and row. Then turn it round: point at a wall, and ask where it is in the list.</source>
        <translation>Montrez les rangées et demandez la lettre de telle colonne et telle rangée. Puis faites l’inverse&#xa0;: montrez un mur et demandez où il est dans la liste.</translation>
    </message>
    <message>
        <source>Less work can give the same picture.</source>
        <translation>Moins de travail peut donner la même image.</translation>
    </message>
    <message>
        <source>Ask how many cells change in one move. Then count how many the game draws. The screen will look much the same afterwards, and that is the point.</source>
        <translation>Demandez combien de cases changent en un pas. Puis comptez combien le jeu en dessine. L’écran sera presque le même ensuite, et c’est bien le but.</translation>
    </message>
    <message>
        <source>A clock keeps a beat better than waiting.</source>
        <translation>Une horloge tient mieux le rythme qu’une attente.</translation>
    </message>
    <message>
        <source>Have a pupil clap, write their name, count to two, and clap again. Have another clap at every fifth second of a clock. Who keeps time, however long the name?</source>
        <translation>Un élève frappe dans ses mains, écrit son prénom, compte jusqu’à deux et recommence. Un autre frappe toutes les cinq secondes en suivant une horloge. Qui garde le rythme, même avec un long prénom&#xa0;?</translation>
    </message>
    <message>
        <source>“mod” makes numbers go round.</source>
        <translation>«&#xa0;modulo&#xa0;» fait tourner les nombres en rond.</translation>
    </message>
    <message>
        <source>Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board before anyone builds.</source>
        <translation>Partez d’un cadran&#xa0;: une heure après 12, il est 1 heure. Calculez les colonnes 17 et 0 au tableau avant de programmer.</translation>
    </message>
    <message>
        <source>One game can play many levels.</source>
        <translation>Un même jeu peut avoir plusieurs niveaux.</translation>
    </message>
    <message>
        <source>Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, and “next”. The last is the one that everybody forgets.</source>
        <translation>Demandez ce qui doit repartir à neuf dans un nouveau niveau&#xa0;: les rangées, le serpent, le score, la pomme et «&#xa0;next&#xa0;». C’est ce dernier que tout le monde oublie.</translation>
    </message>
    <message>
        <source>A loop in a loop can search a grid.</source>
        <translation>Une boucle dans une boucle peut fouiller une grille.</translation>
    </message>
    <message>
        <source>Let the class guess where the head comes out, before you show it. Ask why the body needs no code at all.</source>
        <translation>Faites deviner à la classe où la tête ressort, avant de le montrer. Demandez pourquoi le corps n’a besoin d’aucun code.</translation>
    </message>
    <message>
        <source>The timer does not pause with the game.</source>
        <translation>Le chronomètre ne s’arrête pas avec le jeu.</translation>
    </message>
    <message>
        <source>Do the card&apos;s challenge first, in front of the class, and let the snake race. Ask why it did, and by how much “next” is late.</source>
        <translation>Faites d’abord le défi de la carte devant la classe, et laissez le serpent s’emballer. Demandez pourquoi, et de combien «&#xa0;next&#xa0;» est en retard.</translation>
    </message>
    <message>
        <source>A place on the screen can become a cell.</source>
        <translation>Un point de l’écran peut devenir une case.</translation>
    </message>
    <message>
        <source>Work out one click together. Afterwards, collect the pupils&apos; levels in Snake Garden, and let the Doctor check them.</source>
        <translation>Calculez un clic ensemble. Ensuite, ramassez les niveaux des élèves dans Snake Garden, et laissez le Docteur les examiner.</translation>
    </message>
    <message>
        <source>In a fair game, nobody moves first.</source>
        <translation>Dans un jeu juste, personne ne bouge le premier.</translation>
    </message>
    <message>
        <source>Stand two pupils one step from the same chair, and let them move in turn. Who always gets it? Now both point first, the class judges, and only then do they move. Let pupils build in pairs. If time is short, hand out this step&apos;s file and do the last question.</source>
        <translation>Placez deux élèves à un pas de la même chaise, et faites-les avancer à tour de rôle. Qui l’obtient toujours&#xa0;? Maintenant, tous deux la montrent d’abord, la classe juge, et alors seulement ils avancent. Faites programmer par deux. Si le temps manque, distribuez le fichier de cette étape et traitez la dernière question.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged: a cell is out of place or its text is missing.</source>
        <translation>Le classeur est endommagé&#xa0;: une cellule est mal placée ou son texte manque.</translation>
    </message>
    <message>
        <source>A row was typed as one long number, and a spreadsheet keeps only 15 digits of a number. Check the last column.</source>
        <translation>Une rangée a été tapée comme un seul grand nombre, or un tableur ne garde que 15 chiffres d’un nombre. Vérifiez la dernière colonne.</translation>
    </message>
    <message>
        <source>The spreadsheet has more than the limit of 2,000,000 texts.</source>
        <translation>Le classeur dépasse la limite de 2&#xa0;000&#xa0;000 de textes.</translation>
    </message>
    <message>
        <source>The document is damaged: its part &quot;%1&quot; is missing.</source>
        <translation>Le document est endommagé&#xa0;: sa partie «&#xa0;%1&#xa0;» manque.</translation>
    </message>
    <message>
        <source>AutoFormat may have turned rows of # into lines across the page. Type them again with AutoFormat off, or press Ctrl+Z each time that it happens.</source>
        <translation>La mise en forme automatique a peut-être changé des rangées de # en traits sur toute la page. Retapez-les après l’avoir désactivée, ou faites Ctrl+Z chaque fois que cela arrive.</translation>
    </message>
    <message>
        <source>AutoFormat had turned rows of # into lines across the page. They were read as rows of walls.</source>
        <translation>La mise en forme automatique avait changé des rangées de # en traits sur toute la page. Ils ont été lus comme des rangées de murs.</translation>
    </message>
    <message>
        <source>A sheet or table is only coloured in. Colours are not read, so it was left out.</source>
        <translation>Une feuille ou un tableau ne contient que des couleurs. Comme elles ne sont pas lues, cette partie a été écartée.</translation>
    </message>
    <message>
        <source>Slide %1 is hidden, so it was left out.</source>
        <translation>La diapositive %1 est masquée&#xa0;: elle a été écartée.</translation>
    </message>
    <message>
        <source>The document&apos;s text is larger than the limit of 64 MiB.</source>
        <translation>Le texte du document dépasse la limite de 64&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Some cells are merged. A merged cell&apos;s letter counts only for its first cell.</source>
        <translation>Des cellules sont fusionnées. La lettre d’une cellule fusionnée ne compte que pour sa première case.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; is hidden, so it was left out.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» est masquée&#xa0;: elle a été écartée.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1&#xa0;: il manque «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; must be text within the limit of %n characters, not %3.</source>
        <translation>
            <numerusform>%1&#xa0;: «&#xa0;%2&#xa0;» doit être un texte de %n caractère au plus, et non %3.</numerusform>
            <numerusform>%1&#xa0;: «&#xa0;%2&#xa0;» doit être un texte de %n caractères au plus, et non %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole number from %4 to %5, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être un nombre entier de %4 à %5, et non %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be true or false, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit valoir true ou false, et non %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a cell from [1, 1] to [96, 72], not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une case de [1, 1] à [96, 72], et non %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be keys and values between { and }, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit contenir des clés et des valeurs entre { et }, et non %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %4, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être l’une des valeurs %4, et non %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n keys are unknown. These are the first.</source>
        <translation>
            <numerusform>%1&#xa0;: %n clé est inconnue. La voici.</numerusform>
            <numerusform>%1&#xa0;: %n clés sont inconnues. Voici les premières.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, and will not be saved.</source>
        <translation>%1&#xa0;: la clé %2 est inconnue et ne sera pas enregistrée.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,500,000 values.</source>
        <translation>Le fichier dépasse la limite de 2&#xa0;500&#xa0;000 valeurs.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of rows in quotes, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une liste de rangées entre guillemets, et non %3.</translation>
    </message>
    <message>
        <source>%1, &quot;rows&quot;: %2</source>
        <translation>%1, «&#xa0;rows&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;%4&quot;, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit valoir «&#xa0;%4&#xa0;», et non %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of levels, each between { and }, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une liste de niveaux, chacun entre { et }, et non %3.</translation>
    </message>
    <message>
        <source>%1, &quot;second_start&quot;</source>
        <translation>%1, «&#xa0;second_start&#xa0;»</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Le pack</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at least one level, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une liste d’au moins un niveau, et non %3.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of 64 MiB. Split it in two.</source>
        <translation>Le pack dépasserait la limite de 64&#xa0;Mio. Divisez-le en deux.</translation>
    </message>
    <message>
        <source>&amp;Starter Pack</source>
        <translation>Pack de &amp;départ</translation>
    </message>
    <message>
        <source>&amp;Walled Gardens</source>
        <translation>&amp;Jardins clos</translation>
    </message>
    <message>
        <source>&amp;Portals</source>
        <translation>&amp;Portails</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>Dé&amp;fis</translation>
    </message>
    <message>
        <source>&amp;Two Snakes</source>
        <translation>Deux &amp;serpents</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Il n’y a aucune page à imprimer.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is switched on.</source>
        <translation>L’imprimante n’a pas accepté les pages. Vérifiez qu’elle est allumée.</translation>
    </message>
    <message>
        <source>Page %1 could not be made.</source>
        <translation>La page %1 n’a pas pu être créée.</translation>
    </message>
    <message>
        <source>The pages show boxes for letters that no font on this computer has: %1</source>
        <translation>Les pages montrent des carrés à la place des lettres qu’aucune police de cet ordinateur ne contient&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pages need a font, and none is installed. Install one, such as DejaVu.</source>
        <translation>Les pages ont besoin d’une police, et aucune n’est installée. Installez-en une, par exemple DejaVu.</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portail</translation>
    </message>
    <message>
        <source>The picture could not be made: out of memory.</source>
        <translation>L’image n’a pas pu être créée&#xa0;: mémoire insuffisante.</translation>
    </message>
    <message>
        <source>The cells on line %1 are not laid out in rows. Start a new line after each row.</source>
        <translation>Les cases de la ligne %1 ne sont pas disposées en rangées. Il faut aller à la ligne après chaque rangée.</translation>
    </message>
    <message>
        <source>The rows were read as they are written. On line %1, the program hands them to &quot;%2&quot;, which might change them.</source>
        <translation>Les rangées ont été lues telles qu’elles sont écrites. À la ligne %1, le programme les passe à «&#xa0;%2&#xa0;», qui pourrait les modifier.</translation>
    </message>
    <message>
        <source>A statement in the program has more than the limit of 2,000,000 values.</source>
        <translation>Une instruction du programme dépasse la limite de 2&#xa0;000&#xa0;000 de valeurs.</translation>
    </message>
    <message>
        <source>The bracket on line %1 is never closed, so rows may be missing.</source>
        <translation>Le crochet ou la parenthèse de la ligne %1 ne se referme jamais&#xa0;: il manque peut-être des rangées.</translation>
    </message>
    <message>
        <source>Line %1 works rows out while the program runs, and Snake Garden never runs a program. Write each row out in full, as in &quot;#......#&quot;.</source>
        <translation>La ligne %1 calcule des rangées pendant l’exécution, or Snake Garden ne lance jamais un programme. Il faut écrire chaque rangée en entier, comme &quot;#......#&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has a cell that is not one letter or one whole number. A comma may be missing.</source>
        <translation>La ligne %1 contient une case qui n’est ni une seule lettre ni un nombre entier. Il manque peut-être une virgule.</translation>
    </message>
    <message>
        <source>Line %1 changes the rows while the program runs, and Snake Garden never runs a program. Make the change in the rows themselves.</source>
        <translation>La ligne %1 modifie les rangées pendant l’exécution, or Snake Garden ne lance jamais un programme. Il faut modifier les rangées elles-mêmes.</translation>
    </message>
    <message>
        <source>Line %1 may change the rows while the program runs. They were read as they are written.</source>
        <translation>La ligne %1 modifie peut-être les rangées pendant l’exécution. Elles ont été lues telles qu’elles sont écrites.</translation>
    </message>
    <message>
        <source>The text around the pack was left out.</source>
        <translation>Le texte autour du pack a été écarté.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>Le fichier dépasse la limite de 64&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The rows that line %1 works out as the program runs were left out.</source>
        <translation>Les rangées que la ligne %1 calcule pendant l’exécution ont été écartées.</translation>
    </message>
    <message>
        <source>%1 These rows were left out.</source>
        <translation>%1 Ces rangées ont été écartées.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it is too small beside the level.</source>
        <translation>La grille de %1×%2 de la ligne %3 a été écartée&#xa0;: elle est trop petite à côté du niveau.</translation>
    </message>
    <message>
        <source>The grid of %1×%2 on line %3 was left out: it has other letters than the level.</source>
        <translation>La grille de %1×%2 de la ligne %3 a été écartée&#xa0;: elle n’a pas les mêmes lettres que le niveau.</translation>
    </message>
    <message>
        <source>Line %1 looks like a row, but is not part of a level.</source>
        <translation>La ligne %1 ressemble à une rangée, mais ne fait partie d’aucun niveau.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in no list or string.</source>
        <translation>Les rangées à partir de la ligne %1 ont été écartées&#xa0;: elles ne sont ni dans une liste ni entre guillemets.</translation>
    </message>
    <message>
        <source>The only level in this program is commented out, from line %1 on.</source>
        <translation>Le seul niveau de ce programme est mis en commentaire, à partir de la ligne %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Blue: arrows</source>
        <translation>Bleu&#xa0;: flèches</translation>
    </message>
    <message>
        <source>Orange: W A S D</source>
        <translation>Orange&#xa0;: Z Q S D</translation>
    </message>
    <message>
        <source>Go Again (Space)</source>
        <translation>Rejouer (Espace)</translation>
    </message>
    <message>
        <source>Starting again…</source>
        <translation>On recommence…</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Suivant (Entrée)</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Jouer (Espace)</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Each of you presses a key to set off.</source>
        <translation>Appuyez chacun sur une touche.</translation>
    </message>
    <message>
        <source>Ready, %1?</source>
        <translation>Prêt, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Press one of your keys to set off.</source>
        <translation>Appuie sur une de tes touches.</translation>
    </message>
    <message>
        <source>Next level!</source>
        <translation>Niveau suivant&#xa0;!</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Niveau %1&#xa0;!</translation>
    </message>
    <message>
        <source>Click the green flag.</source>
        <translation>Clique sur le drapeau vert.</translation>
    </message>
    <message>
        <source>Press an arrow key to set off.</source>
        <translation>Une flèche, et c’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>P or Space plays on.</source>
        <translation>P ou Espace&#xa0;: reprendre.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Tu as gagné tous les niveaux&#xa0;!</translation>
    </message>
    <message>
        <source>Play Again (Space)</source>
        <translation>Rejouer (Espace)</translation>
    </message>
    <message>
        <source>Try Again (Space)</source>
        <translation>Réessayer (Espace)</translation>
    </message>
    <message>
        <source>%1 reached the goal first.</source>
        <translation>%1 a atteint l’objectif en premier.</translation>
    </message>
    <message>
        <source>The longer snake wins.</source>
        <translation>Le plus long gagne.</translation>
    </message>
    <message>
        <source>The garden is full.</source>
        <translation>Le jardin est plein.</translation>
    </message>
    <message>
        <source>Level %1: A second snake needs both &quot;column2&quot; and &quot;row2&quot;, so it was left out.</source>
        <translation>Niveau %1&#xa0;: un second serpent a besoin de «&#xa0;column2&#xa0;» et de «&#xa0;row2&#xa0;», il a donc été écarté.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are not numbered 1, 2, 3, so they were read from the top down.</source>
        <translation>Les niveaux du projet ne sont pas numérotés 1, 2, 3&#xa0;: ils ont été lus de haut en bas.</translation>
    </message>
    <message>
        <source>under &quot;when green flag clicked&quot;</source>
        <translation>sous «&#xa0;quand le drapeau vert est cliqué&#xa0;»</translation>
    </message>
    <message>
        <source>under &quot;when I receive %1&quot;</source>
        <translation>sous «&#xa0;quand je reçois %1&#xa0;»</translation>
    </message>
    <message>
        <source>under &quot;when %1 key pressed&quot;</source>
        <translation>sous «&#xa0;quand la touche %1 est pressée&#xa0;»</translation>
    </message>
    <message>
        <source>under &quot;define %1&quot;</source>
        <translation>sous «&#xa0;définir %1&#xa0;»</translation>
    </message>
    <message>
        <source>under a &quot;when&quot; block</source>
        <translation>sous un bloc «&#xa0;quand&#xa0;»</translation>
    </message>
    <message>
        <source>lying loose</source>
        <translation>à l’écart des scripts</translation>
    </message>
    <message>
        <source>inside &quot;if %1&quot;</source>
        <translation>dans «&#xa0;si %1&#xa0;»</translation>
    </message>
    <message>
        <source>in the &quot;else&quot; of &quot;if %1&quot;</source>
        <translation>dans le «&#xa0;sinon&#xa0;» de «&#xa0;si %1&#xa0;»</translation>
    </message>
    <message>
        <source>on the stage</source>
        <translation>dans la scène</translation>
    </message>
    <message>
        <source>in the sprite &quot;%1&quot;</source>
        <translation>dans le sprite «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This is not a Scratch project. In Scratch, choose File &gt; Save to your computer.</source>
        <translation>Ce n’est pas un projet Scratch. Dans Scratch, choisissez Fichier &gt; Sauvegarder sur votre ordinateur.</translation>
    </message>
    <message>
        <source>This is not a Scratch project: there is no project.json in it.</source>
        <translation>Ce n’est pas un projet Scratch&#xa0;: il ne contient pas de project.json.</translation>
    </message>
    <message>
        <source>This level is %1×%2. Check that the project&apos;s scripts do not expect 16×12.</source>
        <translation>Ce niveau fait %1×%2. Vérifiez que les scripts du projet ne s’attendent pas à 16×12.</translation>
    </message>
    <message>
        <source>The project&apos;s scripts may not know gravel or the portals P, Q and R.</source>
        <translation>Les scripts du projet ne connaissent peut-être ni le gravier ni les portails P, Q et R.</translation>
    </message>
    <message>
        <source>Only the rows went in. The project keeps its own start and rules.</source>
        <translation>Seules les rangées ont été insérées. Le projet garde son départ et ses règles.</translation>
    </message>
    <message>
        <source>This level is for two, and its second snake did not go in. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Ce niveau est pour deux, et son second serpent n’a pas été inséré. Pour un jeu avec les deux serpents, exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>This project has no list called &quot;%1&quot;. Make one in Scratch, or export the pack as a new Scratch project.</source>
        <translation>Ce projet n’a pas de liste nommée «&#xa0;%1&#xa0;». Créez-en une dans Scratch, ou exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>This game has no scripts for a second snake, so Blue will play the level alone. For a game with both snakes, export the pack as a new Scratch project.</source>
        <translation>Ce jeu n’a pas de scripts pour un second serpent&#xa0;: Bleu jouera le niveau seul. Pour un jeu avec les deux serpents, exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>A script in the project changes the list &quot;%1&quot; in its own way, so it may replace these rows when the game starts.</source>
        <translation>Un script du projet modifie la liste «&#xa0;%1&#xa0;» à sa façon&#xa0;: il pourrait remplacer ces rangées au début du jeu.</translation>
    </message>
    <message numerus="yes">
        <source>The list &quot;%1&quot; is filled in %n places. Choose one:</source>
        <translation>
            <numerusform>La liste «&#xa0;%1&#xa0;» est remplie à %n endroit. Choisissez-le&#xa0;:</numerusform>
            <numerusform>La liste «&#xa0;%1&#xa0;» est remplie à %n endroits. Choisissez-en un&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the rows of a level.</source>
        <translation>«&#xa0;%1&#xa0;» contient les rangées d’un niveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>«&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other things, which the rows would replace.</source>
        <translation>«&#xa0;%1&#xa0;» contient autre chose, que les rangées remplaceraient.</translation>
    </message>
    <message>
        <source>There is no stack %1. Stacks that fill the list &quot;%2&quot;: %3.</source>
        <translation>Il n’y a pas de pile %1. Piles qui remplissent la liste «&#xa0;%2&#xa0;»&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The &quot;add&quot; blocks %1</source>
        <translation>Les blocs «&#xa0;ajouter&#xa0;» %1</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;</source>
        <translation>La liste «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot;, under &quot;%2&quot;</source>
        <translation>La liste «&#xa0;%1&#xa0;», sous «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The rows in the list &quot;level&quot; differ from the game&apos;s own levels, so they were read as one more level, after those.</source>
        <translation>Les rangées de la liste «&#xa0;level&#xa0;» diffèrent des niveaux du jeu&#xa0;: elles ont été lues comme un niveau de plus, après les autres.</translation>
    </message>
    <message>
        <source>%1: Scratch shows only the first 330 letters of a name and its hint.</source>
        <translation>%1&#xa0;: Scratch n’affiche que les 330 premières lettres d’un nom et de son indice.</translation>
    </message>
    <message>
        <source>%1: Scratch makes at most 30 moves a second, so the snake will be slower there.</source>
        <translation>%1&#xa0;: Scratch fait au plus 30 pas par seconde, le serpent y sera donc plus lent.</translation>
    </message>
    <message>
        <source>These levels need more than the 200,000 lines that a Scratch list holds. Split the pack.</source>
        <translation>Ces niveaux dépassent les 200&#xa0;000 lignes que peut contenir une liste Scratch. Divisez le pack.</translation>
    </message>
    <message>
        <source>This project is past the 5 MB that the Scratch website can save. It still opens and plays; to share it there, split the pack.</source>
        <translation>Ce projet dépasse les 5&#xa0;Mo que le site de Scratch peut enregistrer. Il s’ouvre et fonctionne quand même&#xa0;; pour l’y partager, divisez le pack.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Le mot de ton professeur</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>There is no level in this file: it is not plain text, nor a kind of file that Snake Garden reads.</source>
        <translation>Il n’y a aucun niveau dans ce fichier&#xa0;: ce n’est ni du texte brut, ni un type de fichier que Snake Garden sait lire.</translation>
    </message>
    <message>
        <source>The rows are of different lengths, so the short ones were padded with grass.</source>
        <translation>Les rangées sont de longueurs différentes&#xa0;: les plus courtes ont été complétées avec de l’herbe.</translation>
    </message>
    <message>
        <source>Each 0 was read as grass and each 1 as a wall.</source>
        <translation>Chaque 0 a été lu comme de l’herbe, et chaque 1 comme un mur.</translation>
    </message>
    <message>
        <source>The two zeros were read as the portal letter O.</source>
        <translation>Les deux zéros ont été lus comme la lettre de portail O.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the level, so it is all grass.</source>
        <translation>Aucune des lettres de mur «&#xa0;%1&#xa0;» n’est dans le niveau&#xa0;: il n’y a donc que de l’herbe.</translation>
    </message>
    <message>
        <source>Small letters were read as the portals O, P, Q and R.</source>
        <translation>Des minuscules ont été lues comme les portails O, P, Q et R.</translation>
    </message>
    <message>
        <source>Each … was read as three dots.</source>
        <translation>Chaque «&#xa0;…&#xa0;» a été lu comme trois points.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 letters. Type the dots again with AutoCorrect off.</source>
        <translation>En rangée %1, colonne %2, plusieurs points sont devenus un seul «&#xa0;…&#xa0;»&#xa0;: la rangée n’a que %3 lettres sur %4. Il faut retaper les points sans la correction automatique.</translation>
    </message>
    <message numerus="yes">
        <source>A level has 12 rows of 16 letters, but this one has %n rows of %1.</source>
        <translation>
            <numerusform>Un niveau a 12 rangées de 16 lettres, mais celui-ci a %n rangée de %1.</numerusform>
            <numerusform>Un niveau a 12 rangées de 16 lettres, mais celui-ci a %n rangées de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet may be cropped to its used cells: type a dot in each corner that is grass.</source>
        <translation>La feuille est peut-être réduite à ses cellules remplies&#xa0;: il faut taper un point dans chaque coin d’herbe.</translation>
    </message>
    <message>
        <source>Rows are missing.</source>
        <translation>Il manque des rangées.</translation>
    </message>
    <message>
        <source>It has extra rows.</source>
        <translation>Il a des rangées en trop.</translation>
    </message>
    <message>
        <source>The empty cells along an edge were read as grass, not as a margin.</source>
        <translation>Les cellules vides le long d’un bord ont été lues comme de l’herbe, et non comme une marge.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were taken as the level, and the other lines left out.</source>
        <translation>Les lignes %1 à %2 ont été prises pour le niveau, et les autres écartées.</translation>
    </message>
    <message>
        <source>The lines between the grids were left out.</source>
        <translation>Les lignes entre les grilles ont été écartées.</translation>
    </message>
    <message>
        <source>The empty rows around the level were left out.</source>
        <translation>Les rangées vides autour du niveau ont été écartées.</translation>
    </message>
    <message>
        <source>Line %1 was not taken as a row of the level.</source>
        <translation>La ligne %1 n’a pas été prise pour une rangée du niveau.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>un espace</translation>
    </message>
    <message>
        <source>an invisible character (U+%1)</source>
        <translation>un caractère invisible (U+%1)</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too short: it has %2 of its %n letters.</source>
        <translation>
            <numerusform>La rangée %1 est trop courte&#xa0;: elle a %2 lettre sur %n.</numerusform>
            <numerusform>La rangée %1 est trop courte&#xa0;: sur ses %n lettres, elle n’en a que %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is too long: it has %n letters, not %2.</source>
        <translation>
            <numerusform>La rangée %1 est trop longue&#xa0;: elle a %n lettre au lieu de %2.</numerusform>
            <numerusform>La rangée %1 est trop longue&#xa0;: elle a %n lettres au lieu de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is %1×%2, outside the limit of 4×4 to 96×72.</source>
        <translation>Le plateau fait %1×%2, hors des limites de 4×4 à 96×72.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of 96×72.</source>
        <translation>Le plateau dépasse la limite de 96×72.</translation>
    </message>
    <message>
        <source>A layer of the map is damaged: it does not have one tile for each cell.</source>
        <translation>Un calque de la carte est endommagé&#xa0;: il n’a pas une tuile par case.</translation>
    </message>
    <message>
        <source>There is no level in this map: it has no visible layer of tiles.</source>
        <translation>Il n’y a aucun niveau dans cette carte&#xa0;: elle n’a aucun calque de tuiles visible.</translation>
    </message>
    <message>
        <source>The map has more than the limit of 1,000 layers, tilesets and properties.</source>
        <translation>La carte dépasse la limite de 1&#xa0;000 calques, jeux de tuiles et propriétés.</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Une case vide</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>La tuile %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 has tile %3, which has no meaning here. A tileset&apos;s first three tiles are grass, wall and portal O.</source>
        <translation>En rangée %1, colonne %2, la tuile %3 n’a pas de sens ici. Les trois premières d’un jeu de tuiles sont l’herbe, le mur et le portail O.</translation>
    </message>
    <message>
        <source>The map has several layers, so each cell was read from its topmost tile.</source>
        <translation>La carte a plusieurs calques&#xa0;: chaque case a été lue d’après sa tuile du dessus.</translation>
    </message>
    <message>
        <source>Hidden layers, and layers of objects or pictures, were left out.</source>
        <translation>Les calques masqués et les calques d’objets ou d’images ont été écartés.</translation>
    </message>
    <message>
        <source>This map has a tileset of its own. Its first three tiles were read as grass, wall and portal O.</source>
        <translation>Cette carte a son propre jeu de tuiles. Les trois premières ont été lues comme l’herbe, le mur et le portail O.</translation>
    </message>
    <message>
        <source>A map cannot hold the control characters in &quot;%1&quot;, so they are left out.</source>
        <translation>Une carte ne peut pas contenir les caractères de contrôle de «&#xa0;%1&#xa0;»&#xa0;: ils sont écartés.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of 20,000 entries.</source>
        <translation>L’archive dépasse la limite de 20&#xa0;000 éléments.</translation>
    </message>
    <message>
        <source>The archive could not be made: %1.</source>
        <translation>L’archive n’a pas pu être créée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 256 MiB.</source>
        <translation>Le fichier dépasse la limite de 256&#xa0;Mio.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Décompression impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of 64 MiB.</source>
        <translation>Une fois décompressé, il dépasse la limite de 64&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 256 MiB.</source>
        <translation>Une fois décompressée, l’archive dépasse la limite de 256&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The archive could not be made: out of memory.</source>
        <translation>L’archive n’a pas pu être créée&#xa0;: mémoire insuffisante.</translation>
    </message>
    <message>
        <source>The archive would be larger than the limit of 256 MiB. Split the pack.</source>
        <translation>L’archive dépasserait la limite de 256&#xa0;Mio. Divisez le pack.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Le fichier dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>It could not be written: a folder has that name.</source>
        <translation>Écriture impossible&#xa0;: un dossier porte ce nom.</translation>
    </message>
    <message>
        <source>It could not be written: it is not an ordinary file.</source>
        <translation>Écriture impossible&#xa0;: ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Écriture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It could not be written: %1. Another program may have it open. Close it there, and try again.</source>
        <translation>Écriture impossible&#xa0;: %1. Le fichier est peut-être ouvert dans un autre programme. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The folder could not be made. A file may be in its way, or its place is read-only.</source>
        <translation>Le dossier n’a pas pu être créé. Un fichier porte peut-être ce nom, ou l’emplacement est en lecture seule.</translation>
    </message>
    <message>
        <source>It has entities or attributes that no level needs.</source>
        <translation>Il contient des entités ou des attributs dont aucun niveau n’a besoin.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Il est trop imbriqué.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1 of its XML: %2</source>
        <translation>Le fichier est endommagé vers la ligne %1 de son XML&#xa0;: %2</translation>
    </message>
    <message>
        <source>Wait in a loop</source>
        <translation>Attente dans une boucle</translation>
    </message>
    <message>
        <source>Timer, pause not corrected</source>
        <translation>Chrono, pause non corrigée</translation>
    </message>
    <message>
        <source>Timer, pause corrected</source>
        <translation>Chrono, pause corrigée</translation>
    </message>
    <message>
        <source>This clock is faulty on purpose. Play, and see what goes wrong.</source>
        <translation>Cette horloge est déréglée exprès. Jouez, et voyez ce qui ne va pas.</translation>
    </message>
    <message>
        <source>Play, and watch each tick against the beat.</source>
        <translation>Jouez, et comparez chaque tic au rythme.</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by, and then the game was over.</source>
        <translation>
            <numerusform>%n tic a défilé d’un coup, puis la partie s’est finie.</numerusform>
            <numerusform>%n tics ont défilé d’un coup, puis la partie s’est finie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticks raced by after a pause of %1 seconds.</source>
        <translation>
            <numerusform>%n tic a défilé d’un coup après une pause de %1&#xa0;s.</numerusform>
            <numerusform>%n tics ont défilé d’un coup après une pause de %1&#xa0;s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has drifted %1 seconds behind the beat.</source>
        <translation>Le jeu a pris %1&#xa0;s de retard sur le rythme.</translation>
    </message>
    <message>
        <source>No ticks raced by after a pause of %1 seconds.</source>
        <translation>Aucun tic n’a défilé après une pause de %1&#xa0;s.</translation>
    </message>
    <message>
        <source>The ticks kept to the beat.</source>
        <translation>Les tics ont suivi le rythme.</translation>
    </message>
    <message>
        <source>The timer runs on. What will happen when you resume?</source>
        <translation>Le chronomètre tourne toujours. Que se passera-t-il à la reprise&#xa0;?</translation>
    </message>
    <message>
        <source>The ticks keep to the beat. Now try a pause.</source>
        <translation>Les tics suivent le rythme. Essayez maintenant une pause.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2, and from %3 to %4.</source>
        <translation>Dans ses blocs de portail, remplacez la colonne et la rangée %1 par %2, et %3 par %4.</translation>
    </message>
    <message>
        <source>In its portal blocks, change the column and row from %1 to %2.</source>
        <translation>Dans ses blocs de portail, remplacez la colonne et la rangée %1 par %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game would send these portals to the wrong place, unless it comes from the lesson kit.</source>
        <translation>Le jeu de vos élèves ferait mener ces portails au mauvais endroit, sauf s’il vient du kit pédagogique.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the portal %1 at %2.</source>
        <translation>Ici, le jeu de vos élèves peut faire tomber une pomme hors de l’herbe, par exemple sur le portail %1 en %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the wall at %1.</source>
        <translation>Ici, le jeu de vos élèves peut faire tomber une pomme hors de l’herbe, par exemple sur le mur en %1.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game can drop an apple off the grass here, such as on the gravel at %1.</source>
        <translation>Ici, le jeu de vos élèves peut faire tomber une pomme hors de l’herbe, par exemple sur le gravier en %1.</translation>
    </message>
    <message numerus="yes">
        <source>No safe way round the garden was found for a snake that grows to %n cells.</source>
        <translation>
            <numerusform>Aucun circuit sûr n’a été trouvé pour un serpent qui atteint %n case.</numerusform>
            <numerusform>Aucun circuit sûr n’a été trouvé pour un serpent qui atteint %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no key pressed, the snake at %1 crashes within a second.</source>
        <translation>Si on ne touche à rien, le serpent en %1 se cogne en moins d’une seconde.</translation>
    </message>
    <message>
        <source>With no key pressed, %1 crashes within a second.</source>
        <translation>Si on ne touche à rien, %1 se cogne en moins d’une seconde.</translation>
    </message>
    <message>
        <source>With no key pressed, both snakes crash within a second.</source>
        <translation>Si on ne touche à rien, les deux serpents se cognent en moins d’une seconde.</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>Alone, each snake can always win</source>
        <translation>Seul, chaque serpent peut toujours gagner</translation>
    </message>
    <message>
        <source>Can always be won</source>
        <translation>Toujours gagnable</translation>
    </message>
    <message>
        <source>Even alone, a snake cannot always win</source>
        <translation>Même seul, un serpent ne peut pas toujours gagner</translation>
    </message>
    <message>
        <source>Cannot always be won</source>
        <translation>Pas toujours gagnable</translation>
    </message>
    <message>
        <source>Not sure each snake alone can always win</source>
        <translation>Pas sûr que chaque serpent, seul, puisse toujours gagner</translation>
    </message>
    <message>
        <source>Not sure it can always be won</source>
        <translation>Peut-être pas toujours gagnable</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Injouable</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>Inégal</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Unfair</source>
        <translation>Injuste</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>There is no loop, so the snake can never turn back. %1</source>
        <translation>Il n’y a pas de boucle&#xa0;: le serpent ne peut jamais revenir en arrière. %1</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out on a wall.</source>
        <translation>En allant %1 dans le portail en %2, on ressort sur un mur.</translation>
    </message>
    <message>
        <source>Going %1 into the portal at %2 comes out over the edge.</source>
        <translation>En allant %1 dans le portail en %2, on ressort hors du plateau.</translation>
    </message>
    <message>
        <source>The starts look uneven: %1 wins about %2 in 100 simulated rounds. This is an estimate.</source>
        <translation>Les départs semblent inégaux&#xa0;: %1 gagne environ %2 manches simulées sur 100. C’est une estimation.</translation>
    </message>
    <message>
        <source>The edge at %1 looks open, but going %2 there hits a wall on the other side.</source>
        <translation>Le bord en %1 semble ouvert, mais en y allant %2, on heurte un mur de l’autre côté.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only portal O, not the portal %1 at %2.</source>
        <translation>Le jeu de vos élèves ne connaît que le portail O, pas le portail %1 en %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game knows only boards of 16 × 12, and this one is %1 × %2.</source>
        <translation>Le jeu de vos élèves ne connaît que les plateaux de 16&#xa0;×&#xa0;12, et celui-ci fait %1&#xa0;×&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>(And %n more like it.)</source>
        <translation>
            <numerusform>(Et %n autre cas semblable.)</numerusform>
            <numerusform>(Et %n autres cas semblables.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Corsé</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Infernal</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5 (%2), estimated from a simulated beginner.</source>
        <translation>Difficulté %1 sur 5 (%2), estimée avec un débutant simulé.</translation>
    </message>
    <message>
        <source>The starts are proved even: a half turn of the garden swaps them.</source>
        <translation>Les départs se valent, c’est prouvé&#xa0;: un demi-tour du jardin les échange.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from left to right swaps them.</source>
        <translation>Les départs se valent, c’est prouvé&#xa0;: une symétrie gauche-droite les échange.</translation>
    </message>
    <message>
        <source>The starts are proved even: a flip from top to bottom swaps them.</source>
        <translation>Les départs se valent, c’est prouvé&#xa0;: une symétrie haut-bas les échange.</translation>
    </message>
    <message>
        <source>The starts look even: Blue wins about %1 in 100 simulated rounds. This is an estimate.</source>
        <translation>Les départs semblent se valoir&#xa0;: Bleu gagne environ %1 manches simulées sur 100. C’est une estimation.</translation>
    </message>
    <message>
        <source>In every level with walls, portals or gravel inside, your pupils&apos; own game can drop an apple off the grass, unless it comes from the lesson kit.</source>
        <translation>Dans tout niveau qui a des murs, des portails ou du gravier à l’intérieur, le jeu de vos élèves peut faire tomber une pomme hors de l’herbe, sauf s’il vient du kit pédagogique.</translation>
    </message>
    <message>
        <source>In Scratch, these blocks roll again until the apple is on grass:</source>
        <translation>Dans Scratch, ces blocs refont le tirage jusqu’à ce que la pomme soit sur l’herbe&#xa0;:</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>A snake&apos;s name. In other sentences it is always the subject.</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 a heurté un mur.</translation>
    </message>
    <message>
        <source>%1 hit the edge.</source>
        <translation>%1 a heurté le bord.</translation>
    </message>
    <message>
        <source>%1 hit its own tail.</source>
        <translation>%1 s’est mordu la queue.</translation>
    </message>
    <message>
        <source>They crashed head-on.</source>
        <translation>Ils se sont cognés de face.</translation>
    </message>
    <message>
        <source>Blue ran into Orange.</source>
        <translation>Bleu a heurté Orange.</translation>
    </message>
    <message>
        <source>Orange ran into Blue.</source>
        <translation>Orange a heurté Bleu.</translation>
    </message>
    <message>
        <source>Rounds won: Blue %1, Orange %2.</source>
        <translation>Manches gagnées&#xa0;: Bleu %1, Orange %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n walls.</source>
        <translation>
            <numerusform>Enlève %n mur.</numerusform>
            <numerusform>Enlève %n murs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n walls.</source>
        <translation>
            <numerusform>Ajoute %n mur.</numerusform>
            <numerusform>Ajoute %n murs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %n cells of grass.</source>
        <translation>
            <numerusform>Couvre %n case d’herbe.</numerusform>
            <numerusform>Couvre %n cases d’herbe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at %1, heading %2.</source>
        <translation>Départ en %1, %2.</translation>
    </message>
    <message>
        <source>Changes no tiles.</source>
        <translation>Ne change aucune tuile.</translation>
    </message>
    <message numerus="yes">
        <source>Makes it %n cells long.</source>
        <translation>
            <numerusform>Le ramène à %n case.</numerusform>
            <numerusform>Le ramène à %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts it at %1.</source>
        <translation>Nouvelle place&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Takes away the one at %1.</source>
        <translation>Enlève celui qui est en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n portals.</source>
        <translation>
            <numerusform>Enlève %n portail.</numerusform>
            <numerusform>Enlève %n portails.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way was found for this goal.</source>
        <translation>Aucune solution trouvée pour cet objectif.</translation>
    </message>
    <message>
        <source>It would not be enough.</source>
        <translation>Cela ne suffirait pas.</translation>
    </message>
    <message numerus="yes">
        <source>It would cover %1 of the %n cells of grass.</source>
        <translation>
            <numerusform>Cela couvrirait %1 case d’herbe sur %n.</numerusform>
            <numerusform>Sur les %n cases d’herbe, cela en couvrirait %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could lower the goal to %1: then it can always be won.</source>
        <translation>Vous pourriez baisser l’objectif à %1&#xa0;: le niveau serait toujours gagnable.</translation>
    </message>
    <message>
        <source>You could open a way and lower the goal to %1: then it can always be won.</source>
        <translation>Vous pourriez ouvrir un passage et baisser l’objectif à %1&#xa0;: le niveau serait toujours gagnable.</translation>
    </message>
    <message>
        <source>Open a Way, Mirrored</source>
        <translation>Ouvrir en miroir</translation>
    </message>
    <message>
        <source>Open a Way</source>
        <translation>Ouvrir un passage</translation>
    </message>
    <message>
        <source>Fill with Wall, Mirrored</source>
        <translation>Murer en miroir</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>Murer</translation>
    </message>
    <message>
        <source>Lay Gravel</source>
        <translation>Mettre du gravier</translation>
    </message>
    <message>
        <source>Move the Start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Move Both</source>
        <translation>Déplacer les deux</translation>
    </message>
    <message>
        <source>Move Blue</source>
        <translation>Déplacer Bleu</translation>
    </message>
    <message>
        <source>Move Orange</source>
        <translation>Déplacer Orange</translation>
    </message>
    <message>
        <source>Make It Even</source>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Set Goal to %1</source>
        <translation>Objectif à %1</translation>
    </message>
    <message>
        <source>Open a Way, Goal %1</source>
        <translation>Ouvrir, objectif %1</translation>
    </message>
    <message>
        <source>Shorten the Snake</source>
        <translation>Raccourcir le serpent</translation>
    </message>
    <message>
        <source>Place Its Partner</source>
        <translation>Placer son jumeau</translation>
    </message>
    <message>
        <source>Remove the Portal</source>
        <translation>Retirer le portail</translation>
    </message>
    <message>
        <source>Remove the Portals</source>
        <translation>Retirer les portails</translation>
    </message>
    <message>
        <source>Gives both snakes room.</source>
        <translation>Donne de la place aux deux serpents.</translation>
    </message>
    <message>
        <source>Moves the start.</source>
        <translation>Déplace le départ.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game ignores it.</source>
        <translation>Le jeu de vos élèves n’en tient pas compte.</translation>
    </message>
    <message>
        <source>Moves the start to %1, heading %2.</source>
        <translation>Déplace le départ en %1, %2.</translation>
    </message>
    <message>
        <source>Your pupils&apos; own game must roll again until an apple is on grass.</source>
        <translation>Le jeu de vos élèves doit refaire le tirage jusqu’à ce que la pomme soit sur l’herbe.</translation>
    </message>
    <message>
        <source>%1 would start at %2, heading %3.</source>
        <translation>%1 démarrerait en %2, %3.</translation>
    </message>
    <message>
        <source>It would be as long as Blue.</source>
        <translation>Il serait aussi long que Bleu.</translation>
    </message>
    <message>
        <source>The cells, as column and row: %1.</source>
        <translation>Les cases (colonne et rangée)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The starts look uneven, and no even place was found for Orange. Try a mirrored garden.</source>
        <translation>Les départs semblent inégaux, et aucune place équivalente n’a été trouvée pour Orange. Essayez un jardin en miroir.</translation>
    </message>
    <message>
        <source>The snake crashes within a second, and no better start was found. Try a slower speed.</source>
        <translation>Le serpent se cogne en moins d’une seconde, et aucun meilleur départ n’a été trouvé. Essayez une vitesse plus lente.</translation>
    </message>
    <message>
        <source>No doors, walls or gravel were found that make it fair and leave enough grass.</source>
        <translation>Aucune façon de le rendre juste en laissant assez d’herbe n’a été trouvée, ni avec des portes, ni avec des murs ou du gravier.</translation>
    </message>
    <message>
        <source>%1 would make it fair.</source>
        <extracomment>%1 is the name of another fix&apos;s button.</extracomment>
        <translation>«&#xa0;%1&#xa0;» le rendrait juste.</translation>
    </message>
    <message>
        <source>You could give the snake a wide loop of grass to go round.</source>
        <translation>Vous pourriez offrir au serpent une large boucle d’herbe où tourner.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <extracomment>A place. It stands for %1 in sentences such as &quot;Put a wall at %1.&quot;</extracomment>
        <translation>colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>herbe</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>gravier</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>portail %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; %4 starts here, heading %5</source>
        <translation>Colonne %1, rangée %2&#xa0;: %3&#xa0;; %4 part d’ici, %5</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3; the snake starts here, heading %4</source>
        <translation>Colonne %1, rangée %2&#xa0;: %3&#xa0;; le serpent part d’ici, %4</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Colonne %1, rangée %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next three are ways of going. They stand for %2 in &quot;The snake starts at %1, heading %2.&quot;</extracomment>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>Mice %1</source>
        <translation>Souris %1</translation>
    </message>
    <message>
        <source>Apples %1</source>
        <translation>Pommes %1</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2.</source>
        <translation>Le serpent démarre en %1, %2.</translation>
    </message>
    <message>
        <source>%1 starts at %2, heading %3.</source>
        <translation>%1 démarre en %2, %3.</translation>
    </message>
    <message>
        <source>Apples eaten: %1.</source>
        <extracomment>Keep %1 last in the four sentences on what was eaten: Scratch puts its number after the words.</extracomment>
        <translation>Pommes mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Apples and mice eaten: %1.</source>
        <translation>Pommes et souris mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mice eaten: %1.</source>
        <translation>Souris mangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hit a wall!</source>
        <translation>Aïe, un mur&#xa0;!</translation>
    </message>
    <message>
        <source>Hit the edge!</source>
        <translation>Aïe, le bord&#xa0;!</translation>
    </message>
    <message>
        <source>Hit your own tail!</source>
        <translation>Aïe, tu te mords&#xa0;!</translation>
    </message>
    <message>
        <source>Head-on!</source>
        <translation>Choc de face&#xa0;!</translation>
    </message>
    <message>
        <source>Hit the other snake!</source>
        <translation>Aïe, l’autre serpent&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>The snake at %1 is %n cells long, and this board has room for %2 in a line. Make it shorter.</source>
        <translation>
            <numerusform>Le serpent en %1 mesure %n case, et ce plateau n’en aligne que %2. Raccourcissez-le.</numerusform>
            <numerusform>Le serpent en %1 mesure %n cases, et ce plateau n’en aligne que %2. Raccourcissez-le.</numerusform>
        </translation>
    </message>
    <message>
        <source>Portal %1 at %2 is on its own. Now place its partner.</source>
        <translation>Le portail %1 en %2 est seul. Placez maintenant son jumeau.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n portals %1, the first at %2. Keep just two.</source>
        <translation>
            <numerusform>Il y a %n portail %1, en %2. Il en faut deux.</numerusform>
            <numerusform>Il y a %n portails %1, le premier en %2. N’en gardez que deux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake at %1 does not fit on the board. Move or turn it.</source>
        <translation>Le serpent en %1 ne tient pas sur le plateau. Déplacez-le ou tournez-le.</translation>
    </message>
    <message>
        <source>The snake starts on a portal at %1. Move one of them.</source>
        <translation>Le serpent démarre sur un portail en %1. Déplacez l’un des deux.</translation>
    </message>
    <message>
        <source>The snake starts on a wall at %1. Move it, or erase the wall.</source>
        <translation>Le serpent démarre sur un mur en %1. Déplacez-le, ou effacez le mur.</translation>
    </message>
    <message>
        <source>The two snakes start on top of each other at %1. Move one of them.</source>
        <translation>Les deux serpents démarrent l’un sur l’autre en %1. Déplacez l’un des deux.</translation>
    </message>
    <message>
        <source>%1 cannot be played yet. %2</source>
        <translation>%1&#xa0;: pas encore jouable. %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Level %1 &quot;%2&quot;</source>
        <translation>Niveau %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n autre</numerusform>
            <numerusform>%1, et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no goal, so players reach the next level only by filling all the grass.</source>
        <translation>%1&#xa0;: sans objectif, on n’atteint le niveau suivant qu’en occupant toute l’herbe.</translation>
    </message>
    <message>
        <source>There are more than the limit of 5,000 levels.</source>
        <translation>La limite de 5&#xa0;000 niveaux est dépassée.</translation>
    </message>
    <message>
        <source>This computer has too little memory for that. Try it with fewer levels.</source>
        <translation>Cet ordinateur n’a pas assez de mémoire pour cela. Essayez avec moins de niveaux.</translation>
    </message>
    <message>
        <source>Your garden can always be won, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>On peut toujours gagner dans ton jardin, mais le serpent en %1 a peu de place devant lui&#xa0;: il faut tourner tout de suite.</translation>
    </message>
    <message>
        <source>Both snakes can get round your garden, but one of them seems to have the better start.</source>
        <translation>Les deux serpents peuvent parcourir ton jardin, mais l’un semble avoir un meilleur départ.</translation>
    </message>
    <message>
        <source>Well done: both snakes can get round your garden, and neither has a much better start.</source>
        <translation>Bravo&#xa0;: les deux serpents peuvent parcourir ton jardin, et aucun n’est vraiment avantagé au départ.</translation>
    </message>
    <message>
        <source>Well done: your garden can always be won, and its portals make a short cut from %1 to %2.</source>
        <translation>Bravo&#xa0;: on peut toujours gagner dans ton jardin, et ses portails font un raccourci entre deux cases (%1 et %2).</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 just needs a partner.</source>
        <translation>Ton jardin est presque prêt&#xa0;: il manque juste un jumeau au portail en %1.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the portal at %1 has too many partners, and the snake would not know where to come out.</source>
        <translation>Ton jardin est presque prêt&#xa0;: le portail en %1 a trop de jumeaux, et le serpent ne saurait pas où ressortir.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the snake just needs room to start at %1.</source>
        <translation>Ton jardin est presque prêt&#xa0;: il faut juste de la place pour le départ du serpent, en %1.</translation>
    </message>
    <message>
        <source>Put a second portal on the grass, such as at %1.</source>
        <translation>Mets un deuxième portail sur l’herbe, par exemple en %1.</translation>
    </message>
    <message>
        <source>Put a wall at %1.</source>
        <translation>Mets un mur en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Put walls in the %n yellow frames.</source>
        <translation>
            <numerusform>Mets un mur dans %n cadre jaune.</numerusform>
            <numerusform>Mets des murs dans les %n cadres jaunes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the portal at %1.</source>
        <translation>Enlève le portail en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n portals in yellow frames.</source>
        <translation>
            <numerusform>Enlève %n portail encadré de jaune.</numerusform>
            <numerusform>Enlève les %n portails encadrés de jaune.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take away the wall at %1.</source>
        <translation>Enlève le mur en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n walls in yellow frames.</source>
        <translation>
            <numerusform>Enlève %n mur encadré de jaune.</numerusform>
            <numerusform>Enlève les %n murs encadrés de jaune.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made a snug corner at %1: once the snake has grown, it has no room to turn round on the stripes.</source>
        <translation>Tu as fait un petit coin douillet en %1&#xa0;: une fois grand, le serpent n’a plus la place de faire demi-tour sur les hachures.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way past %1.</source>
        <translation>Tu as fait un vrai casse-tête&#xa0;: même l’ordinateur n’a pas trouvé de passage sûr en %1.</translation>
    </message>
    <message>
        <source>You have made a real puzzle: even the computer found no safe way round it for a long snake.</source>
        <translation>Tu as fait un vrai casse-tête&#xa0;: même l’ordinateur n’y a pas trouvé de circuit sûr pour un long serpent.</translation>
    </message>
    <message>
        <source>Give the snake more grass in front of its start.</source>
        <translation>Laisse plus d’herbe devant le départ du serpent.</translation>
    </message>
    <message>
        <source>Give the snake a wide loop of grass to go round.</source>
        <translation>Offre au serpent une large boucle d’herbe où tourner.</translation>
    </message>
    <message>
        <source>Start with a snake of length %1.</source>
        <translation>Commence avec un serpent de longueur %1.</translation>
    </message>
    <message>
        <source>Start the snake at %1, heading %2.</source>
        <translation>Fais démarrer le serpent en %1, %2.</translation>
    </message>
    <message>
        <source>Set the goal to %1, so that the snake stays short enough.</source>
        <translation>Mets l’objectif à %1, pour que le serpent reste assez court.</translation>
    </message>
    <message>
        <source>Build a room that the snake can reach only through a portal. Can it get out again?</source>
        <translation>Construis une pièce où le serpent ne peut entrer que par un portail. Peut-il en ressortir&#xa0;?</translation>
    </message>
    <message>
        <source>Draw the first letter of your name in walls. Can the snake still get everywhere?</source>
        <translation>Dessine la première lettre de ton prénom avec des murs. Le serpent peut-il encore aller partout&#xa0;?</translation>
    </message>
    <message>
        <source>Add a pair of portals. Can a friend still win?</source>
        <translation>Ajoute une paire de portails. Tes camarades peuvent-ils encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Save your level again and hand in the new file. As plain text, it is 12 rows of 16 letters: a dot for grass, # for a wall, and O for a portal.</source>
        <translation>Enregistre de nouveau ton niveau et rends le nouveau fichier. En texte brut, il a 12 rangées de 16 lettres&#xa0;: un point pour l’herbe, # pour un mur et O pour un portail.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Longer snake wins</source>
        <translation>Le plus long gagne</translation>
    </message>
    <message>
        <source>If both crash</source>
        <translation>Double choc</translation>
    </message>
    <message>
        <source>Change Who Wins</source>
        <translation>Changer qui gagne</translation>
    </message>
    <message>
        <source>In seconds. A smaller time between moves makes a faster snake.</source>
        <translation>En secondes. Plus le temps entre deux pas est court, plus le serpent est rapide.</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Score à faire</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Changer l’objectif</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <translation>On traverse</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>On se cogne</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Au bord</translation>
    </message>
    <message>
        <source>Change Edges</source>
        <translation>Changer les bords</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Changer la vitesse</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s par pas</translation>
    </message>
    <message>
        <source> s faster</source>
        <translation> s de moins</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Au plus vite</translation>
    </message>
    <message>
        <source>At its next move</source>
        <translation>Au pas suivant</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>Snake turns</source>
        <translation>Virage</translation>
    </message>
    <message>
        <source>Change Turning</source>
        <translation>Changer les virages</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>At the first key</source>
        <translation>À la 1re touche</translation>
    </message>
    <message>
        <source>Snake sets off</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Change Setting Off</source>
        <translation>Changer le démarrage</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>N’importe où</translation>
    </message>
    <message>
        <source>Not in line with the snake</source>
        <translation>Pas dans l’axe du serpent</translation>
    </message>
    <message>
        <source>On a chosen cell</source>
        <translation>Sur une case choisie</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>On recommence</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>Après un choc</translation>
    </message>
    <message>
        <source>Change What a Crash Does</source>
        <translation>Changer l’effet d’un choc</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>Change Food</source>
        <translation>Changer la nourriture</translation>
    </message>
    <message>
        <source>%1 through portal %2</source>
        <extracomment>A place, as in &quot;Head to (10, 3) through portal O&quot;. So is &quot;%1 across the edge&quot;.</extracomment>
        <translation>%1 par le portail %2</translation>
    </message>
    <message>
        <source>%1 across the edge</source>
        <translation>%1 par le bord</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is a wall</source>
        <translation>La tête visait %1&#xa0;: c’est un mur</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is off the board</source>
        <translation>La tête visait %1&#xa0;: c’est hors du plateau</translation>
    </message>
    <message>
        <source>Head aimed at %1, which is its own body</source>
        <translation>La tête visait %1&#xa0;: c’est son propre corps</translation>
    </message>
    <message>
        <source>Blue crashed into Orange at %1</source>
        <translation>Bleu a heurté Orange en %1</translation>
    </message>
    <message>
        <source>Orange crashed into Blue at %1</source>
        <translation>Orange a heurté Bleu en %1</translation>
    </message>
    <message>
        <source>%1 crashed over the edge, aiming at %2</source>
        <translation>%1 a heurté le bord en visant %2</translation>
    </message>
    <message>
        <source>%1 crashed into a wall at %2</source>
        <translation>%1 a heurté un mur en %2</translation>
    </message>
    <message>
        <source>%1 crashed into itself at %2</source>
        <translation>%1 s’est mordu en %2</translation>
    </message>
    <message>
        <source>Head to %1; it ate, so the tail stayed</source>
        <translation>Tête en %1&#xa0;; il a mangé, donc la queue est restée</translation>
    </message>
    <message>
        <source>Head to %1; the tail left %2</source>
        <translation>Tête en %1&#xa0;; la queue a quitté %2</translation>
    </message>
    <message>
        <source>%1 to %2, and ate</source>
        <translation>%1 va en %2 et mange</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 va en %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>The goal is reached, %1 to %2</source>
        <translation>L’objectif est atteint, %1 à %2</translation>
    </message>
    <message>
        <source>The garden is full, at %1 to %2</source>
        <translation>Le jardin est plein, %1 à %2</translation>
    </message>
    <message>
        <source>They crashed nose to nose at %1 and %2</source>
        <translation>Ils se sont cognés nez à nez en %1 et %2</translation>
    </message>
    <message>
        <source>Both heads aimed at %1</source>
        <translation>Les deux têtes visaient %1</translation>
    </message>
    <message>
        <source>%1; %2, in the same tick</source>
        <translation>%1&#xa0;; %2, au même tic</translation>
    </message>
    <message>
        <source>%1: a draw</source>
        <translation>%1&#xa0;: égalité</translation>
    </message>
    <message>
        <source>%1: %2 is longer, and wins</source>
        <translation>%1&#xa0;: %2 est plus long et gagne</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1&#xa0;: %2 gagne</translation>
    </message>
    <message>
        <source>Blue starts at %1,
and Orange at %2</source>
        <translation>Bleu démarre en %1,
et Orange en %2</translation>
    </message>
    <message>
        <source>The snake starts at %1, heading %2</source>
        <translation>Le serpent démarre en %1, %2</translation>
    </message>
    <message>
        <source>The clipboard holds no letters.</source>
        <translation>Le presse-papiers ne contient pas de lettres.</translation>
    </message>
    <message>
        <source>The letters are %1×%2, and this board is only %3×%4.</source>
        <translation>Les lettres font %1×%2, et ce plateau seulement %3×%4.</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Garden %1</source>
        <translation>Jardin %1</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Dupliquer le niveau</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>Dupliquer les niveaux</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Supprimer le niveau</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Supprimer les niveaux</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Déplacer le niveau</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>Déplacer les niveaux</translation>
    </message>
    <message>
        <source>Use Rules for All Levels</source>
        <translation>Appliquer les règles à tous les niveaux</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>La copie de secours est endommagée.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written.</source>
        <translation>Impossible d’écrire dans le dossier des copies de secours.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>Peindre un mur</translation>
    </message>
    <message>
        <source>Paint Gravel</source>
        <translation>Peindre du gravier</translation>
    </message>
    <message>
        <source>Place Portal</source>
        <translation>Placer un portail</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Tracer une ligne</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Tracer un rectangle</translation>
    </message>
    <message>
        <source>Move Portal</source>
        <translation>Déplacer le portail</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>Placer des portails</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Tout corriger</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>Trier par difficulté</translation>
    </message>
    <message numerus="yes">
        <source>This level has %n rows, but the text has %1.</source>
        <translation>
            <numerusform>Ce niveau a %n rangée, mais le texte en a %1.</numerusform>
            <numerusform>Ce niveau a %n rangées, mais le texte en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle to play</source>
        <translation>Niveau paisible</translation>
    </message>
    <message>
        <source>Easy to play</source>
        <translation>Niveau facile</translation>
    </message>
    <message>
        <source>Tricky to play</source>
        <translation>Niveau corsé</translation>
    </message>
    <message>
        <source>Hard to play</source>
        <translation>Niveau difficile</translation>
    </message>
    <message>
        <source>Fiendish to play</source>
        <translation>Niveau infernal</translation>
    </message>
    <message>
        <source>Handed in again</source>
        <translation>Rendu de nouveau</translation>
    </message>
    <message>
        <source>There is a newer one</source>
        <translation>Un plus récent existe</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>As you handed it out</source>
        <translation>Tel que distribué</translation>
    </message>
    <message>
        <source>Same as their other</source>
        <translation>Comme son autre rendu</translation>
    </message>
    <message>
        <source>Same as %1&apos;s</source>
        <translation>Le même que chez %1</translation>
    </message>
    <message>
        <source>Check its tiles</source>
        <translation>Tuiles à vérifier</translation>
    </message>
    <message>
        <source>You can fix it</source>
        <translation>Peut se corriger</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>This is the same garden as %1.</source>
        <translation>C’est le même jardin que celui-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You have fixed this level. The pupil&apos;s file is as it was.</source>
        <translation>Vous avez corrigé ce niveau. Le fichier de l’élève est intact.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fair</source>
        <translation>
            <numerusform>%n juste</numerusform>
            <numerusform>%n justes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfair</source>
        <translation>
            <numerusform>%n injuste</numerusform>
            <numerusform>%n injustes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsure</source>
        <translation>
            <numerusform>%n incertain</numerusform>
            <numerusform>%n incertains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n injouable</numerusform>
            <numerusform>%n injouables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same as another</source>
        <translation>
            <numerusform>%n en double</numerusform>
            <numerusform>%n en double</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n illisible</numerusform>
            <numerusform>%n illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d MMMM yyyy &apos;à&apos; HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>Show Details has %n more.</source>
        <translation>
            <numerusform>«&#xa0;Montrer les détails&#xa0;» en affiche %n de plus.</numerusform>
            <numerusform>«&#xa0;Montrer les détails&#xa0;» en affiche %n de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message numerus="yes">
        <source>%n levels are not ready</source>
        <translation>
            <numerusform>%n niveau n’est pas prêt</numerusform>
            <numerusform>%n niveaux ne sont pas prêts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels need a fix</source>
        <translation>
            <numerusform>%n niveau est à corriger</numerusform>
            <numerusform>%n niveaux sont à corriger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Doctor can fix %n of them here.</source>
        <translation>
            <numerusform>Le Docteur peut en corriger %n ici.</numerusform>
            <numerusform>Le Docteur peut en corriger %n ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yellow frames show what would change.</source>
        <translation>Les cadres jaunes montrent ce qui changerait.</translation>
    </message>
    <message>
        <source>Your pupils&apos; files stay as they are.</source>
        <translation>Les fichiers de vos élèves restent intacts.</translation>
    </message>
    <message>
        <source>Undo takes it all back.</source>
        <translation>Édition &gt; Annuler remet tout comme avant.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select its card, and click Fix.</source>
        <translation>Un niveau sans case à cocher attend votre choix&#xa0;: sélectionnez sa carte, et cliquez sur Corriger.</translation>
    </message>
    <message>
        <source>A level with no tick box needs your choice: select it in the editor, and the Doctor offers the next step.</source>
        <translation>Un niveau sans case à cocher attend votre choix&#xa0;: sélectionnez-le dans l’éditeur, et le Docteur proposera la suite.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Fix All Levels</source>
        <translation>Corriger tous les niveaux</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Retour</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n Levels</source>
        <translation>
            <numerusform>Corriger %n niveau</numerusform>
            <numerusform>Corriger %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix and Export</source>
        <translation>Corriger et exporter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Pour jouer</translation>
    </message>
    <message>
        <source>To teach</source>
        <translation>Pour enseigner</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Un seul niveau</translation>
    </message>
    <message>
        <source>What do you want to print?</source>
        <translation>Que voulez-vous imprimer&#xa0;?</translation>
    </message>
    <message>
        <source>What does your class use?</source>
        <translation>Qu’utilise votre classe&#xa0;?</translation>
    </message>
    <message>
        <source>Your class&apos;s language</source>
        <translation>Langue de votre classe</translation>
    </message>
    <message>
        <source>The language of all that your pupils read. Your levels keep their own names and hints.</source>
        <translation>La langue de tout ce que lisent vos élèves. Vos niveaux gardent leurs noms et leurs indices.</translation>
    </message>
    <message>
        <source>Chinese (no font for it here)</source>
        <translation>Chinois (police absente)</translation>
    </message>
    <message>
        <source>Which level should it replace?</source>
        <translation>Quel niveau doit-il remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>This project has several levels. &quot;%1&quot; takes the place of the one that you choose.</source>
        <translation>Ce projet a plusieurs niveaux. «&#xa0;%1&#xa0;» prend la place de celui que vous choisissez.</translation>
    </message>
    <message>
        <source>Replace in a Copy…</source>
        <translation>Remplacer dans une copie…</translation>
    </message>
    <message>
        <source>Which list holds the level?</source>
        <translation>Quelle liste contient le niveau&#xa0;?</translation>
    </message>
    <message>
        <source>This project has no list called &quot;level&quot;. The rows of &quot;%1&quot; go into the one that you choose.</source>
        <translation>Ce projet n’a pas de liste nommée «&#xa0;level&#xa0;». Les rangées de «&#xa0;%1&#xa0;» iront dans celle que vous choisissez.</translation>
    </message>
    <message>
        <source>Use This List</source>
        <translation>Utiliser cette liste</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>L’archive est tronquée ou endommagée.</translation>
    </message>
    <message>
        <source>Ask for a fresh copy.</source>
        <translation>Demandez-en une nouvelle copie.</translation>
    </message>
    <message>
        <source>Archives inside archives are read only two deep.</source>
        <translation>Les archives imbriquées ne sont lues que sur deux étages.</translation>
    </message>
    <message>
        <source>Unpack the outer one first.</source>
        <translation>Décompressez d’abord la première.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Il est protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Unpack the archive first.</source>
        <translation>Décompressez d’abord l’archive.</translation>
    </message>
    <message>
        <source>%1 These files had been written already, and could not be put back: %2.</source>
        <translation>%1 Ces fichiers étaient déjà écrits, et n’ont pas pu être remis comme avant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There are more notes on this file, which are not shown.</source>
        <translation>Il y a d’autres remarques sur ce fichier, qui ne sont pas affichées.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>These levels have %1 cells. To stay within the limit of 256 MiB, a bundle takes at most %2. Split the pack, or export one kind of game.</source>
        <translation>Ces niveaux ont %1 cases. Pour rester sous la limite de 256&#xa0;Mio, un lot en prend au plus %2. Divisez le pack, ou exportez un seul type de jeu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already there with other contents, in a folder that is read. Move it away, or write outside that folder.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà avec un autre contenu, dans un dossier qui est lu. Déplacez-le, ou écrivez hors de ce dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has levels that the new file lacks, and they would be lost. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» contient des niveaux absents du nouveau fichier, qui seraient perdus. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Snake Garden cannot read this kind of document.</source>
        <translation>Snake Garden ne sait pas lire ce type de document.</translation>
    </message>
    <message>
        <source>Copy the rows from it, and paste them or save them as plain text.</source>
        <translation>Copiez-en les rangées, puis collez-les ou enregistrez-les en texte brut.</translation>
    </message>
    <message>
        <source>The level is only coloured in, and colours are not read.</source>
        <translation>Le niveau est seulement colorié, et les couleurs ne sont pas lues.</translation>
    </message>
    <message>
        <source>Type # in each wall&apos;s cell and . in each cell of grass, and hand in the file again.</source>
        <translation>Il faut taper # dans chaque case de mur et un point dans chaque case d’herbe, puis rendre le fichier de nouveau.</translation>
    </message>
    <message>
        <source>This is only a link to a Scratch project.</source>
        <translation>Ce n’est qu’un lien vers un projet Scratch.</translation>
    </message>
    <message>
        <source>Open it, choose File &gt; Save to your computer, and hand in the .sb3 file.</source>
        <translation>Il faut l’ouvrir, choisir Fichier &gt; Sauvegarder sur votre ordinateur, et rendre le fichier .sb3.</translation>
    </message>
    <message>
        <source>This is only a link, and the document is not in it.</source>
        <translation>Ce n’est qu’un lien, sans le document.</translation>
    </message>
    <message>
        <source>Open it, download a copy as Word (.docx), Excel (.xlsx) or PowerPoint (.pptx), and hand in that file.</source>
        <translation>Il faut l’ouvrir, télécharger une copie au format Word (.docx), Excel (.xlsx) ou PowerPoint (.pptx), et rendre ce fichier.</translation>
    </message>
    <message>
        <source>This file is from Pages, Numbers or Keynote.</source>
        <translation>Ce fichier vient de Pages, Numbers ou Keynote.</translation>
    </message>
    <message>
        <source>There, choose File &gt; Export To, pick Word, Excel or PowerPoint, and hand in that file.</source>
        <translation>Il faut y choisir Fichier &gt; Exporter vers, puis Word, Excel ou PowerPoint, et rendre ce fichier.</translation>
    </message>
    <message>
        <source>There is no level in this document: it has no letters.</source>
        <translation>Il n’y a aucun niveau dans ce document&#xa0;: il ne contient pas de lettres.</translation>
    </message>
    <message>
        <source>Colours and pictures are not read. Type the rows with . for grass and # for a wall.</source>
        <translation>Les couleurs et les images ne sont pas lues. Il faut taper les rangées, avec un point pour l’herbe et # pour un mur.</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Impossible d’ouvrir ce dossier.</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Vérifiez que vous avez le droit de le lire.</translation>
    </message>
    <message>
        <source>LEVELS is set a second time here.</source>
        <translation>LEVELS est défini ici une deuxième fois.</translation>
    </message>
    <message>
        <source>Keep just one.</source>
        <translation>N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>Only plain words in quotes, numbers and lists can be read here, since the game is never run.</source>
        <translation>Seuls les textes entre guillemets, les nombres et les listes peuvent être lus ici, car le jeu n’est jamais lancé.</translation>
    </message>
    <message>
        <source>Write the value out in full.</source>
        <translation>Écrivez la valeur en entier.</translation>
    </message>
    <message>
        <source>This cannot follow a backslash.</source>
        <translation>Ceci ne peut pas suivre une barre oblique inverse.</translation>
    </message>
    <message>
        <source>For a backslash itself, write two.</source>
        <translation>Pour obtenir la barre elle-même, écrivez-en deux.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>La parenthèse, le crochet ou l’accolade qui s’ouvre ici ne se referme jamais.</translation>
    </message>
    <message>
        <source>The game may be cut off.</source>
        <translation>Le jeu est peut-être tronqué.</translation>
    </message>
    <message>
        <source>No level in this project.</source>
        <translation>Aucun niveau dans ce projet.</translation>
    </message>
    <message>
        <source>A level is rows of letters such as #......#, in a list or in a stack of &quot;add&quot; blocks.</source>
        <translation>Un niveau est fait de rangées de lettres comme #......#, dans une liste ou une pile de blocs «&#xa0;ajouter&#xa0;».</translation>
    </message>
    <message>
        <source>This is rich text (RTF).</source>
        <translation>C’est du texte enrichi (RTF).</translation>
    </message>
    <message>
        <source>Save it as plain text (.txt); in TextEdit, choose Format, then Make Plain Text.</source>
        <translation>Il faut l’enregistrer en texte brut (.txt)&#xa0;; dans TextEdit&#xa0;: Format, puis «&#xa0;Convertir au format Texte&#xa0;».</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>C’est un PDF.</translation>
    </message>
    <message>
        <source>This is a picture, and its letters cannot be read.</source>
        <translation>C’est une image, et ses lettres ne peuvent pas être lues.</translation>
    </message>
    <message>
        <source>Type the rows as plain text, or export the list from Scratch.</source>
        <translation>Il faut taper les rangées en texte brut, ou exporter la liste depuis Scratch.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Word or Excel file.</source>
        <translation>C’est un fichier Word ou Excel ancien, ou protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Save it as .docx, .xlsx or plain text, with no password.</source>
        <translation>Il faut l’enregistrer en .docx, en .xlsx ou en texte brut, sans mot de passe.</translation>
    </message>
    <message>
        <source>There is no level in this program.</source>
        <translation>Il n’y a aucun niveau dans ce programme.</translation>
    </message>
    <message>
        <source>A level is a list of 12 rows in quotes, such as &quot;#..............#&quot;.</source>
        <translation>Un niveau est une liste de 12 rangées entre guillemets, comme &quot;#..............#&quot;.</translation>
    </message>
    <message>
        <source>There is no level in this file.</source>
        <translation>Il n’y a aucun niveau dans ce fichier.</translation>
    </message>
    <message>
        <source>A level is 12 rows of 16 letters, with . for grass and # for a wall.</source>
        <translation>Un niveau a 12 rangées de 16 lettres, avec un point pour l’herbe et # pour un mur.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are stored as %1, which cannot be read.</source>
        <translation>Les calques de la carte sont enregistrés en %1, qui ne peut pas être lu.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, set Tile Layer Format to CSV, and save again.</source>
        <translation>Dans Tiled, ouvrez «&#xa0;Propriétés de la carte&#xa0;», réglez «&#xa0;Format de calque de tuiles&#xa0;» sur CSV, et enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>The map is infinite.</source>
        <translation>La carte est infinie.</translation>
    </message>
    <message>
        <source>In Tiled, open Map Properties, untick Infinite, and save again.</source>
        <translation>Dans Tiled, ouvrez «&#xa0;Propriétés de la carte&#xa0;», décochez «&#xa0;Infinie&#xa0;», et enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>The map is &quot;%1&quot;.</source>
        <translation>La carte est de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only orthogonal maps, of plain squares, can be read.</source>
        <translation>Seules les cartes orthogonales, à cases carrées, peuvent être lues.</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given twice, the second time on line %1.</source>
        <translation>La clé «&#xa0;%2&#xa0;» figure deux fois, la seconde à la ligne %1.</translation>
    </message>
    <message>
        <source>The file is damaged near line %1.</source>
        <translation>Le fichier est endommagé vers la ligne %1.</translation>
    </message>
    <message>
        <source>A comma, a quote or a bracket may be missing or too many, or the file may be cut off.</source>
        <translation>Il y a peut-être une virgule, un guillemet, un crochet ou une accolade en trop ou en moins, ou le fichier est tronqué.</translation>
    </message>
    <message>
        <source>This pack is version %1, from a newer Snake Garden.</source>
        <translation>Ce pack est en version %1 et vient d’un Snake Garden plus récent.</translation>
    </message>
    <message>
        <source>Upgrade Snake Garden to open it.</source>
        <translation>Mettez Snake Garden à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has %3, which is not a tile.</source>
        <extracomment>%3 is a letter in quotes, &quot;a space&quot; or &quot;an invisible character&quot;.</extracomment>
        <translation>En rangée %1, colonne %2, il y a %3, qui n’est pas une tuile.</translation>
    </message>
    <message>
        <source>Use . for grass, # for a wall, O for a portal or : for gravel.</source>
        <translation>On écrit «&#xa0;.&#xa0;» pour l’herbe, «&#xa0;#&#xa0;» pour un mur, «&#xa0;O&#xa0;» pour un portail et «&#xa0;:&#xa0;» pour le gravier.</translation>
    </message>
    <message>
        <source>The Scratch project is damaged.</source>
        <translation>Le projet Scratch est endommagé.</translation>
    </message>
    <message>
        <source>Save it from Scratch again.</source>
        <translation>Il faut le sauvegarder de nouveau depuis Scratch.</translation>
    </message>
    <message>
        <source>This project is from Scratch 2.</source>
        <translation>Ce projet vient de Scratch 2.</translation>
    </message>
    <message>
        <source>Load it into Scratch 3, and save it again.</source>
        <translation>Il faut l’ouvrir dans Scratch 3 et le sauvegarder de nouveau.</translation>
    </message>
    <message>
        <source>Fix this level first</source>
        <translation>Corrigez d’abord ce niveau</translation>
    </message>
    <message>
        <source>Making &quot;%1&quot;…</source>
        <translation>Création de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not exported</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été exporté</translation>
    </message>
    <message>
        <source>The copy will hold the board as you see it. Your text stays in this window.</source>
        <translation>La copie contiendra le plateau tel que vous le voyez. Votre texte reste dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Copy the Board</source>
        <translation>Copier le plateau</translation>
    </message>
    <message>
        <source>The folder could not be made, because &quot;%1&quot; does not exist.</source>
        <translation>Le dossier n’a pas pu être créé, car «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Another &quot;%1&quot; is already there, and was left as it is.</source>
        <translation>Un autre fichier «&#xa0;%1&#xa0;» est déjà là, et reste tel quel.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>&amp;Registers…</source>
        <translation>&amp;Listes de classe…</translation>
    </message>
    <message>
        <source>&amp;Lesson Kit…</source>
        <translation>&amp;Kit pédagogique…</translation>
    </message>
    <message>
        <source>If it is a zip of several files, unzip it: its folder will do.</source>
        <translation>Si c’est un zip de plusieurs fichiers, décompressez-le&#xa0;: son dossier conviendra.</translation>
    </message>
    <message>
        <source>An archive inside another unpacks to more than the limit of 64 MiB.</source>
        <translation>Une archive contenue dans une autre dépasse, une fois décompressée, la limite de 64 Mio.</translation>
    </message>
    <message>
        <source>Our gardens</source>
        <translation>Nos jardins</translation>
    </message>
    <message>
        <source>The gardens of %1</source>
        <translation>Nos jardins&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>À qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>A pupil&apos;s garden</source>
        <translation>Jardin d’un élève</translation>
    </message>
    <message>
        <source>The pupil has handed in a newer one.</source>
        <translation>L’élève a rendu une version plus récente.</translation>
    </message>
    <message>
        <source>No longer among the hand-ins</source>
        <translation>N’est plus parmi les rendus</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Rien de rendu</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>what a teacher gives for work</comment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Own levels</source>
        <translation>Niveaux créés</translation>
    </message>
    <message>
        <source>Fair levels</source>
        <translation>Niveaux justes</translation>
    </message>
    <message>
        <source>What the Doctor found</source>
        <translation>Avis du Docteur</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>This register is from a newer Snake Garden. Upgrade Snake Garden to open it.</source>
        <translation>Cette liste vient d’un Snake Garden plus récent. Mettez Snake Garden à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file of this register is damaged.</source>
        <translation>Le fichier de cette liste est endommagé.</translation>
    </message>
    <message>
        <source>A register has at most 5,000 names.</source>
        <translation>Une liste compte au plus 5 000 noms.</translation>
    </message>
    <message>
        <source>first name|given name|forename</source>
        <extracomment>These three are never shown. Each lists what a school&apos;s spreadsheet may call that column.</extracomment>
        <translation>prénom</translation>
    </message>
    <message>
        <source>surname|last name|family name</source>
        <translation>nom de famille</translation>
    </message>
    <message>
        <source>name|full name|pupil|student|pupil name|student name</source>
        <translation>nom|nom complet|élève|nom de l’élève|nom et prénom</translation>
    </message>
    <message numerus="yes">
        <source>There are %n columns of words, and no heading says which hold the names.</source>
        <translation>
            <numerusform>Il y a %n colonne de mots, et aucun en-tête n’indique où sont les noms.</numerusform>
            <numerusform>Il y a %n colonnes de mots, et aucun en-tête n’indique où sont les noms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one column of names, or two with the first name first.</source>
        <translation>Gardez une colonne de noms, ou deux avec le prénom en premier.</translation>
    </message>
    <message>
        <source>The name on line %1 is longer than the limit of 200 characters.</source>
        <translation>Le nom de la ligne %1 dépasse la limite de 200 caractères.</translation>
    </message>
    <message>
        <source>Line %1 has no name, and was left out.</source>
        <translation>La ligne %1 ne contient pas de nom et a été ignorée.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>Il n’y a aucun nom.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Mettez un nom par ligne.</translation>
    </message>
    <message>
        <source>Only the first sheet was read.</source>
        <translation>Seule la première feuille a été lue.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read as a register.</source>
        <translation>Ce type de fichier ne peut pas être lu comme liste de classe.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or as CSV UTF-8, or copy the names and paste them.</source>
        <translation>Enregistrez-le en .xlsx ou en CSV UTF-8, ou copiez les noms et collez-les.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>La ligne %1 contient une lettre illisible, car le fichier n’est pas en UTF-8.</translation>
    </message>
    <message>
        <source>The spreadsheet could not be made: %1</source>
        <translation>Le tableau n’a pas pu être créé&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Il n’y a pas assez de mémoire pour le lire.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were left out: they are in a comment.</source>
        <translation>Les rangées à partir de la ligne %1 ont été ignorées&#xa0;: elles sont dans un commentaire.</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Snake Garden cannot read.</source>
        <translation>C’est un projet LDtk, que Snake Garden ne sait pas lire.</translation>
    </message>
    <message>
        <source>Have LDtk export it as a Tiled map, and open that.</source>
        <translation>Exportez-le depuis LDtk en carte Tiled, et ouvrez celle-ci.</translation>
    </message>
    <message>
        <source>If it is text, save it as UTF-8.</source>
        <translation>Si c’est du texte, il faut l’enregistrer en UTF-8.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so names and hints with letters beyond A to Z were left out.</source>
        <translation>Le fichier n’est pas en UTF-8&#xa0;: les noms et les indices avec d’autres lettres que A à Z ont été ignorés.</translation>
    </message>
    <message>
        <source>To keep them, save it as UTF-8.</source>
        <translation>Pour les garder, enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, from line %2 on, was left out.</source>
        <translation>«&#xa0;%1&#xa0;», à partir de la ligne %2, a été ignoré.</translation>
    </message>
    <message>
        <source>The grid from line %1 on was left out.</source>
        <translation>La grille à partir de la ligne %1 a été ignorée.</translation>
    </message>
    <message>
        <source>None of the wall letters &quot;%1&quot; is in the file&apos;s rows.</source>
        <translation>Aucune des lettres de mur «&#xa0;%1&#xa0;» ne figure dans les rangées du fichier.</translation>
    </message>
    <message>
        <source>Check them: capitals count.</source>
        <translation>Vérifiez-les&#xa0;: les majuscules comptent.</translation>
    </message>
    <message>
        <source>The page has more than the limit of 1 MiB of text, or 50,000 tags.</source>
        <translation>La page dépasse la limite de 1 Mio de texte ou de 50 000 balises.</translation>
    </message>
    <message>
        <source>This game has a second snake, which was left out: only its rows were read.</source>
        <translation>Ce jeu a un second serpent, qui a été ignoré&#xa0;: seules ses rangées ont été lues.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.</source>
        <translation>La rangée %1, colonne %2 contient une lettre illisible, car le fichier n’est pas en UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Il faut l’enregistrer en UTF-8.</translation>
    </message>
    <message>
        <source>Save Markbook</source>
        <translation>Enregistrer le carnet de notes</translation>
    </message>
    <message>
        <source>%1 markbook.xlsx</source>
        <translation>%1 carnet de notes.xlsx</translation>
    </message>
    <message>
        <source>Open it in any spreadsheet program. It has a row for each pupil.</source>
        <translation>Ouvrez-le dans n’importe quel tableur. Il a une ligne par élève.</translation>
    </message>
    <message>
        <source>In the assignment in Moodle, choose &quot;Upload multiple feedback files in a zip&quot;. Feedback files must be switched on in its settings.</source>
        <translation>Dans le devoir Moodle, choisissez l’action qui dépose plusieurs fichiers de feedback dans un zip. Ces fichiers doivent être activés dans les paramètres du devoir.</translation>
    </message>
    <message>
        <source>Only a working copy</source>
        <translation>Seulement une copie de travail</translation>
    </message>
    <message>
        <source>Same as another</source>
        <translation>Le même qu’un autre</translation>
    </message>
    <message>
        <source>This is new since you wrote your comment. Check that it still fits.</source>
        <translation>Ceci est arrivé après votre commentaire. Vérifiez qu’il convient toujours.</translation>
    </message>
    <message>
        <source>Your fix of the earlier one is not used.</source>
        <translation>Votre correction de la version précédente n’est pas utilisée.</translation>
    </message>
    <message>
        <source>It is the same as a level in your pack, or as an example.</source>
        <translation>Il est identique à un niveau de votre pack, ou à un exemple.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more notes on this file.</source>
        <translation>
            <numerusform>Il y a %n autre remarque sur ce fichier.</numerusform>
            <numerusform>Il y a %n autres remarques sur ce fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 handed in</source>
        <translation>%1 sur %2 ont rendu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Choose the List of Names</source>
        <translation>Choisir la liste des noms</translation>
    </message>
    <message>
        <source>Lists of names (%1)</source>
        <translation>Listes de noms (%1)</translation>
    </message>
    <message>
        <source>There are no headings, so the first column was read as the first names.</source>
        <translation>Il n’y a pas d’en-têtes&#xa0;: la première colonne a donc été lue comme celle des prénoms.</translation>
    </message>
    <message>
        <source>Your comment is waiting</source>
        <translation>Votre commentaire attend</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Deux colonnes ont l’en-tête «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The names were read from these columns: %1.</source>
        <translation>Les noms ont été lus dans ces colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, and save the file that is attached to it.</source>
        <translation>Ceci est un e-mail enregistré. Il faut l’ouvrir et enregistrer le fichier joint.</translation>
    </message>
    <message>
        <source>Who is this on the register?</source>
        <translation>Qui est-ce sur la liste de classe&#xa0;?</translation>
    </message>
    <message>
        <source>Most lines seem to have two whole names.</source>
        <translation>La plupart des lignes semblent contenir deux noms complets.</translation>
    </message>
    <message>
        <source>Put one name on each line, or put headings above the columns.</source>
        <translation>Mettez un nom par ligne, ou ajoutez des en-têtes aux colonnes.</translation>
    </message>
    <message>
        <source>Line %1 has only dots, and may be a line to write on. If it is a row, put it right next to the other rows, with no words beside or above it.</source>
        <translation>La ligne %1 n’a que des points&#xa0;: c’est peut-être une ligne pour écrire. Si elle fait partie du niveau, elle doit toucher les autres, sans mots à côté ni au-dessus.</translation>
    </message>
    <message>
        <source>May be several pupils</source>
        <translation>Peut-être plusieurs élèves</translation>
    </message>
    <message>
        <source>The Game&apos;s &amp;QR Code…</source>
        <translation>Code &amp;QR du jeu…</translation>
    </message>
    <message>
        <source>Level &amp;Code</source>
        <translation>&amp;Code du niveau</translation>
    </message>
    <message>
        <source>The level code is copied. It holds the whole level.</source>
        <translation>Le code du niveau est copié. Il contient tout le niveau.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, libzip, libxlsxwriter, qrcodegen and nlohmann-json.</source>
        <translation>Logiciel libre sous licence MIT. Réalisé avec Qt %1, libzip, libxlsxwriter, qrcodegen et nlohmann-json.</translation>
    </message>
    <message>
        <source>Choose Hand In again, copy all of the code, and paste it into your answer.</source>
        <translation>Choisis de nouveau «&#xa0;Rendre&#xa0;», copie tout le code et colle-le dans ta réponse.</translation>
    </message>
    <message>
        <source>You get the steps, and a few lines for the assignment. Under &quot;Draw your own&quot;, pupils can paint a level and hand it in.</source>
        <translation>Vous recevez les étapes et des consignes pour le devoir. Avec «&#xa0;À toi de dessiner&#xa0;», les élèves peuvent peindre un niveau et le rendre.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Code du niveau</translation>
    </message>
    <message>
        <source>A message or a form</source>
        <translation>Un message ou un formulaire</translation>
    </message>
    <message>
        <source>Paste this line into a message. On the web page, pupils paste it under &quot;Open a level&quot;.</source>
        <translation>Collez cette ligne dans un message. Sur la page web, les élèves la collent dans «&#xa0;Ouvrir un niveau&#xa0;».</translation>
    </message>
    <message>
        <source>When your level is ready, choose &quot;Hand In&quot;.</source>
        <translation>Quand ton niveau est prêt, choisis «&#xa0;Rendre&#xa0;».</translation>
    </message>
    <message>
        <source>This is no web address.</source>
        <translation>Ce n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>Open the game in a browser, and copy the address that starts with https.</source>
        <translation>Ouvrez le jeu dans un navigateur et copiez l’adresse qui commence par https.</translation>
    </message>
    <message>
        <source>This address has a login in it, which the whole class would see.</source>
        <translation>Cette adresse contient un identifiant que toute la classe verrait.</translation>
    </message>
    <message>
        <source>This address is longer than the limit of 500 characters.</source>
        <translation>Cette adresse dépasse la limite de 500 caractères.</translation>
    </message>
    <message>
        <source>Point your camera at the square, or type the address.</source>
        <translation>Vise le carré avec ton appareil photo, ou tape l’adresse.</translation>
    </message>
    <message>
        <source>Give what you have downloaded to Class &gt; Collect Class Levels.</source>
        <translation>Ouvrez ce que vous avez téléchargé avec Classe &gt; Ramasser les niveaux de la classe.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the form that is in the assignment, and send the form.</source>
        <translation>Copie le code, colle-le dans le formulaire du devoir, puis envoie le formulaire.</translation>
    </message>
    <message>
        <source>Copy the code, paste it into the assignment&apos;s text box, and submit it.</source>
        <translation>Copie le code, colle-le dans la zone de texte du devoir, puis envoie-le.</translation>
    </message>
    <message>
        <source>Download the game&apos;s file, and open it from your downloads.</source>
        <translation>Télécharge le fichier du jeu et ouvre-le depuis tes téléchargements.</translation>
    </message>
    <message>
        <source>Google Classroom or Sites</source>
        <translation>Google Classroom ou Sites</translation>
    </message>
    <message>
        <source>Choose Copy the Page. In Google Sites, choose Insert &gt; Embed &gt; Embed code, and paste it. Drag the frame as large as it goes.</source>
        <translation>Choisissez «&#xa0;Copier la page&#xa0;». Dans Google Sites, choisissez Insérer &gt; Intégrer &gt; Intégrer le code, et collez-la. Agrandissez le cadre au maximum.</translation>
    </message>
    <message>
        <source>Publish the site, copy its link, and try the link as a pupil would.</source>
        <translation>Publiez le site, copiez son lien et essayez-le comme le ferait un élève.</translation>
    </message>
    <message>
        <source>In Classroom, make an assignment with the link, the form and the lines for the assignment.</source>
        <translation>Dans Classroom, créez un devoir avec le lien, le formulaire et les consignes.</translation>
    </message>
    <message>
        <source>After the lesson, download the form&apos;s responses.</source>
        <translation>Après la séance, téléchargez les réponses du formulaire.</translation>
    </message>
    <message>
        <source>Do not attach the file in Classroom: its preview may not play it.</source>
        <translation>Ne joignez pas le fichier dans Classroom&#xa0;: son aperçu risque de ne pas le faire tourner.</translation>
    </message>
    <message>
        <source>Open the link to the game.</source>
        <translation>Ouvre le lien du jeu.</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>In Teams, make an assignment with this file, a link to the form, and the lines for the assignment.</source>
        <translation>Dans Teams, créez un devoir avec ce fichier, un lien vers le formulaire et les consignes.</translation>
    </message>
    <message>
        <source>After the lesson, open the form&apos;s responses in Excel, and download a copy.</source>
        <translation>Après la séance, ouvrez les réponses du formulaire dans Excel et téléchargez-en une copie.</translation>
    </message>
    <message>
        <source>The preview in Teams may not play the page.</source>
        <translation>L’aperçu de Teams risque de ne pas faire tourner la page.</translation>
    </message>
    <message>
        <source>Moodle</source>
        <translation>Moodle</translation>
    </message>
    <message>
        <source>In your course, choose Add an activity or resource &gt; File, and upload this file. Under Appearance, set Display to Open.</source>
        <translation>Dans votre cours, choisissez Ajouter une activité ou ressource &gt; Fichier, et déposez ce fichier. Sous «&#xa0;Apparence&#xa0;», réglez «&#xa0;Affichage&#xa0;» sur «&#xa0;Ouvrir&#xa0;».</translation>
    </message>
    <message>
        <source>Add an Assignment with the lines for the assignment. Under Submission types, tick Online text.</source>
        <translation>Ajoutez un Devoir avec les consignes. Sous «&#xa0;Types de remise&#xa0;», cochez «&#xa0;Texte en ligne&#xa0;».</translation>
    </message>
    <message>
        <source>After the lesson, choose Download all submissions.</source>
        <translation>Après la séance, choisissez «&#xa0;Télécharger tous les travaux remis&#xa0;».</translation>
    </message>
    <message>
        <source>Open the game in the course.</source>
        <translation>Ouvre le jeu dans le cours.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Make an assignment with a link to this file and the lines for the assignment. Set its submission type to Online, with Text Entry.</source>
        <translation>Créez un devoir avec un lien vers ce fichier et les consignes. Comme type d’envoi, choisissez «&#xa0;En ligne&#xa0;», avec «&#xa0;Saisie de texte&#xa0;».</translation>
    </message>
    <message>
        <source>After the lesson, choose Download Submissions.</source>
        <translation>Après la séance, choisissez «&#xa0;Télécharger les envois&#xa0;».</translation>
    </message>
    <message>
        <source>The preview in Canvas does not play the page.</source>
        <translation>L’aperçu de Canvas ne fait pas tourner la page.</translation>
    </message>
    <message>
        <source>A shared drive</source>
        <translation>Un lecteur partagé</translation>
    </message>
    <message>
        <source>Put this file where the class can read it.</source>
        <translation>Mettez ce fichier là où la classe peut le lire.</translation>
    </message>
    <message>
        <source>Make a folder for their work, which they can write to.</source>
        <translation>Créez un dossier pour leurs travaux, où ils ont le droit d’écrire.</translation>
    </message>
    <message>
        <source>After the lesson, give that folder to Class &gt; Collect Class Levels.</source>
        <translation>Après la séance, ouvrez ce dossier avec Classe &gt; Ramasser les niveaux de la classe.</translation>
    </message>
    <message>
        <source>Open the game&apos;s file on the shared drive.</source>
        <translation>Ouvre le fichier du jeu sur le lecteur partagé.</translation>
    </message>
    <message>
        <source>Choose Download a file, and move that file into the class&apos;s folder.</source>
        <translation>Choisis «&#xa0;Télécharger un fichier&#xa0;», puis déplace ce fichier dans le dossier de la classe.</translation>
    </message>
    <message>
        <source>Open the game: %1</source>
        <translation>Ouvre le jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play it. Then choose &quot;Draw your own&quot;, give your name, and draw a level.</source>
        <translation>Joue. Puis choisis «&#xa0;À toi de dessiner&#xa0;», donne ton nom et dessine un niveau.</translation>
    </message>
    <message>
        <source>There is no level code in this answer.</source>
        <translation>Il n’y a pas de code de niveau dans cette réponse.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>A text with level codes may have at most 4 MiB. Split it.</source>
        <translation>Un texte avec des codes de niveau ne peut dépasser 4 Mio. Divisez-le.</translation>
    </message>
    <message>
        <source>This level code is from a newer Snake Garden.</source>
        <translation>Ce code de niveau vient d’un Snake Garden plus récent.</translation>
    </message>
    <message>
        <source>This level code is cut short or mistyped.</source>
        <translation>Ce code de niveau est coupé ou mal recopié.</translation>
    </message>
    <message>
        <source>Copy all of it again, from SNAKE to its last letter.</source>
        <translation>Recopiez-le en entier, de SNAKE à la dernière lettre.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>L’adresse en code QR</translation>
    </message>
    <message>
        <source>For iPads or a learning platform, choose File &gt; Export, then &quot;Only a browser&quot;.</source>
        <translation>Pour des iPad ou une plateforme scolaire, choisissez Fichier &gt; Exporter, puis «&#xa0;Juste un navigateur&#xa0;».</translation>
    </message>
    <message>
        <source>Choose the File of Hand-ins</source>
        <translation>Choisir le fichier des rendus</translation>
    </message>
    <message>
        <source>Zips, sheets and texts (%1)</source>
        <translation>Zips, tableaux et textes (%1)</translation>
    </message>
    <message>
        <source>This address is for editing the site. Publish it, and copy the published site&apos;s link.</source>
        <translation>Cette adresse sert à modifier le site. Publiez-le et copiez le lien du site publié.</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Code QR du jeu</translation>
    </message>
    <message>
        <source>In %1, make a form with two questions: &quot;Name&quot; and &quot;Level code&quot;.</source>
        <translation>Dans %1, créez un formulaire à deux questions&#xa0;: «&#xa0;Nom&#xa0;» et «&#xa0;Code du niveau&#xa0;».</translation>
    </message>
    <message>
        <source>An iPad cannot play a downloaded page, so it needs a link. Have this file put on your school&apos;s website, or export it again for Google Sites.</source>
        <translation>Un iPad ne fait pas tourner une page téléchargée&#xa0;: il lui faut un lien. Faites mettre ce fichier sur le site de l’école, ou exportez-le de nouveau pour Google Sites.</translation>
    </message>
    <message>
        <source>For a QR code, open the game in the course, and copy the address from your browser.</source>
        <translation>Pour un code QR, ouvrez le jeu dans le cours et copiez l’adresse dans votre navigateur.</translation>
    </message>
    <message>
        <source>This is a saved e-mail. Open it, copy its text, and paste that or save it as plain text.</source>
        <translation>C’est un e-mail enregistré. Ouvrez-le, copiez son texte, puis collez-le ou enregistrez-le en texte brut.</translation>
    </message>
    <message>
        <source>Beside it in the file: %1</source>
        <translation>À côté, dans le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The level is signed &quot;%1&quot;.</source>
        <translation>Le niveau est signé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Playing game %1 of %2…</source>
        <translation>Test du jeu %1 sur %2…</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ton jeu</translation>
    </message>
    <message>
        <source>Thank you for handing in your game.</source>
        <translation>Merci d’avoir rendu ton jeu.</translation>
    </message>
    <message>
        <source>One thing to mend</source>
        <translation>Une chose à corriger</translation>
    </message>
    <message>
        <source>Go on to card %1, “%2”.</source>
        <translation>Passe à la carte %1, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>You have come to the last card. What could you add that nobody else has?</source>
        <translation>Te voilà à la dernière carte. Que pourrais-tu ajouter que personne d’autre n’a&#xa0;?</translation>
    </message>
    <message>
        <source>Your blocks</source>
        <translation>Tes blocs</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>This project has no game that can be marked.</source>
        <translation>Ce projet ne contient aucun jeu à évaluer.</translation>
    </message>
    <message>
        <source>Step reached</source>
        <translation>Étape atteinte</translation>
    </message>
    <message>
        <source>What happens in the game</source>
        <translation>Ce qui se passe dans le jeu</translation>
    </message>
    <message>
        <source>Only a few walls are drawn, and the snake has no body.</source>
        <translation>Seuls quelques murs sont dessinés, et le serpent n’a pas de corps.</translation>
    </message>
    <message>
        <source>The snake slides sideways, or crashes at once.</source>
        <translation>Le serpent glisse de côté, ou se cogne tout de suite.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come back.</source>
        <translation>Le serpent sort par un bord, et ne revient pas.</translation>
    </message>
    <message>
        <source>The green blocks are nested in another order.</source>
        <translation>Les blocs verts sont emboîtés dans un autre ordre.</translation>
    </message>
    <message>
        <source>“level” is now filled from “levels”, so pupils&apos; own rows must be typed there.</source>
        <translation>«&#xa0;level&#xa0;» est maintenant rempli à partir de «&#xa0;levels&#xa0;»&#xa0;: c’est là que les élèves doivent taper leurs rangées.</translation>
    </message>
    <message>
        <source>The snake has no body, and crashes at once.</source>
        <translation>Le serpent n’a pas de corps, et se cogne tout de suite.</translation>
    </message>
    <message>
        <source>The portals are not drawn.</source>
        <translation>Les portails ne sont pas dessinés.</translation>
    </message>
    <message>
        <source>“build walls” has a zero for the letter O. Or the new levels are not imported, so no level has any.</source>
        <translation>«&#xa0;build walls&#xa0;» a un zéro à la place de la lettre O. Ou les nouveaux niveaux ne sont pas importés, donc aucun n’a de portail.</translation>
    </message>
    <message>
        <source>A snake is drawn in the wrong place, or the game ends at once.</source>
        <translation>Un serpent est dessiné au mauvais endroit, ou la partie s’arrête tout de suite.</translation>
    </message>
    <message>
        <source>In “swap”, a menu has the wrong list, such as xs for xs2.</source>
        <translation>Dans «&#xa0;swap&#xa0;», un menu a la mauvaise liste, par exemple xs au lieu de xs2.</translation>
    </message>
    <message>
        <source>The game ends before the snake has moved.</source>
        <translation>La partie s’arrête avant que le serpent ait bougé.</translation>
    </message>
    <message>
        <source>The game says “%1” before the snake has moved.</source>
        <translation>Le jeu dit «&#xa0;%1&#xa0;» avant que le serpent ait bougé.</translation>
    </message>
    <message>
        <source>Moves by itself</source>
        <translation>Avance tout seul</translation>
    </message>
    <message>
        <source>Turns with the arrows</source>
        <translation>Obéit aux flèches</translation>
    </message>
    <message>
        <source>Grows and scores</source>
        <translation>Grandit et marque</translation>
    </message>
    <message>
        <source>Has solid walls</source>
        <translation>A des murs solides</translation>
    </message>
    <message>
        <source>Puts apples on grass</source>
        <translation>Pommes sur l’herbe</translation>
    </message>
    <message>
        <source>Draws only changes</source>
        <translation>Dessine ce qui change</translation>
    </message>
    <message>
        <source>Keeps a steady beat</source>
        <translation>Garde le rythme</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>Accélère</translation>
    </message>
    <message>
        <source>Wraps at the edges</source>
        <translation>Traverse les bords</translation>
    </message>
    <message>
        <source>Has a next level</source>
        <translation>A un niveau suivant</translation>
    </message>
    <message>
        <source>Goes through portals</source>
        <translation>Passe les portails</translation>
    </message>
    <message>
        <source>Pauses with P</source>
        <translation>Pause avec P</translation>
    </message>
    <message>
        <source>Draws with a click</source>
        <translation>Dessine d’un clic</translation>
    </message>
    <message>
        <source>Has two snakes</source>
        <translation>A deux serpents</translation>
    </message>
    <message>
        <source>Works</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Goes wrong</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>À corriger</translation>
    </message>
    <message>
        <source>Not begun</source>
        <comment>a part of a pupil&apos;s game</comment>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>whether a part of a pupil&apos;s game works</comment>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>Every step works</source>
        <translation>Toutes les étapes marchent</translation>
    </message>
    <message>
        <source>Works up to step %1</source>
        <translation>Marche jusqu’à l’étape %1</translation>
    </message>
    <message>
        <source>Not sure whether step 0 works</source>
        <translation>Pas sûr que l’étape 0 marche</translation>
    </message>
    <message>
        <source>Step 0 does not work yet</source>
        <translation>L’étape 0 ne marche pas encore</translation>
    </message>
    <message>
        <source>Well done: your snake moves by itself, one cell at a time.</source>
        <translation>Bravo&#xa0;: ton serpent avance tout seul, case par case.</translation>
    </message>
    <message>
        <source>Well done: all four arrows steer your snake, and it never turns back on itself.</source>
        <translation>Bravo&#xa0;: les quatre flèches dirigent ton serpent, et il ne se retourne jamais sur lui-même.</translation>
    </message>
    <message>
        <source>Well done: each apple makes your snake longer, and raises the score.</source>
        <translation>Bravo&#xa0;: chaque pomme allonge ton serpent, et fait monter le score.</translation>
    </message>
    <message>
        <source>Well done: your game notices when the snake runs into itself.</source>
        <translation>Bravo&#xa0;: ton jeu voit quand le serpent se cogne à lui-même.</translation>
    </message>
    <message>
        <source>Well done: your game turns letters into a garden, and notices every crash.</source>
        <translation>Bravo&#xa0;: ton jeu transforme des lettres en jardin, et repère chaque choc.</translation>
    </message>
    <message>
        <source>Well done: your apples always land on free grass, even when the snake is long.</source>
        <translation>Bravo&#xa0;: tes pommes tombent toujours sur de l’herbe libre, même quand le serpent est long.</translation>
    </message>
    <message>
        <source>Well done: your game draws only what has changed, and leaves no trail.</source>
        <translation>Bravo&#xa0;: ton jeu ne dessine que ce qui a changé, et ne laisse pas de trace.</translation>
    </message>
    <message>
        <source>Well done: your snake keeps a steady beat, even on a slow computer.</source>
        <translation>Bravo&#xa0;: ton serpent garde le rythme, même sur un ordinateur lent.</translation>
    </message>
    <message>
        <source>Well done: your snake gets faster as it grows, but never too fast.</source>
        <translation>Bravo&#xa0;: ton serpent accélère en grandissant, sans jamais aller trop vite.</translation>
    </message>
    <message>
        <source>Well done: your snake comes back in at all four edges.</source>
        <translation>Bravo&#xa0;: ton serpent revient par les quatre bords.</translation>
    </message>
    <message>
        <source>Well done: at the goal, your game goes smoothly on to the next level.</source>
        <translation>Bravo&#xa0;: une fois l’objectif atteint, ton jeu passe en douceur au niveau suivant.</translation>
    </message>
    <message>
        <source>Well done: your portals work in both directions.</source>
        <translation>Bravo&#xa0;: tes portails marchent dans les deux sens.</translation>
    </message>
    <message>
        <source>Well done: P pauses your game, and it goes on at just the right speed.</source>
        <translation>Bravo&#xa0;: P met ton jeu en pause, et il repart juste à la bonne vitesse.</translation>
    </message>
    <message>
        <source>Well done: in your game, a click can draw a garden.</source>
        <translation>Bravo&#xa0;: dans ton jeu, on peut dessiner un jardin en cliquant.</translation>
    </message>
    <message>
        <source>Well done: two can play your game, and a head-on crash is a fair draw.</source>
        <translation>Bravo&#xa0;: ton jeu se joue à deux, et un choc de face donne bien une égalité.</translation>
    </message>
    <message>
        <source>The game gets stuck in a loop that never ends.</source>
        <translation>Le jeu reste bloqué dans une boucle sans fin.</translation>
    </message>
    <message>
        <source>The snake stops with nothing in its way.</source>
        <translation>Le serpent s’arrête alors que rien ne le gêne.</translation>
    </message>
    <message>
        <source>The snake jumps or slides, and does not go one cell at a time.</source>
        <translation>Le serpent saute ou glisse, au lieu d’avancer case par case.</translation>
    </message>
    <message>
        <source>The snake loses parts, or its body does not follow its head.</source>
        <translation>Le serpent perd des morceaux, ou son corps ne suit pas sa tête.</translation>
    </message>
    <message>
        <source>The snake is not drawn where its lists say that it is.</source>
        <translation>Le serpent n’est pas dessiné là où ses listes le placent.</translation>
    </message>
    <message>
        <source>The snake flickers, because it is drawn bit by bit.</source>
        <translation>Le serpent clignote, car il se dessine petit à petit.</translation>
    </message>
    <message>
        <source>The right arrow does not turn the snake right.</source>
        <translation>La flèche droite ne fait pas tourner le serpent vers la droite.</translation>
    </message>
    <message>
        <source>The down arrow does not turn the snake down.</source>
        <translation>La flèche bas ne fait pas tourner le serpent vers le bas.</translation>
    </message>
    <message>
        <source>The left arrow does not turn the snake left.</source>
        <translation>La flèche gauche ne fait pas tourner le serpent vers la gauche.</translation>
    </message>
    <message>
        <source>The up arrow does not turn the snake up.</source>
        <translation>La flèche haut ne fait pas tourner le serpent vers le haut.</translation>
    </message>
    <message>
        <source>The snake crashes as it turns, with nothing in its way.</source>
        <translation>Le serpent se cogne en tournant, alors que rien ne le gêne.</translation>
    </message>
    <message>
        <source>The opposite arrow turns the snake back into itself.</source>
        <translation>Avec la flèche opposée, le serpent se retourne sur lui-même.</translation>
    </message>
    <message>
        <source>The snake goes over the apple, and does not eat it.</source>
        <translation>Le serpent passe sur la pomme sans la manger.</translation>
    </message>
    <message>
        <source>The snake eats the apple, but does not grow.</source>
        <translation>Le serpent mange la pomme, mais ne grandit pas.</translation>
    </message>
    <message>
        <source>The snake grows where there is no apple.</source>
        <translation>Le serpent grandit là où il n’y a pas de pomme.</translation>
    </message>
    <message>
        <source>The score does not go up with each apple.</source>
        <translation>Le score ne monte pas à chaque pomme.</translation>
    </message>
    <message>
        <source>The score goes up with no apple.</source>
        <translation>Le score monte sans pomme.</translation>
    </message>
    <message>
        <source>The apple stays where it was eaten.</source>
        <translation>La pomme reste là où elle a été mangée.</translation>
    </message>
    <message>
        <source>The snake runs into itself, and the game goes on.</source>
        <translation>Le serpent se cogne à lui-même, et la partie continue.</translation>
    </message>
    <message>
        <source>A # in the level is not drawn.</source>
        <translation>Un # du niveau n’est pas dessiné.</translation>
    </message>
    <message>
        <source>The picture does not match the letters of the level.</source>
        <translation>L’image ne correspond pas aux lettres du niveau.</translation>
    </message>
    <message>
        <source>The snake runs into a #, and the game goes on.</source>
        <translation>Le serpent se cogne à un #, et la partie continue.</translation>
    </message>
    <message>
        <source>The snake crashes where there is only grass.</source>
        <translation>Le serpent se cogne là où il n’y a que de l’herbe.</translation>
    </message>
    <message>
        <source>An apple can land on a #, where the snake cannot get it.</source>
        <translation>Une pomme peut tomber sur un #, où le serpent ne peut pas l’attraper.</translation>
    </message>
    <message>
        <source>An apple can land on the snake.</source>
        <translation>Une pomme peut tomber sur le serpent.</translation>
    </message>
    <message>
        <source>A part of the snake is missing from the picture.</source>
        <translation>Il manque un morceau du serpent sur l’image.</translation>
    </message>
    <message>
        <source>The whole garden is still drawn again at every move.</source>
        <translation>Tout le jardin est encore redessiné à chaque pas.</translation>
    </message>
    <message>
        <source>The snake races away at full speed.</source>
        <translation>Le serpent file à toute vitesse.</translation>
    </message>
    <message>
        <source>On a slow computer, the snake loses its beat.</source>
        <translation>Sur un ordinateur lent, le serpent perd le rythme.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it grows.</source>
        <translation>Le serpent n’accélère pas en grandissant.</translation>
    </message>
    <message>
        <source>The snake gets slower as it grows.</source>
        <translation>Le serpent ralentit en grandissant.</translation>
    </message>
    <message>
        <source>A long snake gets faster and faster, until there is no gap left.</source>
        <translation>Un long serpent va de plus en plus vite, jusqu’à ce qu’il n’y ait plus d’intervalle.</translation>
    </message>
    <message>
        <source>The game still ends when the snake reaches an edge.</source>
        <translation>La partie s’arrête encore quand le serpent atteint un bord.</translation>
    </message>
    <message>
        <source>The snake goes out at an edge, and does not come straight back in on the other side.</source>
        <translation>Le serpent sort par un bord, et ne revient pas aussitôt de l’autre côté.</translation>
    </message>
    <message>
        <source>At the goal, the level stays the same.</source>
        <translation>Une fois l’objectif atteint, le niveau ne change pas.</translation>
    </message>
    <message>
        <source>At the goal, the game ends, though it has another level.</source>
        <translation>Une fois l’objectif atteint, la partie s’arrête, alors qu’il reste un niveau.</translation>
    </message>
    <message>
        <source>When the next level starts, the snake races to catch up.</source>
        <translation>Au début du niveau suivant, le serpent fonce pour rattraper son retard.</translation>
    </message>
    <message>
        <source>The next level is not drawn as its letters say.</source>
        <translation>Le niveau suivant n’est pas dessiné comme ses lettres l’indiquent.</translation>
    </message>
    <message>
        <source>The snake goes into a portal, and does not come out of the other.</source>
        <translation>Le serpent entre dans un portail, et ne ressort pas par l’autre.</translation>
    </message>
    <message>
        <source>The snake does not come out one cell past the other portal.</source>
        <translation>Le serpent ne ressort pas une case après l’autre portail.</translation>
    </message>
    <message>
        <source>P does not stop the snake.</source>
        <translation>P n’arrête pas le serpent.</translation>
    </message>
    <message>
        <source>P stops the snake, but does not start it again.</source>
        <translation>P arrête le serpent, mais ne le fait pas repartir.</translation>
    </message>
    <message>
        <source>After a pause, the snake races to catch up.</source>
        <translation>Après une pause, le serpent fonce pour rattraper son retard.</translation>
    </message>
    <message>
        <source>After a pause, the snake waits far too long.</source>
        <translation>Après une pause, le serpent attend bien trop longtemps.</translation>
    </message>
    <message>
        <source>A click on the grass does nothing.</source>
        <translation>Un clic sur l’herbe ne fait rien.</translation>
    </message>
    <message>
        <source>A click changes another cell than the one under the mouse.</source>
        <translation>Un clic change une autre case que celle sous la souris.</translation>
    </message>
    <message>
        <source>A second click does not turn the cell back into grass.</source>
        <translation>Un deuxième clic ne remet pas d’herbe sur la case.</translation>
    </message>
    <message>
        <source>A click changes the letter, but not the picture.</source>
        <translation>Un clic change la lettre, mais pas l’image.</translation>
    </message>
    <message>
        <source>D does not turn the second snake right.</source>
        <translation>D ne fait pas tourner le second serpent vers la droite.</translation>
    </message>
    <message>
        <source>S does not turn the second snake down.</source>
        <translation>S ne fait pas tourner le second serpent vers le bas.</translation>
    </message>
    <message>
        <source>A does not turn the second snake left.</source>
        <translation>A ne fait pas tourner le second serpent vers la gauche.</translation>
    </message>
    <message>
        <source>W does not turn the second snake up.</source>
        <translation>W ne fait pas tourner le second serpent vers le haut.</translation>
    </message>
    <message>
        <source>A key steers the wrong snake.</source>
        <translation>Une touche dirige le mauvais serpent.</translation>
    </message>
    <message>
        <source>The two snakes get mixed up, or one jumps about.</source>
        <translation>Les deux serpents se mélangent, ou l’un saute dans tous les sens.</translation>
    </message>
    <message>
        <source>The two snakes meet head-on, and go through each other.</source>
        <translation>Les deux serpents se rencontrent de face, et se traversent.</translation>
    </message>
    <message>
        <source>When the two snakes meet head-on, one of them wins. It should be a draw.</source>
        <translation>Quand les deux serpents se cognent de face, l’un d’eux gagne. Il devrait y avoir égalité.</translation>
    </message>
    <message>
        <source>Look again at card %1, “%2”.</source>
        <translation>Relis la carte %1, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The list “%1” is empty. Right-click it on the stage, and import its file.</source>
        <translation>La liste «&#xa0;%1&#xa0;» est vide. Fais un clic droit dessus dans la scène, et importe son fichier.</translation>
    </message>
    <message>
        <source>Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.</source>
        <translation>Fais un clic droit sur «&#xa0;définir %1&#xa0;», choisis Modifier, et coche «&#xa0;Exécuter sans rafraîchissement d’écran&#xa0;».</translation>
    </message>
    <message>
        <source>The garden has no room to try this.</source>
        <translation>Le jardin manque de place pour ce test.</translation>
    </message>
    <message>
        <source>The game did something of its own while this was tried.</source>
        <translation>Le jeu a fait quelque chose d’inattendu pendant ce test.</translation>
    </message>
    <message>
        <source>The apple could not be found.</source>
        <translation>La pomme n’a pas été trouvée.</translation>
    </message>
    <message>
        <source>The snake grows, but the score could not be found.</source>
        <translation>Le serpent grandit, mais le score n’a pas été trouvé.</translation>
    </message>
    <message>
        <source>The goal of the level could not be found.</source>
        <translation>L’objectif du niveau n’a pas été trouvé.</translation>
    </message>
    <message>
        <source>This hangs on “touching”, the pen, an answer or an extension, which only Scratch itself can judge.</source>
        <translation>Cela dépend de «&#xa0;touche le…&#xa0;», du stylo, d’une réponse ou d’une extension, dont seul Scratch peut juger.</translation>
    </message>
    <message>
        <source>The snake is too fast for this to be measured.</source>
        <translation>Le serpent va trop vite pour qu’on puisse le mesurer.</translation>
    </message>
    <message>
        <source>The game was stopped, because it did far more work than a game of Snake needs.</source>
        <translation>Le jeu a été arrêté, car il faisait bien plus de calculs qu’il n’en faut pour un Snake.</translation>
    </message>
    <message>
        <source>A tip: two very quick arrows can turn the snake back into itself.</source>
        <translation>Un conseil&#xa0;: avec deux flèches très rapides, le serpent peut se retourner sur lui-même.</translation>
    </message>
    <message>
        <source>A tip: the snake can leave the garden and get lost.</source>
        <translation>Un conseil&#xa0;: le serpent peut sortir du jardin et se perdre.</translation>
    </message>
    <message>
        <source>A tip: portals work, but no level has any yet.</source>
        <translation>Un conseil&#xa0;: les portails marchent, mais aucun niveau n’en a encore.</translation>
    </message>
    <message>
        <source>This project has hardly any blocks.</source>
        <translation>Ce projet n’a presque pas de blocs.</translation>
    </message>
    <message>
        <source>This project was not run. Its blocks are damaged, or past the limit of 8 MiB.</source>
        <translation>Ce projet n’a pas été lancé. Ses blocs sont abîmés, ou dépassent la limite de 8 Mio.</translation>
    </message>
    <message>
        <source>This is another kind of Snake. Only a game that keeps its snake in two lists, on 16×12 cells, can be marked.</source>
        <translation>C’est une autre sorte de Snake. Seul un jeu qui garde son serpent dans deux listes, sur 16×12 cases, peut être évalué.</translation>
    </message>
    <message>
        <source>A game with no level</source>
        <translation>Un jeu sans niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Pas de jeu</translation>
    </message>
    <message>
        <source>Another kind of Snake</source>
        <translation>Autre sorte de Snake</translation>
    </message>
    <message>
        <source>Your teacher found that “%1” does not work yet.</source>
        <translation>Ton professeur a vu que «&#xa0;%1&#xa0;» ne marche pas encore.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just has no game in it yet.</source>
        <translation>Merci pour ton travail&#xa0;! Il n’y a pas encore de jeu dedans, c’est tout.</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it just does not open.</source>
        <translation>Merci pour ton travail&#xa0;! Il ne s’ouvre pas, c’est tout.</translation>
    </message>
    <message>
        <source>Open your game in Scratch, save it to your computer again, and hand in the new file.</source>
        <translation>Ouvre ton jeu dans Scratch, sauvegarde-le de nouveau sur ton ordinateur et rends le nouveau fichier.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Pas nécessaire</translation>
    </message>
    <message>
        <source>Ends at its own tail</source>
        <translation>Perd en touchant sa queue</translation>
    </message>
    <message>
        <source>An earlier check has to work first.</source>
        <translation>Un critère précédent doit d’abord être rempli.</translation>
    </message>
    <message>
        <source>This game is steered with W, A, S and D, and not with the arrows.</source>
        <translation>Ce jeu se dirige avec W, A, S et D, et non avec les flèches.</translation>
    </message>
    <message>
        <source>Several games</source>
        <translation>Plusieurs jeux</translation>
    </message>
    <message>
        <source>Several games were handed in. Choose the one that counts.</source>
        <translation>Plusieurs jeux ont été rendus. Choisissez celui qui compte.</translation>
    </message>
    <message>
        <source>Which game counts?</source>
        <translation>Quel jeu compte&#xa0;?</translation>
    </message>
    <message>
        <source>You could also go back to card %1, “%2”.</source>
        <translation>Tu peux aussi revenir à la carte %1, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The way to start this game could not be found.</source>
        <translation>La façon de lancer ce jeu n’a pas pu être trouvée.</translation>
    </message>
    <message>
        <source>The first level may be over at the snake&apos;s very first move.</source>
        <translation>Le premier niveau se termine peut-être dès le premier pas du serpent.</translation>
    </message>
    <message>
        <source>The script with “forever” needs the green flag block on top.</source>
        <translation>Le script avec «&#xa0;répéter indéfiniment&#xa0;» a besoin du bloc du drapeau vert tout en haut.</translation>
    </message>
    <message>
        <source>Save your game again, and hand in the new file.</source>
        <translation>Enregistre ton jeu de nouveau et rends le nouveau fichier.</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Tes lignes</translation>
    </message>
    <message>
        <source>This is no game in Scratch, turtle or pygame.</source>
        <translation>Ce n’est pas un jeu Scratch, turtle ou pygame.</translation>
    </message>
    <message>
        <source>A row has fewer than 16 letters.</source>
        <translation>Une rangée a moins de 16 lettres.</translation>
    </message>
    <message>
        <source>c and r are swapped, or there are fewer than 12 rows. A missing comma makes two rows into one.</source>
        <translation>c et r sont inversés, ou il y a moins de 12 rangées. Sans sa virgule, une rangée se colle à la suivante.</translation>
    </message>
    <message>
        <source>Every computer needs pygame. To get it, install the package pygame-ce, or on Debian or Ubuntu, python3-pygame.</source>
        <translation>Il faut pygame sur chaque ordinateur. Pour l’obtenir, installez le paquet pygame-ce ou, sous Debian ou Ubuntu, python3-pygame.</translation>
    </message>
    <message>
        <source>At a crash the snake only stops, and steering lets it go on.</source>
        <translation>Lors d’un choc, le serpent ne fait que s’arrêter, et il repart dès qu’on le fait tourner.</translation>
    </message>
    <message>
        <source>This Python game has not been run yet.</source>
        <translation>Ce jeu Python n’a pas encore été exécuté.</translation>
    </message>
    <message>
        <source>This program has hardly any lines.</source>
        <translation>Ce programme n’a presque pas de lignes.</translation>
    </message>
    <message>
        <source>This program was not run. It is past the limit of 1 MiB.</source>
        <translation>Ce programme n’a pas été exécuté. Il dépasse la limite de 1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>This Python does not start: %1</source>
        <translation>Ce Python ne démarre pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>Line %1 uses “%2”, which marking does not allow, so the game was not run.</source>
        <translation>La ligne %1 utilise «&#xa0;%2&#xa0;», ce que la correction n’autorise pas&#xa0;: le jeu n’a donc pas été exécuté.</translation>
    </message>
    <message>
        <source>Line %1 uses something that Snake Garden cannot play.</source>
        <translation>La ligne %1 utilise quelque chose que Snake Garden ne sait pas jouer.</translation>
    </message>
    <message>
        <source>Python stops at line %1, and says “%2”.</source>
        <translation>Python s’arrête à la ligne %1, et dit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1 needs a colon (:) at its end.</source>
        <translation>Il faut un deux-points (:) à la fin de la ligne %1.</translation>
    </message>
    <message>
        <source>A comma is missing in line %1, or at its end.</source>
        <translation>Il manque une virgule dans la ligne %1, ou à sa fin.</translation>
    </message>
    <message>
        <source>A bracket in line %1 has no partner.</source>
        <translation>Dans la ligne %1, une parenthèse ou un crochet n’a pas son partenaire.</translation>
    </message>
    <message>
        <source>Words in line %1 need a straight quotation mark (&quot;) at each end.</source>
        <translation>Les mots de la ligne %1 ont besoin d’un guillemet droit (&quot;) de chaque côté.</translation>
    </message>
    <message>
        <source>The spaces at the start of line %1 do not fit the lines around it.</source>
        <translation>Les espaces au début de la ligne %1 ne vont pas avec les lignes voisines.</translation>
    </message>
    <message>
        <source>To ask whether two things are the same, line %1 needs == and not =.</source>
        <translation>Pour demander si deux choses sont égales, il faut == et non = à la ligne %1.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Did you mean “%2”?</source>
        <translation>Python ne connaît pas «&#xa0;%1&#xa0;». Voulais-tu dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Python does not know “%1” here. Check its spelling, and that the lines which make it come first.</source>
        <translation>Python ne connaît pas «&#xa0;%1&#xa0;» ici. Vérifie son orthographe, et que les lignes qui le créent viennent avant.</translation>
    </message>
    <message>
        <source>The game needs the line “import %1” at its top.</source>
        <translation>Il faut la ligne «&#xa0;import %1&#xa0;» en haut du jeu.</translation>
    </message>
    <message>
        <source>The game looks for a row below the garden. Are the column and the row, c and r, swapped?</source>
        <translation>Le jeu cherche une rangée sous le jardin. La colonne et la rangée, c et r, sont-elles inversées&#xa0;?</translation>
    </message>
    <message>
        <source>The row in line %1 has fewer than 16 letters.</source>
        <translation>La rangée de la ligne %1 a moins de 16 lettres.</translation>
    </message>
    <message>
        <source>A level needs 12 rows. Count yours.</source>
        <translation>Un niveau a besoin de 12 rangées. Compte les tiennes.</translation>
    </message>
    <message>
        <source>The game looks for a cell that is outside the garden.</source>
        <translation>Le jeu cherche une case qui est hors du jardin.</translation>
    </message>
    <message>
        <source>“%1” gets more or fewer things in its brackets than its “def” line has.</source>
        <translation>«&#xa0;%1&#xa0;» reçoit entre parenthèses plus ou moins de choses que sa ligne «&#xa0;def&#xa0;» n’en a.</translation>
    </message>
    <message>
        <source>The wait has become less than nothing. The gap needs a smallest value.</source>
        <translation>L’attente est passée sous zéro. Il lui faut une valeur minimale.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Pas encore exécuté</translation>
    </message>
    <message>
        <source>Choose Python, Thonny or Mu</source>
        <translation>Choisir Python, Thonny ou Mu</translation>
    </message>
    <message>
        <source>Their lines</source>
        <translation>Ses lignes</translation>
    </message>
    <message>
        <source>There is no apple in the garden.</source>
        <translation>Il n’y a pas de pomme dans le jardin.</translation>
    </message>
    <message>
        <source>This depends on lines, images or a typed answer, which only the real game can show.</source>
        <translation>Cela dépend de traits, d’images ou d’une réponse tapée, que seul le vrai jeu peut montrer.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”. Add that name to the “global” line of its function.</source>
        <translation>La ligne %1 change «&#xa0;%2&#xa0;». Ajoute ce nom à la ligne «&#xa0;global&#xa0;» de sa fonction.</translation>
    </message>
    <message>
        <source>Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.</source>
        <translation>Python ne peut pas lire ce fichier tel qu’il a été enregistré. Enregistre-le de nouveau en UTF-8, comme le font Thonny et IDLE.</translation>
    </message>
    <message>
        <source>This file has the words of the Shell. Save the window with your program in it.</source>
        <translation>Ce fichier contient le texte de la console. Enregistre la fenêtre où se trouve ton programme.</translation>
    </message>
    <message>
        <source>Line %1 has a sign or a space that only looks right. Type the line again, with English keys.</source>
        <translation>La ligne %1 a un signe ou un espace qui n’est juste qu’en apparence. Retape la ligne, sans rien coller.</translation>
    </message>
    <message>
        <source>Line %1 ends with a colon, so the lines that belong to it must start further in.</source>
        <translation>La ligne %1 finit par un deux-points&#xa0;: les lignes qui en dépendent doivent donc commencer plus à droite.</translation>
    </message>
    <message>
        <source>Line %1 wants an answer from a function that gives none. Is its “return” missing?</source>
        <translation>La ligne %1 attend une réponse d’une fonction qui n’en donne pas. Manque-t-il son «&#xa0;return&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Font needs the name of a file. For “%1”, use SysFont.</source>
        <translation>Font a besoin d’un nom de fichier. Pour «&#xa0;%1&#xa0;», utilise SysFont.</translation>
    </message>
    <message>
        <source>Read the marked lines letter by letter.</source>
        <translation>Relis les lignes encadrées lettre par lettre.</translation>
    </message>
    <message>
        <source>Level not readable</source>
        <translation>Niveau illisible</translation>
    </message>
    <message>
        <source>Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no quotation marks round one to count with.</source>
        <translation>La ligne %1 mélange des mots et des nombres. Mets un nombre dans str( ) pour l’afficher, et sans guillemets pour compter avec.</translation>
    </message>
    <message>
        <source>“%1” is a variable, so it takes no brackets. If a function has that name too, rename the variable.</source>
        <translation>«&#xa0;%1&#xa0;» est une variable, donc elle ne prend pas de parenthèses. Si une fonction porte le même nom, renomme la variable.</translation>
    </message>
    <message>
        <source>Write the number in line %1 with a dot, as in 0.2, and not with a comma.</source>
        <translation>Écris le nombre de la ligne %1 avec un point, comme 0.2, et pas avec une virgule.</translation>
    </message>
    <message>
        <source>Python does not know “%1”. Check its spelling, or choose another.</source>
        <translation>Python ne connaît pas «&#xa0;%1&#xa0;». Vérifie son orthographe, ou choisis autre chose.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Coups %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the fewest moves that win a puzzle.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <translation>Meilleur trouvé %1</translation>
    </message>
    <message>
        <source>Thank you for handing this in: it is still the puzzle that you started with.</source>
        <translation>Merci pour ton travail&#xa0;! C’est encore le même casse-tête qu’au début.</translation>
    </message>
    <message>
        <source>Make it your own: move the numbers or change some walls, and hand it in again.</source>
        <translation>À toi de jouer&#xa0;: déplace les numéros ou change quelques murs, et rends-le de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>Your puzzle can be solved in %n moves, but the snake at %1 has little room ahead, so players must turn at once.</source>
        <translation>
            <numerusform>Ton casse-tête se résout en %n coup, mais le serpent en %1 a peu de place devant lui&#xa0;: il faut tourner tout de suite.</numerusform>
            <numerusform>Ton casse-tête se résout en %n coups, mais le serpent en %1 a peu de place devant lui&#xa0;: il faut tourner tout de suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and its par is %n moves.</source>
        <translation>
            <numerusform>Bravo&#xa0;: ton casse-tête a une solution, et son par est de %n coup.</numerusform>
            <numerusform>Bravo&#xa0;: ton casse-tête a une solution, et son par est de %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done: your puzzle can be solved, and the best that the computer found is %n moves.</source>
        <translation>
            <numerusform>Bravo&#xa0;: ton casse-tête a une solution, et la meilleure que l’ordinateur a trouvée fait %n coup.</numerusform>
            <numerusform>Bravo&#xa0;: ton casse-tête a une solution, et la meilleure que l’ordinateur a trouvée fait %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs planning too: a player who just rushes ahead gets stuck.</source>
        <translation>En plus, il faut prévoir&#xa0;: si on fonce sans réfléchir, on reste coincé.</translation>
    </message>
    <message>
        <source>You have made a real brain-teaser: even the computer could not tell whether it can be solved.</source>
        <translation>Tu as créé une vraie énigme&#xa0;: même l’ordinateur n’a pas su dire si elle a une solution.</translation>
    </message>
    <message>
        <source>You have hidden number 1 so well that the snake can never get to it at %1.</source>
        <translation>Tu as si bien caché le numéro 1 que le serpent ne peut jamais l’atteindre en %1.</translation>
    </message>
    <message>
        <source>Your puzzle works as far as number %1, but after that the snake cannot get to number %2 at %3.</source>
        <translation>Ton casse-tête marche jusqu’au numéro %1, mais ensuite le serpent ne peut pas atteindre le numéro %2 en %3.</translation>
    </message>
    <message>
        <source>Move the numbers to where the yellow frames show them.</source>
        <translation>Déplace les numéros là où les cadres jaunes les montrent.</translation>
    </message>
    <message>
        <source>Move number %1 to %2.</source>
        <translation>Mets le numéro %1 en %2.</translation>
    </message>
    <message>
        <source>Keep just one snake.</source>
        <translation>Ne garde qu’un serpent.</translation>
    </message>
    <message>
        <source>Can you solve it yourself? With fewer numbers or a shorter snake, it is easier to check.</source>
        <translation>Sais-tu le résoudre toi-même&#xa0;? Avec moins de numéros ou un serpent plus court, c’est plus facile à vérifier.</translation>
    </message>
    <message>
        <source>Take away some walls, so that the snake has room to get from each number to the next.</source>
        <translation>Enlève quelques murs pour que le serpent ait la place d’aller de chaque numéro au suivant.</translation>
    </message>
    <message>
        <source>Give it to a friend. Can they earn all three stars?</source>
        <translation>Propose-le à quelqu’un de ta classe. Qui aura les trois étoiles&#xa0;?</translation>
    </message>
    <message>
        <source>Add more numbers, so that the snake grows and gets in its own way.</source>
        <translation>Ajoute des numéros pour que le serpent grandisse et se gêne lui-même.</translation>
    </message>
    <message>
        <source>Move a number so that the quickest way to it leads into a trap. Can you still win?</source>
        <translation>Déplace un numéro pour que le chemin le plus rapide vers lui mène à un piège. Peux-tu encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: it is for one snake, so take away the one at %1.</source>
        <translation>Ton casse-tête est presque prêt&#xa0;: il est pour un seul serpent, alors retire celui en %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Needs planning</source>
        <translation>Il faut prévoir</translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves</source>
        <translation>
            <numerusform>Gagnable en %n coup</numerusform>
            <numerusform>Gagnable en %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n moves or fewer</source>
        <translation>
            <numerusform>Gagnable en %n coup ou moins</numerusform>
            <numerusform>Gagnable en %n coups ou moins</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossible à gagner</translation>
    </message>
    <message>
        <source>Not sure it can be won</source>
        <translation>Peut-être pas gagnable</translation>
    </message>
    <message>
        <source>Puts number %1 at %2.</source>
        <extracomment>%1 is the number on a puzzle&apos;s apple or mouse.</extracomment>
        <translation>Met le numéro %1 en %2.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s text and picture have only its tiles.</source>
        <translation>Le texte et l’image de ce casse-tête ne contiennent que ses tuiles.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s apples are eaten in order, and its par is the fewest moves that win it.</source>
        <translation>Les pommes (apples) d’un casse-tête se mangent dans l’ordre, et par est le moins de coups pour le gagner.</translation>
    </message>
    <message>
        <source>If you change a puzzle, change that number too, or take its line away.</source>
        <translation>Si tu modifies un casse-tête, change aussi ce nombre, ou retire sa ligne.</translation>
    </message>
    <message>
        <source>In the map&apos;s property &quot;apples&quot;, &quot;%1&quot; is not a column and a row.</source>
        <translation>Dans la propriété «&#xa0;apples&#xa0;» de la carte, «&#xa0;%1&#xa0;» n’est pas une colonne et une rangée.</translation>
    </message>
    <message>
        <source>Put a semicolon between the apples, as in &quot;12, 3; 4, 9&quot;.</source>
        <translation>Séparez les pommes par un point-virgule, comme dans «&#xa0;12, 3; 4, 9&#xa0;».</translation>
    </message>
    <message>
        <source>The kit leaves out puzzles in which a random apple could land in a trap: %1.</source>
        <translation>Le kit écarte les casse-tête où une pomme au hasard pourrait tomber dans un piège&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit leaves out the placed apples of these puzzles, and plays each with as many random ones: %1.</source>
        <translation>Le kit écarte les pommes placées de ces casse-tête et joue chacun avec autant de pommes au hasard&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kit plays a puzzle with random apples in place of its own, and leaves it out if one could land in a trap.</source>
        <translation>Le kit joue un casse-tête avec des pommes au hasard à la place des siennes, et l’écarte si l’une peut tomber dans un piège.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une liste de %4 cases au plus, chacune de [1, 1] à [96, 72], et non %3.</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Un pas par touche</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Casse-tête</translation>
    </message>
    <message>
        <source>The snake moves only when you steer.</source>
        <translation>Le serpent n’avance que si tu le diriges.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles with no known win: %1.</source>
        <translation>«&#xa0;Écris les coups&#xa0;» écarte les casse-tête sans solution connue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;Write the moves&quot; leaves out puzzles whose par is over %2: %1.</source>
        <translation>«&#xa0;Écris les coups&#xa0;» écarte les casse-tête dont le par dépasse %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>Écris les coups</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>Two moves to the right take this snake to number 1. Then one down and one to the left take it to number 2.</source>
        <translation>Deux coups vers la droite mènent ce serpent au numéro 1. Puis un vers le bas et un vers la gauche le mènent au numéro 2.</translation>
    </message>
    <message>
        <source>Win by box %1 for three stars.</source>
        <translation>Gagne sans dépasser le cadre %1 pour avoir trois étoiles.</translation>
    </message>
    <message>
        <source>Win by box %1 for two stars.</source>
        <translation>Gagne sans dépasser le cadre %1 pour avoir deux étoiles.</translation>
    </message>
    <message>
        <source>Any win earns one star.</source>
        <translation>Toute victoire rapporte une étoile.</translation>
    </message>
    <message>
        <source>Write the moves: plan the snake&apos;s way, and draw one arrow in each box. Each arrow moves its head by one square.</source>
        <translation>Écris les coups&#xa0;: prévois le chemin du serpent et dessine une flèche dans chaque cadre. Chaque flèche avance sa tête d’une case.</translation>
    </message>
    <message>
        <source>The moves: %1</source>
        <translation>Les coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Other answers can be right too. To check one, play its arrows in the game.</source>
        <translation>D’autres réponses peuvent être justes. Pour en vérifier une, jouez ses flèches dans le jeu.</translation>
    </message>
    <message>
        <source>Catch the mouse.</source>
        <translation>Attrape la souris.</translation>
    </message>
    <message>
        <source>Eat the apple.</source>
        <translation>Mange la pomme.</translation>
    </message>
    <message>
        <source>Catch the mice in order, from 1 to %1.</source>
        <translation>Attrape les souris dans l’ordre, de 1 à %1.</translation>
    </message>
    <message>
        <source>Eat the apples in order, from 1 to %1.</source>
        <translation>Mange les pommes dans l’ordre, de 1 à %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n moves.</source>
        <translation>
            <numerusform>Le par est de %n coup.</numerusform>
            <numerusform>Le par est de %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best win found has %n moves.</source>
        <translation>
            <numerusform>La meilleure solution trouvée fait %n coup.</numerusform>
            <numerusform>La meilleure solution trouvée fait %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each number&apos;s column and row: %1.</source>
        <translation>Colonne et rangée de chaque numéro&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The snake must not hit a wall or itself. Its body follows its head.</source>
        <translation>Le serpent ne doit se cogner ni à un mur ni à lui-même. Son corps suit sa tête.</translation>
    </message>
    <message>
        <source>Its first move can go any way. After that, it cannot turn straight back.</source>
        <translation>Son premier coup peut aller dans toutes les directions. Ensuite, il ne peut pas faire demi-tour.</translation>
    </message>
    <message>
        <source>It cannot turn straight back.</source>
        <translation>Il ne peut pas faire demi-tour.</translation>
    </message>
    <message>
        <source>It grows by one square each time that it eats.</source>
        <translation>Il grandit d’une case chaque fois qu’il mange.</translation>
    </message>
    <message>
        <source>It may pass over a later number, but eats nothing there yet.</source>
        <translation>Il peut passer sur un numéro qui vient plus tard, mais n’y mange encore rien.</translation>
    </message>
    <message>
        <source>One move takes it into a portal and out to the square beyond its partner, still going the same way.</source>
        <translation>En un seul coup, il entre dans un portail et ressort sur la case après son jumeau, dans la même direction.</translation>
    </message>
    <message>
        <source>One move takes it over the edge and in at the opposite side.</source>
        <translation>En un seul coup, il franchit le bord et revient du côté opposé.</translation>
    </message>
    <message>
        <source>Gravel is as safe as grass.</source>
        <translation>Le gravier est aussi sûr que l’herbe.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Finish (Enter)</source>
        <translation>Terminer (Entrée)</translation>
    </message>
    <message>
        <source>Take Back (U)</source>
        <translation>Annuler (U)</translation>
    </message>
    <message>
        <source>The U key takes a move back.</source>
        <translation>La touche U annule un coup.</translation>
    </message>
    <message>
        <source>Level %1: The line &quot;%2&quot; needs a column and a row, as in &quot;apple = 12, 3&quot;.</source>
        <translation>Niveau %1&#xa0;: la ligne «&#xa0;%2&#xa0;» a besoin d’une colonne et d’une rangée, comme dans «&#xa0;apple = 12, 3&#xa0;».</translation>
    </message>
    <message>
        <source>This project cannot play puzzles, so the numbered apples were left out. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Ce projet ne sait pas jouer les casse-tête&#xa0;: les pommes numérotées ont été écartées. Pour un jeu qui les contient, exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>The rule that the snake moves only when you steer was left out. For a game that has it, export the pack as a new Scratch project.</source>
        <translation>La règle selon laquelle le serpent n’avance que si on le dirige a été écartée. Pour un jeu qui l’applique, exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Peut être gagné</translation>
    </message>
    <message>
        <source>To print: %1 has level cards, blank grids, and sheets for writing each puzzle&apos;s moves.</source>
        <translation>À imprimer&#xa0;: %1 contient des cartes de niveaux, des grilles vides et des fiches pour écrire les coups de chaque casse-tête.</translation>
    </message>
    <message>
        <source>Its head may take the square that its tail is just leaving, but the tail stays put on a move that eats.</source>
        <translation>Sa tête peut prendre la case que sa queue est en train de quitter, mais la queue ne bouge pas quand il mange.</translation>
    </message>
    <message>
        <source>Puts numbers %1 in new places.</source>
        <translation>Met les numéros %1 à d’autres endroits.</translation>
    </message>
    <message>
        <source>It is copied without its numbered food. A level code keeps that.</source>
        <translation>Il est copié sans sa nourriture numérotée. Un code de niveau la garde.</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>Placer de la nourriture</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3, with number %4</source>
        <translation>Colonne %1, rangée %2&#xa0;: %3, avec le numéro %4</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Total score: %1.</source>
        <translation>Score total&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The snake at %1 has no free grass for its food. Paint some grass.</source>
        <translation>Le serpent en %1 n’a pas d’herbe libre pour sa nourriture. Peignez de l’herbe.</translation>
    </message>
    <message>
        <source>The first food at %1 is not on free grass.</source>
        <translation>La première nourriture, en %1, n’est pas sur de l’herbe libre.</translation>
    </message>
    <message>
        <source>Number %1 at %2 is not on grass. Move it, or take it away.</source>
        <translation>Le numéro %1, en %2, n’est pas sur l’herbe. Déplacez-le, ou retirez-le.</translation>
    </message>
    <message>
        <source>Number %1 shares its cell at %2 with a later one. Move one of them.</source>
        <translation>Le numéro %1 partage sa case, en %2, avec un suivant. Déplacez l’un des deux.</translation>
    </message>
    <message>
        <source>Number 1 at %1 is under the snake. Move one of them.</source>
        <translation>Le numéro 1, en %1, est sous le serpent. Déplacez l’un des deux.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take away the second snake at %1, or the numbered food.</source>
        <translation>Un casse-tête est pour un seul serpent. Retirez le second, en %1, ou la nourriture numérotée.</translation>
    </message>
    <message>
        <source>Well done: your open garden can always be won, wherever the food lands.</source>
        <translation>Bravo&#xa0;: on peut toujours gagner dans ton jardin bien dégagé, où que tombe la nourriture.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: wherever the food lands among your %n walls, the snake can eat it and get away.</source>
        <translation>
            <numerusform>Bravo&#xa0;: ton jardin a %n mur et, où que tombe la nourriture, le serpent peut la manger et repartir.</numerusform>
            <numerusform>Bravo&#xa0;: où que tombe la nourriture entre tes %n murs, le serpent peut la manger et repartir.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been busy building: now the snake at %1 needs some grass for its food.</source>
        <translation>Tu as beaucoup construit&#xa0;: il faut maintenant de l’herbe pour la nourriture du serpent en %1.</translation>
    </message>
    <message>
        <source>Your puzzle is almost ready to play: the food at %1 just needs grass of its own.</source>
        <translation>Ton casse-tête est presque prêt&#xa0;: il faut juste une case d’herbe rien que pour la nourriture en %1.</translation>
    </message>
    <message>
        <source>Your garden is almost ready to play: the first food at %1 just needs grass to lie on.</source>
        <translation>Ton jardin est presque prêt&#xa0;: il faut juste de l’herbe sous la première nourriture, en %1.</translation>
    </message>
    <message>
        <source>Type a colon at %1. That is gravel, where no food lands.</source>
        <translation>Tape le signe «&#xa0;:&#xa0;» en %1. C’est du gravier, où la nourriture ne tombe pas.</translation>
    </message>
    <message numerus="yes">
        <source>Type colons in the %n yellow frames. They are gravel, where no food lands.</source>
        <translation>
            <numerusform>Tape le signe «&#xa0;:&#xa0;» dans %n cadre jaune. C’est du gravier, où la nourriture ne tombe pas.</numerusform>
            <numerusform>Tape le signe «&#xa0;:&#xa0;» dans les %n cadres jaunes. C’est du gravier, où la nourriture ne tombe pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have built a hiding place so good that the snake cannot get in: food on the stripes at %1 could never be eaten.</source>
        <translation>Ta cachette est si bonne que le serpent ne peut pas y entrer&#xa0;: il ne pourrait jamais manger sur les hachures en %1.</translation>
    </message>
    <message>
        <source>You have made a clever trap: if food lands on the stripes at %1, the snake can go in but cannot get out.</source>
        <translation>Tu as fait un piège malin&#xa0;: si la nourriture tombe sur les hachures en %1, le serpent peut entrer, mais pas ressortir.</translation>
    </message>
    <message>
        <source>Put the first food at %1.</source>
        <translation>Mets la première nourriture en %1.</translation>
    </message>
    <message>
        <source>Food can land at %1, where %2 can never get to.</source>
        <translation>De la nourriture peut tomber en %1, où %2 ne peut jamais aller.</translation>
    </message>
    <message>
        <source>Food can land at %1, where the snake can never get to.</source>
        <translation>De la nourriture peut tomber en %1, où le serpent ne peut jamais aller.</translation>
    </message>
    <message>
        <source>Food can land in the dead end at %1.</source>
        <translation>De la nourriture peut tomber dans l’impasse en %1.</translation>
    </message>
    <message>
        <source>Food can land in the pocket at %1, which is too small for the grown snake to turn round in.</source>
        <translation>De la nourriture peut tomber dans le recoin en %1, trop petit pour que le serpent y fasse demi-tour une fois grand.</translation>
    </message>
    <message>
        <source>The search gave up near %1. A shorter snake or less food may settle it.</source>
        <translation>La recherche a abandonné en %1. Un serpent plus court ou moins de nourriture peuvent trancher.</translation>
    </message>
    <message>
        <source>No safe way past %1 was found, so food there may be a trap.</source>
        <translation>Aucun passage sûr n’a été trouvé en %1&#xa0;: la nourriture pourrait y être un piège.</translation>
    </message>
    <message>
        <source>The garden is full before a score of %1, and no safe way to fill it was found.</source>
        <translation>Le jardin est plein avant un score de %1, et aucune façon sûre de le remplir n’a été trouvée.</translation>
    </message>
    <message>
        <source>The snake can never get to number 1 at %1.</source>
        <translation>Le serpent ne peut jamais atteindre le numéro 1, en %1.</translation>
    </message>
    <message>
        <source>However it eats number %1, the snake cannot get to number %2 at %3.</source>
        <translation>Quelle que soit sa façon de manger le numéro %1, le serpent n’atteint pas le numéro %2, en %3.</translation>
    </message>
    <message>
        <source>%1 (judged up to a score of %2)</source>
        <translation>%1 (jugé jusqu’à un score de %2)</translation>
    </message>
    <message>
        <source>Can always be won up to a score of %1.</source>
        <translation>Toujours gagnable jusqu’à un score de %1.</translation>
    </message>
    <message>
        <source>It needs planning: a player who just takes a quickest way each time can get stuck after number %1.</source>
        <translation>Il faut prévoir&#xa0;: qui va toujours au plus court peut rester coincé après le numéro %1.</translation>
    </message>
    <message>
        <source>It would leave room for a score of only %1 out of %2.</source>
        <translation>Il ne resterait de place que pour un score de %1 sur %2.</translation>
    </message>
    <message>
        <source>Move the Food</source>
        <translation>Déplacer la nourriture</translation>
    </message>
    <message>
        <source>No nearby cell for the food was found that gives a win. Try less food, or more room.</source>
        <translation>Aucune case proche n’a été trouvée où la nourriture permette de gagner. Essayez moins de nourriture, ou plus de place.</translation>
    </message>
    <message>
        <source>It has a puzzle&apos;s food, and a puzzle is for one snake.</source>
        <translation>Cela contient la nourriture d’un casse-tête, qui est pour un seul serpent.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Les numéros d’un casse-tête vont jusqu’à 99.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Changer le décor</translation>
    </message>
    <message>
        <source>Move Food</source>
        <translation>Déplacer la nourriture</translation>
    </message>
    <message>
        <source>This format holds only tiles, so it leaves out the numbered food of %1.</source>
        <translation>Ce format ne contient que des tuiles et écarte donc la nourriture numérotée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short.</source>
        <translation>Cette image est abîmée ou incomplète.</translation>
    </message>
    <message>
        <source>Save or send it again.</source>
        <translation>Enregistrez-la ou envoyez-la de nouveau.</translation>
    </message>
    <message>
        <source>This picture is %1 × %2, which is past the limit of 65 million pixels.</source>
        <translation>Cette image mesure %1 × %2 et dépasse la limite de 65 millions de pixels.</translation>
    </message>
    <message>
        <source>Crop it, or save a smaller copy.</source>
        <translation>Recadrez l’image, ou enregistrez-en une copie plus petite.</translation>
    </message>
    <message>
        <source>Nothing could be seen in this picture.</source>
        <translation>On ne distingue rien sur cette image.</translation>
    </message>
    <message>
        <source>Go over the drawing with a dark pen, and take the photo from closer.</source>
        <translation>Repassez le dessin au feutre foncé, et prenez la photo de plus près.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of 40 MiB for a picture.</source>
        <translation>Ce fichier dépasse la limite de 40 Mio pour une image.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>Ce n’est pas une image PNG ou JPEG.</translation>
    </message>
    <message>
        <source>Save it as one of those, or copy the picture and paste it here.</source>
        <translation>Enregistrez-la dans l’un de ces formats, ou copiez l’image et collez-la ici.</translation>
    </message>
    <message>
        <source>This computer has no picture for that emoji.</source>
        <translation>Cet ordinateur n’a pas d’image pour cet émoji.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Essayez-en un autre.</translation>
    </message>
    <message>
        <source>Only its levels were taken. Its own pictures or its story belong to its pack.</source>
        <translation>Seuls ses niveaux ont été pris. Ses images ou son histoire restent dans son pack.</translation>
    </message>
    <message>
        <source>PICTURES has been changed and cannot be read, so the pack&apos;s own pictures are left out.</source>
        <translation>PICTURES a été modifié et ne peut pas être lu&#xa0;: les images propres au pack sont écartées.</translation>
    </message>
    <message>
        <source>The kit&apos;s costumes have the scenery of its first level. These have another: %1.</source>
        <translation>Les costumes du kit ont le décor de son premier niveau. Ceux-ci en ont un autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a whole PNG picture of at most 128 × 128, in base64, not %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» doit être une image PNG entière de 128 × 128 au plus, en base64, et non %3.</translation>
    </message>
    <message>
        <source>The pack&apos;s pictures</source>
        <translation>Les images du pack</translation>
    </message>
    <message>
        <source>How often the snake must eat to win. With none, play goes on until the grass is full.</source>
        <translation>Combien de fois le serpent doit manger pour gagner. Sans objectif, on joue jusqu’à occuper toute l’herbe.</translation>
    </message>
    <message>
        <source>Each bite</source>
        <translation>Par bouchée</translation>
    </message>
    <message>
        <source>First food</source>
        <translation>1re bouchée</translation>
    </message>
    <message>
        <source>Change First Food</source>
        <translation>Changer la première nourriture</translation>
    </message>
    <message>
        <source>The scenery&apos;s own</source>
        <translation>Selon le décor</translation>
    </message>
    <message>
        <source>Score to win: %1.</source>
        <translation>Score pour gagner&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Number %1, in box %2</source>
        <translation>Numéro %1, dans la case %2</translation>
    </message>
    <message>
        <source>Get to number 1.</source>
        <translation>Atteins le numéro 1.</translation>
    </message>
    <message>
        <source>Collect the numbers in order, from 1 to %1.</source>
        <translation>Ramasse les numéros dans l’ordre, de 1 à %1.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Outer space</source>
        <extracomment>The scenery with stars, not the key.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>There is no picture in that.</source>
        <translation>Cela ne contient pas d’image.</translation>
    </message>
    <message>
        <source>Copy a picture or one emoji, and then paste it.</source>
        <translation>Copiez une image ou un seul émoji, puis collez.</translation>
    </message>
    <message>
        <source>The sceneries that a level in this file can have.</source>
        <translation>Les décors que peut avoir un niveau de ce fichier.</translation>
    </message>
    <message>
        <source>With True the game starts with its sound on, and with False off.</source>
        <translation>Avec True, le jeu démarre avec le son, et avec False, sans.</translation>
    </message>
    <message>
        <source>The pictures and sounds, written as letters. Leave them as they are.</source>
        <translation>Les images et les sons, écrits en lettres. Laisse-les tels quels.</translation>
    </message>
    <message>
        <source>The pack&apos;s own pictures, kept for when Snake Garden opens this file.</source>
        <translation>Les images du pack, gardées pour quand Snake Garden ouvrira ce fichier.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has been changed and cannot be read, so it was left out.</source>
        <translation>La variable «&#xa0;%1&#xa0;» a été modifiée et ne peut pas être lue, elle a donc été écartée.</translation>
    </message>
    <message>
        <source>Level %1: There is no scenery called &quot;%2&quot;, so that line was left out.</source>
        <translation>Niveau %1&#xa0;: aucun décor ne s’appelle «&#xa0;%2&#xa0;», cette ligne a donc été écartée.</translation>
    </message>
    <message>
        <source>The scenery did not go in. The project keeps its own costumes.</source>
        <translation>Le décor n’a pas été repris. Le projet garde ses propres costumes.</translation>
    </message>
    <message>
        <source>This game has no costumes for the scenery &quot;%1&quot;, so it will show the level in another. For a game that has them, export the pack as a new Scratch project.</source>
        <translation>Ce jeu n’a pas de costumes pour le décor «&#xa0;%1&#xa0;»&#xa0;: il montrera le niveau dans un autre. Pour un jeu qui les contient, exportez le pack en nouveau projet Scratch.</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>Suite (Espace)</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Passer (Entrée)</translation>
    </message>
    <message>
        <source>Python cannot show all of the story&apos;s letters properly, such as Arabic, Hebrew, Hindi or Thai ones. The web page can.</source>
        <translation>Python ne peut pas bien afficher toutes les lettres de l’histoire, comme celles de l’arabe, de l’hébreu, du hindi ou du thaï. La page web le peut.</translation>
    </message>
    <message>
        <source>That is no emoji.</source>
        <translation>Ce n’est pas un émoji.</translation>
    </message>
    <message>
        <source>On Windows, the Windows key and a full stop show the emoji.</source>
        <translation>Sous Windows, la touche Windows et le point affichent les émojis.</translation>
    </message>
</context>
<context>
    <name>garden::TilePalette</name>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>The snake crashes into it.</source>
        <translation>Le serpent s’y cogne.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>In at one, out at the other. Place two.</source>
        <translation>On entre par l’un, on sort par l’autre. Placez-en deux.</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Gravier</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Where the snake begins. Click the snake, or press T, to turn it.</source>
        <translation>Là où le serpent commence. Un clic sur le serpent, ou T, le tourne.</translation>
    </message>
    <message>
        <source>%1 Key: %2</source>
        <translation>%1 Touche&#xa0;: %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Three more pairs of portals, and a second snake</source>
        <translation>Trois autres paires de portails, et un second serpent</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portail %1</translation>
    </message>
    <message>
        <source>Second Snake</source>
        <translation>Second serpent</translation>
    </message>
    <message>
        <source>Put It Opposite the First</source>
        <translation>Le placer à l’opposé du premier</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Open ground, where food lands.</source>
        <translation>Terrain libre, où tombe la nourriture.</translation>
    </message>
    <message>
        <source>Open ground, but no food lands on it.</source>
        <translation>Terrain libre, mais la nourriture n’y tombe pas.</translation>
    </message>
    <message>
        <source>Makes a puzzle, whose numbered food is eaten in order.</source>
        <translation>Crée un casse-tête, dont la nourriture numérotée se mange dans l’ordre.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
</context>
<context>
    <name>garden::TimelineBar</name>
    <message>
        <source>Back to the start</source>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>One tick back (comma)</source>
        <translation>Un tic en arrière (virgule)</translation>
    </message>
    <message>
        <source>One tick forward (full stop)</source>
        <translation>Un tic en avant (point)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise du temps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Only when steered</source>
        <translation>Un pas par touche</translation>
    </message>
    <message>
        <source>Quarter speed</source>
        <translation>4 fois plus lent</translation>
    </message>
    <message>
        <source>Half speed</source>
        <translation>2 fois plus lent</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Vitesse normale</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>2 fois plus vite</translation>
    </message>
    <message>
        <source>4 times as fast</source>
        <translation>4 fois plus vite</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>This is the level&apos;s own rule.</source>
        <translation>C’est la règle de ce niveau.</translation>
    </message>
</context>
<context>
    <name>garden::ToolController</name>
    <message>
        <source>Turn Start</source>
        <translation>Tourner le départ</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Add Second Snake</source>
        <translation>Ajouter le second serpent</translation>
    </message>
    <message>
        <source>Remove Second Snake</source>
        <translation>Retirer le second serpent</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Remove the second one first.</source>
        <translation>Un casse-tête est pour un seul serpent. Retirez d’abord le second.</translation>
    </message>
    <message>
        <source>A puzzle is for one snake. Take its numbered food away first.</source>
        <translation>Un casse-tête est pour un seul serpent. Retirez d’abord sa nourriture numérotée.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s numbers go up to 99.</source>
        <translation>Les numéros d’un casse-tête vont jusqu’à 99.</translation>
    </message>
    <message>
        <source>Food needs grass to lie on.</source>
        <translation>La nourriture se pose sur l’herbe.</translation>
    </message>
    <message>
        <source>Number 1 cannot lie under the snake.</source>
        <translation>Le numéro 1 ne peut pas être sous le serpent.</translation>
    </message>
    <message>
        <source>Remove Food</source>
        <translation>Retirer la nourriture</translation>
    </message>
</context>
<context>
    <name>garden::TouchBar</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Leave projector mode (F11)</source>
        <translation>Sortir du mode projecteur (F11)</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Niveau précédent</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>The autopilot wins a fair level, or shows the trap in an unfair one</source>
        <translation>Le pilote automatique gagne un niveau juste, ou montre le piège d’un niveau injuste</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The game&apos;s QR code</source>
        <translation>Code QR du jeu</translation>
    </message>
    <message>
        <source>Show the Tempting Way</source>
        <translation>Voir le chemin tentant</translation>
    </message>
    <message>
        <source>Watch It Win</source>
        <translation>Le voir gagner</translation>
    </message>
</context>
<context>
    <name>garden::TryOutDialog</name>
    <message>
        <source>Back to the Gallery</source>
        <translation>Retour à la galerie</translation>
    </message>
    <message>
        <source>Arrows steer. P pauses. Esc goes back.</source>
        <translation>Flèches&#xa0;: diriger. P&#xa0;: pause. Échap&#xa0;: retour.</translation>
    </message>
    <message>
        <source>Arrows steer. Backspace takes a move back. Esc closes this window.</source>
        <translation>Flèches&#xa0;: diriger. Retour arrière&#xa0;: annuler. Échap&#xa0;: fermer.</translation>
    </message>
</context>
<context>
    <name>garden::VariablesView</name>
    <message>
        <source>runs on</source>
        <translation>continue</translation>
    </message>
</context>
<context>
    <name>garden::WatchDialog</name>
    <message>
        <source>Why does it do that? Look at the blocks.</source>
        <translation>Pourquoi fait-il cela&#xa0;? Regardez les blocs.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans ce jeu</translation>
    </message>
    <message>
        <source>Their blocks</source>
        <translation>Ses blocs</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>One move back (comma)</source>
        <translation>Un pas en arrière (virgule)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>One move forward (full stop)</source>
        <translation>Un pas en avant (point)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise du temps</translation>
    </message>
    <message>
        <source>To try a check, Snake Garden may move the apple or take walls away.</source>
        <translation>Pour tester un critère, Snake Garden peut déplacer la pomme ou retirer des murs.</translation>
    </message>
    <message>
        <source>Why does it do that? Look at the lines.</source>
        <translation>Pourquoi fait-il cela&#xa0;? Regardez les lignes.</translation>
    </message>
</context>
<context>
    <name>garden::scratch::Blocks</name>
    <message>
        <source>up arrow</source>
        <translation>flèche haut</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>flèche bas</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>flèche gauche</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>flèche droite</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>this script</source>
        <translation>ce script</translation>
    </message>
    <message>
        <source>other scripts in sprite</source>
        <translation>autres scripts dans sprite</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>plancher</translation>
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
        <translation>sinon</translation>
    </message>
    <message>
        <source>define %1</source>
        <translation>définir %1</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>data_listcontainsitem</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 contient %2 ?</translation>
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
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 contains %2 ?</source>
        <comment>operator_contains</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 contient %2 ?</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <comment>operator_mod</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 modulo %2</translation>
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
        <translation>ajouter %1 à %2</translation>
    </message>
    <message>
        <source>broadcast %1</source>
        <comment>event_broadcast</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>envoyer à tous %1</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <comment>data_changevariableby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ajouter %2 à %1</translation>
    </message>
    <message>
        <source>costume %1</source>
        <comment>looks_costumenumbername</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>%1 du costume</translation>
    </message>
    <message>
        <source>delete %1 of %2</source>
        <comment>data_deleteoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>supprimer l&apos;élément %1 de %2</translation>
    </message>
    <message>
        <source>delete all of %1</source>
        <comment>data_deletealloflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>supprimer tous les éléments de la liste %1</translation>
    </message>
    <message>
        <source>erase all</source>
        <comment>pen_clear</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>effacer tout</translation>
    </message>
    <message>
        <source>forever</source>
        <comment>control_forever</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>répéter indéfiniment</translation>
    </message>
    <message>
        <source>go to x: %1 y: %2</source>
        <comment>motion_gotoxy</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>aller à x: %1 y: %2</translation>
    </message>
    <message>
        <source>hide</source>
        <comment>looks_hide</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>cacher</translation>
    </message>
    <message>
        <source>hide variable %1</source>
        <comment>data_hidevariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>cacher la variable %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <comment>control_if</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>si %1 alors</translation>
    </message>
    <message>
        <source>insert %1 at %2 of %3</source>
        <comment>data_insertatlist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>insérer %1 en position %2 de %3</translation>
    </message>
    <message>
        <source>item # of %1 in %2</source>
        <comment>data_itemnumoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>position de %1 dans %2</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <comment>data_itemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>élément %1 de %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <comment>operator_join</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>regrouper %1 et %2</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>data_lengthoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>longueur de %1</translation>
    </message>
    <message>
        <source>length of %1</source>
        <comment>operator_length</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>longueur de %1</translation>
    </message>
    <message>
        <source>letter %1 of %2</source>
        <comment>operator_letter_of</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>lettre %1 de %2</translation>
    </message>
    <message>
        <source>mouse x</source>
        <comment>sensing_mousex</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>souris x</translation>
    </message>
    <message>
        <source>mouse y</source>
        <comment>sensing_mousey</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>souris y</translation>
    </message>
    <message>
        <source>not %1</source>
        <comment>operator_not</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>non %1</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <comment>operator_random</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>nombre aléatoire entre %1 et %2</translation>
    </message>
    <message>
        <source>point in direction %1</source>
        <comment>motion_pointindirection</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>s&apos;orienter à %1</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <comment>control_repeat</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>répéter %1 fois</translation>
    </message>
    <message>
        <source>repeat until %1</source>
        <comment>control_repeat_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>répéter jusqu&apos;à ce que %1</translation>
    </message>
    <message>
        <source>replace item %1 of %2 with %3</source>
        <comment>data_replaceitemoflist</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>remplacer l&apos;élément %1 de la liste %2 par %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <comment>looks_say</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dire %1</translation>
    </message>
    <message>
        <source>say %1 for %2 seconds</source>
        <comment>looks_sayforsecs</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>dire %1 pendant %2 secondes</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <comment>data_setvariableto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mettre %1 à %2</translation>
    </message>
    <message>
        <source>set size to %1 %</source>
        <comment>looks_setsizeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mettre la taille à %1 % de la taille initiale</translation>
    </message>
    <message>
        <source>show</source>
        <comment>looks_show</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>montrer</translation>
    </message>
    <message>
        <source>show variable %1</source>
        <comment>data_showvariable</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>montrer la variable %1</translation>
    </message>
    <message>
        <source>stamp</source>
        <comment>pen_stamp</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>estampiller</translation>
    </message>
    <message>
        <source>stop %1</source>
        <comment>control_stop</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>stop %1</translation>
    </message>
    <message>
        <source>switch costume to %1</source>
        <comment>looks_switchcostumeto</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>basculer sur le costume %1</translation>
    </message>
    <message>
        <source>timer</source>
        <comment>sensing_timer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>chronomètre</translation>
    </message>
    <message>
        <source>wait %1 seconds</source>
        <comment>control_wait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>attendre %1 secondes</translation>
    </message>
    <message>
        <source>when %1 key pressed</source>
        <comment>event_whenkeypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quand la touche %1 est pressée</translation>
    </message>
    <message>
        <source>when I receive %1</source>
        <comment>event_whenbroadcastreceived</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quand je reçois %1</translation>
    </message>
    <message>
        <source>when %1 clicked</source>
        <comment>event_whenflagclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quand %1 est cliqué</translation>
    </message>
    <message>
        <source>when stage clicked</source>
        <comment>event_whenstageclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quand la scène est cliquée</translation>
    </message>
    <message>
        <source>when this sprite clicked</source>
        <comment>event_whenthisspriteclicked</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>quand ce sprite est cliqué</translation>
    </message>
    <message>
        <source>broadcast %1 and wait</source>
        <comment>event_broadcastandwait</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>envoyer à tous %1 et attendre</translation>
    </message>
    <message>
        <source>change x by %1</source>
        <comment>motion_changexby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ajouter %1 à x</translation>
    </message>
    <message>
        <source>change y by %1</source>
        <comment>motion_changeyby</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ajouter %1 à y</translation>
    </message>
    <message>
        <source>key %1 pressed?</source>
        <comment>sensing_keypressed</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>touche %1 pressée ?</translation>
    </message>
    <message>
        <source>mouse down?</source>
        <comment>sensing_mousedown</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>souris pressée ?</translation>
    </message>
    <message>
        <source>reset timer</source>
        <comment>sensing_resettimer</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>réinitialiser le chronomètre</translation>
    </message>
    <message>
        <source>round %1</source>
        <comment>operator_round</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>arrondi de %1</translation>
    </message>
    <message>
        <source>set x to %1</source>
        <comment>motion_setx</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mettre x à %1</translation>
    </message>
    <message>
        <source>set y to %1</source>
        <comment>motion_sety</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>mettre y à %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <comment>control_wait_until</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>attendre jusqu&apos;à ce que %1</translation>
    </message>
    <message>
        <source>x position</source>
        <comment>motion_xposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>abscisse x</translation>
    </message>
    <message>
        <source>y position</source>
        <comment>motion_yposition</comment>
        <extracomment>As in Scratch itself</extracomment>
        <translation>ordonnée y</translation>
    </message>
</context>
</TS>
