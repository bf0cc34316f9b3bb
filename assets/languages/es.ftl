### Spanish, written by a language model. en.ftl explains each message.
###
### The player is "tú", and the friend is "tu rival". A place may be an adverb, such as "arriba a la
### izquierda", so no preposition comes before $place.

language-name = Español

## Joining words

two-sentences = { $first } { $second }
two-details = { $first }, { $second }
list-goes-on = { $first }, { $second }
list-ends = { $first } y { $second }
setting = { $name }: { $value }
count-in-words = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}

## The status and the window's title

status-turn = Turno del jugador { $mark }
status-win = ¡Gana el jugador { $mark }!
status-tie = ¡Empate!
status-resigned = { $mark } se ha rendido
status-left = { $mark } se ha ido
status-you-left = Te has ido
status-friend-left = Tu rival se ha ido
title = Tres en raya
window-title = { $status } - { title }
your-turn-title = ● Te toca
friend-waits-title = ● Alguien te espera

## Buttons around the board

undo = Anular
redo = Rehacer
new-game = Nueva partida
new-game-short = Nueva
same-sides = sin cambio
on-this-screen = aquí mismo
rematch = Revancha
hint = Pista
review = Análisis
share = Compartir
send-move = Enviar jugada
help = Ayuda
options = Opciones
whole-board = Tablero entero
close = Cerrar
back = Atrás

## Players, and the score cards

player-human = Persona
player-friend = Rival
player-inviter = Anfitrión
player-guest = Invitado
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
card-player = Jugador { $mark }
card-you = { $mark } · Tú
card-named = { $mark } · { $name }
card-spoken = { $wins ->
    [one] { $mark }, { $name }, { $wins } victoria
   *[other] { $mark }, { $name }, { $wins } victorias
}
card-spoken-no-score = { $mark }, { $name }, sin marcador
ties = Empates
ties-no-score = Empates: sin marcador

## The note under the status

your-turn = Te toca.
you-are = Juegas con { $mark }.
who-starts = { $who ->
    [you] Empiezas tú.
    [friend] Empieza tu rival.
    [computer] Empieza la máquina.
   *[mark] Empieza { $name }.
}
who-starts-rematch = { $who ->
    [you] Tú empiezas la revancha.
    [friend] Tu rival empieza la revancha.
    [computer] La máquina empieza la revancha.
   *[mark] { $name } empieza la revancha.
}
rematch-swaps-sides = En la revancha se cambia de bando.
who-wins = { $who ->
    [you] Ganas.
    [friend] Gana tu rival.
    [computer] Pierdes.
   *[mark] Gana { $name }.
}
who-wins-and-leads = { $who ->
    [you] Ganas y lideras { $score }.
    [friend] Tu rival gana y lidera { $score }.
    [computer] La máquina gana y lidera { $score }.
   *[mark] { $name } gana y lidera { $score }.
}
who-leads = { $who ->
    [you] Vas ganando { $score }.
    [friend] Tu rival va ganando { $score }.
    [computer] La máquina va ganando { $score }.
   *[mark] { $name } va ganando { $score }.
}
score = { $first }–{ $second }
score-is-level = El marcador está { $score }.
result-tie = Empate.
lost-by-line = { $mark } ha hecho línea, y pierde.
changed-hands = Esta partida ha cambiado de manos, así que no puntúa.
second-try = Es un segundo intento, así que no puntúa.
by-link = Una partida que llega por enlace no puntúa.
sides-swapped = Cambian los lados, y con ellos el marcador.
send-and-wait = Ahora juega tu rival, desde tu enlace.
tap-again = Toca { $place } otra vez para jugar ahí, o pellizca para ampliar.
place-is-taken = Esa casilla ({ $place }) está ocupada.

## Places, and the lines through them

place-of-nine = { $cell ->
    [a3] arriba a la izquierda
    [b3] arriba en medio
    [c3] arriba a la derecha
    [a2] a la izquierda
   *[b2] en el centro
    [c2] a la derecha
    [a1] abajo a la izquierda
    [b1] abajo en medio
    [c1] abajo a la derecha
}
column = la columna { $column }
row = la fila { $row }
row-of-three = { $row ->
    [1] la fila inferior
    [2] la fila central
   *[3] la fila superior
}
column-of-three = { $column ->
    [a] la columna izquierda
    [b] la columna central
   *[c] la columna derecha
}
rising-diagonal = la diagonal que sube
falling-diagonal = la diagonal que baja

## The games

goal = { $line ->
   *[wins] { CAPITAL(count-in-words) } en raya ganan.
    [loses] { CAPITAL(count-in-words) } en raya pierden.
}
how-it-ends = { $line ->
   *[wins] Gana quien primero pone { count-in-words } en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
    [loses] Pierde quien primero pone { count-in-words } en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
}
board-misere = misère: línea pierde
board-size-misere = { $size }, misère
board-line = { $line ->
   *[wins] { $count } en raya
    [loses] { $count } en raya, misère
}

classic-name = Tres en raya
classic-summary = Alinea tres fichas.
classic-how-to-play = Por turnos, cada cual marca una casilla vacía; empieza X.

gomoku-name = Gomoku
gomoku-summary = Alinea cinco piedras.
gomoku-how-to-play = Por turnos, cada cual pone una piedra en un cruce de líneas; empieza X.

gravity-name = Cuatro en raya
gravity-name-by-size = { $size } caída
gravity-summary = Deja caer las fichas.
gravity-how-to-play = Por turnos, cada cual elige una columna; empieza X. Tu ficha cae hasta donde puede.
gravity-in-the-air = Ahí no se sostiene una ficha: el hueco de debajo está vacío.
gravity-column-is-full = La columna { $column } está llena.
gravity-taken = Ahí ya hay una ficha.
gravity-row = { $row ->
    [1] la fila inferior
   *[other] la fila { $row } desde abajo
}

vanishing-name = Efímero
vanishing-summary = Tu ficha más vieja se borra.
vanishing-how-to-play = Por turnos, cada cual marca una casilla vacía. Al poner tu cuarta ficha, desaparece la más vieja. Se dibuja fina, su casilla sigue ocupada y no cuenta para ninguna línea.
vanishing-move-limit = Tras { $moves } jugadas sin línea, hay empate.
vanishing-goal = Las fichas viejas se borran.
vanishing-next = Va a desaparecer la { $mark } que está { $place }.
vanishing-moves-left = { $moves ->
    [1] Es la última jugada.
   *[other] Habrá empate en { $moves } jugadas.
}
vanishing-still-there = Esa ficha sigue ahí. Juega en otra casilla y desaparecerá.
vanishing-vanished = { $cell } ha desaparecido.
vanishing-cell-is-next = va a desaparecer

ultimate-name = Ultimate
ultimate-summary = Nueve tableros en uno.
ultimate-how-to-win = { $line ->
   *[wins] Tres en raya ganan un tablero pequeño; quien alinea tres tableros gana.
    [loses] Tres en raya ganan un tablero pequeño; quien alinea tres tableros pierde.
}
ultimate-how-to-play = Juega en un tablero coloreado. Tu casilla manda a tu rival al tablero que está en esa misma posición; si está ganado o lleno, puede elegir cualquiera. Si no queda ninguno, hay empate.
ultimate-goal = { $line ->
   *[wins] Tres tableros en raya ganan.
    [loses] Tres tableros en raya pierden.
}
ultimate-board = { $cell ->
    [a3] el tablero superior izquierdo
    [b3] el tablero superior
    [c3] el tablero superior derecho
    [a2] el tablero izquierdo
   *[b2] el tablero central
    [c2] el tablero derecho
    [a1] el tablero inferior izquierdo
    [b1] el tablero inferior
    [c1] el tablero inferior derecho
}
ultimate-play-in = Juega en { ultimate-board }.
ultimate-board-won = { $mark } ha ganado { ultimate-board }.
ultimate-board-tied = { CAPITAL(ultimate-board) } queda en empate.
ultimate-digit-again = Pulsa otro número para elegir casilla en { ultimate-board }.
ultimate-pick-another = { CAPITAL(ultimate-board) } está cerrado. Elige otro.
ultimate-play-anywhere = Juega en cualquier tablero abierto.
ultimate-wrong-board = La última jugada te manda a otro sitio.
ultimate-closed-board = Ese tablero ya está ganado.
ultimate-line-of-boards = { $line } de tableros
ultimate-cell-in-won-board = en un tablero ganado por { $mark }
ultimate-cell-in-tied-board = en un tablero empatado

## Choosing a game and an opponent

choose-a-game = Elige un juego
custom = A medida
custom-summary = Otros tamaños, y misère.
width = Ancho
height = Alto
in-a-row = En raya
one-less = { $name }: uno menos
one-more = { $name }: uno más
misere = Misère: la línea pierde
choose-opponent = Elegir rival
who-will-you-play = ¿Contra quién?
beside-you = Alguien a tu lado
beside-you-summary = Por turnos, en esta pantalla
friend-by-link = Alguien por enlace
link-summary = Un enlace tras cada jugada
live-summary = Un enlace, y a jugar en vivo
human-summary = Alguien en esta pantalla
bot-summary = Un bot añadido al juego
level-easy-summary = Comete muchos errores
level-medium-summary = Prudente, pero cae en trampas
level-hard-summary = Prevé unas cuantas jugadas
level-expert-summary = Calcula todo lo que puede
level-perfect-summary = Nunca pierde en este juego
spoken-stars = { $count } de { $most } estrellas.
play-the-computer = Contra la máquina
offer-next-level = No paras de ganar. ¿Pasas a { $name }?
tie-is-best = No se puede lograr más. ¿Un tablero mayor?
offer-button = Jugar en { $name }
offer-button-folded =
    Jugar en
    { $name }

## The options

players = Rivales
look = Aspecto
sharing = Enviar
more = Más
who-plays = ¿Quién juega con { $mark }?
level-with-stars =
    { $name }
    { $stars }
reset-score = Borrar el marcador
expert-time = Tiempo de Experto
expert-time-explained = Cuánto puede pensar Experto cada jugada. Con más tiempo juega mejor en tableros grandes.
up-to-seconds = Hasta { $seconds } s
reset-question = ¿Borrar el marcador?
reset-warning = Las victorias y los empates de estos dos jugadores en este tablero vuelven a cero. No se puede deshacer.
keep-it = Conservar
reset-it = Borrar
fresh-game-question = ¿Empezar de nuevo?
human-will-play = Una persona jugará con { $mark }.
computer-will-play = La máquina ({ $name }) jugará con { $mark }.
fresh-game-choice = Si empiezas de nuevo, esta partida queda en Tus partidas. También puedes seguirla, pero una partida que cambia de manos no puntúa.
fresh-game = Nueva partida
keep-this-game = Seguir con esta
theme = Tema
system = Sistema
theme-light = Claro
theme-dark = Oscuro
motion = Movimiento
full = Completo
reduced = Reducido
sound = Sonido
language = Idioma
language-not-loaded = No se ha podido descargar { $name }. Revisa la conexión, y recarga la página o vuelve a elegirlo.
on = Sí
off = No
theme-file-error = No se puede usar { $file }: { $cause }.
theme-file-missing = ese archivo no existe
theme-file-too-large = ocupa más de 64 KiB
theme-file-lacks-key = falta "{ $key }"
theme-file-bad-color = "{ $key }" es { $value }, y no un color como "ff8a65"

## Sharing

share-this-game = Compartir esta partida
paste = Pegar un enlace o una partida
copy-this-link = Copia este enlace
paste-here = Pega un enlace o las jugadas de una partida
open = Abrir
game-copied = La partida está copiada. Envíasela a alguien.
link-copied = El enlace a esta posición está copiado. Envíaselo a alguien.
no-clipboard = No se puede acceder al portapapeles.
empty-clipboard = No hay texto en el portapapeles.
link-needs-an-extra = Ese enlace necesita una función que esta copia del juego no tiene.
no-game-in-text = En ese texto no hay ninguna partida.
save-as-file = Guardar archivo
save-as-sgf = Guardar SGF
open-a-file = Abrir archivo
file-saved = La partida está guardada en tu carpeta de descargas.
file-not-saved = No se pudo guardar la partida: la carpeta de descargas no se puede usar.
file-disk-is-full = No se pudo guardar la partida: el disco está lleno.
file-not-read = Eso no es un archivo que se pueda leer.

## Why a record does not open

record-error = No se puede abrir esa partida: { $cause }.
record-error-in-board = Error en el tablero ({ $text }): { $cause }.
record-error-in-move = Error en la jugada { $number } ({ $text }): { $cause }.
record-too-long = el texto ocupa más de 64 KiB
record-empty-link = el enlace no tiene jugadas después de un #
record-two-links = el texto tiene enlaces a partidas distintas
record-move-after-link = tras el enlace hay una jugada, y no está claro si es de la partida
record-damaged = el texto { $format } está dañado o incompleto
record-gomoku-size = su tablero es de { $size }, y aquí el Gomoku va de 5×5 a 19×19
record-several-games = contiene { $count } partidas, y solo se puede abrir una
record-too-many-nodes = tiene más de 2000 jugadas, contando sus variantes
record-other-game = es de un juego distinto del Gomoku
record-no-size = no indica el tamaño del tablero
record-set-up = tiene piedras colocadas de antemano, y no jugadas por turnos
record-pass = en la jugada { $number } se pasa, y aquí no se puede pasar
record-not-a-point = eso no es un punto del tablero
record-board-form = un tablero se escribe ancho x alto x fichas en raya, como 4x4x3
record-board-side = el ancho y el alto deben estar entre 3 y 19
record-board-line = las fichas en raya van de 3 a { $most }, que es el lado más largo
record-other-board = { $variant } solo se juega en { $size }
record-two-games = { $first } y { $second } no se pueden combinar
record-unknown-word = tras el tamaño solo puede ir vanishing, ultimate o gravity, y misere
record-not-a-cell = eso no es una casilla; escribe una letra y un número, como b2
record-game-over = la partida ya ha terminado
record-off-board = esa casilla está fuera del tablero
record-taken = esa casilla está ocupada
record-in-the-air = ahí no se sostiene una ficha, porque debajo no hay ninguna
record-wrong-board = la jugada anterior manda a otro tablero pequeño
record-closed-board = ese tablero pequeño está ganado, y por tanto cerrado
record-needs-board = queda fuera del tablero; indica antes uno mayor, como { $board }
record-wrong-side = figura como de { $mark }, pero le toca a { $turn }
record-needs-gravity = eso no es una casilla; empieza con gravity si son columnas
record-full-column = esa columna está llena
record-no-such-column = el tablero solo tiene { $count } columnas
record-column-zero = las columnas se numeran desde el 1
record-unclear-digits = con más de nueve columnas, las cifras son ambiguas; usa letras

## Your games

your-games = Tus partidas
a-friend-waits = Tus partidas, alguien te espera
no-games-yet = Aquí estará cada partida que juegues, terminada o no.
how-many-are-kept = Se guardan las últimas { $thousands }{ $rest } terminadas.
on-the-board = en el tablero
damaged-game = Dañada: no se abre
show-games-above = Mostrar las partidas de arriba
show-games-below = Mostrar más partidas
listed-by-link = Por enlace
listed-two-players = Dos jugadores
listed-watched = Espectador
listed-versus = { $first } – { $second }
listed-opponent-and-date = { $opponent } · { $date }
listed-tie = Empate
listed-no-moves = Aún sin jugadas
listed-won = { $who ->
    [you] Ganaste
    [friend] Ganó tu rival
   *[mark] Ganó { $name }
}
listed-turn = { $who ->
    [you] Te toca
    [friend] Le toca a tu rival
   *[mark] Le toca a { $name }
}
listed-resigned = { $who ->
    [you] Te rendiste
    [friend] Tu rival se rindió
   *[mark] { $name } se rindió
}
listed-left = { $who ->
    [you] Te fuiste
    [friend] Tu rival se fue
   *[mark] { $name } se fue
}
listed-second-try = 2.º intento
rematch-asked = Pide la revancha
take-back-asked = Pide deshacer
not-joined-yet = Aún no te has unido
nobody-joined-yet = Nadie se ha unido
date-unknown = Antes
date-today = Hoy, { $time }
date-yesterday = Ayer
date-this-year = { $day } { month-name }
date-with-year = { $day } { month-name } { $year }
month-name = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
against-friends = Contra amigos
against-level = Contra { $name }
tally = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}, { $tied ->
    [one] { $tied } empate
   *[other] { $tied } empates
}
tally-of-two-players = { $tied ->
    [one] { $won }–{ $lost }, y { $tied } empate
   *[other] { $won }–{ $lost }, y { $tied } empates
}
delete-game = Eliminar esta partida
delete-question = ¿Eliminar la partida?
delete-summary =
    { $board } · { $status }
    { $opponent-and-date }
delete-warning = No se podrá recuperar.
deleting-leaves = Dejas tu puesto, y la partida termina también para tu rival.
score-stays = El marcador no cambia.
delete = Eliminar

## The help

how-to-play = Cómo se juega
touch = Con el dedo
how-to-tap = Toca donde quieras jugar. Si cambias de idea, aparta el dedo antes de levantarlo. Si el tablero es muy pequeño, toca una vez para elegir y otra para jugar.
how-to-pinch = En un tablero grande, pellizca con dos dedos para ampliarlo y arrastra para moverlo.
playing-by-link = Jugar por enlace
how-to-play-by-link = Pulsa el nombre del juego, elige un juego y luego «Alguien por enlace». Tras cada jugada, pulsa «Enviar jugada» y pégala en un mensaje. Tu rival la abre, juega y te envía la suya.
how-to-play-live = Pulsa «Invitar» y envía el enlace, o deja que escaneen su código. Tu rival lo abre y pulsa «Unirse», y desde entonces cada cual ve al instante las jugadas del otro.
keys = Teclas
key-name = { $key ->
    [Arrows] Flechas
    [Enter] Intro
   *[other] { $key }
}
key-with-ctrl = Ctrl+{ key-name }
two-keys = { $first }, { $second }
keys-digits = Jugar (teclado numérico)
keys-columns = Jugar en esa columna
keys-arrows = Mover el cursor
keys-enter = Jugar ahí; o Espacio
keys-tab = Siguiente control
keys-zoom = Acercar, alejar, todo
keys-undo = Anular, rehacer
keys-hint = Pista; al final, análisis
keys-review = Análisis en todo momento
keys-pause = Pausar dos máquinas
keys-step = Una jugada, en pausa
keys-options = Opciones, compartir
keys-paste = Pegar una partida
keys-help = Esta página
keys-close = Cerrar o volver
keys-sound = Poner o quitar sonido
keys-full-screen = Pantalla completa
keys-quit = Salir
about = Acerca de
version = Tres en raya, versión { $version }, es software libre con licencia MIT.
licences = Está hecho con Bevy y otras bibliotecas de Rust, con licencias MIT, Apache 2.0, BSD y otras también abiertas. Su fuente es Inter, de Inter Project Authors, con la SIL Open Font License 1.1. El chino usa Droid Sans Fallback, de Google, con la Apache License 2.0.

## What only a screen reader says

game = Juego
canvas = Tres en raya
cell-empty = { $cell }, vacía
cell-marked = { $cell }, { $mark }
cell-number = jugada { $number }
playable = disponible
played = { $mark } ha jugado en { $cell }.
taken-back = Se ha deshecho: { $cells }.
game-is-over = La partida ha terminado.
not-your-turn = No es tu turno.
computers-turn = Le toca a la máquina.
no-move-now = Ahora no se puede jugar.
place-is-cell = { CAPITAL($place) }: { $cell }.
lines-shown = Se señala: { $lines }.
line-from-to = de { $start } a { $end }
cells-dotted = Con punto: { $cells }.

## The computer and bots

pause = Pausa
resume = Seguir
retry = Repetir
step = Una jugada
paused = En pausa.
background-failed = La máquina no puede pensar en segundo plano. Puedes seguir, pero jugará peor hasta que reabras el juego.
bot-absent = El bot «{ $name }» no está ahora. Para seguir, pulsa su tarjeta y elige otro jugador.
bot-not-found = No se ha podido iniciar { $name }: no se encuentra el programa.
bot-cannot-start = No se ha podido iniciar { $name }: el sistema no lo ejecuta.
bot-exited = { $name } ha terminado con el código { $code } antes de jugar.
bot-no-move = { $name } se ha detenido sin elegir jugada.
bot-not-a-cell = { $name } ha respondido «{ $text }», que no es una casilla.
bot-illegal = { $name } ha elegido { $cell }, que no es una jugada legal.
bot-writes-too-much = { $name } ha escrito más de una línea corta en un turno, y se ha detenido.
bot-silent = { $name } lleva { $seconds } segundos sin responder. La partida seguirá cuando lo haga.

## Hints

thinking = Pensando…
hint-to-play = Pista: juega { $place }. { CAPITAL($reason) }.
hint-one-other = También vale jugar { $place }.
hint-any-other = Cualquier jugada vale igual.
hint-others = También valen las { count-in-words } casillas con punto.
reason = { $tactic ->
   *[wins] completa { $ours }
    [own-line] completa la línea de { $us } en { $ours }, y pierde
    [forks] crea una doble amenaza, en { $ours }
    [blocks-and-forks] bloquea a { $them } y crea una doble amenaza en { $ours }
    [blocks] bloquea a { $them } en { $theirs }
    [blocks-one] solo bloquea una de las amenazas de { $them }, en { $theirs }
    [presses] obliga a { $them } a bloquear { $ours }, y acaba ganando
    [stops-fork] evita la doble amenaza de { $them } en { $theirs }
    [outruns-fork] obliga a { $them } a bloquear { $ours }, sin tiempo para su doble amenaza
    [traps] tiende a { $them } una trampa sin salida en { $ours }
    [stops-trap] evita la trampa de { $them } en { $theirs }
    [takes-board] gana { $ours }
    [saves-board] bloquea a { $them } en { $theirs }
}
reason-brief = { $tactic ->
   *[wins] completa una línea
    [own-line] completa una línea de { $us }, y pierde
    [forks] crea una doble amenaza
    [blocks-and-forks] bloquea a { $them } y crea una doble amenaza
    [blocks] bloquea a { $them }
    [blocks-one] solo bloquea una amenaza de { $them }
    [presses] obliga a { $them } a bloquear, y acaba ganando
    [stops-fork] evita la doble amenaza de { $them }
    [outruns-fork] deja a { $them } sin tiempo para su doble amenaza
    [traps] tiende a { $them } una trampa sin salida
    [stops-trap] evita la trampa de { $them }
    [takes-board] gana un tablero pequeño
    [saves-board] salva un tablero pequeño
}
reason-quiet = { $value ->
    [win] fuerza la victoria
    [draw] mantiene el empate
    [loss] es lo que más resiste
   *[unknown] parece lo mejor, aunque no está demostrado
}
reason-but-lost = { $reason }, pero { $them } puede forzar la victoria

## The review

review-back = Atrás
review-next = Sigue
values = Valor
why = Causa
done = Listo
try-again-from-here = Repetir desde aquí
try-again = Repetir
try-again-folded =
    Otra
    vez
back-to-game = Volver a la partida
back-to-game-short = A la partida
back-to-game-folded =
    A la
    partida
move-numbers = Números de jugada
headline-start = El inicio
headline = { $kind ->
   *[move] Jugada { $number }, de { $mark }
    [mistake] Jugada { $number }: error de { $mark }
    [doubt] Jugada { $number }: ¿falla { $mark }?
    [win] Jugada { $number }: gana { $mark }
    [tie] Jugada { $number }: empate
}
headline-in-line = { $kind ->
   *[move] Prueba: jugada { $number } ({ $mark })
    [win] Prueba: gana { $mark }
    [tie] Prueba: empate
}
review-progress =
    Buscando
    { $spent } de { $limit } s
looking-for-mistakes = Buscando errores…
the-start = La posición inicial.
play-to-try = Juega en el tablero para probar cualquier jugada.
flawless = Nadie cometió errores.
review-move = { $effect ->
   *[none] { $mark } juega { $place }.
    [won] { $mark } juega { $place } y gana.
    [tied] { $mark } juega { $place }, y hay empate.
    [keeps-win] { $mark } juega { $place } y sigue ganando.
    [holds-draw] { $mark } juega { $place } y mantiene el empate.
    [loses] { $mark } juega { $place }, una jugada perdedora.
    [own-line] { $mark } juega { $place } y completa su línea.
    [own-line-loses] { $mark } juega { $place }, completa su línea y pierde.
    [win-to-loss] { $mark } juega { $place } y pasa de ganar a perder.
    [threw-win] { $mark } juega { $place } y deja escapar la victoria.
    [threw-draw] { $mark } juega { $place } y deja escapar el empate.
    [missed-threat] { $mark } juega { $place } sin ver una amenaza.
    [missed-win] { $mark } juega { $place } y quizá deja escapar la victoria.
    [allowed-win] { $mark } juega { $place } y ya no tiene defensa.
    [slipped] { $mark } juega { $place }, y parece un error.
}
review-better = { $claim ->
   *[better] Era mejor jugar { $place }.
    [wins] Jugar { $place } gana seguro.
    [last-chance] Jugar { $place } parece la última opción (estimado).
    [looks-better] Parece mejor jugar { $place } (estimado).
}
review-better-because = { $claim ->
   *[better] Era mejor jugar { $place }: { $reason }.
    [wins] Jugar { $place } gana seguro: { $reason }.
    [last-chance] Jugar { $place } parece la última opción (estimado): { $reason }.
    [looks-better] Parece mejor jugar { $place } (estimado): { $reason }.
}
review-lost-from-start = La partida estaba perdida desde el principio.
review-lost-at = La partida estaba perdida desde la jugada { $number }.
review-lost-by = La partida estaba perdida desde la jugada { $number }, o antes.
review-no-defence = No se halló defensa: quizá ya era tarde.
review-reply = { $kind ->
   *[wins] Ahora { $mark } gana si juega { $place }.
    [forks] Ahora { $mark } crea doble amenaza si juega { $place }.
    [traps] Ahora { $mark } es imparable si juega { $place }.
    [forces] Ahora { $mark } fuerza la victoria si juega { $place }.
    [draws] Ahora { $mark } empata si juega { $place }.
    [resists] Le toca a { $mark }.
    [guess] Lo mejor para { $mark } parece jugar { $place }.
}
review-reply-forks-on = Si { $mark } juega { $place }, crea doble amenaza en { $lines }.
review-reply-then-forks = Si { $mark } juega { $place }, { $them } debe tapar, y jugar { $fork } crea doble amenaza.
review-reply-presses = Ahora { $mark } fuerza la victoria si juega { $place } y amenaza { $lines }.
line-tried = { $mark } prueba a jugar { $place }.
line-answer = { $mark } responde jugando { $place }.
line-then-plays = Luego { $mark } juega { $place }.
line-then-might-play = Luego { $mark } podría jugar { $place }.
line-reason = { CAPITAL($reason) }.
outlook-won = { $mark } puede forzar la victoria.
outlook-drawn = Con el mejor juego hay empate.
outlook-even = Parece igualada (estimado).
outlook-ahead = { $mark } parece tener ventaja (estimado).
outlook-winning = { $mark } parece tener la partida ganada (estimado).
outlook-unknown = Aún no se sabe nada de ella.
review-move-name = { $flaw ->
   *[none] Jugada { $number }, { $mark } { $cell }.
    [proved] Jugada { $number }, { $mark } { $cell }, un error.
    [estimated] Jugada { $number }, { $mark } { $cell }, quizá un error.
}
value-wins-in = Gana ({ $moves })
value-loses-in = Pierde ({ $moves })
value-wins = Gana
value-loses = Pierde
value-draws = Empata

## Puzzles

daily-puzzle = Reto del día
daily-puzzle-folded =
    Reto
    del día
puzzle = Reto
puzzle-extra = Extra
streak = Racha
days-solved = Resueltos
puzzle-retry = Reintentar
another = Otro
share-result = Compartir el resultado
puzzle-goal = X gana en { $moves }
puzzle-wrong = Esa no es
puzzle-solved = ¡Resuelto!
puzzle-task = Eres X. Solo una jugada gana en { $moves }.
puzzle-is-done = Ya has resuelto este reto. Repítelo, o prueba otro.
puzzle-go-on = Correcto. Ahora termínalo.
puzzle-too-slow = X ya no puede ganar a tiempo.
puzzle-result = { $tries ->
    [1] Resuelto al primer intento
   *[other] Resuelto en { $tries } intentos
}{ $hints ->
    [0] .
    [1] , con una pista.
   *[other] , con { $hints } pistas.
}
puzzle-tomorrow = Cada día hay un reto nuevo.
puzzle-was-late = Su día ya había pasado, así que la racha no cambia.
puzzle-extra-solved = Bien jugado. Un reto extra no cuenta para la racha.
puzzle-shared = Reto de { title }, { $date }: { $game }, ganar en { $moves }.
puzzle-streak = { $days } días seguidos.
puzzle-copied = Se ha copiado una línea con el enlace al reto. No desvela nada.
puzzle-not-out = El reto de ese día aún no ha salido.
puzzle-link-damaged = Ese enlace a un reto está incompleto o dañado.

## Live games: buttons and panels

invite = Invitar a alguien
invite-short = Invitar
show-link = Ver enlace
show-link-short = Enlace
join = Unirse
leave = Salir
allow = Permitir
refuse = Rechazar
decline = Rechazar
withdraw = Retirar
reply = Decidir
live-link = Enlace a la partida
copy-link = Copiar el enlace
qr-code = Código QR de { $link }
or-scan = El código lleva a la misma partida, con la cámara del teléfono.
others-watch = Si alguien más abre el enlace, podrá mirar.
this-live-game = Esta partida en vivo
carry-seat = Jugar en otro dispositivo
private-link = Tu enlace privado
private-link-warning = Ábrelo en tu otro dispositivo y no se lo des a nadie. Quien lo tenga puede jugar por ti.
free-seat = Liberar el otro puesto
why-free-seat = Libéralo si se ha unido quien no debía, o desde el navegador equivocado.
resign = Rendirse
resign-question = ¿Te rindes?
resign-warning = Tu rival gana la partida. Aún podrás jugar la revancha.
resigning-leaves = Tu rival gana la partida. Su versión, más antigua, dirá que te has ido y no permite revancha.
play-on = Seguir jugando
rematch-question = ¿Jugar la revancha?
join-question = ¿Unirte a la partida?
foreign-relay = Esta partida pasa por el servidor { $host }, que verá tu dirección de red y las jugadas. Todavía no se ha enviado nada.
not-now = Ahora no
leave-question = ¿Salir de la partida?
leave-warning = «Salir» la termina para siempre. «Luego» guarda tu puesto, y la partida espera en Tus partidas.
later = Luego
stay = Quedarse

## Live games: the note

invitation-copied = El enlace de invitación está copiado. Envíaselo a alguien.
live-link-copied = El enlace a la partida en vivo está copiado, con la última jugada.
private-link-copied = Tu enlace privado está copiado. No se lo des a nadie.
position-copied = Solo se ha copiado la posición. No es un enlace a la partida en vivo.
invited = Pulsa «Unirse» para jugar con O.
seat-is-free = El puesto está libre. Pulsa «Unirse» para jugar con O.
joining = Entrando en la partida…
yet-to-join = Juegas con X. Tu rival aún no se ha unido.
yet-to-answer = Juegas con O. Falta que responda tu rival.
watching = Los dos puestos están ocupados, así que solo miras.
friends-turn = Le toca a tu rival.
move-is-seen = Le toca a tu rival. Ya ha visto tu jugada.
move-is-unseen = Le toca a tu rival. Aún no ha visto tu jugada.
not-reached-yet = Esto aún no le ha llegado a tu rival.
you-have-left = Has salido de esta partida.
friend-has-left = Tu rival ha salido de la partida.
player-has-left = El jugador { $mark } ha salido de la partida.
asks-to-take-back = Tu rival pide deshacer una jugada.
asked-to-take-back = Has pedido deshacer tu jugada.
move-stands = Tu rival dice que la jugada se queda.
asks-for-rematch = Tu rival pide la revancha.
asked-for-rematch = Has pedido la revancha.
rematch-declined = Tu rival ha rechazado la revancha.
you-declined = Has rechazado la revancha.
rematch-withdrawn = Tu rival ya no pide la revancha.
you-have-resigned = Te has rendido, así que gana tu rival.
friend-has-resigned = Tu rival se ha rendido, así que ganas.
friend-is-newer = Tu rival tiene una versión más reciente. Actualiza el juego para poder jugar.
no-randomness = Una partida en vivo necesita números aleatorios, y el sistema no los da.
seat-is-damaged = La partida en vivo guardada está dañada y no se abre.
move-is-missing = El enlace está cortado, así que puede faltarle la última jugada.
has-other-seat = Aquí ya tienes el otro puesto de esta partida.
invitation-error = No se puede abrir esa invitación: { $cause }.
invitation-damaged = el enlace está cortado o dañado
invitation-newer = es de una versión más reciente del juego
invitation-unknown-game = es para un juego que esta versión no tiene
relay-down = No hay conexión. Reintentando…
relay-too-fast = El servidor pide ir más despacio. Reintentando…
relay-daily-limit = El servidor no acepta hoy más mensajes desde aquí. Envía tu jugada con «Enlace».
relay-stream-limit = El servidor tiene demasiadas conexiones de esta red. Próximo intento en 5 minutos.
relay-not-allowed = El servidor no permite esta partida. Envía tu jugada con «Enlace».
relay-status = El servidor responde con el error { $status }. Se reintentará más tarde…

## Saving

save-is-late = Hay que esperar para guardar: el disco u otra ventana están ocupados.
save-is-newer = Los datos guardados son de una versión más reciente, así que esta partida no se guarda.
save-is-full = Esta partida no se está guardando: hay demasiadas. Elimina algunas.
disk-is-full = Esta partida no se está guardando: el disco está lleno.
bad-folder = Esta partida no se está guardando: no se puede usar su carpeta.
no-home-folder = Esta partida no se está guardando: no hay carpeta personal.
no-browser-storage = Esta partida no se está guardando: el almacenamiento del navegador está bloqueado o lleno.
save-was-large = Los datos guardados pasaban de 16 MiB. Se conservan en { $file }.
save-was-damaged = Los datos guardados estaban dañados. Se conservan en { $file }.

## Why drawing has failed

render-error = El juego no puede seguir: { $cause }. Recarga la página para continuar desde lo último guardado, o prueba otro navegador.
driver-stopped = el controlador gráfico se ha detenido
driver-is-full = el controlador gráfico se ha quedado sin memoria
driver-cannot-draw = el controlador gráfico no puede dibujar el juego

## The web page

page-title = { title }
page-description = Tres en raya, cuatro en raya, Gomoku y más, contra un amigo o contra la máquina.
page-progress-bar = Cargando el juego
page-loading = Cargando…
page-loaded = Cargando… { $number } %
page-starting = Iniciando…
page-reload = Recargar
page-no-webgl = Este juego necesita WebGL 2. Activa la aceleración gráfica en los ajustes del navegador, o prueba otro navegador.
page-no-wasm = Este navegador no ha podido iniciar el juego. Recarga la página, o prueba un navegador más reciente.
page-bad-wasm = Este navegador no ha podido leer el juego. O el archivo .wasm del sitio está dañado, o el navegador es demasiado antiguo.
page-no-download = No se ha podido descargar el juego. Revisa la conexión y recarga la página.
page-bad-status = No se ha podido descargar el juego: el servidor ha respondido con el estado { $number }. Recarga la página más tarde.
page-stalled = La descarga se ha detenido. Revisa la conexión, y espera o recarga la página.
page-web-page = El servidor ha enviado una página web en lugar del juego. Si esta red pide iniciar sesión, hazlo. Si no, al sitio le falta su archivo .wasm.
page-compressed = El servidor ha enviado el juego comprimido sin indicarlo. Debe enviar el archivo .wasm tal cual, o con la cabecera Content-Encoding.
page-not-the-game = El servidor ha enviado algo que no es el juego. Su archivo .wasm está dañado, o comprimido sin la cabecera Content-Encoding.
page-cut-short = El archivo del juego está incompleto: la descarga se ha cortado. Recarga la página. Si no basta, hay que volver a subir el sitio.
page-context-lost = El navegador le ha retirado los gráficos al juego. Recarga la página para continuar desde lo último guardado.
page-crashed = El juego se ha detenido por un error. Recarga la página para continuar desde lo último guardado.
