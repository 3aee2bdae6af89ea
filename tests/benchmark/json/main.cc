// Reads a JSON value from each line, takes it through CBOR and MessagePack, and prints it.
#include <iostream>
#include <string>

#include <nlohmann/json.hpp>

int main() {
  using nlohmann::json;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (std::string line; std::getline(std::cin, line);) {
    const json value = json::from_cbor(json::to_cbor(json::parse(line)));
    std::cout << json::from_msgpack(json::to_msgpack(value)) << '\n';
  }
}
