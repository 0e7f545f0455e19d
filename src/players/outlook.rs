//! How a round stands, and whether it is a good time to end it.

use crate::engine::{Card, Leave, Seat, SeatView, Side, SideScore, rules::MAX_ROUNDS};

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

/// Judges `leaver` going out with the viewer's side's table at `side`.
pub(super) fn ending(view: &SeatView, side: &Side, leaver: Seat) -> Ending {
    let (table, rules) = (view.table, view.rules());
    let ours = table.side_of(view.seat);
    // With the table's cards out of the count, a pack's average is near enough.
    let pack: i32 = (Card::all().chain([Card::JOKER]))
        .map(|card| rules.held_score(card))
        .sum();
    let plain_card = -(rules.high_card + rules.low_card) / 2;
    let held = |seat: Seat| {
        let player = &table.players[seat];
        let hand = match seat == view.seat {
            true => view.hand.iter().map(|card| rules.held_score(card)).sum(),
            false => player.hand as i32 * plain_card,
        };
        hand + player.foot as i32 * pack / 54
    };
    let round_score = |index: usize| {
        let (side, bonus) = match index == ours {
            true => (side, rules.going_out_bonus),
            false => (&table.sides[index], 0),
        };
        let stayers = table.seats_of(index).filter(|&seat| seat != leaver);
        SideScore::on_table(side, rules).total() + bonus + stayers.map(held).sum::<i32>()
    };
    let round: Vec<_> = (0..table.sides.len()).map(round_score).collect();
    let mut totals = table.totals();
    (totals.iter_mut().zip(&round)).for_each(|(total, score)| *total += score);
    let leads = |scores: &[i32]| scores.iter().all(|&score| score <= scores[ours]);
    let mut stayers = table.partners_of(leaver);
    let ending = if ends_game(view, &totals) {
        return match leads(&totals) {
            true => Ending::WinsGame,
            false => Ending::LosesGame,
        };
    } else if stayers.any(|seat| !table.players[seat].in_foot) {
        Ending::CostsPartner
    } else if !leads(&round) {
        Ending::LosesRound
    } else {
        return Ending::WinsRound;
    };
    match end_is_near(view) {
        true => Ending::NowOrNever,
        false => ending,
    }
}

/// Whether the game is over if this round leaves these totals.
pub(super) fn ends_game(view: &SeatView, totals: &[i32]) -> bool {
    let rules = view.rules();
    view.table.round + 1 >= rules.rounds().unwrap_or(MAX_ROUNDS)
        || (rules.target_score > 0 && totals.iter().any(|&total| total >= rules.target_score))
}

/// Whether the round may well end before this seat plays again.
pub(super) fn end_is_near(view: &SeatView) -> bool {
    let (table, rules) = (view.table, view.rules());
    let ours = table.side_of(view.seat);
    let may_leave = |(seat, player): (Seat, &crate::engine::Player)| {
        let side = table.side_of(seat);
        player.in_foot && side != ours && table.sides[side].lacking(rules).total() == 0
    };
    (table.reshuffles >= rules.reshuffles && table.stock < rules.draw * table.players.len())
        || table.players.iter().enumerate().any(may_leave)
}

/// Whether books and a partner's leave are all that could stand between this seat and going out.
pub(super) fn may_try_for_out(view: &SeatView) -> bool {
    let mut partners = view.table.partners_of(view.seat);
    view.me().in_foot
        && view.table.turn.leave != Leave::Refused
        && (!view.rules().partners_in_foot || partners.all(|seat| view.table.players[seat].in_foot))
}

/// Whether this seat would have to ask before going out, and has not.
pub(super) fn awaits_leave(view: &SeatView) -> bool {
    view.rules().needs_leave() && view.table.turn.leave == Leave::NotAsked
}
