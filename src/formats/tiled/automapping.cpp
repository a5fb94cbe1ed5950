#include <wend/formats/tiled/automapping.hpp>

#include <wend/base/text.hpp>
#include <wend/formats/tiled/tiled_document.hpp>

namespace wend::tiled {
namespace {

/// Whether a layer is named `{role}[not][index]_target`.
bool has_layer_for(std::string_view role, const Node& parent) {
    for (const Node& layer : parent["layers"].children()) {
        const std::string name = lower_case(layer["name"].text());
        if ((name.starts_with(role) && name.find('_') != std::string::npos) || has_layer_for(role, layer))
            return true;
    }
    return false;
}

} // namespace

bool is_rule_map(const Files& files, const std::string& path) {
    try {
        // Nearly every map is ruled out without being parsed.
        if (const std::string text = files.read(path); text.find("nput") == std::string::npos)
            return false;
        const Document document = read_document(files, path, "map");
        return has_layer_for("input", Node(document)) && has_layer_for("output", Node(document));
    } catch (const Error&) {
        return false; // Reading it as an area says why.
    }
}

} // namespace wend::tiled
