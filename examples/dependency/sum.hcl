# Paths here start from the dependency's own folder.
library "sum" {
  sources = ["sum.c"]
  public { includes = ["."] }
}
