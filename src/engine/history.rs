//! Looking back on a game: its finished turns, and the cards that each finished round left.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cards, Deal, Entry, Game, Move, Pile, PublicView, Refill, Rules, Seat, Seed, Turn};

/// It has nothing of a turn under way, and no hidden card of a round that was not played out.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// Oldest first, and so by their numbers in the game.
    pub turns: Vec<Turn>,
    pub rounds: Vec<RoundEnd>,
}

/// A round as it was scored.
#[derive(Clone, Debug)]
pub struct RoundEnd {
    pub table: PublicView,
    /// By seat.
    pub players: Vec<Leftover>,
}

/// What one player ended a round with.
#[derive(Clone, Debug, Default)]
pub struct Leftover {
    /// Those that still had cards, in the order played.
    pub piles: Vec<(Pile, Cards)>,
    /// Laid aside in the round.
    pub red_threes: u8,
    pub cut_perfectly: bool,
}

/// What one seat did in a game that its scores do not show. It is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feats {
    pub takes: usize,
    /// In cards, as the next two are.
    pub biggest_take: usize,
    pub most_laid: usize,
    pub laid: usize,
    /// Rounds in which they reached their foot before anyone else.
    pub first_in_foot: usize,
    /// Still held when rounds ended.
    pub red_threes_caught: usize,
}

impl History {
    /// By seat, from the turns that count, which are given by their seats and numbers.
    pub fn feats(&self, players: usize, counts: impl Fn(Seat, usize) -> bool) -> Vec<Feats> {
        let mut feats = vec![Feats::default(); players];
        let mut last_with_foot = None;
        for (number, turn) in self.turns.iter().enumerate() {
            let is_first =
                turn.reached_foot && last_with_foot.replace(turn.round) != Some(turn.round);
            if counts(turn.seat, number) {
                let own = &mut feats[turn.seat];
                own.takes += usize::from(turn.took.is_some());
                own.biggest_take = own.biggest_take.max(turn.big_take().unwrap_or(0));
                own.laid += turn.cards_laid();
                own.first_in_foot += usize::from(is_first);
                own.most_laid = own.most_laid.max(turn.cards_laid());
            }
        }
        for end in &self.rounds {
            let last_turn = end.table.turns_played().saturating_sub(1);
            for (seat, player) in end.players.iter().enumerate() {
                if counts(seat, last_turn) {
                    let held = player.piles.iter().flat_map(|(_, cards)| cards.iter());
                    feats[seat].red_threes_caught += held.filter(|it| it.is_red_three()).count();
                }
            }
        }
        feats
    }

    /// None if the log is not a legal game.
    pub fn of(rules: &Arc<Rules>, log: &[Entry]) -> Option<History> {
        let mut history = History::default();
        let mut players = Vec::new();
        walk(rules, log, |step, game| {
            let table = game.public();
            if let Step::Dealt(deal, _, red_threes) = step {
                let dealer = table.dealer(table.round);
                let dealt = |(seat, &red_threes)| Leftover {
                    piles: Vec::new(),
                    red_threes,
                    cut_perfectly: deal.is_perfect_cut(seat, &table.rules, dealer),
                };
                players = red_threes.iter().enumerate().map(dealt).collect();
            }
            if table.turns_played() > history.turns.len()
                && let Some(turn) = table.recent.back()
            {
                players[turn.seat].red_threes += turn.red_threes;
                history.turns.push(turn.clone());
            }
            if table.scores.len() > history.rounds.len() {
                let mut players = std::mem::take(&mut players);
                for (seat, player) in players.iter_mut().enumerate() {
                    player.piles = piles_of(game, seat);
                }
                let table = table.clone();
                history.rounds.push(RoundEnd { table, players });
            }
        })?;
        Some(history)
    }

    /// The numbers of a round's finished turns.
    pub fn turns_of(&self, round: usize) -> std::ops::Range<usize> {
        let before = |round| self.turns.partition_point(|turn| turn.round < round);
        before(round)..before(round + 1)
    }
}

/// Shows `watch` the game after each deal and move of a log, with the move. None if it is not a legal game.
pub(crate) fn follow_log(
    rules: &Arc<Rules>,
    log: &[Entry],
    mut watch: impl FnMut(&Game, Option<(Seat, &Move)>),
) -> Option<()> {
    walk(rules, log, |step, game| match step {
        Step::Dealt(..) => watch(game, None),
        Step::Moved(seat, action, _) => watch(game, Some((seat, action))),
    })
}

fn piles_of(game: &Game, seat: Seat) -> Vec<(Pile, Cards)> {
    let held = &game.held[seat];
    let player = &game.table.players[seat];
    let face_down = player.face_down().map(|(pile, _)| pile);
    let names = std::iter::once(player.pile(&game.table.rules)).chain(face_down);
    let cards = std::iter::once(&held.hand).chain(held.face_down.iter().rev());
    let piles = names.zip(cards.cloned());
    piles.filter(|(_, cards)| !cards.is_empty()).collect()
}

pub(super) enum Step<'a> {
    /// With the red threes that each seat laid aside before its first turn.
    Dealt(&'a Deal, &'a Seed, &'a [u8]),
    /// With any refill of the stock that it led to.
    Moved(Seat, &'a Move, Option<Refill>),
}

/// Plays a log through without its undone lays, and shows `visit` each step and the game after it.
/// None if the log is not a legal game.
pub(super) fn walk(
    rules: &Arc<Rules>,
    log: &[Entry],
    mut visit: impl FnMut(Step, &Game),
) -> Option<()> {
    let (&Entry::Start { players, first }, log) = log.split_first()? else {
        return None;
    };
    let mut game = Game::new(rules.clone(), players, first).ok()?;
    let mut seed = None;
    for entry in without_undone_lays(log)? {
        match entry {
            Entry::Deal(new) => {
                let deal = new.deal(rules, players);
                let mut red_threes = vec![0; players];
                let note = |seat: Seat, laid| red_threes[seat] = laid;
                game.deal_noting(&deal, note).ok()?;
                seed = Some(new);
                visit(Step::Dealt(&deal, new, &red_threes), &game);
            }
            Entry::Move(seat, action) => {
                game.apply(*seat, action).ok()?;
                let refill = game.refill_if_due(seed?);
                visit(Step::Moved(*seat, action, refill), &game);
            }
            Entry::Start { .. } | Entry::Undo(_) | Entry::Abandon => break,
        }
    }
    Some(())
}

fn without_undone_lays(log: &[Entry]) -> Option<Vec<&Entry>> {
    let mut kept: Vec<&Entry> = Vec::new();
    for entry in log {
        if let Entry::Undo(_) = entry {
            // Another seat's pick may have come between the lay and its undoing.
            let is_lay = |entry: &&Entry| matches!(entry, Entry::Move(_, Move::Meld(_)));
            kept.remove(kept.iter().rposition(is_lay)?);
        } else {
            kept.push(entry);
        }
    }
    Some(kept)
}
