//! Text that is not in any language yet: messages, their arguments, and lists of them.

use std::borrow::Cow;

/// Names a message of the Fluent files.
///
/// `say!("id")` is a [`Phrase`]. With arguments, as in `say!("id", turns = 3, name)`, it is a
/// [`Words`]. A bare `name` is short for `name = name`.
macro_rules! say {
    ($id:literal) => {
        $crate::words::Phrase($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Words::Message($id.into(), vec![$((stringify!($name), $crate::words::say!(@value $name $($value)?))),+])
    };
    (@value $name:ident $value:expr) => {
        $crate::words::Named::words(&$value)
    };
    (@value $name:ident) => {
        $crate::words::Named::words(&$name)
    };
}
pub(crate) use say;

/// The ID of a Fluent message that has no arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub(crate) &'static str);

/// Text that can be rendered in any language, by [`Language::text`](super::Language::text).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Words {
    /// Text that is never translated, such as a path or a name that a user typed.
    Plain(String),
    /// A number, which can choose the plural form of a message.
    Number(i64),
    /// English text from a built-in level or pack. A language that has the message `id` shows that.
    Translatable { id: String, english: String },
    /// The ID of a Fluent message, and its named arguments.
    Message(Cow<'static, str>, Vec<(&'static str, Words)>),
    /// Whole sentences or the items of a list, and the separator between them.
    List(Vec<Words>, &'static str),
}

impl Words {
    pub(crate) fn translatable(id: String, english: &str) -> Self {
        Self::Translatable { id, english: english.to_owned() }
    }

    pub(crate) fn list(
        items: impl IntoIterator<Item = impl Into<Self>>,
        separator: &'static str,
    ) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), separator)
    }

    /// Appends a further sentence, if there is one.
    pub(crate) fn and(self, next: Option<impl Into<Self>>) -> Self {
        Self::list([self].into_iter().chain(next.map(Into::into)), " ")
    }

    /// Applies `change` to every [`Words::Plain`] in this text, however deeply it is nested.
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
        }
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// A value that can be shown as text, and so can be the argument of a message.
pub(crate) trait Named {
    fn words(&self) -> Words;
}

impl<T: Named + ?Sized> Named for &T {
    fn words(&self) -> Words {
        (**self).words()
    }
}

/// Implements [`Named`] for each of the listed types, by one expression of the value.
macro_rules! impl_to_text {
    ($value:ident => $text:expr, for $($kind:ty),+) => {
        $(impl Named for $kind {
            fn words(&self) -> Words {
                let $value = self;
                $text
            }
        })+
    };
}

impl_to_text!(text => text.clone(), for Words);
impl_to_text!(id => Words::Message(id.0.into(), Vec::new()), for Phrase);
impl_to_text!(text => Words::Plain(text.to_string()), for str, String, char, std::path::Display<'_>, std::io::Error);
// Fluent's numbers are floats, so a number too large for an `i32` is passed as plain text, which is
// never rounded.
impl_to_text!(number => i32::try_from(i128::from(*number)).map_or_else(|_| Words::Plain(number.to_string()), |small| Words::Number(small.into())), for i8, i16, u32, u64, i64);
impl_to_text!(number => (*number as u64).words(), for usize);

impl<T: Named + ?Sized> From<&T> for Words {
    fn from(value: &T) -> Self {
        value.words()
    }
}

impl From<Phrase> for Words {
    fn from(id: Phrase) -> Self {
        id.words()
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<char> for Words {
    fn from(symbol: char) -> Self {
        symbol.words()
    }
}

/// A number with an English noun, as in "1 turn" and "2 turns". It is for the command line, which
/// is not translated.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
