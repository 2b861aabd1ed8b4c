//! Files of the `assets` folder that are compiled into the program.

/// Declares an enum with a variant for each embedded file, `ALL` and `bytes`.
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
