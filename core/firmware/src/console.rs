//! A prompt with line editing that never waits, so that work can go on while the player types.

use core::fmt;

use crate::chip::Uart;

const LONGEST_LINE: usize = 72;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;
const ERASE_LINE: &[u8] = b"\r\x1b[K";

/// The bytes of one line, which should be UTF-8.
pub type Line = heapless::Vec<u8, LONGEST_LINE>;

pub struct Console {
    uart: Uart,
    line: Line,
    is_complete: bool,
    /// The line has lost bytes, so it may read as another word or command.
    is_damaged: bool,
    shows_prompt: bool,
    after_carriage_return: bool,
}

impl Console {
    pub fn new(uart: Uart) -> Self {
        Self {
            uart,
            line: Line::new(),
            is_complete: false,
            is_damaged: false,
            shows_prompt: false,
            after_carriage_return: false,
        }
    }

    /// How many bytes `poll` has yet to see.
    pub fn waiting(&self) -> usize {
        self.uart.waiting()
    }

    /// Echoes what has been typed, and returns the line once it is complete.
    pub fn poll(&mut self) -> Option<Line> {
        self.has_line();
        core::mem::take(&mut self.is_complete).then(|| core::mem::take(&mut self.line))
    }

    /// Echoes what has been typed, and says whether `poll` has a line to return.
    pub fn has_line(&mut self) -> bool {
        while !self.is_complete {
            if !self.shows_prompt {
                self.uart.write(b"> ");
                self.uart.write(&self.line);
                self.shows_prompt = true;
            }
            let Some(byte) = self.uart.read() else { break };
            let ends_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                b'\r' | b'\n' if !ends_crlf => {
                    self.uart.write(b"\r\n");
                    self.shows_prompt = false;
                    self.is_complete = !core::mem::take(&mut self.is_damaged);
                    if !self.is_complete {
                        self.line.clear();
                        self.uart.write(b"Input was lost. Type it again.\r\n");
                    }
                }
                BACKSPACE | DELETE => {
                    // The later bytes of a character in UTF-8 start with the bits 10.
                    while self.line.pop().is_some_and(|byte| byte >> 6 == 0b10) {}
                    self.hide_prompt();
                }
                b' '.. if self.line.push(byte).is_ok() => self.uart.write(&[byte]),
                b' '.. | Uart::LOST => self.is_damaged = true,
                _ => {}
            }
        }
        self.is_complete
    }

    /// Lets `write!` and `writeln!` print without a result to handle.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = fmt::write(self, text);
    }

    /// Prints a value as a line, in less flash than `writeln!`.
    #[inline(never)]
    pub fn say(&mut self, value: &dyn fmt::Display) {
        writeln!(self, "{value}");
    }

    /// The next `poll` draws the prompt again, with what was typed after it.
    fn hide_prompt(&mut self) {
        if core::mem::take(&mut self.shows_prompt) {
            self.uart.write(ERASE_LINE);
        }
    }
}

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.hide_prompt();
        for byte in text.bytes() {
            if byte == b'\n' {
                self.uart.write(b"\r");
            }
            self.uart.write(&[byte]);
        }
        Ok(())
    }
}
