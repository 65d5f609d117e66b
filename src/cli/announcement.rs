//! The flags that `roster` and `draw` add to a list: `--beacon-round`, `--title` and `--prize`.

use super::report::{CommandResult, Failure, notice, print};
use crate::draw::{Announcement, Lineup, Round};
use crate::text::printable;

#[derive(clap::Args, Debug)]
pub(crate) struct AnnouncementArgs {
    /// Take the seed from this round of drand's quicknet beacon; announce the code before it is due
    #[arg(long, value_name = "N")]
    beacon_round: Option<Round>,
    /// The draw's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The prize for the next place, from the first on; may repeat
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    prize: Vec<String>,
}

impl AnnouncementArgs {
    pub fn announce(self, lineup: Lineup) -> Result<Announcement, Failure> {
        let (prizes, winners) = (self.prize.len(), lineup.winners());
        if prizes > winners {
            notice(format_args!(
                "There are {prizes} prizes, but with --winners {winners} the rest go to nobody."
            ));
        }
        Announcement::new(lineup, &self.title.unwrap_or_default(), self.prize, self.beacon_round)
            .map_err(Failure::bad_input)
    }
}

pub(super) fn print_title(title: Option<&str>) -> CommandResult {
    title.map_or(Ok(()), |title| print(format_args!("title: {}", printable(title))))
}

pub(super) fn print_prizes(prizes: &[String]) -> CommandResult {
    let mut prizes = (1..).zip(prizes).filter(|(_, prize)| !prize.is_empty());
    prizes.try_for_each(|(place, prize)| print(format_args!("prize {place}: {}", printable(prize))))
}

pub(super) fn print_round(round: Option<Round>) -> CommandResult {
    round.map_or(Ok(()), |round| print(format_args!("beacon: round {round}, due {}", round.utc())))
}
