//! What is to be said, in no language yet.

use std::borrow::Cow;

/// A message of the Fluent files, by its name and with its named values.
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

/// A message without values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub(crate) &'static str);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Words {
    /// Someone's own text, which no language changes.
    Plain(String),
    Number(i64),
    /// English text from a built-in level or pack. A language that has the message `id` shows that.
    Translatable {
        id: String,
        english: String,
    },
    Message(Cow<'static, str>, Vec<(&'static str, Words)>),
    /// Whole sentences or the items of a list, with what stands between them.
    List(Vec<Words>, &'static str),
}

impl Words {
    pub(crate) fn translatable(id: String, english: &str) -> Self {
        Self::Translatable { id, english: english.to_owned() }
    }

    pub(crate) fn list(
        items: impl IntoIterator<Item = impl Into<Self>>,
        between: &'static str,
    ) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), between)
    }

    /// With a further sentence, if there is one.
    pub(crate) fn and(self, next: Option<impl Into<Self>>) -> Self {
        Self::list([self].into_iter().chain(next.map(Into::into)), " ")
    }

    /// Changes all of someone's own text that is in it.
    pub(crate) fn map_plain(self, change: &impl Fn(&str) -> String) -> Self {
        match self {
            Self::Plain(text) => Self::Plain(change(&text)),
            Self::Number(_) | Self::Translatable { .. } => self,
            Self::Message(id, values) => Self::Message(
                id,
                values.into_iter().map(|(name, value)| (name, value.map_plain(change))).collect(),
            ),
            Self::List(items, between) => {
                Self::list(items.into_iter().map(|item| item.map_plain(change)), between)
            }
        }
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// What can be a message's value.
pub(crate) trait Named {
    fn words(&self) -> Words;
}

impl<T: Named + ?Sized> Named for &T {
    fn words(&self) -> Words {
        (**self).words()
    }
}

macro_rules! named {
    ($value:ident => $words:expr, for $($kind:ty),+) => {
        $(impl Named for $kind {
            fn words(&self) -> Words {
                let $value = self;
                $words
            }
        })+
    };
}

named!(words => words.clone(), for Words);
named!(phrase => Words::Message(phrase.0.into(), Vec::new()), for Phrase);
named!(text => Words::Plain(text.to_string()), for str, String, char, std::path::Display<'_>, std::io::Error);
// Fluent's numbers are floats, which would round a larger one.
named!(number => i32::try_from(i128::from(*number)).map_or_else(|_| Words::Plain(number.to_string()), |small| Words::Number(small.into())), for i8, i16, u32, u64, i64);
named!(number => (*number as u64).words(), for usize);

impl<T: Named + ?Sized> From<&T> for Words {
    fn from(value: &T) -> Self {
        value.words()
    }
}

impl From<Phrase> for Words {
    fn from(phrase: Phrase) -> Self {
        phrase.words()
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

/// "1 turn", "2 turns", for what only commands print.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
