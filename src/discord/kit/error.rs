//! Why an interaction could not be done.

use super::custom_id::UnknownId;
use crate::{
    host::{RequestError, ServiceError, when::WhenError},
    store::StoreError,
};

pub enum InteractionError {
    Denied(RequestError),
    Store(StoreError),
    UnknownId,
    /// Ready to be shown as it is.
    Said(String),
}

impl<E: Into<ServiceError>> From<E> for InteractionError {
    fn from(error: E) -> InteractionError {
        match error.into() {
            ServiceError::Denied(denied) => InteractionError::Denied(denied),
            ServiceError::Store(error) => InteractionError::Store(error),
        }
    }
}

impl From<WhenError> for InteractionError {
    fn from(error: WhenError) -> InteractionError {
        InteractionError::Said(error.to_string())
    }
}

impl From<UnknownId> for InteractionError {
    fn from(_: UnknownId) -> InteractionError {
        InteractionError::UnknownId
    }
}

impl InteractionError {
    pub fn said(text: impl ToString) -> InteractionError {
        InteractionError::Said(text.to_string())
    }
}
