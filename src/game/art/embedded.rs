//! Files of the `assets` folder that are compiled into the program.

/// Declares an enum with one variant for each listed file of a folder in `assets`. The enum gets a
/// constant `ALL`, and a method `bytes` that returns the content of a variant's file.
macro_rules! embedded {
    ($(#[$doc:meta])* $name:ident in $folder:literal { $($variant:ident = $file:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),+ }

        impl $name {
            #[allow(dead_code, reason = "not every kind of file is needed all at once")]
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn bytes(self) -> &'static [u8] {
                match self {
                    $(Self::$variant => include_bytes!(concat!("../../../assets/", $folder, "/", $file))),+
                }
            }
        }
    };
}
pub(crate) use embedded;
