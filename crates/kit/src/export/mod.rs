//! From pages to bytes.

mod image;
mod pdf;

pub(crate) use image::{png, svg, thumbnail};
pub(crate) use pdf::pdf;
