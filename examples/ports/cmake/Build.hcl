# Uses three libraries through their own CMake and Meson files, with no Build.hcl for any of them.
variable "src" {
  description = "The folder that holds jansson, yaml-cpp and zstd"
}

dependency "jansson" {
  path = "${var.src}/jansson"
  vars = { JANSSON_BUILD_DOCS = false }
}

dependency "yaml" {
  path = "${var.src}/yaml-cpp"
  vars = { YAML_CPP_BUILD_TESTS = false }
}

dependency "zstd" {
  path  = "${var.src}/zstd"
  meson = "build/meson"
}

test "convert" {
  sources = ["convert.cc"]
  deps    = [dependency.jansson, dependency.yaml, dependency.zstd]
}
