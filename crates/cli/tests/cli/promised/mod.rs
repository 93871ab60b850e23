//! The commands and links that the manual promises. A failure here is a broken promise.

mod commands;
mod links;
