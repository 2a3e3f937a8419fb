//! The nodes that so many edges lead to that a short rank is cheaper than a distance.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    minimal::{Graph, LEAF},
    sort::sort,
};
use crate::{
    Error,
    lexicon::{memory, pace::AnyPace},
};

/// A node enters a letter's shared list when this many edges with that letter lead to it.
const MIN_SHARED_EDGES: usize = 3;
/// Shared nodes are listed by their distance from the stream's end, in three bytes. An edge takes
/// at most 54 bits, so any node within this many edges of the end can be listed.
const MAX_SHARED_DEPTH: usize = (1 << 24) / 54;

/// For each letter, the nodes that it often leads to, commonest first.
pub(super) struct Shared {
    pub nodes: Vec<Vec<u32>>,
    /// For each edge, its target's place in its letter's list.
    pub ranks: Vec<Option<u32>>,
}

impl Shared {
    pub(super) fn new(
        graph: &Graph,
        letters: usize,
        pace: &mut AnyPace<'_>,
    ) -> Result<Self, Error> {
        let mut edges = Vec::new();
        for (edge, at) in graph.edges.iter().zip(0_u32..) {
            pace.step()?;
            if edge.target != LEAF && graph.span(edge.target as usize).end <= MAX_SHARED_DEPTH {
                memory::push(&mut edges, ((edge.code, edge.target), at))?;
            }
        }
        sort(&mut edges, pace)?;
        let mut groups = Vec::new();
        for group in edges.chunk_by(|a, b| a.0 == b.0) {
            if group.len() >= MIN_SHARED_EDGES {
                memory::push(&mut groups, (Reverse(group.len()), group))?;
            }
        }
        sort(&mut groups, pace)?;
        let mut shared =
            Self { nodes: vec![vec![]; letters], ranks: memory::filled(None, graph.edges.len())? };
        for (_, group) in groups {
            pace.steps(group.len())?;
            let ((code, node), _) = group[0];
            let list = &mut shared.nodes[usize::from(code)];
            group.iter().for_each(|&(_, at)| shared.ranks[at as usize] = Some(list.len() as u32));
            memory::push(list, node)?;
        }
        Ok(shared)
    }
}
