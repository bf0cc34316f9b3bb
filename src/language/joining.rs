//! Several phrases as one. Each language's file has its own spaces, commas and "and".

use super::{Phrase, phrase};

/// Whole sentences, one after another.
pub(crate) fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    join(phrase("two-sentences"), Vec::from_iter(all))
}

/// The parts of a name, as in "b2, empty, playable".
pub(crate) fn details(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    join(phrase("two-details"), Vec::from_iter(all))
}

/// A list, as in "a1, b2 and c3".
pub(crate) fn list(all: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    let mut all = Vec::from_iter(all.into_iter().map(Into::into));
    let last = all.pop();
    let start = (!all.is_empty()).then(|| join(phrase("list-goes-on"), all));
    join(phrase("list-ends"), start.into_iter().chain(last).collect())
}

/// A setting and its value, as in "Theme: Dark".
pub(crate) fn setting(name: impl Into<Phrase>, value: impl Into<Phrase>) -> Phrase {
    phrase("setting").with("name", name).with("value", value)
}

/// `pair` is a message that joins its arguments `$first` and `$second`.
fn join(pair: Phrase, all: Vec<Phrase>) -> Phrase {
    let join_two = |first, second| pair.clone().with("first", first).with("second", second);
    all.into_iter().reduce(join_two).unwrap_or_default()
}
