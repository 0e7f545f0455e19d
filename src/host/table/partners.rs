//! From who wants whom as a partner to who sits where.

use std::cmp::Reverse;

use super::Seats;
use crate::{engine::Rules, host::RequestError};

impl Seats {
    /// The smallest table that these rules allow and that seats everyone here.
    pub fn size_in_view(&self, rules: &Rules) -> usize {
        let seated = self.chairs().len();
        let fitting = rules.players.iter().filter(|&&size| size >= seated);
        fitting.copied().min().unwrap_or(seated)
    }

    pub fn side_size_in_view(&self, rules: &Rules) -> usize {
        rules.side_size_for(self.size_in_view(rules))
    }

    /// In a lobby, the chairs that would share each side if the cards were dealt now.
    pub fn sides_in_view(&self, rules: &Rules) -> Vec<Vec<usize>> {
        let size = self.side_size_in_view(rules);
        let mut sides = vec![Vec::new(); self.size_in_view(rules).div_ceil(size)];
        let mut parties = self.parties(size);
        let is_team = |party: &[usize]| party.iter().any(|&it| self.chairs()[it].team.is_some());
        parties.sort_by_key(|party| Reverse((party.len(), is_team(party))));
        for party in parties {
            let mut side = emptiest(&sides);
            for chair in party {
                // A pair that fits no side of three has to be split.
                if sides[side].len() == size {
                    side = emptiest(&sides);
                }
                sides[side].push(chair);
            }
        }
        sides
    }

    /// Makes a team of the chairs with these tags, which leave any other. With none, it undoes every team.
    pub(super) fn team_up(&mut self, rules: &Rules, tags: &[u32]) -> Result<(), RequestError> {
        let chairs = 0..self.chairs().len();
        let most = self.side_size_in_view(rules);
        let chosen = chairs
            .clone()
            .filter(|&it| tags.contains(&self.chairs()[it].tag()));
        let chosen = Vec::from_iter(chosen);
        let is_free = |team: &usize| self.chairs().iter().all(|chair| chair.team != Some(*team));
        let team = (0..).find(is_free);
        match chosen.len() {
            _ if most == 1 => return Err(RequestError::NoPartners),
            found if found < tags.len() => return Err(RequestError::TheyAreNotSeated),
            0 => chairs.for_each(|chair| self.set_team(chair, None)),
            size if size == 1 || size > most => return Err(RequestError::WrongTeamSize(most)),
            _ => chosen.iter().for_each(|&chair| self.set_team(chair, team)),
        }
        Ok(())
    }

    /// Groups of chairs that are to be together: the host's teams, then mutual wishes, then the earliest.
    fn parties(&self, side_size: usize) -> Vec<Vec<usize>> {
        let wish = |chair: usize| self.seat_of(self.chairs()[chair].person()?.partner?);
        let chairs = 0..self.chairs().len();
        let mut wishes: Vec<_> = chairs
            .clone()
            .filter_map(|from| Some((from, wish(from)?)))
            .collect();
        wishes.sort_by_key(|&(from, to)| wish(to) != Some(from));
        let teammate = |from: usize| {
            let team = self.chairs()[from].team?;
            Some((
                from,
                (0..from).find(|&to| self.chairs()[to].team == Some(team))?,
            ))
        };
        wishes.splice(..0, chairs.clone().filter_map(teammate));
        let mut parties: Vec<_> = chairs.map(|chair| vec![chair]).collect();
        for (from, to) in wishes {
            let party_of = |chair| parties.iter().position(|party| party.contains(&chair));
            if let (Some(a), Some(b)) = (party_of(from), party_of(to))
                && a != b
                && parties[a].len() + parties[b].len() <= side_size
            {
                let joining = parties.remove(a.max(b));
                parties[a.min(b)].extend(joining);
            }
        }
        parties
    }

    /// Puts the chairs in seat order, with partners opposite. The table must be full.
    pub(super) fn seat_by_sides(&mut self, rules: &Rules) {
        let sides = self.sides_in_view(rules);
        let order = (0..self.side_size_in_view(rules))
            .flat_map(|nth| sides.iter().map(move |side| side[nth]));
        self.arrange(&Vec::from_iter(order));
    }
}

fn emptiest(sides: &[Vec<usize>]) -> usize {
    (0..sides.len())
        .min_by_key(|&side| sides[side].len())
        .unwrap_or(0)
}
