//! A game as people play it: dealt from seeds, with undo, and each turn private until it ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{DealError, Game, Move, Phase, Pile, PublicView, Refusal, Rules, Seat, SeatView, Seed};

/// One line of a game's log. The log is the game: all else can be rebuilt from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Start {
        players: usize,
        first: Seat,
    },
    Deal(Seed),
    Move(Seat, Move),
    Undo(Seat),
    /// The game was ended early.
    Abandon,
}

/// Tells one position from every other, even across an undo. Only the mover learns `step`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// Rises whenever the game starts to wait for someone else.
    pub turn: u32,
    /// Rises with each private move and undo.
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct LiveGame {
    /// As the last turn left it.
    settled: Game,
    /// With `private` played.
    current: Game,
    private: Vec<Move>,
    seeds: Vec<Seed>,
    stamp: Stamp,
}

/// `current` follows from the rest, so it is not stored.
#[derive(Serialize, Deserialize)]
struct Saved(Game, Vec<Move>, Vec<Seed>, Stamp);

impl From<LiveGame> for Saved {
    fn from(game: LiveGame) -> Saved {
        Saved(game.settled, game.private, game.seeds, game.stamp)
    }
}

impl From<Saved> for LiveGame {
    fn from(Saved(settled, private, seeds, stamp): Saved) -> LiveGame {
        LiveGame {
            current: played(&settled, &private),
            settled,
            private,
            seeds,
            stamp,
        }
    }
}

/// Replaying `moves` cannot fail, since they were accepted from this same position.
fn played(from: &Game, moves: &[Move]) -> Game {
    let mut game = from.clone();
    let seat = from.public().turn.seat;
    moves.iter().for_each(|action| _ = game.apply(seat, action));
    game
}

impl LiveGame {
    pub fn new(rules: Arc<Rules>, players: usize, first: Seat) -> Result<LiveGame, DealError> {
        let game = Game::new(rules, players, first)?;
        Ok(Saved(game, Vec::new(), Vec::new(), Stamp::default()).into())
    }

    /// Plays a log through. The error is the index of the first entry that does not fit.
    pub fn from_log(rules: Arc<Rules>, log: &[Entry]) -> Result<LiveGame, usize> {
        let Some(&Entry::Start { players, first }) = log.first() else {
            return Err(0);
        };
        let mut game = LiveGame::new(rules, players, first).map_err(|_| 0_usize)?;
        for (index, entry) in log.iter().enumerate().skip(1) {
            let fits = match entry {
                Entry::Start { .. } => false,
                Entry::Deal(seed) => game.deal(*seed).is_ok(),
                Entry::Move(seat, action) => game.play(*seat, action).is_ok(),
                Entry::Undo(seat) => game.undo(*seat).is_ok(),
                Entry::Abandon => {
                    game.abandon();
                    true
                }
            };
            if !fits {
                return Err(index);
            }
        }
        Ok(game)
    }

    /// The game as the last turn left it.
    pub fn public(&self) -> &PublicView {
        self.settled.public()
    }

    /// Only the mover sees the turn under way.
    pub fn view(&self, seat: Seat) -> SeatView<'_> {
        if self.public().to_move() == Some(seat) {
            self.current.view(seat)
        } else {
            self.settled.view(seat)
        }
    }

    /// The position as this seat knows it.
    pub fn stamp(&self, seat: Seat) -> Stamp {
        if self.public().to_move() == Some(seat) {
            self.stamp
        } else {
            Stamp {
                step: 0,
                ..self.stamp
            }
        }
    }

    /// The hash of a dealt round's seed.
    pub fn seed_hash(&self, round: usize) -> Option<String> {
        self.seeds.get(round).map(Seed::hash)
    }

    /// A round's seed, once that round has been scored.
    pub fn revealed_seed(&self, round: usize) -> Option<Seed> {
        let is_scored = round < self.public().scores.len();
        self.seeds.get(round).copied().filter(|_| is_scored)
    }

    pub fn deal(&mut self, seed: Seed) -> Result<(), DealError> {
        let table = self.current.public();
        self.current
            .deal(&seed.deal(&table.rules, table.players.len()))?;
        self.seeds.push(seed);
        self.settle();
        Ok(())
    }

    /// Makes a move, and any reshuffle that it calls for.
    pub fn play(&mut self, seat: Seat, action: &Move) -> Result<(), Refusal> {
        self.current.apply(seat, action)?;
        if let Some(seed) = self.seeds.last() {
            self.current.refill_if_due(seed);
        }
        match action {
            // A pick comes before that seat's draw and touches no other seat's cards.
            Move::Pick(_) => self.settled.apply(seat, action)?,
            Move::Draw | Move::Take(_) | Move::Meld(_)
                if self.current.public().phase == Phase::Play =>
            {
                self.private.push(action.clone());
                self.stamp.step += 1;
            }
            _ => self.settle(),
        }
        Ok(())
    }

    /// The position before this seat's last lay, if that lay may be taken back.
    fn before_last_lay(&self, seat: Seat) -> Result<Game, Refusal> {
        match self.public().to_move() {
            None => return Err(Refusal::NothingToUndo),
            Some(mover) if mover != seat => return Err(Refusal::NotYourTurn),
            Some(_) => {}
        }
        let Some((Move::Meld(_), earlier)) = self.private.split_last() else {
            return Err(Refusal::NothingToUndo);
        };
        let before = played(&self.settled, earlier);
        let pile = |game: &Game| game.view(seat).me().pile(&game.public().rules);
        match pile(&self.current) {
            now if now == pile(&before) => Ok(before),
            Pile::Knee => Err(Refusal::UndoAfterKnee),
            _ => Err(Refusal::UndoAfterUncovering),
        }
    }

    pub fn can_undo(&self, seat: Seat) -> bool {
        self.before_last_lay(seat).is_ok()
    }

    pub fn undo(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.current = self.before_last_lay(seat)?;
        self.private.pop();
        self.stamp.step += 1;
        Ok(())
    }

    /// Stops the game early. A turn under way is dropped, and stays private.
    pub fn abandon(&mut self) {
        self.current = self.settled.clone();
        self.current.abandon();
        self.settle();
    }

    fn settle(&mut self) {
        self.settled = self.current.clone();
        self.private.clear();
        self.stamp = Stamp {
            turn: self.stamp.turn + 1,
            step: 0,
        };
    }
}
