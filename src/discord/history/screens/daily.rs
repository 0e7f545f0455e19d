//! How a try at the daily deal went.

use crate::{
    host::{Placing, Table},
    players::daily,
    render::text::Style,
};

/// `ahead by 350`.
pub fn lead_in_words(lead: i32, style: Style) -> String {
    match lead {
        0 => "level".into(),
        1.. => format!("ahead by {}", style.points(lead)),
        _ => format!("behind by {}", style.points(-lead)),
    }
}

pub fn placing(table: &Table, placing: Placing, style: Style) -> String {
    let Placing { place, out_of, .. } = placing;
    let own = lead_in_words(table.public().map_or(0, daily::lead), style);
    let expert = lead_in_words(placing.expert_lead, style);
    format!(
        "You ended **{own}**, which is **number {place} of {out_of}** so far. In your seat, the expert computer ended {expert}."
    )
}
