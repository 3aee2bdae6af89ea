// Turns YAML into JSON, and takes that through zstd and back.
#include <jansson.h>
#include <yaml-cpp/yaml.h>
#include <zstd.h>

#include <cstring>
#include <string>

int main() {
    json_t *list = json_array();
    for (const YAML::Node &item : YAML::Load("- 1\n- 0x20\n"))
        json_array_append_new(list, json_integer(item.as<int>()));
    const char *text = json_dumps(list, JSON_COMPACT);

    char packed[100], unpacked[100] = "";
    size_t size = ZSTD_compress(packed, sizeof packed, text, std::strlen(text), 3);
    ZSTD_decompress(unpacked, sizeof unpacked - 1, packed, size);
    return std::string(unpacked) == "[1,32]" ? 0 : 1;
}
