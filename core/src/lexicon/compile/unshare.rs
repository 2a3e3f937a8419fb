//! Copies of the nodes that take fewer bits to write again than to point to.

use alloc::vec::Vec;

use super::{
    MAX_EDGES,
    minimal::{Edge, Graph, LEAF},
    shared::Shared,
};
use crate::{
    Error,
    lexicon::{memory, pace::AnyPace},
};

/// Typical sizes in bits: an edge's two symbols, a rank, the step to a copy, and a whole edge.
const EDGE_BITS: u32 = 7;
const RANK_BITS: u32 = 4;
const COPY_BITS: u32 = 1;
const MEAN_EDGE_BITS: usize = 12;

pub(super) fn unshare(
    minimal: Graph,
    letters: usize,
    pace: &mut AnyPace<'_>,
) -> Result<Graph, Error> {
    // Copies add at most four edges for each, which must not take a graph over the limit.
    if minimal.edges.len() > MAX_EDGES / 5 {
        return Ok(minimal);
    }
    let mut copier = Copier {
        minimal: &minimal,
        shared: Shared::new(&minimal, letters, pace)?,
        graph: Graph::empty(),
        first: memory::filled(LEAF, minimal.node_count())?,
    };
    copier.write(minimal.node_count() as u32 - 1, pace)?;
    Ok(copier.graph)
}

struct Copier<'a> {
    minimal: &'a Graph,
    shared: Shared,
    graph: Graph,
    /// Each node's first copy, which later edges point to, or `LEAF` until it is written.
    first: Vec<u32>,
}

impl Copier<'_> {
    /// Adds a copy of `node` after the nodes that it needs.
    fn write(&mut self, node: u32, pace: &mut AnyPace<'_>) -> Result<u32, Error> {
        pace.step()?;
        let edges: Vec<Edge> = self
            .minimal
            .span(node as usize)
            .map(|at| Ok(Edge { target: self.target(at, pace)?, ..self.minimal.edges[at] }))
            .collect::<Result<_, Error>>()?;
        let copy = self.graph.push(&edges)?;
        if self.first[node as usize] == LEAF {
            self.first[node as usize] = copy;
        }
        Ok(copy)
    }

    fn target(&mut self, edge: usize, pace: &mut AnyPace<'_>) -> Result<u32, Error> {
        let node = self.minimal.edges[edge].target;
        let is_new = node != LEAF && self.first[node as usize] == LEAF;
        if is_new || self.copy_bits(edge, self.pointer_bits(edge)).is_some() {
            self.write(node, pace)
        } else {
            Ok(self.first[node as usize])
        }
    }

    fn pointer_bits(&self, edge: usize) -> u32 {
        let target = self.first[self.minimal.edges[edge].target as usize];
        if target == LEAF {
            0
        } else if self.shared.ranks[edge].is_some() {
            RANK_BITS
        } else {
            let edges_between = self.graph.edges.len() - self.graph.span(target as usize).start;
            (MEAN_EDGE_BITS * edges_between).ilog2()
        }
    }

    /// The size of a copy of the edge's target, if it is under `limit`.
    fn copy_bits(&self, edge: usize, limit: u32) -> Option<u32> {
        let mut bits = COPY_BITS;
        for at in self.minimal.span(self.minimal.edges[edge].target as usize) {
            bits += EDGE_BITS;
            let pointer = self.pointer_bits(at);
            bits += self.copy_bits(at, pointer.min(limit.checked_sub(bits)?)).unwrap_or(pointer);
        }
        (bits < limit).then_some(bits)
    }
}
