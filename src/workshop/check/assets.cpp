#include <wend/workshop/check/assets.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/aseprite.hpp>
#include <wend/formats/bmfont.hpp>
#include <wend/formats/image_size.hpp>
#include <wend/game/reloading/file_kinds.hpp>
#include <wend/platform/picture.hpp>
#include <wend/platform/sound_file.hpp>
#include <wend/workshop/pack/ignore_list.hpp>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

namespace wend::check {
namespace {

/// A runtime decodes with stb_vorbis, which takes fewer files than the system's mixer. It passes over a bad packet, so
/// what can fail is opening the stream and starting it.
void start_vorbis(const std::string& file, const std::string& path) {
    int error = 0;
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(file.data()), static_cast<int>(file.size()),
                               &error, nullptr),
        stb_vorbis_close);
    if (!decoder || stb_vorbis_get_frame_float(decoder.get(), nullptr, nullptr) == 0)
        fail_at({path}, "cannot play it: its Vorbis data is {}; export it again",
                error == VORBIS_feature_not_supported ? "from too old an encoder" : "damaged");
}

/// Throws an Error where play could not use the file.
void open_asset(Inspection& inspection, const std::string& path) {
    const Files& files = inspection.files;
    if (const std::string fault = fault_of_extension(path); !fault.empty())
        fail_at({path}, "{}", fault);
    if (is_image_file(path)) {
        (void)read_image_size(files, path);
        (void)decode_picture(files.read(path), path);
    } else if (is_sound_file(path)) {
        if (const std::string sound = read_sound(files, path, inspection.log); sound.starts_with("OggS"))
            start_vorbis(sound, path);
    } else if (is_font_file(path)) {
        Images images;
        Log unheard; // Play has warned of those that it uses.
        Fonts(files, images, unheard).add("font", {.path = path});
    }
}

/// The pictures that a sheet or a font names. Throws an Error where it cannot be read.
std::vector<std::string> pictures_named_in(const Files& files, const std::string& path) {
    std::vector<std::string> pictures;
    if (extension_of(path) == ".fnt") {
        for (const auto& page : read_bmfont(files, path).pages)
            pictures.push_back(page.second);
    } else if (kind_of_file(files, path) == FileKind::sheet && files.read(path).find("\"meta\"") != std::string::npos) {
        pictures.push_back(read_aseprite_sheet(files, path).image);
    }
    return pictures;
}

/// A map or a prefab that uses the file may have met the same fault already.
void note_once(Inspection& inspection, Severity severity, const Error& fault) {
    const auto says_it = [&](const Finding& each) { return each.to_string().find(fault.what()) != std::string::npos; };
    if (std::none_of(inspection.findings.begin(), inspection.findings.end(), says_it))
        inspection.add(severity, fault.place, fault.cause);
}

} // namespace

std::string fault_of_extension(const std::string& path) {
    static const std::set<std::string> pictures = {".tga", ".webp", ".tif", ".tiff"};
    static const std::set<std::string> sounds = {".mp3", ".flac", ".opus", ".mid", ".midi", ".mod",
                                                 ".xm",  ".s3m",  ".it",   ".aif", ".aiff"};
    if (pictures.contains(extension_of(path)))
        return "a game reads no pictures but PNG, JPEG, BMP and GIF; convert it";
    return sounds.contains(extension_of(path)) ? "a game reads no sounds but WAV and Ogg Vorbis; convert it" : "";
}

void check_assets(Inspection& inspection, const World& world, const CheckOptions& options) {
    std::set<std::string> used;
    for (const auto& sheet : world.sheets)
        used.insert(sheet.second.second->image);
    for (const std::string& path : inspection.named_files) {
        used.insert(path);
        try {
            for (const std::string& picture : pictures_named_in(inspection.files, path))
                used.insert(picture);
        } catch (const Error& fault) {
            note_once(inspection, Severity::error, fault);
        }
    }
    std::set<std::string> all = used;
    if (options.bare_map.empty()) {
        const shipping::IgnoreList ignored = shipping::ignore_list_of(inspection.files);
        for (const std::string& path : inspection.files.list("")) {
            if (!ignored.leaves_out(path))
                all.insert(path);
        }
    }
    for (const std::string& path : all) {
        try {
            open_asset(inspection, path);
        } catch (const Error& fault) {
            note_once(inspection, used.contains(path) ? Severity::error : Severity::warning, fault);
        }
    }
}

} // namespace wend::check
