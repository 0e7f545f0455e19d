//! The panel's text: in brief beside a picture, and otherwise in full.

use super::{Panel, Screen};
use crate::{
    engine::{
        Card, Phase, Seat, Turn,
        text::{count, listed},
    },
    render::{
        Scene, names,
        text::{self, Style},
    },
};

/// In UTF-16 units. The rest of an embed is left for the footer and a notice.
const LONGEST: usize = 3700;

impl Panel<'_> {
    /// A player's name, safe to put in a message.
    pub(super) fn name(&self, seat: Seat) -> String {
        names::escape(&names::clean(&self.scene.name(seat)))
    }

    fn with_scene(&self, write: impl FnOnce(Scene) -> String) -> String {
        let seats = 0..self.view.table.players.len();
        write(Scene {
            names: &Vec::from_iter(seats.map(|seat| self.name(seat))),
            table: self.view.table,
            ..self.scene
        })
    }

    /// What has just happened, and what to do.
    pub(super) fn brief_page(&self, screen: &Screen, prompt: &str) -> String {
        let mut lines = Vec::new();
        if matches!(
            screen,
            Screen::Main | Screen::Table | Screen::Hint | Screen::Say(_)
        ) {
            let moments = self.moments();
            let own_news = self.own_news().filter(|_| moments.is_empty());
            if !self.has_begun {
                lines = self.news(text::turn_in_brief);
            }
            let place = if self.view.is_to_move() {
                lines.len()
            } else {
                0
            };
            lines.splice(place..place, moments);
            lines.extend(own_news);
        }
        if !self.view.is_to_move() {
            lines.push(self.with_scene(|scene| text::waiting(scene, self.style)));
        }
        lines.push(prompt.into());
        lines.join("\n").trim_end().into()
    }

    /// Of the player's turn under way, or while they wait of their last. The lesson has its own words.
    fn moments(&self) -> Vec<String> {
        let (table, seat) = (self.view.table, self.view.seat);
        let turn = if self.view.is_to_move() {
            Some(&table.turn).filter(|_| table.phase == Phase::Play)
        } else {
            (table.recent.iter()).rfind(|it| (it.seat, it.round) == (seat, table.round))
        };
        let turn = turn.filter(|_| !self.is_lesson());
        turn.map_or(Vec::new(), |turn| text::moments(table, turn, self.style))
    }

    /// How far the player's own turn has come.
    fn own_news(&self) -> Option<String> {
        let view = &self.view;
        view.check_phase(Phase::Play).ok()?;
        let turn = &view.table.turn;
        let laid = turn.cards_laid();
        let deed = if turn.reached_foot || turn.reached_knee {
            format!("are in your {}", view.me().pile(view.rules()))
        } else if laid > 0 {
            format!("laid {}", count(laid, "card"))
        } else {
            let is_kept = |card: &&Card| turn.red_threes == 0 || !card.is_red_three();
            let kept = view.fresh.iter().filter(is_kept);
            let drawn = listed(kept.map(|&card| text::card(card, self.style)), "and");
            match turn.red_threes.into() {
                0 => format!("drew {drawn}"),
                threes => format!(
                    "drew {drawn}, and laid aside {}",
                    count(threes, "red three")
                ),
            }
        };
        (laid > 0 || !view.fresh.is_empty()).then(|| format!("You {deed}."))
    }

    /// Only the prompt differs between screens, so that the buttons below keep their place.
    pub(super) fn page(&self, prompt: &str) -> String {
        self.with_scene(|scene| {
            let view = &self.view;
            let style = self.style;
            let hand = text::hand(scene, view, style);
            let status = text::status(scene, style, Some(view.seat));
            let status = format!("{status}\n{}", text::waiting(scene, style));
            let own_side = || text::side(scene, view.table.side_of(view.seat), style);
            let table = text::table(scene, style);
            let news = self.news(text::turn_by);
            let moments = self.moments().join("\n");
            let page = |news: &[String], table: &str| {
                let parts = [&hand, &moments, &news.join("\n"), table, prompt];
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
            };
            // The most crowded tables lose the oldest news first, and then the other sides.
            (0..=news.len())
                .map(|dropped| page(&news[dropped..], &table))
                .chain(std::iter::once_with(|| {
                    page(&[], &format!("{status}\n{}", own_side()))
                }))
                .find(|page| page.encode_utf16().count() <= LONGEST)
                .unwrap_or_else(|| page(&[], &status))
        })
    }

    /// The turns since this player's last, or that turn itself if it was the latest.
    fn news(&self, tell: fn(&str, &Turn, Style) -> String) -> Vec<String> {
        let table = self.view.table;
        let mut turns: Vec<_> = table.turns_since(self.view.seat).collect();
        if turns.is_empty() {
            turns.extend(table.recent.back());
        }
        let line = |turn: &Turn, player: Option<&String>| {
            let holder = format!("**{}**", self.name(turn.seat));
            tell(player.unwrap_or(&holder), turn, self.style)
        };
        let places = table.recent.len() - turns.len()..;
        let told = turns.iter().zip(places);
        let mut lines = Vec::from_iter(told.map(|(turn, at)| line(turn, self.players.get(at))));
        let earlier = turns.iter().filter(|turn| turn.round < table.round).count();
        if earlier > 0 {
            lines.insert(earlier, format!("Round {} was dealt.", table.round + 1));
        }
        if table.phase == Phase::Answer {
            lines.push(line(&table.turn, None));
        }
        lines
    }
}
