//! Checks every hint and every sentence of a review on 3×3 against a plain minimax.
//!
//! They come from the real plugins. The view is left out, since it would make each of some 100,000
//! frames far slower; `tests/game/` checks that it shows what `Advice` holds.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use bevy::{prelude::*, time::TimePlugin, time::TimeUpdateStrategy};

use crate::extras::opponent::{OpponentPlugin, hint::ask_for_hint};
use crate::extras::study::{StudyPlugin, opening::start_review, reviewer::Reviewer};
use crate::{prelude::*, view::Advice};

const PLACES: [&str; 9] = [
    "bottom left",
    "bottom middle",
    "bottom right",
    "middle left",
    "the centre",
    "middle right",
    "top left",
    "top middle",
    "top right",
];

const LINES: [([usize; 3], &str); 8] = [
    ([0, 1, 2], "bottom row"),
    ([3, 4, 5], "middle row"),
    ([6, 7, 8], "top row"),
    ([0, 3, 6], "left column"),
    ([1, 4, 7], "middle column"),
    ([2, 5, 8], "right column"),
    ([0, 4, 8], "rising diagonal"),
    ([6, 4, 2], "falling diagonal"),
];

/// The board, with 1 for the side to move and -1 for the other.
type Marks = [i8; 9];
type Lines = BTreeSet<&'static str>;

/// A win scores `WIN` minus the moves to the end. A loss scores the negative, and a draw 0.
const WIN: i8 = 10;

fn spot(cell: Cell) -> usize {
    usize::from(3 * cell.row() + cell.column())
}

fn marks(position: &Position) -> Marks {
    let mut marks = [0; 9];
    for (age, &cell) in position.moves().iter().rev().enumerate() {
        marks[spot(cell)] = [-1, 1][age % 2];
    }
    marks
}

fn after(mut marks: Marks, spot: usize) -> Marks {
    marks[spot] = 1;
    marks.map(|mark| -mark)
}

fn empty(marks: Marks) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&spot| marks[spot] == 0)
}

/// The lines through an empty `spot` that hold `count` marks of `side`, and none of the other's.
fn lines(marks: Marks, spot: usize, side: i8, count: i8) -> Lines {
    let holds = |cells: [usize; 3]| cells.map(|spot| marks[spot]);
    let fits = |cells: [usize; 3]| {
        let total: i8 = holds(cells).iter().sum();
        cells.contains(&spot) && !holds(cells).contains(&-side) && total == side * count
    };
    let fitting = LINES.iter().filter(|(cells, _)| fits(*cells));
    fitting.map(|(_, name)| *name).collect()
}

/// The lines of `mark` that the advice draws.
fn drawn(advice: &Advice, mark: Mark) -> Lines {
    let names = HashMap::from(LINES.map(|([start, _, end], name)| ([start, end], name)));
    let threats = advice.threats.iter().filter(|threat| threat.mark == mark);
    Lines::from_iter(threats.map(|threat| names[&threat.ends().map(spot)]))
}

#[derive(Default)]
struct Minimax(HashMap<Marks, i8>);

impl Minimax {
    fn score(&mut self, marks: Marks, spot: usize) -> i8 {
        if !lines(marks, spot, 1, 2).is_empty() {
            return WIN - 1;
        }
        let reply = self.best(after(marks, spot));
        reply.signum() - reply
    }

    fn best(&mut self, marks: Marks) -> i8 {
        if let Some(&known) = self.0.get(&marks) {
            return known;
        }
        let best = empty(marks).map(|spot| self.score(marks, spot)).max();
        *self.0.entry(marks).or_insert(best.unwrap_or(0))
    }

    /// Checks that `words` and the drawing are true of a move. They must include every line that
    /// it completes or blocks, and every fork that it makes or has to prevent.
    fn check_reason(&mut self, position: &Position, cell: Cell, words: &str, advice: &Advice) {
        let context = format!("{position}: {words}");
        let marks = marks(position);
        let here = spot(cell);
        let us = position.turn();
        let score = self.score(marks, here);
        let says = |phrase: &str| words.contains(phrase);
        let won = lines(marks, here, 1, 2);
        let made = lines(marks, here, 1, 1);
        let blocked = lines(marks, here, -1, 2);
        let threatened = Lines::from_iter(empty(marks).flat_map(|spot| lines(marks, spot, -1, 2)));
        let could_fork = |next: Marks| empty(next).any(|spot| lines(next, spot, 1, 1).len() > 1);
        // A fork is no reason if both this move and the mistake put an end to it.
        let after_mistake = advice.mistake.map(|mistake| after(marks, spot(mistake)));
        let worse = after_mistake.unwrap_or(marks.map(|mark| -mark));
        let fork_matters = could_fork(worse) || could_fork(after(marks, here));
        let fork = advice.danger.map(|(cell, mark)| {
            assert_eq!((mark, marks[spot(cell)]), (us.other(), 0), "{position}");
            spot(cell)
        });

        let none = Lines::new;
        let (phrase, expected) = match score {
            _ if !won.is_empty() => ("completes", [won, none()]),
            _ if score == WIN - 3 => ("makes a fork", [made, blocked]),
            _ if !blocked.is_empty() && blocked != threatened => ("only one", [none(), threatened]),
            _ if !blocked.is_empty() => ("blocks", [none(), blocked]),
            1.. if made.is_empty() => ("forces a win", default()),
            1.. => ("and goes on to win", [made, none()]),
            _ if fork.is_some() || score == 0 && fork_matters => {
                let fork = fork.filter(|_| fork_matters).expect(words);
                let next = after(marks, here);
                let (phrase, both) = match could_fork(next) {
                    true => ("with no time to fork", [made, lines(next, fork, 1, 1)]),
                    false => ("'s fork", [none(), lines(marks, fork, -1, 1)]),
                };
                assert!(both[1].len() > 1 && self.best(next) < WIN - 3, "{position}");
                (phrase, both)
            }
            0 => ("holds the draw", default()),
            _ => ("holds out longest", default()),
        };
        assert!(says(phrase), "{context}");
        assert_eq!(says("only one"), phrase == "only one", "{context}");
        let admits_loss = says("can force a win") || says("only one");
        assert_eq!(admits_loss, score < 0, "{context}");
        let drawn_lines = [us, us.other()].map(|mark| drawn(advice, mark));
        assert_eq!(drawn_lines, expected, "{context}");
        // The words name our lines if there are any, and else the opponent's. Where they have no
        // room for that, a screen reader is told of all the lines.
        let named_in = |text: &str| {
            let names = LINES.iter().map(|&(_, name)| name);
            Lines::from_iter(names.filter(|name| text.contains(name)))
        };
        let [ours, theirs] = expected;
        let meant = match named_in(words).is_empty() {
            true => [none(), &ours | &theirs],
            false if ours.is_empty() => [theirs, none()],
            false => [ours, none()],
        };
        let named = [words, &spoken(advice)].map(named_in);
        assert_eq!(named, meant, "{context}");
    }

    /// Checks that the advice draws a best move for the side to move, and that `words` say what it
    /// does and where: it wins, it forks, it leads to a fork, or it draws.
    fn check_reply(&mut self, position: &Position, words: &str, advice: &Advice) {
        let context = format!("{position}: {words}");
        let marks = marks(position);
        let us = position.turn();
        let (cell, mark) = advice.danger.expect(&context);
        let here = spot(cell);
        let best = self.best(marks);
        assert_eq!((self.score(marks, here), mark), (best, us), "{context}");
        let place = PLACES[here];
        let says = |rest: String| words.starts_with(&format!("{us} can now {rest}"));
        match WIN - best {
            1 => {
                assert!(says(format!("win at {place}.")), "{context}");
                assert_eq!(drawn(advice, us), lines(marks, here, 1, 2), "{context}");
            }
            3 => {
                assert!(says(format!("fork at {place}")), "{context}");
                assert_eq!(drawn(advice, us), lines(marks, here, 1, 1), "{context}");
            }
            WIN => assert!(says(format!("draw by playing {place}.")), "{context}"),
            _ if says(format!("play {place}, make")) => {
                let threatened = after(marks, here);
                let block =
                    empty(threatened).find(|&spot| !lines(threatened, spot, -1, 2).is_empty());
                let blocked = after(threatened, block.expect(&context));
                let fork = empty(blocked)
                    .find(|&spot| words.contains(&format!("fork at {}.", PLACES[spot])));
                assert_eq!(
                    self.score(blocked, fork.expect(&context)),
                    WIN - 3,
                    "{context}"
                );
            }
            _ => assert!(
                best > 0 && says("force a win".into()) && words.contains(place),
                "{context}"
            ),
        }
    }
}

fn spoken(advice: &Advice) -> String {
    advice.spoken_detail.clone().unwrap_or_default().to_string()
}

struct OpponentApp(App);

impl OpponentApp {
    /// The game's clock stands still, so that no search is cut short, however slow the machine.
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((
            TimePlugin,
            GamePlugin,
            OpponentPlugin::seeded(0).thinking_in_frame(),
            StudyPlugin,
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Self(app)
    }

    /// Opens the game, and runs the action of the Hint or Review button.
    fn ask_about(&mut self, game: &Position) -> Advice {
        let load = GameCommand::Load(game.clone());
        self.0.world_mut().write_message(load);
        self.0.update();
        self.0.update();
        let world = self.0.world_mut();
        match game.outcome() {
            None => world.run_system_cached(ask_for_hint).unwrap(),
            Some(_) => world.run_system_cached(start_review).unwrap(),
        }
        self.answer()
    }

    fn step(&mut self, by: i8) -> Advice {
        self.0.world_mut().resource_mut::<Reviewer>().step_by(by);
        self.answer()
    }

    fn answer(&mut self) -> Advice {
        loop {
            self.0.update();
            let advice = self.0.world().resource::<Advice>();
            let text = advice.text.as_ref().unwrap().to_string();
            // The note holds this many characters at 320×480.
            let room = if advice.is_lesson() { 136 } else { 128 };
            assert!(text.chars().count() <= room, "{text}");
            if !text.ends_with('…') {
                return advice.clone();
            }
        }
    }
}

/// One game for each arrangement of marks in which there is a move to make.
fn open_positions() -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Position::default()];
    let mut found = Vec::new();
    while let Some(game) = waiting.pop() {
        if game.outcome().is_none() && seen.insert(marks(&game)) {
            let next = |cell| Position::replay(game.rules(), &[game.moves(), &[cell]].concat());
            waiting.extend(game.legal_moves().map(next));
            found.push(game);
        }
    }
    assert_eq!(found.len(), 4520);
    found
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason_and_all_that_are_as_good() {
    let mut app = OpponentApp::new();
    let mut minimax = Minimax::default();
    for position in open_positions() {
        let advice = app.ask_about(&position);
        let words = advice.text.as_ref().unwrap().to_string();
        let (cell, mark) = advice.suggestion.unwrap();
        let context = format!("{position}: {words}");
        let start = format!("Hint: play {}. ", PLACES[spot(cell)]);
        assert!(words.starts_with(&start), "{context}");
        assert_eq!(mark, position.turn(), "{context}");
        minimax.check_reason(&position, cell, &words, &advice);

        let marks = marks(&position);
        let top = minimax.best(marks);
        let best = empty(marks).filter(|&spot| minimax.score(marks, spot) == top);
        let best = BTreeSet::from_iter(best);
        let mut shown = advice.best.iter().copied().chain([cell]);
        let shown_spots = BTreeSet::from_iter(shown.clone().map(spot));
        assert_eq!(shown_spots, best, "{position}");
        assert_eq!(words.contains("as good"), best.len() > 1, "{context}");
        let is_spoken = |cell: Cell| spoken(&advice).contains(&cell.to_string());
        assert!(shown.all(is_spoken), "{position}: {}", spoken(&advice));
    }
}

/// Games that between them make every move in every position.
fn covering_games() -> Vec<Position> {
    let mut made = HashSet::new();
    let mut games = Vec::new();
    for start in open_positions() {
        for first in start.legal_moves() {
            if made.contains(&(marks(&start), first)) {
                continue;
            }
            let mut game = start.clone();
            let mut next = Some(first);
            while let Some(cell) = next {
                made.insert((marks(&game), cell));
                game.play(cell).unwrap();
                let is_made = |&cell: &Cell| made.contains(&(marks(&game), cell));
                next = game.legal_moves().min_by_key(is_made);
            }
            games.push(game);
        }
    }
    assert_eq!(made.len(), 16_167);
    games
}

#[test]
fn every_sentence_of_a_review_is_true() {
    let mut app = OpponentApp::new();
    let mut minimax = Minimax::default();
    let mut checked = HashSet::new();
    for game in covering_games() {
        let before = |index| marks(&game.rewound_to(index));
        let values = Vec::from_iter(game.moves().iter().enumerate().map(|(index, &cell)| {
            let best = minimax.best(before(index));
            [best, minimax.score(before(index), spot(cell))].map(i8::signum)
        }));
        let is_mistake = |index: usize| values[index][0] != values[index][1];
        let mut step = app.ask_about(&game).position.unwrap().moves().len();
        let is_flawless = !(0..values.len()).any(is_mistake);
        let opens_correctly = is_flawless || is_mistake(step - 1);
        assert!(opens_correctly, "{game} opens at {step}");

        for (index, &cell) in game.moves().iter().enumerate() {
            // The sentence on a move in a lost game depends on how the game got there.
            if !checked.insert((before(index), cell)) && values[index][0] >= 0 {
                continue;
            }
            let advice = app.step(index as i8 + 1 - step as i8);
            step = index + 1;
            let position = game.rewound_to(index);
            let words = advice.text.as_ref().unwrap().to_string();
            let place = PLACES[spot(cell)];
            let start = format!("{} played {place}", position.turn());
            let rest = words.strip_prefix(&start).expect(&words);
            let headline = advice.headline.clone().unwrap().0.to_string();
            assert!(headline.starts_with(&format!("Move {step}")), "{headline}");
            assert_eq!(headline.contains("Mistake"), is_mistake(index), "{game}");
            assert_eq!(advice.position, Some(game.rewound_to(step)));
            assert_eq!(advice.mistake, is_mistake(index).then_some(cell), "{game}");

            let is_last = step == values.len();
            let expected = match values[index] {
                [1, 1] if is_last => ", and won.",
                [1, 1] => ", which keeps the win.",
                [0, 0] if is_last && is_flawless => ", and it was a tie. Nobody made a mistake.",
                [0, 0] if is_last => ", and it was a tie.",
                [0, 0] => ", which holds the draw.",
                [-1, _] => {
                    let lost = (0..index).rfind(|&earlier| is_mistake(earlier)).unwrap();
                    let lost = format!(". The game was already lost, at move {}. ", lost + 1);
                    let reply = rest.strip_prefix(&lost).expect(&words);
                    minimax.check_reply(&game.rewound_to(step), reply, &advice);
                    continue;
                }
                [had, left] => {
                    let (better, mark) = advice.suggestion.unwrap();
                    let kept = minimax.score(before(index), spot(better)).signum();
                    assert_eq!((kept, mark), (had, position.turn()), "{game}: {words}");
                    let (harm, lesson) = rest.split_once(". ").expect(&words);
                    let is_quick = minimax.score(before(index), spot(cell)) <= 4 - WIN;
                    let is_true = match harm {
                        " and threw away a win" => (had, left) == (1, 0),
                        " and turned a win into a loss" => (had, left) == (1, -1),
                        " and missed a fatal threat" => had == 0 && is_quick,
                        " and threw away a draw" => had == 0,
                        _ => false,
                    };
                    assert!(is_true, "{game}: {words}");
                    let was_better = format!("{} was better", PLACES[spot(better)]);
                    assert!(
                        lesson.to_lowercase().contains(&was_better),
                        "{game}: {words}"
                    );
                    // The reason is never just the value again.
                    assert!(
                        !words.contains("it holds") && !words.contains("it forces"),
                        "{words}"
                    );
                    match lesson.split_once(": it ") {
                        Some((_, why)) => minimax.check_reason(&position, better, why, &advice),
                        None => minimax.check_reply(&game.rewound_to(step), lesson, &advice),
                    }
                    continue;
                }
            };
            assert_eq!(rest, expected, "{game}");
        }
    }
    assert_eq!(checked.len(), 16_167);
}
