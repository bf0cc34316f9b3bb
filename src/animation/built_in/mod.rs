//! The game's own animations. They use only the prelude, as a plugin of yours would.
//! In each closure, `t` is the animation's progress, from zero to one.

mod gravity;
mod ultimate;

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
    /// After a tie the marks tilt and shrink for a moment, like a shrug.
    Tie,
    /// A mark shakes when the player tries to move in its cell.
    Refusal,
    /// Marks and bands that leave the board fade away, unless a plugin animates them.
    Clear,
    /// The ghost fades in and out.
    Ghost,
    /// Buttons ease from one colour to the next.
    Buttons,
    /// In ultimate, the marks of a small board that is won or tied dim, and a large mark is drawn.
    WonBoard,
}

impl Effect {
    /// The name of the part of [`Effect::Mark`] in which a disc falls. It ends as the disc lands.
    pub const FALL: &str = "Effect::FALL";

    /// The name of this effect's animations, for [`AnimationEnded`] and [`StopAnimation`].
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mark => "Effect::Mark",
            Self::Grid => "Effect::Grid",
            Self::Win => "Effect::Win",
            Self::Tie => "Effect::Tie",
            Self::Refusal => "Effect::Refusal",
            Self::Clear => "Effect::Clear",
            Self::Ghost => "Effect::Ghost",
            Self::Buttons => "Effect::Buttons",
            Self::WonBoard => "Effect::WonBoard",
        }
    }

    /// Starts an animation under this effect's name.
    fn start(self, commands: &mut Commands, entity: Entity, animation: Animation) {
        commands.entity(entity).queue(animation.named(self.name()));
    }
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
        let systems = [
            (Effect::Mark, draw_marks.into_configs()),
            (
                Effect::WonBoard,
                ultimate::close_small_boards.into_configs(),
            ),
            (Effect::Grid, draw_grid.into_configs()),
            (Effect::Win, celebrate_win.into_configs()),
            (Effect::Tie, shrug_at_tie.into_configs()),
            (Effect::Refusal, shake_blocker.into_configs()),
            (Effect::Ghost, fade_ghost_in.into_configs()),
            (Effect::Buttons, ease_fills.into_configs()),
        ];
        for (effect, system) in systems {
            if !self.left_out.contains(&effect) {
                app.add_systems(Update, system.in_set(AnimateSystems));
            }
        }
        let stop = stop_celebrating.run_if(on_message::<PositionSet>);
        app.add_systems(Update, stop.in_set(AnimateSystems));
        let fade = fade_out.with_input(self.left_out.clone());
        let fade = fade.after(AnimateSystems);
        app.add_systems(Update, fade.in_set(GameSystems::Present));
    }
}

/// How many seconds a mark takes to draw. The animations at a game's end wait for the last mark.
const DRAW_TIME: f32 = 0.2;

/// The animations that depend on the game. Each game that differs from classic has a file here.
struct GameMotion {
    /// Returns the animation of a mark that has just been played in a cell.
    arrival: fn(Rules, Cell) -> Animation,
    /// How long a winning move takes to show, in seconds. The celebration waits for it.
    winning_move: f32,
}

fn motion_of(rules: Rules) -> GameMotion {
    match rules.variant() {
        Variant::Gravity => gravity::MOTION,
        Variant::Ultimate => ultimate::MOTION,
        _ => GameMotion {
            arrival: draw_by_pen,
            winning_move: DRAW_TIME,
        },
    }
}

fn draw_by_pen(_: Rules, _: Cell) -> Animation {
    // The start of the stroke is already visible in the frame of the press.
    Animation::new(DRAW_TIME, |pose, t| pose.drawn = 0.12 + 0.88 * t).ease(EaseFunction::SineOut)
}

fn draw_marks(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    view: BoardView,
) {
    for &MarkPlaced { cell, .. } in placed.read() {
        if let Some(mark) = view.mark(cell) {
            let arrival = motion_of(board.rules()).arrival;
            Effect::Mark.start(&mut commands, mark, arrival(board.rules(), cell));
        }
    }
}

/// Fades a shape from fully opaque to the alpha that the view has given it.
fn dim(shape: &Shape) -> Animation {
    let undimmed = 1.0 / shape.color.alpha();
    Animation::new(0.35, move |pose, t| pose.opacity *= undimmed.lerp(1.0, t))
}

fn draw_grid(mut commands: Commands, lines: Query<(Entity, &GridLine), Added<GridLine>>) {
    for (entity, line) in &lines {
        let draw = Animation::new(0.35, |pose, t| pose.drawn = t).ease(EaseFunction::CubicOut);
        Effect::Grid.start(&mut commands, entity, draw.delay(0.2 * line.across));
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
        let wait = motion_of(board.rules()).winning_move;
        for band in &bands {
            let sweep = Animation::new(0.35, |pose, t| {
                pose.drawn = t;
                pose.opacity = (4.0 * t).min(1.0);
            });
            let sweep = sweep.delay(wait * 0.75).ease(EaseFunction::CubicOut);
            Effect::Win.start(&mut commands, band, sweep);
        }
        // The marks of a winning line hop one after another, and all the others dim.
        let mut hop_or_dim = |entity, cell, shape| {
            let along = win.lines.iter().find_map(|line| {
                let index = line.cells().iter().position(|&other| other == cell)?;
                Some(index as f32 / line.cells().len() as f32)
            });
            let hop = Animation::new(0.35, |pose, t| pose.scale *= 1.0 + 0.2 * (PI * t).sin());
            let animation = match along {
                Some(along) => hop.delay(wait + 0.3 * along),
                None => dim(shape).delay(wait * 0.75),
            };
            Effect::Win.start(&mut commands, entity, animation);
        };
        let won = Vec::from_iter(boards.iter().map(|(_, &won, _)| won));
        for (entity, placed, shape) in &marks {
            // The marks of a small board that is won or tied are dim already.
            if !ultimate::is_closed(&board, &won, placed.cell) {
                hop_or_dim(entity, placed.cell, shape);
            }
        }
        for (entity, won, shape) in &boards {
            hop_or_dim(entity, won.centre, shape);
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
            let shrug = shrug.delay(DRAW_TIME).ease(EaseFunction::SineInOut);
            Effect::Tie.start(&mut commands, entity, shrug);
        }
    }
}

/// Undo or a review ends the celebration, so no plugin hears of its end in another position.
fn stop_celebrating(mut commands: Commands, animating: Query<Entity, With<Animating>>) {
    for entity in &animating {
        for effect in [Effect::Win, Effect::Tie] {
            let stop = StopAnimation::named(effect.name());
            commands.entity(entity).queue(stop);
        }
    }
}

fn shake_blocker(mut commands: Commands, mut refused: MessageReader<MoveRefused>, view: BoardView) {
    let is_taken = |refused: &&MoveRefused| refused.reason == Refusal::Taken;
    let blocked = refused.read().filter(is_taken);
    for mark in blocked.filter_map(|refused| view.mark(refused.cell)) {
        let shake = Animation::new(0.3, |pose, t| {
            pose.offset.x += 0.08 * (1.0 - t) * (2.5 * TAU * t).sin();
        });
        Effect::Refusal.start(&mut commands, mark, shake);
    }
}

fn fade_ghost_in(mut commands: Commands, ghosts: Query<Entity, Added<Ghost>>) {
    for ghost in &ghosts {
        let fade = Animation::new(0.1, |pose, t| pose.opacity = t);
        Effect::Ghost.start(&mut commands, ghost, fade);
    }
}

/// Runs after `AnimateSystems`, and fades only the copies that no plugin has animated there.
fn fade_out(
    InMut(left_out): InMut<Vec<Effect>>,
    mut commands: Commands,
    leaving: Query<(Entity, &Leaving, &Pose), Without<Animating>>,
) {
    for (entity, &leaving, &last) in &leaving {
        let fade = Animation::new(0.2, move |pose, t| {
            pose.drawn = last.drawn;
            pose.opacity *= 1.0 - t;
            pose.scale *= 1.0 - 0.3 * t;
        });
        let effect = match leaving {
            Leaving::Ghost => Effect::Ghost,
            _ => Effect::Clear,
        };
        if !left_out.contains(&effect) {
            let fade = fade.ease(EaseFunction::QuadraticOut);
            effect.start(&mut commands, entity, fade);
        }
    }
}

fn ease_fills(
    mut commands: Commands,
    theme: Res<Theme>,
    fills: Query<(Entity, Ref<Fill>, &Pose, &BackgroundColor), Changed<Fill>>,
) {
    for (entity, fill, pose, before) in &fills {
        let from = pose.color.unwrap_or(before.0);
        let to = fill.color;
        // A button that flips between light and dark changes at once, because its text does.
        let flips = (from.luminance() - to.luminance()).abs() > 0.4;
        if flips || fill.is_added() || theme.is_changed() {
            continue;
        }
        let ease = Animation::new(0.12, move |pose, t| pose.color = Some(from.mix(&to, t)));
        let ease = ease.ease(EaseFunction::CubicOut);
        Effect::Buttons.start(&mut commands, entity, ease);
    }
}
