//! How a round stands, and whether it is a good time to end it.

use crate::engine::{Permission, Player, Rank, Seat, SeatView, Side, SideScore, rules::MAX_ROUNDS};

/// What going out now would probably mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    WinsGame,
    LosesGame,
    /// A partner would be caught with a whole foot.
    CostsPartner,
    LosesRound,
    /// Not a good one, but the round is about to end anyway.
    NowOrNever,
    WinsRound,
}

impl Ending {
    pub fn is_wanted(self) -> bool {
        matches!(self, Self::WinsGame | Self::NowOrNever | Self::WinsRound)
    }
}

/// Judges `finisher` going out with the viewer's side's table at `side`.
pub(super) fn ending(view: &SeatView, side: &Side, finisher: Seat) -> Ending {
    let table = view.table;
    if table.went_out.is_some() || view.is_obliged() {
        return Ending::NowOrNever;
    }
    match final_lead(view, side, finisher) {
        Some(0..) => Ending::WinsGame,
        Some(_) => Ending::LosesGame,
        None => {
            let mut stayers = table.partners_of(finisher);
            let costs_partner = stayers.any(|seat| !table.players[seat].in_foot);
            if !costs_partner && lead(view, &likely_scores(view, side, finisher)) >= 0 {
                Ending::WinsRound
            } else if end_is_near(view) {
                Ending::NowOrNever
            } else if costs_partner {
                Ending::CostsPartner
            } else {
                Ending::LosesRound
            }
        }
    }
}

/// If `finisher` going out would end the game: by how much the viewer's side would probably win it.
pub(super) fn final_lead(view: &SeatView, side: &Side, finisher: Seat) -> Option<i32> {
    let rules = view.rules();
    let is_last = view.table.round + 1 >= rules.rounds().unwrap_or(MAX_ROUNDS);
    if !is_last && rules.target_score == 0 {
        return None;
    }
    let totals = likely_totals(view, side, finisher);
    (is_last || totals.iter().any(|&total| total >= rules.target_score))
        .then(|| lead(view, &totals))
}

/// By how much the viewer's side would probably lead the game, if `finisher` went out.
pub(super) fn lead_in_game(view: &SeatView, side: &Side, finisher: Seat) -> i32 {
    lead(view, &likely_totals(view, side, finisher))
}

fn likely_totals(view: &SeatView, side: &Side, finisher: Seat) -> Vec<i32> {
    let mut totals = view.table.totals();
    let round = likely_scores(view, side, finisher);
    (totals.iter_mut().zip(round)).for_each(|(total, score)| *total += score);
    totals
}

fn lead(view: &SeatView, scores: &[i32]) -> i32 {
    let ours = view.table.side_of(view.seat);
    let rivals = (0..scores.len()).filter(|&side| side != ours);
    scores[ours] - rivals.map(|side| scores[side]).max().unwrap_or(0)
}

/// Each side's score for the round.
fn likely_scores(view: &SeatView, ours: &Side, finisher: Seat) -> Vec<i32> {
    let table = view.table;
    let rules = view.rules();
    let score = |index: usize| {
        let stayers = table.seats_of(index).filter(|&seat| seat != finisher);
        let held: i32 = stayers.map(|seat| likely_held(view, seat)).sum();
        if index != table.side_of(finisher) {
            return SideScore::on_table(&table.sides[index], rules).total() + held;
        }
        // A partner who is asking has yet to lay the last cards, and any books that they finish.
        let lacking = ours.lacking(rules);
        let to_come = lacking.clean as i32 * rules.clean_bonus
            + lacking.dirty as i32 * rules.dirty_bonus
            + lacking.wild as i32 * rules.wild_bonus
            - if finisher == view.seat {
                0
            } else {
                likely_held(view, finisher)
            };
        SideScore::on_table(ours, rules).total() + rules.going_out_bonus + to_come + held
    };
    (0..table.sides.len()).map(score).collect()
}

/// What a seat's hand and foot would probably score if the round ended: zero or less.
pub(super) fn likely_held(view: &SeatView, seat: Seat) -> i32 {
    let rules = view.rules();
    let player = &view.table.players[seat];
    let score = |card| rules.held_score(card);
    let deck = 52 + rules.jokers_per_deck as i32;
    let naturals: i32 = Rank::NATURALS.iter().map(|&rank| rules.value(rank)).sum();
    let pack = 2 * (rules.red_three + rules.black_three)
        - 4 * (naturals + rules.deuce)
        - (deck - 52) * rules.joker;
    // Threes are thrown first, so a hand holds far fewer of them than a foot.
    let hand = if seat == view.seat {
        view.hand.iter().map(score).sum()
    } else {
        player.hand as i32 * (pack / deck - 2 * rules.high_card) / 3
    };
    hand + (player.knee + player.foot) as i32 * pack / deck
}

/// Whether the round may well end before this seat plays again.
pub(super) fn end_is_near(view: &SeatView) -> bool {
    let table = view.table;
    let rules = view.rules();
    let ours = table.side_of(view.seat);
    let could_go_out = |(seat, player): (Seat, &Player)| {
        let side = table.side_of(seat);
        player.in_foot && side != ours && table.sides[side].lacking(rules).total() == 0
    };
    let is_last_stock = table.reshuffles >= rules.reshuffles && !table.has_spare_deck();
    table.went_out.is_some()
        || (is_last_stock && table.stock < rules.draw * table.players.len())
        || table.players.iter().enumerate().any(could_go_out)
}

/// Whether this seat would have to ask before going out, and has not.
pub(super) fn awaits_permission(view: &SeatView) -> bool {
    view.needs_permission() && view.table.turn.leave == Permission::NotAsked
}
