//! Ultimate: its text, a large mark over each won small board, and a tint on the playable boards.

use bevy::prelude::*;

use super::{GameView, GridPart, MarkStyle, Weight, lines_between};
use crate::game::{Board, MoveRefused, Refusal};
use crate::inspectors::ShowToInspectors;
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Cell, Mark, Position, Rules, SmallBoard, Variant};
use crate::ui::{Layout, Theme, ViewStep};
use crate::view::board::{DIMMED, Highlights, layer};
use crate::view::{Advice, Aim, BoardView, ChosenArea, Shape, TakesMarkLook, words};
use crate::{options::Device, view::shown::ShownShapes};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Theme>);
    // A change to another game despawns the board, and these shapes with it.
    let show = (
        show_won_boards.run_if(has_changed),
        show_playable_boards,
        show_frames,
    );
    let show = show.chain().run_if(is_ultimate);
    app.show_to_inspectors::<WonBoard>()
        .show_to_inspectors::<PlayableBoard>()
        .add_systems(Update, show.in_set(ViewStep::Show));
}

pub(crate) fn is_ultimate(board: Res<Board>) -> bool {
    board.rules().variant() == Variant::Ultimate
}

pub(super) struct UltimateView;

impl GameView for UltimateView {
    fn name(&self) -> Phrase {
        phrase("ultimate-name")
    }

    fn summary(&self) -> Phrase {
        phrase("ultimate-summary")
    }

    fn picture(&self) -> &'static str {
        "ultimate c4 i2 i4 h3 e9 d7 a3 a7 b1 e2 d6 b8 e5 f6 h8 e6 f7 h2 f4 h1"
    }

    fn how_to_play(&self, rules: Rules) -> Phrase {
        let how_to_win = words::about_lines(phrase("ultimate-how-to-win"), rules);
        sentences([how_to_win, phrase("ultimate-how-to-play")])
    }

    fn usual_rules(&self) -> Rules {
        Rules::usual(Variant::Ultimate)
    }

    fn goal(&self, rules: Rules) -> Phrase {
        words::about_lines(phrase("ultimate-goal"), rules)
    }

    fn what_is_next(&self, position: &Position) -> Option<Phrase> {
        let is_under_way = !position.moves().is_empty() && position.outcome().is_none();
        is_under_way.then(|| where_to_play(position))
    }

    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<Phrase> {
        let instead = where_to_play(position);
        Some(match refused.reason {
            Refusal::WrongBoard => sentences([phrase("ultimate-wrong-board"), instead]),
            Refusal::ClosedBoard => sentences([phrase("ultimate-closed-board"), instead]),
            _ => words::place_is_taken(position.rules(), refused.cell),
        })
    }

    fn side_effect(&self, position: &Position, cell: Cell, _: &[Cell]) -> Option<Phrase> {
        let small = SmallBoard::of(cell);
        match small.winner(position) {
            Some(winner) => Some(about(phrase("ultimate-board-won"), small).with("mark", winner)),
            None if small.is_open(position) => None,
            None => Some(about(phrase("ultimate-board-tied"), small)),
        }
    }

    fn cell_state(&self, position: &Position, cell: Cell) -> Option<Phrase> {
        let small = SmallBoard::of(cell);
        match small.winner(position) {
            Some(winner) => Some(phrase("ultimate-cell-in-won-board").with("mark", winner)),
            None if !small.is_open(position) => Some(phrase("ultimate-cell-in-tied-board")),
            None => position.check(cell).is_ok().then_some(phrase("playable")),
        }
    }

    fn line_name(&self, _: Rules, ends: [Cell; 2]) -> Phrase {
        let [first, last] = ends.map(SmallBoard::of);
        if first == last {
            return about(phrase("ultimate-board"), first);
        }
        let line = words::line_between(Rules::CLASSIC, [first.place(), last.place()]);
        phrase("ultimate-line-of-boards").with("line", line)
    }

    fn line_scale(&self, ends: [Cell; 2]) -> f32 {
        let [first, last] = ends.map(SmallBoard::of);
        if first == last { 1.0 } else { 3.0 }
    }

    fn mark_style(&self, position: &Position, cell: Cell) -> MarkStyle {
        match SmallBoard::of(cell).is_open(position) {
            true => MarkStyle::Usual,
            false => MarkStyle::Covered,
        }
    }

    fn large_marks(&self, position: &Position) -> Vec<(Cell, Mark)> {
        let large_mark = |small: SmallBoard| Some((small.centre(), small.winner(position)?));
        SmallBoard::all().filter_map(large_mark).collect()
    }

    fn grid(&self, cells: Vec2) -> Vec<GridPart> {
        lines_between(cells, |before| match before % 3 {
            0 => Weight::Heavy,
            _ => Weight::Light,
        })
    }

    fn tints_cells(&self) -> bool {
        true
    }
}

/// Tells a message which small board it is about.
fn about(message: Phrase, small: SmallBoard) -> Phrase {
    message.with("cell", small.place())
}

fn where_to_play(position: &Position) -> Phrase {
    match SmallBoard::allowed(position)[..] {
        [only] => about(phrase("ultimate-play-in"), only),
        _ => phrase("ultimate-play-anywhere"),
    }
}

/// The notice after a digit key has picked a small board.
pub(crate) fn board_chosen(small: SmallBoard, is_open: bool) -> Phrase {
    match is_open {
        true => about(phrase("ultimate-digit-again"), small),
        false => about(phrase("ultimate-pick-another"), small),
    }
}

/// In ultimate, the large mark over a small board that is won: a [`Shape`] at three times the usual
/// scale, and a child of that board's centre cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct WonBoard {
    /// The small board's centre cell, which stands for that board in a
    /// [`Line`](crate::rules::Line).
    pub centre: Cell,
    /// Who has won it.
    pub mark: Mark,
}

impl WonBoard {
    /// Whether this cell is in the small board.
    pub fn contains(&self, cell: Cell) -> bool {
        SmallBoard::of(cell).centre() == self.centre
    }
}

fn show_won_boards(
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    view: BoardView,
    mut won_boards: ShownShapes<WonBoard>,
) {
    let position = advice.shown(&board);
    let lines = position.lines();
    let shape_of = |won: &WonBoard| {
        let is_in_line = lines.iter().any(|line| line.cells().contains(&won.centre));
        // The large mark is dimmed while a review points at a cell under it.
        let is_in_the_way = advice.mistake.is_some_and(|cell| won.contains(cell))
            || advice.values.iter().any(|&(cell, _)| won.contains(cell));
        let is_bright = (lines.is_empty() || is_in_line) && !is_in_the_way;
        let alpha = if is_bright { 1.0 } else { DIMMED };
        Shape::themed_mark(won.mark, &theme, alpha)
    };
    let large_marks = UltimateView.large_marks(position).into_iter();
    let wanted = large_marks.map(|(centre, mark)| WonBoard { centre, mark });
    let place = Transform::from_xyz(0.0, 0.0, layer::OVER_MARKS).with_scale(vec3(3.0, 3.0, 1.0));
    won_boards.update(wanted, shape_of, |won| {
        let parent = ChildOf(view.cell(won.centre)?);
        Some((Name::new("Won board"), TakesMarkLook, place, parent))
    });
}

/// In ultimate, the tint on a small board that may be played in: a [`Shape`], and a child of that
/// board's centre cell. It is despawned once the board may no longer be played in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct PlayableBoard {
    /// The small board's centre cell.
    pub centre: Cell,
    /// Whether the move must be played here, and in no other small board.
    pub is_forced: bool,
}

fn show_playable_boards(
    board: Res<Board>,
    advice: Res<Advice>,
    chosen: Res<ChosenArea>,
    theme: Res<Theme>,
    device: Res<Device>,
    view: BoardView,
    mut tints: ShownShapes<PlayableBoard>,
) {
    let shown = advice.shown(&board);
    // For a mistake in a review, the tints show the boards that the player could choose from.
    let before_mistake = advice.mistake.and_then(|_| shown.before_last_move());
    let position = before_mistake.as_ref().unwrap_or(shown);
    let mut open = SmallBoard::allowed(position);
    let is_forced = open.len() == 1;
    open.retain(|small| chosen.0.is_none_or(|centre| centre == small.centre()));
    if !advice.values.is_empty() {
        open.clear();
    }
    // A tint that covers most of the board can be lighter.
    let alpha = match open.len() {
        _ if device.prefers_contrast => 0.3,
        ..=4 => 0.16,
        _ => 0.08,
    };
    let tint = Shape::tint(theme.mark(position.turn()), alpha).widened();
    let centres = open.into_iter().map(SmallBoard::centre);
    let wanted = centres.map(|centre| PlayableBoard { centre, is_forced });
    let place = Transform::from_xyz(0.0, 0.0, layer::TINT - 0.2);
    let bundle_for = |playable: &PlayableBoard| {
        let parent = ChildOf(view.cell(playable.centre)?);
        Some((Name::new("Playable board"), place, parent))
    };
    tints.update(wanted, |_| tint, bundle_for);
}

#[derive(Component, Clone, Copy, PartialEq)]
struct SmallBoardFrame;

/// Frames the small board that a key has chosen, and those to which the move under the pointer
/// would send the other player.
fn show_frames(
    chosen: Res<ChosenArea>,
    aim: Aim,
    theme: Res<Theme>,
    layout: Res<Layout>,
    mut highlights: Highlights<SmallBoardFrame>,
) {
    let position = aim.position();
    let frame = |centre, mark| {
        let frame = Shape::frame(theme.mark(mark), layout.cell).widened();
        frame.at(centre, layer::BAND - 0.1)
    };
    let mut wanted = Vec::from_iter(chosen.0.map(|centre| frame(centre, position.turn())));
    if let Some((cell, _)) = aim.next_move()
        && let Some(next) = position.after(cell)
    {
        let allowed = SmallBoard::allowed(&next).into_iter();
        wanted.extend(allowed.map(|small| frame(small.centre(), next.turn())));
    }
    highlights.show(SmallBoardFrame, wanted);
}
