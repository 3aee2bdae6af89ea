project "greeter" {
  version       = "1.0.0"
  description   = "Says hello"
  architectures = ["amd64", "arm64", "amd64-musl", "arm64-musl", "amd64-windows"]
}

# Has no public headers, so it is not installed; its code goes into libgreet.
library "shout" {
  sources = ["shout.c"]
}

library "greet" {
  kind    = ["static", "shared"]
  version = project.version
  sources = ["greet.c"]
  deps    = [library.shout]

  public {
    includes = ["include"]
    headers  = ["include/**/*.h"]
  }
}

executable "greeter" {
  sources = ["main.c"]
  deps    = [library.greet]
  aliases = ["hi"]
  man     = ["greeter.1"]
}

install "data" {
  files = ["data/**"]
  into  = "share/greeter"
}
