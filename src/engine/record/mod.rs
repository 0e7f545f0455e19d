//! A whole game as JSON Lines: writing one, and checking one line by line.

mod line;
mod replay;
mod writer;

pub use line::Line;
pub use replay::{Fed, MAX_RECORD_BYTES, RecordError, RecordErrorKind, Replay};
pub use writer::{Writer, export};
pub(crate) use writer::{export_marking, is_stand_ins};
