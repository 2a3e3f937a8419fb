/* The nRF51822 of a micro:bit v1. The image stays out of the last two pages, which hold saves. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 254K
  SAVES : ORIGIN = 0x0003F800, LENGTH = 2K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

_save_pages = ORIGIN(SAVES);
