//! A player who knows what they want to lay, and gets there by reading the buttons.

use handfoot::{
    discord::{
        kit::Message,
        play::panel::{Control, Screen},
    },
    engine::{Group, Meld, Move, Phase, Rank, SeatView, Side, Target, typed::Intent},
    players,
};

use crate::panel::sitting::{LOG, PREFIX, buttons, find, labelled, offered, panel, show};

type Part = (Meld, Target);
const WILDS: [(Rank, &str); 2] = [(Rank::Two, "2"), (Rank::Joker, "Joker")];

fn count(cards: Meld, of: Rank) -> u8 {
    match of {
        Rank::Two => cards.deuces,
        Rank::Joker => cards.jokers,
        _ => cards.naturals,
    }
}

fn of_rank(parts: &[Part], rank: Rank) -> Vec<Part> {
    parts
        .iter()
        .copied()
        .filter(|part| part.0.rank == rank)
        .collect()
}

fn total(parts: &[Part], rank: Rank, of: Rank) -> u8 {
    of_rank(parts, rank)
        .iter()
        .map(|part| count(part.0, of))
        .sum()
}

fn title(rank: Rank) -> String {
    let (initial, rest) = rank.meld_word().split_at(1);
    initial.to_uppercase() + rest
}

/// A side's table after a lay. The order in which different ranks became books makes no difference.
fn outcome(view: &SeatView, groups: &[Group]) -> Option<Side> {
    let after = match view.table.phase {
        Phase::Draw => view.preview_take(groups),
        _ => view.preview_meld(groups),
    };
    let mut side = after.ok()?.side;
    side.books.sort_by_key(|book| book.rank);
    Some(side)
}

struct Player<'a> {
    view: SeatView<'a>,
    message: Message,
    /// What the builder shows as chosen.
    parts: Vec<Part>,
    taps: usize,
    goal: Option<Side>,
}

impl Player<'_> {
    fn press(&mut self, control: &Control) {
        let screen = control.screen();
        if let Screen::Build(_, selection) = &screen {
            self.parts = selection
                .0
                .iter()
                .map(|part| (part.cards, part.to))
                .collect();
        }
        (self.message, self.taps) = (panel(self.view).draw(&screen), self.taps + 1);
    }

    /// Says whether there was such a button.
    fn tap(&mut self, label: &str) -> bool {
        let found = offered(&self.message).into_iter().find(|it| it.0 == label);
        let found = found.map(|(_, control)| control);
        found.inspect(|control| self.press(control)).is_some()
    }

    /// The taps in all, if the lay is now the one wanted.
    fn finish(&self) -> Option<usize> {
        let lay = (["Lay ", "Pick up ", "Go out"].iter()).find_map(|it| find(&self.message, it))?;
        let (last, taps) = match lay.intent(&self.view) {
            Some(_) => (lay, 1),
            None => (
                find(&panel(self.view).draw(&lay.screen()), "Yes, go out")?,
                2,
            ),
        };
        let Intent::Play(Move::Meld(laid) | Move::Take(laid)) = last.intent(&self.view)? else {
            return None;
        };
        (outcome(&self.view, &laid) == self.goal).then_some(self.taps + taps)
    }

    fn switch_ranks(&mut self, wanted: &[Part]) {
        for is_on in [true, false] {
            for rank in Rank::ALL {
                let (has, wants) = (
                    !of_rank(&self.parts, rank).is_empty(),
                    of_rank(wanted, rank),
                );
                let has_naturals =
                    |parts: &[Part]| parts.iter().any(|it| it.0.naturals > 0 || rank.is_wild());
                let goes_off = wants.is_empty()
                    || !has_naturals(&wants) && has_naturals(&of_rank(&self.parts, rank));
                if is_on && has && goes_off || !is_on && !has && has_naturals(&wants) {
                    self.tap("Ranks");
                    self.tap(&(title(rank) + if is_on { " ✓" } else { "" }));
                }
            }
        }
    }

    fn move_wilds(&mut self, wanted: &[Part]) {
        for (way, sign) in [("off", 1), ("on", -1)] {
            for (rank, (wild, name)) in Rank::ALL
                .into_iter()
                .flat_map(|rank| WILDS.map(|it| (rank, it)))
            {
                let excess = i32::from(total(&self.parts, rank, wild))
                    - i32::from(total(wanted, rank, wild));
                for _ in 0..sign * excess {
                    self.tap("Move wilds");
                    let label = |name| format!("{name} {way} {}", rank.meld_word());
                    // A crowded screen offers only twos, which are then changed by counting out.
                    if !self.tap(&label(name)) && of_rank(&self.parts, rank).is_empty() {
                        self.tap(&label("2"));
                    }
                }
            }
        }
    }

    /// Opens a rank's part of this number, making it if need be, and gives its place.
    fn open(&mut self, rank: Rank, nth: usize) -> Option<usize> {
        let place = |parts: &[Part], nth| {
            let shown = parts.iter().enumerate().filter(|(place, it)| {
                it.0.size() > 0 || *place == 0 && self.view.table.phase == Phase::Draw
            });
            let places = shown
                .enumerate()
                .filter(|(_, (_, part))| part.0.rank == rank);
            places.map(|(place, _)| place).nth(nth)
        };
        let Some(place) = place(&self.parts, nth) else {
            self.open(rank, nth.checked_sub(1)?)?;
            return self
                .tap(&format!("More {} elsewhere", rank.meld_word()))
                .then(|| self.parts.len() - 1);
        };
        self.tap("How many");
        let parts = offered(&self.message)
            .into_iter()
            .filter(|it| it.0.contains(": "));
        if let Some(part) = parts.map(|it| it.1).nth(place) {
            self.press(&part);
        }
        Some(place)
    }

    fn count_out(&mut self, wanted: &[Part], takes_away: bool) {
        for rank in Rank::ALL {
            let wants = of_rank(wanted, rank);
            for nth in 0..wants.len().max(of_rank(&self.parts, rank).len()) {
                let (cards, to) = wants
                    .get(nth)
                    .copied()
                    .unwrap_or((Meld::empty(rank), Target::Meld));
                let now = of_rank(&self.parts, rank).get(nth).copied();
                let kinds = [rank, Rank::Two, Rank::Joker]
                    .into_iter()
                    .skip(rank.is_wild().into());
                let has_extra = now
                    .is_some_and(|now| kinds.clone().any(|of| count(now.0, of) > count(cards, of)));
                if now == Some((cards, to)) || takes_away && !has_extra || self.finish().is_some() {
                    continue;
                }
                let Some(place) = self.open(rank, nth) else {
                    continue;
                };
                for of in kinds {
                    while count(self.parts[place].0, of) > count(cards, of)
                        && self.tap(&format!("One {} fewer", of.word(1)))
                    {}
                    while count(self.parts[place].0, of) < count(cards, of)
                        && self.tap(&format!("One more {}", of.word(1)))
                    {}
                }
                if self.parts[place].1 != to {
                    _ = self.tap("On the book instead") || self.tap("As a meld instead");
                }
            }
        }
    }
}

/// The fewest taps for a legal lay or take, from the main screen until it is down.
pub fn taps_for(view: SeatView, groups: &[Group]) -> usize {
    let way_in = labelled(&panel(view).draw(&Screen::Main), "Choose cards");
    if view.table.phase == Phase::Draw {
        return fewest_taps(view, groups, 0, vec![way_in]);
    }
    let changes = panel(view).draw(&way_in.screen());
    let firsts = offered(&changes).into_iter().map(|(_, control)| control);
    let firsts = firsts.filter(|it| it.screen() != Screen::Main).collect();
    let is_suggested = |lay: Vec<Group>| outcome(&view, &lay) == outcome(&view, groups);
    if players::suggested_lay(&view).is_some_and(is_suggested) {
        return taps_with_three_ways_in(view, groups);
    }
    fewest_taps(view, groups, 1, firsts)
}

/// The same if the main screen opened the builder on the suggestion, on nothing, and on the wilds.
pub fn taps_with_three_ways_in(view: SeatView, groups: &[Group]) -> usize {
    let main = panel(view).draw(&Screen::Main);
    let suggested = buttons(&main).filter_map(|button| {
        let id = button.id.strip_prefix(PREFIX)?.trim_start_matches('C');
        Some(format!(
            "B{}",
            id.strip_prefix('l').filter(|_| button.id != LOG)?
        ))
    });
    let wilds = view.side().down.then(|| "J.0.0".into());
    let ids = suggested.chain(["B.0.0".into()]).chain(wilds);
    fewest_taps(
        view,
        groups,
        0,
        ids.map(|id| Control::parse(&id).unwrap()).collect(),
    )
}

/// By one of these ways in, after so many taps.
fn fewest_taps(view: SeatView, groups: &[Group], taps: usize, ways_in: Vec<Control>) -> usize {
    let part = |group: &Group| {
        let mut cards = Meld::empty(group.rank);
        group
            .cards
            .iter()
            .for_each(|&card| cards.add(card).unwrap());
        (cards, group.to)
    };
    let mut wanted: Vec<Part> = Vec::new();
    // A person sees one group where a computer has added to a meld twice.
    for (cards, to) in groups.iter().map(part) {
        let is_open = |old: Meld| {
            view.side().meld(old.rank).size()
                + old.size()
                + usize::from(view.table.phase == Phase::Draw)
                < view.rules().book_size
        };
        match wanted.iter_mut().rfind(|old| old.0.rank == cards.rank) {
            Some(old) if old.1 == to && to == Target::Meld && is_open(old.0) => {
                old.0 = old.0.plus(cards)
            }
            _ => wanted.push((cards, to)),
        }
    }
    let (main, mut stuck) = (panel(view).draw(&Screen::Main), String::new());
    let attempt = |way_in: &Control| {
        let mut player = Player {
            view,
            message: main.clone(),
            parts: Vec::new(),
            taps,
            goal: outcome(&view, groups),
        };
        player.press(way_in);
        for step in 0..12 {
            if let Some(taps) = player.finish() {
                return Some(taps);
            }
            match step % 4 {
                0 => player.switch_ranks(&wanted),
                1 => player.move_wilds(&wanted),
                step => player.count_out(&wanted, step == 2),
            }
        }
        stuck = show(&player.message);
        None
    };
    let fewest = ways_in.iter().filter_map(attempt).min();
    fewest.unwrap_or_else(|| {
        panic!(
            "no way to {groups:?}, on {:?}, ending at\n{stuck}",
            view.side()
        )
    })
}
