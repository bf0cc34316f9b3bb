//! The languages that the game has. The build script lists them, from the files in `assets/languages/`.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// Its file's name, such as `zh-Hans`.
    pub tag: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    /// The length of its Fluent text, and of the font that follows that text in its pack. The font
    /// has the characters that Inter lacks, and is empty if there are none.
    pub lengths: [usize; 2],
    /// This is `None` on a site that has the pack as a file, to be downloaded when it is needed.
    pub pack: Option<&'static [u8]>,
}

/// English comes first, and its pack is always built in.
pub(crate) const LANGUAGES: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub(crate) const ENGLISH: Self = LANGUAGES[0];

    /// Returns the language for the first of these tags that the game has one for.
    pub(crate) fn best_for(tags: &[impl AsRef<str>]) -> Option<Self> {
        // A tag may be written as in Linux's `LANG`, such as `zh_CN.UTF-8`.
        let parse = |tag: &str| {
            tag.trim()
                .split(['.', '@'])
                .next()?
                .parse::<LanguageIdentifier>()
                .ok()
        };
        let wanted = Vec::from_iter(tags.iter().filter_map(|tag| parse(tag.as_ref())));
        let ours = Vec::from_iter(LANGUAGES.iter().map(Self::id));
        let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Lookup);
        let index = ours.iter().position(|id| best.contains(&id))?;
        Some(LANGUAGES[index])
    }

    pub(super) fn id(&self) -> LanguageIdentifier {
        self.tag.parse().unwrap_or_default()
    }

    /// Splits its pack into the Fluent text and the font. Returns `None` for any other file.
    pub(super) fn unpack<'a>(&self, pack: &'a [u8]) -> Option<(&'a str, &'a [u8])> {
        let [text_length, font_length] = self.lengths;
        let (text, font) = pack.split_at_checked(text_length)?;
        (font.len() == font_length).then_some((str::from_utf8(text).ok()?, font))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

/// Whether this is a Chinese character or punctuation mark, or one of the neighbouring scripts'.
pub(crate) fn is_chinese(sign: char) -> bool {
    matches!(sign, '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..='\u{ff60}')
}
