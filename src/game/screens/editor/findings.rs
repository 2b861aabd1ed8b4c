//! Puts what is known of the draft into words.

use super::analysis::{DraftAnalysis, DraftVerdict, WayRound};
use crate::game::ui::theme::{ACCENT, DANGER, DIM_TEXT, SUCCESS, TEXT, UiColor};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Level, Outcome, TurnEvent};
use crate::search::{
    Audit, MAX_IDEA_EVENTS, MAX_PRESSURE, MAX_TIGHTROPE, PartCheck, Playthrough, Rating,
    WorkingPart, idea_from_events,
};

/// A game on the draft that can be shown on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Evidence {
    ShortestWin,
    /// The recorded solution, as far as it goes.
    Solution,
    WinWithoutEvent(TurnEvent),
    WinWithoutPart(WorkingPart),
}

/// How much a finding should worry the author, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Concern {
    /// The level is not what its author says that it is.
    Fault,
    /// It may be meant, as a decoy is.
    Doubt,
    /// The answer is not known.
    Open,
    Settled,
}

impl Concern {
    pub(super) fn colour(self) -> UiColor {
        [DANGER, ACCENT, DIM_TEXT, SUCCESS][self as usize]
    }
}

/// One sentence about the draft, and the game that shows it.
pub(super) struct Finding {
    pub(super) words: LocalizedText,
    pub(super) concern: Concern,
    pub(super) evidence: Option<Evidence>,
}

impl Finding {
    fn new(concern: Concern, words: impl Into<LocalizedText>) -> Self {
        Self { words: words.into(), concern, evidence: None }
    }

    fn shown_by(self, evidence: Evidence) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

/// What happens in an event, as the crux lists it.
pub(super) fn event_label(event: TurnEvent) -> MessageId {
    match event {
        TurnEvent::Ram => tr!("event-ram"),
        TurnEvent::Shield => tr!("event-shield"),
        TurnEvent::Collision => tr!("event-collision"),
        TurnEvent::Wreck => tr!("event-wreck"),
        TurnEvent::Crush => tr!("event-crush"),
        TurnEvent::Gate => tr!("event-gate"),
        TurnEvent::Push => tr!("event-push"),
        TurnEvent::Wake => tr!("event-wake"),
        TurnEvent::Block => tr!("event-block"),
        TurnEvent::Detour => tr!("event-detour"),
        TurnEvent::Call => tr!("event-call"),
        TurnEvent::Prop => tr!("event-prop"),
        TurnEvent::HoldPlayer => tr!("event-hold-player"),
        TurnEvent::HoldRobot => tr!("event-hold-robot"),
        TurnEvent::HoldCrazy => tr!("event-hold-crazy"),
        TurnEvent::HoldCrate => tr!("event-hold-crate"),
    }
}

/// The verdict in words, and its colour.
pub(super) fn describe_verdict(verdict: &DraftVerdict) -> (LocalizedText, UiColor) {
    match *verdict {
        DraftVerdict::Incomplete(flaw) => (tr!("analysis-not-a-level", flaw), DANGER),
        DraftVerdict::Checking { positions: states } => (tr!("analysis-checking", states), TEXT),
        DraftVerdict::Winnable { par } => (tr!("analysis-winnable", par), SUCCESS),
        DraftVerdict::Unwinnable => (tr!("analysis-unwinnable").into(), DANGER),
        DraftVerdict::Unknown => (tr!("analysis-too-large").into(), TEXT),
    }
}

/// Whether the level is fair, and if not, why.
pub(super) fn describe_fairness(audit: &Audit) -> LocalizedText {
    if audit.is_fair() {
        return tr!("audit-fair").into();
    }
    let hurried = (audit.pressure > MAX_PRESSURE)
        .then(|| tr!("audit-too-much-pressure", turns = audit.pressure));
    let narrow = (audit.tightrope > MAX_TIGHTROPE)
        .then(|| tr!("audit-too-much-tightrope", turns = audit.tightrope));
    LocalizedText::from(tr!("audit-unfair")).and(hurried).and(narrow)
}

/// What every win has. The sentence names the most telling events, and the crux shows all.
pub(super) fn describe_every_win(audit: &Audit) -> LocalizedText {
    let more = audit.always.iter().count().saturating_sub(MAX_IDEA_EVENTS);
    idea_from_events(audit.always)
        .unwrap_or(tr!("audit-nothing-in-common").into())
        .and((more > 0).then(|| tr!("audit-more-events", more)))
}

pub(super) fn describe_rating(rating: &Rating, needless: usize) -> LocalizedText {
    let figures = tr!("analysis-rating", foresight = rating.foresight, waiting = rating.waiting);
    let needs = (!rating.needs.is_empty()).then(|| {
        let parts = LocalizedText::list(rating.needs.iter().map(|need| need.label()), ", ");
        tr!("analysis-needs", parts)
    });
    figures.and(needs).and((needless > 0).then(|| tr!("analysis-needless-pieces", needless)))
}

/// How many shortest wins there are, with one of them.
pub(super) fn about_shortest_wins(rating: Option<&Rating>) -> Finding {
    let words = match rating.map(|rating| rating.shortest_wins) {
        Some(wins @ ..1_000_000) => tr!("analysis-shortest-wins", wins),
        Some(_) => tr!("analysis-many-shortest-wins").into(),
        None => tr!("analysis-one-shortest-win").into(),
    };
    Finding::new(Concern::Open, words).shown_by(Evidence::ShortestWin)
}

pub(super) fn about_part(check: &PartCheck) -> Finding {
    let way_round = WayRound::from(&check.without);
    let words = match (check.part, way_round) {
        (WorkingPart::Wire(wire), way_round) => {
            let number = wire.number();
            match way_round {
                WayRound::Found(_) => tr!("part-wire-spare", number),
                WayRound::Impossible => tr!("part-wire-needed", number),
                _ => tr!("part-wire-unknown", number),
            }
        }
        (WorkingPart::Crate(cell), WayRound::Found(_)) => tr!("part-crate-spare", cell),
        (WorkingPart::Crate(cell), WayRound::Impossible) => tr!("part-crate-needed", cell),
        (WorkingPart::Crate(cell), _) => tr!("part-crate-unknown", cell),
    };
    match way_round {
        WayRound::Found(_) => {
            Finding::new(Concern::Doubt, words).shown_by(Evidence::WinWithoutPart(check.part))
        }
        WayRound::Impossible => Finding::new(Concern::Settled, words),
        _ => Finding::new(Concern::Open, words),
    }
}

pub(super) fn describe_cook(event: TurnEvent) -> LocalizedText {
    tr!("crux-cooked", event = event_label(event))
}

/// A finding for each event of the crux that a win gets round, or else one for the whole crux.
fn about_crux(level: &Level, analysis: &DraftAnalysis) -> Vec<Finding> {
    let ways = || level.crux.iter().map(|event| (event, analysis.way_round(event)));
    let cooks: Vec<_> = ways()
        .filter(|(_, way)| matches!(way, WayRound::Found(_)))
        .map(|(event, _)| {
            Finding::new(Concern::Fault, describe_cook(event))
                .shown_by(Evidence::WinWithoutEvent(event))
        })
        .collect();
    let has = |wanted| ways().any(|(_, way)| way == wanted);
    if !cooks.is_empty() || level.crux.is_empty() {
        cooks
    } else if has(WayRound::Checking) {
        vec![Finding::new(Concern::Open, tr!("crux-checking"))]
    } else if has(WayRound::Unknown) {
        vec![Finding::new(Concern::Open, tr!("crux-unknown"))]
    } else {
        vec![Finding::new(Concern::Settled, tr!("crux-holds"))]
    }
}

/// Whether the recorded solution still wins, and whether it has the crux and is a shortest win.
pub(super) fn about_solution(level: &Level, analysis: &DraftAnalysis) -> Vec<Finding> {
    let Some(&Playthrough { turns, end, events }) = analysis.solution() else { return Vec::new() };
    let (concern, words) = match end {
        Ok(Outcome::Won) => (Concern::Settled, tr!("solution-wins", turns)),
        Ok(Outcome::Playing) => (Concern::Fault, tr!("solution-unfinished", turns)),
        Ok(Outcome::Caught) => (Concern::Fault, tr!("solution-caught", turns)),
        Ok(Outcome::Wrecked) => (Concern::Fault, tr!("solution-wrecked", turns)),
        Err(why) => {
            (Concern::Fault, tr!("solution-refused", number = turns + 1, why = why.message()))
        }
    };
    let mut findings = vec![Finding::new(concern, words).shown_by(Evidence::Solution)];
    if concern == Concern::Settled {
        if let Some(event) = level.crux.iter().find(|&event| !events.contains(event)) {
            let words = tr!("solution-lacks-event", event = event_label(event));
            findings.push(Finding::new(Concern::Fault, words));
        }
        if let Some(par) = analysis.shortest_win().map(<[_]>::len).filter(|&par| par < turns) {
            let words = tr!("solution-beaten", par, turns);
            findings.push(Finding::new(Concern::Doubt, words).shown_by(Evidence::ShortestWin));
        }
    }
    findings
}

/// All that bears on the author's intent, the most worrying first. A part is named only if a win
/// does without it.
pub(super) fn ranked_findings(level: &Level, analysis: &DraftAnalysis) -> Vec<Finding> {
    let mut findings = Vec::new();
    if analysis.shortest_win().is_some() {
        findings.extend(about_crux(level, analysis));
        let parts = analysis.parts().unwrap_or_default().iter().map(about_part);
        findings.extend(parts.filter(|finding| finding.concern == Concern::Doubt));
    }
    findings.extend(about_solution(level, analysis));
    findings.sort_by_key(|finding| finding.concern);
    findings
}
