//! Says what to do on a Linux system that has fontconfig, but not a single font.
//!
//! The game brings its own fonts, but Bevy always lists the system's, and fontique panics if there
//! are none. Neither crate can be asked beforehand, so that panic is turned into a message.

use std::{panic, process};

pub(super) fn explain_instead_of_panicking() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|place| place.file().ends_with("fontconfig.rs"))
            && panic.payload_as_str().is_some_and(|message| message.contains("NoMatch"))
        {
            eprintln!(
                "crazy-arduino: cannot open a window: the system has no font.\n\
                Install any. On Debian and Ubuntu, the package fonts-dejavu-core will do."
            );
            process::exit(1);
        }
        usual_hook(panic);
    }));
}
