//! The game's own animations. They use only the prelude, as a plugin of yours would.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::prelude::*;

/// The game's own animations. Disable this plugin to have none of them, or leave out
/// [one](Self::without) to put your own in its place.
#[derive(Default)]
pub struct BuiltInAnimations {
    left_out: Vec<Effect>,
}

/// One of the [`BuiltInAnimations`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A mark is drawn as by a pen or, in gravity, falls into place.
    Mark,
    /// The grid draws in.
    Grid,
    /// The band sweeps along a winning line, whose marks hop while the others dim.
    Win,
    /// After a tie the marks shrug.
    Tie,
    /// The mark that is in a move's way shakes.
    Refusal,
    /// Marks and bands that leave the board fade away, unless a plugin animates them.
    Clear,
    /// The ghost fades in and out.
    Ghost,
    /// Buttons ease from one colour to the next.
    Buttons,
    /// In ultimate, the marks of a small board that is won dim, and its large mark is drawn.
    WonBoard,
}

impl BuiltInAnimations {
    /// Leaves out one effect.
    pub fn without(mut self, effect: Effect) -> Self {
        self.left_out.push(effect);
        self
    }
}

impl Plugin for BuiltInAnimations {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<AnimatorPlugin>() {
            return;
        }
        let has = |effect| !self.left_out.contains(&effect);
        let systems = [
            (Effect::Mark, draw_marks.into_configs()),
            (Effect::WonBoard, draw_won_boards.into_configs()),
            (Effect::Grid, draw_grid.into_configs()),
            (Effect::Win, celebrate_win.into_configs()),
            (Effect::Tie, shrug_at_tie.into_configs()),
            (Effect::Refusal, shake_blocker.into_configs()),
            (Effect::Ghost, fade_ghost_in.into_configs()),
            (Effect::Buttons, ease_fills.into_configs()),
        ];
        for (_, system) in systems.into_iter().filter(|&(effect, _)| has(effect)) {
            app.add_systems(Update, system.in_set(AnimateSystems));
        }
        let fade = fade_out
            .with_input(self.left_out.clone())
            .after(AnimateSystems);
        app.add_systems(Update, fade.in_set(GameSystems::Present));
    }
}

/// How long a mark takes to draw. The end of a game waits for its last mark.
const PEN: f32 = 0.2;

/// How long a mark takes to fall through a whole column.
const FALL: f32 = 0.3;

fn draw_marks(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    view: BoardView,
) {
    for (cell, mark) in placed
        .read()
        .filter_map(|it| Some((it.cell, view.mark(it.cell)?)))
    {
        commands.entity(mark).queue(match board.rules().variant() {
            Variant::Gravity => fall(board.rules(), cell),
            // The pen is already down in the frame of the press.
            _ => Animation::new(PEN, |pose, t| pose.drawn = 0.12 + 0.88 * t)
                .ease(EaseFunction::SineOut),
        });
    }
}

/// From the board's top edge, ever faster, and then one small bounce.
fn fall(rules: Rules, cell: Cell) -> Animation {
    let height = f32::from(rules.height());
    let drop = height - f32::from(cell.row()) - 0.8;
    let fall = Animation::new(FALL * (drop / height).sqrt(), move |pose, t| {
        pose.offset.y += drop * (1.0 - t * t);
    });
    fall.then(Animation::new(0.14, move |pose, t| {
        pose.offset.y += 0.16 * (drop / height) * (PI * t).sin();
    }))
}

fn draw_won_boards(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    boards: Query<(Entity, &WonBoard)>,
    marks: Query<(Entity, &PlacedMark, &Shape)>,
) {
    for placed in placed.read() {
        for (entity, won) in boards.iter().filter(|it| it.1.contains(placed.cell)) {
            let draw = Animation::new(1.5 * PEN, |pose, t| pose.drawn = t);
            commands
                .entity(entity)
                .queue(draw.delay(PEN).ease(EaseFunction::SineOut));
            for (mark, _, shape) in marks.iter().filter(|it| won.contains(it.1.cell)) {
                commands.entity(mark).queue(dim(shape).delay(PEN));
            }
        }
    }
}

/// From full strength to the alpha that the view has given it.
fn dim(shape: &Shape) -> Animation {
    let undimmed = 1.0 / shape.color.alpha();
    Animation::new(0.35, move |pose, t| pose.opacity *= undimmed.lerp(1.0, t))
}

fn draw_grid(mut commands: Commands, lines: Query<(Entity, &GridLine), Added<GridLine>>) {
    for (entity, line) in &lines {
        let draw = Animation::new(0.35, |pose, t| pose.drawn = t).ease(EaseFunction::CubicOut);
        commands.entity(entity).queue(draw.delay(0.2 * line.across));
    }
}

fn celebrate_win(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    bands: Query<Entity, With<WinningLine>>,
    marks: Query<(Entity, &PlacedMark, &Shape)>,
    boards: Query<(Entity, &WonBoard, &Shape)>,
    board: Res<Board>,
) {
    for win in ended.read().filter(|ended| ended.outcome != Outcome::Tie) {
        let wait = match board.rules().variant() {
            Variant::Gravity => FALL,
            Variant::Ultimate => 2.5 * PEN,
            _ => PEN,
        };
        for band in &bands {
            let sweep = Animation::new(0.35, |pose, t| {
                (pose.drawn, pose.opacity) = (t, (4.0 * t).min(1.0));
            });
            let sweep = sweep.delay(wait * 0.75).ease(EaseFunction::CubicOut);
            commands.entity(band).queue(sweep);
        }
        // A won board's large mark stands for the small ones under it.
        let marks = marks.iter().map(|it| (it.0, it.1.cell, it.2));
        let marks = marks.filter(|it| !boards.iter().any(|won| won.1.contains(it.1)));
        for (entity, place, shape) in marks.chain(boards.iter().map(|it| (it.0, it.1.centre, it.2)))
        {
            let along = win.lines.iter().find_map(|line| {
                let index = line.cells().iter().position(|&cell| cell == place)?;
                Some(index as f32 / line.cells().len() as f32)
            });
            commands.entity(entity).queue(match along {
                Some(along) => {
                    Animation::new(0.35, |pose, t| pose.scale *= 1.0 + 0.2 * (PI * t).sin())
                        .delay(wait + 0.3 * along)
                }
                None => dim(shape).delay(wait * 0.75),
            });
        }
    }
}

fn shrug_at_tie(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    marks: Query<(Entity, &PlacedMark)>,
) {
    for _ in ended.read().filter(|ended| ended.outcome == Outcome::Tie) {
        for (entity, placed) in &marks {
            let lean = if placed.mark == Mark::X { 0.2 } else { -0.2 };
            let shrug = Animation::new(0.6, move |pose, t| {
                let depth = (PI * t).sin();
                pose.rotation += lean * depth;
                pose.scale *= 1.0 - 0.14 * depth;
            });
            let shrug = shrug.delay(PEN).ease(EaseFunction::SineInOut);
            commands.entity(entity).queue(shrug);
        }
    }
}

fn shake_blocker(mut commands: Commands, mut refused: MessageReader<MoveRefused>, view: BoardView) {
    let blocked = refused.read().filter(|it| it.reason == Refusal::Taken);
    for mark in blocked.filter_map(|refused| view.mark(refused.cell)) {
        commands.entity(mark).queue(Animation::new(0.3, |pose, t| {
            pose.offset.x += 0.08 * (1.0 - t) * (2.5 * TAU * t).sin();
        }));
    }
}

fn fade_ghost_in(mut commands: Commands, ghosts: Query<Entity, Added<Ghost>>) {
    for ghost in &ghosts {
        let fade = Animation::new(0.1, |pose, t| pose.opacity = t);
        commands.entity(ghost).queue(fade);
    }
}

/// It runs after `AnimateSystems`, and takes only what no plugin has animated there.
fn fade_out(
    InMut(left_out): InMut<Vec<Effect>>,
    mut commands: Commands,
    leaving: Query<(Entity, &Leaving, &Pose), Without<Animating>>,
) {
    for (entity, &leaving, &last) in &leaving {
        let fade = Animation::new(0.2, move |pose, t| {
            (pose.drawn, pose.opacity) = (last.drawn, last.opacity * (1.0 - t));
            pose.scale = Vec2::splat(1.0 - 0.3 * t);
        });
        let effect = match leaving {
            Leaving::Ghost => Effect::Ghost,
            _ => Effect::Clear,
        };
        if !left_out.contains(&effect) {
            commands
                .entity(entity)
                .queue(fade.ease(EaseFunction::QuadraticOut));
        }
    }
}

fn ease_fills(
    mut commands: Commands,
    theme: Res<Theme>,
    fills: Query<(Entity, Ref<Fill>, &Pose, &BackgroundColor), Changed<Fill>>,
) {
    // A new button, or a new theme, has its colour from the start.
    let is_old = |fill: &Ref<Fill>| !fill.is_added() && !theme.is_changed();
    for (entity, fill, pose, before) in fills.iter().filter(|it| is_old(&it.1)) {
        let (from, to) = (pose.color.unwrap_or(before.0), fill.color);
        // When a button flips between light and dark, its words do so at once.
        if (from.luminance() - to.luminance()).abs() > 0.4 {
            continue;
        }
        let ease = Animation::new(0.12, move |pose, t| pose.color = Some(from.mix(&to, t)));
        let ease = ease.ease(EaseFunction::CubicOut);
        commands.entity(entity).queue(ease);
    }
}
