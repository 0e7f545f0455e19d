//! Whole lays for a table without suggestions. Each follows a fixed recipe, and none is judged.

use super::{easy, possible};
use crate::engine::{Draft, Group, Phase, SeatView, way_out};

/// The naturals alone, with any wilds that an opening needs; then everything that can go down.
pub fn whole_lays(view: &SeatView) -> Vec<Vec<Group>> {
    if view.check_phase(Phase::Play).is_err() {
        return Vec::new();
    }
    let start = if view.side().down {
        Some(Draft::new(view))
    } else {
        possible::lay(view)
    };
    let naturals = start.map(|mut draft| {
        draft.keep = view.kept_to_play_on();
        draft.meld_naturals();
        draft.add_to_books(usize::MAX);
        draft
    });
    let out = way_out::find(&Draft::new(view))
        .filter(|out| !out.is_empty() && view.may_go_out(&out.side));
    let mut lays = Vec::from_iter(naturals.into_iter().chain(out.or_else(|| easy::lay(view))));
    lays.dedup_by(|one, other| one.lays_the_same_as(other));
    let lays = lays.iter().map(Draft::groups);
    lays.filter(|lay| view.preview_meld(lay).is_ok()).collect()
}
