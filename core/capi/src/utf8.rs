//! A check for UTF-8. The one in `core` is faster, but takes 500 bytes more of flash.

pub fn checked(text: &[u8]) -> Option<&str> {
    let mut bytes = text.iter().copied().map(u32::from);
    while let Some(first) = bytes.next() {
        let (more, least) = match first {
            0..0x80 => continue,
            0xC0..0xE0 => (1, 0x80),
            0xE0..0xF0 => (2, 0x800),
            0xF0..0xF8 => (3, 0x1_0000),
            _ => return None,
        };
        let mut code = first & (0x3F >> more);
        for _ in 0..more {
            code = code << 6 | bytes.next().filter(|byte| byte & 0xC0 == 0x80)? & 0x3F;
        }
        char::from_u32(code).filter(|_| code >= least)?;
    }
    // SAFETY: each sequence is a character, in its shortest form.
    Some(unsafe { str::from_utf8_unchecked(text) })
}
