//! Putting a lay or a take together. No choice is dropped: a lay that is not legal yet says why.
//!
//! Lay comes and goes in the top row, so that the buttons below it keep their places.

use super::{
    Panel, Screen,
    control::{Action, Tool},
    frame::{Face, in_rows, starred},
    options::WILDS,
    selection::{Part, Selection},
    words,
};
use crate::{
    discord::kit::{Button, Row, Tone},
    engine::{Card, Phase, Rank, Refusal, Target, text::count},
    render::text::{self, Style},
};

/// What three rows hold.
const MOST_CHOICES: usize = 15;

impl Panel<'_> {
    /// None if the selection cannot be this player's now.
    pub(super) fn builder(&self, tool: Tool, selection: &Selection) -> Option<Face> {
        let is_sound = match self.top_being_taken() {
            Some(top) => {
                self.view.takeable_top().is_ok()
                    && selection.0.first()?.cards.rank == top.meld_rank()
            }
            None => self.view.check_phase(Phase::Play).is_ok(),
        };
        let tidy = self.tidy(selection);
        let verdict = self.preview(&tidy).filter(|_| is_sound)?;
        let (advice, choices) = match tool {
            Tool::Ranks => (
                "Tap a rank to switch it on or off.",
                in_rows(self.rank_buttons(&tidy), 4),
            ),
            Tool::Wilds => (
                "Choose where a wild goes.",
                in_rows(self.wild_buttons(&tidy), 3),
            ),
            Tool::Parts => (
                "Choose which cards to count out.",
                in_rows(self.part_buttons(&tidy), 3),
            ),
            Tool::Count(place) => (
                "",
                self.count_rows(selection, place, *selection.0.get(place)?),
            ),
        };
        let lay = verdict
            .is_ok()
            .then(|| Button {
                tone: Tone::Good,
                ..self.lay_button(&tidy)
            })
            .map(|lay| starred(lay, self.is_suggested(&tidy)));
        let mut tools = self.tool_buttons(tool, &tidy);
        tools.push(self.button("Back", Action::Show(Screen::Main)));
        let rows = [
            vec![Row::Buttons(Vec::from_iter(lay))],
            choices,
            vec![Row::Buttons(tools)],
        ];
        let prompt = format!("{}\n{advice}", self.progress(&tidy, verdict.err()));
        Some(Face::new(prompt.trim_end().into(), rows.concat()))
    }

    /// None if the selection has grown too long for an id.
    pub(super) fn build_button(
        &self,
        label: impl Into<String>,
        tool: Tool,
        selection: Selection,
    ) -> Option<Button> {
        let fits = selection.fits();
        fits.then(|| self.button(label, Action::Show(Screen::Build(tool, selection))))
    }

    /// The whole lay, its points, and what it does or still lacks.
    fn progress(&self, selection: &Selection, refusal: Option<Refusal>) -> String {
        let view = &self.view;
        let groups = selection.groups(&self.view).unwrap_or_default();
        let mut cards = text::groups(&groups, self.style);
        if let Some(top) = self.top_being_taken() {
            let joint = if cards.is_empty() { "" } else { " with " };
            cards = format!("the {}{joint}{cards}", text::card(top, self.style));
        }
        let cards = if cards.is_empty() {
            "nothing yet"
        } else {
            &cards
        };
        let laid = self.laid_by(selection).into_iter();
        let points = laid.map(|part| part.cards.points(view.rules()));
        let is_one_meld = view.rules().minimum_in_one_meld && !view.side().down;
        let points = if is_one_meld {
            points.max().unwrap_or(0)
        } else {
            points.sum()
        };
        let minimum = view.minimum();
        let points = if view.side().down {
            format!("**{points} points**.")
        } else if points < minimum {
            format!(
                "**{points} of {minimum} points**, {} to go.",
                minimum - points
            )
        } else {
            format!("**{points} points**, and you need {minimum}.")
        };
        let verdict = match refusal {
            None => self.consequences(selection).join(" "),
            Some(Refusal::NothingLaid | Refusal::BelowMinimum { .. }) => String::new(),
            Some(refusal) => refusal.to_string(),
        };
        format!("**Chosen:** {cards}.\n{points} {verdict}")
            .trim_end()
            .into()
    }

    /// The same ranks whatever is on, so that none moves. A take's own rank cannot be switched off.
    fn rank_buttons(&self, selection: &Selection) -> Vec<Button> {
        let taken = self.top_being_taken().map(Card::meld_rank);
        let start = Selection(Vec::from_iter(
            taken.map(|rank| Part::empty(rank, Target::Meld)),
        ));
        let is_offered = |&rank: &Rank| {
            Some(rank) != taken
                && (selection.has(rank) || self.plainest_part(&start, rank).is_some())
        };
        let button = |rank| {
            let name = words::title(rank);
            if !selection.has(rank) {
                return self.build_button(name, Tool::Ranks, self.with_rank(selection, rank));
            }
            let label = if self.style == Style::Spoken {
                format!("{name}: on")
            } else {
                format!("{name} ✓")
            };
            let button = self.build_button(label, Tool::Ranks, selection.without(rank))?;
            Some(Button {
                tone: Tone::Good,
                ..button
            })
        };
        self.meld_ranks()
            .filter(is_offered)
            .filter_map(button)
            .collect()
    }

    fn wild_buttons(&self, selection: &Selection) -> Vec<Button> {
        let choices = self.wild_choices(selection).into_iter();
        let button = |(label, result)| self.build_button(label, Tool::Wilds, result);
        choices.filter_map(button).collect()
    }

    /// `2 on kings`, and `2 off kings` for one that is there, each with what it leads to.
    pub(super) fn wild_choices(&self, selection: &Selection) -> Vec<(String, Selection)> {
        let places = || {
            WILDS
                .into_iter()
                .flat_map(|wild| self.meld_ranks().map(move |rank| (wild, rank)))
        };
        let button = |wild, way, rank: Rank, result: Selection| {
            let label = format!(
                "{} {way} {}",
                words::wild(wild, self.style),
                rank.meld_word()
            );
            result.fits().then_some((label, result))
        };
        let on = places().filter_map(|(wild, rank)| {
            button(wild, "on", rank, self.with_wild(selection, rank, wild)?)
        });
        let off = places().filter_map(|(wild, rank)| {
            button(wild, "off", rank, self.without_wild(selection, rank, wild)?)
        });
        let mut buttons = Vec::from_iter(on.chain(off));
        // Where they do not all fit, each rank is offered one kind of wild, and How many reaches the rest.
        if buttons.len() > MOST_CHOICES {
            let on = |rank| {
                let with = |wild| button(wild, "on", rank, self.with_wild(selection, rank, wild)?);
                WILDS.into_iter().find_map(with)
            };
            buttons = self.meld_ranks().filter_map(on).collect();
        }
        buttons
    }

    fn part_buttons(&self, selection: &Selection) -> Vec<Button> {
        let button = |(place, part): (usize, &Part)| {
            let name = words::title(part.cards.rank);
            let cards = count(part.cards.size(), "card");
            let book = if part.to == Target::Book {
                " on the book"
            } else {
                ""
            };
            self.build_button(
                format!("{name}{book}: {cards}"),
                Tool::Count(place),
                selection.clone(),
            )
        };
        selection
            .0
            .iter()
            .enumerate()
            .rev()
            .take(MOST_CHOICES)
            .rev()
            .filter_map(button)
            .collect()
    }

    /// One card more or fewer of each kind, and where they go. These reach any lay at all.
    fn count_rows(&self, selection: &Selection, place: usize, part: Part) -> Vec<Row> {
        let rank = part.cards.rank;
        let changed = |label: String, part| {
            self.build_button(label, Tool::Count(place), selection.replacing(place, part))
        };
        let steps = |of: Rank| {
            let now = part.count(of);
            let name = of.word(1);
            let more = (self.left(selection, of) > 0)
                .then(|| changed(format!("One more {name}"), part.with_count(of, now + 1)));
            let fewer = now
                .checked_sub(1)
                .map(|less| changed(format!("One {name} fewer"), part.with_count(of, less)));
            [more, fewer].into_iter().flatten().flatten()
        };
        let naturals = Vec::from_iter(steps(rank).filter(|_| !rank.is_wild()));
        let earlier = selection.0[..place].iter().any(|it| it.cards.rank == rank);
        let may_have_book = earlier || self.view.side().has_book(rank);
        let elsewhere = match part.to {
            Target::Book => changed(
                "As a meld instead".into(),
                Part {
                    to: Target::Meld,
                    ..part
                },
            ),
            Target::Meld => changed(
                "On the book instead".into(),
                Part {
                    to: Target::Book,
                    ..part
                },
            )
            .filter(|_| may_have_book),
        };
        // Cards of one rank go to two places only where there is a book, or this lay makes one.
        let size = self.view.side().meld(rank).size() + self.laid_by(selection)[place].cards.size();
        let has_more = [rank, Rank::Two, Rank::Joker]
            .iter()
            .any(|&of| self.left(selection, of) > 0);
        let may_split = has_more
            && part.cards.size() + usize::from(place == 0) > 0
            && (may_have_book || size >= self.view.rules().book_size);
        let label = format!("More {} elsewhere", rank.meld_word());
        let another = selection.with(Part::empty(rank, Target::Meld));
        let another = self
            .build_button(label, Tool::Count(selection.0.len()), another)
            .filter(|_| may_split);
        let rows = [
            naturals,
            WILDS
                .into_iter()
                .flat_map(steps)
                .filter(|_| !rank.is_three())
                .collect(),
            elsewhere.into_iter().chain(another).collect(),
        ];
        rows.map(Row::Buttons).into()
    }

    pub(super) fn tool_buttons(&self, tool: Tool, selection: &Selection) -> Vec<Button> {
        let open = |label, other| {
            self.build_button(label, other, selection.clone())
                .filter(|_| other != tool)
        };
        let has_wilds = !self.wild_choices(selection).is_empty();
        let counting = match (selection.0.len(), tool) {
            (0, _) | (1, Tool::Count(_)) => None,
            (1, _) => open("How many", Tool::Count(0)),
            _ => open("How many", Tool::Parts),
        };
        let suggested = self.suggested_lay().filter(|_| selection.0.is_empty());
        let restart = match suggested {
            _ if tool != Tool::Ranks || self.is_taking() => None,
            Some(lay) if self.suggests_lay() => self.build_button("Use the suggestion", tool, lay),
            Some(lay) => self.build_button("Start again", tool, lay),
            None => self
                .build_button("Clear", tool, Selection::default())
                .filter(|_| selection.0.len() > 1),
        };
        let tools = [
            open("Ranks", Tool::Ranks),
            open("Move wilds", Tool::Wilds).filter(|_| has_wilds),
            counting,
            restart,
        ];
        tools.into_iter().flatten().collect()
    }
}
