//! The two usual ways to play: at one sitting, or over days.

use crate::host::Opening;

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum Pace {
    #[name = "live"]
    Live,
    #[name = "days"]
    Days,
}

impl Pace {
    pub fn set(self, mut opening: Opening) -> Opening {
        match self {
            Pace::Live => opening.deadline = Some(Opening::LIVE_DEADLINE),
            Pace::Days => opening.is_fast = true,
        }
        opening
    }
}
