//! Carrying on at a table that was out of its players' reach: set aside, or put back from a backup.

use super::{Notice, Table, outbox::AT_ONCE};
use crate::host::{Fresh, Settings};

impl Table {
    pub(in crate::host) fn recover_from_backup(&mut self) {
        self.tell(None, &Notice::Restored);
        self.start_afresh();
    }

    /// `settings` are those of the people seated, which may have changed meanwhile.
    pub(in crate::host) fn mend(&mut self, settings: Vec<(u64, Settings)>) {
        for (id, settings) in settings {
            if let Some(person) = self.person_mut(id) {
                person.settings = settings;
            }
        }
        if self.status().is_open() {
            for id in Vec::from_iter(self.people().map(|(_, person)| person.id)) {
                self.tell(Some(id), &Notice::Mended);
            }
            self.start_afresh();
        }
        self.outbox.timer_claimed = true;
    }

    /// Posts the table and every panel again, and gives whatever is awaited its whole time.
    fn start_afresh(&mut self) {
        self.outbox.timer_claimed = true;
        self.update_public(Fresh::Quietly, AT_ONCE);
        self.try_marks();
        match self.affairs.wait.as_ref().map(|wait| wait.seat) {
            Some(seat) => {
                self.affairs.overdue.clear();
                self.restart_wait_for(seat);
                self.update_every_panel(Fresh::Quietly);
            }
            None => self.affairs.opened = self.now,
        }
    }
}
