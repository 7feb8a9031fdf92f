//! Scripts, compiled and played.

mod faults;
mod playing;
mod support;
mod wrecker;
