//! Writes a graph in the stored form.
//!
//! Edges point forward, so the stream is laid out from its end: every distance is then known when
//! its edge is written. The codes depend on the distances and the distances on the codes, so the
//! layout is repeated until they agree.

use alloc::{vec, vec::Vec};

use super::{
    huffman::{Code, Counts},
    minimal::{Edge, Graph, LEAF},
    shared::Shared,
    summary::Summary,
};
use crate::{
    Error, Language,
    lexicon::{
        memory,
        pace::AnyPace,
        packed::{
            DISTANCE, Directory, ENDS_WORD, FIRST_LINK_TABLE, FORMAT, LAST_EDGE, LATER_LINK_TABLE,
            NO_TARGET, RANK, SHARED_NODES, SIBLING_TABLE, raw_bits,
        },
    },
    text,
    wire::{Format, Writer},
};

/// Layouts that only gather counts, before the codes stop forgetting symbols.
const TRIAL_LAYOUTS: usize = 3;

/// The code for a node's first letter comes first, and then three for each letter.
fn table(code: u8, kind: usize) -> usize {
    1 + 3 * usize::from(code) + kind
}

pub(super) fn pack(
    graph: &Graph,
    alphabet: &[char],
    language: &Language,
    pace: &mut AnyPace<'_>,
) -> Result<Vec<u8>, Error> {
    let shared = Shared::new(graph, alphabet.len(), pace)?;
    let mut counts = memory::filled([0; 256], table(alphabet.len() as u8, 0))?;
    let mut layouts = 0;
    loop {
        let codes: Vec<Code> = counts.iter().map(Code::new).collect();
        let layout = Layout::new(graph, &shared, &codes, pace)?;
        layouts += 1;
        if layouts <= TRIAL_LAYOUTS {
            counts = layout.counts;
        } else if layout.is_complete {
            return write(
                graph.summary(alphabet, pace)?,
                alphabet,
                language,
                &shared,
                &codes,
                layout,
            );
        } else {
            // Symbols are only added from here on, so the loop ends.
            let used = layout.counts.as_flattened();
            for (count, &used) in counts.as_flattened_mut().iter_mut().zip(used) {
                *count = if *count == 0 { used } else { *count };
            }
        }
    }
}

/// One attempt at the stream.
struct Layout {
    /// The finished bytes, last first.
    reversed: Vec<u8>,
    /// The bits that make no whole byte yet.
    pending: u64,
    bits: u32,
    /// How many bits before the end each node starts.
    from_end: Vec<u32>,
    counts: Vec<Counts>,
    /// Whether every symbol had a code.
    is_complete: bool,
}

impl Layout {
    fn new(
        graph: &Graph,
        shared: &Shared,
        codes: &[Code],
        pace: &mut AnyPace<'_>,
    ) -> Result<Self, Error> {
        let mut layout = Self {
            reversed: Vec::new(),
            pending: 0,
            bits: 0,
            from_end: memory::with_capacity(graph.node_count())?,
            counts: memory::filled([0; 256], codes.len())?,
            is_complete: true,
        };
        for node in 0..graph.node_count() {
            let span = graph.span(node);
            pace.steps(span.len())?;
            // An edge takes under eight bytes, and the padding one.
            memory::reserve(&mut layout.reversed, 8 * span.len() + 1)?;
            for at in span.clone().rev() {
                let edge = graph.edges[at];
                let (letter_table, link_table) = if at == span.start {
                    (0, FIRST_LINK_TABLE)
                } else {
                    (table(graph.edges[at - 1].code, SIBLING_TABLE), LATER_LINK_TABLE)
                };
                let (link, value) = layout.link(edge, shared.ranks[at]);
                let link = if at + 1 == span.end { link | LAST_EDGE } else { link };
                layout.prepend(value, raw_bits(link));
                layout.prepend_symbol(codes, table(edge.code, link_table), link);
                layout.prepend_symbol(codes, letter_table, edge.code);
            }
            layout.from_end.push(layout.bits);
        }
        Ok(layout)
    }

    /// The link symbol of an edge that would end here, and the number that goes with it.
    fn link(&self, edge: Edge, rank: Option<u32>) -> (u8, u32) {
        let width = |value: u32| (u32::BITS - value.leading_zeros()) as u8;
        let distance = self.bits - self.from_end[edge.target as usize];
        let (class, value) = match rank {
            _ if edge.target == LEAF => (NO_TARGET, 0),
            Some(rank) if distance > rank => (RANK + width(rank), rank),
            _ => (DISTANCE + width(distance), distance),
        };
        (if edge.ends_word { class | ENDS_WORD } else { class }, value)
    }

    fn prepend_symbol(&mut self, codes: &[Code], table: usize, symbol: u8) {
        self.counts[table][usize::from(symbol)] += 1;
        let (bits, len) = codes[table].words[usize::from(symbol)];
        self.is_complete &= len > 0;
        // A typical length stands in for a code that is not made yet.
        self.prepend(bits.into(), if len > 0 { len.into() } else { 4 });
    }

    fn prepend(&mut self, value: u32, len: u32) {
        self.pending |= (u64::from(value) & ((1 << len) - 1)) << (self.bits % 8);
        self.bits += len;
        while self.reversed.len() < self.bits as usize / 8 {
            self.reversed.push(self.pending as u8);
            self.pending >>= 8;
        }
    }

    /// The stream with its padding moved to the end, and the number of padding bits.
    fn stream(&mut self) -> (Vec<u8>, u32) {
        let padding = self.bits.wrapping_neg() % 8;
        let mut bytes = core::mem::take(&mut self.reversed);
        bytes.extend((padding > 0).then_some(self.pending as u8));
        bytes.reverse();
        for at in 0..bytes.len() {
            let pair = u16::from_be_bytes([bytes[at], *bytes.get(at + 1).unwrap_or(&0)]);
            bytes[at] = (pair << padding >> 8) as u8;
        }
        (bytes, padding)
    }
}

fn u24(value: u32) -> [u8; 3] {
    let [bytes @ .., _] = value.to_le_bytes();
    bytes
}

fn write(
    summary: Summary,
    alphabet: &[char],
    language: &Language,
    shared: &Shared,
    codes: &[Code],
    mut layout: Layout,
) -> Result<Vec<u8>, Error> {
    let (stream, padding) = layout.stream();
    let mut tables = codes[0].table.clone();
    let mut shared_nodes = memory::with_capacity(shared.nodes.iter().map(Vec::len).sum())?;
    let mut directory = vec![Directory::default(); alphabet.len()];
    for ((code, entry), nodes) in (0..=u8::MAX).zip(&mut directory).zip(&shared.nodes) {
        for kind in [SIBLING_TABLE, FIRST_LINK_TABLE, LATER_LINK_TABLE] {
            entry[kind] = u24(tables.len() as u32);
            tables.extend(&codes[table(code, kind)].table);
        }
        entry[SHARED_NODES] = u24(shared_nodes.len() as u32);
        shared_nodes
            .extend(nodes.iter().map(|&node| u24(layout.from_end[node as usize] + padding)));
    }
    let stored_language = language.to_stored(alphabet);
    let version = if stored_language.is_empty() { 1 } else { FORMAT.version };
    tables.extend(stored_language);
    let body = |out: &mut Writer<'_>| {
        out.bytes(&[alphabet.len() as u8]);
        out.bytes(&summary.words.to_le_bytes());
        out.bytes(&summary.fingerprint.to_le_bytes());
        out.bytes(&(tables.len() as u32).to_le_bytes());
        out.bytes(&(3 * shared_nodes.len() as u32).to_le_bytes());
        for &letter in alphabet {
            out.bytes(&u24(letter.into()));
            let other_form = language.final_form(letter).unwrap_or_else(|| text::capital(letter));
            out.bytes(&u24(other_form.into()));
        }
        out.bytes(directory.as_flattened().as_flattened());
        out.bytes(&tables);
        out.bytes(shared_nodes.as_flattened());
        out.bytes(&stream);
    };
    let mut bytes = memory::filled(0, FORMAT.measure(&body))?;
    Format { version, ..FORMAT }.write(&mut bytes, &body)?;
    Ok(bytes)
}
