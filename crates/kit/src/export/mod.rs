//! From pages to bytes.

mod image;
mod pdf;

pub(crate) use image::{png, svg};
pub(crate) use pdf::pdf;
