//! Putting a lay or a take together, one rank at a time.

use std::cmp::Reverse;

use super::{
    Panel, Screen,
    control::{Action, Menu},
    frame::{Face, STAR, starred},
    selection::{Part, Selection},
    words,
};
use crate::{
    discord::message::{Choice, Row, Select},
    engine::{Meld, Refusal, Target},
    render::text::{self, Style},
};

const MOST_CHOICES: usize = 25;

impl Panel<'_> {
    /// With `adding`, every part of the selection is settled and the next has yet to be chosen.
    pub(super) fn builder(&self, selection: &Selection, adding: bool) -> Option<Face> {
        if !selection.0.is_empty() && !self.is_on_course(selection) {
            return None;
        }
        let next: Vec<_> = self.next_parts(selection).take(2).collect();
        // The rank is chosen for the player when there is only one, or when a take decides it.
        if adding || selection.0.is_empty() {
            let first = *next.first()?;
            if next.len() == 1 || selection.0.is_empty() && self.is_taking() {
                return self.builder(&selection.with(first), false);
            }
        }
        let open = selection.0.last().copied().filter(|_| !adding);
        let done = open.map_or(selection.clone(), |_| selection.without_last());
        let verdict = self.preview(selection)?;
        let is_ready = verdict.is_ok();
        let mut rows = vec![self.place_menu(&done, open, open.is_none() && !is_ready)];
        rows.extend(match open {
            Some(part) => self.count_menus(&done, part),
            None => [self.grey_row("How many"), self.grey_row("Wilds")],
        });
        rows.push(match &verdict {
            Ok(_) => Row::Buttons(vec![starred(self.lay_button(selection), true)]),
            Err(Refusal::BelowMinimum { needed, made }) => {
                self.grey_row(format!("{made} of {needed} points"))
            }
            Err(_) => self.grey_row("Lay"),
        });
        let more = open.and(next.first());
        let more = more.map(|_| Screen::BuildMore(selection.clone()));
        let can_remove = !done.0.is_empty();
        let fewer = can_remove.then_some(Screen::Build(done));
        let is_stuck = open.is_some() && !is_ready && more.is_none();
        let button = |label, screen: Option<Screen>| self.button(label, screen.map(Action::Show));
        rows.push(Row::Buttons(vec![
            starred(button("Add more", more), !is_ready),
            starred(button("Remove", fewer), is_stuck && can_remove),
            starred(button("Back", Some(Screen::Main)), is_stuck && !can_remove),
        ]));
        Some(Face::new(self.progress(selection, verdict.err()), rows))
    }

    /// The lay so far, and what it still lacks.
    fn progress(&self, selection: &Selection, refusal: Option<Refusal>) -> String {
        let minimum = self.view.table.minimum();
        let is_down = self.view.side().down;
        let heading = match (self.is_taking(), is_down) {
            (true, _) => "**Build your take.**",
            (false, true) => "**Build your lay.**",
            (false, false) => "**Build your first lay.**",
        };
        let lack = match refusal {
            _ if selection.0.is_empty() && is_down => "Choose a rank.".into(),
            _ if selection.0.is_empty() => format!("Choose a rank. So far: 0 of {minimum} points."),
            None => return format!("{heading} You can {}", self.describe(selection)),
            Some(Refusal::BelowMinimum { needed, made }) => {
                let short = needed - made;
                format!("**{made} of {needed} points**, {short} to go. Add wilds, or another rank.")
            }
            Some(refusal) => refusal.to_string(),
        };
        let groups = selection.groups(&self.view).unwrap_or_default();
        let mut cards = text::groups(&groups, self.style);
        if let Some(top) = self.top_being_taken() {
            let joint = if cards.is_empty() { "" } else { " with " };
            cards = format!("the {}{joint}{cards}", text::card(top, self.style));
        }
        match cards.is_empty() {
            true => format!("{heading} {lack}"),
            false => format!("{heading} So far: {cards}.\n{lack}"),
        }
    }

    fn place_menu(&self, done: &Selection, open: Option<Part>, is_suggested: bool) -> Row {
        let side = self.side_after(done);
        let choice = |first: Part| {
            let rank = first.cards.rank;
            let open = open.filter(|open| (open.cards.rank, open.to) == (rank, first.to));
            let place = match (first.to, side.meld(rank).size()) {
                (Target::Book, _) => "add to the book".into(),
                (Target::Meld, 0) => "new meld".into(),
                (Target::Meld, size) => format!("add to the meld of {size}"),
            };
            let left = self.left_after(done, rank);
            let held = match rank.is_wild() {
                true => left.wilds(),
                false => left.naturals.into(),
            };
            let (initial, rest) = rank.meld_word().split_at(1);
            let label = format!("{}{rest}: {place}", initial.to_uppercase());
            Choice {
                note: format!("You hold {held}"),
                chosen: open.is_some(),
                ..Choice::new(open.unwrap_or(first).code(), label)
            }
        };
        let choices = self.next_parts(done).map(choice).collect();
        let star = if is_suggested { STAR } else { "" };
        self.menu(Menu::Place, done, &format!("{star}Choose a rank"), choices)
    }

    /// How many naturals, and which wilds. A meld of wilds counts twos, and then jokers.
    fn count_menus(&self, done: &Selection, open: Part) -> [Row; 2] {
        let (rank, now) = (open.cards.rank, open.cards);
        let ways: Vec<_> = self.ways(done, rank, open.to).collect();
        let count = |cards: Meld| match rank.is_wild() {
            true => cards.deuces,
            false => cards.naturals,
        };
        // Another count keeps the wilds if it can, and otherwise takes the fewest that it needs.
        let changes = |cards: Meld| match rank.is_wild() {
            true => cards.jokers != now.jokers,
            false => (cards.deuces, cards.jokers) != (now.deuces, now.jokers),
        };
        let mut counts = ways.clone();
        counts.sort_by_key(|way| (Reverse(count(way.cards)), changes(way.cards)));
        counts.dedup_by_key(|way| count(way.cards));
        let mut wilds = ways;
        wilds.retain(|way| count(way.cards) == count(now));
        let choice = |way: &Part, label| Choice {
            note: self.outcome(done, *way),
            chosen: *way == open,
            ..Choice::new(way.code(), label)
        };
        let wild_words = |way: &Part, starts_label| words::wilds(way.cards, starts_label);
        let counts = counts.iter().map(|way| {
            let label = words::of_rank(count(way.cards).into(), rank);
            match changes(way.cards) {
                true => choice(way, format!("{label}, {}", wild_words(way, false))),
                false => choice(way, label),
            }
        });
        let wilds = wilds.iter().map(|way| choice(way, wild_words(way, true)));
        [
            self.menu(Menu::Naturals, done, "How many", counts.collect()),
            self.menu(Menu::Wilds, done, "Wilds", wilds.collect()),
        ]
    }

    /// `Meld of 5, 60 points`.
    fn outcome(&self, done: &Selection, part: Part) -> String {
        let selection = done.with(part);
        let (before, after) = (self.side_after(done), self.side_after(&selection));
        let result = match after.books.get(before.books.len()) {
            Some(&book) => format!("Makes {}", text::book(book, Style::Plain)),
            None if part.to == Target::Book => "On the book".into(),
            None => format!("Meld of {}", after.meld(part.cards.rank).size()),
        };
        let laid = self.laid_by(&selection).pop().unwrap_or(part);
        format!("{result}, {} points", laid.cards.points(self.view.rules()))
    }

    /// A menu, or a greyed button where there is nothing to choose.
    fn menu(&self, menu: Menu, done: &Selection, prompt: &str, mut choices: Vec<Choice>) -> Row {
        // Only a huge hand has more choices, and its cards can go down as two parts.
        while choices.len() > MOST_CHOICES {
            let middle = choices.len() / 2;
            choices.remove(middle + usize::from(choices[middle].chosen));
        }
        match choices.as_slice() {
            [] => self.grey_row(prompt),
            [only] => self.grey_row(&only.label),
            _ => Row::Select(Select {
                id: self.id(Action::Choose(menu, done.clone())),
                prompt: prompt.into(),
                choices,
                picks: 1..=1,
            }),
        }
    }
}
