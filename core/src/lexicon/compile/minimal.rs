//! The smallest graph that spells a sorted list, by the method of Daciuk, Mihov, Watson and Watson.

use alloc::{vec, vec::Vec};

use super::{
    MAX_EDGES, MAX_WORDS,
    summary::{Summary, mix},
};
use crate::{
    Error,
    lexicon::{MAX_WORD_LEN, memory, pace::AnyPace},
};

/// The node with no edges.
pub(super) const LEAF: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    pub code: u8,
    pub ends_word: bool,
    pub target: u32,
}

/// Nodes are numbered children first, so the root is the last.
pub(super) struct Graph {
    pub edges: Vec<Edge>,
    /// Where each node's edges start, and then where the last node's end.
    starts: Vec<u32>,
}

impl Graph {
    /// `sorted_words` may repeat.
    pub(super) fn new(
        sorted_words: &[&str],
        alphabet: &[char],
        pace: &mut AnyPace<'_>,
    ) -> Result<Self, Error> {
        let mut builder = Builder {
            graph: Self::empty(),
            register: vec![LEAF; 8 * MAX_WORD_LEN],
            open_edges: Vec::new(),
            open_nodes: vec![0],
        };
        let (mut previous, mut distinct) = ("", 0);
        for word in sorted_words {
            pace.steps(1 + word.len() / 8)?;
            distinct += usize::from(*word != previous);
            if distinct > MAX_WORDS {
                return Err(Error::Capacity { what: "words in a dictionary", limit: MAX_WORDS });
            }
            builder.grow_register(pace)?;
            let shared = word.chars().zip(previous.chars()).take_while(|(a, b)| a == b).count();
            builder.close_below(shared)?;
            for letter in word.chars().skip(shared) {
                let code = alphabet.partition_point(|&other| other < letter) as u8;
                builder.open_edges.push(Edge { code, ends_word: false, target: LEAF });
                builder.open_nodes.push(builder.open_edges.len());
            }
            if let Some(last) = builder.open_edges.last_mut() {
                last.ends_word = true;
            }
            if builder.graph.edges.len() + builder.open_edges.len() > MAX_EDGES {
                let what = "letters that the words do not share";
                return Err(Error::Capacity { what, limit: MAX_EDGES });
            }
            previous = word;
        }
        builder.close_below(0)?;
        builder.intern(0)?;
        Ok(builder.graph)
    }

    pub(super) fn empty() -> Self {
        Self { edges: Vec::new(), starts: vec![0, 0] }
    }

    /// Adds a node, and returns its number.
    pub(super) fn push(&mut self, edges: &[Edge]) -> Result<u32, Error> {
        memory::reserve(&mut self.edges, edges.len())?;
        self.edges.extend(edges);
        memory::push(&mut self.starts, self.edges.len() as u32)?;
        Ok(self.node_count() as u32 - 1)
    }

    pub(super) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn span(&self, node: usize) -> core::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    pub(super) fn summary(
        &self,
        alphabet: &[char],
        pace: &mut AnyPace<'_>,
    ) -> Result<Summary, Error> {
        let mut summaries: Vec<Summary> = memory::with_capacity(self.node_count())?;
        for node in 0..self.node_count() {
            pace.step()?;
            let mut summary = Summary::default();
            for edge in &self.edges[self.span(node)] {
                let letter = alphabet[usize::from(edge.code)];
                summary.add(letter, edge.ends_word, summaries[edge.target as usize]);
            }
            summaries.push(summary);
        }
        Ok(summaries.pop().unwrap_or_default())
    }
}

struct Builder {
    graph: Graph,
    /// A hash table of the finished nodes, with `LEAF` in its free buckets. `alloc` has none.
    register: Vec<u32>,
    /// The edges of the nodes along the latest word, which later words may add to.
    open_edges: Vec<Edge>,
    /// Where each of those nodes starts.
    open_nodes: Vec<usize>,
}

impl Builder {
    /// Finishes the open nodes that are more than `depth` letters deep.
    fn close_below(&mut self, depth: usize) -> Result<(), Error> {
        for level in (depth + 1..self.open_nodes.len()).rev() {
            let start = self.open_nodes[level];
            self.open_edges[start - 1].target = self.intern(start)?;
            self.open_edges.truncate(start);
        }
        self.open_nodes.truncate(depth + 1);
        Ok(())
    }

    /// Keeps the register about half empty, which leaves room for the nodes of the next words.
    fn grow_register(&mut self, pace: &mut AnyPace<'_>) -> Result<(), Error> {
        if 2 * self.graph.node_count() > self.register.len() {
            self.register = memory::filled(LEAF, 2 * self.register.len())?;
            for node in 1..self.graph.node_count() {
                pace.step()?;
                let bucket = self.bucket(&self.graph.edges[self.graph.span(node)]);
                self.register[bucket] = node as u32;
            }
        }
        Ok(())
    }

    /// The number of the node that has the open edges from `start` on.
    fn intern(&mut self, start: usize) -> Result<u32, Error> {
        if start == self.open_edges.len() {
            return Ok(LEAF);
        }
        let edges = &self.open_edges[start..];
        let bucket = self.bucket(edges);
        if self.register[bucket] == LEAF {
            self.register[bucket] = self.graph.push(edges)?;
        }
        Ok(self.register[bucket])
    }

    /// The bucket that holds, or would hold, the node with these edges.
    fn bucket(&self, edges: &[Edge]) -> usize {
        let key =
            |e: &Edge| u64::from(e.target) << 9 | u64::from(e.code) << 1 | u64::from(e.ends_word);
        let mut bucket = edges.iter().fold(0, |hash, edge| mix(hash ^ key(edge))) as usize;
        loop {
            bucket = bucket.wrapping_add(1) & (self.register.len() - 1);
            let node = self.register[bucket];
            if node == LEAF || self.graph.edges[self.graph.span(node as usize)] == *edges {
                return bucket;
            }
        }
    }
}
