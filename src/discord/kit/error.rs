//! Why an interaction could not be done.

use super::custom_id::UnknownId;
use crate::host::{Denied, ServiceError, StoreError, when::WhenError};

pub enum Problem {
    Denied(Denied),
    Store(StoreError),
    UnknownId,
    /// Ready to be shown as it is.
    Said(String),
}

impl<E: Into<ServiceError>> From<E> for Problem {
    fn from(error: E) -> Problem {
        match error.into() {
            ServiceError::Denied(denied) => Problem::Denied(denied),
            ServiceError::Store(error) => Problem::Store(error),
        }
    }
}

impl From<WhenError> for Problem {
    fn from(error: WhenError) -> Problem {
        Problem::Said(error.to_string())
    }
}

impl From<UnknownId> for Problem {
    fn from(_: UnknownId) -> Problem {
        Problem::UnknownId
    }
}

impl Problem {
    pub fn said(text: impl ToString) -> Problem {
        Problem::Said(text.to_string())
    }
}
