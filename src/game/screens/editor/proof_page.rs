//! The page that shows all that is proved of the draft, under four tabs.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::analysis::{DraftAnalysis, DraftVerdict, WayRound};
use super::findings::{
    Evidence, Finding, about_part, about_shortest_wins, about_solution, describe_cook,
    describe_fairness, describe_verdict, event_label,
};
use super::state::{EditorState, InEditor};
use super::trials::{SetSolution, TryDraft};
use crate::game::art::Art;
use crate::game::screens::drawing::Draft;
use crate::game::ui::theme::{ACCENT, BACKGROUND, CONTROL, DANGER, DIM_TEXT, SUCCESS, TEXT};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, WidgetState, back_button, button, column, grid, image,
    label, or_dash, paged, row, spacer, text, titled_card,
};
use crate::game::view::wire_look;
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Keypad, Level, TurnEvent};
use crate::search::{MAX_PRESSURE, MAX_TIGHTROPE, WorkingPart, can_happen};

/// Every tab is this high, so that the tabs stay under the pointer.
const BODY_HEIGHT: f32 = 450.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_page).add_observer(toggle_event);
}

/// The page Proof.
#[derive(Clone)]
pub(super) struct ProofPage {
    tab: ProofTab,
    /// Which page of a long list of parts is shown.
    page: usize,
}

impl ProofPage {
    pub(super) fn at(tab: ProofTab) -> Self {
        Self { tab, page: 0 }
    }
}

impl Page for ProofPage {}

/// A part of the page Proof.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ProofTab {
    Crux,
    Parts,
    Solution,
    Figures,
}

impl ProofTab {
    pub(super) const ALL: [Self; 4] = [Self::Crux, Self::Parts, Self::Solution, Self::Figures];

    pub(super) fn label(self) -> MessageId {
        [tr!("proof-crux"), tr!("proof-parts"), tr!("proof-solution"), tr!("proof-figures")]
            [self as usize]
    }
}

/// Adds an event to the draft's crux, or takes it out.
#[derive(Event, Clone)]
struct ToggleCruxEvent(TurnEvent);

fn toggle_event(toggled: On<ToggleCruxEvent>, mut draft: Single<&mut Draft, With<InEditor>>) {
    draft.change(|level| {
        let is_kept = |&event: &TurnEvent| level.crux.contains(event) != (event == toggled.0);
        level.crux = TurnEvent::ALL.into_iter().filter(is_kept).collect();
    });
}

fn describe_page(
    In(ProofPage { tab, page }): In<ProofPage>,
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    analysis: DraftAnalysis,
) -> Widget {
    let level = draft.level();
    let tab_button = |other: ProofTab| {
        let (fill, ink) = if other == tab { (TEXT, BACKGROUND) } else { (CONTROL, TEXT) };
        row(0.0)
            .centred()
            .height(34.0)
            .fill(fill, 8.0)
            .child(label(other.label(), 15.0).bold().colour(ink))
            .role(Role::Tab, other.label())
            .state(WidgetState::On(other == tab))
            .on_press(ReplacePage::new(ProofPage::at(other)))
            .preferred(other == tab)
    };
    let (about, rows) = match tab {
        ProofTab::Crux => (tr!("crux-explanation"), vec![crux_grid(level, &analysis)]),
        ProofTab::Parts => (tr!("part-explanation"), part_rows(&analysis, page)),
        ProofTab::Solution => {
            (tr!("solution-explanation"), solution_rows(level, &state.last_win, &analysis))
        }
        ProofTab::Figures => (tr!("figure-explanation"), figure_rows(level, &analysis)),
    };
    let body = column(5.0)
        .height(BODY_HEIGHT)
        .keyed(tab as u8)
        .child(text(about, 14.0).dim().style(|node| node.margin = UiRect::vertical(px(6))))
        .children(rows)
        .children(
            why_nothing_is_proved(level, &analysis).map(|why| text(why, 14.0).colour(ACCENT)),
        );
    titled_card(tr!("proof-title"), 900.0)
        .child(grid(4, 6.0, ProofTab::ALL.map(tab_button)))
        .child(body)
        .child(back_button())
}

/// Everything but the solution is about the player's wins, so a draft without one has no proof.
fn why_nothing_is_proved(level: &Arc<Level>, analysis: &DraftAnalysis) -> Option<LocalizedText> {
    match analysis.verdict(level) {
        DraftVerdict::Winnable { .. } if level.start.player.is_none() => {
            Some(tr!("proof-needs-player").into())
        }
        DraftVerdict::Winnable { par: 0 } => Some(tr!("proof-won-at-start").into()),
        DraftVerdict::Winnable { .. } => None,
        verdict => Some(describe_verdict(&verdict).0),
    }
}

/// The button that plays a game on the board. A screen reader is told `what` it shows.
fn show_button(evidence: Evidence, what: &LocalizedText) -> Widget {
    row(0.0)
        .centred()
        .size(84.0, 26.0)
        .fill(CONTROL, 6.0)
        .child(label(tr!("proof-show"), 13.0).bold())
        .keyed(evidence)
        .pressable(tr!("proof-show-label", what), TryDraft::Show(evidence))
}

/// A finding's sentence, and its button if it has a game to show.
pub(super) fn finding_row(finding: &Finding, size: f32) -> Widget {
    let wire_symbol = match finding.evidence {
        Some(Evidence::WinWithoutPart(WorkingPart::Wire(wire))) => Some(wire_look(wire)),
        _ => None,
    };
    row(8.0)
        .style(|node| node.min_height = px(26))
        .children(wire_symbol.map(|(colour, symbol)| image(symbol, 16.0).colour(colour)))
        .child(text(&finding.words, size).colour(finding.concern.colour()).grow())
        .children(finding.evidence.map(|evidence| show_button(evidence, &finding.words)))
}

/// A finding as one of a list.
fn listed(finding: &Finding) -> Widget {
    finding_row(finding, 14.0).pad(12.0, 3.0).fill(BACKGROUND, 8.0)
}

fn crux_grid(level: &Level, analysis: &DraftAnalysis) -> Widget {
    let entry = |event: TurnEvent| {
        let name = event_label(event);
        let is_ticked = level.crux.contains(event);
        let is_possible = can_happen(event, level);
        let mark = if is_ticked {
            image(Art::Check, 18.0).colour(ACCENT)
        } else {
            image(Art::Ring, 18.0).colour(DIM_TEXT)
        };
        let tick = row(8.0)
            .grow()
            .height(42.0)
            .pad(10.0, 0.0)
            .fill(Color::NONE, 8.0)
            .child(mark)
            .child(label(name, 14.0).colour(if is_possible { TEXT } else { DIM_TEXT }))
            .role(Role::CheckBox, name)
            .state(WidgetState::On(is_ticked))
            .on_press(ToggleCruxEvent(event));
        let note = |words: MessageId| label(words, 12.0).dim();
        let status = analysis.shortest_win().and_then(|_| match analysis.way_round(event) {
            WayRound::Impossible => Some(note(tr!("crux-in-every-win")).colour(SUCCESS)),
            _ if !is_ticked => None,
            WayRound::Found(_) => {
                let cook = Evidence::WinWithoutEvent(event);
                Some(show_button(cook, &describe_cook(event)).outline(DANGER))
            }
            WayRound::Checking => Some(note(tr!("proof-checking"))),
            WayRound::Unknown => Some(note(tr!("proof-too-large"))),
        });
        row(4.0)
            .fill(if is_possible || is_ticked { CONTROL } else { BACKGROUND }, 8.0)
            .child(tick)
            .child(row(0.0).centred().width(96.0).children(status))
    };
    // The events run down the first column, and then down the second.
    let (left, right) = TurnEvent::ALL.split_at(TurnEvent::ALL.len() / 2);
    grid(2, 6.0, left.iter().zip(right).flat_map(|(&a, &b)| [a, b]).map(entry))
}

fn part_rows(analysis: &DraftAnalysis, page: usize) -> Vec<Widget> {
    match analysis.shortest_win().map(|_| analysis.parts()) {
        None => Vec::new(),
        Some(None) => vec![text(tr!("proof-checking"), 14.0)],
        Some(Some([])) => vec![text(tr!("part-none"), 14.0)],
        Some(Some(checks)) => {
            let go_to_page = |page| ReplacePage::new(ProofPage { tab: ProofTab::Parts, page });
            paged(checks.iter().map(|check| listed(&about_part(check))), page, go_to_page).collect()
        }
    }
}

fn solution_rows(level: &Level, last_win: &[Keypad], analysis: &DraftAnalysis) -> Vec<Widget> {
    let has_solution = !level.solution.is_empty();
    let record = if has_solution { tr!("solution-record-again") } else { tr!("solution-record") };
    let keep = (!last_win.is_empty() && last_win != level.solution)
        .then(|| button(tr!("solution-keep-last-win"), SetSolution(last_win.into())));
    let forget = has_solution.then(|| button(tr!("solution-forget"), SetSolution(Vec::new())));
    let buttons = [button(record, TryDraft::Record)].into_iter().chain(keep).chain(forget);
    let mut rows = vec![grid(3, 6.0, buttons).style(|node| node.margin.bottom = px(8))];
    rows.extend(about_solution(level, analysis).iter().map(listed));
    rows
}

fn figure_rows(level: &Level, analysis: &DraftAnalysis) -> Vec<Widget> {
    let shortest = analysis.shortest_win();
    let rating = shortest.and(analysis.rating()).flatten();
    let audit = shortest.and(analysis.audit()).flatten();
    let figure = |name: MessageId, value: Option<u32>, meaning: LocalizedText| {
        row(10.0)
            .height(46.0)
            .pad(12.0, 0.0)
            .fill(BACKGROUND, 8.0)
            .child(label(name, 15.0).bold().width(100.0))
            .child(label(or_dash(value), 15.0).bold().colour(ACCENT).width(44.0))
            .child(text(meaning, 13.0).grow())
    };
    let mut rows = vec![
        figure(
            tr!("figure-par"),
            shortest.map(|keys| keys.len() as u32),
            tr!("figure-par-meaning").into(),
        ),
        figure(
            tr!("figure-foresight"),
            rating.map(|rating| rating.foresight),
            tr!("figure-foresight-meaning").into(),
        ),
        figure(
            tr!("figure-waiting"),
            rating.map(|rating| rating.waiting),
            tr!("figure-waiting-meaning").into(),
        ),
        figure(
            tr!("figure-pressure"),
            audit.map(|audit| audit.pressure),
            tr!("figure-pressure-meaning", most = MAX_PRESSURE),
        ),
        figure(
            tr!("figure-tightrope"),
            audit.map(|audit| audit.tightrope),
            tr!("figure-tightrope-meaning", most = MAX_TIGHTROPE),
        ),
    ];
    rows.extend(audit.map(|audit| text(describe_fairness(audit), 14.0).pad(12.0, 4.0)));
    rows.extend(shortest.map(|_| listed(&about_shortest_wins(rating))));
    if level.start.robot.is_some() {
        rows.extend([spacer(), button(tr!("editor-watch-autopilot"), TryDraft::Autopilot)]);
    }
    rows
}
