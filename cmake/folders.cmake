# Each folder of src/ is a library, included as <wend/FOLDER/file.hpp>. Its headers are reachable only through its own
# include directory, so including from a folder that is not named in USES fails the build.

add_library(wend_options INTERFACE)
# Fused multiply-adds round differently from one CPU to the next.
target_compile_options(wend_options INTERFACE -ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                              $<$<BOOL:${WEND_WERROR}>:-Werror>)

find_package(fmt REQUIRED)

set(WEND_COMMON_HEADERS
    <algorithm> <array> <cmath> <cstdint> <filesystem> <functional> <map> <memory> <optional> <set> <span> <stdexcept>
    <string> <string_view> <unordered_map> <variant> <vector> <fmt/format.h>)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
add_library(wend_precompiled OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(wend_precompiled PRIVATE wend_options fmt::fmt)
target_precompile_headers(wend_precompiled PRIVATE ${WEND_COMMON_HEADERS})

# wend_folder(NAME [USES folder...] [LIBRARIES target...])
function(wend_folder name)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
    set(includes "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${includes}/wend")
    file(CREATE_LINK "${folder}" "${includes}/wend/${name}" SYMBOLIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(TRANSFORM ARG_USES PREPEND wend_)

    add_library(wend_${name} STATIC ${sources} "${PROJECT_BINARY_DIR}/empty.cpp")
    target_include_directories(wend_${name} PUBLIC "${includes}")
    target_link_libraries(wend_${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE wend_options ${ARG_LIBRARIES})
    target_precompile_headers(wend_${name} REUSE_FROM wend_precompiled)
endfunction()
