### All that the game says, in English. The other files in this folder translate this one, and
### docs/languages.md says how.
###
### $mark, $us and $them are X or O. $cell is a coordinate such as b2. $place is one of the
### messages under "Places", or a coordinate. CAPITAL() starts a text with a capital letter, and
### leaves a coordinate as it is.

# The options show this name in every language.
language-name = English

## Joining words

two-sentences = { $first } { $second }
# Two parts of a name, as in "b2, empty".
two-details = { $first }, { $second }
list-goes-on = { $first }, { $second }
list-ends = { $first } and { $second }
# A setting and its value, as in "Theme: Dark".
setting = { $name }: { $value }
count-in-words = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

## The status, which must fit one line of about 20 letters, and the window's title

status-turn = Player { $mark }'s Turn
status-win = Player { $mark } Wins!
status-tie = Tie Game! Game Over!
status-resigned = Player { $mark } Resigned
status-left = Player { $mark } Left
status-you-left = You Left
status-friend-left = Your Friend Left
title = Tic-Tac-Toe
window-title = { $status } - { title }
your-turn-title = ● Your Turn
friend-waits-title = ● A Friend Is Waiting

## Buttons around the board. Five of them share the width of a small phone.

undo = Undo
redo = Redo
new-game = New game
new-game-short = New game
# One of these two is written under "New game" while Rematch is beside it.
same-sides = same sides
on-this-screen = on this screen
rematch = Rematch
hint = Hint
review = Review
share = Share
send-move = Send your move
help = Help
options = Options
whole-board = Whole board
close = Close
back = Back

## Players, and the score cards

player-human = Human
player-friend = Friend
player-inviter = Inviter
player-guest = Guest
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
card-player = Player { $mark }
card-you = { $mark } · You
card-named = { $mark } · { $name }
card-spoken = { $wins ->
    [one] { $mark }, { $name }, { $wins } win
   *[other] { $mark }, { $name }, { $wins } wins
}
card-spoken-no-score = { $mark }, { $name }, no score
ties = Ties
ties-no-score = Ties: no score

## The note under the status, which has room for about 128 letters
##
## $who is "you", "friend", "computer" or "mark". $name is the computer's level, or X or O.
## $score is the message score, with the higher number first.

your-turn = Your turn.
you-are = You are { $mark }.
who-starts = { $who ->
    [you] You start.
    [friend] Your friend starts.
   *[mark] { $name } starts.
}
who-starts-rematch = { $who ->
    [you] You start the rematch.
    [friend] Your friend starts the rematch.
   *[mark] { $name } starts the rematch.
}
rematch-swaps-sides = A rematch swaps the sides.
who-wins = { $who ->
    [you] You win.
    [friend] Your friend wins.
   *[mark] { $name } wins.
}
who-wins-and-leads = { $who ->
    [you] You win and lead { $score }.
    [friend] Your friend wins and leads { $score }.
   *[mark] { $name } wins and leads { $score }.
}
who-leads = { $who ->
    [you] You lead { $score }.
    [friend] Your friend leads { $score }.
   *[mark] { $name } leads { $score }.
}
score = { $first }–{ $second }
score-is-level = It is level at { $score }.
result-tie = A tie.
lost-by-line = { $mark } completed a line, which loses.
changed-hands = This game changed hands, so it is not scored.
second-try = This is a second try, so it is not scored.
by-link = A game that comes by a link is not scored.
sides-swapped = The sides are swapped, and so is the score.
send-and-wait = Your friend plays next, from your link.
tap-again = Tap { $place } again to play there, or pinch to zoom.
place-is-taken = { CAPITAL($place) } is taken.

## Places, and the lines through them

place-of-nine = { $cell ->
    [a3] top left
    [b3] top middle
    [c3] top right
    [a2] middle left
   *[b2] the centre
    [c2] middle right
    [a1] bottom left
    [b1] bottom middle
    [c1] bottom right
}
column = column { $column }
row = row { $row }
row-of-three = { $row ->
    [1] the bottom row
    [2] the middle row
   *[3] the top row
}
column-of-three = { $column ->
    [a] the left column
    [b] the middle column
   *[c] the right column
}
rising-diagonal = the rising diagonal
falling-diagonal = the falling diagonal

## The games
##
## $line is "wins", or under misère "loses". $count is how many in a row make a line. $size is such
## as 5×5.

goal = { $line ->
   *[wins] { CAPITAL(count-in-words) } in a row wins.
    [loses] { CAPITAL(count-in-words) } in a row loses.
}
how-it-ends = { $line ->
   *[wins] The first to get { count-in-words } in a row, across, down or diagonally, wins. A full board with no line is a tie.
    [loses] The first to get { count-in-words } in a row, across, down or diagonally, loses. A full board with no line is a tie.
}
board-misere = misère: a line loses
board-size-misere = { $size }, misère
board-line = { $line ->
   *[wins] { $count } in a row
    [loses] { $count } in a row, misère
}

classic-name = Tic-tac-toe
classic-summary = Get three in a row.
classic-how-to-play = Take turns to mark an empty cell; X starts.

gomoku-name = Gomoku
gomoku-summary = Get five stones in a row.
gomoku-how-to-play = Take turns to put a stone where two lines cross; X starts.

gravity-name = Four in a row
# The name where the line is not four long.
gravity-name-by-size = { $size } gravity
gravity-summary = Drop discs into a frame.
gravity-how-to-play = Take turns to pick a column; X starts. Your disc falls as far as it can.
gravity-in-the-air = A disc cannot rest there: the hole under it is empty.
gravity-column-is-full = Column { $column } is full.
gravity-taken = There is a disc there already.
gravity-row = { $row ->
    [1] the bottom row
   *[other] row { $row } from the bottom
}

vanishing-name = Vanishing
vanishing-summary = Your oldest mark vanishes.
vanishing-how-to-play = Take turns to mark an empty cell. As you play a fourth mark, your oldest vanishes. It is drawn thin, cannot be played on, and counts for no line.
vanishing-move-limit = { $moves } moves with no line are a tie.
vanishing-goal = Old marks vanish.
vanishing-next = The { $mark } at { $place } vanishes next.
vanishing-moves-left = { $moves ->
    [1] This is the last move.
   *[other] It is a tie in { $moves } moves.
}
vanishing-still-there = That mark is still there. Play elsewhere, and it vanishes.
vanishing-vanished = { $cell } vanished.
vanishing-cell-is-next = vanishes next

ultimate-name = Ultimate
ultimate-summary = Nine boards in one.
ultimate-how-to-win = { $line ->
   *[wins] Three in a row wins a small board; three boards in a row wins.
    [loses] Three in a row wins a small board; three boards in a row loses.
}
ultimate-how-to-play = Play in a tinted board. Your cell sends the other player to the board in the same place; if that is won or full, they may pick any. With no board left, it is a tie.
ultimate-goal = { $line ->
   *[wins] Three boards in a row wins.
    [loses] Three boards in a row loses.
}
# The messages after this one refer to it for the small board at $cell.
ultimate-board = { $cell ->
    [a3] the top left board
    [b3] the top middle board
    [c3] the top right board
    [a2] the middle left board
   *[b2] the centre board
    [c2] the middle right board
    [a1] the bottom left board
    [b1] the bottom middle board
    [c1] the bottom right board
}
ultimate-play-in = Play in { ultimate-board }.
ultimate-board-won = { $mark } won { ultimate-board }.
ultimate-board-tied = { CAPITAL(ultimate-board) } is tied.
ultimate-digit-again = Press a digit again, for a cell of { ultimate-board }.
ultimate-pick-another = { CAPITAL(ultimate-board) } is closed. Pick another.
ultimate-play-anywhere = Play in any open board.
ultimate-wrong-board = The last move sent you elsewhere.
ultimate-closed-board = That board is won.
# $line is such as "the top row".
ultimate-line-of-boards = { $line } of boards
ultimate-cell-in-won-board = in a board won by { $mark }
ultimate-cell-in-tied-board = in a tied board

## Choosing a game and an opponent

choose-a-game = Choose a game
custom = Custom
custom-summary = Other sizes, and misère.
width = Width
height = Height
in-a-row = In a row
# $name is one of the three above.
one-less = { $name }: one less
one-more = { $name }: one more
misere = Misère: a line loses
choose-opponent = Choose the opponent
who-will-you-play = Who will you play?
beside-you = Someone beside you
beside-you-summary = Take turns on this screen
friend-by-link = A friend by link
link-summary = Send a link after each move
live-summary = Send one link, and play live
human-summary = Someone at this screen
bot-summary = A bot that was added to the game
level-easy-summary = Makes plenty of mistakes
level-medium-summary = Careful, but falls for traps
level-hard-summary = Looks a few moves ahead
level-expert-summary = Looks as far ahead as it can
level-perfect-summary = Never loses this game
spoken-stars = { $count } of { $most } stars.
play-the-computer = Play the computer
offer-next-level = You keep winning. Try { $name }?
tie-is-best = That is the best there is. Try a larger game?
# $name is a level, or 5×5. The second label is for a narrow screen.
offer-button = Play { $name }
offer-button-folded =
    Play
    { $name }

## The options. The first four are tabs, which share the width of a small phone.

players = Players
look = Look
sharing = Sharing
more = More
who-plays = Who plays { $mark }?
level-with-stars =
    { $name }
    { $stars }
reset-score = Reset score
expert-time = Expert's time
expert-time-explained = How long Expert may think about each move. With more time it plays better on large boards.
up-to-seconds = Up to { $seconds } s
reset-question = Reset the score?
reset-warning = These two players' wins and ties on this board go back to zero. Undo does not bring them back.
keep-it = Keep it
reset-it = Reset it
fresh-game-question = Start a fresh game?
human-will-play = A human will play { $mark }.
computer-will-play = { $name } will play { $mark }.
fresh-game-choice = A fresh game leaves this one in Your games. You can keep this one instead, but a game that changes hands is not scored.
fresh-game = Fresh game
keep-this-game = Keep this game
theme = Theme
system = System
theme-light = Light
theme-dark = Dark
motion = Motion
full = Full
reduced = Reduced
sound = Sound
language = Language
language-not-loaded = { $name } could not be downloaded. Check your connection, then reload the page or choose it again.
on = On
off = Off
theme-file-error = Cannot use { $file }: { $cause }.
theme-file-missing = there is no such file
theme-file-too-large = it is larger than 64 KiB
theme-file-lacks-key = "{ $key }" is missing
theme-file-bad-color = "{ $key }" is { $value }, not a colour such as "ff8a65"

## Sharing

share-this-game = Share this game
paste = Paste a link or a game
copy-this-link = Copy this link
paste-here = Paste a link or a game record
open = Open
game-copied = The game is copied. Send it to a friend.
link-copied = This position's link is copied. Send it to a friend.
no-clipboard = The clipboard cannot be reached.
empty-clipboard = The clipboard holds no text.
link-needs-an-extra = That link needs a feature that this copy of the game lacks.
no-game-in-text = There is no game in that text.
save-as-file = Save as a file
save-as-sgf = Save as SGF
open-a-file = Open a file
file-saved = The game is saved in your folder for downloads.
file-not-saved = The game could not be saved: your folder for downloads cannot be used.
file-disk-is-full = The game could not be saved: the disk is full.
file-not-read = That is not a file that can be read.

## Why a record does not open. The words vanishing, ultimate, gravity and misere are part of a
## record, so they stay in English.

record-error = Cannot open that game: { $cause }.
record-error-in-board = Cannot open that game: board ({ $text }): { $cause }.
record-error-in-move = Cannot open that game: move { $number } ({ $text }): { $cause }.
record-too-long = the record is longer than 64 KiB
record-empty-link = the link holds no game: it has no record after a #
record-two-links = the text has links to different games
record-move-after-link = a move follows the link, and it is not clear whether it is part of the game
# $format is PSQ or SGF, and $size is such as 20×20.
record-damaged = the { $format } text is damaged or cut short
record-gomoku-size = its board is { $size }, and Gomoku is played here on 5×5 to 19×19
record-several-games = it holds { $count } games, and only one can be opened
record-too-many-nodes = it has more than 2,000 moves, counting its variations
record-other-game = it is a record of another game than Gomoku
record-no-size = it does not give the board's size
record-set-up = it has stones that were set up, and not played in turn
record-pass = move { $number } is a pass, which this game does not have
record-not-a-point = that is not a point of the board
record-board-form = a board is written WxHxK: width, height and marks in a row, such as 4x4x3
record-board-side = the width and the height must each be 3 to 19
record-board-line = the marks in a row must be at least 3, and at most the longer side, { $most }
record-other-board = { $variant } is played only on { $size }
record-two-games = { $first } and { $second } cannot be combined
record-unknown-word = the size may be followed only by vanishing, ultimate or gravity, and by misere
record-not-a-cell = that is not a cell; write a letter and a number, such as b2
record-game-over = the game is already over
record-off-board = that cell is off the board
record-taken = that cell is taken
record-in-the-air = a mark cannot rest there, since the cell under it is empty
record-wrong-board = the last move sent this player to another small board
record-closed-board = that small board is won, and so closed
record-needs-board = that cell is off the board; name a larger one before the moves, such as { $board }
record-wrong-side = it is given to { $mark }, but it is { $turn }'s turn
record-needs-gravity = that is not a cell; start with gravity if these are columns
record-full-column = that column is full
record-no-such-column = the board has only { $count } columns
record-column-zero = columns are numbered from 1
record-unclear-digits = with more than nine columns, digits are unclear; write letters

## Your games. $who and $name are as in the note.

your-games = Your games
a-friend-waits = Your games, a friend is waiting
no-games-yet = Each game that you play will be here, finished or not.
# The number comes in two parts, such as 1 and 000.
how-many-are-kept = The last { $thousands },{ $rest } finished games are kept.
on-the-board = on the board
damaged-game = Damaged: it does not open
show-games-above = Show the games above
show-games-below = Show more games
listed-by-link = By link
listed-two-players = Two players
listed-watched = Watched
listed-versus = { $first } v { $second }
listed-opponent-and-date = { $opponent } · { $date }
listed-tie = A tie
listed-no-moves = No moves yet
listed-won = { $who ->
    [you] You won
    [friend] Your friend won
   *[mark] { $name } won
}
listed-turn = { $who ->
    [you] Your turn
    [friend] Your friend's turn
   *[mark] { $name }'s turn
}
listed-resigned = { $who ->
    [you] You resigned
    [friend] Your friend resigned
   *[mark] { $name } resigned
}
listed-left = { $who ->
    [you] You left
    [friend] Your friend left
   *[mark] { $name } left
}
listed-second-try = second try
rematch-asked = Asks for a rematch
take-back-asked = Asks for a take-back
not-joined-yet = Not joined yet
nobody-joined-yet = Nobody has joined yet
date-unknown = Earlier
date-today = Today, { $time }
date-yesterday = Yesterday
date-this-year = { $day } { month-name }
date-with-year = { $day } { month-name } { $year }
month-name = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
against-friends = Against friends
against-level = Against { $name }
tally = { $won } won, { $lost } lost, { $tied } tied
tally-of-two-players = { $won }–{ $lost }, and { $tied } tied
delete-game = Delete this game
delete-question = Delete this game?
delete-summary =
    { $board } · { $status }
    { $opponent-and-date }
delete-warning = It cannot be brought back.
deleting-leaves = You give up your seat, and the game ends for your friend too.
score-stays = The score stays as it is.
delete = Delete

## The help

how-to-play = How to play
touch = Touch
how-to-tap = Tap where you want to play. To change your mind, slide your finger away before you lift it. Where the board is very small, tap once to choose and again to play.
how-to-pinch = On a large board, pinch with two fingers to zoom, and drag to move it.
playing-by-link = Playing by link
how-to-play-by-link = Press the game's name, choose a game, and then A friend by link. After each move, press Send your move, and paste it into a message. Your friend opens it, plays, and sends theirs back.
how-to-play-live = Press Invite a friend, and send them the link or let them scan its code. They open it and press Join, and each of you then sees the other's moves as they happen.
keys = Keys
# What is printed on a key. $key is such as N, Tab, Enter or Arrows.
key-name = { $key }
key-with-ctrl = Ctrl+{ key-name }
two-keys = { $first }, { $second }
keys-digits = Play, as a number pad
keys-columns = Play in that column
keys-arrows = Move the cursor
keys-enter = Play there; Space too
keys-tab = Next control
keys-zoom = Zoom in, out, reset
keys-undo = Undo, redo
keys-hint = Hint; review at the end
keys-review = Review at any time
keys-pause = Pause two computers
keys-step = One move, while paused
keys-options = Options, share
keys-paste = Open a pasted game
keys-help = This page
keys-close = Close, or go back
keys-sound = Sound on or off
keys-full-screen = Full screen
keys-quit = Quit
about = About
version = Tic-Tac-Toe, version { $version }, is free software under the MIT licence.
licences = It is built with Bevy and other Rust libraries, under the MIT, Apache 2.0, BSD and other open licences. Its font is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1. Chinese is set in Google's Droid Sans Fallback, under the Apache License 2.0.

## What only a screen reader says

game = Game
canvas = Tic-tac-toe
cell-empty = { $cell }, empty
cell-marked = { $cell }, { $mark }
cell-number = move { $number }
playable = playable
played = { $mark } played { $cell }.
taken-back = Took back { $cells }.
game-is-over = The game is over.
not-your-turn = It is not your turn.
computers-turn = It is the computer's turn.
no-move-now = No move can be played now.
place-is-cell = { CAPITAL($place) } is { $cell }.
lines-shown = Shown: { $lines }.
line-from-to = { $start } to { $end }
cells-dotted = Dotted: { $cells }.

## The computer and bots

pause = Pause
resume = Resume
retry = Retry
step = One move
paused = Paused.
background-failed = The computer cannot think in the background. You can play on, but it is weaker until you open the game again.
bot-absent = The bot “{ $name }” is not here now. To play on, press its card and choose another player.
bot-not-found = { $name } could not be started: the program was not found.
bot-cannot-start = { $name } could not be started: the system would not run it.
bot-exited = { $name } exited with code { $code } before it moved.
bot-no-move = { $name } stopped without choosing a move.
bot-not-a-cell = { $name } answered “{ $text }”, which is not a cell.
bot-illegal = { $name } chose { $cell }, which is not a legal move.
bot-writes-too-much = { $name } wrote more than one short line for a turn, and was stopped.
bot-silent = { $name } has not answered for { $seconds } seconds. The game goes on when it does.

## Hints

thinking = Thinking…
hint-to-play = Hint: play { $place }. { CAPITAL($reason) }.
hint-one-other = { CAPITAL($place) } is as good.
hint-any-other = Any move is as good.
hint-others = The { count-in-words } dotted cells are as good.
# Why a move is good. $us plays it. $ours and $theirs are each side's lines, such as "the top row".
reason = { $tactic ->
   *[wins] it completes { $ours }
    [own-line] it completes { $us }'s own line on { $ours }, and loses
    [forks] it makes a fork: two threats, on { $ours }
    [blocks-and-forks] it blocks { $them }, and makes a fork on { $ours }
    [blocks] it blocks { $them } on { $theirs }
    [blocks-one] it blocks only one of { $them }'s threats, on { $theirs }
    [presses] it makes { $them } block { $ours }, and goes on to win
    [stops-fork] it stops { $them }'s fork on { $theirs }
    [outruns-fork] it makes { $them } block { $ours }, with no time to fork
    [traps] it sets a trap on { $ours } that { $them } cannot escape
    [stops-trap] it stops { $them }'s trap on { $theirs }
    [takes-board] it wins { $ours }
    [saves-board] it blocks { $them } in { $theirs }
}
# The same, for when the note has no room for the lines.
reason-brief = { $tactic ->
   *[wins] it completes a line
    [own-line] it completes { $us }'s own line, and loses
    [forks] it makes a fork: two threats
    [blocks-and-forks] it blocks { $them }, and makes a fork
    [blocks] it blocks { $them }
    [blocks-one] it blocks only one of { $them }'s threats
    [presses] it makes { $them } block, and goes on to win
    [stops-fork] it stops { $them }'s fork
    [outruns-fork] it makes { $them } block, with no time to fork
    [traps] it sets a trap that { $them } cannot escape
    [stops-trap] it stops { $them }'s trap
    [takes-board] it wins a small board
    [saves-board] it saves a small board
}
# The reason for a move that makes no threat and stops none.
reason-quiet = { $value ->
    [win] it forces a win
    [draw] it holds the draw
    [loss] it holds out longest
   *[unknown] it looks best, though that is not proved
}
reason-but-lost = { $reason }, but { $them } can force a win

## The review. Its six buttons share the width of a small phone.

review-back = Back
review-next = Next
values = Values
why = Why?
done = Done
# One button has these three labels, for a wide, a medium and a narrow screen.
try-again-from-here = Try again from here
try-again = Try again
try-again-folded =
    Try
    again
# So has this one.
back-to-game = Back to the game
back-to-game-short = To the game
back-to-game-folded =
    To the
    game
move-numbers = Move numbers
# These take the place of the status, and must fit one line of about 20 letters.
headline-start = The Start
headline = { $kind ->
   *[move] Move { $number } by { $mark }
    [mistake] Move { $number }: { $mark }'s Mistake
    [doubt] Move { $number }: { $mark }'s Mistake?
    [win] Move { $number }: { $mark } Wins
    [tie] Move { $number }: A Tie
}
headline-in-line = { $kind ->
   *[move] What If: Move { $number } by { $mark }
    [win] What If: { $mark } Wins
    [tie] What If: A Tie
}
review-progress =
    Looking
    { $spent } of { $limit } s
looking-for-mistakes = Looking for mistakes…
the-start = The start.
play-to-try = Play on the board to try any move.
flawless = Nobody made a mistake.
review-move = { $effect ->
   *[none] { $mark } played { $place }.
    [won] { $mark } played { $place }, and won.
    [tied] { $mark } played { $place }, and it was a tie.
    [keeps-win] { $mark } played { $place }, which keeps the win.
    [holds-draw] { $mark } played { $place }, which holds the draw.
    [loses] { $mark } played { $place }, which loses.
    [own-line] { $mark } played { $place } and completed its own line.
    [own-line-loses] { $mark } played { $place } and completed its own line, which loses.
    [win-to-loss] { $mark } played { $place } and turned a win into a loss.
    [threw-win] { $mark } played { $place } and threw away a win.
    [threw-draw] { $mark } played { $place } and threw away a draw.
    [missed-threat] { $mark } played { $place } and missed a fatal threat.
    [missed-win] { $mark } played { $place } and may have missed a win.
    [allowed-win] { $mark } played { $place } and allowed a forced win.
    [slipped] { $mark } played { $place } and seems to have slipped.
}
review-better = { $claim ->
   *[better] { CAPITAL($place) } was better.
    [wins] { CAPITAL($place) } is proved to win.
    [last-chance] { CAPITAL($place) } looks like the last chance (estimated).
    [looks-better] { CAPITAL($place) } looks better (estimated).
}
review-better-because = { $claim ->
   *[better] { CAPITAL($place) } was better: { $reason }.
    [wins] { CAPITAL($place) } is proved to win: { $reason }.
    [last-chance] { CAPITAL($place) } looks like the last chance (estimated): { $reason }.
    [looks-better] { CAPITAL($place) } looks better (estimated): { $reason }.
}
review-lost-from-start = The game was already lost, from the start.
review-lost-at = The game was already lost, at move { $number }.
review-lost-by = The game was already lost, at move { $number } or before.
review-no-defence = No defence was found: it may have been too late.
# What the side to move can now do. The three messages after this one say more, if there is room.
review-reply = { $kind ->
   *[wins] { $mark } can now win at { $place }.
    [forks] { $mark } can now fork at { $place }.
    [traps] { $mark } can now play { $place }, and cannot be stopped.
    [forces] { $mark } can now force a win, starting at { $place }.
    [draws] { $mark } can now draw by playing { $place }.
    [resists] { $mark } is to move.
    [guess] { $mark }'s best answer seems to be { $place }.
}
review-reply-forks-on = { $mark } can now fork at { $place }, on { $lines }.
review-reply-then-forks = { $mark } can now play { $place }, make { $them } block, and fork at { $fork }.
review-reply-presses = { $mark } can now force a win, starting with a threat at { $place }, on { $lines }.
# A line of play that leaves the game.
line-tried = { $mark } tries { $place }.
line-answer = { $mark } answers { $place }.
line-then-plays = Then { $mark } plays { $place }.
line-then-might-play = Then { $mark } might play { $place }.
line-reason = { CAPITAL($reason) }.
outlook-won = { $mark } can force a win.
outlook-drawn = Best play draws.
outlook-even = It looks even (estimated).
outlook-ahead = { $mark } seems ahead (estimated).
outlook-winning = { $mark } seems to be winning (estimated).
outlook-unknown = Nothing is known of it yet.
# What a screen reader calls a move in the strip.
review-move-name = { $flaw ->
   *[none] Move { $number }, { $mark } { $cell }.
    [proved] Move { $number }, { $mark } { $cell }, a mistake.
    [estimated] Move { $number }, { $mark } { $cell }, perhaps a mistake.
}
# These are written in a cell.
value-wins-in = Wins in { $moves }
value-loses-in = Loses in { $moves }
value-wins = Wins
value-loses = Loses
value-draws = Draws

## Puzzles. $moves counts X's own moves.

daily-puzzle = Daily puzzle
daily-puzzle-folded =
    Daily
    puzzle
# The cards above the board. The first two are the title and the value of one card.
puzzle = Puzzle
puzzle-extra = Extra
streak = Streak
days-solved = Days solved
puzzle-retry = Try again
another = Another
share-result = Share the result
# These three take the place of the status.
puzzle-goal = X to win in { $moves }
puzzle-wrong = Not That Move
puzzle-solved = Solved!
puzzle-task = You are X. Only one move wins in { $moves }.
puzzle-is-done = You have solved this one. Play it again, or try another.
puzzle-go-on = Right. Now finish it.
puzzle-too-slow = X can no longer win in time.
puzzle-result = { $tries ->
    [1] Solved at the first try
   *[other] Solved in { $tries } tries
}{ $hints ->
    [0] .
    [1] , with a hint.
   *[other] , with { $hints } hints.
}
puzzle-tomorrow = There is a new puzzle every day.
puzzle-was-late = Its day was past, so the streak stays as it is.
puzzle-extra-solved = Well played. An extra puzzle leaves the streak as it is.
puzzle-shared = { title } puzzle, { $date }: { $game }, win in { $moves }.
puzzle-streak = { $days } days in a row.
puzzle-copied = A line with the puzzle's link is copied. It gives nothing away.
puzzle-not-out = That day's puzzle is not out yet.
puzzle-link-damaged = That link to a puzzle is cut short or damaged.

## Live games: buttons and panels

invite = Invite a friend
invite-short = Invite
show-link = Show link
show-link-short = Link
join = Join
leave = Leave
allow = Allow
refuse = Refuse
decline = Decline
withdraw = Withdraw
reply = Reply
live-link = This game's link
copy-link = Copy the link
qr-code = QR code of { $link }
or-scan = The code leads to the same game, for a phone's camera.
others-watch = Others who open the link can watch.
this-live-game = This live game
carry-seat = Play on another device
private-link = Your private link
private-link-warning = Open it on your other device, and give it to nobody. Whoever has it can move for you.
free-seat = Free the other seat
why-free-seat = Free it if the wrong person or browser has joined.
resign = Resign
resign-question = Resign this game?
resign-warning = Your friend wins it. You can still play a rematch.
resigning-leaves = Your friend wins it. Their older version will say that you have left, and allows no rematch.
play-on = Play on
rematch-question = Play a rematch?
join-question = Join a live game?
foreign-relay = This game goes through the relay at { $host }, which will see your network address and the moves. Nothing has been sent yet.
not-now = Not now
leave-question = Leave the live game?
leave-warning = Leaving ends it for good. Later keeps your seat, and the game waits in Your games.
later = Later
stay = Stay

## Live games: the note

invitation-copied = The invitation's link is copied. Send it to a friend.
live-link-copied = The live game's link is copied, with the latest move.
private-link-copied = Your private link is copied. Give it to nobody else.
position-copied = Only the position is copied. It is no link to the live game.
invited = Press Join to play O.
seat-is-free = The seat is free. Press Join to play O.
joining = Joining the game…
yet-to-join = You are X. Your friend has yet to join.
yet-to-answer = You are O. Waiting for your friend to answer.
watching = Both seats are taken, so you are watching.
friends-turn = Your friend's turn.
move-is-seen = Your friend's turn. They have seen your move.
move-is-unseen = Your friend's turn. They have not seen your move yet.
not-reached-yet = This has not reached your friend yet.
you-have-left = You have left this game.
friend-has-left = Your friend has left the game.
player-has-left = Player { $mark } has left the game.
asks-to-take-back = Your friend asks to take a move back.
asked-to-take-back = You have asked to take your move back.
move-stands = Your friend says that the move stands.
asks-for-rematch = Your friend asks for a rematch.
asked-for-rematch = You have asked for a rematch.
rematch-declined = Your friend has declined the rematch.
you-declined = You have declined the rematch.
rematch-withdrawn = Your friend no longer asks for a rematch.
you-have-resigned = You have resigned, so your friend wins.
friend-has-resigned = Your friend has resigned, so you win.
friend-is-newer = Your friend has a newer version. Update this game to play together.
no-randomness = A live game needs random numbers, and the system gives none.
seat-is-damaged = The saved live game is damaged, and does not open.
move-is-missing = The link is cut short, so it may lack the latest move.
has-other-seat = You already have the other seat in this game here.
invitation-error = Cannot open that invitation: { $cause }.
invitation-damaged = the link is cut short or damaged
invitation-newer = it is from a newer version of the game
invitation-unknown-game = it is to a game that this version does not have
relay-down = The connection is down. Trying again…
relay-too-fast = The relay says that this is too fast. Trying again…
relay-daily-limit = The relay takes no more messages from here today. Show link sends your move.
relay-stream-limit = The relay has too many listeners from this network. Next try in 5 minutes.
relay-not-allowed = The relay does not allow this game. Show link sends your move.
relay-status = The relay answers with error { $status }. Trying again later…

## Saving

save-is-late = Saving has to wait: the disk or another window is busy.
save-is-newer = The save is from a newer version, so this game is not saved.
save-is-full = This game is not being saved: there are too many. Delete some.
disk-is-full = This game is not being saved: the disk is full.
bad-folder = This game is not being saved: its folder cannot be used.
no-home-folder = This game is not being saved: there is no home folder.
no-browser-storage = This game is not being saved: the browser's storage is blocked or full.
save-was-large = The save was larger than 16 MiB. It is kept as { $file }.
save-was-damaged = The save was damaged. It is kept as { $file }.

## Why drawing has failed

render-error = The game cannot go on: { $cause }. Reload the page to go on from your last save, or try another browser.
driver-stopped = the graphics driver has stopped
driver-is-full = the graphics driver has run out of memory
driver-cannot-draw = the graphics driver cannot draw the game

## The web page, before the game starts and after it has failed. These messages are formatted when
## the site is built, so they cannot select on $number.

page-title = { title }
page-description = Tic-tac-toe, four in a row, Gomoku and more, against a friend or the computer.
page-progress-bar = Loading the game
page-loading = Loading…
page-loaded = Loading… { $number }%
page-starting = Starting…
page-reload = Reload
page-no-webgl = This game needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.
page-no-wasm = This browser could not start the game. Reload the page, or try a newer browser.
page-bad-wasm = This browser could not read the game. Either the site's .wasm file is damaged, or the browser is too old.
page-no-download = The game could not be downloaded. Check your connection, then reload the page.
page-bad-status = The game could not be downloaded: the host answered with status { $number }. Reload the page later.
page-stalled = The download has stalled. Check your connection, and wait or reload the page.
page-web-page = The host sent a web page in place of the game. If this network wants you to sign in, do that. Otherwise the site is missing its .wasm file.
page-compressed = The host sent the game compressed without saying so. It must send the .wasm file as it is, or with a Content-Encoding header.
page-not-the-game = The host sent something other than the game. Its .wasm file is damaged, or is compressed without a Content-Encoding header.
page-cut-short = The game's file is incomplete: the download was cut short. Reload the page. If that does not help, the site needs uploading again.
page-context-lost = The browser took the game's graphics away. Reload the page to go on from your last save.
page-crashed = The game has stopped on an error. Reload the page to go on from your last save.
