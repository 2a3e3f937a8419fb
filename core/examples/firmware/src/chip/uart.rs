//! The serial port that a micro:bit shows over USB: 115,200 baud, 8N1.

use core::cell::RefCell;

use cortex_m::{interrupt::Mutex, peripheral::NVIC};
use heapless::Deque;
use nrf51_pac::{GPIO, Interrupt, UART0, interrupt};

const TX_PIN: usize = 24;
const RX_PIN: usize = 25;

/// The chip holds only six bytes, which a pasted line would overrun.
static RECEIVED: Mutex<RefCell<Deque<u8, 64>>> = Mutex::new(RefCell::new(Deque::new()));

pub struct Uart(UART0);

impl Uart {
    pub(super) fn new(uart: UART0, gpio: &GPIO) -> Self {
        gpio.outset.write(|w| unsafe { w.bits(1 << TX_PIN) });
        gpio.pin_cnf[TX_PIN].write(|w| w.dir().output());
        gpio.pin_cnf[RX_PIN].write(|w| w.dir().input().input().connect());
        uart.pseltxd.write(|w| unsafe { w.bits(TX_PIN as u32) });
        uart.pselrxd.write(|w| unsafe { w.bits(RX_PIN as u32) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set());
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

    pub fn has_input(&self) -> bool {
        with_received(|received| !received.is_empty())
    }
}

fn listen() {
    // SAFETY: no critical section relies on this mask.
    unsafe { NVIC::unmask(Interrupt::UART0) };
}

fn with_received<T>(action: impl FnOnce(&mut Deque<u8, 64>) -> T) -> T {
    cortex_m::interrupt::free(|section| action(&mut RECEIVED.borrow(section).borrow_mut()))
}

#[interrupt]
fn UART0() {
    // SAFETY: only this handler touches the receiver's event and data.
    let uart = unsafe { &*UART0::ptr() };
    with_received(|received| {
        if received.is_full() {
            // The byte waits in the chip until `read` has made room.
            NVIC::mask(Interrupt::UART0);
        } else if uart.events_rxdrdy.read().bits() != 0 {
            uart.events_rxdrdy.reset();
            let _ = received.push_back(uart.rxd.read().rxd().bits());
        }
    });
}
