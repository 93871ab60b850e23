//! What a program that was written against a release relies on. Add to these tests, and never
//! change what they expect: a failure here is a broken promise.

mod commands;
mod libraries;
mod links;
