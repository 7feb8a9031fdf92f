"""Draws the bundled art. See docs/bundled-art.md."""
