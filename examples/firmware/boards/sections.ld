/* What both boards share. Each declares FLASH and RAM first. */
ENTRY(reset)

SECTIONS
{
  .text : {
    KEEP(*(.reset))
    *(.text .text.*)
  } > FLASH

  .rodata : {
    *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*)
    . = ALIGN(8);
    commands_start = .;
    KEEP(*(SORT(.commands.*)))
    commands_end = .;
  } > FLASH

  .data : ALIGN(8) {
    data_start = .;
    *(.data .data.*)
    data_end = .;
  } > RAM AT > FLASH
  data_in_flash = LOADADDR(.data);

  .bss (NOLOAD) : {
    bss_start = .;
    *(.bss .bss.* COMMON)
    bss_end = .;
  } > RAM

  .stack (NOLOAD) : ALIGN(16) {
    . += 4K;
    stack_top = .;
  } > RAM
}

ram_start = ORIGIN(RAM);
