//! What each button and card says, and when it is hidden, disabled or chosen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Control,
    button::{Card, Content, Face},
    icons::{self, Icon},
    layout::Layout,
    panels::Tab,
    wording,
};
use crate::{
    game::{Board, History, Score, Turn, Winner},
    interface::{Action, Device, Dimension, MotionChoice, Options, Panel, Reviewing, ThemeChoice},
    rules::Mark,
};

/// A face that shows a number, and is not pressed.
#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Ties,
    Size(Dimension),
}

#[derive(SystemParam)]
pub(super) struct Facts<'w> {
    board: Res<'w, Board>,
    turn: Res<'w, Turn>,
    winner: Res<'w, Winner>,
    history: Res<'w, History>,
    score: Res<'w, Score>,
    options: Res<'w, Options>,
    device: Res<'w, Device>,
    panel: Res<'w, Panel>,
    reviewing: Res<'w, Reviewing>,
    layout: Res<'w, Layout>,
}

pub(super) fn update_faces(
    facts: Facts,
    mut faces: Query<(&mut Face, AnyOf<(&Control, &Readout)>, Has<Tab>)>,
) {
    if !facts.are_changed() {
        return;
    }
    for (mut face, source, is_tab) in &mut faces {
        face.set_if_neq(match source {
            (
                Some(&Control {
                    action: Action::Open(panel),
                    ..
                }),
                _,
            ) if is_tab => choice(panel_name(panel), *facts.panel == panel),
            (Some(control), _) => facts.face(control.action),
            (_, Some(&readout)) => facts.readout(readout),
            (None, None) => continue,
        });
    }
}

impl Facts<'_> {
    /// `Turn` and `Winner` change only with `Board`.
    fn are_changed(&self) -> bool {
        let game = self.board.is_changed() || self.history.is_changed() || self.score.is_changed();
        let choices = self.options.is_changed() || self.device.is_changed();
        let screen = self.panel.is_changed() || self.reviewing.is_changed();
        game || choices || screen || self.layout.is_changed()
    }

    fn face(&self, action: Action) -> Face {
        let (rules, players) = (self.board.rules(), self.history.players());
        let is_over = self.winner.get().is_some();
        let (step, is_playing) = (self.reviewing.step, self.reviewing.step.is_none());
        match action {
            Action::Undo => words("Undo")
                .shown(is_playing)
                .enabled(self.history.can_undo()),
            Action::Redo => {
                let can_redo = self.history.can_redo();
                words("Redo")
                    .shown(is_playing && (can_redo || !is_over))
                    .enabled(can_redo)
            }
            Action::Hint => words("Hint")
                .shown(!is_over)
                .enabled(players.is_human(self.turn.get())),
            Action::Review => words("Review").shown(is_playing && is_over),
            Action::Rematch => words("Rematch").shown(is_playing && is_over),
            Action::NewGame => Face {
                stands_out: is_over,
                ..words("New game").shown(is_playing)
            },

            Action::ReviewStep(by) => {
                let next = step.and_then(|step| step.checked_add_signed(by));
                let exists = next.is_some_and(|next| next <= self.board.moves().len());
                words(if by < 0 { "Back" } else { "Next" })
                    .shown(!is_playing)
                    .enabled(exists)
            }
            Action::ToggleValues => {
                choice("Values", self.reviewing.shows_values).shown(!is_playing)
            }
            Action::EndReview => words("Done").shown(!is_playing),

            Action::Open(panel) => self.opener(panel),
            Action::SetPlayer(mark, player) => {
                let name = wording::player_name(player);
                let face = choice(&name, players.get(mark) == player);
                if *self.panel == Panel::Players {
                    face.named(format!("{mark}: {name}"))
                } else {
                    face
                }
            }
            Action::ResetScore => words("Reset it"),
            Action::KeepScore => Face {
                stands_out: true,
                ..words("Keep it")
            },
            Action::SetBoard(preset) => {
                let size = wording::dimensions(preset);
                let name = wording::PRESETS
                    .iter()
                    .find(|it| it.1 == size)
                    .map_or("", |it| it.0);
                choice(name, size == wording::dimensions(rules))
            }
            Action::Resize(dimension, by) => {
                let (paths, verb) = if by < 0 {
                    (icons::MINUS, "less")
                } else {
                    (icons::PLUS, "more")
                };
                let name = format!("{}: one {verb}", dimension_name(dimension));
                pictured(paths, &name).enabled(dimension.step(rules, by).is_some())
            }
            Action::ToggleMisere => choice("Misère: a line loses", rules.is_misere()),
            Action::SetTheme(theme) => {
                let name = match theme {
                    ThemeChoice::System => "System",
                    ThemeChoice::Light => "Light",
                    ThemeChoice::Dark => "Dark",
                };
                choice(name, self.options.theme == theme).named(format!("Theme: {name}"))
            }
            Action::SetMotion(motion) => {
                let name = match motion {
                    MotionChoice::System => "System",
                    MotionChoice::Full => "Full",
                    MotionChoice::Reduced => "Reduced",
                };
                choice(name, self.options.motion == motion).named(format!("Motion: {name}"))
            }
            Action::ToggleSound => {
                let is_on = self.options.sound;
                let face = pictured(
                    if is_on {
                        icons::SOUND_ON
                    } else {
                        icons::SOUND_OFF
                    },
                    "Sound",
                );
                Face {
                    is_selected: Some(is_on),
                    ..face.shown(self.device.has_sound)
                }
            }
            Action::Share => pictured(icons::SHARE, "Share"),
            Action::Paste => words("Paste a link or a game"),
        }
    }

    fn opener(&self, panel: Panel) -> Face {
        let (rules, is_narrow) = (self.board.rules(), self.layout.is_narrow());
        match panel {
            Panel::None => pictured(icons::CLOSE, "Close"),
            Panel::Reset => {
                let wins = [Mark::X, Mark::O].map(|mark| self.score.wins(&self.history, mark));
                words("Reset score").enabled(wins != [0, 0] || self.score.ties(&self.history) > 0)
            }
            Panel::Help => words("?").named("Help"),
            Panel::Players | Panel::Look if is_narrow => pictured(icons::OPTIONS, "Options"),
            Panel::Players | Panel::Look => words("Options"),
            Panel::Board => words(&wording::board_name(rules, self.layout.top.width() < 500.0))
                .named(format!("Board: {}", wording::board_name(rules, false)))
                .shown(self.layout.top.width() >= 300.0),
            Panel::Side(mark) => {
                let (players, count) =
                    (self.history.players(), self.score.wins(&self.history, mark));
                let title = format!("{mark} · {}", wording::side_name(players, mark));
                let player = wording::player_name(players.get(mark));
                let name = format!(
                    "{mark}, {player}, {count} win{}",
                    if count == 1 { "" } else { "s" }
                );
                let content = Content::Card(Card {
                    title,
                    count,
                    side: Some(mark),
                    is_low: self.layout.has_low_score(),
                });
                Face {
                    content,
                    name,
                    ..default()
                }
            }
        }
    }

    fn readout(&self, readout: Readout) -> Face {
        let (title, count) = match readout {
            Readout::Ties => ("Ties", self.score.ties(&self.history)),
            Readout::Size(it) => (dimension_name(it), it.of(self.board.rules()).into()),
        };
        let content = Content::Card(Card {
            title: title.into(),
            count,
            side: None,
            is_low: self.layout.has_low_score() || matches!(readout, Readout::Size(_)),
        });
        Face {
            content,
            name: format!("{title}: {count}"),
            ..default()
        }
    }
}

pub(super) fn panel_name(panel: Panel) -> &'static str {
    match panel {
        Panel::None => "",
        Panel::Help => "How to play",
        Panel::Side(Mark::X) => "Who plays X?",
        Panel::Side(Mark::O) => "Who plays O?",
        Panel::Players => "Players",
        Panel::Board => "Board",
        Panel::Look => "Look",
        Panel::Reset => "Reset the score?",
    }
}

fn dimension_name(dimension: Dimension) -> &'static str {
    match dimension {
        Dimension::Width => "Width",
        Dimension::Height => "Height",
        Dimension::Line => "In a row",
    }
}

fn words(words: &str) -> Face {
    Face {
        content: Content::Words(words.into()),
        name: words.into(),
        ..default()
    }
}

fn pictured(paths: Icon, name: &str) -> Face {
    Face {
        content: Content::Icon(paths),
        name: name.into(),
        ..default()
    }
}

fn choice(name: &str, is_chosen: bool) -> Face {
    Face {
        stands_out: is_chosen,
        is_selected: Some(is_chosen),
        ..words(name)
    }
}

impl Face {
    fn named(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    fn shown(self, is_shown: bool) -> Self {
        Self {
            is_hidden: !is_shown,
            ..self
        }
    }

    fn enabled(self, is_enabled: bool) -> Self {
        Self {
            is_disabled: !is_enabled,
            ..self
        }
    }
}
