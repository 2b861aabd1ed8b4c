//! The bar below the board: the par, what the audit finds, and the finding that matters most.

use accesskit::Role;
use bevy::prelude::*;

use super::analysis::{DraftAnalysis, DraftVerdict};
use super::findings::{
    Concern, Evidence, Finding, describe_every_win, describe_fairness, describe_rating,
    describe_verdict, ranked_findings,
};
use super::proof_page::{ProofPage, ProofTab, finding_row};
use super::state::InEditor;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::ui::theme::{ACCENT, BACKGROUND, BORDER, CONTROL, DANGER, PANEL_WIDTH, SURFACE};
use crate::game::ui::{Layer, OpenPage, Ui, Widget, column, label, row, text};
use crate::game::view::{Depth, Overlay, Overlays, centre};
use crate::localization::{LocalizedText, tr};
use crate::search::WorkingPart;

/// It is the same whatever the bar says, so that the board stays put while it is drawn on.
pub(super) const BAR_HEIGHT: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_bar.in_set(GameSystems::Describe).in_set(OnScreen(Screen::Editor)),
    );
}

fn describe_bar(
    draft: Single<&Draft, With<InEditor>>,
    analysis: DraftAnalysis,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
    mut ui: ResMut<Ui>,
) {
    let level = draft.level();
    let verdict = analysis.verdict(level);
    if let DraftVerdict::Checking { .. } = verdict {
        redraw.request_in(0.1);
    }
    let (words, colour) = describe_verdict(&verdict);
    let verdict_line = text(words, 15.0).bold().colour(colour).grow();
    let head = row(4.0).child(verdict_line).children(ProofTab::ALL.map(tab_button));

    let findings = ranked_findings(level, &analysis);
    let evidence = findings.first().and_then(|first| first.evidence);
    if let Some(Evidence::WinWithoutPart(WorkingPart::Crate(cell))) = evidence {
        overlays.push(Overlay::new(Art::Ring, centre(cell), 1.2, Depth::Over).tinted(ACCENT));
    }
    let cross =
        |&cell| Overlay::new(Art::Cross, centre(cell) + 0.3, 0.42, Depth::Effect).tinted(DANGER);
    overlays.extend(analysis.needless().iter().map(cross));

    // If the summary is too long, only its own text is made smaller.
    let fills_rest = || column(3.0).grow().style(|node| node.min_height = px(0));
    let card = fills_rest()
        .pad(13.0, 8.0)
        .fill(SURFACE, 10.0)
        .outline(BORDER)
        .child(head)
        .child(fills_rest().children(summary(&verdict, &analysis)))
        .children(headline(findings).map(|finding| finding_row(&finding, 13.0).keyed("finding")));
    let dock_below = |node: &mut Node| {
        node.position_type = PositionType::Absolute;
        node.left = px(0);
        node.right = px(PANEL_WIDTH);
        node.bottom = px(0);
        node.padding = UiRect { left: px(12), right: px(4), top: px(8), bottom: px(10) };
    };
    let bar = column(0.0).height(BAR_HEIGHT).fill(BACKGROUND, 0.0).style(dock_below);
    ui.show(Layer::Bar, bar.role(Role::Region, tr!("proof-title")).blocks_pointer().child(card));
}

fn tab_button(tab: ProofTab) -> Widget {
    row(0.0)
        .centred()
        .height(26.0)
        .pad(10.0, 0.0)
        .fill(CONTROL, 6.0)
        .child(label(tab.label(), 13.0).bold())
        .pressable(tab.label(), OpenPage::new(ProofPage::at(tab)))
}

/// A line for the audit and one for the rating, or what to do if the draft has no win to look into.
fn summary(verdict: &DraftVerdict, analysis: &DraftAnalysis) -> Vec<Widget> {
    if analysis.shortest_win().is_none() {
        let advice = match verdict {
            DraftVerdict::Winnable { par: 0 } => tr!("proof-won-at-start"),
            DraftVerdict::Unwinnable => tr!("proof-unwinnable"),
            _ => return Vec::new(),
        };
        return vec![text(advice, 13.0).dim()];
    }
    let audit = match analysis.audit() {
        None => tr!("audit-checking").into(),
        Some(None) => tr!("audit-too-large").into(),
        Some(Some(audit)) => describe_fairness(audit).and(Some(describe_every_win(audit))),
    };
    let rating = analysis.rating().flatten();
    let rating = rating.map(|rating| describe_rating(rating, analysis.needless().len()));
    let lines = [text(audit, 13.0)].into_iter().chain(rating.map(|words| text(words, 12.0).dim()));
    lines.map(|line| line.style(|node| node.flex_shrink = 0.0)).collect()
}

/// The first of the ranked findings, with a count of the other worries. If there is no worry, it is
/// all of them in one.
fn headline(findings: Vec<Finding>) -> Option<Finding> {
    let worries = findings.iter().filter(|finding| finding.concern <= Concern::Doubt).count();
    if worries == 0 {
        let words = LocalizedText::list(findings.iter().map(|finding| &finding.words), " ");
        return Some(Finding { words, concern: findings.first()?.concern, evidence: None });
    }
    let first = findings.into_iter().next()?;
    let more = (worries > 1).then(|| tr!("proof-more-findings", more = worries - 1));
    Some(Finding { words: first.words.and(more), ..first })
}
