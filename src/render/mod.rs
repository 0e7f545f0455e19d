//! A view as text and as a picture.
