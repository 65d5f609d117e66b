//! Stays in a channel, through dropped connections, and reports each viewer once.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::channel::Channel;
use super::connection::{Connection, Server};
use super::viewer::Viewer;
use crate::draw::roster::starts_with_keyword;
use crate::text::excerpt;
use crate::{Cancel, seed};

/// Far more than a draw takes. Later viewers are not even counted, so memory stays bounded.
const MAX_VIEWERS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The chat is being read, from now on.
    Joined,
    /// With the cause. It tries again by itself.
    Interrupted(String),
    /// Twitch's own words. It has stopped.
    Refused(String),
    Entered(Viewer),
}

#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// For the server to confirm the channel, or to answer a PING.
    pub answer: Duration,
    /// Before it asks whether the server is still there.
    pub silence: Duration,
    /// Before the first new try. It doubles, up to 32 times this.
    pub retry: Duration,
}

/// Until it is cancelled or refused. An empty keyword lets in everyone who speaks.
pub(crate) fn listen(
    server: &Server,
    channel: &Channel,
    keyword: &str,
    cancel: &Cancel,
    report: &dyn Fn(Event),
) {
    let patience = Patience {
        answer: Duration::from_secs(10),
        silence: Duration::from_secs(20),
        retry: Duration::from_millis(500),
    };
    Listener { server, channel, keyword, cancel, report, patience }.run();
}

pub(super) struct Listener<'a> {
    pub server: &'a Server,
    pub channel: &'a Channel,
    pub keyword: &'a str,
    pub cancel: &'a Cancel,
    pub report: &'a dyn Fn(Event),
    pub patience: Patience,
}

impl Listener<'_> {
    pub fn run(&self) {
        let (mut entered, mut failures) = (HashSet::new(), 0);
        while !self.cancel.is_cancelled() {
            let mut has_joined = false;
            let Err(cause) = self.read_chat(&mut entered, &mut has_joined) else { return };
            (self.report)(Event::Interrupted(excerpt(&cause.to_string())));
            failures = if has_joined { 0 } else { (failures + 1).min(5) };
            let until = Instant::now() + self.patience.retry * (1 << failures);
            while Instant::now() < until && !self.cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(20));
            }
        }
    }

    /// One connection. An error means that another is worth trying.
    fn read_chat(&self, entered: &mut HashSet<String>, has_joined: &mut bool) -> io::Result<()> {
        let mut connection = Connection::open(self.server)?;
        connection.send("CAP REQ :twitch.tv/tags twitch.tv/commands")?;
        connection.send(&format!("NICK justinfan{}", 10_000 + seed::fresh_bits() % 90_000))?;
        connection.send(&format!("JOIN {}", self.channel))?;
        let (opened, mut heard, mut has_asked) = (Instant::now(), Instant::now(), false);
        while !self.cancel.is_cancelled() {
            if !*has_joined && opened.elapsed() > self.patience.answer {
                return Err(io::Error::other(t!("twitch.no_channel", channel = self.channel)));
            } else if heard.elapsed() > self.patience.silence + self.patience.answer {
                return Err(io::Error::other(t!("twitch.silent")));
            } else if heard.elapsed() > self.patience.silence && !std::mem::replace(&mut has_asked, true) {
                connection.send("PING :twistfall")?;
            }
            let Some(line) = connection.receive()? else { continue };
            (heard, has_asked) = (Instant::now(), false);
            let Ok(message) = ircv3_parse::parse(&line) else { continue };
            let params = message.params();
            let text = params.trailing.raw().or(params.middles.second()).unwrap_or_default();
            let is_ours = params.middles.first().or(params.trailing.raw()) == Some(&self.channel.to_string());
            match message.command().as_str() {
                "PING" => connection.send(&format!(
                    "PONG :{}",
                    params.trailing.raw().or(params.middles.first()).unwrap_or_default()
                ))?,
                "RECONNECT" => return Err(io::Error::other(t!("twitch.asked_to_reconnect"))),
                "JOIN" | "ROOMSTATE" if is_ours && !std::mem::replace(has_joined, true) => {
                    (self.report)(Event::Joined)
                }
                "NOTICE" if !*has_joined => {
                    (self.report)(Event::Refused(excerpt(text)));
                    return Ok(());
                }
                "PRIVMSG"
                    if is_ours && entered.len() < MAX_VIEWERS && starts_with_keyword(text, self.keyword) =>
                {
                    if let Some(viewer) =
                        Viewer::of(&message).filter(|viewer| entered.insert(viewer.id.clone()))
                    {
                        (self.report)(Event::Entered(viewer));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}
