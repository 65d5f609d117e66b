//! The search below one opening, for every solution of one length.
//!
//! A position is looked up six ways: it and its inverse, each with every axis upright. A turn of the
//! upright axis moves nothing that the table knows of. So where a bound leaves no turn to spare, the
//! solution cannot end on that axis, and the inverse cannot begin on it. The search goes on from
//! whichever end has fewer turns open.
//!
//! Most of the time would go in waiting for memory. So positions are expanded in batches, and each
//! look-up is asked for across the whole batch before any answer is read.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::super::backward::NEAR_TABLE;
use super::super::symmetry::THIRDS;
use super::super::turns::{ALL_TURNS, Columns, Turn};
use super::layout::{Row, corner_key};
use super::packed::{Instructions, Packed, prefetch};
use super::table::Table;
use crate::cube::cubies::Cubies;

/// Positions that are expanded together.
const BATCH: usize = 64;
const MOST_CHILDREN: usize = (BATCH * 18).next_power_of_two();

/// The first of the three views of the inverse.
const INVERSE: usize = 3;
const ALL_AXES: u8 = 0b111;
/// In a path: the turn was made on the inverse.
const ON_INVERSE: u8 = 0x80;

/// A position, turned round so that it is the first three views that get the next turn.
#[derive(Clone, Copy)]
struct Node {
    /// For each axis the position with that axis upright, and then the same for its inverse.
    views: [Packed; 6],
    /// By the number of turns that were left after each.
    path: [u8; 20],
    /// Four bits for each view.
    bounds: u32,
    /// The turns to try.
    open: u32,
    /// The last turn at the other end, or [`NO_TURN`].
    other_last: u8,
    /// [`ON_INVERSE`] or 0.
    side: u8,
    /// The axes, two bits each, from the highest bound of the first three views down.
    axes: u8,
}

const NO_TURN: u8 = 18;

/// A position one turn after a node, while it is being looked up.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    turn: u8,
    /// For each view: whether the other end cannot begin on its axis.
    closed: u8,
    /// The view that is being looked up.
    view: u8,
    /// As in a node.
    bounds: u32,
}

/// The steps of one look-up, in order, for each child.
struct LookUps {
    cubes: Vec<Packed>,
    keys: Vec<usize>,
    rows: Vec<Row>,
    /// The word times 16, plus the entry.
    entries: Vec<usize>,
    bounds: Vec<u32>,
}

/// What is known of the turns, in the terms of the views. An axis is numbered as the view that has it upright.
struct Turns {
    /// For each turn, what it does to each view of the position, and what it undoes before each of the inverse.
    effects: [[Packed; 8]; 32],
    axis: [u8; 32],
    /// The turns worth trying after each, and after none.
    followers: [u32; 32],
    /// For each turn, its axis as a bit if no turn of that axis may follow it.
    closes: [u8; 32],
    /// For each set of axes, the turns of the others.
    outside: [u32; 8],
}

impl Turns {
    fn new() -> Turns {
        let turn = |index: usize| ALL_TURNS.turns().get(index).copied();
        let upright_in = |turn: Turn| (0..3).find(|&view| THIRDS[view].turn(turn).face().is_multiple_of(3));
        let axis = from_fn(|index| turn(index).and_then(upright_in).unwrap_or(0) as u8);
        let outside = from_fn(|axes| ALL_TURNS.after(None).keep(|turn| axes >> axis[turn] & 1 == 0).0);
        let followers = from_fn(|index| ALL_TURNS.after(turn(index)).0);
        let effect = |turn: Turn, view: usize| {
            Packed::of(THIRDS[view % 3].turn(if view < INVERSE { turn } else { turn.inverse() }).cubies())
        };
        Turns {
            effects: from_fn(|index| from_fn(|view| effect(ALL_TURNS.turn(index % 18), view))),
            closes: from_fn(|index| u8::from(followers[index] == outside[1 << axis[index]]) << axis[index]),
            axis,
            followers,
            outside,
        }
    }
}

pub(super) struct Search<'a> {
    table: &'a Table,
    turns: Box<Turns>,
    /// The nodes that wait to be expanded, by the number of turns that they have left.
    waiting: [Vec<Node>; 20],
    children: Box<[Child; MOST_CHILDREN]>,
    look_ups: LookUps,
    /// How many positions were looked up.
    pub positions: u64,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table) -> Search<'a> {
        Search {
            table,
            turns: Box::new(Turns::new()),
            waiting: Default::default(),
            children: Box::new([Child::default(); MOST_CHILDREN]),
            look_ups: LookUps {
                cubes: vec![Packed::of(&Cubies::SOLVED); MOST_CHILDREN],
                keys: vec![0; MOST_CHILDREN],
                rows: vec![Row::default(); MOST_CHILDREN],
                entries: vec![0; MOST_CHILDREN],
                bounds: vec![0; MOST_CHILDREN],
            },
            positions: 0,
        }
    }

    /// The solutions of `length` turns that may follow `last`, in no order and some of them twice. The
    /// cube must have no shorter one, and `length` must exceed the depth of the backward table.
    #[inline(always)]
    pub fn solutions(
        &mut self,
        instructions: impl Instructions,
        (cubies, last): (&Cubies, Turn),
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Vec<Vec<Turn>> {
        let sides = [*cubies, cubies.inverse()];
        self.waiting.iter_mut().for_each(Vec::clear);
        self.waiting[length].push(Node {
            views: from_fn(|view| Packed::of(&THIRDS[view % 3].cubies(&sides[view / 3]))),
            path: [0; 20],
            bounds: 0,
            open: self.turns.followers[last.index()],
            other_last: NO_TURN,
            side: 0,
            axes: 0b10_01_00,
        });
        let (mut found, levels) = (Vec::new(), NEAR_TABLE.depth + 1..=length);
        while !should_stop() {
            let full = levels.clone().find(|&left| self.waiting[left].len() >= BATCH);
            let any = || levels.clone().rfind(|&left| !self.waiting[left].is_empty());
            let Some(left) = full.or_else(any) else { break };
            self.expand(instructions, left);
            for node in self.waiting[NEAR_TABLE.depth].drain(..) {
                found.extend(endings(&node, length));
            }
        }
        found
    }

    /// Replaces a batch of the nodes that have `left` turns left by those of their children that may do.
    #[inline(always)]
    fn expand(&mut self, instructions: impl Instructions, left: usize) {
        let (lower, upper) = self.waiting.split_at_mut(left);
        let first = upper[0].len().saturating_sub(BATCH);
        let mut batch = Batch {
            table: self.table,
            turns: &self.turns,
            parents: &upper[0][first..],
            children: &mut self.children,
            look_ups: &mut self.look_ups,
            count: 0,
            left: left as u32 - 1,
        };
        batch.list_children();
        self.positions += batch.count as u64;
        if left - 1 <= self.table.reader().horizon() {
            // The inverse's bounds owe nothing to the parent's, so they rule out the most.
            batch.look_up::<true, 0>(instructions);
            batch.look_up::<true, 1>(instructions);
            batch.look_up::<false, 0>(instructions);
            batch.look_up::<false, 1>(instructions);
            batch.look_up::<false, 2>(instructions);
        }
        batch.make_nodes(instructions, &mut lower[left - 1]);
        upper[0].truncate(first);
    }
}

struct Batch<'a> {
    table: &'a Table,
    turns: &'a Turns,
    parents: &'a [Node],
    children: &'a mut [Child; MOST_CHILDREN],
    look_ups: &'a mut LookUps,
    /// The children that are not ruled out yet, which come first.
    count: usize,
    /// The turns that each child has left.
    left: u32,
}

impl Batch<'_> {
    #[inline(always)]
    fn list_children(&mut self) {
        let mut count = 0;
        for (parent, node) in self.parents.iter().enumerate() {
            let closed_at_other_end = self.turns.closes[usize::from(node.other_last) % 32];
            for turn in Columns(node.open) {
                // The inverse's view along the turn's own axis keeps its bound.
                let kept = INVERSE as u8 + self.turns.axis[turn];
                let bound = node.bounds >> (4 * kept) & 15;
                let closed = closed_at_other_end
                    | self.turns.closes[turn] << INVERSE
                    | u8::from(bound == self.left) << kept;
                let bounds = bound << (4 * kept);
                self.children[count % MOST_CHILDREN] =
                    Child { parent: parent as u8, turn: turn as u8, closed, view: 0, bounds };
                count += 1;
            }
        }
        self.count = count;
    }

    /// Makes each child's look-up number `NTH` of the inverse or of the position, and drops those that fail.
    #[inline(always)]
    fn look_up<const OF_INVERSE: bool, const NTH: usize>(&mut self, instructions: impl Instructions) {
        let (layout, reader, turns) = (&self.table.layout, self.table.reader(), self.turns);
        let LookUps { cubes, keys, rows, entries, bounds } = self.look_ups;
        let (cubes, keys, rows) =
            (&mut cubes[..self.count], &mut keys[..self.count], &mut rows[..self.count]);
        let (entries, bounds) = (&mut entries[..self.count], &mut bounds[..self.count]);
        // Each step that reads a table has a loop of its own, so that many reads are in flight at once.
        for ((child, cube), key) in self.children.iter_mut().zip(&mut *cubes).zip(&mut *keys) {
            let (parent, turn) = (&self.parents[usize::from(child.parent)], usize::from(child.turn) % 32);
            child.view = match OF_INVERSE {
                true => [[4, 5], [5, 3], [3, 4], [3, 4]][usize::from(turns.axis[turn]) % 4][NTH % 2],
                false => parent.axes >> (2 * NTH) & 3,
            };
            let view = usize::from(child.view);
            *cube = match OF_INVERSE {
                true => instructions.then(&turns.effects[turn][view], &parent.views[view]),
                false => instructions.then(&parent.views[view], &turns.effects[turn][view]),
            };
            *key = corner_key(cube);
        }
        rows.iter_mut().zip(&*keys).for_each(|(row, &key)| *row = layout.row_of_key(key));
        for ((found, cube), &row) in entries.iter_mut().zip(&*cubes).zip(&*rows) {
            let (word, entry) = layout.locate_in(instructions, cube, row);
            *found = word * 16 + entry;
        }
        entries.iter().for_each(|&found| prefetch(reader.address(found / 16)));
        bounds
            .iter_mut()
            .zip(&*entries)
            .for_each(|(bound, found)| *bound = reader.bound(found / 16, found % 16));
        let mut kept = 0;
        for (number, &bound) in bounds.iter().enumerate() {
            let mut child = self.children[number % MOST_CHILDREN];
            child.bounds |= bound << (4 * child.view);
            child.closed |= u8::from(bound == self.left) << child.view;
            let closed = if OF_INVERSE { child.closed >> INVERSE } else { child.closed & ALL_AXES };
            self.children[kept % MOST_CHILDREN] = child;
            kept += usize::from((bound <= self.left) & (closed != ALL_AXES));
        }
        self.count = kept;
    }

    #[inline(always)]
    fn make_nodes(&self, instructions: impl Instructions, nodes: &mut Vec<Node>) {
        let turns = self.turns;
        for child in &self.children[..self.count] {
            let (parent, turn) = (&self.parents[usize::from(child.parent)], usize::from(child.turn) % 32);
            let open_here = turns.followers[turn] & turns.outside[usize::from(child.closed >> INVERSE) % 8];
            let open_there = turns.followers[usize::from(parent.other_last) % 32]
                & turns.outside[usize::from(child.closed & ALL_AXES)];
            let (bounds_here, bounds_there) = (child.bounds & 0xfff, child.bounds >> 12);
            // Of two ends with as many turns open, the one with higher bounds loses its children sooner.
            let cost = |open: u32, bounds: u32| open.count_ones() * 64 - ((bounds * 0x111) >> 8 & 15);
            let switches = cost(open_there, bounds_there) < cost(open_here, bounds_here);
            let bounds = select_unpredictable(switches, bounds_here << 12 | bounds_there, child.bounds);
            nodes.push(Node {
                bounds,
                open: select_unpredictable(switches, open_there, open_here),
                other_last: select_unpredictable(switches, child.turn, parent.other_last),
                side: parent.side ^ (u8::from(switches) * ON_INVERSE),
                axes: highest_first(bounds),
                ..*parent
            });
            let node = nodes.last_mut().expect("one was just pushed");
            node.path[self.left as usize] = child.turn | parent.side;
            let here = usize::from(switches) * INVERSE;
            for axis in 0..3 {
                let (effects, inverse) = (&turns.effects[turn], INVERSE + axis);
                node.views[here + axis] = instructions.then(&parent.views[axis], &effects[axis]);
                node.views[inverse - here] = instructions.then(&effects[inverse], &parent.views[inverse]);
            }
        }
    }
}

/// The three axes, two bits each, in the order of their bounds.
#[inline(always)]
fn highest_first(bounds: u32) -> u8 {
    let [a, b, c] = [0, 4, 8].map(|shift| bounds >> shift & 15);
    let place_of_b = u8::from(a >= b) + u8::from(c > b);
    let place_of_c = u8::from(a >= c) + u8::from(b >= c);
    1 << (2 * place_of_b) | 2 << (2 * place_of_c)
}

/// The whole solutions through a node that is as near as the backward table reaches.
#[cold]
fn endings(node: &Node, length: usize) -> Vec<Vec<Turn>> {
    let made = |side: u8| {
        let turns =
            node.path[NEAR_TABLE.depth..length].iter().filter(move |&&turn| turn & ON_INVERSE == side);
        turns.map(|&turn| ALL_TURNS.turn(usize::from(turn & !ON_INVERSE)))
    };
    let between = node.views[if node.side == ON_INVERSE { INVERSE } else { 0 }].cubies();
    let whole =
        |way: Vec<Turn>| made(0).rev().chain(way).chain(made(ON_INVERSE).map(Turn::inverse)).collect();
    NEAR_TABLE.ways_home(&between).into_iter().map(whole).collect()
}
