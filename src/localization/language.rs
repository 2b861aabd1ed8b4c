//! The languages: one folder of Fluent files each, in `assets/languages`.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::text::LocalizedText;

pub(super) static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");
const ENGLISH: &str = "en";
/// Why reading the built-in language files cannot fail.
const CHECKED_BY_TEST: &str = "a test reads every language";

/// A language that text can be shown in, with its Fluent messages.
pub(crate) struct Language {
    /// Its folder's name, such as `ko`.
    pub(crate) tag: &'static str,
    /// A change that is made to the text of every message, but not to the values put into it.
    transform: Option<fn(&str) -> Cow<str>>,
    /// Its messages, which are parsed when they are first needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    fn new(tag: &'static str, transform: Option<fn(&str) -> Cow<str>>) -> Self {
        Self { tag, transform, bundle: OnceLock::new() }
    }

    fn identifier(&self) -> LanguageIdentifier {
        self.tag.parse().expect(CHECKED_BY_TEST)
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.identifier()]);
            bundle.set_use_isolating(false);
            bundle.set_transform(self.transform);
            for file in FOLDERS.get_dir(self.tag).expect(CHECKED_BY_TEST).files() {
                let messages =
                    FluentResource::try_new(file.contents_utf8().expect(CHECKED_BY_TEST).into());
                bundle.add_resource(messages.expect(CHECKED_BY_TEST)).expect(CHECKED_BY_TEST);
            }
            bundle
        })
    }

    /// English as the command line prints it, with backticks left as they are.
    fn for_command_line() -> &'static Self {
        static PLAIN: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, None));
        &PLAIN
    }

    /// Every language of the window. In these the backticks of messages become quotation marks.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let tags = FOLDERS.dirs().filter_map(|folder| folder.path().to_str());
            tags.map(|tag| Language::new(tag, Some(|text| text.replace('`', "\"").into())))
                .collect()
        });
        &ALL
    }

    /// The first of the `preferred` tags, such as `ko-KR`, that the game has, or else English.
    pub(crate) fn choose<'a>(preferred: impl IntoIterator<Item = &'a str>) -> &'static Self {
        let find = |wanted: &str| {
            let wanted: LanguageIdentifier = wanted.parse().ok()?;
            let fits = |language: &&Self| language.identifier().matches(&wanted, true, false);
            Self::all().iter().filter(fits).max_by_key(|language| language.tag.len())
        };
        preferred.into_iter().chain([ENGLISH]).find_map(find).expect(CHECKED_BY_TEST)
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

    /// Renders text in this language.
    pub(crate) fn text(&self, text: &LocalizedText) -> String {
        match text {
            LocalizedText::Plain(plain) => plain.clone(),
            LocalizedText::Number(number) => number.to_string(),
            LocalizedText::Translatable { id, .. } if self.bundle().has_message(id) => {
                self.text(&LocalizedText::Message(id.clone().into(), Vec::new()))
            }
            LocalizedText::Translatable { english, .. } => {
                self.transform.map_or(english.into(), |transform| transform(english)).into_owned()
            }
            LocalizedText::List(items, separator) => {
                items.iter().map(|item| self.text(item)).collect::<Vec<_>>().join(separator)
            }
            LocalizedText::Sentence(clauses) => {
                let clauses: Vec<_> = clauses.iter().map(|clause| self.text(clause)).collect();
                let words = clauses.join("; ");
                let mut letters = words.chars();
                let capital = letters.next().into_iter().flat_map(char::to_uppercase);
                capital.chain(letters).chain(['.']).collect()
            }
            LocalizedText::Message(id, arguments) => self.format_message(id, arguments),
        }
    }

    /// Fills in a Fluent message. A message that is missing shows as its ID.
    fn format_message(&self, id: &str, arguments: &[(&'static str, LocalizedText)]) -> String {
        let Some(pattern) = self.bundle().get_message(id).and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let to_fluent = |value: &LocalizedText| match value {
            LocalizedText::Number(number) => FluentValue::from(number),
            _ => self.text(value).into(),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, to_fluent(value))).collect();
        self.bundle().format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

impl LocalizedText {
    /// The text in English, as the command line prints it.
    pub(crate) fn english(&self) -> String {
        Language::for_command_line().text(self)
    }
}
