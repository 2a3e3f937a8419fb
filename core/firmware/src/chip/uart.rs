//! The serial port that a micro:bit shows over USB: 115,200 baud, 8N1.

use core::cell::RefCell;

use cortex_m::{interrupt::Mutex, peripheral::NVIC};
use heapless::Deque;
use nrf51_pac::{GPIO, Interrupt, UART0, interrupt};

const TX_PIN: usize = 24;
const RX_PIN: usize = 25;

/// Nothing holds the sender back, and answers take longer to send than words take to arrive. So a
/// paste waits here, with room for a hundred short words.
type Buffer = Deque<u8, 512>;

static RECEIVED: Mutex<RefCell<Buffer>> = Mutex::new(RefCell::new(Deque::new()));

pub struct Uart(UART0);

impl Uart {
    /// Is read in place of bytes that were lost. It is ASCII's "substitute".
    pub const LOST: u8 = 0x1A;

    pub(super) fn new(uart: UART0, gpio: &GPIO) -> Self {
        gpio.outset.write(|w| unsafe { w.bits(1 << TX_PIN) });
        gpio.pin_cnf[TX_PIN].write(|w| w.dir().output());
        gpio.pin_cnf[RX_PIN].write(|w| w.dir().input().input().connect());
        uart.pseltxd.write(|w| unsafe { w.bits(TX_PIN as u32) });
        uart.pselrxd.write(|w| unsafe { w.bits(RX_PIN as u32) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set().error().set());
        uart.tasks_starttx.write(|w| unsafe { w.bits(1) });
        uart.tasks_startrx.write(|w| unsafe { w.bits(1) });
        listen();
        Self(uart)
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0.events_txdrdy.reset();
            self.0.txd.write(|w| unsafe { w.txd().bits(byte) });
            while self.0.events_txdrdy.read().bits() == 0 {}
        }
    }

    pub fn read(&mut self) -> Option<u8> {
        let byte = with_received(Deque::pop_front)?;
        listen();
        Some(byte)
    }

    /// How many bytes have come and not been read.
    pub fn waiting(&self) -> usize {
        with_received(|received| received.len())
    }
}

fn listen() {
    // SAFETY: no critical section relies on this mask.
    unsafe { NVIC::unmask(Interrupt::UART0) };
}

fn with_received<T>(action: impl FnOnce(&mut Buffer) -> T) -> T {
    cortex_m::interrupt::free(|section| action(&mut RECEIVED.borrow(section).borrow_mut()))
}

#[interrupt]
fn UART0() {
    // SAFETY: only this handler touches the receiver's event and data.
    let uart = unsafe { &*UART0::ptr() };
    let take = || {
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            uart.events_rxdrdy.reset();
            uart.rxd.read().rxd().bits()
        })
    };
    with_received(|received| {
        if received.is_full() {
            // Six more bytes can wait in the chip until `read` has made room.
            NVIC::mask(Interrupt::UART0);
        } else if uart.events_error.read().bits() != 0 {
            // The gap is somewhere among the bytes that the chip holds, so they go too.
            while take().is_some() {}
            uart.events_error.reset();
            uart.errorsrc.write(|w| unsafe { w.bits(uart.errorsrc.read().bits()) });
            let _ = received.push_back(Uart::LOST);
        } else if let Some(byte) = take() {
            let _ = received.push_back(byte);
        }
    });
}
