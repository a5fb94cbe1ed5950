#pragma once

#include <wend/formats/save_file.hpp>

namespace wend {

class Scripts;

/// Holds what the library's modules keep in a save against their types: the fields of `_Stores`, by a store's name, and
/// of `_Kept`, for each entity. So a damaged save is refused, with an Error, before any of it is used. A whole number
/// that some tool has written as 12.0 becomes one again.
void conform_to_schema(Scripts& scripts, SaveFile& save);

} // namespace wend
