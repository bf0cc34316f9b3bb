//! Which language the game speaks: the launch's, or else the one in the options, or else the system's.

use bevy::prelude::*;

use super::{Language, Words};
use crate::{game::GameSystems, options::Options};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Options>
        .or_eager(resource_changed::<LaunchLanguage>)
        .or_eager(resource_exists_and_changed::<SystemLanguages>);
    let choose = choose_language.run_if(has_changed).in_set(ChooseLanguage);
    app.init_resource::<LaunchLanguage>()
        .init_resource::<AwaitedLanguage>()
        .configure_sets(Update, ChooseLanguage.before(GameSystems::Input))
        .add_systems(Update, choose);
}

/// The tags of the languages that the player has asked the system or the browser for, best first.
///
/// [`PlatformPlugin`](crate::PlatformPlugin) inserts it, unless you have. The game follows it until
/// the player chooses a language in the options.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct SystemLanguages(pub Vec<String>);

/// The language that this launch has asked for, until the player chooses one. It is not saved.
/// Each press of a language's button clears it.
#[derive(Resource, Default)]
pub(crate) struct LaunchLanguage(pub Option<Language>);

/// The language whose pack must be downloaded before the game can speak it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AwaitedLanguage(pub Option<Language>);

/// The system set in which `Words` or `AwaitedLanguage` follows the choice.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ChooseLanguage;

/// Returns `None` if the game follows the system, as it does if a save names an unknown language.
pub(crate) fn chosen_language(launch: &LaunchLanguage, options: &Options) -> Option<Language> {
    launch
        .0
        .or_else(|| Language::best_for(options.language.as_slice()))
}

fn choose_language(
    launch: Res<LaunchLanguage>,
    options: Res<Options>,
    system: Option<Res<SystemLanguages>>,
    mut words: ResMut<Words>,
    mut awaited: ResMut<AwaitedLanguage>,
    mut last_wanted: Local<Option<Language>>,
) {
    let wanted = chosen_language(&launch, &options).or_else(|| Language::best_for(&system?.0));
    let wanted = wanted.unwrap_or(Language::ENGLISH);
    // A failed download is tried again when a language's button is pressed, and not at other options.
    if last_wanted.replace(wanted) == Some(wanted) && !launch.is_changed() {
        return;
    }
    let is_new = wanted != words.shown();
    if let Some(pack) = wanted.pack.filter(|_| is_new) {
        words.switch_to(wanted, pack);
    }
    let must_wait = is_new && wanted.pack.is_none();
    awaited.set_if_neq(AwaitedLanguage(must_wait.then_some(wanted)));
}
