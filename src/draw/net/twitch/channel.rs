//! A channel's name.

use std::fmt;

/// Only letters, digits and `_`, so that it cannot add a command to the line that joins it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Channel(String);

impl Channel {
    /// Takes `name`, `#name`, `@name` or the channel's address.
    pub fn parse(text: &str) -> Option<Channel> {
        const MAX_CHARACTERS: usize = 25;
        let text = text.trim().to_lowercase();
        let path = text.split_once("twitch.tv/").map(|(_, path)| path.trim_start_matches("popout/"));
        let name = path
            .and_then(|path| path.split(['/', '?']).next())
            .unwrap_or(text.trim_start_matches(['#', '@']));
        let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (is_name && (1..=MAX_CHARACTERS).contains(&name.len())).then(|| Channel(name.to_owned()))
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}
