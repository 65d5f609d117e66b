//! `verify`: plays a receipt's game again and says what differs.

use std::path::PathBuf;

use super::draw::print_result;
use super::report::{CommandResult, Failure, print, read_input};
use crate::draw::{MAX_RECEIPT_BYTES, Receipt, verify};

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// The receipt, or - for standard input
    receipt: PathBuf,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let bytes = read_input(&args.receipt, MAX_RECEIPT_BYTES + 1)?;
    let receipt = Receipt::from_json(&bytes).map_err(Failure::bad_input)?;
    let differences = verify(&receipt).map_err(Failure::bad_input)?;
    if !differences.is_empty() {
        // A reader who has left must not turn a mismatch into a success.
        let _ = differences.iter().try_for_each(print);
        return Err(Failure::Unmet("the receipt does not match its game".into()));
    }
    print("The receipt matches its game. Compare the seed and the fingerprint with those announced.")?;
    print_result(&receipt.lineup().map_err(Failure::bad_input)?, &receipt)
}
