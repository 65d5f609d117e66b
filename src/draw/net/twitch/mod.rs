//! Reading a Twitch channel's chat anonymously, for the viewers who say a keyword.

mod channel;
mod connection;
mod listener;
#[cfg(test)]
pub(crate) mod test_server;
#[cfg(test)]
mod tests;
mod viewer;

pub(crate) use channel::Channel;
pub(crate) use connection::Server;
pub(crate) use listener::{ChatEvent, listen};
