//! Who sits with whom. All the games to come are planned together, by simulated annealing, since a
//! good draw for one game can leave none for the next.

use std::ops::Range;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::split::Shape;

/// Each side's seats, with None for a computer.
pub type Sides = Vec<Vec<Option<usize>>>;
/// One game's tables. After them, each bye is a table of one.
pub type Seating = Vec<Sides>;

/// What it costs to partner, and to oppose, someone again, for each time before.
const REPEAT_COSTS: [i32; 2] = [12, 1];
/// Where sides are matched by their scores, a repeat is worse than any but the widest gap.
const MATCHED_REPEAT_COSTS: [i32; 2] = [0, 2000];
const COST_OF_A_WIN_APART: i32 = 64;
const STEPS_AN_ENTRANT: usize = 8000;
const MOST_STEPS: usize = 1_000_000;

/// All that a draw depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub entrants: Vec<usize>,
    pub tables: Vec<Shape>,
    pub earlier: Vec<Seating>,
    /// How many to plan.
    pub games: usize,
    /// For each of `entrants`, their wins and their place, if sides with like scores are to meet.
    pub form: Option<Vec<(usize, usize)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    Bye,
    ComputerPartner,
    /// At a table where nobody has a partner to be drawn.
    ComputerOpponent,
    People,
}

fn company(table: &Sides, side: &[Option<usize>]) -> Company {
    if table.len() == 1 {
        Company::Bye
    } else if side.contains(&None) {
        Company::ComputerPartner
    } else if side.len() == 1 && table.contains(&vec![None]) {
        Company::ComputerOpponent
    } else {
        Company::People
    }
}

impl Field {
    pub fn draw(&self, seed: u64) -> Vec<Seating> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let layout = self.layout();
        let steps = (STEPS_AN_ENTRANT * self.entrants.len() * self.games).min(MOST_STEPS);
        let mut best = (i32::MAX, Vec::new());
        // Most fields are easy, and a short run finds them a plan that cannot be bettered.
        for share in [256, 64, 64, 16, 16, 16, 16, 4, 1] {
            let mut search = Search::new(self, &layout, &mut rng);
            search.anneal(steps / share, &mut rng);
            if search.cost < best.0 {
                best = (search.cost, search.games);
            }
            if best.0 <= search.least_cost {
                break;
            }
        }
        let seating = |game: &Vec<Option<usize>>| {
            let mut seating = layout.clone();
            let mut seated = game.iter();
            for seat in seating.iter_mut().flatten().flatten() {
                *seat = seated.next().and_then(|it| Some(self.entrants[(*it)?]));
            }
            seating
        };
        best.1.iter().map(seating).collect()
    }

    /// The tables with anyone in each entrant's seat. Computers are spread over tables, then sides.
    fn layout(&self) -> Seating {
        let table = |shape: &Shape| vec![vec![Some(0); shape.side_size]; shape.sides];
        let mut layout = Vec::from_iter(self.tables.iter().map(table));
        let seats: usize = self.tables.iter().map(|shape| shape.seats()).sum();
        for computer in 0..seats.saturating_sub(self.entrants.len()) {
            let table = computer % layout.len();
            let nth = computer / layout.len();
            let Shape { sides, side_size } = self.tables[table];
            layout[table][sides - 1 - nth % sides][side_size - 1 - nth / sides] = None;
        }
        layout.extend((seats..self.entrants.len()).map(|_| vec![vec![Some(0)]]));
        layout
    }
}

/// A seat, where all of a game's are in one row.
struct Place {
    table: Range<usize>,
    side: Range<usize>,
    /// None for a computer's own.
    company: Option<Company>,
}

/// Entrants go by where they are in the field's list.
struct Search<'a> {
    field: &'a Field,
    seats: Vec<Place>,
    games: Vec<Vec<Option<usize>>>,
    /// For each two entrants, how often they are partners and how often opponents.
    meetings: Vec<[i32; 2]>,
    repeat_costs: [i32; 2],
    cost: i32,
    /// No plan costs less.
    least_cost: i32,
}

impl<'a> Search<'a> {
    fn new(field: &'a Field, layout: &Seating, rng: &mut ChaCha8Rng) -> Search<'a> {
        let count = field.entrants.len();
        let mut search = Search {
            field,
            seats: Vec::new(),
            games: Vec::new(),
            meetings: vec![[0; 2]; count * count],
            repeat_costs: match field.form {
                Some(_) => MATCHED_REPEAT_COSTS,
                None => REPEAT_COSTS,
            },
            cost: 0,
            least_cost: 0,
        };
        let position = |entrant| field.entrants.iter().position(|&it| it == entrant);
        let mut kept = vec![[0; 4]; count];
        for seating in &field.earlier {
            search.seats = places(seating);
            let seated = seating.iter().flatten().flatten();
            let game = Vec::from_iter(seated.map(|&it| position(it?)));
            for (&entrant, place) in game.iter().zip(&search.seats) {
                if let Some((entrant, company)) = entrant.zip(place.company) {
                    kept[entrant][company as usize] += 1;
                }
            }
            search.add_game(game);
        }
        search.games.clear();
        search.seats = places(layout);
        for _ in 0..field.games {
            let game = search.first_try(&mut kept, rng);
            search.add_game(game);
        }
        search.least_cost = search.cost_if_even();
        search
    }

    /// Any seating in which those who have had a bye, or a computer's company, least have it now.
    /// No later swap changes who they are.
    fn first_try(&self, kept: &mut [[usize; 4]], rng: &mut ChaCha8Rng) -> Vec<Option<usize>> {
        let mut standing = Vec::from_iter(0..kept.len());
        let mut game = vec![None; self.seats.len()];
        standing.shuffle(rng);
        for company in [
            Company::Bye,
            Company::ComputerPartner,
            Company::ComputerOpponent,
            Company::People,
        ] {
            let place = |it: usize| self.field.form.as_ref().map(|form| form[it].1);
            if company != Company::People {
                // Of those due for it, the lowest in the standings.
                standing
                    .sort_by_key(|&it| (std::cmp::Reverse(kept[it][company as usize]), place(it)));
            }
            for seat in (0..game.len()).filter(|&it| self.seats[it].company == Some(company)) {
                game[seat] = standing
                    .pop()
                    .inspect(|&it| kept[it][company as usize] += 1);
            }
        }
        game
    }

    fn add_game(&mut self, seated: Vec<Option<usize>>) {
        self.games.push(vec![None; seated.len()]);
        for (seat, entrant) in seated.into_iter().enumerate() {
            self.put(self.games.len() - 1, seat, entrant);
        }
    }

    /// The cost if the meetings were spread as evenly as their number allows.
    fn cost_if_even(&self) -> i32 {
        let count = self.field.entrants.len() as i32;
        let pairs = (count * (count - 1) / 2).max(1);
        let cost = |role: usize| {
            let all: i32 = self.meetings.iter().map(|times| times[role]).sum();
            let each = all / pairs;
            let over = all % pairs;
            self.repeat_costs[role] * (pairs * each * (each - 1) / 2 + over * each)
        };
        cost(0) + cost(1)
    }

    fn anneal(&mut self, steps: usize, rng: &mut ChaCha8Rng) {
        let (mut heat, last_heat) = match self.field.form {
            Some(_) => (f64::from(COST_OF_A_WIN_APART), 0.2),
            None => (f64::from(REPEAT_COSTS[0]) / 5.0, 0.08_f64),
        };
        let cooling = (last_heat / heat).powf(1.0 / steps as f64);
        for _ in 0..steps {
            if self.cost <= self.least_cost {
                return;
            }
            heat *= cooling;
            let game = rng.random_range(0..self.games.len());
            let before = self.cost;
            let [one, other] = [(); 2].map(|()| rng.random_range(0..self.seats.len()));
            // Moving whole sides changes opponents and leaves partners as they are.
            let (one, other) = if rng.random_ratio(1, 3) {
                (self.seats[one].side.clone(), self.seats[other].side.clone())
            } else {
                (one..one + 1, other..other + 1)
            };
            let is_alike = |(a, b): (usize, usize)| self.seats[a].company == self.seats[b].company;
            let swaps = one.clone().zip(other.clone());
            if one.len() != other.len() || !swaps.clone().all(is_alike) {
                continue;
            }
            swaps.clone().for_each(|(a, b)| self.swap(game, a, b));
            let rise = f64::from(self.cost - before);
            if rise > 0.0 && rng.random::<f64>() >= (-rise / heat).exp() {
                swaps.for_each(|(a, b)| self.swap(game, a, b));
            }
        }
    }

    fn swap(&mut self, game: usize, one: usize, other: usize) {
        let first = self.put(game, one, None);
        let second = self.put(game, other, first);
        if one != other {
            self.put(game, one, second);
        }
    }

    /// Gives a seat to someone, and returns whoever had it.
    fn put(&mut self, game: usize, seat: usize, entrant: Option<usize>) -> Option<usize> {
        let old = self.games[game][seat].take();
        old.inspect(|&old| self.count_meetings(game, seat, old, -1));
        entrant.inspect(|&new| self.count_meetings(game, seat, new, 1));
        self.games[game][seat] = entrant;
        old
    }

    fn count_meetings(&mut self, game: usize, seat: usize, entrant: usize, change: i32) {
        let Place { table, side, .. } = &self.seats[seat];
        for at in table.clone() {
            let Some(other) = self.games[game][at] else {
                continue;
            };
            let pair = entrant.min(other) * self.field.entrants.len() + entrant.max(other);
            let role = usize::from(!side.contains(&at));
            let times = &mut self.meetings[pair][role];
            let others = (*times).min(*times + change);
            *times += change;
            let gap = self.field.form.as_ref().map_or(0, |form| {
                let ((wins, place), theirs) = (form[entrant], form[other]);
                COST_OF_A_WIN_APART * wins.abs_diff(theirs.0).pow(2) as i32
                    + place.abs_diff(theirs.1) as i32
            });
            self.cost += change * (self.repeat_costs[role] * others + gap);
        }
    }
}

fn places(seating: &Seating) -> Vec<Place> {
    let mut places = Vec::new();
    for table in seating {
        let at_table = places.len()..places.len() + table.iter().map(Vec::len).sum::<usize>();
        for side in table {
            let on_side = places.len()..places.len() + side.len();
            places.extend(side.iter().map(|seat| Place {
                table: at_table.clone(),
                side: on_side.clone(),
                company: seat.map(|_| company(table, side)),
            }));
        }
    }
    places
}
