variable "src" { description = "the folder of yaml-cpp's sources" }

project "yaml-cpp" {
  version     = regex("project\\(YAML_CPP VERSION ([0-9.]+)", file("CMakeLists.txt"))[0]
  description = "A YAML parser and emitter in C++"
  root        = var.src
  std         = "c++11"
}

library "yaml-cpp" {
  kind    = ["static", "shared"]
  version = project.version
  sources = ["src/**/*.cpp"]

  public {
    includes = ["include"]
    headers  = ["include/**/*.h"]
  }
}

executable "parse" {
  sources = ["util/parse.cpp"]
  deps    = [library.yaml-cpp]
  install = false
}

test "round-trip" {
  command = ["sh", "-c", "test \"$(echo '{a: [1, 2]}' | \"$0\")\" = '{a: [1, 2]}'", executable.parse]
}
