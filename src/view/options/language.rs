//! The panel in which the player chooses a language, and its button on the Look page.

use bevy::prelude::*;

use super::LOOK_PAGE;
use crate::language::{LANGUAGES, Language, LaunchLanguage, chosen_language, setting};
use crate::{options::Options, ui::*};

pub(crate) const LANGUAGE_PANEL: Panel = Panel::named("language").opened_from(&LOOK_PAGE);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LANGUAGE_PANEL), spawn_language_panel);
}

/// Its globe lets a player find it who cannot read the language on the screen.
pub(super) fn language_button() -> GameButton {
    let caption = |words: Res<Words>| {
        let name = Phrase::from(words.shown().name);
        let label = ButtonLabel {
            has_chevron: true,
            ..ButtonLabel::with_icon(icons::GLOBE, name.clone())
        };
        Caption::new(CaptionKind::Label(label), setting(phrase("language"), name))
    };
    button(Phrase::default(), open(LANGUAGE_PANEL)).caption_from(caption)
}

fn spawn_language_panel(mut commands: Commands) {
    let languages = LANGUAGES.iter().copied().map(Some).map(choice_button);
    spawn_step(&mut commands, LANGUAGE_PANEL, phrase("language"))
        .with_child(choices([choice_button(None)]))
        .with_child(scroll_area(0.0, children![choices(languages)]));
}

/// `None` stands for the system's language.
fn choice_button(language: Option<Language>) -> GameButton {
    let name = language.map_or(phrase("system"), |language| language.name.into());
    let choose = move |mut launch: ResMut<LaunchLanguage>, mut options: ResMut<Options>| {
        launch.0 = None;
        options.language = language.map(|language| language.tag.into());
    };
    let is_chosen = move |launch: Res<LaunchLanguage>, options: Res<Options>| {
        chosen_language(&launch, &options) == language
    };
    button(name, choose).checked_if(is_chosen).flex(120.0, 1.0)
}
