//! From pages to bytes.

mod image;
mod pdf;
mod signature;

pub(crate) use image::{png, svg};
pub(crate) use pdf::pdf;
