//! Expands groups, repeats, commutators and conjugates into single moves.

use std::ops::Range;

use super::error::{Fault, NotationError};
use super::scanner::{Amount, MAX_MOVES, Scanner};
use crate::cube::Move;
use crate::cube::moves::{Span, invert};

pub(super) const MAX_DEPTH: usize = 64;

/// Expands notation that has nothing else around it.
pub(super) fn expand(text: &str) -> Result<Vec<Move>, NotationError> {
    let mut parser = Parser {
        scanner: Scanner::new(text),
        moves: Vec::new(),
        open: Vec::new(),
        line_start: 0,
        discarded: 0,
    };
    parser.run()?;
    Ok(parser.moves)
}

/// An open bracket. A colon outside any bracket opens one too, which its line's end closes.
struct Group {
    opener: char,
    place: Range<usize>,
    /// Where its moves begin, and where each `,` or `:` fell, as counts of the moves so far.
    start: usize,
    separators: Vec<(char, usize)>,
}

/// Groups are expanded in place as they close, so there is no tree and no recursion.
struct Parser<'a> {
    scanner: Scanner<'a>,
    moves: Vec<Move>,
    open: Vec<Group>,
    /// How many moves came before this line.
    line_start: usize,
    /// Moves repeated zero times. They count against the limit, which so bounds the work too.
    discarded: usize,
}

impl Parser<'_> {
    fn run(&mut self) -> Result<(), NotationError> {
        loop {
            let before = self.scanner;
            let Some((found, place)) = self.scanner.next() else { break };
            let inside = self.open.last().map(|group| group.opener);
            match found {
                '(' if self.at_square_one_pair() => return Err(Fault::SquareOne.at(place)),
                '(' | '[' | '{' => self.open(found, place)?,
                ')' | ']' | '}' => self.close(found, place)?,
                ',' | ':' if inside == Some('[') => self.separate(found, place)?,
                ':' if inside.is_none() => {
                    self.open(':', place.clone())?;
                    self.separate(':', place)?;
                }
                '\n' => self.end_line()?,
                ' ' | ',' | '.' | ';' | '…' | '·' | '•' | '、' => {}
                _ => {
                    self.scanner = before;
                    let turn = self.scanner.turn()?;
                    self.make_room(1, place.start)?;
                    self.moves.extend(turn);
                }
            }
        }
        self.end_line()?;
        self.open.pop().map_or(Ok(()), |group| Err(Fault::Unclosed(group.opener).at(group.place)))
    }

    /// Whether the parenthesis just read opens something like `(1,0)`.
    fn at_square_one_pair(&self) -> bool {
        let mut ahead = self.scanner;
        [",", ")"].iter().all(|end| {
            while ahead.take(" -").is_some() {}
            ahead.number().is_some() && ahead.take(end).is_some()
        })
    }

    fn open(&mut self, opener: char, place: Range<usize>) -> Result<(), NotationError> {
        if self.open.len() == MAX_DEPTH {
            return Err(Fault::TooDeep.at(place));
        }
        let start = if opener == ':' { self.line_start } else { self.moves.len() };
        self.open.push(Group { opener, place, start, separators: Vec::new() });
        Ok(())
    }

    fn separate(&mut self, separator: char, place: Range<usize>) -> Result<(), NotationError> {
        let Some(group) = self.open.last_mut() else { return Ok(()) };
        if separator == ',' && group.separators.iter().any(|&(earlier, _)| earlier == ',') {
            return Err(Fault::SecondComma.at(place));
        }
        group.separators.push((separator, self.moves.len()));
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), NotationError> {
        if let Some(group) = self.open.pop_if(|group| group.opener == ':') {
            self.unfold(&group)?;
        }
        if self.open.is_empty() {
            self.line_start = self.moves.len();
        }
        Ok(())
    }

    fn close(&mut self, closer: char, place: Range<usize>) -> Result<(), NotationError> {
        let closes =
            |group: &mut Group| matches!((group.opener, closer), ('(', ')') | ('[', ']') | ('{', '}'));
        let group = self.open.pop_if(closes).ok_or(Fault::Unmatched(closer).at(place.clone()))?;
        self.unfold(&group)?;
        // Older competition sheets write rotations as `[r]` and `[u']`.
        if let [only] = &mut self.moves[group.start..]
            && group.opener == '['
            && group.separators.is_empty()
            && only.span() == Span::Wide
        {
            *only = Move::rotation(only.face(), only.quarters());
        }
        let Amount { times, inverted } = self.repeats()?;
        let length = self.moves.len() - group.start;
        if inverted {
            let inverse = invert(&self.moves[group.start..]);
            self.moves[group.start..].copy_from_slice(&inverse);
        }
        if times == 0 || length == 0 {
            self.discarded += length;
            self.moves.truncate(group.start);
            return Ok(());
        }
        self.make_room(length.saturating_mul(times - 1), place.start)?;
        for _ in 1..times {
            self.moves.extend_from_within(group.start..group.start + length);
        }
        Ok(())
    }

    /// Adds the undoing halves, from the right: `[A: B, C]` is `[A: [B, C]]`.
    fn unfold(&mut self, group: &Group) -> Result<(), NotationError> {
        for (index, &(separator, middle)) in group.separators.iter().enumerate().rev() {
            let start = index.checked_sub(1).map_or(group.start, |earlier| group.separators[earlier].1);
            let mut undoing = invert(&self.moves[start..middle]);
            if separator == ',' {
                undoing.extend(invert(&self.moves[middle..]));
            }
            self.make_room(undoing.len(), group.place.start)?;
            self.moves.extend(undoing);
        }
        Ok(())
    }

    /// The amount after a group: `3`, `'`, `*3`, `x3`, `x 3`. Set apart by a space, `x2` is a rotation.
    fn repeats(&mut self) -> Result<Amount, NotationError> {
        let mut ahead = self.scanner;
        let apart = ahead.peek() == Some(' ');
        ahead.skip_spaces();
        let letter = ahead.take("xX").is_some();
        if letter || ahead.take("*×^").inspect(|_| ahead.skip_spaces()).is_some() {
            let spaced = ahead.peek() == Some(' ');
            ahead.skip_spaces();
            let mut past = ahead;
            let times = past.number();
            let rotation = match spaced {
                // In `x 2R` the number belongs to the next move.
                true => past.peek().is_some_and(|next| next.is_alphabetic() || next == '-'),
                false => letter && times <= Some(2) && (apart || past.peek() == Some('\'')),
            };
            if times.is_some() && !rotation {
                self.scanner = ahead;
            }
        }
        self.scanner.amount()
    }

    fn make_room(&self, more: usize, from: usize) -> Result<(), NotationError> {
        if (self.moves.len() + self.discarded).saturating_add(more) > MAX_MOVES {
            return Err(Fault::TooLong.at(from..self.scanner.offset()));
        }
        Ok(())
    }
}
