//! The messages of one Fluent file.

use bevy::log::warn;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;
use crate::rules::Cell;

pub(super) struct FluentFile {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl FluentFile {
    /// A message that cannot be parsed is logged and left out.
    pub(super) fn parse(language: Language, source: &str) -> Self {
        let source = source.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(source.into());
        let resource = resource.unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let line = source.bytes().take(error.pos.start);
                let line = line.filter(|&byte| byte == b'\n').count() + 1;
                warn!("line {line} of the words for {}: {error}", language.tag);
            }
            resource
        });
        let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
        // The marks that isolate an argument are for right-to-left scripts, and no font has them.
        bundle.set_use_isolating(false);
        let added = bundle.add_function("CAPITAL", capital);
        added.expect("a new bundle has no function of that name");
        bundle.add_resource_overriding(resource);
        Self { language, bundle }
    }

    /// Returns `None` if the message is missing, or uses an argument or a message that is.
    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = (self.bundle).format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The function `CAPITAL` of the Fluent files. A coordinate such as `b2` keeps its small letter.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] if text.parse::<Cell>().is_err() => {
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            String::from_iter(first.chain(letters)).into()
        }
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    }
}
