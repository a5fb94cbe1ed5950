#include <wend/workshop/check/texts.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/translations.hpp>

namespace wend::check {

void check_translations(Inspection& inspection, const Value& settings, const std::vector<TranslatableText>& texts) {
    std::map<std::string, Translations> files; // By path.
    for (const char* folder : {"translations", "wend/translations"}) {
        for (const std::string& path : inspection.files.list(folder, false)) {
            try {
                if (path.ends_with(".po"))
                    files.emplace(path, parse_translations(inspection.files.read(path), path));
            } catch (const Error& error) {
                inspection.error(error.place, error.cause);
            }
        }
    }
    const Value source = settings["source_language"].or_else("en");
    for (const TranslatableText& text : texts) {
        const auto has_it = [&](const std::string& language) {
            const auto is_in = [&](std::string_view folder) {
                const auto file = files.find(fmt::format("{}/{}.po", folder, language));
                return file != files.end() && file->second.find(text.context, text.original) != nullptr;
            };
            return is_in("translations") || is_in("wend/translations");
        };
        std::vector<std::string> lacking;
        for (const auto& [path, file] : files) {
            const std::string language = without_extension(path).substr(path.rfind('/') + 1);
            const bool is_source = source.is_string() && base_language(source.as_string()) == base_language(language);
            const std::vector<std::string> tried = fallbacks_of(language);
            if (!path.starts_with("wend/") && !is_source && std::none_of(tried.begin(), tried.end(), has_it))
                lacking.push_back(path);
        }
        if (!lacking.empty())
            inspection.warn(text.place, fmt::format("no translation of {}; add it to {}",
                                                    Value(text.original).describe(), fmt::join(lacking, ", ")));
    }
}

} // namespace wend::check
