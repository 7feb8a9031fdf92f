//! Runs a groundspeed game in a browser.
