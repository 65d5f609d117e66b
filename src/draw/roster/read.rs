//! From a source and the user's choices to a roster.

use super::arrange::arrange;
use super::candidates::{self, Candidate, LeftOut};
use super::error::{Problem, RosterError};
use super::grid::Sheet;
use super::limits::MAX_COINS;
use super::list::Roster;
use super::notice::{ListNotice, Notices};
use super::options::{ListLayout, ListOptions, Remedy};
use super::preview::{Kind, Preview};
use super::source::Source;
use super::table::{self, Columns, Profiles, Table};
use super::{chat, entries};
use crate::draw::entrant::Entrant;

/// A list as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListReading {
    /// Who is in the draw.
    pub roster: Roster,
    /// What was left out, merged or in doubt. Show these to whoever runs the draw.
    pub notices: Vec<ListNotice>,
}

/// Reads a list of names from the bytes of a text, a CSV file, an xlsx workbook or a chat log.
///
/// ```
/// use twistfall::draw::{Entrant, ListOptions, read_list};
///
/// let file = "Name,Status,Tickets\nAda,paid,3\nBo,cancelled,1\n하늘,paid,1\n";
/// let mut options = ListOptions::default();
/// options.filters.push(("Status".into(), "paid".into()));
///
/// let reading = read_list(file.as_bytes(), &options)?;
/// assert_eq!(reading.roster.entrants(), [Entrant::new("Ada", 3), Entrant::new("하늘", 1)]);
/// for notice in &reading.notices {
///     eprintln!("{notice}");
/// }
/// # Ok::<(), twistfall::draw::RosterError>(())
/// ```
pub fn read_list(bytes: &[u8], options: &ListOptions) -> Result<ListReading, RosterError> {
    Import::of(&Source::from_bytes(bytes)?, options).into_reading()
}

/// The names on a list of people to leave out or to favour, which may have any number of them.
pub(crate) fn other_list(source: &Source) -> Result<(Vec<String>, Vec<ListNotice>), RosterError> {
    let mut progress = Progress { notices: source.notices.clone(), preview: None };
    match progress.entrants(source, &ListOptions { ignores_tickets: true, ..Default::default() }) {
        Ok(entrants) => {
            Ok((entrants.into_iter().map(|(_, entrant)| entrant.name).collect(), progress.notices.0))
        }
        Err(error) if error.problem == Problem::Empty => Ok(Default::default()),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
impl std::str::FromStr for Roster {
    type Err = RosterError;

    fn from_str(text: &str) -> Result<Roster, RosterError> {
        Import::of(&Source::from_text(text)?, &ListOptions::default()).roster
    }
}

/// All that came of reading a source, whether or not it gave a list.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    /// `None` if reading stopped before a table was found.
    pub preview: Option<Preview>,
    pub candidates: Vec<Candidate>,
    pub notices: Vec<ListNotice>,
    pub roster: Result<Roster, RosterError>,
}

impl Import {
    pub fn of(source: &Source, options: &ListOptions) -> Import {
        let mut progress = Progress { notices: source.notices.clone(), preview: None };
        let entrants = progress.entrants(source, options);
        let Progress { mut notices, preview } = progress;
        let (candidates, mut roster) = match entrants {
            Ok(entrants) => {
                let candidates = candidates::from_entrants(entrants, options, &mut notices);
                let roster = roster(&candidates, options);
                (candidates, roster)
            }
            Err(error) => (Vec::new(), Err(error)),
        };
        if let Err(error) = &mut roster {
            suggest(error, &candidates, &notices.0, preview.as_ref());
        }
        Import { preview, candidates, notices: notices.0, roster }
    }

    /// People who are let in as they come, for as long as their coins fit. Also gives how many came too late.
    pub fn first_come(entrants: &[Entrant], options: &ListOptions) -> (Import, usize) {
        let read = |entrants: &[Entrant]| {
            let mut notices = Notices::default();
            (
                candidates::from_entrants(
                    (1..).zip(entrants.iter().cloned()).collect(),
                    options,
                    &mut notices,
                ),
                notices,
            )
        };
        let (mut candidates, mut notices) = read(entrants);
        let mut coins = 0u64;
        let first_late = candidates.iter().find(|candidate| {
            coins += if candidate.is_in() { u64::from(candidate.tickets) } else { 0 };
            coins > MAX_COINS as u64
        });
        let in_time = first_late.map_or(entrants.len(), |candidate| candidate.line - 1);
        if in_time < entrants.len() {
            (candidates, notices) = read(&entrants[..in_time]);
        }
        let roster = roster(&candidates, options);
        (Import { preview: None, candidates, notices: notices.0, roster }, entrants.len() - in_time)
    }

    pub fn refused(error: RosterError) -> Import {
        Import { preview: None, candidates: Vec::new(), notices: Vec::new(), roster: Err(error) }
    }

    /// Whether nothing is left for the user to decide.
    pub fn is_plain(&self) -> bool {
        self.roster.is_ok() && self.notices.iter().all(|notice| notice.remedy().is_none())
    }

    /// Those who are not unticked, with the tickets that the list gave them.
    pub fn listed(&self) -> Vec<Entrant> {
        let kept = self.candidates.iter().filter(|candidate| candidate.left_out != Some(LeftOut::Unticked));
        kept.map(|candidate| Entrant::new(&candidate.person.name, candidate.listed_tickets)).collect()
    }

    /// Ticks so that just `rest` is in. `None` if these are not the people that `whole` was made from.
    pub fn narrowed(&self, options: &ListOptions, whole: &Roster, rest: &Roster) -> Option<ListOptions> {
        let mut names = self.candidates.iter().map(|candidate| &candidate.person.name);
        whole.entrants().iter().all(|entrant| names.any(|name| *name == entrant.name)).then_some(())?;
        let (mut options, mut wanted) = (options.clone(), rest.entrants().iter().peekable());
        for candidate in &self.candidates {
            let is_in = wanted.next_if_eq(&&candidate.entrant()).is_some();
            options.tick(&candidate.person, is_in, candidate.is_excluded);
        }
        wanted.peek().is_none().then_some(options)
    }

    pub fn into_reading(self) -> Result<ListReading, RosterError> {
        Ok(ListReading { roster: self.roster?, notices: self.notices })
    }
}

fn roster(candidates: &[Candidate], options: &ListOptions) -> Result<Roster, RosterError> {
    let kept = || candidates.iter().filter(|candidate| candidate.is_in());
    let left = kept().count();
    if left < 2 && (left < candidates.len() || !options.filters.is_empty() || options.keyword().is_some()) {
        return Err(Problem::TooFewLeft { left }.into());
    }
    Roster::from_lines(kept().map(|candidate| (candidate.line, candidate.entrant())))
}

/// Adds the choices that could mend a list with too many names, or too few.
fn suggest(
    error: &mut RosterError,
    candidates: &[Candidate],
    notices: &[ListNotice],
    preview: Option<&Preview>,
) {
    let offered = notices.iter().filter_map(ListNotice::remedy);
    match error.problem {
        Problem::TooManyCoins { .. } => {
            error.remedies.extend(offered.filter(|remedy| {
                matches!(remedy, Remedy::Merge | Remedy::Keyword(_) | Remedy::Filter { .. })
            }))
        }
        _ => error.remedies.extend(offered.filter(|remedy| *remedy == Remedy::Block)),
    }
    let is_one_run = matches!(error.problem, Problem::OneEntrant | Problem::LongName { .. })
        && preview.is_some_and(|preview| preview.kind == Kind::Names)
        && candidates.iter().any(|candidate| candidate.person.name.contains(' '));
    error.remedies.extend(is_one_run.then_some(Remedy::Layout(&[ListLayout::Words])));
}

/// What has been learnt so far, which is worth showing even if the next step fails.
struct Progress {
    notices: Notices,
    preview: Option<Preview>,
}

impl Progress {
    fn entrants(
        &mut self,
        source: &Source,
        options: &ListOptions,
    ) -> Result<Vec<(usize, Entrant)>, RosterError> {
        let (kind, sheets) = arrange(source, options, &mut self.notices)?;
        let tables: Vec<Table> = match (kind, &sheets[..]) {
            (Kind::Chat, [Sheet { rows, .. }]) if !rows.is_empty() => {
                vec![Table { sheet: None, rows, title_rows: 0, has_headings: false }]
            }
            _ => sheets.iter().flat_map(|sheet| table::split(&sheet.rows, sheet.name.as_deref())).collect(),
        };
        let chosen = table::choose(&tables, options, &mut self.notices)?;
        let table = tables[chosen].as_chosen(options);
        let profiles = Profiles::of(table.body());
        let preview = self.preview.insert(Preview::new(kind, &tables, chosen, &table, &profiles));
        let notices = &mut self.notices;

        let (columns, rows) = if kind == Kind::Chat {
            (
                Columns { names: vec![0], messages: Some(1), ..Default::default() },
                table.body().iter().collect(),
            )
        } else {
            let columns = Columns::find(&table, &profiles, options)?;
            preview.mark(&columns);
            let rows = table::kept_rows(&table, &profiles, &columns, options, notices)?;
            (columns, rows)
        };
        preview.mark(&columns);
        Ok(match columns.messages {
            Some(_) => chat::speakers(&rows, &columns, options.keyword(), notices)?,
            None if options.keyword().is_some() => return Err(Problem::NotAChat.into()),
            None => entries::entrants(table::entries(&table, &rows, &columns, notices)?, notices)?,
        })
    }
}
