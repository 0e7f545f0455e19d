//! What the person at the keyboard is shown.

use super::{
    PERSON, Sitting,
    console::{ADVICE, HEADING},
};
use crate::{
    engine::{Card, Move, Phase, PublicView, typed},
    players,
    render::{
        Scene, explain,
        text::{self, Style::Plain},
    },
};

pub const HELP: &str = "\
How to play
  Lay sets of three or more cards of one rank, called melds, and build them
  into books. Twos and jokers are wild; threes never meld. When your hand is
  gone you play on from your foot. Finish that, with the books that your side
  needs, to go out. In a turn you draw, lay what you like, and discard.

Moves (suits are needed only where they matter)
  draw                draw from the stock
  take                take the top discard, with a pair from your hand
  take 7 7, K K K     take it, and lay more in the same move
  meld K K K, 7 7 2   lay one or more groups
  meld K: JK          put a wild on your kings
  meld K book: K      add to a finished book
  discard 3H          end your turn
  undo                take back your last lay

Other commands
  hint                suggest a move, and say why
  ok                  make the suggested move
  table, hand         show them again
  scores, rules       the score sheet; these rules in full
  quit                leave (or Ctrl-D)";

fn scene<'a>(names: &'a [String], table: &'a PublicView) -> Scene<'a> {
    let title = "";
    Scene {
        title,
        names,
        table,
        winners: None,
        look: Default::default(),
    }
}

impl Sitting {
    pub(super) fn show_table(&mut self) {
        let scene = scene(&self.names, self.game.view(PERSON).table);
        self.console
            .say(&format!("\n{}\n", text::status(scene, Plain, None)));
        // The person's own side comes last, next to their hand.
        for side in (0..scene.table.sides.len()).rev() {
            self.console.say_block(&text::side(scene, side, Plain));
        }
    }

    pub(super) fn show_own_side(&mut self) {
        let table = self.game.view(PERSON).table;
        let side = text::side(scene(&self.names, table), table.side_of(PERSON), Plain);
        self.console.say_block(&side);
    }

    pub(super) fn show_hand(&mut self) {
        let view = self.game.view(PERSON);
        let hand = text::hand(scene(&self.names, view.table), &view, Plain);
        self.console.say(&format!("\n{hand}"));
    }

    pub(super) fn show_last_turn(&mut self) {
        let table = self.game.public();
        if let Some(turn) = table.recent.back() {
            let told = text::turn(scene(&self.names, table), turn, Plain, Some(PERSON));
            self.console.say(&told);
        }
    }

    pub(super) fn show_scores(&mut self) {
        let scores = text::scores(scene(&self.names, self.game.view(PERSON).table), Plain);
        self.console.say_block(&scores);
    }

    pub(super) fn show_round_sheet(&mut self) {
        let table = self.game.public();
        let sheet = text::round_sheet(scene(&self.names, table), table.round, Plain);
        self.console.say("");
        self.console.say_block(&format!("{sheet}\n\n"));
    }

    pub(super) fn show_result(&mut self) {
        let scene = scene(&self.names, self.game.public());
        let result = text::result(scene, Plain, Some(PERSON));
        self.console.say_in(HEADING, &result);
        for line in text::highlights(scene, &[], Plain) {
            self.console.say(&line);
        }
    }

    pub(super) fn show_rules(&mut self) {
        for (heading, words) in explain::rules(&self.game.public().rules) {
            self.console.say_block(&format!("{heading}\n{words}\n\n"));
        }
    }

    pub(super) fn show_hint(&mut self) {
        let hint = players::hint(&self.game.view(PERSON), Card::face);
        let advice = format!(
            "Try `{}` (or `ok`). {}",
            typed::write(&hint.action),
            hint.reason
        );
        self.console.say_in(ADVICE, &advice);
    }

    /// What may be typed now.
    pub(super) fn show_choices(&mut self) {
        let view = self.game.view(PERSON);
        let choices = match view.table.phase {
            Phase::Answer => {
                let asker = &self.names[view.table.turn.seat];
                format!("{asker} asks whether they may go out: `yes` or `no`.")
            }
            _ if view.me().must_pick => "Type `pick 1` or `pick 2`.".into(),
            Phase::Draw => match players::best_take(&view).map(Move::Take) {
                Some(take) => format!("Your turn: `draw`, or `{}`.", typed::write(&take)),
                None => "Your turn: `draw`.".into(),
            },
            _ if players::hint(&view, Card::face).action == Move::AskLeave => {
                "You could go out: `ask` your partner. Or `meld` and `discard` as usual.".into()
            }
            _ if players::can_lay(&view) => {
                "You can `meld`. End your turn with `discard` and a card.".into()
            }
            _ => "Nothing to lay. End your turn with `discard` and a card.".into(),
        };
        self.console.say_in(ADVICE, &choices);
    }
}
