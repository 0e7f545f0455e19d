//! The few ways to finish a turn that are worth looking ahead from.

use super::{
    judge::Judge,
    search::{self, RatedTurn, Search},
    sense, tally,
};
use crate::{
    engine::{Draft, SeatView, way_out},
    players::normal,
};

const LONGEST: usize = 5;
/// How far behind the best a turn may be, as a share of a round's spread.
const MARGIN: f32 = 0.04;

/// The network's choice, and then the sound turns that it rates nearly as high, in order.
pub fn shortlist<'a>(view: &'a SeatView, judge: &mut Judge) -> Vec<RatedTurn<'a>> {
    let mut start = Draft::new(view);
    let mut lays = vec![start.clone()];
    let best = search::best_noting(start.clone(), judge, |lay| lays.push(lay.clone()));
    let out = way_out::find(&start);
    start.keep = view.kept_to_play_on();
    lays.extend(neighbours(&best.draft, &start));

    let mut turns = other_discards(&best, judge);
    let mut tried = vec![best.draft.clone()];
    for mut lay in lays {
        while let Some(longer) = sense::completed(&lay) {
            lay = longer;
        }
        if !tried.iter().any(|other| other.lays_the_same_as(&lay)) {
            turns.push(Search { judge }.finish(&lay));
            tried.push(lay);
        }
    }
    turns.sort_by(|one, other| other.value.total_cmp(&one.value));
    let floor = best.value - MARGIN * tally::spread(view.rules());
    let mut has_other_ending = false;
    let best_goes_out = best.draft.goes_out();
    let mut list = vec![best];
    for turn in turns {
        // The network knows only the round, so it may be far out on whether to end it.
        let is_other_ending = turn.draft.goes_out() != best_goes_out && !has_other_ending;
        let is_close = turn.value >= floor && list.len() < LONGEST;
        if (is_close || is_other_ending) && is_sensible(&turn, &start, out.as_ref()) {
            has_other_ending |= is_other_ending;
            list.push(turn);
        }
    }
    list
}

/// The lays that differ from this one by a card or a group.
fn neighbours<'a>(lay: &Draft<'a>, start: &Draft<'a>) -> Vec<Draft<'a>> {
    let naturals = (lay
        .rules
        .meld_ranks()
        .iter()
        .filter(|&&rank| lay.held(rank) > 0))
    .flat_map(|&rank| {
        search::natural_steps(lay, rank)
            .into_iter()
            .map(move |step| (rank, step))
    });
    let longer =
        naturals
            .chain(search::wild_steps(lay))
            .filter_map(|(rank, (naturals, wilds, to))| {
                let mut longer = lay.clone();
                longer.keep = start.keep;
                longer.lay(rank, naturals, wilds, to).then_some(longer)
            });
    let shorter = lay.with_one_fewer(start).map(|(_, lay)| lay);
    longer
        .chain(shorter)
        .chain(lay.with_a_group_fewer(start))
        .collect()
}

fn other_discards<'a>(turn: &RatedTurn<'a>, judge: &mut Judge) -> Vec<RatedTurn<'a>> {
    let draft = &turn.draft;
    let cards = draft
        .ranks_to_discard()
        .filter_map(|rank| draft.card_to_discard(rank));
    let others =
        cards.filter(|&card| Some(card) != turn.discard && !sense::is_wasteful(draft, card));
    let rated = others.map(|card| RatedTurn {
        discard: Some(card),
        value: judge.value(draft, Some(card)),
        ..turn.clone()
    });
    rated.collect()
}

fn is_sensible(turn: &RatedTurn, start: &Draft, out: Option<&Draft>) -> bool {
    let lay = &turn.draft;
    let is_legal = || lay.is_empty() || lay.view.preview_meld(&lay.groups()).is_ok();
    (lay.goes_out() && start.side.down)
        || (turn.is_sound
            && is_legal()
            && !out.is_some_and(|out| normal::is_passed_up(out, lay))
            && normal::without_waste(start, lay.clone()).lays_the_same_as(lay))
}
