/* The RAM of QEMU's microbit. Flash has room for all the dictionaries, which `no_panic` links. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
