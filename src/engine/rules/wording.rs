//! Settings' values in a player's words: no key, no bare list, and no 0 that stands for something else.

use serde_json::Value;

use super::{
    FirstPlayer, MeldThrees, Passing, Rules, SETTINGS, Setting, ShownCard,
    kind::{NONE, plain},
};
use crate::engine::text::{count, listed};

/// One line for each setting, the name apart, that `rules` has changed from `base`.
pub fn differences(base: &Rules, rules: &Rules) -> Vec<String> {
    differences_among(base, rules, |_| true)
}

/// The same for some of the keys.
pub fn differences_among(
    base: &Rules,
    rules: &Rules,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<String> {
    let is_told_by_another = |key| match key {
        "name" | "take_up_to" | "take_whole_pile" => true,
        "naturals_for_wilds" => base.ratio().and(rules.ratio()).is_some(),
        "naturals_outnumber_wilds" | "naturals_match_wilds" | "twice_as_many_naturals" => {
            base.ratio().and(rules.ratio()).is_none()
        }
        _ => false,
    };
    let settings = SETTINGS
        .iter()
        .filter(|setting| is_wanted(setting.key) && !is_told_by_another(setting.key));
    let line = |setting: &Setting| {
        let (was, now) = (setting.describe(base), setting.describe(rules));
        let differs = was != now
            && (setting.key == "take"
                || setting.key == "naturals_for_wilds"
                || setting.show(base) != setting.show(rules));
        differs.then(|| format!("{}: {now} (instead of {was})", setting.label))
    };
    settings.filter_map(line).collect()
}

impl Setting {
    pub fn describe(&self, rules: &Rules) -> String {
        let or_none = |words: String| if words.is_empty() { NONE.into() } else { words };
        match (self.key, (self.get)(rules)) {
            ("players", _) => rules.sizes_in_brief(),
            ("decks", _) => rules.decks_in_words(),
            ("side_size", _) => rules.sides_in_words(),
            ("take", _) => take(rules),
            ("passing", _) => listed(rules.passing.iter().map(|way| way.words()), "and then"),
            ("foot_size", _) if rules.foot_size == 0 => "as many as the hand".into(),
            ("knee_size", _) if rules.knee_size == 0 => "no knee".into(),
            ("target_score" | "take_up_to" | "take_tops_up", value) if value == 0 => "no".into(),
            ("three_bonus", Value::Null) => "that of a clean book".into(),
            ("lowest_high_card", _) => format!("the {}", rules.lowest_high_card.word(1)),
            ("special_rank", _) => rules
                .special_books
                .first()
                .map_or(NONE, |it| it.0.word(2))
                .into(),
            ("special_books", _) => {
                let books = rules.special_books.iter().skip(1);
                or_none(listed(
                    books.map(|(rank, bonus)| format!("{bonus} for {}", rank.word(2))),
                    "and",
                ))
            }
            ("red_three_set", _) if let Some((size, bonus)) = rules.red_three_set => {
                format!("{bonus} for {size} of them")
            }
            ("bury_ranks", _) => or_none(listed(
                rules.bury_ranks.iter().map(|rank| rank.word(2)),
                "and",
            )),
            ("naturals_for_wilds", _) => or_none(rules.naturals_in_words()),
            ("first_player", _) => match rules.first_player {
                FirstPlayer::Random => "anyone, at random",
                FirstPlayer::Oldest => "the oldest account",
            }
            .into(),
            ("shown_card", _) => match rules.shown_card {
                None => "no",
                Some(ShownCard::Choose) => "yes, and you choose",
                Some(ShownCard::Lower) => "yes, and the lower is your hand",
                Some(ShownCard::Higher) => "yes, and the higher is your hand",
            }
            .into(),
            ("meld_threes", _) => match rules.meld_threes {
                None => "never",
                Some(MeldThrees::GoingOut) => "black ones, to go out",
                Some(MeldThrees::Black) => "black ones",
                Some(MeldThrees::All) => "black ones and red ones",
            }
            .into(),
            (_, Value::Array(items)) => or_none(listed(items.iter().map(plain), "and then")),
            (_, value) if value == 0 => NONE.into(),
            _ => self.show(rules),
        }
    }
}

fn take(rules: &Rules) -> String {
    match (rules.least_take(), rules.cards_taken(usize::MAX)) {
        (0, _) => "never".into(),
        (1, 1) => "the top card".into(),
        (1, usize::MAX) => "the whole pile".into(),
        (1, most) => format!("up to {most}"),
        (least, usize::MAX) => format!("the whole pile, of {least} or more"),
        (least, most) if least == most => format!("the top {most}"),
        (least, most) => format!("from {least} to {most}"),
    }
}

impl Passing {
    pub fn words(self) -> &'static str {
        match self {
            Passing::Left => "left",
            Passing::Right => "right",
            Passing::Partner => "to a partner",
            Passing::Keep => "not at all",
            Passing::Both => "both ways",
        }
    }
}

impl Rules {
    /// `4 or 6`, `2 to 8`.
    pub fn sizes_in_brief(&self) -> String {
        match self.players[..] {
            [least, _, .., most] if most - least + 1 == self.players.len() => {
                format!("{least} to {most}")
            }
            _ => self.sizes_in_words(),
        }
    }

    /// `in pairs`, or `in pairs at 4 or 6, otherwise alone`.
    pub fn sides_in_words(&self) -> String {
        let word = |side_size| match side_size {
            1 => "alone".into(),
            2 => "in pairs".into(),
            size => format!("in sides of {size}"),
        };
        let mut side_sizes = self.side_sizes();
        side_sizes.sort_unstable();
        side_sizes.dedup();
        let others = side_sizes[1..].iter().map(|&side_size| {
            let tables = self.players.iter();
            let tables = tables.filter(|&&players| self.side_size_for(players) == side_size);
            format!("{} at {}, ", word(side_size), listed(tables, "or"))
        });
        match String::from_iter(others) {
            others if others.is_empty() => word(side_sizes[0]),
            others => format!("{others}otherwise {}", word(side_sizes[0])),
        }
    }

    /// `5 decks`, `a deck for each player`.
    pub fn decks_in_words(&self) -> String {
        let sizes = || self.decks.iter().zip(&self.players);
        let is_over_by = |more: usize| sizes().all(|(decks, players)| *decks == players + more);
        if self.decks.iter().all(|&it| it == self.decks[0]) {
            count(self.decks[0], "deck")
        } else if is_over_by(0) {
            "a deck for each player".into()
        } else if is_over_by(1) {
            "one more deck than there are players".into()
        } else {
            let mut decks = self.decks.clone();
            decks.sort_unstable();
            decks.dedup();
            let each = decks.into_iter().map(|decks| {
                let tables = sizes().filter(|size| *size.0 == decks).map(|size| size.1);
                format!(
                    "{} for {} players",
                    count(decks, "deck"),
                    listed(tables, "or")
                )
            });
            Vec::from_iter(each).join("; ")
        }
    }

    /// `3 naturals for 1 wild and 5 for 2`.
    pub fn naturals_in_words(&self) -> String {
        let list = &self.naturals_for_wilds;
        let steps = (1..)
            .zip(list)
            .filter(|&(wilds, naturals)| list.get(wilds) != Some(naturals));
        let steps = steps
            .enumerate()
            .map(|(nth, (wilds, &naturals))| match (nth, wilds) {
                (0, 1) => format!("{} for 1 wild", count(naturals.into(), "natural")),
                (0, _) => format!(
                    "{} for up to {wilds} wilds",
                    count(naturals.into(), "natural")
                ),
                _ => format!("{naturals} for {wilds}"),
            });
        listed(steps, "and")
    }
}
