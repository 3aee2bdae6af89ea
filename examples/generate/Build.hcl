project "generate" {}

# Built for this machine, even when the rest is cross-compiled.
executable "mkwords" {
  sources = ["mkwords.c"]
}

generate "words" {
  command  = [executable.mkwords, "words.txt", "${out}/words.c"]
  inputs   = ["words.txt"]
  outputs  = ["words.c"]
  hermetic = true # it reads nothing else, so other checkouts may use its result
}

# Runs in every build. What includes stamp.h is compiled again only when its text changes.
generate "stamp" {
  command = ["sh", "-c", "echo \"#define STAMP \\\"$(git describe --always 2>/dev/null || echo unknown)\\\"\""]
  stdout  = "stamp.h"
  always  = true
}

executable "generate" {
  sources = ["main.c", generate.words.outputs]
  deps    = [generate.stamp]
}
