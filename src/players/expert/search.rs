//! The search for the best lay and discard.

use smallvec::SmallVec;

use super::{judge::Judge, sense};
use crate::{
    engine::{Card, Draft, Meld, Move, Rank, Target, rules::LastDiscard, way_out},
    players::{normal, opening, outlook},
};

/// The rest of a turn.
#[derive(Clone)]
pub struct RatedTurn<'a> {
    pub draft: Draft<'a>,
    /// None if the lay leaves no card.
    pub discard: Option<Card>,
    pub value: f32,
    /// It does nothing that is plainly wrong.
    pub is_sound: bool,
}

impl RatedTurn<'_> {
    fn beats(&self, other: &RatedTurn) -> bool {
        (self.is_sound, self.value) > (other.is_sound, other.value)
    }

    /// As far as they can be known now: to the discard, the next pile, or a question to the partner.
    pub fn moves(&self) -> Vec<Move> {
        let draft = &self.draft;
        if draft.goes_out() && outlook::awaits_permission(draft.view) {
            return vec![Move::AskLeave];
        }
        let lay = (!draft.is_empty()).then(|| Move::Meld(draft.groups()));
        let discard = self.discard.filter(|_| !draft.view.earns_pile(&draft.side));
        lay.into_iter().chain(discard.map(Move::Discard)).collect()
    }

    pub fn first_move(&self) -> Move {
        self.moves().swap_remove(0)
    }
}

/// Naturals, wilds, and where they go.
type Step = (usize, usize, Target);

/// Starts from several lays, since reaching the foot or going out gains only at the last card.
pub fn best<'a>(start: Draft<'a>, judge: &mut Judge) -> RatedTurn<'a> {
    best_noting(start, judge, |_| {})
}

/// The same. `note` sees each lay that was in the running.
pub fn best_noting<'a>(
    mut start: Draft<'a>,
    judge: &mut Judge,
    mut note: impl FnMut(&Draft<'a>),
) -> RatedTurn<'a> {
    judge.start_from(&start);
    let mut search = Search { judge };
    let mut best = search.finish(&start);
    if !start.side.down {
        match opening::open_carefully(start) {
            Some(opening) => start = opening,
            None => return best,
        }
    }
    let view = start.view;
    let rules = start.rules;
    let out = way_out::find(&start);
    // A lay that stops one card short, or spoils a clean book, might not go out after all.
    let is_sure = rules.last_discard != LastDiscard::Forbidden && !rules.wilds_on_clean_books;
    start.keep = if is_sure && view.may_try_for_out() && start.side.lacking(rules).total() == 0 {
        rules.fewest_final_discards()
    } else {
        view.kept_to_play_on()
    };
    let mut careful = start.clone();
    normal::build(&mut careful);
    let to_foot = search.run_for_foot(&start);
    let climbed = search.climb(start.clone());
    let careful = (!careful.lays_the_same_as(&climbed)).then(|| search.add_wilds(careful));
    for draft in [Some(climbed), careful, to_foot, out.clone()]
        .into_iter()
        .flatten()
        .filter(|draft| draft.goes_out() || draft.keeps_enough())
    {
        note(&draft);
        if !draft.lays_the_same_as(&best.draft) {
            let turn = search.finish(&draft);
            if turn.beats(&best) {
                best = turn;
            }
        }
    }
    start.keep = view.kept_to_play_on();
    let mended = if best.is_sound {
        normal::without_waste(&start, best.draft.clone())
    } else {
        normal::build_without_waste(start)
    };
    if !mended.lays_the_same_as(&best.draft) && mended.keeps_enough() {
        best = search.finish(&mended);
    }
    match out.filter(|out| normal::is_passed_up(out, &best.draft)) {
        Some(out) => search.finish(&out),
        None => best,
    }
}

pub struct Search<'a, 'b> {
    pub judge: &'a mut Judge<'b>,
}

impl Search<'_, '_> {
    /// With anything that has to be added, and the best discard.
    pub fn finish<'a>(&mut self, draft: &Draft<'a>) -> RatedTurn<'a> {
        if let Some(longer) = sense::completed(draft) {
            return self.finish(&longer);
        }
        let mut best = None;
        for rank in draft.ranks_to_discard() {
            let card = draft.card_to_discard(rank);
            let is_sound = card.is_none_or(|card| !sense::is_wasteful(draft, card));
            // Of two bad discards, a natural goes before a wild.
            let rating = (
                is_sound,
                is_sound || !rank.is_wild(),
                self.judge.value(draft, card),
            );
            if best.is_none_or(|(_, most)| rating > most) {
                best = Some((card, rating));
            }
        }
        let (discard, (is_sound, _, value)) =
            best.unwrap_or_else(|| (None, (true, true, self.judge.value(draft, None))));
        let is_sound = is_sound && !sense::scatters_wilds(draft);
        let draft = draft.clone();
        RatedTurn {
            draft,
            discard,
            value,
            is_sound,
        }
    }

    /// With an obvious discard, which is enough to compare lays.
    fn glance(&mut self, draft: &Draft) -> f32 {
        let use_for = |&rank: &Rank| match rank {
            Rank::Three => 0,
            Rank::Two | Rank::Joker => usize::MAX,
            _ => draft.held(rank) + draft.side.meld(rank).size(),
        };
        let discard = draft
            .ranks_to_discard()
            .min_by_key(use_for)
            .and_then(|rank| draft.card_to_discard(rank));
        self.judge.value(draft, discard)
    }

    /// The best of `steps` that is worth more than `floor`.
    fn best_step<'a>(
        &mut self,
        draft: &Draft<'a>,
        steps: impl IntoIterator<Item = (Rank, Step)>,
        mut floor: f32,
    ) -> Option<(Draft<'a>, f32)> {
        let mut next = draft.clone();
        let mut best = None;
        for (rank, (naturals, wilds, to)) in steps {
            if next.lay(rank, naturals, wilds, to) {
                let value = self.glance(&next);
                let tried = std::mem::replace(&mut next, draft.clone());
                if value > floor {
                    (floor, best) = (value, Some((tried, value)));
                }
            }
        }
        best
    }

    /// Naturals a rank at a time, since they do not compete, and then the wilds, which do.
    fn climb<'a>(&mut self, mut draft: Draft<'a>) -> Draft<'a> {
        let mut value = self.glance(&draft);
        for &rank in draft.rules.meld_ranks() {
            while draft.held(rank) > 0 {
                let steps = natural_steps(&draft, rank)
                    .into_iter()
                    .map(|step| (rank, step));
                match self.best_step(&draft, steps, value) {
                    Some(better) => (draft, value) = better,
                    None => break,
                }
            }
        }
        self.add_wilds(draft)
    }

    fn add_wilds<'a>(&mut self, mut draft: Draft<'a>) -> Draft<'a> {
        if draft.wilds() > 0 {
            let mut value = self.glance(&draft);
            while let Some(better) = self.best_step(&draft, wild_steps(&draft), value) {
                (draft, value) = better;
            }
        }
        draft
    }

    /// The best lay that reaches the foot this turn, if one does.
    fn run_for_foot<'a>(&mut self, start: &Draft<'a>) -> Option<Draft<'a>> {
        if start.view.me().in_foot || start.view.awaits_first_book() || !start.might_empty_hand() {
            return None;
        }
        let mut draft = start.clone();
        draft.meld_naturals();
        draft.add_to_books(usize::MAX);
        draft.start_with_wilds(2);
        if draft.left() > draft.wilds() + 1 {
            draft.start_with_wilds(1);
        }
        if draft.left() > draft.wilds() + 1 {
            return None;
        }
        while draft.left() > 1 {
            (draft, _) = self.best_step(&draft, wild_steps(&draft), f32::MIN)?;
        }
        Some(self.add_wilds(draft))
    }
}

pub fn natural_steps(draft: &Draft, rank: Rank) -> SmallVec<[Step; 6]> {
    let room = draft.room(rank);
    let mut steps = SmallVec::new();
    let held = draft
        .held(rank)
        .min(draft.left().saturating_sub(draft.keep));
    steps.push((held.min(room), 0, Target::Meld));
    if held >= room {
        // The side may want this book dirty, now or later.
        steps.extend([(room - 1, 1, Target::Meld), (room - 1, 0, Target::Meld)]);
    }
    if draft.side.has_book(rank) {
        steps.push((held, 0, Target::Book));
    }
    steps
}

pub fn wild_steps(draft: &Draft) -> SmallVec<[(Rank, Step); 24]> {
    let rules = draft.rules;
    let mut steps = SmallVec::new();
    let wild_meld = rules.wild_melds.then_some(&Rank::WILDS);
    for &rank in Rank::NATURALS.iter().chain(wild_meld) {
        let held = if rank.is_wild() { 0 } else { draft.held(rank) };
        let room = draft.room(rank);
        let size = draft.side.meld(rank).size() + held;
        let fewest = Meld::SHORTEST.saturating_sub(size).max(1);
        let to_finish = room.saturating_sub(held);
        if fewest <= draft.wilds().min(room) {
            steps.push((rank, (held.min(room - fewest), fewest, Target::Meld)));
        }
        if to_finish > fewest && to_finish <= draft.wilds() {
            steps.push((rank, (held, to_finish, Target::Meld)));
        }
        if rules.wilds_go_on_books() && draft.side.has_book(rank) {
            steps.push((rank, (0, 1, Target::Book)));
        }
    }
    steps
}
