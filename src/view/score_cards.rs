//! The three cards above the board: X's wins, the ties, and O's wins.

use bevy::prelude::*;

use crate::game::{History, Score, Turn};
use crate::inspectors::ShowToInspectors;
use crate::rules::{Mark, Outcome};
use crate::ui::*;
use crate::view::words;

/// A side's card holds one letter of a name for each this many pixels of the column's width.
const COLUMN_FOR_A_LETTER: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<History>.or_eager(resource_changed::<Score>);
    let show = (show_turn, update_counts.run_if(has_changed));
    app.show_to_inspectors::<ScoreCard>()
        .show_to_inspectors::<ScoreNumber>()
        .add_systems(Startup, spawn_cards)
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// Marks each of the three UI nodes that show the score.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct ScoreCard {
    /// What it counts: a side's wins, or the ties.
    pub outcome: Outcome,
}

/// The number on a score card: a UI text, and a child of its [`ScoreCard`]. This component changes
/// only when the number does.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[require(Node)]
#[non_exhaustive]
pub struct ScoreNumber {
    /// The number, or `None` in a game that has no score.
    pub count: Option<u32>,
}

/// Marks the bar that underlines a side's card while it is that side's turn.
#[derive(Component)]
struct TurnBar(Mark);

fn spawn_cards(mut commands: Commands) {
    for side in [Some(Mark::X), None, Some(Mark::O)] {
        let outcome = side.map_or(Outcome::Tie, Outcome::Win);
        let caption = move |history: Res<History>, score: Res<Score>, layout: Res<Layout>| {
            let count = score.count(&history, outcome);
            let letters = (layout.column.width() / COLUMN_FOR_A_LETTER) as usize;
            let [title, spoken] = match side {
                Some(mark) => words::score_card(history.players(), mark, count, letters),
                None => words::ties_card(count),
            };
            let card = Card {
                title,
                title_color: side.map_or(ThemeColor::Muted, ThemeColor::Mark),
                number: count.map_or("–".into(), |count| count.to_string()),
                is_tall: layout.score_height >= 52.0,
            };
            Caption::new(CaptionKind::Card(card), spoken)
        };
        let card = readout(if side.is_some() { 1.0 } else { 0.7 }, caption);
        let bar = Children::spawn(SpawnIter(side.map(turn_bar).into_iter()));
        commands
            .spawn((card, ScoreCard { outcome }, Slot::Score, bar))
            .with_child((CardNumber, ScoreNumber { count: None }));
    }
}

fn update_counts(
    history: Res<History>,
    score: Res<Score>,
    cards: Query<&ScoreCard>,
    mut numbers: Query<(&mut ScoreNumber, &ChildOf)>,
) {
    for (mut number, card) in &mut numbers {
        if let Ok(card) = cards.get(card.parent()) {
            let count = score.count(&history, card.outcome);
            number.set_if_neq(ScoreNumber { count });
        }
    }
}

fn turn_bar(side: Mark) -> impl Bundle {
    let node = Node {
        left: px(12),
        right: px(12),
        bottom: px(0),
        ..pill(auto(), px(3))
    };
    let name = Name::new(format!("{side}'s turn"));
    let color = ThemeColor::Mark(side);
    (name, TurnBar(side), node, color, Pickable::IGNORE)
}

fn show_turn(turn: Res<Turn>, history: Res<History>, mut bars: Query<(&TurnBar, &mut Visibility)>) {
    for (bar, mut visibility) in &mut bars {
        visibility.set_if_neq(match turn.get() == bar.0 && !history.game().is_finished() {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}
