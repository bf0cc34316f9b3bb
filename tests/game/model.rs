//! Random moves, undos, redos, new games, option changes and reloads, held against a plain model.

use proptest::prelude::*;
use tictactoe::{
    game::{History, Player, Players},
    prelude::*,
};

use crate::support::*;

#[derive(Clone, Debug)]
enum Step {
    Move(u8, u8),
    Undo,
    Redo,
    NewGame,
    Rematch,
    Board(&'static str),
    Players(Player, Player),
    ResetScore,
    Reload,
}

/// A player, and a number that tells two of a kind apart.
type Person = (Player, u8);

#[derive(Clone)]
struct Game {
    id: usize,
    rules: Rules,
    moves: Vec<Cell>,
    undone: Vec<Cell>,
    /// Who made each of the moves, and then each of those that were undone.
    makers: Vec<Player>,
    sides: [Person; 2],
}

struct Finished {
    game: usize,
    matchup: (Rules, [Person; 2]),
    winner: Option<Person>,
}

/// The present game, and a list of results that is counted when the score is wanted.
struct Model {
    now: Game,
    results: Vec<Finished>,
    games_started: usize,
}

fn people(x: Player, o: Player) -> [Person; 2] {
    [(x, 0), (o, u8::from(x == o))]
}

impl Game {
    fn position(&self) -> Position {
        let moves = self.moves.iter();
        moves.fold(Position::new(self.rules), |it, &cell| after(&it, cell))
    }

    fn naive(&self) -> Naive {
        Naive::new(self.rules, &self.moves)
    }

    fn has_no_human(&self) -> bool {
        !self.is_human(0) && !self.is_human(1)
    }

    fn is_human(&self, moves: usize) -> bool {
        self.sides[moves % 2].0 == HUMAN
    }

    fn matchup(&self) -> (Rules, [Person; 2]) {
        let [x, o] = self.sides;
        (self.rules, [x.min(o), x.max(o)])
    }
}

impl Model {
    fn new() -> Self {
        let now = Game {
            id: 0,
            rules: Rules::CLASSIC,
            moves: Vec::new(),
            undone: Vec::new(),
            makers: Vec::new(),
            sides: people(HUMAN, HUMAN),
        };
        Self {
            now,
            results: Vec::new(),
            games_started: 0,
        }
    }

    fn take(&mut self, step: &Step) {
        let (rules, sides @ [x, o]) = (self.now.rules, self.now.sides);
        match *step {
            Step::Move(column, row) => self.play(Cell::new(column, row), false),
            Step::Undo => self.undo(),
            Step::Redo => self.redo(),
            Step::NewGame => self.start(rules, sides),
            Step::Rematch => self.start(rules, [o, x]),
            Step::Board(board) => self.start(position(board).rules(), sides),
            Step::Players(x, o) if [x, o] == sides.map(|person| person.0) => {}
            Step::Players(x, o) if self.now.naive().outcome().is_some() => {
                self.start(rules, people(x, o));
            }
            Step::Players(x, o) => (self.now.sides, self.now.undone) = (people(x, o), Vec::new()),
            Step::ResetScore => self.results.retain(|it| it.matchup != self.now.matchup()),
            Step::Reload => {}
        }
    }

    fn play(&mut self, cell: Cell, is_redone: bool) {
        if !self.now.naive().legal_moves().contains(&cell) {
            return;
        }
        if self.now.undone.pop() != Some(cell) {
            self.now.undone.clear();
        }
        let (index, now) = (self.now.moves.len(), &mut self.now);
        now.moves.push(cell);
        now.makers.resize(now.moves.len() + now.undone.len(), HUMAN);
        if !is_redone {
            now.makers[index] = now.sides[index % 2].0;
        }
        if (0..=index).any(|it| now.makers[it] != now.sides[it % 2].0) {
            return;
        }
        self.results
            .extend(self.now.naive().outcome().map(|it| Finished {
                game: self.now.id,
                matchup: self.now.matchup(),
                winner: match it {
                    Outcome::Win(mark) => Some(self.now.sides[usize::from(mark == Mark::O)]),
                    Outcome::Tie => None,
                },
            }));
    }

    /// One move, and then the computer's answers to it.
    fn redo(&mut self) {
        while let Some(&cell) = self.now.undone.last() {
            self.play(cell, true);
            if self.now.is_human(self.now.moves.len()) || self.now.has_no_human() {
                break;
            }
        }
    }

    fn undo(&mut self) {
        let now = &mut self.now;
        if !(0..now.moves.len()).any(|moves| now.is_human(moves) || now.has_no_human()) {
            return;
        }
        self.results.retain(|it| it.game != now.id);
        while let Some(cell) = now.moves.pop() {
            now.undone.push(cell);
            if now.is_human(now.moves.len()) || now.has_no_human() {
                break;
            }
        }
    }

    fn start(&mut self, rules: Rules, sides: [Person; 2]) {
        self.games_started += 1;
        self.now = Game {
            id: self.games_started,
            rules,
            sides,
            ..Self::new().now
        };
    }

    fn score(&self) -> [u32; 3] {
        let [x, o] = self.now.sides;
        [Some(x), None, Some(o)].map(|winner| {
            let counts = |it: &&Finished| it.matchup == self.now.matchup() && it.winner == winner;
            self.results.iter().filter(counts).count() as u32
        })
    }
}

fn any_step() -> impl Strategy<Value = Step> {
    let player = || prop::sample::select(&[HUMAN, HUMAN, MEDIUM][..]);
    prop_oneof![
        50 => (0..3_u8, 0..3_u8).prop_map(|(column, row)| Step::Move(column, row)),
        9 => Just(Step::Undo),
        7 => Just(Step::Redo),
        1 => Just(Step::NewGame),
        1 => Just(Step::Rematch),
        1 => prop::sample::select(&["3x3x3", "misere", "4x3x3"][..]).prop_map(Step::Board),
        2 => (player(), player()).prop_map(|(x, o)| Step::Players(x, o)),
        1 => Just(Step::ResetScore),
        3 => Just(Step::Reload),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_game_agrees_with_a_plain_model(steps in prop::collection::vec(any_step(), 1..150)) {
        let (folder, mut model) = (Folder::new(), Model::new());
        let mut game = TestGame::with(folder.saver());
        for step in steps {
            model.take(&step);
            match step {
                Step::Move(column, row) => game.play(&Cell::new(column, row).to_string()),
                Step::Undo => game.command(GameCommand::Undo),
                Step::Redo => game.command(GameCommand::Redo),
                Step::NewGame => game.command(GameCommand::NewGame),
                Step::Rematch => game.command(GameCommand::Rematch),
                Step::Board(board) => game.command(GameCommand::Load(position(board))),
                Step::Players(x, o) => game.command(GameCommand::SetPlayers(Players::new(x, o))),
                Step::ResetScore => game.command(GameCommand::ResetScore),
                Step::Reload => {
                    drop(game);
                    game = TestGame::with(folder.saver());
                }
            }
            // Redo places one move a frame, and the state follows a frame behind.
            while { let before = game.filled(); game.frame(); game.filled() != before } {}

            game.assert_shows(&model.now.position());
            let players = game.get::<History>().players();
            let sides = [Mark::X, Mark::O].map(|mark| players.get(mark));
            prop_assert_eq!(sides, model.now.sides.map(|person| person.0));
            prop_assert_eq!(game.score(), model.score());
            let is_over = model.now.naive().outcome().is_some();
            prop_assert_eq!(game.state() == GameState::GameOver, is_over);
        }
    }
}
