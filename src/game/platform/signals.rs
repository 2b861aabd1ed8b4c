//! Lets the game finish saving when the system or a terminal tells it to end.

use std::io::{IsTerminal, stderr};

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::game::events::EventSender;
use crate::game::saving::Quit;

pub(super) fn listen_for_signals(sender: Res<EventSender>) {
    let mut wanted = vec![SIGTERM, SIGINT];
    // `nohup` takes the terminal away and ignores SIGHUP, which a handler would undo.
    if stderr().is_terminal() {
        wanted.push(SIGHUP);
    }
    let Ok(mut signals) = Signals::new(wanted) else { return };
    let sender = sender.clone();
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        if signals.next().is_some() {
            // Nobody is there to answer a question, and a draft is kept as unfinished work anyway.
            sender.send(Quit::Regardless);
        }
        // A second signal ends the game at once, even if the disk hangs.
        if let Some(signal) = signals.next() {
            let _ = emulate_default_handler(signal);
        }
    });
}
