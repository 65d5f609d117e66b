//! Lines to and from a chat server.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

/// Names a server on this computer, as `127.0.0.1:6667`, to try a stream's set-up without going live.
const SERVER_VARIABLE: &str = "TWISTFALL_TWITCH_SERVER";
const TWITCH: (&str, u16) = ("irc.chat.twitch.tv", 6697);
const CONNECTING: Duration = Duration::from_secs(5);
/// How long a read waits before the listener can see that it was cancelled.
const READING: Duration = Duration::from_millis(100);
/// IRCv3 allows 8,191 bytes of tags, and Twitch 500 characters of text.
const MAX_LINE_BYTES: usize = 16_384;

#[derive(Clone, Debug)]
pub(crate) enum Server {
    /// Over TLS.
    Tls(String, u16),
    /// Unencrypted, so only on this computer.
    Local(SocketAddr),
}

impl Server {
    /// Twitch, unless the environment names another.
    pub fn chosen() -> Result<Server, String> {
        let Ok(named) = std::env::var(SERVER_VARIABLE) else {
            return Ok(Server::Tls(TWITCH.0.into(), TWITCH.1));
        };
        let local = named.parse::<SocketAddr>().ok().filter(|address| address.ip().is_loopback());
        local
            .map(Server::Local)
            .ok_or_else(|| t!("twitch.bad_server", variable = SERVER_VARIABLE).into_owned())
    }
}

trait Stream: Read + Write {}

impl<S: Read + Write> Stream for S {}

pub(super) struct Connection {
    stream: BufReader<Box<dyn Stream>>,
    /// What has come of the next line.
    line: Vec<u8>,
}

impl Connection {
    pub fn open(server: &Server) -> io::Result<Connection> {
        let addresses: Vec<SocketAddr> = match server {
            Server::Tls(host, port) => (host.as_str(), *port).to_socket_addrs()?.collect(),
            Server::Local(address) => vec![*address],
        };
        let connect = |so_far: io::Result<TcpStream>, address| {
            so_far.or_else(|_| TcpStream::connect_timeout(address, CONNECTING))
        };
        let socket = addresses.iter().fold(Err(ErrorKind::NotFound.into()), connect)?;
        socket.set_read_timeout(Some(CONNECTING))?;
        socket.set_write_timeout(Some(CONNECTING))?;
        let stream: Box<dyn Stream> = match server {
            Server::Tls(host, _) => Box::new(encrypted(host, socket, READING)?),
            Server::Local(_) => Box::new(socket.set_read_timeout(Some(READING)).map(|()| socket)?),
        };
        Ok(Connection { stream: BufReader::new(stream), line: Vec::new() })
    }

    pub fn send(&mut self, line: &str) -> io::Result<()> {
        let stream = self.stream.get_mut();
        stream.write_all(format!("{line}\r\n").as_bytes()).and_then(|()| stream.flush())
    }

    /// `None` if no whole line comes within a moment.
    pub fn receive(&mut self) -> io::Result<Option<String>> {
        let room = (MAX_LINE_BYTES - self.line.len()) as u64;
        match self.stream.by_ref().take(room).read_until(b'\n', &mut self.line) {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => Ok(None),
            Err(error) => Err(error),
            Ok(_) if self.line.ends_with(b"\n") => Ok(Some(
                String::from_utf8_lossy(std::mem::take(&mut self.line).trim_ascii_end()).into_owned(),
            )),
            Ok(_) if self.line.len() == MAX_LINE_BYTES => Err(io::Error::other(t!("twitch.long_line"))),
            Ok(_) => Err(io::Error::other(t!("twitch.closed"))),
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn encrypted(host: &str, socket: TcpStream, reading: Duration) -> io::Result<impl Stream + use<>> {
    let connector = native_tls::TlsConnector::new().map_err(io::Error::other)?;
    let stream = connector.connect(host, socket).map_err(|error| io::Error::other(error.to_string()))?;
    stream.get_ref().set_read_timeout(Some(reading))?;
    Ok(stream)
}

#[cfg(not(any(windows, target_os = "macos")))]
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but a public chat is no secret")]
fn encrypted(host: &str, mut socket: TcpStream, reading: Duration) -> io::Result<impl Stream + use<>> {
    let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    let config = rustls::ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = host.to_owned().try_into().map_err(io::Error::other)?;
    let mut tls = rustls::ClientConnection::new(config.into(), name).map_err(io::Error::other)?;
    tls.complete_io(&mut socket)?;
    socket.set_read_timeout(Some(reading))?;
    Ok(rustls::StreamOwned::new(tls, socket))
}
