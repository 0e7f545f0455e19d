//! Part of a turn as a plan, from the view that it starts from.

use super::{Style, card, groups};
use crate::engine::{Move, Phase, SeatView, text::listed};

/// A player's moves beside those of a computer.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    /// The player's, and the computer's.
    pub moves: [&'a [Move]; 2],
    pub level: &'a str,
    /// Negative where the computer's are better.
    pub gain: i32,
    pub reason: &'a str,
    pub was_suggested: bool,
}

pub fn compared(view: &SeatView, verdict: Verdict, style: Style) -> String {
    let Verdict { level, gain, .. } = verdict;
    let round = view.table.round + 1;
    let turn = view.table.turns_played() + 1;
    let points = style.bold(&format!("about {} points", style.points(gain.abs())));
    let (outcome, chosen) = match (gain < 0, verdict.was_suggested) {
        (true, true) => (
            format!("went as I would suggest, and my suggestion gave away {points}"),
            "My suggestion is to",
        ),
        (true, false) => (format!("gave away {points}"), "You chose to"),
        (false, was_suggested) => (
            format!("gained {points} on the {level} computer"),
            if was_suggested {
                "As I would suggest, you chose to"
            } else {
                "You chose to"
            },
        ),
    };
    let [own, other] = verdict.moves.map(|it| moves(view, it, style));
    format!(
        "In round {round}, turn {turn} {outcome}.\n{} {own}.\n{} {other}.\n{} {}",
        style.bold(chosen),
        style.bold(&format!("The {level} computer would")),
        style.bold("Why:"),
        verdict.reason,
    )
}

/// `lay 3 kings and discard the 5♥`.
fn moves(view: &SeatView, moves: &[Move], style: Style) -> String {
    let mut steps = Vec::new();
    let mut laid = Vec::new();
    for action in moves {
        match action {
            Move::Pick(pile) => steps.push(format!("pick pile {}", pile + 1)),
            Move::Draw => steps.push("draw".into()),
            Move::Take(lay) => {
                let top = view
                    .table
                    .top_discard()
                    .map_or("discard".into(), |top| card(top, style));
                steps.push(match groups(lay, style).as_str() {
                    "" => format!("take the {top}"),
                    lay => format!("take the {top} with {lay}"),
                });
            }
            Move::Meld(lay) => laid.extend_from_slice(lay),
            Move::Discard(one) => steps.push(format!("discard the {}", card(*one, style))),
            Move::AskLeave => steps.push("ask to go out".into()),
            Move::Answer(yes) => steps.push(if *yes { "say yes" } else { "say no" }.into()),
        }
    }
    if view.table.phase == Phase::Play {
        let after = view.preview_meld(&laid).ok();
        let (side, left) = after.as_ref().map_or((view.side(), view.hand.len()), |it| {
            (&it.side, it.hand.len())
        });
        let discards = matches!(moves.last(), Some(Move::Discard(_)));
        if view.goes_out_leaving(side, left) && left == usize::from(discards) {
            steps.push("go out".into());
        } else if !view.me().in_foot && left == usize::from(discards) {
            steps.push(format!("pick up the {}", view.me().next_pile()));
        }
        if !laid.is_empty() {
            steps.insert(0, format!("lay {}", groups(&laid, style)));
        }
    }
    match &steps[..] {
        [rest @ .., last] if !rest.is_empty() && !laid.is_empty() => {
            format!("{}, and {last}", rest.join(", "))
        }
        _ => listed(steps, "and"),
    }
}
