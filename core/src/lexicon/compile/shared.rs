//! The nodes that so many edges lead to that a short rank is cheaper than a distance.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::minimal::{Graph, LEAF};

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
    pub(super) fn new(graph: &Graph, letters: usize) -> Self {
        let key =
            |&edge: &u32| (graph.edges[edge as usize].code, graph.edges[edge as usize].target);
        let is_near_end = |node| node != LEAF && graph.span(node as usize).end <= MAX_SHARED_DEPTH;
        let mut edges: Vec<u32> =
            (0..graph.edges.len() as u32).filter(|edge| is_near_end(key(edge).1)).collect();
        edges.sort_unstable_by_key(key);
        let mut groups: Vec<&[u32]> = edges
            .chunk_by(|a, b| key(a) == key(b))
            .filter(|group| group.len() >= MIN_SHARED_EDGES)
            .collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        let mut shared =
            Self { nodes: vec![vec![]; letters], ranks: vec![None; graph.edges.len()] };
        for group in groups {
            let (code, node) = key(&group[0]);
            let list = &mut shared.nodes[usize::from(code)];
            group.iter().for_each(|&edge| shared.ranks[edge as usize] = Some(list.len() as u32));
            list.push(node);
        }
        shared
    }
}
