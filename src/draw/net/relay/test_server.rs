//! A relay on loopback, for tests.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

/// In place of a status: the connection is closed without a word.
pub(crate) const HANG_UP: u16 = 0;

/// What a relay says of a round that is still to come.
pub(crate) fn too_early() -> (u16, String) {
    (425, String::new())
}

/// Answers one request with each status and body in turn, and then closes. Gives its address.
pub(crate) fn serve(answers: impl IntoIterator<Item = (u16, String), IntoIter: Send + 'static>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, answers) = (format!("http://{}", listener.local_addr().unwrap()), answers.into_iter());
    thread::spawn(move || {
        for ((status, body), stream) in answers.zip(listener.incoming()) {
            let mut stream = stream.unwrap();
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).count();
            if status != HANG_UP {
                // The client may hang up on an answer that it will not take.
                let _ = write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len());
            }
        }
    });
    url
}
