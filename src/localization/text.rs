//! Text that is not in any language yet: messages, their arguments, and lists of them.

use std::borrow::Cow;

/// Names a message of the Fluent files.
///
/// `tr!("id")` is a [`MessageId`]. With arguments, as in `tr!("id", turns = 3, name)`, it is a
/// [`LocalizedText`]. A bare `name` is short for `name = name`.
macro_rules! tr {
    ($id:literal) => {
        $crate::localization::MessageId($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::localization::LocalizedText::Message($id.into(), vec![$((stringify!($name), $crate::localization::tr!(@value $name $($value)?))),+])
    };
    (@value $name:ident $value:expr) => {
        $crate::localization::ToLocalizedText::to_text(&$value)
    };
    (@value $name:ident) => {
        $crate::localization::ToLocalizedText::to_text(&$name)
    };
}
pub(crate) use tr;

/// The ID of a Fluent message that has no arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MessageId(pub(crate) &'static str);

/// Text that can be rendered in any language, by [`Language::text`](super::Language::text).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LocalizedText {
    /// Text that is never translated, such as a path or a name that a user typed.
    Plain(String),
    /// A number, which can choose the plural form of a message.
    Number(i64),
    /// English text from a built-in level or pack. A language that has the message `id` shows that.
    Translatable { id: String, english: String },
    /// The ID of a Fluent message, and its named arguments.
    Message(Cow<'static, str>, Vec<(&'static str, LocalizedText)>),
    /// Whole sentences or the items of a list, and the separator between them.
    List(Vec<LocalizedText>, &'static str),
    /// Clauses, which are shown with semicolons between them, a capital letter and a full stop.
    Sentence(Vec<LocalizedText>),
}

impl LocalizedText {
    pub(crate) fn translatable(id: String, english: &str) -> Self {
        Self::Translatable { id, english: english.to_owned() }
    }

    pub(crate) fn list(
        items: impl IntoIterator<Item = impl Into<Self>>,
        separator: &'static str,
    ) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), separator)
    }

    /// One sentence of these clauses, if there are any.
    pub(crate) fn sentence(clauses: impl IntoIterator<Item = Self>) -> Option<Self> {
        let clauses: Vec<_> = clauses.into_iter().collect();
        (!clauses.is_empty()).then_some(Self::Sentence(clauses))
    }

    /// Appends a further sentence, if there is one.
    pub(crate) fn and(self, next: Option<impl Into<Self>>) -> Self {
        Self::list([self].into_iter().chain(next.map(Into::into)), " ")
    }

    /// Applies `change` to every [`LocalizedText::Plain`] in this text, however deeply it is nested.
    pub(crate) fn map_plain(self, change: &impl Fn(&str) -> String) -> Self {
        match self {
            Self::Plain(text) => Self::Plain(change(&text)),
            Self::Number(_) | Self::Translatable { .. } => self,
            Self::Message(id, values) => Self::Message(
                id,
                values.into_iter().map(|(name, value)| (name, value.map_plain(change))).collect(),
            ),
            Self::List(items, separator) => {
                Self::list(items.into_iter().map(|item| item.map_plain(change)), separator)
            }
            Self::Sentence(clauses) => {
                Self::Sentence(clauses.into_iter().map(|clause| clause.map_plain(change)).collect())
            }
        }
    }
}

impl Default for LocalizedText {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// A value that can be shown as text, and so can be the argument of a message.
pub(crate) trait ToLocalizedText {
    fn to_text(&self) -> LocalizedText;
}

impl<T: ToLocalizedText + ?Sized> ToLocalizedText for &T {
    fn to_text(&self) -> LocalizedText {
        (**self).to_text()
    }
}

/// Implements [`ToLocalizedText`] for each of the listed types, by one expression of the value.
macro_rules! impl_to_text {
    ($value:ident => $text:expr, for $($kind:ty),+) => {
        $(impl ToLocalizedText for $kind {
            fn to_text(&self) -> LocalizedText {
                let $value = self;
                $text
            }
        })+
    };
}

impl_to_text!(text => text.clone(), for LocalizedText);
impl_to_text!(id => LocalizedText::Message(id.0.into(), Vec::new()), for MessageId);
impl_to_text!(text => LocalizedText::Plain(text.to_string()), for str, String, char, std::path::Display<'_>, std::io::Error);
// Fluent's numbers are floats, so a number too large for an `i32` is passed as plain text, which is
// never rounded.
impl_to_text!(number => i32::try_from(i128::from(*number)).map_or_else(|_| LocalizedText::Plain(number.to_string()), |small| LocalizedText::Number(small.into())), for i8, u8, i16, u32, u64, i64);
impl_to_text!(number => (*number as u64).to_text(), for usize);

impl<T: ToLocalizedText + ?Sized> From<&T> for LocalizedText {
    fn from(value: &T) -> Self {
        value.to_text()
    }
}

impl From<MessageId> for LocalizedText {
    fn from(id: MessageId) -> Self {
        id.to_text()
    }
}

impl From<String> for LocalizedText {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<char> for LocalizedText {
    fn from(symbol: char) -> Self {
        symbol.to_text()
    }
}

/// A number with an English noun, as in "1 turn" and "2 turns". It is for the command line, which
/// is not translated.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
