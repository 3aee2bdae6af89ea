project "firmware" {
  architectures = ["virt", "mps2"]
  includes      = ["."]
  flags         = ["-ffunction-sections", "-fdata-sections"]
  link_flags    = ["-Wl,--gc-sections"]
}

# A Cortex-A53 on qemu's virt board. gob compiles and links for it alone.
platform "virt" {
  arch          = "arm64"
  os            = "none"
  flags         = ["-mgeneral-regs-only", "-mstrict-align"]
  linker_script = "boards/virt.ld"
  runner        = ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-nic", "none", "-nographic", "-semihosting", "-kernel"]
}

# A Cortex-M3 on Arm's MPS2 board, which takes Arm's gcc.
platform "mps2" {
  arch             = "arm"
  toolchain_prefix = "arm-none-eabi-"
  libc             = "none"
  flags            = ["-mcpu=cortex-m3", "-mthumb"]
  linker_script    = "boards/mps2.ld"
  runner           = ["qemu-system-arm", "-M", "mps2-an385", "-nographic", "-semihosting", "-kernel"]
}

library "board" {
  sources       = ["start.c", "boards/${platform.name}.c"]
  whole_archive = true # nothing calls the reset code
}

library "shell" {
  sources = ["shell.c"]
}

executable "firmware" {
  sources = ["main.c"]
  deps    = [library.board, library.shell]
  images  = ["bin", "hex"]
}

test "checks" {
  for_each = { for file in glob("tests/*.c") : stem(file) => file }
  sources  = [each.value]
  deps     = [library.board, library.shell]
}
