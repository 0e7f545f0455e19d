//! Games with real cards, entered as their final scores.

use handfoot::{
    engine::{Rules, pad::Edit},
    host::pad::{Edited, Entry, Named, Pad, PadOpening},
    ids::{PadId, PersonId},
};

use super::{Tables, by, gocc, name};

impl Tables {
    /// The first player starts it. A 0 is a guest.
    pub async fn open_pad(&self, rules: Rules, sides: &[&[u64]]) -> PadId {
        let named = |&id: &u64| Named {
            person: (id > 0).then_some(PersonId(id)),
            name: if id > 0 { name(id) } else { "Visitor".into() },
            username: String::new(),
        };
        let opening = PadOpening {
            sides: sides
                .iter()
                .map(|it| it.iter().map(named).collect())
                .collect(),
            rules,
            base: None,
            name: None,
            may_attach: true,
        };
        let pad = self.service.open_pad(&by(sides[0][0]), opening).await;
        pad.unwrap().id()
    }

    pub async fn give_totals(&self, who: u64, id: PadId, totals: &[i32]) -> Pad {
        let entry = Entry::new(Edit::Totals(totals.to_vec()));
        match self.service.edit_pad(&by(who), id, entry).await.unwrap() {
            Edited::Done(pad, ..) => pad,
            other => panic!("{other:?}"),
        }
    }

    pub async fn confirm(&self, id: PadId, people: &[u64]) {
        let seen = self.service.pad(id).await.unwrap().fingerprint();
        for &person in people {
            self.service
                .confirm_pad(&by(person), id, seen)
                .await
                .unwrap();
        }
    }

    /// A whole game, which every member in it confirms.
    pub async fn real_game(&self, sides: &[&[u64]], totals: &[i32]) -> PadId {
        let id = self.open_pad(gocc(), sides).await;
        self.give_totals(sides[0][0], id, totals).await;
        let members = sides.concat().into_iter().filter(|&it| it > 0);
        self.confirm(id, &Vec::from_iter(members)).await;
        id
    }
}
