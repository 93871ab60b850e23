//! The kit maker: one page on which a host picks options, sees the real sheets, and prints.
//!
//! It has two backends: [`serve`], and a static site whose engine is this crate as WebAssembly. Both
//! hand each address to the same routes. Neither writes a file or logs anything.

mod backend;
mod cache;
#[cfg(any(test, target_family = "wasm"))]
mod engine;
mod error;
mod form;
#[cfg(any(test, fuzzing))]
mod fuzzing;
mod languages;
mod link;
mod near_names;
mod page;
mod preview;
mod query;
#[cfg(any(test, target_family = "wasm"))]
mod ready_made;
mod remedy;
mod routes;
#[cfg(not(target_family = "wasm"))]
mod server;
mod starts;
mod thumbnail;

#[cfg(fuzzing)]
pub use fuzzing::check_link;
#[cfg(not(target_family = "wasm"))]
pub use server::serve;
