//! Who sent a chat message.

use ircv3_parse::Message;

use crate::draw::roster::clean;
use crate::support::text::shortened;

/// Twitch allows 25, and a display name may be followed by the account's.
const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Viewer {
    /// The account's number, which a change of name leaves as it is.
    pub id: String,
    pub name: String,
    pub is_subscriber: bool,
}

impl Viewer {
    pub(super) fn of(message: &Message) -> Option<Viewer> {
        let tag = |name| tag(message, name);
        let login = clean(message.source()?.name);
        let name = match tag("display-name").map(|name| clean(&name)).filter(|name| !name.is_empty()) {
            Some(shown) if shown.eq_ignore_ascii_case(&login) => shown,
            // As Twitch's own chat shows a name in another script.
            Some(shown) => format!("{shown} ({login})"),
            None => login.clone(),
        };
        let has_badge = |badges: String| {
            badges.split(',').any(|badge| badge.starts_with("subscriber/") || badge.starts_with("founder/"))
        };
        (!login.is_empty()).then(|| Viewer {
            name: shortened(&name, MAX_NAME_CHARACTERS),
            is_subscriber: tag("subscriber").is_some_and(|value| value == "1")
                || tag("badges").is_some_and(has_badge),
            id: tag("user-id").unwrap_or(login),
        })
    }
}

/// An empty tag counts as none.
pub(super) fn tag(message: &Message, name: &str) -> Option<String> {
    message.tags()?.get_unescaped(name).filter(|value| !value.is_empty())
}
