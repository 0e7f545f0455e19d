//! From what has happened at a table to the messages that it calls for.

use jiff::SignedDuration;

use super::Notice;
use crate::{
    host::{Person, Table, Term, json::to_json, table::Event},
    ids::{PersonId, Recipient},
    store::{
        Delivery::{self, CatchUp, Edit, PostAndNotify, PostSilently},
        Queued,
    },
};

/// Long enough for the answer to a press, or a run of computers' turns, to make an edit needless.
const SOON: SignedDuration = SignedDuration::from_secs(2);
const NOW: SignedDuration = SignedDuration::ZERO;

/// `table` is as the events have left it.
pub fn messages_for(table: &Table, events: &[Event]) -> Vec<Queued> {
    // It is played in the answers to its player's presses, and nobody is messaged about it.
    if table.daily().is_some() {
        return Vec::new();
    }
    let mut notifier = Notifier::new(table);
    notifier.is_answered_by_panel =
        (events.iter()).any(|it| matches!(it, Event::Moved(..) | Event::Said));
    events.iter().for_each(|event| notifier.read(event));
    notifier.messages
}

/// A notice for a channel that has been lost since it was queued.
pub(super) fn readdress(table: &Table, notice: &Notice, delivery: Delivery) -> Vec<Queued> {
    let mut notifier = Notifier::new(table);
    match notice {
        Notice::RareTurn(..) => {}
        // The others have had their own.
        Notice::RoundOver(round) => notifier.send_sheets(*round, |it| it.settings.tell_in_channel),
        _ => notifier.tell_all_by(notice, delivery, NOW),
    }
    notifier.messages
}

struct Notifier<'a> {
    table: &'a Table,
    messages: Vec<Queued>,
    is_answered_by_panel: bool,
}

impl<'a> Notifier<'a> {
    fn new(table: &'a Table) -> Notifier<'a> {
        Notifier {
            table,
            messages: Vec::new(),
            is_answered_by_panel: false,
        }
    }

    fn read(&mut self, event: &Event) {
        let table = self.table;
        let seats = self.table.seats();
        match *event {
            Event::Opened | Event::Closed | Event::PresenceChanged => self.public(Edit, NOW),
            Event::Invited => self.public(PostAndNotify, NOW),
            Event::LobbyChanged | Event::RulesChanged => self.public(Edit, SOON),
            Event::Amended(term) => {
                self.public(Edit, NOW);
                if term == Term::Name {
                    self.every_panel(|_| Edit);
                }
            }
            // Each panel links to it, until its player's turn has begun.
            Event::Reposted if table.status().is_open() => {
                for (_, person) in seats.people() {
                    if table
                        .autopilot_of(person.id)
                        .is_some_and(|it| !it.has_begun)
                    {
                        self.panel(Some(person), Edit, SOON);
                    }
                }
            }
            Event::Shown => self.queue(Recipient::Channel, PostSilently, NOW),
            Event::Reposted | Event::Started { .. } | Event::Left(_) => {}

            Event::Dealt(_) => self.every_panel(|_| PostSilently),
            // Computers move soon, and one edit can tell of all their turns.
            Event::TurnBegan(_) if table.waiting_for().is_none() => {
                self.public(Edit, SOON);
                self.catch_up(|it| table.is_watched_by(it));
            }
            Event::TurnBegan(seat) => {
                self.show_change(seats.at(seat));
                self.catch_up(|it| table.is_watched_by(it));
            }
            Event::Moved(seat, _) | Event::Undone(seat) => self.panel(seats.at(seat), Edit, SOON),
            Event::RareTurn(seat, number, rarity) => {
                self.tell_channel(&Notice::RareTurn(seat, number, rarity), PostSilently)
            }
            Event::RoundScored(round) => self.end_round(round, PostAndNotify),
            Event::Finished { .. } => {
                let rounds = table.public().map_or(0, |game| game.scores.len());
                match rounds.checked_sub(1).filter(|_| table.was_played_out()) {
                    // The result should come below the last round's cards.
                    Some(last) => {
                        self.end_round(last, PostSilently);
                        self.tell_all_by(&Notice::GameOver, PostAndNotify, SOON);
                    }
                    None => self.tell_all(&Notice::GameOver),
                }
                self.public(Edit, NOW);
                if table.parent().is_some() {
                    self.queue_notice(Recipient::Channel, &Notice::ThreadDone, Edit, 2 * SOON);
                }
                // That notice mentions whoever is told in the channel.
                self.every_panel(|it| {
                    if table.is_told_in_channel(it) {
                        Edit
                    } else {
                        PostAndNotify
                    }
                });
            }

            Event::Notified(id, routes) => {
                if routes.in_channel {
                    self.public(PostAndNotify, NOW);
                }
                let delivery = if routes.by_dm { PostAndNotify } else { Edit };
                self.panel(seats.person(id), delivery, NOW);
            }
            Event::DeadlineMoved => self.show_change(self.mover()),
            Event::Paused | Event::Resumed => {
                self.show_change(self.mover());
                self.catch_up(|it| table.is_watched_by(it));
            }
            Event::Said => {
                self.public(Edit, SOON);
                self.catch_up(|it| !it.settings.hides_phrases);
            }
            Event::DeadlineMissed(id, ref turn) => {
                self.tell(id, &Notice::PlayedForYou(turn.clone()))
            }
            Event::Nudged { who, by } => self.tell(who, &Notice::Nudged(by)),
            Event::CameBack(id) => self.panel(seats.person(id), Edit, NOW),
            Event::DisplayChanged(id) => self.show_change(seats.person(id)),

            Event::SeatOffered { notifies } if table.offer().is_some() => {
                self.ask(&Notice::Offer, notifies)
            }
            Event::EndProposed { notifies } if table.votes_to_end().is_some() => {
                self.ask(&Notice::Vote, notifies)
            }
            Event::SeatOffered { .. } | Event::EndProposed { .. } => {}
            Event::PauseAsked => self.ask(&Notice::PauseAsked, false),
            Event::SeatTaken(seat) => self.panel(seats.at(seat), PostSilently, NOW),

            Event::ChannelLost => {
                if let Some(host) = seats.host().filter(|_| table.status().is_open()) {
                    self.tell(host, &Notice::ChannelLost);
                }
            }
            Event::RetryDue => self.try_closed_routes(),
            Event::Restored => {
                self.tell_all(&Notice::Restored);
                self.post_everything();
            }
            Event::Mended => {
                seats.ids().for_each(|id| self.tell(id, &Notice::Mended));
                self.post_everything();
            }
        }
    }

    fn mover(&self) -> Option<&'a Person> {
        self.table.seats().at(self.table.public()?.to_move()?)
    }

    /// Whoever made a move, or spoke, sees it in the answer.
    fn catch_up(&mut self, wants_to: impl Fn(&Person) -> bool) {
        let table = self.table;
        for (_, person) in table.seats().people() {
            let is_answered = self.is_answered_by_panel && table.caller() == Some(person.id);
            if wants_to(person)
                && !is_answered
                && !table.is_practice()
                && !table.refuses_dms(person)
            {
                self.panel(Some(person), CatchUp, NOW);
            }
        }
    }

    fn end_round(&mut self, round: usize, in_channel: Delivery) {
        let table = self.table;
        self.tell_channel(&Notice::RoundOver(round), in_channel);
        self.send_sheets(round, |it| !table.is_told_in_channel(it));
    }

    /// They make no sound, but a turn notice waits for one, so they are queued among those that do.
    fn send_sheets(&mut self, round: usize, is_owed: impl Fn(&Person) -> bool) {
        for (_, person) in self.table.seats().people() {
            if is_owed(person) && !self.table.is_practice() {
                self.tell(person.id, &Notice::RoundOver(round));
            }
        }
    }

    fn tell_channel(&mut self, notice: &Notice, delivery: Delivery) {
        if self.table.has_channel() {
            self.queue_notice(Recipient::Channel, notice, delivery, NOW);
        }
    }

    fn show_change(&mut self, person: Option<&Person>) {
        self.public(Edit, NOW);
        self.panel(person, Edit, NOW);
    }

    fn post_everything(&mut self) {
        self.public(PostSilently, NOW);
        self.every_panel(|_| PostSilently);
    }

    /// Nothing else is queued for a route that is closed.
    fn try_closed_routes(&mut self) {
        let table = self.table;
        if !table.has_channel() && !table.is_practice() {
            self.queue(Recipient::Channel, PostSilently, NOW);
        }
        for (_, person) in table.seats().people() {
            if (person.dms_closed || person.left_server) && table.public().is_some() {
                self.queue(Recipient::Person(person.id), PostSilently, NOW);
            }
        }
    }

    fn public(&mut self, delivery: Delivery, delay: SignedDuration) {
        if self.table.has_channel() {
            self.queue(Recipient::Channel, delivery, delay);
        }
    }

    /// A lobby has no panels.
    fn panel(&mut self, person: Option<&Person>, delivery: Delivery, delay: SignedDuration) {
        if let Some(person) = person.filter(|it| !it.dms_closed && self.table.public().is_some()) {
            self.queue(Recipient::Person(person.id), delivery, delay);
        }
    }

    fn every_panel(&mut self, delivery: impl Fn(&Person) -> Delivery) {
        for (_, person) in self.table.seats().people() {
            self.panel(Some(person), delivery(person), NOW);
        }
    }

    /// Asks for the public table or a panel to be brought up to date, once however often it is asked.
    fn queue(&mut self, to: Recipient, delivery: Delivery, delay: SignedDuration) {
        // After its first message, a practice game is played at one sitting on that message.
        let (delivery, due) = if self.table.is_practice() && self.table.version() > 0 {
            (Edit, self.table.now() + SOON)
        } else {
            (delivery, self.table.now() + delay)
        };
        match (self.messages.iter_mut()).find(|old| old.to == to && old.notice.is_none()) {
            Some(old) => (old.delivery, old.due) = (old.delivery.max(delivery), old.due.min(due)),
            None => self.messages.push(Queued {
                to,
                notice: None,
                delivery,
                due,
            }),
        }
    }

    fn ask(&mut self, question: &Notice, notifies: bool) {
        self.tell_all_by(
            question,
            if notifies {
                PostAndNotify
            } else {
                PostSilently
            },
            NOW,
        );
    }

    fn tell_all(&mut self, notice: &Notice) {
        self.tell_all_by(notice, PostAndNotify, NOW);
    }

    /// What is meant for a channel that has been lost goes to each player instead.
    fn tell_all_by(&mut self, notice: &Notice, delivery: Delivery, delay: SignedDuration) {
        let table = self.table;
        if table.has_channel() {
            self.queue_notice(Recipient::Channel, notice, delivery, delay);
        } else if !table.is_practice() {
            let people = table.seats().ids().map(Recipient::Person);
            people.for_each(|to| self.queue_notice(to, notice, delivery, delay));
        }
    }

    fn tell(&mut self, id: PersonId, notice: &Notice) {
        if self.table.seats().person(id).is_some() {
            self.queue_notice(Recipient::Person(id), notice, PostAndNotify, NOW);
        }
    }

    fn queue_notice(
        &mut self,
        to: Recipient,
        notice: &Notice,
        delivery: Delivery,
        delay: SignedDuration,
    ) {
        self.messages.push(Queued {
            to,
            notice: Some(to_json(notice)),
            delivery,
            due: self.table.now() + delay,
        });
    }
}
