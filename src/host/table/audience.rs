//! Whom a message is for, and whether it may make a sound.

use super::{Notice, Person, Table};
use crate::host::{Fresh, Status, Subject};

impl Table {
    /// Whether this message's channel or person is marked, so that its arrival is news.
    pub(in crate::host) fn is_retry(&self, subject: &Subject) -> bool {
        let has_left = |id| self.person(id).is_some_and(|person| person.left_server);
        self.was_refused(subject) || matches!(*subject, Subject::Panel(id) if has_left(id))
    }

    fn was_refused(&self, subject: &Subject) -> bool {
        match subject {
            Subject::PublicTable => self.affairs.channel_lost,
            Subject::Panel(id) => self.person(*id).is_some_and(|person| person.dms_closed),
            Subject::Notice(..) => false,
        }
    }

    /// Who a message is news for, asleep or not. None if it should not go out at all.
    fn concerned(&self, subject: &Subject) -> Option<Vec<u64>> {
        let everyone = || self.people().map(|(_, person)| person);
        let people: Vec<&Person> = match subject {
            Subject::PublicTable | Subject::Notice(None, _) if !self.has_channel() => return None,
            Subject::PublicTable if self.status() == Status::Lobby => everyone()
                .filter(|person| Some(person.id) != self.host())
                .collect(),
            Subject::PublicTable => {
                Vec::from_iter(self.called().filter(|person| self.is_pinged(person)))
            }
            Subject::Panel(id) => {
                let person = self.person(*id)?;
                let is_news = self.called() == Some(person) || !self.status().is_open();
                Vec::from_iter(is_news.then_some(person))
            }
            Subject::Notice(to, notice) => return self.concerned_by(notice, *to),
        };
        Some(people.iter().map(|person| person.id).collect())
    }

    fn concerned_by(&self, notice: &Notice, to: Option<u64>) -> Option<Vec<u64>> {
        if let Some(id) = to {
            self.person(id)
                .filter(|person| !self.is_unreachable(person))?;
        }
        let people = self.people().map(|(_, person)| person);
        let mut ids = match notice {
            Notice::PlayedForYou(_) | Notice::ChannelLost | Notice::Mended => Vec::from_iter(to),
            // The table can be read again, so this is out of date.
            Notice::SetAside => return None,
            Notice::Offer => vec![self.offer_awaits()?],
            Notice::Vote => {
                let (agreed, _) = self.votes_to_end()?;
                people
                    .map(|person| person.id)
                    .filter(|id| !agreed.contains(id))
                    .collect()
            }
            // Each of the others has the news from their panel.
            Notice::GameOver => people
                .filter(|person| self.is_told_in_channel(person))
                .map(|person| person.id)
                .collect(),
            Notice::RoundOver(_) | Notice::Restored => Vec::new(),
        };
        ids.retain(|&id| to.is_none_or(|to| to == id));
        let is_question = matches!(notice, Notice::Offer | Notice::Vote);
        (!is_question || !ids.is_empty()).then_some(ids)
    }

    fn is_asleep(&self, id: u64) -> bool {
        self.person(id)
            .is_some_and(|person| self.is_quiet_for(person))
    }

    /// How a message that was queued as `fresh` goes out now, and whom it mentions.
    /// None if it should not go out at all.
    pub(in crate::host) fn audience(
        &self,
        subject: &Subject,
        fresh: Fresh,
    ) -> Option<(Fresh, Vec<u64>)> {
        // Only a post shows that a mark can go: an edit may be allowed where a post is not.
        if self.was_refused(subject) {
            return Some((Fresh::Quietly, Vec::new()));
        }
        let mut awake = self.concerned(subject)?;
        awake.retain(|&id| !self.is_asleep(id));
        let is_in_channel = match subject {
            Subject::Panel(_) => false,
            Subject::Notice(Some(id), _) => self.is_told_in_channel(self.person(*id)?),
            Subject::PublicTable | Subject::Notice(None, _) => true,
        };
        Some(match fresh {
            Fresh::Loudly if awake.is_empty() => (Fresh::Quietly, Vec::new()),
            Fresh::Loudly if is_in_channel => (fresh, awake),
            _ => (fresh, Vec::new()),
        })
    }
}
