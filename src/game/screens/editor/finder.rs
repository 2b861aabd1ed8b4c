//! "Find a level": searches in the background for places for the draft's pieces that make a level
//! of the chosen difficulty, and if asked a fair one with the draft's crux. The walls and the gates
//! stay.

use std::sync::Arc;

use bevy::prelude::*;

use super::findings::event_label;
use super::proof_page::{ProofPage, ProofTab};
use super::state::InEditor;
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::ui::{
    AddPage, BusyMessage, GoBack, OpenPage, Page, ReplacePage, Toast, Widget, button,
    closing_button, grid, page_link, row, switch, text, titled_card,
};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::search::{
    Dice, Difficulty, can_happen, find_placing, find_placing_with_crux, fresh_seed,
};
use crate::task::Task;

/// The most rows or columns of a board that the finder works on.
const MAX_BOARD_SIDE: i16 = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LevelFinder>().add_observer(handle_request).add_page(describe_page);
    app.add_systems(
        Update,
        take_found_level
            .before(super::analysis::show_draft)
            .in_set(GameSystems::Prepare)
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// Holds the search for a level while one is running.
#[derive(Resource, Default)]
pub(super) struct LevelFinder(Option<RunningSearch>);

/// A search for a level on another thread.
struct RunningSearch {
    /// The draft as it was when the search began.
    started_from: Arc<Level>,
    task: Task<Level>,
}

impl LevelFinder {
    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

/// What a button asks of the finder.
#[derive(Event, Clone)]
pub(super) enum FindLevel {
    /// Opens the page that asks what to look for.
    Ask,
    Start {
        difficulty: Difficulty,
        keeps_crux: bool,
    },
    Stop,
}

/// The page that asks what to look for.
#[derive(Clone)]
struct FinderPage {
    /// Whether the level must be fair, and have the draft's crux in every win. Until the author has
    /// chosen, it must if the draft has a crux.
    keeps_crux: Option<bool>,
}

impl Page for FinderPage {}

fn describe_page(In(page): In<FinderPage>, draft: Single<&Draft, With<InEditor>>) -> Widget {
    let crux = draft.level().crux;
    let keeps_crux = page.keeps_crux.unwrap_or(!crux.is_empty());
    let toggle = ReplacePage::new(FinderPage { keeps_crux: Some(!keeps_crux) });
    let promise = match (keeps_crux, crux.is_empty()) {
        (false, _) => tr!("finder-promise-every-piece").into(),
        (true, true) => tr!("finder-promise-fair").into(),
        (true, false) => {
            let events = LocalizedText::list(crux.iter().map(event_label), "; ");
            tr!("finder-promise-crux", events)
        }
    };
    let promise = row(12.0)
        .style(|node| node.min_height = px(64))
        .child(text(promise, 14.0).dim().grow())
        .child(page_link(tr!("finder-choose-crux"), ProofPage::at(ProofTab::Crux)));
    let start = |name, difficulty| {
        closing_button(name, FindLevel::Start { difficulty, keeps_crux })
            .preferred(difficulty == Difficulty::Easy)
    };
    let buttons = [
        start(tr!("finder-easy"), Difficulty::Easy),
        start(tr!("finder-medium"), Difficulty::Medium),
        start(tr!("finder-hard"), Difficulty::Hard),
        button(tr!("common-cancel"), GoBack),
    ];
    titled_card(tr!("finder-title"), 640.0).children([
        text(tr!("finder-explanation"), 15.0).style(|node| node.margin.bottom = px(6)),
        switch(tr!("finder-keep-crux"), keeps_crux, toggle),
        promise,
        grid(4, 8.0, buttons),
    ])
}

/// Why the finder cannot work on this level, if it cannot.
fn obstacle(level: &Level) -> Option<LocalizedText> {
    if let Some(flaw) = level.flaw() {
        Some(LocalizedText::from(&flaw))
    } else if level.start.player.is_none() {
        Some(tr!("finder-needs-player").into())
    } else if level.board.rows().max(level.board.cols()) > MAX_BOARD_SIDE {
        Some(tr!("finder-board-too-large").into())
    } else {
        None
    }
}

fn handle_request(
    request: On<FindLevel>,
    draft: Single<&Draft, With<InEditor>>,
    sender: Res<EventSender>,
    mut finder: ResMut<LevelFinder>,
    mut commands: Commands,
) {
    match (&*request, obstacle(draft.level())) {
        (FindLevel::Stop, _) => finder.0 = None,
        (_, Some(obstacle)) => {
            commands.trigger(Toast::warning(tr!("finder-cannot-start", obstacle)))
        }
        (FindLevel::Ask, _) => commands.trigger(OpenPage::new(FinderPage { keeps_crux: None })),
        (FindLevel::Start { keeps_crux: true, .. }, _)
            if let Some(event) =
                draft.level().crux.iter().find(|&event| !can_happen(event, draft.level())) =>
        {
            commands.trigger(Toast::warning(tr!("finder-lacks-pieces", event = event_label(event))))
        }
        (&FindLevel::Start { difficulty, keeps_crux }, _) => {
            let find = if keeps_crux { find_placing_with_crux } else { find_placing };
            let level = draft.level().clone();
            let sender = sender.clone();
            let task = Task::spawn(
                move |on_progress| {
                    find(&level, difficulty, &mut Dice::new(&fresh_seed()), on_progress)
                },
                move || sender.wake(),
            );
            finder.0 = Some(RunningSearch { started_from: draft.level().clone(), task });
        }
    }
}

/// Puts the level that was found into the draft. An edit cancels the search, so that its result
/// never overwrites the edit.
fn take_found_level(
    mut finder: ResMut<LevelFinder>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut busy: ResMut<BusyMessage>,
) {
    finder.0.take_if(|search| search.started_from != *draft.level());
    let Some(RunningSearch { task, .. }) = &finder.0 else { return };
    match task.result().cloned() {
        Some(found) => {
            // The solution was of the old placing, and comes back with it on an undo.
            draft.change(|level| *level = Level { par: None, solution: Vec::new(), ..found });
            finder.0 = None;
        }
        None => busy.0 = Some(tr!("finder-progress", placings = task.progress())),
    }
}
