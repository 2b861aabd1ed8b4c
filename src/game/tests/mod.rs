//! The whole game with no display or graphics: events go in as a window would send them, and what
//! the screen would say is read from the UI entities.

mod arcade;
mod campaign;
mod campaign_levels;
mod characters;
mod daily;
mod editor;
mod editor_proof;
mod editor_tools;
mod effects;
mod fonts;
mod harness;
mod help;
mod input;
mod languages;
mod large;
mod layout;
mod leftovers;
mod lessons;
mod menus;
mod my_levels;
mod packs;
mod parts;
mod play;
mod pupils;
mod quiet_screen;
mod random_input;
mod returning_players;
mod saving;
mod saving_files;
mod show;
mod siding;
mod system_order;
mod timing;
mod watch;
mod widgets;
