//! The languages: one folder of Fluent files each, in `assets/languages`.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::text::Words;

pub(super) static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");
const ENGLISH: &str = "en";
const CHECKED: &str = "a test reads every language";

pub(crate) struct Language {
    /// Its folder's name, such as `ko`.
    pub(crate) tag: &'static str,
    /// What becomes of each piece of text between a message's values.
    transform: Option<fn(&str) -> Cow<str>>,
    /// Read when it is first needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    fn new(tag: &'static str, transform: Option<fn(&str) -> Cow<str>>) -> Self {
        Self { tag, transform, bundle: OnceLock::new() }
    }

    fn identifier(&self) -> LanguageIdentifier {
        self.tag.parse().expect(CHECKED)
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.identifier()]);
            bundle.set_use_isolating(false);
            bundle.set_transform(self.transform);
            for file in FOLDERS.get_dir(self.tag).expect(CHECKED).files() {
                let messages = FluentResource::try_new(file.contents_utf8().expect(CHECKED).into());
                bundle.add_resource(messages.expect(CHECKED)).expect(CHECKED);
            }
            bundle
        })
    }

    fn for_commands() -> &'static Self {
        static PLAIN: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, None));
        &PLAIN
    }

    /// For the window, where a terminal's backticks become quotes.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let tags = FOLDERS.dirs().filter_map(|folder| folder.path().to_str());
            tags.map(|tag| Language::new(tag, Some(|text| text.replace('`', "\"").into())))
                .collect()
        });
        &ALL
    }

    /// The first of `wishes`, such as `ko-KR`, that the game has, or else English.
    pub(crate) fn choose<'a>(wishes: impl IntoIterator<Item = &'a str>) -> &'static Self {
        let find = |wish: &str| {
            let wish: LanguageIdentifier = wish.parse().ok()?;
            let fits = |language: &&Self| language.identifier().matches(&wish, true, false);
            Self::all().iter().filter(fits).max_by_key(|language| language.tag.len())
        };
        wishes.into_iter().chain([ENGLISH]).find_map(find).expect(CHECKED)
    }

    /// English with two letters in five doubled, so that a test sees what a wordier language needs.
    #[cfg(test)]
    pub(crate) fn longer() -> &'static Self {
        static LONGER: LazyLock<Language> = LazyLock::new(|| {
            Language::new(
                ENGLISH,
                Some(|text| {
                    text.chars()
                        .enumerate()
                        .flat_map(|(index, c)| std::iter::repeat_n(c, 1 + index % 5 % 2))
                        .collect::<String>()
                        .into()
                }),
            )
        });
        &LONGER
    }

    pub(crate) fn text(&self, words: &Words) -> String {
        match words {
            Words::Plain(text) => text.clone(),
            Words::Number(number) => number.to_string(),
            Words::Translatable { id, .. } if self.bundle().has_message(id) => {
                self.text(&Words::Message(id.clone().into(), Vec::new()))
            }
            Words::Translatable { english, .. } => {
                self.transform.map_or(english.into(), |transform| transform(english)).into_owned()
            }
            Words::List(items, between) => {
                items.iter().map(|item| self.text(item)).collect::<Vec<_>>().join(between)
            }
            Words::Message(id, values) => {
                let value = |value: &Words| match value {
                    Words::Number(number) => FluentValue::from(number),
                    _ => self.text(value).into(),
                };
                let values: FluentArgs =
                    values.iter().map(|(name, words)| (*name, value(words))).collect();
                let pattern = self.bundle().get_message(id).and_then(|message| message.value());
                pattern.map_or_else(
                    || id.to_string(),
                    |pattern| {
                        self.bundle().format_pattern(pattern, Some(&values), &mut Vec::new()).into()
                    },
                )
            }
        }
    }
}

impl Words {
    /// As commands print it.
    pub(crate) fn english(&self) -> String {
        Language::for_commands().text(self)
    }
}
