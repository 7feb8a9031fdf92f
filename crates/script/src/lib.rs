//! Objects for groundspeed written in Rhai.
