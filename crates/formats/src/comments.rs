//! Comments and trailing commas, which people type in JSON.

/// `text` with spaces in their place, so that lines and columns stay as they are.
pub(crate) fn blanked(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    // The parser says better where a stray slash is.
    if json_strip_comments::strip_slice(&mut bytes).is_err() {
        return text.to_owned();
    }
    if text.contains("/*") {
        text.match_indices('\n').for_each(|(at, _)| bytes[at] = b'\n');
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.to_owned())
}

/// Whether JSON has a comment.
pub fn has_comments(text: &str) -> bool {
    text.bytes().zip(blanked(text).bytes()).any(|(typed, kept)| typed != kept && typed != b',')
}
