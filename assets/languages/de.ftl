### German, written by a language model. en.ftl explains each message.
###
### The player is "du", and the friend is "dein Gegenüber". Each line and each small board is
### feminine or neuter, so that its name serves as both nominative and accusative.

language-name = Deutsch

## Joining words

two-sentences = { $first } { $second }
two-details = { $first }, { $second }
list-goes-on = { $first }, { $second }
list-ends = { $first } und { $second }
setting = { $name }: { $value }
count-in-words = { $count ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}

## The status and the window's title

status-turn = Spieler { $mark } ist am Zug
status-win = Spieler { $mark } gewinnt!
status-tie = Unentschieden!
status-resigned = Spieler { $mark } gibt auf
status-left = { $mark } ist gegangen
status-you-left = Du bist gegangen
status-friend-left = Dein Gegner ist weg
title = Tic-Tac-Toe
window-title = { $status } - { title }
your-turn-title = ● Du bist am Zug
friend-waits-title = ● Jemand wartet auf dich

## Buttons around the board

undo = Zurück
redo = Vor
new-game = Neues Spiel
new-game-short = Neu
same-sides = kein Tausch
on-this-screen = hier zu zweit
rematch = Revanche
hint = Tipp
review = Analyse
share = Teilen
send-move = Zug senden
help = Hilfe
options = Optionen
whole-board = Ganzes Brett
close = Schließen
back = Zurück

## Players, and the score cards

player-human = Mensch
player-friend = Gegner
player-inviter = Gastgeber
player-guest = Gast
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi
card-player = Spieler { $mark }
card-you = { $mark } · Du
card-named = { $mark } · { $name }
card-spoken = { $wins ->
    [one] { $mark }, { $name }, { $wins } Sieg
   *[other] { $mark }, { $name }, { $wins } Siege
}
card-spoken-no-score = { $mark }, { $name }, ohne Wertung
ties = Remis
ties-no-score = Remis: ohne Wertung

## The note under the status

your-turn = Du bist am Zug.
you-are = Du spielst { $mark }.
who-starts = { $who ->
    [you] Du beginnst.
    [friend] Dein Gegenüber beginnt.
    [computer] Der Computer beginnt.
   *[mark] { $name } beginnt.
}
who-starts-rematch = { $who ->
    [you] Du beginnst die Revanche.
    [friend] Dein Gegenüber beginnt die Revanche.
    [computer] Der Computer beginnt die Revanche.
   *[mark] { $name } beginnt die Revanche.
}
rematch-swaps-sides = Bei der Revanche wechseln die Seiten.
who-wins = { $who ->
    [you] Du gewinnst.
    [friend] Du verlierst.
    [computer] Du verlierst.
   *[mark] { $name } gewinnt.
}
who-wins-and-leads = { $who ->
    [you] Du gewinnst und führst { $score }.
    [friend] Dein Gegenüber siegt und führt { $score }.
    [computer] Der Computer siegt und führt { $score }.
   *[mark] { $name } gewinnt und führt { $score }.
}
who-leads = { $who ->
    [you] Du führst { $score }.
    [friend] Dein Gegenüber führt { $score }.
    [computer] Der Computer führt { $score }.
   *[mark] { $name } führt { $score }.
}
score = { $first }:{ $second }
score-is-level = Es steht { $score }.
result-tie = Remis.
lost-by-line = { $mark } hat eine Reihe und verliert.
changed-hands = Hier wurde ein Spieler gewechselt, darum zählt die Partie nicht.
second-try = Das ist ein zweiter Versuch, darum zählt er nicht.
by-link = Eine Partie aus einem Link zählt nicht.
sides-swapped = Seiten und Spielstand sind getauscht.
send-and-wait = Dein Gegenüber spielt mit deinem Link weiter.
tap-again = Tippe noch einmal auf { $place }, um dort zu setzen, oder zoome mit zwei Fingern.
place-is-taken = { CAPITAL($place) } ist besetzt.

## Places, and the lines through them

place-of-nine = { $cell ->
    [a3] oben links
    [b3] oben Mitte
    [c3] oben rechts
    [a2] Mitte links
   *[b2] Mitte
    [c2] Mitte rechts
    [a1] unten links
    [b1] unten Mitte
    [c1] unten rechts
}
column = Spalte { $column }
row = Zeile { $row }
row-of-three = { $row ->
    [1] die untere Zeile
    [2] die mittlere Zeile
   *[3] die obere Zeile
}
column-of-three = { $column ->
    [a] die linke Spalte
    [b] die mittlere Spalte
   *[c] die rechte Spalte
}
rising-diagonal = die steigende Diagonale
falling-diagonal = die fallende Diagonale

## The games

goal = { $line ->
   *[wins] { CAPITAL(count-in-words) } in einer Reihe gewinnen.
    [loses] { CAPITAL(count-in-words) } in einer Reihe verlieren.
}
how-it-ends = { $line ->
   *[wins] Wer zuerst { count-in-words } in einer Reihe hat, waagerecht, senkrecht oder diagonal, gewinnt. Ist das Brett voll und gibt es keine Reihe, endet die Partie unentschieden.
    [loses] Wer zuerst { count-in-words } in einer Reihe hat, waagerecht, senkrecht oder diagonal, verliert. Ist das Brett voll und gibt es keine Reihe, endet die Partie unentschieden.
}
board-misere = Misère: Reihe verliert
board-size-misere = { $size }, Misère
board-line = { $line ->
   *[wins] { $count } in Reihe
    [loses] { $count } in Reihe, Misère
}

classic-name = Tic-Tac-Toe
classic-summary = Bilde eine Dreierreihe.
classic-how-to-play = Ihr setzt abwechselnd auf ein freies Feld; X beginnt.

gomoku-name = Gomoku
gomoku-summary = Fünf Steine in einer Reihe.
gomoku-how-to-play = Ihr setzt abwechselnd einen Stein auf einen Schnittpunkt; X beginnt.

gravity-name = Vier gewinnt
gravity-name-by-size = { $size } fallend
gravity-summary = Wirf Steine ins Gitter.
gravity-how-to-play = Ihr wählt abwechselnd eine Spalte; X beginnt. Dein Stein fällt so tief wie möglich.
gravity-in-the-air = Dort bleibt kein Stein liegen: Das Loch darunter ist leer.
gravity-column-is-full = Spalte { $column } ist voll.
gravity-taken = Dort liegt schon ein Stein.
gravity-row = { $row ->
    [1] die unterste Zeile
   *[other] Zeile { $row } von unten
}

vanishing-name = Flüchtig
vanishing-summary = Alte Zeichen verschwinden.
vanishing-how-to-play = Ihr setzt abwechselnd auf ein freies Feld. Setzt du dein viertes Zeichen, verschwindet dein ältestes. Es ist dünn gezeichnet, sein Feld bleibt besetzt, und es zählt für keine Reihe.
vanishing-move-limit = Nach { $moves } Zügen ohne Reihe endet die Partie unentschieden.
vanishing-goal = Alte Zeichen verschwinden.
vanishing-next = Das { $mark } ({ $place }) verschwindet als Nächstes.
vanishing-moves-left = { $moves ->
    [1] Das ist der letzte Zug.
   *[other] In { $moves } Zügen ist es Remis.
}
vanishing-still-there = Dieses Zeichen ist noch da. Setze woanders, dann verschwindet es.
vanishing-vanished = { $cell } ist verschwunden.
vanishing-cell-is-next = verschwindet als Nächstes

ultimate-name = Ultimate
ultimate-summary = Neun Bretter in einem.
ultimate-how-to-win = { $line ->
   *[wins] Drei in einer Reihe gewinnen ein kleines Brett; wer drei Bretter in einer Reihe hat, gewinnt.
    [loses] Drei in einer Reihe gewinnen ein kleines Brett; wer drei Bretter in einer Reihe hat, verliert.
}
ultimate-how-to-play = Setze in ein farbig markiertes Brett. Dein Feld schickt die Gegenseite in das Brett an derselben Stelle; ist es gewonnen oder voll, hat sie freie Wahl. Bleibt kein Brett übrig, endet die Partie unentschieden.
ultimate-goal = { $line ->
   *[wins] Drei Bretter in Reihe gewinnen.
    [loses] Drei Bretter in Reihe verlieren.
}
ultimate-board = { $cell ->
    [a3] das Brett oben links
    [b3] das Brett oben Mitte
    [c3] das Brett oben rechts
    [a2] das Brett Mitte links
   *[b2] das mittlere Brett
    [c2] das Brett Mitte rechts
    [a1] das Brett unten links
    [b1] das Brett unten Mitte
    [c1] das Brett unten rechts
}
ultimate-play-in = Setze in { ultimate-board }.
ultimate-board-won = { $mark } hat { ultimate-board } gewonnen.
ultimate-board-tied = { CAPITAL(ultimate-board) } ist unentschieden.
ultimate-digit-again = Gewählt ist { ultimate-board }. Drücke noch eine Ziffer für das Feld.
ultimate-pick-another = { CAPITAL(ultimate-board) } ist geschlossen. Wähle ein anderes.
ultimate-play-anywhere = Setze in ein beliebiges offenes Brett.
ultimate-wrong-board = Der letzte Zug schickt dich woandershin.
ultimate-closed-board = Dieses Brett ist gewonnen.
ultimate-line-of-boards = { $line } der Bretter
ultimate-cell-in-won-board = in einem von { $mark } gewonnenen Brett
ultimate-cell-in-tied-board = in einem unentschiedenen Brett

## Choosing a game and an opponent

choose-a-game = Spiel wählen
custom = Eigene Regeln
custom-summary = Andere Größen und Misère.
width = Breite
height = Höhe
in-a-row = Reihe
one-less = { $name }: eins weniger
one-more = { $name }: eins mehr
misere = Misère: Reihe verliert
choose-opponent = Gegner wählen
who-will-you-play = Gegen wen?
beside-you = Jemand neben dir
beside-you-summary = Abwechselnd an diesem Gerät
friend-by-link = Jemand per Link
link-summary = Nach jedem Zug ein Link
live-summary = Ein Link, dann live spielen
human-summary = Jemand an diesem Gerät
bot-summary = Ein hinzugefügter Bot
level-easy-summary = Macht viele Fehler
level-medium-summary = Wachsam, tappt aber in Fallen
level-hard-summary = Denkt einige Züge voraus
level-expert-summary = Rechnet so weit wie möglich
level-perfect-summary = Verliert dieses Spiel nie
spoken-stars = { $count } von { $most } Sternen.
play-the-computer = Gegen Computer
offer-next-level = Du gewinnst ständig. Lust auf { $name }?
tie-is-best = Mehr geht nicht. Lust auf ein größeres Brett?
offer-button = Spiele { $name }
offer-button-folded =
    Spiele
    { $name }

## The options

players = Spieler
look = Ansicht
sharing = Teilen
more = Mehr
who-plays = Wer spielt { $mark }?
level-with-stars =
    { $name }
    { $stars }
reset-score = Spielstand löschen
expert-time = Bedenkzeit
expert-time-explained = So lange darf der Profi über jeden Zug nachdenken. Mit mehr Zeit spielt er auf großen Brettern besser.
up-to-seconds = Bis { $seconds } s
reset-question = Spielstand löschen?
reset-warning = Die Siege und Remis dieser beiden Spieler auf diesem Brett gehen auf null. Das lässt sich nicht rückgängig machen.
keep-it = Behalten
reset-it = Löschen
fresh-game-question = Neu anfangen?
human-will-play = Ein Mensch übernimmt { $mark }.
computer-will-play = Der Computer ({ $name }) übernimmt { $mark }.
fresh-game-choice = Fängst du neu an, bleibt diese Partie unter „Deine Partien“. Du kannst sie auch weiterspielen, aber nach einem Spielerwechsel zählt sie nicht.
fresh-game = Neu anfangen
keep-this-game = Weiterspielen
theme = Design
system = System
theme-light = Hell
theme-dark = Dunkel
motion = Bewegung
full = Voll
reduced = Reduziert
sound = Ton
language = Sprache
language-not-loaded = { $name } ließ sich nicht laden. Prüfe die Verbindung, und lade die Seite neu oder wähle die Sprache erneut.
on = An
off = Aus
theme-file-error = { $file } ist nicht nutzbar: { $cause }.
theme-file-missing = Die Datei gibt es nicht
theme-file-too-large = Die Datei ist größer als 64 KiB
theme-file-lacks-key = "{ $key }" fehlt
theme-file-bad-color = "{ $key }" ist { $value }, keine Farbe wie "ff8a65"

## Sharing

share-this-game = Diese Partie teilen
paste = Link oder Partie einfügen
copy-this-link = Kopiere diesen Link
paste-here = Füge einen Link oder eine Zugfolge ein
open = Öffnen
game-copied = Die Partie ist kopiert. Du kannst sie jetzt verschicken.
link-copied = Der Link zu dieser Stellung ist kopiert. Du kannst ihn jetzt verschicken.
no-clipboard = Die Zwischenablage ist nicht erreichbar.
empty-clipboard = In der Zwischenablage ist kein Text.
link-needs-an-extra = Dieser Link braucht eine Funktion, die dieser Ausgabe des Spiels fehlt.
no-game-in-text = In diesem Text steht keine Partie.
save-as-file = Als Datei sichern
save-as-sgf = Als SGF sichern
open-a-file = Datei öffnen
file-saved = Die Partie liegt jetzt in deinem Download-Ordner.
file-not-saved = Die Partie ließ sich nicht sichern: Der Download-Ordner ist nicht nutzbar.
file-disk-is-full = Die Partie ließ sich nicht sichern: Der Speicher ist voll.
file-not-read = Das ist keine lesbare Datei.

## Why a record does not open

record-error = Die Partie ist nicht lesbar: { $cause }.
record-error-in-board = Fehler im Brett ({ $text }): { $cause }.
record-error-in-move = Fehler in Zug { $number } ({ $text }): { $cause }.
record-too-long = Der Text ist länger als 64 KiB
record-empty-link = Im Link steht nach dem # keine Zugfolge
record-two-links = Der Text hat Links zu verschiedenen Partien
record-move-after-link = Nach dem Link steht ein Zug, und es ist unklar, ob er dazugehört
record-damaged = Der { $format }-Text ist beschädigt oder unvollständig
record-gomoku-size = Ihr Brett ist { $size } groß, und Gomoku gibt es hier von 5×5 bis 19×19
record-several-games = Der Text enthält { $count } Partien, doch nur eine lässt sich öffnen
record-too-many-nodes = Sie hat samt Varianten mehr als 2000 Züge
record-other-game = Sie stammt aus einem anderen Spiel als Gomoku
record-no-size = Die Größe des Bretts fehlt
record-set-up = Einige Steine wurden aufgestellt und nicht abwechselnd gespielt
record-pass = In Zug { $number } wird gepasst, und das geht hier nicht
record-not-a-point = Das ist kein Punkt des Bretts
record-board-form = Ein Brett heißt Breite x Höhe x Länge der Reihe, etwa 4x4x3
record-board-side = Breite und Höhe müssen zwischen 3 und 19 liegen
record-board-line = Eine Reihe ist mindestens 3 und höchstens { $most } lang, wie die längere Seite
record-other-board = { $variant } gibt es nur auf { $size }
record-two-games = { $first } und { $second } lassen sich nicht verbinden
record-unknown-word = Auf die Größe dürfen nur vanishing, ultimate oder gravity sowie misere folgen
record-not-a-cell = Das ist kein Feld; schreibe Buchstabe und Zahl, etwa b2
record-game-over = Die Partie ist schon zu Ende
record-off-board = Das Feld liegt außerhalb des Bretts
record-taken = Das Feld ist besetzt
record-in-the-air = Dort bleibt kein Stein liegen, denn das Feld darunter ist leer
record-wrong-board = Der Zug davor verlangt ein anderes kleines Brett
record-closed-board = Dieses kleine Brett ist gewonnen und damit geschlossen
record-needs-board = Das Feld liegt außerhalb; nenne vor den Zügen ein größeres Brett, etwa { $board }
record-wrong-side = Dort steht { $mark }, aber { $turn } ist am Zug
record-needs-gravity = Das ist kein Feld; beginne mit gravity, wenn es Spalten sind
record-full-column = Die Spalte ist voll
record-no-such-column = Das Brett hat nur { $count } Spalten
record-column-zero = Spalten zählen ab 1
record-unclear-digits = Bei mehr als neun Spalten sind Ziffern mehrdeutig; schreibe Buchstaben

## Your games

your-games = Deine Partien
a-friend-waits = Deine Partien, jemand wartet auf dich
no-games-yet = Hier steht jede Partie, die du spielst, ob beendet oder nicht.
how-many-are-kept = Die letzten { $thousands }.{ $rest } beendeten Partien bleiben.
on-the-board = auf dem Brett
damaged-game = Beschädigt: nicht lesbar
show-games-above = Vorige Partien zeigen
show-games-below = Weitere Partien zeigen
listed-by-link = Per Link
listed-two-players = Zu zweit
listed-watched = Zugeschaut
listed-versus = { $first } – { $second }
listed-opponent-and-date = { $opponent } · { $date }
listed-tie = Remis
listed-no-moves = Noch kein Zug
listed-won = { $who ->
    [you] Gewonnen
    [friend] Verloren
   *[mark] Sieg für { $name }
}
listed-turn = { $who ->
    [you] Du bist am Zug
    [friend] Gegner am Zug
   *[mark] { $name } am Zug
}
listed-resigned = { $who ->
    [you] Du hast aufgegeben
    [friend] Gegner gab auf
   *[mark] { $name } gab auf
}
listed-left = { $who ->
    [you] Du bist gegangen
    [friend] Gegner ist gegangen
   *[mark] { $name } ist gegangen
}
listed-second-try = 2. Versuch
rematch-asked = Möchte eine Revanche
take-back-asked = Bittet um Rücknahme
not-joined-yet = Noch nicht beigetreten
nobody-joined-yet = Noch niemand dabei
date-unknown = Früher
date-today = Heute, { $time }
date-yesterday = Gestern
date-this-year = { $day }. { month-name }
date-with-year = { $day }. { month-name } { $year }
month-name = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
against-friends = Gegen Freunde
against-level = Gegen { $name }
tally = { $won } gewonnen, { $lost } verloren, { $tied } remis
tally-of-two-players = { $won }:{ $lost } und { $tied } remis
delete-game = Diese Partie löschen
delete-question = Partie löschen?
delete-summary =
    { $board } · { $status }
    { $opponent-and-date }
delete-warning = Die Partie lässt sich nicht wiederherstellen.
deleting-leaves = Du gibst deinen Platz auf, und die Partie endet auch für dein Gegenüber.
score-stays = Der Spielstand bleibt.
delete = Löschen

## The help

how-to-play = Spielanleitung
touch = Mit dem Finger
how-to-tap = Tippe dorthin, wo du setzen willst. Überlegst du es dir anders, ziehe den Finger weg, bevor du ihn hebst. Ist das Brett sehr klein, tippe einmal zum Wählen und noch einmal zum Setzen.
how-to-pinch = Ein großes Brett kannst du mit zwei Fingern zoomen und durch Ziehen verschieben.
playing-by-link = Per Link spielen
how-to-play-by-link = Drücke auf den Namen des Spiels, wähle ein Spiel und dann „Jemand per Link“. Drücke nach jedem Zug auf „Zug senden“ und füge ihn in eine Nachricht ein. Dein Gegenüber öffnet sie, zieht und schickt den eigenen Zug zurück.
how-to-play-live = Drücke auf „Einladen“ und verschicke den Link, oder lass seinen Code scannen. Dein Gegenüber öffnet ihn und drückt auf „Beitreten“. Dann seht ihr beide jeden Zug sofort.
keys = Tasten
key-name = { $key ->
    [Arrows] Pfeile
    [Enter] Eingabe
   *[other] { $key }
}
key-with-ctrl = Strg+{ key-name }
two-keys = { $first }, { $second }
keys-digits = Setzen, wie Ziffernblock
keys-columns = In diese Spalte werfen
keys-arrows = Markierung bewegen
keys-enter = Setzen; auch Leertaste
keys-tab = Nächstes Element
keys-zoom = Größer, kleiner, ganz
keys-undo = Zug zurück, Zug vor
keys-hint = Tipp; am Ende Analyse
keys-review = Jederzeit Analyse
keys-pause = Computer anhalten
keys-step = Ein Zug in der Pause
keys-options = Optionen, teilen
keys-paste = Partie einfügen
keys-help = Diese Seite
keys-close = Schließen oder zurück
keys-sound = Ton an oder aus
keys-full-screen = Vollbild
keys-quit = Beenden
about = Über das Spiel
version = Tic-Tac-Toe, Version { $version }, ist freie Software unter der MIT-Lizenz.
licences = Es ist mit Bevy und weiteren Rust-Bibliotheken gebaut, unter MIT, Apache 2.0, BSD und anderen offenen Lizenzen. Die Schrift ist Inter von den Inter Project Authors, unter der SIL Open Font License 1.1. Chinesisch ist in Googles Droid Sans Fallback gesetzt, unter der Apache License 2.0.

## What only a screen reader says

game = Spiel
canvas = Tic-Tac-Toe
cell-empty = { $cell }, frei
cell-marked = { $cell }, { $mark }
cell-number = Zug { $number }
playable = spielbar
played = { $mark } hat auf { $cell } gesetzt.
taken-back = Zurückgenommen: { $cells }.
game-is-over = Die Partie ist zu Ende.
not-your-turn = Du bist nicht am Zug.
computers-turn = Der Computer ist am Zug.
no-move-now = Gerade ist kein Zug möglich.
place-is-cell = { CAPITAL($place) } ist { $cell }.
lines-shown = Markiert: { $lines }.
line-from-to = { $start } bis { $end }
cells-dotted = Mit Punkt: { $cells }.

## The computer and bots

pause = Pause
resume = Weiter
retry = Erneut
step = Ein Zug
paused = Angehalten.
background-failed = Der Computer kann nicht im Hintergrund denken. Er spielt weiter, aber bis zum nächsten Start schwächer.
bot-absent = Der Bot „{ $name }“ ist gerade nicht da. Drücke auf seine Karte und wähle einen anderen Spieler.
bot-not-found = { $name } ließ sich nicht starten: Das Programm wurde nicht gefunden.
bot-cannot-start = { $name } ließ sich nicht starten: Das System führt es nicht aus.
bot-exited = { $name } hat sich vor dem Zug mit Code { $code } beendet.
bot-no-move = { $name } hat aufgehört, ohne einen Zug zu wählen.
bot-not-a-cell = { $name } hat „{ $text }“ geantwortet. Das ist kein Feld.
bot-illegal = { $name } hat { $cell } gewählt. Der Zug ist nicht erlaubt.
bot-writes-too-much = { $name } hat mehr als eine kurze Zeile pro Zug geschrieben und wurde beendet.
bot-silent = { $name } antwortet seit { $seconds } Sekunden nicht. Mit der Antwort geht es weiter.

## Hints

thinking = Denkt nach…
hint-to-play = Tipp: { $place }. { CAPITAL($reason) }.
hint-one-other = { CAPITAL($place) } ist ebenso gut.
hint-any-other = Jeder Zug ist ebenso gut.
hint-others = Die { count-in-words } Felder mit Punkt sind ebenso gut.
reason = { $tactic ->
   *[wins] das vollendet { $ours }
    [own-line] das vollendet { $ours } für { $us } und verliert
    [forks] das ist eine Zwickmühle ({ $ours })
    [blocks-and-forks] das blockt { $them } und ist eine Zwickmühle ({ $ours })
    [blocks] das versperrt { $them } { $theirs }
    [blocks-one] das blockt nur eine der Drohungen von { $them } ({ $theirs })
    [presses] das zwingt { $them }, { $ours } zu blocken, und gewinnt
    [stops-fork] das verhindert eine Zwickmühle von { $them } ({ $theirs })
    [outruns-fork] das zwingt { $them }, { $ours } zu blocken, statt eine Zwickmühle zu bauen
    [traps] das stellt { $them } eine Falle ohne Ausweg ({ $ours })
    [stops-trap] das verhindert eine Falle von { $them } ({ $theirs })
    [takes-board] das gewinnt { $ours }
    [saves-board] das rettet { $theirs } vor { $them }
}
reason-brief = { $tactic ->
   *[wins] das vollendet eine Reihe
    [own-line] das vollendet eine Reihe für { $us } und verliert
    [forks] das ist eine Zwickmühle
    [blocks-and-forks] das blockt { $them } und ist eine Zwickmühle
    [blocks] das blockt { $them }
    [blocks-one] das blockt nur eine Drohung von { $them }
    [presses] das zwingt { $them } zum Blocken und gewinnt
    [stops-fork] das verhindert eine Zwickmühle von { $them }
    [outruns-fork] das lässt { $them } keine Zeit für die Zwickmühle
    [traps] das stellt { $them } eine Falle ohne Ausweg
    [stops-trap] das verhindert eine Falle von { $them }
    [takes-board] das gewinnt ein kleines Brett
    [saves-board] das rettet ein kleines Brett
}
reason-quiet = { $value ->
    [win] das erzwingt den Sieg
    [draw] das hält das Remis
    [loss] das hält am längsten stand
   *[unknown] das scheint am besten, ist aber nicht bewiesen
}
reason-but-lost = { $reason }, doch { $them } kann den Sieg erzwingen

## The review

review-back = Zurück
review-next = Vor
values = Werte
why = Grund
done = Ende
try-again-from-here = Ab hier neu spielen
try-again = Ab hier neu
try-again-folded =
    Noch
    mal
back-to-game = Zurück zur Partie
back-to-game-short = Zur Partie
back-to-game-folded =
    Zur
    Partie
move-numbers = Zugnummern
headline-start = Der Anfang
headline = { $kind ->
   *[move] Zug { $number } von { $mark }
    [mistake] Zug { $number }: Fehler von { $mark }
    [doubt] Zug { $number }: Irrt { $mark } hier?
    [win] Zug { $number }: { $mark } gewinnt
    [tie] Zug { $number }: Remis
}
headline-in-line = { $kind ->
   *[move] Variante: Zug { $number } ({ $mark })
    [win] Variante: { $mark } gewinnt
    [tie] Variante: Remis
}
review-progress =
    Suche
    { $spent }/{ $limit } s
looking-for-mistakes = Suche nach Fehlern…
the-start = Die Ausgangsstellung.
play-to-try = Spiele auf dem Brett, um einen Zug zu testen.
flawless = Niemand hat einen Fehler gemacht.
review-move = { $effect ->
   *[none] { $mark } spielt { $place }.
    [won] { $mark } spielt { $place } und gewinnt.
    [tied] { $mark } spielt { $place }, und es ist Remis.
    [keeps-win] { $mark } spielt { $place } und bleibt auf Gewinn.
    [holds-draw] { $mark } spielt { $place } und hält das Remis.
    [loses] { $mark } spielt { $place } und steht auf Verlust.
    [own-line] { $mark } spielt { $place } und vollendet die eigene Reihe.
    [own-line-loses] { $mark } spielt { $place } und verliert durch die eigene Reihe.
    [win-to-loss] { $mark } spielt { $place } und verliert, statt zu gewinnen.
    [threw-win] { $mark } spielt { $place } und vergibt den Sieg.
    [threw-draw] { $mark } spielt { $place } und vergibt das Remis.
    [missed-threat] { $mark } spielt { $place } und übersieht eine Drohung.
    [missed-win] { $mark } spielt { $place } und verpasst wohl den Sieg.
    [allowed-win] { $mark } spielt { $place } und steht nun auf Verlust.
    [slipped] { $mark } spielt { $place }, wohl ein Fehler.
}
review-better = { $claim ->
   *[better] Besser war { $place }.
    [wins] { CAPITAL($place) } gewinnt sicher.
    [last-chance] { CAPITAL($place) } war wohl die letzte Chance (geschätzt).
    [looks-better] { CAPITAL($place) } scheint besser (geschätzt).
}
review-better-because = { $claim ->
   *[better] Besser war { $place }: { CAPITAL($reason) }.
    [wins] { CAPITAL($place) } gewinnt sicher: { CAPITAL($reason) }.
    [last-chance] { CAPITAL($place) } war wohl die letzte Chance (geschätzt): { CAPITAL($reason) }.
    [looks-better] { CAPITAL($place) } scheint besser (geschätzt): { CAPITAL($reason) }.
}
review-lost-from-start = Die Partie war von Anfang an verloren.
review-lost-at = Die Partie war seit Zug { $number } verloren.
review-lost-by = Die Partie war spätestens seit Zug { $number } verloren.
review-no-defence = Keine Abwehr gefunden: Es war wohl schon zu spät.
review-reply = { $kind ->
   *[wins] Nun kann { $mark } gewinnen: { $place }.
    [forks] Nun hat { $mark } eine Zwickmühle: { $place }.
    [traps] Nun ist { $mark } mit { $place } nicht zu stoppen.
    [forces] Nun erzwingt { $mark } mit { $place } den Sieg.
    [draws] Nun hält { $mark } mit { $place } Remis.
    [resists] { $mark } ist am Zug.
    [guess] Am besten antwortet { $mark } wohl { $place }.
}
review-reply-forks-on = Nun hat { $mark } mit { $place } eine Zwickmühle: { $lines }.
review-reply-then-forks = Nun droht { $mark } { $place }, { $them } muss blocken, und { $fork } ist eine Zwickmühle.
review-reply-presses = Nun erzwingt { $mark } den Sieg, mit einer Drohung auf { $place }: { $lines }.
line-tried = { $mark } versucht { $place }.
line-answer = { $mark } antwortet { $place }.
line-then-plays = Dann spielt { $mark } { $place }.
line-then-might-play = Dann spielt { $mark } vielleicht { $place }.
line-reason = { CAPITAL($reason) }.
outlook-won = { $mark } kann den Sieg erzwingen.
outlook-drawn = Bei bestem Spiel ist es Remis.
outlook-even = Es wirkt ausgeglichen (geschätzt).
outlook-ahead = { $mark } steht wohl besser (geschätzt).
outlook-winning = { $mark } steht wohl auf Gewinn (geschätzt).
outlook-unknown = Dazu ist noch nichts bekannt.
review-move-name = { $flaw ->
   *[none] Zug { $number }, { $mark } { $cell }.
    [proved] Zug { $number }, { $mark } { $cell }, ein Fehler.
    [estimated] Zug { $number }, { $mark } { $cell }, vielleicht ein Fehler.
}
value-wins-in = Sieg ({ $moves })
value-loses-in = Verlust ({ $moves })
value-wins = Sieg
value-loses = Verlust
value-draws = Remis

## Puzzles

daily-puzzle = Tagesrätsel
daily-puzzle-folded =
    Tages-
    rätsel
puzzle = Rätsel
puzzle-extra = Extra
streak = Serie
days-solved = Tage gelöst
puzzle-retry = Noch mal
another = Weiteres
share-result = Ergebnis teilen
puzzle-goal = X gewinnt in { $moves }
puzzle-wrong = Nicht dieser Zug
puzzle-solved = Gelöst!
puzzle-task = Du bist X. Nur ein Zug gewinnt in { $moves }.
puzzle-is-done = Dieses Rätsel hast du gelöst. Spiel es noch mal, oder nimm ein weiteres.
puzzle-go-on = Richtig. Jetzt weiter.
puzzle-too-slow = X gewinnt nicht mehr rechtzeitig.
puzzle-result = { $tries ->
    [1] Im ersten Versuch gelöst
   *[other] In { $tries } Versuchen gelöst
}{ $hints ->
    [0] .
    [1] , mit einem Tipp.
   *[other] , mit { $hints } Tipps.
}
puzzle-tomorrow = Jeden Tag gibt es ein neues Rätsel.
puzzle-was-late = Sein Tag war vorbei, daher bleibt die Serie gleich.
puzzle-extra-solved = Gut gespielt. Ein Extra-Rätsel zählt nicht für die Serie.
puzzle-shared = { title }-Rätsel, { $date }: { $game }, Sieg in { $moves }.
puzzle-streak = { $days } Tage in Folge.
puzzle-copied = Eine Zeile mit dem Link zum Rätsel ist kopiert. Sie verrät nichts.
puzzle-not-out = Das Rätsel dieses Tages ist noch nicht erschienen.
puzzle-link-damaged = Der Link zum Rätsel ist unvollständig oder beschädigt.

## Live games: buttons and panels

invite = Einladen
invite-short = Einladen
show-link = Link zeigen
show-link-short = Link
join = Beitreten
leave = Gehen
allow = Erlauben
refuse = Ablehnen
decline = Ablehnen
withdraw = Abbrechen
reply = Antw.
live-link = Link zur Partie
copy-link = Link kopieren
qr-code = QR-Code für { $link }
or-scan = Der QR-Code führt zur selben Partie.
others-watch = Wer den Link sonst öffnet, kann zuschauen.
this-live-game = Diese Live-Partie
carry-seat = Auf anderem Gerät spielen
private-link = Dein privater Link
private-link-warning = Öffne ihn auf deinem anderen Gerät und gib ihn niemandem. Wer ihn hat, kann für dich ziehen.
free-seat = Anderen Platz freigeben
why-free-seat = Gib ihn frei, wenn die falsche Person oder der falsche Browser beigetreten ist.
resign = Aufgeben
resign-question = Partie aufgeben?
resign-warning = Dein Gegenüber gewinnt sie. Eine Revanche ist trotzdem möglich.
resigning-leaves = Dein Gegenüber gewinnt sie. Die ältere Version dort meldet, dass du gegangen bist, und erlaubt keine Revanche.
play-on = Weiterspielen
rematch-question = Revanche spielen?
join-question = Live mitspielen?
foreign-relay = Diese Partie läuft über den Server { $host }, der deine Netzwerkadresse und die Züge sieht. Bisher wurde nichts gesendet.
not-now = Jetzt nicht
leave-question = Live-Partie verlassen?
leave-warning = „Gehen“ beendet sie endgültig. „Später“ hält deinen Platz frei, und sie wartet unter „Deine Partien“.
later = Später
stay = Bleiben

## Live games: the note

invitation-copied = Der Einladungslink ist kopiert. Du kannst ihn jetzt verschicken.
live-link-copied = Der Link zur Live-Partie ist kopiert, mit dem letzten Zug.
private-link-copied = Dein privater Link ist kopiert. Gib ihn niemandem.
position-copied = Nur die Stellung ist kopiert. Das ist kein Link zur Live-Partie.
invited = Drücke auf „Beitreten“, um O zu spielen.
seat-is-free = Der Platz ist frei. Drücke auf „Beitreten“, um O zu spielen.
joining = Du trittst bei…
yet-to-join = Du spielst X. Dein Gegenüber ist noch nicht beigetreten.
yet-to-answer = Du spielst O. Dein Gegenüber hat noch nicht geantwortet.
watching = Beide Plätze sind besetzt, darum schaust du zu.
friends-turn = Dein Gegenüber ist am Zug.
move-is-seen = Dein Gegenüber hat deinen Zug gesehen und ist dran.
move-is-unseen = Dein Gegenüber ist dran, hat deinen Zug aber noch nicht gesehen.
not-reached-yet = Das ist bei deinem Gegenüber noch nicht angekommen.
you-have-left = Du hast diese Partie verlassen.
friend-has-left = Dein Gegenüber hat die Partie verlassen.
player-has-left = Spieler { $mark } hat die Partie verlassen.
asks-to-take-back = Dein Gegenüber möchte einen Zug zurücknehmen.
asked-to-take-back = Du hast gebeten, deinen Zug zurückzunehmen.
move-stands = Dein Gegenüber sagt, der Zug gilt.
asks-for-rematch = Dein Gegenüber möchte eine Revanche.
asked-for-rematch = Du hast um eine Revanche gebeten.
rematch-declined = Dein Gegenüber lehnt die Revanche ab.
you-declined = Du hast die Revanche abgelehnt.
rematch-withdrawn = Dein Gegenüber möchte keine Revanche mehr.
you-have-resigned = Du hast aufgegeben, dein Gegenüber gewinnt.
friend-has-resigned = Dein Gegenüber hat aufgegeben, du gewinnst.
friend-is-newer = Dein Gegenüber hat eine neuere Version. Aktualisiere das Spiel, um mitzuspielen.
no-randomness = Eine Live-Partie braucht Zufallszahlen, und das System liefert keine.
seat-is-damaged = Die gespeicherte Live-Partie ist beschädigt und lässt sich nicht öffnen.
move-is-missing = Der Link ist abgeschnitten, darum fehlt vielleicht der letzte Zug.
has-other-seat = Du hast hier schon den anderen Platz in dieser Partie.
invitation-error = Die Einladung lässt sich nicht öffnen: { $cause }.
invitation-damaged = Der Link ist abgeschnitten oder beschädigt
invitation-newer = Sie stammt aus einer neueren Version des Spiels
invitation-unknown-game = Sie gilt einem Spiel, das diese Version nicht hat
relay-down = Die Verbindung ist unterbrochen. Neuer Versuch…
relay-too-fast = Dem Server geht das zu schnell. Neuer Versuch…
relay-daily-limit = Der Server nimmt heute von hier nichts mehr an. Schicke deinen Zug mit „Link“.
relay-stream-limit = Der Server hat zu viele Verbindungen aus diesem Netz. Nächster Versuch in 5 Minuten.
relay-not-allowed = Der Server erlaubt diese Partie nicht. Schicke deinen Zug mit „Link“.
relay-status = Der Server antwortet mit Fehler { $status }. Neuer Versuch folgt…

## Saving

save-is-late = Das Speichern muss warten: Die Festplatte oder ein anderes Fenster ist beschäftigt.
save-is-newer = Die gespeicherten Daten sind von einer neueren Version, darum wird nicht gespeichert.
save-is-full = Diese Partie wird nicht gespeichert: Es sind zu viele. Lösche einige.
disk-is-full = Diese Partie wird nicht gespeichert: Die Festplatte ist voll.
bad-folder = Diese Partie wird nicht gespeichert: Der Ordner ist nicht nutzbar.
no-home-folder = Diese Partie wird nicht gespeichert: Es gibt keinen Benutzerordner.
no-browser-storage = Diese Partie wird nicht gespeichert: Der Speicher des Browsers ist gesperrt oder voll.
save-was-large = Die gespeicherten Daten waren größer als 16 MiB. Sie liegen nun in { $file }.
save-was-damaged = Die gespeicherten Daten waren beschädigt. Sie liegen nun in { $file }.

## Why drawing has failed

render-error = Das Spiel kann nicht weiterlaufen: { $cause }. Lade die Seite neu, um beim letzten Stand weiterzuspielen, oder nimm einen anderen Browser.
driver-stopped = Der Grafiktreiber ist ausgefallen
driver-is-full = Dem Grafiktreiber ist der Speicher ausgegangen
driver-cannot-draw = Der Grafiktreiber kann das Spiel nicht zeichnen

## The web page

page-title = { title }
page-description = Tic-Tac-Toe, Vier gewinnt, Gomoku und mehr, gegen Freunde oder den Computer.
page-progress-bar = Das Spiel wird geladen
page-loading = Wird geladen…
page-loaded = Wird geladen… { $number } %
page-starting = Wird gestartet…
page-reload = Neu laden
page-no-webgl = Dieses Spiel braucht WebGL 2. Schalte in den Einstellungen des Browsers die Grafikbeschleunigung ein, oder nimm einen anderen Browser.
page-no-wasm = Dieser Browser konnte das Spiel nicht starten. Lade die Seite neu, oder nimm einen neueren Browser.
page-bad-wasm = Dieser Browser konnte das Spiel nicht lesen. Entweder ist die .wasm-Datei der Website beschädigt, oder der Browser ist zu alt.
page-no-download = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung und lade die Seite neu.
page-bad-status = Das Spiel ließ sich nicht herunterladen: Der Server antwortet mit Status { $number }. Lade die Seite später neu.
page-stalled = Der Download stockt. Prüfe deine Verbindung, und warte oder lade die Seite neu.
page-web-page = Der Server hat statt des Spiels eine Webseite geschickt. Verlangt dieses Netz eine Anmeldung, melde dich an. Sonst fehlt der Website ihre .wasm-Datei.
page-compressed = Der Server hat das Spiel komprimiert geschickt, ohne es anzugeben. Er muss die .wasm-Datei unverändert oder mit dem Header Content-Encoding senden.
page-not-the-game = Der Server hat etwas anderes als das Spiel geschickt. Seine .wasm-Datei ist beschädigt oder ohne den Header Content-Encoding komprimiert.
page-cut-short = Die Datei des Spiels ist unvollständig: Der Download wurde abgebrochen. Lade die Seite neu. Hilft das nicht, muss die Website neu hochgeladen werden.
page-context-lost = Der Browser hat dem Spiel die Grafik entzogen. Lade die Seite neu, um beim letzten Stand weiterzuspielen.
page-crashed = Das Spiel wurde durch einen Fehler beendet. Lade die Seite neu, um beim letzten Stand weiterzuspielen.
