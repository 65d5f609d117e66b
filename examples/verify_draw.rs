//! Checks a draw's receipt: `cargo run --release --example verify_draw [RECEIPT]`.
//!
//! With no file, it makes a draw of its own and checks that.

use std::error::Error;
use std::path::Path;

use twistfall::draw::{Entrant, Lineup, Receipt, Roster, play, verify};

fn main() -> Result<(), Box<dyn Error>> {
    let receipt = match std::env::args_os().nth(1) {
        Some(path) => Receipt::load(Path::new(&path))?,
        None => {
            let roster =
                Roster::new([Entrant::new("Ada", 2), Entrant::new("Bo", 1), Entrant::new("하늘", 1)])?;
            play(&Lineup::new(roster, 1)?, "4 8 15 16 23 42")?
        }
    };
    let differences = verify(&receipt)?;
    for difference in &differences {
        println!("{difference}");
    }
    if !differences.is_empty() {
        return Err("the receipt does not match its game".into());
    }
    println!("The seed {:?} does give {}.", receipt.seed(), receipt.winners().join(", "));
    println!("Was this the fingerprint announced beforehand? {}", receipt.fingerprint());
    Ok(())
}
