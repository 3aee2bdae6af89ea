/* The board's RAM starts with qemu's device tree. The next part stands in for flash. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x40200000, LENGTH = 64K
  RAM (rw)   : ORIGIN = 0x40300000, LENGTH = 16K
}

INCLUDE sections.ld
