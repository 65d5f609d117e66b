//! From a source and the user's choices to a roster.

use std::collections::HashSet;

use super::arrange::arrange;
use super::candidates::{self, Candidate, LeftOut};
use super::chat;
use super::checks::{self, Origin};
use super::error::{Problem, RosterError};
use super::findings::Findings;
use super::limits::MAX_COINS;
use super::list::Roster;
use super::listings::{self, Listing, Writer};
use super::notice::{ListNotice, Notice};
use super::options::{HeadingRow, ListLayout, ListOptions, Remedy};
use super::preview::{ListKind, TablePreview};
use super::question::ListQuestion;
use super::source::Source;
use super::table::{self, Columns, Profiles, Table};
use crate::draw::entrant::Entrant;

/// A list as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListReading {
    /// Who is in the draw.
    pub roster: Roster,
    /// What was left out, merged or changed. Show these to whoever runs the draw.
    pub notices: Vec<ListNotice>,
    /// The questions that [`ListOptions::as_read`] passed over. Without it there are none.
    pub questions: Vec<ListQuestion>,
}

/// Reads a list of names from the bytes of a text, a CSV file, a workbook or a chat log.
///
/// Where a doubt changes who is in or their chances, the error has [`RosterError::questions`].
///
/// ```
/// use twistfall::draw::{Entrant, ListOptions, read_list};
///
/// let file = "Name,Status,Tickets\nAda,paid,3\nBo,cancelled,1\n하늘,paid,1\n";
/// let mut options = ListOptions::default();
/// assert_eq!(read_list(file.as_bytes(), &options).unwrap_err().questions().len(), 1);
///
/// options.filters.push(("Status".into(), "paid".into()));
/// let reading = read_list(file.as_bytes(), &options)?;
/// assert_eq!(reading.roster.entrants(), [Entrant::new("Ada", 3), Entrant::new("하늘", 1)]);
/// for notice in &reading.notices {
///     eprintln!("{notice}");
/// }
/// # Ok::<(), twistfall::draw::RosterError>(())
/// ```
pub fn read_list(bytes: &[u8], options: &ListOptions) -> Result<ListReading, RosterError> {
    let Import { roster, notices, questions, .. } = Import::of(&Source::from_bytes(bytes)?, options);
    let roster = roster?;
    if questions.is_empty() || options.as_read {
        Ok(ListReading { roster, notices, questions })
    } else {
        Err(Problem::Questions(questions).into())
    }
}

#[cfg(test)]
impl std::str::FromStr for Roster {
    type Err = RosterError;

    /// As it is read, whatever is in doubt.
    fn from_str(text: &str) -> Result<Roster, RosterError> {
        Import::of(&Source::from_text(text)?, &ListOptions::default()).roster
    }
}

/// A list of people to leave out or to favour, which may have any number of them.
pub(crate) struct NamesOnly {
    pub names: Vec<String>,
    pub notices: Vec<ListNotice>,
    pub questions: Vec<ListQuestion>,
}

impl NamesOnly {
    pub fn of(source: &Source, options: &ListOptions) -> Result<NamesOnly, RosterError> {
        let mut reader = Reader::new(source);
        let options = ListOptions { ignores_tickets: true, ..options.clone() };
        let candidates = match reader.candidates(source, &options) {
            Err(error) if error.problem == Problem::Empty => Vec::new(),
            read => read?,
        };
        let open = reader.findings.questions.into_iter().filter_map(|it| it.still_open(&options));
        Ok(NamesOnly {
            names: candidates.into_iter().filter(Candidate::is_in).map(|it| it.person.name).collect(),
            notices: reader
                .findings
                .notices
                .into_iter()
                .filter(|it| it.remedy() != Some(Remedy::Merge))
                .collect(),
            questions: open.filter(ListQuestion::affects_names).collect(),
        })
    }
}

/// All that came of reading a source, whether or not it gave a list.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    /// `None` if reading stopped before a table was found.
    pub preview: Option<TablePreview>,
    pub candidates: Vec<Candidate>,
    pub notices: Vec<ListNotice>,
    /// Those that are open.
    pub questions: Vec<ListQuestion>,
    /// As it was read. It must not be drawn from while a question is open.
    pub roster: Result<Roster, RosterError>,
}

impl Import {
    pub fn of(source: &Source, options: &ListOptions) -> Import {
        let decoded = options.encoding.and_then(|encoding| source.decoded_as(encoding));
        let source = decoded.as_ref().unwrap_or(source);
        let mut reader = Reader::new(source);
        let (candidates, mut roster) = match reader.candidates(source, options) {
            Ok(candidates) => {
                let roster = roster(&candidates, options);
                (candidates, roster)
            }
            Err(error) => (Vec::new(), Err(error)),
        };
        let Reader { findings: Findings { notices, questions }, preview } = reader;
        if let (Err(error), Some(preview)) = (&mut roster, &preview) {
            suggest(error, &candidates, preview);
        }
        let questions = questions.into_iter().filter_map(|it| it.still_open(options)).collect();
        Import { preview, candidates, notices, questions, roster }
    }

    /// People who are let in as they come, for as long as their coins fit. Also gives how many came too late.
    pub fn first_come(entrants: &[Entrant], options: &ListOptions) -> (Import, usize) {
        let read = |entrants: &[Entrant]| {
            let mut findings = Findings::default();
            let listings = (1..).zip(entrants).map(|(line, entrant)| Listing {
                tickets: Some(entrant.tickets),
                ..Listing::new(line, entrant.name.clone())
            });
            (candidates::from_listings(listings.collect(), options, &mut findings), findings.notices)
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
        (
            Import { preview: None, candidates, notices, questions: Vec::new(), roster },
            entrants.len() - in_time,
        )
    }

    pub fn refused(error: RosterError) -> Import {
        let (candidates, notices, questions) = Default::default();
        Import { preview: None, candidates, notices, questions, roster: Err(error) }
    }

    /// The list, if it can be drawn from and no question is open.
    pub fn settled(&self) -> Option<&Roster> {
        self.roster.as_ref().ok().filter(|_| self.questions.is_empty())
    }

    /// Whether the source is a table, or has e-mail addresses beside its names.
    pub fn has_more_than_names(&self) -> bool {
        self.preview.as_ref().is_some_and(|preview| preview.kind == ListKind::Table)
            || self.notices.iter().any(|notice| matches!(notice.0, Notice::Addresses(_)))
            || self.roster.as_ref().is_err_and(|it| matches!(it.problem, Problem::UnclosedQuote { .. }))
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
        let played: HashSet<&String> = whole.entrants().iter().map(|entrant| &entrant.name).collect();
        let (mut options, mut wanted) = (options.clone(), rest.entrants().iter().peekable());
        for candidate in &self.candidates {
            let is_in = wanted.next_if_eq(&&candidate.entrant()).is_some();
            if is_in != candidate.is_in() {
                options.tick(&candidate.person, is_in, candidate.is_excluded);
                if !is_in && played.contains(&candidate.person.name) {
                    options.drawn.push(candidate.person.clone());
                }
            }
        }
        wanted.peek().is_none().then_some(options)
    }
}

fn roster(candidates: &[Candidate], options: &ListOptions) -> Result<Roster, RosterError> {
    let kept = || candidates.iter().filter(|candidate| candidate.is_in());
    let left = kept().count();
    let is_filtered = !options.filters.is_empty() || !options.filters_out.is_empty();
    if left < 2 && (left < candidates.len() || is_filtered || options.keyword().is_some()) {
        return Err(Problem::TooFewLeft { left }.into());
    }
    Roster::from_lines(kept().map(|candidate| (candidate.line, candidate.entrant())))
}

/// Adds the choices that could mend a list with too many coins, or too few names.
fn suggest(error: &mut RosterError, candidates: &[Candidate], preview: &TablePreview) {
    let is_typed = preview.kind == ListKind::Names;
    let has_spaces = || candidates.iter().any(|candidate| candidate.person.name.contains(' '));
    error.remedies.push(match error.problem {
        Problem::TooManyCoins { .. } | Problem::BadTickets { .. } if preview.tickets_column.is_some() => {
            Remedy::NoTickets
        }
        Problem::BadTickets { .. } | Problem::NoName { .. } if is_typed => Remedy::Layout(ListLayout::Lines),
        Problem::OneEntrant | Problem::LongName { .. } if is_typed && has_spaces() => {
            Remedy::Layout(ListLayout::Words)
        }
        _ => return,
    });
}

/// Keeps what has been learnt so far, which is worth showing even if the next step fails.
struct Reader {
    findings: Findings,
    preview: Option<TablePreview>,
}

impl Reader {
    fn new(source: &Source) -> Reader {
        Reader { findings: source.findings.clone(), preview: None }
    }

    fn candidates(&mut self, source: &Source, options: &ListOptions) -> Result<Vec<Candidate>, RosterError> {
        let findings = &mut self.findings;
        let (kind, sheets) = arrange(source, options, findings)?;
        let filled = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
        let tables: Vec<Table> = if kind == ListKind::Chat || options.is_literal() {
            filled.map(|sheet| Table::without_headings(&sheet.rows, sheet.name.as_deref())).collect()
        } else {
            filled.flat_map(|sheet| table::split(&sheet.rows, sheet.name.as_deref())).collect()
        };
        let chosen = table::choose(&tables, options, findings)?;
        let table = tables[chosen].as_chosen(options);
        let stacked = table::stacked(&table, options, findings);
        let table = stacked.as_deref().map_or(table, |rows| Table { rows, ..table });
        let profiles = Profiles::of(table.body());
        let preview = self.preview.insert(TablePreview::new(kind, &tables, chosen, &table, &profiles));

        let (columns, rows) = if kind == ListKind::Chat {
            let columns = Columns { names: vec![0], messages: Some(1), ..Default::default() };
            (columns, table.body().iter().collect())
        } else {
            let columns = Columns::find(&table, &profiles, options)?;
            preview.mark(&columns);
            let rows = table::kept_rows(&table, &profiles, &columns, options, findings)?;
            (columns, rows)
        };
        preview.mark(&columns);
        let writer = match kind {
            _ if columns.messages.is_some() => Writer::Speakers,
            ListKind::Table if table.is_wide() => Writer::Anyone,
            ListKind::Table => Writer::MaybeHost,
            _ => Writer::Host { under_heading: table.has_headings && options.heading == HeadingRow::Guess },
        };
        let listings = match writer {
            Writer::Speakers => chat::speakers(&rows, &columns, options, findings)?,
            _ if options.keyword().is_some() => {
                return Err(Problem::NotAChat.with(table.is_wide().then_some(Remedy::MessageColumn)));
            }
            _ => {
                let written = table::listings(&table, &rows, &columns, findings)?;
                listings::interpret(written, writer, options, findings)?
            }
        };
        let candidates = candidates::from_listings(listings, options, findings);
        let origin = Origin {
            writer,
            is_record: table.is_wide() && table::has_details(&profiles, &columns),
            first_line: (!table.has_headings && table.title_rows == 0).then(|| table.rows[0].line),
        };
        checks::check(&candidates, &origin, options, findings);
        Ok(candidates)
    }
}
